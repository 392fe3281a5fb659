"""`target=workflow`: who of a team works on a case, how, in what order and with how many drafts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mootcourt.agents.plans import Plan, is_speech_of
from mootcourt.agents.policies.planner import Planner
from mootcourt.agents.policies.saved import Saved
from mootcourt.envs.teamwork import WORKFLOWS
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import TEAMS
from mootcourt.experiments.config.schema import StudyConfig, TrainConfig
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.targets.plans import PlanTarget
from mootcourt.experiments.targets.policy import check_side_is_free
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import SIDES, Episode
from mootcourt.rewards import Reward

MAX_CREW = 4
DEAREST_PLAN = 0.4
"""With no weight given, the dearest workflow costs this much more reward than the cheapest: 20 points of belief."""


class Workflow(PlanTarget):
    name = "workflow"
    keys = frozenset({"folds", "drafts", "preview", "source"})
    learns_from = "different workflows, orders or drafts of this team"
    usual_reward = "belief"  # log-odds rise as much in a case that is already won, so by them no case is easy
    usually_previews = True
    most_arms = 5

    @classmethod
    def planned(cls, drafts: Sequence[int]) -> frozenset[str]:
        return frozenset({"drafts"} if max(drafts) > 1 else ())

    def resolved(self, config: TrainConfig) -> tuple[TrainConfig, Study]:
        where = "target=workflow, which chooses it"
        config.refuse(["best_of"], where)
        config.teams.refuse([f"{config.side}_workflow"], where, "teams.")
        if config.procedure == "rounds" and "env" not in config.model_fields_set:
            config = config.model_copy(update={"env": TEAMS})
        return super().resolved(config)

    def options(self) -> dict[str, Any]:
        config, side, drafts = self.config, self.side, sorted(set(self.config.drafts))
        team, *others = self.study.teams[side]
        if others:
            raise InputError(f"target=workflow directs one team. Give {side}= one, as in {side}=[folksy,pedantic].")
        if config.mode_of(side) != "team" or len(team) > MAX_CREW:
            raise InputError(f"target=workflow picks among up to {MAX_CREW} advocates. Use mode=team, and no more.")
        if len(team) < 2 and len(drafts) < 2:
            raise InputError(
                f"There is nothing to choose. Give {side}= two or more traits, or drafts= several numbers."
            )
        _check_drafts_differ(self.study, side, drafts)
        return super().options() | {"workflows": list(WORKFLOWS) if self.study.setup.teams else [], "drafts": drafts}

    def weighed(self, reward: Reward) -> Reward:
        if self.config.model_fields_set & {"cost_weight", "usd_weight"}:
            return reward
        return replace(reward, cost_weight=float(f"{1000 * DEAREST_PLAN / self._extra_tokens():.2g}"))

    def _extra_tokens(self) -> float:
        """How many more the dearest plan is likely to use than the cheapest."""
        policy = self.orchestrator.policy_as(Planner)
        match = Match(self.study.cases[0], self.study.opponents(self.side)[0], 0)
        plans = map(policy.choice, [(0, 0), (policy.sizes[0] - 1, policy.sizes[1] - 1)])
        cheapest, dearest = (self.orchestrator.spec(None, match, plan).estimate().tokens for plan in plans)
        return max(dearest - cheapest, cheapest / 2)

    def plan_in(self, spec: Spec, episode: Episode) -> Plan | None:
        side, setting = self.side, self.orchestrator.setting
        speeches = [turn for turn in spec.turns if is_speech_of(side, turn)]
        drafts = {spec.setup.speaker(turn, spec.plan).best_of for turn in speeches}
        order = tuple(episode.spec[f"{side}_order"])
        is_team = episode.spec.get(f"{side}_mode", spec.mode) == "team"
        is_same_game = is_team and bool(spec.setup.teams) == bool(setting.options["workflows"])
        is_own_team = set(order) <= set(setting.teams[0]) and bool(order) == bool(setting.teams[0])
        if not (is_same_game and is_own_team and len(drafts) == 1 and drafts <= set(setting.options["drafts"])):
            return None
        plan = Plan(side, order, drafts=drafts.pop())
        if not setting.options["workflows"]:
            return plan
        return replace(plan, workflow=spec.workflows[SIDES.index(side)] if len(order) > 1 else "rotation")

    @classmethod
    def fielded(cls, config: StudyConfig, saved: Saved, folder: str) -> tuple[StudyConfig, Study]:
        side, where = saved.setting.side, f"a run in which {folder} chooses the workflow"
        check_side_is_free(config, side, folder)
        config.refuse(["mode", f"{side}_mode", "best_of"], where)
        config.teams.refuse([f"{side}_workflow"], where, "teams.")
        if saved.setting.options["workflows"] and (config.env != TEAMS or config.procedure != "rounds"):
            config.refuse(["env", "procedure"], f"a run of {folder}, which learned the teams game")
            config = config.model_copy(update={"env": TEAMS})
        return super().fielded(config, saved, folder)

    @classmethod
    def check_fielded(cls, study: Study, saved: Saved, folder: str) -> None:
        _check_drafts_differ(study, saved.setting.side, saved.setting.options["drafts"])


def _check_drafts_differ(study: Study, side: str, drafts: Sequence[int]) -> None:
    if max(drafts) > 1 and study.setup.seats[side].temperature == 0:
        raise InputError("Drafts must differ, and temperature=0 makes them alike. Raise it, or train with drafts=[1].")
