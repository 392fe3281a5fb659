"""Traits are for models. This takes them from the seats of people and of users' own players, before any is stored."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from mootcourt.agents.traits import Team
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import DesignKeys
from mootcourt.experiments.trials.procedures import BOTH, modes_of
from mootcourt.experiments.trials.setup import Panel, Setup
from mootcourt.records import SIDES

log = logging.getLogger("mootcourt")


def with_traits_for_models(
    setup: Setup, design: DesignKeys, fielded: Mapping[str, list[Team]]
) -> tuple[Setup, dict[str, list[Team]]]:
    """A person keeps the seat, and the team loses the trait that stood in that place."""
    teams = dict(fielded)
    without_traits: list[str] = []
    for side in (side for side in SIDES if side in setup.seats):
        modes = modes_of(design, side)
        is_drafted = setup.teams and side in setup.teams.captains
        size = setup.teams.size if setup.teams and is_drafted else max(map(len, fielded[side]))
        seats = [f"{side}_{number}" for number in range(min(size, 1) if modes == ("single",) else size)]
        taken = [seat for seat in seats if not setup.takes_traits(seat)]
        if not taken:
            continue
        if modes == BOTH and taken != seats:
            raise InputError(f"With mode=both, {taken[0]} would have teammates in only half the trials. Give one mode.")
        kept = (
            tuple(trait for seat, trait in zip(seats, team, strict=False) if seat not in taken) for team in teams[side]
        )
        teams[side] = list(dict.fromkeys(kept))
        without_traits += taken
        if getattr(design, side) is not None and not is_drafted:
            _warn(f"{side}=", taken)
    return replace(setup, without_traits=tuple(without_traits), panel=_panel(setup)), teams


def _panel(setup: Setup) -> Panel | None:
    if not (panel := setup.panel):
        return None
    jurors = dict(zip(panel.roles, panel.traits, strict=True))
    taken = [seat for seat, trait in jurors.items() if trait and not setup.takes_traits(seat)]
    if taken:
        _warn("jury.traits", taken)
    return replace(panel, traits=tuple(None if seat in taken else trait for seat, trait in jurors.items()))


def _warn(key: str, seats: list[str]) -> None:
    log.warning("A person or your own player takes no trait, so %s gives none to %s.", key, ", ".join(seats))
