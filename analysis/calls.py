"""A run's calls as a frame, with what each model was asked."""

from collections.abc import Collection, Iterator
from itertools import chain
from typing import Any

import pandas as pd

from mootcourt.analysis.frames import RunPath, folders
from mootcourt.call_rows import read_numbers
from mootcourt.records import ERRAND
from mootcourt.store import Reader, reading
from mootcourt.stored_calls import StoredCall, StoredCalls, seat_at

COLUMNS = (
    *("trial_id", "step", "attempt", "seat", "system", "prompt", "cue", "choices", "rebuilt"),
    *("reply", "reasoning", "scores", "finish", "model", "served_model"),
    *("input_tokens", "output_tokens", "cached_tokens", "cost", "time", "seconds", "run"),
)


def _row(call: StoredCall) -> dict[str, Any]:
    row: dict[str, Any] = {"step": call.step, "attempt": call.attempt, "rebuilt": call.sent is None}
    if asked := call.asked:
        row.update(system=asked.prompt.system, prompt=asked.prompt.user, cue=asked.cue, choices=asked.choices)
    if sent := call.sent:
        row.update(time=sent.at, seconds=sent.seconds)
    if reply := call.reply:
        row.update(reply=reply.text, reasoning=reply.reasoning, scores=read_numbers(reply.scores)["scores"])
        row.update(finish=reply.finish, model=reply.model, served_model=reply.served, cost=reply.usd)
        row.update(input_tokens=reply.input, output_tokens=reply.output, cached_tokens=reply.cached)
    return row


def _rows(reader: Reader, jobs: Collection[str]) -> Iterator[dict[str, Any]]:
    """A trial that was reused from one of `jobs` is left to that one, which paid for it."""
    calls, reused = StoredCalls(reader), reader.parts("reused")
    for episode in chain(reader.episodes(unfinished=True), reader.episodes(ERRAND, unfinished=True)):
        for call in () if reused.get(episode.id) in jobs else calls.of(episode):
            if not call.is_copy:
                yield _row(call) | {"trial_id": episode.id, "seat": seat_at(episode, call.step)}


def load_calls(run: RunPath, *more: RunPath) -> pd.DataFrame:
    """A row for each call, with its `system` and `prompt` as they were sent, and its `reply`, usage and `time`.

    That includes invalid and unfinished trials, repeated asks and rejected drafts. `reply` is missing if none came.
    A local model continues `cue`, and `scores` are the log-probabilities of `choices`.
    A beginning that trials share is listed once. A `trial_id` that starts with `~` is of a call outside any trial.
    `rebuilt` marks a call of an earlier release. Its prompt is today's replay, and is missing if that cannot be made.
    """
    rows: list[dict[str, Any]] = []
    stores = folders(run, *more)
    for folder in stores:
        jobs = {each.name for each in stores if each.parent == folder.parent}
        with reading(folder) as reader:
            rows += (row | {"run": str(folder)} for row in _rows(reader, jobs))
    frame = pd.DataFrame(rows, columns=list(COLUMNS)).astype({"cost": float, "time": float, "seconds": float})
    return frame.assign(time=pd.to_datetime(frame["time"], unit="s", utc=True).dt.round("ms"))
