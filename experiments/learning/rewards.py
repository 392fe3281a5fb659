"""Turns verdicts into what a policy learns from. A trial with no verdict teaches nothing."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mootcourt.agents import advantages
from mootcourt.agents.policies.base import Brief, Choice, Lesson
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.learning.orchestrator import case_text
from mootcourt.experiments.trials.stored import stored_runs, studies_in
from mootcourt.records import Episode, other_side, signed_confidence
from mootcourt.text import digest, seed_of

CONFIDENCES = (0.51, 0.999)
"""Log-odds are taken within these, so that a win is always above a loss and certainty is finite."""
UNSTATED = 0.75
MALFORMED_PENALTY = 0.25
"""A malformed team earns this much less than the worst of its group, and than the narrowest loss.

A heavier penalty drowns the differences between the other teams, and the policy then learns the format alone.
"""


class Result(NamedTuple):
    choice: Choice
    episode: Episode
    tokens: int


@dataclass(frozen=True)
class Reward:
    side: str
    kind: str
    cost_weight: float

    def worth(self, won: bool, confidence: float | None) -> float:
        if self.kind != "log_odds":
            return signed_confidence(won, confidence if self.kind == "confidence" else None)
        # Unlike confidence, log-odds keep moving in a case that is all but won or lost, so every case teaches.
        sure = min(max(UNSTATED if confidence is None else confidence, CONFIDENCES[0]), CONFIDENCES[1])
        return (1 if won else -1) * math.log(sure / (1 - sure))

    def __call__(self, episode: Episode, tokens: int) -> float:
        """A hung jury is worth 0."""
        winner, confidence = episode.outcome["winner"], episode.outcome["confidence"]
        return (self.worth(winner == self.side, confidence) if winner else 0) - self.cost_weight * tokens / 1000


class Grader:
    def __init__(self, reward: Reward, estimator: str) -> None:
        self._reward, self._side, self._estimator, self._baseline = reward, reward.side, estimator, 0.0

    def lesson(self, brief: Brief, results: Sequence[Result]) -> Lesson | None:
        ruled = [each for each in results if each.episode.status == "complete"]
        malformed = [each for each in results if each.choice.team is None]
        if not ruled and not malformed:
            return None
        rewards = [self._reward(each.episode, each.tokens) for each in ruled]
        rewards += [min([self._reward.worth(False, 0.5), *rewards]) - MALFORMED_PENALTY] * len(malformed)
        if self._estimator == "baseline":
            found, self._baseline = advantages.running_baseline(rewards, self._baseline)
        elif self._estimator == "hdpo":
            successes = [each.episode.outcome["winner"] == self._side for each in ruled] + [-1] * len(malformed)
            found = advantages.hdpo(successes, [each.tokens for each in ruled + malformed])
        else:
            found = getattr(advantages, self._estimator)(rewards)
        choices = tuple(each.choice for each in ruled + malformed)
        return Lesson(brief, choices, tuple(rewards), tuple(found.tolist()), self._estimator != "baseline")


def earlier_lessons(
    source: str, reward: Reward, held_out: Sequence[Case], traits: Collection[str]
) -> tuple[list[Lesson], set[str], bool]:
    """What an earlier run's trials teach, digests of their cases, and whether any was simulated.

    The held-out cases, their twins and their copies are left out.
    """
    side, studied, simulated = reward.side, set(), False
    barred = {name for case in held_out for name in (case.group, case.text) if name}
    by_case: dict[str, Mapping[tuple[str, ...], list[tuple[Choice, float]]]] = defaultdict(lambda: defaultdict(list))
    for run in stored_runs(studies_in(source)):
        usage = run.reader.usage()
        simulated |= run.simulated
        # In the order of their ids, which does not depend on how the run was scheduled.
        for episode in sorted(run.reader.episodes(steps=False), key=lambda episode: episode.id):
            facts = episode.facts
            if not facts.get("winner") or "transcript" in facts or episode.is_baseline:
                continue
            case = run.cases.get(facts["case_id"])
            if case and not {case.group, case.text} & barred and set(facts[side]) <= set(traits):
                studied.add(digest(case.text))
                tokens = sum(usage.get(episode.id, (0, 0, 0))[1:3])
                met = by_case[case_text(case, side)][tuple(facts[other_side(side)])]
                met.append((Choice(tuple(facts[side])), reward(episode, tokens)))
    lessons = []
    for text, groups in by_case.items():
        usual = np.mean([earned for group in groups.values() for _, earned in group])
        for opponent, group in groups.items():
            choices, rewards = zip(*group, strict=True)
            found = advantages.dr_grpo(rewards) if len(group) > 1 else np.array(rewards) - usual
            if found.any():
                brief = Brief(text, opponent, seed_of(text, *opponent))
                lessons.append(Lesson(brief, choices, rewards, tuple(found.tolist()), len(group) > 1))
    if not any(choice.team != lessons[0].choices[0].team for lesson in lessons for choice in lesson.choices):
        raise InputError(
            f"source={source} has nothing to learn from: it needs verdicts for different {side} teams of these "
            "traits, on cases that are not held out. Name another run, or remove source=."
        )
    return lessons, studied, simulated
