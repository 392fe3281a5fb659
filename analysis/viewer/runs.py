"""The runs under the viewer's folders. A page names a run, and only those that were found here have names."""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mootcourt.analysis.frames import RunPath, stored_game
from mootcourt.analysis.stored_scores import name_in_sweep
from mootcourt.analysis.viewer.table import Table, last_change
from mootcourt.errors import InputError
from mootcourt.measures import GameType
from mootcourt.records import Cost
from mootcourt.store import FILE, reading, run_folder
from mootcourt.tables import user_path
from mootcourt.text import printable

LOOK_AGAIN = 2.0
"""After this many seconds, the folders are searched for new runs."""
ACTIVE = 120
"""A run whose writer was heard from within this many seconds is shown as running."""


class Progress(NamedTuple):
    kind: str
    game: GameType
    models: list[str]
    simulated: bool
    finished: int
    planned: int
    spent: Cost
    is_priced: bool


class ViewedRun:
    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder, self.table = name, folder, Table(name, folder)
        self.sweep = name.rpartition("/")[0] if name_in_sweep(folder) else ""
        self._progress: tuple[object, Progress] | None = None

    @property
    def progress(self) -> Progress:
        """Read again only when the file has changed."""
        change = last_change(self.folder)
        if self._progress and self._progress[0] == change:
            return self._progress[1]
        with reading(self.folder) as reader:
            seats = [seat for setup in reader.parts("setup").values() for seat in setup["seats"].values()]
            progress = Progress(
                kind=reader.part("meta", "kind") or "run",
                game=stored_game(reader),
                models=list(dict.fromkeys(seat["model"] for seat in seats)),
                simulated=any(seat["sim"] for seat in seats),
                finished=reader.finished(),
                planned=reader.part("meta", "planned") or 0,
                spent=reader.spent(),
                is_priced=reader.is_priced(),
            )
        self._progress = change, progress
        return progress

    @property
    def state(self) -> str:
        """A writer keeps a log beside the store. Asking its lock instead could turn a starting run away."""
        _, log = last_change(self.folder)
        if log and log.size and time.time() - log.at < ACTIVE:
            return "running"
        if self.progress.finished >= self.progress.planned > 0:  # one that is only starting has no plan yet
            return "finished"
        return "waiting or stopped" if log else "stopped"

    @property
    def problem(self) -> str:
        try:
            _ = self.progress
        except InputError as error:
            return str(error)
        return ""

    def is_related_to(self, other: "ViewedRun") -> bool:
        """As a fork or an audit is to its source, or one job of a sweep to another."""
        are_jobs = bool(self.sweep) and self.sweep == other.sweep
        return are_jobs or self.folder.is_relative_to(other.folder) or other.folder.is_relative_to(self.folder)


def _stores_under(root: Path) -> Iterator[Path]:
    """No link is followed out of it."""
    for folder, inside, files in os.walk(root):
        inside[:] = [name for name in inside if not name.startswith(".")]
        if FILE in files and Path(folder, FILE).resolve().is_relative_to(root):
            yield Path(folder)


class Runs:
    def __init__(self, folders: Sequence[RunPath]) -> None:
        if not folders:
            raise InputError("view takes a run's folder, or a folder with runs under it.")
        self._roots = [run_folder(user_path(folder)).resolve() for folder in folders]
        for given, root in zip(folders, self._roots, strict=True):
            if not any(_stores_under(root)):
                raise InputError(f"{given} holds no run. Give the folder that a command printed, or one above it.")
        self._above = Path(os.path.commonpath([root.parent for root in self._roots]))
        self._found: dict[str, ViewedRun] = {}
        self._looked_at = -LOOK_AGAIN

    def all(self) -> dict[str, ViewedRun]:
        if time.monotonic() > self._looked_at + LOOK_AGAIN:
            folders = sorted({folder for root in self._roots for folder in _stores_under(root)})
            named = {printable(folder.relative_to(self._above).as_posix()): folder for folder in folders}
            self._found = {name: self._found.get(name) or ViewedRun(name, folder) for name, folder in named.items()}
            self._looked_at = time.monotonic()
        return self._found

    def named(self, name: str) -> ViewedRun:
        if name not in self.all():
            raise InputError(f"There is no run {name!r} under the folders that this viewer was given.")
        if (run := self._found[name]).progress.kind == "score":
            raise InputError(f"{name} holds the scores of the run around it. They are columns of that run's trials.")
        return run

    def chosen(self, names: Sequence[str]) -> list[ViewedRun]:
        """A sweep's name stands for its jobs."""
        jobs = [[run for run in self.all().values() if run.sweep == name] or [self.named(name)] for name in names]
        return list(dict.fromkeys(run for own in jobs for run in own))

    def related(self, runs: Sequence[ViewedRun]) -> list[ViewedRun]:
        """These, and then the others that may hold trials of their cases."""
        others = [each for each in self.all().values() if each not in runs and any(map(each.is_related_to, runs))]
        return [*runs, *(each for each in others if not each.problem and each.progress.kind != "score")]
