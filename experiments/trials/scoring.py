"""One scorer's work on one speech. The runner stores, caps and resumes it as it does a trial."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Fault
from mootcourt.agents.players.base import Unusable
from mootcourt.agents.players.checklists import YES, Checker, sentences
from mootcourt.agents.players.client import Call, Seat, SeatClient
from mootcourt.agents.prompts import Prompter, load_templates
from mootcourt.agents.scorers import Checklist, Function, Speech
from mootcourt.agents.traits import Trait, trait_named
from mootcourt.envs.case import Case
from mootcourt.envs.scenario import Scenario
from mootcourt.experiments.episode import EpisodeSpec, PlannedCall, Watch, lost, planned_call
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.measures import COURT, GameType
from mootcourt.records import Episode, Step
from mootcourt.text import digest, seed_of

SEAT = "scorer"
ASKING_TOKENS = 100
ANSWER_TOKENS = 40


def version_of(scorer: Checklist | Function, setup: SeatSetup) -> str:
    """A checklist's scores also depend on the model that answers it."""
    return digest(scorer.name, scorer.version, setup.name if isinstance(scorer, Checklist) else "")


@dataclass(frozen=True)
class Scoring(EpisodeSpec):
    kind = "score"

    setup: SeatSetup
    scorer: Checklist | Function
    speech: Speech
    job: str
    """The job of a sweep that holds the trial."""
    trial: str
    step: int
    asked_elsewhere: frozenset[str] = frozenset()
    """Those of its `prompts` that another scoring pays for."""
    shares_replies = True

    @cached_property
    def id(self) -> str:
        return digest(version_of(self.scorer, self.setup), self.job, self.trial, self.step, self.speech.text)

    @property
    def same_as(self) -> str:
        return digest(version_of(self.scorer, self.setup), self.speech.text, list(self.prompts()))

    @property
    def record(self) -> dict[str, object]:
        scorer = {"scorer": self.scorer.name, "version": version_of(self.scorer, self.setup)}
        speech = {"case_id": self.speech.case.id, "trial": self.trial, "step": self.step, "side": self.speech.side}
        return {"setup": self.setup.name, "job": self.job, **speech, **scorer}

    @property
    def title(self) -> str:
        return f"{self.trial[:10]}, step {self.step}"

    @property
    def own_code(self) -> tuple[str, ...]:
        return (self.scorer.reference,) if isinstance(self.scorer, Function) else ()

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
        except (Unusable, Fault) as problem:
            return lost(problem, steps)
        return self._scored(sum(step.action == YES for step in steps) / len(steps), tuple(steps))

    def _scored(self, score: float | None, steps: tuple[Step, ...]) -> Episode:
        outcome: dict[str, object]
        outcome = {"score": score, "quotes": [step.notes["quote"] for step in steps if "quote" in step.notes]}
        if any("unverified" in step.notes for step in steps):
            outcome["unverified"] = True
        return Episode("", {}, "complete", steps, outcome, {} if score is None else {self.scorer.name: {"win": score}})

    def prompts(self) -> dict[str, int]:
        """The tokens of each distinct prompt that it has, by a digest of all that goes into that."""
        if isinstance(self.scorer, Function):
            return {}
        speech, case = self.speech, self.speech.case
        context = digest(case.text, speech.passage, speech.private, speech.testimony)
        known = len(case.text) + len(speech.passage) + sum(map(len, speech.testimony))
        texts = sentences(speech.text) if self.setup.seats[SEAT].endpoint.can.scores else [speech.text]
        tokens = {}
        for question, text in product(self.scorer.about(speech), texts):
            characters = known + len(question.question) + len(text)
            tokens[digest(context, question, text)] = characters // CHARS_PER_TOKEN + ASKING_TOKENS
        return tokens

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        seat = self.setup.seats[SEAT]
        for name, tokens in self.prompts().items():
            if name not in self.asked_elsewhere:
                yield planned_call(seat, tokens, 0 if seat.endpoint.can.scores else ANSWER_TOKENS, longest)


def scoring_setup(seat: Seat, prompts: str | None, asks: int) -> SeatSetup:
    templates = {name: text for name, text in load_templates(prompts).items() if name.startswith("score_")}
    return SeatSetup(seats={SEAT: seat}, prompter=Prompter(templates, words=0), asks=asks)


def speeches_in(
    episode: Episode, case: Case | Scenario, known: Mapping[str, Trait], game: GameType = COURT
) -> Iterator[tuple[int, Speech]]:
    """The public speeches of the roles that compete, each after its step. A binding move is no speech."""
    testimony: tuple[str, ...] = ()
    for number, step in enumerate(episode.steps):
        side, is_said = game.role_of(step.seat), not (step.notes.get("private") or step.notes.get("binding"))
        if episode.is_trial and side == "witness" and not step.notes.get("struck"):
            testimony += (f"{step.label}: {step.action}",)
        elif side in game.roles and is_said and step.action.strip():
            traits = tuple(trait_named(name, known, steered=True) for name in step.notes.get("traits", ()))
            yield number, Speech(step.action, side, step.label, traits, case, testimony)
