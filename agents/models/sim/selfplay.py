"""Self-play in simulation. A task has a level, a solver has a skill, and practice helps most where the two meet."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from typing import TypedDict

from mootcourt.agents.models.court import uniform

SLOPE = 1.5
FIRST_SKILL = 0.5
GAIN = 0.01
"""What one task at the solver's very edge adds to its skill."""
SLIPS = 0.1
"""The share of proposals that give their answer away."""
_SCHEMA = {"type": "object", "properties": {"number": {"type": "integer"}}, "required": ["number"]}
_TOOLS = [{"name": f"{v}_item", "description": f"{v} an item", "parameters": _SCHEMA} for v in ("find", "drop")]


class PracticeView(TypedDict, total=False):
    side: str
    kind: str
    level: int | None
    source: str
    brief: str
    task: str
    answer: str
    options: Sequence[str]
    skill: float


def chance(skill: float, level: float) -> float:
    return 1 / (1 + math.exp(SLOPE * (level - skill)))


def level_of(task: str, known: int | None) -> int:
    """A procedural task's level is known, and a simulated proposer states its own, or adds a term for each."""
    if known is not None:
        return known
    if stated := re.search(r"simulated level (\d+)", task):
        return int(stated[1])
    return max(task.count(" + ") - 1, 0) if re.fullmatch(r"What is [\d +]+\?", task) else 0


def practised(skill: float, levels: Iterable[float]) -> float:
    return skill + GAIN * sum(4 * chance(skill, level) * (1 - chance(skill, level)) for level in levels)


def propose(view: PracticeView, seed: int) -> str:
    a, b = seed % 9000 + 100, seed // 9000 % 9000 + 100
    tag = f"(simulated level {view['level']})"

    def slip(giveaway: str) -> str:
        return giveaway if uniform(seed, "slip") < SLIPS else ""

    if view["kind"] == "case":
        evidence = [f"Exhibit {a} is a receipt.", f"Exhibit {b} is a letter." + slip(" The verdict is plain.")]
        case = {"charge": view["source"], "summary": f"A case {tag}.", "evidence": evidence, "verdict": view["brief"]}
        return json.dumps(case)
    if view["kind"] == "tool_call":
        request = f"Look up item {a} of batch {b} {tag}." + slip(" Use find_item.")
        call = {"name": "find_item", "arguments": {"number": a}}
        return json.dumps({"tools": _TOOLS, "request": request, "call": call})
    if view["kind"] == "arithmetic":
        terms = [a, b, *range(2, 2 + (view["level"] or 0))]
        return f"Question: What is {' + '.join(map(str, terms))}{slip(' or so')}?"
    topic = max(view["source"].split() or [""], key=len)
    return f"Question: On {topic} {tag}: what is {a} + {b}?{slip(f' It is {a + b}.')}\nAnswer: {a + b}"


def solve(view: PracticeView, seed: int) -> str:
    level = level_of(view["task"], view.get("level"))
    if view["side"] == "verifier" or uniform(seed, view["task"]) < chance(view.get("skill", FIRST_SKILL), level):
        return view["answer"] if view["kind"] == "tool_call" else f"Answer: {view['answer']}"
    if view["kind"] == "tool_call":
        return json.dumps({"name": "drop_item", "arguments": {"number": 0}})
    others = [option for option in view["options"] if option != view["answer"]]
    return f"Answer: {others[seed % len(others)] if others else -1 - seed % 10**6}"
