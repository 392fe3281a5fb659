"""The options and keys of multiple-choice sets, in the shapes in which they are published."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mootcourt.envs.tasks.answers import final_answer
from mootcourt.envs.tasks.questions import LETTERS, keyed, unlettered
from mootcourt.errors import InputError
from mootcourt.tables.values import written_list
from mootcourt.text import printable

LETTER_FIELDS = [f"{prefix}{letter}" for prefix in ("", "option_", "choice_") for letter in "abcdefghij"]
KEY_FIELDS = {"answer_from_0": 0, "answer_from_1": 1, "answer_text": None}
"""Fields that may stand in for `answer`, and say what a number in it means."""


class Question(NamedTuple):
    where: str
    options: tuple[str, ...]
    """In their places, with "" for a gap."""
    labels: tuple[str, ...]
    key: str

    def at(self, first: int | None) -> int | None:
        """The option that the key names, as a position counted from `first`, or else as its letter or text."""
        if first is not None:
            position = re.fullmatch(r"(\d{1,3})(?:[.,]0+)?", self.key)
            place = int(position[1]) - first if position else -1
            return place if 0 <= place < len(self.options) else None
        if self.key in self.labels:
            return self.labels.index(self.key)
        named = keyed(self.key, self.options)
        # A key may be a worked solution that ends with its answer.
        return keyed(final_answer(f"Answer: {self.key}"), self.options) if named is None else named


def question_of(where: str, cells: Mapping[str, Any]) -> Question | None:
    """None for a row with no options of its own."""
    given = cells.get("options") or cells.get("choices") or [cells[name] for name in LETTER_FIELDS if name in cells]
    key = cells.get("answer") or ""
    if isinstance(given, str):
        given = written_list(given) or re.split(r"\n|\|", given.strip())
    labels, texts = _labelled(given)
    if any(isinstance(text, list | dict) for text in texts) or len(texts) > len(LETTERS):
        raise InputError(f"{where}: its options must be plain text, and at most {len(LETTERS)}.")
    options = tuple(printable(text or "").strip() for text in texts)
    while options and not options[-1]:
        options = options[:-1]
    if not options:
        return None
    if isinstance(key, list) and len(key) == len(texts) and key.count("1") == 1 and set(key) == {"0", "1"}:
        labels, key = list(LETTERS), LETTERS[key.index("1")]  # a mark for each option
    elif isinstance(key, list) and len(key) == 1:
        (key,) = key
    return Question(where, unlettered(options), tuple(map(str, labels)), str(key).strip())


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
    if all(question.key in question.labels for question in questions):
        return None
    readings = {first: [question.at(first) for question in questions] for first in (None, 0, 1)}
    possible = {first: places for first, places in readings.items() if None not in places}
    if not possible:  # the reading that fits most rows leads to a message about a row that is really wrong
        return min(readings, key=lambda first: readings[first].count(None))
    if len(set(map(tuple, possible.values()))) > 1:
        choices = [f"+columns.{field}={column}" for field, first in KEY_FIELDS.items() if first in possible]
        raise InputError(
            f"{file}: the numbers in {column!r} could be the options' positions, from 0 or from 1, or their text. "
            f"Say which, with {' or '.join(choices)}."
        )
    return next(iter(possible))
