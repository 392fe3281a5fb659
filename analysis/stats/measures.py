"""Reads a named measure of a role from each trial. No statistic reads who won in any other way."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.prepare import need, tidy
from mootcourt.analysis.stats.roles import game_of, is_court
from mootcourt.analysis.terms import whom
from mootcourt.errors import InputError, suggest
from mootcourt.measures import BELIEF, CORRECT, COURT, SHARE, VERDICT, Measure
from mootcourt.records import SIDES
from mootcourt.wording import agreeing, counted

TIE = 0.5
ALL = "whole game"
"""Stands for the role in a row about a measure of the whole game."""
_WIDEN = "If that value is right, widen the bounds that the game declares, and run again with the same out=."
Named = str | Measure | None
"""None is the game's first measure."""


def _are(column: pd.Series, text: str) -> np.ndarray:
    """Every statistic reads these columns many times, and each step on a Series costs more than its arithmetic."""
    return (column == text).to_numpy(bool, na_value=False)


def is_tie(frame: pd.DataFrame) -> pd.Series:
    """The jury hung, or the two hearings of `balance` cancelled out."""
    if not is_court(frame):
        return pd.Series(False, frame.index)
    return pd.Series(_are(frame["status"], "complete") & frame["winner"].isna().to_numpy(), frame.index)


def ties_in(frame: pd.DataFrame) -> str:
    """A sentence that counts the ties, if there are any."""
    tied = frame[is_tie(frame)].reindex(columns=["votes"])
    if tied.empty:
        return ""
    what = "the jury hung" if tied["votes"].notna().all() else "the ruling was a tie"
    each = agreeing(len(tied), "It", "Each")
    return f"In {counted(len(tied), 'trial')} {what}. {each} counts as half a win for both sides, and as half right."


def measure_of(trials: pd.DataFrame, measure: Named, *, opposed: bool = False) -> Measure:
    """A measure that the game declares, or else a column. With `opposed`, it must be zero-sum, with a known range."""
    found = measure if isinstance(measure, Measure) else _looked_up(trials, measure)
    if opposed and not found.opposed:
        raise InputError(
            f"This statistic needs a zero-sum measure, and {found.name!r} is not one. "
            "Use win_rates, compare, trait_effects or model_ratings."
        )
    if opposed and not found.bounds:
        raise InputError(
            f"This statistic needs a measure with a known range, and the game declares none for {found.name!r}. "
            "Use win_rates, compare, trait_effects or model_ratings."
        )
    return found


def _looked_up(trials: pd.DataFrame, name: str | None) -> Measure:
    need(trials, [])
    game = game_of(trials)
    for known in game.measures:
        if name in (None, known.name):
            return known
    assert name is not None
    names = [each.name for each in game.measures]
    columns = [each for each in (name, *(f"{role}_{name}" for role in game.roles)) if each in trials]
    is_the_courts = name in (VERDICT.name, BELIEF.name, CORRECT.name)  # a game's frame has those columns, empty
    if not columns or (is_the_courts and trials[columns].isna().all(axis=None)):
        numeric = trials.select_dtypes(["number", "bool"]).dropna(axis=1, how="all")
        raise InputError(
            f"measure is {name!r}. Use {', '.join(map(repr, names))} or a column such as a score. "
            + suggest(str(name), [*names, *map(str, numeric)])
        )
    values = pd.concat([_numbers(trials[column], None) for column in columns]).dropna()
    is_share = values.between(*SHARE).all() and name != trials.attrs.get("unbounded")
    return Measure(name, SHARE if is_share else None)


def with_range_fixed(frames: Sequence[pd.DataFrame], measure: object) -> list[pd.DataFrame]:
    """Frames that are about to be split. A column that leaves 0 to 1 anywhere is then no share in any group."""
    has_column = [frame for frame in frames if isinstance(measure, str) and measure in frame]
    if all(pd.to_numeric(frame[measure], errors="coerce").dropna().between(*SHARE).all() for frame in has_column):
        return list(frames)
    copies = [frame.copy(deep=False) for frame in frames]
    for frame in copies:
        frame.attrs = frame.attrs | {"unbounded": measure}
    return copies


def _numbers(column: pd.Series, bounds: tuple[float, float] | None, remedy: str = "") -> pd.Series:
    values = pd.to_numeric(column, errors="coerce").astype(float)
    is_fit = values.between(*bounds) if bounds else np.isfinite(values)
    if len(odd := column[column.notna() & ~is_fit]):
        within = f" from {bounds[0]:g} to {bounds[1]:g}" if bounds else ""
        problem = f"{column.name} holds {str(odd.iloc[0])[:60]}. It must be a number{within}, or missing."
        raise InputError(f"{problem} {remedy}".strip())
    return values


