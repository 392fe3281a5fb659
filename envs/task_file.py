"""Turns the rows of a user's file into held-out tasks for self-play."""

import logging
from collections.abc import Iterator, Mapping

from mootcourt.envs.docket import load_cases
from mootcourt.envs.exam_rows import KEY_FIELDS, LETTER_FIELDS, Question, first_position, question_of
from mootcourt.envs.proposal import signature
from mootcourt.envs.tasks import KINDS
from mootcourt.envs.tasks.base import Rejected, Task, text_of
from mootcourt.envs.tasks.questions import multiple_choice
from mootcourt.envs.tasks.verdicts import task_of
from mootcourt.errors import InputError, suggest
from mootcourt.tables import read_rows
from mootcourt.tables.rows import column_names, mapped_columns
from mootcourt.text import printable, seed_of

_NEEDED = {"question": ("question", "answer"), "tool_call": ("tools", "request", "call")}
_OPTIONAL = {"question": ("options", "choices", *KEY_FIELDS, *LETTER_FIELDS), "tool_call": ()}
_REMEDIES = {
    "question": "Each row needs a question and an answer. Put any options between | marks or in columns A, B, ..., "
    "and give the letter or text of one as the answer.",
    "tool_call": "Each row needs a JSON list of tools, a request, and a call with a name and arguments.",
}

log = logging.getLogger("mootcourt")


def _tasks(file: str, kind: str, columns: Mapping[str, str]) -> Iterator[Task]:
    fields = (*_NEEDED[kind], *_OPTIONAL[kind])
    for field in columns:
        if field not in fields:
            raise InputError(f"columns.{field}: a task has no such field. {suggest(field, fields[:3])}")
    rows = read_rows(file, [*fields, *columns.values()])
    present = column_names(rows)
    mapping = mapped_columns(file, columns, fields, present)
    key_field = next((field for field in KEY_FIELDS if field in mapping), None)
    if key_field:
        mapping["answer"] = mapping.pop(key_field)
    for field in _NEEDED[kind]:
        if field not in mapping:
            listed = ", ".join(present[:40])
            raise InputError(f"{file} has no {field!r} column. Name one with +columns.{field}=NAME, of: {listed}.")
    if unused := [column for column in present if column not in mapping.values()]:
        log.warning("%s: the solver does not see %s.", file, printable(", ".join(unused[:40])))
    records = [(row.where, {field: row.cells.get(column) for field, column in mapping.items()}) for row in rows]
    questions = [question_of(where, cells) for where, cells in records]
    first = KEY_FIELDS[key_field] if key_field else None
    if not key_field and any(questions):
        first = first_position(file, mapping["answer"], [question for question in questions if question])
    for (where, cells), question in zip(records, questions, strict=True):
        seed = seed_of(cells.get("question") or "")
        try:
            if question:
                yield _with_options(text_of(cells["question"]), question, first, seed)
            else:
                yield KINDS[kind].read({field: cells[field] for field in _NEEDED[kind]}, seed)
        except Rejected as rule:
            raise InputError(f"{where}: this is no task ({rule}). {_REMEDIES[kind]}") from None


def _with_options(stem: str, question: Question, first: int | None, seed: int) -> Task:
    place = question.at(first)
    if place is None or not question.options[place]:
        raise Rejected("answer_is_no_option")
    gaps_before = question.options[:place].count("")
    return multiple_choice(stem, list(filter(None, question.options)), place - gaps_before, seed)


def read_tasks(file: str, kind: str, columns: Mapping[str, str], seed: int) -> list[Task]:
    """In a seeded order, and without repeats."""
    if kind != "case":
        tasks = list(_tasks(file, kind, columns))
    elif not (tasks := [task_of(case) for case in load_cases(file, columns=columns) if case.outcome]):
        raise InputError(f"{file} has no case with an outcome. Add that column, or name it with +columns.outcome=NAME.")
    distinct = {signature(task): task for task in tasks}
    return sorted(distinct.values(), key=lambda task: seed_of(seed, task.question))
