"""An episode in two halves, around one reply that is written outside the run by a model in training."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.prices import FREE
from mootcourt.agents.models.providers import NO_MODEL
from mootcourt.agents.players.base import Move, Observation, Player
from mootcourt.agents.players.client import Call, Seat
from mootcourt.envs.checks import MAX_MOVES
from mootcourt.experiments.episode import OfAnother, PlannedCall, Watch, play
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.records import Completion, Episode, Prompt, Request, Step

IN_TRAINING = Seat(Endpoint(NO_MODEL, "in training", price=FREE), max_tokens=0)


class Answered(NamedTuple):
    prompt: Prompt
    move: str | None
    """None if the reply holds none."""


def with_moves(spec: GameSpec, moves: Sequence[str]) -> GameSpec:
    """No model is called for these first moves."""
    return replace(spec, given=tuple(Step("", "", move) for move in moves))


def answered(spec: GameSpec, role: str, earlier: Sequence[str], reply: str) -> Answered:
    """What the role's own player asks after these moves, and what it makes of this reply. No model is called."""
    asked = []

    async def call(endpoint: Endpoint, request: Request) -> Completion:
        asked.append(request.prompt)
        return Completion(reply)

    seats = {name: IN_TRAINING if spec.role_of(name) == role else seat for name, seat in spec.setup.seats.items()}
    outside = with_moves(replace(spec, setup=replace(spec.setup, seats=seats, asks=1)), earlier)
    try:
        outside.played(call, most=len(earlier) + 1).send(None)  # nothing in it waits, so it needs no event loop
    except StopIteration as ended:
        _, episode = ended.value
    return Answered(asked[0], next((step.action for step in episode.steps[len(earlier) :]), None))


class _Reached(Exception):
    pass


@dataclass(frozen=True)
class _UntilItsSpeech:
    player: Player
    spec: GameSpec
    env: Any

    async def act(self, observation: Observation) -> Move:
        if self.spec.is_at_a_speech(self.env):
            raise _Reached
        return await self.player.act(observation)


@dataclass(frozen=True)
class FirstHalf(OfAnother):
    """Plays up to a role's first speech. Its outcome is the prompt for that speech. Play it as an `Errand`."""

    spec: GameSpec
    role: str

    @property
    def id(self) -> str:
        return self.spec.id

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        spec, steps = self.spec, list[Step]()
        env, players = spec.stage(call)
        own = {seat: player for seat, player in players.items() if spec.role_of(seat) == self.role}
        players |= {seat: _UntilItsSpeech(player, spec, env) for seat, player in own.items()}
        try:
            episode = await play(env, players, steps.append, MAX_MOVES)
        except _Reached:
            prompt = answered(spec, self.role, [step.action for step in steps], reply="").prompt
            return Episode("", {}, "complete", tuple(steps), {"system": prompt.system, "user": prompt.user})
        finally:
            env.close()
        if episode.status != "complete":
            return episode
        return Episode("", {}, "invalid", episode.steps, reason="no_speech", error="It ended before that speech.")

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        whole = list(self.spec.calls(longest))
        rest = with_moves(self.spec, [""] * (self.spec.first_speech(self.role) or 0))
        return iter(whole[: len(whole) - len(list(rest.calls(longest)))])
