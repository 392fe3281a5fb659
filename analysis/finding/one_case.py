"""What a fork or an explanation asks of its one trial."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pandas as pd

from mootcourt.analysis.charts import number
from mootcourt.analysis.finding.base import Contrast, Description, Found, Question, between, contrast, estimate_in
from mootcourt.analysis.finding.outcomes import Ruling, outcome_of, what_of
from mootcourt.analysis.metrics.one_case import ASKED_ONCE, explanation, finest_measure, fork_effect
from mootcourt.analysis.stats.measures import measure_of, sides_of, sign_of, units_of
from mootcourt.analysis.stats.roles import game_of, is_court
from mootcourt.records import BRANCHES, NOTHING, SIDES
from mootcourt.wording import counted

MAX_NAMED = 3
LEAST_NAMED = 0.0005
ONE_CASE = "These figures are about this one case, and say nothing about others."
_MEASURED = {"belief": "the judge’s belief in the prosecution", "verdict": "the prosecution’s share of the verdicts"}


def of_a_fork(trials: pd.DataFrame, measure: str) -> Question:
    measure = finest_measure(trials, measure)
    return Question(topic="fork", ask=partial(_fork, measure=measure), outcome=outcome_of(game_of(trials), measure))


def of_an_explanation(trials: pd.DataFrame) -> Question:
    measure = finest_measure(trials)
    return Question(topic="explain", ask=partial(_explanation, measure=measure), outcome=Ruling(measure))


def _shift(
    subject: str,
    row: pd.Series,
    value: str,
    name: str,
    pull: pd.Series,
    what: str,
    aside: str = "",
    unit: str = "points",
) -> Contrast | Description:
    """With one draw there is nothing to test. Beside an interval, a note says that every repeat was alike."""
    estimate = estimate_in(row, value)
    if estimate.note and pd.notna(estimate.low):
        aside = f"It was {estimate.note}. {aside}".strip()
    figure: dict[str, Any] = {"name": name, "estimate": estimate, "unit": unit, "pull": pull, "aside": aside}
    if pd.isna(estimate.p):
        return Description(**figure, opening=f"{subject} moves {what} by")
    return contrast(subject, ("raises", "lowers", "was not shown to change"), f" {what}", **figure)


def _closing(notes: pd.Series) -> Iterator[str]:
    if (notes == ASKED_ONCE).any():
        yield "Each version was judged once. A scored local judge varies only by rounding. Any other needs repeats=."
    yield ONE_CASE


def _fork(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    table = fork_effect(trials, measure=measure)
    if not table["repeats"].any():
        yield "No repeat gave a verdict in both branches."
        return
    read, (original, changed) = measure_of(trials, measure), (trials["branch"] == branch for branch in BRANCHES)
    level, unit = units_of(read)
    for side, (_, row) in zip(sides_of(trials, None, read, in_court=SIDES[0]), table.iterrows(), strict=True):
        before, after = (number(row[branch], level) for branch in BRANCHES)
        levels = f"Over {counted(row['repeats'], 'repeat')}, it is {before} as it was and {after} with the new speech."
        name, what = "the new speech minus the original", _MEASURED.get(measure, "")
        if not is_court(trials):
            what = f"the mean of {what_of(read, side)}"
            name = f"the new move minus the original, in {what_of(read, side)}"
        pull = between(changed, original, sign_of(trials, read, side))
        yield _shift("the new speech", row, "difference", name, pull, what, aside=levels, unit=unit)
    yield from _closing(table["note"]) if is_court(trials) else [ONE_CASE]


def _explanation(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    table = explanation(trials, measure).dropna(subset="shift")
    if table.empty:
        yield "No repeat gave a verdict both with and without an item."
        return
    yield f"With nothing left out, {_MEASURED[measure]} is {number(table['with_it'].iloc[0], 'share')}."
    if (table["shift"].abs() < LEAST_NAMED).all():
        yield "No speech or item of evidence moved it."
    for place, (_, row) in enumerate(table.iterrows()):
        pull = between(trials["left_out"] == NOTHING, trials["left_out"] == row["item"])
        found = _shift(f"“{row['item']}”", row, "shift", row["item"], pull, "it")
        yield replace(found, prominent=place < MAX_NAMED and abs(row["shift"]) >= LEAST_NAMED)
    yield from _closing(table["note"])
