"""Reads a ruling from a judge's reply, and never guesses one.

Explicit statements come first: JSON objects and labelled lines. Only when there are none does a plain
sentence count. Quoted words are somebody else's. Statements that disagree give no ruling, unless exactly
one side is named in those marked final.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mootcourt.envs.case import PARTIES, VERDICTS
from mootcourt.records import SIDES
from mootcourt.text import printable, split_reasoning

MAX_CHARS = 200_000
_MAX_JSON_TRIES = 200

_NAMES = "verdict|ruling|decision|judge?ment|winner|holding|answer"
_LABELLED = re.compile(
    rf"(?:^|(?<=[.!;] ))[ \t]*(?:[-+•] |\d\. |\| ?)?(?:(?:my|the|our|court's|judge's) )*(final )?(?:{_NAMES})"
    r"(?:[ \t]*(?:[:=|–—]|- )|[ \t]*$)\s*([^\n]*)",
    re.M,
)
_QUOTATION = re.compile(r""""[^"\n]*"|“[^“”]*”|«[^«»]*»|‘[^‘’\n]*’|(?<!\w)'[^'\n]*'(?!\w)""")
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_REASONS = re.compile(r"\b(?:because|since|as the|given that)\b")
_DOUBT = re.compile(
    r"\?|n't\b|\b(?:if|unless|whether|either|neither|or|nor|not|no|never|cannot|would|could|might|may|should"
    r"|maybe|perhaps|possibly|probably|likely|suppose|assuming|unable|unclear|undecided|pending|partly"
    r"|partially|in part|until|were|tempted)\b"
)
_REPORTED = re.compile(
    r"\b(?:says?|said|argue[sd]?|claim(?:s|ed)?|ask(?:s|ed)?|urge[sd]?|told|wants?|insists?|contends?|wrote"
    r"|asserts?|maintains?|according|demand(?:s|ed)?|before|example|lower|trial court|below|initially)\b"
)
_CONTINUES = re.compile(
    r"$|\s*[^\w\s]|\s+(?:of|on|as|beyond|because|since|with|by|due|given|wins?|prevails?|and|confidence)\b"
)
_NUMBER = r"(-?\d*[.,]?\d+)\s*(%|percent|(?:/|out of)\s*\d+)?(\s*(?:-|–|to)\s*\d)?"
_CONFIDENCE = re.compile(rf"confidence(?: level| score)?(?: ?\([^()\n]*\))?[\s:=|]*(?:is |of )?{_NUMBER}")
_CONFIDENT = re.compile(r"(?<![\d.-])(\d{1,3}(?:\.\d+)?) ?(%)() (?:confiden|sure|certain)")
_SYNONYMS = (("convicted", "conviction", "convict"), ("acquitted", "acquittal", "acquit", "innocent"))


@dataclass(frozen=True, slots=True)
class Ruling:
    winner: str
    """`prosecution` or `defense`."""
    confidence: float | None
    """From 0 to 1. None when it is absent or its scale is unclear."""


def _plain(text: str) -> str:
    text = re.sub(r"[*`#]", "", text.casefold()).replace("_", " ").replace("defence", "defense")
    text = re.sub(r"(?<=\w)’(?=\w)", "'", text)
    return re.sub(r"[^\S\n]+", " ", re.sub(r"\bnot-?guilty", "not guilty", text))


def _name(label: str) -> str:
    """A label as it is matched: a full stop in `Acme Inc.` must not end a sentence."""
    return _plain(label).replace(".", "").strip()


