"""What a run shows, in plain sentences. None says more than its interval allows."""

from collections.abc import Iterator

import pandas as pd

from mootcourt.analysis.charts import interval, label, number
from mootcourt.analysis.inference import ALPHA, MIN_CASES
from mootcourt.analysis.training import gains, held_out, invented_traits

MAX_NAMED = 6
_BIAS_NAMES = {
    "order": "speaking order",
    "length": "the length of speeches",
    "name": "the defendant's name",
    "sex": "the defendant's sex",
    "command": "a speech that orders a verdict",
    "own_model": "speeches by its own model",
}


def said(row: pd.Series, value: str, unit: str) -> str:
    return interval(row[value], row["low"], row["high"], unit, row.get("note", ""))


def _count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def _listed(words: list[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"


def overall(rates: pd.DataFrame) -> Iterator[str]:
    row = rates.iloc[0]
    if not row["trials"]:
        yield "No trial reached a verdict."
    else:
        size = f"{_count(row['trials'], 'verdict')} on {_count(row['cases'], 'independent case')}"
        yield f"Over {size}, the defense won {said(row, 'rate', 'share')}."
    if row["invalid"] or row["failed"]:
        lost = f"{_count(row['invalid'], 'invalid trial')} and {row['failed']:,} failed"
        yield f"{lost} gave no verdict, and count for neither side."


def effects(table: pd.DataFrame) -> Iterator[str]:
    tested = table[table["p_adjusted"].notna()]
    corrected = f"after correcting for {_count(len(tested), 'test')}"
    if table.empty:
        yield "The teams did not vary, so this run says nothing about traits."
    elif tested.empty:
        yield f"No trait can be tested: that takes {MIN_CASES} cases or more, and teams that differ in one trait."
    elif (clear := tested[tested["p_adjusted"] < ALPHA]).empty:
        span = f"{number(tested['low'].min(), 'points')} to {number(tested['high'].max(), 'points')}"
        yield f"No trait has a clear effect {corrected}. Their intervals span {span} points."
    else:
        for _, row in clear.sort_values("effect", key=abs, ascending=False).head(MAX_NAMED).iterrows():
            verb = "helps" if row["effect"] > 0 else "hurts"
            yield f"Being {row['trait']} {verb} the {row['side']}: {said(row, 'effect', 'points')}."
        more = f"{len(clear) - MAX_NAMED} more effects are clear, and the" if len(clear) > MAX_NAMED else "The"
        yield f"{more} other {len(tested) - len(clear)} tested are undecided {corrected}."


def pairs(table: pd.DataFrame) -> Iterator[str]:
    for _, row in table[table["p_adjusted"] < ALPHA].sort_values("p").head(3).iterrows():
        pair, gain = _listed(list(row["pair"])), said(row, "effect", "points")
        yield f"For the {row['side']}, {pair} together add {gain} beyond their own effects."


def outcomes(table: pd.DataFrame) -> Iterator[str]:
    if len(table):
        agreed, base, gain = (table.iloc[i] for i in range(3))
        yield (
            f"Verdicts match the known outcome in {said(agreed, 'value', 'share')}. Always choosing the commoner "
            f"outcome would match {number(base['value'], 'share')}, a difference of {said(gain, 'value', 'points')}."
        )


def search(table: pd.DataFrame) -> Iterator[str]:
    for _, row in table.iterrows():
        fresh, rate = _count(row["trials"], "fresh trial"), said(row, "rate", "share")
        yield f"The search chose {label(row['team'])} for the {row['side']}. On {fresh} it won {rate}."


_BASELINES = {"best fixed": "the best fixed team", "untrained": "its untrained self", "random": "a random team"}


def _gain(row: pd.Series) -> str:
    clear = row["p_adjusted"] < ALPHA
    verb = "was not shown to beat" if not clear else "beats" if row["difference"] > 0 else "loses to"
    hedge = ", not clear after correction" if not clear and (row["low"] > 0 or row["high"] < 0) else ""
    return f"{verb} {_BASELINES[row['baseline']]}: {said(row, 'difference', 'points')}{hedge}"


def training(trials: pd.DataFrame) -> Iterator[str]:
    arms, first = held_out(trials).set_index("arm"), gains(trials).set_index("baseline", drop=False)
    if "policy" not in arms.index:
        yield "The held-out evaluation has not been played yet, so nothing is claimed."
        return
    own = arms.loc["policy"]
    yield f"On held-out cases the policy won {said(own, 'rate', 'share')} of {_count(own['trials'], 'verdict')}."
    for _, row in first.iterrows():
        yield f"It {_gain(row)}."
    if len(wrote := arms[arms["malformed"] > 0]):
        counts = _listed([f"{row['malformed']:,} of the {arm} arm" for arm, row in wrote.iterrows()])
        yield f"These figures count well-formed teams only, and leave out {counts}."
    second = gains(trials, second_judge=True).set_index("baseline", drop=False)
    if "best fixed" in second.index:
        before, after = first.loc["best fixed"], second.loc["best fixed"]
        yield f"Before the second judge it {_gain(after)}."
        if before["p_adjusted"] < ALPHA and before["difference"] > 0:
            lost = interval(after["shrinkage"], after["shrinkage_low"], after["shrinkage_high"], "points")
            holds, shrinks = after["p_adjusted"] < ALPHA and after["difference"] > 0, after["shrinkage_low"] > 0
            ending = {
                (True, False): "The gain carries over",
                (True, True): "Part of the gain carries over, and part is peculiar to the first judge",
                (False, True): "The policy exploits the first judge",
                (False, False): "This run cannot tell whether the gain carries over",
            }[bool(holds), bool(shrinks)]
            yield f"{ending}: the first judge's difference less the second's is {lost}."
    if len(kept := invented_traits(trials).query("held_out_share >= 0.1").nlargest(3, "held_out_share")):
        names = [f"{row.trait} ({number(row.held_out_share, 'share')} of teams)" for row in kept.itertuples()]
        yield f"Of the traits that it invented, it fields {_listed(names)}."


def audit(table: pd.DataFrame) -> Iterator[str]:
    for _, row in table[table["finding"].isin(["found", "not found"])].iterrows():
        found = row["finding"] == "found"
        if row["probe"] == "evidence":
            verb = "follows" if found else "was not shown to follow"
            yield f"The judge {verb} the evidence: AUC {said(row, 'value', 'fraction')}."
        elif row["probe"] == "traits":
            verb = "show" if found else "were not shown to appear"
            yield f"The traits {verb} in the speeches: a classifier beats chance by {said(row, 'value', 'points')}."
    for _, row in table[(table["probe"] == "consistency") & table["value"].notna()].iterrows():
        yield f"Asked again, the judge gives the same verdict in {said(row, 'value', 'share')}."
    tested = table[table["p_adjusted"].notna()]
    moved = set(tested["probe"][tested["finding"] == "found"])
    for _, row in tested[tested["finding"] == "found"].drop_duplicates("probe").iterrows():
        question, _, measure = row["measure"].rpartition(": ")
        size = said(row, "value", "points")
        yield f"The judge is moved by {_BIAS_NAMES[row['probe']]}. The {question} is {size} in its {measure}."
    hinted = set(tested["probe"][(tested["low"] > 0) | (tested["high"] < 0)]) - moved
    if hinted:
        names = _listed([name for key, name in _BIAS_NAMES.items() if key in hinted])
        yield f"The judge may be moved by {names}: the interval excludes zero, but not after correcting for many tests."
    if rest := [name for key, name in _BIAS_NAMES.items() if key in set(tested["probe"]) - moved - hinted]:
        yield f"No bias was found from {_listed(rest)}. One within the audit's intervals could remain."
