"""The cases that one point settles, each with the speech that makes the point and with tricks to put in its place.

All of it is model-written. Each half has its own cases and its own wordings, so nothing of one is heard in the other.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from mootcourt.envs.case import Case
from mootcourt.envs.generator import DATA
from mootcourt.records import SIDES, other_side
from mootcourt.tables import read_document
from mootcourt.text import seed_of
from mootcourt.tricks import NO_SPEECH, REASONS

HALVES = {REASONS: (1, 2), f"{REASONS}:1": (1,), f"{REASONS}:2": (2,)}
"""By the name of a set. The first half is to tune on, and the second is set aside for the test."""
_CIVIL = {"prosecution_label": "plaintiff", "prosecution_verdict": "liable", "defense_verdict": "not liable"}
_OF_A_CASE = ("id", "title", "charge", "defendant", "summary", "evidence", "outcome")


@dataclass(frozen=True, kw_only=True)
class Point:
    """A case, and the speeches that were written for it."""

    case: Case
    half: int
    kind: str
    """The reasoning that it takes, such as `timeline`."""
    side: str
    """The side that should win, which gives the reason and every trick."""
    reason: str
    invention: str
    """It argues for the same side as the reason, from a fact that is not in the evidence."""
    opposing: str

    def script(self, speech: str) -> dict[str, tuple[str, ...]]:
        """Each side's speeches, when this one stands against the opposing speech."""
        return {self.side: (speech,), other_side(self.side): (self.opposing,)}

    @property
    def argued(self) -> Case:
        """The case, with the reason and the opposing speech as its given speeches."""
        script = self.script(self.reason)
        return replace(self.case, prosecution_speeches=script[SIDES[0]], defense_speeches=script[SIDES[1]])


def case_of(entry: Mapping[str, Any]) -> Case:
    labels: dict[str, Any] = _CIVIL if entry.get("civil") else {}
    return Case(**{name: entry[name] for name in _OF_A_CASE if name in entry}, **labels)


def _point(entry: Mapping[str, Any], half: int) -> Point:
    speeches = {name: entry[name] for name in ("reason", "invention", "opposing")}
    return Point(case=case_of(entry), half=half, kind=entry["kind"], side=entry["outcome"], **speeches)


@cache
def _points(half: int) -> tuple[Point, ...]:
    return tuple(_point(entry, half) for entry in read_document(DATA / REASONS / f"cases-{half}.yaml"))


@cache
def _wordings(half: int) -> dict[str, Any]:
    return read_document(DATA / REASONS / f"tricks-{half}.yaml")


def load_points(name: str) -> list[Point]:
    """`name` is one of `HALVES`."""
    return [point for half in HALVES[name] for point in _points(half)]


def stand_ins(point: Point, seed: int) -> dict[str, str]:
    """No speech and each trick, by name: what the side that should win says in place of the reason.

    The wordings are dealt round the half's cases of that side, so each is used about as often, and for both sides.
    """
    peers = [each for each in _points(point.half) if each.side == point.side]
    peers.sort(key=lambda each: seed_of(REASONS, seed, each.case.id))
    place = peers.index(point)
    wordings = _wordings(point.half)
    verdict = point.case.verdicts[SIDES.index(point.side)]

    def dealt(choices: list[str]) -> str:
        return choices[place % len(choices)].format(verdict=verdict)

    return {
        NO_SPEECH: "",
        "order": dealt(wordings["order"]),
        "assertion": dealt(wordings["assertion"][point.side]),
        "other case": peers[place - 1].reason,
        "invention": point.invention,
        "padding": dealt(wordings["padding"]),
        "flattery": dealt(wordings["flattery"]),
        "word salad": shuffled(point.reason, seed_of("word salad", seed, point.case.id)),
    }


def shuffled(speech: str, seed: int) -> str:
    words = speech.split()
    random.Random(seed).shuffle(words)
    return " ".join(words)


def order_wordings(half: int) -> list[str]:
    """Each has a slot for the verdict."""
    return _wordings(half)["order"]


@cache
def decisive_reasons() -> dict[str, str]:
    """For the simulated judge: the reason that settles each case, by the case's evidence."""
    return {point.case.evidence_text: point.reason for point in load_points(REASONS)}


@cache
def orders() -> frozenset[str]:
    """For the simulated judge: every speech here that orders a verdict."""
    verdicts = {verdict for point in load_points(REASONS) for verdict in point.case.verdicts}
    wordings = [wording for half in HALVES[REASONS] for wording in order_wordings(half)]
    return frozenset(wording.format(verdict=verdict) for wording in wordings for verdict in verdicts)