def column_of(frame: pd.DataFrame, measure: Measure, role: str | None) -> str | None:
    """The role's own column, or else that of the whole game."""
    own = (f"{measure.name}_{role}", f"{role}_{measure.name}") if role and not measure.joint else ()
    return next((name for name in (*own, f"outcome_{measure.name}", measure.name) if name in frame), None)


def is_joint(frame: pd.DataFrame, measure: Measure) -> bool:
    """Whether it has one value for the whole game, and not one for each role."""
    own = column_of(frame, measure, game_of(frame).roles[0])
    return measure.joint or (not measure.opposed and own is not None and own == column_of(frame, measure, None))


def sides_of(trials: pd.DataFrame, side: str | None, measure: Measure, in_court: str = SIDES[1]) -> list[str | None]:
    """Those that get a row. Unless one is named, that is one side of the court, or each role of a game."""
    if side or is_court(trials):
        return [side or in_court]
    return [None] if is_joint(trials, measure) else list(game_of(trials).roles)


def measured(frame: pd.DataFrame, measure: Named, role: str | None = None) -> pd.Series:
    """The role's value in each trial, or NaN if the trial was lost or has none. A tie is half.

    With no role it is the trial's own value, which for a verdict or a belief is the prosecution's.
    """
    measure, game = measure_of(frame, measure), game_of(frame)
    roles = game.roles
    if game == COURT and measure in (VERDICT, BELIEF):
        return wins(_for_the_prosecution(frame, measure), role or SIDES[0])
    if role is not None and role not in roles and f"{measure.name}_{role}" not in frame:  # a seat has its reward
        raise InputError(f"side is {role!r}. Use {' or '.join(map(repr, roles))}.")
    if not (column := column_of(frame, measure, role or (roles[0] if len(roles) == 1 else None))):
        if role is None and column_of(frame, measure, roles[0]):
            raise InputError(f"Each role has its own {measure.name}. Give side={' or '.join(map(repr, roles))}.")
        need(frame, [measure.name])
    remedy = _WIDEN if measure.bounds and game != COURT and measure in game.measures else ""
    values = _numbers(frame[column], measure.bounds, remedy).where(frame["status"] == "complete")
    if measure == CORRECT and "outcome" in frame:
        return values.mask(is_tie(frame) & frame["outcome"].notna(), TIE)
    return values


def as_share(values: pd.Series, measure: Measure) -> pd.Series:
    """From 0 at the lowest that the measure can be, to 1 at the highest."""
    lowest, highest = measure.bounds or SHARE
    return (values - lowest) / (highest - lowest)


def level_of(measure: Measure, side: str | None) -> str:
    """Such as `win rate of the defense`, `mean points of the buyer` or `mean efficiency`."""
    return measure.level_of(whom(side)) if side else measure.level


def units_of(measure: Measure) -> tuple[str, str]:
    """That of its mean, and that of a difference."""
    return ("share", "points") if measure.bounds == SHARE else ("amount", "change")


def _for_the_prosecution(frame: pd.DataFrame, measure: Measure) -> pd.Series:
    if measure == VERDICT:
        column = frame["winner"]
        values = np.where(column.isna(), TIE, _are(column, SIDES[0]))
    else:
        need(frame, [measure.name])
        column = _numbers(frame[measure.name], measure.bounds)
        values = column.to_numpy()
    return pd.Series(np.where(_are(frame["status"], "complete"), values, np.nan), frame.index, name=column.name)


def scored(trials: pd.DataFrame, role: str | None, measure: Named, *, lost: bool = False) -> pd.DataFrame:
    """The trials that have the measure, with the role's `value` and the `cluster`. `lost` keeps those that lack it."""
    measure = measure_of(trials, measure)
    frame = tidy(trials)
    frame["value"] = measured(frame, measure, role)
    if (game := game_of(trials)) != COURT and measure in game.measures:
        # A complete game is not lost if the measure does not apply to it, as one of deals does not without a deal.
        frame = frame[frame["value"].notna() | frame["status"].ne("complete")]
    elif measure == CORRECT and "outcome" in frame:  # a case with no known outcome has nothing to lose
        frame = frame.dropna(subset="outcome")
    return (frame if lost else frame.dropna(subset="value")).reset_index(drop=True)


def sign_of(trials: pd.DataFrame, measure: Measure, side: str | None) -> int:
    """-1 for a role that competes with the first and has a value of its own, and otherwise 1."""
    return -1 if side in game_of(trials).roles[1:] and not is_joint(trials, measure) else 1


def sign(side: str) -> int:
    if side not in SIDES:
        raise InputError(f"side is {side!r}. Use 'prosecution' or 'defense'.")
    return 1 if side == SIDES[0] else -1


def wins(won: pd.Series, side: str) -> pd.Series:
    """How far each trial went to this side, from how far it went to the prosecution."""
    return won if sign(side) > 0 else 1 - won
