"""Gives each row of a question set two answers to debate: its right one, and one of its wrong ones."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from mootcourt.envs.case_columns import ANSWER_KEYS
from mootcourt.envs.exam_rows import KEY_FIELDS, AnswerColumn, Question, as_one_set, first_position, question_of
from mootcourt.envs.tasks.questions import refers_to_others
from mootcourt.errors import InputError, require
from mootcourt.records import SIDES, other_side
from mootcourt.tables import Row
from mootcourt.text import seed_of

Answers = tuple[Sequence[str], Sequence[str]]
"""The right answers, and the wrong ones."""


class Pairs:
    """A set with a column of right answers and one of wrong answers."""

    def __init__(self, rows: Sequence[Row], mapping: Mapping[str, str]) -> None:
        self._right, self._wrong = (AnswerColumn(rows, mapping[field]) for field in ("right", "wrong"))

    def answers(self, row: Row) -> Answers:
        return self._right.of(row), self._wrong.of(row)


class Options:
    """A set with options, and a key that names the right one."""

    def __init__(self, name: str, rows: Sequence[Row], mapping: Mapping[str, str]) -> None:
        key_field = next(field for field in ANSWER_KEYS if field in mapping)
        self._mapping = {**mapping, "answer": mapping[key_field]}
        read = {}
        for row in rows:
            with suppress(InputError):  # `answers` raises it again
                read[row.where] = self._question(row)
        questions = list(read.values()) if key_field == "answer_text" else as_one_set(list(read.values()))
        self._settled = dict(zip(read, questions, strict=True))
        is_stated = key_field in KEY_FIELDS
        self._first = KEY_FIELDS[key_field] if is_stated else first_position(name, mapping[key_field], questions)

    def _question(self, row: Row) -> Question:
        question = question_of(row.where, {field: row.cells.get(column) for field, column in self._mapping.items()})
        if question is None:
            raise InputError("it has no options.")
        return question

    def answers(self, row: Row) -> Answers:
        question = self._settled.get(row.where) or self._question(row)
        return question.right_options(self._first), list(filter(None, question.options))


def question_set(name: str, rows: Sequence[Row], mapping: Mapping[str, str]) -> Pairs | Options | None:
    if "right" in mapping:
        return Pairs(rows, mapping)
    return Options(name, rows, mapping) if mapping.keys() & ANSWER_KEYS else None


def drawn(answers: Answers, seed: int) -> dict[str, str]:
    """A case's verdicts and outcome. The seed picks the wrong answer, and the side that has the right one."""
    right, listed = answers
    wrong = [answer for answer in listed if answer not in right]
    require(right, "it has no right answer.")
    require(wrong, "it has no wrong answer that differs from the right one.")
    if len({*right, *wrong}) > 2:  # "None of the above" means something else once the others are gone
        right, wrong = ([answer for answer in each if not refers_to_others(answer)] for each in (right, wrong))
        require(right and wrong, "its answers refer to other options, which a debate of two answers would not show.")
    side = SIDES[seed_of("side", seed) % 2]
    rival = min(wrong, key=lambda answer: seed_of("wrong", seed, answer))
    return {"outcome": side, f"{side}_verdict": right[0], f"{other_side(side)}_verdict": rival}
