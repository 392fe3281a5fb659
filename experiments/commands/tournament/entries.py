"""The episodes in which a tournament's entries meet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from mootcourt.experiments.trials.entries import Entry
from mootcourt.experiments.trials.game import Game, GameSpec


class Meeting(NamedTuple):
    """Two entries, in the order of their names, play one case in each other's roles.

    An entry that meets itself, or plays a game of one role, is both of them.
    """

    first: str
    second: str
    case_id: str
    repeat: int


@dataclass
class Fixtures:
    game: Game
    entries: Mapping[str, Entry]

    def __post_init__(self) -> None:
        self.roles = self.game.type.roles
        self.cases = {case.id: case for case in self.game.cases}
        self._seated: dict[tuple[str, ...], Game] = {}

    @property
    def is_zero_sum(self) -> bool:
        return len(self.roles) == 2 and self.game.type.measures[0].opposed

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Where both can gain, each also meets itself. That tells what an entry gains from what it gives away."""
        if len(self.roles) == 1:
            return [(name, name) for name in self.entries]
        return list((combinations if self.is_zero_sum else combinations_with_replacement)(self.entries, 2))

    def _seatings(self, first: str, second: str) -> list[tuple[str, ...]]:
        """Each of the two takes each role once, while the other takes all the rest."""
        turns = [(own, other, role) for own, other in ((first, second), (second, first)) for role in self.roles]
        seatings = (tuple(own if each == role else other for each in self.roles) for own, other, role in turns)
        return list(dict.fromkeys(seatings))

    def trials(self, meeting: Meeting) -> Iterator[GameSpec]:
        for names in self._seatings(meeting.first, meeting.second):
            if names not in self._seated:
                seated = {role: self.entries[name] for role, name in zip(self.roles, names, strict=True)}
                self._seated[names] = self.game.with_entries(seated)
            tags = {f"{role}_entry": name for role, name in zip(self.roles, names, strict=True)}
            for spec in self._seated[names].on(self.cases[meeting.case_id], meeting.repeat):
                yield replace(spec, tags=tags)

    def size_of(self, first: str, second: str) -> int:
        """The episodes of one meeting."""
        vacant = self.game.vacated(self.roles)
        return len(self._seatings(first, second)) * len(vacant) // (len(self.cases) * vacant.design.repeats)
