"""A race of teams on shared matches: its rounds, and which teams should go on after each."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from mootcourt.agents.traits import Team

PRIOR_TRIALS = 6
"""A team's worth is shrunk as if it had also played this many matches, and been average in each."""
SWEEPS = 20
SCOUT, HEAT, FINAL, SELECTION = "scout", "heat", "final", "selection"
SHORTEST_HEAT = 5
"""In matches. A final has twice as many as a heat."""
MOST_GENERATIONS = 3
"""Further trials make the races longer. More traits would be of no use, since a short race cannot tell them apart."""
FEWEST_MATCHES = 3
"""Where the trials are few, halving has fewer rounds, so that no team is dropped on less evidence than this."""
SELECTION_SHARE = 1 / 3


class Race:
    """A reward is taken to be a match's ease plus a team's worth, so teams that met other matches can be compared."""

    def __init__(self) -> None:
        self.rewards: dict[Team, dict[Hashable, float]] = defaultdict(dict)
        """By team, and then by match."""

    def _fit(self) -> tuple[dict[Team, float], dict[Hashable, float]]:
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

        def earned(team: Team, match: Hashable) -> float:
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
    count = min((teams - 1).bit_length(), trials // (FEWEST_MATCHES * (teams + 1)))
    sizes = [math.ceil(teams / 2**number) for number in range(max(count, 1))]
    rounds, start = [], 0
    for size in sizes:
        end = start + max(trials // len(sizes) // (size + 1), 1)
        rounds.append((size, range(start, end)))
        start = end
    return rounds


class Round(NamedTuple):
    kind: str
    teams: int
    """The most that play, beside the one with no trait."""
    matches: range

    @property
    def trials(self) -> int:
        return (self.teams + 1) * len(self.matches)


def _generation(number: int, group: int, heat: int) -> Iterator[Round]:
    """Each generation's heat has other matches, so that no few cases decide which traits go on."""
    yield Round(HEAT, group, range(number * heat, (number + 1) * heat))
    yield Round(FINAL, group // 2, range((number + 1) * heat, (number + 3) * heat))


def fewest_trials(group: int) -> int:
    return round(sum(each.trials for each in _generation(0, group, SHORTEST_HEAT)) / (1 - SELECTION_SHARE))


def rounds_of(given: int, scouting: int, trials: int, group: int) -> list[Round]:
    """`given` is the number of fixed teams. What the generations leave of the trials goes to the selection."""
    generations = min(trials // fewest_trials(group), MOST_GENERATIONS)
    heat = SHORTEST_HEAT * trials // (generations * fewest_trials(group))
    rounds = [each for number in range(generations) for each in _generation(number, group, heat)]
    matches = (trials - sum(each.trials for each in rounds)) // (group // 2 + 1)
    scouts = [Round(SCOUT, *each) for each in halving(given, scouting)]
    return [*scouts, *rounds, Round(SELECTION, group // 2, range(matches))]
