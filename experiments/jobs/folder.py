"""A run folder holds one study. This module decides whether a config may go on in it, and records it."""

import json
import logging
import re
from collections.abc import Iterator, Mapping, Set
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mootcourt import __version__
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import CaseKeys, RunOptions
from mootcourt.experiments.config.schema import Config, StudyKeys
from mootcourt.experiments.jobs.base import GameJob, Job
from mootcourt.experiments.jobs.growth import earlier_sizes, size_of, with_new_arms
from mootcourt.experiments.jobs.read_otherwise import read_otherwise
from mootcourt.experiments.runtime.worker import Precisions
from mootcourt.masking import without_secrets
from mootcourt.migrations import STORE_VERSION
from mootcourt.store import FILE, Reader, reading, sweep_jobs
from mootcourt.store_writer import Store

MAY_CHANGE = {*RunOptions.model_fields, "precision", "limits", "price", "base_url", "api_key_env", "repeats", "limit"}
"""The keys that may change while a command keeps its folder."""
_SHAPE_A_PLAN = {"measure", "repeats", "limit"}
"""Of those, the ones that may not change where later trials depend on earlier ones."""
_DEFAULT_NAME = re.compile(r".+-[\da-f]{6,8}")

log = logging.getLogger("mootcourt")


def check_same_study(folder: Path, job: Job) -> None:
    """Refuse a folder whose stored replies answered other questions than this job would ask."""
    if not (folder / FILE).exists():
        return
    with reading(folder) as reader:
        if changes := _changes(reader, job):
            raise InputError(_refusal(reader, job, changes))
        if isinstance(job, GameJob) and reader.has_replies():
            job.study.take_up(reader)


def check_not_begun_elsewhere(job: Job) -> None:
    """A default folder is named after the resolved study, so a changed default would begin a new one and pay again."""
    if job.given.part(RunOptions).out or stores_in(job.folder):
        return
    named_by_default = [path for path in sorted(job.folder.parent.glob("*-*")) if _DEFAULT_NAME.fullmatch(path.name)]
    for folder in (store for path in named_by_default for store in stores_in(path)):
        try:
            with reading(folder) as reader:
                is_earlier_start = _is_of_another_version(reader) and _has_same_keys(reader, job)
                changes = _changes(reader, job) if is_earlier_start else []
                refusal = changes and _refusal(reader, job, changes)
        except InputError:  # a store that cannot be read is no reason to stop another study
            continue
        if refusal:
            raise InputError(refusal)


def has_unplanned_results(folder: Path) -> bool:
    if not (folder / FILE).exists():
        return False
    with reading(folder) as reader:
        return reader.has_replies() and "plan" not in (reader.part("meta", "study") or {})


def stores_in(folder: Path) -> list[Path]:
    return [folder] if (folder / FILE).is_file() else sweep_jobs(folder)


def _versions(reader: Reader) -> list[str]:
    """That of each start."""
    return [start["mootcourt"] for start in reader.part("meta", "starts") or ()]


def _is_of_another_version(reader: Reader) -> bool:
    return any(version != __version__ for version in _versions(reader)[-1:])


def _has_same_keys(reader: Reader, job: Job) -> bool:
    """Whether each key that was given then, or is given now, has one value in both."""
    meta = reader.parts("meta")
    if not isinstance(job.config.part(CaseKeys).cases, str):  # cases from Python are stored, but not among the keys
        stored_cases = {case["fingerprint"] for case in reader.parts("case").values()}
        if stored_cases.isdisjoint(case.fingerprint for case in job.cases):
            return False
    free = MAY_CHANGE - _SHAPE_A_PLAN if job.adaptive else MAY_CHANGE
    return (
        meta["kind"] == job.kind
        and _holds(_stored_keys(job.config), meta["given"], free)
        and _holds(meta["config"], _stored_keys(job.given, only_given=True), free)
    )


def _holds(keys: Any, given: Any, free: Set[str]) -> bool:
    if isinstance(keys, Mapping) and isinstance(given, Mapping):
        return all(_holds(keys.get(name), value, free) for name, value in given.items() if name not in free)
    return keys == given


