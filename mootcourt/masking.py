"""Finds keys and passwords among a user's settings, so that they reach neither a run folder nor a message."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

NOT_STORED = "[not stored]"
_SECRET_NAME = re.compile(
    r"(?:^|[._-])(?:(?:api|access|secret|subscription)[_-]?key(?:[_-](?:env|id))?|secret|password|authorization|credentials?"
    r"|(?:access|auth|api|bearer|session|hf)[_-]token|base_url|api_base)$|^(?:token|ray\.address)$",
    re.I,
)
_SECRET_TEXT = re.compile(r"\bsk-[\w*.-]{5,}|(?<=://)[^/\s]*(?=@)|\bBearer \S+")


def is_secret(name: str) -> bool:
    """A URL can carry a password, and people paste keys where a variable's name belongs."""
    return bool(_SECRET_NAME.search(name))


def masked(text: str) -> str:
    return _SECRET_TEXT.sub("[hidden]", text)


def without_secrets(value: Any, name: str = "") -> Any:
    if value and is_secret(name):
        return NOT_STORED
    if isinstance(value, Mapping):
        return {key: without_secrets(item, f"{name}.{key}".lstrip(".")) for key, item in value.items()}
    if isinstance(value, list):
        return [without_secrets(item) for item in value]
    return masked(value) if isinstance(value, str) else value


def secrets_in(settings: Mapping[str, Any]) -> Iterator[str]:
    for name, value in settings.items():
        if isinstance(value, Mapping):
            yield from secrets_in(value)
        elif is_secret(name):
            yield str(value)
