"""What a question may find in a frame of trials, and the finding that this becomes once it has been checked."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pandas as pd

from mootcourt.analysis.charts import interval
from mootcourt.analysis.finding.outcomes import Outcome
from mootcourt.analysis.stats.inference import NAN, Estimate
from mootcourt.analysis.terms import Terms

SUPPORTED, CONTRADICTED, NOT_SHOWN, DEPENDS = "supported", "contradicted", "not shown", "depends"
EXPLORATORY, PLANNED = "exploratory", "planned"
MAIN = 4
"""The weight of the question that a kind of run is made to answer. Any other has a weight of 1."""
MAX_NAMED = 6


@dataclass(frozen=True, kw_only=True, eq=False)
class Figure:
    name: str
    """What is estimated, such as `folksy minus no trait`. It is the same in every frame."""
    estimate: Estimate
    unit: str
    pull: pd.Series | None = None
    """By trial: 1 if a high outcome raises the estimate, -1 if it lowers it, and 0 if the trial has no part in it."""
    outcome: Outcome | None = None
    """What is high or low for it, where that is not as for its question's other figures."""
    aside: str = ""
    """A sentence that follows its own."""
    prominent: bool = True

    @property
    def size(self) -> str:
        return interval(*self.estimate.with_interval, self.unit, self.estimate.note)


@dataclass(frozen=True, kw_only=True, eq=False)
class Description(Figure):
    """A figure that claims nothing. Its sentence is `opening`, the estimate and `closing`."""

    opening: str
    closing: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Contrast(Figure):
    """A difference that is tested, with the clause that is said for each answer."""

    higher: str
    lower: str
    unclear: str
    null: float = 0
    directed: bool = False
    """The claim is that it is above `null`, so a result below contradicts it. Otherwise either sign is a finding."""
    arms: Mapping[str, pd.Series] = field(default_factory=dict)
    """The trials of its two arms, each under words that follow "trials", such as `with no trait`."""
    doubt: str = ""
    """A sentence that says why it cannot be claimed, whatever its size."""
    of: str = ""
    """Whose measure it is a difference in, where the same two arms of a game can differ in several."""


Found = Description | Contrast | str
"""A plain sentence is a remark."""


@dataclass(frozen=True, kw_only=True)
class Finding:
    found: Found
    topic: str
    measure: str
    family: str = EXPLORATORY
    """The tests of one family share 5% of false alarms."""
    weight: float = 0
    """Its share of those, against the other tests of its family."""
    p_adjusted: float = NAN
    status: str = ""
    where: Mapping[str, object] = field(default_factory=dict)
    """The value of each key that it is confined to."""
    heading: str = ""
    preface: str = ""
    scope: str = ""
    """Words that open its sentence where it is about less than a sample of cases."""
    qualifier: str = ""
    """The end of its sentence."""
    remarks: tuple[str, ...] = ()
    lost: int = 0
    """How many of its trials were lost."""
    prominent: bool = True
    """It stands among a report's first sentences, and not only in the list of all that was tested."""
    reheard: tuple["Reheard", ...] = ()
    terms: Terms = field(default_factory=Terms)
    asked_of: pd.DataFrame | None = field(default=None, compare=False, repr=False)
    """The trials in which it was found."""

    @property
    def name(self) -> str:
        return "" if isinstance(self.found, str) else self.found.name

    @property
    def estimate(self) -> Estimate:
        return Estimate() if isinstance(self.found, str) else self.found.estimate

    @property
    def is_claim(self) -> bool:
        return self.status in (SUPPORTED, CONTRADICTED)

    @property
    def is_untested(self) -> bool:
        """It was to be tested, and its trials were too few."""
        return self.status == NOT_SHOWN and pd.isna(self.estimate.low)

    @property
    def is_above(self) -> bool:
        return isinstance(self.found, Contrast) and self.found.estimate.value > self.found.null

    @property
    def text(self) -> str:
        return f"{self.heading}: {self.sentences}" if self.heading else self.sentences

    @property
    def sentences(self) -> str:
        aside = "" if isinstance(self.found, str) or self.status == DEPENDS else self.found.aside
        return self.terms(" ".join(filter(None, [self._sentence(), aside, *self.remarks])))

    def _sentence(self) -> str:
        found = self.found
        if isinstance(found, str):
            return f"{capitalized(self.scope)}, {found[0].lower()}{found[1:]}" if self.scope else found
        if isinstance(found, Description):
            clause = f"{found.opening} {found.size}{found.closing}"
        elif self.status == DEPENDS:
            clause = f"the result for {found.name} depends on"
        elif self.is_claim:
            clause = f"{found.higher if self.is_above else found.lower}: {found.size}"
        else:
            clause = f"{found.unclear}: {found.size}"
        opened = capitalized(", ".join(filter(None, [self.preface, self.scope, clause])))
        return f"{opened}{self.qualifier}."


