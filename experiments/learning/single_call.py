"""A call that belongs to no trial, such as an orchestrator's. The runner stores, caps and retries it all the same."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Fault
from mootcourt.agents.players.base import Call, Seat
from mootcourt.experiments.episode import EpisodeSpec, Watch
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.seats import describe
from mootcourt.records import ERRAND, Episode, Prompt, Request, Step
from mootcourt.text import digest, printable

LIKELY_TOKENS = 50


@dataclass(frozen=True)
class Adviser:
    """The model that errands go to."""

    seat: Seat

    @cached_property
    def record(self) -> dict[str, Any]:
        return {"seats": {"orchestrator": describe(self.seat)}}

    @cached_property
    def name(self) -> str:
        return digest(self.record)

    def ask(self, runner: Runner, asked: Sequence[tuple[Prompt, int, Mapping[str, Any]]]) -> list[str]:
        return [episode.steps[0].action for episode in runner.need([Errand(self, *each) for each in asked])]


@dataclass(frozen=True)
class Errand(EpisodeSpec):
    setup: Adviser
    prompt: Prompt
    seed: int
    view: Mapping[str, Any]

    @cached_property
    def id(self) -> str:
        return ERRAND + digest(self.setup.name, asdict(self.prompt), self.seed)

    @property
    def record(self) -> dict[str, Any]:
        return {"setup": self.setup.name}

    @property
    def title(self) -> str:
        return "a playbook or an orchestrator"

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        seat, name = self.setup.seat, self.id.removeprefix(ERRAND)
        settings: dict[str, Any] = {"extra": seat.extra, "view": {"side": "orchestrator", **self.view}}
        request = Request(name, 0, 0, self.seed, self.prompt, seat.max_tokens, seat.temperature, **settings)
        try:
            reply = await call(seat.endpoint, request)
        except Fault as fault:
            return Episode("", {}, "failed", reason=fault.reason, error=fault.message)
        # Half a playbook must not replace a whole one.
        text = printable(reply.text) if reply.finish == "stop" else ""
        return Episode("", {}, "complete", (Step("orchestrator_0", "Orchestrator", text),))

    def calls(self, longest: bool = False) -> Iterator[tuple[Seat, int, int]]:
        seat, size = self.setup.seat, len(self.prompt.system) + len(self.prompt.user)
        yield seat, size // CHARS_PER_TOKEN, seat.max_tokens if longest else min(LIKELY_TOKENS, seat.max_tokens)
