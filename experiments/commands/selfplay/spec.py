"""One game of self-play as the runner plays it."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.base import Call, Move, Observation, Player, Seat, all_of
from mootcourt.agents.players.selfplay import Proposer, Solver
from mootcourt.agents.recipes.base import Drawn
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.proposal import PROPOSER, UNANSWERABLE, VERIFIER, Rules, Signature, opened, seats
from mootcourt.envs.selfplay import observations
from mootcourt.envs.tasks import KINDS
from mootcourt.envs.tasks.base import Task
from mootcourt.experiments.episode import EpisodeSpec, Watch, play
from mootcourt.experiments.trials.build_players import Cast
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import Episode
from mootcourt.text import digest

SELFPLAY = "mootcourt/selfplay-v0"
LIKELY_TOKENS = 200


@dataclass(frozen=True)
class Memory:
    """What the two roles have learned, other than weights."""

    guidance: str = ""
    level: int = 0
    playbook: str = ""
    skill: float | None = None


@dataclass(frozen=True)
class Practice(EpisodeSpec):
    setup: Setup
    rules: Rules
    drawn: Drawn
    seed: int
    tags: Mapping[str, Any]
    memory: Memory = field(default_factory=Memory)
    seen: tuple[Signature, ...] = ()

    @cached_property
    def id(self) -> str:
        return digest(
            self.setup.name, asdict(self.rules), asdict(self.drawn.source), self.seed, self.tags, asdict(self.memory)
        )

    @property
    def title(self) -> str:
        return self.tags["case_id"]

    @property
    def record(self) -> dict[str, Any]:
        level = self.memory.level if self.memory.guidance else self.drawn.level
        return {"env": SELFPLAY, "setup": self.setup.name, "topic": self.drawn.topic, "level": level, **self.tags}

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        state = opened(self.rules, self.drawn.source, self.seed, self.seen)
        env: Any = GameEnv(seats(self.rules.attempts), lambda *_: state, observations)
        env.reset(seed=0)
        cast, memory, kind = Cast(self.setup, call, self.id, self.seed), self.memory, KINDS[self.rules.kind]

        def task() -> Task:
            return env.game.task

        def readable(reply: str) -> bool:
            return UNANSWERABLE in reply.lower() or kind.grade(task(), reply) is not None

        simulated = {"level": self.drawn.level} | ({} if memory.skill is None else {"skill": memory.skill})
        players, tested = dict[str, Player](), self.tags["stage"] in ("test", "validation")
        for seat in env.possible_agents if not self.drawn.source.task else env.possible_agents[2:]:
            if seat == VERIFIER and not self.rules.verify:
                continue
            client = cast.client(seat)
            checks = tested or (seat == VERIFIER and client.seat.temperature is None)
            if checks and client.seat.endpoint.local:  # at its best guess, so that neither a gain nor a gate is luck
                client = replace(client, seat=replace(client.seat, temperature=0), asks=1)
            if seat == PROPOSER:
                players[seat] = Proposer(client, self.drawn.template, memory.guidance, memory.level)
            else:
                players[seat] = (
                    Solver(client, task, readable=readable)
                    if seat == VERIFIER
                    else Solver(client, task, memory.playbook, simulated, tested=tested)
                )
        if isinstance(solver := players.get("solver_0"), Solver):
            players |= dict.fromkeys(env.possible_agents[2:], _Together(solver, self.rules.attempts))
        episode = await play(env, players, watch)
        made = {"task": asdict(env.game.task)} if episode.outcome.get("valid") and not self.drawn.source.task else {}
        return replace(episode, outcome={**episode.outcome, **made})

    def calls(self, longest: bool = False) -> Iterator[tuple[Seat, int, int]]:
        source, memory = self.drawn.source, self.memory
        task = len(source.task.question) // CHARS_PER_TOKEN if source.task else LIKELY_TOKENS
        sizes = (
            [] if source.task else [("proposer", LIKELY_TOKENS + len(source.text + memory.guidance) // CHARS_PER_TOKEN)]
        )
        sizes += [("verifier", task + len(source.text) // CHARS_PER_TOKEN)] * (self.rules.verify and not source.task)
        for role, size in sizes + [("solver", task + len(memory.playbook) // CHARS_PER_TOKEN)] * self.rules.attempts:
            seat = self.setup.seats[role]
            yield seat, size + 50, seat.max_tokens if longest else min(LIKELY_TOKENS, seat.max_tokens)


class _Together:
    """Attempts cannot see each other, so all are asked for when the first is due."""

    def __init__(self, solver: Solver, attempts: int) -> None:
        self._solver, self._attempts, self._moves = solver, attempts, list[Move]()

    async def act(self, observation: Observation) -> Move:
        if not self._moves:
            steps = range(observation.step, observation.step + self._attempts)
            self._moves = await all_of([self._solver.act(Observation(step, observation.view)) for step in steps])
        return self._moves.pop(0)


def stored_task(body: Mapping[str, Any]) -> Task:
    return Task(body["question"], body["answer"], tuple(body["options"]), body["data"])
