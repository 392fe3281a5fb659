"""Ray workers. Each is one actor that plays many trials at once and touches no disk.

An actor asks the driver's gate before each paid call and hands it each reply. Free replies go back with their trial,
and wait for no answer. Messages travel in bundles, so the cost of a remote call is shared by all the trials in flight.
A bundle leaves as soon as the last has arrived, so a lone call is never held back to fill one.
"""

import asyncio
import gc
import os
from collections.abc import Coroutine, Sequence
from functools import cache
from itertools import count
from typing import Any

from mootcourt import __version__
from mootcourt.agents.models.base import Endpoint, Fault
from mootcourt.call_rows import CallRow
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import RetryKeys
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.runtime import ray_cluster, ray_nodes
from mootcourt.experiments.runtime.gate import Gate, Ticket
from mootcourt.experiments.runtime.ray_nodes import Need, Needs
from mootcourt.experiments.runtime.retry import Halt
from mootcourt.experiments.runtime.worker import Journal, Models, Precisions, Worker
from mootcourt.prompt_blocks import Sent
from mootcourt.records import Completion, Episode

Message = tuple[Any, ...]
MAX_DEATHS = 5
"""A trial fails when this many workers in a row die under it with no new reply."""
START_TIMEOUT = 120


class Mailbox:
    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._filled = asyncio.Event()

    def put(self, *message: Any) -> None:
        self._messages.append(message)
        self._filled.set()

    async def take(self) -> list[Message]:
        await self._filled.wait()
        self._filled.clear()
        messages, self._messages = self._messages, []
        return messages


