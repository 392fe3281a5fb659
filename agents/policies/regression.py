"""Bayesian linear regression that learns how far to shrink each kind of effect.

Effects that the court does not have are soon shrunk to nothing, and so cost few trials.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

PRIOR_WEIGHT = 2
REFITS = 3
_TAILS = 0.5


class Regression:
    """`mean` and `covariance` are in units of `scale`, the spread of what is predicted."""

    def __init__(self, start_sd: np.ndarray, kinds: np.ndarray) -> None:
        """`kinds` has the kind of each coefficient, and `start_sd` the spread of each kind's prior at the start."""
        self._start_sd, self._kind = start_sd, kinds[:0]
        self._xx, self._xy, self._totals = np.zeros((0, 0)), np.zeros(0), np.zeros(2)
        self._prior, self._noise = np.zeros(0), 1.0
        self.mean: np.ndarray = np.zeros(0)
        self.covariance: np.ndarray = np.zeros((0, 0))
        self.widen(kinds)

    def widen(self, kinds: np.ndarray) -> None:
        """Add coefficients for features that were 0 in every row so far."""
        more, prior = (0, len(kinds)), self._start_sd[kinds] ** 2
        self.covariance = np.pad(self.covariance, more) + np.diag(np.pad(prior, (len(self._kind), 0)))
        self._kind, self._prior = np.concatenate([self._kind, kinds]), np.concatenate([self._prior, prior])
        self._xx, self._xy, self.mean = np.pad(self._xx, more), np.pad(self._xy, more), np.pad(self.mean, more)

    @property
    def scale(self) -> float:
        squares, count = self._totals
        return float(np.sqrt(squares / count)) if squares else 1.0

    @property
    def noise(self) -> float:
        """The standard deviation that is left unexplained, in the units of what is predicted."""
        return self.scale * float(np.sqrt(self._noise))

    def add(self, x: np.ndarray, y: np.ndarray, dof: int) -> None:
        """`dof` is the number of rows, less one if they were centered."""
        self._xx += x.T @ x
        self._xy += x.T @ y
        self._totals += (y @ y, dof)

    def fit(self) -> None:
        squares, _ = self._totals
        for _ in range(REFITS if squares else 0):
            self._solve()
            self._refit_noise()
            # MacKay's updates: squares, over how many coefficients the data determine.
            determined = self._determined()
            sizes = self._by_kind(self.mean**2) + PRIOR_WEIGHT * self._start_sd**2
            typical = (sizes / (self._by_kind(determined) + PRIOR_WEIGHT))[self._kind]
            # Each coefficient may stray from its kind, so a few large effects are not shrunk like the many small.
            self._prior = (self.mean**2 + _TAILS * typical) / (determined + _TAILS)

    def _solve(self, pull: np.ndarray | float = 0) -> None:
        self.covariance = np.linalg.inv(self._xx / self._noise + np.diag(1 / self._prior))
        self.mean = self.covariance @ (self._xy / self.scale / self._noise + pull)

    def _determined(self) -> np.ndarray:
        """For each coefficient, from 0 if its prior decides it to 1 if the data do."""
        return 1 - self.covariance.diagonal() / self._prior

    def _refit_noise(self) -> None:
        _, count = self._totals
        left = count - 2 * self.mean @ self._xy / self.scale + self.mean @ self._xx @ self.mean
        self._noise = float((left + PRIOR_WEIGHT) / (max(count - self._determined().sum(), 0) + PRIOR_WEIGHT))

    def _by_kind(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self._kind, values, len(self._start_sd))

    def state(self) -> dict[str, Any]:
        sums = {"xx": self._xx, "xy": self._xy, "totals": self._totals, "prior": self._prior, "noise": self._noise}
        return sums | {"mean": self.mean, "covariance": self.covariance}

    def restore(self, state: Mapping[str, Any]) -> None:
        self._xx, self._xy, self._totals = state["xx"], state["xy"], state["totals"]
        self._prior, self._noise = state["prior"], state["noise"]
        self.mean, self.covariance = state["mean"].reshape(self.mean.shape), state["covariance"]
