"""`mootcourt run orchestrator=FOLDER`: a trained policy runs one side in each trial."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mootcourt.experiments.commands.run.debate import asked_for
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.fielding import Fielding
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.text import seed_of

CHUNK = 1000


class OrchestratedJob(CheckedJob):
    def __init__(self, config: StudyConfig, folder: str) -> None:
        self._fielding = fielding = Fielding(config, folder)
        config, study = fielding.config, fielding.study
        self._orchestrator = orchestrator = fielding.orchestrator
        self._baselines = asked_for(config, study)
        super().__init__(config, study, "run", **fielding.facts, **self._baselines.facts if self._baselines else {})
        pool = study.opponents(orchestrator.side)
        self._every_pairing = replace(study, design=study.design.model_copy(update={"opponents": None}))
        self._opponents_met = min(config.opponents or len(pool), len(pool))
        self.total = len(self._every_pairing) * self._opponents_met // len(pool)
        self.endpoints += orchestrator.endpoints
        self.add_checks(config.checks, trials=self.total)
        self.total += self._baselines.total if self._baselines else 0

    def _unchosen(self) -> Iterator[GameSpec]:
        """With `opponents`, each case has that many of the opposing teams, from a place that the seed draws."""
        places = {team: place for place, team in enumerate(sorted(self.study.opponents(self._orchestrator.side)))}
        for spec in self._every_pairing:
            start = seed_of(spec.study_seed, "opponents", spec.case.id)
            if (places[self._fielding.match(spec).opponent] - start) % len(places) < self._opponents_met:
                yield spec

    def plan(self) -> Iterator[EpisodeSpec]:
        return self.with_checks(self._stand_ins())

    def _stand_ins(self) -> Iterator[EpisodeSpec]:
        yield from self._fielding.previews()
        for spec in self._unchosen():
            yield self._fielding.stand_in(spec)
            yield from self._fielding.own_calls([spec])
        yield from self._baselines or ()

    def play(self, runner: Runner) -> list[str]:
        stream = self._unchosen()
        while not runner.gate.stopped and (specs := list(islice(stream, CHUNK))):
            fielded = self._fielding.chosen(runner, specs)
            runner.play(fielded)
            self.play_checks(runner, fielded)
        if self._baselines and not runner.gate.stopped:
            runner.play(self._baselines)
        return []
