"""What a question reads of each trial, and how a trial that lacks it could have ended."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.measures import column_of, is_joint, measure_of, measured
from mootcourt.analysis.stats.roles import game_of
from mootcourt.analysis.terms import whom
from mootcourt.measures import COURT, GameType, Measure
from mootcourt.records import SIDES


class Outcome(Protocol):
    @property
    def name(self) -> str: ...

    def is_bounded(self, trials: pd.DataFrame) -> bool:
        """If not, the range that was seen stands in for all that a lost trial could have been."""

    def is_lost(self, trials: pd.DataFrame) -> pd.Series: ...

    def ended(self, trials: pd.DataFrame, high: pd.Series) -> pd.DataFrame:
        """The trials, with those in the index of `high` ended as high or as low as a trial can."""


@dataclass(frozen=True)
class Ruling:
    """The verdict or the belief. It is high when the prosecution wins."""

    name: str

    def is_bounded(self, trials: pd.DataFrame) -> bool:
        return True

    def is_lost(self, trials: pd.DataFrame) -> pd.Series:
        return measured(trials, self.name).isna()

    def ended(self, trials: pd.DataFrame, high: pd.Series) -> pd.DataFrame:
        winner = high.map({True: SIDES[0], False: SIDES[1]})
        return _completed(trials, {"winner": winner, "belief": high.astype(float), "confidence": high * 0 + 1.0})


@dataclass(frozen=True)
class Columns:
    """Numbers that a trial has in these columns."""

    name: str
    columns: tuple[str, ...]
    bounds: tuple[float, float] | None = None

    def is_bounded(self, trials: pd.DataFrame) -> bool:
        return self.bounds is not None

    def is_lost(self, trials: pd.DataFrame) -> pd.Series:
        return trials.reindex(columns=list(self.columns)).isna().all(axis=1)

    def ended(self, trials: pd.DataFrame, high: pd.Series) -> pd.DataFrame:
        seen = trials.reindex(columns=list(self.columns)).astype(float)
        lowest, highest = self.bounds or (seen.min(axis=None), seen.max(axis=None))
        values = pd.Series(np.where(high, highest, lowest), high.index, dtype=float)
        return _completed(trials.assign(**seen), dict.fromkeys(self.columns, values))


@dataclass(frozen=True)
class Payoff:
    """A measure of a game. It is high when the first role has the most that it can, and every other the least."""

    name: str

    def is_bounded(self, trials: pd.DataFrame) -> bool:
        return measure_of(trials, self.name).bounds is not None

    def is_lost(self, trials: pd.DataFrame) -> pd.Series:
        return trials["status"] != "complete"

    def ended(self, trials: pd.DataFrame, high: pd.Series) -> pd.DataFrame:
        measure, roles = measure_of(trials, self.name), game_of(trials).roles
        roles = roles[:1] if is_joint(trials, measure) else roles
        seen = pd.DataFrame({column_of(trials, measure, role): measured(trials, measure, role) for role in roles})
        lowest, highest = measure.bounds or (seen.min(axis=None), seen.max(axis=None))
        values = {
            column: pd.Series(np.where(high == self._rises(trials, role)[high.index], highest, lowest), high.index)
            for role, column in zip(roles, seen, strict=True)
        }
        return _completed(trials.assign(**seen), values)

    def _rises(self, trials: pd.DataFrame, role: str) -> pd.Series:
        """By trial, whether the role has its most when the outcome is high."""
        return pd.Series(role == game_of(trials).roles[0], trials.index)


@dataclass(frozen=True)
class Lead(Payoff):
    """It is high when one entry earns the most, and its rival the least.

    A third entry fares as the one that it meets does. That is the worst for a lead that allows for the opponents.
    """

    entry: str
    rival: str

    def _rises(self, trials: pd.DataFrame, role: str) -> pd.Series:
        meets_it = trials[[f"{each}_entry" for each in game_of(trials).roles]].eq(self.entry).any(axis=1)
        return meets_it & trials[f"{role}_entry"].ne(self.rival)


def outcome_of(game: GameType, measure: str) -> Outcome:
    return Ruling(measure) if game == COURT else Payoff(measure)


def what_of(measure: Measure, side: str | None) -> str:
    """A game's measure, as a sentence names it."""
    return f"{whom(side)}’s {measure.name}" if side else f"the measure “{measure.name}”"


def _completed(trials: pd.DataFrame, values: dict[str, pd.Series]) -> pd.DataFrame:
    are_filled = trials.index.isin(next(iter(values.values())).index)
    ended = trials.reindex(columns=list(dict.fromkeys([*trials, *values, "reason"])))
    for name, given in values.items():
        ended[name] = given.reindex(trials.index).where(are_filled, ended[name])
    return ended.assign(status=ended["status"].mask(are_filled, "complete"), reason=ended["reason"].mask(are_filled))
