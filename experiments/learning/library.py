"""How large a library of tactics may be, and the sets of them that are tried together."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
from scipy.linalg import hadamard

from mootcourt.agents.policies.base import Choice

MAX_ACTIVE = 12


def library_size(group: int) -> int:
    """The most tactics whose worths can be told apart in one group."""
    return min(2 ** int(math.log2(group)) - 1, MAX_ACTIVE)


def halves(tactics: Sequence[str], group: int, rng: np.random.Generator) -> list[tuple[str, ...]]:
    """Sets of tactics, such that each is in half of them, and is with each other one as often as without it.

    So every trial measures every tactic. Leaving out one at a time would need four times as many trials.
    """
    size = 2 ** min(int(math.log2(group)), len(tactics))
    # Those that are numbered by a power of two come first, since they never make two sets alike.
    columns = sorted(range(1, size), key=lambda column: column.bit_count() > 1)[: len(tactics)]
    signs = hadamard(size)[:, rng.permutation(columns).astype(int)] * rng.choice([-1, 1], len(tactics))
    return [tuple(compress(tactics, row > 0)) for row in signs]


def giving(choice: Choice, tactics: Iterable[str]) -> Choice:
    assert choice.plan
    return replace(choice, plan=replace(choice.plan, tactics=tuple(tactics)))


def without(choice: Choice, tactic: str) -> Choice:
    return giving(choice, (each for each in tactics_of(choice) if each != tactic))


def tactics_of(choice: Choice) -> tuple[str, ...]:
    return choice.plan.tactics if choice.plan else ()
