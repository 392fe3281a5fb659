"""Plays a game with stock moves, to find what is wrong with its rules before any model does."""

import copy
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from mootcourt.envs.aec import GameEnv
from mootcourt.envs.declaration import declared
from mootcourt.envs.scenario import Scenario, load_scenarios
from mootcourt.errors import InputError, require, suggest
from mootcourt.records import Episode
from mootcourt.tables import Source
from mootcourt.text import jsonable, seed_of

MAX_MOVES = 1000
"""A game that goes on longer is invalid, so an env that never ends cannot spend without end."""
STOCK_WORDS = 5


def listed_moves(view: Any) -> tuple[str, ...]:
    """The legal moves, if the view lists them."""
    moves = view.get("moves") if isinstance(view, Mapping) else None
    is_listed = isinstance(moves, list | tuple) and all(isinstance(move, str) for move in moves)
    return tuple(moves or ()) if is_listed else ()


def stock_move(view: Any, words: int, seed: int = 0) -> str:
    """One of the listed moves, or else so many plain words."""
    moves = listed_moves(view)
    return moves[seed_of("stock", seed) % len(moves)] if moves else "word " * words


@dataclass
class Playthrough:
    actions: list[str] = field(default_factory=list)
    private: dict[int, str] = field(default_factory=dict)
    """The seat of each private move, by its step."""
    views: list[dict[str, Any]] = field(default_factory=list)
    """What every seat saw before each move, and at the end."""
    positions: list[Any] = field(default_factory=list)
    """The state, or a copy of a plain env, at the same times."""
    rewards: dict[str, dict[str, Any]] = field(default_factory=dict)
    outcome: Any = None
    is_complete: bool = True


def check_game(
    env: Any,
    hidden: Mapping[str, Sequence[str]] | None = None,
    moves: Sequence[str] = (),
    cases: Source | int | None = None,
) -> None:
    """Raises `InputError` unless the game ends, replays, pays its measures and hides what it should.

    `env` is any PettingZoo AEC env of text. `hidden` gives a role the names of the state's fields, or of a plain
    env's attributes, that its views must not depend on. `moves` are sample moves, for turns at which the view lists
    none. `cases` are the scenarios to play.
    """
    require(hasattr(env, "possible_agents"), f"check_game needs an env, not {env!r}. Call the function that makes it.")
    require(not isinstance(moves, str), f"moves must be a list, as in moves=[{moves!r}].")
    checker = _Checker(env, moves, keeps_positions=bool(hidden))
    played = [(scenario, checker.play(scenario)) for scenario in load_scenarios(env, cases)]
    complete = [game for _, game in played if game.is_complete]
    require(complete, "Every game ended in an illegal move. List `moves` in the view, or give check_game some `moves`.")
    for scenario, game in played:
        checker.replays(scenario, game)
        checker.keeps_private_moves(scenario, game)
    for game in complete:
        checker.pays(game)
    for role, names in (hidden or {}).items():
        for name in [names] if isinstance(names, str) else names:
            checker.hides(role, name, [game for _, game in played])


@contextmanager
def _taking(action: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"The move {action!r} raised {type(error).__name__}: {error}. A model may write anything, so take any "
            "text, or raise IllegalMove from `after`."
        ) from error


def _view_from(position: Any, seat: str) -> Any:
    return jsonable(position.observe(seat) if hasattr(position, "observe") else position.view(seat))


