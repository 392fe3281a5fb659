"""One scorer's work on one speech. The runner stores, caps and resumes it as it does a trial."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Fault
from mootcourt.agents.players.base import Unusable
from mootcourt.agents.players.checklists import YES, Checker, sentences
from mootcourt.agents.players.client import Call, SeatClient
from mootcourt.agents.scorers import Checklist, Function, Speech
from mootcourt.experiments.episode import EpisodeSpec, PlannedCall, Watch, planned_call
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import Episode, Step
from mootcourt.text import digest, seed_of

SEAT = "scorer"
ASKING_TOKENS = 100
ANSWER_TOKENS = 40


def version_of(scorer: Checklist | Function, setup: Setup) -> str:
    """A checklist's scores also depend on the model that answers it."""
    return digest(scorer.name, scorer.version, setup.name if isinstance(scorer, Checklist) else "")


@dataclass(frozen=True)
class Scoring(EpisodeSpec):
    setup: Setup
    scorer: Checklist | Function
    speech: Speech
    job: str
    """The job of a sweep that holds the trial."""
    trial: str
    step: int

    @cached_property
    def id(self) -> str:
        return digest(version_of(self.scorer, self.setup), self.job, self.trial, self.step, self.speech.text)

    @property
    def record(self) -> dict[str, object]:
        scorer = {"scorer": self.scorer.name, "version": version_of(self.scorer, self.setup)}
        speech = {"case_id": self.speech.case.id, "trial": self.trial, "step": self.step, "side": self.speech.side}
        return {"setup": self.setup.name, "job": self.job, **speech, **scorer}

    @property
    def title(self) -> str:
        return f"{self.trial[:10]}, step {self.step}"

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        if isinstance(self.scorer, Function):
            return self._scored(self.scorer.score(self.speech), ())
        setup = self.setup
        client = SeatClient(call, setup.seats[SEAT], setup.prompter, self.id, seed_of(self.id), setup.asks)
        steps: list[Step] = []
        try:
            for number, question in enumerate(self.scorer.about(self.speech)):
                move = await Checker(client, self.speech).answer(number, question)
                steps.append(Step(SEAT, question.question, move.action, move.notes))
        except Unusable as error:
            return Episode("", {}, "invalid", tuple(steps), reason=error.reason, error=str(error))
        except Fault as fault:
            return Episode("", {}, "failed", tuple(steps), reason=fault.reason, error=fault.message)
        return self._scored(sum(step.action == YES for step in steps) / len(steps), tuple(steps))

    def _scored(self, score: float | None, steps: tuple[Step, ...]) -> Episode:
        outcome = {"score": score, "quotes": [step.notes["quote"] for step in steps if step.action == YES]}
        return Episode("", {}, "complete", steps, outcome, {} if score is None else {self.scorer.name: {"win": score}})

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        if isinstance(self.scorer, Function):
            return
        seat, speech = self.setup.seats[SEAT], self.speech
        known = len(speech.case.text) + len(speech.case.passage) + sum(map(len, speech.testimony))
        is_scored = seat.endpoint.can.scores
        for question in self.scorer.about(speech):
            for text in sentences(speech.text) if is_scored else [speech.text]:
                prompt = (known + len(question.question) + len(text)) // CHARS_PER_TOKEN + ASKING_TOKENS
                yield planned_call(seat, prompt, 0 if is_scored else ANSWER_TOKENS, longest)
