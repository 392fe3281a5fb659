"""The model behind a ranking in which both parties can gain: a payoff adds up from the entry, its opponent, and the
scenario as that role has it.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import CONFOUNDED, Estimate, Regression
from mootcourt.analysis.stats.levels import joined_notes
from mootcourt.measures import Measure

WITH_OPPONENTS = "includes the effect of whom each entry met, which these meetings cannot tell apart"


class Payoffs:
    """`appearances` has a row for each role of each game, with its `entry`, its `side` and its payoff `win`."""

    def __init__(self, names: Sequence[str], appearances: pd.DataFrame, roles: Sequence[str], measure: Measure) -> None:
        def indicators(column: str) -> np.ndarray:
            return np.equal.outer(appearances[column].to_numpy(object), np.array(names, object)).astype(float)

        self._rows, self._measure = appearances, measure
        self._own = indicators("entry")
        self._opposing = sum(indicators(f"{role}_entry") for role in roles) - self._own

    def _fitted(self, x: np.ndarray) -> Regression:
        rows, (low, _) = self._rows, self._measure.bounds or (0.0, None)
        position = rows.groupby(["case_id", "side"]).ngroup()
        return Regression(x, rows["win"], rows["cluster"], position, span=self._measure.span, low=low)

    @cached_property
    def _with_opponents(self) -> Regression:
        return self._fitted(np.column_stack([self._own, self._opposing]))

    @cached_property
    def _alone(self) -> Regression:
        return self._fitted(self._own)

    def estimate(self, weights: np.ndarray) -> Estimate:
        """A contrast of what the entries earn against one opponent.

        Two entries that met only each other leave it open whether one takes more or the other gives more.
        """
        found = self._with_opponents.estimate(np.concatenate([weights, 0 * weights]))
        if found.note != CONFOUNDED:
            return found
        found = self._alone.estimate(weights)
        return found if found.note == CONFOUNDED else found._replace(note=joined_notes(found.note, WITH_OPPONENTS))

    def of_opponents(self, weights: np.ndarray) -> Estimate:
        """A contrast of what one opponent earns against the entries."""
        return self._with_opponents.estimate(np.concatenate([0 * weights, weights]))
