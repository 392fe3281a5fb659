"""`mootcourt run orchestrator=FOLDER`: a trained policy chooses one side's team for each trial."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.learning.orchestrator import Match, Orchestrator
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.records import other_side

CHUNK = 1000


class OrchestratedJob(StudyJob):
    def __init__(self, config: RunConfig, folder: str) -> None:
        config.refuse(["opponents", "debate"], "a run with an orchestrator, which plays no baselines")
        study = resolve(config)
        self._orchestrator = orchestrator = Orchestrator.load(study, folder)
        side = orchestrator.side
        unused = ["rate", "explore", "kl", "rank"] if orchestrator.adviser else sorted(config.learner.model_fields_set)
        config.learner.ignore(unused, "a run, whose policy no longer learns", "learner.")
        if getattr(config, side) is not None:
            raise InputError(f"orchestrator={folder} chooses the {side}. Remove {side}=.")
        study.check_planned("run", side)
        super().__init__(config, study, "run", orchestrator=orchestrator.fingerprint, **{side: None})
        self.endpoints += orchestrator.endpoints

    def plan(self) -> Iterator[EpisodeSpec]:
        for spec in self.study:
            yield spec
            yield from self._orchestrator.stand_ins(spec.case, 1)

    def play(self, runner: Runner) -> list[str]:
        orchestrator, side, stream = self._orchestrator, self._orchestrator.side, iter(self.study)
        while not runner.gate.stopped and (specs := list(islice(stream, CHUNK))):
            matches = [Match(spec.case, getattr(spec, other_side(side)), spec.repeat) for spec in specs]
            choices = orchestrator.field(runner, matches)
            fielded = [orchestrator.spec(runner, *pair) for pair in zip(matches, choices, strict=True)]
            runner.play(
                replace(spec, **{side: getattr(new, side)}, tags={**spec.tags, **new.tags}, malformed=new.malformed)
                for spec, new in zip(specs, fielded, strict=True)
            )
        return []
