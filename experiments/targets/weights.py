"""`target=weights`: a LoRA adapter for the local model that plays one role, in any game."""

import logging
from collections.abc import Sequence
from importlib.util import find_spec

from mootcourt.errors import InputError
from mootcourt.experiments.config.defaults import SMALL_ADVOCATE
from mootcourt.experiments.config.keys import TUNING, LearnerKeys
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.jobs.resolve import game_of, resolve, with_default_cases
from mootcourt.experiments.jobs.selection import with_one_speech_a_side
from mootcourt.experiments.targets.base import Target, check_model_speaks
from mootcourt.experiments.trials.endpoints import NEEDS_LOCAL
from mootcourt.experiments.trials.game import Game
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.study import Study
from mootcourt.records import SIDES
from mootcourt.store import reading
from mootcourt.tables import user_path

log = logging.getLogger("mootcourt")


class AdvocateWeights(Target):
    name = "weights"
    keys = frozenset({"estimator", "pool", "source"})
    most_arms = 2
    in_any_game = True

    def __init__(self, given: TrainConfig) -> None:
        super().__init__(given)
        if given.source and (
            seen := _practised_in(given.source) & {case.text or case.fingerprint for case in self.held_out}
        ):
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

    def resolved(self, config: TrainConfig) -> tuple[TrainConfig, Game]:
        config, study = _in_court(config) if config.is_court else _in_another_game(config)
        side = config.side
        if not (endpoint := study.setup.seats[study.seats_for(side)[0]].endpoint).local:
            instead = "target=tactics" if config.is_court else "target=traits"
            raise InputError(
                f"target=weights trains a local model, and the {side} is played by {endpoint.model}. "
                f"Add seats.{side}.model=hf/NAME. For any other model, {instead} learns in words."
            )
        if not (config.dry_run or find_spec("peft")):
            raise InputError(f"target=weights {NEEDS_LOCAL}.")
        return config, study.with_sorted_teams()

    @property
    def tuning(self) -> dict[str, object]:
        return self.config.learner.model_dump(include=set(TUNING), exclude_none=True)

    @property
    def facts(self) -> dict[str, object]:
        own = self.config.model_dump(include={"target", "usd_weight", "pool"}) | {"options": self.tuning}
        setup = self.study.setup
        if isinstance(setup, Setup) and (setup.teams or setup.outline.has_objections):
            own["choices in training"] = "scored"
        return super().facts | own | ({"orchestrator": self.opponent.fingerprint} if self.opponent else {})


def _in_court(config: TrainConfig) -> tuple[TrainConfig, Game]:
    """One speech a side, with no trait, unless the keys say otherwise."""
    config = with_one_speech_a_side(config, {"prosecution": "none", "defense": "none", "lead_in": True})
    config = with_default_cases(_with_models(config, SIDES, [config.side]))
    study = resolve(config)
    _check_court(config, study)
    return config, study


def _in_another_game(config: TrainConfig) -> tuple[TrainConfig, Game]:
    study = game_of(config)
    side, roles = study.role(config.side), study.type.roles
    config = config.model_copy(update={"side": side, "measure": study.measure(config.measure).name})
    if config.source or not config.model:
        config = _with_models(config, roles, [*study.seats_for(side), side])
        study = game_of(config)
    if config.pool and len(roles) < 2:
        raise InputError(f"In this game the {side} has no opponent. Remove pool=.")
    study.check_planned("train", side)
    first, *others = (study.setup.seats[name] for name in study.seats_for(side))
    if any(seat != first for seat in others):
        raise InputError(f"target=weights trains one model for the whole {side}. Give its keys under seats.{side}.")
    return config, study


def _with_models(config: TrainConfig, roles: Sequence[str], own: Sequence[str]) -> TrainConfig:
    """By default the model is small enough to train on a CPU, and its opponents are its untrained self.

    `own` are the names under which the keys may give its model.
    """
    named = [name for name in own if config.seats.of(name).model]
    model = config.seats.of(named[0]).model if named else SMALL_ADVOCATE
    models: dict[str, str | None] = {}
    if config.source:
        for name in named:
            config.seats.of(name).refuse(["model"], "a training that goes on from source=", f"seats.{name}.")
        model = models[config.side] = _adapter_of(config.source)
    if not config.model:
        models |= {role: model for role in roles if not config.seats.of(role).model}
    seats = {role: config.seats.of(role).model_copy(update={"model": model}) for role, model in models.items()}
    return config.model_copy(update={"seats": config.seats.model_copy(update=seats)}) if seats else config


def _adapter_of(source: str) -> str:
    """Weights learn only from their own drafts, so what they take from an earlier training is its adapter."""
    if not (adapter := user_path(source) / "adapter").is_dir():
        raise InputError(f"source={source} holds no adapter. Name a finished training with target=weights.")
    return f"hf/{adapter}"


def _practised_in(source: str) -> set[str]:
    with reading(user_path(source)) as reader:
        cases = reader.parts("case")
        practised = (cases[record["case_id"]] for record in reader.begun() if record.get("stage") == "train")
        return {case["text"] or case["fingerprint"] for case in practised}


def _check_court(config: TrainConfig, study: Study) -> None:
    side, seats = config.side, study.setup.seats
    study.check_planned("train", side)
    for trained in SIDES if config.pool else [side]:
        check_model_speaks(study, trained, "weights")
        if trained not in seats:
            raise InputError(f"In {config.procedure} the advocate has no opponent. Remove pool=.")
        if own := [name for name in seats if name.startswith(f"{trained}_")]:
            raise InputError(f"target=weights trains one model for the whole {trained}. Remove seats.{own[0]}.")
