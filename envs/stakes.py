"""What two parties bargain over: goods to divide, or a price. Each kind knows its scenarios and its arithmetic."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar, Self

from mootcourt.envs.case import inert
from mootcourt.envs.scenario import Placed, from_row
from mootcourt.envs.spaces import MAX_NUMBER
from mootcourt.errors import InputError, require
from mootcourt.tables import Row, Source, read_rows
from mootcourt.text import printable

Deal = tuple[int, ...]
"""A number for each term: the packages that the first party gets, or the price."""

GOODS = ("food", "water", "firewood")
PACKAGES = 3
WORTHS = (5, 4, 3)
"""Of one package of a party's first, second and third choice."""
PRICES = 21
ITEMS = ("a used bicycle", "a desk", "a guitar", "a camera", "a tent", "a sofa", "a phone", "a lawn mower")
_CASINO_PARTIES = ("participant_info.mturk_agent_1", "participant_info.mturk_agent_2")
_CASINO_RANKS = ("high", "medium", "low")


def _one_line(text: object) -> str:
    return inert(" ".join(printable(str(text)).split()))


def _listed(cell: object) -> list[str]:
    return [_one_line(item) for item in (cell if isinstance(cell, list | tuple) else [cell]) if item]


@dataclass(frozen=True)
class Camper:
    order: tuple[str, ...]
    """The goods, the most wanted first."""
    reasons: str = ""


@dataclass(frozen=True)
class Goods:
    """Two campers divide three packages each of food, water and firewood, by the rules of CaSiNo."""

    kind: ClassVar = "goods"
    roles: ClassVar = ("first", "second")
    names: ClassVar = ("Alex", "Sam")
    terms: ClassVar = GOODS
    bounds: ClassVar[tuple[float, float] | None] = (0, PACKAGES * sum(WORTHS))
    no_deal: ClassVar = 5
    even: ClassVar = PACKAGES * sum(WORTHS) // 2
    amounts: ClassVar = tuple(range(PACKAGES + 1))
    item: ClassVar = ""

    @staticmethod
    def draw(seed: int) -> dict[str, Any]:
        rng = random.Random(seed)
        return {f"{role}_order": rng.sample(GOODS, len(GOODS)) for role in Goods.roles}

    @classmethod
    def read(cls, source: Source) -> Iterator[Placed]:
        """Rows with `first_order` and `second_order`, or the dialogues of CaSiNo as they are published."""
        own = [f"{role}_{part}" for role in cls.roles for part in ("order", "reasons")]
        published = [
            f"{party}.{part}.{rank}"
            for party, part, rank in product(_CASINO_PARTIES, ("value2issue", "value2reason"), _CASINO_RANKS)
        ]
        for number, row in enumerate(read_rows(source, ["id", "group", "dialogue_id", *own, *published]), 1):
            if "participant_info" in row.cells:
                row.cells.update(_from_casino(row))
            yield row.where, from_row(row, number, {name: row.cells.get(name, "") for name in own})

    @classmethod
    def opened(cls, facts: Mapping[str, Any]) -> tuple[Self, Camper, Camper]:
        first, second = (_camper(role, facts) for role in cls.roles)
        return cls(), first, second

    def seen_by(self, party: int, deal: Deal) -> Deal:
        """The deal in the terms that the party states: what it takes. Used twice, this gives the deal back."""
        return tuple(PACKAGES - count for count in deal) if party else deal

    def points(self, party: int, secret: Camper, deal: Deal) -> int:
        taken = dict(zip(GOODS, self.seen_by(party, deal), strict=True))
        return sum(worth * taken[good] for good, worth in zip(secret.order, WORTHS, strict=True))

    def worded(self, stated: Deal) -> str:
        return ", ".join(f"{count} {good}" for good, count in zip(GOODS, stated, strict=True))

    def announced(self, stated: Deal) -> str:
        return f"asks for {self.worded(stated)}"

    def known_to(self, secret: Camper) -> tuple[str, str, tuple[str, ...]]:
        """The party's values, its reasons and its priorities."""
        values = ", ".join(f"{good} {worth}" for good, worth in zip(secret.order, WORTHS, strict=True))
        return values, secret.reasons, secret.order

    def facts(self, first: Camper, second: Camper) -> dict[str, Any]:
        """Where the orders are the same, every split is Pareto-optimal."""
        return {"same_order": first.order == second.order}


