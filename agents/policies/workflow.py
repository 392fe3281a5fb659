"""`target=workflow`: how many advocates work on a case, how they work together, who speaks when, and their drafts."""

from collections.abc import Sequence
from itertools import permutations

from mootcourt.agents.plans import Plan
from mootcourt.agents.policies.base import Brief, Names, Setting
from mootcourt.agents.policies.feature_model import Features
from mootcourt.agents.policies.planner import Picks, Planner

ALONE = "rotation"
"""One advocate has nobody to work with, so every workflow comes to this."""


class WorkflowPolicy(Planner):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        workflows, self._drafts = setting.options["workflows"], setting.options["drafts"]
        alone = [ALONE] if workflows else [""]
        # One decision, since a workflow and the team that it needs pay off only together.
        self._crews: list[tuple[Names, str]] = []
        for size in range(min(len(self.team), 1), len(self.team) + 1):
            orders = sorted(set(permutations(self.team, size)))
            ways = workflows if size > 1 and workflows else alone
            self._crews += [(order, way) for way in ways for order in orders]
        self.sizes = [len(self._crews), len(self._drafts)]

    def plan(self, picks: Picks) -> Plan:
        order, workflow = self._crews[picks[0]]
        return Plan(self.side, order, workflow, self._drafts[picks[1]])

    def features(self, plan: Plan) -> Features:
        helpers = max(len(plan.order) - 1, 0)
        found = {f"has {trait}": 1.0 for trait in plan.order}
        if helpers:
            found |= {f"{plan.order[0]} opens": 1.0, f"{plan.order[-1]} is last": 1.0}
            found[f"helpers in {plan.workflow}"] = helpers
        # Each step up in drafts has a worth of its own, so what is learned of two drafts bears on four.
        return found | {f"{count} drafts or more": 1.0 for count in self._drafts[1:] if plan.drafts >= count}

    def expenses(self, plan: Plan) -> Features:
        crew = {f"{len(plan.order)} in {plan.workflow}": 1.0}
        return crew | ({f"{plan.drafts} drafts": 1.0} if plan.drafts > self._drafts[0] else {})

    def rivals(self, briefs: Sequence[Brief]) -> dict[str, Picks]:
        return {"cheapest": (0, 0), "strongest": self.best_fixed(briefs, free=True)}
