"""`target=routing`: which model of the roster gives each of the side's speeches."""

from collections import Counter
from collections.abc import Sequence

from mootcourt.agents.plans import Plan
from mootcourt.agents.policies.base import Brief, Setting
from mootcourt.agents.policies.feature_model import Features
from mootcourt.agents.policies.planner import Picks, Planner


class RoutingPolicy(Planner):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._turns, self._entries = setting.options["turns"], sorted(setting.options["roster"])
        self.sizes = [len(self._entries)] * len(self._turns)

    def plan(self, picks: Picks) -> Plan:
        routes = tuple((turn, self._entries[pick]) for turn, pick in zip(self._turns, picks, strict=True))
        return Plan(self.side, routes=routes)

    def features(self, plan: Plan) -> Features:
        """Each model's competence in general and in each turn, as against the first model's."""
        others = [(turn, entry) for turn, entry in plan.routes if entry != self._entries[0]]
        in_general = {entry: count / len(plan.routes) for entry, count in Counter(e for _, e in others).items()}
        return in_general | {f"{turn}={entry}": 1.0 for turn, entry in others}

    def rivals(self, briefs: Sequence[Brief]) -> dict[str, Picks]:
        return {f"only {entry}": (pick,) * len(self._turns) for pick, entry in enumerate(self._entries)}
