"""Which game a frame's trials are of, and who fields traits in it."""

import json
from functools import lru_cache

import pandas as pd

from mootcourt.analysis.terms import Terms
from mootcourt.errors import InputError
from mootcourt.measures import COURT, REWARD, GameType, Measure

GAME = "game"
"""The column that holds the game's record, as JSON, so that it survives a CSV. The court's trials have none."""
OTHERS = "others"
"""The record's key for roles that were given traits and do not compete, as a listener may be."""
Cast = tuple[str, ...]


def _records(trials: pd.DataFrame) -> tuple[str | None, ...]:
    if GAME not in getattr(trials, "columns", ()):
        return ()
    column = trials[GAME]
    # As a category, the column names its game even when no row is left.
    stored = column.cat.categories if column.empty and column.dtype == "category" else column.unique()
    return tuple(each if isinstance(each, str) and each.startswith('{"roles"') else None for each in stored)


@lru_cache(maxsize=64)
def _merged(records: tuple[str, ...]) -> tuple[GameType, Cast]:
    """Runs of one game may declare other ranges under other options. What they do not all declare is unknown."""
    stored = list(map(json.loads, records))
    first, *rest = games = list(map(GameType.restored, stored))
    if any(game.roles != first.roles for game in rest):
        roles = " and ".join(dict.fromkeys(f"[{', '.join(game.roles)}]" for game in games))
        raise InputError(f"These runs are of different games, whose roles are {roles}. Load them apart.")
    measures = []
    for measure in first.measures:
        alike = [each for game in games for each in game.measures if each.name == measure.name]
        bounds = measure.bounds if all(each.bounds == measure.bounds for each in alike) else None
        measures.append(measure._replace(bounds=bounds, opposed=all(each.opposed for each in alike)))
    others = sorted({role for record in stored for role in record.get(OTHERS, ())})
    return first._replace(measures=tuple(measures)), (*first.roles, *others)


def seats_of(trials: pd.DataFrame) -> Cast:
    """Those that have a column of rewards."""
    names = map(str, getattr(trials, "columns", ()))
    return tuple(name.removeprefix(f"{REWARD}_") for name in names if name.startswith(f"{REWARD}_"))


def _game_and_cast(trials: pd.DataFrame) -> tuple[GameType, Cast]:
    if (records := _records(trials)) and all(records):
        return _merged(records)
    seats = seats_of(trials)
    if not (seats or any(records)):
        return COURT, COURT.roles
    if any(name in trials and trials[name].notna().any() for name in ("prosecution_order", "winner")):
        if any(records):
            raise InputError("These runs are of different games, and one is the court. Load them apart.")
        return COURT, COURT.roles
    return GameType(seats, (Measure(REWARD),)), seats


def game_of(trials: pd.DataFrame) -> GameType:
    """What the runs stored. Where they stored nothing, a reward has no known range and is not zero-sum."""
    return _game_and_cast(trials)[0]


def cast_of(trials: pd.DataFrame) -> Cast:
    """The roles that compete, and then any other that was given traits. Each has a column of its teams."""
    return _game_and_cast(trials)[1]


def is_court(trials: pd.DataFrame) -> bool:
    return game_of(trials) == COURT


def need_a_judge(trials: pd.DataFrame) -> None:
    if not is_court(trials):
        raise InputError(
            "This statistic reads a judge's rulings, and this game has no judge. "
            "Use win_rates, trait_effects or compare."
        )


def two_roles(roles: Cast) -> Cast:
    if len(roles) != 2:
        raise InputError(
            f"This statistic sets one role against another, and this game has {len(roles)}. "
            "Use win_rates, trait_effects or model_ratings."
        )
    return roles


def terms_of(trials: pd.DataFrame) -> Terms:
    game, cast = _game_and_cast(trials)
    if not any(_records(trials)):  # self-play has words of its own
        return Terms()
    teams = {team for role in cast if role in trials for team in trials[role] if isinstance(team, tuple)}
    traits = {trait for team in teams for trait in team}
    entries = {entry for role in cast if f"{role}_entry" in trials for entry in trials[f"{role}_entry"].unique()}
    return Terms.of_a_game([*cast, *(measure.name for measure in game.measures), *traits, *entries])
