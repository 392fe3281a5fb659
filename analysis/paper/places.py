"""Takes URLs and paths out of the names and settings that are published."""

import re
from functools import cache, partial
from typing import Any

import pandas as pd

from mootcourt.masking import masked
from mootcourt.text import digest

URL = "[URL]"
_URL = re.compile(r"\b[a-z][a-z\d+.-]*://\S+", re.I)
_FOLDER = r"(?:[/~]|\.\.?/|[A-Za-z]:[\\/]|\\\\)"
_STARTS_OF_A_PATH = (
    rf"(?<=hf/){_FOLDER}",
    r"(?<=hf/)(?=[^,/]+/[^,/]+/)",  # a repository's name has one slash
    rf"(?<=openai/){_FOLDER}",  # a server of the user's own may name its model by its file
    rf"(?:^|(?<=, )){_FOLDER}",
)
_PATH = re.compile(rf"(?:{'|'.join(_STARTS_OF_A_PATH)})[^,]+")
FILE_KEYS = ("cases", "traits", "prompts", "procedure", "calibration", "orchestrator", "source", "tactics")
FILE_KEYS += ("documents", "test", "validation", "skills", "scorers")
"""The keys whose text may be a file's or a folder's name."""


def without_places(value: Any) -> Any:
    """A path becomes its last part and a hash, so that two folders of one name stay apart."""
    if isinstance(value, dict):
        return {without_places(key): without_places(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(without_places, value))
    if not isinstance(value, str):
        return value
    return _PATH.sub(lambda path: f"{last_part(path[0])}-{digest(path[0])[:4]}", masked(_URL.sub(URL, value)))


def last_part(path: str) -> str:
    return re.split(r"[\\/]", path.rstrip("/\\"))[-1]


def setting_without_places(key: str, value: Any) -> Any:
    """Of a file that a key names, only the last part is kept."""
    if isinstance(value, dict):
        return {without_places(name): setting_without_places(name, item) for name, item in value.items()}
    if isinstance(value, list):
        return [setting_without_places(key, item) for item in value]
    is_file = key.rpartition(".")[2] in FILE_KEYS and isinstance(value, str) and not value.endswith(".")
    return last_part(value) if is_file else without_places(value)


def trials_without_places(trials: pd.DataFrame) -> pd.DataFrame:
    """A fault's text may quote anything, so it is left out."""
    trials = trials.assign(error=None)
    for name in trials.select_dtypes(["object", "string"]).columns.drop("run"):
        trials[name] = trials[name].map(cache(partial(setting_without_places, name)), na_action="ignore")
    return trials
