"""Editions of the defaults. A folder keeps the edition that it began with, and a new folder gets the latest."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from mootcourt.agents.calibration import load_calibration
from mootcourt.agents.traits import LATEST_EDITION
from mootcourt.errors import InputError
from mootcourt.store import FILE, reading, run_folder, sweep_jobs
from mootcourt.tables import user_path

DEFAULT_MODEL = "hf/HuggingFaceTB/SmolLM3-3B"
SMALL_ADVOCATE = "hf/HuggingFaceTB/SmolLM2-360M-Instruct"
SMALL_JUDGE = "hf/HuggingFaceTB/SmolLM2-1.7B-Instruct"
Keys = Mapping[str, object]


@dataclass(frozen=True)
class Edition:
    """An edition's prompts, traits and calibration are in `agents/data`. Most of the rest concerns local models."""

    advocate: str
    judge: str
    words: int
    tokens_per_word: float
    """Sets a speech's token limit."""
    precision: str
    persona_last: bool = False
    without_lead_in: tuple[str, ...] = ()
    """Models that argue better when they choose their own first words."""
    makes_room_to_reason: bool = False
    """A hosted model that reasons gets more than the default `max_tokens`."""
    unread_columns: tuple[str, ...] = ()
    """Fields of a case that a column of the same name fills only if `columns` says so."""


EDITIONS = {
    1: Edition(
        SMALL_ADVOCATE,
        SMALL_JUDGE,
        words=25,
        tokens_per_word=1.6,
        precision="float32",
        unread_columns=("passage", "exhibits", "witnesses", "prosecution_speeches", "defense_speeches"),
    ),
    2: Edition(
        DEFAULT_MODEL,
        DEFAULT_MODEL,
        words=45,
        tokens_per_word=2.0,
        precision="auto",
        persona_last=True,
        without_lead_in=(DEFAULT_MODEL,),
        makes_room_to_reason=True,
    ),
}


def stored_edition(folder: Path) -> int | None:
    """That of the run in a folder, or of the sweep that the folder holds or is part of. None if none has a reply."""
    siblings = sweep_jobs(folder.parent) if "=" in folder.name else []
    for each in (folder, *sweep_jobs(folder), *siblings):
        if (each / FILE).is_file():
            with reading(each) as reader:
                if reader.has_replies():
                    return (reader.part("meta", "config") or {}).get("edition", 1)
    return None


def with_edition(command: str, keys: Keys, default_folder: Callable[[Keys], Path]) -> Keys:
    """A command's keys, with the edition of whatever it goes on from. `default_folder` is asked only if need be."""
    if "edition" in keys:
        return keys
    edition = _of_named_folder(keys.get("out"))
    if edition is None and command in ("audit", "fork", "explain"):
        edition = _of_named_folder(keys.get("source"))
    if edition is None and _calibrates_the_first_judge(keys):
        edition = 1
    if edition is None and not keys.get("out") and _has_first_edition_folder(keys, default_folder):
        edition = 1
    return {**keys, "edition": edition or LATEST_EDITION}


def _of_named_folder(name: Any) -> int | None:
    if not name or not isinstance(name, str | int | PathLike):  # validation will name the key
        return None
    folder = user_path(Path(name) if isinstance(name, PathLike) else str(name))
    try:
        return stored_edition(run_folder(folder))
    except OSError:  # a name that is too long, say, which is reported when the folder is made
        return None


def _calibrates_the_first_judge(keys: Keys) -> bool:
    """A command that names no judge, but a calibration of the first edition's, means that judge."""
    file = keys.get("calibration")
    if keys.get("judge") or keys.get("model") or not (file and isinstance(file, str | Path)):
        return False
    return load_calibration(file).model == SMALL_JUDGE


def _has_first_edition_folder(keys: Keys, default_folder: Callable[[Keys], Path]) -> bool:
    if not Path("runs").is_dir():
        return False
    log = logging.getLogger("mootcourt")
    was_disabled, log.disabled = log.disabled, True  # the study is resolved again, and warns then
    try:
        return stored_edition(default_folder({**keys, "edition": 1})) == 1
    except InputError:
        return False
    finally:
        log.disabled = was_disabled
