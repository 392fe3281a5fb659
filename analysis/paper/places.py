"""Takes URLs and paths out of the names and settings that are published."""

import re
from collections.abc import Collection
from functools import partial
from typing import Any

import pandas as pd

from mootcourt.masking import masked
from mootcourt.text import digest

HIDDEN = "[hidden"
"""Starts what stands in place of a URL or a key."""
_URL = re.compile(r"\b[a-z][a-z\d+.-]*://\S+", re.I)
_FOLDER = r"(?:[/~]|\.\.?/|[A-Za-z]:[\\/]|\\\\)"
_STARTS_OF_A_PATH = (
    rf"(?<=hf/){_FOLDER}",
    r"(?<=hf/)(?=[^,/]+/[^,/]+/)",  # a repository's name has one slash
    rf"(?<=openai/){_FOLDER}",  # a server of the user's own may name its model by its file
    rf"(?:^|(?<=, )){_FOLDER}",
)
_PATH = re.compile(rf"(?:{'|'.join(_STARTS_OF_A_PATH)})(?:(?!, ).)+")
FILE_KEYS = (
    "cases",
    "traits",
    "prompts",
    "procedure",
    "calibration",
    "grades",
    "orchestrator",
    "source",
    "tactics",
    "documents",
    "test",
    "validation",
    "skills",
    "scorers",
)
"""The keys whose text may be a file's or a folder's name."""


def without_places(value: Any) -> Any:
    """A path keeps its last part. What is taken out leaves a hash, so that names which differed still do."""
    if isinstance(value, dict):
        return {without_places(key): without_places(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(without_places, value))
    if not isinstance(value, str):
        return value
    if masked(value) != value:
        return f"{HIDDEN} {digest(value)[:10]}]"
    value = _URL.sub(lambda url: f"{HIDDEN} {digest(url[0])[:10]}]", value)
    return _PATH.sub(lambda path: f"{last_part(path[0])}-{digest(path[0])[:6]}", value)


def last_part(path: str) -> str:
    return re.split(r"[\\/]", path.rstrip("/\\"))[-1]


def setting_without_places(key: str, value: Any) -> Any:
    """Of a file that a key names, only the last part is kept."""
    if isinstance(value, dict):
        return {without_places(name): setting_without_places(name, item) for name, item in value.items()}
    if isinstance(value, list):
        return [setting_without_places(key, item) for item in value]
    is_file = key.rpartition(".")[2] in FILE_KEYS and isinstance(value, str)
    return last_part(value) if is_file else without_places(value)


def frame_without_places(frame: pd.DataFrame, but: Collection[str]) -> pd.DataFrame:
    """The columns in `but` stay as they are."""
    cleaned = {}
    for name in frame.select_dtypes(["object", "string"]).columns.difference(list(but)):
        cleaned[name] = frame[name].map(partial(setting_without_places, name), na_action="ignore")
    return frame.assign(**cleaned)
