"""Runs many requests on one local model: continuous batching, with KV caches reused across turns.

Each step is one forward pass. It takes the next token of every reply under way, and fills up with prompts, so that
the weights are read from memory for as many tokens as possible.
"""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch

from mootcourt.agents.models.base import Fault
from mootcourt.agents.models.local import attention, cores, memory, proof
from mootcourt.agents.models.local.jobs import Job, Marks, Read, Reads, reads_of
from mootcourt.agents.models.local.kv_cache import Cache, Pool, common_start
from mootcourt.agents.models.local.residuals import Taps

MAX_BATCH = 64
STEP_TOKENS = {"cpu": 128, "gpu": 2048}
MAX_KEPT = 256
"""Each new prompt is compared with the caches of at most this many finished jobs."""
WORTH_WAITING = 16
"""A prompt waits a step if another is about to read this many of its tokens."""
NOT_FINITE = "A local model gave logits that are NaN or infinite. Use precision=float32, or another model."


@dataclass(eq=False)
class Running:
    job: Job
    cache: Cache
    reads: Reads
    unread: list[int]
    wanted: int = 1
    vector: torch.Tensor | None = None
    """The job's steering, on the model's device."""

    def begin(self, read: Read) -> None:
        self.cache.length = read.start
        self.unread, self.wanted = read.tokens, read.wanted

    def portion(self, room: int) -> int:
        """How many tokens it reads in a step with this much room. Those whose logits are wanted stay together."""
        room = max(room, 1)
        return room if len(self.unread) - room >= self.wanted else len(self.unread)

    def tap(self, taps: Taps, rows: range) -> None:
        """Asks for what its job needs of a step in which its next tokens take these rows."""
        job = self.job
        if job.steering and self.vector is not None:
            unsteered = max(len(job.prompt) - 1 - self.cache.length, 0)
            taps.add(job.steering.layer, slice(rows.start + unsteered, rows.stop), self.vector)
        if len(rows) == len(self.unread):
            for layer in job.layers:
                taps.read(layer, slice(rows.stop - self.wanted, rows.stop), job.activations)


