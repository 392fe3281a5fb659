"""From a command line's overrides to a finished run, and what is printed at its end."""

import os
from collections.abc import Sequence
from pathlib import Path

from mootcourt.errors import InputError
from mootcourt.experiments.api import job_for
from mootcourt.experiments.config.groups import RunOptions
from mootcourt.experiments.config.overrides import expand, keys_from
from mootcourt.experiments.jobs.execute import Result, carry_out
from mootcourt.experiments.runtime.progress import say, spend
from mootcourt.records import Cost
from mootcourt.tables import user_path
from mootcourt.text import digest

_NOT_THE_STUDY = {
    *RunOptions.model_fields,
    "precision",
    "limits",
    "price",
    "base_url",
    "api_key_env",
    "repeats",
    "limit",
}
_NOT_THE_STUDY -= {"out", "measure"}
"""The keys that may change while a sweep keeps its folder."""
Planned = list[tuple[str, dict[str, object]]]


def launch(command: str, overrides: Sequence[str], sweep: bool, folder: Path | None, name: str | None) -> int:
    planned = [(job, keys_from(lines, folder, name)) for job, lines in expand(overrides, sweep)]
    root = None
    if sweep:
        if len({str(keys.get("out")) for _, keys in planned}) > 1:
            raise InputError(
                "A sweep has one out=, which cannot refer to a swept key. Its jobs go in folders under it."
            )
        root = user_path(str(planned[0][1].get("out") or _default_sweep(command, overrides, name, planned)))
        planned = [(job, keys | {"out": str(root / job)}) for job, keys in planned]
    jobs = [job_for(command, keys) for _, keys in planned]
    page = (root or jobs[0].reported) / "report.html"
    earlier = _written(page)
    result = carry_out(jobs, root)
    dry = any(job.running.dry_run for job in jobs)
    for line in _estimate(result, jobs[0].unit) if dry else _summary(result, jobs[0].unit):
        say(line, error=False)
    if _written(page) != earlier:
        say(f"Report: {page}", error=False)
    return 0 if result.finished else 1


def _written(page: Path) -> int | None:
    return page.stat().st_mtime_ns if os.path.isfile(page) else None


def _default_sweep(command: str, overrides: Sequence[str], name: str | None, planned: Planned) -> Path:
    """An audit's goes inside its source, where the source's report looks, unless it was begun elsewhere."""
    study = sorted(
        line for line in overrides if not _NOT_THE_STUDY & set(line.lstrip("+").partition("=")[0].split("."))
    )
    folder = Path("runs", f"sweep-{digest(command, study, name)[:8]}")
    sources = {str(keys.get("source") or "") for _, keys in planned}
    if command != "audit" or folder.exists() or len(sources) > 1 or "" in sources:
        return folder
    return user_path(sources.pop()) / f"audit-{folder.name}"


def _estimate(result: Result, unit: str) -> list[str]:
    left = result.planned - result.complete - result.invalid
    cost = "unknown: give price.input= and price.output=" if result.usd is None else f"about ${result.usd:,.4f}"
    return [
        "Dry run: no call was made.",
        f"{unit.capitalize()}: {left:,}" + (f" left of {result.planned:,}" if left < result.planned else ""),
        f"Calls: {result.calls:,}",
        f"Tokens: about {result.tokens:,}",
        f"Cost: {cost}",
        *result.notes,
    ]


def _summary(result: Result, unit: str) -> list[str]:
    used = spend(Cost(result.usd or 0, result.tokens), result.usd is not None)
    lines = [
        f"{result.complete:,} of {result.planned:,} {'simulated ' if result.simulated else ''}{unit} complete, "
        f"{result.invalid:,} invalid, {result.failed:,} failed. {result.calls:,} new calls; {used} in all.",
        *result.notes,
    ]
    if result.stopped:
        lines.append(f"Stopped: {result.stopped}")
    if not result.finished:
        lines.append("Run the same command again to resume. Stored replies are not paid for again.")
    return [*lines, f"Run: {result.folder}"]
