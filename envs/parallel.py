"""The parallel form of a game of turns. At each step, only the action of the seat to move counts."""

from collections.abc import Mapping
from typing import Any

import pettingzoo
from pettingzoo.utils.conversions import turn_based_aec_to_parallel_wrapper

from mootcourt.errors import require


class TakingTurns(turn_based_aec_to_parallel_wrapper):
    @property
    def agent_selection(self) -> str:
        """The seat to move."""
        return self.aec_env.agent_selection

    def step(self, actions: Mapping[str, Any]) -> Any:
        if not getattr(self, "agents", None):
            raise RuntimeError("The game is over, or has not begun. Call reset() to start one.")
        seat = self.agent_selection
        require(isinstance(actions, Mapping) and seat in actions, f"It is {seat}'s turn. Give {{{seat!r}: ACTION}}.")
        return super().step(actions)


def env(aec: str, **arguments: Any) -> TakingTurns:
    return TakingTurns(pettingzoo.make("aec", aec, **arguments))
