"""A sweep whose jobs a plug-in chooses. They share one budget and one folder, as those of a grid do."""

from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import pandas as pd

from mootcourt.analysis import load_trials
from mootcourt.analysis.metrics.arms import arms_of, is_training
from mootcourt.analysis.stats.prepare import measured, tidy, wins
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.overrides import job_name
from mootcourt.experiments.config.sweeper import RESULTS, Sweep
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.execute import Result, carry_out, sitting
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Stopped
from mootcourt.records import SIDES

FLATTERED = (
    "The best of many jobs is flattered by having been chosen. Play it again on other cases before you report it."
)
OBJECTIVES = (*SIDES, "correct", "confidence", "cost", "tokens", "net_reward")
_OF_GAMES = ("reward_", "outcome_")
"""These start the columns of self-play and of a user's own env."""
JobMaker = Callable[[str, list[str]], Job]
"""From a job's name and its overrides."""


def optimize(sweep: Sweep, make_job: JobMaker, root: Path) -> Result:
    def job_with(values: list[str]) -> Job:
        pairs = [(key, value) for key, _, value in (line.partition("=") for line in values)]
        return make_job(job_name(pairs), [*sweep.fixed, *values])

    corners = list(map(job_with, sweep.corners()))
    config = corners[0].config
    if not config.objective:
        raise InputError(
            "A sweeper needs an objective, such as objective=defense with hydra.sweeper.direction=maximize."
        )
    for name in config.objective:
        if name not in OBJECTIVES and not name.startswith(_OF_GAMES):
            raise InputError(f"objective cannot be {name!r}. {suggest(name, OBJECTIVES)}")
    if config.dry_run:
        result = carry_out(list(islice(cycle(corners), sweep.settings.get("n_trials", 1))), root)
        result.notes.append("The sweeper has not chosen its jobs yet, so this is for jobs at the ends of its ranges.")
        return result
    if direction := sweep.settings.get("direction"):
        say(f"The sweeper will {getattr(direction, 'name', direction)} {', '.join(config.objective)}.")
    scores: dict[Path, list[float]] = {}

    with sitting(corners, root) as (result, play), suppress(Stopped):

        def task(values: list[str]) -> float | list[float]:
            job = job_with(values)
            if job.folder not in scores:
                job.check_models()
                play(job)
                if not result.finished:  # a resume would tell the sweeper another figure, and it would choose otherwise
                    raise Stopped
                scores[job.folder] = [_objective(job, name) for name in config.objective]
                say(f"{job.folder.name}: {', '.join(f'{score:.4g}' for score in scores[job.folder])}")
            return scores[job.folder][0] if len(config.objective) == 1 else scores[job.folder]

        if best := sweep.run(task, config.seed):
            (root / RESULTS).write_text(best, encoding="utf-8")
            result.notes += [best.strip(), FLATTERED]
    return result


def _objective(job: Job, name: str) -> float:
    """A training is judged by its policy's held-out trials, and self-play by its last test."""
    trials = load_trials(job.folder)
    if job.kind == "selfplay":
        trials = trials[(trials["stage"] == "test") & (trials["wave"] == trials["wave"].max())]
    trials = arms_of(trials).get("policy", trials[:0]) if is_training(trials) else tidy(trials, games=True)
    if name in SIDES:
        values = wins(measured(trials, job.config.measure), name)
    else:
        values = pd.to_numeric(trials.reindex(columns=[name])[name], errors="coerce").astype(float)
    if values.isna().all():
        raise InputError(f"objective={name}: no trial of {job.folder} has such a number. Choose another objective.")
    return float(values.mean())
