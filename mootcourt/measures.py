"""What a game says of its results: who competes, and what is measured of each of them."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any, NamedTuple, Self

from mootcourt.errors import InputError, suggest
from mootcourt.records import SIDES, Episode, side_of

SHARE = (0.0, 1.0)


class Measure(NamedTuple):
    name: str
    bounds: tuple[float, float] | None = None
    """Its lowest and highest value, where those are known."""
    opposed: bool = False
    """The game is zero-sum in it: one role's gain is another's loss."""
    joint: bool = False
    """It is of the whole game, as a deal is. Its value is in the outcome, and is the same for every role."""

    @property
    def channel(self) -> str:
        """The name under which a seat's rewards hold it."""
        return "win" if self.name == REWARD else self.name

    @property
    def record(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value or name != "joint"}

    @property
    def span(self) -> float | None:
        return self.bounds[1] - self.bounds[0] if self.bounds else None

    @property
    def level(self) -> str:
        """What its mean is called."""
        return "win rate" if self.name == "verdict" else f"mean {self.name}"

    def level_of(self, whom: str) -> str:
        return f"{self.level} {'in' if self.name == 'belief' else 'of'} {whom}"


class GameType(NamedTuple):
    roles: tuple[str, ...]
    """Those that compete. A judge is not one."""
    measures: tuple[Measure, ...]
    """The first is the default of every command and statistic."""

    def role_of(self, seat: str) -> str:
        return seat if seat in self.roles else side_of(seat)

    def measure(self, name: str | None = None) -> Measure:
        by_name = {measure.name: measure for measure in self.measures}
        if name is not None and name not in by_name:
            raise InputError(f"This game has no measure {name!r}. {suggest(name, by_name)}")
        return self.measures[0] if name is None else by_name[name]

    def value(self, episode: Episode, role: str, measure: str | None = None) -> float | None:
        """What a role got. None if the episode is not complete, or if the measure is not defined in it."""
        wanted = self.measure(measure)
        if episode.status != "complete":
            return None
        if wanted in (VERDICT, BELIEF):
            share = episode.measured(wanted.name)
            return share if share is None or role == SIDES[0] else 1 - share
        if wanted.joint:
            values = [episode.outcome.get(wanted.name)]
        else:
            rewards = (episode.rewards or {}).items()
            values = [channels.get(wanted.channel) for seat, channels in rewards if self.role_of(seat) == role]
        defined = [float(value) for value in values if value is not None]
        return fmean(defined) if defined else None

    @property
    def record(self) -> dict[str, Any]:
        return {"roles": list(self.roles), "measures": [measure.record for measure in self.measures]}

    @classmethod
    def restored(cls, record: Mapping[str, Any]) -> Self:
        measures = [
            Measure(**{**each, "bounds": tuple(each["bounds"]) if each["bounds"] else None})
            for each in record["measures"]
        ]
        return cls(tuple(record["roles"]), tuple(measures))


VERDICT = Measure("verdict", SHARE, opposed=True)
BELIEF = Measure("belief", SHARE, opposed=True)
CORRECT = Measure("correct", SHARE)
COURT = GameType(SIDES, (VERDICT, BELIEF, CORRECT))
REWARD = "reward"
"""The name of the one measure of a game that declares none."""
