"""Calls that belong to no trial, such as an orchestrator's. The runner stores, caps and retries them all the same."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property

from mootcourt.agents.models.base import CHARS_PER_TOKEN, FAILS_AGAIN, Fault
from mootcourt.agents.players.client import Call, Seat
from mootcourt.experiments.episode import EpisodeSpec, OfAnother, PlannedCall, Watch, lost, planned_call
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.seats import describe
from mootcourt.records import ERRAND, Episode, Prompt, Step
from mootcourt.text import digest, printable

LIKELY_TOKENS = 50


@dataclass(frozen=True)
class Adviser:
    """The model that single calls go to."""

    seat: Seat

    @cached_property
    def record(self) -> dict[str, object]:
        return {"seats": {"orchestrator": describe(self.seat)}}

    @cached_property
    def name(self) -> str:
        return digest(self.record)

    def ask(self, runner: Runner, asked: Sequence[tuple[Prompt, int, Mapping[str, object]]]) -> list[str]:
        return [episode.steps[0].action for episode in runner.need([SingleCall(self, *each) for each in asked])]


@dataclass(frozen=True)
class SingleCall(EpisodeSpec):
    setup: Adviser
    prompt: Prompt
    seed: int
    view: Mapping[str, object]
    cue: str = ""
    end: str = "."
    """A local model continues the cue, until it writes this mark or ends its line."""

    @cached_property
    def id(self) -> str:
        return ERRAND + digest(self.setup.name, asdict(self.prompt), self.seed, *filter(None, [self.cue]))

    @property
    def title(self) -> str:
        return "a playbook, a critic, a writer or an orchestrator"

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        seat, name = self.setup.seat, self.id.removeprefix(ERRAND)
        shape = {"cue": self.cue, "form": (self.end,)} if self.cue and seat.endpoint.local else {}
        request = seat.request(name, 0, 0, self.seed, self.prompt, view={"side": "orchestrator", **self.view}, **shape)
        try:
            reply = await call(seat.endpoint, request)
        except Fault as fault:
            return lost(fault)
        # Half a playbook must not replace a whole one.
        text = printable(reply.text) if reply.finish == "stop" else ""
        return Episode("", {}, "complete", (Step("orchestrator_0", "Orchestrator", text),))

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        size = len(self.prompt.system) + len(self.prompt.user)
        yield planned_call(self.setup.seat, size // CHARS_PER_TOKEN, LIKELY_TOKENS, longest)


@dataclass(frozen=True)
class Errand(OfAnother):
    """Plays any spec without counting it among the run's trials."""

    setup: Adviser | SeatSetup
    spec: EpisodeSpec

    @property
    def id(self) -> str:
        return ERRAND + self.spec.id

    @property
    def same_as(self) -> str:
        return ERRAND + self.spec.same_as

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        episode = await self.spec.play(call)
        # A failed errand stops the run, and this one would do so at every start.
        return replace(episode, status="invalid") if episode.reason in FAILS_AGAIN else episode

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        return self.spec.calls(longest)


def replies_to(runner: Runner, calls: Sequence[SingleCall]) -> list[str]:
    """A call that could never succeed, such as one too long for its model, gets an empty reply."""
    episodes = runner.need([Errand(call.setup, call) for call in calls])
    return [episode.steps[0].action if episode.steps else "" for episode in episodes]
