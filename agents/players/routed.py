"""An advocate whose speeches are given by the models that an orchestrator chose."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mootcourt.agents.players.base import Move, Observation
from mootcourt.agents.players.best_of import BestOf, is_public_speech
from mootcourt.agents.players.client import SeatClient


@dataclass(frozen=True)
class Routed:
    """Its own model still makes its private moves, such as notes and objections."""

    player: BestOf
    clients: Iterator[SeatClient]
    """One for each of the side's speeches. The side's advocates share it."""

    async def act(self, observation: Observation) -> Move:
        if not is_public_speech(observation):
            return await self.player.act(observation)
        own, routed = self.player.advocate.client, next(self.clients)
        self._use(routed)
        move = await self.player.act(observation)
        self._use(own)
        return Move(move.action, {**move.notes, "routed_to": routed.seat.endpoint.model})

    def _use(self, client: SeatClient) -> None:
        self.player.advocate = replace(self.player.advocate, client=client)
