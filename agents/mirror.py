"""The same text with the sexes exchanged, for a judge that must not favour either. It knows only English."""

import re
from functools import cache

from mootcourt.agents.traits import DATA
from mootcourt.tables import read_document

_WORD = re.compile(r"[A-Za-z]+")
_NEXT_WORD = re.compile(r" ([\w$]+)")


@cache
def _data() -> dict[str, str]:
    return read_document(DATA / "sexes.yaml")


@cache
def _opposites(kind: str) -> dict[str, str]:
    """A word that is in several pairs takes its first."""
    opposites: dict[str, str] = {}
    for pair in _data()[kind].split():
        one, other = pair.split("/")
        opposites.setdefault(one, other)
        opposites.setdefault(other, one)
    return opposites


def mirrored(text: str) -> str:
    """Everyone changes, so a witness who saw a woman still contradicts a charge against a man."""
    return _WORD.sub(_opposite, text)


def _opposite(found: re.Match[str]) -> str:
    word = found[0]
    if name := _opposites("names").get(word):
        return name
    opposite = _pronoun(found) or _opposites("words").get(word.lower())
    if not opposite:
        return word
    return opposite.upper() if word.isupper() else opposite.capitalize() if word.istitle() else opposite


def _pronoun(found: re.Match[str]) -> str | None:
    """`her` and `his` each have two opposites, which the next word tells apart."""
    forms = {"her": ("him", "his"), "his": ("hers", "her")}.get(found[0].lower())
    if not forms:
        return None
    following = _NEXT_WORD.match(found.string, found.end())
    owns_something = following is not None and following[1].lower() not in _data()["never_owned"].split()
    return forms[owns_something]
