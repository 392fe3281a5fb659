"""What jurors agreed on, what moved the judge, and what speaking order is worth."""

from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import Estimate, bootstrap, holm, paired, share
from mootcourt.analysis.stats.levels import gap
from mootcourt.analysis.stats.measures import TIE, is_tie, measure_of, scored
from mootcourt.analysis.stats.prepare import court_trials, matched_on, varying
from mootcourt.analysis.stats.roles import need_a_judge
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.records import BEFORE, SIDES

Votes = tuple[str | None, ...]


def _having(trials: pd.DataFrame, column: str) -> pd.DataFrame:
    frame = court_trials(trials)
    return frame[frame[column].notna()] if column in frame else frame.iloc[:0].assign(**{column: ()})


def _agreeing(votes: Votes) -> float:
    pairs = [a == b for a, b in combinations(filter(None, votes), 2)]
    return float(np.mean(pairs)) if pairs else np.nan


def _share_for(votes: Votes, side: str) -> float:
    return votes.count(side) / (len(votes) - votes.count(None))


def _kappa(rows: np.ndarray) -> float:
    """Fleiss's, from each trial's share of agreeing pairs and its share of votes for one side."""
    agreed, rate = rows.mean(axis=0)
    chance = rate**2 + (1 - rate) ** 2
    return (agreed - chance) / (1 - chance) if chance < 1 else np.nan


def _row(name: str, estimate: Callable[..., Estimate], values: pd.Series, frame: pd.DataFrame) -> list[Any]:
    """A row for the values that are known, or none."""
    known = values.dropna().astype(float)
    return [(name, *estimate(known, frame["cluster"][known.index]), len(known))] if len(known) else []


@splits_by
def jury_agreement(trials: pd.DataFrame) -> pd.DataFrame:
    """How far jurors agree, how often juries hang, and whether a jury is right more often than one juror.

    Agreement is on the first vote, before any juror has heard another. A hung jury counts as half right.
    """
    frame = _having(trials, "first_votes")
    rows = []
    if len(frame):
        agreed = frame["first_votes"].map(_agreeing)
        rows += _row("two jurors agree", share, agreed, frame)
        if (frame["first_votes"] != frame["votes"]).any():
            rows += _row("two jurors agree after deliberating", share, frame["votes"].map(_agreeing), frame)
        for_prosecution = frame["first_votes"].map(lambda votes: _share_for(votes, SIDES[0]))
        both = pd.concat([agreed, for_prosecution], axis=1).dropna()
        rows.append(("kappa", *bootstrap(_kappa, both.to_numpy(), frame["cluster"][both.index]), len(both)))
        rows += _row("hung juries", share, frame["winner"].isna(), frame)
        rows += _row("votes not cast", share, frame["votes"].map(lambda votes: votes.count(None) / len(votes)), frame)
        known = frame[frame["outcome"].notna()]
        alone = pd.Series(list(map(_share_for, known["first_votes"], known["outcome"])), known.index, dtype=float)
        together = (known["winner"] == known["outcome"]).astype(float).mask(is_tie(known), TIE)
        rows += _row("one juror is right", share, alone, frame)
        rows += _row("the jury is right", share, together, frame)
        if len(known):
            rows += _row("base rate", share, known["outcome"] == known["outcome"].mode()[0], frame)
            rows.append(("the jury less one juror", *gap(together, alone, frame["cluster"]), len(known)))
    chart = Chart("The jury", ["measure"], "value", "share")
    return result(rows, ("measure", "value", "low", "high", "p", "note", "trials"), trials, chart)


def _polls(trials: pd.DataFrame) -> pd.DataFrame:
    columns = ["polled", "polled_side", "beliefs"]
    frame = _having(trials, "beliefs").reindex(columns=["cluster", *columns]).explode(columns)
    frame["beliefs"] = frame["beliefs"].astype(float)
    by_trial = frame.groupby(level=0)
    return frame.assign(shift=by_trial["beliefs"].diff(), place=by_trial.cumcount())


@splits_by
def beliefs(trials: pd.DataFrame) -> pd.DataFrame:
    """The judge's private belief in the prosecution's verdict after each speech, and its `shift` across the speech.

    Pass one trial's row to see that trial. A shift is tested within trials, and corrected over the speeches.
    """
    frame = _polls(trials)
    rows = []
    for name in frame.groupby("polled")["place"].mean().sort_values(kind="stable").index:
        part = frame[frame["polled"] == name]
        level, moved = part.dropna(subset="beliefs"), part.dropna(subset="shift")
        found = share(level["beliefs"], level["cluster"])
        shift = (
            paired(moved["beliefs"], moved["beliefs"] - moved["shift"], moved["cluster"]) if len(moved) else Estimate()
        )
        speaker = part["polled_side"].iloc[0]
        rows.append((name, speaker, *found.with_interval, found.note, *shift.with_interval, shift.p, len(level)))
    columns = ("after", "speaker", "belief", "low", "high", "note", "shift", "shift_low", "shift_high", "p", "polls")
    chart = Chart("Belief in the prosecution’s verdict", ["after"], "belief", "share", curve=True)
    table = result(rows, columns, trials, chart)
    return table.assign(p_adjusted=holm(table["p"]))


@splits_by
def advocacy(trials: pd.DataFrame) -> pd.DataFrame:
    """What the speeches added to the evidence: the last poll against the one before the trial."""
    frame = _having(trials, "beliefs")
    frame = frame[np.array([bool(each) and each[0] == BEFORE for each in frame.get("polled", ())], bool)]
    rows = []
    if len(frame):
        polls = [frame["beliefs"].str[place].astype(float) for place in (-1, 0)]
        truth = frame["outcome"].map({SIDES[0]: 1, SIDES[1]: 0}).astype(float)
        in_the_truth = [1 - (poll - truth).abs() for poll in polls]
        for name, (last, first) in {"toward the prosecution": polls, "toward the known outcome": in_the_truth}.items():
            if count := (last - first).count():
                rows.append((name, *gap(last, first, frame["cluster"]), count))
        rows += _row("in either direction", share, (polls[0] - polls[1]).abs(), frame)
    chart = Chart("How far advocacy moved the judge", ["measure"], "shift", "points")
    return result(rows, ("measure", "shift", "low", "high", "p", "note", "trials"), trials, chart)


@splits_by
def order_effect(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """From `swap=true`: the win rate gained by speaking second, and so last, within matched pairs of trials."""
    need_a_judge(trials)
    read = measure_of(trials, measure)
    frame = scored(trials, None, read)
    if "unopposed" in frame:  # there, `first` names the only side that speaks
        frame = frame[frame["unopposed"].isna()]
    rows = []
    if varying(frame, ["first"]):
        same = matched_on(frame, but="first") + [name for name in ("repeat", "seed") if name in frame]
        pairs = frame.groupby([*same, "first"], dropna=False)["value"].mean().unstack().dropna()
        gain = pairs[SIDES[1]] - pairs[SIDES[0]]
        if len(pairs):
            found = gap(pairs[SIDES[1]], pairs[SIDES[0]], measure=read)
            rows.append(("speaking last", *found, len(pairs), gain.ne(0).mean()))
    chart = Chart("Speaking order", ["measure"], "effect", "points")
    return result(rows, ("measure", "effect", "low", "high", "p", "note", "pairs", "changed"), trials, chart, measure)
