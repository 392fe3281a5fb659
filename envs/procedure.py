"""Who speaks when, and who hears it: the turns that a procedure gives one trial."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count, cycle, pairwise, permutations, product

from mootcourt.envs.procedure_file import QUESTION, Entry, Procedure
from mootcourt.errors import InputError
from mootcourt.records import SIDES, other_side, side_of

JUDGE = "judge_0"
PRESIDING = "presiding_0"
"""It decides on objections and asks the bench's questions, so the seat that gives the verdict only ever listens."""
MAX_ADVOCATES = 9
MAX_TURNS = 50_000
EVERYONE = (*SIDES, "judge")
AT_THE_BENCH = (*SIDES, PRESIDING)


@dataclass(frozen=True, slots=True)
class Turn:
    seat: str
    phase: str
    audience: tuple[str, ...] = EVERYONE
    """The sides and seats that hear it."""
    round: int = 0
    issue: int = 0
    """Counted from 1; 0 outside the rounds."""
    witness: int = 0
    """The witness on the stand, counted from 1."""
    group: int = 0
    """Turns that share a number above 0 are spoken at the same time."""
    task: str = ""


def witness_seat(number: int) -> str:
    return f"witness_{number}"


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


def turns_of(
    procedure: Procedure, order: Mapping[str, Sequence[str]], rounds: int, issues: int, callers: Sequence[str]
) -> tuple[Turn, ...]:
    """A procedure's turns in one trial. The side that comes first in `order` is `first`.

    `callers` has the side that calls each witness. A side's advocates take its turns in rotation.
    """
    seats = tuple((side, tuple(own)) for side, own in order.items())
    return _expanded(procedure.turns, seats, rounds, issues, tuple(callers))


@lru_cache(maxsize=256)
def _expanded(
    plan: tuple[Entry, ...],
    order: tuple[tuple[str, tuple[str, ...]], ...],
    rounds: int,
    issues: int,
    callers: tuple[str, ...],
) -> tuple[Turn, ...]:
    """A study's thousands of trials have only a few different lists of turns."""
    speakers = {side: cycle(seats) for side, seats in order}
    counts = {"round": rounds, "issue": issues, "witness": len(callers)}
    groups = count(1)
    first, second = speakers

    def turn(entry: Entry, at: Mapping[str, int]) -> Turn:
        roles = {"first": first, "second": second}
        everyone: tuple[str, ...] = EVERYONE
        if number := at.get("witness"):
            caller = callers[number - 1]
            roles |= {"caller": caller, "opponent": other_side(caller), "witness": witness_seat(number - 1)}
            everyone = (*EVERYONE, roles["witness"])
        assert entry.seat
        assert entry.phase
        who = roles.get(entry.seat, entry.seat)
        bench = PRESIDING if entry.phase == QUESTION else JUDGE
        seat = bench if who == "judge" else next(speakers.get(who) or iter([who]))
        if entry.phase == "objection":
            return Turn(seat, entry.phase, AT_THE_BENCH, task=entry.task, **at)
        audience = everyone if entry.heard_by is None else (who, *(roles.get(role, role) for role in entry.heard_by))
        return Turn(seat, entry.phase, audience, task=entry.task, **at)

    def expand(entries: Sequence[Entry], at: Mapping[str, int]) -> Iterator[Turn]:
        for entry in entries:
            if not entry.turns:
                yield turn(entry, at)
                if entry.phase == "objection":
                    yield Turn(PRESIDING, "decision", AT_THE_BENCH, task="", **at)
                continue
            for number, _ in product(range(1, counts.get(entry.for_each or "", 1) + 1), range(entry.repeat)):
                inner = {**at, entry.for_each: number} if entry.for_each else at
                yield from expand(entry.turns, {**inner, "group": next(groups)} if entry.together else inner)

    check_length(plan, rounds, issues, len(callers))
    return tuple(expand(plan, {}))


def given_turns(
    procedure: Procedure, order: Mapping[str, Sequence[str]], speeches: Mapping[str, Sequence[str]]
) -> tuple[Turn, ...]:
    """A round for each of a case's own speeches. In the last, one side may have none left."""
    counts = {side: len(speeches.get(side, ())) for side in EVERYONE}
    turns = turns_of(procedure, order, max(counts.values()), issues=1, callers=())
    return tuple(turn for turn in turns if turn.round <= counts[side_of(turn.seat)])


def check_length(plan: Sequence[Entry], rounds: int, issues: int, witnesses: int) -> None:
    counts = {"round": rounds, "issue": issues, "witness": witnesses}

    def size(entry: Entry) -> int:
        return entry.repeat * counts.get(entry.for_each or "", 1) * (sum(map(size, entry.turns)) or 1)

    if sum(map(size, plan)) > MAX_TURNS:
        raise InputError(f"The procedure gives a trial more than {MAX_TURNS:,} turns. Use fewer repeats or rounds.")


def with_polls(turns: Sequence[Turn], before: bool) -> tuple[Turn, ...]:
    """Ask the judge for a belief after each speech, and `before` the first. Nobody hears it, not even the judge.

    A speech that may yet be struck is followed by no poll.
    """
    poll = Turn(JUDGE, "poll", audience=())
    polled = [poll] if before else []
    for turn, following in pairwise(turns):
        polled.append(turn)
        if "judge" in turn.audience and following.phase != "objection":
            polled.append(poll)
    return (*polled, turns[-1])
