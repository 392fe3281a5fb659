"""What routing, workflow and tactics share: a policy that makes several picks for each case, to earn the most reward.

It learns three things apart: how a plan moves the judge's log-odds, where a case stands without it, and what it costs.
So it can tell that a dear plan is wasted on a case that is already won or lost.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from statistics import fmean
from typing import Any

import numpy as np

from mootcourt.agents.plans import Plan
from mootcourt.agents.policies.base import Brief, Choice, Lesson, Setting
from mootcourt.agents.policies.feature_model import FeatureModel, Features, total
from mootcourt.agents.policies.features import DIMENSIONS, CaseFeatures

Picks = tuple[int, ...]
"""The number of one option for each decision."""
Value = Callable[[Picks], float]
CONTEXT = (0, 1, 1, 1, *[2] * DIMENSIONS)
"""The kinds of a context's numbers: a constant, three powers of the judge's preview, and the case's features."""
LEVEL = {"level": 1.0}
PREVIEW_SCALE = 4
MAX_PASSES = 5
DOUBT_DRAWS = 4
MAX_AVERAGED = 200


class Planner:
    """A subclass sets `sizes`, and says what plan its picks make and what features a plan has."""

    sizes: Sequence[int]
    """How many options each decision has. The first is the plainest."""

    def __init__(self, setting: Setting) -> None:
        self.side, self.team = setting.side, setting.teams[0]
        self._exploration = setting.options.get("explore", 1.0)
        self._saturates = setting.options["reward"] != "log_odds"
        self._case = CaseFeatures.fit(setting.cases, centered=False)
        self._effect = FeatureModel([0.3, 0.1, 0.4], CONTEXT)
        self._level = FeatureModel([1.0, 1.0, 0.5], CONTEXT)
        self._cost = FeatureModel([1.0, 0.3], [0, 1])

    def plan(self, picks: Picks) -> Plan:
        raise NotImplementedError

    def features(self, plan: Plan) -> Features:
        """What may move the judge."""
        raise NotImplementedError

    def expenses(self, plan: Plan) -> Features:
        """What the cost of a trial adds up from."""
        return self.features(plan)

    def rivals(self, briefs: Sequence[Brief]) -> dict[str, Picks]:
        """The fixed plans that it is tested against, beside the best one. `briefs` are of the training cases."""
        raise NotImplementedError

    def choice(self, picks: Picks) -> Choice:
        plan = self.plan(picks)
        return Choice(tuple(sorted(plan.order)) or self.team, plan=plan)

    def _contexts(self, brief: Brief) -> tuple[np.ndarray, np.ndarray]:
        """One for the judge, and one for the cost."""
        preview = (brief.preview or 0) / PREVIEW_SCALE
        # With the square it can learn that nothing moves a sure judge, and with the cube that a slight lean is noise.
        judged = np.concatenate([[1.0, preview, preview**2, preview**3], self._case(brief.case)])
        return judged, np.array([1.0, len(brief.case) / 1000])

    def value(self, brief: Brief, weights: np.ndarray | None = None, free: bool = False) -> Value:
        """The reward that it expects of any picks on this brief. If `free`, nothing is charged."""
        context, size = self._contexts(brief)
        effects = self._effect.worths(context, weights)
        costs = {} if free else self._cost.worths(size)
        level = total(LEVEL, self._level.worths(context))
        # The mean of a sigmoid over what is unknown of the case is close to a flatter sigmoid of the mean.
        flatter = math.sqrt(1 + math.pi * self._level.regression.noise**2 / 8)

        def expected(picks: Picks) -> float:
            plan = self.plan(picks)
            log_odds = level + total(self.features(plan), effects)
            earned = math.tanh(log_odds / flatter / 2) if self._saturates else log_odds
            return earned - total(self.expenses(plan), costs)

        return expected

    def best(self, value: Value) -> Picks:
        """Improve one decision at a time, until none can be."""
        picks = (0,) * len(self.sizes)
        for _ in range(MAX_PASSES):
            before = picks
            for place, size in enumerate(self.sizes):
                picks = max((with_pick(picks, place, option) for option in range(size)), key=value)
            if picks == before:
                break
        return picks

    def best_fixed(self, briefs: Sequence[Brief], free: bool = False) -> Picks:
        values = [self.value(brief, free=free) for brief in briefs[:MAX_AVERAGED]]
        return self.best(lambda picks: fmean(value(picks) for value in values))

    def drawn(self, brief: Brief, rng: np.random.Generator) -> Value:
        return self.value(brief, self._effect.draw(rng, self._exploration))

    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        if explore:
            return [[self.choice(picks) for picks in self._group(brief, count)] for brief in briefs]
        return [[self.choice(self.best(self.value(brief)))] * count for brief in briefs]

    def _group(self, brief: Brief, count: int) -> list[Picks]:
        """The plan that is best in a draw from what it believes, and then siblings, each a pick away from another.

        The siblings keep every option in play, so the policy cannot collapse onto the dearest or the cheapest.
        """
        rng = np.random.default_rng(brief.seed)
        group = [self.best(self.drawn(brief, rng))]
        open_decisions = [place for place, size in enumerate(self.sizes) if size > 1]
        while len(group) < min(count, math.prod(self.sizes)):
            place = rng.choice(open_decisions)
            sibling = with_pick(group[rng.integers(len(group))], place, int(rng.integers(self.sizes[place])))
            if sibling not in group:
                group.append(sibling)
        return group

    def doubt(self, briefs: Sequence[Brief]) -> list[float]:
        """How much each brief has left to teach: the reward that its present choice there may be giving up."""
        doubts = []
        for brief in briefs:
            rng, usual = np.random.default_rng(brief.seed), self.best(self.value(brief))
            values = [self.drawn(brief, rng) for _ in range(DOUBT_DRAWS)]
            doubts.append(fmean(value(self.best(value)) - value(usual) for value in values))
        return doubts

    def update(self, lessons: Sequence[Lesson]) -> None:
        heard = []
        for lesson in lessons:
            context, size = self._contexts(lesson.brief)
            plans = [choice.plan for choice in lesson.choices if choice.plan]
            rows, log_odds = [self.features(plan) for plan in plans], np.array(lesson.log_odds)
            self._effect.add(context, rows, log_odds, centered=True)
            self._cost.add(size, [LEVEL | dict(self.expenses(plan)) for plan in plans], np.array(lesson.charges))
            heard.append((context, rows, log_odds))
        self._effect.fit()
        self._cost.fit()
        for context, rows, log_odds in heard:
            effects = self._effect.worths(context)
            unmoved = log_odds.mean() - fmean(total(row, effects) for row in rows)
            self._level.add(context, [LEVEL], np.array([unmoved]))
        self._level.fit()

    @property
    def _models(self) -> dict[str, FeatureModel]:
        return {"effect": self._effect, "level": self._level, "cost": self._cost}

    def state(self) -> dict[str, Any]:
        state = asdict(self._case)
        for name, model in self._models.items():
            state |= model.state(name)
        return state

    def restore(self, state: Mapping[str, Any]) -> None:
        self._case = CaseFeatures.restored(state)
        for name, model in self._models.items():
            model.restore(state, name)


def with_pick(picks: Picks, place: int, option: int) -> Picks:
    return (*picks[:place], option, *picks[place + 1 :])
