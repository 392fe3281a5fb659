"""What a policy is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from mootcourt.agents.plans import Plan
from mootcourt.agents.traits import Trait
from mootcourt.records import Prompt

Names = tuple[str, ...]
Ask = Callable[[Sequence[tuple[Prompt, int, Mapping[str, Any]]]], list[str]]
"""Replies to prompts, each with a seed and its content as data. The run stores, caps and retries the calls."""


@dataclass(frozen=True, slots=True)
class Brief:
    """All that an orchestrator may know."""

    case: str
    """The case as the side knows it. In another game, what its role sees before the first move."""
    opponent: Names
    """The opposing traits that it can see. In a hidden draft there are none."""
    seed: int
    preview: float | None = None
    """With `preview=true`, the judge's log-odds for the side before anybody speaks."""


@dataclass(frozen=True, slots=True)
class Choice:
    team: Names | None
    """Trait names. None if what the policy wrote was malformed."""
    text: str = ""
    tokens: tuple[int, ...] = ()
    plan: Plan | None = None
    """What else the built-in policies decide, such as who speaks when."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """Choices on one brief, and how each did. One whose trial gave no verdict is left out."""

    brief: Brief
    choices: tuple[Choice, ...]
    rewards: tuple[float, ...]
    advantages: tuple[float, ...]
    centered: bool = True
    """The advantages compare these choices with each other, and not with a running baseline."""
    log_odds: tuple[float, ...] = ()
    """How far the judge leaned to the side after each choice. Malformed ones come last. Other games have none."""
    charges: tuple[float, ...] = ()
    """The reward that each choice lost for its tokens and dollars."""


@dataclass(frozen=True)
class Setting:
    side: str
    traits: Mapping[str, Trait]
    teams: Sequence[Names]
    """What a policy chooses from, unless it writes its own."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """The `learner` keys that the user gave."""
    cases: Sequence[str] = ()
    """The training cases. Empty when a saved policy is about to be restored."""
    seed: int = 0
    ask: Ask | None = None
    precision: str = "auto"
    """The arithmetic that the user asked for, for a policy that runs a model of its own."""


class Policy(Protocol):
    """Made from a `Setting`. All its randomness comes from the seeds that it is given."""

    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        """`count` choices for each brief: to learn from if `explore`, and otherwise to win with."""

    def update(self, lessons: Sequence[Lesson]) -> None: ...

    def state(self) -> dict[str, Any]:
        """What it has learned. Each value is a numpy array or JSON data."""

    def restore(self, state: Mapping[str, Any]) -> None: ...
