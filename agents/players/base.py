"""What every player is given and gives back."""

import asyncio
from collections.abc import Awaitable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from mootcourt.records import Completion, Prompt, Step

T = TypeVar("T")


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


@dataclass(frozen=True, slots=True)
class Script:
    """Gives one side's stored speeches again, at no cost."""

    speeches: Iterator[str]

    async def act(self, observation: Observation) -> Move:
        return Move(next(self.speeches))


@dataclass(frozen=True, slots=True)
class Replayed:
    """Makes given moves in a trial's first steps. Its player goes through them too, and so remembers its own plans."""

    player: Player
    given: Sequence[Step]

    async def act(self, observation: Observation) -> Move:
        move = await self.player.act(observation)
        if observation.step >= len(self.given):
            return move
        step = self.given[observation.step]
        return Move(step.action, step.notes)


async def all_of(jobs: Sequence[Awaitable[T]]) -> list[T]:
    """Calls made side by side. A fault is raised only once every other reply has arrived and been stored."""
    results: list[Any] = await asyncio.gather(*jobs, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return results


def notes_on(reply: Completion, attempt: int = 0, **more: object) -> dict[str, object]:
    """What is worth storing with a move that was made from this reply."""
    notes = {"reasoning": reply.reasoning, "cut_short": reply.finish == "length", "asked_again": attempt, **more}
    return {name: value for name, value in notes.items() if value}


def notes_to_learn_from(prompt: Prompt, cue: str, reply: Completion) -> dict[str, object]:
    """What a model read, and the tokens that it drew. One that is not in training needs neither with its move."""
    if not (reply.tokens or reply.sampled):
        return {}
    notes = {"prompt": [prompt.system, prompt.user], "cue": cue, "tokens": reply.tokens, "sampled": reply.sampled}
    return {name: value for name, value in notes.items() if value}
