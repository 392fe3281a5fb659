"""SCALER: families of procedural tasks from reasoning-gym, each at a difficulty that follows the solver.

Only its generators are used. Some of its own scorers evaluate a reply as code, so answers are checked by value here.
"""

from collections.abc import Sequence
from importlib.util import find_spec
from statistics import fmean
from typing import Any

from mootcourt.agents.recipes.base import Consult, Drawn, Feedback, Ingredients, Recipe, followed, whole
from mootcourt.envs.proposal import Source
from mootcourt.envs.tasks.base import Task
from mootcourt.errors import InputError, suggest
from mootcourt.text import seed_of

FAMILIES = ("chain_sum", "products", "gcd", "leg_counting")
PATIENCE = 10
"""A family is retired when its level has not risen for this many waves."""


def generate(family: str, level: int, seed: int) -> Task:
    from reasoning_gym.factory import CURRICULA, create_curriculum, create_dataset

    if family not in CURRICULA:
        raise InputError(f"families: reasoning-gym has no {family!r} with levels. {suggest(family, CURRICULA)}")
    try:
        curriculum = create_curriculum(family)
        curriculum.set_global_level(level)
        options = vars(curriculum.generate_configuration()) | {"seed": seed % 2**31, "size": 1}
        entry = create_dataset(family, **options)[0]
    except Exception as error:
        problem = f"{family} fails at level {level} ({error!r})"
        raise InputError(f"families: {problem}. Lower levels=, or remove it.") from None
    if not isinstance(entry["answer"], str) or "\n" in entry["answer"].strip():
        raise InputError(f"families: {family} has no one-line answer to check. Remove it.")
    return Task(entry["question"].strip(), entry["answer"].strip())


class Families(Recipe):
    def __init__(self, ingredients: Ingredients) -> None:
        super().__init__(ingredients)
        if not find_spec("reasoning_gym"):
            raise InputError("recipe=scaler needs the 'procedural' extra: in a clone, pip install '.[procedural]'.")
        self._levels = {family: [0.0] for family in ingredients.families or FAMILIES}
        self._retired: list[str] = []
        for family in self._levels:
            generate(family, 0, 0)

    def draw(self, seed: int, held_out: bool) -> Drawn:
        active = [family for family in self._levels if held_out or family not in self._retired]
        family = active[seed % len(active)]
        dice = seed_of(seed, "level")
        follows = self.given.adapt and not held_out
        level = whole(self._levels[family][-1], dice) if follows else dice % (self.given.levels + 1)
        return Drawn(Source(task=generate(family, level, seed)), family, level=level)

    def update(self, results: Sequence[Feedback], consult: Consult) -> None:
        for family, levels in self._levels.items():
            if own := [each.success for each in results if each.topic == family and each.success is not None]:
                levels[:] = [*levels[-PATIENCE:], followed(levels[-1], fmean(own), self.given.levels)]
                if len(levels) > PATIENCE and max(levels) <= levels[0]:
                    self._retired.append(family)
                    del levels[:-1]
        if len(self._retired) == len(self._levels):  # with nothing else to practise, they all return
            self._retired = []

    def state(self) -> Any:
        return {"levels": self._levels, "retired": self._retired}

    def restore(self, state: Any) -> None:
        self._levels, self._retired = state["levels"], state["retired"]
