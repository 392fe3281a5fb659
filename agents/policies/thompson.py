"""Thompson sampling: try each team as often as it is likely to be the best."""

from collections.abc import Sequence

import numpy as np

from mootcourt.agents.policies.base import Brief, Choice, Setting
from mootcourt.agents.policies.linear import LinearPolicy


class ThompsonPolicy(LinearPolicy):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._width = setting.options.get("explore", 1.0)

    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        self._root = self._width * np.linalg.cholesky(self.covariance)
        return super().choose(briefs, count, explore)

    def explore(self, brief: Brief, count: int, rng: np.random.Generator) -> list[int]:
        picks: list[int] = []
        for _ in range(min(count, len(self.teams))):
            scores = self.scores(brief, self.mean + self._root @ rng.standard_normal(len(self.mean)))
            scores[picks] = -np.inf
            picks += self.top(scores, 1, rng)
        return picks
