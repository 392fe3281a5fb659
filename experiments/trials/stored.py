"""The one reader of stored runs: it gives back their cases, traits and trials as they were specified."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from mootcourt.agents.models.base import Endpoint, Fault
from mootcourt.agents.players.client import LANE, REGROWN
from mootcourt.agents.traits import Trait, trait_named
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import SIDES, Completion, Episode, Request
from mootcourt.replies import cleaned
from mootcourt.store import Reader, find_stores, reading


class Exchange(NamedTuple):
    step: int
    system: str
    user: str
    reply: str


class StoredRun:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader

    @cached_property
    def cases(self) -> dict[str, Case]:
        return {name: _case(record) for name, record in self.reader.parts("case").items()}

    @cached_property
    def traits(self) -> dict[str, Trait]:
        return {name: Trait(**record) for name, record in self.reader.parts("trait").items()}

    @cached_property
    def setups(self) -> dict[str, Setup]:
        """They can reach no model. The setup of a single call has no prompts, and is left out."""
        records = self.reader.parts("setup")
        return {name: Setup.restored(record) for name, record in records.items() if "prompts" in record}

    @property
    def simulated(self) -> bool:
        return any(seat["sim"] for setup in self.reader.parts("setup").values() for seat in setup["seats"].values())

    def spec(self, episode: Episode, drafted: bool = False) -> Spec:
        """A trial as it was planned or, if `drafted`, with the teams that its captains went on to choose."""
        record = episode.facts if drafted else episode.spec
        prosecution, defense = (tuple(trait_named(name, self.traits) for name in record[side]) for side in SIDES)
        first, second = (record.get(f"{side}_workflow", "rotation") for side in SIDES)
        setup, case = self.setups[record["setup"]], self.cases[record["case_id"]]
        conditions = (record["mode"], record["rounds"], record["repeat"], record["seed"], record["first"])
        return Spec(setup, case, prosecution, defense, *conditions, workflows=(first, second))

    def exchanges(self, episode: Episode, loop: asyncio.Runner) -> list[Exchange]:
        """A trial's prompts and replies, by replay. Empty if that takes another course, as an old reply's may."""
        number, _ = self.reader.lookup(episode.id) or (0, None)
        journal = self.reader.replies(number)
        last: dict[tuple[int, int], Exchange] = {}

        async def call(endpoint: Endpoint, request: Request) -> Completion:
            if (reply := journal.get((request.step, request.attempt))) is None:
                raise Fault("bad_request", "This call was not made.")
            reply, prompt, lane = cleaned(reply), request.prompt, request.attempt % REGROWN // LANE
            if reply.text:  # a later attempt replaces one that was of no use
                last[request.step, lane] = Exchange(request.step, prompt.system, prompt.user, request.cue + reply.text)
            return reply

        replay = loop.run(self.spec(episode).play(call))
        spoken, again = ([step.action for step in each.steps[:-1]] for each in (episode, replay))
        is_same = spoken == again and replay.outcome.get("winner") == episode.outcome.get("winner")
        return list(last.values()) if is_same and replay.status == "complete" else []


def _case(record: Mapping[str, Any]) -> Case:
    return Case(**{field.name: record[field.name] for field in fields(Case) if field.name in record})


def stored_runs(folders: list[Path]) -> Iterator[StoredRun]:
    """Each is open until the next is asked for."""
    for folder in folders:
        with reading(folder) as reader:
            yield StoredRun(reader)


def studies_in(source: str) -> list[Path]:
    """The folders under `source` that hold trials of the courtroom."""
    runs = stored_runs(find_stores(source))
    found = [run.reader.folder for run in runs if run.reader.part("meta", "kind") not in ("audit", "game", "selfplay")]
    if not found:
        raise InputError(f"source={source} is an audit, or a game with no trials. Name a run of the courtroom.")
    return found


def scripted(spec: Spec, episode: Episode, **tags: str) -> Spec:
    """The spec with this episode's speeches given, so that only the judge is called."""
    public = [step for step in episode.steps if not step.notes.get("private")]
    script = {side: tuple(step.action for step in public if step.seat.startswith(side)) for side in SIDES}
    setup = replace(spec.setup, teams=None, polls=False) if spec.setup.teams or spec.setup.polls else spec.setup
    return replace(spec, setup=setup, script=script, tags={**spec.tags, **tags, "transcript": episode.id})


def fully_argued(episode: Episode) -> bool:
    """True also when only the ruling was unusable, since another judge may do better."""
    if episode.is_baseline or "transcript" in episode.spec:
        return False
    return episode.status == "complete" or (episode.status == "invalid" and (episode.error or "").startswith("judge"))