def _spawn(tasks: set["asyncio.Task[None]"], job: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(job)
    tasks.add(task)
    task.add_done_callback(tasks.discard)


class Actor:
    """Runs in the worker's process, where it stands in for the gate."""

    def __init__(self) -> None:
        gc.set_threshold(50_000)  # at the default, the collector keeps walking every trial in flight
        self.stopping = asyncio.Event()
        self._models, self._outbox, self._numbers = Models(), Mailbox(), count()
        self._asked: dict[int, asyncio.Future[tuple[bool, Completion | None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._checked: set[Need] = set()

    async def alive(self) -> str:
        """Returns its version of mootcourt, once Ray has found room for the actor."""
        return __version__

    async def node(self) -> str:
        return ray_cluster.node_id()

    async def prepare(
        self,
        endpoints: list[Endpoint],
        later: Sequence[Endpoint],
        retry: RetryKeys,
        gated: bool,
        needs: Needs,
        threads: int,
    ) -> str | None:
        """Get ready for a job. Returns what is wrong with its input, if anything."""
        if any(endpoint.local for endpoint in endpoints):
            os.environ["OMP_NUM_THREADS"] = str(threads)  # torch reads it as the first model is loaded
        self._gated, self._worker = gated, Worker(self, self._models.__getitem__, retry, gated)
        self._endpoints = endpoints
        await self._models.keep_only([*endpoints, *later])
        try:
            ray_nodes.check_needs(needs)
            self._models.connect(endpoints)
        except InputError as error:
            if not await self._models.keep_only(endpoints):
                return str(error)
            gc.collect()  # they may not have fitted beside the models of later jobs
            return await self.prepare(endpoints, (), retry, gated, needs, threads)
        return None

    async def precisions(self) -> Precisions:
        return self._models.precisions(self._endpoints)

    async def take(self) -> list[Message]:
        return await self._outbox.take()

    async def give(self, messages: list[Message]) -> None:
        for kind, *rest in messages:
            if kind == "play":
                _spawn(self._tasks, self._play(*rest))
            elif kind == "answer":
                self._asked.pop(rest[0]).set_result(rest[1])
            else:
                self.stopping.set()

    async def _play(self, spec: EpisodeSpec, number: int, journal: Journal, modules: Needs) -> None:
        try:
            ray_nodes.check_needs({need: own for need, own in modules.items() if need not in self._checked})
        except InputError as error:
            self._outbox.put("unfit", number, str(error))
            return
        self._checked.update(modules)
        self._outbox.put("done", number, await self._worker.play(spec, number, journal))

    async def _ask(self, method: str, *arguments: Any) -> Completion | None:
        number = next(self._numbers)
        answer = self._asked[number] = asyncio.get_running_loop().create_future()
        self._outbox.put(method, number, *arguments)
        may_go_on, reply = await answer
        if not may_go_on:
            raise Halt
        return reply

    async def admit(self, ticket: Ticket) -> Completion | None:
        if self.stopping.is_set():
            raise Halt
        return await self._ask("admit", ticket) if self._gated or ticket.question else None

    async def settle(self, ticket: Ticket, result: Completion | Fault, seconds: float = 0) -> None:
        await self._ask("settle", ticket, result, seconds)

    def file_free(self, rows: Sequence[CallRow], prompts: Sequence[Sent]) -> None:
        self._outbox.put("free", rows[0].trial, rows, prompts)


class _Died(Exception):
    pass


class _Link:
    """The driver's end of one actor."""

    def __init__(self, pool: "Pool") -> None:
        self._pool, self.handle = pool, pool.actor.remote()
        self.outbox, self.dead = Mailbox(), False
        self.node: str | None = None
        self.playing: dict[int, asyncio.Future[Episode | None]] = {}
        self._admissions: set[asyncio.Task[None]] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self.prepared = asyncio.Event()
        _spawn(self._tasks, self._watch(self._send()))
        _spawn(self._tasks, self._watch(self._receive()))

    async def locate(self) -> None:
        ray_nodes.check_version(await self.handle.alive.remote())
        self.node = await self.handle.node.remote()

    async def prepare(self) -> None:
        problem = await self.handle.prepare.remote(*self._pool.job, self._pool.threads_on(self.node))
        if problem:
            raise InputError(problem)
        self.prepared.set()

    def replace(self) -> None:
        _spawn(self._tasks, self._watch(self._join_late()))

    async def _join_late(self) -> None:
        """It may be on a node that no worker was on before."""
        try:
            await self.locate()
            await self.prepare()
        except InputError as error:
            self._pool.gate.stop(str(error))
            raise

    async def _send(self) -> None:
        await self.prepared.wait()
        while True:
            await self.handle.give.remote(await self.outbox.take())

    async def _receive(self) -> None:
        while True:
            for kind, number, *rest in await self.handle.take.remote():
                if kind == "done":
                    self.playing.pop(number).set_result(rest[0])
                elif kind == "free":
                    self._pool.gate.file_free(*rest)
                elif kind == "unfit":
                    self._pool.gate.stop(rest[0])
                    self.playing.pop(number).set_result(None)
                else:
                    _spawn(self._admissions if kind == "admit" else self._tasks, self._answer(kind, number, rest))

    async def _answer(self, method: str, number: int, arguments: list[Any]) -> None:
        try:
            reply = await getattr(self._pool.gate, method)(*arguments)
        except Halt:
            self.outbox.put("answer", number, (False, None))
        else:
            self.outbox.put("answer", number, (True, reply))

    async def _watch(self, job: Coroutine[Any, Any, None]) -> None:
        try:
            await job
        except Exception:  # whatever broke the link, its trials must not wait on it for ever
            if self.dead:
                return
            self.dead = True
            self._pool.ray.kill(self.handle)
            await asyncio.sleep(0)  # let the replies that did arrive be filed
            for task in self._admissions:
                task.cancel()
            await asyncio.gather(*self._admissions, return_exceptions=True)
            self._pool.gate.abandon(self.playing)
            for waiting in self.playing.values():
                if not waiting.done():
                    waiting.set_exception(_Died())
            self.close()

    def close(self) -> None:
        self.dead = True
        for task in self._tasks | self._admissions:
            task.cancel()


class Pool:
    """Offers `play`, as a worker does, and spreads the trials over its actors."""

    def __init__(self, ray: Any, size: int, local_models: bool) -> None:
        self.ray, self.size = ray, size
        have = ray.cluster_resources()
        per_gpu = -(-size // int(have["GPU"])) if local_models and have.get("GPU") else 0
        self.actor = ray.remote(
            num_cpus=0,  # actors mostly wait on the network, so there may be more of them than cores
            num_gpus=int(1000 / per_gpu) / 1000 if per_gpu else 0,
            scheduling_strategy="SPREAD",
        )(Actor)
        self._links: list[_Link] = []
        self._fingerprint = cache(Need.fingerprint)

    def threads_on(self, node: str | None) -> int:
        """A worker's share of its own node's cores."""
        cores = {each["NodeID"]: each["Resources"].get("CPU", 1) for each in self.ray.nodes()}
        workers = sum(link.node == node and not link.dead for link in self._links)
        return max(int(cores.get(node, 1)) // max(workers, 1), 1)

    async def begin(
        self, gate: Gate, endpoints: list[Endpoint], retry: RetryKeys, gated: bool, later: Sequence[Endpoint] = ()
    ) -> Precisions:
        self.gate, self.job = gate, (endpoints, later, retry, gated, ray_nodes.needs_of(endpoints))
        for _ in range(MAX_DEATHS):
            self._links = [link for link in self._links if not link.dead]
            self._links += [_Link(self) for _ in range(self.size - len(self._links))]
            try:
                started = asyncio.gather(*(link.locate() for link in self._links))
                await asyncio.wait_for(started, START_TIMEOUT)
                await asyncio.gather(*(link.prepare() for link in self._links))
                return set().union(*await asyncio.gather(*(link.handle.precisions.remote() for link in self._links)))
            except TimeoutError:
                raise InputError(f"Ray found no room for {self.size} workers. Lower workers=.") from None
            except self.ray.exceptions.RayError as error:
                problem = str(error).strip().splitlines()[-1]
                await asyncio.sleep(0.5)
        raise InputError(f"Ray's workers do not start: {problem} Install the same mootcourt on every node.")

    def stop(self) -> None:
        for link in self._links:
            link.outbox.put("stop")

    async def play(self, spec: EpisodeSpec, number: int, journal: Journal) -> Episode | None:
        modules = {need: self._fingerprint(need) for need in map(ray_nodes.module_of, spec.own_code)}
        deaths = 0
        while deaths < MAX_DEATHS:
            if self.gate.stopped:
                return None
            for index, link in enumerate(self._links):
                if link.dead:
                    self._links[index] = _Link(self)
                    self._links[index].replace()
            link = min(self._links, key=lambda link: len(link.playing))
            done = link.playing[number] = asyncio.get_running_loop().create_future()
            link.outbox.put("play", spec, number, journal, modules)
            try:
                return await done
            except _Died:
                known, journal = len(journal), self.gate.store.replies(number)
                deaths = deaths + 1 if len(journal) == known else 1
        self.gate.stop("Ray's workers keep dying. Check their memory, or lower workers= or concurrency=.")
        return Episode(spec.id, {}, "failed", reason="worker_died", error=f"{deaths} workers died under it.")

    def close(self) -> None:
        for link in self._links:
            link.close()
            self.ray.kill(link.handle)
