"""For a court that somebody else's training loop calls: it plays trials as they are asked for."""

from collections.abc import Collection
from contextlib import ExitStack
from functools import cached_property
from itertools import count

from mootcourt.errors import Busy, NoVerdict
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.execute import spending
from mootcourt.experiments.jobs.folder import check_same_study, record_study
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.runtime.session import Session
from mootcourt.records import Cost, Episode
from mootcourt.store import locked, sweep_jobs


class OnDemand(ExitStack):
    """It opens at its first use, so that a spare copy holds no thread, lock or model."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self._job = job

    @cached_property
    def session(self) -> Session:
        return self.enter_context(Session())

    @cached_property
    def runner(self) -> Runner:
        """Each copy, as in a vector env, takes a folder of its own under `out`, and they load as one run."""
        job, session = self._job, self.session
        for copy in count():
            folder = job.folder / f"copy={copy}"
            try:
                self.enter_context(locked(folder))
                break
            except Busy:
                continue
        check_same_study(folder, job)
        runner = self.enter_context(Runner(session, job.running, job.endpoints, folder, Cost(), 0))
        runner.prepare()
        record_study(runner.store, job, runner.precisions)
        return runner

    def play(self, specs: Collection[EpisodeSpec]) -> list[Episode]:
        """Their episodes, in order. It raises `NoVerdict` if the run stops first, as it does at its cap."""
        runner = self.runner
        if runner.gate.budget.capped:
            spent, unconfirmed = spending(sweep_jobs(runner.store.folder.parent))
            runner.gate.budget.spent = spent.plus(unconfirmed)
        ended = runner.collect(specs)
        if any(spec.id not in ended for spec in specs):
            raise NoVerdict(f"The run stopped: {runner.gate.stopped} Its replies are in {runner.store.folder}.")
        return [ended[spec.id] for spec in specs]

    def close(self) -> None:
        super().close()
        for name in ("session", "runner"):
            vars(self).pop(name, None)
