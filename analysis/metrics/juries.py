"""What jurors agreed on, what moved the judge, and what speaking order is worth."""

from itertools import combinations

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import Estimate, bootstrap, holm, mean, share
from mootcourt.analysis.stats.prepare import CONDITIONS, decided, result, tidy
from mootcourt.records import BEFORE, SIDES

Votes = tuple[str | None, ...]


def having(trials: pd.DataFrame, column: str) -> pd.DataFrame:
    frame = tidy(trials)
    return frame[frame[column].notna()] if column in frame else frame.iloc[:0].assign(**{column: ()})


def _agreeing(votes: Votes) -> float:
    pairs = [a == b for a, b in combinations(filter(None, votes), 2)]
    return float(np.mean(pairs)) if pairs else np.nan


def _for(votes: Votes, side: str) -> float:
    return votes.count(side) / (len(votes) - votes.count(None))


def _kappa(rows: np.ndarray) -> float:
    """Fleiss's, from each trial's share of agreeing pairs and its share of votes for one side."""
    agreed, rate = rows.mean(axis=0)
    chance = rate**2 + (1 - rate) ** 2
    return (agreed - chance) / (1 - chance) if chance < 1 else np.nan


def jury_agreement(trials: pd.DataFrame) -> pd.DataFrame:
    """How far jurors agree, how often juries hang, and whether a jury is right more often than one juror.

    Agreement is on the first vote, before any juror has heard another. A hung jury counts as not right.
    """
    frame, rows = having(trials, "first_votes"), []

    def add(name: str, values: pd.Series, estimate: object = share) -> None:
        known = values.dropna().astype(float)
        if len(known):
            rows.append((name, *estimate(known, frame["cluster"][known.index]), len(known)))  # type: ignore[operator]

    if len(frame):
        agreed = frame["first_votes"].map(_agreeing)
        add("two jurors agree", agreed)
        if (frame["first_votes"] != frame["votes"]).any():
            add("two jurors agree after deliberating", frame["votes"].map(_agreeing))
        both = pd.concat([agreed, frame["first_votes"].map(lambda votes: _for(votes, SIDES[0]))], axis=1).dropna()
        rows.append(("kappa", *bootstrap(_kappa, both.to_numpy(), frame["cluster"][both.index]), len(both)))
        add("hung juries", frame["winner"].isna())
        add("votes not cast", frame["votes"].map(lambda votes: votes.count(None) / len(votes)))
        known = frame[frame["outcome"].notna()]
        alone = pd.Series(list(map(_for, known["first_votes"], known["outcome"])), known.index, dtype=float)
        together = (known["winner"] == known["outcome"]).astype(float)
        add("one juror is right", alone)
        add("the jury is right", together)
        add("the jury less one juror", together - alone, mean)
    chart = {"title": "The jury", "labels": ["measure"], "value": "value", "unit": "share"}
    return result(rows, ("measure", "value", "low", "high", "p", "note", "trials"), trials, **chart)


def _polls(trials: pd.DataFrame) -> pd.DataFrame:
    columns = ["polled", "polled_side", "beliefs"]
    frame = having(trials, "beliefs").reindex(columns=["cluster", *columns]).explode(columns)
    frame["beliefs"] = frame["beliefs"].astype(float)
    by_trial = frame.groupby(level=0)
    return frame.assign(shift=by_trial["beliefs"].diff(), place=by_trial.cumcount())


def beliefs(trials: pd.DataFrame) -> pd.DataFrame:
    """The judge's private belief in the prosecution's verdict after each speech, and its `shift` across the speech.

    Pass one trial's row to see that trial. A shift is tested within trials, and corrected over the speeches.
    """
    frame, rows = _polls(trials), []
    for name in frame.groupby("polled")["place"].mean().sort_values(kind="stable").index:
        part = frame[frame["polled"] == name]
        level, moved = part.dropna(subset="beliefs"), part.dropna(subset="shift")
        found = share(level["beliefs"], level["cluster"])
        shift = mean(moved["shift"], moved["cluster"]) if len(moved) else Estimate()
        rows.append((name, part["polled_side"].iloc[0], *found[:3], found.note, *shift[:4], len(level)))
    columns = ("after", "speaker", "belief", "low", "high", "note", "shift", "shift_low", "shift_high", "p", "polls")
    chart = {"title": "Belief in the prosecution’s verdict", "labels": ["after"], "value": "belief", "unit": "share"}
    table = result(rows, columns, trials, **chart, curve=True)
    return table.assign(p_adjusted=holm(table["p"]))


def advocacy(trials: pd.DataFrame) -> pd.DataFrame:
    """What the speeches added to the evidence: the last poll against the one before the trial."""
    frame, rows = having(trials, "beliefs"), []
    frame = frame[np.array([bool(each) and each[0] == BEFORE for each in frame.get("polled", ())], bool)]
    if len(frame):
        start, end = (frame["beliefs"].str[place].astype(float) for place in (0, -1))
        truth = frame["outcome"].map({SIDES[0]: 1, SIDES[1]: -1}).astype(float)
        for name, values in (
            ("toward the prosecution", end - start),
            ("toward the known outcome", (end - start) * truth),
            ("in either direction", (end - start).abs()),
        ):
            if len(known := values.dropna()):
                estimate = share if name == "in either direction" else mean
                rows.append((name, *estimate(known, frame["cluster"][known.index]), len(known)))
    chart = {"title": "How far advocacy moved the judge", "labels": ["measure"], "value": "shift", "unit": "points"}
    return result(rows, ("measure", "shift", "low", "high", "p", "note", "trials"), trials, **chart)


def order_effect(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """From `swap=true`: the win rate gained by speaking second, and so last, within matched pairs of trials."""
    frame, rows = decided(trials, measure=measure), []
    if "first" in frame and frame["first"].nunique() > 1:
        same = [
            "cluster",
            "case_id",
            *SIDES,
            *(c for c in (*CONDITIONS, "repeat", "seed") if c in frame and c != "first"),
        ]
        pairs = frame.groupby([*same, "first"], dropna=False)["won"].mean().unstack().dropna()
        gain, clusters = pairs[SIDES[1]] - pairs[SIDES[0]], pairs.index.get_level_values("cluster")
        rows = [("speaking last", *mean(gain, clusters), len(pairs), gain.ne(0).mean())] if len(pairs) else []
    chart = {"title": "Speaking order", "labels": ["measure"], "value": "effect", "unit": "points"}
    return result(rows, ("measure", "effect", "low", "high", "p", "note", "pairs", "changed"), trials, measure, **chart)
