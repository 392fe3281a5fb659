"""A regression on named features, in which each feature's worth depends on the case."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mootcourt.agents.policies.sparse_regression import SparseRegression

Features = Mapping[str, float]


class FeatureModel:
    """A feature's worth is linear in the case's context. One that it has not met is worth 0."""

    def __init__(self, start_sd: Sequence[float], kinds: Sequence[int]) -> None:
        """`kinds` has the kind of each number in a context, and `start_sd` is as for `Regression`."""
        self._kinds, self._names = np.array(kinds), dict[str, int]()
        self.regression = SparseRegression(np.array(start_sd), self._kinds[:0])
        self._root: np.ndarray | None = None

    def _meet(self, names: Sequence[str]) -> None:
        for name in names:
            if name not in self._names:
                self._names[name] = len(self._names)
                self.regression.widen(self._kinds)

    def add(self, context: np.ndarray, rows: Sequence[Features], y: np.ndarray, centered: bool = False) -> None:
        """If `centered`, only the differences between the rows count."""
        self._meet([name for row in rows for name in row])
        x = np.array([[row.get(name, 0.0) for name in self._names] for row in rows])
        if centered:
            x, y = x - x.mean(axis=0), y - y.mean()
        self.regression.add(np.kron(x, context), y, len(y) - centered)

    def fit(self) -> None:
        self._root = None
        if self._names:
            self.regression.fit()

    def draw(self, rng: np.random.Generator, spread: float) -> np.ndarray:
        """Weights that the trials so far leave possible."""
        if self._root is None:
            self._root = np.linalg.cholesky(self.regression.covariance)
        return self.regression.mean + spread * self._root @ rng.standard_normal(len(self._root))

    def worths(self, context: np.ndarray, weights: np.ndarray | None = None) -> dict[str, float]:
        weights = self.regression.mean if weights is None else weights
        found = self.regression.scale * weights.reshape(-1, len(context)) @ context
        return dict(zip(self._names, found.tolist(), strict=True))

    def state(self, prefix: str) -> dict[str, Any]:
        state = self.regression.state() | {"names": list(self._names)}
        return {f"{prefix}/{name}": value for name, value in state.items()}

    def restore(self, state: Mapping[str, Any], prefix: str) -> None:
        own = {name.removeprefix(f"{prefix}/"): value for name, value in state.items() if name.startswith(f"{prefix}/")}
        self._meet(own["names"])
        self.regression.restore(own)


def total(features: Features, worths: Mapping[str, float]) -> float:
    return sum(amount * worths.get(name, 0.0) for name, amount in features.items())
