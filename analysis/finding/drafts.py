"""What a few given drafts of one case are asked: how each fares over its repeats, and whether they differ."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations

import numpy as np
import pandas as pd

from mootcourt.analysis.finding.base import MAIN, MAX_NAMED, Contrast, Description, Found, Question, between, contrast
from mootcourt.analysis.finding.outcomes import Ruling
from mootcourt.analysis.stats.inference import Estimate, Regression, share
from mootcourt.analysis.stats.measures import measured, sign
from mootcourt.analysis.stats.prepare import conditions
from mootcourt.analysis.stats.units import is_one_case
from mootcourt.records import SIDES


def questions(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    given = trials.reindex(columns=["case_id", "case_speeches"]).dropna().sort_values("case_id")
    names = dict(given.drop_duplicates("case_speeches")[["case_speeches", "case_id"]].itertuples(index=False))
    if len(names) > 1 and is_one_case(trials["cluster"]):
        yield Question(
            topic="drafts",
            ask=partial(_drafts, names=names, side=_drafted_side(list(names)), measure=measure),
            outcome=Ruling(measure),
            weight=MAIN,
            summary=None if len(names) * (len(names) - 1) / 2 <= MAX_NAMED else lambda tests: (),
            most_named=MAX_NAMED,
        )


def _drafted_side(speeches: list[str]) -> str:
    """The prosecution's speeches are listed first, and it is the drafter if the defense always ends alike."""
    return SIDES[0] if len({own.split()[-1] for own in speeches}) == 1 else SIDES[1]


def _drafts(trials: pd.DataFrame, names: Mapping[str, str], side: str, measure: str) -> Iterator[Found]:
    frame = trials.assign(value=measured(trials, measure, side), draft=trials["case_speeches"].map(names))
    ruled = frame.dropna(subset=["value", "draft"])
    drafts = sorted(set(ruled["draft"]))
    did = f"the judge’s mean belief in the {side} was" if measure == "belief" else f"the {side} won"
    for draft in drafts:
        own = ruled[ruled["draft"] == draft]
        yield Description(
            name=f"the rate of the draft {draft}",
            estimate=share(own["value"], own["cluster"]),
            unit="share",
            pull=(frame["draft"] == draft) * sign(side),
            opening=f"with the draft {draft} {did}",
        )
    for first, second in combinations(drafts, 2):
        yield _compared(frame, first, second, side)


def _compared(frame: pd.DataFrame, first: str, second: str, side: str) -> Contrast:
    is_first, is_second = frame["draft"] == first, frame["draft"] == second
    both = frame[is_first | is_second].dropna(subset="value")
    x = np.column_stack([both["draft"] == first, conditions(both), np.ones(len(both))]).astype(float)
    found = Regression(x, both["value"], both["cluster"]).estimate(np.eye(x.shape[1])[0])
    doubt = ""
    if np.isnan(found.value):
        rates = both.groupby("draft")["value"].mean()
        found = Estimate(rates[first] - rates[second])
        doubt = "The two also differ in who spoke first or in another condition, so nothing is claimed. Use swap=true."
    return contrast(
        f"the draft {first}",
        ("does better", "does worse", "was not shown to do better or worse"),
        f" for the {side} than {second}",
        name=f"the draft {first} minus {second}",
        estimate=found,
        unit="points",
        pull=between(is_first, is_second, sign(side)),
        arms={f"with {first}": is_first, f"with {second}": is_second},
        doubt=doubt,
    )
