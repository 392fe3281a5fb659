"""`mootcourt audit grades=FILE`: a judge weighs speeches whose worth is known, and `calibrate` can fit it to them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import permutations

import numpy as np

from mootcourt.agents.calibration import WEIGHED
from mootcourt.analysis.charts import interval
from mootcourt.analysis.stats.inference import share
from mootcourt.envs.graded import GRADED, built_in_grades
from mootcourt.envs.grades import Grades, Said, read_grades
from mootcourt.errors import InputError
from mootcourt.experiments.commands.audit.reasons import OF_OTHER_AUDITS
from mootcourt.experiments.config.schema import AuditConfig
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.grading import LESSONS, Grading
from mootcourt.independence import groups_of
from mootcourt.records import ERRAND
from mootcourt.text import digest
from mootcourt.wording import counted

MAX_COMPARED = 30
"""Of a case's graded speeches, this many at most are compared with each other."""


class GradesJob(StudyJob):
    kind = "audit"
    unit = "speeches"

    def __init__(self, config: AuditConfig) -> None:
        config.refuse([*OF_OTHER_AUDITS, "source", "probes", "jury", "limit"], "an audit of graded speeches")
        if config.judging not in (None, WEIGHED):
            raise InputError(f"grades= has each speech weighed alone. Remove judging={config.judging}.")
        config = config.model_copy(update={"judging": WEIGHED, "report": False})
        if config.grades == GRADED:
            config.refuse(["cases"], f"grades={GRADED}, which has cases of its own")
            self.grades = built_in_grades()
            study = resolve(config, list({said.case.id: said.case for said in self.grades.speeches}.values()))
        else:
            study = resolve(config)
            self.grades = read_grades(str(config.grades), study.docket)
        setup = study.setup.judged_by(study.setup.seats["judge"])
        if not setup.seats["judge"].weighs or study.setup.player("judge"):
            raise InputError("grades= needs a model as the judge. Remove human= and players=.")
        self.gradings = {said: Grading(setup, said) for said in self.grades.speeches}
        super().__init__(config, study, "audit", grades=digest(config.grades))
        self.endpoints, self.total = setup.endpoints, len(self.gradings)
        self.groups = groups_of(study.docket)

    def plan(self) -> Iterator[Grading]:
        return iter(self.gradings.values())

    def play(self, runner: Runner) -> list[str]:
        runner.store.put("meta", LESSONS, list(self._lessons()))
        try:
            episodes = dict(zip(self.gradings, runner.need(list(self.plan()), "speeches weighed"), strict=True))
        finally:  # the runner counts only trials
            runner.recount(runner.store.episodes(ERRAND, steps=False))
        merits = {said: merit for said, each in episodes.items() if (merit := each.outcome.get("merit")) is not None}
        return [*self._agreement(merits), f"To fit the judge to them: mootcourt calibrate {self.folder} judge.json"]

    def _lessons(self) -> Iterator[tuple[str, str | None, float, str]]:
        grades, ids = self.grades, {said: grading.id for said, grading in self.gradings.items()}
        yield from ((ids[said], None, merit, self.groups[said.case.id]) for said, merit in grades.merits)
        for pairs, target in ((grades.pairs, 1.0), (grades.ties, 0.5)):
            yield from ((ids[one], ids[other], target, self.groups[one.case.id]) for one, other in pairs)

    def _agreement(self, merits: Mapping[Said, float]) -> Iterator[str]:
        """A tie is half right, and a pair with a speech that got no merit is left out."""
        pairs = [pair for pair in _ranked(self.grades) if all(said in merits for said in pair)]
        if not pairs:
            return
        groups = [self.groups[better.case.id] for better, _ in pairs]
        judged = np.sign([merits[better] - merits[worse] for better, worse in pairs])
        longer = np.sign([len(better.text) - len(worse.text) for better, worse in pairs])
        shares = [share((1 + signs) / 2, groups) for signs in (judged, longer)]
        by_judge, by_length = (interval(*each.with_interval, "share", each.note) for each in shares)
        yield (
            f"In {counted(len(pairs), 'pair')}, the judge prefers the better speech in {by_judge}, and the better one "
            f"is the longer in {by_length}. That is a fair test only of speeches that the judge was not fitted on."
        )


def _ranked(grades: Grades) -> Iterator[tuple[Said, Said]]:
    """The pairs that are given, and those that the grades within a case imply."""
    yield from grades.pairs
    by_case = defaultdict(list)
    for said, merit in grades.merits:
        by_case[said.case.id].append((said, merit))
    for graded in by_case.values():
        yield from ((one, other) for (one, high), (other, low) in permutations(graded[:MAX_COMPARED], 2) if high > low)
