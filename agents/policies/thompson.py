"""Thompson sampling: try each team as often as it is likely to be the best."""

from collections.abc import Sequence

import numpy as np

from mootcourt.agents.policies.base import Brief, Choice
from mootcourt.agents.policies.linear import LinearPolicy


class ThompsonPolicy(LinearPolicy):
    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        self._root = self.exploration * np.linalg.cholesky(self.covariance)
        return super().choose(briefs, count, explore)

    def explore(self, brief: Brief, count: int, rng: np.random.Generator, among: np.ndarray) -> list[int]:
        picks: list[int] = []
        for _ in range(count):
            weights = self.mean + self._root @ rng.standard_normal(len(self.mean))
            scores = np.where(among, self.scores(brief, weights), -np.inf)
            scores[picks] = -np.inf
            picks += self.top(scores, 1, rng)
        return picks