class _Checker:
    def __init__(self, env: Any, moves: Sequence[str], keeps_positions: bool) -> None:
        self._env, self._moves, self._keeps_positions = env, moves, keeps_positions
        self._type = declared(env)

    def _problem_with(self, action: str) -> str:
        env = self._env.unwrapped
        with _taking(action):
            return env.problem_with(action) if isinstance(env, GameEnv) else ""

    def _move(self, view: Any, seed: int) -> str:
        if not listed_moves(view):
            view = {"moves": [move for move in self._moves if not self._problem_with(move)]}
        move = stock_move(view, 1 + seed % STOCK_WORDS, seed)
        if listed_moves(view) and (problem := self._problem_with(move)):
            raise InputError(f"The view lists the move {move!r}, which `after` refuses: {problem}")
        return move

    def _look(self, game: Playthrough) -> None:
        env = self._env.unwrapped
        game.views.append({seat: jsonable(self._env.observe(seat)) for seat in env.agents})
        if self._keeps_positions:
            game.positions.append(env.game if isinstance(env, GameEnv) else copy.deepcopy(env))

    def play(self, scenario: Scenario, given: Sequence[str] = (), salt: int = 0) -> Playthrough:
        """The `given` moves, and then stock ones."""
        env, game = self._env, Playthrough()
        earned = dict.fromkeys(env.possible_agents, 0.0)
        scenario.start(env)
        self._look(game)
        for seat in env.agent_iter():
            view, reward, terminated, truncated, info = env.last()
            earned[seat] += reward
            if terminated or truncated:
                game.rewards[seat] = info.get("rewards", {"win": earned[seat]})
                game.outcome = info.get("outcome", game.outcome)
                game.is_complete &= info.get("status") != "invalid"
                env.step(None)
                continue
            step = len(game.actions)
            require(step < MAX_MOVES, f"In {scenario.id}, the game is not over after {step:,} moves. Limit its turns.")
            action = given[step] if step < len(given) else self._move(view, seed_of(scenario.id, step, salt))
            if info.get("private"):
                game.private[step] = seat
            game.actions.append(action)
            with _taking(action):
                env.step(action)
            self._look(game)
        return game

    def replays(self, scenario: Scenario, game: Playthrough) -> None:
        again = self.play(scenario, game.actions)
        first, second = (repr((each.views, each.rewards, each.outcome)) for each in (game, again))
        require(
            first == second,
            f"In {scenario.id}, the same seed and moves gave another game, so a run could not resume. Draw every "
            "random number from the seed, and keep nothing from one game to the next.",
        )

    def keeps_private_moves(self, scenario: Scenario, game: Playthrough) -> None:
        """Another move in a private move's place must leave the other seats' next views as they were."""
        for step, mover in game.private.items():
            other = self.play(scenario, game.actions[:step], salt=1)
            for seat, view in game.views[step + 1].items():
                is_same = seat == mover or view == other.views[step + 1].get(seat, view)
                require(is_same, f"In {scenario.id}, {seat} sees a private move of {mover}. Leave it out of the view.")

    def pays(self, game: Playthrough) -> None:
        outcome = game.outcome if isinstance(game.outcome, Mapping) else {}
        episode = Episode("", {}, "complete", outcome=outcome, rewards=game.rewards)
        for measure in self._type.measures:
            for role in self._type.roles:
                seats = [channels for seat, channels in game.rewards.items() if self._type.role_of(seat) == role]
                holders, key = ([outcome], measure.name) if measure.joint else (seats, measure.channel)
                place = "the outcome's result" if measure.joint else f"the rewards of {role}"
                given = all(key in each and isinstance(jsonable(each[key]), Real | None) for each in holders)
                require(given, f"The measure {measure.name} has no number in {place}. Give one, or None.")
                value = self._type.value(episode, role, measure.name)
                low, high = measure.bounds or (-math.inf, math.inf)
                is_within = value is None or (math.isfinite(value) and low <= value <= high)
                require(is_within, f"The measure {measure.name} is {value} in {place}. Keep it in ({low}, {high}).")

    def hides(self, role: str, name: str, games: Sequence[Playthrough]) -> None:
        """Puts another game's value in the field, at each position, and compares what the role sees."""
        seats = [seat for seat in self._env.possible_agents if role in (seat, self._type.role_of(seat))]
        require(seats, f"hidden: there is no role {role!r}. {suggest(role, self._type.roles)}")
        start = games[0].positions[0]
        fields = [each for each in dir(start) if not each.startswith("__")]
        require(name in fields, f"hidden: the game has no field {name!r}. {suggest(name, fields)}")
        was_changed = False
        for game, other in zip(games, [*games[1:], games[0]], strict=True):
            for position, views, source in zip(game.positions, game.views, other.positions, strict=False):
                changed = copy.copy(position)
                object.__setattr__(changed, name, getattr(source, name))
                was_changed |= repr(getattr(source, name)) != repr(getattr(position, name))
                for seat in filter(views.__contains__, seats):
                    is_same = _view_from(changed, seat) == views[seat]
                    require(is_same, f"What {seat} sees depends on {name}, which is hidden from it. Mend its view.")
        require(was_changed, f"hidden: {name} is the same in every game, so nothing was tested. Give other `cases`.")
