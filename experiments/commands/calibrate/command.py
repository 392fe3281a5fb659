"""Reads what a judge made of a run's trials or graded speeches, and fits its calibration to what they should give."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mootcourt.agents.calibration import Calibration, Weighing, lead_in_merit, packed
from mootcourt.analysis.stored_ratings import Ratings
from mootcourt.errors import InputError
from mootcourt.experiments.commands.calibrate.fits import Lesson, fit_balance, fit_probe, fit_threshold
from mootcourt.experiments.trials.grading import LESSONS
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.stored import StoredRun, stored_runs
from mootcourt.records import ERRAND, SIDES, Step
from mootcourt.store import find_stores
from mootcourt.text import digest
from mootcourt.tricks import REASONS


class Example(NamedTuple):
    setup: Setup
    verdicts: tuple[str, str]
    ruling: Step
    target: float
    """The probability that the prosecution should win."""


def fit_calibration(source: Path, ratings: bool = False) -> Calibration | Weighing:
    """With `ratings`, people's rulings take the place of the known outcomes."""
    examples: list[Example] = []
    for run in stored_runs(folders := find_stores(source)):
        if run.reader.part("meta", LESSONS) and len(folders) == 1 and not ratings:
            return _with_probe(run)
        examples += _examples(run, ratings)
    judges = {(_judge(each.setup), each.verdicts if "log_odds" in each.ruling.notes else ()) for each in examples}
    if ratings and not examples:
        raise InputError(
            f"{source} has no scored or weighed ruling that people have rated. See `mootcourt rate --help`."
        )
    if len(judges) != 1:
        raise InputError(
            f"{source} must hold rulings by one scored or weighing judge, on cases with known outcomes and, if it is "
            "scored, the same two verdict labels. Run cases=generated, or your own file with verdicts=[FIRST,SECOND]."
        )
    return _balanced(examples) if examples[0].setup.seats["judge"].weighs else _with_threshold(examples)


def _examples(run: StoredRun, ratings: bool) -> Iterator[Example]:
    rated = Ratings.of_run(run.reader.folder)
    for episode in run.reader.episodes():
        if not episode.is_trial or episode.is_baseline or episode.status != "complete":
            continue
        if episode.spec.get("probe") == REASONS:  # a trick is not meant to win, though its side is right
            continue
        case, ruling = run.cases[episode.spec["case_id"]], episode.steps[-1]
        known = float(case.outcome == SIDES[0]) if case.outcome else None
        target = rated.of_trial(episode.id).get("rating") if ratings else known
        if target is not None and {"log_odds", "merits"} & ruling.notes.keys():
            yield Example(run.setups[episode.spec["setup"]], case.verdicts, ruling, target)


def _judge(setup: Setup) -> str:
    """Rulings that share this can be fitted together."""
    seat = setup.seats["judge"]
    if seat.weighs:
        weighing = _weighing(setup)
        return digest(weighing.model, weighing.prompt, weighing.probe, weighing.offset)
    return digest(seat.endpoint.model, Calibration.prompt_name(setup.prompter.templates))


def _weighing(setup: Setup) -> Weighing:
    """What the judge had. A fit replaces one part of it, and keeps the rest."""
    seat = setup.seats["judge"]
    if isinstance(seat.calibration, Weighing):
        return seat.calibration
    return Weighing(seat.endpoint.model, Weighing.prompt_name(setup.prompter.templates))


def _with_threshold(examples: Sequence[Example]) -> Calibration:
    setup, verdicts = examples[0].setup, examples[0].verdicts
    line = fit_threshold([each.ruling.notes["log_odds"] for each in examples], [each.target for each in examples])
    prompt = Calibration.prompt_name(setup.prompter.templates)
    return Calibration(setup.seats["judge"].endpoint.model, prompt, verdicts, *line)


def _balanced(examples: Sequence[Example]) -> Weighing:
    labels = {verdicts: number for number, verdicts in enumerate(sorted({each.verdicts for each in examples}))}
    for first, second in labels:
        if len({each.target > 0.5 for each in examples if each.verdicts == (first, second)}) < 2:
            raise InputError(f"Every case that ends in {first} or {second} went to one side. Add some of the other's.")
    fitted = fit_balance(
        files=[each.ruling.notes["file"] for each in examples],
        leads=[lead_in_merit(each.ruling.notes["merits"]) for each in examples],
        labels=[labels[each.verdicts] for each in examples],
        first_wins=[each.target for each in examples],
    )
    before = _weighing(examples[0].setup)
    kept = [each for each in before.thresholds if each[:2] not in labels]
    found = [(*verdicts, threshold) for verdicts, threshold in zip(labels, fitted.thresholds, strict=True)]
    return replace(before, thresholds=tuple(sorted([*kept, *found])), scale=fitted.scale, weight=fitted.weight)


def heard_lessons(run: StoredRun) -> tuple[np.ndarray, list[Lesson]]:
    """The features of each speech that an audit of grades has heard, and the lessons that they serve."""
    episodes = run.reader.episodes(ERRAND, steps=False)
    features = {each.id: np.array(each.outcome["features"]) for each in episodes if each.status == "complete"}
    rows = {name: row for row, name in enumerate(features)}
    lessons = [
        Lesson(rows[one], rows.get(other), target, group)
        for one, other, target, group in run.reader.part("meta", LESSONS)
        if one in rows and (other is None or other in rows)
    ]
    return np.array(list(features.values())), lessons


def _with_probe(run: StoredRun) -> Weighing:
    direction, offset = fit_probe(*heard_lessons(run))
    (setup,) = run.setups.values()
    return replace(_weighing(setup), probe=packed(direction.tolist()), offset=round(offset, 4))
