"""How a run may grow in its folder. A new arm asks a new question, but more cases ask the old ones again."""

from collections.abc import Mapping
from typing import Any

from mootcourt.experiments.jobs.base import Job
from mootcourt.records import SIDES
from mootcourt.store import Reader

_LISTS_OF_ARMS = (*SIDES, "rounds", "workflows")
_SIZES = ("repeats", "swap", "limit", "trials", "evaluations", "tasks", "tests")
"""The keys with which some command plays more of the same."""


def with_new_arms(stored: Mapping[str, Any], now: Mapping[str, Any]) -> dict[str, Any]:
    """A stored study's identity, with the arms that this start adds to it.

    With `opponents`, who meets whom depends on all the teams, so none can be added.
    """
    grown = dict(stored)
    if now["command"] != "run" or now.get("opponents") or "traits" not in now:
        return grown
    if "lineup" in now:
        before = stored.get("lineup") or {role: [""] for role in now["lineup"]}
        if all(set(teams) <= set(now["lineup"].get(role, ())) for role, teams in before.items()):
            grown["lineup"] = now["lineup"]
        return grown | {"traits": now["traits"] | stored.get("traits", {})}
    if "traits" not in stored:
        return grown
    for key in _LISTS_OF_ARMS:
        if stored.get(key) and now.get(key) and all(arm in now[key] for arm in stored[key]):
            grown[key] = now[key]
    if now["mode"] == "both" and stored.get("mode") in ("team", "single"):
        grown["mode"] = "both"
    return grown | {"traits": now["traits"] | stored["traits"]}


def size_of(config: Mapping[str, Any]) -> dict[str, Any]:
    return {key: config[key] for key in _SIZES if key in config}


def earlier_sizes(reader: Reader, job: Job, size: Mapping[str, Any]) -> list[dict[str, int]]:
    """The cases and trials that the run had each time that it was made larger, this start included."""
    meta = reader.parts("meta")
    sizes = meta.get("earlier_sizes", [])
    finished = reader.finished()
    if not finished or (sizes and sizes[-1]["trials"] == finished):  # nothing new could have been read
        return sizes
    asked_before = [size_of(meta["config"]), *(start.get("size") for start in meta["starts"])]
    stored_cases = reader.parts("case").keys()
    has_new_cases = stored_cases and not {case.id for case in job.cases} <= stored_cases
    if has_new_cases or (size not in asked_before and job.total > meta["planned"]):
        cases = {episode.spec["case_id"] for episode in reader.episodes(steps=False)}
        return [*sizes, {"cases": len(cases), "trials": finished}]
    return sizes
