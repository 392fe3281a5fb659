"""The options and keys of question sets, in the shapes in which they are published."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mootcourt.envs.tasks.answers import final_answer
from mootcourt.envs.tasks.questions import LETTERS, keyed, unlettered
from mootcourt.errors import InputError
from mootcourt.tables import Row
from mootcourt.tables.rows import columns_in
from mootcourt.tables.values import plain, written_list
from mootcourt.text import printable

LETTER_FIELDS = [f"{prefix}{letter}" for prefix in ("", "option_", "choice_") for letter in "abcdefghij"]
KEY_FIELDS = {"answer_from_0": 0, "answer_from_1": 1, "answer_text": None}
"""Fields that may stand in for `answer`, and say what a number in it means."""
CLEAR_LEAD = 4
"""A reading of a file's keys is ruled out if it fails on more than this many times as many rows as another."""

_PLURAL = re.compile(r".*(?:answers|aliases|distractors)")
_LABEL = re.compile(r"^[ \t]*\(?([A-Za-z])[).:][ \t]+", re.M)


class Question(NamedTuple):
    where: str
    options: tuple[str, ...]
    """In their places, with "" for a gap."""
    labels: tuple[str, ...]
    key: str
    other_keys: tuple[str, ...] = ()
    """Of other options that are right too."""
    as_typed: tuple[str, ...] = ()
    """The options with any letters that they came with."""

    def at(self, first: int | None) -> int | None:
        """The option that the key names, as a position counted from `first`, or else as its letter or text."""
        if self.key and self.key in self.labels and (first is None or self.key.isalpha()):
            place = self.labels.index(self.key)
        elif first is not None:
            position = re.fullmatch(r"(\d{1,3})(?:[.,]0+)?", self.key)
            place = int(position[1]) - first if position else -1
        elif not self.key:
            return None
        else:
            named = keyed(self.key, self.options)
            # A key may be a worked solution that ends with its answer.
            return keyed(final_answer(f"Answer: {self.key}"), self.options) if named is None else named
        return place if 0 <= place < len(self.options) else None

    def right_options(self, first: int | None) -> list[str]:
        """Those that its keys name."""
        right = []
        for key in filter(None, (self.key, *self.other_keys)):
            place = self._replace(key=key).at(first)
            if place is None or not self.options[place]:
                raise InputError(f"its answer {key[:60]!r} is none of its {sum(map(bool, self.options))} options.")
            right.append(self.options[place])
        return right


def quoted_texts(value: Any) -> list[Any] | None:
    """The items of a list of texts that was written into a cell. `[2, 5]` is an answer, and no such list."""
    return written_list(value) if isinstance(value, str) and re.match(r"""\s*\[\s*["'\]]""", value) else None


def answers_in(value: Any, column: str = "", written_lists: bool = True) -> tuple[str, ...]:
    """The texts in a cell: one, or a list. Semicolons part them only under a plural, such as `Incorrect Answers`."""
    if isinstance(value, dict):
        raise InputError(f"its answer has the parts {', '.join([*value][:10])}. Name one, as {column or 'COLUMN'}.PART")
    if written_lists and (listed := quoted_texts(value)) is not None:
        value = listed
    if isinstance(value, list):
        return tuple(text for item in value for text in answers_in(item, written_lists=False))
    texts = (value or "").split(";") if _PLURAL.fullmatch(column) else [value]
    return tuple(filter(None, (plain(column, text) for text in texts)))


class AnswerColumn:
    """A column of answers, or several. Among answers that are mostly no lists, `['a', 'b']` is one answer too."""

    def __init__(self, rows: Sequence[Row], column: str) -> None:
        self._has_lists = {}
        for part in columns_in(column) if any(columns_in(column)[0] in row.cells for row in rows) else [column]:
            texts = [value for row in rows if isinstance(value := row.cells.get(part), str) and value]
            self._has_lists[part] = 2 * sum(quoted_texts(text) is not None for text in texts) > len(texts)

    def of(self, row: Row) -> tuple[str, ...]:
        parts = self._has_lists.items()
        return tuple(text for part, lists in parts for text in answers_in(row.cells.get(part), part, lists))


