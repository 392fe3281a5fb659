"""LinUCB: try the teams that could be best, given what is still unknown about them."""

import numpy as np

from mootcourt.agents.policies.base import Brief, Setting
from mootcourt.agents.policies.linear import LinearPolicy


class LinUCBPolicy(LinearPolicy):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._beta = setting.options.get("explore", 1.0) * 2

    def explore(self, brief: Brief, count: int, rng: np.random.Generator) -> list[int]:
        x = self.design(brief)
        anchor, picks = x.mean(axis=0), list[int]()
        for _ in range(min(count, len(self.teams))):
            # A group measures differences, so a team's doubt is about how it differs from those already in it.
            apart = x - (x[picks].mean(axis=0) if picks else anchor)
            bounds = x @ self.mean + self._beta * np.sqrt(((apart @ self.covariance) * apart).sum(axis=1).clip(0))
            bounds[picks] = -np.inf
            picks += self.top(bounds, 1, rng)
        return picks
