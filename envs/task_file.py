"""Turns the rows of a user's file into held-out tasks for self-play."""

import logging
from collections.abc import Iterator, Mapping

from mootcourt.envs.docket import load_cases
from mootcourt.envs.proposal import signature
from mootcourt.envs.tasks import KINDS
from mootcourt.envs.tasks.base import Rejected, Task
from mootcourt.envs.tasks.verdicts import task_of
from mootcourt.errors import InputError, suggest
from mootcourt.tables import column_names, mapped_columns, read_rows
from mootcourt.text import printable, seed_of

_NEEDED = {"question": ("question", "answer"), "tool_call": ("tools", "request", "call")}
_LETTERS = [f"{prefix}{letter}" for prefix in ("", "option_", "choice_") for letter in "abcdefghij"]
_OPTIONAL = {"question": ("options", "choices", *_LETTERS), "tool_call": ()}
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
    mapping = mapped_columns(file, columns, fields, present := column_names(rows))
    for field in _NEEDED[kind]:
        if field not in mapping:
            listed = ", ".join(present[:40])
            raise InputError(f"{file} has no {field!r} column. Name one with +columns.{field}=NAME, of: {listed}.")
    if unused := [column for column in present if column not in mapping.values()]:
        log.warning("%s: the solver does not see %s.", file, printable(", ".join(unused[:40])))
    for row in rows:
        cells = {field: row.cells.get(column) for field, column in mapping.items()}
        lettered = [cells[field] for field in _LETTERS if field in cells]
        while lettered and not lettered[-1]:
            lettered.pop()
        try:
            yield KINDS[kind].read({"choices": lettered, **cells}, seed_of(cells.get("question") or ""))
        except Rejected as rule:
            raise InputError(f"{row.where}: this is no task ({rule}). {_REMEDIES[kind]}") from None


def read_tasks(file: str, kind: str, columns: Mapping[str, str], seed: int) -> list[Task]:
    """In a seeded order, and without repeats."""
    if kind != "case":
        tasks = list(_tasks(file, kind, columns))
    elif not (tasks := [task_of(case) for case in load_cases(file, columns=columns) if case.outcome]):
        raise InputError(f"{file} has no case with an outcome. Add that column, or name it with +columns.outcome=NAME.")
    return sorted({signature(task): task for task in tasks}.values(), key=lambda task: seed_of(seed, task.question))
