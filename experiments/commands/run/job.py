"""`mootcourt run`: plays every trial of a study. Other games have jobs of their own beside this one."""

import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from mootcourt.experiments.commands.run.custom_env import GameJob
from mootcourt.experiments.commands.run.debate import DebateJob
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.episode import EpisodeSpec, Weighted, scaled_up
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.runtime.runner import Runner, concurrency_of
from mootcourt.experiments.trials.beginnings import screen_trials
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.replay import check_asked_alike
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.store import FILE, reading
from mootcourt.text import digest

LISTED_FOR_EACH_DRAWN = 20
"""Listing a trial takes a small part of the time that estimating it does."""


class RunJob(CheckedJob):
    def __init__(self, config: StudyConfig) -> None:
        super().__init__(config, resolve(config), "run")
        self.add_checks(config.checks, trials=len(self.study))
        if self.setup.players and (self.folder / FILE).exists():
            with reading(self.folder) as reader:
                specs = self._trials_of(self.study)
                check_asked_alike(reader, ((spec, each) for spec in specs for each in reader.episodes(spec.id)))

    def plan(self) -> Iterable[EpisodeSpec]:
        return self.with_checks(self._trials_of(self.study))

    def play(self, runner: Runner) -> list[str]:
        runner.play(self._trials_of(self.study))
        self.play_checks(runner, self._trials_of(self.study))
        return []

    def _trials_of(self, study: Study) -> Iterable[Spec]:
        if staging_of(self.setup.procedure).shares_opening:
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


def run_job(config: StudyConfig) -> Job:
    if config.env not in (COURTROOM, TEAMS):
        config.refuse(["checks", "rival", "hypotheses"], "a game of your own, which has no judge")
        return GameJob(config)
    if config.hypotheses:
        from mootcourt.experiments.commands.run.planned import PlannedRunJob  # it loads pandas

        return PlannedRunJob(config)
    if config.orchestrator:
        from mootcourt.experiments.commands.run.orchestrated import OrchestratedJob  # policies are slow to import

        return OrchestratedJob(config, config.orchestrator)
    config.refuse(["learner"], "a run with no orchestrator")
    return DebateJob(config) if staging_of(config.procedure).is_debate else RunJob(config)
