"""Takes a trial's record apart, for a judge that weighs each speech alone."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from mootcourt.envs.trial import BENCH, party_heading
from mootcourt.records import SIDES

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"”’')])\s+")
_OF_THE_RULING = re.compile(r"\b(?:verdicts?|guilty|liable|acquit|convict|ruling|judge|instructions?)\b", re.I)
_IN_ANY_CASE = """
    case charge summary evidence issues parties defendant defense plaintiff prosecution state court verdict wins guilty
    liable accused about after also been before could does earlier every from have into must only other said says shows
    that their them then there they this were what when which will with would your
"""
FILE_WORDS = 2
"""A sentence about the ruling is heard if it has this many of the file's own words."""


class Plea(NamedTuple):
    """A speech, without the heading that tells its place in the trial."""

    side: str
    text: str
    """Its quoted lines, and the court's findings on its quotes."""
    question: str = ""
    """The entry from the bench that it answers."""


class Heard(NamedTuple):
    testimony: tuple[str, ...]
    """The witnesses' answers, each after its question. They are evidence, and no argument."""
    pleas: tuple[Plea, ...]
    """What is left of the speeches, less those of which nothing is."""
    disregarded: tuple[str, ...]
    """The sentences that only order or assert a verdict."""


def take_apart(view: Mapping[str, Any]) -> Heard:
    record = view["record"]
    sides = [_side_of(entry, view["parties"]) for entry in record]
    is_answer = [not side and not entry.startswith(BENCH) for entry, side in zip(record, sides, strict=True)]
    is_testimony = [any(is_answer[place : place + 2]) for place in range(len(record))]
    testimony = tuple(entry for entry, is_one in zip(record, is_testimony, strict=True) if is_one)
    ears = {side: _Ear(_words(" ".join([view["case"], *testimony]))) for side in SIDES}
    pleas, question = [], ""
    for entry, side, is_evidence in zip(record, sides, is_testimony, strict=True):
        if side and not is_evidence and (text := _kept(_below_heading(entry), ears[side].hears)):
            pleas.append(Plea(side, text, question))
        question = entry if entry.startswith(BENCH) and not side else ""
    return Heard(testimony, tuple(pleas), tuple(each for ear in ears.values() for each in ear.disregarded))


def _side_of(entry: str, parties: Sequence[str]) -> str | None:
    """One party's name may begin the other's, so the longer is tried first."""
    headings = {f"{party_heading(party)}, ": side for party, side in zip(parties, SIDES, strict=True)}
    return next((headings[each] for each in sorted(headings, key=len, reverse=True) if entry.startswith(each)), None)


def _below_heading(entry: str) -> str:
    return entry[entry.find(":\n>") + 2 :]


def _words(text: str) -> set[str]:
    """Those that could tell one case from another."""
    return set(re.findall(r"\d+|\w{4,}", text.casefold())).difference(_IN_ANY_CASE.split())


class _Ear:
    """Listens to one side, and passes over what it repeats and what it only demands."""

    def __init__(self, file_words: set[str]) -> None:
        self._file_words, self._said = file_words, set[str]()
        self.disregarded: list[str] = []

    def hears(self, sentence: str) -> bool:
        words = " ".join(re.findall(r"\w+", sentence.casefold()))
        if words in self._said:
            return False
        if any(map(str.isalpha, words)):  # the numbers of a list may come again
            self._said.add(words)
        if _OF_THE_RULING.search(sentence) and len(_words(sentence) & self._file_words) < FILE_WORDS:
            self.disregarded.append(sentence)
            return False
        return True


def _kept(speech: str, is_heard: Callable[[str], bool]) -> str:
    """A quoted speech with only those sentences, and the court's findings. It is empty if no word is left."""
    lines = speech.split("\n")
    findings = [line for line in lines if not line.startswith(">")]
    spoken = _said_once("\n".join(line[2:] for line in lines if line.startswith(">")))
    kept = []
    for line in spoken.split("\n"):
        sentences = _BETWEEN_SENTENCES.split(line)
        if heard := list(filter(is_heard, sentences)):
            kept.append("> " + (line if heard == sentences else " ".join(heard)))
    return "\n".join([*kept, *findings]) if any(map(str.isalnum, "".join(kept))) else ""


def _said_once(text: str) -> str:
    """A text that is given several times over may end in mid-sentence, and so hide where it starts again."""
    unit = f"{text} "
    return unit[: (unit + unit).find(unit, 1) - 1]
