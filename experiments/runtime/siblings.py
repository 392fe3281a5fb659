"""Jobs of one sweep often hold identical trials. The first to play one pays for it, and the others copy it.

Each job gets a whole copy, so that its folder can be read, forked and published by itself.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from mootcourt.agents.models.base import Endpoint
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.runtime.worker import Journal
from mootcourt.records import ERRAND
from mootcourt.store import Reader, Store, reading, sweep_jobs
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


def _whole_calls(reader: Reader, trial: str) -> dict[tuple[int, int], tuple[Any, ...]]:
    """A finished trial's calls, with those of the beginning that it shares."""
    found, episode = reader.lookup(trial), next(reader.episodes(trial, steps=False), None)
    if not (found and episode):
        return {}
    trunk = _whole_calls(reader, episode.spec["begins_as"]) if "begins_as" in episode.spec else {}
    shared = {call: row for call, row in trunk.items() if call[0] < episode.spec["shared_steps"]}
    return shared | reader.calls_of(found[0])


def _said(journal: Journal, before: float = math.inf) -> dict[tuple[int, int], object]:
    return {call: (reply.text, reply.finish, reply.scores) for call, reply in journal.items() if call[0] < before}


def _copy(origin: Reader, trial: str, spec: EpisodeSpec, store: Store, models: Collection[str]) -> bool:
    shared_steps = spec.beginning.steps if spec.beginning else 0
    calls = {call: row for call, row in _whole_calls(origin, trial).items() if call[0] >= shared_steps}
    there, here = origin.lookup(trial), store.lookup(spec.id)
    if not (there and calls) or any(model not in models for model, *_ in calls.values()):
        return False
    number = here[0] if here else store.begin(spec.id, spec.stored)
    # Its replies answer the beginning that it had there. This job may have drawn another, or replies of its own.
    if _said(store.replies(number)) != _said(origin.replies(there[0]), before=shared_steps):
        return False
    for kind, name, body in spec.parts():
        store.put(kind, name, body())
    store.reuse(number, replace(next(origin.episodes(trial)), id=spec.id), calls, origin.folder.name)
    return True
