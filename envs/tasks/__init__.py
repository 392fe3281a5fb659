"""The kinds of task in self-play: how each is read, what makes it invalid, and how an attempt is graded."""

from mootcourt.envs.tasks.arithmetic import Arithmetic
from mootcourt.envs.tasks.base import Kind
from mootcourt.envs.tasks.calls import ToolCalls
from mootcourt.envs.tasks.questions import Questions
from mootcourt.envs.tasks.verdicts import Verdicts

ARITHMETIC = "arithmetic"
KINDS: dict[str, Kind] = {
    "question": Questions(),
    "tool_call": ToolCalls(),
    "case": Verdicts(),
    ARITHMETIC: Arithmetic(),
}


def answered_as(kind: str) -> str:
    """Once it is written, a task of arithmetic is a question like any other."""
    return "question" if kind == ARITHMETIC else kind
