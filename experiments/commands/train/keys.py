"""Refuses the keys of `train` that do not fit its target, its policy or each other."""

import math

from mootcourt.agents.policies.saved import PLANNERS, POLICIES, WRITERS, policy_class
from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import TUNING, LearnerKeys, ModelKeys
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.records import other_side

LEARNING = ("model", "temperature", "max_tokens", "rate", "explore", "kl", "rank")
_LEARNER_KEYS = {
    "gradient": {"rate", "explore"},
    "lora": set(LEARNING) - {"explore"},
    "playbook": set(ModelKeys.model_fields),
    "tactics": {*ModelKeys.model_fields, "explore"},
}
"""The `learner.*` keys that each built-in policy uses. Any other uses `explore` alone."""
_NOT_FOR_PLANS = ("policy", "estimator", "scouting", "orchestrator")
_UNUSED = {
    "traits": ("preview", "drafts", "tactics"),
    "routing": (*_NOT_FOR_PLANS, "drafts", "tactics"),
    "workflow": (*_NOT_FOR_PLANS, "tactics", "best_of"),
    "tactics": (*_NOT_FOR_PLANS, "drafts", "source"),
    "weights": (
        *("policy", "scouting", "orchestrator", "source", "drafts", "tactics", "preview"),
        *("best_of", "env", "teams"),
    ),
}


def policy_name(config: TrainConfig) -> str:
    return config.policy if config.target == "traits" else config.target


def trials_of_a_cycle(group: int, wave: int) -> int:
    """The fewest in which tactics can be written, tried and reviewed. A review takes a third of the waves or more."""
    matches_a_wave = max(wave // group, 1)
    return 3 * math.ceil(MIN_CASES / matches_a_wave) * matches_a_wave * group


def check_keys(config: TrainConfig) -> None:
    config.refuse(_UNUSED[config.target], f"target={config.target}")
    if config.target == "weights":
        _check_weights(config)
    else:
        _check_policy(config)
    if not config.rival.model:
        config.refuse(["rival"], "a training with no rival.model")
    _check_sizes(config)


def _check_weights(config: TrainConfig) -> None:
    config.learner.refuse(sorted(LearnerKeys.model_fields.keys() - set(TUNING)), "target=weights", "learner.")
    if config.estimator in ("baseline", "hdpo"):
        raise InputError("target=weights compares the drafts of a group. Use estimator=grpo, dr_grpo or rloo.")
    if config.workers:
        raise InputError("The weights that learn are in this process. Remove workers=.")
    if not config.trials:
        raise InputError("trials=0 leaves nothing to learn from. Raise it.")


def _check_policy(config: TrainConfig) -> None:
    config.refuse(["pool"], f"target={config.target}")
    name = policy_name(config)
    if config.policy in PLANNERS:
        raise InputError(f"There is no policy {config.policy!r}. Write target={config.policy}.")
    if name != "lora":  # which would import torch
        policy_class(name)
    if name in POLICIES or name in PLANNERS:
        where = f"target={name}" if name in PLANNERS else f"policy={name}"
        unused = LearnerKeys.model_fields.keys() - _LEARNER_KEYS.get(name, {"explore"})
        config.learner.refuse(sorted(unused), where, "learner.")
        if name not in WRITERS:
            config.refuse(["scouting"], where)
    if config.estimator == "hdpo":
        config.refuse(["cost_weight", "usd_weight", "reward"], "estimator=hdpo")
    if config.orchestrator and getattr(config, other_side(config.side)) is not None:
        raise InputError(f"orchestrator= chooses the opponent. Remove {other_side(config.side)}=.")


def _check_sizes(config: TrainConfig) -> None:
    if config.group < 2 and config.target != "traits":
        raise InputError(f"target={config.target} compares the trials of a group. Raise group= to 2 or more.")
    if config.group < 2 and config.estimator != "baseline":
        raise InputError(f"estimator={config.estimator} compares trials in a group. Raise group=, or use baseline.")
    fewest = trials_of_a_cycle(config.group, config.wave)
    if config.target == "tactics" and config.trials < fewest:
        raise InputError(f"Tactics are written, tried and reviewed in turn. Raise trials= to {fewest} or more.")
    if not (config.trials or config.source):
        raise InputError("trials=0 leaves nothing to learn from. Raise it, or give source=RUN.")
