"""A job with hypotheses. Its plan is fixed before its first call, and may end before its last case."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from mootcourt.analysis.finding.hypotheses import CORRECT, TOPIC, stored_plan
from mootcourt.analysis.stats.inference import ALPHA
from mootcourt.analysis.stats.sequential import Looks
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.config.hypotheses import PlanKeys
from mootcourt.experiments.episode import EpisodeSpec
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
        tested = [digest(test, members) for test, members in zip(tests, self._waves[0].members, strict=True)]
        if len(set(tested)) < len(tested):
            raise InputError("hypotheses: two of them are the same test. Remove one.")
        trials = [(sorted(spec.id for spec in wave.specs), wave.members) for wave in self._waves]
        outcomes = sorted((case.id, getattr(case, "outcome", None) or "") for case in self.cases)
        self._content = digest(trials, tests, outcomes)
        self._plan: dict[str, Any] = {"sizes": sizes, "tests": tests, "courts": courts}
        self.join_sweep(1)
        if self.topics is not None:
            self.topics = [TOPIC]

    def join_sweep(self, jobs: int) -> None:
        self._plan |= {"jobs": jobs, "hash": digest(self._content, jobs)[:16]}
        self.identity = {**self.identity, "plan": self._plan}

    @property
    def planned_trials(self) -> int:
        return sum(len(wave.specs) for wave in self._waves)

    @property
    def _summary(self) -> str:
        count = counted(len(self._plan["tests"]), "hypothesis", "hypotheses")
        sizes = listed([f"{size:,}" for size in self._looks.sizes])
        return f"Plan {self._plan['hash']}: {count}, tested at {sizes} independent cases."

    def _trials_until(self, look: int | None) -> Iterator[GameSpec]:
        return (spec for wave in islice(self._waves, look) for spec in wave.specs)

    def _progress(self) -> tuple[int, bool]:
        """The looks that earlier starts took, and whether the last of them ended the plan."""
        if not (self.folder / FILE).exists():
            return 0, False
        with reading(self.folder) as reader:
            plan = stored_plan(reader)
        return (plan.look, plan.has_ended) if plan and plan.hash == self._plan["hash"] else (0, False)

    def _spared_after(self, look: int) -> int:
        return sum(len(wave.specs) for wave in self._waves[look:]) * (1 + self.rehearing.rulings_a_trial)

    def plan(self) -> Iterator[EpisodeSpec]:
        taken, has_ended = self._progress()
        return self.with_checks(self._trials_until(taken if has_ended else None))

    @property
    def spared(self) -> int:
        taken, has_ended = self._progress()
        return self._spared_after(taken) if has_ended else 0

    def outlook(self) -> tuple[list[str], tuple[float, float]]:
        taken, has_ended = self._progress()
        sizes = (0, *self._looks.sizes)
        if has_ended or taken + 1 >= len(self._waves):
            return [self._summary], (1, 1)
        null, true = self._looks.expected_sizes(len(self._plan["tests"]), ALPHA / self._plan["jobs"], taken)
        left = sizes[-1] - sizes[taken]
        return [self._summary], ((null - sizes[taken]) / left, (true - sizes[taken]) / left)

    def play(self, runner: Runner) -> list[str]:
        say(self._summary, error=False)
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
