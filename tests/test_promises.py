"""Programs written for a release keep working, and what it stored opens and resumes."""

import json
import lzma
import tarfile
from functools import cache
from pathlib import Path

import pytest

import requests_made
from conftest import QUICK
from mootcourt.agents.traits import packaged
from mootcourt.analysis import load_trials
from mootcourt.experiments import audit
from mootcourt.experiments.cli import main
from mootcourt.experiments.config.editions import DEFAULT_MODEL, SMALL_JUDGE
from mootcourt.store import reading
from released import RUNS, STORES, play, surface

EDITIONS = {"0.1.0": 1, "0.2.0": 2}
"""Each release, and the edition of the defaults that it gave a new folder."""


def test_all_that_a_release_offered_is_still_offered():
    offered = {line for file in STORES.glob("surface-*.txt") for line in file.read_text(encoding="utf-8").splitlines()}
    assert "mootcourt.analysis.ratings argument 0 trials" in offered
    # The first record lists the courtroom's `**arguments` as one.
    arguments = ("cases", "rounds", "mode", "advocates", "max_issues", "first", "procedure", "polls")
    offered |= {f"mootcourt/courtroom-v0 trials argument {place} {name}" for place, name in enumerate(arguments)}
    assert offered - set(surface()) == set()


@pytest.mark.parametrize("name", RUNS)
def test_a_stored_run_opens_and_resumes_with_no_trial_played_again(name):
    archives = sorted(STORES.glob("runs-*.tar.xz"))
    assert archives
    for archive in archives:
        with tarfile.open(archive) as files:
            files.extractall(archive.name, filter="data")
        if kept := json.loads(Path(archive.name, "runs.json").read_text(encoding="utf-8")).get(name):
            before = load_trials(folder := Path(archive.name, name))
            assert (list(before.trial_id), set(kept["columns"]) - set(before)) == (kept["ids"], set())
            result = play(kept["command"], kept["keys"], folder)
            # A changed id would leave the old trial beside the new one.
            assert (result.finished, len(load_trials(folder))) == (True, result.planned)
            assert (folder / "report.html").exists()


@cache
def recorded(release):
    return json.loads(lzma.decompress((STORES / f"requests-{release}.json.xz").read_bytes()))


STUDIES = [(release, name) for release in EDITIONS for name in recorded(release)]


@pytest.mark.parametrize(("release", "name"), STUDIES)
def test_an_editions_requests_ids_folders_and_estimates_stay_as_released(release, name):
    assert requests_made.observed(name, edition=EDITIONS[release]) == recorded(release)[name]


@pytest.mark.parametrize("named", [False, True], ids=["default folder", "out"])
@pytest.mark.parametrize(("release", "name"), STUDIES)
def test_a_released_command_resumes_its_folder_with_just_the_calls_that_it_lacks(release, name, named):
    with tarfile.open(STORES / f"folders-{release}.tar.xz") as files:
        files.extractall(filter="data")
    whole = recorded(release)[name]
    folder = Path(whole["folder"]).rename("mine") if named else Path(whole["folder"])
    with reading(folder) as reader:
        rows = reader.db.execute("SELECT id, step, attempt FROM calls JOIN trials ON number = trial")
        paid = {f"{trial.lstrip('~')}-{step}-{attempt}" for trial, step, attempt in rows}
    with requests_made.listening() as heard:
        result = requests_made.play(name, **({"out": "mine"} if named else {}))
    assert paid
    assert (result.folder, requests_made.trial_ids(result)) == (folder, whole["ids"])
    assert sorted(heard) == [line for line in whole["requests"] if json.loads(line)[0] not in paid]


@pytest.mark.slow
def test_workers_play_the_released_trials():
    assert requests_made.trial_ids(requests_made.play("jury", edition=1, workers=2)) == recorded("0.1.0")["jury"]["ids"]


def test_beside_an_old_folder_a_new_study_gets_the_new_defaults_and_an_audit_its_sources():
    with tarfile.open(STORES / "folders-0.1.0.tar.xz") as files:
        files.extractall(filter="data")
    with requests_made.listening():
        new = requests_made.play("demo", seed=1)
        audited = audit(source=str(requests_made.play("demo").folder), probes=[], **QUICK)
    assert set(load_trials(new).judge_model) == {DEFAULT_MODEL}
    assert set(load_trials(audited).judge_model) == {SMALL_JUDGE}


def test_an_old_sweep_grows_under_its_own_defaults():
    sweep = ["run", "-m", "model=sim", "limit=1", "report=false", "out=sweep"]
    assert (main([*sweep, "rounds=0,1", "edition=1"]), main([*sweep, "rounds=0,1,2"])) == (0, 0)
    assert (len(trials := load_trials("sweep")), trials.setup.nunique()) == (3, 1)


def test_a_calibration_of_the_first_default_judge_still_brings_that_judge():
    with requests_made.listening():
        result = requests_made.play("demo", calibration=packaged("calibration.json", 1))
    assert set(load_trials(result).judge_model) == {SMALL_JUDGE}
