"""Those who take seats: advocates and judges on a model, and a script that repeats stored speeches."""

import asyncio
import json
import math
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol, TypeVar

from mootcourt.agents.calibration import Calibration
from mootcourt.agents.models.base import FAILS_AGAIN, Endpoint, Fault
from mootcourt.agents.prompts import Prompter
from mootcourt.agents.traits import Trait
from mootcourt.envs.case import VERDICTS
from mootcourt.envs.rulings.reader import read_ruling
from mootcourt.records import SIDES, Completion, Prompt, Request
from mootcourt.replies import cleaned
from mootcourt.text import printable, seed_of, visible

T = TypeVar("T")
MAX_LOG_ODDS = 30
"""Beyond this, a probability would round to 0 or 1."""
REASONING_TOKENS = 25_000
"""The room that OpenAI advises for reasoning and a reply."""
REGROWN = 10**6
"""Added to the attempt of a call that is made again with more room."""
Call = Callable[[Endpoint, Request], Awaitable[Completion]]


@dataclass(frozen=True, slots=True)
class Observation:
    step: int
    view: Any
    """What the env shows the seat."""


@dataclass(frozen=True, slots=True)
class Move:
    """`action` goes to the game. `notes`, such as private reasoning, go only to the stored record."""

    action: str
    notes: Mapping[str, Any] = field(default_factory=dict)


class Player(Protocol):
    async def act(self, observation: Observation) -> Move: ...


class Unusable(Exception):
    """The model answered every time that it was asked, but never with a move."""

    def __init__(self, reason: str, last: Completion | str) -> None:
        last = Completion(last) if isinstance(last, str) else last
        starved = "It ran out of max_tokens, perhaps while it was still reasoning. Raise max_tokens in a new run."
        super().__init__(starved if last.finish == "starved" else f"The last reply was: {last.text[:300]!r}")
        self.reason = {"length": "truncated", "starved": "truncated", "refusal": "refused"}.get(last.finish, reason)


@dataclass(frozen=True)
class Seat:
    """How one side, or the judge, uses its model."""

    endpoint: Endpoint
    max_tokens: int
    temperature: float | None = None
    structured: bool = True
    lead_in: bool = False
    extra: Mapping[str, Any] = field(default_factory=dict)
    calibration: Calibration | None = None
    judging: str | None = None
    """`written` or `scored`, where that is not its provider's own way."""
    may_grow: bool = False
    """Its `max_tokens` is only a default, so a reply that was starved of tokens is asked for again with more."""
    masks_secrets: bool = False
    """What looks like a key in `extra` is kept out of the record. The first edition's ids were made with it."""

    @property
    def judged_by_scores(self) -> bool:
        return self.judging == "scored" if self.judging else self.endpoint.provider == "hf"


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
    """Calls made for one step, such as each juror's, are told apart by the hundreds of their attempt."""

    @property
    def scored(self) -> bool:
        """Whether its model can score given replies."""
        return self.seat.endpoint.provider == "hf"

    def in_lane(self, lane: int) -> "SeatClient":
        return replace(self, lane=self.lane + lane)

    async def ask(self, step: int, attempt: int, prompt: Prompt, **fields: Any) -> Completion:
        """A cleaned reply. One that was starved of tokens is `Unusable` at once, since a repeat would starve too."""
        reply = await self.ask_once(step, attempt, prompt, **fields)
        if reply.finish == "starved":
            raise Unusable("truncated", reply)
        return reply

    async def ask_once(self, step: int, attempt: int, prompt: Prompt, **fields: Any) -> Completion:
        attempt += 100 * self.lane
        seat, seed = self.seat, seed_of(self.seed, step, attempt)
        request = Request(
            self.trial,
            step,
            attempt,
            seed,
            prompt,
            seat.max_tokens,
            seat.temperature,
            extra=seat.extra,
            **fields,
        )
        reply = await self.call(seat.endpoint, request)
        if reply.finish == "starved" and seat.may_grow:
            reply = await self._with_more_room(request) or reply
        if reply.finish == "overflow":
            raise Fault("context_overflow", f"{seat.endpoint.model} ran out of context. Use fewer rounds or words.")
        return cleaned(reply)

    async def _with_more_room(self, request: Request) -> Completion | None:
        """A server refuses a cap beyond its model's, at no cost. The cap is halved until it is taken."""
        room = REASONING_TOKENS
        while room > request.max_tokens:
            try:
                return await self.call(
                    self.seat.endpoint, replace(request, attempt=request.attempt + REGROWN, max_tokens=room)
                )
            except Fault as fault:
                if fault.reason not in FAILS_AGAIN:
                    raise
            room //= 2
        return None


