"""One episode of a game other than the court. It pickles, and a worker builds the env and players from it alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.models.providers import NO_MODEL
from mootcourt.agents.players.base import Player
from mootcourt.agents.players.client import Call
from mootcourt.agents.players.games import model_player
from mootcourt.agents.traits import Team
from mootcourt.envs.checks import MAX_MOVES, listed_moves
from mootcourt.envs.scenario import Scenario
from mootcourt.experiments.episode import Part, PlannedCall, Watch, planned_call
from mootcourt.experiments.trials.estimates import CHOICE_TOKENS, TOKENS_PER_WORD
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.rules import Rehearsal, Rules
from mootcourt.experiments.trials.seat_setup import Clients
from mootcourt.records import Episode, side_of
from mootcourt.text import digest, jsonable, seed_of


def numbered(study_seed: int, repeat: int) -> Scenario:
    """Where a game has no scenarios and is given none, each repeat is one."""
    return Scenario(f"game-{repeat}", seed=seed_of(study_seed, repeat) % 2**32)


@dataclass(frozen=True, kw_only=True)
class TextSpec(GameSpec):
    kind = "game"

    case: Scenario
    rules: Rules
    rehearsed: Rehearsal
    lineup: Mapping[str, Team] = field(default_factory=dict)
    """Each role's traits, all of which each of its seats has."""

    def team(self, role: str) -> Team:
        return self.lineup.get(role, ())

    def with_team(self, role: str, team: Team) -> Self:
        return replace(self, lineup={**self.lineup, role: team})

    def role_of(self, seat: str) -> str:
        return seat if seat in self.lineup else side_of(seat)

    def _talks(self, role: str) -> bool:
        return any(turn.is_talk and turn.is_public and self.role_of(turn.seat) == role for turn in self.rehearsed.turns)

    def is_at_a_speech(self, env: Any) -> bool:
        """For a role that never talks, its public moves stand in."""
        view, *_, info = env.last()
        is_talk = not (listed_moves(view) and self._talks(self.role_of(str(env.agent_selection))))
        return is_talk and not info.get("private")

    def first_speech(self, role: str) -> int | None:
        own = [(step, turn) for step, turn in enumerate(self.rehearsed.turns) if self.role_of(turn.seat) == role]
        return next((step for step, turn in own if turn.is_public and turn.is_talk == self._talks(role)), None)

    @property
    def _is_numbered(self) -> bool:
        return self.case == numbered(self.study_seed, self.repeat)

    @cached_property
    def id(self) -> str:
        """What is off is no part of it."""
        traits = {role: [(trait.name, trait.text) for trait in team] for role, team in self.lineup.items() if team}
        scenario = None if self._is_numbered else self.case.fingerprint
        features = {"scenario": scenario, "traits": traits, "tags": self.tags, "departures": self._departures}
        switched_on = [{name: value} for name, value in features.items() if value]
        rules = (self.rules.name, self.rules.arguments, self.rules.version)
        return digest(self.setup.name, *rules, self.study_seed, self.repeat, *switched_on)

    @cached_property
    def same_as(self) -> str:
        return digest(self._without_arms().id, self.rehearsed.views)

    @property
    def seed_of_calls(self) -> int:
        """The same for every lineup on a scenario, so that their games are matched."""
        seed = self.case.seed if self._is_numbered else seed_of(self.study_seed, self.case.id, self.repeat)
        return seed_of(seed, str(self.tags["draw"])) if "draw" in self.tags else seed

    @property
    def title(self) -> str:
        return self.case.id

    @property
    def _name_of_rules(self) -> str:
        return digest(self.rules.record)[:8]

    @property
    def record(self) -> dict[str, object]:
        return {
            "env": self.rules.name,
            "rules": self._name_of_rules,
            "setup": self.setup.name,
            "game_digest": self.rehearsed.views,
            "case_id": self.case.id,
            "lineup": {role: [trait.name for trait in team] for role, team in self.lineup.items()},
            "repeat": self.repeat,
            "seed": self.study_seed,
            **self._record_of_departures,
            **self.tags,
        }

    def parts(self) -> Iterator[Part]:
        yield from super().parts()
        yield Part("rules", self._name_of_rules, lambda: self.rules.record)

    @property
    def own_code(self) -> tuple[str, ...]:
        return (*self.rules.own_code, *self.setup.players.values())

    def stage(self, call: Call) -> tuple[Any, dict[str, Player]]:
        env, clients = self.rules.make(), Clients(self.setup, call, self.id, self.seed_of_calls)
        self.case.start(env)

        def player(seat: str) -> Player:
            return clients.own(seat) or model_player(env, seat, clients.client(seat), self.team(self.role_of(seat)))

        return env, {name: player(str(name)) for name in env.possible_agents}

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        _, episode = await self.played(call, watch, MAX_MOVES)
        return self.as_stored(episode)

    def as_stored(self, episode: Episode) -> Episode:
        outcome = episode.outcome if isinstance(episode.outcome, Mapping) else {"result": episode.outcome}
        return replace(episode, outcome=jsonable(outcome), rewards=jsonable(episode.rewards))

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        talk = round(self.setup.prompter.words * TOKENS_PER_WORD)
        for turn in self.rehearsed.turns[self.steps_not_called :] if self.malformed is None else ():
            seat = self.setup.seat(turn.seat)
            persona = sum(len(trait.text) for trait in self.team(self.role_of(turn.seat))) // CHARS_PER_TOKEN
            if seat.endpoint.provider != NO_MODEL:
                yield planned_call(seat, turn.prompt_tokens + persona, talk if turn.is_talk else CHOICE_TOKENS, longest)
