"""The questions that any study of trials is asked: who won, and what the traits did."""

from collections.abc import Iterator, Sequence
from functools import partial

import pandas as pd

from mootcourt.analysis.charts import label, number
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
    contrast,
    estimate_in,
)
from mootcourt.analysis.finding.outcomes import Ruling, outcome_of, what_of
from mootcourt.analysis.metrics.comparisons import best_team
from mootcourt.analysis.metrics.effects import ACROSS_CASES, NO_TRAIT, OTHERS, synergies, trait_effects
from mootcourt.analysis.metrics.rates import agreement, win_rates
from mootcourt.analysis.metrics.searches import confirmed_on, is_held_out
from mootcourt.analysis.stats.inference import ALPHA, MIN_CASES
from mootcourt.analysis.stats.measures import is_joint, measure_of, scored, sign_of, ties_in, units_of
from mootcourt.analysis.stats.prepare import is_missing_or, varying
from mootcourt.analysis.stats.roles import cast_of, game_of, is_court
from mootcourt.analysis.stats.units import described
from mootcourt.analysis.terms import whom
from mootcourt.measures import BELIEF, Measure
from mootcourt.records import SIDES
from mootcourt.wording import agreeing, counted, listed

MAX_RANKED = 3
_OTHER_TRAIT = "the average other trait"


