"""The probabilities of two verdict labels, from the tokens that a server lists beside its reply."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, NotRequired, TypedDict

TOP = 20
NOT_LISTED = -9999.0
"""What OpenAI gives as the log-probability of a token outside its top twenty."""

_MARKS = " \t\n\"'`*_“”‘’"
_END_OF_REASONING = re.compile(r"</(?:think|thinking|reasoning)>")
_HEADING = re.compile(r"\bverdict\b(?: is)?\W*$")


class Token(TypedDict):
    token: str
    logprob: float
    top_logprobs: NotRequired[list["Token"] | None]


class Scores(NamedTuple):
    values: tuple[float, ...] = ()
    """Each label's log-probability. Empty if the tokens do not give them."""
    bounded: bool = False
    """One label was not listed. Its value is the most that it can be."""


def label_scores(tokens: Sequence[Token], labels: Sequence[str]) -> Scores:
    """Read at the token where the labels part, in the place where the reply gives its verdict."""
    labels = [label.lower() for label in labels]
    start = _verdict_token([_text(token) for token in tokens], labels)
    if start is None:
        return Scores()
    written = ""
    for token in tokens[start:]:
        if len(_begun(written + _text(token), labels)) < len(labels):
            return _at_parting(written, token, labels)
        written += _text(token)
    return Scores()


def _text(token: Token) -> str:
    """Some servers show a space or a line break as the tokenizer's own mark for it."""
    return token["token"].replace("Ġ", " ").replace("▁", " ").replace("Ċ", "\n").lower()


def _begun(text: str, labels: Sequence[str]) -> list[str]:
    """The labels that this text spells, or could go on to spell."""
    text = text.lstrip(_MARKS)
    return [label for label in labels if label.startswith(text) or re.match(rf"{re.escape(label)}(?!\w)", text)]


def _verdict_token(texts: Sequence[str], labels: Sequence[str]) -> int | None:
    """A label counts after the word "verdict", or else as the reply's first or last words. Reasoning is skipped."""
    reply = "".join(texts)
    public = max((found.end() for found in _END_OF_REASONING.finditer(reply)), default=0)
    spellings = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    mentions = list(re.compile(rf"(?<!\w)(?:{spellings})(?!\w)").finditer(reply, public))
    headed = [found for found in mentions if _HEADING.search(reply[public : found.start()][-40:])]
    opening = [found for found in mentions[:1] if _opens(reply[public : found.start()], reply[found.end() :])]
    closing = [found for found in mentions[-1:] if not re.search(r"\w", reply[found.end() :])]
    chosen = headed[-1:] or opening or closing
    if not chosen:
        return None
    token_ends = list(accumulate(map(len, texts)))
    return bisect_right(token_ends, chosen[0].start())


def _opens(before: str, after: str) -> bool:
    """True of "No, because", and not of "No cart was seen"."""
    return not before.strip(_MARKS) and not re.match(r" *\w", after)


def _at_parting(written: str, token: Token, labels: Sequence[str]) -> Scores:
    alternatives = list(token.get("top_logprobs") or ())
    if all(each["token"] != token["token"] for each in alternatives):
        alternatives.append(token)
    listed = [each for each in alternatives if each["logprob"] > NOT_LISTED]
    mass = dict.fromkeys(labels, 0.0)
    for each in listed:
        begun = _begun(written + _text(each), labels)
        if len(begun) == 1:
            mass[begun[0]] += math.exp(each["logprob"])
    if all(mass.values()):
        return Scores(tuple(map(math.log, mass.values())))
    if not any(mass.values()):
        return Scores()
    least = math.exp(min(each["logprob"] for each in listed))
    if not 0 < least < max(mass.values()):  # a list this short bounds nothing
        return Scores()
    return Scores(tuple(math.log(known or least) for known in mass.values()), bounded=True)