class Engine:
    """Owns the model. It works in turns on the cores' thread, so the event loop never waits for a product."""

    def __init__(self, model: Any, marks: Marks, cache_dtype: torch.dtype | None = None) -> None:
        self._model, self._marks, self._cache_dtype = model, marks, cache_dtype
        self._device = model.get_input_embeddings().weight.device
        self._step_tokens = STEP_TOKENS["cpu" if self._device.type == "cpu" else "gpu"]
        self._waiting: list[Job] = []
        self._running: list[Running] = []
        self._kept: dict[str, Cache] = {}
        """The cache of each trial's last finished job, oldest first."""
        self._just_kept: set[str] = set()
        """The trials whose jobs ended in the last step. Their next prompts are on their way."""
        self._pool = Pool(0)
        self._cache_bytes = memory.cache_bytes(self._device)
        self._has_turn = False

    def submit(self, job: Job) -> Future[Job]:
        cores.in_turn(partial(self._receive, job))
        return job.done

    def close(self) -> None:
        cores.in_turn(self._forget).result()

    def _receive(self, job: Job) -> None:
        if job.done.set_running_or_notify_cancel():
            self._waiting.append(job)
        self._ask_for_turn()

    def _ask_for_turn(self) -> None:
        if not self._has_turn and (self._waiting or self._running):
            self._has_turn = True
            cores.in_turn(self._take_turn)

    @torch.inference_mode()
    def _take_turn(self) -> None:
        self._has_turn = False
        try:
            self._admit()
            if self._running:
                self._step()
        except Exception as error:  # out of memory, say: fail the calls under way, and serve the rest
            self._fail(error)
        self._ask_for_turn()

    def _fail(self, error: Exception) -> None:
        """With no job under way, the error came from starting one, and those that wait would meet it without end."""
        started = [each.job for each in self._running]
        failed, spared = (started, self._waiting) if started else (self._waiting, [])
        self._forget()
        self._waiting = spared
        for job in failed:
            job.done.set_exception(error)

    def _forget(self) -> None:
        self._waiting, self._running, self._kept, self._pool = [], [], {}, Pool(0)

    def _room(self) -> int:
        """How many tokens the pool may hold. It is measured, since model families size their keys in many ways."""
        probe = Pool(1, self._cache_dtype)
        attention.forward(self._model, probe, [(probe.new(1), [0])], [])
        return self._cache_bytes // probe.nbytes

    def _admit(self) -> None:
        """Start jobs until the step is full. Trials that are under way go first, while their caches last."""
        for job in sorted(self._waiting, key=lambda job: job.owner not in self._kept):
            step_is_full = sum(len(each.unread) for each in self._running) >= self._step_tokens
            if step_is_full or len(self._running) >= MAX_BATCH:
                return
            if job.capacity > self._pool.size and not self._running:
                self._kept, self._pool = {}, Pool(max(self._room(), job.capacity), self._cache_dtype)
            borrowed = self._longest_beginning(job)
            lenders = (each.job for each in self._running if each.cache.serves(job.last_layer))
            coming = max((common_start(lender.tokens, job.tokens) for lender in lenders), default=0)
            if coming >= len(borrowed) + WORTH_WAITING:
                continue
            if not self._fits(job, borrowed):
                return
            self._start(job, borrowed)

    def _longest_beginning(self, job: Job) -> np.ndarray:
        """The slots that it can borrow."""
        caches = [*self._kept.values(), *(each.cache for each in self._running)]
        lenders = (cache for cache in caches if cache.serves(job.last_layer))
        beginnings = (cache.slots[: cache.shared_with(job.borrowable)] for cache in lenders)
        return max(beginnings, key=len, default=np.empty(0, np.int64))

    def _fits(self, job: Job, borrowed: np.ndarray) -> bool:
        """Whether there is room beside the caches that may not be dropped."""
        if not self._running:
            return True
        awaited = (cache for owner, cache in self._kept.items() if owner in self._just_kept - {job.owner})
        taken = np.zeros(self._pool.size, bool)
        for slots in (borrowed, *(cache.slots for cache in awaited), *(each.cache.slots for each in self._running)):
            taken[slots] = True
        return int(taken.sum()) + job.capacity - len(borrowed) <= self._pool.size

    def _start(self, job: Job, borrowed: np.ndarray) -> None:
        job.reused = len(borrowed)
        cache = self._pool.open(borrowed)
        # A trial's new prompt supersedes its last. After that, the oldest go first.
        self._drop(job.owner)
        while self._pool.free < job.capacity - job.reused or len(self._kept) > MAX_KEPT:
            self._drop(next(iter(self._kept)))
        self._pool.extend(cache, job.capacity)
        cache.lendable = job.tokens[: job.steered_from]
        cache.last_layer = job.last_layer
        started = Running(job, cache, reads_of(job, self._marks), [])
        self._waiting = [other for other in self._waiting if other is not job]
        self._running.append(started)
        if job.steering:
            started.vector = torch.tensor(job.steering.vector, device=self._device)
        started.begin(next(started.reads))

    def _drop(self, owner: str) -> None:
        if owner in self._kept:
            self._pool.release(self._kept.pop(owner))

    def _step(self) -> None:
        """Jobs that stop at a layer have a pass of their own. They go first, since they are soon done."""
        parts, answered, taps = [], [], Taps()
        rows: list[int] = []
        fed = 0
        last_layer = next((each.job.last_layer for each in self._running if each.job.spans), None)
        due = [each for each in self._running if each.job.last_layer == last_layer]
        for each in sorted(due, key=lambda each: len(each.unread)):
            count = each.portion(self._step_tokens - fed)
            each.tap(taps, range(fed, fed + count))
            parts.append((each.cache, each.unread[:count]))
            each.unread = each.unread[count:]
            fed += count
            if not each.unread:
                rows += range(fed - each.wanted, fed)
                answered.append(each)
        self._just_kept = set()
        with taps.on(self._model):
            if last_layer is None:
                outputs = self._forward(parts, rows)
            else:
                outputs = attention.forward_to(last_layer, self._model, self._pool, parts, rows)
        for each, own in zip(answered, outputs.split([each.wanted for each in answered]), strict=True):
            if not proof.is_finite(own):
                self._running.remove(each)
                self._pool.release(each.cache)
                each.job.done.set_exception(Fault("not_finite", NOT_FINITE))
                continue
            try:
                each.begin(each.reads.send(own))
            except StopIteration:
                self._finish(each)

    def _forward(self, parts: list[tuple[Cache, list[int]]], rows: list[int]) -> torch.Tensor:
        return attention.forward(self._model, self._pool, parts, rows)

    def _finish(self, finished: Running) -> None:
        job, cache = finished.job, finished.cache
        self._running.remove(finished)
        self._pool.release(cache, keeping=len(cache.lendable))
        self._drop(job.owner)
        self._kept[job.owner] = cache
        self._just_kept.add(job.owner)
        job.done.set_result(job)
