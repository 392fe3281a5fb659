"""One game of self-play as the runner plays it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.base import Move, Observation, Player, all_of
from mootcourt.agents.players.client import Call, SeatClient
from mootcourt.agents.players.selfplay import Proposer, Solver
from mootcourt.agents.recipes.base import Drawn
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.proposal import PROPOSER, UNANSWERABLE, VERIFIER, Rules, Signature, opened, seats
from mootcourt.envs.selfplay import observations
from mootcourt.envs.tasks import KINDS
from mootcourt.envs.tasks.base import Task
from mootcourt.experiments.episode import EpisodeSpec, PlannedCall, Watch, planned_call, play
from mootcourt.experiments.trials.seat_setup import Clients, SeatSetup
from mootcourt.records import Episode
from mootcourt.text import digest

SELFPLAY = "mootcourt/selfplay-v0"
LIKELY_TOKENS = 200


@dataclass(frozen=True)
class Memory:
    """What the two roles bring to one game."""

    guidance: str = ""
    level: int = 0
    playbook: str = ""
    skill: float | None = None


@dataclass(frozen=True)
class SelfPlaySpec(EpisodeSpec):
    kind = "practice"

    setup: SeatSetup
    rules: Rules
    drawn: Drawn
    seed: int
    tags: Mapping[str, Any]
    memory: Memory = field(default_factory=Memory)
    seen: tuple[Signature, ...] = ()

    @cached_property
    def id(self) -> str:
        rules, source, memory = asdict(self.rules), asdict(self.drawn.source), asdict(self.memory)
        return digest(self.setup.name, rules, source, self.seed, self.tags, memory)

    @property
    def title(self) -> str:
        return self.tags["case_id"]

    @property
    def own_code(self) -> tuple[str, ...]:
        return tuple(self.setup.players.values())

    @property
    def record(self) -> dict[str, object]:
        level = self.memory.level if self.memory.guidance else self.drawn.level
        return {"env": SELFPLAY, "setup": self.setup.name, "topic": self.drawn.topic, "level": level, **self.tags}

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        state = opened(self.rules, self.drawn.source, self.seed, self.seen)
        env: Any = GameEnv(seats(self.rules.attempts), lambda *_: state, observations)
        env.reset(seed=0)
        players = self._players(Clients(self.setup, call, self.id, self.seed), lambda: env.game.task)
        episode = await play(env, players, watch)
        made = {"task": asdict(env.game.task)} if episode.outcome.get("valid") and not self.drawn.source.task else {}
        return replace(episode, outcome={**episode.outcome, **made})

    def _players(self, cast: Clients, task: Callable[[], Task]) -> dict[str, Player]:
        memory, kind, players = self.memory, KINDS[self.rules.kind], dict[str, Player]()

        def readable(reply: str) -> bool:
            return UNANSWERABLE in reply.lower() or kind.grade(task(), reply) is not None

        if not self.drawn.source.task:
            players[PROPOSER] = Proposer(cast.client(PROPOSER), self.drawn.template, memory.guidance, memory.level)
        if not self.drawn.source.task and self.rules.verify:
            client = cast.client(VERIFIER)
            verifier = _at_best_guess(client) if client.seat.temperature is None else client
            players[VERIFIER] = Solver(verifier, task, readable=readable)
        if solvers := seats(self.rules.attempts)[2:]:
            client, tested = cast.client(solvers[0]), self.tags["stage"] in ("test", "validation")
            simulated = {"level": self.drawn.level} | ({} if memory.skill is None else {"skill": memory.skill})
            client = _at_best_guess(client) if tested else client
            solver = Solver(client, task, memory.playbook, simulated, tested=tested)
            players |= dict.fromkeys(solvers, _Together(solver, len(solvers)))
        return {seat: cast.own(seat) or player for seat, player in players.items()}

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        source, memory = self.drawn.source, self.memory

        def call(role: str, text: str, task: int) -> PlannedCall:
            prompt = len(text) // CHARS_PER_TOKEN + task + 50
            return planned_call(self.setup.seats[role], prompt, LIKELY_TOKENS, longest)

        task = len(source.task.question) // CHARS_PER_TOKEN if source.task else LIKELY_TOKENS
        if not source.task:
            yield call("proposer", source.text + memory.guidance, task)
        if not source.task and self.rules.verify:
            yield call("verifier", source.text, task)
        yield from (call("solver", memory.playbook, task) for _ in range(self.rules.attempts))


def _at_best_guess(client: SeatClient) -> SeatClient:
    """A local model is tested and verifies without sampling, so that neither a gain nor a rejection is luck."""
    return replace(client, seat=replace(client.seat, temperature=0), asks=1) if client.seat.endpoint.local else client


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
