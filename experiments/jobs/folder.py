"""A run folder holds one study. This module decides whether a config may go on in it, and records it."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mootcourt import __version__
from mootcourt.errors import InputError
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.runtime.worker import Precisions
from mootcourt.masking import without_secrets
from mootcourt.store import FILE, VERSION, Store, reading


def _differences(old: Any, new: Any, key: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            yield from _differences(old.get(name), new.get(name), f"{key}.{name}".lstrip("."))
    elif key.startswith("outline") and isinstance(old, list) and isinstance(new, list):
        yield from _differences(dict(enumerate(old, 1)), dict(enumerate(new, 1)), key)
    elif old != new:
        yield f"{key} was {str(old)[:60]} and is now {str(new)[:60]}"


def check_same_study(folder: Path, job: Job) -> None:
    if not (folder / FILE).exists():
        return
    with reading(folder) as reader:
        stored, cases = reader.parts("meta").get("study"), reader.parts("case")
        members, paid = reader.parts("member"), reader.has_replies()
    if stored is None or not paid:  # a start that got no reply, say for a mistyped model, binds nobody
        return
    changes = list(_differences(stored, json.loads(json.dumps(job.identity)), ""))
    for key in members.keys() & job.members.keys():
        changes += _differences(members[key], json.loads(json.dumps(job.members[key])), key)
    now = {case.id: case.fingerprint for case in job.cases}
    changes += [f"the case {k!r} has other text" for k in now if k in cases and cases[k]["fingerprint"] != now[k]]
    if not (now.keys() <= cases.keys() or cases.keys() <= now.keys()):
        changes.append(f"its case {min(cases.keys() - now.keys())!r} is gone and others are new")
    if changes:
        grows = " Only more repeats or more cases extend a run." if job.identity["command"] == "run" else ""
        raise InputError(
            f"{folder} holds a different study: {'; '.join(changes[:3])}. Choose another out=, or undo the "
            f"change.{grows}"
        )


def record_study(store: Store, job: Job, precisions: Precisions) -> None:
    config = job.config.model_dump(mode="json", exclude={"cases", "traits"})
    for key in ("cases", "traits"):
        value = getattr(job.config, key)
        config[key] = value if isinstance(value, str) else None
    if not (store.has_replies() or job.accumulates):
        store.clear()
    meta = store.parts("meta")
    start = {"at": datetime.now(UTC).isoformat(timespec="seconds"), "mootcourt": __version__, "store": VERSION}
    if precisions:
        start["precisions"] = sorted(precisions)
    store.put("meta", "kind", job.kind)
    store.put("meta", "study", job.identity)
    store.put("meta", "config", without_secrets(config))
    store.put("meta", "own_servers", sorted({endpoint.model for endpoint in job.setup.endpoints if endpoint.base_url}))
    store.put("meta", "planned", max(job.total, meta.get("planned", 0)))
    store.put("meta", "starts", [*meta.get("starts", []), start])
    for case in job.cases:
        store.put("case", case.id, asdict(case) | {"fingerprint": case.fingerprint, "text": case.text})
    for trait in job.traits:
        store.put("trait", trait.name, asdict(trait))
    for key, member in job.members.items():
        store.put("member", key, member)
    store.commit()
