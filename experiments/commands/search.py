"""`mootcourt search`: Thompson sampling over trait features, then held-out cases for the team that it chose.

A wave's choices depend only on the seed and the earlier verdicts, so a resumed search replays itself from
the store at no cost.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from mootcourt.agents.traits import Team
from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.analysis.stats.logistic import Block, fit
from mootcourt.analysis.stats.prepare import presence, traits_in
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import SearchConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import GameJob
from mootcourt.experiments.jobs.selection import selection
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.learning.loop import Learner, learn
from mootcourt.experiments.learning.matches import C, Schedule, split
from mootcourt.experiments.learning.orchestrator import opposing
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.independence import independent
from mootcourt.measures import SHARE, VERDICT
from mootcourt.records import Episode
from mootcourt.text import digest, seed_of

TRAIT_SD, PAIR_SD = 0.5, 0.25
HOLDOUT = 0.3
"""The share of the cases that confirm the chosen team. Of few cases it is up to half, as an interval needs."""
MAX_PAIRS = 1225
"""Each pair of traits has a coefficient, and each team a row of them."""
Names = tuple[str, ...]


class Thompson:
    """Learns what each trait and each pair of traits is worth, so one trial informs many teams."""

    def __init__(self, teams: Sequence[Names], opponents: Sequence[Names], seed: int, is_share: bool = True) -> None:
        """Unless a result `is_share`, as a verdict or a belief is, it is scaled to the range of those so far."""
        self._rng, self._opponents, self._is_share = np.random.default_rng(seed), list(opponents), is_share
        has = presence(teams, traits_in(teams))
        together = sorted({pair for row in has for pair in combinations(np.flatnonzero(row), 2)})
        self._features = has, np.array([has[:, a] * has[:, b] for a, b in together]).reshape(-1, len(teams)).T
        self.seen: list[tuple[int, int, str, float]] = []

    def place_of(self, opponent: Names) -> int:
        """An opposing orchestrator may field a team that was not listed."""
        if opponent not in self._opponents:
            self._opponents.append(opponent)
        return self._opponents.index(opponent)

    def observe(self, team: int, opponent: int, case: str, won: float) -> None:
        """`won` is 1 or 0 for a verdict, the judge's belief in the team's side, or a game's measure."""
        self.seen.append((team, opponent, case, won))

    def _posterior(self) -> tuple[np.ndarray, np.ndarray]:
        teams, opponents, cases, won = map(list, zip(*self.seen, strict=True))
        blocks = [Block(x[teams], sd, learn=True) for x, sd in zip(self._features, (TRAIT_SD, PAIR_SD), strict=True)]
        opposing = presence(self._opponents, traits_in(self._opponents))[opponents]
        fitted = fit([*blocks, Block(opposing, TRAIT_SD)], won if self._is_share else _as_shares(won), cases)
        own = slice(fitted.slices[1].stop)
        return fitted.mean[own], fitted.covariance[own, own]

    def choose(self, count: int) -> list[int]:
        if not self.seen:
            return self._rng.integers(len(self._features[0]), size=count).tolist()
        mean, covariance = self._posterior()
        draws = self._rng.multivariate_normal(mean, covariance, count, method="cholesky")
        return (draws @ np.hstack(self._features).T).round(9).argmax(axis=1).tolist()

    def best(self) -> int:
        return int((np.hstack(self._features) @ self._posterior()[0]).round(9).argmax())


def _as_shares(values: Sequence[float]) -> np.ndarray:
    """The scaling is linear, so the team with the highest mean stays the best."""
    low, span = min(values), max(values) - min(values)
    return (np.array(values) - low) / span if span else np.full(len(values), 0.5)


