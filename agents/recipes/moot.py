"""Moot: the proposer writes court cases, and the solver judges them. The tests are the generated cases."""

from mootcourt.agents.recipes.base import Drawn, Recipe, topics
from mootcourt.envs.case import VERDICTS
from mootcourt.envs.generator import generate_cases
from mootcourt.envs.proposal import Source
from mootcourt.envs.tasks.verdicts import task_of


class Charges(Recipe):
    def draw(self, seed: int, held_out: bool) -> Drawn:
        if held_out:
            case = generate_cases(20, seed)[seed % 20]
            return Drawn(Source(task=task_of(case)), case.charge.lower())
        charges = topics("charges")
        charge = charges[seed // 2 % len(charges)]
        # The verdict is set for the proposer, or it could make every defendant guilty.
        return Drawn(Source(charge, VERDICTS[seed % 2]), charge, "case")
