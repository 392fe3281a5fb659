"""Does a finding hold when the same speeches are judged again?

A rehearing is tested only for what was claimed as first judged, and in a correction of its own. So it adds no claim
where there was none, and takes no share of the first judge's tests.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from mootcourt.analysis.charts import number
from mootcourt.analysis.finding.base import (
    DEPENDS,
    NOT_SHOWN,
    Contrast,
    Description,
    Figure,
    Finding,
    Question,
    Reheard,
    Subject,
    View,
    capitalized,
)
from mootcourt.analysis.finding.correction import corrected
from mootcourt.analysis.finding.losses import with_losses
from mootcourt.analysis.finding.settings import differences
from mootcourt.analysis.stats.inference import ALPHA, Estimate, share
from mootcourt.rehearings import EQUAL_LENGTH, OTHER_ORDER, SECOND_JUDGE
from mootcourt.wording import agreeing, counted, listed

Gaps = Mapping[str, Mapping[int, Estimate]]
REFITS = 20
"""About how often a question is asked again to test one difference."""
TOPIC = "agreement"
FIRST = "as first judged"
_CAUSES = {SECOND_JUDGE: "the judge", EQUAL_LENGTH: "the length of the speeches", OTHER_ORDER: "the speaking order"}


def asked_again(
    findings: Sequence[Finding],
    question: Question,
    source: View,
    rehearing: View,
    find: Callable[[View], list[Finding]],
) -> dict[str, Reheard]:
    """By name, what becomes of the findings that `source` gave. `find` asks the question of a view."""
    trials = rehearing.trials[rehearing.trials.index.isin(source.trials.index)]
    first = {each.name: each for each in findings if pd.notna(each.estimate.value)}
    if not first or trials["check"].isna().all():
        return {}
    words = ", ".join(filter(None, [source.words, rehearing.words]))
    found = find(View({**source.where, **rehearing.where}, words, trials))
    view = rehearing._replace(trials=trials)
    return {
        each.name: Reheard(finding=replace(each, weight=first[each.name].weight, prominent=False), view=view)
        for each in found
        if each.name in first and pd.notna(each.estimate.value)
    }


def _ruled_by_both(again: pd.DataFrame, first: pd.DataFrame) -> list[pd.DataFrame]:
    first = first.loc[again.index]
    both = (again["status"] == "complete") & (first["status"] == "complete")
    return [again[both], first[both]]


def gated(findings: Sequence[Finding]) -> list[Finding]:
    """The same findings, with a status for each rehearing. Those of the claims are corrected together."""
    tested = iter(corrected([each.finding for finding in findings if finding.is_claim for each in finding.reheard]))

    def with_status(reheard: Reheard, source: Finding) -> Reheard:
        return replace(reheard, finding=next(tested) if source.is_claim else _unclaimed(reheard.finding))

    return [replace(each, reheard=tuple(with_status(again, each) for again in each.reheard)) for each in findings]


def _unclaimed(finding: Finding) -> Finding:
    if not isinstance(finding.found, Contrast):
        return finding
    qualifier = f", which is not claimed, since it was not shown {FIRST}" if finding.estimate.p < ALPHA else ""
    return replace(finding, status=NOT_SHOWN, qualifier=qualifier)


def with_rehearings(findings: Sequence[Finding], question: Question, first: pd.DataFrame) -> list[Finding]:
    """One question's findings as their rehearings leave them. `first` has the trials as first judged."""
    findings = [replace(each, reheard=tuple(_after_losses(each, question))) for each in findings]
    # A difference asks the question many times more, which is not worth it for a check that every claim has passed.
    compared = {
        (finding.preface, each.view.words): each.view.trials
        for finding in findings
        for each in finding.reheard
        if ("judge" in each.view.where and question.prominent) or (finding.is_claim and not each.holds)
    }
    gaps = {key: differences(question.ask, _ruled_by_both(again, first), REFITS) for key, again in compared.items()}
    count = sum(bool(each.reheard) for each in findings)
    return [_with_differences(each, gaps, count) if each.reheard else each for each in findings]


def _after_losses(finding: Finding, question: Question) -> Iterator[Reheard]:
    for reheard in finding.reheard:
        again = with_losses(reheard.finding, question, reheard.view.trials)
        yield replace(reheard, finding=again, holds=again.is_claim and again.is_above == finding.is_above)


def _with_differences(finding: Finding, gaps: Mapping[tuple[str, str], Gaps], findings: int) -> Finding:
    """A claim is weighed by itself. Any other difference is corrected for all the findings of its question."""
    tests = len(finding.reheard) * (1 if finding.is_claim else findings)
    found = [gaps.get((finding.preface, each.view.words), {}).get(finding.name, {}) for each in finding.reheard]
    estimates = [own.get(0, Estimate()) for own in found]
    reheard = [
        replace(each, difference=gap._replace(p=np.minimum(gap.p * tests, 1)))
        for each, gap in zip(finding.reheard, estimates, strict=True)
    ]
    if finding.is_claim:
        return _of_a_claim(replace(finding, reheard=tuple(_weighed(each, finding) for each in reheard)))
    differing = [each for each in reheard if each.difference.p < ALPHA and isinstance(finding.found, Description)]
    remarks = [f"It is {listed([_with_interval(each) for each in differing])}."] if differing else []
    return replace(finding, reheard=tuple(reheard), remarks=(*finding.remarks, *remarks))


