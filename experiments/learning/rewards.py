"""Turns results into what a policy learns from. A trial with no result teaches nothing, unless its choice failed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mootcourt.agents import advantages
from mootcourt.agents.policies.base import Brief, Choice, Lesson
from mootcourt.measures import GameType
from mootcourt.records import Cost, Episode
from mootcourt.rewards import Reward

MALFORMED_PENALTY = 0.25
"""A malformed team earns this much less than the worst of its group, and than the narrowest loss.

A heavier penalty drowns the differences between the other teams, and the policy then learns the format alone.
"""
SILENCE_PENALTY = 1.0
"""The same in log-odds, for a plan under which the side gave no usable speech. Its trial still has no verdict."""


@dataclass(frozen=True, kw_only=True)
class Payoff(Reward):
    """In any game but the court, the role earns its value of the measure that `kind` names."""

    game: GameType

    def is_earned(self, episode: Episode) -> bool:
        return self.game.value(episode, self.side, self.kind) is not None

    def earned(self, episode: Episode) -> float:
        value = self.game.value(episode, self.side, self.kind)
        assert value is not None
        return value


class Result(NamedTuple):
    choice: Choice
    episode: Episode
    cost: Cost
    """With that of any beginning which it shares, since a fielded trial would pay for that too."""


def leanings(reward: Reward, results: Sequence[Result]) -> tuple[float, ...]:
    """The judge's log-odds for the side, where there is a judge."""
    return () if isinstance(reward, Payoff) else tuple(reward.leaning(each.episode) for each in results)


class Grader:
    def __init__(self, reward: Reward, estimator: str, blames_plans: bool = False) -> None:
        self.reward, self._side, self._estimator, self._baseline = reward, reward.side, estimator, 0.0
        self._blames_plans = blames_plans

    def _has_failed(self, result: Result) -> bool:
        episode = result.episode
        is_silent = episode.status == "invalid" and (episode.error or "").startswith(self._side)
        return result.choice.team is None or (self._blames_plans and is_silent)

    def _of_a_failure(self, rewards: Sequence[float]) -> float:
        """In another game the penalty is scaled to the measure, as the court's is to rewards from -1 to 1."""
        if not isinstance(reward := self.reward, Payoff):
            return min([reward.worth(False, 0.5), *rewards]) - MALFORMED_PENALTY
        measured = [*(reward.game.measure(reward.kind).bounds or ()), *rewards]
        span = max(measured, default=0) - min(measured, default=0)
        return min(rewards or measured, default=0) - MALFORMED_PENALTY * (span / 2 or 1)

    def lesson(self, brief: Brief, results: Sequence[Result]) -> Lesson | None:
        ruled = [each for each in results if self.reward.is_earned(each.episode)]
        failed = list(filter(self._has_failed, results))
        if not ruled and (self._blames_plans or not failed):
            return None
        rewards = [self.reward(each.episode, each.cost) for each in ruled]
        rewards += [self._of_a_failure(rewards)] * len(failed)
        if self._estimator == "baseline":
            found, self._baseline = advantages.running_baseline(rewards, self._baseline)
        elif self._estimator == "hdpo":
            successes = [each.episode.outcome["winner"] == self._side for each in ruled] + [-1] * len(failed)
            found = advantages.hdpo(successes, [each.cost.tokens for each in ruled + failed])
        else:
            found = getattr(advantages, self._estimator)(rewards)
        choices = tuple(each.choice for each in ruled + failed)
        log_odds = leanings(self.reward, ruled)
        charges = tuple(self.reward.charge(each.cost) for each in ruled)
        if self._blames_plans:
            log_odds += (min(0, *log_odds) - SILENCE_PENALTY,) * len(failed)
            charges += tuple(self.reward.charge(each.cost) for each in failed)
        is_centered = self._estimator != "baseline"
        return Lesson(brief, choices, tuple(rewards), tuple(found.tolist()), is_centered, log_odds, charges)
