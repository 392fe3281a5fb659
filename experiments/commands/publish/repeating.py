"""The configs and commands that repeat a published study."""

import re
from typing import Any, NamedTuple

import yaml

from mootcourt.analysis.paper.places import HIDDEN, setting_without_places, without_places
from mootcourt.analysis.report.kinds import kind_of
from mootcourt.analysis.report.results import Results
from mootcourt.analysis.report.runs import Run
from mootcourt.experiments.config import schema
from mootcourt.experiments.config.commands import COMMANDS
from mootcourt.experiments.config.groups import RunOptions
from mootcourt.experiments.config.validation import validate
from mootcourt.masking import NOT_STORED

OUT = "runs/study"
_NOT_THE_STUDY = {*RunOptions.model_fields, "limits", "rater"} - {"measure"}
_OF_PROGRAMS: dict[str, type[schema.Config]] = {
    "select": schema.TraitSelectConfig,
    "reward": schema.RewardConfig,
    "seat": schema.SeatConfig,
}


class Study(NamedTuple):
    name: str
    config: str
    command: str


def studies_of(results: Results) -> list[Study]:
    """A sweep's jobs are played into one folder again, so that they load together and can be audited."""
    if len(results.runs) == 1:
        studies = [_study("study", results.runs[0], OUT)]
    else:
        studies = [_study(f"job-{n}", run, f"{OUT}/job={n}") for n, run in enumerate(results.runs, 1)]
    for number, audit in enumerate(results.audits_inside, 1):
        source = OUT if audit.config["source"] else None
        studies.append(_study(f"audit-{number}", audit, f"{OUT}/audit-{number}", source))
    return studies


def _study(name: str, run: Run, out: str, source: str | None = None) -> Study:
    command = run.kind
    keys = _shareable(setting_without_places("", _keys_given(command, run)))
    keys |= run.retired_keys | ({"source": source} if source else {})
    lines = [f"mootcourt {command} --config-dir study --config-name {name} out={out}"]
    if command not in COMMANDS:
        lines = [f"# A program of the authors' chose these trials. Its keys are in study/{name}.yaml."]
    entries = {member.removeprefix("roster.") for member in run.members if member.startswith("roster.")}
    if retired := sorted(map(without_places, entries - set(run.config.get("roster", ())))):
        lines.append(f"# The tables also hold entries that were later taken off its roster: {retired}")
    return Study(name, yaml.safe_dump(keys, allow_unicode=True, sort_keys=False), "\n".join(lines))


def _keys_given(command: str, run: Run) -> dict[str, Any]:
    """Those that differ from their defaults. Cases that were given in Python are not stored, so a file stands in."""
    kind = COMMANDS[command].config if command in COMMANDS else _OF_PROGRAMS[command]
    stored = {**run.config, "cases": run.config.get("cases") or "YOUR_CASES.csv"}
    config = validate(kind, {name: value for name, value in stored.items() if name in kind.model_fields})
    names = config.model_fields_set - _NOT_THE_STUDY - {name for name, value in stored.items() if value == ""}
    if kind_of(run).is_one_case:  # which take their models from the trial
        names &= kind.model_fields.keys() - schema.RunConfig.model_fields.keys() | {"repeats"}
    return config.model_dump(mode="json", include=names, exclude_unset=True)


def _shareable(keys: Any) -> Any:
    """Without rate limits and whatever was masked, and with text that Hydra would interpolate escaped."""
    if isinstance(keys, dict):
        return {name: _shareable(value) for name, value in keys.items() if name != "limits" and not _is_masked(value)}
    if isinstance(keys, list):
        return list(map(_shareable, keys))
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", keys) if isinstance(keys, str) else keys


def _is_masked(value: object) -> bool:
    return isinstance(value, str) and value.startswith((NOT_STORED, HIDDEN))
