"""What is fitted to a judge, and the file that holds it.

A small model leans so far toward one label that, uncalibrated, it gives every case the same verdict. Nor does it say
which speech is sound, though its activations tell.
"""

import base64
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from mootcourt.agents.traits import DATA
from mootcourt.errors import InputError
from mootcourt.records import SIDES
from mootcourt.tables import read_document
from mootcourt.text import digest
from mootcourt.writing import write_file

WEIGHED = "weighed"
_FLOATS = "<f4"


def probability(log_odds: float) -> float:
    return 1 / (1 + math.exp(min(-log_odds, 700)))


def lead_in_merit(merits: Mapping[str, Sequence[float]]) -> float:
    """The prosecution's over the defense. A side's best speech counts in full, the next by half, and so on."""
    first, second = (
        sum(merit * 0.5**rank for rank, merit in enumerate(sorted(merits[side], reverse=True))) for side in SIDES
    )
    return first - second


@dataclass(frozen=True)
class _Fitted:
    model: str
    prompt: str

    version: ClassVar[int]
    """That of the format. A file has the lowest that can hold it."""
    judging: ClassVar[str]
    reads: ClassVar[tuple[str, ...]] = ("system", "recap", "scored_judge", "cue", "other_cue")

    @classmethod
    def prompt_name(cls, templates: Mapping[str, str]) -> str:
        """Names the templates that the judge reads. A fit holds for these alone."""
        return digest([templates[key] for key in cls.reads])

    def save(self, path: Path) -> None:
        write_file(path, json.dumps({"version": self.version, **asdict(self)}, indent=2) + "\n")


@dataclass(frozen=True)
class Calibration(_Fitted):
    """For a scored judge."""

    verdicts: tuple[str, ...]
    threshold: float
    scale: float

    version = 1
    judging = "scored"

    def covers(self, verdicts: Sequence[str]) -> bool:
        return self.verdicts == tuple(verdicts)

    def apply(self, log_odds: float, verdicts: Sequence[str]) -> float:
        return self.scale * (log_odds - self.threshold) if self.covers(verdicts) else log_odds

    def __str__(self) -> str:
        return f"Threshold {self.threshold}, scale {self.scale}"


@dataclass(frozen=True)
class Weighing(_Fitted):
    """For a weighing judge, whose log-odds are scale * (file - threshold) + weight * (the lead in merit)."""

    thresholds: tuple[tuple[str, str, float], ...] = ()
    """Each after its two verdicts."""
    scale: float = 1.0
    weight: float = 4.0
    offset: float = 0.0
    probe: str = ""
    """A speech's features are multiplied by these numbers, which are 32-bit floats in base 64."""

    version = 2
    judging = WEIGHED
    reads = (*_Fitted.reads, "judge", "weigh_check", "weigh_speech", "weigh_ask", "weigh_written")

    @cached_property
    def direction(self) -> tuple[float, ...]:
        return tuple(np.frombuffer(base64.b64decode(self.probe, validate=True), _FLOATS).tolist())

    def merit(self, features: Sequence[float]) -> float:
        return probability(self.offset + float(np.dot(self.direction, features)))

    def covers(self, verdicts: Sequence[str]) -> bool:
        return any(tuple(labels) == tuple(verdicts) for *labels, _ in self.thresholds)

    def apply(self, log_odds: float, verdicts: Sequence[str]) -> float:
        threshold = next((own for first, second, own in self.thresholds if (first, second) == tuple(verdicts)), 0.0)
        return self.scale * (log_odds - threshold)

    def __str__(self) -> str:
        thresholds = [f"threshold {own} for {first} or {second}" for first, second, own in self.thresholds]
        probe = [f"a probe of size {len(self.direction):,}"] if self.probe else []
        return ", ".join([f"Scale {self.scale}", f"weight {self.weight}", *thresholds, *probe])


UNFITTED = Weighing("", "")


def packed(direction: Sequence[float]) -> str:
    """As `Weighing.probe` holds it."""
    return base64.b64encode(np.asarray(direction, _FLOATS).tobytes()).decode()


def restored_calibration(record: Mapping[str, Any]) -> Calibration | Weighing:
    """From a file or a stored seat."""
    model, prompt, scale = record["model"], record["prompt"], float(record["scale"])
    if "thresholds" not in record:
        return Calibration(model, prompt, tuple(record["verdicts"]), float(record["threshold"]), scale)
    thresholds = tuple((first, second, float(own)) for first, second, own in record["thresholds"])
    weight, offset = float(record["weight"]), float(record["offset"])
    return Weighing(model, prompt, thresholds, scale=scale, weight=weight, offset=offset, probe=record["probe"])


def _numbers(fitted: Calibration | Weighing) -> list[float]:
    if isinstance(fitted, Calibration):
        return [fitted.scale, fitted.threshold]
    return [fitted.scale, fitted.weight, fitted.offset, *(own for *_, own in fitted.thresholds), *fitted.direction]


def load_calibration(path: str | Path) -> Calibration | Weighing:
    """A file that `mootcourt calibrate` wrote."""
    data = read_document(path)
    try:
        if int(data["version"]) > Weighing.version:
            raise InputError(f"{path} is from a newer mootcourt. Upgrade to use it.")
        fitted = restored_calibration(data)
        if all(map(math.isfinite, _numbers(fitted))) and (fitted.scale > 0 or fitted.judging == WEIGHED):
            return fitted
    except InputError:
        raise
    except (KeyError, TypeError, ValueError):
        pass
    raise InputError(f"{path} is not a calibration. Make one with `mootcourt calibrate RUN FILE`.")


@cache
def shipped_calibrations() -> tuple[Calibration | Weighing, ...]:
    """Each is in a file that is named after its model."""
    return tuple(load_calibration(path) for path in sorted(DATA.glob("calibrations/*.json")))
