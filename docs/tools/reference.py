"""Writes the pages of `docs/reference` from the source. `make reference` runs it."""

import ast
import inspect
import json
import os
import re
import textwrap
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from unittest.mock import patch

from pydantic import BaseModel

from mootcourt.agents.models.court import Court
from mootcourt.analysis.paper.data import DESCRIPTIONS
from mootcourt.experiments import cli
from mootcourt.experiments.cli.key_help import EXPERIMENT, Key, _docstrings, keys_of
from mootcourt.experiments.config.commands import COMMANDS
from mootcourt.tables import read_document

FOLDER = Path(__file__).parents[1] / "reference"
PACKAGES = ("mootcourt.experiments", "mootcourt.analysis", "mootcourt.envs", "mootcourt.agents", "mootcourt")
ENVS = {
    "The courtroom": ("envs.courtroom", "trials"),
    "The teams game": ("envs.teams", "env"),
    "Bargaining": ("envs.bargain", "BargainView", "env"),
    "Persuasion": ("envs.persuade", "PersuadeView", "env"),
    "Self-play": ("envs.selfplay", "env"),
    "A seat of any game": ("experiments.gym.seat",),
    "Bargaining in numbers": ("envs.bargain_numbers",),
    "Choosing a team": ("experiments.gym.trait_select",),
}
"""Each env's module, and the names in it that its docstring refers to."""
WIDTH = 120
NOTICE = "<!-- Written by `make reference`. To change this page, change the source and run that again. -->"
TYPES = {bool: "true or false", int: "integer", float: "number", str: "text", dict: "mapping", tuple: "two names"}
BOUNDS = {"ge": "≥ {}", "gt": "> {}", "le": "≤ {}", "lt": "< {}", "max_length": "(at most {})"}
PART = re.compile(r"\n+([A-Z][a-z ]+)\n    ")
"""A heading in an env's docstring, such as `Actions`, above indented text."""
SIGNATURE = re.compile(r".*?\)( -> [^:]+)?(?=:)", re.S)


def paragraph(text: str) -> str:
    return textwrap.fill(text, WIDTH, break_long_words=False, break_on_hyphens=False)


def table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in (headings, *rows))
    return "\n".join([head, "|---" * (head.count("|") - 1) + "|", *body])


def code(text: str) -> str:
    return f"`{text}`" if text else ""


def bounds(constraints: Iterable[Any]) -> dict[str, str]:
    """In words, by kind. A key's own bound comes after its type's, and replaces it."""
    found = {}
    for constraint in constraints:
        found |= bounds(getattr(constraint, "metadata", ()))
        for name, form in BOUNDS.items():
            if hasattr(constraint, name):
                found[name] = form.format(getattr(constraint, name))
    return found


def type_in_words(kind: Any, constraints: Iterable[Any] = ()) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return type_in_words(arguments[0], [*arguments[1:], *constraints])
    if origin in (Union, UnionType):
        return ", or ".join(type_in_words(option, constraints) for option in arguments if option is not NoneType)
    if origin is Literal:
        words = " / ".join(map(code, arguments))
    elif origin is list:
        words = f"list of {type_in_words(arguments[0])}"
    elif kind is Any:  # pandas is too slow to import for an annotation
        words = "DataFrame"
    elif inspect.isclass(kind) and issubclass(kind, BaseModel):
        words = "keys"
    else:
        words = TYPES.get(origin or kind) or code(kind.__name__)
    return f"{words} {', '.join(bounds(constraints).values())}".strip()


def listed(names: Iterable[str]) -> str:
    *others, last = map(code, names)
    return f"{', '.join(others)} and {last}" if others else last


def key_row(key: Key, left_out: list[str]) -> list[str]:
    default = "required" if key.field.is_required() else code(key.default)
    meaning = f"{key.meaning} *Not in {', '.join(left_out)}.*" if left_out else key.meaning
    return [code(key.name), type_in_words(key.field.annotation, key.field.metadata), default, meaning]


def keys_page() -> Iterator[str]:
    yield "# Keys"
    yield paragraph(
        "A key is a setting that you give to a command as `KEY=VALUE`, or to its function as an argument. "
        "`mootcourt COMMAND --help` lists the keys of one command, and [the manual](../configuration.md) shows how "
        "to write them. The type *keys* marks a group, whose keys follow its name after a dot. Where the default is "
        "blank, the key is unset, and its meaning says what happens then. A *required* key is needed only if you use "
        "its group or its command."
    )
    yield paragraph(EXPERIMENT)
    topics: dict[str, dict[str, Key]] = {}
    users: dict[tuple[str, str], set[str]] = {}
    for command in COMMANDS:
        for key in keys_of(command):
            topics.setdefault(key.topic, {})[key.name] = key
            users.setdefault((key.topic, key.name), set()).add(command)
    for topic, keys in topics.items():
        heading, _, more = topic.partition(".")
        taken = {command: [name for name in keys if command in users[topic, name]] for command in COMMANDS}
        commands = [command for command, names in taken.items() if len(names) > len(keys) / 2]
        sentences = [more, f"The keys below belong to {listed(commands)}."]
        for command, names in taken.items():
            if names and command not in commands:  # shorter than a mark on most of the rows
                sentences.append(f"`{command}` takes only {listed(names)}.")
        groups = [name.split(".")[0] for name in keys]
        rows = []
        for name in sorted(keys, key=lambda name: groups.index(name.split(".")[0])):
            rows.append(key_row(keys[name], [command for command in commands if command not in users[topic, name]]))
        yield f"## {heading}"
        yield paragraph(" ".join(sentences).strip())
        yield table(["Key", "Type", "Default", "Meaning"], rows)
    yield "## The simulated court"
    yield paragraph(
        f"These keys plant effects in [the simulated court](../models.md#the-simulated-court). {Court.__doc__} "
        "A seat's own keys, such as `rival.sim`, start from these defaults, and not from those at the top level."
    )
    rows = []
    for name, field in Court.model_fields.items():
        kind = type_in_words(field.annotation, field.metadata)
        rows.append([code(f"sim.{name}"), kind, code(json.dumps(field.default)), _docstrings(Court)[name]])
    yield table(["Key", "Type", "Default", "Meaning"], rows)


