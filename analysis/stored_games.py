"""The columns that an episode's record gives its row, by the episode's kind."""

from collections.abc import Callable, Mapping
from typing import Any

from mootcourt.measures import REWARD, GameType
from mootcourt.records import Episode

Row = dict[str, Any]
_NOT_COLUMNS = ("kind", "env", "lineup")


def _of_a_trial(episode: Episode, game: GameType) -> Row:
    return episode.facts | {"belief": episode.belief}


def _of_any_env(episode: Episode, game: GameType) -> Row:
    """An env names its outcomes as it likes, so they are kept apart from our columns."""
    rewards = (episode.rewards or {}).items()
    earned = {f"{REWARD}_{seat}": channels["win"] for seat, channels in rewards if "win" in channels}
    return {**episode.spec, **earned, **{f"outcome_{name}": value for name, value in episode.outcome.items()}}


def _of_a_game(episode: Episode, game: GameType) -> Row:
    row = _of_any_env(episode, game) | dict.fromkeys(game.roles, ()) | episode.spec.get("lineup", {})
    for measure in game.measures:
        if measure.joint:
            row[f"outcome_{measure.name}"] = _value(episode, game, game.roles[0], measure.name)
        else:
            row |= {f"{role}_{measure.name}": _value(episode, game, role, measure.name) for role in game.roles}
    return row


def _value(episode: Episode, game: GameType, role: str, measure: str) -> float:
    value = game.value(episode, role, measure)
    return float("nan") if value is None else value


_COLUMNS: dict[str, Callable[[Episode, GameType], Row]] = {
    "trial": _of_a_trial,
    "baseline": _of_a_trial,
    "game": _of_a_game,
}


def columns_of(episode: Episode, game: GameType) -> Row:
    row = _COLUMNS.get(episode.kind, _of_any_env)(episode, game)
    return {
        name: tuple(each) if isinstance(each, list) else each for name, each in row.items() if name not in _NOT_COLUMNS
    }


def models_in(setup: Mapping[str, Any]) -> dict[str, Any]:
    """The seats that have a model. A tournament's scripted entry has a stand-in for one."""
    return {name: seat for name, seat in setup["seats"].items() if not seat["model"].startswith("player/")}


def programs_in(setup: Mapping[str, Any]) -> dict[str, str]:
    """By seat, the name of the class that played it. A setup stores that as `MODULE:CLASS DIGEST`."""
    return {seat: stored.rpartition(":")[2].partition(" ")[0] for seat, stored in setup.get("players", {}).items()}


def players_of(setup: Mapping[str, Any], game: GameType) -> dict[str, str]:
    """By role, the models or the classes that played it."""
    found: dict[str, set[str]] = {}
    for seat, player in ({name: seat["model"] for name, seat in models_in(setup).items()} | programs_in(setup)).items():
        found.setdefault(game.role_of(seat), set()).add(player)
    return {role: ", ".join(sorted(players)) for role, players in found.items()}
