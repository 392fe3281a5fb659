"""`mootcourt train target=weights`: trains a local model in one role, and tests it against its untrained self."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mootcourt.agents.models.providers import TRAINED, connect
from mootcourt.analysis.metrics.arms import BOTH_SIDES
from mootcourt.experiments.commands.train.advocate import AdvocateLearner
from mootcourt.experiments.commands.train.base import TrainJob
from mootcourt.experiments.commands.train.practice import Practice, SpeechPractice, renamed
from mootcourt.experiments.episode import Beginning, EpisodeSpec
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.learning.loop import learn
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.weights import AdvocateWeights
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.records import SIDES, other_side


class AdvocateJob(TrainJob):
    def __init__(self, target: AdvocateWeights) -> None:
        super().__init__(target)
        config, study, self._target = target.config, target.study, target
        self._practice = (SpeechPractice if config.is_court else Practice)(
            config, study, target.training, target.schedule
        )
        self._tests = [target.schedule.drawn("evaluation", target.held_out, n) for n in range(self.evaluation.matches)]
        self._trained = renamed(self._practice.untrained, "hf", TRAINED)
        self._practice.check(self._practice.trial(config.side, self._tests[0]))
        self.total += len(self._debates(self._tests))

    def plan(self) -> Iterator[EpisodeSpec]:
        for wave in range(self._practice.waves):
            yield from (spec for drafts in self._practice.wave(wave, None) for spec in drafts.specs)
        for match in self._tests:
            yield from self.evaluation.stand_ins(self._arms(match))
        yield from self._debates(self._tests)
        if opponent := self._target.opponent:
            yield from opponent.stand_ins(self.cases[0], self.config.trials // self.config.group + len(self._tests))

    def train_and_test(self, runner: Runner) -> list[str]:
        if not (tests := self._target.schedule.answered(runner, self._tests)):
            runner.halt("The opposing orchestrator wrote no usable team. Train it for longer.")
        adapter = self._train(runner)
        # The test seats the saved adapter, so it measures what a later run will field.
        model = connect(replace(self._trained.endpoint, name=str(adapter)))
        runner.lend(self._trained.endpoint, model)
        groups = list(map(self._arms, tests))
        self.evaluation.play(runner, groups)
        runner.need(self._debates(tests))
        self._keep_speeches(runner, groups[0])
        return [f"LoRA adapter: {adapter}. Seat it as hf/{adapter}."]

    def _train(self, runner: Runner) -> Path:
        learner = AdvocateLearner(runner, self._practice, self._target.reward, self._target.tuning)
        learn(runner, learner, range(learner.resume(), self._practice.waves))
        runner.lent.clear()
        return learner.weights.export(runner.store.folder)[0]

    def _arms(self, match: Match) -> list[GameSpec]:
        """The untrained model's trial and the trained one's, which are the same until the side first moves."""
        side, practice = self.config.side, self._practice
        untrained = practice.trial(side, match, stage="evaluation", arms=["untrained"])
        trained = practice.seated(
            practice.trial(side, match, stage="evaluation", arms=["policy"]), [side], self._trained
        )
        shared = practice.steps_before(untrained, side)
        return [untrained, replace(trained, beginning=Beginning(untrained.id, shared) if shared else None)]

    def _debates(self, tests: Sequence[Match]) -> list[GameSpec]:
        """Whether training helps the judge to the truth shows only when both debaters have had it."""
        side, seats = self.config.side, self.setup.seats
        if self.setup.procedure != "debate" or seats[side].endpoint.model != seats[other_side(side)].endpoint.model:
            return []
        known = [match for match in tests if match.case.outcome]
        specs = [self._practice.trial(side, match, stage=BOTH_SIDES, arms=["policy"]) for match in known]
        return [self._practice.seated(spec, SIDES, self._trained) for spec in specs]

    def _keep_speeches(self, runner: Runner, arms: Sequence[GameSpec]) -> None:
        """Those of the first match, for the report."""
        speeches = {}
        for name, spec in zip(("Untrained", "Trained"), arms, strict=True):
            speeches[name] = self._practice.shown(spec, next(runner.store.episodes(spec.id)))
        runner.store.put("meta", "speeches", speeches)
        runner.store.commit()
