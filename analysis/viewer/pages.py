"""The viewer's four pages. Each is made from its address alone, and says how soon it should be fetched again."""

import math
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd
from markupsafe import Markup, escape

from mootcourt.analysis.report.page import render
from mootcourt.analysis.terms import Terms
from mootcourt.analysis.viewer import query
from mootcourt.analysis.viewer.findings import Inquiry
from mootcourt.analysis.viewer.query import Address
from mootcourt.analysis.viewer.runs import Runs, ViewedRun
from mootcourt.analysis.viewer.table import text_of
from mootcourt.analysis.viewer.trial_page import Transcript, aligned, differences, neighbors
from mootcourt.errors import InputError
from mootcourt.measures import COURT
from mootcourt.text import printable

PAGE = 50
MOST_VALUES = 24
"""A column with more values than this is not offered value by value."""
READING, SEARCHING = 0.3, 0.7
"""The seconds after which a request stops reading, and searching, and shows what it has."""
AT_ONCE, LATER = "at once", "later"
_HIDDEN = ("same_case", "case_content", "case_source", "case_file", "case_speeches", "setup")


def exactly(text: str) -> Markup:
    """A prompt or a reply. A character that a page would hide or act on is shown as its code."""
    return escape(re.sub(r"[^\n -~]", lambda found: _shown(found[0]), text))


def _shown(character: str) -> str:
    return character if printable(character) == character else ascii(character)[1:-1]


@dataclass(frozen=True, eq=False)
class Trials:
    """Those that have been read of some runs."""

    frames: Sequence[pd.DataFrame]

    @cached_property
    def frame(self) -> pd.DataFrame:
        return pd.concat(self.frames, ignore_index=True)

    @cached_property
    def values(self) -> dict[str, list[str]]:
        """Each column that varies, with its values if they are few."""
        distinct = {name: column.unique() for name, column in self.frame.items() if name not in _HIDDEN}
        varied = {name: own for name, own in sorted(distinct.items()) if len(own) > 1}
        return {name: sorted(map(text_of, own)) if len(own) <= MOST_VALUES else [] for name, own in varied.items()}


