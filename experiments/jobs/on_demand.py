"""For a court that somebody else's training loop calls: it plays trials as they are asked for."""

from collections.abc import Callable, Collection
from contextlib import ExitStack
from functools import cached_property
from itertools import count

from filelock import FileLock

from mootcourt.errors import Busy, InputError, NoVerdict
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.execute import spending
from mootcourt.experiments.jobs.folder import check_not_begun_elsewhere, check_same_study, record_study
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.runtime.session import Session
from mootcourt.records import Cost, Episode
from mootcourt.store import locked, reading, sweep_jobs


class OnDemand(ExitStack):
    """It opens at its first use, so that a spare copy holds no thread, lock or model."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self._job = job

    @cached_property
    def session(self) -> Session:
        return self.enter_context(Session())

    @cached_property
    def _turn(self) -> FileLock:
        """Held by one copy at a time, to make its store or to play what all of them share."""
        check_not_begun_elsewhere(self._job)
        folder = self._job.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / ".copies.lock").touch()
        except OSError as error:
            raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another out=.") from None
        return FileLock(folder / ".copies.lock")

    @cached_property
    def runner(self) -> Runner:
        """Each copy, as in another process, takes a folder of its own under `out`, and they load as one run."""
        job, session, turn = self._job, self.session, self._turn
        for copy in count():
            folder = job.folder / f"copy={copy}"
            try:
                self.enter_context(locked(folder))
                break
            except Busy:
                continue
        check_same_study(folder, job)
        with turn:
            runner = self.enter_context(Runner(session, job.running, job.endpoints, folder, Cost(), 0))
        runner.prepare()
        record_study(runner.store, job, runner.precisions)
        return runner

    def play(
        self, specs: Collection[EpisodeSpec], done: Callable[[EpisodeSpec, Episode], None] | None = None
    ) -> list[Episode]:
        """Their episodes, in order. It raises `NoVerdict` if the run stops first, as it does at its cap."""
        runner = self.runner
        if runner.gate.budget.capped:
            spent, unconfirmed = spending(sweep_jobs(runner.store.folder.parent))
            runner.gate.budget.spent = spent.plus(unconfirmed)
        ended = runner.collect(specs, done)
        if any(spec.id not in ended for spec in specs):
            raise NoVerdict(f"The run stopped: {runner.gate.stopped} Its replies are in {runner.store.folder}.")
        return [ended[spec.id] for spec in specs]

    def play_once(self, specs: Collection[EpisodeSpec]) -> list[Episode]:
        """As `play`, but all copies get the same episodes: one plays them, while the others wait and then read them."""
        ended: dict[str, Episode] = {}
        with self._turn:
            for folder in sweep_jobs(self._job.folder):
                check_same_study(folder, self._job)
                with reading(folder) as reader:
                    stored = [each for spec in specs if spec.id not in ended for each in reader.episodes(spec.id)]
                ended |= {episode.id: episode for episode in stored if episode.status != "failed"}
            if missing := [spec for spec in specs if spec.id not in ended]:
                ended |= {episode.id: episode for episode in self.play(missing)}
        return [ended[spec.id] for spec in specs]

    def close(self) -> None:
        super().close()
        for name in ("session", "runner"):
            vars(self).pop(name, None)
