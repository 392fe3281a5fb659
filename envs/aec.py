"""One PettingZoo adapter for every game whose rules are an immutable state."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, Protocol

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from mootcourt.envs.declaration import declared
from mootcourt.envs.spaces import AnyView, FreeText
from mootcourt.errors import InputError, suggest
from mootcourt.measures import REWARD

ResetOptions = Mapping[str, Any]
"""A scenario's facts, by name."""
_API_TEST = {"options": 1}
"""PettingZoo's `api_test` resets with this. It is no scenario, so a game may insist on every column of one."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `result` holds facts about the whole game, with the value of each joint measure.

    `rewards` gives each seat a number, which is its value of the game's first measure, or a number for each measure
    by name. It is None when the game ended with no result.
    """

    result: Mapping[str, Any]
    rewards: Mapping[str, Any] | None


class IllegalMove(ValueError):
    """Raise it from `State.after`, with words that tell the player what to write. A model is then asked again."""


class State(Protocol):
    """A position in a game, which never changes. Subclass it as a frozen dataclass, with the abstract methods."""

    @property
    @abstractmethod
    def to_move(self) -> str | None:
        """The seat whose turn it is, or None when the game is over."""

    @abstractmethod
    def view(self, seat: str) -> Any:
        """All that the seat may know: text, or a dict of texts and lists. The key `moves` lists its legal moves."""

    @abstractmethod
    def after(self, action: str) -> "State":
        """The position after the seat to move has written this."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """How the game ended."""

    def label(self) -> str:
        """What a transcript calls the next move."""
        return self.to_move or ""

    def private(self) -> bool:
        """Whether no other seat learns of the next move."""
        return False

    def transcript(self) -> str:
        """What `render` shows."""
        return repr(self)


class GameEnv(AECEnv):
    """A PettingZoo env that plays the `State` which `start(seed, scenario)` returns.

    `scenario` is a dict with the cells of one row of a file of scenarios, and is empty when there is no file. The
    keywords become the env's `metadata`. There, `measures` lists each `Measure`, and `roles` names those that compete.
    An illegal move truncates the game, with no reward.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        seats: Sequence[str],
        start: Callable[[int, ResetOptions], State],
        observations: Callable[[], spaces.Space] = AnyView,
        render_mode: str | None = None,
        **metadata: Any,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"render_mode is {render_mode!r}. Use 'ansi', 'human' or None.")
        self.metadata = {**self.metadata, **metadata}
        self.possible_agents = list(seats)
        self.render_mode = render_mode
        self.start = start
        self._channel = declared(self).measures[0].channel if "measures" in metadata else "win"
        self._next_seed: int | None = None
        # Spaces are built on demand: a study makes thousands of envs and asks for none.
        self._observation_spaces: dict[str, spaces.Space] = defaultdict(observations)
        self._action_spaces: dict[str, spaces.Space] = defaultdict(FreeText)

    def observation_space(self, agent: str) -> spaces.Space:
        return self._observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space:
        return self._action_spaces[self._known(agent)]

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise InputError(f"This game has no seat {agent!r}. {suggest(str(agent), self.possible_agents)}")
        return agent

    def reset(self, seed: int | None = None, options: ResetOptions | None = None) -> None:
        if seed is None:
            seed = self._next_seed or int(np.random.default_rng().integers(2**32))
        self._next_seed = seed + 1
        self.game = self.start(int(seed), options if options and options != _API_TEST else {})
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> Any:
        return self.game.view(self._known(agent))

    def step(self, action: str | None) -> None:
        if not self.agents:
            raise RuntimeError("The game is over. Call reset() to start another.")
        seat = self.agent_selection
        if self.terminations[seat] or self.truncations[seat]:
            self._was_dead_step(action)
            return
        if not isinstance(action, str):
            raise TypeError(f"{seat} must act with text, not {type(action).__name__}.")
        try:
            self.game = self.game.after(action)
        except IllegalMove as problem:
            self._end(Outcome({}, None), problem=str(problem))
            return
        self.infos[seat] = {}
        self._advance()

    def problem_with(self, action: str) -> str:
        """Why the seat to move may not make this move. It is empty for a legal one, and the game stays as it is."""
        try:
            self.game.after(action)
        except IllegalMove as problem:
            return str(problem) or "That move is not allowed."
        return ""

    def _advance(self) -> None:
        if (seat := self.game.to_move) is None:
            self._end(self.game.outcome())
            return
        if seat not in self.agents:
            raise InputError(f"`to_move` is {seat!r}, which is no seat. {suggest(str(seat), self.agents)}")
        self.agent_selection: str = seat
        self.infos[seat] = {"label": self.game.label(), "private": self.game.private()}

    def _channels(self, rewards: Mapping[str, Any], seat: str) -> dict[str, Any]:
        if seat not in rewards:
            raise InputError(f"The outcome has no reward for {seat}. Give one to every seat, by its name.")
        channels = dict(rewards[seat]) if isinstance(rewards[seat], Mapping) else {self._channel: rewards[seat]}
        if self._channel not in channels and REWARD in channels:
            channels[self._channel] = channels.pop(REWARD)
        if self._channel not in channels:
            raise InputError(f"The reward of {seat} has no {self._channel!r}. Give a number for each measure.")
        if not isinstance(channels[self._channel], Real):
            raise InputError(f"The reward of {seat} is {channels[self._channel]!r}. It must be a number.")
        return channels

    def _end(self, outcome: Outcome, **why: str) -> None:
        for seat in self.agents:
            if outcome.rewards is None:
                self.truncations[seat] = True
                self.infos[seat] = {"status": "invalid", **why}
                continue
            channels = self._channels(outcome.rewards, seat)
            self.terminations[seat] = True
            self.rewards[seat] = channels[self._channel]
            self.infos[seat] = {"status": "complete", "outcome": dict(outcome.result), "rewards": channels}
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game.transcript())
            return None
        return self.game.transcript()

    def close(self) -> None:
        """A game holds no resources."""
