"""What a trial is worth to one side. Training learns from it, and the analysis reports it."""

import math
from dataclasses import dataclass

from mootcourt.records import SIDES, UNSTATED, Cost, Episode, or_unstated, signed_confidence

CONFIDENCES = (0.51, 0.999)
"""Log-odds are taken within these, so that a win is always above a loss and certainty is finite."""


@dataclass(frozen=True)
class Reward:
    side: str
    kind: str
    cost_weight: float = 0
    usd_weight: float = 0

    def __call__(self, episode: Episode, cost: Cost) -> float:
        return self.earned(episode) - self.charge(cost)

    def earned(self, episode: Episode) -> float:
        """Before its cost. A hung jury is worth 0."""
        winner = episode.outcome["winner"]
        if self.kind == "belief":
            return 2 * self.belief(episode) - 1
        return self.worth(winner == self.side, episode.outcome["confidence"]) if winner else 0

    def is_earned(self, episode: Episode) -> bool:
        return episode.status == "complete"

    def charge(self, cost: Cost) -> float:
        return self.cost_weight * cost.tokens / 1000 + self.usd_weight * cost.usd

    def worth(self, won: bool, confidence: float | None) -> float:
        stated = or_unstated(confidence)
        if self.kind == "belief":
            return signed_confidence(won, 2 * stated - 1)
        if self.kind != "log_odds":
            return signed_confidence(won, stated if self.kind == "confidence" else 1.0)
        # Unlike confidence, log-odds keep moving in a case that is all but won or lost, so every case teaches.
        sure = min(max(stated, CONFIDENCES[0]), CONFIDENCES[1])
        return signed_confidence(won, _log_odds(sure))

    def leaning(self, episode: Episode) -> float:
        """The judge's log-odds for the side."""
        return _log_odds(min(max(self.belief(episode), 1 - CONFIDENCES[1]), CONFIDENCES[1]))

    def belief(self, episode: Episode) -> float:
        """The judge's probability that the side wins. Where it gave none, its verdict stands in."""
        if (belief := episode.belief) is not None:
            return belief if self.side == SIDES[0] else 1 - belief
        if not (winner := episode.outcome["winner"]):
            return 0.5
        return UNSTATED if winner == self.side else 1 - UNSTATED


def _log_odds(probability: float) -> float:
    return math.log(probability / (1 - probability))
