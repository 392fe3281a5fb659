"""What the job of every target has: its facts, its models, its test and any plan."""

import logging

from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.experiments.commands.train.evaluation import evaluation_of
from mootcourt.experiments.commands.train.planned import TrainingPlan
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.jobs.base import GameJob
from mootcourt.experiments.jobs.selection import check_prices_known
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.base import Target
from mootcourt.independence import independent
from mootcourt.wording import counted

log = logging.getLogger("mootcourt")


class TrainJob(GameJob):
    kind, adaptive = "train", True
    topics = None
    config: TrainConfig
    _plan: TrainingPlan | None = None

    def __init__(self, target: Target) -> None:
        self.evaluation, self._reward = evaluation_of(target), target.reward
        rival = self.evaluation.rival
        super().__init__(target.config, target.study, "train", **target.facts, rival=rival and rival.record["seats"])
        self.total = target.config.trials + self.evaluation.total
        self.held_out = target.held_out
        for helper in (target.opponent, rival):
            self.endpoints += helper.endpoints if helper else []

    def check_models(self) -> None:
        check_prices_known(self.study, self._reward)
        super().check_models()

    def fix_test(self, target: Target) -> None:
        """For the job of the whole run, once its identity is complete."""
        units = independent(self.held_out)
        if self.config.hypotheses:
            self._plan = TrainingPlan(target, self.identity, units)
            self.identity = {**self.identity, "plan": self._plan.record}
        elif units < MIN_CASES:
            few = counted(units, "case is", "cases are")
            log.warning("Only %s held out, and an interval needs %d. Add cases, or give folds=.", few, MIN_CASES)

    def join_sweep(self, jobs: int) -> None:
        if self._plan:
            self._plan.join_sweep(jobs)

    def outlook(self) -> tuple[list[str], tuple[float, float]]:
        return [self._plan.summary] if self._plan else [], (1, 1)

    def play(self, runner: Runner) -> list[str]:
        if self._plan:
            say(self._plan.summary, error=False)
        notes = self.train_and_test(runner)
        if self._plan:
            self._plan.look(runner.store)
        return notes

    def train_and_test(self, runner: Runner) -> list[str]:
        raise NotImplementedError
