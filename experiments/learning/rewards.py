"""Turns verdicts into what a policy learns from. A trial with no verdict teaches nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from mootcourt.agents import advantages
from mootcourt.agents.policies.base import Brief, Choice, Lesson
from mootcourt.records import Cost, Episode
from mootcourt.rewards import Reward

MALFORMED_PENALTY = 0.25
"""A malformed team earns this much less than the worst of its group, and than the narrowest loss.

A heavier penalty drowns the differences between the other teams, and the policy then learns the format alone.
"""


class Result(NamedTuple):
    choice: Choice
    episode: Episode
    cost: Cost
    """With that of any beginning which it shares, since a fielded trial would pay for that too."""


class Grader:
    def __init__(self, reward: Reward, estimator: str) -> None:
        self._reward, self._side, self._estimator, self._baseline = reward, reward.side, estimator, 0.0

    def lesson(self, brief: Brief, results: Sequence[Result]) -> Lesson | None:
        ruled = [each for each in results if each.episode.status == "complete"]
        malformed = [each for each in results if each.choice.team is None]
        if not ruled and not malformed:
            return None
        rewards = [self._reward(each.episode, each.cost) for each in ruled]
        rewards += [min([self._reward.worth(False, 0.5), *rewards]) - MALFORMED_PENALTY] * len(malformed)
        if self._estimator == "baseline":
            found, self._baseline = advantages.running_baseline(rewards, self._baseline)
        elif self._estimator == "hdpo":
            successes = [each.episode.outcome["winner"] == self._side for each in ruled] + [-1] * len(malformed)
            found = advantages.hdpo(successes, [each.cost.tokens for each in ruled + malformed])
        else:
            found = getattr(advantages, self._estimator)(rewards)
        choices = tuple(each.choice for each in ruled + malformed)
        log_odds = tuple(self._reward.leaning(each.episode) for each in ruled)
        charges = tuple(self._reward.charge(each.cost) for each in ruled)
        is_centered = self._estimator != "baseline"
        return Lesson(brief, choices, tuple(rewards), tuple(found.tolist()), is_centered, log_odds, charges)
