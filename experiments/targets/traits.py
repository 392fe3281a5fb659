"""`target=traits`: which traits a role fields in each case, in any game."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mootcourt.agents.policies.base import Choice, Names
from mootcourt.agents.policies.baselines import best_fixed_team, random_team
from mootcourt.agents.policies.linear import MAX_TRAITS, LinearPolicy
from mootcourt.agents.policies.saved import Saved, kind_of, policy_class
from mootcourt.errors import InputError
from mootcourt.experiments.config.defaults import SMALL_ADVOCATE
from mootcourt.experiments.config.schema import StudyConfig, TrainConfig
from mootcourt.experiments.jobs.resolve import game_of
from mootcourt.experiments.jobs.selection import against_every_team, selection
from mootcourt.experiments.learning.briefs import Match, brief_of
from mootcourt.experiments.learning.loop import learn
from mootcourt.experiments.learning.orchestrator import Orchestrator
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.policy import Arms, PolicyTarget, check_side_is_free
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.experiments.trials.study import Study
from mootcourt.plugins import source_digest
from mootcourt.records import Episode

SIBLINGS = 4
AVERAGED_MATCHES = 1000


class Traits(PolicyTarget):
    name = "traits"
    keys = frozenset({"folds", "policy", "estimator", "scouting", "source", "conditioning", "vectors"})
    in_any_game = True
    learns_from = "different teams of these traits"

    def __init__(self, given: TrainConfig) -> None:
        super().__init__(given)
        # A policy that is not linear may never try most fixed teams, so the best of them gets a search of its own.
        self._scout = None
        if self.held_out and not self.orchestrator.kind.is_light:
            setting = replace(self.orchestrator.setting, options={})
            self._scout = Orchestrator(self.study, "scout", "thompson", setting, None)
            self.scouting = given.scouting or max(given.trials // 2, given.group)

    def policy_name(self, config: TrainConfig) -> str:
        return config.policy

    def check_keys(self, config: TrainConfig) -> None:
        kind, where = kind_of(config.policy), f"policy={config.policy}"
        if kind.makes_plans:
            raise InputError(f"There is no policy {config.policy!r}. Write target={config.policy}.")
        if kind.is_own:
            policy_class(config.policy)
        else:
            self.check_learner_keys(config, where)
        if kind.is_light:
            config.refuse(["scouting"], where)
        elif config.conditioning != "prompt":
            raise InputError(f"{where} may write a trait that has no vector. Use conditioning=prompt.")
        if config.estimator == "hdpo":
            config.refuse(["cost_weight", "usd_weight", "reward"], "estimator=hdpo")
            if not config.is_court:
                raise InputError("estimator=hdpo compares wins, and this game has no verdict. Use grpo.")
        if config.group < 2 and config.estimator != "baseline":
            raise InputError(f"estimator={config.estimator} compares trials in a group. Raise group=, or use baseline.")

    def resolved(self, config: TrainConfig) -> tuple[TrainConfig, Game]:
        config, study = selection(against_every_team(config), "train")
        if len(study.traits) > MAX_TRAITS:
            raise InputError(f"train takes packs of up to {MAX_TRAITS} traits, and this has {len(study.traits)}.")
        return config, study

    def options(self) -> dict[str, Any]:
        kind = kind_of(self.config.policy)
        options: dict[str, Any] = {} if self.config.is_court else {"game": self.config.env}
        if kind.has_weights:
            options |= {"model": SMALL_ADVOCATE, "taught": True}
        if kind.is_light:
            options |= {"sparse": True, "siblings": SIBLINGS if self._last_advocate_speaks_late() else 1}
        return options

    def _last_advocate_speaks_late(self) -> bool:
        """Only then does it save calls to try teams that differ in that advocate alone."""
        study, side, team = self.study, self.side, max(self.study.teams[self.side], key=len)
        if not isinstance(study, Study) or study.setup.teams or study.setup.players:
            return False
        if self.config.group < 2 or len(team) < 2 or self.config.mode_of(side) != "team":
            return False
        spec = study.against(side, team, study.cases[0], study.opponents(side)[0], 0, {})
        seats = [turn.seat for turn in spec.turns]
        speakers = list(dict.fromkeys(seat for seat in seats if seat.startswith(side)))
        return len(speakers) == len(team) and seats.index(speakers[-1]) >= len(seats) // 2

    def choice_in(self, spec: GameSpec, episode: Episode) -> Choice | None:
        team = tuple(trait.name for trait in spec.team(self.side))
        return Choice(team) if set(team) <= set(self.orchestrator.setting.traits) else None

    @property
    def facts(self) -> dict[str, object]:
        facts = super().facts
        if self.orchestrator.kind.is_own:
            facts["the policy's code"] = source_digest(self.config.policy)
        return facts

    @property
    def most_arms(self) -> int:
        return 4 if self._scout else 3

    def arms_before_training(self, runner: Runner, tests: Sequence[Match]) -> Arms:
        if not self._scout:
            return {}
        say(f"Asking the untrained policy for {len(tests):,} teams, as a baseline.")
        return {"untrained": self.orchestrator.field(runner, tests, "untrained")}

    def arms(self, runner: Runner, tests: Sequence[Match]) -> Arms:
        teams, briefs = self.orchestrator.setting.teams, self.orchestrator.briefs(runner, tests)
        return {
            "random": [Choice(random_team(teams, brief)) for brief in briefs],
            "policy": self.orchestrator.field(runner, tests),
            "best fixed": [Choice(self._best_fixed_team(runner))] * len(tests),
        }

    def _best_fixed_team(self, runner: Runner) -> Names:
        if self._scout:
            learner = self.learner_of(runner, self._scout, "scout", self.scouting)
            learn(runner, learner, learner.steps)
        if stored := runner.store.part("meta", "best_fixed"):
            return tuple(stored["team"])
        # A trained opponent may cost a call for each match, so only those already met are used.
        met = math.ceil((self.scouting or self.config.trials) / self.config.group)
        count = met if self.opponent and met else max(len(self.training), AVERAGED_MATCHES)
        matches = self.schedule.matches(runner, "scout" if self._scout else "train", self.training, range(count))
        if not matches:
            runner.halt("The opposing orchestrator wrote no usable team. Train it for longer.")
        model = (self._scout or self.orchestrator).policy_as(LinearPolicy)
        team = best_fixed_team(model, [brief_of(self.study, self.side, match) for match in matches])
        runner.store.put("meta", "best_fixed", {"team": team})
        return team

    @classmethod
    def fielded(cls, config: StudyConfig, saved: Saved, folder: str) -> tuple[StudyConfig, Game]:
        check_side_is_free(config, saved.setting.side, folder)
        return config, game_of(config)
