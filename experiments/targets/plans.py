"""What routing, workflow and tactics share: a policy that plans the speeches of one side in the court."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mootcourt.agents.plans import Plan
from mootcourt.agents.policies.base import Choice
from mootcourt.agents.policies.planner import MAX_AVERAGED, Planner
from mootcourt.agents.policies.saved import Saved
from mootcourt.experiments.config.schema import StudyConfig, TrainConfig
from mootcourt.experiments.jobs.resolve import resolve, with_default_cases
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.base import check_model_speaks
from mootcourt.experiments.targets.policy import Arms, PolicyTarget
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode
from mootcourt.text import seed_of


class PlanTarget(PolicyTarget):
    study: Study
    usually_previews = False

    @classmethod
    def planned(cls, drafts: Sequence[int]) -> frozenset[str]:
        """What its plans may ask of a trial's setup. `drafts` are the numbers of them that it was trained with."""
        raise NotImplementedError

    def plan_in(self, spec: Spec, episode: Episode) -> Plan | None:
        """The one that would have played an earlier run's trial, if it could have made it."""
        raise NotImplementedError

    def check_keys(self, config: TrainConfig) -> None:
        self.check_learner_keys(config, f"target={self.name}")
        super().check_keys(config)

    def resolved(self, config: TrainConfig) -> tuple[TrainConfig, Study]:
        config = with_default_cases(config)
        study = resolve(config, planned=self.planned(config.drafts))
        study.check_planned("train", config.side)
        check_model_speaks(study, config.side, self.name)
        return config, study.with_sorted_teams()

    def options(self) -> dict[str, Any]:
        preview = self.config.preview
        return {"reward": self.reward.kind, "preview": self.usually_previews if preview is None else preview}

    def choice_in(self, spec: GameSpec, episode: Episode) -> Choice | None:
        plan = self.plan_in(spec, episode) if isinstance(spec, Spec) else None
        return Choice(tuple(trait.name for trait in spec.team(self.side)), plan=plan) if plan else None

    @property
    def facts(self) -> dict[str, object]:
        return super().facts | {"target": self.name}

    def arms(self, runner: Runner, tests: Sequence[Match]) -> Arms:
        """The fixed plans are chosen on the training matches."""
        policy, own = self.orchestrator.policy_as(Planner), self.orchestrator.field(runner, tests)
        if not (fixed := runner.store.part("meta", "fixed_plans")):
            met = self.schedule.matches(runner, "train", self.training, range(min(len(self.training), MAX_AVERAGED)))
            briefs = self.orchestrator.briefs(runner, met)
            fixed = {"best fixed": policy.best_fixed(briefs), **policy.rivals(briefs)}
            runner.store.put("meta", "fixed_plans", fixed)
        arms = {name: [policy.choice(tuple(picks))] * len(tests) for name, picks in fixed.items()}
        rng = np.random.default_rng(seed_of("random", self.config.seed))
        return arms | {"policy": own, "random": self.shuffled(own, rng)}

    def shuffled(self, choices: Sequence[Choice], rng: np.random.Generator) -> list[Choice]:
        """The policy's own choices, dealt out at random. They cost about the same, and take no account of the case."""
        return [choices[place] for place in rng.permutation(len(choices))]

    @classmethod
    def fielded(cls, config: StudyConfig, saved: Saved, folder: str) -> tuple[StudyConfig, Study]:
        """Unless the keys give its side other teams, it has those of its training."""
        side, teams = saved.setting.side, saved.setting.teams
        if side not in config.lineups:
            config = config.with_lineup(side, [list(team) for team in teams] if any(teams) else "none")
        study = resolve(config, planned=cls.planned(saved.setting.options.get("drafts", [1])))
        check_model_speaks(study, side, cls.name)
        cls.check_fielded(study, saved, folder)
        return config, study

    @classmethod
    def check_fielded(cls, study: Study, saved: Saved, folder: str) -> None:
        """Refuse a study in which its plans cannot be played."""
