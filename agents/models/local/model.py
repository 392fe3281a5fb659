"""A Hugging Face model on this machine."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch

from mootcourt.agents.models.base import Fault
from mootcourt.agents.models.local import attention, cores, proof, weights
from mootcourt.agents.models.local.chat import ChatFormat
from mootcourt.agents.models.local.engine import Engine
from mootcourt.agents.models.local.forms import Filling
from mootcourt.agents.models.local.jobs import ECHO, Job, Marks
from mootcourt.agents.models.local.kv_cache import common_start
from mootcourt.agents.models.local.quoting import Quoting
from mootcourt.agents.models.local.recital import Recital
from mootcourt.records import LOCAL_TEMPERATURE, Completion, Prompt, Request, Steering, Usage

PROBED_DEPTH, PROBED_TAIL = 0.56, 16
"""A probe reads the layer that is this far through the model. It takes a mean from the prompt's last shared block on,
and another over this many final tokens. A fitted probe holds for these numbers alone."""
MAX_REMEMBERED = 1024


class LocalModel:
    def __init__(self, name: str, precision: str = "auto") -> None:
        model, self._tokenizer, self.precision = weights.load(name, precision)
        cores.in_turn(partial(self._prove, name, model)).result()
        self._name, self._config = name, model.config.get_text_config()
        self._context = attention.context_length(model)
        self.chat = ChatFormat(self._tokenizer)
        vocabulary = self._tokenizer.get_vocab()
        full_stops = {i for token, i in vocabulary.items() if token in (".", "!", "?", '."')}
        digits = {i for token, i in vocabulary.items() if token.isascii() and token.isdigit()}
        self._ends = weights.end_tokens(model, self._tokenizer)
        # Beside the rounding to 8 bits, that of the keys and values is slight, and twice as many then fit.
        cache_dtype = torch.bfloat16 if self.precision.startswith("int8") else None
        self._engine = Engine(model, Marks(self._ends, full_stops, digits), cache_dtype)
        self._scored: dict[Hashable, Future[Completion | None]] = {}

    def _prove(self, name: str, model: Any) -> None:
        exact = self.precision == "float32"
        remedy = proof.SERVE_IT if exact else f"Try precision=float32. {proof.SERVE_IT}"
        proof.check(name, model, self._tokenizer, partial(proof.on_engine, model), exact=exact, remedy=remedy)

    def _echoes(self, request: Request) -> dict[tuple[int, ...], list[int]]:
        """Phrases that speeches and private notes coined. Left free, a small model copies the last one whole."""
        notes = [line for line in request.prompt.private.splitlines() if line.startswith("> ")]
        case, *speeches = map(self.chat.encode, (*(request.prompt.shared or ("",)), *notes))

        def phrases(tokens: list[int]) -> set[tuple[int, ...]]:
            return {tuple(tokens[i : i + ECHO + 1]) for i in range(len(tokens) - ECHO)}

        avoid = defaultdict(list)
        for phrase in set().union(*map(phrases, speeches)) - phrases(case):
            avoid[phrase[:-1]].append(phrase[-1])
        return avoid

    def _check(self, steering: Steering) -> None:
        """Vectors name their model, but another model may since have taken a folder's name."""
        fits = len(steering.vector) == self._config.hidden_size and 0 <= steering.layer < self._config.num_hidden_layers
        if not fits:
            raise Fault("unknown_model", f"The vectors do not fit the layers of hf/{self._name}. Run `steer` again.")

    async def complete(self, request: Request) -> Completion:
        """Scoring draws nothing, so a question that was lately asked is not worked out again."""
        if request.probe is None and not request.choices:
            return await self._answer(request)
        question = (request.prompt, request.cue, request.choices, request.steering, request.layers, request.probe)
        if earlier := self._scored.get(question):
            reply = await asyncio.wrap_future(earlier)
            if reply is None:
                return await self.complete(request)
            return replace(reply, usage=replace(reply.usage, cached=reply.usage.input))
        return await self._remembered(question, request)

    async def _remembered(self, question: Hashable, request: Request) -> Completion:
        """If there is no reply, those that wait for it get None, and ask for themselves."""
        promised: Future[Completion | None] = Future()
        promised.set_running_or_notify_cancel()
        if len(self._scored) >= MAX_REMEMBERED:
            del self._scored[next(iter(self._scored))]
        self._scored[question], reply = promised, None
        try:
            reply = await (self._answer(request) if request.probe is None else self._probed(request, request.probe))
            return reply
        finally:
            if reply is None:
                self._scored.pop(question, None)
            promised.set_result(reply)

    async def _probed(self, request: Request, probe: tuple[float, ...]) -> Completion:
        prompt, tokens = request.prompt, self.chat.prompt_tokens(request.prompt, "")
        before = self.chat.prompt_tokens(Prompt(prompt.system, prompt.shared[:-1], ""), "")
        tail = min(PROBED_TAIL, len(tokens) - 1)
        spans = (max(len(tokens) - common_start(np.array(before), np.array(tokens)) - tail, 1), tail)
        if probe and len(probe) != len(spans) * self._config.hidden_size:
            raise Fault("unknown_model", f"The calibration does not fit the layers of hf/{self._name}. Fit it again.")
        layer = int(PROBED_DEPTH * self._config.num_hidden_layers)
        # Under the trial's own name, its cache would take the place of the one that the next speech needs.
        job = Job(owner=f"{request.trial} probed", prompt=tokens, last_layer=layer, spans=spans)
        usage = await self._run(job)
        if probe:
            return Completion("", usage, scores=(float(np.dot(probe, job.features)),))
        return Completion("", usage, activations=(_rounded(job.features),))

    async def _answer(self, request: Request) -> Completion:
        if request.steering:
            self._check(request.steering)
        job = Job(
            owner=request.trial,
            prompt=self.chat.prompt_tokens(request.prompt, request.cue),
            max_tokens=request.max_tokens,
            temperature=LOCAL_TEMPERATURE if request.temperature is None else request.temperature,
            seed=request.seed,
            choices=self.chat.choice_tokens(request.cue, request.choices),
            avoid=self._echoes(request) if request.cue and request.form is None else {},
            form=None if request.form is None else Filling(request.form, self.chat, self._ends),
            quoting=Quoting(request.quoting, self.chat) if request.quoting else None,
            recital=Recital(request, self.chat.decode) if request.view.get("instructions") else None,
            steering=request.steering,
            layers=request.layers,
        )
        usage = await self._run(job)
        if job.choices:
            tokens = tuple(job.choices[0]) if len(job.choices) == 1 else ()
            activations = tuple(_rounded(job.activations[layer]) for layer in request.layers)
            return Completion("", usage, scores=tuple(job.scores), activations=activations, tokens=tokens)
        return Completion(self.chat.decode(job.output), usage, "stop" if job.stopped else "length")

    async def _run(self, job: Job) -> Usage:
        if self._context and job.capacity > self._context:
            raise Fault(
                "context_overflow",
                f"The prompt and reply need {job.capacity:,} tokens, and hf/{self._name} holds "
                f"{self._context:,}. Use fewer rounds or words, or a model with a longer context.",
            )
        await asyncio.wrap_future(self._engine.submit(job))
        return Usage(len(job.prompt), len(job.output), cached=job.reused)

    async def close(self) -> None:
        await asyncio.to_thread(self._engine.close)


def _rounded(values: Sequence[float]) -> list[float]:
    return [round(value, 5) for value in values]
