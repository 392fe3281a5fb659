"""`target=weights`: a LoRA adapter for the local model that speaks for one side."""

import logging
from importlib.util import find_spec

from mootcourt.errors import InputError
from mootcourt.experiments.config.defaults import SMALL_ADVOCATE
from mootcourt.experiments.config.groups import TEAMS
from mootcourt.experiments.config.keys import TUNING, LearnerKeys
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.jobs.resolve import resolve, with_default_cases
from mootcourt.experiments.targets.base import Target, check_model_speaks
from mootcourt.experiments.trials.endpoints import NEEDS_LOCAL
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.study import Study
from mootcourt.records import SIDES
from mootcourt.store import reading
from mootcourt.tables import user_path

log = logging.getLogger("mootcourt")


class AdvocateWeights(Target):
    name = "weights"
    keys = frozenset({"estimator", "pool", "source"})
    most_arms = 2
    study: Study

    def __init__(self, given: TrainConfig) -> None:
        super().__init__(given)
        if given.source and (seen := _practised_in(given.source) & {case.text for case in self.held_out}):
            log.warning("%s trained on %d of the held-out cases. Use its seed= and holdout=.", given.source, len(seen))

    def check_keys(self, config: TrainConfig) -> None:
        config.learner.refuse(sorted(LearnerKeys.model_fields.keys() - set(TUNING)), "target=weights", "learner.")
        if config.estimator in ("baseline", "hdpo"):
            raise InputError("target=weights compares the drafts of a group. Use estimator=grpo, dr_grpo or rloo.")
        if not config.trials:
            raise InputError("trials=0 leaves the weights as they are. Raise it.")
        if config.workers:
            raise InputError("The weights that learn are in this process. Remove workers=.")
        super().check_keys(config)

    def resolved(self, config: TrainConfig) -> tuple[TrainConfig, Study]:
        config = _with_defaults(_from_source(config, config.source) if config.source else config)
        study = resolve(config).with_sorted_teams()
        _check_study(config, study)
        return config, study

    @property
    def tuning(self) -> dict[str, object]:
        return self.config.learner.model_dump(include=set(TUNING), exclude_none=True)

    @property
    def facts(self) -> dict[str, object]:
        own = self.config.model_dump(include={"target", "usd_weight", "pool"}) | {"options": self.tuning}
        return super().facts | own | ({"orchestrator": self.opponent.fingerprint} if self.opponent else {})


def _from_source(config: TrainConfig, source: str) -> TrainConfig:
    """Weights learn only from their own drafts, so what they take from an earlier training is its adapter."""
    adapter, own = user_path(source) / "adapter", config.seats.of(config.side)
    if not adapter.is_dir():
        raise InputError(f"source={source} holds no adapter. Name a finished training with target=weights.")
    own.refuse(["model"] if own.model else [], "a training that goes on from source=", f"seats.{config.side}.")
    seats = config.seats.model_copy(update={config.side: own.model_copy(update={"model": f"hf/{adapter}"})})
    return config.model_copy(update={"seats": seats})


def _practised_in(source: str) -> set[str]:
    with reading(user_path(source)) as reader:
        cases = reader.parts("case")
        return {cases[record["case_id"]]["text"] for record in reader.begun() if record.get("stage") == "train"}


def _with_defaults(config: TrainConfig) -> TrainConfig:
    """One speech a side, with no trait, by a model that is small enough to train on a CPU."""
    usual = {"procedure": "screen", "prosecution": "none", "defense": "none", "measure": "belief", "lead_in": True}
    changes: dict[str, object] = {key: value for key, value in usual.items() if key not in config.model_fields_set}
    if config.model_fields_set & {"rounds", "max_issues", "teams"} or config.env == TEAMS:
        changes.pop("procedure", None)
    if not config.model:
        model = config.seats.of(config.side).model or SMALL_ADVOCATE
        unnamed = [side for side in SIDES if not config.seats.of(side).model]
        named = {side: config.seats.of(side).model_copy(update={"model": model}) for side in unnamed}
        changes["seats"] = config.seats.model_copy(update=named)
    return with_default_cases(config).model_copy(update=changes)


def _check_study(config: TrainConfig, study: Study) -> None:
    side, seats = config.side, study.setup.seats
    study.check_planned("train", side)
    for trained in SIDES if config.pool else [side]:
        check_model_speaks(study, trained, "weights")
        if trained not in seats:
            raise InputError(f"In {config.procedure} the advocate has no opponent. Remove pool=.")
        if own := [name for name in seats if name.startswith(f"{trained}_")]:
            raise InputError(f"target=weights trains one model for the whole {trained}. Remove seats.{own[0]}.")
    if not seats[side].endpoint.local:
        raise InputError(
            f"target=weights trains a local model, and the {side} is played by {seats[side].endpoint.model}. "
            f"Add seats.{side}.model=hf/NAME. For a hosted advocate, target=tactics learns in words."
        )
    if staging_of(config.procedure).is_debate or seats[side].best_of > 1:
        raise InputError("target=weights trains single speeches. Remove best_of= and procedure=seven_turn.")
    if not (config.dry_run or find_spec("peft")):
        raise InputError(f"target=weights {NEEDS_LOCAL}.")
