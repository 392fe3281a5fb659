"""Makes a run store of any earlier release look like today's, as it is read. No other module knows an old format."""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

from mootcourt.records import SIDES, Episode, side_of, usable

STORE_VERSION = 3
RETIRED_KEYS = {"edition": 2}
"""Each key that is gone, with the value at which it changed nothing."""
MIGRATED_META = ("config", "study", "starts", "given", "retired_keys", "kind", "game")
CODE = "the env's code"
"""In the study of a game other than the court, it names the version of the rules."""

TABLES_SINCE_VERSION_3 = (
    "texts (id INTEGER PRIMARY KEY, deflated BLOB NOT NULL)",
    "blocks (id INTEGER PRIMARY KEY, before INTEGER, part INTEGER, text INTEGER)",
    "prompts (trial INTEGER, step INTEGER, attempt INTEGER, block INTEGER, at_ms INTEGER, took_ms INTEGER, "
    "is_copy INTEGER, PRIMARY KEY (trial, step, attempt)) WITHOUT ROWID",
)

_CALLS_SINCE_VERSION_2 = {"served": "TEXT", "fingerprint": "TEXT", "factor": "REAL", "reported": "INTEGER"}
_SPELLED_OUT_BY_FIRST_RELEASE = {"recipe": "skills", "shared": True}
"""Defaults that its stored configs hold as values, so that they look as if they had been given."""
_FIRST_LEAD_IN = "Your Honor, the verdict must be {verdict}, because"


def bring_up_to_date(db: sqlite3.Connection, version: int, in_place: bool) -> None:
    """A writer changes the file. A reader leaves it as it is, and sees it through temporary views and tables."""
    if version == STORE_VERSION:
        return
    changes = [f"CREATE {'' if in_place else 'TEMP'} TABLE IF NOT EXISTS {table}" for table in TABLES_SINCE_VERSION_3]
    if version < 2 and in_place:
        changes += [f"ALTER TABLE calls ADD {name} {kind}" for name, kind in _CALLS_SINCE_VERSION_2.items()]
    elif version < 2:
        empty = ", ".join(f"NULL AS {name}" for name in _CALLS_SINCE_VERSION_2)
        changes.append(f"CREATE TEMP VIEW calls AS SELECT *, {empty}, rowid AS rowid FROM main.calls")
    if in_place:
        changes.append(f"PRAGMA user_version = {STORE_VERSION}")
    db.executescript(f"BEGIN; {'; '.join(changes)}; COMMIT;")


def prompt_rebuilder(reader: object) -> Any:
    """Before version 3, prompts were not stored. Only the court can rebuild them, so it is loaded for such a store.

    This is the one place where a lower layer names a higher one.
    """
    return resolve_name("mootcourt.experiments.trials.rebuilding:Rebuilder")(reader)


def current_meta(meta: dict[str, Any]) -> dict[str, Any]:
    """What a store says of its study. One that does not say which keys were given counts as given all of them."""
    if meta.get("kind") == "game":  # a run was once named after what it played
        meta = {"game": _undeclared_game(list(meta["study"]["seats"]))} | meta | {"kind": "run"}
    if "config" not in meta or "given" in meta:
        return meta
    config, study = dict(meta["config"]), dict(meta["study"])
    has_first_defaults = config.get("edition", 1) == 1
    retired = {key: value for key, usual in RETIRED_KEYS.items() if (value := config.pop(key, usual)) != usual}
    spelled_out = _SPELLED_OUT_BY_FIRST_RELEASE if has_first_defaults else {}
    if has_first_defaults and meta.get("kind") in ("train", "selfplay"):
        study["method"] = "the first release's"  # it planned or graded its waves otherwise
    return meta | {
        "config": config,
        "study": study,
        "starts": [{"store": 1} | start for start in meta.get("starts", [])],
        "given": {key: value for key, value in config.items() if (key, value) not in spelled_out.items()},
        "retired_keys": retired,
        "is_migrated": True,
    }


def _undeclared_game(seats: list[str]) -> dict[str, Any]:
    roles = list(map(side_of, seats))
    measures = [{"name": "reward", "bounds": None, "opposed": False}]
    return {"roles": roles if len(set(roles)) == len(seats) else seats, "measures": measures}


def current_spec(record: dict[str, Any]) -> dict[str, Any]:
    """Up to 0.2.0, an episode did not say what kind it was, and a game of a user's env had no traits."""
    if "kind" in record:
        return record
    if "prosecution" in record:
        return {"kind": "trial" if record.get("method", "debate") == "debate" else "baseline", **record}
    if "env" in record and "topic" not in record:
        return {"kind": "game", **record, "lineup": {}}
    return {"kind": "practice" if "topic" in record else "score" if "scorer" in record else "call", **record}


def rules_of_earlier_game(study: Mapping[str, Any]) -> dict[str, Any]:
    """Up to 0.2.0, a folder had one env, which only its study named."""
    return {"name": study["env"], "arguments": study["env_args"], "version": study[CODE]}


def current_episode(episode: Episode) -> Episode:
    """Up to 0.2.0, a written confidence below a half was stored as it stood. It is missing, and its verdict stands."""
    outcome = episode.outcome
    if not episode.is_trial or "belief" in outcome:  # which was scored, or worked out from several rulings
        return episode
    if outcome.get("confidence") is not None and usable(outcome["confidence"]) is None:
        rewards = {seat: {"win": own["win"]} for seat, own in (episode.rewards or {}).items()}
        episode = replace(episode, outcome={**outcome, "confidence": None}, rewards=rewards)
    if "beliefs" in outcome:
        beliefs = list(map(_usable_belief, outcome["leanings"], outcome["beliefs"]))
        episode = replace(episode, outcome={**episode.outcome, "beliefs": beliefs})
    return episode


def _usable_belief(leaning: str | None, belief: float | None) -> float | None:
    if belief is None or usable(belief if leaning == SIDES[0] else 1 - belief) is None:
        return None
    return belief


def with_unread_lead_in(templates: Mapping[str, str], built_in: str) -> dict[str, str]:
    """Every id holds this template, even where no seat reads it. There it keeps its first words, and so those ids."""
    return {**templates, "lead_in": _FIRST_LEAD_IN} if templates["lead_in"] == built_in else dict(templates)


def unread_lead_in_option(model: str) -> bool:
    """For a local seat that gives no speech, such as a judge. It changes no request, but its trials' ids hold it."""
    return model != "hf/HuggingFaceTB/SmolLM3-3B"


def current_ratings(stored: Any) -> Any:
    """Version 1 of `ratings.json` did not keep which trials were drawn."""
    is_first = isinstance(stored, dict) and stored.get("version") == 1
    return stored | {"version": 2, "draws": []} if is_first else stored
