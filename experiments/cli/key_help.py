"""Lists a command's keys for `--help` and the manual, from the docstring under each field of the config."""

import ast
import inspect
import shutil
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from mootcourt.experiments.config.commands import COMMANDS, PLAYING
from mootcourt.experiments.config.groups import CaseKeys, DesignKeys, RunOptions, SeatingKeys
from mootcourt.experiments.config.keys import Keys, ModelKeys
from mootcourt.experiments.config.validation import groups_in

TOPICS = (CaseKeys, DesignKeys, ModelKeys, SeatingKeys, RunOptions)
"""A key is listed under the first of these that holds it, or else under its own class, before them."""
EXPERIMENT = "`experiment=NAME` sets several keys at once: `demo`, `screen`, `paper`, `paper_small`, or your own."


class Key(NamedTuple):
    name: str
    field: FieldInfo
    meaning: str
    topic: str

    @property
    def default(self) -> str:
        """As it would be typed. Empty where there is none, or where it depends on other keys."""
        value = self.field.get_default(call_default_factory=True)
        if isinstance(value, list) and value:
            return f"[{','.join(map(str, value))}]"
        return str(value).lower() if isinstance(value, str | int | float) else ""


@cache
def _docstrings(kind: type) -> dict[str, str]:
    """Python keeps no attribute's docstring, so they are read from the source."""
    (definition,) = ast.parse(inspect.getsource(kind)).body
    found = {}
    for field, after in pairwise(ast.iter_child_nodes(definition)):
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
            found[ast.unparse(field.target)] = ast.literal_eval(after.value)
    return found


def _keys(kind: type[BaseModel], prefix: str = "", topic: str = "") -> Iterator[Key]:
    for name, field in kind.model_fields.items():
        owner = next(base for base in kind.__mro__ if name in inspect.get_annotations(base))
        if prefix and issubclass(ModelKeys, owner):  # listed once, at the top level
            continue
        holder = next((each for each in TOPICS if issubclass(each, owner)), owner)
        key = Key(prefix + name, field, _docstrings(owner).get(name, ""), topic or holder.__doc__ or "")
        yield key
        for group in groups_in(field):
            if issubclass(group, Keys):
                yield from _keys(group, f"{key.name}.", key.topic)


def keys_of(command: str) -> list[Key]:
    """A command's keys, with those of one topic together."""
    keys = list(_keys(COMMANDS[command].config))
    shared = [topic.__doc__ for topic in TOPICS]
    topics = [*(key.topic for key in keys if key.topic not in shared), *shared]
    usual = [key.name for topic in TOPICS for key in _keys(topic)]
    return sorted(keys, key=lambda key: (topics.index(key.topic), key.topic in shared and usual.index(key.name)))


def key_help(command: str) -> str:
    others = {key.name: key for key in keys_of(command)}
    if usual := getattr(COMMANDS[command].config, "usual_cases", None):
        others["cases"] = others["cases"]._replace(field=FieldInfo(default=usual))
    main = [others.pop(name) for name in COMMANDS[command].main_keys.split()]
    lines = ["", "The main keys:" if others else "The keys:", *map(_line, main)]
    if command in PLAYING:
        lines += ["", _wrapped(EXPERIMENT)]
    if others:
        lines += ["", "The other keys follow, by topic."]
    for topic, keys in groupby(others.values(), lambda key: key.topic):
        lines += ["", _wrapped(topic), *map(_line, keys)]
    return "\n".join([*lines, ""])


def _line(key: Key) -> str:
    return _wrapped(f"{key.meaning} Default: {key.default}" if key.default else key.meaning, f"  {key.name:<26} ")


def _wrapped(text: str, label: str = "") -> str:
    width = max(shutil.get_terminal_size().columns, 80)
    return textwrap.fill(text.replace("`", ""), width, initial_indent=label, subsequent_indent=" " * len(label))