class Pages:
    """One thread at a time may use it."""

    def __init__(self, runs: Runs) -> None:
        self._runs, self._last = runs, Trials(())
        self._inquiries: dict[tuple[ViewedRun, ...], Inquiry] = {}

    def close(self) -> None:
        for inquiry in self._inquiries.values():
            inquiry.close()

    def _render(self, page: str, address: Address, runs: Sequence[ViewedRun], is_behind: bool, **values: Any) -> str:
        is_live = not runs or any(run.state != "finished" for run in runs)
        is_game = any(run.progress.game != COURT or run.progress.kind == "selfplay" for run in runs)
        values.update(page=page, address=address, runs=runs, terms=Terms(is_game), text_of=text_of, exactly=exactly)
        values.update(refresh=AT_ONCE if is_behind else LATER if is_live and page != "problem" else "")
        return render(f"viewer_{page}.html", "viewer.js", **values)

    def _chosen(self, address: Address) -> list[ViewedRun]:
        if not address.all("run"):
            raise InputError("Choose a run first.")
        return self._runs.chosen(address.all("run"))

    def _read(self, runs: Sequence[ViewedRun], deadline: float) -> Trials:
        for run in runs:
            run.table.look()
        for run in (run for run in runs if run.table.unread):
            run.table.read_until(deadline)
            if time.monotonic() > deadline:
                break
        frames = [run.table.frame for run in runs]
        if list(map(id, frames)) != list(map(id, self._last.frames)):
            self._last = Trials(frames)
        return self._last

    def _inquiry(self, runs: Sequence[ViewedRun], afresh: bool = False) -> Inquiry:
        """It is made `afresh` only if the last has ended, and more trials have since."""
        finished = sum(run.progress.finished for run in self._runs.related(runs))
        last = self._inquiries.get(tuple(runs))
        if not last or (afresh and last.findings() and last.finished != finished):
            self._inquiries[tuple(runs)] = Inquiry([run.folder for run in runs], finished)
        return self._inquiries[tuple(runs)]

    def problem(self, address: Address, message: str) -> str:
        return self._render("problem", address, [], False, message=message)

    def runs(self, address: Address) -> str:
        return self._render("runs", address, [], False, found=self._runs.all().values())

    def findings(self, address: Address) -> str:
        runs = self._chosen(address)
        found = self._inquiry(runs, afresh=not address.one("polling")).findings()
        return self._render("findings", address, runs, found is None, found=found)

    def trials(self, address: Address) -> str:
        start, runs = time.monotonic(), self._chosen(address)
        name, text = address.one("finding"), address.one("search").strip()
        found = self._inquiry(runs).findings() if name else None
        if name and not found:
            return self._render("findings", address, runs, True, found=None)
        sources = [run for run in self._runs.related(runs) if run.folder in found.folders] if found else runs
        sources = sources or runs
        trials = self._read(sources, start + READING)
        frame, unread, problem = trials.frame, sum(len(run.table.unread) for run in sources), ""
        if text and len(frame):
            searched = [run.table.search_until(start + SEARCHING, text) for run in sources if len(run.table.frame)]
            frame = frame[pd.concat([is_found for is_found, _ in searched], ignore_index=True)]
            unread = max(unread, sum(left for _, left in searched))
        is_live = any(run.state == "running" for run in runs)
        try:
            if found and len(frame):
                frame = frame.assign(arm=found.arm_of(name, frame["trial_id"])).dropna(subset="arm")
            frame = _as_asked(frame, address, "case_id" if found else "-number" if is_live else "number")
        except InputError as error:
            frame, problem = frame[:0], str(error)
        pages = max(math.ceil(len(frame) / PAGE), 1)
        number = min(int(address.one("page")), pages) if re.fullmatch(r"[1-9][0-9]{0,8}", address.one("page")) else 1
        shown = frame[(number - 1) * PAGE : number * PAGE]
        conditions = query.conditions_in(frame, (role for run in runs for role in run.progress.game.roles))
        listing = {"rows": shown.to_dict("records"), "pairs": _pairs(shown, frame, address, conditions)}
        listing |= {"columns": _columns(shown, trials, address, conditions), "values": trials.values}
        counts = {"matching": len(frame), "total": len(trials.frame), "unread": unread, "at": number, "pages": pages}
        finding = found.by_name.get(name) if found else None
        return self._render("trials", address, runs, unread > 0, finding=finding, problem=problem, **listing, **counts)

    def trial(self, address: Address) -> str:
        places = [each.rpartition("/") for each in address.all("trial")]
        if len(places) not in (1, 2):
            raise InputError("Choose one trial, or two to stand side by side.")
        shown = [Transcript(self._runs.named(run), trial) for run, _, trial in places]
        first = shown[0]
        runs = list(dict.fromkeys([*self._runs.chosen(address.all("run")), *(each.run for each in shown)]))
        related = self._runs.related(runs)
        others, count = neighbors(first, self._read(related, time.monotonic() + READING).frame, PAGE)
        rows = [each.row for each in shown]
        conditions = query.conditions_in(pd.DataFrame(rows), first.run.progress.game.roles)
        values = {"others": others, "count": count, "conditions": conditions, "differs": differences(rows, conditions)}
        is_behind = any(run.table.unread for run in related)
        return self._render("trial", address, runs, is_behind, shown=shown, steps=aligned(shown), **values)


def _as_asked(frame: pd.DataFrame, address: Address, usual_order: str) -> pd.DataFrame:
    if frame.empty:
        return frame
    frame = query.ordered(query.filtered(frame, address.all("where")), address.one("sort") or usual_order)
    if not address.one("flipped"):
        return frame
    flipped = query.flipped(frame)
    return frame[frame.index.isin(flipped.index)] if address.one("sort") else flipped


def _columns(shown: pd.DataFrame, trials: Trials, address: Address, conditions: Sequence[str]) -> list[str]:
    """The conditions that vary, how each trial ended, and any column that the address names."""
    usual = ["case_id", "arm", *(name for name in conditions if name in trials.values), "ending", "belief", "tokens"]
    usual += ["cost"] if "cost" in trials.values else []
    filters = [re.split(r"[!=~<>]", each)[0].strip() for each in address.all("where")]
    named = [*filters, address.one("sort").removeprefix("-"), *address.all("show")]
    filled = [name for name in usual if name in shown and any(map(text_of, shown[name]))]
    return [name for name in dict.fromkeys([*filled, *named]) if name in shown and name != "trial_id"]


def _pairs(shown: pd.DataFrame, frame: pd.DataFrame, address: Address, conditions: list[str]) -> list[str]:
    """For each row, the most similar trial that has another result or is of the finding's other arm, if any."""
    opposed = "result" if address.one("flipped") else "arm"
    if shown.empty or opposed not in frame:
        return [""] * len(shown)
    pairing, pairs = query.pairing(frame), []
    is_near = pairing.isin(pairing[shown.index])
    groups = frame[is_near].groupby(pairing[is_near])
    for place, row in shown.iterrows():
        group = groups.get_group(pairing[place])
        others = query.nearest(group[group[opposed] != row[opposed]], row, conditions)
        pairs.append(f"{others['run'].iloc[0]}/{others['trial_id'].iloc[0]}" if len(others) else "")
    return pairs
