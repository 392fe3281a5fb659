"""The three ways in which a model moves in a game: it talks, it is scored on options, or it writes a move."""

import math
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, NamedTuple

from mootcourt.agents.players.advocates import speech_in
from mootcourt.agents.players.base import Move, Observation, Unusable, notes_on, notes_to_learn_from
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.traits import Trait
from mootcourt.records import LOCAL_TEMPERATURE, Completion, Prompt
from mootcourt.replies import json_objects
from mootcourt.text import printable, seed_of

Check = Callable[[str], str]
"""Says why a move is illegal, or gives an empty text."""


class Chosen(NamedTuple):
    """The place of the option that was drawn as the next words of a cue."""

    cue: str
    options: Sequence[str]
    place: int


def _told_apart(options: Sequence[str]) -> Sequence[str]:
    """With no full stop, 5 would be given the chances of 50 and 55 too."""
    if any(longer.startswith(shorter) for shorter, longer in permutations(options, 2)):
        return [f"{option}." for option in options]
    return options


def any_move(action: str) -> str:
    return ""


def fields_in(text: str) -> dict[str, Any] | None:
    """The one JSON object in a reply. A reply with several, or with a field given twice, has no clear move."""
    found = [each.pairs for each in json_objects(text)]
    if len(found) != 1:
        return None
    fields = {name.lower(): value for name, value in found[0]}
    return fields if len(fields) == len(found[0]) else None


@dataclass(frozen=True)
class ModelPlayer:
    """A model with traits, in one seat of one game."""

    client: SeatClient
    seat: str
    traits: Sequence[Trait] = ()
    check: Check = any_move

    async def act(self, observation: Observation) -> Move:
        raise NotImplementedError

    def persona(self, key: str = "persona") -> list[str]:
        return [self.client.prompter.fill(key, name=trait.base, text=trait.text) for trait in self.traits]

    def prompt(self, system: str, shared: Sequence[str], private: Sequence[str], persona: Sequence[str]) -> Prompt:
        """The traits come last, where they show most, unless `persona_first` puts them before everything."""
        if self.client.prompter.persona_first:
            system, persona = "\n".join([*persona, system]), ()
        return Prompt(system, tuple(shared), "\n".join(filter(None, [*private, *persona])))

    def notes(self, prompt: Prompt, *made: Chosen, **more: object) -> dict[str, object]:
        """A model in training keeps its prompt and its choices with the move, to learn from them."""
        notes = {"traits": [trait.name for trait in self.traits], **more}
        if self.client.seat.endpoint.can.learns:
            notes["prompt"] = [prompt.system, prompt.user]
            notes["choices"] = [[cue, list(_told_apart(among)), place] for cue, among, place in made if len(among) > 1]
        return {name: value for name, value in notes.items() if value}

    def _data(self, view: Mapping[str, Any]) -> dict[str, Any]:
        return {**view, "traits": [trait.name for trait in self.traits]}

    async def talk(self, step: int, prompt: Prompt, view: Mapping[str, Any], cue: str = "") -> Move:
        """Free words. A `cue` that opens a quotation is for a local model, whose talk ends where that closes."""

        def read(reply: Completion, attempt: int) -> Move | None:
            speech = speech_in(reply, copies_quoting=self.client.seat.endpoint.local)
            if cue:
                speech = speech.partition('"')[0].strip()
            elif self.client.seat.endpoint.local and re.fullmatch(r'"[^"]+"?', speech):
                speech = speech.strip('"')
            notes = self.notes(prompt) | notes_to_learn_from(prompt, cue, reply)
            return Move(speech, notes_on(reply, attempt, **notes)) if speech else None

        shape: dict[str, Any] = {"cue": cue} if cue else {}
        data = {**self._data(view), "is_speech": True}
        return await self.client.ask_until(step, lambda _: prompt, read, "empty_speech", view=data, **shape)

    async def chances(self, step: int, call: int, prompt: Prompt, cue: str, options: Sequence[str]) -> list[float]:
        """The probability of each option as the cue's next words. `call` numbers the calls of one step."""
        reply = await self.client.ask(step, call, prompt, choices=tuple(_told_apart(options)), cue=cue)
        best = max(reply.scores)
        if not math.isfinite(best):
            raise Unusable("unparseable", reply)
        weights = [math.exp(score - best) for score in reply.scores]
        return [weight / sum(weights) for weight in weights]

    async def choose(self, step: int, call: int, prompt: Prompt, cue: str, options: Sequence[str]) -> Chosen:
        """An option, drawn from those chances at the seat's temperature. Give it to `notes`, to be learned from."""
        if len(options) == 1:
            return Chosen(cue, options, 0)
        chances = await self.chances(step, call, prompt, cue, options)
        temperature = LOCAL_TEMPERATURE if self.client.seat.temperature is None else self.client.seat.temperature
        if not temperature:
            return Chosen(cue, options, chances.index(max(chances)))
        weights = [(chance / max(chances)) ** (1 / temperature) for chance in chances]
        (place,) = random.Random(seed_of(self.client.seed, step, call)).choices(range(len(options)), weights)
        return Chosen(cue, options, place)

    async def write(
        self,
        step: int,
        prompt: Prompt,
        view: Mapping[str, Any],
        action_in: Callable[[str], str],
        schema: Mapping[str, Any] | None = None,
        **notes: object,
    ) -> Move:
        """Asks until `action_in` finds a legal move in the reply. Each new try is told what was wrong with the last."""
        problem = ""

        def asked(attempt: int) -> Prompt:
            return replace(prompt, private=f"{prompt.private}\n{problem}") if problem else prompt

        def read(reply: Completion, attempt: int) -> Move | None:
            nonlocal problem
            is_cut = reply.finish == "length" and schema is not None
            if is_cut or reply.finish == "refusal" or not (text := printable(reply.text).strip()):
                return None
            action, sent = action_in(text), asked(attempt)
            if problem := self.check(action):
                return None
            kept = self.notes(sent, **notes) | notes_to_learn_from(sent, "", reply)
            return Move(action, notes_on(reply, attempt, **kept))

        try:
            return await self.client.ask_until(step, asked, read, "empty_speech", view=self._data(view), schema=schema)
        except Unusable as unusable:
            if problem and unusable.reason == "empty_speech":
                unusable.reason = "unparseable"
            raise
