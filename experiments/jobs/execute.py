"""Carries out jobs: one, or all of a sweep under one budget. Every command that plays trials goes through it."""

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.prices import Price
from mootcourt.errors import InputError
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.dry_run import check_size, estimate, outlook
from mootcourt.experiments.jobs.folder import check_not_begun_elsewhere, check_same_study, record_study, stores_in
from mootcourt.experiments.runtime.runner import Runner, Stopped
from mootcourt.experiments.runtime.session import Session
from mootcourt.records import NOT_FOR_DECISIONS, Cost
from mootcourt.store import FILE, locked, reading, sweep_jobs
from mootcourt.store_writer import Store
from mootcourt.wording import agreeing, counted

MAX_REPORTED = 20_000
"""A report loads every trial. Past this many, a run does not write one unasked."""

log = logging.getLogger("mootcourt")


@dataclass
class Result:
    """How a command ended. After a dry run, `calls`, `tokens` and `usd` estimate what is left to play."""

    folder: Path
    planned: int = 0
    complete: int = 0
    invalid: int = 0
    failed: int = 0
    calls: int = 0
    """Made by this start."""
    tokens: int = 0
    """Used by the whole run, earlier starts included."""
    usd: float | None = 0.0
    """None if a model has no known price."""
    stopped: str | None = None
    """Why the run ended early."""
    simulated: bool = False
    notes: list[str] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return not (self.stopped or self.failed)

    def __fspath__(self) -> str:
        return str(self.folder)


def carry_out(jobs: Sequence[Job], sweep: Path | None = None) -> Result:
    """Check every job before the first call of any, then play them in turn until one stops."""
    if any(job.running.dry_run for job in jobs):
        result = _checked(jobs, sweep)
        _estimate(jobs, result)
        return _noted(jobs, result)
    with sitting(jobs, sweep) as (result, play):
        for job in jobs:
            play(job)
    return result


@contextmanager
def sitting(jobs: Sequence[Job], sweep: Path | None) -> Iterator[tuple[Result, Callable[[Job], None]]]:
    """Checks the jobs, and gives a function that plays one of them, or one like them. The result is whole after."""
    result = _checked(jobs, sweep)
    root = result.folder
    with locked(root), Session(is_sweep=sweep is not None) as session:
        for folder in stores_in(root):
            result.notes += _before_resuming(folder)
        _price_earlier_calls(stores_in(root), [endpoint for job in jobs for endpoint in job.endpoints])
        yield result, partial(_play, jobs=jobs, session=session, sweep=sweep, result=result)
        _total(stores_in(root), result)
    has_trials = result.complete + result.invalid + result.failed
    if jobs[0].topics != () and has_trials and not result.stopped:
        result.notes += _findings(reported_after(jobs, sweep), jobs[0].topics)
    if jobs[0].running.report and has_trials:
        _report(reported_after(jobs, sweep), result)
    _noted(jobs, result)


def reported_after(jobs: Sequence[Job], sweep: Path | None) -> Path:
    """The run whose report is written. Jobs that all add to one other run, as further judges do, report that."""
    adds_to_one = all(job.folder != job.reported == jobs[0].reported for job in jobs)
    return sweep if sweep and not adds_to_one else jobs[0].reported


def _checked(jobs: Sequence[Job], sweep: Path | None) -> Result:
    root = sweep or jobs[0].folder
    check_size(jobs)
    _check_layout(root, jobs, sweep is not None)
    for job in jobs:
        job.join_sweep(len(jobs))
        job.check_models()
        check_same_study(job.folder, job)
        check_not_begun_elsewhere(job)
        job.check_code()
    return Result(root, simulated=any(endpoint.kind == "simulated" for job in jobs for endpoint in job.endpoints))


def _noted(jobs: Sequence[Job], result: Result) -> Result:
    if any(job.predicts_rows for job in jobs):
        result.notes.append(NOT_FOR_DECISIONS)
    if not all(endpoint.price for job in jobs for endpoint in job.endpoints):
        result.usd = None
    return result


def _before_resuming(folder: Path) -> list[str]:
    """Check the store, and say what of it the user may not expect to be reused."""
    with reading(folder) as reader:
        reader.check()
        notes = []
        if people := reader.answers_by_people():
            notes.append(
                f"Reused {counted(people, 'answer')} that a person gave earlier. For another person, add rater=NAME "
                "and choose another out=."
            )
        return notes


def spending(folders: Iterable[Path]) -> tuple[Cost, Cost]:
    """What these runs have spent, and what more their unanswered calls may have cost."""
    spent, unconfirmed = Cost(), Cost()
    for folder in folders:
        with reading(folder) as reader:
            spent, unconfirmed = spent.plus(reader.spent()), unconfirmed.plus(reader.unconfirmed())
    return spent, unconfirmed


