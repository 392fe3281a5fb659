"""Exports moves as conversations, in the forms that TRL trains on.

A game of self-play or in a user's env keeps its prompts. A trial's are rebuilt by replaying it from the store.
"""

import asyncio
import json
import logging
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mootcourt.agents.models.base import Endpoint, Fault
from mootcourt.agents.players.base import REGROWN
from mootcourt.agents.traits import Trait, trait_named
from mootcourt.analysis.frames import RunPath, folders
from mootcourt.errors import InputError
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import stored_case
from mootcourt.records import SIDES, Completion, Episode, Request
from mootcourt.replies import cleaned
from mootcourt.store import Reader, reading
from mootcourt.tables import user_path
from mootcourt.text import digest, encodable

HELD_OUT = ("evaluation", "second judge", "test", "validation", "writing")
Exchange = tuple[int, str, str, str]
"""A step, and its system prompt, user prompt and reply."""

log = logging.getLogger("mootcourt")


async def _replayed(spec: Spec, journal: Mapping[tuple[int, int], Completion], stored: Episode) -> list[Exchange]:
    """Empty if the replay takes another course, as it may where an earlier version read a reply otherwise."""
    last: dict[tuple[int, int], Exchange] = {}

    async def call(endpoint: Endpoint, request: Request) -> Completion:
        if (reply := journal.get((request.step, request.attempt))) is None:
            raise Fault("bad_request", "This call was not made.")
        reply = cleaned(reply)
        if reply.text:  # a later attempt replaces one that was of no use
            last[request.step, request.attempt % REGROWN // 100] = (
                request.step,
                request.prompt.system,
                request.prompt.user,
                request.cue + reply.text,
            )
        return reply

    replay = await spec.play(call)
    spoken, again = ([step.action for step in each.steps[:-1]] for each in (stored, replay))
    is_same = spoken == again and replay.outcome.get("winner") == stored.outcome.get("winner")
    return list(last.values()) if is_same and replay.status == "complete" else []


def _exchanges(reader: Reader) -> Iterator[tuple[Episode, list[Exchange]]]:
    cases = {name: stored_case(body) for name, body in reader.parts("case").items()}
    traits = {name: Trait(**body) for name, body in reader.parts("trait").items()}
    setups = {name: Setup.restored(body) for name, body in reader.parts("setup").items() if cases and "prompts" in body}
    skipped, loop = 0, asyncio.new_event_loop()
    for episode in reader.episodes():
        record = episode.spec
        if episode.status != "complete" or record.get("stage") in HELD_OUT:
            continue
        if not episode.is_trial:
            kept = ((n, step) for n, step in enumerate(episode.steps) if "prompt" in step.notes)
            yield episode, [(n, step.notes["prompt"][0], step.notes["prompt"][1], step.action) for n, step in kept]
        elif setups[record["setup"]].players or "transcript" in record or episode.is_baseline:
            skipped += 1
        else:
            first, second = (tuple(trait_named(name, traits) for name in record[side]) for side in SIDES)
            conditions = (record["mode"], record["rounds"], record["repeat"], record["seed"], record["first"])
            workflows: Any = tuple(record.get(f"{side}_workflow", "rotation") for side in SIDES)
            spec = Spec(
                setups[record["setup"]], cases[record["case_id"]], first, second, *conditions, workflows=workflows
            )
            number, _ = reader.lookup(episode.id) or (0, None)
            exchanges = loop.run_until_complete(_replayed(spec, reader.replies(number), episode))
            skipped += not exchanges
            yield episode, [each for each in exchanges if each[0] >= record.get("shared_steps", 0)]
    loop.close()
    if skipped:
        kinds = "baselines, rehearings, those with a player of your own, and those whose replies are now read otherwise"
        log.warning("%d trials are left out: %s.", skipped, kinds)


def _chats(run: RunPath) -> Iterator[dict[str, Any]]:
    for folder in folders(run):
        with reading(folder) as reader:
            for episode, exchanges in _exchanges(reader):
                for step, *texts in exchanges:
                    seat, roles = episode.steps[step].seat, ("system", "user", "assistant")
                    messages = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)]
                    reward = float((episode.rewards or {}).get(seat, {}).get("win", 0))
                    yield {"messages": messages, "seat": seat, "reward": reward, "trial_id": episode.id}


def _preferences(run: RunPath) -> Iterator[dict[str, Any]]:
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


def write_chats(run: RunPath, file: RunPath, preferences: bool) -> Path:
    """Held-out cases and tasks are left out, so that a model trained on the file can still be tested on them."""
    path = user_path(file)
    if path.suffix.lower() != ".jsonl":
        raise InputError(f"{path}: conversations are written as JSON Lines. End its name with .jsonl.")
    partial = path.with_suffix(".partial")

    def write() -> int:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("w", encoding="utf-8", newline="\n") as out:
            rows = (_preferences if preferences else _chats)(run)
            return sum(bool(out.write(encodable(json.dumps(row, ensure_ascii=False)) + "\n")) for row in rows)

    try:
        with ThreadPoolExecutor(1) as thread:  # a notebook's own event loop is running in this one
            if thread.submit(write).result():
                return partial.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}. Choose another path.") from None
    finally:
        if partial.is_file():
            partial.unlink()
    pair = "two replies to one prompt with different rewards. Add repeats or, in self-play, attempts"
    need = pair if preferences else "a model's written move"
    raise InputError(f"{Path(run)} has nothing to export: it needs {need}.")
