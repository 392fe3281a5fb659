"""The default policy: a softmax over teams, trained by natural policy gradient.

For a log-linear policy, the natural gradient is the regression of the advantages on the centered features.
That regression does not depend on which policy drew the teams, so every step uses all the trials so far.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mootcourt.agents.policies.base import Brief, Lesson, Setting
from mootcourt.agents.policies.linear import LinearPolicy

RATE = 0.5
ENTROPY = 0.6
"""The weight of the entropy bonus. The policy settles at a softmax of the advantages over this."""


class GradientPolicy(LinearPolicy):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._entropy = self.exploration * ENTROPY
        self._rate = min(setting.options.get("rate", RATE), 1 / self._entropy)
        self.theta = np.zeros_like(self.mean)

    def explore(self, brief: Brief, count: int, rng: np.random.Generator, among: np.ndarray) -> list[int]:
        """The largest logits under Gumbel noise are a sample from the softmax, without replacement."""
        noise = np.where(among, rng.gumbel(size=len(self.teams)), -np.inf)
        return self.top(self.scores(brief, self.theta) + noise, count, rng)

    def exploit(self, brief: Brief) -> np.ndarray:
        return self.scores(brief, self.theta)

    def expected(self, brief: Brief) -> np.ndarray:
        logits = self.scores(brief, self.theta)
        odds = np.exp(logits - logits.max())
        return odds / odds.sum()

    def update(self, lessons: Sequence[Lesson]) -> None:
        super().update(lessons)
        self.theta += self._rate * (self.mean - self._entropy * self.theta)

    def state(self) -> dict[str, Any]:
        return super().state() | {"theta": self.theta}

    def restore(self, state: Mapping[str, Any]) -> None:
        super().restore(state)
        self.theta = state["theta"].reshape(self.theta.shape)
