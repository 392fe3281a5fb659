"""Players for what is not ours: a model in a user's own game, and a user's own player in any game."""

import inspect
import json
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from mootcourt.agents.players.asking import ModelPlayer, fields_in
from mootcourt.agents.players.base import Move, Observation
from mootcourt.agents.players.client import SeatClient, json_schema
from mootcourt.envs.case import inert
from mootcourt.envs.checks import listed_moves
from mootcourt.plugins import load_reference
from mootcourt.records import Prompt
from mootcourt.text import jsonable, printable

MAX_ENUM = 250
"""Servers limit how many words a schema may allow."""


def as_text(view: Any) -> str:
    """Any observation as prose: text as it is, a dict as `name: value` lines, and a list an item a line."""
    if isinstance(view, Mapping):
        parts = ((name, as_text(value)) for name, value in view.items())
        return "\n".join(f"{name}: " + text.replace("\n", "\n  ") for name, text in parts if text)
    if isinstance(view, list | tuple):
        return "".join("\n- " + as_text(item).replace("\n", "\n  ") for item in view)
    if isinstance(view, str):
        return inert(printable(view))
    return "" if view is None else json.dumps(jsonable(view))


class GamePlayer(ModelPlayer):
    """The view is its prompt. If that lists `moves`, a local model is scored on them, and any other gets a schema."""

    async def act(self, observation: Observation) -> Move:
        prompter, step, moves = self.client.prompter, observation.step, listed_moves(observation.view)
        asked = prompter.fill("game_move", seat=self.seat, words=prompter.words)
        prompt = self.prompt(prompter.fill("game_system"), [as_text(observation.view)], [asked], self.persona())
        if not moves:
            return await self.write(step, prompt, {"side": "guest"}, str)
        if self.client.scored:
            chosen = await self.choose(step, 0, prompt, "", moves)
            return Move(moves[chosen.place], self.notes(prompt, chosen, binding=True))

        def action_in(reply: str) -> str:
            named = str((fields_in(reply) or {}).get("move", reply))
            return named if named in moves else by_spelling.get(_spelling(named), named)

        def check(action: str) -> str:
            return self.check(action) if action in moves else "Reply with one of the listed moves, and nothing else."

        by_spelling = {_spelling(move): move for move in moves}
        schema = json_schema({"move": moves if len(moves) <= MAX_ENUM else str})
        view = {"side": "guest", "moves": moves}
        return await replace(self, check=check).write(step, prompt, view, action_in, schema, binding=True)


def _spelling(move: str) -> str:
    return " ".join(move.lower().split()).strip("\"'`*").removesuffix(".")


class OwnPlayer:
    """Makes a user's class for one seat of one game, passing `seat` and `ask` if it takes them."""

    def __init__(self, reference: str, seat: str, client: SeatClient) -> None:
        self._reference, self._client, self._step, self._calls = reference, client, 0, count()
        kind = load_reference(reference, "players", ["act"])
        offered = {"seat": seat, "ask": self._ask}
        self._player = kind(**{name: offered[name] for name in inspect.signature(kind).parameters if name in offered})

    async def _ask(self, prompt: str, system: str = "") -> str:
        """The seat's model, through the store and the budget."""
        asked = Prompt(system or self._client.prompter.fill("system"), (), prompt)
        return (await self._client.ask(self._step, next(self._calls), asked, view={"side": "guest"})).text

    async def act(self, observation: Observation) -> Move:
        self._step, self._calls = observation.step, count()
        move = self._player.act(observation)
        move = await move if inspect.isawaitable(move) else move
        move = Move(move) if isinstance(move, str) else move
        if not (isinstance(move, Move) and isinstance(move.action, str)):
            raise TypeError(f"{self._reference}.act must return text or a Move of text, not {move!r}.")
        return Move(printable(move.action), jsonable(move.notes))
