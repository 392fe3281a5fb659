"""Stored verdicts that today's reader of rulings would not give. They are reported, and never changed."""

from collections.abc import Mapping
from typing import Any

from mootcourt.records import Episode, Step
from mootcourt.replies import json_objects
from mootcourt.store import Reader

UNREAD = "no ruling"


def disputed(reader: Reader) -> dict[str, str]:
    """By trial, the side that its ruling is read as today, or `no ruling`, where that is not the stored winner.

    A jury's trial is disputed if any ballot is.
    """
    if not reader.has_earlier_rulings():
        return {}
    cases, found = reader.parts("case"), {}
    for episode in reader.episodes():
        if episode.is_trial and episode.status == "complete" and episode.steps:
            for text, stored in _rulings(episode, episode.steps[-1]):
                if (today := _read(text, cases[episode.spec["case_id"]])) != stored:
                    found[episode.id] = today
    return found


def _rulings(episode: Episode, last: Step) -> list[tuple[str, str]]:
    if "ballots" not in last.notes:
        return [(last.action, episode.outcome["winner"])] if episode.outcome.get("winner") else []
    ballots = zip(last.notes["ballots"], last.notes["votes"], strict=True)
    return [(_without_steps(text), vote) for text, vote in ballots if vote]


def _without_steps(ballot: str) -> str:
    """A local juror's ballot is its reasoning, and then the line of JSON that was read."""
    line = ballot.rpartition("\n")[2]
    return line if line.startswith('{"verdict"') and any(json_objects(line)) else ballot


def _read(text: str, case: Mapping[str, Any]) -> str:
    from mootcourt.envs.rulings.reader import read_ruling

    verdicts = (case["prosecution_verdict"], case["defense_verdict"])
    ruling = read_ruling(text, verdicts, (case["prosecution_label"], case["defense_label"]))
    return ruling.winner if ruling else UNREAD


def notice(name: object, count: int) -> str:
    return (
        f"{name} has {count:,} verdicts from an earlier version that today's stricter reader would not give. "
        "They stand as stored, and the column `reread` marks them. To have them judged again, use "
        "`mootcourt audit source=RUN probes=[]`."
    )
