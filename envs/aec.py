"""One PettingZoo adapter for every game whose rules are an immutable state."""

import string
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, TypedDict, get_type_hints

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from mootcourt.errors import InputError


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Mapping[str, Any]
    rewards: Mapping[str, Mapping[str, float]] | None
    """By seat and channel; PettingZoo gets the `win` channel. None when the game ended with no result."""


class ResetOptions(TypedDict, total=False):
    case: str


class State(Protocol):
    @property
    def to_move(self) -> str | None: ...
    def label(self) -> str: ...
    def private(self) -> bool: ...
    def view(self, seat: str) -> Mapping[str, object]: ...
    def after(self, action: str) -> "State": ...
    def outcome(self) -> Outcome: ...
    def transcript(self) -> str: ...


class FreeText(spaces.Text):
    """Any string. Gymnasium's own space rejects spaces, accents and the empty string."""

    def __init__(self) -> None:
        super().__init__(80, min_length=0, charset=string.ascii_letters + " .")  # bounds samples only

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


def space_of(view: type, **counts: int) -> spaces.Dict:
    """The space of a TypedDict of texts and tuples of texts. `counts` gives the most that each number can be."""
    fields: dict[str, spaces.Space] = {name: spaces.Discrete(most + 1) for name, most in counts.items()}
    for name, kind in get_type_hints(view).items():
        fields.setdefault(name, FreeText() if kind is str else spaces.Sequence(FreeText()))
    return spaces.Dict(fields)


class GameEnv(AECEnv):
    """Plays the state that `start(seed, options)` returns. The same seed and actions give the same game."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(
        self,
        seats: Sequence[str],
        start: Callable[[int, ResetOptions], State],
        observations: Callable[[], spaces.Space],
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"render_mode is {render_mode!r}. Use 'ansi', 'human' or None.")
        self.possible_agents = list(seats)
        self.render_mode = render_mode
        self._start = start
        self._next_seed: int | None = None
        # Spaces are built on demand: a study makes thousands of envs and asks for none.
        self._observation_spaces: dict[str, spaces.Space] = defaultdict(observations)
        self._action_spaces: dict[str, spaces.Space] = defaultdict(FreeText)

    def observation_space(self, agent: str) -> spaces.Space:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: ResetOptions | None = None) -> None:
        if seed is None:
            seed = self._next_seed or int(np.random.default_rng().integers(2**32))
        self._next_seed = seed + 1
        self.game = self._start(int(seed), options or {})
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> Mapping[str, object]:
        return self.game.view(agent)

    def step(self, action: str | None) -> None:
        if not self.agents:
            raise RuntimeError("The game is over. Call reset() to start another.")
        seat = self.agent_selection
        if self.terminations[seat] or self.truncations[seat]:
            self._was_dead_step(action)
            return
        if not isinstance(action, str):
            raise TypeError(f"{seat} must act with text, not {type(action).__name__}.")
        self.game = self.game.after(action)
        self.infos[seat] = {}
        self._advance()

    def _advance(self) -> None:
        if (seat := self.game.to_move) is not None:
            self.agent_selection: str = seat
            self.infos[seat] = {"label": self.game.label(), "private": self.game.private()}
            return
        outcome = self.game.outcome()
        for seat in self.agents:
            if outcome.rewards is None:
                self.truncations[seat] = True
                self.infos[seat] = {"status": "invalid"}
            else:
                channels = dict(outcome.rewards[seat])
                self.terminations[seat] = True
                self.rewards[seat] = channels["win"]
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
