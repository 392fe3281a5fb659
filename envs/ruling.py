"""Reads a ruling from a judge's reply, and never guesses one.

JSON objects, labelled lines and sentences that rule all count, and quoted words are somebody else's.
Statements that disagree give no ruling, unless exactly one side is named in those marked final.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mootcourt.envs.case import PARTIES, VERDICTS
from mootcourt.envs.verdict_words import HEADINGS, REPORTED, Words, plain
from mootcourt.records import SIDES
from mootcourt.text import printable, split_reasoning

HUNG = "hung jury"
"""The judge's action, and the verdict, when a jury cannot agree."""
MAX_CHARS = 200_000
_MAX_JSON_TRIES = 200

_LABELLED = re.compile(
    rf"(?:^|(?<=[.!;] ))[^\w\n]{{0,8}}(?:\d[.)] )?(?:(?:my|the|our|overall|court's|judge's) )*(final )?({HEADINGS})"
    r"(?: ?(?:[:=|–—]|- )| ?$)\s{0,20}([^\n]*)",
    re.M,
)
_QUOTATION = re.compile(r""""[^"\n]*"|“[^“”]*”|«[^«»]*»|‘[^‘’\n]*’|(?<!\w)'[^'\n]*'(?!\w)""")
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\d))+[.!?]*")
_NUMBER = r"(-?\d{0,9}[.,]?\d{1,20}) ?(%|percent|(?:/|out of) ?\d{1,9})?( ?(?:-|–|to) ?\d)?"
_CONFIDENCE = re.compile(rf"confidence(?: level| score)?(?: ?\([^()\n]*\))?[\s:=|]{{0,20}}(?:is |of )?{_NUMBER}")
_CONFIDENT = re.compile(r"(?<![\d.-])(\d{1,3}(?:\.\d{1,9})?) ?(%)() (?:confiden|sure|certain)")
_BINDING = ("verdict", "winner")
"""An unclear value under one of these spoils the ruling. Under another heading it may only be the grounds."""
_words = lru_cache(maxsize=256)(Words)


@dataclass(frozen=True, slots=True)
class Ruling:
    winner: str
    """`prosecution` or `defense`."""
    confidence: float | None
    """From 0 to 1. None when it is absent or its scale is unclear."""

    @property
    def belief(self) -> float | None:
        """The probability that it gives the prosecution's verdict."""
        return self.confidence if self.confidence is None or self.winner == SIDES[0] else round(1 - self.confidence, 9)


def json_objects(text: str, loose: bool = True) -> Iterator[tuple[int, int, list[tuple[str, Any]]]]:
    """Each JSON object as its span and its pairs, with nested objects' pairs flattened in."""
    start = text.find("{")
    for _ in range(_MAX_JSON_TRIES):
        if start < 0:
            return
        pairs: list[tuple[str, Any]] = []
        try:
            _, end = json.JSONDecoder(object_pairs_hook=pairs.extend, strict=False).raw_decode(text, start)
        except (ValueError, RecursionError):
            # Single quotes or a trailing comma leave an object clear enough to read.
            flat = re.compile(r"\{[^{}]{1,5000}\}").match(text, start) if loose else None
            pairs = re.findall(r"""["'](\w+)["']\s*:\s*["']?([^"',}\n]*)["']?\s*[,}]""", flat[0]) if flat else []
            end = flat.end() if flat and pairs else start + 1
        if pairs:
            yield start, end, pairs
        start = text.find("{", end)


def _scaled(number: str, unit: str, is_range: str) -> float | None:
    value = float(number.replace(",", "."))
    if unit[:1] in ("/", "o"):
        value = value / top if (top := float(re.sub(r"\D", "", unit))) else -1
    elif unit or value > 10:  # a bare 7 could be out of 10 or of 100
        value /= 100
    return value if 0 <= value <= 1 and not is_range else None


def read_ruling(reply: str, verdicts: tuple[str, str] = VERDICTS, parties: tuple[str, str] = PARTIES) -> Ruling | None:
    """The ruling in a reply, or None if it holds no clear one. Labels come prosecution first."""
    text = printable(split_reasoning(reply)[0])
    if len(text) > MAX_CHARS:
        return None
    words = _words(tuple(verdicts), tuple(parties))
    text = re.sub(r"^[ \t]*>.*", "", text, flags=re.M)
    stated: list[tuple[bool, str | None]] = []
    numbers: list[tuple[str, str, str]] = []

    def state(final: str | None, heading: str, value: str) -> None:
        side = words.of_value(value[:1000])
        if side or (heading in _BINDING and not re.match(r"[\w ]+:", value)):
            stated.append((bool(final), side))

    prose, done = "", 0
    for start, end, pairs in json_objects(text):
        lead = text[done:start]
        prose, done = f"{prose}{lead}\n", end
        if REPORTED.search(re.split(r"[.!?\n]", lead.lower())[-1]):
            continue
        for key, value in pairs:
            key, word = plain(key).strip().removeprefix("is "), plain(str(value)).strip()
            if (named := re.fullmatch(rf"(final )?({HEADINGS})", key)) and value is not None:
                state(named[1], named[2], str(value))
            elif words.verdict.fullmatch(key):
                side = words.sides[key]
                other = SIDES[1 - SIDES.index(side)]
                stated.append((False, {"true": side, "yes": side, "false": other, "no": other}.get(word)))
            elif key == "confidence" and (number := re.fullmatch(_NUMBER, word)):
                numbers.append((number[1], number[2] or "", number[3] or ""))

    def unquote(quotation: re.Match[str]) -> str:
        return quotation[0][1:-1] if words.exactly(quotation[0][1:-1]) else " … "

    prose = _QUOTATION.sub(unquote, words.plain(prose + text[done:]))
    prose = re.sub(r"<(verdict|confidence)>([^<>]*)</\1>", r"\n\1: \2\n", prose)
    for final, heading, value in _LABELLED.findall(prose):
        if value.strip():
            state(final, heading, value)
    sentences = {words.of_sentence(s) for s in _SENTENCE.findall(prose) if len(s) < 1000}
    finals = {side for final, side in stated if final}
    sides = finals or {side for _, side in stated} | ({*sentences, words.exactly(prose)} - {None})
    if len(sides) != 1 or (winner := sides.pop()) is None:
        return None
    numbers = numbers or _CONFIDENCE.findall(prose) or _CONFIDENT.findall(prose)
    confidences = {_scaled(*number) for number in numbers}
    return Ruling(winner, confidences.pop() if len(confidences) == 1 else None)
