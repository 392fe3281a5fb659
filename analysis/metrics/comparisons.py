"""Between studies: a paired comparison of two, and the confirmation of a search."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mootcourt.analysis.metrics.searches import SAME_CASES, is_held_out
from mootcourt.analysis.pooling import same_cases_named_alike
from mootcourt.analysis.stats.inference import NAN, Estimate, paired, with_adjusted_p
from mootcourt.analysis.stats.levels import LEVEL, joined_notes, level, titled
from mootcourt.analysis.stats.measures import ALL, measure_of, measured, scored, sides_of
from mootcourt.analysis.stats.prepare import need, tidy
from mootcourt.analysis.stats.roles import cast_of
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.analysis.stats.units import is_one_case
from mootcourt.errors import InputError
from mootcourt.measures import SHARE, Measure
from mootcourt.wording import counted


def _named_alike(a: pd.DataFrame, b: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The two frames, with one id for each content of a case."""
    for frame in (a, b):
        need(frame, ["case_id"])
    both = same_cases_named_alike(pd.concat([a, b], ignore_index=True))
    names = [name for name in ("case_id", "group") if name in a and name in b]
    first, second = both[names].iloc[: len(a)], both[names].iloc[len(a) :]
    return a.assign(**first.to_dict("list")), b.assign(**second.to_dict("list"))


@splits_by
def compare(
    a: pd.DataFrame,
    b: pd.DataFrame,
    side: str | None = None,
    on: str | Sequence[str] | None = None,
    measure: str | None = None,
) -> pd.DataFrame:
    """A side's win rate, or its mean of another measure, in `b` minus that in `a`, over the cells that both played.

    A cell is a case and each of teams, mode and rounds in which the runs have something in common, or `on`.
    `lowest` and `highest` allow for any result of the lost trials. Unless `side` names one, the row is the
    defense's in court, and any other game has a row for each role.
    """
    a, b = _named_alike(a, b)
    both = pd.concat([a, b])
    read = measure_of(both, measure)
    on = [on] if isinstance(on, str) else on
    rows = [
        (role or ALL, *_compared([scored(each, role, read, lost=True) for each in (a, b)], on, read))
        for role in sides_of(both, side, read)
    ]
    columns = ("side", "rate_a", "rate_b", "difference", "low", "high", "p", "note", "lowest", "highest")
    chart = Chart(f"{titled(read.level)}, second run minus first", ["side"], "difference", "points")
    table = result(rows, (*columns, "cells", "cases", "unmatched"), both, chart, read)
    return with_adjusted_p(table) if len(rows) > 1 else table


def _compared(frames: Sequence[pd.DataFrame], on: Sequence[str] | None, read: Measure) -> tuple[object, ...]:
    if on is None:
        shared = [name for name in (*cast_of(frames[0]), "mode", "rounds") if all(name in frame for frame in frames)]
        on = [name for name in shared if set(frames[0][name].dropna()) & set(frames[1][name].dropna())]
    keys = list(dict.fromkeys(["case_id", *on]))
    alike = ", ".join(keys)
    if all(is_one_case(frame["cluster"]) for frame in frames):
        keys.append("cluster")
    elif is_one_case(frames[0]["cluster"]):  # the other run has more cases, and so no units of one case
        frames[0]["cluster"] = frames[0]["case_id"]
    pairs = _cells(frames, keys)
    if pairs.empty:
        raise InputError(f"The runs share no {read.name} with the same {alike}. Use the same cases, or on=[].")
    found = _difference(pairs, read)
    *worst, caveat = _at_worst(frames, keys, read, found)
    unmatched = sum(frame["value"].count() for frame in frames) - int(pairs["n_a"].sum() + pairs["n_b"].sum())
    counts = (len(pairs), pairs["unit_a"].nunique(), unmatched)
    found = found._replace(note=joined_notes(found.note, caveat))
    return pairs["value_a"].mean(), pairs["value_b"].mean(), *found, *worst, *counts


def _cells(frames: Sequence[pd.DataFrame], keys: list[str]) -> pd.DataFrame:
    cells = []
    for frame in frames:
        need(frame, keys)
        grouped = frame.dropna(subset="value").groupby(keys)
        cells.append(grouped.agg(value=("value", "mean"), n=("value", "size"), unit=("cluster", "first")))
    return cells[0].reset_index().merge(cells[1].reset_index(), on=keys, suffixes=("_a", "_b"))


def _difference(pairs: pd.DataFrame, measure: Measure) -> Estimate:
    return paired(pairs["value_b"], pairs["value_a"], pairs["unit_a"], measure.bounds)


def _at_worst(
    frames: Sequence[pd.DataFrame], keys: list[str], measure: Measure, found: Estimate
) -> tuple[float, float, str]:
    """The two ends and a note. Only the trials that were lost in a cell of both runs matter."""
    shared = frames[0][keys].merge(frames[1][keys].drop_duplicates()).drop_duplicates()
    if not (count := sum(int(frame.merge(shared)["value"].isna().sum()) for frame in frames)):
        return found.low, found.high, ""
    lost = counted(count, "lost trial")
    if measure.bounds is None:
        return NAN, NAN, f"{lost} could make it anything"
    ends = list(found.with_interval)
    for fills in (measure.bounds, measure.bounds[::-1]):
        filled = [frame.fillna({"value": fill}) for frame, fill in zip(frames, fills, strict=True)]
        ends += _difference(_cells(filled, keys), measure).with_interval
    low, high = np.nanmin(ends), np.nanmax(ends)
    shown = f"{100 * low:+.1f} to {100 * high:+.1f} points" if measure.bounds == SHARE else f"{low:+.3g} to {high:+.3g}"
    return low, high, f"{lost} could make it {shown}".replace("-", "−")


@splits_by
def best_team(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """The team that a search chose, and its win rate, or its mean, on the held-out cases that confirmed it."""
    read, frame = measure_of(trials, measure), tidy(trials)
    if not {"stage", "searched"} <= set(frame):
        raise InputError("These trials are not from `mootcourt search`. Load the folder that it printed.")
    confirming = frame[frame["stage"] == "confirm"]
    searches = confirming.groupby("run") if "run" in frame else [(None, confirming)]
    rows = []
    for run, part in searches:
        side = part["searched"].iloc[0]
        values = measured(part, read, side)
        if values.count():
            found = level(values, part["cluster"], read)
            if not is_held_out(frame if run is None else frame[frame["run"] == run]):
                found = found._replace(note=joined_notes(found.note, SAME_CASES))
            rows.append((side, part[side].iloc[0], *found, values.count()))
    chart = Chart(f"Confirmed {read.level}", ["side", "team"], "rate", "share")
    return result(rows, ("side", "team", "rate", *LEVEL, "trials"), trials, chart, measure)
