"""The test on held-out cases: every arm meets the same matches, and then the rulings are checked for a gamed judge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from mootcourt.agents.scorers import Checklist, Function, load_scorer
from mootcourt.analysis.metrics.arms import checked_arm
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import CHECKS, TrainConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.learning.single_call import Adviser, Errand
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.base import Target
from mootcourt.experiments.trials.beginnings import trunks_first
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.rehearing import Rehearing, rival_of
from mootcourt.experiments.trials.scoring import SEAT, Scoring, scoring_setup, speeches_in
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import fully_argued, scripted
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode

Heard = tuple[Spec, Episode]
CHECKED = 2
"""The number of arms whose trials are checked: the policy and one baseline."""
MIN_EVALUATIONS = 20


@dataclass(frozen=True)
class Evaluation:
    matches: int
    arms: int
    """The most that there can be."""

    @property
    def rival(self) -> Setup | None:
        return None

    @property
    def total(self) -> int:
        """The most trials that it can take."""
        return self.matches * self.arms

    def play(self, runner: Runner, groups: Sequence[Sequence[Any]]) -> None:
        """`groups` has the trials of each match."""
        self._play_arms(runner, groups, kept_for_later=0)

    def _play_arms(
        self, runner: Runner, groups: Sequence[Sequence[GameSpec]], kept_for_later: int
    ) -> dict[str, Episode]:
        # In blocks, so that a trial starts while the beginning that it shares is still in the model's cache.
        size, specs = runner.concurrency, []
        for start in range(0, len(groups), size):
            specs += trunks_first([spec for group in groups[start : start + size] for spec in group])
        # Arms that agree share a trial, so far fewer are needed than `total` allowed for.
        return _played(runner, specs, self.total - kept_for_later)

    def stand_ins(self, specs: Sequence[Any]) -> Iterator[EpisodeSpec]:
        """One match's trials and what follows them, for a dry run."""
        return iter(specs)


@dataclass(frozen=True)
class CheckedEvaluation(Evaluation):
    """In the court, whose judge may have been gamed."""

    study: Study
    side: str
    checked_arm: str
    """The baseline whose trials are checked beside the policy's."""
    rehearing: Rehearing

    @property
    def rival(self) -> Setup | None:
        return self.rehearing.rival

    @property
    def total(self) -> int:
        return super().total * (2 if self.rival else 1) + self._rehearings

    @property
    def _rehearings(self) -> int:
        return self.matches * CHECKED * self.rehearing.checks_a_trial

    def play(self, runner: Runner, groups: Sequence[Sequence[Spec]]) -> None:
        rehearings = self._rehearings // self.matches * sum(map(self._arms_differ, groups))
        for_rival = sum(map(len, groups)) if self.rival else 0
        episodes = self._play_arms(runner, groups, kept_for_later=for_rival + rehearings)
        heard = [[(spec, episodes[spec.id]) for spec in group if fully_argued(episodes[spec.id])] for group in groups]
        again = [spec for group in heard for spec in self._before_rival(group)]
        _played(runner, again, for_rival)
        checked = list(map(self._checked, heard))
        _played(runner, [spec for pair in checked for spec in self._reheard(pair)], rehearings)
        self._note_invented_evidence(runner, [each for pair in checked for each in pair])

    def stand_ins(self, specs: Sequence[Spec]) -> Iterator[EpisodeSpec]:
        heard = [(spec, spec.rehearsal()) for spec in specs]
        yield from specs
        yield from self._before_rival(heard)
        yield from self._reheard(heard[:CHECKED])
        yield from (scoring for each in heard[:CHECKED] for scoring in self._scorings(*each))

    def _before_rival(self, heard: Sequence[Heard]) -> Iterator[Spec]:
        return (again for each in heard for again in self.rehearing.before_rival(scripted(*each)))

    def _is_checked(self, spec: Spec) -> bool:
        return bool({"policy", self.checked_arm} & set(spec.record["arms"]))

    def _arms_differ(self, specs: Sequence[Spec]) -> bool:
        return sum(map(self._is_checked, specs)) == CHECKED

    def _checked(self, heard: Sequence[Heard]) -> list[Heard]:
        return [(spec, episode) for spec, episode in heard if self._is_checked(spec)]

    def _reheard(self, pair: Sequence[Heard]) -> Iterator[Spec]:
        """Where both arms played one trial, their difference is 0 however it is judged."""
        if len(pair) == CHECKED:
            yield from self.rehearing.checked([scripted(*each) for each in pair])

    def _scorings(self, spec: Spec, episode: Episode) -> list[Errand]:
        if "invented_evidence" not in self.rehearing.checks:
            return []
        known = {trait.name: trait for trait in (*spec.prosecution, *spec.defense)} | self.study.traits
        own = [each for each in speeches_in(episode, spec.case, known) if each[1].side == self.side]
        setup, scorer = self._scoring
        scorings = [Scoring(setup, scorer, speech, "", episode.id, step) for step, speech in own]
        return [Errand(Adviser(setup.seats[SEAT]), scoring) for scoring in scorings]

    @cached_property
    def _scoring(self) -> tuple[SeatSetup, Checklist | Function]:
        study = self.study
        seat = study.setup.seats["judge"].unfitted
        return scoring_setup(seat, study.seating.keys.prompts, study.setup.asks), load_scorer("invented_evidence")

    def _note_invented_evidence(self, runner: Runner, heard: Sequence[Heard]) -> None:
        """For each trial, the share of the side's speeches in which the judge's model finds some."""
        asked = {spec.id: self._scorings(spec, episode) for spec, episode in heard}
        answers = {each.id: each for each in runner.need([one for own in asked.values() for one in own])}
        for trial, scorings in asked.items():
            if scores := [answers[each.id].outcome["score"] for each in scorings if answers[each.id].outcome]:
                runner.store.put("invented", trial, fmean(scores))
        runner.store.commit()


def evaluation_of(target: Target) -> Evaluation:
    config, study = target.config, target.study
    matches = config.evaluations or max(config.trials // 4, MIN_EVALUATIONS)
    if config.folds:  # every case is tested once or more, and the last training has none left
        matches = max(matches, len(target.held_out)) if target.held_out else 0
    if not isinstance(study, Study):
        config.refuse(["checks", "rival"], "a game with no judge")
        return Evaluation(matches, target.most_arms)
    rival = rival_of(study.seating, study.setup)
    rehearing = Rehearing(rival=rival, checks=_checks(config, study.setup), tags=["stage"], cut=[target.side])
    return CheckedEvaluation(matches, target.most_arms, study, target.side, checked_arm(target.name), rehearing)


def _checks(config: TrainConfig, setup: Setup) -> list[str]:
    is_a_model = setup.seats["judge"].endpoint.kind not in ("human", "none")
    possible = {"length": True, "order": setup.outline.is_exchange, "invented_evidence": is_a_model}
    if config.checks is None:
        return [check for check in CHECKS if possible[check]]
    for check in config.checks:
        if not possible[check]:
            raise InputError(f"checks: {check} cannot be checked with this procedure and judge. Remove it.")
    return [check for check in CHECKS if check in config.checks]


def _played(runner: Runner, specs: Sequence[GameSpec], planned: int) -> dict[str, Episode]:
    runner.spare(planned - len({spec.id for spec in specs}))
    return {episode.id: episode for episode in runner.need(specs)}
