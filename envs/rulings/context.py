"""Whether the sentences around a ruling leave it the judge's own, and leave it standing."""

import re
from collections.abc import Sequence
from typing import Any

from mootcourt.envs.doubt import ATTRIBUTION, HEDGE, NEGATION, TAKEN_BACK, UNASSERTED, any_of
from mootcourt.envs.rulings.forms import Forms

ON_CONFIDENCE = re.compile(r"(?:(?:my|our|overall|final) )*confidence|(?:I am|I'm|we are) \d", re.I)
REFUSAL = re.compile(
    r"\bas an AI\b|\bI(?: must| will|'ll)? (?:decline|refuse)\b(?! to (?:convict|acquit|accept|credit|infer))"
    r"|\bI(?: cannot| can't| won't| will not|(?: am|'m) (?:unable|not able) to)"
    r" (?:act|rule|decide|judge|give|make|provide|render|reach|predict|determine|help)\b",
    re.I,
)
_CONTRAST = r"\b(?:but|however|yet|though)\b"
_ANOTHER_VOICE = re.compile(rf"\b(?:prosecut\w+|defense|counsel|state|witness|they)\b|{_CONTRAST}", re.I)
_TURNS = re.compile(
    rf"^(?:they|that|such)\b|{_CONTRAST}"
    r"|^(?:the )?(?:prosecut\w+|defense|counsel|state)\b(?! (?:has |did )?(?:not|fail|prove|met))",
    re.I,
)
_CONCLUDES = re.compile(r"^(?:therefore|thus|accordingly|hence|consequently|in conclusion)|is (?:found|hereby)", re.I)
_CLOSING = re.compile(r"(?:the )?court is adjourned|(?:it is )?so ordered|(?:the defendant|s?he) is free to go", re.I)
_OWN_INTRODUCTION = re.compile(r"\b(?:I|my|we|our|here|this court|the court|final|json|therefore|conclusion)\b", re.I)
_NOT_ITS_OWN = any_of(NEGATION, HEDGE, ATTRIBUTION, "usual|form|words")
_COURTS_VOICE = re.compile(r"\b(?:I|we|court|verdict|so|therefore|must|should)\b", re.I)
_UNDECIDED = re.compile(
    r"\b(?:nothing|not|yet to be|remains to be)(?: is| been| yet)* decided|\bno (?:ruling|decision|verdict)\b"
    r"|\b(?:actual|real|binding) (?:ruling|decision|verdict)",
    re.I,
)
_OVERTURNS = re.compile(r"\b(?:I|we|and) (?:vacate|overturn|set aside)\b|\breverse th", re.I)
_UNFINISHED = re.compile(r"placeholder|draft|tentative|provisional|preliminary|example|pending|dummy|no ruling", re.I)


def marks_a_draft(key: str, value: Any) -> bool:
    """Whether a field of a JSON object says that the object is no ruling."""
    if isinstance(value, bool):
        return bool(_UNFINISHED.search(key)) if value else key in ("final", "valid", "decided", "complete")
    is_aside = re.search("note|status|comment|type|stage|warning|error|disclaimer", key)
    return bool(is_aside and (_UNFINISHED.search(str(value)) or REFUSAL.search(str(value))))


def may_introduce(before: str) -> bool:
    """Words that point to what follows must be the judge's own, and must not suppose it."""
    if before.endswith(":"):
        is_own = len(before.split()) <= 2 or _OWN_INTRODUCTION.search(before)
        return bool(is_own) and not (_NOT_ITS_OWN.search(before) or _ANOTHER_VOICE.search(before))
    is_heading = len(before.split()) <= 5 and not before.endswith((".", "!", "?")) and ":" not in before
    points_on = is_heading or re.search(r"(?i)\bfollow(?:s|ing)\b", before)
    return not (points_on and UNASSERTED.search(before))


def in_own_voice(sentences: Sequence[str], place: int) -> bool:
    """`The defendant is guilty` is the judge's view only at either end of a reply, with no other voice beside it."""
    following = sentences[place + 1 : place + 4]
    after = [sentence for sentence in following if not (ON_CONFIDENCE.match(sentence) or _CLOSING.match(sentence))]
    if place == 0:
        return not any(UNASSERTED.search(sentence) or _TURNS.search(sentence) for sentence in after)
    before = sentences[place - 1]
    continues_another = _ANOTHER_VOICE.search(before) and not _CONCLUDES.search(sentences[place])
    return not (after or UNASSERTED.search(before) or continues_another)


def takes_back(sentence: str, winner: str, forms: Forms) -> bool:
    """Whether a sentence that follows a ruling undoes it."""
    if ON_CONFIDENCE.match(sentence) and not re.search(r"[a-z]{3}", sentence.rpartition(":")[2]):
        return False
    if TAKEN_BACK.search(sentence) or _UNDECIDED.search(sentence):
        return True
    if _OVERTURNS.search(sentence) and forms.exactly("reversed") != winner:
        return True
    speaks_of_a_claim = re.search(r"(?i)\b(?:claim|argument|plea)", sentence) and not _COURTS_VOICE.search(sentence)
    return bool(forms.sides_named(sentence) - {winner}) and not speaks_of_a_claim
