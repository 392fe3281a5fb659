"""What the traits that `policy=discover` wrote are worth."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from mootcourt.analysis.metrics.arms import staged
from mootcourt.analysis.stats.levels import gap
from mootcourt.analysis.stats.measures import measure_of
from mootcourt.analysis.stats.tables import Chart, result


def finalists(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """Each finalist minus no trait, on the selection's cases, which had no part in writing it or in its race."""
    read = measure_of(trials, measure)
    frame = staged(trials, "selection", read).dropna(subset="win")
    of_no_fold = frame.reindex(columns=["fold"])["fold"].isna()
    frame = frame[of_no_fold].set_index(["run", "match"])
    has_trait = frame["team"].map(len).astype(bool)
    rows = []
    for team, own in frame[has_trait].groupby("team"):
        both = own.join(frame.loc[~has_trait, "win"].rename("plain"), how="inner")
        rows.append((team[0], *gap(both["win"], both["plain"], both["cluster"], read), len(both)))
    chart = Chart("Each finalist minus no trait", ["trait"], "worth", "points")
    table = result(rows, ("trait", "worth", "low", "high", "p", "note", "matches"), trials, chart, measure)
    return table.sort_values("worth", ascending=False, ignore_index=True)


def ancestors(name: str, written: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """A written trait, the one that it revises, and so on."""
    by_name = {each["trait"]["name"]: each for each in written}
    line = []
    while name in by_name:
        line.append(by_name.pop(name))
        name = line[-1]["revises"]
    return line
