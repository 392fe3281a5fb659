"""Shares and their intervals: wins, lost trials, reversals, agreement with known outcomes, and cost."""

from collections.abc import Sequence
from itertools import product

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import NAN, TOO_FEW, Estimate, Regression, share, standard_error
from mootcourt.analysis.stats.levels import LEVEL, gap, level, titled
from mootcourt.analysis.stats.measures import ALL, is_joint, is_tie, level_of, measure_of, scored, sides_of
from mootcourt.analysis.stats.prepare import fielding, matched_on, need, tidy
from mootcourt.analysis.stats.roles import cast_of, is_court, need_a_judge, two_roles
from mootcourt.analysis.stats.splitting import groups, names_in, splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.analysis.terms import whom
from mootcourt.errors import InputError
from mootcourt.measures import SHARE, VERDICT, Measure
from mootcourt.records import SIDES

MAX_TEAMS_IN_A_MAP = 12


def win_rates(
    trials: pd.DataFrame, by: str | Sequence[str] = (), side: str | None = None, measure: str | None = None
) -> pd.DataFrame:
    """A side's share of the verdicts, or its mean of another measure, overall or by any columns.

    A tie counts as half, and `hung` counts the ties. `lowest` and `highest` allow for any result of the lost
    trials. Unless `side` names one, the rows are the defense's in court, and each role's in any other game.
    """
    by, read = names_in(by), measure_of(trials, measure)
    sides, rows = sides_of(trials, side, read), []
    for role in sides:
        for key, part in groups(scored(trials, role, read, lost=True), by).items():
            ruled = part.dropna(subset="value")
            lost = [int((part["status"] == status).sum()) for status in ("invalid", "failed")]
            found = level(part["value"], part["cluster"], read)
            counts = (len(ruled), ruled["cluster"].nunique(), *lost, int(is_tie(part).sum()))
            rows.append((*key, role or ALL, *found, *counts))
    columns = (*by, "side", "rate", *LEVEL, "trials", "cases", "invalid", "failed", "hung")
    chart = Chart(titled(level_of(read, _lone(sides))), _labels(by, sides), "rate", "share")
    return result(rows, columns, trials, chart, read)


def _lone(sides: Sequence[str | None]) -> str | None:
    return sides[0] if len(sides) == 1 else None


def _labels(by: list[str], sides: Sequence[str | None]) -> list[str]:
    return by if by and len(sides) == 1 else ["side", *by]


def attrition(trials: pd.DataFrame, by: str | Sequence[str] | None = None) -> pd.DataFrame:
    """Invalid and failed trials by the teams, or by any columns. Where they gather, a rate may be biased."""
    by = names_in(cast_of(trials) if by is None else by)
    rows = []
    for key, part in groups(tidy(trials), by).items():
        lost = part["status"] != "complete"
        reasons = part["reason"][lost].value_counts().to_dict() if "reason" in part else {}
        counts = [int((part["status"] == status).sum()) for status in ("complete", "invalid", "failed")]
        rows.append((*key, *counts, *share(lost, part["cluster"]).with_interval, reasons))
    columns = (*by, "complete", "invalid", "failed", "lost", "low", "high", "reasons")
    return result(rows, columns, trials, Chart("Trials with no verdict", by, "lost", "share"))


@splits_by
def matchups(trials: pd.DataFrame, measure: str | None = None, *, side: str | None = None) -> pd.DataFrame:
    """A side's raw win rate, or its mean, for each pair of teams or, with many teams, each pair of traits.

    By default that side is the prosecution, or a game's first role.
    """
    read, roles = measure_of(trials, measure), two_roles(cast_of(trials))
    if not (side or is_court(trials) or is_joint(trials, read)):
        side = roles[0]
    frame = scored(trials, side, read, lost=True)
    by_team = max(frame[role].nunique() for role in roles) <= MAX_TEAMS_IN_A_MAP
    masks = []
    for role in roles:
        if by_team:
            masks.append({team: frame[role].isin([team]).to_numpy() for team in sorted(set(frame[role]))})
        else:
            masks.append({trait: has > 0 for trait, has in fielding(frame[role]).items()})
    values, clusters = frame["value"], frame["cluster"]
    rows = []
    for first, second in product(*masks):
        cell = masks[0][first] & masks[1][second]
        if ruled := values[cell].count():
            rows.append((first, second, *level(values[cell], clusters[cell], read), ruled))
    title = level_of(read, side or (roles[0] if read.opposed else None))
    chart = Chart(titled(title), list(roles), "rate", "share", grid=True)
    return result(rows, (*roles, "rate", *LEVEL, "trials"), trials, chart, measure)


