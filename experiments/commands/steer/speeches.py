"""The calls of `mootcourt steer`: a speech that is written and then read by its model, alone or within a trial."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from mootcourt.agents.models.base import Fault
from mootcourt.agents.players.base import Move, Observation, Player, Unusable
from mootcourt.agents.players.client import Call, SeatClient
from mootcourt.agents.traits import Team
from mootcourt.envs.aec import GameEnv
from mootcourt.experiments.episode import OfAnother, PlannedCall, Watch, lost
from mootcourt.experiments.trials.build_players import Cast
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import Completion, Episode
from mootcourt.text import digest


async def _read(client: SeatClient, seen: Observation, traits: Team, speech: str, **more: Any) -> Completion:
    """Has the model read a speech as its own reply to the prompt for these traits."""
    prompt = client.prompter.advocate(seen.view, traits, again=False)
    return await client.in_lane(1).ask(seen.step, 0, prompt, choices=(speech,), **more)


def _surprise(reading: Completion) -> float:
    """In nats for each token."""
    return -reading.scores[0] / len(reading.tokens)


def _reading_of(speaking: PlannedCall) -> PlannedCall:
    return PlannedCall(speaking.seat, speaking.input + speaking.output, 0)


@dataclass(frozen=True)
class FirstSpeech(OfAnother):
    """The speech that opens a trial, as its model reads it. Play it as an `Errand`.

    The model writes the speech, unless one is given. The outcome has the speech and its `surprise`.
    """

    spec: Spec
    layers: tuple[int, ...] = ()
    """Those whose mean activations the outcome has too."""
    speech: str = ""

    @property
    def id(self) -> str:
        return digest(self.spec.id, self.layers, self.speech)

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        spec, seat = self.spec, self.spec.turns[0].seat
        env, players = spec.stage(call)
        client = Cast(spec.setup, call, spec.id, spec.seed_of_calls).client(seat)
        seen, traits, vectors = Observation(0, env.observe(seat)), getattr(spec, spec.first), client.prompter.vectors
        steering = vectors.steering(traits, client.seed) if vectors else None
        try:
            speech = self.speech or (await players[seat].act(seen)).action
            reading = await _read(client, seen, traits, speech, layers=self.layers, steering=steering)
        except (Unusable, Fault) as problem:
            return lost(problem)
        outcome = {"speech": speech, "surprise": _surprise(reading), "activations": reading.activations}
        return Episode("", {}, "complete", outcome=outcome)

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        speaking = next(self.spec.calls(longest))
        if not self.speech:
            yield speaking
        yield _reading_of(speaking)


@dataclass(frozen=True)
class DosedTrial(Spec):
    """A trial in which the model, with no steering, also reads the defense's speech."""

    def stage(self, call: Call) -> tuple[GameEnv, dict[str, Player]]:
        env, players = super().stage(call)
        client = Cast(self.setup, call, self.id, self.seed_of_calls).client("defense_0")
        return env, players | {"defense_0": _ReadBack(players["defense_0"], client)}

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        planned = list(super().calls(longest))
        yield from planned
        yield _reading_of(planned[0])


@dataclass(frozen=True)
class _ReadBack:
    advocate: Player
    client: SeatClient

    async def act(self, observation: Observation) -> Move:
        move = await self.advocate.act(observation)
        reading = await _read(self.client, observation, (), move.action)
        return replace(move, notes={**move.notes, "surprise": _surprise(reading)})
