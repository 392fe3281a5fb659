"""What traits, and mixes of them, do to a side's chance of winning.

Each is a linear probability model that holds the case, the opponent's traits and the conditions fixed, so an
effect is a change in win probability, also when some teams met easier cases or opponents than others.
"""

from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.columns import reads_columns
from mootcourt.analysis.stats.inference import CONFOUNDED, Estimate, Regression, with_adjusted_p
from mootcourt.analysis.stats.prepare import Chart, conditions, decided, fielding, presence, result, sign, traits_in
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.records import SIDES

_TESTED = ("effect", "low", "high", "p", "note")
MIN_PAIR_TRIALS = 10
Columns = dict[tuple[str, ...], np.ndarray]


class Adjusted:
    """The prosecution's wins on named columns and the conditions."""

    def __init__(self, frame: pd.DataFrame, columns: Columns) -> None:
        self._frame, self.names = frame, list(columns)
        self._x = np.column_stack([*columns.values(), conditions(frame), np.ones(len(frame))])
        self._within = Regression(self._x, frame["won"], frame["cluster"], frame["case_id"])

    @cached_property
    def _between(self) -> Regression:
        return Regression(self._x, self._frame["won"], self._frame["cluster"])

    def estimate(self, weights: dict[tuple[str, ...], float]) -> Estimate:
        contrast = np.zeros(self._x.shape[1])
        contrast[[self.names.index(name) for name in weights]] = list(weights.values())
        found = self._within.estimate(contrast)
        if found.note != CONFOUNDED:
            return found
        found = self._between.estimate(contrast)
        if found.note:
            return found
        return found._replace(note="compared across cases, so it holds only if teams were assigned at random")


def trait_columns(frame: pd.DataFrame) -> Columns:
    """For each side and trait that not every trial has, its presence, signed so that positive helps that side."""
    columns: Columns = {}
    for side in SIDES:
        columns |= {(side, trait): sign(side) * has for trait, has in fielding(frame[side]).items() if not has.all()}
    return columns


@splits_by
@reads_columns()
def trait_effects(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """The change in a side's win probability from fielding a trait in place of an average other trait.

    Where only one trait varies on a side, it is the change from adding that trait. `p_adjusted` is Holm's
    correction over all rows. `note` says why a figure is missing.
    """
    frame = decided(trials, measure=measure)
    rows = []
    if columns := trait_columns(frame):
        model = Adjusted(frame, columns)
        for (side, trait), has in columns.items():
            others = [name for name in columns if name[0] == side and name[1] != trait]
            found = model.estimate({(side, trait): 1.0} | {name: -1 / len(others) for name in others})
            rows.append((side, trait, *found, int(abs(has).sum()), frame["cluster"][has != 0].nunique()))
    chart = Chart("Trait effects", ["side", "trait"], "effect", "points")
    return with_adjusted_p(result(rows, ("side", "trait", *_TESTED, "trials", "cases"), trials, chart, measure))


@splits_by
@reads_columns()
def synergies(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """What a pair of teammates' traits adds beyond the two traits' own effects."""
    frame = decided(trials, measure=measure)
    columns = trait_columns(frame)
    rows = []
    for (side, a), (other_side, b) in combinations(columns, 2):
        both = sign(side) * columns[side, a] * columns[other_side, b]
        count = int(abs(both).sum())
        if side == other_side and count >= MIN_PAIR_TRIALS:
            model = Adjusted(frame, columns | {("pair",): both})
            rows.append((side, (a, b), *model.estimate({("pair",): 1}), count))
    chart = Chart("Pair synergies", ["side", "pair"], "effect", "points")
    return with_adjusted_p(result(rows, ("side", "pair", *_TESTED, "trials"), trials, chart, measure))


@splits_by
@reads_columns()
def mixed_vs_uniform(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """How much more a team of different traits wins than the average of its members' one-trait teams.

    The row `both` averages the two sides.
    """
    frame = decided(trials, measure=measure)
    columns: Columns = {}
    compared = []
    for side in SIDES:
        traits = traits_in(frame[side])
        has = presence(frame[side], traits)
        sizes = has.sum(axis=1)
        shares = has / np.maximum(sizes, 1)[:, None]
        columns |= {(side, "share", trait): column for trait, column in zip(traits, shares.T, strict=True)}
        columns[side, "mixed"] = sign(side) * (sizes > 1)
        if (sizes > 1).any() and (sizes == 1).any():
            compared.append(side)
    rows = []
    if compared:
        model = Adjusted(frame, columns)
        rows = [(side, *model.estimate({(side, "mixed"): 1})) for side in compared]
        if len(compared) == len(SIDES):
            rows.append(("both", *model.estimate({(side, "mixed"): 0.5 for side in SIDES})))
    chart = Chart("Mixed against uniform teams", ["side"], "effect", "points")
    return with_adjusted_p(result(rows, ("side", *_TESTED), trials, chart, measure))
