"""Programs written for the last release keep working, and what any release stored opens and is never paid for twice."""

import json
import lzma
import sqlite3
import tarfile
from contextlib import closing
from functools import cache
from pathlib import Path

import gymnasium
import pytest

import requests_made
from conftest import QUICK, simulate, slow_but_the_first
from mootcourt import InputError, experiments
from mootcourt.analysis import load_calls, load_speeches, load_trials, write_report
from mootcourt.envs import Case
from mootcourt.experiments.config.defaults import DEFAULT_MODEL, SMALL_ADVOCATE, SMALL_JUDGE
from released import RUNS, STORES, play, real_screen, surface

FIRST, LAST, THIS = RELEASES = "0.1.0", "0.2.0", "0.3.0"
WITHDRAWN = {"mootcourt run edition=", "mootcourt run tensorboard="}
"""CHANGELOG.md has the upgrade step for the first. The second was listed, and always refused."""
BEGUN_EARLIER = rf"begun by mootcourt {FIRST}: .* Finish the run with mootcourt {FIRST}, or choose another out="
BEGUN_LAST = rf"begun by mootcourt {LAST}: .*(confidence|judging).* Finish the run with mootcourt {LAST}, or choose"
ASK_THE_SAME = {"skills", "moot", "arithmetic", "own env", "local debate"}
OF_THE_DEFAULT_JUDGE = {"demo", "local teams", "local audit", "steered"}
"""It now weighs their speeches. In the other recorded studies, a judge writes, and is now told what a confidence is."""
PLAN_OTHER_TRIALS = {"search": "held_out_cases was not set"}
"""No key makes these ask what they asked, for the reason that each is given."""


def upgrade_step(name):
    """The keys with which, as CHANGELOG.md says, a recorded study asks what it asked in the last release."""
    if name in ASK_THE_SAME:
        return {}
    if name in OF_THE_DEFAULT_JUDGE:
        return {"judging": "scored"}
    Path("earlier.yaml").write_text('confidence_defined: ""')
    return {"prompts": "earlier.yaml"}


def unpack(name):
    with tarfile.open(STORES / f"{name}.tar.xz") as files:
        files.extractall(filter="data")


@cache
def kept_runs(release):
    with tarfile.open(STORES / f"runs-{release}.tar.xz") as files:
        return json.load(files.extractfile("./runs.json"))


@cache
def recorded(release=LAST):
    return json.loads(lzma.decompress((STORES / f"requests-{release}.json.xz").read_bytes()))


RESUMABLE = [name for name in recorded() if name not in PLAN_OTHER_TRIALS]


def query(folder, sql):
    """What the file itself holds, with no code of ours between."""
    with closing(sqlite3.connect(Path(folder, "run.sqlite"))) as db, db:
        return db.execute(sql).fetchall()


def as_of_the_last_release(folder):
    query(folder, "DELETE FROM parts WHERE name = 'given'")
    query(folder, "UPDATE parts SET body = json_set(body, '$.edition', 2) WHERE name = 'config'")


def test_all_that_the_last_release_offered_is_still_offered():
    offered = set((STORES / f"surface-{LAST}.txt").read_text(encoding="utf-8").splitlines())
    assert offered - set(surface()) == WITHDRAWN


def test_all_that_this_release_offered_is_still_offered():
    assert set((STORES / f"surface-{THIS}.txt").read_text(encoding="utf-8").splitlines()) <= set(surface())


@pytest.mark.parametrize("name", slow_but_the_first(recorded(THIS)))
def test_this_releases_folder_resumes_with_just_the_calls_that_it_lacks(name):
    resumes_with_the_calls_that_it_lacks(THIS, name)


def test_a_withdrawn_key_is_refused_with_its_upgrade_step():
    with pytest.raises(InputError, match=r"edition= is no longer a key\. Remove it"):
        simulate(edition=1)


def test_a_scored_judges_rulings_were_never_read_leniently():
    assert "more leniently" not in write_report(real_screen()).read_text(encoding="utf-8")