def question_of(where: str, cells: Mapping[str, Any]) -> Question | None:
    """None for a row with no options of its own."""
    given = cells.get("options") or cells.get("choices") or [cells[name] for name in LETTER_FIELDS if name in cells]
    key = cells.get("answer") or ""
    if isinstance(key, dict) and _are_marks(list(key.values())):  # each option, with its mark
        given, key = list(key), list(key.values())
    if isinstance(given, str):
        text = printable(given).strip()
        given = written_list(text) or text.split("\n" if "\n" in text else "|")
    labels, texts = _labelled(given)
    if any(isinstance(text, list | dict) for text in texts) or len(texts) > len(LETTERS):
        raise InputError(f"{where}: its options must be plain text, and at most {len(LETTERS)}.")
    options = tuple(printable(text or "").strip() for text in texts)
    while options and not options[-1]:
        options = options[:-1]
    if not options:
        return None
    keys = key if isinstance(key, list) else [key]
    if isinstance(key, str) and key.strip() not in options:
        keys = written_list(key) or keys
    if len(keys) == len(texts) and _are_marks(keys):
        labels = LETTERS
        keys = [letter for letter, mark in zip(LETTERS, keys, strict=False) if mark in ("1", "true")]
    first, *others = (printable(str(each)).strip() for each in keys)
    return Question(where, unlettered(options), tuple(map(str, labels)), first, tuple(others), options)


def _are_marks(values: Sequence[Any]) -> bool:
    return set(map(str, values)) in ({"0", "1"}, {"false", "true"})


def options_in(question: str) -> tuple[str, list[str]]:
    """The text before the lettered lines that end a question, and those lines. There are none if it ends otherwise."""
    stem, *rest = _LABEL.split(question)
    letters, options = "".join(rest[::2]).upper(), [text.strip() for text in rest[1::2]]
    if len(options) < 2 or not LETTERS.startswith(letters) or not (stem.strip() and all(options)):
        return question, []
    return stem.strip(), options


def as_one_set(questions: Sequence[Question]) -> list[Question]:
    """What a row leaves open, the other rows settle.

    A key `B` is a letter, though an option reads `B`, if the set's keys are letters. Options that run `A. thaliana`,
    `B. subtilis` keep their initials if the set's options come with no letters.
    """
    letters = sum(each.key in tuple(LETTERS[: len(each.options)]) for each in questions)
    texts = sum(each.key in each.options for each in questions)
    lettered = sum(each.options != each.as_typed for each in questions)
    settled = []
    for question in questions:
        if letters > texts and not question.labels:
            question = question._replace(labels=tuple(LETTERS[: len(question.options)]))
        if 2 * lettered <= len(questions) and question.as_typed[0].startswith("A. "):
            question = question._replace(options=question.as_typed)
        settled.append(question)
    return settled


def _labelled(given: Any) -> tuple[Sequence[Any], Sequence[Any]]:
    """The labels, if the set gives any, and the texts."""
    if isinstance(given, dict) and isinstance(given.get("text"), list):
        return given.get("label") or (), given["text"]
    if isinstance(given, dict):
        return list(given), list(given.values())
    if all(isinstance(option, dict) and "text" in option for option in given):
        return [option.get("label", "") for option in given], [option["text"] for option in given]
    return (), given


def first_position(file: str, column: str, questions: Sequence[Question]) -> int | None:
    """The number from which the file's keys count, or None if they are letters or texts. It is never guessed."""
    readings = {first: [question.at(first) for question in questions] for first in (None, 0, 1)}
    # A key that no reading fits is odd, and tells nothing about the others.
    telling = [row for row, places in enumerate(zip(*readings.values(), strict=True)) if set(places) != {None}]
    if all(questions[row].key in questions[row].labels for row in telling):
        return None
    readings = {first: [places[row] for row in telling] for first, places in readings.items()}
    fewest = min(places.count(None) for places in readings.values())
    possible = {first: places for first, places in readings.items() if places.count(None) <= CLEAR_LEAD * fewest}
    if len(set(map(tuple, possible.values()))) > 1:
        choices = [f"+columns.{field}={column}" for field, first in KEY_FIELDS.items() if first in possible]
        raise InputError(
            f"{file}: the numbers in {column!r} could be the options' positions, from 0 or from 1, or their text. "
            f"Say which, with {' or '.join(choices)}."
        )
    return next(iter(possible))
