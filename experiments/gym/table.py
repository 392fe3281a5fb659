"""Reads an env's keys into a game in which an outside agent has some seats. Bad keys are refused here."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from typing import Any

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.prices import FREE
from mootcourt.agents.models.providers import AGENT
from mootcourt.agents.players.client import Seat
from mootcourt.agents.prompts import has_only_slots
from mootcourt.agents.traits import Team, teams
from mootcourt.envs.declaration import metadata_of
from mootcourt.envs.teamwork import captain
from mootcourt.errors import InputError, require, suggest
from mootcourt.experiments.config.schema import SeatConfig
from mootcourt.experiments.gym.briefing import Briefing
from mootcourt.experiments.gym.host import Host, config_of
from mootcourt.experiments.gym.stretch import BY_AGENT, Turns
from mootcourt.experiments.jobs.resolve import game_of
from mootcourt.experiments.learning.briefs import Match, team_for
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.records import SIDES, Episode, side_of
from mootcourt.rewards import Reward
from mootcourt.text import printable

OUTSIDE = Seat(Endpoint(AGENT, "gym", price=FREE), max_tokens=0)
EACH_TRAIT = "singles+none"
BY_MODEL = "model"


class Table:
    def __init__(self, keys: Mapping[str, Any]) -> None:
        config = given = config_of(SeatConfig, keys)
        if config.actions != "moves":
            config.refuse(["talk"], f"actions={config.actions}")
        for side in SIDES if config.is_court else ():
            if side in (config.seat or SIDES[1:]) and side not in config.lineups:
                config = config.with_lineup(side, EACH_TRAIT if config.actions == "traits" else [])
        study = game_of(config)
        self.agents = list(dict.fromkeys(config.seat)) or [study.usual_role]
        self.measure, self._is_court = study.measure(config.measure).name, config.is_court
        with closing(_largest_game(study)) as env:
            seats = _seats_in(env, study)
            if config.actions == "moves" and "numbers" not in metadata_of(env):
                raise InputError("actions=moves needs a game that has numbers, as bargaining does. Use text or traits.")
        self.turns = Turns(_taken(self.agents, seats, study), config.actions, _talk(config))
        role = study.type.role_of(self.seat_of(self.agents[0]))
        side = role if role in study.teams else study.usual_role
        self.choices: list[Team] = []
        """For `actions=traits`, the trait or none that each action stands for."""
        if config.actions == "traits":
            self.choices = self._choices(study, role, is_given=role in config.lineups)
            study = replace(study, teams=study.teams | {role: self.choices})
        elif config.actions == "text" or self.turns.talk is not None:
            study = _with_agent(study, self.turns.agents, seats)
        self._tags = {BY_AGENT: "+".join(self.agents), "actions": config.actions}
        self._tags |= {"talk": config.talk} if config.actions == "moves" else {}
        self.host = Host(config, study, "seat", side, given, **self._tags)

    def _choices(self, study: Game, role: str, is_given: bool) -> list[Team]:
        if role not in study.teams or self.agents != [role]:
            raise InputError(f"actions=traits directs one whole role. Give seat= one of: {', '.join(study.teams)}.")
        require(not getattr(study.setup, "teams", None), "The teams game drafts its traits. Take a captain's seat.")
        choices = study.teams[role] if is_given else teams(EACH_TRAIT, study.traits)
        if len(choices) < 2 or max(map(len, choices)) > 1:
            raise InputError(f"The {role}'s lineup must list the traits to choose among, as in [[folksy], [pedantic]].")
        return sorted(choices)

    def seat_of(self, agent: str) -> str:
        return next(seat for seat, name in self.turns.agents.items() if name == agent)

    @cached_property
    def briefing(self) -> Briefing:
        return Briefing(self.host)

    def spec(self, match: Match) -> GameSpec:
        study, side = self.host.study, self.host.side
        team = () if self.choices else team_for(study, side, match)
        return study.against(side, team, match.case, match.opponent, match.repeat, self._tags)

    def reward(self, agent: str, episode: Episode, case: Any) -> float | None:
        """None if the game gave none. The court's is signed, so that a trial with no verdict is above a loss."""
        study = self.host.study
        role = study.type.role_of(self.seat_of(agent))
        if not self._is_court or episode.status != "complete":
            return study.value(episode, role, self.measure)
        if role in SIDES:
            return float(Reward(role, self.measure).earned(episode))
        return float(Reward(case.outcome, self.measure).earned(episode)) if role == "judge" and case.outcome else 0.0


def _largest_game(study: Game) -> Any:
    async def no_call(*asked: Any) -> Any:
        raise NotImplementedError

    case = max(study.cases, key=lambda case: len(getattr(case, "witnesses", ())))
    spec = study.against(study.usual_role, (), case, (), 0, {})
    for role, pool in study.teams.items():
        spec = spec.with_team(role, max(pool, key=len))
    return spec.stage(no_call)[0]


def _seats_in(env: Any, study: Game) -> list[str]:
    """Those that a model could take. A team that is given has no captain, and a jury takes the judge's place."""
    setup, seats = study.setup, []
    for seat in map(str, env.possible_agents):
        is_shared = side_of(seat) in setup.seats and seat != captain(side_of(seat))
        if (seat in setup.seats or is_shared) and not (side_of(seat) == "judge" and getattr(setup, "panel", None)):
            seats.append(seat)
    return seats


def _taken(names: Sequence[str], seats: Sequence[str], study: Game) -> dict[str, str]:
    """A role stands for all of its seats, except a captain's."""
    roles = {seat: study.type.role_of(seat) for seat in seats if seat != captain(side_of(seat))}
    taken: dict[str, str] = {}
    for name in names:
        own = [seat for seat in seats if name in (seat, roles.get(seat))]
        require(own, f"seat: this game has no seat {name!r} to take. {suggest(name, [*roles.values(), *seats])}")
        for seat in own:
            require(seat not in taken, f"seat names {seat} twice, as {taken.get(seat)} and as {name}. Remove one.")
            is_free = not study.setup.player(seat) and study.setup.seat(seat).endpoint.kind != "human"
            require(is_free, f"{name} is your agent's seat. Remove it from players and human.")
            taken[seat] = name
    return taken


def _talk(config: SeatConfig) -> str | None:
    if config.actions != "moves" or config.talk == BY_MODEL:
        return None
    require(has_only_slots(config.talk, {"offer"}), "talk may have the slot {offer}. Double any other braces.")
    return printable(config.talk)


def _with_agent(study: Game, taken: Mapping[str, str], seats: Sequence[str]) -> Game:
    """No model is loaded for its seats, nor for a role that it has all of."""
    own = dict(study.setup.seats)
    left = {side_of(seat) for seat in seats if seat not in taken and seat not in own}
    for seat in taken:
        own[side_of(seat) if seat not in own and side_of(seat) not in left else seat] = OUTSIDE
    return replace(study, setup=replace(study.setup, seats=own))
