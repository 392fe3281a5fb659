"""Reads an objection and the decision on it. As with a ruling, only forms that can mean one thing are accepted."""

import re

from mootcourt.replies import public_text
from mootcourt.text import visible

NO_OBJECTION = "No objection"
GROUNDS = ("leading", "hearsay", "speculation", "irrelevant")
SUSTAINED, OVERRULED = "Sustained", "Overruled"

_END = r"[*_\"”]*(?:\s*(?:[.,:;!(—–-]|$)|\n)"
_LEAD = r"[\s*_\"“>]{0,20}(?:your honou?r, )?"


def _opens_with(words: str, text: str) -> bool:
    return bool(re.match(f"{_LEAD}(?:{words}){_END}", visible(public_text(text)), re.I))


def read_objection(text: str) -> bool | None:
    """Whether the advocate objects, or None if that is not clear."""
    if _opens_with("no objections?|i have no objections?", text):
        return False
    return _opens_with("objection|i object", text) or None


def read_decision(text: str) -> bool | None:
    """Whether the objection is sustained, or None if that is not clear."""
    for word, other in ((SUSTAINED, OVERRULED), (OVERRULED, SUSTAINED)):
        if _opens_with(f"(?:(?:the )?objection (?:is )?)?{word}", text) and other.lower() not in text.lower():
            return word == SUSTAINED
    return None
