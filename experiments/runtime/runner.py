"""The one runner. It streams specs to workers, a bounded number at a time, and files what comes back."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack, closing, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from mootcourt.agents.models.base import FAILS_AGAIN, Endpoint, Fault, Model
from mootcourt.errors import StoreError
from mootcourt.experiments.config.groups import RunOptions
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.runtime.budget import Budget
from mootcourt.experiments.runtime.curves import Curves
from mootcourt.experiments.runtime.gate import BUDGET_SPENT, Gate
from mootcourt.experiments.runtime.progress import LIVE_TRIALS, Display, Tally, say
from mootcourt.experiments.runtime.ray_pool import Pool
from mootcourt.experiments.runtime.retry import Halt
from mootcourt.experiments.runtime.session import Session
from mootcourt.experiments.runtime.siblings import reach_of
from mootcourt.experiments.runtime.worker import NO_BEGINNING, Precisions, Worker
from mootcourt.records import ERRAND, MALFORMED, SIDES, Cost, Episode, Step, side_of
from mootcourt.store_writer import Store
from mootcourt.wording import counted

P = TypeVar("P", bound=EpisodeSpec)
MIN_PATIENCE = 20
MAX_INVALID = 50
IN_BATCHES = 10_000


class Stopped(Exception):
    """The run is stopping, so a plan that depends on results cannot go on."""


def concurrency_of(options: RunOptions, endpoints: list[Endpoint]) -> int:
    """How many trials are in flight. A person sets the pace, or else a local model, or else the slowest provider."""
    if options.concurrency or options.batch:
        return options.concurrency or IN_BATCHES
    local = [endpoint.can.concurrency for endpoint in endpoints if endpoint.local]
    if local and not any(endpoint.kind == "human" for endpoint in endpoints):
        return max(local) * max(options.workers, 1)
    return min(endpoint.can.concurrency for endpoint in endpoints)


def _is_speech(step: Step, spec: EpisodeSpec) -> bool:
    if spec.kind == "game":
        is_a_models = not (spec.setup.player(step.seat) or step.notes.get("agent"))
        return is_a_models and "binding" not in step.notes
    return side_of(step.seat) in SIDES


def _ending(found: tuple[int, str | None] | None) -> str | None:
    """A stored trial's status, if it needs no more playing."""
    return found[1] if found and found[1] in ("complete", "invalid") else None


