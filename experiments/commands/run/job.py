"""`mootcourt run`: plays every episode of a study, in any game."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from mootcourt.errors import InputError
from mootcourt.experiments.commands.run.debate import DebateJob, asked_for
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.episode import EpisodeSpec, Weighted, scaled_up
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.jobs.resolve import game_of
from mootcourt.experiments.runtime.runner import Runner, concurrency_of
from mootcourt.experiments.trials.beginnings import screen_trials
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.experiments.trials.procedures import has_baselines, staging_of
from mootcourt.experiments.trials.study import Study
from mootcourt.store import FILE, reading
from mootcourt.text import digest

ROSTER = "roster"
"""As the lineup of a role, it stands for each of the roster's entries."""
LISTED_FOR_EACH_DRAWN = 20
"""Listing a trial takes a small part of the time that estimating it does."""


class RunJob(CheckedJob):
    def __init__(self, config: StudyConfig) -> None:
        super().__init__(config, game_of(config, may_number=True), "run")
        self.add_checks(config.checks, trials=len(self.study))

    def plan(self) -> Iterable[EpisodeSpec]:
        return self.with_checks(self._trials_of(self.study))

    def play(self, runner: Runner) -> list[str]:
        runner.play(self._trials_of(self.study))
        self.play_checks(runner, self._trials_of(self.study))
        return []

    def _trials_of(self, study: Game) -> Iterable[GameSpec]:
        if isinstance(study, Study) and staging_of(study.setup.procedure).shares_opening:
            return screen_trials(study, concurrency_of(self.running, self.endpoints), self._trunks())
        return study

    def _trunks(self) -> set[str]:
        if not (self.folder / FILE).exists():
            return set()
        with reading(self.folder) as reader:
            return {digest(record) for record in reader.begun() if "begins_as" not in record}

    def sample(self, size: int) -> Iterable[Weighted]:
        """The first trials have only the first cases and teams. These are drawn from all over one repeat."""
        listed, rng = LISTED_FOR_EACH_DRAWN * size, random.Random(self.study.design.seed)
        once = replace(self.study, design=self.study.design.model_copy(update={"repeats": 1}))
        count = max(len(once.cases) * min(listed, len(once)) // len(once), 1)
        some = replace(once, cases=rng.sample(once.cases, count))
        share = size / min(len(some), listed)
        drawn = (spec for spec in islice(self._trials_of(some), listed) if rng.random() < share)
        return scaled_up(self.with_checks(drawn), self.total, listed)


class RosterJob(CheckedJob):
    """Each entry of the roster takes one role in turn, and meets what the other keys put in the other roles."""

    def __init__(self, config: StudyConfig) -> None:
        roles = [role for role, teams in config.lineups.items() if teams == ROSTER]
        if len(roles) != 1:
            raise InputError(
                f"Say which one role the roster's entries take, as in lineup.ROLE={ROSTER} or defense={ROSTER}. For "
                "entries that meet each other, use `mootcourt tournament`."
            )
        (self._role,) = roles
        game = game_of(config.with_lineup(self._role, []), planned=frozenset({"entries"}))
        game.check_planned("run", self._role)
        entries = game.entries()
        self._baselines = baselines = asked_for(config, game)
        facts = baselines.facts if baselines else {}
        super().__init__(config, game.vacated(roles), "run", entries_take=self._role, **facts)
        self._arms = {name: game.with_entries({self._role: entry}) for name, entry in entries.items()}
        self.members = {f"roster.{name}": entry.record for name, entry in entries.items()}
        self.endpoints = [endpoint for arm in self._arms.values() for endpoint in arm.setup.endpoints]
        self.total = sum(map(len, self._arms.values()))
        self.add_checks(config.checks, trials=self.total)
        self.total += baselines.total if baselines else 0

    def _trials(self) -> Iterator[GameSpec]:
        """The entries take turns, so a run that stops early is still paired."""
        for specs in zip(*self._arms.values(), strict=True):
            for name, spec in zip(self._arms, specs, strict=True):
                yield replace(spec, tags={f"{self._role}_entry": name})

    def plan(self) -> Iterable[EpisodeSpec]:
        return chain(self.with_checks(self._trials()), self._baselines or ())

    def play(self, runner: Runner) -> list[str]:
        runner.play(chain(self._trials(), self._baselines or ()))
        self.play_checks(runner, self._trials())
        return []


def run_job(config: StudyConfig) -> Job:
    if config.hypotheses:
        from mootcourt.experiments.commands.run.planned import planned_job  # it loads pandas

        return planned_job(config, unplanned=run_job)
    if config.orchestrator:
        from mootcourt.experiments.commands.run.orchestrated import OrchestratedJob  # policies are slow to import

        return OrchestratedJob(config, config.orchestrator)
    config.refuse(["learner"], "a run with no orchestrator")
    if config.roster:
        return RosterJob(config)
    return DebateJob(config) if config.is_court and has_baselines(config) else RunJob(config)
