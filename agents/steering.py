"""Traits as directions in a local model's activations: the file that holds them, and what a team's doses add up to."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mootcourt.agents.checkpoints import damaged, read_checkpoint, write_checkpoint
from mootcourt.agents.traits import Trait
from mootcourt.errors import InputError
from mootcourt.records import RANDOM_DIRECTION, Steering
from mootcourt.tables import user_path

FILE = "vectors.safetensors"
_KIND = "steering vectors"
_FLOATS = np.dtype("<f4")


@dataclass(frozen=True, eq=False)
class Vectors:
    """The directions have one length, so that a dose means the same for every trait."""

    model: str
    layer: int
    """The layer, from 0, to whose output they are added."""
    directions: Mapping[str, np.ndarray]

    @classmethod
    def of_equal_length(cls, model: str, layer: int, differences: Mapping[str, np.ndarray]) -> "Vectors":
        lengths = {name: float(np.linalg.norm(each)) for name, each in differences.items()}
        length = np.mean(list(lengths.values()))
        scaled = {name: each * length / (lengths[name] or 1) for name, each in differences.items()}
        return cls(model, layer, {name: each.astype(_FLOATS) for name, each in scaled.items()})

    def steering(self, traits: Sequence[Trait], seed: int) -> Steering | None:
        """The sum of the traits' directions, each times its dose. The seed draws the random direction."""
        if not traits:
            return None
        total = np.sum([trait.dose * self._direction(trait.base, seed) for trait in traits], axis=0)
        return Steering(self.layer, tuple(total.tolist()))

    def _direction(self, name: str, seed: int) -> np.ndarray:
        if name != RANDOM_DIRECTION:
            return self.directions[name]
        other = max(self.directions.values(), key=np.linalg.norm)
        drawn = np.random.default_rng(seed).normal(size=len(other))
        return drawn * np.linalg.norm(other) / np.linalg.norm(drawn)

    @property
    def record(self) -> dict[str, Any]:
        """A run stores its vectors whole, so that its trials can be forked without the file."""
        packed = {name: base64.b64encode(each.tobytes()).decode() for name, each in sorted(self.directions.items())}
        return {"model": self.model, "layer": self.layer, "directions": packed}

    @classmethod
    def restored(cls, record: Mapping[str, Any]) -> "Vectors":
        directions = {
            name: np.frombuffer(base64.b64decode(text), _FLOATS) for name, text in record["directions"].items()
        }
        return cls(record["model"], record["layer"], directions)

    def write(self, path: Path) -> None:
        write_checkpoint(path, {"kind": _KIND, "model": self.model, "layer": self.layer}, self.directions)


def read_vectors(source: str) -> Vectors:
    """From the file, or from the folder of the run that made it."""
    path = user_path(source)
    path = path / FILE if path.is_dir() else path
    remedy = f"Give the {FILE} that `mootcourt steer` wrote."
    if not path.is_file():
        raise InputError(f"vectors={source}: there is no file {path}. {remedy}")
    header, directions = read_checkpoint(path)
    if header.get("kind") != _KIND:
        raise InputError(f"vectors={source} holds no steering vectors. {remedy}")
    model, layer = header.get("model"), header.get("layer")
    are_whole = all(isinstance(each, np.ndarray) and np.isfinite(each).all() for each in directions.values())
    shapes = {np.shape(each) for each in directions.values()}
    if not (isinstance(model, str) and isinstance(layer, int) and are_whole and list(map(len, shapes)) == [1]):
        raise damaged(path)
    return Vectors(model, layer, {name: each.astype(_FLOATS) for name, each in directions.items()})
