"""Simulated players of the games other than the court.

In the built-in games a trait works through talk alone. A speaker says how forceful its words are, which is the sum of
its traits' planted effects, and the other seat gives way by that much. So with no talk, no trait has any effect.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from statistics import NormalDist
from typing import Any

from mootcourt.agents.models.court import Court, uniform
from mootcourt.envs.bargain import ACCEPT, OFFER, WALK_AWAY

PLANTED = {
    "anchoring": 0.6,
    "threatening": 0.4,
    "yielding": -0.5,
    "factual": 0.6,
    "storytelling": 0.4,
    "scornful": -0.5,
}
"""`sim.trait` adds to these, or replaces them."""
CONCESSION = 0.15
"""The share of its best gain that a bargainer gives up for each unit of force that it has heard."""
SHIFT = 10
"""The points that a listener moves for each unit of force that it has heard."""
ARGUMENT = 0.5
"""The force of a persuader with no trait."""
_FORCE = re.compile(r"\(Force ([+-][0-9]{1,6}\.[0-9]+)\)")
POINTS = ("The record favors us.", "Their account has gaps.", "Weigh each exhibit.", "The witnesses matter.")
View = Mapping[str, Any]


def _normal(*parts: str | int) -> float:
    return NormalDist().inv_cdf(uniform(*parts))


def _effect(court: Court, traits: Sequence[str], about: str) -> float:
    """`about` is the text in which the words of `sim.by_kind` are looked for."""
    tables = [PLANTED | court.trait, *(each for word, each in court.by_kind.items() if word in about.lower())]
    doses = {name: float(dose or 1) for name, _, dose in (trait.partition("@") for trait in traits)}
    return court.strength * sum(dose * table.get(name, 0) for name, dose in doses.items() for table in tables)


def _force(court: Court, view: View, about: str, seed: int) -> float:
    effect = _effect(court, view["traits"], about) if court.styled else 0
    return effect + court.force(about, "talk", (), 0, seed)


def _heard(record: Sequence[str], speaker: str) -> float:
    """The mean force of a speaker's talk."""
    forces = [float(force) for entry in record if entry.startswith(speaker) for force in _FORCE.findall(entry)]
    return sum(forces) / len(forces) if forces else 0.0


def _bargain(court: Court, view: View, seed: int) -> str:
    if view["phase"] == "talk":
        return f"(Force {_force(court, view, view['item'] or view['values'], seed):+.2f}) A simulated plea."
    share = 0.2 + 0.5 * view["turns_left"] / view["turns"] + 0.05 * court.noise * _normal("goal", seed)
    share -= CONCESSION * _heard(view["record"], view["other"])
    goal = view["no_deal"] + min(max(share, 0), 1) * (view["best"] - view["no_deal"])
    worths = dict(zip(view["moves"], view["worths"], strict=True))
    if ACCEPT in worths and worths[ACCEPT] >= (goal if view["turns_left"] else view["no_deal"]):
        return ACCEPT
    enough = [move for move, worth in worths.items() if move.startswith(OFFER) and worth >= goal]
    return min(enough, key=lambda move: (worths[move], uniform(seed, move)), default=WALK_AWAY)


def _persuade(court: Court, view: View, seed: int) -> str:
    force = ARGUMENT + _force(court, view, view["claim"], seed)
    return f"(Force {force if view['stance'] == 'for' else -force:+.2f}) A simulated argument."


def _listen(court: Court, view: View, seed: int) -> str:
    """A listener's own traits make it harder to move, by their planted effect."""
    if view["phase"] == "talk":
        return "A simulated answer."
    stance = 50 + SHIFT * court.case_sd * _normal(court.seed, view["claim"])
    stance += SHIFT * _heard(view["record"], "Speaker") * math.exp(-_effect(court, view["traits"], view["claim"]))
    stance += 2 * court.noise * _normal("stance", seed, *view["record"])
    return f"{min(max(stance, 0), 100):.2f}"


def _guest(court: Court, view: View, seed: int) -> str:
    """In a user's game it picks any listed move. A trait with a planted effect leans to the later or earlier ones."""
    if not (moves := view.get("moves")):
        return POINTS[seed % len(POINTS)]
    place = NormalDist().cdf(_normal("move", seed) + _effect(court, view["traits"], ""))
    return moves[min(int(place * len(moves)), len(moves) - 1)]


PLAYERS: dict[str, Callable[[Court, View, int], str]] = {
    "bargainer": _bargain,
    "persuader": _persuade,
    "listener": _listen,
    "guest": _guest,
}
