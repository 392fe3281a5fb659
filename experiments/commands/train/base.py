"""What the job of every target has: its facts, its models and its test."""

from mootcourt.experiments.commands.train.evaluation import evaluation_of
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.jobs.base import GameJob
from mootcourt.experiments.jobs.selection import check_prices_known
from mootcourt.experiments.targets.base import Target


class TrainJob(GameJob):
    kind, adaptive = "train", True
    topics = None
    config: TrainConfig

    def __init__(self, target: Target) -> None:
        self.evaluation, self._reward = evaluation_of(target), target.reward
        rival = self.evaluation.rival
        super().__init__(target.config, target.study, "train", **target.facts, rival=rival and rival.record["seats"])
        self.total = target.config.trials + self.evaluation.total
        for helper in (target.opponent, rival):
            self.endpoints += helper.endpoints if helper else []

    def check_models(self) -> None:
        check_prices_known(self.study, self._reward)
        super().check_models()
