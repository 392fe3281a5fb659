"""How a policy learns: it makes a group of choices for each match, and is updated on how they fared against each other.

Choices and replies are in the store, and the policy is saved after each wave. So a resumed training walks through its
stored trials at no cost, and learns only from the waves that its policy has not seen.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mootcourt.agents.policies.base import Brief, Choice, Lesson
from mootcourt.agents.policies.linear import LinearPolicy
from mootcourt.agents.policies.planner import Planner
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.learning.loop import Learner
from mootcourt.experiments.learning.matches import Schedule
from mootcourt.experiments.learning.orchestrator import Orchestrator
from mootcourt.experiments.learning.rewards import Grader, Result
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.beginnings import branched, trunks_first
from mootcourt.experiments.trials.game import GameSpec, Scenario
from mootcourt.records import Episode

MAX_BARREN = 2
CANDIDATES = 3
"""A policy that can say what it has left to learn gets this many matches to choose among, for each that it plays."""


class Regime(NamedTuple):
    stage: str
    trials: int
    group: int
    wave: int
    picks_matches: bool


class Group(NamedTuple):
    match: Match
    brief: Brief
    choices: list[Choice]
    specs: list[GameSpec]


@dataclass(kw_only=True)
class PolicyLearner(Learner[GameSpec]):
    """Step 0 learns from the `earlier` lessons of another run, and each later step from a wave."""

    runner: Runner
    orchestrator: Orchestrator
    grader: Grader
    schedule: Schedule
    cases: Sequence[Scenario]
    earlier: Sequence[Lesson]
    regime: Regime
    learned: int = 0
    """How many steps the saved policy has already taken."""
    on_step: Callable[["PolicyLearner", int], None] | None = None
    groups: list[Group] = field(default_factory=list)
    _barren: int = 0

    @property
    def steps(self) -> range:
        matches = math.ceil(self.regime.trials / self.regime.group)
        return range(1 + math.ceil(matches / self._matches_a_wave))

    @property
    def _matches_a_wave(self) -> int:
        return max(self.regime.wave // self.regime.group, 1)

    def trials_after(self, step: int) -> int:
        return min(step * self._matches_a_wave * self.regime.group, self.regime.trials)

    def numbers(self, step: int) -> range:
        """Those of the matches in a wave."""
        size = self.regime.group
        return range(self.trials_after(step - 1) // size, math.ceil(self.trials_after(step) / size))

    def wave(self, step: int) -> list[GameSpec]:
        if step == 0:
            return []
        matches = self._matches(step)
        briefs = self.orchestrator.briefs(self.runner, matches)
        chosen = self.orchestrator.choose(self.runner, briefs, self.regime.group, explore=True)
        return self.play_out(step, self.regime.stage, matches, briefs, chosen)

    def _matches(self, step: int) -> list[Match]:
        runner, stage, numbers = self.runner, self.regime.stage, self.numbers(step)
        if not self.regime.picks_matches:
            return self.schedule.matches(runner, stage, self.cases, numbers)
        offered = range(CANDIDATES * numbers.start, CANDIDATES * numbers.stop)
        candidates = self.schedule.matches(runner, stage, self.cases, offered)
        briefs = self.orchestrator.briefs(runner, candidates)
        if (places := runner.store.part("choice", f"{stage} {step}")) is None:
            policy = self.orchestrator.policy()
            assert isinstance(policy, LinearPolicy | Planner)
            doubts = policy.doubt(briefs)
            places = sorted(range(len(briefs)), key=lambda place: -round(doubts[place], 9))[: len(numbers)]
            runner.store.put("choice", f"{stage} {step}", places)
        return [replace(candidates[place], number=number) for number, place in zip(numbers, places, strict=True)]

    def play_out(
        self, step: int, stage: str, matches: Sequence[Match], briefs: Sequence[Brief], chosen: Sequence[list[Choice]]
    ) -> list[GameSpec]:
        """The trials of a wave, in the order in which to start them."""
        start, end = self.trials_after(step - 1), self.trials_after(step)
        self.groups = []
        for match, brief, choices in zip(matches, briefs, chosen, strict=True):
            choices = choices[: end - match.number * self.regime.group]
            # The same choice on the same match is the same trial, so it is played and paid for once.
            drawn = Counter(map(as_played, choices))
            tags = {"stage": stage, "wave": step, "match": match.number}
            specs = [self.orchestrator.spec(self.runner, match, c, **tags, drawn=drawn[as_played(c)]) for c in choices]
            self.groups.append(Group(match, brief, choices, branched(specs)))
        specs = [spec for group in self.groups for spec in group.specs]
        self.runner.spare(end - start - len({spec.id for spec in specs}))
        return trunks_first(specs)

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        lessons = self._lessons(played) if step else self.earlier
        is_barren = step > 0 and all(choice.team is None for lesson in lessons for choice in lesson.choices)
        self._barren = self._barren + 1 if is_barren else 0
        learns_from_penalty = self.orchestrator.kind.has_weights  # and its choices cost nothing
        if self._barren >= MAX_BARREN and not learns_from_penalty:
            self.stuck = f"{self._barren} waves in a row had no result for a well-formed team. See `mootcourt show`."
        elif lessons and step >= self.learned:
            self.orchestrator.policy(self.runner).update(lessons)

    def results(self, played: Sequence[tuple[GameSpec, Episode]]) -> list[list[Result]]:
        """Those of each group."""
        episodes, cost = {spec.id: episode for spec, episode in played}, self.runner.store.cost_alone
        pairs = (zip(group.choices, group.specs, strict=True) for group in self.groups)
        return [[Result(choice, episodes[spec.id], cost(spec.id)) for choice, spec in each] for each in pairs]

    def _lessons(self, played: Sequence[tuple[GameSpec, Episode]]) -> list[Lesson]:
        graded = map(self.grader.lesson, (group.brief for group in self.groups), self.results(played))
        return [lesson for lesson in graded if lesson]

    def curves(self, played: Sequence[tuple[GameSpec, Episode]]) -> dict[str, list[float]]:
        results = [result for group in self.results(played) for result in group] if played else []
        reward = self.grader.reward
        ruled = [each for each in results if reward.is_earned(each.episode)]
        figures: dict[str, list[float]] = {
            "reward": [reward(each.episode, each.cost) for each in ruled],
            "wins": [each.episode.outcome["winner"] == reward.side for each in ruled if each.episode.is_trial],
            "tokens": [each.cost.tokens for each in ruled],
            "complete": [each.episode.status == "complete" for each in results],
        }
        return {f"{self.regime.stage}/{name}": values for name, values in figures.items()}

    def save(self, step: int) -> None:
        if self.on_step and step >= self.learned and not self.stuck:
            self.on_step(self, step)


def as_played(choice: Choice) -> Choice:
    """Only what shapes its trial, so that choices which share one are equal."""
    return Choice(None, choice.text) if choice.team is None else Choice(choice.team, plan=choice.plan)
