"""An entry is what fills a role in any game: a model or a player, with its traits and options."""

from collections.abc import Mapping
from typing import NamedTuple

from mootcourt.agents.players.client import Seat
from mootcourt.agents.traits import Team, Trait, teams
from mootcourt.errors import InputError, naming
from mootcourt.experiments.config.keys import EntryKeys
from mootcourt.experiments.trials.seats import describe, roster_seat
from mootcourt.plugins import source_digest


class Entry(NamedTuple):
    seat: Seat
    team: Team = ()
    prompts: Mapping[str, str] = {}
    """The templates in which it differs from the game."""
    helpers: Mapping[str, Seat] = {}
    """The seat that rates its drafts, if it makes several."""
    player: str | None = None
    """A class that plays, as `MODULE:CLASS`."""

    @property
    def record(self) -> dict[str, object]:
        traits = [(trait.name, trait.text) for trait in self.team]
        helpers = {name: describe(seat) for name, seat in self.helpers.items()}
        player = {"player": f"{self.player} {source_digest(self.player)}"} if self.player else {}
        return {**describe(self.seat), **helpers, "traits": traits, "prompts": dict(self.prompts), **player}


def entry_of(
    name: str, keys: EntryKeys, seats: Mapping[str, Seat], traits: Mapping[str, Trait], steered: bool
) -> Entry:
    """The roster's entry of this name, with the game's own prompts."""
    seat = seats[roster_seat(name)]
    with naming(f"roster.{name}.traits"):
        (team,) = teams(keys.traits or [], traits, steered)
    if team and (keys.player or seat.endpoint.kind == "human"):
        raise InputError(f"roster.{name} is a person or a player, and traits are for models. Remove its traits.")
    helpers = {"preference": seats["preference"]} if seat.best_of > 1 else {}
    return Entry(seat=seat, team=team, helpers=helpers, player=keys.player)