@dataclass(frozen=True, kw_only=True)
class Question:
    topic: str
    ask: Callable[[pd.DataFrame], Iterable[Found]]
    """It is asked again of each setting's trials, and with the lost trials at their worst."""
    outcome: Outcome
    weight: float = 1
    family: str = EXPLORATORY
    compares: str = ""
    """A key whose values are this question's arms, and so do not split it."""
    summary: Callable[[Sequence[Finding]], Iterable[Found]] | None = None
    """What follows its tests, once they are decided."""
    most_named: int | None = None
    """For a question with many tests: how many of its claims are prominent. By default all its tests are."""
    prominent: bool = True
    is_reheard: bool = True
    """It is asked again of each rehearing, which has new rulings and nothing else that is new."""


class View(NamedTuple):
    """Some trials that a question is asked of: those of one setting, or the same ones as another judge ruled."""

    where: Mapping[str, object]
    words: str
    """Such as `with judge=sim/b`."""
    trials: pd.DataFrame
    caveat: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Reheard:
    """What became of a finding when the same speeches were judged again."""

    finding: Finding
    view: View
    difference: Estimate = field(default_factory=Estimate)
    """Its estimate minus the first one, on the trials that both ruled on."""
    holds: bool = False
    overturns: bool = False


@dataclass(frozen=True, kw_only=True)
class Subject:
    """The runs that one part of a report is about."""

    trials: pd.DataFrame
    """As `tidy` gives them."""
    questions: Sequence[Question]
    heading: str = ""
    settings: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """By run, its value of each key in which the report's runs differ."""
    rehearings: Sequence[View] = ()
    """Each has some of `trials`, under the same index. Their column `check` is set where the ruling is a new one."""


def capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]


def estimate_in(row: pd.Series, value: str, prefix: str = "") -> Estimate:
    """From a statistic's row. A second estimate in the row has columns such as `shift_low`, which `prefix` starts."""
    p = row.get(f"{prefix}p", row.get("p", NAN))
    return Estimate(row[value], row[f"{prefix}low"], row[f"{prefix}high"], p, row.get("note", ""))


def contrast(subject: str, verbs: Sequence[str], rest: str = "", **figure: Any) -> Contrast:
    """One whose clauses differ only in their verb: that for a higher result, a lower one and an unclear one."""
    higher, lower, unclear = (f"{subject} {verb}{rest}" for verb in verbs)
    return Contrast(higher=higher, lower=lower, unclear=unclear, **figure)


def versus(subject: str, other: str, **figure: Any) -> Contrast:
    """The claim that one thing beats another."""
    return contrast(subject, ("beats", "loses to", "was not shown to beat"), f" {other}", directed=True, **figure)


def change_in(what: str, detail: str = "", **figure: Any) -> Contrast:
    return contrast(what, ("rose", "fell", "was not shown to change"), detail, **figure)


def between(treated: pd.Series, control: pd.Series, toward: pd.Series | int = 1) -> pd.Series:
    """The `pull` of one arm minus another. `toward` is 1 where a high outcome counts for the arm, and else -1."""
    return (treated.astype(int) - control.astype(int)) * toward
