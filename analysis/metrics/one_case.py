"""What decided one trial. The unit of these intervals is a repeat, so they speak for that one case alone."""

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import MIN_CASES, Estimate, paired, with_adjusted_p
from mootcourt.analysis.stats.measures import ALL, measure_of, scored, sides_of
from mootcourt.analysis.stats.prepare import varying
from mootcourt.analysis.stats.roles import is_court, need_a_judge
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.errors import InputError
from mootcourt.measures import Measure
from mootcourt.records import BRANCHES, NOTHING, SIDES

ASKED_ONCE = "asked once"


def _by_draw(trials: pd.DataFrame, version: str, side: str | None, measure: Measure, command: str) -> pd.DataFrame:
    """The side's value in each trial, with a row for each draw and a column for each version."""
    if version not in trials:
        raise InputError(
            f"These trials have no column {version!r}. Load the folder that `mootcourt {command}` printed."
        )
    if varying(trials, ["transcript"]) or trials.duplicated([version, "draw"]).any():
        raise InputError(f"These trials are from several runs of `mootcourt {command}`. Load one at a time.")
    frame = scored(trials, side, measure)
    return frame.pivot(index="draw", columns=version, values="value")


def _paired(treated: pd.Series, control: pd.Series, measure: Measure) -> Estimate:
    found = paired(treated, control, treated.index, measure.bounds)
    if len(treated) == 1:
        return found._replace(note=ASKED_ONCE)
    if 0 < len(treated) < MIN_CASES:
        return found._replace(note=f"too few repeats for an interval, which needs {MIN_CASES}")
    return found._replace(note=found.note.replace("case", "repeat"))


@splits_by
def fork_effect(trials: pd.DataFrame, side: str | None = None, measure: str | None = None) -> pd.DataFrame:
    """From `mootcourt fork`: how far a side does better with the new speech than with the one that was given.

    By default that is the judge's belief in the prosecution or, in any other game, each role's first measure.
    """
    read, rows = measure_of(trials, measure or ("belief" if is_court(trials) else None)), []
    for role in sides_of(trials, side, read, in_court=SIDES[0]):
        pairs = _by_draw(trials, "branch", role, read, "fork").reindex(columns=BRANCHES).dropna()
        as_it_was, changed = (pairs[branch] for branch in BRANCHES)
        rows.append((role or ALL, as_it_was.mean(), changed.mean(), *_paired(changed, as_it_was, read), len(pairs)))
    columns = ("side", *BRANCHES, "difference", "low", "high", "p", "note", "repeats")
    chart = Chart("The new speech minus the original, in this one case", ["side"], "difference", "points")
    return result(rows, columns, trials, chart, read)


@splits_by
def explanation(trials: pd.DataFrame, measure: str = "belief") -> pd.DataFrame:
    """From `mootcourt explain`: how far each speech and item of evidence moved the judge, with the largest first.

    `shift` is the belief in the prosecution with the item, minus that without it. `place` is its place in the record.
    """
    need_a_judge(trials)
    read = measure_of(trials, measure, opposed=True)
    heard = _by_draw(trials, "left_out", SIDES[0], read, "explain")
    items = trials[trials["left_out"] != NOTHING].drop_duplicates("left_out")
    heard = heard.reindex(columns=[NOTHING, *items["left_out"]])
    rows = []
    for item in items.itertuples():
        pairs = heard[[NOTHING, item.left_out]].dropna()
        whole, without = pairs[NOTHING], pairs[item.left_out]
        side = item.left_out_side if item.left_out_side in SIDES else ""
        about = (len(pairs), item.place, item.left_out_text)
        rows.append((item.left_out, side, *_paired(whole, without, read), whole.mean(), without.mean(), *about))
    rows.sort(key=lambda row: -np.nan_to_num(abs(row[2])))
    columns = ("item", "side", "shift", "low", "high", "p", "note", "with_it", "without_it", "repeats", "place", "text")
    chart = Chart("What moved the judge toward the prosecution, in this one case", ["item"], "shift", "points")
    return with_adjusted_p(result(rows, columns, trials, chart, measure))


def finest_measure(trials: pd.DataFrame, reported: str = "verdict") -> str:
    """One trial is read by the judge's belief wherever there is one."""
    if not is_court(trials):
        return reported
    return "belief" if trials["belief"].notna().any() else "verdict"
