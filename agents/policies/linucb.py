"""LinUCB: try the teams that could be best, given what is still unknown about them."""

import numpy as np

from mootcourt.agents.policies.base import Brief
from mootcourt.agents.policies.linear import LinearPolicy


class LinUCBPolicy(LinearPolicy):
    def explore(self, brief: Brief, count: int, rng: np.random.Generator, among: np.ndarray) -> list[int]:
        x = self.design(brief, self.members)
        picks: list[int] = []
        for _ in range(count):
            # A group measures differences, so a team's doubt is about how it differs from those already in it.
            apart = x - (x[picks] if picks else x).mean(axis=0)
            variance = ((apart @ self.covariance) * apart).sum(axis=1).clip(0)
            bounds = x @ self.mean + 2 * self.exploration * np.sqrt(variance)
            bounds[picks] = bounds[~among] = -np.inf
            picks += self.top(bounds, 1, rng)
        return picks