def _weighed(reheard: Reheard, claim: Finding) -> Reheard:
    """A claim is not overturned by a rehearing that is merely too small or too noisy to show it."""
    return replace(reheard, overturns=not reheard.holds and (reheard.finding.is_claim or _is_weaker(reheard, claim)))


def _is_weaker(reheard: Reheard, claim: Finding) -> bool:
    return reheard.difference.p < ALPHA and (reheard.difference.value < 0) == claim.is_above


def _of_a_claim(finding: Finding) -> Finding:
    assert isinstance(finding.found, Contrast)
    remarks = list(finding.remarks)
    if against := [each for each in finding.reheard if each.overturns]:
        causes = listed(list(dict.fromkeys(cause for each in against for cause in _causes(each.view))))
        sizes = listed([_with_interval(each) for each in against])
        qualifier = f" {causes}: it is {finding.found.size} {FIRST}, but {sizes}"
        finding = replace(finding, status=DEPENDS, qualifier=qualifier)
    if holding := [each for each in finding.reheard if each.holds]:
        held = listed([_held(each, finding) for each in holding])
        remarks.append(f"This result {'does hold' if against else 'also holds'} {held}.")
    if open_ := [each for each in finding.reheard if not (each.holds or each.overturns)]:
        sizes = listed([_with_interval(each) for each in open_])
        remarks.append(
            f"It is {sizes}, which neither {agreeing(len(open_), 'confirms nor overturns', 'confirm nor overturn')} it."
        )
    return replace(finding, remarks=tuple(remarks))


def _causes(view: View) -> Iterator[str]:
    if "judge" in view.where:
        yield _CAUSES[SECOND_JUDGE]
    yield _CAUSES[str(view.where["check"])]


def _with_interval(reheard: Reheard) -> str:
    assert isinstance(reheard.finding.found, Figure)
    return f"{reheard.finding.found.size} {reheard.view.words}"


def _held(reheard: Reheard, claim: Finding) -> str:
    assert isinstance(claim.found, Figure)
    smaller = ", which is significantly smaller" if _is_weaker(reheard, claim) else ""
    return f"{reheard.view.words} ({number(reheard.finding.estimate.value, claim.found.unit)}{smaller})"


def first_judge(trials: pd.DataFrame, subject: Subject) -> dict[str, object]:
    """The key that sets a finding apart from those of other judges, if it has one judge and there are others."""
    if not any("judge" in view.where for view in subject.rehearings):
        return {}
    judge, *others = first_hearing(trials)["judge_model"].unique()
    return {} if others else {"judge": judge}


def first_hearing(trials: pd.DataFrame) -> pd.DataFrame:
    """Without what was only judged again. An audit that is reported alone is a study, whose trials are its copies."""
    marks = trials.reindex(columns=["check", "probe"])
    return trials[marks["probe"].eq("base") | marks.isna().all(axis=1)]


def agreement(rehearing: View, subject: Subject) -> Finding:
    """How often the rehearing gave the first verdict again. A hung jury is a verdict of its own here."""
    reheard = rehearing.trials.dropna(subset="check")
    again, first = _ruled_by_both(reheard, subject.trials)
    now, before = (frame["winner"].astype(object).fillna("hung") for frame in (again, first))
    chance = (now.value_counts(normalize=True) * before.value_counts(normalize=True)).sum() if len(now) else math.nan
    lost = f"{counted(len(reheard) - len(again), 'more trial')} lacked a ruling in one of the two hearings."
    found = Description(
        name=TOPIC,
        estimate=share(now == before, again["cluster"]),
        unit="share",
        opening=f"over {counted(len(again), 'trial')} judged again, the verdict stayed the same in",
        closing=f", where chance alone would give {number(chance, 'share')}",
    )
    nothing = f"No trial has both its first ruling and one {rehearing.words}, so that hearing confirms nothing."
    return Finding(
        found=found if len(again) else nothing,
        topic=TOPIC,
        measure="verdict",
        where=rehearing.where,
        heading=subject.heading,
        preface=capitalized(rehearing.words),
        remarks=tuple(filter(None, [lost * (len(reheard) > len(again) > 0), rehearing.caveat])),
        prominent="judge" in rehearing.where,
        asked_of=again,
    )


def by_rehearing(findings: Sequence[Finding]) -> dict[str, dict[str, Reheard]]:
    """By the words that name each rehearing, and then by the name of each finding."""
    found: dict[str, dict[str, Reheard]] = {}
    for finding in findings:
        for reheard in finding.reheard:
            found.setdefault(reheard.view.words, {})[finding.name] = reheard
    return found
