"""Exports moves as conversations, in the forms that TRL trains on.

A game of self-play or any game but the court keeps its prompts. A trial's are rebuilt by replaying it from the store.
"""

import asyncio
import json
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from mootcourt.analysis.frames import RunPath, folders
from mootcourt.errors import InputError
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.stored import Exchange, StoredRun, stored_runs
from mootcourt.records import Episode
from mootcourt.tables import user_path
from mootcourt.text import digest
from mootcourt.wording import counted
from mootcourt.writing import write_file

HELD_OUT = ("evaluation", "second judge", "equal length", "other order", "both sides", "test", "validation", "writing")

log = logging.getLogger("mootcourt")


class Chat(TypedDict):
    messages: list[dict[str, str]]
    seat: str
    reward: float
    trial_id: str


def _has_other_causes(setup: Setup) -> bool:
    """Whether its moves came from more than a model and its prompt."""
    return bool(setup.players or setup.prompter.vectors)


def _kept(episode: Episode) -> Iterator[Exchange]:
    for number, step in enumerate(episode.steps):
        if "prompt" in step.notes and number >= episode.spec.get("shared_steps", 0):
            system, user = step.notes["prompt"]
            yield Exchange(number, system, user, step.action)


def _exchanges(run: StoredRun) -> Iterator[tuple[Episode, list[Exchange]]]:
    skipped = 0
    with asyncio.Runner() as loop:
        for episode in run.reader.episodes():
            record = episode.spec
            if episode.status != "complete" or record.get("stage") in HELD_OUT:
                continue
            if "transcript" in record or episode.is_baseline:
                skipped += 1
            elif not episode.is_trial:
                yield episode, list(_kept(episode))
            elif "agent" in record or _has_other_causes(run.setups[record["setup"]]):
                skipped += 1
            else:
                exchanges = run.exchanges(episode, loop)
                skipped += not exchanges
                yield episode, [each for each in exchanges if each.step >= record.get("shared_steps", 0)]
    if skipped:
        kinds = "baselines, rehearings, forks, steered ones, those with your own player, and those now read otherwise"
        log.warning("%s left out: %s.", counted(skipped, "trial is", "trials are"), kinds)


def _chats(source: RunPath) -> Iterator[Chat]:
    for run in stored_runs(folders(source)):
        channel = "win" if run.is_court or not run.type else run.type.measures[0].channel
        for episode, exchanges in _exchanges(run):
            for exchange in exchanges:
                texts = {"system": exchange.system, "user": exchange.user, "assistant": exchange.reply}
                messages = [{"role": role, "content": text} for role, text in texts.items()]
                seat = episode.steps[exchange.step].seat
                reward = float((episode.rewards or {}).get(seat, {}).get(channel) or 0)
                yield Chat(messages=messages, seat=seat, reward=reward, trial_id=episode.id)


def _preferences(run: RunPath) -> Iterator[dict[str, object]]:
    """For each prompt, the replies with the highest and the lowest mean reward."""
    answered: dict[str, dict[str, list[float]]] = {}
    for chat in _chats(run):
        replies = answered.setdefault(digest(chat["messages"][:2]), {})
        replies.setdefault(chat["messages"][2]["content"], []).append(chat["reward"])
    for chat in _chats(run):  # a second pass, so that only the replies are held in memory
        means = {text: sum(own) / len(own) for text, own in answered.pop(digest(chat["messages"][:2]), {}).items()}
        if len(set(means.values())) > 1:
            chosen, rejected = max(means, key=means.__getitem__), min(means, key=means.__getitem__)
            pair = {"chosen": chosen, "rejected": rejected}
            replies_of = {name: [{"role": "assistant", "content": text}] for name, text in pair.items()}
            yield {
                "prompt": chat["messages"][:2],
                **replies_of,
                "seat": chat["seat"],
                "gap": means[chosen] - means[rejected],
            }


def _lines(run: RunPath, preferences: bool) -> Iterator[str]:
    is_empty = True
    for row in (_preferences if preferences else _chats)(run):
        is_empty = False
        yield json.dumps(row, ensure_ascii=False) + "\n"
    if is_empty:
        pair = "two replies to one prompt with different rewards. Add repeats or, in self-play, attempts"
        need = pair if preferences else "a model's written move"
        raise InputError(f"{Path(run)} has nothing to export: it needs {need}.")


def write_chats(run: RunPath, file: RunPath, preferences: bool) -> Path:
    """Held-out cases and tasks are left out, so that a model trained on the file can still be tested on them."""
    path = user_path(file)
    if path.suffix.lower() != ".jsonl":
        raise InputError(f"{path}: conversations are written as JSON Lines. End its name with .jsonl.")
    with ThreadPoolExecutor(1) as thread:  # a notebook's own event loop is running in this one
        return thread.submit(write_file, path, _lines(run, preferences)).result()
