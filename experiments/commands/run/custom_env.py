"""`mootcourt run env=...` with a user's own PettingZoo text env."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import pettingzoo
from gymnasium import spaces

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.base import Call, Seat
from mootcourt.agents.players.custom import GamePlayer, as_text
from mootcourt.agents.prompts import load_templates, templates_for
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import COURT_KEYS, RunConfig
from mootcourt.experiments.episode import EpisodeSpec, Watch, play
from mootcourt.experiments.jobs.execute import Job
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials import seats as seating
from mootcourt.experiments.trials.build_players import Cast
from mootcourt.experiments.trials.build_setup import take_seats
from mootcourt.experiments.trials.estimates import TOKENS_PER_WORD
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.study import Study
from mootcourt.plugins import is_reference, load_module, load_reference, source_digest
from mootcourt.records import Episode, side_of
from mootcourt.text import digest, jsonable, seed_of

REHEARSED_MOVES = 50
MAX_MOVES = 1000
"""A game that goes on longer is invalid, so an env that never ends cannot spend without end."""


@dataclass(frozen=True)
class Rules:
    """All that a worker needs to make the env for itself."""

    name: str
    arguments: Mapping[str, Any]
    imports: tuple[str, ...]

    def make(self) -> Any:
        for module in self.imports:
            load_module(module, "imports")
        if is_reference(self.name):
            return load_reference(self.name, "env")(**self.arguments)
        return pettingzoo.make("aec", self.name, **self.arguments)


@dataclass(frozen=True)
class Game(EpisodeSpec):
    setup: Setup
    rules: Rules
    version: str
    seed: int
    repeat: int
    rehearsed: tuple[tuple[str, int], ...]
    """The seat and prompt size of each move in a game of stock moves, for estimates."""

    @cached_property
    def id(self) -> str:
        return digest(self.setup.name, self.rules.name, self.rules.arguments, self.version, self.seed, self.repeat)

    @property
    def title(self) -> str:
        return f"game-{self.repeat}"

    @property
    def record(self) -> dict[str, Any]:
        conditions = {"case_id": self.title, "repeat": self.repeat, "seed": self.seed}
        return {"env": self.rules.name, "setup": self.setup.name, **conditions}

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        env, seed = self.rules.make(), seed_of(self.seed, self.repeat) % 2**32
        try:
            env.reset(seed=seed)
            cast = Cast(self.setup, call, self.id, seed)
            players = {
                name: cast.own(str(name)) or GamePlayer(cast.client(str(name)), name) for name in env.possible_agents
            }
            episode = await play(env, players, watch, MAX_MOVES)
        finally:
            env.close()
        outcome = episode.outcome if isinstance(episode.outcome, Mapping) else {"result": episode.outcome}
        return replace(episode, outcome=jsonable(outcome), rewards=jsonable(episode.rewards))

    def calls(self, longest: bool = False) -> Iterator[tuple[Seat, int, int]]:
        for name, size in self.rehearsed:
            seat, asked = self.setup.seat(name), round(self.setup.prompter.words * TOKENS_PER_WORD)
            yield seat, size, seat.max_tokens if longest else min(asked, seat.max_tokens)


def _rehearse(rules: Rules, words: int) -> tuple[list[str], str, tuple[tuple[str, int], ...]]:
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
            moves += [] if terminated or truncated else [(str(name), len(as_text(view)) // CHARS_PER_TOKEN + 50)]
            env.step(None if terminated or truncated else "word " * words)
    except Exception as error:
        raise InputError(
            f"env={rules.name} failed on a move of plain words ({type(error).__name__}: {error}). A model may write "
            "anything, so make `step` take any text."
        ) from None
    kind = type(env.unwrapped)
    env.close()
    return (
        [str(name) for name in env.possible_agents],
        source_digest(f"{kind.__module__}:{kind.__name__}"),
        tuple(moves),
    )


def game_job(config: RunConfig) -> Job:
    config.refuse([*COURT_KEYS, "learner"], "your own env, whose arguments are env_args.NAME=")
    rules = Rules(config.env, jsonable(config.env_args), tuple(config.imports))
    prompter = seating.prompter(config, templates_for(load_templates(config.prompts, config.edition), ["game"]))
    names, version, rehearsed = _rehearse(rules, prompter.words)
    if config.edition > 1:  # the first edition went by the court's seats, which this game does not have
        speakers = [name for name in names if not config.players.keys() & {name, side_of(name)}] or names
        prompter = seating.prompter(config, dict(prompter.templates), speakers)
        names, version, rehearsed = _rehearse(rules, prompter.words)
    roles = {name: side_of(name) for name in names}
    shared = {name: config.players[role] for name, role in roles.items() if role in config.players}
    config = config.model_copy(update={"players": shared | config.players})
    seats = take_seats(config, prompter, roles, [*names, *roles.values()])
    setup = Setup(seats, prompter, None, config.asks, "own", players=config.players)

    def plan() -> Iterator[Game]:
        return (Game(setup, rules, version, config.seed, repeat, rehearsed) for repeat in range(config.repeats))

    def play_all(runner: Runner) -> list[str]:
        runner.play(plan())
        return []

    facts = {"env": rules.name, "env_args": rules.arguments, "the env's code": version, "seed": config.seed}
    study = Study(config, setup, [], {}, {}, [])
    return Job(
        "game", study, {"command": "run", **setup.record, **facts}, setup.endpoints, config.repeats, plan, play_all
    )
