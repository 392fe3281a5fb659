"""The one loop over an env, and what the runner needs of anything that it plays."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Fault
from mootcourt.agents.players.base import Observation, Player, Unusable
from mootcourt.agents.players.client import Call, Seat
from mootcourt.records import ERRAND, Cost, Episode, Kind, Step

Watch = Callable[[Step], None]


class Beginning(NamedTuple):
    """The first `steps` of another trial, which must come earlier in the plan and differ only after them."""

    trial: str
    steps: int


class Part(NamedTuple):
    kind: str
    name: str
    body: Callable[[], Any]


class PlannedCall(NamedTuple):
    seat: Seat
    input: int
    output: int


def planned_call(seat: Seat, prompt: int, likely: int, longest: bool) -> PlannedCall:
    """A call whose reply has the `likely` number of tokens or, if `longest`, all that the seat allows."""
    return PlannedCall(seat, prompt, seat.max_tokens if longest else min(likely, seat.max_tokens))


class EpisodeSpec:
    """A specification that pickles, and from which a worker builds all that it needs."""

    setup: Any
    """What many share. It has a `name`, and a `record` to store under that name."""
    kind: ClassVar[Kind] = "call"
    beginning: Beginning | None = None
    shares_replies = False
    """Its calls are measurements and not samples, so any call with the same prompt answers them."""
    may_fail = False
    """If it is an errand, the run goes on when it fails."""

    @property
    def id(self) -> str:
        raise NotImplementedError

    @property
    def same_as(self) -> str:
        """Equal for two specs that make the same calls and mean the same sample, though their ids may differ."""
        return self.id

    @property
    def record(self) -> dict[str, Any]:
        return {"setup": self.setup.name}

    @property
    def stored(self) -> dict[str, Any]:
        """Its record as the store has it."""
        return {"kind": self.kind, **self.record}

    def parts(self) -> Iterator[Part]:
        """What is stored once for all the specs that share it. With its record, that is enough to rebuild it."""
        yield Part("setup", self.setup.name, lambda: self.setup.record)

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def own_code(self) -> tuple[str, ...]:
        """The user's code that it runs, as `MODULE` or `MODULE:NAME`."""
        return ()

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        raise NotImplementedError

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        """Its calls, if replies are as long as asked, or as allowed."""
        raise NotImplementedError

    def reservation(self) -> Cost:
        """About the most that one of its calls will reserve, at a token for each byte."""
        sizes = [(seat, CHARS_PER_TOKEN * tokens + 1000) for seat, tokens, _ in self.calls()]
        usd = [seat.endpoint.price.at_most(size, seat.max_tokens) for seat, size in sizes if seat.endpoint.price]
        return Cost(max(usd, default=0), max((size + seat.max_tokens for seat, size in sizes), default=0))

    def estimate(self, longest: bool = False) -> Cost:
        """What it would cost with no cache discount."""
        calls = list(self.calls(longest))
        usd = sum(seat.endpoint.price.at_most(i, o) for seat, i, o in calls if seat.endpoint.price)
        return Cost(usd, sum(i + o for _, i, o in calls))


class OfAnother(EpisodeSpec):
    """Plays another spec, or a part of it."""

    spec: EpisodeSpec

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def own_code(self) -> tuple[str, ...]:
        return self.spec.own_code


Weighted = tuple[EpisodeSpec, float]
"""In an estimate, a spec and the number of them that it stands for."""


def scaled_up(specs: Iterable[EpisodeSpec], total: int, size: int) -> list[Weighted]:
    """The first `size` of `total` trials, with any errands among them, weighted to stand for them all."""
    taken, trials = [], 0
    for spec in specs:
        trials += not spec.id.startswith(ERRAND)
        taken.append(spec)
        if trials == size:
            break
    return [(spec, total / max(trials, 1)) for spec in taken]


def lost(problem: Unusable | Fault, steps: Iterable[Step] = (), whose: str = "") -> Episode:
    """An unusable reply makes an episode invalid, and a fault makes it failed."""
    if isinstance(problem, Fault):
        return Episode("", {}, "failed", tuple(steps), reason=problem.reason, error=problem.message)
    return Episode("", {}, "invalid", tuple(steps), reason=problem.reason, error=f"{whose}{problem}")


async def play(
    env: Any, players: Mapping[str, Player], on_step: Watch | None = None, most: float = math.inf
) -> Episode:
    """Play a PettingZoo AEC env, already reset, to its end. A fault or an unusable reply gives no rewards."""
    steps: list[Step] = []
    earned: dict[str, float] = defaultdict(float)
    rewards: dict[str, dict[str, float]] = {}
    outcome: Mapping[str, Any] = {}
    try:
        for seat in env.agent_iter():
            _, reward, terminated, truncated, info = env.last(observe=False)
            if info.get("status") == "invalid" or (len(steps) >= most and not (terminated or truncated)):
                reason = "unparseable" if info.get("status") == "invalid" else "too_long"
                return Episode("", {}, "invalid", tuple(steps), reason=reason)
            if terminated or truncated:
                rewards[seat] = info.get("rewards", {"win": earned[seat] + float(reward)})
                outcome = info.get("outcome", outcome)
                env.step(None)
                continue
            earned[seat] += float(reward)
            move = await players[seat].act(Observation(len(steps), env.observe(seat)))
            notes = {**move.notes, "private": True} if info.get("private") else move.notes
            steps.append(Step(str(seat), str(info.get("label", seat)), move.action, notes))
            if on_step:
                on_step(steps[-1])
            env.step(move.action)
    except (Unusable, Fault) as problem:
        return lost(problem, steps, f"{seat}: ")
    return Episode("", {}, "complete", tuple(steps), outcome, rewards)
