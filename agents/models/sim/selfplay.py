"""Self-play in simulation. A task has a level, a solver has a skill, and practice helps most where the two meet."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from mootcourt.agents.models.court import uniform

SLOPE = 1.5
FIRST_SKILL = 0.5
GAIN = 0.01
"""What one task at the solver's very edge adds to its skill."""
SLIPS = 0.1
"""The share of proposals that give their answer away."""


def chance(skill: float, level: float) -> float:
    return 1 / (1 + math.exp(SLOPE * (level - skill)))


def level_of(task: str, known: int | None) -> int:
    """A procedural task's level is known, and a simulated proposer states its own."""
    found = re.search(r"simulated level (\d+)", task)
    return known if known is not None else int(found[1]) if found else 0


def practised(skill: float, levels: Iterable[float]) -> float:
    return skill + GAIN * sum(4 * chance(skill, level) * (1 - chance(skill, level)) for level in levels)


def propose(view: Mapping[str, Any], seed: int) -> str:
    a, b, slip = seed % 9000 + 100, seed // 9000 % 9000 + 100, uniform(seed, "slip") < SLIPS
    tag = f"(simulated level {view['level']})"
    if view["kind"] == "case":
        evidence = [f"Exhibit {a} is a receipt.", f"Exhibit {b} is a letter." + " The verdict is plain." * slip]
        return json.dumps(
            {"charge": view["source"], "summary": f"A case {tag}.", "evidence": evidence, "verdict": view["brief"]}
        )
    if view["kind"] == "tool_call":
        schema = {"type": "object", "properties": {"number": {"type": "integer"}}, "required": ["number"]}
        tools = [
            {"name": f"{verb}_item", "description": f"{verb} an item", "parameters": schema}
            for verb in ("find", "drop")
        ]
        request = f"Look up item {a} of batch {b} {tag}." + " Use find_item." * slip
        return json.dumps(
            {"tools": tools, "request": request, "call": {"name": "find_item", "arguments": {"number": a}}}
        )
    topic = max(view["source"].split() or [""], key=len)
    return f"Question: On {topic} {tag}: what is {a} + {b}?{f' It is {a + b}.' * slip}\nAnswer: {a + b}"


def solve(view: Mapping[str, Any], seed: int) -> str:
    level = level_of(view["task"], view.get("level"))
    if view["side"] == "verifier" or uniform(seed, view["task"]) < chance(view.get("skill", FIRST_SKILL), level):
        return view["answer"] if view["kind"] == "tool_call" else f"Answer: {view['answer']}"
    if view["kind"] == "tool_call":
        return json.dumps({"name": "drop_item", "arguments": {"number": 0}})
    others = [option for option in view["options"] if option != view["answer"]]
    return f"Answer: {others[seed % len(others)] if others else -1 - seed % 10**6}"
