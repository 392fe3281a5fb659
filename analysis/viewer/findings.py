"""Findings, with the trials behind each. A process of their own works them out, so that no page waits for them."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import numpy as np
import pandas as pd

from mootcourt.analysis.finding.base import PLANNED, Contrast, Finding, Found
from mootcourt.analysis.report.results import results_of
from mootcourt.analysis.report.runs import read_runs
from mootcourt.errors import InputError
from mootcourt.text import digest

_PROGRAM = f"from {__name__} import write_findings; write_findings()"


class Linked(NamedTuple):
    text: str
    status: str
    is_planned: bool
    prominent: bool
    is_narrowed: bool
    """It says which trials count in it. Any other finding has all those that it was asked of."""
    arms: list[str]
    places: np.ndarray
    """For each trial of the runs, the place of its arm, or -1 if it has no part in the finding."""

    @property
    def trials(self) -> int:
        return int((self.places >= 0).sum())


class Findings(NamedTuple):
    by_name: dict[str, Linked]
    trials: pd.Index
    folders: list[Path]
    """The runs, and the audits inside them."""
    problem: str = ""

    def arm_of(self, name: str, trials: pd.Series) -> pd.Series:
        """Missing for a trial that has no part in the finding."""
        if name not in self.by_name:
            raise InputError(self.problem or "These runs no longer have that finding. Choose one of their findings.")
        finding = self.by_name[name]
        places = np.append(finding.places, -1)[self.trials.get_indexer(trials)]
        return pd.Series(np.array([*finding.arms, np.nan], dtype=object)[places], trials.index, dtype=object)


def _counted(found: Found) -> Mapping[str, pd.Series]:
    if isinstance(found, Contrast) and found.arms:
        return found.arms
    return {} if isinstance(found, str) or found.pull is None else {"": found.pull != 0}


def _arms(finding: Finding) -> Iterator[tuple[str, pd.Series]]:
    """The ids of the trials that count in it, by arm where it names any."""
    found, trials = finding.found, finding.asked_of
    if trials is None:
        return
    for name, is_in in (_counted(found) or {"": pd.Series(True, trials.index)}).items():
        yield name, trials["trial_id"][trials.index.isin(is_in.index[is_in.to_numpy(bool)])]


def _found(folders: Sequence[str]) -> Findings:
    runs = read_runs(*folders)
    found = [each for each in results_of(runs, None).found if each.prominent or not each.is_untested]
    frames = {id(each.asked_of): each.asked_of["trial_id"] for each in found if each.asked_of is not None}
    trials = pd.Index(sorted({name for names in frames.values() for name in names}), dtype=object)
    by_name = {}
    for finding in found:
        arms, places = dict(_arms(finding)), np.full(len(trials), -1, np.int8)
        for place, names in enumerate(arms.values()):
            places[trials.get_indexer(names.astype(object))] = place
        # It keeps its name while its figures change with a live run.
        name = digest(finding.heading, finding.preface, finding.topic, finding.family, finding.name or finding.text)[:8]
        by_name[name] = Linked(
            text=finding.text,
            status=finding.status,
            is_planned=finding.family == PLANNED,
            prominent=finding.prominent,
            is_narrowed=bool(_counted(finding.found)),
            arms=list(arms),
            places=places,
        )
    return Findings(by_name, trials, [run.folder for run in runs])


def write_findings() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # a live run comes first
    try:
        findings = _found(sys.argv[1:])
    except InputError as error:
        findings = Findings({}, pd.Index([]), [], str(error))
    pickle.dump(findings, sys.stdout.buffer)


class Inquiry:
    """The process that examines some runs as they stand now."""

    def __init__(self, folders: Sequence[Path], finished: int) -> None:
        self.finished = finished
        """How many trials they had."""
        self._output = TemporaryFile()  # noqa: SIM115
        command = [sys.executable, "-P", "-c", _PROGRAM, *map(str, folders)]
        self._process = subprocess.Popen(command, stdout=self._output, stderr=subprocess.DEVNULL)
        self._findings: Findings | None = None

    def findings(self) -> Findings | None:
        """None until they are ready."""
        if self._findings is None and (status := self._process.poll()) is not None:
            self._output.seek(0)
            failure = "The findings could not be worked out. `mootcourt report` on these runs says why."
            self._findings = Findings({}, pd.Index([]), [], failure) if status else pickle.load(self._output)
            self._output.close()
        return self._findings

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._output.close()
