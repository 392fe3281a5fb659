"""A run's trials as a frame that is read a piece at a time, so that a large run and a live one are shown alike.

No store stays open between two pieces, since a writer could then not finish with its file.
"""

import time
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mootcourt.analysis import stored_ratings
from mootcourt.analysis.frames import stored_game, trial_rows
from mootcourt.analysis.report.transcripts import line_of
from mootcourt.analysis.stored_scores import scores_folder
from mootcourt.store import FILE, UNFINISHED, Reader, reading
from mootcourt.text import printable

PIECE = 2000
"""So many trials are read or searched at once."""


class Change(NamedTuple):
    at: float
    size: int


def _change(file: Path) -> Change | None:
    try:
        return Change((status := file.stat()).st_mtime, status.st_size)
    except OSError:
        return None


def last_change(folder: Path) -> tuple[Change | None, Change | None]:
    """That of a store, and that of its writer's log."""
    return _change(folder / FILE), _change(folder / f"{FILE}-wal")


def text_of(value: Any) -> str:
    """A cell as it is shown and filtered."""
    if isinstance(value, tuple):
        return "+".join(map(text_of, value)) or "none"
    if isinstance(value, float):
        return "" if np.isnan(value) else str(int(value)) if value.is_integer() else f"{value:.4g}"
    return "" if value is None else str(value).lower() if isinstance(value, bool) else printable(str(value))


def _column(values: pd.Series) -> pd.Series:
    """Numbers, or else text of which equal cells share one copy."""
    try:
        codes, distinct = pd.factorize(values.to_numpy())
    except TypeError:  # a game's own outcome may hold a dict
        codes, distinct = pd.factorize(values.map(text_of, na_action="ignore").to_numpy(object))
    if all(type(value) in (int, float) for value in distinct):
        return values.astype(float)
    cells = np.array([*map(text_of, distinct), np.nan], dtype=object)
    return pd.Series(cells[codes], dtype=object)


def _rows(name: str, reader: Reader, numbers: Collection[int]) -> Iterator[dict[str, Any]]:
    game = stored_game(reader)
    for number, (episode, row) in zip(sorted(numbers), trial_rows(reader, numbers), strict=False):
        line = line_of(episode, game, "", game.roles)
        result = line.ending if line.result == episode.status else line.result
        row.update(run=name, number=number, ending=line.ending, result=result if episode.status == "complete" else None)
        row.update(same_case=row["case_content"] or row["case_id"])
        yield row


def frame_of(name: str, reader: Reader, numbers: Collection[int]) -> pd.DataFrame:
    """The columns of `load_trials`, with each trial's `number`, its `ending` in words and the `result` in that."""
    rows = pd.DataFrame(_rows(name, reader, numbers), dtype=object)
    return pd.DataFrame({column: _column(values) for column, values in rows.items()}).dropna(axis=1, how="all")


class Table:
    def __init__(self, name: str, folder: Path) -> None:
        self._name, self._folder = name, folder
        self.frame = pd.DataFrame()
        self.unread: list[int] = []
        self._statuses: dict[int, tuple[str, str]] = {}
        self._change: object = None
        self._added: object = None
        """The last change to what other commands add to its rows."""
        self._text, self._searched, self._found = "", set[int](), set[int]()

    def look(self) -> None:
        """Note which trials are new, or have changed since they were read."""
        change = last_change(self._folder)
        added = last_change(scores_folder(self._folder)), _change(self._folder / stored_ratings.FILE)
        if (change, added) == (self._change, self._added):
            return
        with reading(self._folder) as reader:
            statuses = reader.statuses()
        known = self._statuses if added == self._added else {}
        stale = {number for number, own in statuses.items() if own != known.get(number) or own[1] == UNFINISHED}
        outdated = stale | (self._statuses.keys() - statuses.keys())
        if len(self.frame):
            self.frame = self.frame[~self.frame["number"].isin(outdated)]
        self._searched -= outdated
        self._found -= outdated
        self.unread = sorted(stale | (statuses.keys() & self.unread))
        self._statuses, self._change, self._added = statuses, change, added

    def read_until(self, deadline: float) -> None:
        """At least one piece, if any trial is unread."""
        pieces, left = list[pd.DataFrame](), self.unread
        while left and (time.monotonic() < deadline or not pieces):
            with reading(self._folder) as reader:
                pieces.append(frame_of(self._name, reader, left[:PIECE]))
            left = left[PIECE:]
        self.frame, self.unread = pd.concat([self.frame, *pieces], ignore_index=True), left

    def search_until(self, deadline: float, text: str) -> tuple[pd.Series, int]:
        """Which rows have this text in their transcript, case or id, and how many are yet to be searched."""
        if text != self._text:
            self._text, self._searched, self._found = text, set(), set()
        left = sorted(self._statuses.keys() - self._searched)
        with reading(self._folder) as reader:
            files = {name: f"{name} {case.get('text')}".casefold() for name, case in reader.parts("case").items()}
            while left and time.monotonic() < deadline:
                self._found.update(reader.mentioning(text, left[:PIECE]))
                self._searched.update(left[:PIECE])
                del left[:PIECE]
        cases = [name for name, file in files.items() if text.casefold() in file]
        named = [number for number, (name, _) in self._statuses.items() if len(text) > 5 and name.startswith(text)]
        return self.frame["number"].isin([*self._found, *named]) | self.frame["case_id"].isin(cases), len(left)
