"""Arithmetic: the proposer writes a question, and a calculator answers it. A generator writes the tests."""

import random
from contextlib import suppress

from mootcourt.agents.recipes.base import Drawn, Recipe, topics
from mootcourt.envs.proposal import Source
from mootcourt.envs.tasks import ARITHMETIC, KINDS
from mootcourt.envs.tasks.arithmetic import task_of
from mootcourt.envs.tasks.base import Rejected

TESTED = {
    "addition": ("A + B", "AA + B", "AA + BB", "AAA + BB", "AAA + BBB"),
    "subtraction": ("AA - B", "AA - BB", "AAA - BB", "AAA - BBB"),
    "multiplication": ("A * B", "AA * B", "AA * BB"),
    "division": ("AA / B", "AAA / B"),
    "two steps": ("A + B + C", "AA + B - C", "A * B + C", "AA + BB - CC"),
}
"""The shapes of the held-out tasks. Each letter is a digit."""


class Sums(Recipe):
    def draw(self, seed: int, held_out: bool) -> Drawn:
        if held_out:
            return _generated(random.Random(seed))
        operations = topics("operations")
        operation = list(operations)[seed % len(operations)]
        listed = [f"{number}. What is {example}?" for number, example in enumerate(operations[operation], 1)]
        return Drawn(Source("\n".join(listed)), operation, ARITHMETIC)


def _generated(dice: random.Random) -> Drawn:
    """Numbers are drawn for one shape until they make a task that would pass the gate."""
    topic, shape = dice.choice([(topic, shape) for topic, shapes in TESTED.items() for shape in shapes])
    while True:
        parts = [_number(len(part), dice) if part.isalpha() else part for part in shape.split()]
        with suppress(Rejected):
            task = task_of(" ".join(parts))
            KINDS[ARITHMETIC].check(task, "")
            if int(task.answer) > 0:
                return Drawn(Source(task=task), topic)


def _number(digits: int, dice: random.Random) -> str:
    return str(dice.randrange(max(10 ** (digits - 1), 2), 10**digits))
