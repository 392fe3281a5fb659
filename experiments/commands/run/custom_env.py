"""`mootcourt run env=...` with a user's own PettingZoo text env."""

import math
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple

import pettingzoo
from gymnasium import spaces

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.base import Player
from mootcourt.agents.players.client import Call
from mootcourt.agents.players.custom import GamePlayer, as_text
from mootcourt.agents.prompts import load_templates, templates_for
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import COURT_KEYS, RunConfig
from mootcourt.experiments.episode import EpisodeSpec, PlannedCall, Watch, planned_call, play
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.resolve import seating_of
from mootcourt.experiments.trials.build_setup import take_seats
from mootcourt.experiments.trials.estimates import TOKENS_PER_WORD
from mootcourt.experiments.trials.replay import changed_code, check_asked_alike
from mootcourt.experiments.trials.seat_setup import Clients, SeatSetup
from mootcourt.measures import REWARD, GameType, Measure
from mootcourt.plugins import is_reference, load_module, load_reference, source_digest
from mootcourt.records import Episode, side_of
from mootcourt.store import FILE, Reader, reading
from mootcourt.text import digest, jsonable, seed_of

CODE = "the env's code"
REHEARSED_MOVES = 50
MAX_MOVES = 1000
"""A game that goes on longer is invalid, so an env that never ends cannot spend without end."""


@dataclass(frozen=True)
class Rules:
    """All that a worker needs to make the env for itself."""

    name: str
    arguments: Mapping[str, object]
    imports: tuple[str, ...]

    def make(self) -> Any:
        for module in self.imports:
            load_module(module, "imports")
        if is_reference(self.name):
            return load_reference(self.name, "env")(**self.arguments)
        return pettingzoo.make("aec", self.name, **self.arguments)


class Rehearsal(NamedTuple):
    """What a game of stock moves showed."""

    seats: list[str]
    code: str
    """A digest of the module that defines the env."""
    views: str
    """A digest of all that the seats saw."""
    prompt_sizes: tuple[tuple[str, int], ...]
    """The seat and prompt size of each move, for estimates."""
    reward: Measure


@dataclass(frozen=True)
class Game(EpisodeSpec):
    kind = "game"

    setup: SeatSetup
    rules: Rules
    version: str
    seed: int
    repeat: int
    rehearsal: Rehearsal

    @cached_property
    def id(self) -> str:
        return digest(self.setup.name, self.rules.name, self.rules.arguments, self.version, self.seed, self.repeat)

    @property
    def same_as(self) -> str:
        return digest(self.id, self.rehearsal.views)

    @property
    def title(self) -> str:
        return f"game-{self.repeat}"

    @property
    def record(self) -> dict[str, object]:
        conditions = {"case_id": self.title, "repeat": self.repeat, "seed": self.seed}
        return {"env": self.rules.name, "setup": self.setup.name, "game_digest": self.rehearsal.views, **conditions}

    @property
    def own_code(self) -> tuple[str, ...]:
        env = [self.rules.name] if is_reference(self.rules.name) else []
        return (*self.rules.imports, *env, *self.setup.players.values())

    def stage(self, call: Call) -> tuple[Any, dict[str, Player]]:
        """The env, reset, and a player for each seat."""
        env, seed = self.rules.make(), seed_of(self.seed, self.repeat) % 2**32
        env.reset(seed=seed)
        cast = Clients(self.setup, call, self.id, seed)
        return env, {
            name: cast.own(str(name)) or GamePlayer(cast.client(str(name)), name) for name in env.possible_agents
        }

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        env, players = self.stage(call)
        with closing(env):
            return _as_stored(await play(env, players, watch, MAX_MOVES))

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        asked = round(self.setup.prompter.words * TOKENS_PER_WORD)
        return (planned_call(self.setup.seat(name), size, asked, longest) for name, size in self.rehearsal.prompt_sizes)


def _as_stored(episode: Episode) -> Episode:
    outcome = episode.outcome if isinstance(episode.outcome, Mapping) else {"result": episode.outcome}
    return replace(episode, outcome=jsonable(outcome), rewards=jsonable(episode.rewards))