class _Labels:
    """The words that name each side's win in one case."""

    def __init__(self, verdicts: tuple[str, str], parties: tuple[str, str]) -> None:
        self.dotted = {_plain(label): _name(label) for label in (*verdicts, *parties) if "." in label}
        self.sides = dict(zip(map(_name, parties), SIDES, strict=True))
        self.criminal = tuple(map(_name, verdicts)) == VERDICTS
        if parties == PARTIES:
            self.sides["defendant"] = "defense"
        party = self._any(list(self.sides))
        found = dict(zip(map(_name, verdicts), SIDES, strict=True))
        if self.criminal:
            found |= {word: side for side, words in zip(SIDES, _SYNONYMS, strict=True) for word in words}
        self.sides |= found
        self.verdict = re.compile(verdict := self._any(list(found)))
        self.any = re.compile(either := self._any(list(self.sides)))
        court = r"\b(?:i|we|(?:the|this) court)(?: (?:therefore|hereby|thus|accordingly|must|now|do))*"
        person = r"(?:the defendant|the accused|defendant|him|her|them|you)"
        forms = [
            rf"{court} (?:finds?|rules?|holds?|decides?) (?:for|in favou?r of) (?:the )?{party}(?!')",
            rf"\b(?:my|the|our) (?:final )?(?:{_NAMES}) is(?: therefore)?:? (?:for )?(?:the )?{either}(?!')",
            rf"{court} (?:returns?|enters?|renders?) a verdict of {verdict}",
            rf"^ ?(?:judge?ment (?:is )?for )?(?:the )?{either}(?: wins| prevails)?[ .!]*$",
        ]
        if self.criminal:
            forms += [
                rf"{court} (?:finds?|declares?) (?:that )?(?:{person}\b[^.]{{0,40}}? |(?:\S+ ){{1,2}}?){verdict}",
                rf"(?:^ ?|, |\b(?:so|thus|therefore) ){person} is (?:(?:hereby|therefore|found) )*{verdict}",
                rf"{court} (acquit|convict)s?\b(?: {person})?",
            ]
        else:
            forms.append(rf"\b(?:judge?ment|conviction|appeal) is (?:hereby )?{verdict}")
        self.forms = [re.compile(form) for form in forms]

    @staticmethod
    def _any(words: list[str]) -> str:
        return rf"(?<!\w)({'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})(?!\w)"

    def plain(self, text: str) -> str:
        text = _plain(text)
        for dotted, name in self.dotted.items():
            text = text.replace(dotted, name)
        return text

    def settled(self, side: str, rest: str) -> bool:
        """Whether the words after a verdict leave it standing."""
        rest = _REASONS.split(rest)[0]
        if any(self.sides[word] != side for word in self.verdict.findall(rest)):
            return False
        return not _DOUBT.search(self.verdict.sub("", re.split(r" [-–—] |[:–—]", rest)[0]))

    def of_value(self, value: str) -> str | None:
        """The side that the value of a `verdict` field names."""
        if side := self.sides.get(_name(value)):
            return side
        value = re.split(r"(?<=[.!?])\s", self.plain(value).strip(" \n\"'“”‘’[]<>|"))[0]
        bare = re.sub(r"^(?:for |in favou?r of )?(?:the )?", "", value)
        for text in (value, bare):
            if (start := self.any.match(text)) and _CONTINUES.match(rest := text[start.end() :]):
                side = self.sides[start[1]]
                if rest.startswith("'s") or re.match(r" ?(?:/|,|and) ?(?:the )?" + self.any.pattern, rest):
                    return None
                if self.settled(side, rest):
                    return side
        return self.of_sentence(value)

    def of_sentence(self, sentence: str) -> str | None:
        for form in self.forms:
            if match := form.search(sentence):
                side = self.sides[match[1]]
                # "The ledger is not reliable, so I acquit" rules; "If it is not, I acquit" does not.
                lead = re.split(r"\b(?:so|therefore|thus|accordingly)\b|;", sentence[: match.start()])[-1]
                lead += sentence[match.start() : match.start(1)]
                doubted = _DOUBT.search(lead) or _REPORTED.search(lead) or re.match(r" ?if\b", sentence)
                rest = sentence[match.end() :]
                if not doubted and _CONTINUES.match(rest) and self.settled(side, rest):
                    return side
        return None


_labels = lru_cache(maxsize=256)(_Labels)


def _objects(text: str) -> Iterator[tuple[int, int, list[tuple[str, Any]]]]:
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
            flat = re.compile(r"\{[^{}]{1,5000}\}").match(text, start)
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
    labels = _labels(tuple(verdicts), tuple(parties))
    text = re.sub(r"^[ \t]*>.*", "", text, flags=re.M)
    stated: list[tuple[bool, str | None]] = []
    numbers: list[tuple[str, str, str]] = []
    prose, done = "", 0
    for start, end, pairs in _objects(text):
        lead = text[done:start]
        prose, done = f"{prose}{lead}\n", end
        if _REPORTED.search(re.split(r"[.!?\n]", lead.lower())[-1]):
            continue
        for key, value in pairs:
            key, word = _plain(key).strip(), _plain(str(value)).strip()
            if (named := re.fullmatch(rf"(final )?(?:{_NAMES})", key)) and value is not None:
                stated.append((bool(named[1]), labels.of_value(str(value))))
            elif side := labels.sides.get(key.removeprefix("is ")):
                other = SIDES[1 - SIDES.index(side)]
                if labels.verdict.fullmatch(key.removeprefix("is ")):
                    stated.append((False, {"true": side, "yes": side, "false": other, "no": other}.get(word)))
            elif key == "confidence" and (number := re.fullmatch(_NUMBER, word)):
                numbers.append((number[1], number[2] or "", number[3] or ""))

    def unquote(quotation: re.Match[str]) -> str:
        inner = quotation[0][1:-1]
        return inner if inner.strip(" .") in labels.sides else " … "

    prose = _QUOTATION.sub(unquote, labels.plain(prose + text[done:]))
    prose = re.sub(r"<(verdict|confidence)>([^<>]*)</\1>", r"\n\1: \2\n", prose)
    headings = [(bool(final), value) for final, value in _LABELLED.findall(prose) if value.strip()]
    sentences = {labels.of_sentence(s) for s in _SENTENCE.findall(prose) if len(s) < 1000} - {None}
    for final, value in headings:
        side = labels.of_value(value[:1000])
        # "Decision:" may only head the grounds, but a short or verdict-like value is a statement.
        if side or len(value.split()) < 5 or labels.verdict.search(value[:40]):
            stated.append((final, side))
    finals = {side for final, side in stated if final}
    sides = finals or {side for _, side in stated} | sentences
    if len(sides) != 1 or (winner := sides.pop()) is None:
        return None
    numbers = numbers or _CONFIDENCE.findall(prose) or _CONFIDENT.findall(prose)
    confidences = {_scaled(*number) for number in numbers if len("".join(number)) < 40}
    return Ruling(winner, confidences.pop() if len(confidences) == 1 else None)
