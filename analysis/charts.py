"""A statistic's frame as words and marks. The report and `plot` both draw from this."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from mootcourt.analysis.terms import Terms, whom
from mootcourt.measures import Measure

SIMULATED = "Simulated court: not evidence about language models"
_MEASURES = {"verdict": "verdicts", "belief": "the judge’s belief"}
_REFERENCE = {"points": 0.0, "fraction": 0.0, "reward": 0.0, "change": 0.0, "share": 0.5, "Elo": 1500.0}
_TOO_FEW = re.compile(r"(too few \w+) for an interval, which needs \d+")
_ROOM_FOR_A_LABEL = 10
"""In percent of a curve's width."""


def label(value: Any) -> str:
    if not isinstance(value, tuple):
        return str(value)
    if len(value) > 1 and len(set(value)) == 1:
        return f"{value[0]} ×{len(value)}"
    return "+".join(value) or "no traits"


def terms_in(frame: pd.DataFrame) -> Terms:
    return Terms.of_a_game(frame.attrs["roles"]) if "roles" in frame.attrs else Terms()


def colored_as(frame: pd.DataFrame, side: str) -> str:
    """A game's roles take their colors by their places."""
    roles = frame.attrs.get("roles")
    return side if roles is None else f"role-{roles.index(side)}" if side in roles else ""


def split_by(frame: pd.DataFrame) -> str:
    """The last of the columns that name its rows, in words."""
    column = frame.attrs["labels"][-1]
    if column in frame.attrs.get("roles", ()):
        return f"the traits of {whom(column)}"
    return terms_in(frame)(column.removesuffix("_id" if "roles" in frame.attrs else "").replace("_", " "))


def measured_by(frame: pd.DataFrame) -> str:
    """The end of a title that does not name its measure already."""
    measure, title = frame.attrs.get("measure", ""), frame.attrs["title"].lower()
    if measure.lower() in title or (measure == "verdict" and re.search(r"\bwin\b", title)):
        return ""
    return f", measured by {_MEASURES.get(measure, measure)}"


def axis_of(frame: pd.DataFrame) -> str:
    """What the value of a frame's rows is, in words."""
    unit, measure = frame.attrs["unit"], frame.attrs.get("measure")
    if unit == "points":
        changed = "win probability" if measure == "verdict" else measure
        # A frame of methods or of known outcomes names, in each row, what it is that changes.
        is_named = measure and "measure" not in frame.attrs["labels"]
        points = "percentage points" if "roles" in frame.attrs else "points"
        return f"change in {changed} ({points})" if is_named else points
    if unit in ("amount", "change"):
        return f"{'change in' if unit == 'change' else 'mean'} {measure or frame.attrs['value']}"
    if measure and frame.attrs["value"] == "rate" and Measure(measure).level in frame.attrs["title"].lower():
        return Measure(measure).level
    return "" if unit in ("share", "fraction") else terms_in(frame)(unit)


def number(value: float, unit: str) -> str:
    if np.isnan(value):
        return "–"
    if unit == "points":
        return f"{100 * value:+z.1f}".replace("-", "−")
    if unit == "reward":
        return f"{value:+z.3f}".replace("-", "−")
    if unit in ("amount", "change"):
        if not round(value, 9):
            return "0"
        digits = 3 if abs(value) >= 1 else 2
        decimals = np.clip(digits - 1 - int(np.floor(np.log10(abs(value)))), 0, 6)
        return format(value, f"{'+' if unit == 'change' else ''}z,.{decimals}f").replace("-", "−")
    if unit == "dollars":
        return f"${value:z,.{4 if 0 < value < 0.1 else 2}f}"
    return format(value, {"share": "z.0%", "fraction": "z.2f", "Elo": "z.0f"}.get(unit, "z,.0f")).replace("-", "−")


def interval(value: float, low: float, high: float, unit: str, note: str = "") -> str:
    said = number(value, unit) + (f" {unit}" if unit in ("points", "tokens") else "")
    if np.isnan(value):
        return f"no estimate ({note})" if note else "no estimate"
    if np.isnan(low):
        return f"{said} ({note or 'no interval'})"
    return f"{said} (95% interval {number(low, unit)} to {number(high, unit)})"


@dataclass(frozen=True)
class Mark:
    label: str
    side: str
    value: float
    low: float
    high: float
    note: str
    strong: bool
    """It is significant after correcting for many tests."""
    worst: tuple[float, ...]
    """How far the interval could reach with any result of the lost trials, or nothing if none was lost."""

    @property
    def lack(self) -> str:
        """Such as `too few cases`, if its note says no more than that."""
        return found[1] if (found := _TOO_FEW.fullmatch(self.note)) and np.isnan(self.low) else ""


