"""Makes policies by name, and keeps each in its training's folder."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from mootcourt.agents.checkpoints import damaged, read_checkpoint, write_checkpoint
from mootcourt.agents.policies.base import Ask, Policy, Setting
from mootcourt.agents.traits import Trait
from mootcourt.errors import InputError, suggest
from mootcourt.plugins import is_reference, load_reference
from mootcourt.tables import user_path
from mootcourt.text import digest

FILE = "policy.safetensors"
POLICIES = {
    "gradient": "mootcourt.agents.policies.gradient:GradientPolicy",
    "linucb": "mootcourt.agents.policies.linucb:LinUCBPolicy",
    "thompson": "mootcourt.agents.policies.thompson:ThompsonPolicy",
    "lora": "mootcourt.agents.policies.lora:LoraPolicy",
    "playbook": "mootcourt.agents.policies.playbook:PlaybookPolicy",
}
WRITERS = ("lora", "playbook")
LINEAR = POLICIES.keys() - WRITERS
PLANNERS = {
    "routing": "mootcourt.agents.policies.routing:RoutingPolicy",
    "workflow": "mootcourt.agents.policies.workflow:WorkflowPolicy",
    "tactics": "mootcourt.agents.policies.tactics:TacticsPolicy",
}
"""The policy of each target but the traits, which has the target's name."""


def policy_class(name: str, trusted: bool = True) -> Any:
    """A name that comes from a file is not `trusted`: it may not make mootcourt import anything."""
    built_in = POLICIES | PLANNERS
    if name not in built_in and not is_reference(name):
        raise InputError(f"There is no policy {name!r}. {suggest(name, POLICIES)} Your own is MODULE:CLASS.")
    needs = ("choose", "update", "state", "restore")
    return load_reference(built_in.get(name, name), "policy", needs, may_import=trusted or name in built_in)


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
