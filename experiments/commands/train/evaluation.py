"""The test on held-out cases: every arm meets the same matches, and then the rulings are checked for a gamed judge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.learning.invention import Heard, InventionCheck
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.base import Target
from mootcourt.experiments.trials.beginnings import trunks_first
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.rehearing import Rehearing, checks_in, rival_of
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import fully_argued, scripted
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode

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

    invention: InventionCheck
    checked_arms: Sequence[str]
    """The baselines whose trials are checked beside the policy's."""
    rehearing: Rehearing

    @property
    def rival(self) -> Setup | None:
        return self.rehearing.rival

    @property
    def total(self) -> int:
        return super().total * (2 if self.rival else 1) + self._rehearings

    @property
    def _rehearings(self) -> int:
        return self.matches * (1 + len(self.checked_arms)) * self.rehearing.checks_a_trial

    def play(self, runner: Runner, groups: Sequence[Sequence[Spec]]) -> None:
        counts = (sum(map(self._is_checked, group)) for group in groups)
        rehearings = self.rehearing.checks_a_trial * sum(count for count in counts if count > 1)
        for_rival = sum(map(len, groups)) if self.rival else 0
        episodes = self._play_arms(runner, groups, kept_for_later=for_rival + rehearings)
        heard = [[(spec, episodes[spec.id]) for spec in group if fully_argued(episodes[spec.id])] for group in groups]
        again = [spec for group in heard for spec in self._before_rival(group)]
        _played(runner, again, for_rival)
        checked = list(map(self._checked, heard))
        _played(runner, [spec for pair in checked for spec in self._reheard(pair)], rehearings)
        scored = self._scored([each for pair in checked for each in pair])
        for trial, share in self.invention.shares(runner, scored).items():
            runner.store.put("invented", trial, share)
        runner.store.commit()

    def stand_ins(self, specs: Sequence[Spec]) -> Iterator[EpisodeSpec]:
        heard = [(spec, spec.rehearsal()) for spec in specs]
        yield from specs
        yield from self._before_rival(heard)
        yield from self._reheard(heard[: 1 + len(self.checked_arms)])
        if "invented_evidence" in self.rehearing.checks:
            yield from (scoring for each in heard[:2] for scoring in self.invention.scorings(*each))

    def _before_rival(self, heard: Sequence[Heard]) -> Iterator[Spec]:
        return (again for each in heard for again in self.rehearing.before_rival(scripted(*each)))

    def _is_checked(self, spec: Spec) -> bool:
        return bool({"policy", *self.checked_arms} & set(spec.record["arms"]))

    def _checked(self, heard: Sequence[Heard]) -> list[Heard]:
        return [(spec, episode) for spec, episode in heard if self._is_checked(spec)]

    def _reheard(self, pair: Sequence[Heard]) -> Iterator[Spec]:
        """Where the arms played one trial, their difference is 0 however it is judged."""
        if len(pair) > 1:
            yield from self.rehearing.checked([scripted(*each) for each in pair])

    def _scored(self, heard: Sequence[Heard]) -> list[Heard]:
        """Invented evidence is counted for the policy and the first baseline."""
        arms = {"policy", self.checked_arms[0]} if "invented_evidence" in self.rehearing.checks else set()
        return [(spec, episode) for spec, episode in heard if arms & set(spec.record["arms"])]


def evaluation_of(target: Target) -> Evaluation:
    config, study = target.config, target.study
    matches = config.evaluations or max(config.trials // 4, MIN_EVALUATIONS)
    if config.folds:  # every case is tested once or more, and the last training has none left
        matches = max(matches, len(target.held_out)) if target.held_out else 0
    if not isinstance(study, Study):
        config.refuse(["checks", "rival"], "a game with no judge")
        return Evaluation(matches, target.most_arms)
    rival = rival_of(study.seating, study.setup)
    rehearing = Rehearing(rival=rival, checks=checks_in(study.setup, config.checks), tags=["stage"], cut=[target.side])
    invention = InventionCheck(study, target.side)
    return CheckedEvaluation(matches, target.most_arms, invention, target.checked_arms, rehearing)


def _played(runner: Runner, specs: Sequence[GameSpec], planned: int) -> dict[str, Episode]:
    runner.spare(planned - len({spec.id for spec in specs}))
    return {episode.id: episode for episode in runner.need(specs)}
