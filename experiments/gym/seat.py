"""`mootcourt/Seat-v0` and `mootcourt/seats-v0`: take one seat or several of any game, and the run fills the rest.

Actions
    Text, as a model in the seat would reply. With `actions="moves"`, the index of a move, and with "traits", of the
    trait for the next speech. One that makes no move is asked for again, with the `problem` in the info.
Observations
    The prompt that a model in the seat would get. With "moves" or "traits", a dict of `observation` and `action_mask`.
Rewards
    At the end, the role's value of `measure`. In the court that is +1 for a win and -1 for a loss.
End
    A result terminates the game. One that has none is truncated with no reward, and the info has its `reason`.
Arguments
    Most keys of `mootcourt run`, with `seat`, `actions` and `talk`. With no model, the other seats are simulated.
    With "moves", the seat says the template `talk` after each `{offer}`, or its model talks if that is "model".
    With "traits", the observation has the `case` and `opponent` of `TraitSelect-v0`, then the traits used so far, the
    last one, and 1 over the number of the speech. With no real model, `out`, `budget` or `workers`, nothing is stored.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv

from mootcourt.envs.spaces import FreeText
from mootcourt.errors import NoVerdict, require, suggest
from mootcourt.experiments.gym.base import OVER, HostedEnv, Options, Reset, Stepped, checked, copies_of
from mootcourt.experiments.gym.host import Playing
from mootcourt.experiments.gym.sitting import SITTINGS, Sitting
from mootcourt.experiments.gym.table import Table
from mootcourt.experiments.learning.briefs import Match
from mootcourt.text import printable

DRAWS = 10
"""How many games in a row may end before the agent's first turn."""


def _sample(table: Table) -> Sitting:
    """A game that is never played, and gives the spaces."""
    return SITTINGS[table.turns.kind](table, Match(table.host.study.cases[0], (), 0))


def _seating(table: Table, rng: np.random.Generator, options: Options) -> Playing[Sitting]:
    """A game at the agent's first turn. One that ends sooner is stored, and another is drawn."""
    for _ in range(DRAWS):
        sitting = SITTINGS[table.turns.kind](table, table.host.match(rng, options))
        yield from sitting.playing(sitting.stretch)
        if not sitting.is_over:
            return sitting
    last = sitting.episode
    why = f"was {last.status} ({last.reason}): {last.error}" if last.reason else "was complete. Take a seat that moves."
    raise NoVerdict(f"{DRAWS} games in a row ended before {' or '.join(table.agents)} had a turn. The last {why}")


def _rendered(sitting: Sitting | None) -> str:
    """The moves so far, private ones included."""
    steps = sitting.episode.steps if sitting else ()
    return printable("\n\n".join(f"{step.seat} ({step.label}):\n{step.action}" for step in steps))


def _table(render_mode: str | None, keys: Mapping[str, Any]) -> Table:
    require(render_mode in (None, "ansi"), f"render_mode is {render_mode!r}. Use 'ansi' or None.")
    return Table(keys)


class Seat(HostedEnv):
    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012
    _sitting: Sitting

    def __init__(self, render_mode: str | None = None, **keys: Any) -> None:
        self._table = table = _table(render_mode, keys)
        require(len(table.agents) == 1, "Seat-v0 takes one seat. For several, make PettingZoo's mootcourt/seats-v0.")
        self.host, self.render_mode, (self._agent,) = table.host, render_mode, table.agents
        sample = _sample(table)
        self.observation_space, self.action_space = sample.observation_space(), sample.action_space()
        self.cases = [case.id for case in table.host.study.cases]
        self.traits = [team[0].name if team else "none" for team in table.choices]

    def _info(self) -> dict[str, Any]:
        sitting = self._sitting
        info = {"case_id": sitting.match.case.id, "simulated": self.host.study.simulated}
        return info | (sitting.ending(self._agent) if sitting.is_over else sitting.about_the_turn())

    def resetting(self, options: Options) -> Playing[Reset]:
        self._sitting = yield from _seating(self._table, self.np_random, options)
        return self._sitting.observe(self._agent), self._info()

    def stepping(self, action: Any) -> Playing[Stepped]:
        yield from self._sitting.acting(action)
        return self._sitting.observe(self._agent), *self._sitting.result(self._agent), self._info()

    def action_masks(self) -> np.ndarray:
        """For Stable-Baselines3's `MaskablePPO`."""
        require(isinstance(self.action_space, spaces.Discrete), "Text has no mask. Use actions='moves'.")
        return self._sitting.observe(self._agent)["action_mask"].astype(bool)

    def render(self) -> Any:
        return _rendered(getattr(self, "_sitting", None)) if self.render_mode else None


copies = copies_of(Seat)


class Seats(AECEnv):
    """Its infos are empty at a reset of numeric actions, since TorchRL would make a tensor of each entry."""

    metadata: dict[str, Any] = {"name": "seats_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **keys: Any) -> None:
        super().__init__()
        self._table = table = _table(render_mode, keys)
        self.render_mode, self.possible_agents = render_mode, list(table.agents)
        self.agents: list[str] = []
        self._rng, sample = np.random.default_rng(), _sample(table)
        self._is_text = isinstance(sample.action_space(), FreeText)
        self._action_spaces = {agent: sample.action_space() for agent in table.agents}
        self._observation_spaces = {  # PettingZoo's own test fails on text that is not in a dict
            agent: spaces.Dict(prompt=FreeText()) if self._is_text else sample.observation_space()
            for agent in table.agents
        }

    def _known(self, agent: str) -> str:
        known = self.possible_agents
        require(agent in known, f"You have not taken the seat {agent!r}. {suggest(str(agent), known)}")
        return agent

    def observation_space(self, agent: str) -> spaces.Space:
        return self._observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space:
        return self._action_spaces[self._known(agent)]

    def observe(self, agent: str) -> Any:
        observation = self._sitting.observe(self._known(agent))
        return {"prompt": observation} if self._is_text else observation

    def reset(self, seed: int | None = None, options: Options = None) -> None:
        self._rng = self._rng if seed is None else np.random.default_rng(seed)
        self.agents = []
        (self._sitting,) = self._table.host.run([_seating(self._table, self._rng, options)])
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._advance()

    def step(self, action: Any) -> None:
        if not self.agents:
            raise ResetNeeded(OVER)
        if self._sitting.is_over:
            self._was_dead_step(action)
            return
        self._table.host.run([self._sitting.acting(checked(self.action_space(self.agent_selection), action))])
        self._advance()

    def _advance(self) -> None:
        sitting = self._sitting
        self.agent_selection: str = sitting.agent or self.agents[0]
        self.rewards, self.terminations, self.truncations = {}, {}, {}
        for agent in self.agents:
            self.rewards[agent], self.terminations[agent], self.truncations[agent] = sitting.result(agent)
        self.infos = {agent: sitting.ending(agent) if sitting.is_over else {} for agent in self.agents}
        if not sitting.is_over and (self._is_text or sitting.tries):
            self.infos[self.agent_selection] = sitting.about_the_turn()
        self._accumulate_rewards()

    def render(self) -> str:
        return _rendered(getattr(self, "_sitting", None))

    def close(self) -> None:
        self._table.host.court.close()
