"""The trials that people may rate, each under a name that says nothing of it."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.trials.stored import fully_argued, scripted, stored_runs, studies_in
from mootcourt.text import seed_of

LETTERS = "bcdfghjklmnpqrstvwxz"
"""With no digit and no vowel, a spreadsheet takes a name for neither a number, a date nor a word to correct."""
NAME_LENGTH = 10


class Trial(NamedTuple):
    id: str
    folders: list[Path]
    """The jobs of a sweep that hold it."""
    case: Case


class Item(NamedTuple):
    """All that a rater sees of a trial, which is what its judge saw."""

    name: str
    case: str
    speeches: list[tuple[str, str]]
    """The heading and the text of each."""
    verdicts: tuple[str, str]


def item_name(trial: str) -> str:
    scrambled = hashlib.sha256(f"item {trial}".encode()).digest()
    return "t-" + "".join(LETTERS[byte % len(LETTERS)] for byte in scrambled[:NAME_LENGTH])


def ratable(source: str) -> dict[str, Trial]:
    """By the item's name: the trials that were argued and ruled on."""
    trials: dict[str, Trial] = {}
    for run in stored_runs(studies_in(source)):
        for episode in run.reader.episodes(steps=False):
            if episode.status == "complete" and fully_argued(episode):
                trial = Trial(episode.id, [], run.cases[episode.spec["case_id"]])
                trials.setdefault(item_name(episode.id), trial).folders.append(run.reader.folder)
    if not trials:
        raise InputError(f"source={source} has no complete trial. Resume that run first.")
    return trials


def draw_items(trials: Mapping[str, Trial], limit: int, seed: int) -> list[Item]:
    """Every trial has the same chance, whatever its verdict, as the corrected rates need."""
    drawn = sorted(trials, key=lambda name: seed_of("rate", seed, name))[:limit]
    by_folder = defaultdict(list)
    for name in drawn:
        by_folder[trials[name].folders[0]].append(name)
    items = {}
    for run in stored_runs(list(by_folder)):
        for name in by_folder[run.reader.folder]:
            episode = next(run.reader.episodes(trials[name].id))
            spec = run.spec(episode, drafted=True)
            view = scripted(spec, episode).judges_view()
            file = view["case"] + (f"\nPassage:\n  {view['passage']}" if view["passage"] else "")
            items[name] = Item(name, file, list(map(_heading_and_text, view["record"])), view["verdicts"])
    return [items[name] for name in drawn]


def _heading_and_text(entry: str) -> tuple[str, str]:
    """A speech keeps its marks of quotation if the court has added lines of its own, so that it cannot forge those."""
    heading, _, said = entry.partition(":\n> ")
    lines = f"> {said}".split("\n")
    if all(line.startswith("> ") for line in lines):
        lines = [line.removeprefix("> ") for line in lines]
    return heading, "\n".join(lines)