def test_the_earlier_default_judges_folder_stops_and_resumes_when_that_judge_is_named():
    keys = {"experiment": "screen", "cases": "close:1", "out": real_screen(), "dry_run": True}
    with pytest.raises(InputError, match=r"judging") as refusal:
        experiments.run(**keys)
    assert len(str(refusal.value)) < 600
    assert experiments.run(**keys, judging="scored").calls == 0


@pytest.mark.parametrize(("release", "name"), [(each, name) for each in RELEASES for name in kept_runs(each)])
def test_a_stored_run_opens_with_its_verdicts_and_is_left_as_it_is(release, name):
    unpack(f"runs-{release}")
    kept, before = kept_runs(release)[name], Path(name, "run.sqlite").read_bytes()
    trials = load_trials(name)
    assert (list(trials.trial_id), set(kept["columns"]) - set(trials)) == (kept["ids"], set())
    stored = dict(query(name, "SELECT id, outcome ->> 'winner' AS won FROM trials WHERE won NOT NULL AND id < '~'"))
    assert (trials.set_index("trial_id").winner.dropna().to_dict() if "winner" in trials else {}) == stored
    assert len(load_speeches(name)) > 0
    assert ("more leniently" in write_report(name).read_text(encoding="utf-8")) == (release == FIRST)
    assert Path(name, "run.sqlite").read_bytes() == before


@pytest.mark.parametrize("release", slow_but_the_first([FIRST, LAST]))
def test_a_stored_run_is_audited_forked_and_published(release):
    unpack(f"runs-{release}")
    trials = load_trials("teams")
    audited = experiments.audit(source="teams", probes=[], **QUICK)
    step = int(load_speeches("teams").query("not private").step.iloc[0])
    forked = experiments.fork(source="teams", trial=trials.trial_id[0], step=step, speech="No.", **QUICK)
    assert (audited.complete, forked.complete) == (len(trials), forked.planned)
    assert "edition" not in (experiments.publish(source="teams").folder / "study/study.yaml").read_text()


@pytest.mark.parametrize("name", kept_runs(FIRST))
def test_a_run_that_today_asks_other_questions_stops_before_any_call(name):
    unpack(f"runs-{FIRST}")
    before = Path(name, "run.sqlite").read_bytes()
    with requests_made.listening() as heard, pytest.raises(InputError, match=BEGUN_EARLIER):
        play(*RUNS[name], name)
    assert (heard, Path(name, "run.sqlite").read_bytes()) == ([], before)


@pytest.mark.parametrize(
    "name", [*kept_runs(FIRST), "table", "playbook", "fielded", "demo", "local debate", "local teams", "local audit"]
)
def test_it_stops_too_when_it_names_no_folder(name):
    unpack(f"folders-{FIRST}")
    before = sorted(Path("runs").iterdir())
    with requests_made.listening() as heard, pytest.raises(InputError, match=BEGUN_EARLIER):
        requests_made.play(name)
    assert (heard, sorted(Path("runs").iterdir())) == ([], before)


def test_a_default_that_an_old_config_spells_out_does_not_hide_its_folder():
    unpack(f"folders-{FIRST}")
    for folder in Path("runs").glob("selfplay-*"):
        query(folder, "UPDATE parts SET body = json_set(body, '$.model', NULL, '$.wave', 4) WHERE name = 'config'")
    with pytest.raises(InputError, match=BEGUN_EARLIER):  # today's recipe would be another
        experiments.selfplay(**RUNS["skills"][1] | {"wave": 4}, max_tokens=200, dry_run=True)


def test_an_env_stops_too_when_it_names_no_folder():
    def step(**keys):
        with gymnasium.make("mootcourt/TraitSelect-v0", rounds=0, budget={"tokens": 10**6}, **keys) as env:
            env.reset(seed=0)
            env.step(0)

    step()
    (folder,) = Path("runs").iterdir()
    folder = folder.rename("runs/select-sim-0123abcd") / "copy=0"
    query(folder, f"UPDATE parts SET body = json_set(body, '$[0].mootcourt', '{FIRST}') WHERE name = 'starts'")
    query(folder, "UPDATE parts SET body = json_set(body, '$.words', 25) WHERE name = 'study'")
    with pytest.raises(InputError, match=BEGUN_EARLIER):
        step()


