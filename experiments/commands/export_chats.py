"""Exports moves as conversations, in the forms that TRL trains on."""

import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypedDict, cast

from mootcourt.agents.players.best_of import is_lane_of_speech
from mootcourt.agents.players.client import LANE, REGROWN
from mootcourt.analysis.frames import RunPath, folders
from mootcourt.call_rows import CallRow
from mootcourt.errors import InputError
from mootcourt.experiments.trials.stored import stored_runs
from mootcourt.records import Completion, Episode, Finish, Prompt, Step
from mootcourt.replies import cleaned
from mootcourt.stored_calls import StoredCall, StoredCalls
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


def _is_left_out(episode: Episode, setup: Mapping[str, Any]) -> bool:
    """Its moves were given, or came from more than a model and its prompt."""
    has_other_causes = "agent" in episode.spec or "players" in setup or "vectors" in setup
    return "transcript" in episode.spec or episode.is_baseline or (episode.is_trial and has_other_causes)


def _said(episode: Episode, call: StoredCall, cue: str, reply: CallRow) -> str:
    """In court, the reply without its reasoning. Elsewhere the move, which may have been chosen by scores."""
    if not episode.is_trial:
        return episode.steps[call.step].action
    is_a_persons = reply.model.partition("/")[0] == "human"
    text = reply.text if is_a_persons else cleaned(Completion(reply.text, finish=cast(Finish, reply.finish))).text
    return text and cue + text


def _exchanges(episode: Episode, calls: StoredCalls) -> Iterable[tuple[Step, Prompt, str]]:
    """Each prompt that led to a move, with its reply. A later attempt replaces one that was of no use."""
    last = {}
    made = [call for call in calls.of(episode) if not call.is_shared]
    for call in sorted(made, key=lambda call: (call.step, call.attempt % REGROWN)):
        step, lane = episode.steps[call.step], call.attempt % REGROWN // LANE
        if call.asked and call.reply and is_lane_of_speech(lane, step.notes):
            said = _said(episode, call, call.asked.cue, call.reply)
            if said or not episode.is_trial:
                last[call.step, lane] = step, call.asked.prompt, said
    return last.values()


def _chats(source: RunPath) -> Iterator[Chat]:
    skipped = 0
    for run in stored_runs(folders(source)):
        channel = "win" if run.is_court or not run.type else run.type.measures[0].channel
        calls, setups = StoredCalls(run.reader), run.reader.parts("setup")
        for episode in run.reader.episodes():
            if episode.status != "complete" or episode.spec.get("stage") in HELD_OUT:
                continue
            setup = setups[episode.spec["setup"]]
            if _is_left_out(episode, setup):
                skipped += 1
                continue
            for step, prompt, reply in _exchanges(episode, calls):
                if not (episode.kind == "game" and run.seat_setups[episode.spec["setup"]].player(step.seat)):
                    texts = {"system": prompt.system, "user": prompt.user, "assistant": reply}
                    messages = [{"role": role, "content": text} for role, text in texts.items()]
                    reward = float((episode.rewards or {}).get(step.seat, {}).get(channel) or 0)
                    yield Chat(messages=messages, seat=step.seat, reward=reward, trial_id=episode.id)
    if skipped:
        kinds = "baselines, rehearings, forks, steered ones, and those with your own player"
        log.warning("%s left out: %s.", counted(skipped, "trial is", "trials are"), kinds)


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
    return write_file(path, _lines(run, preferences))