def commands_page() -> Iterator[str]:
    yield "# Commands"
    yield "The exit status is 0 when a command is done, 1 when it is unfinished, and 2 for bad input."
    for name, parser in cli._parsers()[1].items():
        with patch.dict(os.environ, COLUMNS="1000"):
            usage = " ".join(parser.format_usage().split()[1:])
        yield f"## mootcourt {name}"
        yield f"{parser.description[0].upper()}{parser.description[1:]}."
        yield f"```text\n{usage}\n```"
        rows = []
        for action in parser._actions:
            if action.help and action.dest not in ("help", "overrides"):
                rows.append([", ".join(map(code, action.option_strings or [action.metavar])), action.help])
        if rows:
            yield table(["Argument", "Meaning"], rows)
        if name in COMMANDS:
            yield f"It takes [keys](keys.md). In Python it is [`experiments.{name}`](python.md#{name})."
        if parser.epilog:
            yield f"For example:\n\n```sh\n{parser.epilog}\n```"


def signature(function: ast.AST, source: str) -> str:
    """As it is written, since the text of an evaluated annotation differs between versions of Python."""
    return SIGNATURE.match(ast.get_source_segment(source, function))[0]


def commented(member: str, docstring: str | None) -> list[str]:
    comment = textwrap.wrap(docstring or "", WIDTH, initial_indent="    # ", subsequent_indent="    # ")
    return [*comment, member]


def outline(kind: ast.ClassDef, source: str) -> str:
    bases = f"({', '.join(map(ast.unparse, kind.bases))})" if kind.bases else ""
    lines = []
    for node, after in pairwise([*kind.body, None]):
        if isinstance(node, ast.AnnAssign):
            docstring = ast.literal_eval(after.value) if isinstance(after, ast.Expr) else None
            lines += commented(f"    {ast.get_source_segment(source, node)}", docstring)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            if node.name.startswith("_") and node.name != "__init__":
                continue
            is_property = any("property" in ast.unparse(decorator) for decorator in node.decorator_list)
            member = f"    {node.name}: {ast.unparse(node.returns)}  # read-only" if is_property else None
            lines += commented(member or f"    {signature(node, source)}", ast.get_docstring(node))
    return "\n".join([f"class {kind.name}{bases}:" if lines else f"class {kind.name}{bases}", *lines])


def described(value: Any) -> Iterator[str]:
    """A function's signature or a class's outline, and then its docstring."""
    source = inspect.getsource(value)
    (definition,) = ast.parse(source).body
    shape = outline(definition, source) if inspect.isclass(value) else signature(definition, source)
    if any(ast.unparse(each) == "splits_by" for each in definition.decorator_list):
        shape = f"{shape}  # also takes by="
    yield f"```py\n{shape}\n```"
    if docstring := ast.get_docstring(definition):
        yield docstring


def python_page() -> Iterator[str]:
    yield "# Python"
    yield "These are the public names, which later releases keep. Everything else is internal."
    for package in map(import_module, PACKAGES):
        yield f"## {package.__name__}"
        yield paragraph(package.__doc__)
        for name in package.__all__:
            value = getattr(package, name)
            yield f"### `{name}`"
            yield from described(value) if callable(value) else [f"`{value!r}`"]


def columns_page() -> Iterator[str]:
    yield "# Columns"
    yield paragraph(
        "These are the columns of [the tables of trials and speeches](../analysis.md), as `mootcourt publish` writes "
        "them. A run has only those that apply to it, and a star stands for any name. In `load_trials`, a team is a "
        "tuple, a charge or a verdict keeps its own words, and `error` has the text of a fault. A sweep adds a column "
        "for each key that it varied. Another game has one for each role's traits, and `ROLE_MEASURE` for its results."
    )
    yield table(["Column", "Holds"], [[code(name), text] for name, text in read_document(DESCRIPTIONS).items()])


def environments_page() -> Iterator[str]:
    yield "# Environments"
    yield "[Gymnasium and TRL](../gym.md) shows how to make and use these."
    for heading, (path, *names) in ENVS.items():
        module = import_module(f"mootcourt.{path}")
        yield f"## {heading}"
        yield PART.sub(r"\n\n**\1.** ", module.__doc__).replace("\n    ", "\n").strip()
        for name in names:
            yield from described(getattr(module, name))


def pages() -> dict[Path, str]:
    writers = {
        "keys.md": keys_page,
        "commands.md": commands_page,
        "python.md": python_page,
        "columns.md": columns_page,
        "environments.md": environments_page,
    }
    return {FOLDER / name: "\n\n".join([NOTICE, *write()]) + "\n" for name, write in writers.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
