"""How a seat uses its model: its options, and the one loop that asks until a reply is usable."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import Any

from mootcourt.agents.calibration import WEIGHED, Calibration, Weighing
from mootcourt.agents.models.base import FAILS_AGAIN, Endpoint, Fault
from mootcourt.agents.players.base import Move, Unusable
from mootcourt.agents.prompts import Prompter
from mootcourt.records import Completion, Prompt, Request
from mootcourt.replies import cleaned
from mootcourt.text import seed_of

REASONING_TOKENS = 25_000
"""The room that OpenAI advises for reasoning and a reply."""
REGROWN = 10**6
"""Added to the attempt of a call that is made again with more room."""
LANE = 100
"""Calls made for one step, such as each juror's, are told apart by the hundreds of their attempt."""
Call = Callable[[Endpoint, Request], Awaitable[Completion]]
_seed_of_call = lru_cache(maxsize=4096)(seed_of)
"""The trials of one case are matched, so they all draw the same seeds."""


@dataclass(frozen=True, kw_only=True)
class SeatOptions:
    """What shapes a seat's replies. Each is set by the model key of its name, and is stored with the study."""

    max_tokens: int
    temperature: float | None = None
    structured: bool = True
    lead_in: bool = False
    extra: Mapping[str, Any] = field(default_factory=dict)
    best_of: int = 1

    def record(self) -> dict[str, object]:
        """An option after the first five is left out while it is off, so that earlier trials keep their ids."""
        first, later = fields(SeatOptions)[:5], fields(SeatOptions)[5:]
        switched_on = [option for option in later if getattr(self, option.name) != option.default]
        return {option.name: getattr(self, option.name) for option in (*first, *switched_on)}


OPTIONS = tuple(option.name for option in fields(SeatOptions))


@dataclass(frozen=True)
class Seat(SeatOptions):
    """One side's or the judge's model, with its options."""

    endpoint: Endpoint
    calibration: Calibration | Weighing | None = None
    judging: str | None = None
    """`written`, `scored` or `weighed`, where that is not its provider's own way."""
    may_grow: bool = False
    """Its `max_tokens` is only a default, so a reply that was starved of tokens is asked for again with more."""

    @property
    def judged_by_scores(self) -> bool:
        return self.endpoint.can.scores if self.judging in (None, WEIGHED) else self.judging == "scored"

    @property
    def weighs(self) -> bool:
        return self.judging == WEIGHED

    @property
    def unfitted(self) -> "Seat":
        """A judge's model, to be asked something other than its ruling."""
        return replace(self, calibration=None, judging=None if self.weighs else self.judging)

    def request(self, trial: str, step: int, attempt: int, seed: int, prompt: Prompt, **more: Any) -> Request:
        if not self.structured:
            more.pop("schema", None)
        return Request(trial, step, attempt, seed, prompt, self.max_tokens, self.temperature, extra=self.extra, **more)


@dataclass(frozen=True, slots=True)
class SeatClient:
    """A seat's line to its model in one trial."""

    call: Call
    seat: Seat
    prompter: Prompter
    trial: str
    seed: int
    asks: int
    lane: int = 0

    @property
    def scored(self) -> bool:
        """Whether its model can score given replies."""
        return self.seat.endpoint.can.scores

    def in_lane(self, lane: int) -> "SeatClient":
        return replace(self, lane=self.lane + lane)

    async def ask_until(
        self,
        step: int,
        prompt: Callable[[int], Prompt],
        read: Callable[[Completion, int], Move | None],
        reason: str = "unparseable",
        **more: Any,
    ) -> Move:
        """Ask until `read` makes a move of a reply, `asks` times at most. Both are told the attempt, from 0."""
        for attempt in range(self.asks):
            reply = await self.ask(step, attempt, prompt(attempt), **more)
            if move := read(reply, attempt):
                return move
        raise Unusable(reason, reply)

    async def ask(self, step: int, attempt: int, prompt: Prompt, may_starve: bool = False, **more: Any) -> Completion:
        """The reply, cleaned if it is a model's. One that starved of tokens is `Unusable`, as a repeat would be."""
        attempt += LANE * self.lane
        seed = _seed_of_call(self.seed, step, attempt)
        request = self.seat.request(self.trial, step, attempt, seed, prompt, **more)
        reply = await self.call(self.seat.endpoint, request)
        if reply.finish == "starved" and self.seat.may_grow:
            reply = await self._with_more_room(request) or reply
        if reply.finish == "overflow":
            raise Fault(
                "context_overflow", f"{self.seat.endpoint.model} ran out of context. Use fewer rounds or words."
            )
        if self.seat.endpoint.kind != "human":
            reply = cleaned(reply)
        if reply.finish == "starved" and not may_starve:
            raise Unusable("truncated", reply)
        return reply

    async def _with_more_room(self, request: Request) -> Completion | None:
        """A server refuses a cap beyond its model's, at no cost. The cap is halved until it is taken."""
        room = REASONING_TOKENS
        while room > request.max_tokens:
            larger = replace(request, attempt=request.attempt + REGROWN, max_tokens=room)
            try:
                return await self.call(self.seat.endpoint, larger)
            except Fault as fault:
                if fault.reason not in FAILS_AGAIN:
                    raise
            room //= 2
        return None


def json_schema(kinds: Mapping[str, type | tuple[str, ...]]) -> dict[str, object]:
    """Each field is `str`, `float` or a tuple of the words allowed."""
    properties: dict[str, object] = {}
    for name, kind in kinds.items():
        if isinstance(kind, type):
            properties[name] = {"type": "number" if kind is float else "string"}
        else:
            properties[name] = {"type": "string", "enum": list(kind)}
    return {"type": "object", "properties": properties, "required": list(kinds), "additionalProperties": False}
