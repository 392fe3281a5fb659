"""What a recipe's plug-in is given, and what it offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from mootcourt.agents.prompts import Prompter
from mootcourt.agents.traits import DATA
from mootcourt.envs.proposal import Source
from mootcourt.tables import read_document

Consult = Callable[[str, Mapping[str, str]], str]
"""A model's reply to a prompt, whose content is also given as data."""


@dataclass(frozen=True)
class Ingredients:
    prompter: Prompter
    seed: int
    levels: int
    adapt: bool
    documents: str | None = None
    families: Sequence[str] = ()
    skills: Sequence[str] = ()


class Drawn(NamedTuple):
    source: Source
    topic: str
    template: str = ""
    """What the proposer is asked, unless the source is a task already."""
    level: int | None = None
    """Given where the recipe, and not a proposer, sets the difficulty."""


class Feedback(NamedTuple):
    topic: str
    success: float | None
    """None for an invalid task."""


class Recipe:
    """A recipe that learns nothing needs only `draw`."""

    def __init__(self, ingredients: Ingredients) -> None:
        self.given = ingredients

    def draw(self, seed: int, held_out: bool) -> Drawn:
        """A source to practise on, or one for a test."""
        raise NotImplementedError

    def update(self, results: Sequence[Feedback], consult: Consult) -> None:
        """Hears of each wave."""

    def state(self) -> Any:
        """JSON data."""

    def restore(self, state: Any) -> None:
        """Takes what `state` gave."""


@cache
def topics(name: str) -> Any:
    return read_document(DATA / "topics.yaml")[name]


def followed(level: float, success: float, top: int) -> float:
    """SCALER's rule: the difficulty moves toward where half the attempts succeed, by at most one level a step."""
    step = min(max(2 * (success - 0.5), -1), 1)
    return min(max(level + step, 0), top)


def whole(level: float, seed: int) -> int:
    """One of the two nearest levels, so that on average it is `level`."""
    return int(level + seed % 1000 / 1000)
