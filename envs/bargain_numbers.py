"""A bargainer's view as numbers, and its moves as indices, for a policy that has no language.

Goods are taken in the party's own order, the most wanted first, so that what it learns of one order holds for all.

Actions
    0 walks away, and 1 accepts. For goods, 2 + 16a + 4b + c asks for a, b and c packages of the party's first, second
    and third choice. For a price, 2 + k offers the price at place k, from the lowest. Out of turn, only 0 is allowed.
Observations
    From -1 to 1, in order: whether it is the party's turn, the share of the offers that is left, its gains over no deal
    from its best deal and from the open offer, and the sign of that last gain. Each offer follows, the latest first,
    as 1 and then what its maker asked for. The other party's talk is not in the numbers.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mootcourt.envs.stakes import GOODS, PRICES

View = Mapping[str, Any]


class Numbers(NamedTuple):
    features: np.ndarray
    """Each is from -1 to 1."""
    moves: tuple[str, ...]
    """The move that each action stands for, whether or not it is legal now."""


def _offers(view: View) -> list[list[float]]:
    """Each offer so far, as its maker stated it, from 0 to 1. In the record, only talk has several lines."""
    low, high = view["amounts"][0], view["amounts"][-1]
    announced = [entry for entry in view["record"] if "\n" not in entry]
    offers = []
    for entry in announced[: view["turns"] - view["turns_left"]]:
        stated = dict(zip(view["terms"], re.findall(r"\d+", entry), strict=True))
        offers.append([(int(stated[term]) - low) / (high - low) for term in view["priorities"]])
    return offers


@lru_cache(maxsize=256)
def _moves(priorities: tuple[str, ...], amounts: tuple[int, ...]) -> tuple[str, ...]:
    if set(priorities) == set(GOODS):
        form = " ".join(f"{good}={{{priorities.index(good)}}}" for good in GOODS)
        offers = [form.format(*share) for share in product(amounts, repeat=len(GOODS))]
    else:  # a narrow range has fewer prices
        offers = [f"price={price}" for price in amounts] + [""] * (PRICES - len(amounts))
    return ("walk away", "accept", *(f"offer {terms}" for terms in offers))


def numbers(view: View) -> Numbers:
    offers, amounts = _offers(view), view["amounts"]
    scale = view["best"] if view["terms"] == GOODS else amounts[-1] - amounts[0]
    gain = view["points"] - view["no_deal"]
    now = [
        1 if view["phase"] == "move" else -1,
        view["turns_left"] / view["turns"],
        (view["best"] - view["no_deal"]) / scale,
        gain / scale,
        np.sign(gain),
    ]
    earlier = np.zeros((view["turns"], 1 + len(view["terms"])))
    for age, offer in enumerate(reversed(offers)):
        earlier[age] = [1, *(2 * share - 1 for share in offer)]
    features = np.concatenate([now, earlier.ravel()]).clip(-1, 1).astype(np.float32)
    return Numbers(features, _moves(view["priorities"], amounts))
