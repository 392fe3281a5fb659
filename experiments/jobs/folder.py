"""A run folder holds one study. This module decides whether a config may go on in it, and records it."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mootcourt import __version__
from mootcourt.errors import InputError
from mootcourt.experiments.runtime.worker import Precisions
from mootcourt.experiments.trials.study import Study
from mootcourt.masking import without_secrets
from mootcourt.store import FILE, VERSION, Store, reading
from mootcourt.text import digest


def default_folder(kind: str, identity: Mapping[str, Any], study: Study) -> Path:
    """Named after the study, so that the same command finds it again."""
    seat = study.setup.seats.get("defense") or next(iter(study.setup.seats.values()))
    model, source = re.sub(r"[^\w.]+", "-", seat.endpoint.model.rpartition("/")[2]), study.config.cases
    cases = os.path.relpath(source) if isinstance(source, str) else study.docket[0].fingerprint
    cases += digest(study.config.table.model_dump()) if study.config.table else ""
    prefix = "" if kind == "run" else f"{kind}-"
    return Path("runs", f"{prefix}{model}-{digest(identity, cases)[:8]}")


def _differences(old: Any, new: Any, key: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            yield from _differences(old.get(name), new.get(name), f"{key}.{name}".lstrip("."))
    elif old != new:
        yield f"{key} was {str(old)[:60]} and is now {str(new)[:60]}"


def check_same_study(folder: Path, identity: Mapping[str, Any], study: Study) -> None:
    if not (folder / FILE).exists():
        return
    with reading(folder) as reader:
        stored, cases = reader.parts("meta").get("study"), reader.parts("case")
        paid = reader.has_replies()
    if stored is None or not paid:  # a start that got no reply, say for a mistyped model, binds nobody
        return
    changes = list(_differences(stored, json.loads(json.dumps(identity)), ""))
    now = {case.id: case.fingerprint for case in study.cases}
    changes += [f"the case {k!r} has other text" for k in now if k in cases and cases[k]["fingerprint"] != now[k]]
    if not (now.keys() <= cases.keys() or cases.keys() <= now.keys()):
        changes.append(f"its case {min(cases.keys() - now.keys())!r} is gone and others are new")
    if changes:
        grows = " Only more repeats or more cases extend a run." if identity.get("command") == "run" else ""
        raise InputError(
            f"{folder} holds a different study: {'; '.join(changes[:3])}. Choose another out=, or undo the "
            f"change.{grows}"
        )


def record_study(
    store: Store, kind: str, identity: Mapping[str, Any], study: Study, planned: int, precisions: Precisions
) -> None:
    config = study.config.model_dump(mode="json", exclude={"cases", "traits"})
    for key in ("cases", "traits"):
        config[key] = value if isinstance(value := getattr(study.config, key), str) else None
    if not store.has_replies():
        store.clear()
    meta = store.parts("meta")
    start: dict[str, Any] = {"at": datetime.now(UTC).isoformat(timespec="seconds"), "mootcourt": __version__}
    start["store"] = VERSION
    if precisions:
        start["precisions"] = sorted(precisions)
    facts: dict[str, Any] = {"kind": kind, "study": identity, "config": without_secrets(config)}
    facts["own_servers"] = sorted({endpoint.model for endpoint in study.setup.endpoints if endpoint.base_url})
    facts["planned"] = max(planned, meta.get("planned", 0))
    for name, body in (facts | {"starts": [*meta.get("starts", []), start]}).items():
        store.put("meta", name, body)
    for case in study.cases:
        store.put("case", case.id, asdict(case) | {"fingerprint": case.fingerprint, "text": case.text})
    for trait in study.traits.values():
        store.put("trait", trait.name, asdict(trait))
    store.commit()