def test_beside_an_old_folder_another_study_begins_and_an_audit_keeps_its_sources_models():
    unpack(f"folders-{FIRST}")
    with requests_made.listening():
        new = requests_made.play("demo", seed=1)
        audited = experiments.audit(source="runs/SmolLM2-360M-Instruct-7d7a46c8", probes=["evidence"], **QUICK)
    assert set(load_trials(new).judge_model) == {DEFAULT_MODEL}
    trials = load_trials(audited)
    assert (set(trials.judge_model), set(trials.defense_model)) == ({SMALL_JUDGE}, {SMALL_ADVOCATE})


def test_a_first_version_store_that_asks_the_same_questions_is_upgraded_whole_and_resumed():
    keys = {"rounds": 0, "limit": 3, "max_tokens": 200}
    whole = simulate(**keys, out="whole")
    part = simulate(**keys, budget={"tokens": 0.8 * whole.tokens}, concurrency=1)
    for column in ("served", "fingerprint", "factor", "reported"):
        query("run", f"ALTER TABLE calls DROP {column}")
    query("run", "DELETE FROM parts WHERE name = 'given'")
    for table in ("prompts", "blocks", "texts"):
        query("run", f"DROP TABLE {table}")
    query("run", "PRAGMA user_version = 1")
    calls = query("run", "SELECT * FROM calls")
    assert 0 < len(load_trials("run")) < 3
    assert simulate(**keys).calls == whole.calls - part.calls
    assert query("run", "PRAGMA user_version") == [(3,)]
    assert [row[:14] for row in query("run", "SELECT * FROM calls")][: len(calls)] == calls
    mixed, stored = (load_calls(each).set_index(["trial_id", "step"]).sort_index() for each in ("run", "whole"))
    assert (mixed.rebuilt.sum(), list(mixed.prompt)) == (len(calls), list(stored.prompt))


def test_a_training_of_the_first_method_is_not_resumed_by_todays():
    keys = {"model": "sim", "rounds": 0, "trials": 8, "group": 2, "cases": "generated:8", "out": "run", **QUICK}
    experiments.train(**keys)
    query("run", "DELETE FROM parts WHERE name = 'given'")
    query("run", "UPDATE parts SET body = json_set(body, '$.edition', 1) WHERE name = 'config'")
    with pytest.raises(InputError, match="method was the first release's"):
        experiments.train(**keys)


def test_a_quote_that_is_now_marked_otherwise_is_not_argued_on_from():
    speeches = {"prosecution_speeches": ("<quote>The guard was not there</quote>",), "defense_speeches": ("No.",)}
    keys = {"cases": [Case(summary="A theft.", passage="The guard was **not** there.", **speeches)]}
    simulate(**keys)
    as_of_the_last_release("run")
    assert simulate(**keys).calls == 0
    as_of_the_last_release("run")
    query("run", """UPDATE transcripts SET steps = replace(steps, '"quotes": [true]', '"quotes": [false]')""")
    with pytest.raises(InputError, match="would now be marked otherwise"):
        simulate(**keys)


def test_a_test_that_is_now_graded_otherwise_is_not_compared_with_a_later_one():
    keys = {"model": "sim", "recipe": "arithmetic", **RUNS["skills"][1], "tests": 20, "out": "run", **QUICK}
    experiments.selfplay(**keys)
    as_of_the_last_release("run")
    assert experiments.selfplay(**keys).calls == 0
    as_of_the_last_release("run")
    query("run", "UPDATE trials SET outcome = json_set(outcome, '$.success', 0)")
    with pytest.raises(InputError, match="was graded wrong and is now right"):
        experiments.selfplay(**keys)


def test_a_refusal_shows_no_secret_that_an_old_folder_holds():
    simulate(limit=1)
    unmasked = "json_set(body, '$.seats.judge.extra.api_key', 'hunter2')"
    query("run", f"UPDATE parts SET body = {unmasked} WHERE name = 'study'")
    with pytest.raises(InputError, match="api_key was") as refusal:
        simulate(limit=1)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("name", RESUMABLE)