class Runner(ExitStack):
    """Plays one job's trials into its folder. `play` may be called again with further trials."""

    def __init__(
        self,
        session: Session,
        options: RunOptions,
        endpoints: list[Endpoint],
        folder: Path,
        elsewhere: Cost,
        total: int,
        unit: str = "trials",
    ) -> None:
        """`elsewhere` is what a sweep's other jobs have spent, and `total` the trials that are planned."""
        super().__init__()
        self._session, self._options, self._endpoints, self._elsewhere = session, options, endpoints, elsewhere
        self.concurrency = concurrency_of(options, endpoints)
        self.counts: Counter[str] = Counter()
        self.speeches = self.cut_speeches = 0
        self.problems: dict[str, str] = {}
        self.total, self._invalid_in_a_row = total, 0
        self.store = self.enter_context(closing(Store(folder)))
        budget, patience = Budget(options.budget, elsewhere), max(MIN_PATIENCE, self.concurrency)
        throttles = {} if options.batch else session.throttles_for(endpoints)
        self.gate = Gate(self.store, budget, throttles, patience, session.failures)
        simulated = any(endpoint.kind == "simulated" for endpoint in endpoints)
        self.curves = self.enter_context(closing(Curves(self.store, options.tensorboard, simulated)))
        live = total <= LIVE_TRIALS if options.live is None else options.live
        priced = all(endpoint.price for endpoint in endpoints)
        person = any(endpoint.kind == "human" for endpoint in endpoints)
        trials = Tally(f"simulated {unit}" if simulated else unit, total, self.concurrency)
        self._display = Display(trials, priced, live, person)
        self._worker: Worker | Pool
        self.lent: dict[str, Model] = {}
        """Models that the job itself holds, by name."""
        self._batchers: dict[Endpoint, Any] = {}
        self._stored_parts: set[tuple[str, str]] = set()
        self._running: set[asyncio.Task[None]] = set()
        self._task_of: dict[str, asyncio.Task[None]] = {}
        self.precisions: Precisions = set()
        self._freed = asyncio.Event()
        self._reach = reach_of(endpoints)
        if session.siblings:
            session.siblings.look_beside(folder)

    def play(self, specs: Iterable[P], done: Callable[[P, Episode], None] | None = None) -> None:
        """Play the trials that have no result yet, or failed. `done` hears of each, stored ones included."""
        self._session.wait(self._play(specs, done), self.gate.stop)

    def collect(
        self, specs: Iterable[EpisodeSpec], done: Callable[[EpisodeSpec, Episode], None] | None = None
    ) -> dict[str, Episode]:
        """Play each distinct trial, and return by id those that ended before any stop."""
        ended: dict[str, Episode] = {}

        def keep(spec: EpisodeSpec, episode: Episode) -> None:
            ended[spec.id] = episode
            if done:
                done(spec, episode)

        self.play({spec.id: spec for spec in specs}.values(), keep)
        return ended

    def need(self, specs: Collection[EpisodeSpec], label: str = "steps between trials") -> list[Episode]:
        """Every trial's episode, in order, for a plan that depends on them. Raises `Stopped` if the run has to stop.

        Going on without a trial that a resume will play would change the plan, and pay for a second one.
        If they are all errands, the progress shows them under `label`.
        """
        ids = {spec.id for spec in specs}
        are_errands = all(name.startswith(ERRAND) for name in ids)
        with self._display.preparing(label, len(ids)) if are_errands else nullcontext():
            ended = self.collect(specs)
        lasting = {*FAILS_AGAIN, NO_BEGINNING}  # a trunk that may yet get further stops the run itself
        if any(e.status == "failed" and e.reason not in lasting for e in ended.values()):
            self.gate.stop("A trial failed, and the next ones depend on its verdict.")
        if self.gate.stopped:
            raise Stopped
        return [ended[spec.id] for spec in specs]

    def note_answers(self, specs: Iterable[EpisodeSpec]) -> None:
        """Let other trials share the replies that these have stored, whichever start or batch they came from."""
        self._session.wait(self.gate.answers.note_stored(specs))

    def halt(self, why: str) -> NoReturn:
        self.gate.stop(why)
        raise Stopped

    def lend(self, endpoint: Endpoint, model: Model) -> None:
        """Send this endpoint's calls to a model that the job has loaded, and close that when the job ends."""
        self.lent[endpoint.model] = model
        self._reach.pop(endpoint.model, None)
        self.callback(lambda: self._session.wait(model.close()))

    def recount(self, episodes: Iterable[Episode]) -> None:
        """Count stored games that a resumed plan does not go through again."""
        for episode in episodes:
            self.counts[episode.status] += 1
            self._display.recounted()

    def spare(self, trials: int) -> None:
        """Note that this many of the planned trials are not needed."""
        self.total -= trials
        self._display.planned(self.total)
        self.store.put("meta", "planned", self.total)

    def prepare(self, later: Sequence[Endpoint] = ()) -> None:
        """Load models or start workers, and collect any batch that an earlier start left.

        `later` are the endpoints of a sweep's remaining jobs, whose local models stay loaded with their caches.
        """
        options, session, gate = self._options, self._session, self.gate
        local = [endpoint for endpoint in self._endpoints if endpoint.local]
        is_training = not all(endpoint.can.connect for endpoint in local)  # which takes all the memory that it can
        kept = [] if is_training else [endpoint for endpoint in later if endpoint.local]
        if unloaded := {endpoint.name for endpoint in local if endpoint not in session.models}:
            say(f"Loading {', '.join(sorted(unloaded))}.")
        gated = gate.budget.capped or any(e.hosted or e.rpm or e.tpm for e in self._endpoints)
        worker: Worker | Pool
        if options.workers:
            worker = session.pool(options, bool(local or kept))
            self.precisions = session.wait(worker.begin(gate, self._endpoints, options.retry, gated, kept))
        else:
            session.load(self._endpoints, kept)
            self.precisions = session.models.precisions(self._endpoints)
            # In a batch, the next attempt is a whole wave away.
            retry = options.retry.model_copy(update={"deadline": 10**9}) if options.batch else options.retry
            watch = self._display.watch if self._display.shows_speeches else None
            worker = Worker(gate, self._model_for, retry, gated, watch)
        for model, precision in sorted(self.precisions):
            say(f"{model} runs in {precision}.")
        session.wait(self._recover_batches(), gate.stop)
        gate.spent = self.store.spent()
        gate.budget.spent = self._elsewhere.plus(gate.spent).plus(self.store.unconfirmed())
        self.enter_context(self._display)
        self._worker = worker

    def _model_for(self, endpoint: Endpoint) -> Model:
        if endpoint.model in self.lent:
            return self.lent[endpoint.model]
        return self._batcher(endpoint) if self._options.batch and endpoint.hosted else self._session.models[endpoint]

    def _batcher(self, endpoint: Endpoint) -> Any:
        if endpoint not in self._batchers:
            from mootcourt.experiments.runtime.batches import Batcher

            model: Any = self._session.models[endpoint]
            self._batchers[endpoint] = Batcher(model, self.gate, self._options.retry)
        return self._batchers[endpoint]

    async def _recover_batches(self) -> None:
        for name, note in self.store.parts("batch").items():
            from mootcourt.experiments.runtime.batches import place

            say(f"Collecting a batch of {counted(len(note['keys']), 'call')} that an earlier start sent.")
            same_model = [endpoint for endpoint in self._endpoints if endpoint.model == note["model"]]
            endpoint = max(same_model, key=lambda endpoint: place(endpoint) == note["place"])
            try:
                await self._batcher(endpoint).recover(name, note)
            except (Fault, Halt, StoreError) as error:
                self.gate.stop(str(error))
                return

    async def _play(self, specs: Iterable[P], done: Callable[[P, Episode], None] | None) -> None:
        ticker = asyncio.create_task(self._tick())
        try:
            if self._session.siblings:
                self.store.put("meta", "reach", self._reach)
            for seen, spec in enumerate(specs):
                if seen % 16 == 0:
                    await asyncio.sleep(0)
                if twin := self._task_of.get(spec.id):  # a trial that is listed twice is paid for once
                    await twin
                found = self.store.lookup(spec.id)
                if siblings := self._session.siblings:
                    siblings.offer(spec, self.store)
                if siblings and not _ending(found):
                    await self._beginning_of(spec)
                    siblings.copy(spec, self.store, self._reach)
                    found = self.store.lookup(spec.id)
                if status := _ending(found):
                    if not spec.id.startswith(ERRAND):
                        self.counts[status] += 1
                    self._display.skipped(spec)
                    if done:
                        done(spec, next(self.store.episodes(spec.id)))
                elif not await self._start(spec, found, done):
                    break
        except StoreError as error:
            self.gate.stop(str(error))
        await asyncio.gather(*self._running)
        for batcher in self._batchers.values():
            await batcher.close()
        ticker.cancel()
        try:
            await self.store.committed()
        except StoreError as error:
            self.gate.stop(str(error))

    async def _beginning_of(self, spec: EpisodeSpec) -> None:
        if spec.beginning and spec.beginning.trial in self._task_of:
            await self._task_of[spec.beginning.trial]

    async def _tick(self) -> None:
        while not self.gate.stopped:
            self._display.refresh(self._elsewhere.plus(self.gate.spent))
            with suppress(TimeoutError):
                await asyncio.wait_for(self.gate.stopping.wait(), 0.5)
        if isinstance(self._worker, Pool):
            self._worker.stop()

    async def _start(
        self, spec: P, found: tuple[int, str | None] | None, done: Callable[[P, Episode], None] | None
    ) -> bool:
        """Wait for room and money, then start the trial. False if the run has stopped."""
        gate, budget = self.gate, self.gate.budget
        await self._beginning_of(spec)
        journal = self.store.replies(found[0]) if found else {}
        estimate, ceiling = (spec.estimate(), spec.estimate(longest=True)) if budget.capped else (Cost(), Cost())
        # A trial that has replies already goes on whatever the outlook.
        reservation = spec.reservation() if budget.capped and not journal else None
        if self.store.nearly_full():
            gate.stop(f"The disk that holds {self.store.folder} is nearly full. Free some space.")
        while not gate.stopped:
            affordable = reservation is None or budget.affords(budget.expect(estimate, ceiling), reservation)
            if affordable and len(self._running) < self.concurrency:
                break
            if not self._running:
                gate.stop(BUDGET_SPENT)
                break
            self._freed.clear()
            await self._freed.wait()
        if gate.stopped:
            return False
        for kind, name, body in spec.parts():
            if (kind, name) not in self._stored_parts:
                self._stored_parts.add((kind, name))
                self.store.put(kind, name, body())
        number = found[0] if found else self.store.begin(spec.id, spec.stored)
        fresh = not journal
        if spec.beginning:
            journal = self.store.replies(number)
        self._display.started(spec)
        budget.open(number, budget.expect(estimate, ceiling))

        async def trial() -> None:
            episode = await self._worker.play(spec, number, journal)
            whole = episode is not None and episode.status == "complete" and fresh
            budget.close(number, estimate if whole else None)
            failed = episode is not None and episode.status == "failed"
            gate.trial_ended(number, failed and not (found and found[1] == "failed"))
            self._running.discard(task)
            self._task_of.pop(spec.id, None)
            self._freed.set()
            if episode and self._file(spec, number, episode) and done:
                done(spec, replace(episode, spec=spec.stored))

        task = self._task_of[spec.id] = asyncio.create_task(trial())
        self._running.add(task)
        return True

    def adopt(self, spec: EpisodeSpec, episode: Episode, errand: str) -> None:
        """File as a trial what a chain of errands has played, with their calls. Call it from the `done` of `play`."""
        found = self.store.lookup(spec.id)
        if _ending(found):
            return
        try:
            number = found[0] if found else self.store.begin(spec.id, spec.stored)
            self.store.take_calls(number, errand)
        except StoreError as error:
            self.gate.stop(str(error))
            return
        self._file(spec, number, replace(episode, id=spec.id))

    def _file(self, spec: EpisodeSpec, number: int, episode: Episode) -> bool:
        try:
            self.store.finish(number, episode)
            self.store.commit_soon()
        except StoreError as error:
            self.gate.stop(str(error))
            return False
        self._display.finished(spec, episode)
        if spec.id.startswith(ERRAND):
            if episode.status == "failed" and not spec.may_fail:
                self.gate.stop(f"A call for {spec.title} failed ({episode.reason}): {episode.error}")
            return True
        self.counts[episode.status] += 1
        speeches = [step for step in episode.steps if _is_speech(step, spec)]
        self.speeches += len(speeches)
        self.cut_speeches += sum("cut_short" in step.notes for step in speeches)
        if episode.status != "complete":
            self.problems[episode.status] = f"A trial was {episode.status} ({episode.reason}): {episode.error}"
        if episode.reason != MALFORMED:  # it cost nothing, and an untrained orchestrator writes many
            self._invalid_in_a_row = self._invalid_in_a_row + 1 if episode.status == "invalid" else 0
        if self._invalid_in_a_row >= MAX_INVALID:
            self.gate.stop(
                f"{MAX_INVALID} trials in a row were invalid. If replies are truncated, raise max_tokens in a new "
                "run. `mootcourt audit source=RUN probes=[]` gives these speeches to another judge."
            )
        return True