def _changes(reader: Reader, job: Job) -> list[str]:
    stored, cases, members = reader.part("meta", "study"), reader.parts("case"), reader.parts("member")
    if stored is None or not reader.has_replies():  # a start that got no reply, say for a mistyped model, binds nobody
        return []
    identity = json.loads(json.dumps(job.identity))
    changes = list(_differences(with_new_arms(stored, identity), identity, ""))
    for key in members.keys() & job.members.keys():
        changes += _differences(members[key], json.loads(json.dumps(job.members[key])), key)
    now = {case.id: case.fingerprint for case in job.cases}
    changes += [f"the case {k!r} has other text" for k in now if k in cases and cases[k]["fingerprint"] != now[k]]
    if not (now.keys() <= cases.keys() or cases.keys() <= now.keys()):
        changes.append(f"its case {min(cases.keys() - now.keys())!r} is gone and others are new")
    return [*changes, *read_otherwise(reader)]


def _differences(old: Any, new: Any, key: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            yield from _differences(old.get(name), new.get(name), f"{key}.{name}".lstrip("."))
    elif key.startswith("outline") and isinstance(old, list) and isinstance(new, list):
        yield from _differences(dict(enumerate(old, 1)), dict(enumerate(new, 1)), key)
    elif old != new:
        yield f"{key} was {_shown(old, key)} and is now {_shown(new, key)}"


def _shown(value: Any, key: str) -> str:
    return "not set" if value is None else str(without_secrets(value, key))[:60].replace("\n", " ")


def _refusal(reader: Reader, job: Job, changes: list[str]) -> str:
    causes_first = sorted(changes, key=lambda change: ".calibration." in change)
    listed = "; ".join(causes_first[:3])
    if _is_of_another_version(reader):
        versions = _versions(reader)
        return (
            f"{reader.folder} holds a different study, begun by mootcourt {versions[0]}: {listed}. If you changed "
            f"nothing, then mootcourt {__version__} asks other questions, as CHANGELOG.md explains. Finish the run "
            f"with mootcourt {versions[-1]}, or choose another out= to start afresh. `report`, `audit`, `fork` and "
            "`publish` still read it."
        )
    if plan := reader.part("meta", "study").get("plan"):
        return (
            f"{reader.folder} holds plan {plan['hash']}, which cannot be changed or grown: {listed}. Undo the change, "
            "or choose another out= for a new study."
        )
    if "plan" in job.identity:
        return f"{reader.folder} has results already, and a plan must come before them. Choose another out=."
    grows = " Only more repeats, cases or arms extend a run." if job.identity["command"] == "run" else ""
    return f"{reader.folder} holds a different study: {listed}. Choose another out=, or undo the change.{grows}"


def _stored_keys(config: Config, only_given: bool = False) -> dict[str, Any]:
    """Cases and traits that were given in Python are stored by themselves, and not among the keys."""
    study, keys = config.part(StudyKeys), dict[str, Any]()
    for part in (study, config):
        keys |= part.model_dump(mode="json", exclude={"cases", "traits"}, exclude_unset=only_given)
    for name in ("cases", "traits"):
        if name in config.model_fields_set or not only_given:
            value = getattr(study, name)
            keys[name] = value if isinstance(value, str) else None
    return without_secrets(keys)


def record_study(store: Store, job: Job, precisions: Precisions) -> None:
    if not (store.has_replies() or job.accumulates):
        store.clear()
    meta = store.parts("meta")
    start = {"at": datetime.now(UTC).isoformat(timespec="seconds"), "mootcourt": __version__, "store": STORE_VERSION}
    start["size"] = size = size_of(_stored_keys(job.config))
    if "config" in meta and (sizes := earlier_sizes(store, job, size)):
        store.put("meta", "earlier_sizes", sizes)
        if len(sizes) > len(meta.get("earlier_sizes", ())):
            log.warning("%s has grown, so its intervals are widened to allow for %d looks.", job.folder, len(sizes) + 1)
    if precisions:
        start["precisions"] = sorted(precisions)
    store.put("meta", "kind", job.kind)
    store.put("meta", "study", job.identity)
    if job.game:
        store.put("meta", "game", job.game.record)
    store.put("meta", "config", _stored_keys(job.config))
    store.put("meta", "given", _stored_keys(job.given, only_given=True))
    store.put("meta", "own_servers", sorted({endpoint.model for endpoint in job.endpoints if endpoint.base_url}))
    store.put("meta", "planned", max(job.total, meta.get("planned", 0)))
    store.put("meta", "starts", [*meta.get("starts", []), start])
    for case in job.cases:
        store.put("case", case.id, asdict(case) | {"fingerprint": case.fingerprint, "text": case.text})
    for trait in job.traits:
        store.put("trait", trait.name, asdict(trait))
    for key, member in job.members.items():
        store.put("member", key, member)
    store.commit()
