"""The frame that a statistic returns, and how it is drawn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from mootcourt.analysis.stats.looks import looks_in, widen_table
from mootcourt.analysis.stats.measures import Named, measure_of
from mootcourt.analysis.stats.roles import cast_of, terms_of
from mootcourt.analysis.stats.units import about_one_case
from mootcourt.measures import BELIEF, SHARE, VERDICT

_OF_ANY_RANGE = {"share": "amount", "points": "change"}


class Chart(NamedTuple):
    """How a statistic is drawn: for each row, a mark at the column `value` that is named by the columns `labels`."""

    title: str
    labels: list[str]
    value: str
    unit: str
    """`share`, `points` (a difference of shares), `fraction`, `reward`, `Elo`, `dollars`, or what is counted.

    For a measure that does not run from 0 to 1, the first two become `amount` and `change`.
    """
    curve: bool = False
    """The last label runs across. Of three labels, the first names a panel and the second a line."""
    grid: bool | str = False


def result(
    rows: Any, columns: Sequence[str], trials: pd.DataFrame, chart: Chart | None, measure: Named = ""
) -> pd.DataFrame:
    """A statistic's frame. Its `attrs` name the measure, count the trials left out, and tell `plot` how to draw it.
    Those of any game but the court also list its `roles`.

    A frame of any measure but verdicts also names it in a column, which survives printing and saving. If the run grew
    after it was read, the intervals and p-values are widened.
    """
    frame = about_one_case(pd.DataFrame(rows, columns=list(columns)), trials)
    frame.attrs["simulated"] = bool("simulated" in trials and trials["simulated"].any())
    frame.attrs |= {status: int((trials["status"] == status).sum()) for status in ("invalid", "failed")}
    if (terms := terms_of(trials)).is_game:
        frame.attrs["roles"] = list(cast_of(trials))
        chart = chart and chart._replace(title=terms(chart.title))
    if measure != "":
        read = measure_of(trials, measure)
        frame.attrs["measure"] = measure = read.name
        if read != VERDICT:
            frame["measured_by" if "measure" in frame else "measure"] = measure
        if read != VERDICT and measure in trials:
            is_missing = (trials["status"] == "complete") & trials[measure].isna()
            frame.attrs["no_belief" if read == BELIEF else "unmeasured"] = int(is_missing.sum())
        if chart and read.bounds != SHARE:
            chart = chart._replace(unit=_OF_ANY_RANGE.get(chart.unit, chart.unit))
    if (looks := looks_in(trials)) > 1:
        widen_table(frame, trials, chart.unit if chart else "")
        frame.attrs["looks"] = looks
    if chart:
        frame.attrs |= {name: value for name, value in chart._asdict().items() if value is not False}
    return frame
