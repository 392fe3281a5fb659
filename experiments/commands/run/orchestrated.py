"""`mootcourt run orchestrator=FOLDER`: a trained policy chooses one side's team for each trial."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.execute import Job
from mootcourt.experiments.learning.orchestrator import Match, Orchestrator
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.study import resolve
from mootcourt.records import other_side

CHUNK = 1000


def fielding_job(config: RunConfig, folder: str) -> Job:
    config.refuse(["opponents", "debate"], "a run with an orchestrator, which plays no baselines")
    study = resolve(config)
    orchestrator = Orchestrator.load(study, folder)
    side = orchestrator.side
    unused = ["rate", "explore", "kl", "rank"] if orchestrator.adviser else sorted(config.learner.model_fields_set)
    config.learner.ignore(unused, "a run, whose policy no longer learns", "learner.")
    if getattr(config, side) is not None:
        raise InputError(f"orchestrator={folder} chooses the {side}. Remove {side}=.")
    study.check_planned("run", side)

    def plan() -> Iterator[EpisodeSpec]:
        for spec in study:
            yield spec
            yield from orchestrator.stand_ins(spec.case, 1)

    def play(runner: Runner) -> list[str]:
        stream = iter(study)
        while not runner.gate.stopped and (specs := list(islice(stream, CHUNK))):
            matches = [Match(spec.case, getattr(spec, other_side(side)), spec.repeat) for spec in specs]
            choices = orchestrator.field(runner, matches)
            fielded = [orchestrator.spec(runner, *pair) for pair in zip(matches, choices, strict=True)]
            runner.play(
                replace(spec, **{side: getattr(new, side)}, tags={**spec.tags, **new.tags}, malformed=new.malformed)
                for spec, new in zip(specs, fielded, strict=True)
            )
        return []

    assert orchestrator.saved
    identity = {"command": "run", **study.identity, side: None, "orchestrator": orchestrator.saved.fingerprint}
    return Job("run", study, identity, study.setup.endpoints + orchestrator.endpoints, len(study), plan, play)
