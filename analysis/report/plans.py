"""What a run's plan, or its growth, adds to the subjects of its report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import pandas as pd

from mootcourt.analysis.finding import hypotheses, planned_tests
from mootcourt.analysis.finding.base import Question, Subject
from mootcourt.analysis.finding.hypotheses import Plan, as_typed, flat, stored_plan
from mootcourt.analysis.finding.looks import allowing_for_looks, growth
from mootcourt.analysis.finding.outcomes import Ruling
from mootcourt.analysis.frames import setting_at
from mootcourt.analysis.report.runs import Run
from mootcourt.analysis.stats.prepare import varying
from mootcourt.masking import NOT_STORED
from mootcourt.records import SIDES
from mootcourt.store import reading

EXPLORATORY = "All other findings were not planned, and are exploratory."
_COMPARED_WITHIN_A_COURT = (*SIDES, "lineup", "rounds", "mode", "swap", "opponents", "repeats", "where")


def plan_of(run: Run) -> Plan | None:
    with reading(run.folder) as reader:
        return stored_plan(reader, run.shown_config)


def growths(runs: Sequence[Run]) -> Iterator[str]:
    for run in runs:
        with reading(run.folder) as reader:
            sizes = reader.part("meta", "earlier_sizes")
        if sizes:
            what = "The audit" if run.kind == "audit" else "The run"
            yield growth(sizes, f"{what} {run.name}" if len(runs) > 1 else what)


def with_plans(subjects: Sequence[Subject], runs: Sequence[Run]) -> list[Subject]:
    """Each plan comes first, as a subject of its own, since no setting splits a planned test."""
    others = [_with_looks(subject, runs) for subject in subjects]
    has_several = sum(run.kind != "audit" for run in runs) > 1
    planned, remarks = [], []
    for run in runs:
        if plan := plan_of(run):
            # A job of a sweep has no trial to its name if it shares them all with earlier jobs.
            place = next((place for place, each in enumerate(subjects) if _holds(each, run)), 0)
            planned.append(_planned(subjects[place], run, plan, heading=run.name if has_several else ""))
            remarks.append(f"{run.name}: {plan.progress}" if has_several else plan.progress)
            others[place] = _by_court(others[place], run, plan)
    if planned:
        closing = _remarks(hypotheses.TOPIC, [*remarks, EXPLORATORY])
        planned.append(Subject(trials=subjects[0].trials, questions=[closing]))
    return [*planned, *others]


def _holds(subject: Subject, run: Run) -> bool:
    return bool(subject.trials["run"].eq(run.name).any())


def _with_looks(subject: Subject, runs: Sequence[Run]) -> Subject:
    if not (said := list(growths([run for run in runs if _holds(subject, run)]))):
        return subject
    return replace(subject, questions=[*map(allowing_for_looks, subject.questions), _remarks("looks", said)])


def _remarks(topic: str, sentences: Sequence[str]) -> Question:
    return Question(topic=topic, ask=lambda trials: sentences, outcome=Ruling("verdict"))


def _planned(subject: Subject, run: Run, plan: Plan, heading: str) -> Subject:
    trials = subject.trials
    own = trials[trials["trial_id"].isin(plan.trial_ids)] if plan.look else trials
    return replace(subject, trials=own.assign(run=run.name), questions=planned_tests.questions(plan), heading=heading)


def _by_court(subject: Subject, run: Run, plan: Plan) -> Subject:
    """Arms that differ in a model, a procedure or a game's options are settings, as the jobs of a sweep are."""
    trials, courts = subject.trials, run.study["plan"]["courts"]
    court = _first_setup(trials)
    if courts and varying(trials, ["rules"]):  # a game's options are no part of its setup
        court = court + " " + trials["rules"]
        courts = dict.fromkeys(court[trials["run"].eq(run.name)]) | _arms_by_court(plan, trials["trial_id"], court)
    if len(courts) < 2:
        return subject
    listed = run.shown_config["hypotheses"]
    arms = {name: dict(flat(listed[at[0]][at[1]])) if at else {} for name, at in courts.items()}
    keys = dict.fromkeys(
        key for arm in arms.values() for key in arm if key.partition(".")[0] not in _COMPARED_WITHIN_A_COURT
    )
    settings = dict(subject.settings)
    for name, arm in arms.items():
        own = {key: _shown(arm.get(key, setting_at(run.shown_config, key))) for key in keys}
        settings[f"{run.name} {name}"] = {**settings.get(run.name, {}), **own}
    is_own = trials["run"].eq(run.name) & court.isin(list(courts))
    return replace(
        subject, trials=trials.assign(run=trials["run"].mask(is_own, f"{run.name} " + court)), settings=settings
    )


def _arms_by_court(plan: Plan, ids: pd.Series, court: pd.Series) -> dict[str, tuple[int, str]]:
    found: dict[str, tuple[int, str]] = {}
    for place, hypothesis in enumerate(plan.hypotheses):
        for arm, members in zip(hypotheses.ARMS, hypothesis.members, strict=True):
            for name in court[ids.isin([trial for own in members.values() for trial in own])].unique():
                found.setdefault(name, (place, arm))
    return found


def _first_setup(trials: pd.DataFrame) -> pd.Series:
    """A rehearing counts with the trial whose speeches it heard."""
    setups: Mapping[str, str] = dict(zip(trials["trial_id"], trials["setup"], strict=True))
    heard = trials["transcript"].fillna(trials["trial_id"]) if "transcript" in trials else trials["trial_id"]
    return heard.map(setups).fillna("")


def _shown(value: object) -> object:
    if value is None or value == NOT_STORED:
        return "default"
    return as_typed(value) if isinstance(value, list | dict) else value
