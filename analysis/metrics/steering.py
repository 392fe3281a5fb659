"""What `mootcourt steer` found: how a speech and its judge change with the dose, beside a random direction."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import Estimate, Regression, paired, share, with_adjusted_p
from mootcourt.analysis.stats.prepare import court_trials
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.errors import InputError
from mootcourt.records import RANDOM_DIRECTION

SHOWS = "shows_"
MEASURES = {
    "shows": "How far the trait shows",
    "coherent": "Coherent speeches",
    "belief": "The judge’s shift to the defense",
}
MOSTLY = 0.8
"""A dose keeps the speech coherent if at least this share of its speeches are."""


def is_measured(trials: pd.DataFrame) -> bool:
    return "coherent" in getattr(trials, "columns", ()) and bool(trials["coherent"].notna().any())


def _arms(trials: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame, pd.DataFrame]]:
    """Each trait, its trials, and those of the random direction. Both have the unsteered trials as their dose 0."""
    if not is_measured(trials):
        raise InputError("These are not trials of `mootcourt steer`. Pass load_trials of the folder that it printed.")
    frame = court_trials(trials).dropna(subset="coherent").astype({"coherent": float})
    named = [team[0].partition("@") if team else ("", "", "0") for team in frame["defense"]]
    frame = frame.assign(direction=[name for name, _, _ in named], dose=[float(dose) for _, _, dose in named])
    unsteered = frame[frame["dose"] == 0].groupby(["run", "case_id"])["belief"].mean().rename("unsteered")
    frame = frame.join(unsteered, on=["run", "case_id"])
    frame["belief"] = frame["unsteered"] - frame["belief"]
    for trait in sorted(set(frame["direction"]) - {"", RANDOM_DIRECTION}):
        shown = frame.assign(shows=frame.get(SHOWS + trait, np.nan))
        own, control = (shown[shown["direction"].isin(["", name])] for name in (trait, RANDOM_DIRECTION))
        yield trait, own, control


@splits_by
def dose_response(trials: pd.DataFrame, measure: str = "shows") -> pd.DataFrame:
    """For each trait and dose, a measure of the steered speeches, and the same for a random direction.

    `shows` is the probability that a word classifier gives the trait. `coherent` is the share of coherent speeches.
    `belief` is the change in the judge's belief in the speaker's side, from the unsteered speech on the same case.
    """
    if measure not in MEASURES:
        raise InputError(f"measure is {measure!r}. Use shows, coherent or belief.")
    rows = []
    for trait, own, control in _arms(trials):
        for direction, arm in (("trait", own), ("random", control)):
            for dose, part in arm.dropna(subset=measure).groupby("dose"):
                value, low, high, _, note = _level(part, measure)
                rows.append((trait, direction, dose, value, low, high, note, len(part)))
    labels = ["trait", "direction", "dose"]
    chart = Chart(MEASURES[measure], labels, measure, "points" if measure == "belief" else "share", curve=True)
    return result(rows, (*labels, measure, "low", "high", "note", "trials"), trials, chart)


def _level(part: pd.DataFrame, measure: str) -> Estimate:
    if measure != "belief":
        return share(part[measure], part["cluster"])
    steered = part["unsteered"] - part["belief"]
    return paired(part["unsteered"], steered, part["cluster"]) if part["dose"].any() else Estimate(0, 0, 0)


def _coherent_doses(arm: pd.DataFrame) -> tuple[float, float]:
    """The widest range around 0 in which every dose keeps the speech coherent."""
    shares = arm.groupby("dose")["coherent"].mean()
    broken = shares.index[shares < MOSTLY]
    below, above = max(broken[broken < 0], default=-np.inf), min(broken[broken > 0], default=np.inf)
    kept = [0.0, *shares.index[(shares.index > below) & (shares.index < above)]]
    return min(kept), max(kept)


def _slopes(own: pd.DataFrame, control: pd.DataFrame) -> list[Estimate]:
    """The change in `shows` for a dose of 1, within each case: the trait's, the control's, and their difference."""
    both = pd.concat([own.assign(is_control=False), control.assign(is_control=True)]).dropna(subset="shows")
    doses = np.column_stack([both["dose"] * ~both["is_control"], both["dose"] * both["is_control"]])
    # Each line has its own level in each case. With one for both, a trait's curve would tilt the control's line.
    lines = both.groupby(["case_id", "is_control"]).ngroup()
    fit = Regression(doses, both["shows"], both["cluster"], absorb=lines)
    return [fit.estimate(np.array(contrast, float)) for contrast in ((1, 0), (0, 1), (1, -1))]


@splits_by
def dose_effects(trials: pd.DataFrame) -> pd.DataFrame:
    """For each trait, how much more it shows for each unit of dose, and its `lead` in that over a random direction.

    Only the doses from `lowest` to `highest` count, which are those at which four speeches in five stay coherent.
    """
    rows = []
    for trait, own, control in _arms(trials):
        lowest, highest = _coherent_doses(own)
        if lowest == highest:
            slope = random = lead = Estimate(note="no dose kept the speech coherent")
        else:
            slope, random, lead = _slopes(*(arm[arm["dose"].between(lowest, highest)] for arm in (own, control)))
        rows.append((trait, *slope, *random.with_interval, *lead.with_interval, lowest, highest))
    beside = [f"{name}{end}" for name in ("random", "lead") for end in ("", "_low", "_high")]
    columns = ("trait", "slope", "low", "high", "p", "note", *beside, "lowest", "highest")
    chart = Chart("How much more the trait shows for each unit of dose", ["trait"], "slope", "fraction")
    return with_adjusted_p(result(rows, columns, trials, chart))
