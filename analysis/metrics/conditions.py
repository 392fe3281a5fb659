"""The tables of the Strategic Courtroom Framework (arXiv 2604.07028): how a side fares under each condition."""

from collections.abc import Iterator, Sequence

import pandas as pd

from mootcourt.analysis.metrics.rates import win_rates
from mootcourt.analysis.stats.prepare import tidy, varying
from mootcourt.records import SIDES


def by_condition(trials: pd.DataFrame, measure: str) -> Iterator[pd.DataFrame]:
    """Single advocate against team, by number of traits, and by rounds. A table that has one row is left out."""
    frame = tidy(trials)
    for side in varying(frame, SIDES):
        own_mode = frame.reindex(columns=[f"{side}_mode"]).iloc[:, 0].astype(object).fillna(frame["mode"])
        counts = frame[side].map(lambda team: len(set(team)))
        own = frame.assign(advocates=own_mode, traits=counts)
        tables = [
            _compared(own[counts > 1], "advocates", [side, "rounds"], side, measure),
            _compared(own, "traits", ["advocates", "rounds"], side, measure),
            _compared(own, "rounds", [side, "advocates"], side, measure),
        ]
        yield from (table for table in tables if len(table) > 1)


def _compared(frame: pd.DataFrame, by: str, alike: Sequence[str], side: str, measure: str) -> pd.DataFrame:
    """Only what was played at every level of `by` counts, so that the rows do not differ in the columns `alike`."""
    levels = frame.groupby(list(alike))[by].transform("nunique")
    return win_rates(frame[levels == frame[by].nunique()], by, side, measure)
