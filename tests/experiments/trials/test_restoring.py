"""Every stored trial can be rebuilt from its folder alone, and then has its own id."""

from collections import Counter

import pytest
from test_promises import FIRST, LAST, kept_runs, query, unpack

import requests_made
from conftest import QUICK, episodes, simulate, slow_but_the_first
from mootcourt import InputError, experiments
from mootcourt.experiments.trials.stored import stored_runs
from mootcourt.store import find_stores

pytestmark = pytest.mark.usefixtures("no_findings")
SHORT = {"model": "sim", "limit": 2, "rounds": 0, **QUICK}
TEAMS = {"env": "mootcourt/teams-v0"}
TRAINING = {"limit": 6, "trials": 8, "group": 4, "wave": 8, "evaluations": 2}
ROSTER = {"plain": {"model": "sim"}, "folksy": {"model": "sim", "traits": ["folksy@0.5"]}}
RUNS = {
    "checked": ("run", {"checks": ["length", "order"], "rival": {"model": "sim/other"}, "polls": True}),
    "screen": ("run", {"procedure": "screen", "defense": "singles"}),
    "captains": ("run", {**TEAMS, "defense": "captain", "checks": ["length"]}),
    "witnesses": ("run", {"procedure": "full_trial", "rival": {"model": "sim/other"}}),
    "debate": ("run", {"procedure": "seven_turn", "cases": "twins", "limit": 6}),
    "tournament": ("tournament", {"roster": ROSTER}),
    "audit": ("audit", {"rival": {"model": "sim/other"}}),
    "reasons": ("audit", {"cases": "reasons"}),
    "search": ("search", {"trials": 20, "limit": 6}),
    "traits": ("train", TRAINING),
    "playbook": ("train", {**TRAINING, "policy": "playbook"}),
    "routing": ("train", {**TRAINING, "target": "routing", "roster": ["sim/a", "sim/b"]}),
    "workflow": ("train", {**TRAINING, "target": "workflow"}),
    "tactics": ("train", {**TRAINING, "target": "tactics", "trials": 72, "limit": 30}),
}


def rebuilt(folder, lacking=lambda record: False):
    """How many episodes of each kind the folder has. Each trial and game must come back with its id and its record."""
    kinds = Counter()
    for run in stored_runs(find_stores(folder)):
        for episode in run.reader.episodes():
            kinds[episode.kind] += 1
            if episode.kind in ("trial", "baseline", "game") and not lacking(episode.spec):
                spec = run.restored(episode)
                assert (spec.id, spec.kind) == (episode.id, episode.kind)
    return kinds


@pytest.mark.parametrize("name", slow_but_the_first(RUNS))
def test_each_trial_of_each_kind_of_run_rebuilds_to_its_own_id(name):
    command, keys = RUNS[name]
    has_rounds = "procedure" not in keys and name != "reasons"
    shared = {key: value for key, value in SHORT.items() if has_rounds or key != "rounds"}
    result = getattr(experiments, command)(**shared | keys, out="run")
    kinds = rebuilt("run")
    assert kinds.keys() == ({"trial", "baseline"} if name == "debate" else {"trial"})
    assert kinds.total() == result.complete + result.invalid > 0


@pytest.mark.parametrize("keys", slow_but_the_first([{"cases": "witnessed"}, {**TEAMS, "polls": True}]))
def test_so_does_each_trial_that_goes_on_from_a_stored_one(keys):
    trial, episode = episodes(simulate(limit=1, rounds=0, **keys)).popitem()
    step = next(n for n, step in enumerate(episode.steps) if step.seat == "defense_0" and "private" not in step.notes)
    experiments.fork(source="run", trial=trial, step=step, speech="No.", repeats=2, out="fork", **QUICK)
    assert rebuilt("fork") == {"trial": 4}
    for command, more in {"explain": {"trial": trial, "repeats": 1}, "audit": {}}.items():
        result = getattr(experiments, command)(source="run", out=command, **more, **QUICK)
        assert rebuilt(command) == {"trial": result.complete}
    assert rebuilt(experiments.score(source="run", **QUICK).folder).keys() == {"score"}


@pytest.mark.parametrize(("command", "keys"), [("search", {"trials": 20}), ("train", TRAINING)])
def test_so_does_each_game_that_a_learner_planned(command, keys):
    result = getattr(experiments, command)(env="mootcourt/bargain-v0", model="sim", out="run", **keys, **QUICK)
    assert rebuilt("run") == {"game": result.complete}


@pytest.mark.slow
def test_so_does_a_steered_trial():
    with requests_made.listening():
        assert rebuilt(requests_made.play("steered").folder) == {"trial": 6}


def was_not_stored_whole(record):
    """Earlier releases kept neither the inputs of a baseline, nor the case that a probe altered."""
    has_inputs = record.get("method") in ("few_shot", "self_consistency", "majority", "logistic")
    return has_inputs or record.get("probe") in ("name", "sex")


@pytest.mark.parametrize(("release", "name"), [(each, name) for each in (FIRST, LAST) for name in kept_runs(each)])
def test_an_earlier_folder_gains_its_kinds_and_rebuilds_too(release, name):
    unpack(f"runs-{release}")
    kinds = rebuilt(name, lacking=was_not_stored_whole)
    is_selfplay = query(name, "SELECT body FROM parts WHERE name = 'kind'") == [('"selfplay"',)]
    assert kinds.most_common(1)[0][0] in (["practice"] if is_selfplay else ["trial", "baseline"])


def test_a_trial_that_cannot_be_rebuilt_is_refused_and_never_taken_for_another():
    simulate(limit=1, rounds=0)
    query("run", "UPDATE parts SET body = json_set(body, '$.text', 'Other.') WHERE kind = 'trait'")
    with pytest.raises(InputError, match="does not hold all that the trial"):
        rebuilt("run")
