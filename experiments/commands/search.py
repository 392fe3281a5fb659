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
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import SearchConfig
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.learning.loop import Learner, learn
from mootcourt.experiments.learning.matches import split
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.spec import Spec
from mootcourt.independence import independent
from mootcourt.records import SIDES, Episode, other_side
from mootcourt.text import digest, seed_of

TRAIT_SD, PAIR_SD = 0.5, 0.25
HOLDOUT = 0.3
"""The share of the cases that confirm the chosen team. Of few cases it is up to half, as an interval needs."""
MAX_PAIRS = 1225
"""Each pair of traits has a coefficient, and each team a row of them."""
Names = tuple[str, ...]


class Thompson:
    """Learns what each trait and each pair of traits is worth, so one trial informs many teams."""

    def __init__(self, teams: Sequence[Names], opponents: Sequence[Names], seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        has = presence(teams, traits_in(teams))
        together = sorted({pair for row in has for pair in combinations(np.flatnonzero(row), 2)})
        self._features = has, np.array([has[:, a] * has[:, b] for a, b in together]).reshape(-1, len(teams)).T
        self._opposing = presence(opponents, traits_in(opponents))
        self.seen: list[tuple[int, int, str, float]] = []

    def observe(self, team: int, opponent: int, case: str, won: float) -> None:
        """`won` is 1 or 0 for a verdict, or the judge's belief in the team's side."""
        self.seen.append((team, opponent, case, won))

    def _posterior(self) -> tuple[np.ndarray, np.ndarray]:
        teams, opponents, cases, won = map(list, zip(*self.seen, strict=True))
        blocks = [Block(x[teams], sd, learn=True) for x, sd in zip(self._features, (TRAIT_SD, PAIR_SD), strict=True)]
        fitted = fit([*blocks, Block(self._opposing[opponents], TRAIT_SD)], won, cases)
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


class SearchJob(StudyJob, Learner[Spec]):
    kind, adaptive = "search", True
    topics = ("search",)
    config: SearchConfig

    def __init__(self, config: SearchConfig) -> None:
        config = config.model_copy(update={config.side: getattr(config, config.side) or "all"})
        study = resolve(config).with_sorted_teams()
        study.check_planned("search", config.side)
        self._teams, self._opponents = study.teams[config.side], study.teams[other_side(config.side)]
        _check_size(self._teams, config.side)
        facts = config.model_dump(include={"trials", "side", "confirm", "wave"})
        if config.measure == "belief":
            facts["measure"] = config.measure
        facts["cases"] = digest(sorted(case.fingerprint for case in study.cases))
        self._searched, self._confirming = split_of_search(study.cases, config.seed)
        if self._confirming != self._searched:
            facts["held_out_cases"] = len(self._confirming)
        super().__init__(config, study, "search", **facts)
        self.total = config.trials
        self._exploring = config.trials - max(round(config.confirm * config.trials), 1)

    def plan(self) -> Iterator[Spec]:
        return (self._spec(number, self._teams[0]) for number in range(self.total))

    def play(self, runner: Runner) -> list[str]:
        config = self.config
        self._sampler = Thompson(_names(self._teams), _names(self._opponents), seed_of(config.seed))
        learn(runner, self, range(math.ceil(self._exploring / config.wave)))
        if not self._sampler.seen:
            runner.halt(f"No trial reached a {config.measure}, so there is no team to confirm. See `mootcourt show`.")
        best = self._teams[self._sampler.best()]
        runner.play(self._spec(number, best) for number in range(self._exploring, self.total))
        return []

    def wave(self, step: int) -> list[Spec]:
        start = step * self.config.wave
        count = min(self.config.wave, self._exploring - start)
        self._picks = list(enumerate(self._sampler.choose(count), start))
        return [self._spec(number, self._teams[pick]) for number, pick in self._picks]

    def update(self, step: int, played: Sequence[tuple[Spec, Episode]]) -> None:
        for (number, pick), (spec, episode) in zip(self._picks, played, strict=True):
            if (won := self._won(episode)) is not None:
                self._sampler.observe(pick, self._opponent(number), spec.case.id, won)

    def _opponent(self, number: int) -> int:
        return seed_of(self.config.seed, "opponent", number) % len(self._opponents)

    def _spec(self, number: int, team: Team) -> Spec:
        """Each pass over the cases is a new repeat, so no two trials share a seed."""
        stage, cases = ("search", self._searched) if number < self._exploring else ("confirm", self._confirming)
        repeat, place = divmod(number, len(cases))
        tags = {"stage": stage, "searched": self.config.side}
        opponent = self._opponents[self._opponent(number)]
        return self.study.against(self.config.side, team, cases[place], opponent, repeat, tags)

    def _won(self, episode: Episode) -> float | None:
        if (won := episode.measured(self.config.measure)) is None:
            return None
        return won if self.config.side == SIDES[0] else 1 - won


def split_of_search(cases: Sequence[Case], seed: int) -> tuple[list[Case], list[Case]]:
    """The cases that choose the team, and those that confirm it. A search of one case is about that case alone."""
    if (count := independent(cases)) > 1:
        return split(cases, min(max(HOLDOUT, MIN_CASES / count), 0.5), seed)
    shuffled = sorted(cases, key=lambda case: seed_of(seed, case.id))
    return shuffled, shuffled


def _names(teams: Sequence[Team]) -> list[Names]:
    return [tuple(trait.name for trait in team) for team in teams]


def _check_size(teams: Sequence[Team], side: str) -> None:
    if len(teams) < 2:
        raise InputError(f"{side}= gives one team, so there is nothing to search. Use all, or list several.")
    pairs = {pair for team in teams for pair in combinations(team, 2) if pair[0] != pair[1]}
    if len(pairs) > MAX_PAIRS:
        raise InputError(
            f"search takes teams with up to {MAX_PAIRS:,} pairs of traits among them, as all teams of 50 traits have, "
            f"and these have {len(pairs):,}. Choose among the traits first, with experiment=screen."
        )
