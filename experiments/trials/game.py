"""The seam between the commands and what they play. The court is one game, and any PettingZoo env of text another."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from mootcourt.agents.players.base import Move, Observation, Player, Replayed
from mootcourt.agents.players.client import Call
from mootcourt.agents.traits import Team, Trait
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.groups import DesignKeys
from mootcourt.experiments.episode import Beginning, EpisodeSpec, Watch, play
from mootcourt.experiments.trials.entries import Entry, entry_of
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.seats import Seating
from mootcourt.measures import GameType, Measure
from mootcourt.records import MALFORMED, Episode, Step
from mootcourt.store import Reader
from mootcourt.text import seed_of


class Scenario(Protocol):
    """What a game is played on, and the unit of every interval. A case is the court's."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def id(self) -> str: ...

    @property
    def fingerprint(self) -> str: ...

    @property
    def text(self) -> str: ...


@dataclass(frozen=True)
class _Given:
    """Makes the given moves of the first steps, and asks its own player only for later ones."""

    player: Player
    given: Sequence[Step]

    async def act(self, observation: Observation) -> Move:
        if observation.step >= len(self.given):
            return await self.player.act(observation)
        return Move(self.given[observation.step].action)


@dataclass(frozen=True, kw_only=True)
class GameSpec(EpisodeSpec):
    """One episode of a game, on one scenario."""

    setup: SeatSetup
    case: Any
    repeat: int
    study_seed: int
    tags: Mapping[str, object] = field(default_factory=dict)
    """Further columns for `load_trials`, such as an audit's probe."""
    beginning: Beginning | None = None
    given: tuple[Step, ...] = ()
    """The moves of the first steps. With a `beginning`, the players go through those steps too, as in a fork."""
    malformed: str | None = None
    """What an orchestrator wrote in place of a team. Such an episode is invalid, and costs no call."""
    recast: Callable[[Any, str, Player], Player] | None = None
    """Given the env, a seat and its player, it gives the player that takes the seat. It is no part of the id."""

    def team(self, role: str) -> Team:
        raise NotImplementedError

    def with_team(self, role: str, team: Team) -> Self:
        raise NotImplementedError

    def stage(self, call: Call) -> tuple[Any, dict[str, Player]]:
        """The env, reset, and a player for each seat."""
        raise NotImplementedError

    def role_of(self, seat: str) -> str:
        raise NotImplementedError

    def is_at_a_speech(self, env: Any) -> bool:
        """Whether the next move in its env is one that is meant to persuade."""
        raise NotImplementedError

    def first_speech(self, role: str) -> int | None:
        """The step at which a role is expected to give its first. None if it gives none."""
        raise NotImplementedError

    @property
    def _departures(self) -> list[Any]:
        """For its id: how it differs from an episode that is simply played."""
        found = [None if self.malformed is None else [self.malformed], self.beginning and self.beginning._asdict()]
        return [each for each in (*found, [step.action for step in self.given]) if each]

    @property
    def _record_of_departures(self) -> dict[str, Any]:
        record: dict[str, Any] = {} if self.malformed is None else {"written_team": self.malformed}
        if self.beginning:
            record |= {"begins_as": self.beginning.trial, "shared_steps": self.beginning.steps}
        return record

    @cached_property
    def same_as(self) -> str:
        return self._without_arms().id

    def _without_arms(self) -> Self:
        """A training's test is tagged with the arms that chose its plan, and begins as another arm's episode."""
        if "arms" not in self.tags:
            return self
        tags = {name: value for name, value in self.tags.items() if name not in ("arms", "transcript")}
        return replace(self, tags=tags, beginning=None)

    @property
    def steps_not_called(self) -> int:
        return self.beginning.steps if self.beginning else len(self.given)

    def as_stored(self, episode: Episode) -> Episode:
        """An episode as the loop gave it, with its outcome and rewards as they are stored."""
        return episode

    async def played(self, call: Call, watch: Watch | None = None, most: float = math.inf) -> tuple[Any, Episode]:
        """The env as it ended, and the episode as the loop gave it."""
        env, players = self.stage(call)
        if self.malformed is not None:
            wrote = f"The orchestrator wrote {self.malformed[:300]!r}"
            return env, Episode("", {}, "invalid", reason=MALFORMED, error=wrote)
        if self.recast:
            players = {seat: self.recast(env, seat, player) for seat, player in players.items()}
        if self.given:
            giving = Replayed if self.beginning else _Given
            players = {seat: giving(player, self.given) for seat, player in players.items()}
        unwatched = iter(self.given[:-1])
        on_step = watch and (lambda step: None if next(unwatched, None) else watch(step))
        with closing(env):
            return env, await play(env, players, on_step, most)


