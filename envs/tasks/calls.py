"""Tools, a request, and the call that answers it. No tool is ever run."""

import json
import re
from collections.abc import Mapping
from typing import Any

from mootcourt.envs.tasks.answers import normal
from mootcourt.envs.tasks.base import Kind, Rejected, Task, items_in, loads, text_of
from mootcourt.replies import json_objects, public_text
from mootcourt.text import seed_of

Call = tuple[str, dict[str, Any]]
# A reference could point at a URL, and a pattern could take for ever.
_UNSAFE = re.compile(r'"(?:\$ref|\$dynamicRef|\$recursiveRef|patternProperties)":|"pattern": "')


def _parsed(value: Any) -> Any:
    return loads(value) if isinstance(value, str) else value


def _call(value: Any) -> Call | None:
    try:
        value = _parsed(value)
        arguments = _parsed(value.get("arguments", value.get("parameters", {}))) if isinstance(value, dict) else None
    except Rejected:
        return None
    return (value["name"], arguments) if isinstance(arguments, dict) and isinstance(value.get("name"), str) else None


def _calls(reply: str) -> list[Call]:
    text = public_text(reply)
    return [call for start, end, _ in json_objects(text, loose=False) if (call := _call(text[start:end]))]


def _plain(value: Any) -> Any:
    """Equal for values that mean the same: 3 and 3.0, or one text in two cases. True is not 1."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, bool):
        return {"bool": value}
    if isinstance(value, str):
        return " ".join(value.casefold().split())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def match(gold: Call, given: Call) -> float:
    """0.2 for the name, 0.3 times the F1 of the argument names, and 0.5 times the share of their values that agree."""
    (gold_name, wanted), (given_name, got) = gold, given
    named = float(gold_name == given_name)
    shared = wanted.keys() & got.keys()
    f1 = 2 * len(shared) / (len(wanted) + len(got)) if wanted or got else 1.0
    agreeing = sum(_plain(wanted[key]) == _plain(got[key]) for key in shared)
    values = agreeing / len(shared) if shared else f1  # which is then 1 if neither has arguments, and else 0
    return round(0.2 * named + 0.3 * f1 + 0.5 * values, 9)


def _leaves(value: Any) -> list[str]:
    """The values in words. A number or date can be put in many ways, so those are left to the verifier."""
    if isinstance(value, str) and not re.search(r"\d", value):
        return [value]
    return [leaf for item in items_in(value) for leaf in _leaves(item)]


def _validate(schema: Any, arguments: Mapping[str, object] | None) -> None:
    from jsonschema import Draft202012Validator, SchemaError

    if not isinstance(schema, dict) or _UNSAFE.search(json.dumps(schema)):
        raise Rejected("bad_schema")
    try:
        Draft202012Validator.check_schema(schema)
        if arguments is None:
            return
        are_known = arguments.keys() <= schema.get("properties", {}).keys()
        if not (are_known and Draft202012Validator(schema).is_valid(arguments)):
            raise Rejected("call_breaks_schema")
    except (SchemaError, RecursionError, OverflowError, ValueError):
        raise Rejected("bad_schema") from None


class ToolCalls(Kind):
    def read(self, fields: Mapping[str, Any], seed: int) -> Task:
        tools = _parsed(fields.get("tools"))
        call = _call(fields.get("call"))
        request = text_of(fields.get("request"))
        if not (call and tools and isinstance(tools, list) and all(isinstance(tool, dict) for tool in tools)):
            raise Rejected("unreadable")
        tools = sorted((tool.get("function", tool) for tool in tools), key=lambda tool: seed_of(seed, str(tool)))
        if not all(isinstance(tool, dict) and isinstance(tool.get("name"), str) for tool in tools):
            raise Rejected("unreadable")
        listed = "\n".join(json.dumps(tool, ensure_ascii=False) for tool in tools)
        answer = json.dumps({"name": call[0], "arguments": call[1]}, ensure_ascii=False)
        return Task(f"Tools:\n{listed}\nRequest: {request}", answer, data={"tools": tools, "stem": request})

    def check(self, task: Task, document: str) -> None:
        [(name, arguments)] = _calls(task.answer)
        tools, request = task.data["tools"], task.data["stem"]
        described = {normal(str(tool.get("description") or tool["name"])) for tool in tools}
        if min(len({tool["name"] for tool in tools}), len(described)) < len(tools):
            raise Rejected("duplicate_options")
        if name not in [tool["name"] for tool in tools]:
            raise Rejected("answer_is_no_option")
        for tool in tools:
            _validate(tool.get("parameters", {}), arguments if tool["name"] == name else None)
        spelled = re.search(rf"{re.escape(name)}\s*\(", request) or ("_" in name and name in request)
        if spelled or _calls(request):
            raise Rejected("answer_leaked")
        # A value that neither the request nor the tool's own choices give can only be guessed.
        choices = re.findall(r'"enum": \[[^\]]*\]', json.dumps(tools, ensure_ascii=False))
        known = f" {normal(' '.join([request, *choices]))} "
        if not all(f" {normal(leaf)} " in known for leaf in _leaves(arguments)):
            raise Rejected("guessable")

    def grade(self, task: Task, reply: str) -> float | None:
        [gold] = _calls(task.answer)
        given = _calls(reply)
        return max(match(gold, call) for call in given) / (1 + 0.25 * (len(given) - 1)) if given else None

    def formed(self, task: Task, reply: str) -> bool:
        schemas = {tool["name"]: tool.get("parameters", {}) for tool in task.data["tools"]}
        try:
            for name, arguments in (calls := _calls(reply)):
                _validate(schemas.get(name), arguments)
        except Rejected:
            return False
        return bool(calls)

    def stated(self, task: Task, reply: str) -> str | None:
        calls = _calls(reply)
        return json.dumps({"name": calls[0][0], "arguments": calls[0][1]}, sort_keys=True) if calls else None
