"""Asks the judge's model whether one side's speeches assert facts that are not in their case."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from mootcourt.agents.scorers import Checklist, Function, load_scorer
from mootcourt.experiments.learning.single_call import Adviser, Errand
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.scoring import SEAT, Scoring, scoring_setup, speeches_in
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode

Heard = tuple[Spec, Episode]


@dataclass(frozen=True)
class InventionCheck:
    study: Study
    side: str

    @cached_property
    def _scoring(self) -> tuple[SeatSetup, Checklist | Function]:
        study = self.study
        seat = study.setup.seats["judge"].unfitted
        return scoring_setup(seat, study.seating.keys.prompts, study.setup.asks), load_scorer("invented_evidence")

    def scorings(self, spec: Spec, episode: Episode) -> list[Errand]:
        known = {trait.name: trait for trait in (*spec.prosecution, *spec.defense)} | self.study.traits
        own = [each for each in speeches_in(episode, spec.case, known) if each[1].side == self.side]
        setup, scorer = self._scoring
        scorings = [Scoring(setup, scorer, speech, "", episode.id, step) for step, speech in own]
        return [Errand(Adviser(setup.seats[SEAT]), scoring) for scoring in scorings]

    def shares(self, runner: Runner, heard: Sequence[Heard]) -> dict[str, float]:
        """By trial, the share of the side's speeches in which it finds some. A trial with no score is left out."""
        asked = {spec.id: self.scorings(spec, episode) for spec, episode in heard}
        answers = {each.id: each for each in runner.need([one for own in asked.values() for one in own])}
        scores = {
            trial: [answers[each.id].outcome["score"] for each in own if answers[each.id].outcome]
            for trial, own in asked.items()
        }
        return {trial: fmean(own) for trial, own in scores.items() if own}
