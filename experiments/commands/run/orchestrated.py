"""`mootcourt run orchestrator=FOLDER`: a trained policy runs one side in each trial."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mootcourt.agents.policies.saved import read_policy
from mootcourt.experiments.commands.run.debate import Baselines
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.learning.briefs import Match, brief_of
from mootcourt.experiments.learning.orchestrator import Orchestrator, check_same_game
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets import target_of
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.study import Study
from mootcourt.text import seed_of

CHUNK = 1000


class OrchestratedJob(CheckedJob):
    def __init__(self, config: StudyConfig, folder: str) -> None:
        saved = read_policy(folder)
        check_same_game(saved, config.env, folder)
        target, side = target_of(saved), saved.setting.side
        config, study = target.fielded(config, saved, folder)
        self._orchestrator = orchestrator = Orchestrator.load(study, saved, folder)
        unused = ["rate", "explore", "kl", "rank"] if orchestrator.adviser else sorted(config.learner.model_fields_set)
        config.learner.ignore(unused, "a run, whose policy no longer learns", "learner.")
        facts = target.facts_of_fielding(orchestrator, folder)
        self._baselines = None
        if isinstance(study, Study) and "debate" in config.model_fields_set:
            self._baselines = Baselines(study, config.debate)
            facts = {**facts, **self._baselines.facts}
        super().__init__(config, study, "run", orchestrator=orchestrator.fingerprint, **facts)
        pool = study.opponents(side)
        self._every_pairing = replace(study, design=study.design.model_copy(update={"opponents": None}))
        self._opponents_met = min(config.opponents or len(pool), len(pool))
        self.total = len(self._every_pairing) * self._opponents_met // len(pool)
        self.endpoints += orchestrator.endpoints
        self.add_checks(config.checks, trials=self.total)
        self.total += self._baselines.total if self._baselines else 0

    def _unchosen(self) -> Iterator[GameSpec]:
        """With `opponents`, each case has that many of the opposing teams, from a place that the seed draws."""
        places = {team: place for place, team in enumerate(sorted(self.study.opponents(self._orchestrator.side)))}
        for spec in self._every_pairing:
            start = seed_of(spec.study_seed, "opponents", spec.case.id)
            if (places[self._match(spec).opponent] - start) % len(places) < self._opponents_met:
                yield spec

    def plan(self) -> Iterator[EpisodeSpec]:
        return self.with_checks(self._stand_ins())

    def _stand_ins(self) -> Iterator[EpisodeSpec]:
        orchestrator = self._orchestrator
        yield from filter(None, map(orchestrator.preview, self.study.cases))
        for spec in self._unchosen():
            if orchestrator.kind.makes_plans:
                brief = brief_of(self.study, orchestrator.side, self._match(spec))
                ((choice,),) = orchestrator.policy().choose([brief], 1, False)
                spec = orchestrator.applied(None, spec, choice)
            yield spec
            yield from orchestrator.stand_ins(spec.case, 1)
        yield from self._baselines or ()

    def play(self, runner: Runner) -> list[str]:
        orchestrator, stream = self._orchestrator, self._unchosen()
        while not runner.gate.stopped and (specs := list(islice(stream, CHUNK))):
            choices = orchestrator.field(runner, list(map(self._match, specs)))
            fielded = [orchestrator.applied(runner, spec, choice) for spec, choice in zip(specs, choices, strict=True)]
            runner.play(fielded)
            self.play_checks(runner, fielded)
        if self._baselines and not runner.gate.stopped:
            runner.play(self._baselines)
        return []

    def _match(self, spec: GameSpec) -> Match:
        rival = self.study.rival_of(self._orchestrator.side)
        return Match(spec.case, spec.team(rival) if rival else (), spec.repeat)
