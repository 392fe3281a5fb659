"""Plays trials, with the journal and retries around each call."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from mootcourt.agents.models.base import FATAL, Endpoint, Fault, Model
from mootcourt.agents.models.providers import connect
from mootcourt.agents.models.scaffolding import scaffolding_of, without_scaffolding
from mootcourt.call_rows import CallRow
from mootcourt.experiments.config.keys import RetryKeys
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.runtime.answers import question_of
from mootcourt.experiments.runtime.gate import GateClient, Ticket, row_of
from mootcourt.experiments.runtime.retry import Halt, Unsent, retrying
from mootcourt.prompt_blocks import Asked, Sent
from mootcourt.records import Completion, Episode, Request, Step
from mootcourt.text import printable

Journal = Mapping[tuple[int, int], Completion]
Precisions = set[tuple[str, str]]
"""Each local model, and the arithmetic that it was loaded in."""
NO_BEGINNING = "no_beginning"
FRAMING_BYTES = 128
"""An allowance for a chat template's own tokens."""


def _key(endpoint: Endpoint) -> Endpoint:
    return Endpoint(endpoint.provider, endpoint.name, precision=endpoint.precision) if endpoint.local else endpoint


class Models:
    """One client for each endpoint, and one copy of each local model, however many seats and jobs use it."""

    def __init__(self) -> None:
        self._open: dict[Endpoint, Model] = {}

    def __getitem__(self, endpoint: Endpoint) -> Model:
        key = _key(endpoint)
        if (model := self._open.get(key)) is None:
            model = self._open[key] = connect(endpoint)
        return model

    def __contains__(self, endpoint: Endpoint) -> bool:
        return _key(endpoint) in self._open

    def connect(self, endpoints: list[Endpoint]) -> None:
        """Load them now. A user's own player needs no model, and one under training belongs to its job."""
        for endpoint in endpoints:
            if endpoint.can.connect:
                self[endpoint]

    async def keep_only(self, endpoints: Sequence[Endpoint]) -> bool:
        """Returns whether that freed the memory of a local model."""
        wanted = {(endpoint.model, endpoint.precision) for endpoint in endpoints}
        unwanted = [key for key in self._open if (key.model, key.precision) not in wanted]
        for key in unwanted:
            await self._open.pop(key).close()
        return any(key.local for key in unwanted)

    def precisions(self, endpoints: Sequence[Endpoint]) -> Precisions:
        local = [(each.model, self[each]) for each in endpoints if each.local and each in self]
        return {(name, model.precision) for name, model in local if hasattr(model, "precision")}


def _prompt_bytes(request: Request) -> int:
    prompt = request.prompt
    parts = (prompt.system, *prompt.shared, prompt.private, request.cue)
    size = len("".join(parts).encode(errors="replace"))
    # Providers wrap a schema in instructions of their own.
    return size + 2 * len(parts) + FRAMING_BYTES + (2 * len(json.dumps(request.schema)) if request.schema else 0)


class Worker:
    """The same in the driver's process and in a Ray actor. Only its line to the gate differs."""

    def __init__(
        self,
        gate: GateClient,
        model_for: Callable[[Endpoint], Model],
        retry: RetryKeys,
        gated: bool,
        watch: Callable[[EpisodeSpec, Step], None] | None = None,
    ) -> None:
        """`gated` is whether the run has a cap or a rate limit, which every call must then pass."""
        self._gate, self._model_for, self._retry, self._watch = gate, model_for, retry, watch
        self._gated = gated

    async def play(self, spec: EpisodeSpec, number: int, journal: Journal) -> Episode | None:
        """The trial's episode, or None if the run stopped first. Replies in the journal cost no call."""
        free_calls: list[CallRow] = []
        free_prompts: list[Sent] = []

        async def call(endpoint: Endpoint, request: Request) -> Completion:
            if (reply := journal.get((request.step, request.attempt))) is not None:
                return reply
            if spec.beginning and request.step < spec.beginning.steps:
                raise Fault(NO_BEGINNING, f"It begins as trial {spec.beginning.trial}, which did not get that far.")
            place, asked = (number, request.step, request.attempt), Asked(request.prompt, request.cue, request.choices)
            if endpoint.can.free and not (self._gated or spec.shares_replies):
                sent_at = time.time()
                reply = await self._complete(endpoint, request)
                free_calls.append(row_of(place, endpoint, reply))
                free_prompts.append(Sent(place, asked, sent_at, time.time() - sent_at))
                return reply
            ticket = Ticket(endpoint, request.key, *place, asked, _prompt_bytes(request), request.max_tokens)
            if spec.shares_replies:
                ticket = ticket._replace(question=question_of(spec.setup.name, request))
            return await retrying(lambda: self._attempt(ticket, request), self._retry, self._gate.stopping)

        watch = self._watch
        try:
            episode = await spec.play(call, (lambda step: watch(spec, step)) if watch else None)
        except Halt:
            return None
        except Exception as error:  # one trial's bug must not cost the other trials their replies
            episode = Episode("", {}, "failed", reason="error", error=_describe(error))
        finally:
            if free_calls:
                self._gate.file_free(free_calls, free_prompts)
        return replace(episode, id=spec.id)

    async def _attempt(self, ticket: Ticket, request: Request) -> Completion:
        if answer := await self._gate.admit(ticket):
            return answer
        started = time.monotonic()
        try:
            reply = await self._complete(ticket.endpoint, request)
        except Halt as halt:
            await self._gate.settle(ticket, Fault("unsent" if isinstance(halt, Unsent) else "lost", ""))
            raise
        except Fault as fault:
            await self._gate.settle(ticket, fault, time.monotonic() - started)
            raise (Halt if fault.reason in FATAL else fault) from None
        await self._gate.settle(ticket, reply, time.monotonic() - started)
        return reply

    async def _complete(self, endpoint: Endpoint, request: Request) -> Completion:
        try:
            reply = await self._model_for(endpoint).complete(request)
        except (Halt, Fault):
            raise
        except Exception as error:
            raise Fault("error", _describe(error)) from None
        return without_scaffolding(reply, scaffolding_of(request))


def _describe(error: Exception) -> str:
    return printable(f"{type(error).__name__}: {error}")[:500]
