"""A question of arithmetic. Its answer is calculated, so it needs no verifier and cannot be wrong.

The expression is parsed into a tree of whole numbers and four operations. Nothing in it is run.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from mootcourt.envs.tasks.answers import final_answer, same_value
from mootcourt.envs.tasks.base import Rejected, Task, text_of
from mootcourt.envs.tasks.questions import Questions
from mootcourt.replies import public_text

MAX_CHARS = 200
_SPELLINGS = {
    "+": r"\bplus\b",
    "-": r"\bminus\b|[−–]",
    "*": r"\btimes\b|\bmultiplied by\b|[x×·]",
    "/": r"\bdivided by\b|÷",
}
_QUESTION = re.compile(r"(?:what is )?([0-9 +*/()-]+)[ =?.]*")
_OPERATIONS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def _value(node: ast.expr) -> Fraction:
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        return Fraction(node.value)
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATIONS:
        return _OPERATIONS[type(node.op)](_value(node.left), _value(node.right))
    raise Rejected("unreadable")


def task_of(expression: str) -> Task:
    """Every task is worded alike, so that a proposer can make one hard only by its numbers."""
    try:
        tree = ast.parse(expression.strip(), mode="eval").body
        value = _value(tree)
    except SyntaxError:
        raise Rejected("unreadable") from None
    except ZeroDivisionError:
        raise Rejected("unanswerable") from None
    if value.denominator != 1:
        raise Rejected("answer_not_whole")
    question = f"What is {ast.unparse(tree)}?"
    return Task(question, str(value), data={"stem": question})


class Arithmetic(Questions):
    def fields(self, proposal: str) -> Mapping[str, Any]:
        """With no `Question:`, the task is the last line, which may be the last item of a list."""
        if "question" in (named := super().fields(proposal)):
            return named
        last_line = public_text(proposal).strip().rpartition("\n")[2]
        return {**named, "question": re.sub(r"^\d+\. ", "", last_line)}

    def read(self, fields: Mapping[str, Any], seed: int) -> Task:
        text = text_of(fields.get("question")).lower()
        if len(text) > MAX_CHARS:
            raise Rejected("too_long")
        for sign, spelling in _SPELLINGS.items():
            text = re.sub(spelling, sign, text)
        if not (found := _QUESTION.fullmatch(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))):
            raise Rejected("unreadable")
        task = task_of(found[1])
        if "answer" in fields and not same_value(task.answer, final_answer(f"Answer: {fields['answer']}")):
            raise Rejected("unsupported")
        return task

    def check(self, task: Task, document: str) -> None:
        if task.answer in re.findall(r"\d+", task.question):
            raise Rejected("answer_leaked")
        if task.answer in ("0", "1"):
            raise Rejected("guessable")
