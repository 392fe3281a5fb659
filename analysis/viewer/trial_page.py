"""What the page of a trial shows: its moves with their calls, and the trials that could stand beside it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

import pandas as pd
from markupsafe import Markup

from mootcourt.analysis.report.markup import case_file
from mootcourt.analysis.report.transcripts import by_turn, moves
from mootcourt.analysis.viewer.query import conditions_in, nearest
from mootcourt.analysis.viewer.runs import ViewedRun
from mootcourt.analysis.viewer.table import frame_of, text_of
from mootcourt.errors import InputError
from mootcourt.records import Episode, Step
from mootcourt.store import UNFINISHED, reading
from mootcourt.stored_calls import StoredCall, StoredCalls
from mootcourt.stored_cases import CaseFiles


class Transcript:
    def __init__(self, run: ViewedRun, trial: str) -> None:
        with reading(run.folder) as reader:
            number, _ = reader.lookup(trial) or (0, None)
            if not (episode := next(reader.episodes(unfinished=True, among=[number]), None)):
                raise InputError(f"{run.name} has no trial {trial!r}.")
            self.row = frame_of(run.name, reader, [number]).iloc[0]
            self.case = case_file(CaseFiles(reader.parts("case"), reader.parts("setup")).of_trial(episode))
            self.calls: dict[int, list[StoredCall]] = defaultdict(list)
            for call in StoredCalls(reader).of(episode):
                self.calls[call.step].append(call)
        if self.row["status"] == UNFINISHED:
            episode = replace(episode, steps=tuple(self._replies_so_far()))
        game = run.progress.game
        self.run, self.episode, self.by_turn = run, episode, by_turn(episode, game, game.roles)
        self.moves = moves(episode, game, game.roles)
        self.moves += [Markup()] * (max(self.calls, default=-1) + 1 - len(self.moves))

    def _replies_so_far(self) -> Iterator[Step]:
        """Moves are stored when the trial ends."""
        for step in range(max(self.calls, default=-1) + 1):
            replies = [call.reply.text for call in self.calls.get(step, ()) if call.reply]
            yield Step("", f"Step {step}, last reply" if replies else f"Step {step}", "".join(replies[-1:]))


class Row(NamedTuple):
    steps: Sequence[int | None]
    """That of each transcript, if it has one here."""
    is_same: bool = False


def aligned(shown: Sequence[Transcript]) -> Iterator[Row]:
    """Like turns stand side by side, though one trial may have polls or private talk that the other lacks."""
    if len(shown) == 1:
        yield from (Row([step]) for step in range(len(shown[0].moves)))
        return
    first, second = ([(step.label, step.action) for step in each.episode.steps] for each in shown)
    labels = [[step.label for step in each.episode.steps] + [""] * len(each.moves) for each in shown]
    matcher = SequenceMatcher(None, labels[0][: len(shown[0].moves)], labels[1][: len(shown[1].moves)], autojunk=False)
    for _, start, end, other_start, other_end in matcher.get_opcodes():
        for one, other in zip_longest(range(start, end), range(other_start, other_end)):
            are_moves = one in range(len(first)) and other in range(len(second))
            yield Row([one, other], are_moves and first[one] == second[other])


def differences(rows: Sequence[pd.Series], columns: Sequence[str]) -> dict[str, list[str]]:
    cells = {name: [text_of(row.get(name)) for row in rows] for name in columns}
    return {name: own for name, own in cells.items() if len(set(own)) > 1}


class Neighbor(NamedTuple):
    row: pd.Series
    relation: str
    differs: dict[str, list[str]]


def neighbors(trial: Transcript, frame: pd.DataFrame, most: int) -> tuple[list[Neighbor], int]:
    """The other trials of its case, and how many there are. Its source and those made from it come first."""
    if "same_case" not in frame:
        return [], 0
    own, episode = trial.row.reindex(frame.columns), trial.episode
    is_itself = (frame["trial_id"] == episode.id) & (frame["run"] == trial.run.name)
    conditions = conditions_in(frame, trial.run.progress.game.roles)
    others = nearest(frame[(frame["same_case"] == own["same_case"]) & ~is_itself], own, conditions)
    found = [Neighbor(row, _relation(episode, row), {}) for _, row in _kin_first(episode, others)[:most].iterrows()]
    return [each._replace(differs=differences([own, each.row], conditions)) for each in found], len(others)


def _kin_first(episode: Episode, others: pd.DataFrame) -> pd.DataFrame:
    source = episode.spec.get("transcript", episode.id)
    is_of_source = others.reindex(columns=["transcript"])["transcript"] == source
    rank = 2 * (others["trial_id"] == source) + is_of_source
    return others.loc[rank.sort_values(ascending=False, kind="stable").index]


def _relation(episode: Episode, other: pd.Series) -> str:
    if other["trial_id"] == episode.spec.get("transcript"):
        return "its source"
    return "made from it" if other.get("transcript") == episode.id else ""