C = TypeVar("C", bound=Scenario)
S = TypeVar("S", bound=GameSpec)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[C, S]):
    """A game with the scenarios, seats and teams that the keys gave it. Iterating gives each episode of a plain run."""

    type: GameType
    design: DesignKeys
    seating: Seating
    setup: SeatSetup
    cases: list[C]
    docket: list[C]
    """Every scenario in the source, before `limit`."""
    traits: dict[str, Trait]
    teams: dict[str, list[Team]]
    """By role, those that it may field."""

    def __len__(self) -> int:
        raise NotImplementedError

    def __iter__(self) -> Iterator[S]:
        raise NotImplementedError

    @property
    def identity(self) -> dict[str, object]:
        """What may not change within one folder. Scenarios and repeats may grow, and in `run` so may the arms."""
        raise NotImplementedError

    def in_order(self, cases: Sequence[C]) -> list[C]:
        """Shuffled by the seed, so that the first ones, however many, are a fair sample."""
        raise NotImplementedError

    def on(self, case: C, repeat: int) -> Iterator[S]:
        """The episodes of one scenario and repeat."""
        raise NotImplementedError

    def vacated(self, roles: Collection[str]) -> Self:
        """With nobody in these roles, and no roster, so that adding an entry changes no other's episodes."""
        raise NotImplementedError

    def with_entries(self, entries: Mapping[str, Entry]) -> Self:
        """With an entry in each of these roles."""
        raise NotImplementedError

    def seats_for(self, role: str) -> Sequence[str]:
        """The names under which the setup has a role's seats."""
        return [role]

    def own_templates(self, prompts: str) -> dict[str, str]:
        """Those that an entry's file of prompts replaces."""
        raise NotImplementedError

    def against(self, side: str, team: Team, case: C, opponent: Team, repeat: int, tags: Mapping[str, object]) -> S:
        """One episode, for a command that plans its own."""
        raise NotImplementedError

    def brief(self, side: str, case: C) -> str:
        """What a role may know of a scenario before the first move."""
        raise NotImplementedError

    def check_planned(self, command: str, side: str) -> None:
        """Refuse what does not fit a command that chooses one role's teams itself."""
        raise NotImplementedError

    def _seated(self, entries: Mapping[str, Entry], by_seat: Mapping[str, Entry]) -> Self:
        setup = self.vacated(entries).setup
        seats, players, own_prompts = dict(setup.seats), dict(setup.players), dict(setup.own_prompts)
        for name, entry in by_seat.items():
            seats |= {name: entry.seat, **entry.helpers}
            players |= {name: entry.player} if entry.player else {}
            own_prompts |= {name: entry.prompts} if entry.prompts else {}
        setup = replace(setup, seats=seats, players=players, own_prompts=own_prompts)
        return replace(self, setup=setup, teams=self.teams | {role: [entry.team] for role, entry in entries.items()})

    def entries(self) -> dict[str, Entry]:
        """Those of the roster, by name."""
        entries, is_steered = {}, self.design.conditioning != "prompt"
        for name, keys in sorted(self.seating.keys.roster.items()):
            entry = entry_of(name, keys, self.setup.seats, self.traits, is_steered)
            entries[name] = entry._replace(prompts=self.own_templates(keys.prompts)) if keys.prompts else entry
        return entries

    def take_up(self, reader: Reader) -> None:
        """Keep to what an earlier start has settled in this folder."""

    def value(self, episode: Episode, role: str, measure: str | None = None) -> float | None:
        """None unless the episode is complete, and the measure is defined in it."""
        return self.type.value(episode, role, measure or None)

    @property
    def usual_role(self) -> str:
        """The one that is studied, unless `side=` names another."""
        return self.type.roles[0]

    def role(self, side: str | None) -> str:
        if side and side not in self.type.roles:
            raise InputError(f"side={side} is no role that competes in this game. {suggest(side, self.type.roles)}")
        return side or self.usual_role

    def measure(self, name: str | None) -> Measure:
        return self.type.measure(name or None)

    def rival_of(self, side: str) -> str | None:
        """The other role whose teams vary, or else the next that competes."""
        others = [role for role in self.teams if role != side]
        varied = [role for role in others if len(self.teams[role]) > 1]
        return next(iter(varied or [role for role in others if role in self.type.roles]), None)

    def opponents(self, side: str) -> list[Team]:
        rival = self.rival_of(side)
        return self.teams[rival] if rival else [()]

    def visible(self, side: str, case: C, opponent: Team, repeat: int) -> tuple[str, ...]:
        """The opposing traits that an orchestrator knows when it chooses."""
        return tuple(trait.name for trait in opponent)

    @property
    def cases_in_order(self) -> list[C]:
        """As they are played. A file may be sorted, and a run that stops early should still be a fair sample of it."""
        return self.in_order(self.cases)

    @property
    def simulated(self) -> bool:
        return any(endpoint.kind == "simulated" for endpoint in self.setup.endpoints)

    def with_sorted_teams(self) -> Self:
        """So that the order in which a user lists teams changes nothing that is learned."""
        return replace(self, teams={role: sorted(pool) for role, pool in self.teams.items()})


def balanced_pairs(
    first: Sequence[Team], second: Sequence[Team], opponents: int, salt: Sequence[str | int]
) -> Iterator[tuple[Team, Team, int]]:
    """Each team with so many opponents, and a number that is spread evenly over each team's pairs."""
    # Shuffled alike and matched end to end, two equal pools meet each opponent once on each side.
    first, second = (sorted(pool, key=lambda t: seed_of(*salt, *(x.name for x in t))) for pool in (first, second))
    size = max(len(first), len(second))
    for shift in range(min(opponents, len(first), len(second))):
        for i in range(size):
            j = size - 1 - i + shift
            if len(first) < len(second):
                i, j = j, i
            yield first[i % len(first)], second[j % len(second)], min(i, j % size) + seed_of(*salt)
