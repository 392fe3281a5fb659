"""`mootcourt run`: plays every trial of a study. Other games have jobs of their own beside this one."""

from collections.abc import Iterable

from mootcourt.experiments.commands.run.custom_env import GameJob
from mootcourt.experiments.commands.run.debate import DebateJob
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.jobs.base import Job, StudyJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.runtime.runner import concurrency_of
from mootcourt.experiments.trials.beginnings import screen_trials
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.spec import Spec


class RunJob(StudyJob):
    def __init__(self, config: RunConfig) -> None:
        super().__init__(config, resolve(config), "run")

    def plan(self) -> Iterable[Spec]:
        if staging_of(self.setup.procedure).shares_opening:
            return screen_trials(self.study, concurrency_of(self.running, self.endpoints))
        return self.study


def run_job(config: RunConfig) -> Job:
    if config.env not in (COURTROOM, TEAMS):
        return GameJob(config)
    if config.orchestrator:
        from mootcourt.experiments.commands.run.orchestrated import OrchestratedJob  # policies are slow to import

        return OrchestratedJob(config, config.orchestrator)
    config.refuse(["learner"], "a run with no orchestrator")
    return DebateJob(config) if staging_of(config.procedure).is_debate else RunJob(config)