def _rehearse(rules: Rules, words: int) -> Rehearsal:
    """Makes the env and plays it with stock moves, so that what is wrong with it shows before any call."""
    try:
        env = rules.make()
        if not isinstance(env, pettingzoo.AECEnv):
            raise InputError(f"env={rules.name} is no AEC env. Wrap a parallel one in pettingzoo's parallel_to_aec.")
        env.reset(seed=0)
        for name in env.possible_agents:
            if isinstance(env.action_space(name), spaces.Discrete | spaces.Box | spaces.MultiDiscrete | spaces.Dict):
                raise InputError(f"In env={rules.name}, {name} does not act with text. Give it a Text action space.")
        env.last()
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"env={rules.name} cannot be started ({type(error).__name__}: {error}). Check env_args, and that "
            "imports=[MODULE] names the module that registers it."
        ) from None
    moves = []
    try:
        for name in env.agent_iter(REHEARSED_MOVES):
            view, _, terminated, truncated, _ = env.last()
            is_over = terminated or truncated
            if not is_over:
                moves.append((str(name), as_text(view)))
            env.step(None if is_over else "word " * words)
    except Exception as error:
        raise InputError(
            f"env={rules.name} failed on a move of plain words ({type(error).__name__}: {error}). A model may write "
            "anything, so make `step` take any text."
        ) from None
    kind = type(env.unwrapped)
    env.close()
    return Rehearsal(
        seats=[str(name) for name in env.possible_agents],
        code=source_digest(f"{kind.__module__}:{kind.__name__}"),
        views=digest(moves)[:8],
        prompt_sizes=tuple((name, len(view) // CHARS_PER_TOKEN + 50) for name, view in moves),
        reward=_declared_reward(rules.name, getattr(env, "metadata", {})),
    )


def _declared_reward(env: str, metadata: Mapping[str, Any]) -> Measure:
    bounds, is_zero_sum = metadata.get("reward_range"), metadata.get("zero_sum", False)
    if not isinstance(is_zero_sum, bool):
        raise InputError(f"In env={env}, metadata['zero_sum'] is {is_zero_sum!r}. Give True or False.")
    match bounds:
        case None:
            return Measure(REWARD, None, is_zero_sum)
        case (Real() as low, Real() as high) if float(low) < float(high):
            is_finite = math.isfinite(float(high) - float(low))
            return Measure(REWARD, (float(low), float(high)) if is_finite else None, is_zero_sum)
    raise InputError(f"In env={env}, metadata['reward_range'] is {bounds!r}. Give (lowest, highest), or leave it out.")


def _is_interrupted(reader: Reader, game: Game) -> bool:
    """Whether it has replies and no transcript."""
    found = reader.lookup(game.id)
    return found is not None and found[1] is None and bool(reader.replies(found[0]))


class GameJob(Job):
    kind = "game"

    def __init__(self, config: RunConfig) -> None:
        config.refuse([*COURT_KEYS, "learner"], "your own env, whose arguments are env_args.NAME=")
        rules, seating = Rules(config.env, jsonable(config.env_args), tuple(config.imports)), seating_of(config)
        templates = templates_for(load_templates(config.prompts), ["game"])
        names = _rehearse(rules, seating.prompter(templates).words).seats
        speakers = [name for name in names if not config.players.keys() & {name, side_of(name)}]
        prompter = seating.prompter(templates, speakers or names)
        rehearsal = _rehearse(rules, prompter.words)
        roles = {name: side_of(name) for name in names}
        shared = {name: config.players[role] for name, role in roles.items() if role in config.players}
        config = config.model_copy(update={"players": shared | config.players})
        seats = take_seats(seating_of(config), prompter, roles, [*names, *roles.values()])
        super().__init__(
            config, SeatSetup(seats=seats, prompter=prompter, asks=config.asks, procedure="own", players=config.players)
        )
        facts = {"env": rules.name, "env_args": rules.arguments, CODE: rehearsal.code, "seed": config.seed}
        self.identity, self.total = {"command": "run", **self.setup.record, **facts}, config.repeats
        self.game = GameType(tuple(rehearsal.seats), (rehearsal.reward,))
        self._first = Game(self.setup, rules, rehearsal.code, config.seed, 0, rehearsal)
        if (self.folder / FILE).exists():
            with reading(self.folder) as reader:
                self._take_up(reader)

    def _take_up(self, reader: Reader) -> None:
        """Go on under the folder's own name for the code if, whatever was edited, its games would be played alike."""
        stored = reader.part("meta", "study") or {}
        identity = {**self.identity, CODE: stored.get(CODE)}
        if not reader.has_replies() or digest(identity) != digest(stored):
            return
        first = replace(self._first, version=stored[CODE])
        ended = ((replace(first, repeat=each.spec["repeat"]), each) for each in reader.episodes())
        check_asked_alike(reader, ended, _as_stored)
        # What an interrupted game asked is not stored, so only its rehearsal can be compared.
        begun = [(replace(first, repeat=spec["repeat"]), spec) for spec in reader.begun()]
        interrupted = {spec.get("game_digest") for game, spec in begun if _is_interrupted(reader, game)}
        if interrupted - {first.rehearsal.views, None}:
            raise changed_code(reader, "the seats of a game that was interrupted would see other text")
        if None not in interrupted:
            self.identity, self._first = identity, first

    def plan(self) -> Iterator[Game]:
        return (replace(self._first, repeat=repeat) for repeat in range(self.total))
