"""From a command line's overrides to a finished run, and what is printed at its end."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from mootcourt.errors import InputError
from mootcourt.experiments import api
from mootcourt.experiments.cli.print_config import default_keys
from mootcourt.experiments.config.overrides import Keys, expand, job_name, keys_from
from mootcourt.experiments.config.sweeper import Sweep, read_sweep
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.execute import Result, carry_out, reported_after
from mootcourt.experiments.jobs.folder import MAY_CHANGE
from mootcourt.experiments.runtime.progress import say, spend
from mootcourt.records import Cost
from mootcourt.tables import user_path
from mootcourt.text import digest
from mootcourt.wording import agreeing, counted

_NOT_THE_STUDY = MAY_CHANGE - {"out", "measure", "objective"}
"""The keys that may change while a sweep keeps its folder."""
_MAY_BE_ADDED = {"run": ("checks", "rival"), "tournament": ("checks", "rival"), "audit": ("checks",)}
"""A finished sweep may gain these, and then pays only for the new rulings."""


def launch(command: str, overrides: Sequence[str], sweep: bool, folder: Path | None, name: str | None) -> int:
    keys_of = partial(keys_from, folder=folder, name=name, defaults=default_keys(command), command=command)
    swept = read_sweep(overrides, folder, name) if sweep else None
    if swept and swept.has_plugin:
        return _optimize(command, swept, keys_of)
    overrides = swept.overrides if swept else overrides
    planned = [(job, keys_of(lines)) for job, lines in expand(overrides, sweep)]
    root = None
    if sweep:
        root = _root_of(command, overrides, name, [keys for _, keys in planned])
        planned = [(job, keys | {"out": str(root / job)}) for job, keys in planned]
    jobs = [api.job_for(command, keys) for _, keys in planned]
    jobs[0].config.ignore(["objective"] if jobs[0].config.objective else [], "a command with no hydra/sweeper=")
    return _tell(partial(carry_out, jobs, root), jobs, reported_after(jobs, root))


def _optimize(command: str, sweep: Sweep, keys_of: Callable[[list[str]], Keys]) -> int:
    from mootcourt.experiments.cli.optimize import optimize  # it loads pandas

    if not sweep.swept:
        raise InputError("The sweeper has nothing to choose. Give a range, as in 'temperature=interval(0,1)'.")
    corners = [keys_of([*sweep.fixed, *values]) for values in sweep.corners()]
    root = _root_of(command, [*sweep.overrides, sweep.settings["_target_"]], sweep.name, corners)

    def job_with(values: list[str]) -> Job:
        name = job_name([(key, value) for key, _, value in (line.partition("=") for line in values)])
        return api.job_for(command, keys_of([*sweep.fixed, *values]) | {"out": str(root / name)})

    jobs = list(map(job_with, sweep.corners()))
    return _tell(partial(optimize, sweep, job_with, jobs, root), jobs, root)


def _tell(play: Callable[[], Result], jobs: Sequence[Job], reported: Path) -> int:
    page = reported / "report.html"
    earlier = _written(page)
    result = play()
    dry = any(job.running.dry_run for job in jobs)
    for line in _estimate(result, jobs[0].unit) if dry else _summary(result, jobs[0].unit):
        say(line, error=False)
    if _written(page) != earlier:
        say(f"Report: {page}", error=False)
    return 0 if result.finished else 1


def read_run(command: str, overrides: Sequence[str]) -> None:
    """`rate` and `publish`. Their run may also be named first, with no `source=`."""
    if overrides and ("=" not in overrides[0] or Path(overrides[0]).is_dir()):
        overrides = [f"source={overrides[0]}", *overrides[1:]]
    ((_, lines),) = expand(overrides, sweep=False)
    for line in getattr(api, command)(**keys_from(lines)).notes:
        say(line, error=False)


def _root_of(command: str, overrides: Sequence[str], name: str | None, jobs: Sequence[Keys]) -> Path:
    if len({str(keys.get("out")) for keys in jobs}) > 1:
        raise InputError("A sweep has one out=, which cannot refer to a swept key. Its jobs go in folders under it.")
    return user_path(str(jobs[0].get("out") or _default_sweep(command, overrides, name, jobs)))


def _written(page: Path) -> int | None:
    return page.stat().st_mtime_ns if os.path.isfile(page) else None


def _path_of(override: str) -> list[str]:
    return override.lstrip("+").partition("=")[0].split(".")


def _default_sweep(command: str, overrides: Sequence[str], name: str | None, jobs: Sequence[Keys]) -> Path:
    """An audit's goes inside its source, where the source's report looks, unless it was begun elsewhere."""
    study = sorted(line for line in overrides if not _NOT_THE_STUDY & set(_path_of(line)))
    folder = Path("runs", f"sweep-{digest(command, study, name)[:8]}")
    added = {key for key in _MAY_BE_ADDED.get(command, ()) if all(each.get(key) == jobs[0].get(key) for each in jobs)}
    if not folder.exists():
        study = [line for line in study if _path_of(line)[0] not in added]
        folder = Path("runs", f"sweep-{digest(command, study, name)[:8]}")
    sources = {str(keys.get("source") or "") for keys in jobs}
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
    unit = agreeing(result.planned, unit.removesuffix("s"), unit)
    lines = [
        f"{result.complete:,} of {result.planned:,} {'simulated ' if result.simulated else ''}{unit} complete, "
        f"{result.invalid:,} invalid, {result.failed:,} failed. {counted(result.calls, 'new call')}; {used} in all.",
        *result.notes,
    ]
    if result.stopped:
        lines.append(f"Stopped: {result.stopped}")
    if not result.finished:
        lines.append("Run the same command again to resume. Stored replies are not paid for again.")
    return [*lines, f"Run: {result.folder}"]