class SearchJob(GameJob, Learner[GameSpec]):
    kind, adaptive = "search", True
    topics = ("search",)
    config: SearchConfig

    def __init__(self, given: SearchConfig) -> None:
        if not given.orchestrator:
            given.refuse(["learner"], "a search that meets no orchestrator")
        config, study = selection(given, "search")
        self._teams, self._opponents = study.teams[config.side], study.opponents(config.side)
        _check_size(self._teams)
        self._opponent = opposing(study, config.side, config.orchestrator, given.lineups)
        self._schedule = Schedule(study, config.side, self._opponent)
        facts = config.model_dump(include={"trials", "side", "confirm", "wave"})
        if config.measure != VERDICT.name:
            facts["measure"] = config.measure
        if self._opponent:
            facts["orchestrator"] = self._opponent.fingerprint
        facts["cases"] = digest(sorted(case.fingerprint for case in study.cases))
        self._searched, self._confirming = split_of_search(study.cases, config.seed)
        if self._confirming != self._searched:
            facts["held_out_cases"] = len(self._confirming)
        super().__init__(config, study, "search", **facts)
        self.endpoints += self._opponent.endpoints if self._opponent else []
        self.total = config.trials
        self._exploring = config.trials - max(round(config.confirm * config.trials), 1)

    def plan(self) -> Iterator[EpisodeSpec]:
        for match in map(self._drawn, range(self.total)):
            yield self._spec(match, self._teams[0])
            yield from self._opponent.stand_ins(match.case, 1) if self._opponent else ()

    def play(self, runner: Runner) -> list[str]:
        config, self._runner = self.config, runner
        is_share = self.study.measure(config.measure).bounds == SHARE
        self._sampler = Thompson(_names(self._teams), _names(self._opponents), seed_of(config.seed), is_share)
        learn(runner, self, range(math.ceil(self._exploring / config.wave)))
        if not self._sampler.seen:
            runner.halt(f"No trial gave a {config.measure}, so there is no team to confirm. See `mootcourt show`.")
        best = self._teams[self._sampler.best()]
        runner.play(self._spec(match, best) for match in self._matches(self._exploring, self.total))
        return []

    def wave(self, step: int) -> list[GameSpec]:
        start = step * self.config.wave
        matches = self._matches(start, min(start + self.config.wave, self._exploring))
        self._picks = list(zip(matches, self._sampler.choose(len(matches)), strict=True))
        return [self._spec(match, self._teams[pick]) for match, pick in self._picks]

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        for (match, pick), (_, episode) in zip(self._picks, played, strict=True):
            if (won := self.study.value(episode, self.config.side, self.config.measure)) is not None:
                self._sampler.observe(pick, self._sampler.place_of(*_names([match.opponent])), match.case.id, won)

    def _drawn(self, number: int) -> Match:
        return self._schedule.drawn(
            "opponent", self._searched if number < self._exploring else self._confirming, number
        )

    def _matches(self, start: int, end: int) -> list[Match]:
        matches = self._schedule.answered(self._runner, list(map(self._drawn, range(start, end))))
        self._runner.spare(end - start - len(matches))
        return matches

    def _spec(self, match: Match, team: Team) -> GameSpec:
        tags = {"stage": "search" if match.number < self._exploring else "confirm", "searched": self.config.side}
        return self.study.against(self.config.side, team, match.case, match.opponent, match.repeat, tags)


def split_of_search(cases: Sequence[C], seed: int) -> tuple[list[C], list[C]]:
    """The cases that choose the team, and those that confirm it. A search of one case is about that case alone."""
    if (count := independent(cases)) > 1:
        return split(cases, min(max(HOLDOUT, MIN_CASES / count), 0.5), seed)
    shuffled = sorted(cases, key=lambda case: seed_of(seed, case.id))
    return shuffled, shuffled


def _names(teams: Sequence[Team]) -> list[Names]:
    return [tuple(trait.name for trait in team) for team in teams]


def _check_size(teams: Sequence[Team]) -> None:
    pairs = {pair for team in teams for pair in combinations(team, 2) if pair[0] != pair[1]}
    if len(pairs) > MAX_PAIRS:
        raise InputError(
            f"search takes teams with up to {MAX_PAIRS:,} pairs of traits among them, as all teams of 50 traits have, "
            f"and these have {len(pairs):,}. Choose among the traits first, with experiment=screen."
        )
