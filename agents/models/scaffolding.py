"""What a model copies from its prompt into a speech: a seat's label, the record's quoting marks, a trait's words.

A request for a speech names these in its view: `labels` for its own seat, `other_labels`, and `instructions`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from mootcourt.records import Completion, Request
from mootcourt.replies import cleaned

OPENING_WORDS = 4
COPIED_WORDS = 5
LONGEST_LABEL = 200

_WORD = re.compile(r"\w+")
_SENTENCE = re.compile(r"[^.!?。\n]+[.!?。]*[*_]*")
_QUOTATION = re.compile(r"""["“«][^"“”«»]*["”»]|(?<!\w)['‘].+?['’](?!\w)""")
_QUOTING_MARK = re.compile(r"(?m)^>(?: |$)")
_PARTS_OF_A_LABEL = "the|for|of|on|s|lawyer|attorney|counsel|advocate|side|opening|closing|statement|argument|speech"
_HEADING = re.compile(
    r"""
    [*_]* \[ (?P<tag>[^]\n]+) ] [*_]* :?    # [Defense]
    | (?!["“'‘«]) (?P<words>[^:：\n]++)
      (?: [:：] (?:[*_]+(?!\S))?            # **Defense, opening:**
      | (?<![.,;!?]) \n )                   # or a line of its own
    """,
    re.VERBOSE,
)

Words = tuple[str, ...]
Scaffolding = Mapping[str, Sequence[str]]


def _words(text: str) -> Words:
    return tuple(map(str.lower, _WORD.findall(text)))


@lru_cache(maxsize=1024)
def _sentences(*instructions: str) -> tuple[Words, ...]:
    """Words in quotation marks are left out, since a trait gives those to be said."""
    unquoted = "\n".join(_QUOTATION.sub("\n", instruction) for instruction in instructions)
    return tuple(words for words in map(_words, _SENTENCE.findall(unquoted)) if len(words) > 1)


class Instructions:
    """Finds where a speech recites its traits' instructions, whatever its case and punctuation.

    It recites if it has five of their words in a row, or the first four of one of their sentences, or the whole
    of a shorter one. Two words are too few to tell, unless they start a clause. Words that the case file has too
    are anyone's to say. Where they have blanks in square brackets, a bracket is a recital too.
    """

    def __init__(self, instructions: Sequence[str], file: str = "") -> None:
        self._has_blanks = any("[" in each for each in instructions)
        phrases = set()
        for sentence in _sentences(*instructions):
            phrases.add(sentence[:OPENING_WORDS])
            phrases.update(sentence[i : i + COPIED_WORDS] for i in range(len(sentence) - COPIED_WORDS + 1))
        in_file = f" {' '.join(_words(file))} "
        self._phrases = {phrase for phrase in phrases if f" {' '.join(phrase)} " not in in_file}

    def recited_at(self, speech: str) -> int | None:
        """The place of the first recited word."""
        found = list(_WORD.finditer(speech))
        words = _words(speech)
        for i, word in enumerate(found):
            starts_clause = not i or speech[found[i - 1].end() : word.start()] != " "
            for size in range(2 if starts_clause else 3, COPIED_WORDS + 1):
                if i + size <= len(words) and words[i : i + size] in self._phrases:
                    return word.start()
        return speech.index("[") if self._has_blanks and "[" in speech else None


@lru_cache(maxsize=256)
def _label(names: tuple[str, ...]) -> re.Pattern[str]:
    """Matches words that hold one of these names, and beside it only what headings are made of."""
    name = "|".join(re.escape(" ".join(words)) for words in map(_words, names) if words) or "(?!)"
    part = rf"(?:{_PARTS_OF_A_LABEL}|issue|round|\d+)"
    return re.compile(rf"(?:(?!the |\d){part} (?:the )?)*(?:{name})(?: (?:{name}|{part}))*")


def _after_label(speech: str, names: Sequence[str]) -> str:
    may_have_one = ":" in speech or "\n" in speech or "]" in speech or "：" in speech
    if not (may_have_one and (heading := _HEADING.match(speech, 0, LONGEST_LABEL))):
        return speech
    words = _words((heading["words"] or heading["tag"]).replace("_", " "))
    return speech[heading.end() :].lstrip() if _label(tuple(names)).fullmatch(" ".join(words)) else speech


def _after_recital(speech: str, instructions: Sequence[str]) -> str:
    """Only a first sentence that has no word of its own is dropped."""
    opening = word[0].lower() if (word := _WORD.search(speech)) else ""
    for told in _sentences(*instructions):
        if told[0] == opening and (first := _SENTENCE.match(speech)):
            said = _words(first[0])
            if said[:2] == told[:2] and set(said) <= set(told):
                return speech[first.end() :].lstrip()
    return speech


def _without_quoting_marks(speech: str, is_labelled: bool) -> str:
    """With no label above it, a quoted line before plain ones is the speaker's own quotation."""
    if not _QUOTING_MARK.match(speech):
        return speech
    lines = [line for line in speech.splitlines() if line.strip()]
    is_copied = is_labelled or all(map(_QUOTING_MARK.match, lines))
    return _QUOTING_MARK.sub("", speech).strip() if is_copied else speech


def bare_speech(
    speech: str, labels: Sequence[str], other_labels: Sequence[str] = (), instructions: Sequence[str] = ()
) -> str:
    """The speech without the scaffolding that it starts with.

    The other side's label stays if the speaker's own follows, since the speech then sets two accounts side by side.
    """
    bare = _stripped(speech, (*labels, *other_labels), instructions)
    if bare == speech:
        return speech
    later = (sentence.strip() for sentence in _SENTENCE.findall(speech)[1:])
    is_dialogue = any(_after_label(sentence, labels) != sentence for sentence in later)
    return _stripped(speech, labels, instructions) if is_dialogue else bare


def _stripped(speech: str, names: Sequence[str], instructions: Sequence[str]) -> str:
    while True:
        unlabelled = _after_label(speech, names)
        bare = _after_recital(_without_quoting_marks(unlabelled, unlabelled != speech), instructions)
        if bare == speech:
            return speech
        speech = bare


def scaffolding_of(request: Request) -> Scaffolding:
    """Empty unless a model is asked for a speech, and writes its first words itself."""
    if request.cue or "labels" not in request.view:
        return {}
    view = request.view
    return {"labels": view["labels"], "other_labels": view["other_labels"], "instructions": view["instructions"]}


def without_scaffolding(reply: Completion, scaffolding: Scaffolding) -> Completion:
    """For a reply that has just arrived. A stored one must stay as it is, since later replies answered its words."""
    if not scaffolding:
        return reply
    public = cleaned(reply)
    speech = public.text.strip()
    bare = bare_speech(speech, **scaffolding)
    return reply if bare == speech else replace(public, text=bare)
