"""A sweep whose jobs a plug-in chooses. They share one budget and one folder, as those of a grid do."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import pandas as pd

from mootcourt.analysis import load_trials
from mootcourt.analysis.metrics.arms import arms_of, is_training
from mootcourt.analysis.stats.measures import measured
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.groups import SeedKeys
from mootcourt.experiments.config.sweeper import RESULTS, Score, Sweep, SweeperFailed
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.execute import Result, carry_out, sitting
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Stopped
from mootcourt.measures import COURT
from mootcourt.records import SIDES
from mootcourt.writing import write_file

FLATTERED = (
    "The best of many jobs is flattered by having been chosen. Play it again on other cases before you report it."
)


def optimize(sweep: Sweep, job_with: Callable[[list[str]], Job], corners: Sequence[Job], root: Path) -> Result:
    """`job_with` makes the job for some swept values, and `corners` are those at the ends of the ranges."""
    config = corners[0].config
    _check_objective(corners[0], sweep.settings.get("direction"))
    if config.dry_run:
        result = carry_out(list(islice(cycle(corners), sweep.settings.get("n_trials", 1))), root)
        result.notes.append("The sweeper has not chosen its jobs yet, so this is for jobs at the ends of its ranges.")
        return result
    if direction := sweep.settings.get("direction"):
        say(f"The sweeper will {getattr(direction, 'name', direction)} {', '.join(config.objective)}.")
    scores: dict[Path, Score] = {}

    with sitting(corners, root) as (result, play), suppress(Stopped):

        def task(values: list[str]) -> Score:
            job = job_with(values)
            if job.folder not in scores:
                job.check_models()
                play(job)
                if not result.finished:  # a resume would tell the sweeper another figure, and it would choose otherwise
                    raise Stopped
                scores[job.folder] = _scores(job, result)
            return scores[job.folder]

        try:
            best = sweep.run(task, config.part(SeedKeys).seed)
        except SweeperFailed:
            if not scores or any(score is not None for score in scores.values()):
                raise
            raise InputError(f"No job of the sweep has a result to compare. {result.notes[-1]}") from None
        if best:
            write_file(root / RESULTS, best)
            result.notes += [best.strip(), FLATTERED]
    return result


def _check_objective(job: Job, direction: object) -> None:
    names = job.config.objective
    if not names:
        raise InputError(
            "A sweeper needs an objective, such as objective=defense with hydra.sweeper.direction=maximize."
        )
    if len(names) != (len(direction) if isinstance(direction, list) else 1):
        raise InputError("Give one hydra.sweeper.direction for each objective, as in [maximize,minimize].")
    is_game = job.game != COURT
    possible = {
        **dict.fromkeys((*SIDES, "confidence"), not is_game),
        "correct": any(getattr(case, "outcome", None) for case in job.cases),
        "tokens": True,
        "cost": all(endpoint.price for endpoint in job.endpoints),
        "net_reward": job.kind == "train",
        "outcome_success": job.kind == "selfplay",
    }
    known = [name for name, is_possible in possible.items() if is_possible]
    for name in names:
        if name not in known and not (is_game and job.game and name.startswith(("reward_", "outcome_"))):
            raise InputError(f"objective cannot be {name!r} in this study. {suggest(name, known)}")


def _scores(job: Job, result: Result) -> Score:
    """A job with no result has no score. The sweeper takes that for a failure, and goes on to other values."""
    trials, names = _judged_on(job), job.config.objective
    if problem := _why_no_result(job, trials):
        note = f"{job.folder.name} was left out, since {problem}"
        say(note)
        result.notes.append(note)
        return None
    scores = [_objective(job, trials, name) for name in names]
    say(f"{job.folder.name}: {', '.join(f'{score:.4g}' for score in scores)}")
    return scores[0] if len(names) == 1 else scores


def _why_no_result(job: Job, trials: pd.DataFrame) -> str | None:
    if not (trials["status"] == "complete").any():
        every = load_trials(job.folder)
        if (invalid := every[every["status"] == "invalid"]).empty:
            return None
        reason, error = invalid.iloc[-1][["reason", "error"]]
        return f"its trials were all invalid ({reason}). The last: {error} See `mootcourt show {job.folder}`."
    return None


def _judged_on(job: Job) -> pd.DataFrame:
    """A training is judged by its policy's held-out trials, and self-play by its last test."""
    trials = load_trials(job.folder)
    if job.kind == "selfplay":
        trials = trials[(trials["stage"] == "test") & (trials["wave"] == trials["wave"].max())]
    return arms_of(trials).get("policy", trials[:0]) if is_training(trials) else tidy(trials)


def _objective(job: Job, trials: pd.DataFrame, name: str) -> float:
    if name in SIDES:
        values = measured(trials, job.running.measure, name)
    elif name == "correct":
        values = measured(trials, name)
    else:
        values = pd.to_numeric(trials.reindex(columns=[name])[name], errors="coerce").astype(float)
    if values.isna().all():
        raise InputError(f"objective={name}: no trial of {job.folder} has such a number. Choose another objective.")
    return float(values.mean())
