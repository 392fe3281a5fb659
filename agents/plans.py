"""What an orchestrator decides for its side in one trial, beside the traits."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mootcourt.envs.procedure import Turn
from mootcourt.records import side_of


@dataclass(frozen=True, slots=True)
class Plan:
    """A field that is empty leaves that matter as the study has it."""

    side: str
    order: tuple[str, ...] = ()
    """The advocates' traits, in speaking order."""
    workflow: str = ""
    drafts: int = 0
    """How many drafts each speech is the best of."""
    routes: tuple[tuple[str, str], ...] = ()
    """The name of each turn, with the roster's entry that gives its speeches."""
    tactics: tuple[str, ...] = ()

    @property
    def record(self) -> dict[str, Any]:
        """Flat, so that each field can be a column. The order and the workflow are in every trial's record."""
        routes = [f"{turn}={entry}" for turn, entry in self.routes]
        fields = {"ordered": bool(self.order), "drafts": self.drafts, "routes": routes, "tactics": list(self.tactics)}
        return {"planned": self.side} | {name: value for name, value in fields.items() if value}

    @classmethod
    def restored(cls, record: Mapping[str, Any]) -> "Plan | None":
        if not (side := record.get("planned")):
            return None
        order = tuple(record[f"{side}_order"]) if record.get("ordered") else ()
        routes = tuple(tuple(route.split("=", 1)) for route in record.get("routes", ()))
        workflow, tactics = record.get(f"{side}_workflow", ""), tuple(record.get("tactics", ()))
        return cls(side, order, workflow, record.get("drafts", 0), routes, tactics)


def turn_name(turn: Turn) -> str:
    """The speeches on all of a case's issues share a name, so that a plan fits any case."""
    return f"{turn.phase}, round {turn.round}" if turn.issue and turn.round > 1 else turn.phase


def is_speech_of(side: str, turn: Turn) -> bool:
    return side_of(turn.seat) == side and "judge" in turn.audience
