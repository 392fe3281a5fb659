"""Makes policies by name, and keeps each in its training's folder."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mootcourt.agents.checkpoints import damaged, read_checkpoint, write_checkpoint
from mootcourt.agents.policies.base import Ask, Policy, Setting
from mootcourt.agents.traits import Trait
from mootcourt.errors import InputError, suggest
from mootcourt.plugins import is_reference, load_reference
from mootcourt.tables import user_path
from mootcourt.text import digest

FILE = "policy.safetensors"
LEARNING = ("model", "temperature", "max_tokens", "rate", "explore", "kl", "rank")
"""The `learner` keys that a policy is given, and is saved with."""


class Kind(NamedTuple):
    """What other code may ask of a policy before it is made, which may load a model."""

    reference: str
    tuning: tuple[str, ...] = ("explore",)
    """The `learner` keys that it uses. One that `asks_model` takes every model key too."""
    is_light: bool = False
    """It is a regression, whose choices cost nothing."""
    asks_model: bool = False
    """In training, it calls a model through the runner."""
    has_weights: bool = False
    """It trains a local model of its own."""
    makes_plans: bool = False
    keeps_team: bool = False
    """Its plans are for whatever team the side has."""
    is_own: bool = False


def _built_in(name: str, **properties: Any) -> Kind:
    return Kind(f"mootcourt.agents.policies.{name}", **properties)


POLICIES = {
    "gradient": _built_in("gradient:GradientPolicy", is_light=True, tuning=("rate", "explore")),
    "linucb": _built_in("linucb:LinUCBPolicy", is_light=True),
    "thompson": _built_in("thompson:ThompsonPolicy", is_light=True),
    "lora": _built_in("lora:LoraPolicy", has_weights=True, tuning=tuple(set(LEARNING) - {"explore"})),
    "playbook": _built_in("playbook:PlaybookPolicy", asks_model=True, tuning=()),
    "discover": _built_in("thompson:ThompsonPolicy", is_light=True, asks_model=True, tuning=()),
    # The policy of each target but the traits has that target's name.
    "routing": _built_in("routing:RoutingPolicy", is_light=True, makes_plans=True, keeps_team=True),
    "workflow": _built_in("workflow:WorkflowPolicy", is_light=True, makes_plans=True),
    "tactics": _built_in("tactics:TacticsPolicy", is_light=True, makes_plans=True, keeps_team=True, asks_model=True),
}


def kind_of(name: str) -> Kind:
    if name not in POLICIES and not is_reference(name):
        known = [name for name, kind in POLICIES.items() if not kind.makes_plans]
        raise InputError(f"There is no policy {name!r}. {suggest(name, known)} Your own is MODULE:CLASS.")
    return POLICIES.get(name) or Kind(name, is_own=True)


def policy_class(name: str, trusted: bool = True) -> Any:
    """A name that comes from a file is not `trusted`: it may not make mootcourt import anything."""
    kind, needs = kind_of(name), ("choose", "update", "state", "restore")
    return load_reference(kind.reference, "policy", needs, may_import=trusted or not kind.is_own)


@dataclass(frozen=True)
class Saved:
    name: str
    setting: Setting
    state: Mapping[str, Any]
    progress: Mapping[str, Any]
    """`steps` taken, whether training has `finished`, and what it was trained on."""

    @property
    def fingerprint(self) -> str:
        arrays = {k: v.tobytes().hex() if isinstance(v, np.ndarray) else v for k, v in self.state.items()}
        return digest(self.name, self.setting.side, self.setting.teams, dict(self.setting.options), arrays)

    def revive(self, ask: Ask | None, precision: str = "auto") -> Policy:
        policy = policy_class(self.name, trusted=False)(replace(self.setting, ask=ask, precision=precision))
        try:
            policy.restore(self.state)
        except (KeyError, ValueError, TypeError, AttributeError) as error:
            raise InputError(f"The saved {self.name} policy is damaged ({error!r}). Restore it from a copy.") from None
        return policy

    def write(self, folder: Path) -> None:
        setting = self.setting
        traits = [asdict(trait) for trait in setting.traits.values()]
        header = {"policy": self.name, "side": setting.side, "traits": traits, "teams": list(setting.teams)}
        more = {"options": dict(setting.options), "seed": setting.seed, "progress": dict(self.progress)}
        write_checkpoint(folder / FILE, header | more, self.state)


def policy_file(folder: str | Path) -> Path:
    path = user_path(folder)
    return path if path.is_file() else path / FILE


def read_policy(folder: str | Path) -> Saved:
    path = policy_file(folder)
    if not path.is_file():
        raise InputError(f"{folder} holds no policy. Give the folder that `mootcourt train` printed (its out=).")
    header, state = read_checkpoint(path)
    try:
        traits = {trait["name"]: Trait(**trait) for trait in header["traits"]}
        teams = [tuple(team) for team in header["teams"]]
        setting = Setting(header["side"], traits, teams, header["options"], seed=header["seed"])
        return Saved(header["policy"], setting, state, header["progress"])
    except (KeyError, TypeError):
        raise damaged(path) from None
