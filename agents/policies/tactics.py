"""`target=tactics`: which tactics of the library the advocates are given in each case."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mootcourt.agents.plans import Plan
from mootcourt.agents.policies.base import Brief, Choice, Setting
from mootcourt.agents.policies.feature_model import Features
from mootcourt.agents.policies.planner import Picks, Planner, with_pick

REVIEW_DRAWS = 20


class TacticsPolicy(Planner):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.offer([])

    def offer(self, tactics: Sequence[str], always: Sequence[str] = ()) -> None:
        """It chooses among `tactics`, and gives the others in every case."""
        self.offered, self._always = list(tactics), tuple(always)
        self.sizes = [2] * len(tactics)

    def plan(self, picks: Picks) -> Plan:
        given = [tactic for tactic, is_given in zip(self.offered, picks, strict=True) if is_given]
        return Plan(self.side, tactics=(*given, *self._always))

    def features(self, plan: Plan) -> Features:
        return dict.fromkeys(plan.tactics, 1.0)

    def rivals(self, briefs: Sequence[Brief]) -> dict[str, Picks]:
        return {"no tactics": (0,) * len(self.offered)}

    def for_review(self, brief: Brief) -> Choice:
        """The tactics that may suit a case: all but those that do harm in every draw from what it believes."""
        rng, none = np.random.default_rng(brief.seed), (0,) * len(self.offered)
        values = [self.drawn(brief, rng) for _ in range(REVIEW_DRAWS)]
        alone = [with_pick(none, place, 1) for place in range(len(none))]
        return self.choice(tuple(int(any(value(picks) >= value(none) for value in values)) for picks in alone))

    def state(self) -> dict[str, Any]:
        return super().state() | {"offered": self.offered}

    def restore(self, state: Mapping[str, Any]) -> None:
        super().restore(state)
        self.offer(state["offered"])
