"""Checks a frame of trials and puts it in the form that every statistic expects."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from mootcourt.analysis.pooling import pooled
from mootcourt.analysis.stats.roles import GAME, cast_of, is_court, need_a_judge
from mootcourt.analysis.stats.units import clusters_of
from mootcourt.errors import InputError, suggest
from mootcourt.records import SIDES
from mootcourt.tables.values import written_list

REQUIRED = ("case_id", "status")
_OF_THE_COURT = (*SIDES, "winner")
WORKFLOWS = tuple(f"{side}_workflow" for side in SIDES)
FACTORS = ("mode", "rounds", "prosecution_model", "defense_model", "judge_model", *WORKFLOWS)
CONDITIONS = ("mode", "rounds", "first", "setup", "rules", *WORKFLOWS)


def _team(value: Any) -> tuple[str, ...]:
    """A team from a tuple, a list, the `a+b+c` of an export, or the `('a', 'b')` that pandas saves."""
    if isinstance(value, tuple):
        return tuple(sorted(value))
    if isinstance(value, str) and value[:1] + value[-1:] in ("()", "[]"):
        if (names := written_list(f"[{value[1:-1]}]")) is None:
            raise InputError(f"The team {value[:80]!r} cannot be read. Write it as a+b+c.")
        value = names
    elif isinstance(value, str):
        value = filter(None, value.split("+"))
    return tuple(sorted(value)) if isinstance(value, Iterable) else ()


def need(trials: pd.DataFrame, columns: Sequence[str]) -> None:
    if not isinstance(trials, pd.DataFrame):
        raise InputError("A statistic takes a frame of trials. Pass load_trials(RUN).")
    for name in columns:
        if name not in trials.columns:
            raise InputError(f"The frame has no column {name!r}. {suggest(name, map(str, trials.columns))}")


def compact(frame: pd.DataFrame) -> pd.DataFrame:
    """With its text as objects, which pandas keeps in one array.

    It keeps each column of its own type of text apart, and then choosing some rows takes several times as long.
    """
    if not (places := [place for place, kind in enumerate(frame.dtypes) if _is_plain_text(kind)]):
        return frame
    frame = frame.set_axis(frame.columns.astype(object), axis="columns")
    for place in places:
        frame.isetitem(place, frame.iloc[:, place].astype(object))
    return frame.copy()  # which joins the columns of each type


def _is_plain_text(kind: Any) -> bool:
    """Text that is missing as `pd.NA` would not compare as an object."""
    return isinstance(kind, pd.StringDtype) and kind.na_value is not pd.NA


def is_missing_or(trials: pd.DataFrame, column: str, value: str) -> np.ndarray:
    if column not in trials:
        return np.ones(len(trials), bool)
    values = trials[column]
    return values.isna().to_numpy() | values.isin([value]).to_numpy()


def tidy(trials: pd.DataFrame, probes: bool = False, baselines: bool = False) -> pd.DataFrame:
    """All the trials, with each role's team as a tuple, and with `cluster`, the unit of uncertainty.

    An audit's altered trials are left out, and so are a debate's baselines.
    """
    need(trials, REQUIRED)
    cast = cast_of(trials)
    if is_court(trials):
        need(trials, _OF_THE_COURT)
        if len(odd := {winner for winner in trials["winner"].unique() if pd.notna(winner)} - set(SIDES)):
            raise InputError(f"winner holds {odd.pop()!r}. It must be 'prosecution', 'defense' or missing.")
    elif GAME in trials:
        trials = trials.astype({GAME: "category"})
    trials = compact(trials)
    if "method" in trials and not baselines:
        trials = trials[is_missing_or(trials, "method", "debate")]
    if "probe" in trials and not probes:
        trials = trials[is_missing_or(trials, "probe", "base")]
    trials = pooled(trials)
    trials = trials.reset_index(drop=True)
    for role in cast:
        _put(trials, role, list(map(_team, trials[role].to_numpy())) if role in trials else [()] * len(trials))
    _put(trials, "case_id", trials["case_id"].astype(str).tolist())
    _put(trials, "cluster", clusters_of(trials).tolist())
    return trials


def court_trials(trials: pd.DataFrame) -> pd.DataFrame:
    """`tidy`, for a statistic of what only a court has."""
    need_a_judge(trials)
    return tidy(trials)


def _put(frame: pd.DataFrame, name: str, values: list[Any]) -> None:
    """Most frames are tidy already, and to replace a column splits the array that holds it."""
    if not (name in frame and frame[name].dtype == object and _are_same(frame[name].tolist(), values)):
        frame[name] = pd.Series(values, dtype=object)


def _are_same(first: list[Any], second: list[Any]) -> bool:
    """The types come first, since an array or `pd.NA` does not compare to a plain answer."""
    return set(map(type, first)) <= {str, tuple} and first == second


def traits_in(teams: Iterable[tuple[str, ...]]) -> list[str]:
    return sorted({trait for team in set(teams) for trait in team})


def presence(teams: Iterable[tuple[str, ...]], traits: Sequence[str]) -> np.ndarray:
    teams = list(teams)
    rows = {team: [trait in team for trait in traits] for team in set(teams)}
    return np.array([rows[team] for team in teams], float).reshape(len(teams), len(traits))


def fielding(teams: pd.Series) -> dict[str, np.ndarray]:
    """For each trait, 1 in the trials whose team has it and 0 in the others."""
    traits = traits_in(teams)
    return dict(zip(traits, presence(teams, traits).T, strict=True))


def conditions_in(frame: pd.DataFrame) -> list[str]:
    """A game's role may have the name of one of the court's conditions, as `first` has."""
    cast = cast_of(frame)
    return [name for name in CONDITIONS if name in frame and name not in cast]


def matched_on(frame: pd.DataFrame, but: str = "") -> list[str]:
    """The columns in which two trials must agree to be compared with each other."""
    return ["cluster", "case_id", *cast_of(frame), *(name for name in conditions_in(frame) if name != but)]


def varying(frame: pd.DataFrame, columns: Sequence[str]) -> list[str]:
    return [name for name in columns if name in frame and frame[name].nunique() > 1]


def conditions(frame: pd.DataFrame) -> np.ndarray:
    """Indicators for whatever else differs between the trials."""
    if names := varying(frame, conditions_in(frame)):
        return pd.get_dummies(frame[names].astype(str), drop_first=True).to_numpy(float)
    return np.zeros((len(frame), 0))
