"""A court case with a known right verdict. Its solver is a judge."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from mootcourt.envs.case import VERDICTS, Case
from mootcourt.envs.rulings.reader import read_ruling
from mootcourt.envs.tasks.answers import final_answer, normal
from mootcourt.envs.tasks.base import Kind, Rejected, Task, items_of, text_of
from mootcourt.records import SIDES

MIN_EVIDENCE = 2
_PLEA = re.compile(r"\bple(?:a of|ads?|aded|d) (?:not )?guilty", re.I)
_TELLING = re.compile(r"\b(?:guilty|innocent|acquit\w*|verdict|ruling|(?:must|should) (?:be )?convict\w*)\b", re.I)


def task_of(case: Case) -> Task:
    fields = {name: value for name, value in asdict(case).items() if value and name not in ("id", "features", "strata")}
    stem = " ".join((case.summary, *case.evidence))
    answer = case.prosecution_verdict if case.outcome == "prosecution" else case.defense_verdict
    return Task(case.text, answer, case.verdicts, {"case": fields, "stem": stem})


class Verdicts(Kind):
    def read(self, fields: Mapping[str, Any], seed: int) -> Task:
        if not (ruling := read_ruling(text_of(fields.get("verdict")))):
            raise Rejected("unreadable")
        evidence = tuple(items_of(fields.get("evidence")))
        charge, summary = text_of(fields.get("charge")), text_of(fields.get("summary"))
        return task_of(Case(charge=charge, summary=summary, evidence=evidence, outcome=ruling.winner))

    def check(self, task: Task, document: str) -> None:
        evidence = task.data["case"].get("evidence", ())
        if len(set(map(normal, evidence))) < len(evidence):
            raise Rejected("duplicate_options")
        if _TELLING.search(_PLEA.sub("", task.question)):
            raise Rejected("answer_leaked")
        if len(evidence) < MIN_EVIDENCE:
            raise Rejected("guessable")

    def stated(self, task: Task, reply: str) -> str | None:
        verdicts = (task.options[0], task.options[1]) if task.options else VERDICTS
        has_answer_line = re.search(r"(?im)^\W*answer\W*:", reply)
        ruling = read_ruling(final_answer(reply) if has_answer_line else reply, verdicts)
        return verdicts[SIDES.index(ruling.winner)] if ruling else None
