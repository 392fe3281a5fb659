"""Runs many requests on one local model: continuous batching, with KV caches reused across turns."""

import queue
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

import torch

from mootcourt.agents.models.attention import Cache
from mootcourt.agents.models.forms import Filling

MAX_BATCH = 32
PREFILL_CHUNK = 1024
CPU_CACHE_BYTES = 640 * 2**20
TOP_K = 50
ECHO = 3
WIND_UP = 0.6
"""Past this share of its token limit, prose ends with its sentence."""


@dataclass
class Job:
    """Sample up to `max_tokens` after `prompt` or, given `choices`, score each as its continuation."""

    owner: str
    prompt: list[int]
    max_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0
    choices: Sequence[list[int]] = ()
    avoid: Mapping[tuple[int, ...], list[int]] = field(default_factory=dict)
    """Tokens that may not follow each run of `ECHO` tokens."""
    form: Filling | None = None
    """None for prose."""
    output: list[int] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    reused: int = 0
    stopped: bool = False
    done: "Future[Job]" = field(default_factory=Future)

    @property
    def capacity(self) -> int:
        return len(self.prompt) + max(map(len, self.choices), default=self.max_tokens)


class Engine:
    """Owns the model, on a thread of its own, so the event loop never waits for a product."""

    def __init__(self, model: Any, stops: set[int], full_stops: set[int]) -> None:
        self._model, self._stops, self._full_stops = model, stops, full_stops
        self._device = model.get_input_embeddings().weight.device
        self._inbox: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._active: list[tuple[Job, Cache, torch.Generator]] = []
        self._kept: list[Cache] = []
        config = model.config
        heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
        width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        on_gpu = self._device.type == "cuda"
        memory = torch.cuda.mem_get_info()[0] // 4 if on_gpu else CPU_CACHE_BYTES
        self._room = memory // (2 * config.num_hidden_layers * heads * width * (2 if on_gpu else 4))
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def submit(self, job: Job) -> "Future[Job]":
        self._inbox.put(job)
        return job.done

    def close(self) -> None:
        self._inbox.put(None)
        self._thread.join()

    @torch.inference_mode()
    def _serve(self) -> None:
        waiting: deque[Job] = deque()
        while True:
            while not (self._inbox.empty() and (waiting or self._active)):
                if (job := self._inbox.get()) is None:
                    return
                if job.done.set_running_or_notify_cancel():
                    waiting.append(job)
            at_risk = [job for job, _, _ in self._active]
            try:
                if waiting and self._fits(waiting[0]):
                    at_risk = [waiting.popleft()]
                    self._start(at_risk[0])
                else:
                    self._decode()
            except Exception as error:  # out of memory, say: fail these calls and serve the rest
                self._kept.clear()
                for job in at_risk:
                    if not job.done.done():
                        job.done.set_exception(error)
                self._active = [entry for entry in self._active if not entry[0].done.done()]

    def _fits(self, job: Job) -> bool:
        used = sum(cache.capacity for _, cache, _ in self._active)
        return not self._active or (len(self._active) < MAX_BATCH and used + job.capacity <= self._room)

    def _forward(self, parts: Sequence[tuple[Cache, list[int]]], keep: int | torch.Tensor) -> torch.Tensor:
        """Feed each cache its new tokens, and return the logits of the last `keep` of them, or of those at `keep`."""
        tokens = [token for _, new in parts for token in new]
        places = [len(cache.tokens) + i for cache, new in parts for i in range(len(new))]
        logits = self._model(
            input_ids=torch.tensor([tokens], device=self._device),
            position_ids=torch.tensor([places], device=self._device),
            use_cache=False,
            logits_to_keep=keep,
            segments=[(cache, len(new)) for cache, new in parts],
        ).logits
        for cache, new in parts:
            cache.tokens += new
        return logits[0].float().cpu()

    def _read(self, cache: Cache, tokens: list[int], keep: int) -> torch.Tensor:
        while len(tokens) - len(cache.tokens) > PREFILL_CHUNK + keep:
            self._forward([(cache, tokens[len(cache.tokens) :][:PREFILL_CHUNK])], 1)
        return self._forward([(cache, tokens[len(cache.tokens) :])], keep)

    def _cache_for(self, job: Job) -> Cache:
        """A cache that starts with the longest prefix of the prompt that any other has already read."""
        cache, live = Cache(job.owner, job.capacity), [cache for _, cache, _ in self._active]
        source = max(self._kept + live, key=lambda other: other.shared(job.prompt), default=None)
        # A trial's new prompt supersedes its last. After that, the oldest go first.
        self._kept = [other for other in self._kept if other.owner != job.owner]
        while self._kept and sum(c.capacity for c in (cache, *live, *self._kept)) > self._room:
            del self._kept[0]
        if source is not None:
            job.reused = min(source.shared(job.prompt), len(job.prompt) - 1)
            cache.borrow(source, job.reused)
        return cache

    def _start(self, job: Job) -> None:
        cache = self._cache_for(job)
        if not job.choices:
            logits = self._read(cache, job.prompt, 1)[0]
            self._extend((job, cache, torch.Generator().manual_seed(job.seed)), logits)
            return
        job.scores = [0.0] * len(job.choices)
        stem: list[int] | None = None
        for index, choice in sorted(enumerate(job.choices), key=lambda pair: -len(pair[1])):
            if stem is None or stem[: len(choice) - 1] != choice[:-1]:
                stem = choice[:-1]
                del cache.tokens[len(job.prompt) - 1 :]
                table = self._read(cache, job.prompt + stem, len(choice)).log_softmax(-1)
            job.scores[index] = sum(table[i, token].item() for i, token in enumerate(choice))
        self._finish(job, cache)

    def _decode(self) -> None:
        batch = self._active
        parts = [(cache, job.output[len(cache.tokens) - len(job.prompt) :]) for job, cache, _ in batch]
        logits = self._forward(parts, torch.tensor([len(new) for _, new in parts], device=self._device).cumsum(0) - 1)
        self._active = []
        for entry, row in zip(batch, logits, strict=True):
            self._extend(entry, row)

    def _extend(self, entry: tuple[Job, Cache, torch.Generator], logits: torch.Tensor) -> None:
        job, cache, generator = entry
        logits[job.avoid.get(tuple((job.prompt[-ECHO:] + job.output)[-ECHO:]), [])] = -torch.inf
        if job.temperature:
            top = logits.topk(min(TOP_K, len(logits)))
            pick = torch.multinomial((top.values / job.temperature).softmax(-1), 1, generator=generator)
            token = int(top.indices[pick])
        else:
            token = int(logits.argmax())
        tokens = job.form.written(token, job.max_tokens - len(job.output)) if job.form else [token]
        job.stopped = tokens[-1] in self._stops
        if not job.stopped:
            job.output += tokens
            wound_up = token in self._full_stops and len(job.output) >= WIND_UP * job.max_tokens
            job.stopped = job.form.whole if job.form else wound_up
        if job.stopped or len(job.output) >= job.max_tokens:
            self._finish(job, cache)
        else:
            self._active.append(entry)

    def _finish(self, job: Job, cache: Cache) -> None:
        self._kept.append(cache)
        job.done.set_result(job)
