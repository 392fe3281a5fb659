"""Trials are seldom lost at random, so a finding has to survive the worst that the lost ones could have been."""

from dataclasses import replace

import numpy as np
import pandas as pd

from mootcourt.analysis.finding.base import NOT_SHOWN, Contrast, Description, Figure, Finding, Question
from mootcourt.analysis.stats.inference import ALPHA
from mootcourt.analysis.stats.prediction_powered import spanning
from mootcourt.wording import counted


def with_losses(finding: Finding, question: Question, trials: pd.DataFrame) -> Finding:
    found = finding.found
    if isinstance(found, str) or found.pull is None:
        return finding
    is_lost = question.outcome.is_lost(trials)
    pull = found.pull.reindex(trials.index).fillna(0)
    pull = pull[is_lost & pull.ne(0)]
    if pull.empty:
        return finding
    finding = replace(finding, lost=len(pull))
    if isinstance(found, Description):
        return _bounded(finding, found, question, trials, pull)
    if finding.is_claim:
        finding = _at_its_worst(finding, found, question, trials, pull)
    if uneven := _uneven(found, is_lost):
        return replace(finding, remarks=(*finding.remarks, uneven))
    return finding


def _asked_again(figure: Figure, question: Question, trials: pd.DataFrame, high: pd.Series) -> Figure | None:
    answers = question.ask((figure.outcome or question.outcome).ended(trials, high))
    return next((each for each in answers if isinstance(each, Figure) and each.name == figure.name), None)


def _bounded(
    finding: Finding, found: Description, question: Question, trials: pd.DataFrame, pull: pd.Series
) -> Finding:
    """The interval is widened to hold those of the lowest and the highest that the figure could have been."""
    extremes = [_asked_again(found, question, trials, high) for high in (pull < 0, pull > 0)]
    if np.isnan(found.estimate.low):
        return finding
    widened = spanning(found.estimate, *(each.estimate for each in extremes if each))
    within = "" if question.outcome.is_bounded(trials) else ", within the range that was seen"
    allowance = f"The interval allows for any result of the {counted(len(pull), 'lost trial')}{within}."
    return replace(finding, found=replace(found, estimate=widened), remarks=(*finding.remarks, allowance))


def _at_its_worst(
    finding: Finding, found: Contrast, question: Question, trials: pd.DataFrame, pull: pd.Series
) -> Finding:
    worst = _asked_again(found, question, trials, high=(pull > 0) != finding.is_above)
    if worst is None:
        return replace(finding, status=NOT_SHOWN, qualifier=f", but {counted(len(pull), 'trial')} went missing")
    # It has to pass the same correction as it did before.
    correction = finding.p_adjusted / found.estimate.p if found.estimate.p else 1
    keeps_its_sign = (worst.estimate.value > found.null) == finding.is_above
    if keeps_its_sign and worst.estimate.p * correction < ALPHA:
        return finding
    qualifier = f", which does not survive the {counted(len(pull), 'lost trial')}: at worst it is {worst.size}"
    return replace(finding, status=NOT_SHOWN, qualifier=qualifier)


def _uneven(found: Contrast, is_lost: pd.Series) -> str:
    """A sentence, if one arm lost clearly more of its trials than the other."""
    counts = {words: (int((is_lost & own).sum()), int(own.sum())) for words, own in found.arms.items()}
    if len(counts) != 2 or not any(lost for lost, _ in counts.values()):
        return ""
    from scipy.stats import fisher_exact  # slow to import, and most runs lose no trial

    if fisher_exact([(lost, total - lost) for lost, total in counts.values()]).pvalue >= ALPHA:
        return ""
    first, second = (f"{lost:,} of {counted(total, 'trial')} {words}" for words, (lost, total) in counts.items())
    return f"The losses are uneven: {first}, and {second}."