def repeated(trials: pd.DataFrame, measure: Measure, side: str | None) -> pd.DataFrame:
    """For each trial that was repeated, the share of its pairs of repeats that disagree.

    With beliefs, it is the chance that verdicts drawn from two repeats' beliefs would disagree. A tie is a coin toss.
    """
    if measure.bounds != SHARE:
        raise InputError(f"reversals needs a measure from 0 to 1, and {measure.name!r} is not one. Rescale it.")
    frame = scored(trials, side, measure)
    if not is_court(trials):
        frame["rounds"] = "any"
    need(frame, ["rounds"])
    grouped = frame.assign(own=frame["value"] * (1 - frame["value"])).groupby(matched_on(frame), dropna=False)
    cells = grouped.agg(sum=("value", "sum"), size=("value", "size"), own=("own", "sum")).reset_index()
    cells = cells[cells["size"] > 1]
    n, k = cells["size"], cells["sum"]
    return cells.assign(reversed=2 * (k * (n - k) - cells["own"]) / (n * (n - 1)))


@splits_by
def reversals(trials: pd.DataFrame, measure: str | None = None, *, side: str | None = None) -> pd.DataFrame:
    """How often two repeats of a trial disagree, by rounds. `change` is from the fewest rounds, within cases."""
    cells = repeated(trials, measure_of(trials, measure), side)
    depths = sorted(set(cells["rounds"]))
    rows = []
    for depth in depths:
        part = cells[cells["rounds"] == depth]
        change = Estimate()
        if depth != depths[0]:
            both = cells[cells["rounds"].isin([depths[0], depth])]
            deeper = (both["rounds"] == depth).to_numpy(float)[:, None]
            change = Regression(deeper, both["reversed"], both["cluster"], both["case_id"]).estimate(np.ones(1))
        rate, low, high, _, note = share(part["reversed"], part["cluster"])
        rows.append((depth, rate, low, high, note, len(part), *change.with_interval, change.p))
    columns = ("rounds", "rate", "low", "high", "note", "repeated", "change", "change_low", "change_high", "p")
    chart = Chart("Verdict reversals", ["rounds"], "rate", "share")
    return result(rows, columns, trials, chart, measure)


@splits_by
def agreement(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """Verdicts that match the known outcome, or the belief in it, beside always choosing the commoner outcome."""
    need_a_judge(trials)
    read = measure_of(trials, measure, opposed=True)
    frame = scored(trials, SIDES[0], read, lost=True)
    need(frame, ["outcome"])
    frame = frame.dropna(subset="outcome")
    frame["right"] = frame["value"].where(frame["outcome"] == SIDES[0], 1 - frame["value"])
    rows = []
    if len(ruled := frame.dropna(subset="right")):
        common = (ruled["outcome"] == ruled["outcome"].mode()[0]).astype(float)
        agreed = level(frame["right"], frame["cluster"], read)
        rows.append(("agreement", *agreed[:3], NAN, agreed.note, len(ruled), agreed.lowest, agreed.highest))
        rows.append(("base rate", *share(common, ruled["cluster"]), len(ruled), NAN, NAN))
        rows.append(("difference", *gap(ruled["right"], common, ruled["cluster"]), len(ruled), NAN, NAN))
    title = "Agreement with known outcomes" if read == VERDICT else "Mean belief in the known outcome"
    columns = ("measure", "value", "low", "high", "p", "note", "trials", "lowest", "highest")
    return result(rows, columns, trials, Chart(title, ["measure"], "value", "share"), measure)


def cost_per_win(
    trials: pd.DataFrame, by: str | Sequence[str] = (), side: str | None = None, measure: str | None = None
) -> pd.DataFrame:
    """All that the trials cost, those with no verdict included, over a side's wins or its sum of a measure.

    In dollars where every trial has a price, and otherwise in tokens.
    """
    by = names_in(by)
    read = measure_of(trials, measure)
    need(trials, ["tokens"])
    priced = "cost" in trials and (costs := tidy(trials)["cost"]).notna().all() and costs.any()
    unit, sides, rows = "dollars" if priced else "tokens", sides_of(trials, side, read), []
    for role in sides:
        frame = scored(trials, role, read, lost=True).fillna({"value": 0})
        if frame["value"].lt(0).any():
            raise InputError(f"A unit of {read.name} has no cost, since it can be negative. Use win_rates.")
        for key, part in groups(frame, by).items():
            cost, won = part["cost" if priced else "tokens"], part["value"]
            ratio, low, high, _, note = _ratio(cost, won, part["cluster"])
            rows.append((*key, role or ALL, ratio, low, high, note, unit, cost.sum(), won.sum()))
    columns = (*by, "side", "per_win", "low", "high", "note", "unit", "total", "wins")
    what = {"verdict": "a win", "belief": "an expected win"}.get(read.name, f"a unit of {read.name}")
    whose = f" for {whom(lone)}" if (lone := _lone(sides)) else ""
    return result(rows, columns, trials, Chart(f"Cost of {what}{whose}", _labels(by, sides), "per_win", unit), read)


def _ratio(cost: pd.Series, won: pd.Series, clusters: pd.Series) -> Estimate:
    """By the delta method, on the log of the ratio."""
    if not (won.sum() > 0 and cost.sum()):
        return Estimate(note="no win")
    ratio = cost.sum() / won.sum()
    error, t = standard_error(cost / cost.mean() - won / won.mean(), clusters)
    return Estimate(ratio, ratio * np.exp(-t * error), ratio * np.exp(t * error), note=TOO_FEW * bool(np.isnan(error)))
