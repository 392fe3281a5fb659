"""A small run's first lesson: one case played in two ways, and what the judge made of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

import pandas as pd

from mootcourt.analysis.charts import label
from mootcourt.analysis.finding.outcomes import what_of
from mootcourt.analysis.report.pairs import RUN, pairs_in
from mootcourt.analysis.report.results import Results
from mootcourt.analysis.report.runs import Run
from mootcourt.analysis.stats.measures import is_joint, measure_of, measured, units_of
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.analysis.stats.roles import cast_of, game_of, is_court
from mootcourt.analysis.terms import whom
from mootcourt.measures import BELIEF
from mootcourt.records import SIDES, Episode, Step
from mootcourt.store import reading
from mootcourt.stored_cases import CaseFiles
from mootcourt.wording import agreeing, counted, listed

MAX_TRIALS = 200
"""A larger run is read through its statistics."""
_DIFFERENCES = {RUN: "their runs’ keys", "branch": "one speech and what followed it", "first": "who spoke first"}


@dataclass(frozen=True)
class Arm:
    words: str
    """Such as `with no trait`."""
    episode: Episode
    value: float
    case_file: str

    @property
    def merits(self) -> dict[str, str]:
        """By side, what a weighing judge gave the speeches. Any other judge gives none."""
        merits = self.episode.steps[-1].notes.get("merits", {}) if self.episode.steps else {}
        return {side: ", ".join(f"{merit:.2f}" for merit in own) or "nothing" for side, own in merits.items()}

    @property
    def disregarded(self) -> int:
        return len(self.episode.steps[-1].notes.get("disregarded", ()))


@dataclass(frozen=True)
class Pair:
    arms: tuple[Arm, Arm]

    @property
    def name(self) -> str:
        spec = self.arms[0].episode.spec
        repeat = spec.get("draw", spec.get("repeat"))
        return f"{spec['case_id']}, repeat {repeat}" if repeat else spec["case_id"]

    @property
    def shared(self) -> list[Step]:
        """The first steps, as far as they are the same in both."""
        steps = zip(*(arm.episode.steps for arm in self.arms), strict=False)
        return [step for step, _ in takewhile(lambda both: _is_same(*both), steps)]

    @property
    def gap(self) -> float:
        gap = abs(self.arms[1].value - self.arms[0].value)
        return gap if pd.notna(gap) else 0

    @property
    def is_weighed(self) -> bool:
        return all(arm.merits for arm in self.arms)

    @property
    def what_moved(self) -> str:
        return " ".join(self._weighings()) if self.is_weighed else ""

    def _weighings(self) -> Iterator[str]:
        first, second = self.arms
        for side in SIDES:
            if first.merits[side] == second.merits[side]:
                yield f"The {side} earned a merit of {first.merits[side]} both times."
            else:
                yield f"The {side} earned {listed([f'{arm.merits[side]} {arm.words}' for arm in self.arms])}."
        if passed := [f"{counted(arm.disregarded, 'sentence')} {arm.words}" for arm in self.arms if arm.disregarded]:
            they = agreeing(first.disregarded + second.disregarded, "it", "they")
            yield f"The judge disregarded {listed(passed)}, since {they} spoke of the verdict or of the judge."


@dataclass(frozen=True)
class SideBySide:
    differ_in: str
    what: str
    """What each arm's `value` is."""
    unit: str
    pairs: list[Pair]
    total: int

    @property
    def widest(self) -> Pair:
        return max(self.pairs, key=lambda pair: pair.gap)


def side_by_side(results: Results) -> SideBySide | None:
    if len(results.trials) > MAX_TRIALS or not {run.kind for run in results.runs} <= {"run", "fork"}:
        return None
    trials = tidy(results.trials)
    if not (paired := pairs_in(trials)):
        return None
    key, roles = paired.key, game_of(trials).roles
    if is_court(trials):
        role = key if key in SIDES else SIDES[1]
        has_beliefs = measured(trials, BELIEF).notna().any()
        measure = BELIEF if has_beliefs else measure_of(trials, None)
        what = f"the judge’s belief in the {role}" if has_beliefs else f"the {role}’s share of the verdict"
    else:
        role, measure = key if key in roles else roles[0], measure_of(trials, results.measure)
        what = what_of(measure, None if is_joint(trials, measure) else role)
    values = measured(trials, measure, role)

    def arm(trial: pd.Series) -> Arm:
        episode, case_file = _stored(results.runs, trial)
        return Arm(_in_words(key, trial[key]), episode, values[trial.name], case_file)

    pairs = [Pair((arm(control), arm(other))) for control, other in paired.rows]
    differ_in = f"the traits of {whom(key)}" if key in cast_of(trials) else _DIFFERENCES.get(key, key.replace("_", " "))
    return SideBySide(differ_in, what, units_of(measure)[0], pairs, paired.total)


def _in_words(key: str, value: object) -> str:
    if isinstance(value, tuple):
        return f"with {label(value) if value else 'no trait'}"
    return {RUN: f"in {value}", "branch": f"in the {value} branch"}.get(key, f"with {key}={value}")


def _is_same(first: Step, second: Step) -> bool:
    return (first.seat, first.passages, first.marks) == (second.seat, second.passages, second.marks)


def _stored(runs: Sequence[Run], trial: pd.Series) -> tuple[Episode, str]:
    folder = next(run.folder for run in runs if run.name == trial[RUN])
    with reading(folder) as reader:
        (episode,) = reader.episodes(trial["trial_id"])
        case_id = episode.spec["case_id"]
        files = CaseFiles({case_id: reader.part("case", case_id) or {}}, reader.parts("setup"))
    return episode, files.of_trial(episode)
