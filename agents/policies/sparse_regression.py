"""A regression that expects most effects to be exactly 0, and learns for each kind how many are not.

The prior is a spike and slab, fitted by expectation propagation. That stands a normal distribution in for each
coefficient's prior, so the posterior is normal and a policy can draw from it.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy.special import expit, logit

from mootcourt.agents.policies.regression import PRIOR_WEIGHT, REFITS, Regression

START_SHARE = 0.2
"""The share of the coefficients that are expected not to be 0, before any trial."""
DAMPING = 0.5
WIDEST = 10
"""No stand-in has more than this many times the variance of its slab."""
_TINY = 1e-9


class SparseRegression(Regression):
    def __init__(self, start_sd: np.ndarray, kinds: np.ndarray) -> None:
        self._start_slab = start_sd**2 / START_SHARE
        self._share, self._slab = np.full(len(start_sd), START_SHARE), self._start_slab
        self._pull = np.zeros(0)  # each stand-in's mean over its variance
        super().__init__(start_sd, kinds)

    def widen(self, kinds: np.ndarray) -> None:
        super().widen(kinds)
        self._pull = np.pad(self._pull, (0, len(kinds)))

    def fit(self) -> None:
        squares, _ = self._totals
        for _ in range(REFITS if squares else 0):
            self._solve(self._pull)
            self._refit_noise()
            self._refit_priors()

    def _refit_priors(self) -> None:
        variance, slab = self.covariance.diagonal(), self._slab[self._kind]
        # What the data alone say of each coefficient.
        precision = np.maximum(1 / variance - 1 / self._prior, _TINY)
        pull = self.mean / variance - self._pull
        # That, under its true prior.
        slab_variance = 1 / (precision + 1 / slab)
        slab_mean = slab_variance * pull
        is_real = expit(logit(self._share)[self._kind] + (np.log(slab_variance / slab) + slab_mean * pull) / 2)
        mean, square = is_real * slab_mean, is_real * (slab_variance + slab_mean**2)
        # The stand-in that gives the same mean and variance.
        matched = np.maximum(1 / np.maximum(square - mean**2, _TINY) - precision, 1 / (WIDEST * slab))
        self._pull = DAMPING * self._pull + (1 - DAMPING) * (mean * (matched + precision) - pull)
        self._prior = 1 / (DAMPING / self._prior + (1 - DAMPING) * matched)
        real = self._by_kind(is_real)
        self._share = (real + PRIOR_WEIGHT * START_SHARE) / (self._by_kind(np.ones_like(is_real)) + PRIOR_WEIGHT)
        self._slab = (self._by_kind(square) + PRIOR_WEIGHT * self._start_slab) / (real + PRIOR_WEIGHT)

    def state(self) -> dict[str, Any]:
        return super().state() | {"pull": self._pull, "share": self._share, "slab": self._slab}

    def restore(self, state: Mapping[str, Any]) -> None:
        super().restore(state)
        self._pull, self._share, self._slab = state["pull"], state["share"], state["slab"]
