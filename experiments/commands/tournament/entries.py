"""A tournament's entries, and the trial in which two of them meet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from mootcourt.agents.players.client import Seat
from mootcourt.agents.prompts import load_templates
from mootcourt.agents.traits import Team, teams
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import EntryKeys
from mootcourt.experiments.trials.seats import describe, roster_seat
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import SIDES, side_of
from mootcourt.tables import read_document

PREFERENCE = "preference"


class Entry(NamedTuple):
    seat: Seat
    team: Team
    prompts: Mapping[str, str]
    """The templates in which it differs from the court."""
    helpers: Mapping[str, Seat]
    """The seat that rates its drafts, if it makes several."""

    @property
    def record(self) -> dict[str, object]:
        traits = [(trait.name, trait.text) for trait in self.team]
        helpers = {name: describe(seat) for name, seat in self.helpers.items()}
        return {**describe(self.seat), **helpers, "traits": traits, "prompts": dict(self.prompts)}


class Meeting(NamedTuple):
    """Two entries, in the order of their names, argue one case from both sides."""

    first: str
    second: str
    case_id: str
    repeat: int


def entries_of(study: Study) -> dict[str, Entry]:
    entries = {}
    for name, keys in sorted(study.seating.keys.roster.items()):
        seat = study.setup.seats[roster_seat(name)]
        helpers = {PREFERENCE: study.setup.seats[PREFERENCE]} if seat.best_of > 1 else {}
        entries[name] = Entry(seat, _team(name, keys, study), _own_prompts(keys, study), helpers)
    return entries


def _team(name: str, keys: EntryKeys, study: Study) -> Team:
    try:
        (team,) = teams(keys.traits or [], study.traits)
    except InputError as error:
        raise InputError(f"roster.{name}.traits: {error}") from None
    return team


def _own_prompts(keys: EntryKeys, study: Study) -> dict[str, str]:
    if not keys.prompts:
        return {}
    checked, used = load_templates(keys.prompts), study.setup.prompter.templates
    return {name: checked[name] for name in read_document(keys.prompts) if name in used}


def court_of(study: Study) -> Setup:
    """What all the trials share. No entry is part of it, so adding one changes no other's trials."""
    seats = {
        name: seat for name, seat in study.setup.seats.items() if side_of(name) not in (*SIDES, "roster", PREFERENCE)
    }
    return replace(study.setup, seats=seats)


@dataclass
class Fixtures:
    """Makes the trials of each meeting."""

    study: Study
    entries: Mapping[str, Entry]

    def __post_init__(self) -> None:
        self.cases = {case.id: case for case in self.study.cases}
        self._court = court_of(self.study)
        self._setups: dict[tuple[str, str], Setup] = {}

    @property
    def trials_a_meeting(self) -> int:
        return len(SIDES) * (len(SIDES) if self.study.design.swap else 1)

    def trials(self, meeting: Meeting) -> list[Spec]:
        case, pair = self.cases[meeting.case_id], (meeting.first, meeting.second)
        seatings = (pair, pair[::-1])
        openers = SIDES if self.study.design.swap else [self.study.openers.of(case)]
        return [self._trial(names, case, meeting.repeat, opens) for names in seatings for opens in openers]

    def _trial(self, names: tuple[str, ...], case: Case, repeat: int, opens: str) -> Spec:
        prosecution, defense = (self.entries[name].team for name in names)
        tags = {f"{side}_entry": name for side, name in zip(SIDES, names, strict=True)}
        spec = self.study.against(SIDES[0], prosecution, case, defense, repeat, tags)
        return replace(spec, setup=self._setup(*names), first=opens)

    def _setup(self, prosecution: str, defense: str) -> Setup:
        if (prosecution, defense) not in self._setups:
            seated = dict(zip(SIDES, (self.entries[prosecution], self.entries[defense]), strict=True))
            seats = dict(self._court.seats)
            for side, entry in seated.items():
                seats |= {side: entry.seat, **entry.helpers}
            own_prompts = {side: entry.prompts for side, entry in seated.items() if entry.prompts}
            self._setups[prosecution, defense] = replace(self._court, seats=seats, own_prompts=own_prompts)
        return self._setups[prosecution, defense]
