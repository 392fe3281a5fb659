"""The questions that a jury, polls, a swap, the teams game, scores and people's ratings add to a study."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

import pandas as pd

from mootcourt.analysis.charts import interval, number
from mootcourt.analysis.finding.base import (
    MAIN,
    Description,
    Finding,
    Found,
    Question,
    between,
    contrast,
    estimate_in,
    versus,
)
from mootcourt.analysis.finding.outcomes import Columns, Ruling
from mootcourt.analysis.finding.study import is_argued
from mootcourt.analysis.metrics import juries, people
from mootcourt.analysis.metrics.scores import mean_scores, score_names
from mootcourt.analysis.metrics.teamwork import equal_tokens, workflows
from mootcourt.analysis.stats.measures import sign
from mootcourt.analysis.stats.prepare import varying
from mootcourt.analysis.stats.roles import cast_of
from mootcourt.analysis.terms import whom
from mootcourt.records import SIDES
from mootcourt.wording import agreeing, counted


def questions(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    asked = partial(Question, outcome=Ruling(measure))
    for side in SIDES:
        if varying(trials, [f"{side}_workflow"]):
            teamwork = partial(_teamwork, side=side, measure=measure)
            yield asked(topic="teamwork", ask=teamwork, weight=MAIN, compares=f"teams.{side}_workflow")
    if "first_votes" in trials:
        yield asked(topic="jury", ask=_jury, is_reheard=False)
    if "beliefs" in trials:
        yield asked(topic="polls", ask=_polls, summary=_of_polls, most_named=1, is_reheard=False)
    yield asked(topic="speaking order", ask=partial(_order, measure=measure))
    yield from of_scores(trials)
    yield from ratings_by_people(trials, measure)


def of_scores(trials: pd.DataFrame) -> Iterator[Question]:
    for name, side in product(score_names(trials), cast_of(trials)):
        outcome = Columns(name, (f"{side}_{name}",))
        yield Question(topic="scores", ask=partial(_score, name=name, side=side), outcome=outcome, is_reheard=False)


def ratings_by_people(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    if people.is_rated(trials):
        yield Question(topic="people", ask=partial(_people, measure=measure), outcome=Ruling(measure), is_reheard=False)


def _teamwork(trials: pd.DataFrame, side: str, measure: str) -> Iterator[Found]:
    table, equal = workflows(trials, side, measure), equal_tokens(trials, side, measure)
    first = table.iloc[0]
    usual = trials[f"{side}_workflow"] == first["workflow"]
    for (_, row), (_, matched) in zip(table.iloc[1:].iterrows(), equal.iterrows(), strict=True):
        workflow, baseline = row["workflow"], first["workflow"]
        own = trials[f"{side}_workflow"] == workflow
        name = f"{workflow} minus {baseline} in the {side}"
        arms = {f"with {workflow}": own, f"with {baseline}": usual}
        compared = partial(versus, other=baseline, unit="points", pull=between(own, usual, sign(side)), arms=arms)
        subject = f"for the {side}, {workflow} takes {row['tokens'] / first['tokens']:.1f} times the tokens and"
        yield compared(subject, name=name, estimate=estimate_in(row, "difference", "difference_"))
        if pd.notna(matched["difference"]):
            at_equal_tokens = estimate_in(matched, "difference")
            yield compared(f"at equal tokens, {workflow}", name=f"{name}, at equal tokens", estimate=at_equal_tokens)


def _jury(trials: pd.DataFrame) -> Iterator[Found]:
    rows = {row["measure"]: estimate_in(row, "value") for _, row in juries.jury_agreement(trials).iterrows()}
    if agreed := rows.get("two jurors agree"):
        opening = "on the first vote, two jurors agree in"
        yield Description(name="agreement of two jurors", estimate=agreed, unit="share", opening=opening)
    if gain := rows.get("the jury less one juror"):
        right = number(rows["the jury is right"].value, "share")
        base_rate = number(rows["base rate"].value, "share")
        opening = (
            f"the jury is right in {right} of trials, against a base rate of {base_rate}. Against one juror, that is"
        )
        yield Description(name="the jury minus one juror", estimate=gain, unit="points", opening=opening)


def _polls(trials: pd.DataFrame) -> Iterator[Found]:
    for _, row in juries.beliefs(trials).dropna(subset="shift").iterrows():
        subject = f"after “{row['after']}”, the judge’s belief in the prosecution"
        verbs = ("rises", "falls", "was not shown to move in a steady direction")
        shift = estimate_in(row, "shift", "shift_")
        yield contrast(subject, verbs, name=f"the shift after “{row['after']}”", estimate=shift, unit="points")
    added = juries.advocacy(trials)
    for _, row in added[added["measure"] != "in either direction"].tail(1).iterrows():
        opening, closing = "beyond the evidence, advocacy moved the judge", f" {row['measure']}"
        shift = estimate_in(row, "shift")
        yield Description(name="the shift in all", estimate=shift, unit="points", opening=opening, closing=closing)


def _of_polls(tests: Sequence[Finding]) -> Iterator[Found]:
    if any(pd.notna(each.p_adjusted) for each in tests) and not any(each.is_claim for each in tests):
        yield "No one speech was shown to move the judge in a steady direction."


def _order(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    for _, row in juries.order_effect(trials, measure).iterrows():
        changed = "the judge’s belief in a side" if measure == "belief" else "a side’s win rate"
        yield Description(
            name="speaking last",
            estimate=estimate_in(row, "effect"),
            unit="points",
            pull=-trials["first"].map(sign) * is_argued(trials),
            opening=f"speaking last changes {changed} by",
        )


def _score(trials: pd.DataFrame, name: str, side: str) -> Iterator[Found]:
    table = mean_scores(trials, [name])
    for _, row in table[table["side"] == side].iterrows():
        yield Description(
            name=f"{whom(side)}’s {name}",
            estimate=estimate_in(row, "mean"),
            unit="fraction",
            pull=trials[f"{name}_unscored"].gt(0).astype(int),
            opening=f"{whom(side)}’s speeches have a mean {name} of",
        )
    if side == cast_of(trials)[-1] and (count := table.attrs["unscored"][name]):
        speeches = agreeing(count, "that speech is", "those speeches are")
        yield f"For {name}, {counted(count, 'answer')} could not be used, and {speeches} left out."
    if side == cast_of(trials)[-1] and (count := table.attrs.get("unverified", {}).get(name)):
        yield (
            f"For {name}, the means count {counted(count, 'speech', 'speeches')} with an unverified yes, "
            "whose quote is not in the speech."
        )


def _people(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    if not people.is_rated(trials):
        return
    for _, row in people.rater_agreement(trials).head(2).iterrows():
        yield Description(
            name=f"agreement of {row['between']}",
            estimate=estimate_in(row, "agreement"),
            unit="share",
            opening=f"{row['between']} agree in",
            closing=f", over {counted(row['trials'], 'rated trial')}",
        )
    row = people.corrected_win_rates(trials, measure=measure).iloc[0]
    alone = interval(row["raters"], row["raters_low"], row["raters_high"], "share")
    yield Description(
        name="the defense’s rate before people",
        estimate=estimate_in(row, "rate"),
        unit="share",
        opening="on all the trials, the raters would rule for the defense in",
        closing=f". Their sample alone says {alone}",
    )
    yield from people.about_the_sample(trials)
