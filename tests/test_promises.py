"""Programs written for a release keep working, and what it stored opens and resumes."""

import json
import tarfile
from pathlib import Path

import pytest

from mootcourt.analysis import load_trials
from released import RUNS, STORES, play, surface


def test_all_that_a_release_offered_is_still_offered():
    offered = {line for file in STORES.glob("surface-*.txt") for line in file.read_text(encoding="utf-8").splitlines()}
    assert "mootcourt.analysis.ratings argument 0 trials" in offered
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
