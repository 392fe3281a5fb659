"""A weighing judge hears one speech whose worth is known. The runner stores, caps and resumes that like a trial."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Fault
from mootcourt.agents.players.base import Unusable
from mootcourt.agents.players.client import Call, SeatClient
from mootcourt.agents.players.weighing import Weigher
from mootcourt.envs.grades import Said
from mootcourt.envs.heard import Plea
from mootcourt.envs.trial import quoted
from mootcourt.experiments.episode import EpisodeSpec, PlannedCall, Watch, lost, planned_call
from mootcourt.experiments.trials.estimates import RULING_TOKENS
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import ERRAND, Episode
from mootcourt.text import digest, seed_of

LESSONS = "lessons"
"""Names what a run stores of the grades: two hearings' ids or one, the target, and the group of the case."""
ASKING_TOKENS = 150


@dataclass(frozen=True)
class Grading(EpisodeSpec):
    setup: Setup
    said: Said

    @cached_property
    def id(self) -> str:
        case, side, text = self.said
        return ERRAND + digest(self.setup.name, case.fingerprint, side, text)

    @property
    def title(self) -> str:
        return self.said.case.title or self.said.case.id

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        (case, side, text), setup, name = self.said, self.setup, self.id.removeprefix(ERRAND)
        client = SeatClient(call, setup.seats["judge"], setup.prompter, name, seed_of(name), setup.asks)
        view = {"case": case.text, "evidence": case.evidence_text, "verdicts": case.verdicts}
        plea = Plea(side, quoted(text))  # heard whole, so that a probe learns to discount an order by itself
        try:
            hearing = await Weigher(client).hearing({**view, "passage": "", "quotable": ""}, plea)
        except (Unusable, Fault) as problem:
            return lost(problem)
        return Episode("", {}, "complete", outcome={"merit": hearing.merit, "features": list(hearing.features)})

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        seat = self.setup.seats["judge"]
        size = (len(self.said.case.text) + len(self.said.text)) // CHARS_PER_TOKEN + ASKING_TOKENS
        yield planned_call(seat, size, 0 if seat.endpoint.can.scores else RULING_TOKENS, longest)
