"""`target=tactics`: which tactics of the library the advocates are given in each case."""

from collections.abc import Mapping, Sequence
from typing import Any

from mootcourt.agents.plans import Plan
from mootcourt.agents.policies.base import Brief, Choice, Setting
from mootcourt.agents.policies.feature_model import Features
from mootcourt.agents.policies.planner import Picks, Planner, with_pick

BENEFIT_OF_DOUBT = 0.1
"""In a review, a tactic is given unless it is expected to lose more reward than this."""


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
        """A new tactic has had few trials, and must not be retired because the policy never gave it."""
        value = self.value(brief)
        picks = self.best(value)
        given = (value(with_pick(picks, place, 1)) > value(picks) - BENEFIT_OF_DOUBT for place in range(len(picks)))
        return self.choice(tuple(map(int, given)))

    def state(self) -> dict[str, Any]:
        return super().state() | {"offered": self.offered}

    def restore(self, state: Mapping[str, Any]) -> None:
        super().restore(state)
        self.offer(state["offered"])
