"""Checks a command's keys against its config, and words the message for one that is wrong."""

import logging
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.commands import COMMANDS
from mootcourt.experiments.config.keys import EntryKeys, Keys, ModelKeys, merged
from mootcourt.experiments.config.schema import CasesConfig, RoleConfig, StudyKeys
from mootcourt.masking import without_secrets
from mootcourt.migrations import RETIRED_KEYS

C = TypeVar("C", bound=Keys)
_ALWAYS_SPELLED_OUT = {"concurrency", "workers", "ray", "budget", "retry", "dry_run", "batch", "live", "imports"}
"""Every stored or printed config has all of these, and no typed one does."""

log = logging.getLogger("mootcourt")


def groups_in(field: FieldInfo) -> list[type[BaseModel]]:
    """The groups of keys that may stand under a field. Those of a roster's entries have names of the user's own."""
    if get_origin(field.annotation) is dict:
        return []
    options = (field.annotation, *get_args(field.annotation))
    return [option for option in options if isinstance(option, type) and issubclass(option, BaseModel)]


def all_keys(kind: type[BaseModel], prefix: str = "") -> list[str]:
    keys = []
    for name, field in kind.model_fields.items():
        keys.append(prefix + name)
        for group in groups_in(field):
            keys += all_keys(group, f"{prefix}{name}.")
    return keys


def _is_off(name: str, value: object) -> bool:
    """Whether a key of a study has its default."""
    try:
        return not StudyKeys.model_validate({name: value}).model_dump(exclude_defaults=True)
    except (ValidationError, InputError):
        return False


def _as_given(kind: type[C], keys: Mapping[str, Any]) -> C:
    """A stored or printed config spells out every default, even those of keys that its command has no use for."""
    config = kind.model_validate({k: v for k, v in keys.items() if k in kind.model_fields or not _is_off(k, v)})
    given = config.model_dump(exclude_defaults=True)
    if isinstance(config, CasesConfig) and config.usual_cases:  # which are not the field's own default
        given["cases"] = config.cases
    if isinstance(config, RoleConfig) and not config.is_court:  # nor is the court's side
        given["side"] = config.side
    return kind.model_validate(given)


def _without_retired(keys: Mapping[str, Any]) -> dict[str, Any]:
    """A published config may hold a retired key, at the value that its release gave to every new study."""
    retired = [name for name, usual in RETIRED_KEYS.items() if name in keys and keys[name] == usual]
    for name in retired:
        log.warning("%s= is no longer a key, and is ignored. CHANGELOG.md says which defaults have changed.", name)
    return {name: value for name, value in keys.items() if name not in retired}


def _meant(path: Sequence[str], known: Sequence[str]) -> str:
    """The nearest key, or else those of its group. What follows a slip may be the user's own name, as a role is."""
    depth = next((n for n in range(len(path), 0, -1) if ".".join(path[:n]) in known), 0)
    prefix = "".join(f"{part}." for part in path[:depth])
    beside = [name for name in known if name.startswith(prefix) and name.count(".") == depth]
    slip, *rest = path[depth:] or [""]
    for near in get_close_matches(slip, [name.removeprefix(prefix) for name in beside], n=1, cutoff=0.75):
        has_members = any(name.startswith(f"{prefix}{near}.") for name in known)
        if (mended := ".".join([prefix + near, *rest])) in known or not has_members:
            return f"Did you mean '{mended}'?"
    if near_keys := get_close_matches(".".join(path).lower(), known, n=1):
        return f"Did you mean '{near_keys[0]}'?"
    return suggest("", beside) if depth and beside else "A command's --help lists its keys."


def _unknown(kind: type[Keys], path: Sequence[str], known: Sequence[str]) -> str:
    key, head = ".".join(path), path[0]
    owners = [name for name, command in COMMANDS.items() if head in command.config.model_fields]
    if head in kind.model_fields or not owners:
        return f"There is no key '{key}'. {_meant(path, known)}"
    here = next((name for name, command in COMMANDS.items() if command.config is kind), "this function")
    *others, last = owners
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"{head}= has no use in {here}. It is a key of {listed}. Remove it."


def with_experiment(keys: dict[str, Any], command: str = "") -> dict[str, Any]:
    """With the keys of the preset that `experiment` names."""
    if experiment := keys.pop("experiment", None):
        from mootcourt.experiments.config.overrides import keys_from

        keys = merged(keys_from([f"experiment={experiment}"], command=command), keys)
    return keys


def validate(kind: type[C], keys: Mapping[str, Any]) -> C:
    keys = _without_retired(keys)
    try:
        return _as_given(kind, keys) if keys.keys() >= _ALWAYS_SPELLED_OUT else kind.model_validate(keys)
    except ValidationError as failure:
        errors = sorted(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
    if isinstance(refusal := errors[0].get("ctx", {}).get("error"), InputError):
        raise refusal
    error, known = errors[0], all_keys(kind)
    path = [str(part) for part in error["loc"] if not isinstance(part, int)]
    if error["type"] == "extra_forbidden":
        value = error["input"]
        while isinstance(value, dict) and value:
            name, value = next(iter(value.items()))
            path.append(str(name))
    if path[0] in ("seats", "roster") and len(path) > 2:
        known += [f"{path[0]}.{path[1]}.{key}" for key in all_keys(EntryKeys if path[0] == "roster" else ModelKeys)]
    if path[0] in RETIRED_KEYS:
        raise InputError(f"{path[0]}= is no longer a key. Remove it. CHANGELOG.md says what that changes.")
    if error["type"] == "extra_forbidden":
        raise InputError(_unknown(kind, path, known))
    while len(path) > 1 and ".".join(path) not in known:
        path.pop()
    key = ".".join(path)
    if error["type"] == "missing" and key not in ("parties", "verdicts"):
        raise InputError(f"{key} is missing. Add it.")
    if error["type"] == "model_type" and (members := [name for name in known if name.startswith(f"{key}.")]):
        raise InputError(f"{key} is a group of keys. Set one of them, such as {members[0]}=.")
    # Of a union's complaints, one about a range says more than one about a type.
    same = [other for other in errors if other["loc"][0] == error["loc"][0]]
    error = next((other for other in same if "than" in other["type"]), error)
    hint = "In YAML, put quotes around words such as yes and no." if isinstance(error["input"], bool) else ""
    value, problem = without_secrets(error["input"], key), error["msg"].removeprefix("Value error, ")
    raise InputError(f"{key} cannot be {value!r}: {problem}. {hint}".strip())
