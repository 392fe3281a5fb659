"""What `train` can learn. Each target is one class, which also says how its saved policy is fielded."""

from mootcourt.agents.policies.saved import Saved
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.targets.base import Target
from mootcourt.experiments.targets.discovery import Discovery
from mootcourt.experiments.targets.policy import PolicyTarget
from mootcourt.experiments.targets.routing import Routing
from mootcourt.experiments.targets.tactics import Tactics
from mootcourt.experiments.targets.traits import Traits
from mootcourt.experiments.targets.weights import AdvocateWeights
from mootcourt.experiments.targets.workflow import Workflow

_PLANS: dict[str, type[PolicyTarget]] = {target.name: target for target in (Routing, Workflow, Tactics)}
TARGETS: dict[str, type[Target]] = {Traits.name: Traits, **_PLANS, AdvocateWeights.name: AdvocateWeights}


def target_for(config: TrainConfig) -> Target:
    target = Discovery if (config.target, config.policy) == (Traits.name, "discover") else TARGETS[config.target]
    for key in sorted(config.model_fields_set - target.keys):
        owners = [f"target={other.name}" for other in TARGETS.values() if key in other.keys]
        if owners and target is Discovery:
            raise InputError(f"{key}= has no use in policy=discover. Remove it.")
        if owners:
            raise InputError(f"{key}= has no use in target={target.name}. It is for {', '.join(owners)}. Remove it.")
    return target(config)


def target_of(saved: Saved) -> type[PolicyTarget]:
    """A policy that makes plans has its target's name. Every other chooses traits."""
    return _PLANS.get(saved.name, Traits)
