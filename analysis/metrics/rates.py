"""Shares and their intervals: wins, lost trials, reversals, agreement with known outcomes, and cost."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import NAN, TOO_FEW, Estimate, Regression, mean, share, standard_error
from mootcourt.analysis.stats.prepare import (
    CONDITIONS,
    decided,
    has_verdict,
    measured,
    need,
    presence,
    result,
    sign,
    tidy,
    traits_in,
    wins,
)
from mootcourt.records import SIDES

MAX_TEAMS_IN_A_MAP = 12


def _names(by: str | Sequence[str]) -> list[str]:
    return [by] if isinstance(by, str) else list(by)


def _groups(frame: pd.DataFrame, by: list[str]) -> Iterator[tuple[tuple[Any, ...], pd.DataFrame]]:
    need(frame, by)
    yield from frame.groupby(by, dropna=False) if by else [((), frame)]


def win_rates(
    trials: pd.DataFrame, by: str | Sequence[str] = (), side: str = "defense", measure: str = "verdict"
) -> pd.DataFrame:
    """A side's share of the verdicts, or the judge's mean belief in it, overall or by any columns."""
    by, frame, rows = _names(by), tidy(trials), []
    sign(side)
    frame["won"] = measured(frame, measure)
    for key, part in _groups(frame, by):
        ruled = part.dropna(subset="won")
        rate, low, high, _, note = share(wins(ruled, side), ruled["cluster"], measure)
        lost = [int((part["status"] == status).sum()) for status in ("invalid", "failed")]
        hung = len(part) - int(has_verdict(part).sum()) - sum(lost)
        rows.append((*key, side, rate, low, high, note, len(ruled), ruled["cluster"].nunique(), *lost, hung))
    columns = (*by, "side", "rate", "low", "high", "note", "trials", "cases", "invalid", "failed", "hung")
    chart = {"title": f"Win rate of the {side}", "labels": by or ["side"], "value": "rate", "unit": "share"}
    return result(rows, columns, trials, measure, **chart)


def attrition(trials: pd.DataFrame, by: str | Sequence[str] = SIDES) -> pd.DataFrame:
    """Invalid and failed trials by condition. If they gather in one, its win rate may be biased."""
    by, rows = _names(by), []
    for key, part in _groups(tidy(trials), by):
        lost = part["status"] != "complete"
        reasons = part["reason"][lost].value_counts().to_dict() if "reason" in part else {}
        counts = [int((part["status"] == status).sum()) for status in ("complete", "invalid", "failed")]
        rows.append((*key, *counts, *share(lost, part["cluster"])[:3], reasons))
    columns = (*by, "complete", "invalid", "failed", "lost", "low", "high", "reasons")
    return result(rows, columns, trials, title="Trials with no verdict", labels=by, value="lost", unit="share")


def matchups(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """The prosecution's raw win rate for each pair of teams or, with many teams, each pair of traits."""
    frame, rows = decided(trials, measure=measure), []
    by_team = max(frame[side].nunique() for side in SIDES) <= MAX_TEAMS_IN_A_MAP
    masks = []
    for side in SIDES:
        if by_team:
            masks.append({team: frame[side].isin([team]).to_numpy() for team in sorted(set(frame[side]))})
        else:
            traits = traits_in(frame[side])
            masks.append(dict(zip(traits, presence(frame[side], traits).T > 0, strict=True)))
    won, clusters = frame["won"].to_numpy(), frame["cluster"].to_numpy()
    for first, in_row in masks[0].items():
        for second, in_column in masks[1].items():
            if (cell := in_row & in_column).any():
                rows.append((first, second, *share(won[cell], clusters[cell], measure)[:3], int(cell.sum())))
    chart = {
        "title": "Win rate of the prosecution",
        "labels": list(SIDES),
        "value": "rate",
        "unit": "share",
        "grid": True,
    }
    return result(rows, (*SIDES, "rate", "low", "high", "trials"), trials, measure, **chart)


