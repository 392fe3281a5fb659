"""Chooses pairs of trials to read side by side: two of one case that differ in one thing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from mootcourt.analysis.stats.prepare import WORKFLOWS, varying
from mootcourt.analysis.stats.roles import cast_of

MAX_PAIRS = 6
RUN = "run"
_ARMS = ("branch", "procedure", "rounds", "mode", "first", *WORKFLOWS)
_SETTINGS = ("seed", "setup", "rules")
"""These differ between runs. A procedure and a workflow are part of a setup too."""


class Pairs(NamedTuple):
    key: str
    """The column in which the two trials of each pair differ."""
    rows: list[tuple[pd.Series, pd.Series]]
    total: int
    """How many pairs the trials hold."""


def pairs_in(trials: pd.DataFrame) -> Pairs | None:
    """`trials` are tidy. How a trial ended has no part in the choice, so the pairs flatter no arm."""
    trials = trials[trials["status"] == "complete"]
    keys = varying(trials, list(dict.fromkeys([*reversed(cast_of(trials)), *_ARMS])))
    entries = [f"{role}_entry" for role in cast_of(trials)]
    models = varying(trials, [f"{role}_model" for role in (*cast_of(trials), "judge")])
    of_setups = varying(trials, [RUN, *entries, *(models if len(models) == 1 else ())])
    for key in (*keys, *of_setups):
        settings = () if key in (*of_setups, "procedure", *WORKFLOWS) else _SETTINGS
        alike = [name for name in ("case_id", "repeat", "draw", *keys, *settings) if name != key and name in trials]
        if found := sorted(_with_their_turns(trials, key, alike), key=lambda each: each[0]):
            return Pairs(key, [pair for _, pair in found[:MAX_PAIRS]], len(found))
    return None


def _with_their_turns(
    trials: pd.DataFrame, key: str, alike: Sequence[str]
) -> Iterator[tuple[int, tuple[pd.Series, pd.Series]]]:
    """Each arm beside the control. In the order of their turns, the pairs go through the cases and arms at once."""
    trials = trials.dropna(subset=key)
    arms = sorted(trials[key].unique(), key=lambda arm: not isinstance(arm, tuple) or bool(arm))  # no trait first
    for number, (_, matched) in enumerate(trials.groupby(list(alike), sort=False, dropna=False)):
        rows = (row for _, row in matched.drop_duplicates(key).iterrows())
        control, *others = sorted(rows, key=lambda row: arms.index(row[key]))
        for place, other in enumerate(others):
            yield (place - number) % len(others), (control, other)
