"""The four claims of the Strategic Courtroom Framework (arXiv 2604.07028), tested on a run."""

from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from mootcourt.analysis.charts import interval
from mootcourt.analysis.metrics.arms import is_training, target_of
from mootcourt.analysis.metrics.effects import Adjusted, mixed_vs_uniform, trait_columns
from mootcourt.analysis.metrics.rates import reversals
from mootcourt.analysis.metrics.training import gains
from mootcourt.analysis.stats.inference import ALPHA, NAN, holm
from mootcourt.analysis.stats.prepare import decided, result
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.records import SIDES

BEST = ("quantitative", "charismatic")


class Test(NamedTuple):
    evidence: str
    p: float = NAN
    holds: bool = False


def _mixed(trials: pd.DataFrame, measure: str) -> Test:
    rows = mixed_vs_uniform(trials, measure)
    if rows.empty:
        return Test("Not tested: it needs both mixed and one-trait teams on a side.")
    row = rows.iloc[-1]
    said = interval(row["effect"], row["low"], row["high"], "points", row["note"])
    return Test(f"Mixed less uniform: {said}.", row["p"], row["effect"] > 0)


def _depth(trials: pd.DataFrame, measure: str) -> Test:
    rows = reversals(trials, measure) if "rounds" in trials else pd.DataFrame()
    if len(rows) < 2:
        return Test("Not tested: it needs repeats at two or more numbers of rounds.")
    first, last = rows.iloc[0], rows.iloc[-1]
    said = interval(last["change"], last["change_low"], last["change_high"], "points", last["note"])
    rates = f"{first['rate']:.0%} at rounds={first['rounds']} and {last['rate']:.0%} at rounds={last['rounds']}"
    return Test(f"Repeats disagree {rates}, a change of {said}.", last["p"], last["change"] < 0)


def _best(trials: pd.DataFrame, measure: str) -> Test:
    """Supported only if each of the two beats each other trait. Contradicted if any other beats one of them."""
    frame = decided(trials, measure=measure)
    columns = trait_columns(frame)
    sides = [side for side in SIDES if all((side, trait) in columns for trait in BEST)]
    rivals = sorted({trait for side, trait in columns if side in sides} - set(BEST))
    if not rivals:
        return Test("Not tested: it needs teams that vary in these two traits and in others.")
    model = Adjusted(frame, columns)
    leads = {}
    for trait, rival in product(BEST, rivals):
        both = [side for side in sides if (side, rival) in columns]
        weights = {(side, name): sign / len(both) for side in both for name, sign in ((trait, 1), (rival, -1))}
        leads[f"{trait} less {rival}"] = model.estimate(weights)  # type: ignore[arg-type]
    table = pd.DataFrame(leads.values(), list(leads))
    if table["p"].isna().any():
        return Test(f"Not tested: {table['note'][table['p'].isna()].iloc[0]}.")
    holds = bool((table["value"] > 0).all())
    if not holds:  # the surest loss decides. A lead ranks after every loss, the smallest first
        table["p"] = np.where(table["value"] < 0, holm(table["p"]), 1 + table["value"])
    weakest = table["p"].idxmax() if holds else table["p"].idxmin()
    said = interval(*leads[weakest].with_interval, "points")
    return Test(f"The weakest comparison is {weakest}: {said}, before correction.", min(table["p"][weakest], 1), holds)


def _orchestrator(trials: pd.DataFrame, measure: str) -> Test:
    chose_traits = is_training(trials) and target_of(trials) == "traits"
    rows = gains(trials, measure=measure).query("baseline == 'best fixed'") if chose_traits else pd.DataFrame()
    if rows.empty:
        return Test("Not tested: it needs the held-out evaluation of `mootcourt train`.")
    row = rows.iloc[0]
    said = interval(row["difference"], row["low"], row["high"], "points", row["note"])
    # As strict as the findings, which correct for the other baselines.
    return Test(f"The policy less the best fixed team: {said}.", row["p_adjusted"], row["difference"] > 0)


def _status(test: Test, p: float) -> str:
    if test.evidence.startswith("Not tested"):
        return "untested"
    if p < ALPHA:
        return "supported" if test.holds else "contradicted"
    return "undecided"


@splits_by
def claims(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """Each claim as `supported`, `contradicted`, `undecided` or `untested`, corrected together by Holm's method."""
    # An orchestrator gives each trait the cases that suit it, so its trials say nothing of traits in general.
    assigned = trials[trials["orchestrated"].isna()] if "orchestrated" in trials else trials
    tests = {
        "Mixed teams beat uniform ones": _mixed(assigned, measure),
        "Verdicts reverse less with more rounds": _depth(assigned, measure),
        "Quantitative and charismatic help most": _best(assigned, measure),
        "A learned orchestrator beats fixed teams": _orchestrator(trials, measure),
    }
    adjusted = holm([test.p for test in tests.values()])
    rows = []
    for (claim, test), p in zip(tests.items(), adjusted, strict=True):
        rows.append((claim, _status(test, p), test.evidence, p))
    return result(rows, ("claim", "status", "evidence", "p_adjusted"), trials, None, measure)
