"""What a procedure needs of its players, where that is unusual. Its turns are in its YAML file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mootcourt.agents.players.advocates import Advocate
from mootcourt.agents.players.base import Player
from mootcourt.agents.players.client import Seat, SeatClient
from mootcourt.agents.players.debate import Debater
from mootcourt.agents.traits import Team
from mootcourt.envs.procedure_file import GIVEN
from mootcourt.experiments.config.groups import DesignKeys

BOTH = ("team", "single")
THINKING = 3
"""A debater's JSON is about this many times its speech."""


def _debaters_replies(seat: Seat, speech: int) -> Sequence[int]:
    """A model that is scored gives its plan, its speech and its prediction in three calls."""
    return [speech, speech, speech] if seat.endpoint.can.scores else [THINKING * speech]


class Staging(NamedTuple):
    advocate: Callable[[SeatClient, Team, str], Player] = lambda client, traits, question: Advocate(client, traits)
    replies: Callable[[Seat, int], Sequence[int]] = lambda seat, speech: [speech]
    """The likely tokens of each reply that goes into a speech of this many tokens."""
    features: frozenset[str] = frozenset()
    """The groups of templates that it uses, beside the usual ones."""
    has_default_teams: bool = False
    """Otherwise an advocate has no trait unless it is given one."""
    shares_opening: bool = False
    """Trials that differ only in who answers the first speech pay for it once."""
    is_debate: bool = False
    """It argues a case's one question, beside baselines."""
    calls_advocates: bool = True


KNOWN_BY_NAME = {
    "rounds": Staging(has_default_teams=True),
    "screen": Staging(has_default_teams=True, shares_opening=True),
    GIVEN: Staging(calls_advocates=False),
    "seven_turn": Staging(Debater, _debaters_replies, frozenset({"jury", "debate", "poll"}), is_debate=True),
}
"""A run stores only the name of these procedures. Of any other, it also stores the turns."""


def staging_of(procedure: str) -> Staging:
    return KNOWN_BY_NAME.get(procedure, Staging())


def has_baselines(design: DesignKeys) -> bool:
    return staging_of(design.procedure).is_debate or "debate" in design.model_fields_set


def modes_of(design: DesignKeys, side: str) -> tuple[str, ...]:
    """A side's own mode, or else the one or two that both sides play."""
    mode = getattr(design, f"{side}_mode") or design.mode
    return BOTH if mode == "both" else (mode,)