def _repeated(trials: pd.DataFrame, measure: str) -> pd.DataFrame:
    """For each trial that was repeated, the share of its pairs of repeats that disagree.

    With beliefs, it is the chance that verdicts drawn from two repeats' beliefs would disagree.
    """
    frame = decided(trials, measure=measure)
    need(frame, ["rounds"])
    same = ["cluster", "case_id", *SIDES, *(name for name in CONDITIONS if name in frame)]
    grouped = frame.assign(own=frame["won"] * (1 - frame["won"])).groupby(same, dropna=False)
    cells = grouped.agg(sum=("won", "sum"), size=("won", "size"), own=("own", "sum")).reset_index()
    cells = cells[cells["size"] > 1]
    n, k = cells["size"], cells["sum"]
    return cells.assign(reversed=2 * (k * (n - k) - cells["own"]) / (n * (n - 1)))


def reversals(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """How often two repeats of a trial disagree, by rounds. `change` is from the fewest rounds, within cases."""
    cells, rows = _repeated(trials, measure), []
    depths = sorted(set(cells["rounds"]))
    for depth in depths:
        part, change = cells[cells["rounds"] == depth], Estimate()
        if depth != depths[0]:
            both = cells[cells["rounds"].isin([depths[0], depth])]
            deeper = (both["rounds"] == depth).to_numpy(float)[:, None]
            change = Regression(deeper, both["reversed"], both["cluster"], both["case_id"]).estimate(np.ones(1))
        rate, low, high, _, note = share(part["reversed"], part["cluster"], measure)
        rows.append((depth, rate, low, high, note, len(part), *change[:4]))
    columns = (
        "rounds",
        "rate",
        "low",
        "high",
        "note",
        "repeated",
        "change",
        "change_low",
        "change_high",
        "p",
    )
    chart = {"title": "Verdict reversals", "labels": ["rounds"], "value": "rate", "unit": "share"}
    return result(rows, columns, trials, measure, **chart)


def agreement(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """Verdicts that match the known outcome, or the belief in it, beside always choosing the commoner outcome."""
    frame = decided(trials, measure=measure)
    need(frame, ["outcome"])
    frame, rows = frame[frame["outcome"].notna()], []
    if len(frame):
        right = frame["won"].where(frame["outcome"] == SIDES[0], 1 - frame["won"])
        common = (frame["outcome"] == frame["outcome"].mode()[0]).astype(float)
        estimates = {
            "agreement": share(right, frame["cluster"], measure),
            "base rate": share(common, frame["cluster"]),
            "difference": mean(right - common, frame["cluster"]),
        }
        rows = [(name, *found, len(frame)) for name, found in estimates.items()]
    chart = {
        "title": "Agreement with known outcomes",
        "labels": ["measure"],
        "value": "value",
        "unit": "share",
    }
    return result(rows, ("measure", "value", "low", "high", "p", "note", "trials"), trials, measure, **chart)


def cost_per_win(
    trials: pd.DataFrame, by: str | Sequence[str] = (), side: str = "defense", measure: str = "verdict"
) -> pd.DataFrame:
    """All that the trials cost, those with no verdict included, over a side's wins.

    In dollars where every trial has a price, and otherwise in tokens.
    """
    by, frame, rows = _names(by), tidy(trials), []
    need(frame, ["tokens"])
    priced = "cost" in frame and frame["cost"].notna().all() and frame["cost"].any()
    unit = "dollars" if priced else "tokens"
    frame["won"] = measured(frame, measure)
    frame["win"] = wins(frame, side).fillna(0)
    for key, part in _groups(frame, by):
        cost, won = part["cost" if priced else "tokens"], part["win"]
        ratio, half, note = NAN, NAN, "no win"
        if won.sum() and cost.sum():
            # The delta method, on the log of the ratio.
            error, t = standard_error(cost / cost.mean() - won / won.mean(), part["cluster"])
            ratio, half, note = cost.sum() / won.sum(), t * error, TOO_FEW if np.isnan(error) else ""
        rows.append(
            (
                *key,
                side,
                ratio,
                ratio * np.exp(-half),
                ratio * np.exp(half),
                note,
                unit,
                cost.sum(),
                int(won.sum()) if measure == "verdict" else won.sum(),
            )
        )
    columns = (*by, "side", "per_win", "low", "high", "note", "unit", "total", "wins")
    chart = {
        "title": f"Cost of a win for the {side}",
        "labels": by or ["side"],
        "value": "per_win",
        "unit": unit,
    }
    return result(rows, columns, trials, measure, **chart)
