"""The rewards that teams have earned on shared matches, and which of the teams should go on."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from mootcourt.agents.traits import Team

PRIOR_TRIALS = 6
"""A team's worth is shrunk as if it had also played this many matches, and been average in each."""
SWEEPS = 20


class Race:
    """A reward is taken to be a match's ease plus a team's worth, so teams that met other matches can be compared."""

    def __init__(self) -> None:
        self.rewards: dict[Team, dict[int, float]] = defaultdict(dict)
        """By team, and then by the match's number."""

    def _fit(self) -> tuple[dict[Team, float], dict[int, float]]:
        worths = dict.fromkeys(self.rewards, 0.0)
        for _ in range(SWEEPS):
            left = defaultdict(list)
            for team, rewards in self.rewards.items():
                for match, reward in rewards.items():
                    left[match].append(reward - worths[team])
            ease = {match: fmean(each) for match, each in left.items()}
            for team, rewards in self.rewards.items():
                worths[team] = sum(rewards[match] - ease[match] for match in rewards) / (len(rewards) + PRIOR_TRIALS)
        return worths, ease

    def ranked(self, teams: Sequence[Team]) -> list[Team]:
        """The best first. Teams that tie stay in their order."""
        worths, _ = self._fit()
        return sorted(teams, key=lambda team: -round(worths.get(team, 0.0), 9))

    def varied(self, teams: Sequence[Team], count: int) -> list[Team]:
        """Half are the best on average. Each of the rest adds the most where those before it are weak."""
        worths, ease = self._fit()
        ranked = self.ranked(teams)
        kept, others = ranked[: math.ceil(count / 2)], ranked[math.ceil(count / 2) :]

        def earned(team: Team, match: int) -> float:
            return self.rewards.get(team, {}).get(match, ease[match] + worths.get(team, 0.0))

        def with_the_kept(team: Team) -> float:
            return round(sum(max(earned(each, match) for each in (*kept, team)) for match in ease), 9)

        while others and len(kept) < count:
            kept.append(max(others, key=with_the_kept))
            others.remove(kept[-1])
        return kept


def halving(teams: int, trials: int) -> list[tuple[int, range]]:
    """Successive halving: for each round, how many teams are left, and the matches that they play.

    A round has an equal share of the trials, of which one in each match goes to the team with no trait.
    """
    sizes = [math.ceil(teams / 2**number) for number in range(max((teams - 1).bit_length(), 1))]
    rounds, start = [], 0
    for size in sizes:
        end = start + max(trials // len(sizes) // (size + 1), 1)
        rounds.append((size, range(start, end)))
        start = end
    return rounds
