"""Divides a report's runs into parts, and says which questions each part is asked."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from mootcourt.analysis.finding import audit, selfplay
from mootcourt.analysis.finding.base import Subject
from mootcourt.analysis.frames import COLUMNS, load_trials
from mootcourt.analysis.report.kinds import Division, kind_of
from mootcourt.analysis.report.rehearings import Audit, views_of
from mootcourt.analysis.report.runs import Run
from mootcourt.analysis.stats.inference import Estimate
from mootcourt.analysis.stats.prepare import compact, tidy
from mootcourt.records import SIDES
from mootcourt.text import digest

Prepare = Callable[[pd.DataFrame], pd.DataFrame]
_NO_SETTING = {
    *("out", "concurrency", "workers", "ray", "budget", "retry", "dry_run", "batch", "live", "report", "measure"),
    *("tensorboard", "objective", "imports", "limits", "price", "base_url", "api_key_env", "source"),
    *("repeats", "limit", "opponents", "swap", "hypotheses", "looks", "checks", "rival", "lineup", *SIDES),
}
"""Keys that say how trials are run, how many there are, how they are checked, or which teams are compared."""


def divided(runs: Sequence[Run], trials: pd.DataFrame, prepare: Prepare) -> list[Division]:
    apart = [run for run in runs if not kind_of(run).is_pooled]
    if not apart:
        return [Division("", runs, trials)]
    divisions, plain = [], [run for run in runs if run not in apart]
    if len(own := trials[trials["run"].isin([run.name for run in plain])]):
        # By a column that only other kinds of run fill, a statistic would take these trials for one of those.
        own = own[[name for name in own if name in COLUMNS or own[name].notna().any()]]
        divisions.append(Division(" + ".join(own["run"].unique()), plain, own))
    for run in apart:
        if len(own := prepare(load_trials(run.folder))):
            divisions.append(Division(run.name if len(runs) > 1 else "", [run], compact(own.assign(run=run.name))))
    return divisions


def subjects_of(divisions: Sequence[Division], audits: Sequence[Audit], measure: str) -> list[Subject]:
    settings = _settings([run for division in divisions for run in division.runs])
    subjects = []
    for division in divisions:
        trials = _all_of(division.trials)
        questions = list(division.kind.questions(division.runs[0], trials, measure))
        subject = Subject(trials=trials, questions=questions, heading=division.heading, settings=settings)
        subjects.append(replace(subject, rehearings=views_of(trials, division.runs, audits)))
    if [division.runs[0].kind for division in divisions] == ["selfplay", "selfplay"]:
        lead = selfplay.lead_over(divisions[1].trials, divisions[1].heading)
        subjects[0] = replace(subjects[0], questions=[*subjects[0].questions, lead])
    return subjects


def audit_subjects(audits: Sequence[Audit], of_other_judges: Collection[str]) -> Iterator[Subject]:
    """Where two audits share a probe, each sentence names its audit. So does each about another judge."""
    probes = [probe for run, _ in audits for probe in run.study["probes"]]
    settings = _settings([run for run, _ in audits])
    for run, trials in audits:
        if len(trials) and run.study["probes"]:
            traits = Estimate(*run.traits_shown[:-1]) if run.traits_shown else None
            heading = run.name if len(probes) > len(set(probes)) else ""
            yield Subject(
                trials=_all_of(trials),
                questions=list(audit.questions(run.name, run.study["probes"], traits)),
                heading=f"{run.name}, of another judge" if run.name in of_other_judges else heading,
                settings=settings,
            )


def _all_of(trials: pd.DataFrame) -> pd.DataFrame:
    return tidy(trials, probes=True, baselines=True)


def _settings(runs: Sequence[Run]) -> dict[str, dict[str, object]]:
    """Each run's value of the keys in which they differ. Runs with one config and other prompts go by their names."""
    configs = [dict(_flat(run.shown_config)) for run in runs]
    keys = list(dict.fromkeys(key for config in configs for key in config))
    keys = [key for key in keys if len({repr(config.get(key)) for config in configs}) > 1]
    settings = [{key: _shown(config.get(key)) for key in keys} for config in configs]
    courts = {(digest(setting), _court_of(run)) for setting, run in zip(settings, runs, strict=True)}
    if len(courts) > len({setting for setting, _ in courts}):
        settings = [setting | {"run": run.name} for setting, run in zip(settings, runs, strict=True)]
    return {run.name: setting for run, setting in zip(runs, settings, strict=True)}


def _flat(keys: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in keys.items():
        if name in _NO_SETTING and prefix != "seats.":  # where a side's name is that of its seat
            continue
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _shown(value: object) -> object:
    if isinstance(value, list):
        return f"[{','.join(str(_shown(each)) for each in value)}]"
    return "default" if value is None else value


def _court_of(run: Run) -> str:
    return digest(run.study.get("seats"), run.study.get("prompts"), run.study.get("outline"))