@dataclass(frozen=True)
class Forest:
    title: str
    unit: str
    marks: list[Mark]
    has_middle: bool = True
    """A share of one half means something, as it does of wins and does not of deals."""

    @property
    def reference(self) -> float | None:
        if self.unit == "amount" and any(mark.low < 0 or mark.value < 0 for mark in self.marks):
            return 0.0
        return None if self.unit == "share" and not self.has_middle else _REFERENCE.get(self.unit)

    @property
    def seen(self) -> tuple[float, float]:
        """A little more than its marks cover."""
        ends = [end for mark in self.marks for end in (mark.value, mark.low, mark.high) if np.isfinite(end)]
        return _padded(ends or [0])

    @property
    def span(self) -> tuple[float, float]:
        ends = [end for mark in self.marks for end in (mark.value, mark.low, mark.high) if np.isfinite(end)]
        ends += [0, 1] if self.unit == "share" else [self.reference or 0]
        return (min(ends), max(ends)) if max(ends) > min(ends) else (ends[0] - 1, ends[0] + 1)


def forest(frame: pd.DataFrame, labels: list[str] | None = None, unit: str | None = None) -> Forest:
    marks, terms = [], terms_in(frame)
    for row in frame.to_dict("records"):
        if frame.attrs.get("measure") == "belief" and row.get("measure") in ("accuracy", "agreement"):
            row["measure"] = "belief in the right answer"
        name = named(row, labels or [*frame.attrs.get("by", ()), *frame.attrs["labels"]])
        if name.startswith("trials="):
            name = name.replace("trials", terms("trials"), 1)
        value = float(row[frame.attrs["value"]])
        low, high = row.get("low", np.nan), row.get("high", np.nan)
        strong = row["finding"] == "found" if "finding" in row else row.get("p_adjusted", 1) < 0.05
        is_wider = row.get("lowest", np.nan) < low or row.get("highest", np.nan) > high
        worst = (row["lowest"], row["highest"]) if is_wider else ()
        side, note = colored_as(frame, row.get("side", "")), terms(row.get("note", ""))
        marks.append(Mark(name, side, value, low, high, note, strong, worst))
    return Forest(frame.attrs["title"], unit or frame.attrs["unit"], marks, has_middle="roles" not in frame.attrs)


def named(row: Mapping[str, Any], columns: Sequence[str]) -> str:
    """A word speaks for itself, and a number needs its column's name."""
    return " · ".join(
        label(row[name]) if isinstance(row[name], str | tuple) else f"{name}={row[name]}" for name in columns
    )


@dataclass(frozen=True)
class Point:
    arm: str
    label: str
    x: float
    y: float
    low: float
    high: float


@dataclass(frozen=True)
class Scatter:
    """A rate or a rating against what it costs. Each arm has a shape, and the policies of a sweep are joined."""

    cost_unit: str
    points: list[Point]

    @property
    def axis(self) -> str:
        return "tokens for a trial" if self.cost_unit == "tokens" else "dollars for 1,000 trials"

    @property
    def joined(self) -> list[Point]:
        return sorted((point for point in self.points if point.arm == "policy"), key=lambda point: point.x)

    @property
    def arms(self) -> list[str]:
        return list(dict.fromkeys(point.arm for point in self.points))

    @property
    def x_span(self) -> tuple[float, float]:
        return _padded([0, *(point.x for point in self.points)])

    @property
    def y_span(self) -> tuple[float, float]:
        return _padded([end for point in self.points for end in (point.y, point.low, point.high)])


def ticks(span: tuple[float, float]) -> list[float]:
    """Two to five round numbers within a span."""
    low, high = span
    power = 10 ** np.floor(np.log10((high - low) / 2))
    step = next(power * size for size in (5, 2, 1) if 2 * power * size <= high - low)
    return (np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step).tolist()


def places(across: Sequence[Any]) -> list[tuple[float, bool]]:
    """Where each point of a curve lies, in percent of its width, and whether there is room to name it.

    Numbers are spaced by their size, and words evenly.
    """
    values = np.arange(len(across)) if any(isinstance(each, str) for each in across) else np.array(across, float)
    margin = 50 / max(len(values), 1)
    if len(values) < 2 or not np.ptp(values):
        return [(50.0, True)] * len(values)
    found, named_last = [], np.inf
    for x in reversed(margin + (100 - 2 * margin) * (values - values.min()) / np.ptp(values)):
        has_room = bool(abs(named_last - x) >= _ROOM_FOR_A_LABEL)
        named_last = x if has_room else named_last
        found.append((float(x), has_room))
    return found[::-1]


def _padded(values: list[float]) -> tuple[float, float]:
    low, high = float(np.nanmin(values)), float(np.nanmax(values))
    margin = 0.08 * ((high - low) or abs(high) or 1)
    return low - margin, high + margin


def scatter(frame: pd.DataFrame) -> Scatter:
    """Dollars are given for a thousand trials, since one trial's are too few to read."""
    across, value = frame.attrs["across"], frame.attrs["value"]
    swept = [name for name in ("usd_weight", "cost_weight") if name in frame and frame[name].nunique() > 1]
    points = []
    for row in frame.to_dict("records"):
        arm = row["arm" if "arm" in row else "model"]
        weights = [f"{name}={row[name]:g}" for name in swept if not arm.startswith("only ")]
        x = row[across] * (1 if across == "tokens" else 1000)
        points.append(Point(arm, ", ".join([arm, *weights]), x, row[value], row["low"], row["high"]))
    return Scatter("tokens" if across == "tokens" else "dollars", points)
