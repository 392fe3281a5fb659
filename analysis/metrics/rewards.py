"""The results of a user's own env."""

import pandas as pd

from mootcourt.analysis.stats.inference import TOO_FEW, standard_error
from mootcourt.analysis.stats.prepare import result


def rewards(trials: pd.DataFrame) -> pd.DataFrame:
    """Each seat's mean reward over the complete games. Games that share an env seed count as one."""
    done, rows = trials[trials["status"] == "complete"], []
    for column in [name for name in trials.columns if name.startswith("reward_")]:
        if len(part := done.dropna(subset=column)):
            value, (error, t) = part[column].mean(), standard_error(part[column], part["case_id"])
            note = TOO_FEW if pd.isna(error) else "the same in every game" if part[column].nunique() == 1 else ""
            half = float("nan") if note else t * error
            rows.append((column.removeprefix("reward_"), value, value - half, value + half, note, len(part)))
    chart = {"title": "Mean reward", "labels": ["seat"], "value": "reward", "unit": "fraction"}
    return result(rows, ("seat", "reward", "low", "high", "note", "games"), trials, **chart)
