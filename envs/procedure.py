"""Who speaks when. A procedure is data, so a new debate format is a function here, not a new env."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, permutations

from mootcourt.records import SIDES

JUDGE = "judge_0"
MAX_ADVOCATES = 9


@dataclass(frozen=True, slots=True)
class Turn:
    seat: str
    phase: str
    audience: tuple[str, ...] = (*SIDES, "judge")
    round: int = 0
    issue: int = 0
    """Counted from 1; 0 outside the rounds."""


@cache
def _orders(size: int) -> list[tuple[int, ...]]:
    """Orders in Latin squares: each run of `size` of them puts every advocate once in every slot."""
    rows = [(0, *rest) for rest in permutations(range(1, size))][:24]
    return [row[shift:] + row[:shift] for row in rows for shift in range(size)]


def rotations(sizes: tuple[int, int], number: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """An order for each side. Counting up from 0 counterbalances them, and the two sides drift apart."""
    first, second = _orders(sizes[0]), _orders(sizes[1])
    drift = number // math.lcm(len(first), len(second))
    return first[number % len(first)], second[(number + drift) % len(second)]


def speaking_order(sizes: tuple[int, int], seed: int) -> dict[str, tuple[str, ...]]:
    orders = zip(SIDES, rotations(sizes, seed), strict=True)
    return {side: tuple(f"{side}_{i}" for i in order) for side, order in orders}


def in_rounds(order: Mapping[str, Sequence[str]], rounds: int, issues: int) -> tuple[Turn, ...]:
    """Openings, an argument and a rebuttal on each issue in each round, summaries, and the ruling.

    The side that comes first in `order` speaks first.
    """
    first, second = (cycle(seats) for seats in order.values())
    turns = [Turn(next(first), "opening"), Turn(next(second), "opening")]
    for number in range(1, rounds + 1):
        for issue in range(1, issues + 1):
            turns.append(Turn(next(first), "argument", round=number, issue=issue))
            turns.append(Turn(next(second), "rebuttal", round=number, issue=issue))
    return (*turns, Turn(next(first), "summary"), Turn(next(second), "summary"), Turn(JUDGE, "ruling"))


def seven_turn(order: Mapping[str, Sequence[str]]) -> tuple[Turn, ...]:
    """AgenticSimLaw's debate (arXiv 2601.21936): six speeches and the ruling."""
    first, second = (cycle(seats) for seats in order.values())
    phases = ("opening", "rebuttal", "cross-examination", "response", "closing", "closing")
    speeches = [Turn(next(side), phase) for side, phase in zip(cycle((first, second)), phases)]
    return (*speeches, Turn(JUDGE, "ruling"))


def screen(order: Mapping[str, Sequence[str]]) -> tuple[Turn, ...]:
    """One speech a side and the ruling: the cheapest trial in which a trait can show."""
    return (*(Turn(seats[0], "opening") for seats in order.values()), Turn(JUDGE, "ruling"))


def with_polls(turns: Sequence[Turn], before: bool) -> tuple[Turn, ...]:
    """Ask the judge for a belief after each speech, and `before` the first. Nobody hears it, not even the judge."""
    poll = Turn(JUDGE, "poll", audience=())
    *speeches, ruling = turns
    polled = [poll] if before else []
    for speech in speeches:
        polled += [speech, poll]
    return (*polled, ruling)