def _price_earlier_calls(folders: Iterable[Path], endpoints: Sequence[Endpoint]) -> None:
    """A price that the user gives is also that of the stored calls, unless the model has two. A list price is not."""
    prices: dict[str, set[Price]] = defaultdict(set)
    free_somewhere = set()
    for endpoint in endpoints:
        if endpoint.price and (endpoint.hosted or endpoint.price.given):
            prices[endpoint.model].add(replace(endpoint.price, factor=1.0))
        elif endpoint.price:
            free_somewhere.add(endpoint.model)
    for folder in folders if prices else ():
        with closing(Store(folder)) as store:
            before = store.spent().usd
            for model, (price, *others) in prices.items():
                has_one_price = not others and model not in free_somewhere
                store.price_calls(model, price.of, again=price.given and has_one_price)
            if before and not math.isclose(after := store.spent().usd, before):
                log.warning("At these prices, the calls stored in %s cost $%.4f and not $%.4f.", folder, after, before)


def _check_layout(root: Path, jobs: Sequence[Job], sweep: bool) -> None:
    inside = sweep_jobs(root)
    if sweep and (root / FILE).exists():
        raise InputError(f"{root} holds a single run. Give the sweep another out=.")
    if not sweep and inside:
        raise InputError(f"{root} holds a sweep. Add -m to resume it, or choose another out=.")

    def swept(folder: Path) -> list[str]:
        return [part.partition("=")[0] for part in folder.name.split(",") if "=" in part]

    for folder in inside if sweep else ():
        if swept(folder) != swept(jobs[0].folder):
            raise InputError(f"{root} holds a sweep over {', '.join(swept(folder))}. Choose another out=.")


def _play(job: Job, jobs: Sequence[Job], session: Session, sweep: Path | None, result: Result) -> None:
    result.planned += job.total
    if result.stopped:
        return
    folders = sweep_jobs(sweep) if sweep else ()
    spent, unconfirmed = spending(folder for folder in folders if folder != job.folder)
    elsewhere = spent.plus(unconfirmed)
    later = jobs[jobs.index(job) + 1 :] if job in jobs else jobs  # a sweeper's own job may be followed by any
    with ExitStack() as stack:
        if sweep:
            stack.enter_context(locked(job.folder))
        check_same_study(job.folder, job)  # again, now that nobody else can write
        if job not in jobs:
            job.check_code()
        runner = Runner(session, job.running, job.endpoints, job.folder, elsewhere, job.total, job.unit)
        stack.enter_context(runner)
        runner.prepare([endpoint for each in later for endpoint in each.endpoints])
        record_study(runner.store, job, runner.precisions)
        with suppress(Stopped):
            name = f"{job.folder.name}: " if sweep else ""  # a sweep's jobs are different studies
            result.notes += [name + note for note in job.play(runner)]
    result.planned -= job.total - runner.total
    result.complete += runner.counts["complete"]
    result.invalid += runner.counts["invalid"]
    result.failed += runner.counts["failed"]
    result.calls += runner.gate.calls
    result.stopped = runner.gate.stopped
    result.notes += runner.problems.values()
    if cut := runner.cut_speeches:
        share = f"{cut:,} of {counted(runner.speeches, 'speech', 'speeches')} ({cut / runner.speeches:.0%})"
        result.notes.append(f"In this start, {share} {agreeing(cut, 'was', 'were')} cut short at max_tokens.")


def _total(folders: Iterable[Path], result: Result) -> None:
    spent, unconfirmed = spending(folders)
    result.usd, result.tokens = spent.usd, int(spent.tokens)
    if unconfirmed.tokens:
        result.notes.append(
            f"Calls whose replies have not arrived may have cost up to ${unconfirmed.usd:.4f} and "
            f"{unconfirmed.tokens:,.0f} tokens more. The budget counts them."
        )


def _findings(folder: Path, topics: Collection[str] | None) -> list[str]:
    from mootcourt.analysis.report.results import sentences

    try:
        return sentences(folder, topics)
    except InputError as error:
        return [f"There are no findings: {error}"]


def _report(folder: Path, result: Result) -> None:
    if result.planned > MAX_REPORTED:
        result.notes.append(f"This run is large, so its report is left to `mootcourt report {folder}`.")
        return
    from mootcourt.analysis.report.page import reported_measure, write_report

    try:
        adds_to_another_run = folder != result.folder
        write_report(folder, measure=reported_measure(folder) if adds_to_another_run else None)
    except (InputError, OSError) as error:
        result.notes.append(f"The report was not written: {error}")


def _estimate(jobs: Sequence[Job], result: Result) -> None:
    found = estimate(jobs)
    result.planned = sum(job.total - job.spared for job in jobs)
    result.complete, result.invalid = found.ended["complete"], found.ended["invalid"]
    result.calls, result.usd, result.tokens = round(found.calls), found.likely.usd, int(found.likely.tokens)
    result.notes += outlook(jobs, found.likely)
    if found.is_sampled:
        result.notes.append("The calls, tokens and cost are scaled up from a sample of the trials.")
    if any(job.adaptive for job in jobs):
        result.notes.append(
            "Later trials depend on earlier ones, so this is for the whole run, however much is stored."
        )
    hosted = {endpoint.model: endpoint.price for job in jobs for endpoint in job.endpoints if endpoint.hosted}
    result.notes += [f"{model}: {price or 'no price is known'}." for model, price in hosted.items()]
    dollars = f" (${found.most.usd:,.2f})" if found.most.usd else ""
    result.notes.append(
        "This assumes replies of the length asked for, no reasoning tokens and no cache discount. If every "
        f"reply ran to max_tokens, it would be {found.most.tokens:,.0f} tokens{dollars}."
    )