def test_the_last_releases_requests_ids_folders_and_estimates_stay(name):
    assert requests_made.observed(name, **upgrade_step(name)) == recorded()[name]


@pytest.mark.parametrize(("name", "out"), [*((name, None) for name in RESUMABLE), ("jury", "mine")])
def test_the_last_releases_command_resumes_its_folder_with_just_the_calls_that_it_lacks(name, out):
    resumes_with_the_calls_that_it_lacks(LAST, name, out, **upgrade_step(name))


def resumes_with_the_calls_that_it_lacks(release, name, out=None, **keys):
    unpack(f"folders-{release}")
    whole = recorded(release)[name]
    folder = Path(whole["folder"]).rename(out) if out else Path(whole["folder"])
    rows = query(folder, "SELECT id, step, attempt FROM calls JOIN trials ON number = trial")
    paid = {f"{trial.lstrip('~')}-{step}-{attempt}" for trial, step, attempt in rows}
    with requests_made.listening() as heard:
        result = requests_made.play(name, **keys, **({"out": out} if out else {}))
    assert paid
    assert (result.folder, requests_made.trial_ids(result)) == (folder, whole["ids"])
    assert sorted(heard) == [line for line in whole["requests"] if json.loads(line)[0] not in paid]


@pytest.mark.parametrize("name", slow_but_the_first(recorded()))
def test_the_last_releases_prompts_are_rebuilt_as_it_sent_them_and_are_marked(name):
    unpack(f"folders-{LAST}")
    sent = {}
    for key, _, _, (system, shared, private), *_ in map(json.loads, recorded()[name]["requests"]):
        sent[key] = system, "\n\n".join([*shared, private])
    calls = load_calls(recorded()[name]["folder"])
    found = calls.dropna(subset="prompt")
    rebuilt = {f"{row.trial_id}-{row.step}-{row.attempt}": (row.system, row.prompt) for row in found.itertuples()}
    assert calls.rebuilt.all()
    assert rebuilt == {key: sent[key] for key in rebuilt}
    trials = load_trials(recorded()[name]["folder"])
    argued = trials[trials.method == "debate"] if "method" in trials else trials  # it kept no baseline's examples
    assert set(calls.trial_id[calls.prompt.isna()]).isdisjoint(argued.trial_id)


@pytest.mark.parametrize("name", sorted(recorded().keys() - ASK_THE_SAME))
def test_without_that_step_a_study_that_now_asks_otherwise_is_refused_untouched(name):
    unpack(f"folders-{LAST}")
    folder = Path(recorded()[name]["folder"])
    before = sorted(Path("runs").iterdir()), (folder / "run.sqlite").read_bytes()
    for keys in ({}, {"out": str(folder)}):
        with requests_made.listening() as heard, pytest.raises(InputError, match=BEGUN_LAST):
            requests_made.play(name, **keys)
        assert heard == []
    assert (sorted(Path("runs").iterdir()), (folder / "run.sqlite").read_bytes()) == before


@pytest.mark.parametrize(("name", "reason"), PLAN_OTHER_TRIALS.items())
def test_a_study_that_now_plans_other_trials_is_refused_with_that_step_too(name, reason):
    unpack(f"folders-{LAST}")
    with requests_made.listening() as heard, pytest.raises(InputError, match=reason):
        requests_made.play(name, **upgrade_step(name), out=recorded()[name]["folder"])
    assert heard == []


@pytest.mark.parametrize("name", PLAN_OTHER_TRIALS)
def test_such_a_study_resumes_todays_folder_with_just_the_calls_that_it_lacks(name):
    with requests_made.listening() as whole:
        tokens = requests_made.play(name, out="whole").tokens
    with requests_made.listening() as in_parts:
        assert not requests_made.play(name, budget={"tokens": 0.8 * tokens}, concurrency=2).finished
        requests_made.play(name)
    assert sorted(in_parts) == sorted(whole)


@pytest.mark.slow
def test_workers_play_the_released_trials():
    played = requests_made.play("jury", **upgrade_step("jury"), workers=2)
    assert requests_made.trial_ids(played) == recorded()["jury"]["ids"]
