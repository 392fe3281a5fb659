"""What a tournament asks: which entry is above which?"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import Any

import pandas as pd

from mootcourt.analysis.finding.base import (
    DEPENDS,
    MAIN,
    MAX_NAMED,
    Contrast,
    Description,
    Finding,
    Found,
    Question,
    between,
    capitalized,
    contrast,
    estimate_in,
)
from mootcourt.analysis.finding.outcomes import Lead, outcome_of, what_of
from mootcourt.analysis.finding.rehearings import by_rehearing
from mootcourt.analysis.finding.study import is_argued
from mootcourt.analysis.metrics.leaderboard import model_ratings
from mootcourt.analysis.metrics.standings import Standings, contests, is_tournament
from mootcourt.analysis.stats.inference import Estimate
from mootcourt.analysis.stats.measures import ties_in, units_of
from mootcourt.analysis.stats.payoffs import WITH_OPPONENTS
from mootcourt.analysis.stats.roles import game_of, is_court
from mootcourt.analysis.terms import whom
from mootcourt.wording import agreeing, counted, listed


def question(trials: pd.DataFrame, measure: str) -> Question:
    summary = partial(_summary, trials=trials, measure=measure)
    ask = partial(_gaps, measure=measure)
    outcome = outcome_of(game_of(trials), measure)
    return Question(topic="entries", ask=ask, outcome=outcome, weight=MAIN, summary=summary, most_named=0)


def _name(first: str, second: str) -> str:
    return "{} minus {}".format(*sorted([first, second]))


def _gaps(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    standings = Standings(trials, measure)
    for (a, first), (b, second) in combinations(enumerate(standings.names), 2):
        if gap := standings.gap(a, b):
            yield (_in_elo if standings.is_elo else _in_payoffs)(trials, standings, first, second, gap)


def _above(scale: str, first: str, second: str, **figure: Any) -> Contrast:
    verbs = ("is above", "is below", "was not shown to be above or below")
    return contrast(f"{scale}, {first}", verbs, f" {second}", name=_name(first, second), **figure)


def _in_elo(trials: pd.DataFrame, standings: Standings, first: str, second: str, gap: Estimate) -> Contrast:
    one, other = (trials[f"{role}_entry" if is_tournament(trials) else f"{role}_model"] for role in standings.roles)
    pull = (between(one == first, other == first) - between(one == second, other == second)) * is_argued(trials)
    of = "" if is_court(trials) else what_of(standings.measure, None)
    return _above("in Elo", first, second, estimate=gap, unit="Elo", pull=pull, of=of)


def _in_payoffs(trials: pd.DataFrame, standings: Standings, first: str, second: str, gap: Estimate) -> Contrast:
    """A lead against the same opponents is not what a planned test asks, which is who earns more when the two meet."""
    measure, entries = standings.measure, trials[[f"{role}_entry" for role in standings.roles]]
    is_adjusted = len(standings.roles) > 1 and WITH_OPPONENTS not in gap.note
    return _above(
        f"in {measure.name}{' against the same opponents' * is_adjusted}",
        first,
        second,
        estimate=gap,
        unit=units_of(measure)[1],
        pull=entries.isin([first, second]).any(axis=1).astype(int),
        outcome=Lead(measure.name, first, second),
        of="a lead",
    )


def _summary(tests: Sequence[Finding], trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    table = model_ratings(trials, measure)
    rated = table.dropna(subset=table.attrs["value"])
    if rated.empty:
        ended = f"reached a {measure} on both sides" if is_court(trials) else "could be scored"
        yield f"No meeting {ended}, so no entry has a rating."
        yield from _left_out(table)
        return
    clear = {each.name for each in tests if each.is_claim}
    yield from _order(rated, clear, tested={each.name for each in tests if each.status != DEPENDS})
    if table["note"].str.contains(WITH_OPPONENTS).any():
        yield "These meetings cannot tell whether an entry takes more or its opponent gives more. A third entry would."
    if unmet := _pairs(table, "never_met"):
        yield f"These never met: {_some(unmet)}."
    if judges := list(table["model"][table["is_judge"]]):
        yield f"The judge’s model also plays {listed(judges)}, and may favor its own speeches. Check with rival.model=."
    if "side_edge" in table.attrs:
        (edge, low, high), (first, second) = table.attrs["side_edge"], game_of(trials).roles
        side, ends = (first, (edge, low, high)) if edge > 0 else (second, (-edge, -high, -low))
        opening = f"between equal entries, {whom(side)}’s edge in Elo is"
        yield Description(name="the side’s edge", estimate=Estimate(*ends), unit="Elo", opening=opening)
    yield from _of_rehearings(tests)
    if ties := ties_in(contests(trials, measure)):
        yield ties
    yield from _left_out(table)


def _order(rated: pd.DataFrame, clear: set[str], tested: set[str]) -> Iterator[Found]:
    names = list(rated["model"])
    if rated["scale"].nunique() > 1:
        yield "The entries fall into groups that were never compared with each other, so there is no one order."
    else:
        best = names.pop(0)
        value, unit, measure = (rated.attrs[name] for name in ("value", "unit", "measure"))
        what, has = ("Elo", "has an Elo of") if value == "elo" else (value, f"leads the average entry in {measure} by")
        opening, closing = f"the entry {best} {has}", ", and is clearly above every other entry"
        if rivals := [name for name in names if _name(best, name) not in clear]:
            opening = f"no entry is clearly the best. {best} {has}"
            closing = f", and is not clearly above {_some(rivals)}"
        rating = estimate_in(rated.iloc[0], value)
        if value != "elo" and not round(rating.value, 9):  # the best is no better than the average
            opening, closing = f"the entries are tied in {measure}. {best} differs from their average by", ""
        yield Description(name=f"the {what} of {best}", estimate=rating, unit=unit, opening=opening, closing=closing)
    if tied := [f"{a} v. {b}" for a, b in combinations(names, 2) if _name(a, b) in tested - clear]:
        yield f"After correcting for all pairs, these cannot be told apart: {_some(tied)}."


def _pairs(table: pd.DataFrame, column: str) -> list[str]:
    """Each pair of the table's entries that the column relates, once."""
    names = list(table["model"])
    later = [set(others) & set(names[place:]) for place, others in enumerate(table[column])]
    return [f"{name} v. {other}" for name, others in zip(names, later, strict=True) for other in sorted(others)]


