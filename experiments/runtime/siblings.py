"""Jobs of one sweep often hold identical trials. The first to play one pays for it, and the others copy it.

Each job gets a whole copy, so that its folder can be read, forked and published by itself.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

from mootcourt.agents.models.base import Endpoint
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.runtime.worker import Journal
from mootcourt.records import ERRAND
from mootcourt.store import Reader, reading, sweep_jobs
from mootcourt.store_writer import Store
from mootcourt.stored_calls import StoredCalls
from mootcourt.text import digest


def reach_of(endpoints: Iterable[Endpoint]) -> dict[str, str]:
    """By model, a digest of what a sweep may compare though it is no part of a trial's id.

    A model that its job trains is left out, since each job has other weights under that name.
    """
    ways = defaultdict(set)
    for endpoint in endpoints:
        if endpoint.can.connect:
            ways[endpoint.model].add(digest(endpoint.base_url, endpoint.precision, repr(endpoint.price)))
    return {model: digest(sorted(own)) for model, own in ways.items()}


class Siblings:
    """Which job of a sweep has finished which trials."""

    def __init__(self) -> None:
        self._holders: dict[str, list[tuple[Path, str]]] = defaultdict(list)
        """By a trial's `same_as`, each job that has it, and its id there."""
        self._reach: dict[Path, Mapping[str, str]] = {}

    def look_beside(self, folder: Path) -> None:
        """Take note of the jobs that have played since the last look."""
        for other in sweep_jobs(folder.parent):
            if other != folder and other not in self._reach:
                with reading(other) as reader:
                    self._reach[other] = reader.part("meta", "reach") or {}
                    names = reader.parts("same_as")
                    for trial in _paid_for(reader):
                        self._holders[names.get(trial, trial)].append((other, trial))
        self._reach.pop(folder, None)

    def offer(self, spec: EpisodeSpec, store: Store) -> None:
        """Note what the other jobs will know the trial by."""
        if (name := spec.same_as) != spec.id:
            store.put("same_as", spec.id, name)

    def copy(self, spec: EpisodeSpec, store: Store, reach: Mapping[str, str]) -> None:
        """Copy the trial from a job that reached its models in the same way, if there is one."""
        for folder, trial in self._holders.get(spec.same_as, ()):
            if folder != store.folder:
                alike = {model for model, way in self._reach[folder].items() if reach.get(model) == way}
                with reading(folder) as reader:
                    if _copy(reader, trial, spec, store, alike):
                        return


def _paid_for(reader: Reader) -> Iterator[str]:
    reused = reader.parts("reused")
    for episode in chain(reader.episodes(steps=False), reader.episodes(ERRAND, steps=False)):
        if episode.status != "failed" and episode.id not in reused:
            yield episode.id


def _said(journal: Journal, before: float = math.inf) -> dict[tuple[int, int], object]:
    return {call: (reply.text, reply.finish, reply.scores) for call, reply in journal.items() if call[0] < before}


def _copy(origin: Reader, trial: str, spec: EpisodeSpec, store: Store, models: Collection[str]) -> bool:
    shared_steps = spec.beginning.steps if spec.beginning else 0
    calls = [call for call in StoredCalls(origin).as_stored(trial) if call.step >= shared_steps]
    replies = [call.reply for call in calls if call.reply]
    there, here = origin.lookup(trial), store.lookup(spec.id)
    if not (there and replies) or any(reply.model not in models for reply in replies):
        return False
    number = here[0] if here else store.begin(spec.id, spec.stored)
    # Its replies answer the beginning that it had there. This job may have drawn another, or replies of its own.
    if _said(store.replies(number)) != _said(origin.replies(there[0]), before=shared_steps):
        return False
    for kind, name, body in spec.parts():
        store.put(kind, name, body())
    store.add_calls([reply._replace(trial=number) for reply in replies])
    store.add_prompts(call.sent._replace(place=(number, call.step, call.attempt)) for call in calls if call.sent)
    store.put("reused", spec.id, origin.folder.name)
    store.finish(number, replace(next(origin.episodes(trial)), id=spec.id))
    return True
