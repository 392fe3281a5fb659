"""What every training has: a study, its split into training and held-out cases, an opponent and a reward."""

from typing import ClassVar

from mootcourt.analysis.metrics.arms import checked_arm
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.jobs.selection import reward_in
from mootcourt.experiments.learning.matches import Schedule, identity_of_split, split, split_for_fold
from mootcourt.experiments.learning.orchestrator import opposing
from mootcourt.experiments.trials.game import Game
from mootcourt.experiments.trials.study import Study
from mootcourt.records import side_of
from mootcourt.text import digest

_FIXED = {"estimator", "side", "trials", "group", "wave", "holdout"}


class Target:
    """Making one reads the keys and refuses bad ones, and makes no call."""

    name: ClassVar[str]
    keys: ClassVar[frozenset[str]]
    """Those that it uses, of the keys that not every target does."""
    usual_reward: ClassVar[str] = "log_odds"
    in_any_game: ClassVar[bool] = False

    def __init__(self, given: TrainConfig) -> None:
        self.check_keys(given)
        self.config, self.study = config, study = self.resolved(given)
        self.side = config.side
        if config.folds:
            config.refuse(["holdout"], "a training with folds=, which holds each case out once")
            self.training, self.held_out = split_for_fold(study.cases, given.fold, config.folds, config.seed)
        else:
            self.training, self.held_out = split(study.cases, config.holdout, config.seed)
        self.opponent = opposing(study, self.side, config.orchestrator, given.lineups)
        self.schedule = Schedule(study, self.side, self.opponent, given.fold)
        self.reward = reward_in(study, config, self.usual_reward)

    def check_keys(self, config: TrainConfig) -> None:
        if not (config.is_court or self.in_any_game):
            raise InputError(
                f"target={self.name} learns about speeches in the court. In this game, use target=traits or weights."
            )
        if config.group < 2:
            raise InputError(f"target={self.name} compares the trials of a group. Raise group= to 2 or more.")

    def resolved(self, config: TrainConfig) -> tuple[TrainConfig, Game]:
        """The keys with this target's defaults, and their study."""
        raise NotImplementedError

    @property
    def most_arms(self) -> int:
        """In the test on held-out cases."""
        raise NotImplementedError

    @property
    def checked_arms(self) -> list[str]:
        """The baselines whose trials are checked for a gamed judge, beside the policy's."""
        return [checked_arm(self.name)]

    @property
    def facts(self) -> dict[str, object]:
        """What may not change within its folder, beside the study."""
        return {
            **self.config.model_dump(include=_FIXED),
            **({"folds": self.config.folds} if self.config.folds else {}),
            **identity_of_split(self.study.cases),
            "reward": self.reward.kind,
            "cost_weight": self.reward.cost_weight,
            "cases": digest([[case.fingerprint for case in part] for part in (self.training, self.held_out)]),
            **({} if self.config.is_court else {"measure": self.config.measure}),
        }


def check_model_speaks(study: Study, side: str, target: str) -> None:
    """A plan directs the built-in advocates, and would be lost on a person or on a user's own player."""
    keys = study.seating.keys
    for seat in (*keys.players, *keys.human):
        if side_of(seat) == side:
            raise InputError(f"target={target} directs the {side}'s models. Remove {seat} from players and human.")
