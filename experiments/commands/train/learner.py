"""How a policy learns: it picks a group of teams for each match, and is updated on how they fared against each other.

Choices and replies are in the store, and the policy is saved after each wave. So a resumed training walks through its
stored trials at no cost, and learns only from the waves that its policy has not seen.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from mootcourt.agents.policies.base import Brief, Choice, Lesson
from mootcourt.envs.case import Case
from mootcourt.experiments.learning.loop import Learner
from mootcourt.experiments.learning.matches import Schedule
from mootcourt.experiments.learning.orchestrator import Orchestrator, brief_of
from mootcourt.experiments.learning.rewards import Grader, Result
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import Episode

MAX_BARREN = 2


@dataclass
class PolicyLearner(Learner[Spec]):
    """Step 0 learns from the `earlier` lessons of another run, and each later step from a wave."""

    runner: Runner
    orchestrator: Orchestrator
    grader: Grader
    schedule: Schedule
    cases: Sequence[Case]
    earlier: Sequence[Lesson]
    stage: str
    trials: int
    group: int
    wave_size: int
    learned: int = 0
    """How many steps the saved policy has already taken."""
    on_step: Callable[["PolicyLearner", int], None] | None = None
    _groups: list[tuple[Brief, list[tuple[Choice, Spec]]]] = field(default_factory=list)
    _barren: int = 0

    @property
    def steps(self) -> range:
        matches = math.ceil(self.trials / self.group)
        return range(1 + math.ceil(matches / self._matches_a_wave))

    @property
    def _matches_a_wave(self) -> int:
        return max(self.wave_size // self.group, 1)

    def trials_after(self, step: int) -> int:
        return min(step * self._matches_a_wave * self.group, self.trials)

    def wave(self, step: int) -> list[Spec]:
        if step == 0:
            return []
        runner, orchestrator = self.runner, self.orchestrator
        start, end = self.trials_after(step - 1), self.trials_after(step)
        numbers = range(start // self.group, math.ceil(end / self.group))
        matches = self.schedule.matches(runner, self.stage, self.cases, numbers)
        briefs = [brief_of(orchestrator.study, orchestrator.side, match) for match in matches]
        chosen = orchestrator.choose(runner, briefs, self.group, explore=True)
        self._groups = []
        for match, brief, choices in zip(matches, briefs, chosen, strict=True):
            choices = choices[: end - match.number * self.group]
            # The same team on the same match is the same trial, so it is played and paid for once.
            drawn = Counter(map(_team_or_text, choices))
            tags = {"stage": self.stage, "wave": step, "match": match.number}
            specs = [
                orchestrator.spec(runner, match, each, **tags, drawn=drawn[_team_or_text(each)]) for each in choices
            ]
            self._groups.append((brief, list(zip(choices, specs, strict=True))))
        specs = [spec for _, group in self._groups for _, spec in group]
        runner.spare(end - start - len({spec.id for spec in specs}))
        return specs

    def update(self, step: int, played: Sequence[tuple[Spec, Episode]]) -> None:
        lessons = self._lessons(played) if step else self.earlier
        is_barren = step > 0 and not any(choice.team for lesson in lessons for choice in lesson.choices)
        self._barren = self._barren + 1 if is_barren else 0
        learns_from_penalty = self.orchestrator.name == "lora"  # and its choices cost nothing
        if self._barren >= MAX_BARREN and not learns_from_penalty:
            self.stuck = f"{self._barren} waves in a row had no verdict on a well-formed team. See `mootcourt show`."
        elif lessons and step >= self.learned:
            self.orchestrator.policy(self.runner).update(lessons)

    def _lessons(self, played: Sequence[tuple[Spec, Episode]]) -> list[Lesson]:
        episodes, lessons = {spec.id: episode for spec, episode in played}, []
        for brief, group in self._groups:
            results = [Result(choice, episodes[spec.id], self.runner.store.tokens(spec.id)) for choice, spec in group]
            if lesson := self.grader.lesson(brief, results):
                lessons.append(lesson)
        return lessons

    def save(self, step: int) -> None:
        if self.on_step and step >= self.learned and not self.stuck:
            self.on_step(self, step)


def _team_or_text(choice: Choice) -> object:
    return choice.text if choice.team is None else choice.team
