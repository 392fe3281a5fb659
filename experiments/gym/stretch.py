"""A game with an outside agent in it, played up to that agent's next turn.

Each stretch is an errand that begins as the one before it, and is named by the moves so far. So it is stored, capped,
retried and sent to workers like any trial. Nothing waits inside the runner, and the same moves are paid for once.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from mootcourt.agents.players.base import Move, Observation, Player, Unusable
from mootcourt.agents.players.client import Call
from mootcourt.agents.traits import Team
from mootcourt.envs.checks import listed_moves
from mootcourt.experiments.episode import Beginning, OfAnother, Part, PlannedCall, Watch
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.records import ERRAND, Episode, Step
from mootcourt.text import digest

PAUSED = "paused"
"""The reason of a stretch that ended at the agent's turn."""
BY_AGENT = "agent"
"""The note on a step that no player of the run made, and the tag that names the agent's seats."""


class _Paused(Exception):
    pass


@dataclass(frozen=True)
class Turns:
    """Which turns are the agent's."""

    agents: Mapping[str, str]
    """For each of its seats in the game, the name under which the user took it."""
    kind: Literal["text", "moves", "traits"]
    talk: str | None = None
    """A template that talks for an agent which only moves. With none, the seat's model does."""


@dataclass(frozen=True)
class Stretch(OfAnother):
    may_fail = True

    spec: GameSpec
    turns: Turns
    given: tuple[Step, ...] = ()
    beginning: Beginning | None = None
    chosen: tuple[Team, ...] = ()
    """The trait, or none, of each of the agent's speeches. The last is that of the speech now due."""
    refused: str | None = None
    """The agent's last try at the turn now due, if it has run out of tries."""

    def after(self, episode: Episode, *steps: Step, **changes: Any) -> Self:
        """The next stretch, which goes on from this one's episode."""
        beginning = Beginning(self.id, len(episode.steps))
        return replace(self, given=(*episode.steps, *steps), beginning=beginning, **changes)

    @property
    def setup(self) -> Any:
        return self.spec.setup

    @cached_property
    def trial(self) -> GameSpec:
        """What the game is stored as, if it ends in this stretch."""
        traits = [team[0].name if team else "none" for team in self.chosen]
        tags = {**self.spec.tags, "speech_traits": traits} if traits else self.spec.tags
        return replace(self.spec, given=self.given, tags=tags)

    @cached_property
    def id(self) -> str:
        return ERRAND + digest(self.trial.id, self.refused is None)

    @property
    def record(self) -> dict[str, Any]:
        return {"begins_as": self.beginning.trial, "shared_steps": self.beginning.steps} if self.beginning else {}

    def parts(self) -> Iterator[Part]:
        return self.spec.parts()

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        """Those of the rest of the game, so that none is begun which the budget cannot finish."""
        return self.trial.calls(longest)

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        spec, steps = self.spec, list[Step]()
        if self.chosen:
            spec = spec.with_team(spec.role_of(next(iter(self.turns.agents))), self.chosen[-1])

        def recast(env: Any, seat: str, player: Player) -> Player:
            return _Resumed(self, env, player, is_agents=seat in self.turns.agents)

        def on_step(step: Step) -> None:
            steps.append(step)
            if watch and len(steps) > (self.beginning.steps if self.beginning else 0):
                watch(step)

        try:
            return await replace(spec, recast=recast).play(call, on_step)
        except _Paused:
            return Episode("", {}, "complete", tuple(steps), reason=PAUSED)


@dataclass(frozen=True)
class _Resumed:
    """Makes the moves so far, through which its player goes too, so that it remembers them. Then it plays on."""

    stretch: Stretch
    env: Any
    player: Player
    is_agents: bool

    async def act(self, observation: Observation) -> Move:
        stretch, turns = self.stretch, self.stretch.turns
        if observation.step < len(stretch.given):
            step = stretch.given[observation.step]
            if BY_AGENT not in step.notes:
                await self.player.act(observation)
            return Move(step.action, step.notes)
        if self.is_agents and self._is_due(observation):
            raise _Paused if stretch.refused is None else Unusable("unparseable", stretch.refused)
        if self.is_agents and turns.talk is not None:
            return Move(turns.talk.format_map(observation.view), {BY_AGENT: True})
        return await self.player.act(observation)

    def _is_due(self, observation: Observation) -> bool:
        stretch = self.stretch
        if stretch.turns.kind == "traits":
            is_chosen = bool(stretch.chosen) and observation.step == len(stretch.given)
            return not is_chosen and stretch.spec.is_at_a_speech(self.env)
        return stretch.turns.kind == "text" or bool(listed_moves(observation.view))
