"""Each fold of a training learns from the cases on which the others are tested, so their errors go together.

An ordinary interval would then be too narrow. Nadeau and Bengio's correction widens it.
"""

import math

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.distributions import t_isf, t_sf
from mootcourt.analysis.stats.inference import MIN_CASES, Estimate
from mootcourt.analysis.stats.looks import cases_in, widened

FOLD = "fold"
"""The column that names a trial's fold, from 1."""


def folds_in(trials: pd.DataFrame) -> int:
    """Those that have begun."""
    if FOLD not in trials or "orchestrated" not in trials:
        return 0
    return int(trials[FOLD].astype(float).fillna(0).to_numpy().max(initial=0))


def across_folds(estimate: Estimate, trials: pd.DataFrame, unit: str) -> Estimate:
    """For a comparison of a training's arms. The variance grows by the ratio of tested cases to training ones."""
    if (folds := folds_in(trials)) < 2:
        return estimate
    times, dof = math.sqrt(1 + folds / (folds - 1)), max(cases_in(trials), MIN_CASES) - 1
    p = np.minimum(2 * t_sf(t_isf(estimate.p / 2, dof) / times, dof), 1)
    return widened(estimate, times, unit)._replace(p=float(p))
