"""What the episodes of any kind share: who sits where, and how they are prompted."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.players.base import Player
from mootcourt.agents.players.client import Call, Seat, SeatClient
from mootcourt.agents.players.custom import OwnPlayer
from mootcourt.agents.prompts import Prompter
from mootcourt.experiments.trials.seats import describe, restored_seat
from mootcourt.plugins import source_digest
from mootcourt.records import side_of
from mootcourt.text import digest


@dataclass(frozen=True, kw_only=True)
class SeatSetup:
    seats: Mapping[str, Seat]
    """By role, and by seat for one that differs from its role."""
    prompter: Prompter
    asks: int
    procedure: str = "rounds"
    """Names the order of the turns."""
    players: Mapping[str, str] = field(default_factory=dict)
    """Users' own classes, by role or seat."""
    own_prompts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By role or seat, the templates in which it differs from the others."""
    stored: Mapping[str, Any] | None = None
    """The record of a restored setup. Making it anew would import the user's code that it names."""

    @cached_property
    def record(self) -> dict[str, Any]:
        return dict(self.stored) if self.stored else self._described()

    def _described(self) -> dict[str, Any]:
        # A feature that is off is left out, so that adding one keeps the ids of earlier trials.
        features = {name: value for name, value in self._features().items() if value}
        return {
            "seats": {role: describe(seat) for role, seat in self.seats.items()},
            "prompts": dict(self.prompter.templates),
            "words": self.prompter.words,
            "persona_first": self.prompter.persona_first,
            "max_issues": None,  # only a court has one, but every id holds it
            "asks": self.asks,
            "procedure": self.procedure,
            **features,
        }

    def _features(self) -> dict[str, Any]:
        return {
            "persona_last": self.prompter.persona_last,
            "own_prompts": {side: dict(templates) for side, templates in self.own_prompts.items()},
            "players": {seat: f"{name} {source_digest(name)}" for seat, name in self.players.items()},
        }

    @classmethod
    def restored(cls, record: Mapping[str, Any]) -> Self:
        """Enough of a stored setup to replay its episodes. It can reach no model."""
        personas = {"persona_first": record["persona_first"], "persona_last": "persona_last" in record}
        return cls(
            seats={role: restored_seat(body) for role, body in record["seats"].items()},
            prompter=Prompter(record["prompts"], record["words"], **personas),
            asks=record["asks"],
            procedure=record["procedure"],
            players=record.get("players", {}),
            own_prompts=record.get("own_prompts", {}),
            stored=record,
        )

    @cached_property
    def name(self) -> str:
        return digest(self.record)

    @property
    def endpoints(self) -> list[Endpoint]:
        return [seat.endpoint for seat in self.seats.values()]

    def seat(self, name: str) -> Seat:
        return self.seats.get(name) or self.seats[side_of(name)]

    def prompter_of(self, seat: str) -> Prompter:
        own = self.own_prompts.get(seat) or self.own_prompts.get(side_of(seat))
        return replace(self.prompter, templates={**self.prompter.templates, **own}) if own else self.prompter

    def player(self, name: str) -> str | None:
        """A seat that has keys of its own, as a captain does, is not played by its side's class."""
        return self.players.get(name) or (None if name in self.seats else self.players.get(side_of(name)))

    def takes_traits(self, name: str) -> bool:
        """Traits are for models. A person takes none, and nor does a user's own player."""
        return not self.player(name) and self.seat(name).endpoint.kind != "human"


@dataclass(frozen=True)
class Clients:
    """Each seat's line to its model, in one episode."""

    setup: SeatSetup
    call: Call
    trial: str
    seed: int

    def client(self, seat: str, lane: int = 0) -> SeatClient:
        setup = self.setup
        return SeatClient(self.call, setup.seat(seat), setup.prompter_of(seat), self.trial, self.seed, setup.asks, lane)

    def own(self, seat: str, lane: int = 0) -> Player | None:
        reference = self.setup.player(seat)
        return OwnPlayer(reference, seat, self.client(seat, lane)) if reference else None