def _from_casino(row: Row) -> dict[str, Any]:
    cells = {"id": row.cells.get("id") or row.cells.get("dialogue_id")}
    for role, party in zip(Goods.roles, _CASINO_PARTIES, strict=True):
        for name, part in (("order", "value2issue"), ("reasons", "value2reason")):
            cells[f"{role}_{name}"] = [row.cells.get(f"{party}.{part}.{rank}", "") for rank in _CASINO_RANKS]
    return cells


def _camper(role: str, facts: Mapping[str, Any]) -> Camper:
    given = facts.get(f"{role}_order", "")
    order = tuple(re.findall(r"\w+", " ".join(_listed(given)).lower()))
    require(
        sorted(order) == sorted(GOODS),
        f"{role}_order is {given!r}. List food, water and firewood, the most wanted first. For a price, use "
        "env_args.preset=price.",
    )
    reasons = [reason for reason in _listed(facts.get(f"{role}_reasons", "")) if reason]
    return Camper(order, " ".join(reason + "." * reason[-1].isalnum() for reason in reasons))


@dataclass(frozen=True)
class Price:
    """A buyer's value and a seller's cost are private. The prices that may be offered are known to both."""

    item: str
    amounts: Sequence[int]

    kind: ClassVar = "price"
    roles: ClassVar = ("buyer", "seller")
    names: ClassVar = ("The buyer", "The seller")
    terms: ClassVar = ("price",)
    bounds: ClassVar[tuple[float, float] | None] = None
    no_deal: ClassVar = 0
    even: ClassVar = 0

    @staticmethod
    def draw(seed: int) -> dict[str, Any]:
        """About one scenario in six has no room for a deal."""
        rng = random.Random(seed)
        value, cost = rng.randrange(160, 300, 5), rng.randrange(105, 245, 5)
        return {"item": rng.choice(ITEMS), "value": value, "cost": cost, "low": 100, "high": 300}

    @staticmethod
    def read(source: Source) -> Iterator[Placed]:
        own = ("item", "value", "cost", "low", "high")
        for number, row in enumerate(read_rows(source, ["id", "group", *own]), 1):
            yield row.where, from_row(row, number, {name: row.cells.get(name, "") for name in own})

    @classmethod
    def opened(cls, facts: Mapping[str, Any]) -> tuple[Self, int, int]:
        value, cost, low, high = (_whole(name, facts) for name in ("value", "cost", "low", "high"))
        require(low < high, f"low is {low} and high is {high}. They bound the offers, so low must be the smaller.")
        steps = (low + (high - low) * step // (PRICES - 1) for step in range(PRICES))
        return cls(_one_line(facts.get("item") or "an item"), tuple(dict.fromkeys(steps))), value, cost

    def seen_by(self, party: int, deal: Deal) -> Deal:
        return deal

    def points(self, party: int, secret: int, deal: Deal) -> int:
        return deal[0] - secret if party else secret - deal[0]

    def worded(self, stated: Deal) -> str:
        return f"${stated[0]}"

    def announced(self, stated: Deal) -> str:
        return f"offers a price of {self.worded(stated)}"

    def known_to(self, secret: int) -> tuple[str, str, tuple[str, ...]]:
        return f"${secret}", "", self.terms

    def facts(self, value: int, cost: int) -> dict[str, Any]:
        return {"room": value - cost}


def _whole(name: str, facts: Mapping[str, Any]) -> int:
    given = facts.get(name, "")
    found = re.fullmatch(r"\$?([0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3})(?:\.00?)?", str(given).strip())
    if not found:
        raise InputError(
            f"{name} is {given!r}. A price's scenario needs value, cost, low and high, each a whole number from 0 "
            f"and below {MAX_NUMBER:,}."
        )
    return int(found[1].replace(",", ""))


Stakes = Goods | Price
PRESETS: dict[str, type[Stakes]] = {"goods": Goods, "price": Price}
