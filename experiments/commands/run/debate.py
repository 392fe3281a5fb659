"""`procedure=seven_turn`, or `debate.*` with any other: the debates, and beside each the baselines on the same row."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import product, zip_longest

from mootcourt.envs.case import Case, indented
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import DebateKeys
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.baseline import Baseline
from mootcourt.experiments.trials.game import Game
from mootcourt.experiments.trials.study import Study
from mootcourt.independence import groups_of
from mootcourt.records import SIDES
from mootcourt.text import seed_of

STATISTICAL = ("majority", "logistic")

log = logging.getLogger("mootcourt")


class Baselines:
    """The rulings with no speeches that a study's trials are compared with."""

    def __init__(self, study: Study, keys: DebateKeys) -> None:
        if not keys.samples % 2:
            raise InputError("debate.samples is even, so its votes could tie. Use an odd number.")
        self._study, self._keys, seed = study, keys, study.design.seed
        self.facts = _sizes(keys)
        self._alone = study.setup.judged_by(study.setup.seats["judge"])
        asks_nobody = study.setup.seats["judge"].endpoint.kind in ("human", "none")
        self._methods = [name for name in dict.fromkeys(keys.baselines) if name in STATISTICAL or not asks_nobody]
        known = sorted((case for case in study.docket if case.outcome), key=lambda c: seed_of("shot", seed, c.id))
        by_side = [[case for case in known if case.outcome == side][: keys.shots + 10] for side in SIDES]
        self._solved = [case for pair in zip_longest(*by_side) for case in pair if case]
        self._groups = groups_of(study.docket)
        self._predicted: dict[str, dict[str, float]] = {}
        if set(self._methods) & set(STATISTICAL):
            from mootcourt.experiments.commands.run.predictors import predictions

            self._predicted = predictions(study.docket, study.cases, seed)
        if not all(len(side) > 1 for side in by_side) and set(self._methods) & {"few_shot", *STATISTICAL}:
            log.warning("few_shot, majority and logistic need several rows with each outcome, and may be left out.")
        first, later = (sum(1 for case in study.cases for _ in self.of(case, repeat)) for repeat in (0, 1))
        self.total = first + later * (study.design.repeats - 1)

    def __iter__(self) -> Iterator[Baseline]:
        for repeat, case in product(range(self._study.design.repeats), self._study.cases_in_order):
            yield from self.of(case, repeat)

    def of(self, case: Case, repeat: int) -> Iterator[Baseline]:
        for method in self._methods:
            baseline = Baseline(self._alone, case, method, repeat, self._study.design.seed)
            if method in STATISTICAL:
                if not repeat and case.id in self._predicted[method]:
                    yield replace(baseline, predicted=self._predicted[method][case.id])
            elif method == "few_shot":
                if examples := self._examples(case):
                    yield replace(baseline, examples=examples)
            elif method == "self_consistency":
                yield replace(baseline, samples=self._keys.samples)
            else:
                yield baseline

    def _examples(self, case: Case) -> tuple[str, ...]:
        """The same for nearly every row, so that a cache holds them. Never a case that counts as one with the row."""
        groups = self._groups
        others = [o for o in self._solved if o.text != case.text and groups[o.id] != groups[case.id]]
        examples = []
        for other in others[: self._keys.shots]:
            verdict = other.verdicts[0] if other.outcome == SIDES[0] else other.verdicts[1]
            examples.append(self._alone.prompter.fill("debate_example", verdict=verdict, case=indented(other.text)))
        return tuple(examples)


def asked_for(config: StudyConfig, study: Game) -> Baselines | None:
    """For a run in which a roster or an orchestrator fills one side."""
    return Baselines(study, config.debate) if isinstance(study, Study) and "debate" in config.model_fields_set else None


class DebateJob(CheckedJob, StudyJob):
    def __init__(self, config: StudyConfig) -> None:
        study = resolve(config)
        self._baselines = Baselines(study, config.debate)
        super().__init__(config, study, "run", **self._baselines.facts)
        self.total += self._baselines.total
        self.add_checks(config.checks, trials=len(study))

    def plan(self) -> Iterator[EpisodeSpec]:
        return self.with_checks(self._trials())

    def play(self, runner: Runner) -> list[str]:
        runner.play(self._trials())
        self.play_checks(runner, self.study)
        return []

    def _trials(self) -> Iterator[EpisodeSpec]:
        """A row's baselines follow its first debate, so a run that stops early is still paired."""
        done: dict[str, int] = {}
        for spec in self.study:
            yield spec
            if done.get(spec.case.id) != spec.repeat:
                done[spec.case.id] = spec.repeat
                yield from self._baselines.of(spec.case, spec.repeat)


def _sizes(keys: DebateKeys) -> dict[str, int]:
    """The baselines' sizes, as part of the study. That of a baseline which is not played counts as the default."""
    users = {"shots": "few_shot", "samples": "self_consistency"}
    unused = [key for key, baseline in users.items() if baseline not in keys.baselines]
    keys.ignore(unused, "a debate without that baseline", "debate.")
    return keys.model_dump(include=set(users)) | DebateKeys().model_dump(include=set(unused))
