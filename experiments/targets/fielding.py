"""A saved policy that runs one side of a study, in `run` or in an audit's own trials."""

from collections.abc import Iterable, Iterator, Sequence

from mootcourt.agents.policies.saved import read_policy
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.learning.briefs import Match, brief_of
from mootcourt.experiments.learning.orchestrator import Orchestrator, check_same_game
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets import target_of
from mootcourt.experiments.trials.game import GameSpec, S


class Fielding:
    def __init__(self, config: StudyConfig, folder: str) -> None:
        saved = read_policy(folder)
        check_same_game(saved, config.env, folder)
        target = target_of(saved)
        self.config, self.study = target.fielded(config, saved, folder)
        self.orchestrator = orchestrator = Orchestrator.load(self.study, saved, folder)
        unused = ["rate", "explore", "kl", "rank"] if orchestrator.adviser else sorted(config.learner.model_fields_set)
        config.learner.ignore(unused, "a run, whose policy no longer learns", "learner.")
        self.facts = {"orchestrator": orchestrator.fingerprint, **target.facts_of_fielding(orchestrator, folder)}
        """What may not change within the folder, beside the study."""

    def match(self, spec: GameSpec) -> Match:
        rival = self.study.rival_of(self.orchestrator.side)
        return Match(spec.case, spec.team(rival) if rival else (), spec.repeat)

    def chosen(self, runner: Runner, specs: Sequence[S]) -> list[S]:
        """The trials, each with the policy's choice made for its side."""
        choices = self.orchestrator.field(runner, list(map(self.match, specs)))
        return [self.orchestrator.applied(runner, spec, choice) for spec, choice in zip(specs, choices, strict=True)]

    def stand_in(self, spec: S) -> S:
        """For a dry run. Of a policy's choices, only a plan changes what a trial costs."""
        orchestrator = self.orchestrator
        if not orchestrator.kind.makes_plans:
            return spec
        ((choice,),) = orchestrator.policy().choose(
            [brief_of(self.study, orchestrator.side, self.match(spec))], 1, False
        )
        return orchestrator.applied(None, spec, choice)

    def own_calls(self, specs: Iterable[GameSpec]) -> Iterator[EpisodeSpec]:
        """For a dry run: the calls that it takes to choose for these trials."""
        return (call for spec in specs for call in self.orchestrator.stand_ins(spec.case, 1))

    def previews(self) -> Iterator[EpisodeSpec]:
        return filter(None, map(self.orchestrator.preview, self.study.cases))
