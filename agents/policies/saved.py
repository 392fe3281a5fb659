"""Makes policies by name, and keeps them in `policy.safetensors`: arrays, with JSON in the header. No pickle."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from mootcourt.agents.policies.base import Ask, Policy, Setting
from mootcourt.agents.traits import Trait
from mootcourt.errors import InputError, StoreError, suggest
from mootcourt.plugins import is_reference, load_reference
from mootcourt.tables import user_path
from mootcourt.text import digest

FILE = "policy.safetensors"
VERSION = 1
POLICIES = {
    "gradient": "mootcourt.agents.policies.gradient:GradientPolicy",
    "linucb": "mootcourt.agents.policies.linucb:LinUCBPolicy",
    "thompson": "mootcourt.agents.policies.thompson:ThompsonPolicy",
    "lora": "mootcourt.agents.policies.lora:LoraPolicy",
    "playbook": "mootcourt.agents.policies.playbook:PlaybookPolicy",
}
WRITERS = ("lora", "playbook")


def policy_class(name: str, trusted: bool = True) -> Any:
    """A name that comes from a file is not `trusted`: it may not make mootcourt import anything."""
    if name not in POLICIES and not is_reference(name):
        raise InputError(f"There is no policy {name!r}. {suggest(name, POLICIES)} Your own is MODULE:CLASS.")
    needs = ("choose", "update", "state", "restore")
    return load_reference(POLICIES.get(name, name), "policy", needs, may_import=trusted or name in POLICIES)


@dataclass(frozen=True)
class Saved:
    name: str
    setting: Setting
    state: Mapping[str, Any]
    progress: Mapping[str, Any]
    """`waves` learned from, whether training has `finished`, and the `court` and cases it was trained on."""

    @property
    def fingerprint(self) -> str:
        arrays = {k: v.tobytes().hex() if isinstance(v, np.ndarray) else v for k, v in self.state.items()}
        return digest(self.name, self.setting.side, self.setting.teams, dict(self.setting.options), arrays)

    def revive(self, ask: Ask | None) -> Policy:
        policy = policy_class(self.name, trusted=False)(replace(self.setting, ask=ask))
        try:
            policy.restore(self.state)
        except (KeyError, ValueError, TypeError, AttributeError) as error:
            raise InputError(f"The saved {self.name} policy is damaged ({error!r}). Restore it from a copy.") from None
        return policy

    def write(self, folder: Path) -> None:
        """The old file stays until the new one is whole."""
        arrays = {k: np.ascontiguousarray(v) for k, v in self.state.items() if isinstance(v, np.ndarray)}
        setting = self.setting
        header = {
            "version": VERSION,
            "policy": self.name,
            "side": setting.side,
            "traits": [asdict(trait) for trait in setting.traits.values()],
            "teams": list(setting.teams),
            "options": dict(setting.options),
            "seed": setting.seed,
            "progress": dict(self.progress),
            "state": {name: value for name, value in self.state.items() if name not in arrays},
        }
        partial = folder / f"{FILE}.partial"
        try:
            with partial.open("wb") as file:
                file.write(save(arrays, {"mootcourt": json.dumps(header)}))
                file.flush()
                os.fsync(file.fileno())
            partial.replace(folder / FILE)
        except OSError as error:
            raise StoreError(f"Cannot write {folder / FILE}: {error.strerror}. Free some space.") from None


def read_policy(folder: str | Path) -> Saved:
    path = user_path(folder)
    path = path if path.is_file() else path / FILE
    if not path.is_file():
        raise InputError(f"{folder} holds no policy. Give the folder that `mootcourt train` printed (its out=).")
    try:
        with safe_open(path, "np") as file:
            header = json.loads(file.metadata()["mootcourt"])
            if header["version"] > VERSION:
                raise InputError(f"{path} is from a newer mootcourt. Upgrade to use it.")
            arrays = {name: file.get_tensor(name).copy() for name in file.keys()}  # noqa: SIM118
        traits = {trait["name"]: Trait(**trait) for trait in header["traits"]}
        teams = [tuple(team) for team in header["teams"]]
        setting = Setting(header["side"], traits, teams, header["options"], seed=header["seed"])
        return Saved(header["policy"], setting, header["state"] | arrays, header["progress"])
    except InputError:
        raise
    except (SafetensorError, OSError, KeyError, TypeError, ValueError, RecursionError):
        raise InputError(f"{path} is not a mootcourt policy, or is damaged. Restore it from a copy.") from None
