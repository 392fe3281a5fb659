"""The questions of a plan. The run that decides whether to stop asks the same ones as the report."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from mootcourt.analysis.charts import number
from mootcourt.analysis.finding.base import PLANNED, Contrast, Found, Question, Subject
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.finding.hypotheses import ARMS, CORRECT, REVERSALS, TOPIC, Hypothesis, Plan
from mootcourt.analysis.finding.outcomes import outcome_of, what_of
from mootcourt.analysis.finding.study import toward_the_truth
from mootcourt.analysis.metrics.rates import repeated
from mootcourt.analysis.stats.folds import across_folds
from mootcourt.analysis.stats.inference import ALPHA, Estimate, paired, standard_error
from mootcourt.analysis.stats.measures import measure_of, measured, sign_of, units_of
from mootcourt.analysis.stats.prepare import matched_on
from mootcourt.analysis.stats.roles import game_of, is_court
from mootcourt.analysis.stats.sequential import FEW, with_least_spread
from mootcourt.wording import counted


def questions(plan: Plan) -> list[Question]:
    return [
        Question(
            topic=TOPIC, ask=partial(_test, plan, each), outcome=outcome_of(each.game, each.measure), family=PLANNED
        )
        for each in plan.hypotheses
    ]


def is_decided(plan: Plan, trials: pd.DataFrame) -> bool:
    """Whether every hypothesis is now a claim that has passed all the checks, or is futile. `trials` are tidy."""
    findings = examine([Subject(trials=trials, questions=questions(plan))])
    return all(
        finding.is_claim or _is_futile(plan, hypothesis, trials)
        for hypothesis, finding in zip(plan.hypotheses, findings, strict=True)
    )


class Pairs(NamedTuple):
    """The cases that have a result in both arms."""

    treatment: np.ndarray
    control: np.ndarray
    clusters: np.ndarray


def _is_among(ids: Sequence[str], trials: pd.DataFrame) -> np.ndarray:
    own = set(ids)
    return np.array([name in own for name in trials["trial_id"].tolist()], bool)


def _toward(hypothesis: Hypothesis, side: str, trials: pd.DataFrame) -> np.ndarray | int:
    """1 where a high outcome counts for the side, and -1 where it counts against it."""
    if side == CORRECT and is_court(trials):
        return toward_the_truth(trials).to_numpy()
    toward = sign_of(trials, measure_of(trials, hypothesis.measure), side)
    if hypothesis.statistic != REVERSALS:
        return toward
    # A trial makes for reversals by going against its repeats.
    leans = pd.Series(_values(hypothesis, side, trials) - 0.5, trials.index)
    leans = leans.groupby([trials[name] for name in matched_on(trials)], dropna=False).transform("sum")
    return np.where(leans > 0, -toward, toward)


def _values(hypothesis: Hypothesis, side: str, trials: pd.DataFrame) -> np.ndarray:
    if side == CORRECT and is_court(trials):
        truth = toward_the_truth(trials).to_numpy()
        return np.where(truth, 0.5 + truth * (measured(trials, "verdict").to_numpy(float) - 0.5), np.nan)
    return measured(trials, hypothesis.measure, side if side in game_of(trials).roles else None).to_numpy(float)


def _means(hypothesis: Hypothesis, side: str, own: pd.DataFrame) -> pd.Series:
    """By case, an arm's result for one side."""
    if hypothesis.statistic == REVERSALS:
        role = side if side in game_of(own).roles else None
        return repeated(own, measure_of(own, hypothesis.measure), role).groupby("case_id")["reversed"].mean()
    return pd.Series(_values(hypothesis, side, own), own["case_id"].to_numpy()).groupby(level=0).mean()


def _pairs(hypothesis: Hypothesis, trials: pd.DataFrame) -> Pairs:
    """An arm that takes several sides has a result on a case only if it has one on each."""
    clusters = trials.groupby("case_id")["cluster"].first()

    def by_case(side: str, ids: Sequence[str]) -> np.ndarray:
        own = trials[_is_among(ids, trials)]
        means = _means(hypothesis, side, own) if len(own) else pd.Series()
        return means.reindex(clusters.index).to_numpy(float)

    treatment, control = (
        np.mean([by_case(side, ids) for side, ids in members.items()], axis=0) for members in hypothesis.members
    )
    has_both = ~np.isnan(treatment + control)
    return Pairs(treatment[has_both], control[has_both], clusters.to_numpy()[has_both])


