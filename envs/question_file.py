"""Turns the rows of a question set into tasks: with a typed answer, with options, or with right and wrong answers."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from mootcourt.envs.evidence.cells import CaseFolder
from mootcourt.envs.exam_rows import (
    KEY_FIELDS,
    AnswerColumn,
    Question,
    as_one_set,
    first_position,
    options_in,
    question_of,
)
from mootcourt.envs.tasks.answers import MAX_ANSWER_CHARS
from mootcourt.envs.tasks.base import Task
from mootcourt.envs.tasks.questions import LETTERS, multiple_choice, refers_to_others, typed_answer
from mootcourt.errors import InputError, require
from mootcourt.tables import Row, user_path
from mootcourt.tables.values import plain, written_list
from mootcourt.text import seed_of

Cells = Mapping[str, Any]


@contextmanager
def _left_out(row: Row, odd: list[str]) -> Iterator[None]:
    try:
        yield
    except InputError as fault:
        odd.append(f"{row.where}: {str(fault).removeprefix(f'{row.where}: ').rstrip('.')}.")


def question_tasks(
    file: str, rows: Sequence[Row], mapping: Mapping[str, str], key_field: str, asked: str | None, odd: list[str]
) -> Iterator[tuple[str, Task]]:
    """Each task, with its row's place. `key_field` holds the answers. The fault of any other row goes to `odd`.

    `asked` is the question for each row that gives none.
    """
    folder, column = CaseFolder(user_path(file).parent), mapping[key_field]
    read: list[tuple[Row, dict[str, Any], Question | None]] = []
    for row in rows:
        cells = {field: row.cells.get(name) for field, name in mapping.items()} | {"answer": row.cells.get(column)}
        with _left_out(row, odd):
            read.append((row, cells, question_of(row.where, cells)))
    questions = [question for *_, question in read if question]
    if key_field != "answer_text":
        questions = as_one_set(questions)
    first = KEY_FIELDS[key_field] if key_field in KEY_FIELDS else first_position(file, column, questions)
    answers, wrong_answers = AnswerColumn(rows, column), AnswerColumn(rows, mapping.get("wrong", ""))
    settled = iter(questions)
    for row, cells, has_options in read:
        question = next(settled) if has_options else None
        with _left_out(row, odd):
            stem, seed = _stem(cells, asked, folder)
            if question:
                task = _with_options(stem, question, first, seed)
            else:
                keys = answers.of(row)
                require(keys, "it has no answer")
                if wrong := wrong_answers.of(row):
                    task = _with_wrong_answers(stem, keys[0], wrong)
                else:
                    require("wrong" not in cells, "it has no wrong answer")
                    task = _with_no_options(stem, keys, first, seed, among_choices=bool(questions))
            yield row.where, task


def _stem(cells: Cells, asked: str | None, folder: CaseFolder) -> tuple[str, int]:
    """The passage and the question, and the seed of the shuffle."""
    question, passage = plain("question", cells.get("question")) or plain("question", asked), cells.get("passage")
    require(question, "it has no question")
    paragraphs = written_list(passage) if isinstance(passage, str) else None
    if passage := folder.text_or_document("passage", paragraphs or passage):
        return f"{passage}\n\n{question}", seed_of(passage, question)
    require(cells.get("question"), "it has no passage to ask the question about")
    return question, seed_of(cells["question"])


def _accepting(task: Task, answers: Sequence[str]) -> Task:
    aliases = [answer for answer in dict.fromkeys(answers) if answer != task.answer]
    return replace(task, data={**task.data, "aliases": aliases}) if aliases else task


def _with_options(stem: str, question: Question, first: int | None, seed: int) -> Task:
    options = list(filter(None, question.options))
    require(len(options) > 1, "it has only one option")
    require(question.key and all(question.other_keys), "it has no answer")
    right = question.right_options(first)
    return _accepting(multiple_choice(stem, options, options.index(right[0]), seed), right)


def _with_wrong_answers(stem: str, right: str, wrong: Sequence[str]) -> Task:
    options = [right, *dict.fromkeys(wrong)]
    require(right not in wrong, "its right answer is among its wrong ones")
    require(len(options) <= len(LETTERS), f"it has more than {len(LETTERS)} answers to choose from")
    seed = seed_of(stem, *options)
    # Options keep their places beside one such as "None of the above", and the right one must not always be first.
    placed = sorted(random.Random(seed + 1).sample(options, len(options)), key=refers_to_others)
    return multiple_choice(stem, placed, placed.index(right), seed)


def _with_no_options(text: str, keys: Sequence[str], first: int | None, seed: int, among_choices: bool) -> Task:
    """Lettered lines in a question are its options if its key names one. Otherwise they are part of the question."""
    answers = list(filter(None, map(typed_answer, keys)))
    require(answers, f"its answer {keys[0][:60]!r} cannot be graded")
    stem, options = options_in(text)
    if options:
        question = Question("", tuple(options), tuple(LETTERS), answers[0], tuple(answers[1:]))
        with suppress(InputError):
            return _as_asked(text, _with_options(stem, question, first, seed), options)
    is_letter = re.fullmatch(r"\(?[A-Z]\)?", answers[0])
    names_an_option = (is_letter and (options or among_choices)) or (first is not None and answers[0].isdecimal())
    require(not names_an_option, f"it has no option {answers[0]!r}")
    require(len(answers[0]) <= MAX_ANSWER_CHARS, f"its answer has more than {MAX_ANSWER_CHARS:,} characters")
    return _accepting(Task(text, answers[0], data={"stem": text}), answers)


def _as_asked(text: str, task: Task, options: Sequence[str]) -> Task:
    """Lines below the last option may be the rest of the question, which a shuffle would carry off."""
    last, _, below = options[-1].partition("\n")
    if not below or any("\n" in option for option in options[:-1]):
        return task
    right = [last if answer == options[-1] else answer for answer in task.accepted]
    return _accepting(Task(text, right[0], (*options[:-1], last), {"stem": text}), right)
