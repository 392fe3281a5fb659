"""A job with hypotheses. Its plan is fixed before its first call, and may end before its last case."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from mootcourt.analysis.finding.hypotheses import CORRECT, TOPIC, stored_plan
from mootcourt.analysis.stats.inference import ALPHA
from mootcourt.analysis.stats.sequential import Looks
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.config.hypotheses import PlanKeys
from mootcourt.experiments.episode import EpisodeSpec, Weighted, scaled_up
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.learning.sequential import Sequential, Wave, cases_by_look
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.measures import COURT
from mootcourt.store import FILE, reading
from mootcourt.text import digest, printable
from mootcourt.wording import counted, listed

MAX_PLANNED = 200_000
"""A plan names each of its trials, and reads them all at each look."""


def check_planned_size(trials: int) -> None:
    if trials > MAX_PLANNED:
        raise InputError(
            f"This plan has {trials:,} trials, and a plan takes up to {MAX_PLANNED:,}. Ask for fewer cases, repeats "
            "or teams."
        )


class FixedPlan:
    """What a run's folder keeps of its plan, from before the first call."""

    def __init__(
        self,
        content: str,
        sizes: Sequence[int],
        tests: Sequence[Mapping[str, Any]],
        arms: Sequence[object],
        courts: Mapping[str, Any],
    ) -> None:
        """`content` is a hash of all that is to be played, and `arms` says what each of the `tests` compares."""
        compared = [digest(test["measure"], test.get("statistic"), own) for test, own in zip(tests, arms, strict=True)]
        if len(set(compared)) < len(compared):
            raise InputError("hypotheses: two of them are the same test. Remove one.")
        self._content = content
        self.record: dict[str, Any] = {"sizes": sizes, "tests": tests, "courts": courts}
        self.join_sweep(1)

    def join_sweep(self, jobs: int) -> None:
        self.record |= {"jobs": jobs, "hash": digest(self._content, jobs)[:16]}

    @property
    def summary(self) -> str:
        count = counted(len(self.record["tests"]), "hypothesis", "hypotheses")
        sizes = listed([f"{size:,}" for size in self.record["sizes"]])
        return f"Plan {self.record['hash']}: {count}, tested at {sizes} independent cases."


class PlannedJob(CheckedJob):
    def fix_plan(
        self,
        keys: PlanKeys,
        tests: Sequence[Mapping[str, Any]],
        wave_of: Callable[[list[Any]], Wave],
        courts: Mapping[str, Any],
    ) -> None:
        """`tests` has each hypothesis's `measure` and `side`. `courts` has, by setup, an arm that is played in it."""
        self.config.refuse(["objective"], "a run with hypotheses, whose jobs cannot be chosen by their results")
        measures = {test["measure"] for test in tests}
        if self.game == COURT and CORRECT in measures:
            _check_outcomes_known(self.study.cases)
        elif "measure" not in self.config.model_fields_set and len(measures) == 1:
            self.config = self.config.model_copy(update={"measure": measures.pop()})  # the report then reads it too
        sizes, cases = cases_by_look(self.study, keys.looks)
        self._looks, self._waves = Looks(sizes), list(map(wave_of, cases))
        trials = [(sorted(spec.id for spec in wave.specs), wave.members) for wave in self._waves]
        outcomes = sorted((case.id, getattr(case, "outcome", None) or "") for case in self.cases)
        self._plan = FixedPlan(digest(trials, tests, outcomes), sizes, tests, self._waves[0].members, courts)
        self.identity = {**self.identity, "plan": self._plan.record}
        if self.topics is not None:
            self.topics = [TOPIC]

    def join_sweep(self, jobs: int) -> None:
        self._plan.join_sweep(jobs)

    @property
    def planned_trials(self) -> int:
        return sum(len(wave.specs) for wave in self._waves)

    def _trials_until(self, look: int | None) -> Iterator[GameSpec]:
        return (spec for wave in islice(self._waves, look) for spec in wave.specs)

    def _progress(self) -> tuple[int, bool]:
        """The looks that earlier starts took, and whether the last of them ended the plan."""
        if not (self.folder / FILE).exists():
            return 0, False
        with reading(self.folder) as reader:
            plan = stored_plan(reader)
        return (plan.look, plan.has_ended) if plan and plan.hash == self._plan.record["hash"] else (0, False)

    def _spared_after(self, look: int) -> int:
        return sum(len(wave.specs) for wave in self._waves[look:]) * (1 + self.rehearing.rulings_a_trial)

    def plan(self) -> Iterator[EpisodeSpec]:
        taken, has_ended = self._progress()
        return self.with_checks(self._trials_until(taken if has_ended else None))

    def sample(self, size: int) -> Iterable[Weighted]:
        """The first trials pay for the beginnings that the rest share, so these are drawn from all of them."""
        trials = list(self._trials_until(None))
        drawn = random.Random(self.study.design.seed).sample(trials, min(size, len(trials)))
        return scaled_up(self.with_checks(drawn), self.total, size)

    @property
    def spared(self) -> int:
        taken, has_ended = self._progress()
        return self._spared_after(taken) if has_ended else 0

    def outlook(self) -> tuple[list[str], tuple[float, float]]:
        taken, has_ended = self._progress()
        sizes = (0, *self._looks.sizes)
        if has_ended or taken + 1 >= len(self._waves):
            return [self._plan.summary], (1, 1)
        plan = self._plan.record
        null, true = self._looks.expected_sizes(len(plan["tests"]), ALPHA / plan["jobs"], taken)
        left = sizes[-1] - sizes[taken]
        return [self._plan.summary], ((null - sizes[taken]) / left, (true - sizes[taken]) / left)

    def play(self, runner: Runner) -> list[str]:
        say(self._plan.summary, error=False)
        taken = Sequential(runner, self._waves).play()
        runner.spare(self._spared_after(taken))
        self.play_checks(runner, self._trials_until(taken))
        return []


def _check_outcomes_known(cases: Sequence[Case]) -> None:
    if unknown := [case.id for case in cases if not case.outcome]:
        lacking = f"{counted(len(unknown), 'case has', 'cases have')} none, such as {printable(unknown[0])!r}"
        raise InputError(
            f"hypotheses: measure:correct needs every case's outcome, and {lacking}. Add the outcomes, or use verdict "
            "or belief."
        )
