"""What a study of any game but the court is asked: the mean of each measure, and what the traits did."""

from collections.abc import Iterator
from functools import partial

import pandas as pd

from mootcourt.analysis.finding import court, study
from mootcourt.analysis.finding.base import Description, Found, Question, estimate_in
from mootcourt.analysis.finding.outcomes import Payoff, what_of
from mootcourt.analysis.metrics.rates import win_rates
from mootcourt.analysis.stats.measures import measure_of, scored, sides_of, sign_of, units_of
from mootcourt.analysis.stats.roles import game_of
from mootcourt.analysis.stats.units import described
from mootcourt.wording import counted


def measures_in(trials: pd.DataFrame, measure: str) -> list[str]:
    """The report's own measure, and then the others that the game declares."""
    return list(dict.fromkeys([measure, *(each.name for each in game_of(trials).measures)]))


def questions(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    yield from study.of_a_search(trials, measure)
    for name in measures_in(trials, measure):
        ask = partial(_means, measure=name, is_first=name == measure)
        yield Question(topic="overall", ask=ask, outcome=Payoff(name))
    yield from study.of_traits(trials, measure)
    yield from court.of_scores(trials)


def _means(trials: pd.DataFrame, measure: str, is_first: bool) -> Iterator[Found]:
    read, complete = measure_of(trials, measure), int(trials["status"].eq("complete").sum())
    for place, side in enumerate(sides_of(trials, None, read)):
        row = win_rates(trials, side=side, measure=measure).iloc[0]
        if not row["trials"]:
            continue
        over = f"in the {counted(row['trials'], 'game')} where it applies, " if row["trials"] < complete else ""
        if is_first and not place:
            over = f"over {counted(row['trials'], 'game')} on {described(scored(trials, side, read)['cluster'])}, "
        what = what_of(read, side)
        yield Description(
            name=what,
            estimate=estimate_in(row, "rate"),
            unit=units_of(read)[0],
            pull=pd.Series(sign_of(trials, read, side), trials.index),
            opening=f"{over}{what} averaged",
        )
    if is_first and not complete:
        yield "No game was completed."
    if is_first and (lost := len(trials) - complete):
        invalid = int(trials["status"].eq("invalid").sum())
        said = f"{counted(invalid, 'invalid game')} and {lost - invalid:,} failed"
        yield f"{said} gave no result. A lost game is left out, and is no payoff of zero."
