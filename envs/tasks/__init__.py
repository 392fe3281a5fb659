"""The kinds of task in self-play: how each is read, what makes it invalid, and how an attempt is graded."""

from mootcourt.envs.tasks.base import Kind
from mootcourt.envs.tasks.calls import ToolCalls
from mootcourt.envs.tasks.questions import Questions
from mootcourt.envs.tasks.verdicts import Verdicts

KINDS: dict[str, Kind] = {"question": Questions(), "tool_call": ToolCalls(), "case": Verdicts()}
