"""Makes any PettingZoo env of text, and tries it with stock moves, so that its faults show before any call."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import pettingzoo
from gymnasium import spaces
from pettingzoo.env_registry.exceptions import NameNotFound, NamespaceNotFound, VersionNotFound

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.custom import as_text
from mootcourt.agents.players.games import brief
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.checks import listed_moves, stock_move
from mootcourt.envs.scenario import Scenario
from mootcourt.errors import InputError, require, suggest
from mootcourt.plugins import is_reference, load_module, load_reference, source_digest
from mootcourt.text import digest

REHEARSED_MOVES = 50
ASKING_TOKENS = 50
GAME_IDS = ("mootcourt/courtroom-v0", "mootcourt/teams-v0", "mootcourt/bargain-v0", "mootcourt/persuade-v0")


@dataclass(frozen=True)
class Rules:
    """All that a worker needs to make the env for itself."""

    name: str
    arguments: Mapping[str, object]
    imports: tuple[str, ...] = ()
    version: str = ""
    """Names the code of a user's env."""

    @property
    def record(self) -> dict[str, object]:
        return {"name": self.name, "arguments": self.arguments, "version": self.version}

    @property
    def own_code(self) -> tuple[str, ...]:
        return (*self.imports, self.name) if is_reference(self.name) else self.imports

    def make(self) -> Any:
        for module in self.imports:
            load_module(module, "imports")
        if is_reference(self.name):
            return load_reference(self.name, "env")(**self.arguments)
        return pettingzoo.make("aec", self.name, **self.arguments)


class Turn(NamedTuple):
    seat: str
    prompt_tokens: int
    is_talk: bool
    """Its view lists no moves."""
    is_public: bool


class Rehearsal(NamedTuple):
    """What a game of stock moves showed."""

    code: str = ""
    """A digest of the user's module that has the rules. A built-in game's id has its version."""
    views: str = ""
    """A digest of all that the seats saw."""
    turns: tuple[Turn, ...] = ()


def _cannot_start(rules: Rules, error: Exception) -> InputError:
    return InputError(
        f"env={rules.name} cannot be started ({type(error).__name__}: {error}). Check its code, env_args and cases."
    )


def _maker(rules: Rules) -> Callable[..., Any]:
    entry = rules.name if is_reference(rules.name) else pettingzoo.spec("aec", rules.name).entry_point
    return load_reference(entry, "env") if isinstance(entry, str) else entry


def _check_arguments(rules: Rules) -> None:
    """Says which of `env_args` the env's maker does not take, or which it lacks."""
    try:
        parameters = inspect.signature(_maker(rules)).parameters.values()
    except (TypeError, ValueError):  # compiled code may have no signature
        return
    named = {each.name: each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)}
    takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters)
    for name in rules.arguments:
        remedy = suggest(name, named) if named else "It has none, so remove that key."
        require(takes_any or name in named, f"env_args.{name} is no option of env={rules.name}. {remedy}")
    for name, parameter in named.items() if is_reference(rules.name) else ():  # an id has arguments of its own
        remedy = f"Add env_args.{name}=, or name the function that returns the whole env."
        is_given = name in rules.arguments or parameter.default is not parameter.empty
        require(is_given, f"env={rules.name} needs the argument {name!r}. {remedy}")


def made(rules: Rules) -> Any:
    try:
        env = rules.make()
        if not isinstance(env, pettingzoo.AECEnv):
            raise InputError(
                f"env={rules.name} is no AEC env. Return a GameEnv, or wrap a parallel env in pettingzoo's "
                "parallel_to_aec."
            )
        if not hasattr(env, "possible_agents"):  # some envs list their seats only once they are reset
            env.reset(seed=0)
        list(env.possible_agents)
    except InputError:
        raise
    except (NameNotFound, NamespaceNotFound, VersionNotFound):
        raise InputError(
            f"env={rules.name} names no game. {suggest(rules.name, GAME_IDS)} Name your own as MODULE:FUNCTION, such "
            "as mygame:env for mygame.py, or add imports=[MODULE] for the module that registers it."
        ) from None
    except Exception as error:
        if isinstance(error, TypeError):
            _check_arguments(rules)
        raise _cannot_start(rules, error) from None
    return env


def _start(rules: Rules, env: Any, scenario: Scenario) -> None:
    try:
        scenario.start(env)
        for name in env.possible_agents:
            if isinstance(env.action_space(name), spaces.Discrete | spaces.Box | spaces.MultiDiscrete | spaces.Dict):
                raise InputError(f"In env={rules.name}, {name} does not act with text. Give it a Text action space.")
        env.last()
    except InputError:
        raise
    except Exception as error:
        raise _cannot_start(rules, error) from None


def rehearse(rules: Rules, env: Any, scenario: Scenario, words: int) -> Rehearsal:
    _start(rules, env, scenario)
    seen, turns = list[tuple[str, str]](), list[Turn]()
    try:
        for seat in env.agent_iter(REHEARSED_MOVES):
            view, _, terminated, truncated, info = env.last()
            if terminated or truncated:
                env.step(None)
                continue
            seen.append((str(seat), as_text(view)))
            is_talk = not listed_moves(view)
            size = len(seen[-1][1] if is_talk else brief(env, seat)) // CHARS_PER_TOKEN + ASKING_TOKENS
            turns.append(Turn(str(seat), size, is_talk, is_public=not info.get("private")))
            env.step(stock_move(view, words, len(seen)))
    except Exception as error:
        raise InputError(
            f"env={rules.name} failed on a move of plain words ({type(error).__name__}: {error}). A model may write "
            "anything, so make `step` take any text."
        ) from None
    return Rehearsal(code=_code_of(env.unwrapped), views=digest(seen)[:8], turns=tuple(turns))


def _code_of(env: Any) -> str:
    module = type(env.game if isinstance(env, GameEnv) else env).__module__
    return "" if module.startswith("mootcourt.") else source_digest(module)
