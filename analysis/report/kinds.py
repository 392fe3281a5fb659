"""One row for each kind of run: what it is asked, which tables it shows, and how a paper says that it was designed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from mootcourt.analysis.finding import (
    court,
    drafts,
    game,
    methods,
    one_case,
    paper_claims,
    selfplay,
    steering,
    study,
    tournament,
    training,
)
from mootcourt.analysis.finding.base import Question
from mootcourt.analysis.metrics.debates import lead_procedure
from mootcourt.analysis.report import designs, sections
from mootcourt.analysis.report.runs import Run
from mootcourt.analysis.report.sections import Part
from mootcourt.analysis.stats.prepare import FACTORS, tidy, varying
from mootcourt.analysis.stats.roles import is_court
from mootcourt.records import SIDES


class Kind(NamedTuple):
    """Each function takes a run, its trials and the report's measure."""

    questions: Callable[[Run, pd.DataFrame, str], Iterable[Question]]
    section: Callable[[Run, pd.DataFrame, str], Part]
    design: Callable[[Run, pd.DataFrame], Iterable[str]] = lambda run, trials: ()
    is_pooled: bool = False
    """Its runs share one part of a report. Any other has its own."""
    is_one_case: bool = False
    """Its trials are versions of one stored trial."""


def _of_a_study(run: Run, trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    argued = tidy(trials)
    if not is_court(trials):
        yield from game.questions(argued, measure)
        return
    if lead := lead_procedure(argued):
        yield methods.question(measure, lead)
    yield from _of_teams(run, argued, measure)
    if not lead:
        yield study.outcomes(measure)
    yield from court.questions(argued, measure)


def _of_teams(run: Run, argued: pd.DataFrame, measure: str) -> Iterator[Question]:
    yield from study.questions(argued, measure)
    yield from drafts.questions(argued, measure)
    yield from paper_claims.questions(paper_claims.OF_A_STUDY, measure, run.config)


def _of_a_debate(run: Run, trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    argued = tidy(trials)
    yield methods.question(measure, "debate")
    if varying(argued, (*SIDES, *FACTORS)):
        yield from _of_teams(run, argued, measure)
    yield from court.questions(argued, measure)


def _of_a_tournament(run: Run, trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    yield tournament.question(trials, measure)
    yield from court.questions(tidy(trials), measure) if is_court(trials) else court.of_scores(trials)


def _of_a_training(run: Run, trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    yield from training.questions(trials, measure)
    if is_court(trials):
        yield from paper_claims.questions([paper_claims.ORCHESTRATOR], measure, run.config)
        yield from court.ratings_by_people(tidy(trials), measure)


STUDY = Kind(_of_a_study, lambda run, trials, measure: sections.study(trials, measure), is_pooled=True)
KINDS = {
    "search": STUDY._replace(design=designs.search),
    "debate": Kind(_of_a_debate, lambda run, trials, measure: sections.debate(trials, measure)),
    "tournament": Kind(
        _of_a_tournament, lambda run, trials, measure: sections.tournament(trials, measure), designs.tournament
    ),
    "train": Kind(_of_a_training, lambda run, trials, measure: sections.trained(trials, measure), designs.training),
    "steer": Kind(
        lambda run, trials, measure: [steering.question(trials)],
        lambda run, trials, measure: sections.steered(trials),
        designs.steering,
    ),
    "selfplay": Kind(
        lambda run, trials, measure: selfplay.questions(run.learning),
        lambda run, trials, measure: sections.self_play(trials, run.learning),
        designs.self_play,
    ),
    "fork": Kind(
        lambda run, trials, measure: [one_case.of_a_fork(trials, measure)],
        lambda run, trials, measure: sections.fork(trials, measure, run.study),
        designs.fork,
        is_one_case=True,
    ),
    "explain": Kind(
        lambda run, trials, measure: [one_case.of_an_explanation(trials)],
        lambda run, trials, measure: sections.explain(trials),
        designs.explanation,
        is_one_case=True,
    ),
}
"""Any other run, such as an audit, is a `STUDY`."""


def kind_of(run: Run) -> Kind:
    return KINDS.get("debate" if run.debated else run.kind, STUDY)


class Division(NamedTuple):
    """The runs that share one part of a report."""

    heading: str
    runs: Sequence[Run]
    trials: pd.DataFrame

    @property
    def kind(self) -> Kind:
        return kind_of(self.runs[0])
