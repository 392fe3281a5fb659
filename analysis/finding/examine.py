"""The one way to a finding. Every question of every command is asked, corrected and checked here."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from mootcourt.analysis.charts import label
from mootcourt.analysis.finding.base import (
    DEPENDS,
    MAX_NAMED,
    NOT_SHOWN,
    PLANNED,
    Contrast,
    Description,
    Finding,
    Found,
    Question,
    Subject,
    View,
    capitalized,
)
from mootcourt.analysis.finding.correction import corrected, is_tested, p_of
from mootcourt.analysis.finding.losses import with_losses
from mootcourt.analysis.finding.planned_first import following_the_plan
from mootcourt.analysis.finding.rehearings import agreement, asked_again, first_judge, gated, with_rehearings
from mootcourt.analysis.finding.settings import agreed, differences, settings_of
from mootcourt.analysis.stats.inference import ALPHA
from mootcourt.analysis.stats.roles import cast_of, is_court, terms_of
from mootcourt.analysis.stats.units import is_one_case
from mootcourt.analysis.terms import Terms, whom
from mootcourt.wording import listed


class Answer(NamedTuple):
    """What one question found in one view."""

    view: View
    findings: list[Finding]

    def named(self, name: str) -> Finding | None:
        return next((each for each in self.findings if each.name == name), None)


def examine(subjects: Sequence[Subject]) -> list[Finding]:
    inquiries = [Inquiry(subject, question) for subject in subjects for question in subject.questions]
    asked = [inquiry.answers() for inquiry in inquiries]
    tested = iter(corrected([each for answers in asked for answer in answers for each in answer.findings]))
    checked = [
        inquiry.checked([Answer(view, list(islice(tested, len(own)))) for view, own in answers])
        for inquiry, answers in zip(inquiries, asked, strict=True)
    ]
    found = [(each, inquiry.subject.trials) for inquiry, own in zip(inquiries, checked, strict=True) for each in own]
    planned = [(each, trials) for each, trials in found if each.family == PLANNED]
    retested = iter(gated([following_the_plan(each, trials, planned) for each, trials in found]))
    findings = []
    for inquiry, own in zip(inquiries, checked, strict=True):
        findings += inquiry.concluded(list(islice(retested, len(own))))
    # A plan's subject repeats the rehearings of its run.
    whole = [subject for subject in subjects if all(question.family != PLANNED for question in subject.questions)]
    return [*findings, *(agreement(view, subject) for subject in whole for view in subject.rehearings)]


@dataclass(frozen=True)
class Inquiry:
    """One question about one subject."""

    subject: Subject
    question: Question

    def answers(self) -> list[Answer]:
        """For all the trials, and then for each setting. The settings together get as much weight as the whole."""
        settings = settings_of(self.subject, self.question)
        whole = self._answer(View(self._shared_setting, "", self.subject.trials))
        if not settings:
            return _weighted([whole], self.question.weight)
        parts = [Answer(view, [each for each in self._answer(view).findings if each.name]) for view in settings]
        whole = Answer(whole.view, [_unless_confounded(finding, parts) for finding in whole.findings])
        return [*_weighted([whole], self.question.weight / 2), *_weighted(parts, self.question.weight / 2)]

    @cached_property
    def _shared_setting(self) -> dict[str, object]:
        first, *others = (self.subject.settings.get(run, {}) for run in self.subject.trials["run"].unique())
        return {key: value for key, value in first.items() if all(other.get(key) == value for other in others)}

    def _answer(self, view: View) -> Answer:
        answers = list(self.question.ask(view.trials))
        scope = _scope(view) if answers else ""
        return Answer(view, [self._finding(found, view, scope) for found in answers])

    def _finding(self, found: Found, view: View, scope: str) -> Finding:
        question = self.question
        if isinstance(found, Contrast) and math.isnan(found.estimate.p):
            found = replace(found, estimate=found.estimate._replace(p=p_of(found.estimate, found.null)))
        return Finding(
            found=found,
            topic=question.topic,
            measure=question.outcome.name,
            family=question.family,
            where={**self._shared_setting, **view.where},
            heading=self.subject.heading,
            preface=capitalized(view.words),
            scope="" if isinstance(found, str) else scope,
            prominent=isinstance(found, str) or found.prominent,
            terms=self._terms,
            asked_of=view.trials,
        )

    @cached_property
    def _terms(self) -> Terms:
        return terms_of(self.subject.trials)

    def checked(self, answers: Sequence[Answer]) -> list[Finding]:
        whole, *parts = (self._after_losses(answer) for answer in answers)
        findings = list(self._pooled(whole, parts))
        for view, _ in answers if self.question.is_reheard else ():
            findings = self._reheard(findings, view)
        return findings

    def concluded(self, findings: Sequence[Finding]) -> list[Finding]:
        return self._summed_up(with_rehearings(findings, self.question, self.subject.trials))

    def _reheard(self, findings: Sequence[Finding], view: View) -> list[Finding]:
        """Each of the findings that came from this view gains what every rehearing makes of it."""
        own = [each for each in findings if each.preface == capitalized(view.words)]
        asked = partial(asked_again, own, self.question, view, find=lambda again: self._answer(again).findings)
        answers = list(map(asked, self.subject.rehearings))
        reheard = {each.name: tuple(found[each.name] for found in answers if each.name in found) for each in own}
        judge = first_judge(view.trials, self.subject)
        return [
            replace(each, reheard=reheard[each.name], where={**judge, **each.where})
            if each.preface == capitalized(view.words) and reheard[each.name]
            else each
            for each in findings
        ]

    def _after_losses(self, answer: Answer) -> Answer:
        view = answer.view
        return Answer(view, [with_losses(finding, self.question, view.trials) for finding in answer.findings])

    def _pooled(self, whole: Answer, parts: Sequence[Answer]) -> Iterator[Finding]:
        """A pooled finding is given only where its settings agree."""
        claimed = any(each.p_adjusted < ALPHA for answer in (whole, *parts) for each in answer.findings)
        gaps = differences(self.question.ask, [part.view.trials for part in parts]) if claimed and parts else {}
        for finding in whole.findings:
            own = [each for part in parts if (each := part.named(finding.name))]
            if len(own) < 2:
                yield from own or [finding]
            elif isinstance(finding.found, Description):
                yield from (replace(each, prominent=len(own) <= MAX_NAMED) for each in own)
            else:
                finding = agreed(finding, own, gaps.get(finding.name, {}))
                yield finding
                for each in own:
                    stands_alone = finding.status == DEPENDS or (each.is_claim and not finding.is_claim)
                    yield replace(each, prominent=stands_alone)

    def _summed_up(self, findings: Sequence[Finding]) -> list[Finding]:
        question = self.question
        if not question.prominent:
            return [replace(each, prominent=False) for each in findings]
        if not question.summary:
            return list(findings)
        tests = [each for each in findings if isinstance(each.found, Contrast)]
        whole = View({}, "", self.subject.trials)
        pooled = _one_for_each_name(tests)
        scope = _scope(whole)
        summary = [self._finding(found, whole, scope) for found in question.summary(pooled)]
        if any(is_tested(each) for each in tests):  # the summary's first sentence stands for them
            summary[:1] = [replace(each, scope=scope) for each in summary[:1]]
        unshown = {each.name for each in pooled if each.status == NOT_SHOWN}
        if any(each.is_claim and each.name in unshown for each in tests):  # it would deny that one setting's claim
            summary = [replace(each, scope=f"with the settings pooled, {each.scope}".rstrip(", ")) for each in summary]
        named = tests if question.most_named is None else _largest_first(tests, question.most_named)
        return [*named, *(each for each in findings if not isinstance(each.found, Contrast)), *summary]


def _scope(view: View) -> str:
    """In a game, a trait that a role always had is a condition of every result."""
    trials = view.trials
    teams = {role: trials[role].unique() for role in cast_of(trials) if not is_court(trials)}
    fixed = [f"the trait {label(own[0])} in {whom(role)}" for role, own in teams.items() if len(own) == 1 and own[0]]
    scopes = ["for this one case alone"] if is_one_case(trials["cluster"]) else []
    return ", ".join([*scopes, *([f"with {listed(fixed)}"] if fixed else [])])


def _largest_first(tests: Sequence[Finding], most: int) -> list[Finding]:
    """The largest claims stay prominent. So do some that were significant and then failed a check."""
    significant = [each for each in tests if each.prominent and (each.p_adjusted < ALPHA or each.status == DEPENDS)]
    significant.sort(key=_size, reverse=True)
    claims = [each.name for each in significant if each.is_claim and not each.preface]
    checked = [each.name for each in significant if each.name not in claims]
    named = [*claims[:most], *list(dict.fromkeys(checked))[:MAX_NAMED]]
    in_order = sorted(tests, key=lambda each: named.index(each.name) if each.name in named else len(named))
    return [replace(each, prominent=each.prominent and each.name in named) for each in in_order]


def _one_for_each_name(findings: Sequence[Finding]) -> list[Finding]:
    """The first of a name is the pooled one."""
    return list({each.name: each for each in reversed(findings)}.values())[::-1]


def _weighted(answers: Sequence[Answer], weight: float) -> list[Answer]:
    tests = sum(is_tested(finding) for answer in answers for finding in answer.findings)
    return [Answer(view, [replace(each, weight=weight / max(tests, 1)) for each in own]) for view, own in answers]


def _unless_confounded(finding: Finding, parts: Sequence[Answer]) -> Finding:
    """A contrast that no one setting has is also one between the settings. Only seeds may differ freely."""
    keys = [key for key in parts[0].view.where if key != "seed"]
    if not (keys and isinstance(finding.found, Contrast)) or any(part.named(finding.found.name) for part in parts):
        return finding
    doubt = f"Its two arms also differ in {listed(keys)}, so nothing is claimed."
    return replace(finding, found=replace(finding.found, doubt=doubt))


def _size(finding: Finding) -> float:
    """One that depends on the setting has no estimate, and comes first."""
    return math.inf if finding.status == DEPENDS else abs(finding.estimate.value)