def _estimate(plan: Plan, hypothesis: Hypothesis, trials: pd.DataFrame, as_a_bound: bool = False) -> Estimate:
    """Where the measure has no known range, the looks take the one that was seen.

    A few cases may hold none of the rare large differences, so `as_a_bound` they have the spread of an early look.
    """
    pairs, measure = _pairs(hypothesis, trials), measure_of(trials, hypothesis.measure)
    found = across_folds(paired(*pairs, measure.bounds), trials, units_of(measure)[1])
    seen = np.concatenate([pairs.treatment, pairs.control])
    span = measure.span or (len(seen) and float(np.ptp(seen))) or 1
    cases = len(set(pairs.clusters))
    if as_a_bound and cases < FEW and not np.isnan(found.p):
        found = with_least_spread(found.times(1 / span), cases).times(span)
    return plan.looks.repeated(found, plan.look, cases, span)


def _pulls(hypothesis: Hypothesis, trials: pd.DataFrame) -> list[np.ndarray]:
    """For each arm, by trial: 1 if a high outcome raises the arm's result, and -1 if it lowers it."""
    return [
        np.sum([_is_among(ids, trials) * _toward(hypothesis, side, trials) for side, ids in members.items()], axis=0)
        for members in hypothesis.members
    ]


def _is_within_margin(plan: Plan, hypothesis: Hypothesis, trials: pd.DataFrame) -> bool:
    """Whether the whole interval is, at the lowest and the highest that any lost trials could have made it."""
    if not hypothesis.margin:
        return False
    outcome = outcome_of(hypothesis.game, hypothesis.measure)
    pull = pd.Series(np.subtract(*_pulls(hypothesis, trials)), trials.index)
    lost = pull[outcome.is_lost(trials) & pull.ne(0)]
    extremes = [outcome.ended(trials, high) for high in (lost > 0, lost < 0)] if len(lost) else [trials]
    estimates = [_estimate(plan, hypothesis, each, as_a_bound=True) for each in extremes]
    return all(-hypothesis.margin < each.low and each.high < hypothesis.margin for each in estimates)


def _is_futile(plan: Plan, hypothesis: Hypothesis, trials: pd.DataFrame) -> bool:
    pairs = _pairs(hypothesis, trials)
    differences = pairs.treatment - pairs.control
    if not len(differences) or (hypothesis.margin and not _is_within_margin(plan, hypothesis, trials)):
        return False
    error, _ = standard_error(differences, pairs.clusters)
    return bool(differences.mean() / np.maximum(error, 1e-9) < plan.looks.futility(plan.look))


def _asides(plan: Plan, hypothesis: Hypothesis, trials: pd.DataFrame, p: float) -> Iterator[str]:
    """A claim in its author's own words does not say what was measured, so that comes first."""
    of_a_mean, of_a_difference = units_of(measure_of(trials, hypothesis.measure))
    if hypothesis.name and len((pairs := _pairs(hypothesis, trials)).clusters):
        treated, control = (number(arm.mean(), of_a_mean) for arm in (pairs.treatment, pairs.control))
        yield f"That is {hypothesis.what}: {treated} against {control}."
    if _is_within_margin(plan, hypothesis, trials):
        size = f"{100 * hypothesis.margin:g} points" if of_a_difference == "points" else f"{hypothesis.margin:g}"
        yield f"The difference is bounded within ±{size}."
    is_reheard = "check" in trials and trials["check"].notna().any()  # only the first hearing stops a run
    if plan.stopped_early and not is_reheard and p >= ALPHA and _is_futile(plan, hypothesis, trials):
        left = counted(plan.looks.sizes[-1] - plan.looks.sizes[plan.look - 1], "case")
        yield f"It was given up as futile, since the remaining {left} could hardly have supported it."
    if hypothesis.reported:
        yield hypothesis.reported


def _test(plan: Plan, hypothesis: Hypothesis, trials: pd.DataFrame) -> Iterator[Found]:
    if not plan.look:
        claim = f"“{hypothesis.name}”" if hypothesis.name else f"that {hypothesis.statement}"
        yield f"The hypothesis {claim} has not been tested yet."
        return
    estimate, measure = _estimate(plan, hypothesis, trials), measure_of(trials, hypothesis.measure)
    treated, control = _pulls(hypothesis, trials)
    arms = {}
    if not (treated * control).any():  # two entries play in the same trials, so neither can lose more of them
        conditions = [f"in the {arm}" for arm in ARMS] if hypothesis.name else hypothesis.conditions
        named = zip(conditions, (treated, control), strict=True)
        arms = {words: pd.Series(toward != 0, trials.index) for words, toward in named}
    yield Contrast(
        name=f"“{hypothesis.name}”" if hypothesis.name else hypothesis.difference,
        estimate=estimate._replace(p=np.minimum(estimate.p * plan.jobs, 1)),
        unit=units_of(measure)[1],
        directed=True,
        pull=pd.Series(np.sign(treated - control), trials.index),
        arms=arms,
        of="" if is_court(trials) else what_of(measure, None if measure.joint else hypothesis.side),
        aside=" ".join(_asides(plan, hypothesis, trials, estimate.p)),
        **hypothesis.answers,
    )