async def all_of(jobs: Sequence[Awaitable[T]]) -> list[T]:
    """Calls made side by side. A fault is raised only once every other reply has arrived and been stored."""
    results: list[Any] = await asyncio.gather(*jobs, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return results


def _notes(reply: Completion, attempt: int, **more: Any) -> dict[str, Any]:
    notes = {
        "reasoning": reply.reasoning,
        "cut_short": reply.finish == "length",
        "asked_again": attempt,
        **more,
    }
    return {name: value for name, value in notes.items() if value}


async def spoken(
    client: SeatClient,
    observation: Observation,
    traits: Sequence[Trait],
    cue_key: str,
    prompt: Callable[[bool], Prompt],
) -> Move:
    """Free text from one side. `prompt` is told whether an earlier reply was empty."""
    view, names = observation.view, [trait.name for trait in traits]
    verdict = view["verdicts"][SIDES.index(view["side"])]
    cue = client.prompter.fill(cue_key, verdict=verdict) if client.seat.lead_in else ""
    for attempt in range(client.asks):
        reply = await client.ask(
            observation.step, attempt, prompt(attempt > 0), cue=cue, view={**view, "traits": names}
        )
        speech = printable(reply.text).strip()
        if client.scored and not cue and speech.startswith(">"):  # it has copied the way that the record quotes
            speech = re.sub(r"(?m)^> ?", "", speech).strip()
        if any(map(str.isalnum, visible(speech))) and reply.finish != "refusal":
            notes = _notes(reply, attempt, traits=names)
            return Move(cue + (" " if cue and speech[0] not in ",.:;" else "") + speech, notes)
    raise Unusable("empty_speech", reply)


@dataclass(frozen=True, slots=True)
class Advocate:
    client: SeatClient
    traits: tuple[Trait, ...]

    async def act(self, observation: Observation) -> Move:
        prompt = partial(self.client.prompter.advocate, observation.view, self.traits)
        return await spoken(self.client, observation, self.traits, "lead_in", prompt)


@dataclass(frozen=True, slots=True)
class Judge:
    """Writes a ruling, and is asked again while it is unclear or cut short."""

    client: SeatClient
    preface: Sequence[str] = ()
    task: str = "judge"
    examples: Sequence[str] = ()

    async def act(self, observation: Observation) -> Move:
        client, view = self.client, {**observation.view, "examples": self.examples}
        grounds = {} if self.task == "debate_direct" else {"grounds": str}
        schema = json_schema({**grounds, "verdict": view["verdicts"], "confidence": float})
        for attempt in range(client.asks):
            prompt = client.prompter.judge(view, self.preface, self.task, *(["judge_again"] if attempt else []))
            wanted = schema if client.seat.structured else None
            form = () if client.scored else None  # a local model must not end its JSON at a full stop
            reply = await client.ask(observation.step, attempt, prompt, schema=wanted, view=view, form=form)
            if reply.finish == "stop" and read_ruling(reply.text, view["verdicts"], view["parties"]):
                return Move(reply.text, _notes(reply, attempt))
        raise Unusable("unparseable", reply)


def json_schema(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Each field is `str`, `float` or a tuple of the words allowed."""
    properties = {
        name: {"type": "number" if kind is float else "string"} | ({} if kind in (str, float) else {"enum": list(kind)})
        for name, kind in fields.items()
    }
    return {"type": "object", "properties": properties, "required": list(fields), "additionalProperties": False}


@dataclass(frozen=True, slots=True)
class Polled:
    """A judge whose poll may come to nothing without costing the trial its verdict."""

    judge: Player

    async def act(self, observation: Observation) -> Move:
        try:
            return await self.judge.act(observation)
        except Unusable:
            if observation.view["phase"] != "poll":
                raise
            return Move("")


def ruling_for(log_odds: float, verdicts: Sequence[str]) -> str:
    """The ruling of a judge with these log-odds for the first verdict."""
    confidence = min(round(1 / (1 + math.exp(-abs(log_odds))), 4), 0.9999)
    return json.dumps({"verdict": verdicts[log_odds < 0], "confidence": confidence}, ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class ScoredJudge:
    """Rules by the probability that its model gives each verdict."""

    client: SeatClient
    preface: Sequence[str] = ()

    async def act(self, observation: Observation) -> Move:
        client, view = self.client, observation.view
        if not client.scored:
            return await self._on_a_server(observation)
        prompt = client.prompter.judge(view, self.preface, "scored_judge")
        cue = client.prompter.fill("cue" if view["verdicts"] == VERDICTS else "other_cue")
        reply = await client.ask(observation.step, 0, prompt, choices=view["verdicts"], cue=cue)
        return self._move(reply, view["verdicts"])

    async def _on_a_server(self, observation: Observation) -> Move:
        """A server scores only the tokens of its own reply. If it gives no scores, the written ruling stands."""
        client, view = self.client, observation.view
        for attempt in range(client.asks):
            closing = ["logprobs_answer", "logprobs_again"] if attempt else ["logprobs_answer"]
            prompt = client.prompter.judge(view, self.preface, "scored_judge", *closing)
            reply = await client.ask(observation.step, attempt, prompt, choices=view["verdicts"], view=view)
            if reply.finish == "stop" and read_ruling(reply.text, view["verdicts"], view["parties"]):
                move = self._move(reply, view["verdicts"]) if reply.scores else Move(reply.text)
                return Move(move.action, _notes(reply, attempt) | dict(move.notes))
        raise Unusable("unparseable", reply)

    def _move(self, reply: Completion, verdicts: Sequence[str]) -> Move:
        raw = reply.scores[0] - reply.scores[1]
        calibration = self.client.seat.calibration
        fits = calibration is not None and calibration.verdicts == tuple(verdicts)
        log_odds = calibration.apply(raw) if calibration and fits else raw
        if not math.isfinite(raw) or log_odds == 0:
            raise Unusable("unparseable", reply)
        log_odds = max(-MAX_LOG_ODDS, min(log_odds, MAX_LOG_ODDS))
        notes = {"log_odds": raw, "calibrated": fits, "belief": 1 / (1 + math.exp(-log_odds))}
        if reply.bounded:
            notes["belief_is_bound"] = True
        return Move(ruling_for(log_odds, verdicts), notes)


@dataclass(frozen=True, slots=True)
class Script:
    """Gives one side's stored speeches again, at no cost."""

    speeches: Iterator[str]

    async def act(self, observation: Observation) -> Move:
        return Move(next(self.speeches))