def questions(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    yield from of_a_search(trials, measure)
    yield Question(topic="overall", ask=partial(_overall, measure=measure), outcome=Ruling(measure))
    yield from of_traits(trials, measure)


def of_a_search(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    if "searched" in trials:
        outcome = outcome_of(game_of(trials), measure)
        yield Question(topic="search", ask=partial(_search, measure=measure), outcome=outcome)


def of_traits(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    asked, varied = partial(Question, outcome=outcome_of(game_of(trials), measure)), varying(trials, cast_of(trials))
    effects = partial(_effects, measure=measure, against=None)
    summary = partial(_of_effects, teams_vary=bool(varied))
    yield asked(topic="traits", ask=effects, weight=MAIN, summary=summary, most_named=MAX_NAMED)
    if any(trials[side].isin([()]).any() for side in varied):
        ranks = partial(_ranks, measure=measure)
        yield asked(topic="traits compared", ask=ranks, summary=_of_ranks, most_named=MAX_RANKED)
    yield asked(
        topic="pairs of traits", ask=partial(_pairs, measure=measure), summary=lambda tests: (), most_named=MAX_RANKED
    )


def outcomes(measure: str) -> Question:
    return Question(topic="known outcomes", ask=partial(_outcomes, measure=measure), outcome=Ruling(measure))


def is_argued(trials: pd.DataFrame) -> pd.Series:
    """False for a debate's baselines, and for what was only judged again."""
    return pd.Series(is_missing_or(trials, "method", "debate") & is_missing_or(trials, "probe", "base"), trials.index)


def toward_the_truth(trials: pd.DataFrame) -> pd.Series:
    return trials["outcome"].map({SIDES[0]: 1, SIDES[1]: -1}).astype(float).fillna(0)


def _overall(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    rates = win_rates(trials, measure=measure)
    row = rates.iloc[0]
    if not row["trials"]:
        yield f"No trial reached a {measure}."
    else:
        over = f"over {counted(row['trials'], 'ruling')} on {described(scored(trials, None, measure)['cluster'])}"
        what = "the judge’s mean belief in the defense was" if measure == "belief" else "the defense won"
        rate, pull = estimate_in(row, "rate"), -is_argued(trials).astype(int)
        yield Description(name="the defense’s rate", estimate=rate, unit="share", pull=pull, opening=f"{over}, {what}")
    if unstated := rates.attrs.get("no_belief"):
        yield f"{counted(unstated, 'verdict')} came with no probability, and so {agreeing(unstated, 'is', 'are')} lost."
    if ties := ties_in(trials[is_argued(trials)]):
        yield ties
    if row["invalid"] or row["failed"]:
        lost = f"{counted(row['invalid'], 'invalid trial')} and {row['failed']:,} failed"
        count = agreeing(row["invalid"] + row["failed"], "counts", "count")
        yield f"{lost} gave no verdict, and {count} for neither side."


def _doubt(trials: pd.DataFrame, row: pd.Series) -> str:
    choosers = trials.reindex(columns=["orchestrated", "captained"])
    if row["side"] in {*choosers["orchestrated"].dropna(), *choosers["captained"].dropna().explode()}:
        return "That side’s teams were chosen to suit each case, so nothing is claimed."
    return f"{ACROSS_CASES.capitalize()}." if row["note"] == ACROSS_CASES else ""


def _in_court(trials: pd.DataFrame, row: pd.Series, measure: Measure, baseline: str) -> Iterator[str]:
    trait, side = row["trait"], whom(row["side"]) + (" in the judge’s belief" if measure == BELIEF else "")
    if row["against"] == OTHERS:
        verbs = (f"does more for {side}", f"does less for {side}", f"was not shown to do more or less for {side}")
        return (f"being {trait} {verb} than {baseline}" for verb in verbs)
    verbs = ("helps", "hurts", "was not shown to help or hurt")
    return (f"compared with {baseline}, being {trait} {verb} {side}" for verb in verbs)


def _whose(trials: pd.DataFrame, measure: Measure, side: str) -> str | None:
    """The role by whose value a side's traits are judged. None for a measure of the whole game."""
    roles = game_of(trials).roles
    return None if is_joint(trials, measure) else side if side in roles else roles[0]


def _in_a_game(trials: pd.DataFrame, row: pd.Series, measure: Measure, baseline: str) -> Iterator[str]:
    trait, side = f"the trait {row['trait']}", row["side"]
    whose = _whose(trials, measure, side)
    if whose != side:
        trait += f" in {whom(side)}"
    verbs = ("raises", "lowers", "was not shown to raise or lower")
    return (f"compared with {baseline}, {trait} {verb} {what_of(measure, whose)}" for verb in verbs)


def _effect(trials: pd.DataFrame, row: pd.Series, measure: str) -> Contrast:
    side, trait = row["side"], row["trait"]
    has = trials[side].map(lambda team: trait in team) & is_argued(trials)
    lacks = (trials[side].isin([()]) if row["against"] == NO_TRAIT else ~has) & is_argued(trials)
    baseline = {OTHERS: _OTHER_TRAIT, NO_TRAIT: "no trait"}.get(row["against"], "the same team without it")
    read = measure_of(trials, measure)
    higher, lower, unclear = (_in_court if is_court(trials) else _in_a_game)(trials, row, read, baseline)
    return Contrast(
        name=f"{trait} minus {baseline} in {whom(side)}",
        estimate=estimate_in(row, "effect"),
        unit=units_of(read)[1],
        pull=between(has, lacks, sign_of(trials, read, side)),
        arms={f"with {trait}": has, "with no trait" if row["against"] == NO_TRAIT else "without it": lacks},
        doubt=_doubt(trials, row),
        of="" if is_court(trials) else what_of(read, _whose(trials, read, side)),
        higher=higher,
        lower=lower,
        unclear=unclear,
    )


def _effects(trials: pd.DataFrame, measure: str, against: str | None) -> Iterator[Found]:
    for _, row in trait_effects(trials, measure, against=against).iterrows():
        yield _effect(trials, row, measure)


def _ranks(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    """Each trait against the others, on the sides where the first question compared it with no trait."""
    table = trait_effects(trials, measure, against=OTHERS)
    for _, row in table.iterrows():
        if trials[row["side"]].isin([()]).any():
            yield _effect(trials, row, measure)


def _span(tests: Sequence[Finding]) -> str:
    low, high = min(each.estimate.low for each in tests), max(each.estimate.high for each in tests)
    span = agreeing(len(tests), "The one interval spans", "Their intervals span")
    assert isinstance(tests[0].found, Contrast)
    unit = tests[0].found.unit
    return f"{span} {number(low, unit)} to {number(high, unit)}{' points' * (unit == 'points')}."


def _of_effects(tests: Sequence[Finding], teams_vary: bool) -> Iterator[Found]:
    if not tests:
        if teams_vary:
            yield "No teams with different traits could be compared, so this run says nothing about traits."
        return
    yield from dict.fromkeys(_why_untested(each) for each in tests if pd.isna(each.p_adjusted))
    if not (tested := [each for each in tests if pd.notna(each.p_adjusted)]):
        return
    claims, depending = sum(each.is_claim for each in tested), sum(each.status == DEPENDS for each in tested)
    if claims or depending:
        varied = f", and {depending} varied with the setting or the hearing" if depending else ""
        if len(tested) > 1:  # a single effect's own sentence says it all
            yield f"Of {len(tested):,} effects of traits, {claims} held after correction{varied}."
    elif significant := [each for each in tested if each.p_adjusted < ALPHA]:
        check = "the lost trials" if all(each.lost for each in significant) else "every check"
        yield f"No trait has an effect that survives {check}."
    elif all(_OTHER_TRAIT in each.name for each in tested):
        yield f"No trait was shown to differ from the others. {_span(tested)}"
        yield "This does not say whether all of them help. For that, a side must also play with no trait."
    else:
        yield f"No trait has a clear effect after correcting for all the tests. {_span(tested)}"


def _why_untested(finding: Finding) -> str:
    assert isinstance(finding.found, Contrast)
    if finding.found.doubt:
        return f"Some traits are not tested. {finding.found.doubt}"
    size = f"{MIN_CASES} cases, or {MIN_CASES} repeats of a single case"
    return f"Some traits cannot be tested: that takes at least {size}, and teams that differ in one trait."


def _of_ranks(tests: Sequence[Finding]) -> Iterator[Found]:
    tested = [each for each in tests if pd.notna(each.p_adjusted)]
    if tested and not any(each.is_claim or each.status == DEPENDS for each in tested):
        yield f"No trait was shown to differ from the others. {_span(tested)}"


def _pairs(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    read = measure_of(trials, measure)
    for _, row in synergies(trials, measure).dropna(subset="low").iterrows():
        side, pair = row["side"], listed(list(row["pair"]))
        # A pair's worth is that of both traits and of neither, minus that of each alone.
        held = trials[side].map(lambda team, both=set(row["pair"]): len(both & set(team)))
        yield contrast(
            f"for {whom(side)}, {pair} together",
            ("add more", "add less", "were not shown to add more or less"),
            " than their own effects",
            name=f"the pair {pair} in {whom(side)}",
            estimate=estimate_in(row, "effect"),
            unit=units_of(read)[1],
            pull=between(held != 1, held == 1, sign_of(trials, read, side)) * is_argued(trials),
            doubt=_doubt(trials, row),
        )


def _outcomes(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    if (table := agreement(trials, measure)).empty:
        return
    agreed, base, gain = (estimate_in(table.iloc[place], "value") for place in range(3))
    pull = toward_the_truth(trials) * is_argued(trials)
    what = (
        "the judge’s mean belief in the known outcome is"
        if measure == "belief"
        else "verdicts match the known outcome in"
    )
    beside = f", where always choosing the commoner outcome would match {number(base.value, 'share')}"
    yield Description(name="accuracy", estimate=agreed, unit="share", pull=pull, opening=what, closing=beside)
    if measure == "verdict":
        lead = "the judge’s accuracy minus that base rate is"
        yield Description(name="accuracy minus the base rate", estimate=gain, unit="points", pull=pull, opening=lead)


def _search(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    read = measure_of(trials, measure)
    for _, own in trials.groupby("run"):
        if (table := best_team(own, measure)).empty:
            continue
        row = table.iloc[0]
        team, side = label(row["team"]), row["side"]
        did = "the judge’s mean belief in it was" if measure == "belief" else "it won"
        if not is_court(trials):
            did = f"{what_of(read, _whose(trials, read, side))} averaged"
        yield Description(
            name=f"the confirmed rate of {team}",
            estimate=estimate_in(row, "rate"),
            unit=units_of(read)[0],
            pull=(trials["stage"] == "confirm") * sign_of(trials, read, side),
            opening=f"the search chose {team} for {whom(side)}. In {confirmed_on(own)}, {did}",
            aside="" if is_held_out(own) else "It may do worse on other cases.",
        )