def _some(names: Sequence[str]) -> str:
    rest = [f"{len(names) - MAX_NAMED} more"] if len(names) > MAX_NAMED else []
    return listed([*names[:MAX_NAMED], *rest])


def _of_rehearings(tests: Sequence[Finding]) -> Iterator[str]:
    for words, reheard in by_rehearing(tests).items():
        leads = [
            reheard[each.name] for each in tests if each.name in reheard and (each.is_claim or each.status == DEPENDS)
        ]
        if leads:
            held, overturned = sum(each.holds for each in leads), sum(each.overturns for each in leads)
            hold = f"{held} of {counted(len(leads), 'clear lead')} {agreeing(held, 'holds', 'hold')}"
            yield f"{capitalized(words)}, {hold}, and {overturned} {agreeing(overturned, 'is', 'are')} overturned."


def _left_out(table: pd.DataFrame) -> Iterator[str]:
    if table.attrs["invalid"] or table.attrs["failed"]:
        lost = f"{counted(table.attrs['invalid'], 'invalid trial')} and {table.attrs['failed']:,} failed"
        are = agreeing(table.attrs["invalid"] + table.attrs["failed"], "is", "are")
        yield f"{lost} gave no verdict, and {are} left out."
    for row in table[table["silent"] > 0].nlargest(MAX_NAMED, "silent").itertuples():
        yield f"{row.model} gave no usable speech in {counted(row.silent, 'trial')}, which its rating leaves out."
    if count := table["left_out"].sum() // 2:
        others = f"{counted(count, 'ruling')} from the others {agreeing(count, 'is', 'are')} left out"
        yield f"Entries are rated on the meetings whose trials are all complete, so {others}."
