"""Who fills the court's two roles: a mode for each side, entries, and the forms that they may be combined with."""

import sys
from collections import Counter
from pathlib import Path

import pytest

from conftest import QUICK, episodes, only, simulate
from mootcourt import InputError, experiments
from mootcourt.analysis import load_trials, method_scores
from released import STORES
from requests_made import STEERED, listening

pytestmark = pytest.mark.usefixtures("no_findings")
ONE = {"limit": 1, "rounds": 1}
TEAMS = {"prosecution": ["folksy", "pedantic"], "defense": ["methodical", "tenacious"]}
ROSTER = {"plain": {"model": "sim/a"}, "folksy": {"model": "sim/b", "traits": ["folksy"]}}


def speakers(trial, side):
    """The number of traits that each of a side's advocates has."""
    own = {step.seat: len(step.notes["traits"]) for step in trial.steps if step.seat.startswith(side)}
    return sorted(own.values())


def test_one_advocate_with_both_traits_meets_a_team_of_two():
    trial = only(simulate(**ONE, **TEAMS, defense_mode="single"))
    assert (speakers(trial, "prosecution"), speakers(trial, "defense")) == ([1, 1], [2])
    assert [trial.spec[key] for key in ("mode", "prosecution_mode", "defense_mode")] == [
        "team v. single",
        "team",
        "single",
    ]


def test_sides_that_agree_play_the_trials_of_that_mode():
    simulate(**ONE, **TEAMS, mode="single")
    assert simulate(**ONE, **TEAMS, prosecution_mode="single", defense_mode="single").calls == 0
    with pytest.raises(InputError, match="mode was single and is now team v"):
        simulate(**ONE, **TEAMS, defense_mode="single")


def test_with_both_only_the_side_without_a_mode_of_its_own_plays_both_ways():
    trials = episodes(simulate(**ONE, **TEAMS, mode="both", prosecution_mode="team")).values()
    assert sorted((speakers(each, "prosecution"), speakers(each, "defense")) for each in trials) == [
        ([1, 1], [1, 1]),
        ([1, 1], [2]),
    ]


def test_a_captain_brings_the_teams_game_with_it():
    asked = simulate(**ONE, defense="captain", env="mootcourt/teams-v0", out="asked")
    assert episodes(simulate(**ONE, defense="captain")) == episodes(asked)


def test_each_entry_of_a_roster_takes_one_side_against_the_same_team():
    simulate(**ONE, roster=ROSTER, defense="roster", prosecution=["pedantic"])
    trials = load_trials("run").sort_values("defense_entry")
    assert trials[["defense_entry", "defense_model", "defense", "prosecution"]].values.tolist() == [
        ["folksy", "sim/b", ("folksy",), ("pedantic",)],
        ["plain", "sim/a", (), ("pedantic",)],
    ]


def test_baselines_stand_beside_any_procedure():
    simulate(cases="twins", limit=6, rounds=0, debate={"baselines": ["direct", "self_consistency"]})
    trials = load_trials("run")
    assert Counter(trials.method) == {"debate": 6, "direct": 6, "self_consistency": 6}
    assert {"debate", "direct"} <= set(method_scores(trials).method)


def tournament(**keys):
    keys = {"model": "sim", "roster": ROSTER, "limit": 1, "checks": [], "out": "run", **QUICK, **keys}
    result = experiments.tournament(**keys)
    assert result.planned == result.complete
    return list(episodes(result).values())


def test_a_tournament_plays_each_meeting_in_each_mode_and_length():
    forms = Counter((trial.spec["mode"], trial.spec["rounds"]) for trial in tournament(mode="both", rounds=[0, 1]))
    assert forms == {(mode, rounds): 2 for mode in ("team", "single") for rounds in (0, 1)}


def test_a_tournament_of_teams_that_confer():
    roster = {name: {"model": "sim", "traits": traits} for name, traits in zip("ab", TEAMS.values(), strict=True)}
    for trial in tournament(roster=roster, env="mootcourt/teams-v0"):
        assert trial.spec["defense"] == roster[trial.spec["defense_entry"]]["traits"]
        assert any("huddle" in step.label.lower() for step in trial.steps)


def test_your_own_player_is_an_entry(monkeypatch):
    Path("terse.py").write_text("class Terse:\n    def act(self, observation):\n        return 'No.'\n")
    monkeypatch.setattr(sys, "path", [str(Path.cwd()), *sys.path])
    for trial in tournament(roster={"model": "sim", "terse": {"player": "terse:Terse"}}):
        side = "defense" if trial.spec["defense_entry"] == "terse" else "prosecution"
        assert {step.seat.startswith(side) for step in trial.steps if step.action == "No."} == {True}
    with pytest.raises(InputError, match="traits are for models"):
        tournament(roster={"model": "sim", "terse": {"player": "terse:Terse", "traits": "folksy"}}, out="other")


@pytest.mark.parametrize("command", ["search", "train"])
def test_a_command_that_plans_its_trials_draws_the_form_of_each_match(command):
    keys = {"defense": "singles", "prosecution": "none", "mode": "both", "rounds": [0, 1], "swap": True}
    more = {"group": 2, "evaluations": 4, "checks": []} if command == "train" else {}
    result = getattr(experiments, command)(model="sim", limit=20, trials=100, out="run", **keys, **more, **QUICK)
    forms = {}
    for trial in episodes(result).values():
        form = (trial.spec["mode"], trial.spec["rounds"], trial.spec["first"])
        assert forms.setdefault((trial.spec["case_id"], trial.spec["repeat"]), form) == form
    assert len(set(forms.values())) == 8


def test_in_consultancy_the_side_whose_team_is_searched_is_the_one_that_speaks():
    keys = {"procedure": "consultancy", "defense": "singles", "limit": 10, "trials": 20}
    trials = episodes(experiments.search(model="sim", out="run", **keys, **QUICK)).values()
    assert {tuple(step.seat for step in trial.steps) for trial in trials} == {("defense_0", "judge_0")}
    assert all(trial.steps[0].notes["traits"] == trial.spec["defense"] for trial in trials)


def trained(**keys):
    keys = {"limit": 6, "trials": 8, "group": 4, "evaluations": 1, "checks": [], "rounds": 0, **keys}
    return experiments.train(model="sim", out="policy", **keys, **QUICK).folder


def test_an_orchestrator_chooses_the_team_that_a_completion_meets():
    policy = trained(side="prosecution", prosecution=[["folksy"], ["pedantic"]], defense="none")
    with experiments.reward_function(model="sim", limit=2, orchestrator=policy, out="run") as court:
        rows = court.dataset
        assert None not in court(None, ["Acquit."] * 2, trial=rows["trial"])
    assert {"+".join(team) for team in load_trials("run").prosecution} <= {"folksy", "pedantic"}


def test_the_traits_that_an_orchestrator_chooses_can_be_steered():
    steered = {**STEERED, "vectors": str(STORES / STEERED["vectors"]), "prosecution": "none", "limit": 2, "rounds": 0}
    policy = trained(defense=[["folksy"], ["folksy", "folksy"]], prosecution="none")
    with listening() as heard:
        result = experiments.run(**steered, orchestrator=policy, out="run", **QUICK)
    assert (result.complete, any("folksy" in request for request in heard)) == (2, False)
    assert all("folksy" in team for team in load_trials("run").defense)
