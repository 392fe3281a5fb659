"""The means of the columns that `mootcourt score` added."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import TOO_FEW, Estimate, share, standard_error
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.analysis.stats.roles import cast_of
from mootcourt.analysis.stats.tables import Chart, result


def score_names(trials: pd.DataFrame) -> list[str]:
    return [name for name in trials if f"{name}_unscored" in trials]


def _mean(values: pd.Series, clusters: pd.Series) -> Estimate:
    if values.between(0, 1).all():
        return share(values, clusters)
    error, t = standard_error(values, clusters)
    note = TOO_FEW if np.isnan(error) else ""
    return Estimate(values.mean(), values.mean() - t * error, values.mean() + t * error, note=note)


def mean_scores(trials: pd.DataFrame, names: Sequence[str]) -> pd.DataFrame:
    """Each score's mean for each side, over the trials in which that side has it."""
    frame = tidy(trials)
    rows = []
    for name in names:
        for side in (role for role in cast_of(frame) if f"{role}_{name}" in frame):
            scored = frame.dropna(subset=f"{side}_{name}")
            if len(scored):
                found = _mean(scored[f"{side}_{name}"], scored["cluster"])
                rows.append((name, side, *found.with_interval, found.note, len(scored)))
    chart = Chart("Scores", ["score", "side"], "mean", "fraction")
    table = result(rows, ("score", "side", "mean", "low", "high", "note", "trials"), trials, chart)
    table.attrs["unscored"] = {name: int(frame[f"{name}_unscored"].sum()) for name in names}
    counts = frame.reindex(columns=[f"{name}_unverified" for name in names]).sum()
    table.attrs["unverified"] = dict(zip(names, map(int, counts), strict=True))
    return table
