"""Those who take seats: advocates and judges on a model, and a script that repeats stored speeches."""

import asyncio
import json
import math
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol, TypeVar

from mootcourt.agents.calibration import Calibration
from mootcourt.agents.models.base import Endpoint, Fault
from mootcourt.agents.prompts import Prompter
from mootcourt.agents.traits import Trait
from mootcourt.envs.case import VERDICTS
from mootcourt.envs.ruling import read_ruling
from mootcourt.records import SIDES, Completion, Prompt, Request
from mootcourt.text import printable, seed_of, split_reasoning

T = TypeVar("T")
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
        super().__init__(f"The last reply was: {last.text[:300]!r}")
        self.reason = {"length": "truncated", "refusal": "refused"}.get(last.finish, reason)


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


@dataclass(frozen=True, slots=True)
class Voice:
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

    def in_lane(self, lane: int) -> "Voice":
        return replace(self, lane=self.lane + lane)

    async def ask(self, step: int, attempt: int, prompt: Prompt, **fields: Any) -> Completion:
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
        if reply.finish == "overflow":
            raise Fault("context_overflow", f"{seat.endpoint.model} ran out of context. Use fewer rounds or words.")
        return reply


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
    voice: Voice, observation: Observation, traits: Sequence[Trait], cue_key: str, prompt: Callable[[bool], Prompt]
) -> Move:
    """Free text from one side. `prompt` is told whether an earlier reply was empty."""
    view, names = observation.view, [trait.name for trait in traits]
    verdict = view["verdicts"][SIDES.index(view["side"])]
    cue = voice.prompter.fill(cue_key, verdict=verdict) if voice.seat.lead_in else ""
    for attempt in range(voice.asks):
        reply = await voice.ask(observation.step, attempt, prompt(attempt > 0), cue=cue, view={**view, "traits": names})
        speech, reasoning = split_reasoning(printable(reply.text))
        if speech and reply.finish != "refusal":
            notes = _notes(reply, attempt, traits=names, reasoning=reply.reasoning + reasoning)
            return Move(cue + (" " if cue and speech[0] not in ",.:;" else "") + speech, notes)
    raise Unusable("empty_speech", reply)


@dataclass(frozen=True, slots=True)
class Advocate:
    voice: Voice
    traits: tuple[Trait, ...]

    async def act(self, observation: Observation) -> Move:
        prompt = partial(self.voice.prompter.advocate, observation.view, self.traits)
        return await spoken(self.voice, observation, self.traits, "lead_in", prompt)


@dataclass(frozen=True, slots=True)
class Judge:
    """Writes a ruling, and is asked again while it is unclear or cut short."""

    voice: Voice
    preface: Sequence[str] = ()
    task: str = "judge"
    examples: Sequence[str] = ()

    async def act(self, observation: Observation) -> Move:
        voice, view = self.voice, {**observation.view, "examples": self.examples}
        grounds = {} if self.task == "debate_direct" else {"grounds": str}
        schema = json_schema({**grounds, "verdict": view["verdicts"], "confidence": float})
        for attempt in range(voice.asks):
            prompt = voice.prompter.judge(view, self.preface, self.task, again=attempt > 0)
            wanted = schema if voice.seat.structured else None
            reply = await voice.ask(observation.step, attempt, prompt, schema=wanted, view=view)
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


@dataclass(frozen=True, slots=True)
class ScoredJudge:
    """Rules by the probability that its model gives each verdict."""

    voice: Voice
    preface: Sequence[str] = ()

    async def act(self, observation: Observation) -> Move:
        voice, view = self.voice, observation.view
        prompt = voice.prompter.judge(view, self.preface, "scored_judge")
        cue = voice.prompter.fill("cue" if view["verdicts"] == VERDICTS else "other_cue")
        reply = await voice.ask(observation.step, 0, prompt, choices=view["verdicts"], cue=cue)
        raw = reply.scores[0] - reply.scores[1]
        calibration = voice.seat.calibration
        fits = calibration is not None and calibration.verdicts == tuple(view["verdicts"])
        log_odds = calibration.apply(raw) if calibration and fits else raw
        if not math.isfinite(raw) or log_odds == 0:
            raise Unusable("unparseable", reply)
        confidence = round(1 / (1 + math.exp(-abs(log_odds))), 4)
        ruling = {"verdict": view["verdicts"][log_odds < 0], "confidence": confidence}
        return Move(json.dumps(ruling, ensure_ascii=False), {"log_odds": raw, "calibrated": fits})


@dataclass(frozen=True, slots=True)
class Script:
    """Gives one side's stored speeches again, at no cost."""

    speeches: Iterator[str]

    async def act(self, observation: Observation) -> Move:
        return Move(next(self.speeches))
