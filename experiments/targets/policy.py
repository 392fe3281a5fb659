"""The targets that train an orchestrator: a policy that is saved, and that `run orchestrator=` fields."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mootcourt.agents.policies.base import Choice, Lesson, Setting
from mootcourt.agents.policies.saved import LEARNING, Saved, kind_of
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import LearnerKeys, ModelKeys
from mootcourt.experiments.config.schema import StudyConfig, TrainConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.selection import key_of_lineup
from mootcourt.experiments.learning.briefs import Match, text_for
from mootcourt.experiments.learning.orchestrator import Orchestrator, adviser_for, seat_of
from mootcourt.experiments.learning.policy_learner import PolicyLearner, Regime
from mootcourt.experiments.learning.rewards import Grader
from mootcourt.experiments.learning.source import Earlier, read_source
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.base import Target
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.records import SIDES, Episode
from mootcourt.rewards import Reward

Arms = dict[str, list[Choice]]
"""By arm, its choice for each match of the test."""

log = logging.getLogger("mootcourt")


class PolicyTarget(Target):
    scouting = 0
    """The trials that it plays beside those of the training and the test."""
    learns_from: str
    """What an earlier run must have tried, to teach it anything."""

    def __init__(self, given: TrainConfig) -> None:
        super().__init__(given)
        self.orchestrator = self._untrained()
        self.reward = self.weighed(self.reward)
        self.earlier = self.read_earlier(source) if (source := self.config.source) else Earlier()
        if self.earlier.simulated and not self.study.simulated:
            log.warning("source=%s is simulated, and no guide to these models.", source)

    def policy_name(self, config: TrainConfig) -> str:
        return self.name

    def options(self) -> dict[str, Any]:
        """What its policy is told, beside the `learner` keys. They are saved with it."""
        raise NotImplementedError

    def weighed(self, reward: Reward) -> Reward:
        """With a weight on cost, if it needs one and none was given."""
        return reward

    def check_learner_keys(self, config: TrainConfig, where: str) -> None:
        kind = kind_of(self.policy_name(config))
        used = {*kind.tuning, *(ModelKeys.model_fields if kind.asks_model else ())}
        config.learner.refuse(sorted(LearnerKeys.model_fields.keys() - used), where, "learner.")

    def _untrained(self) -> Orchestrator:
        config, study, side = self.config, self.study, self.side
        name = self.policy_name(config)
        options = self.options() | config.learner.model_dump(include=set(LEARNING), exclude_none=True)
        if kind_of(name).asks_model:
            options.setdefault("model", seat_of(study, side).endpoint.model)
        teams = [tuple(trait.name for trait in team) for team in study.teams[side]]
        traits = study.traits | {trait.name: trait for team in study.teams[side] for trait in team}
        texts = [text_for(study, side, case) for case in self.training]
        setting = Setting(side, traits, teams, options, texts, config.seed)
        return Orchestrator(study, "policy", name, setting, adviser_for(study, name, options, side))

    def read_earlier(self, source: str) -> Earlier:
        earlier = read_source(source, self.orchestrator, self.reward, self.held_out, self.choice_in)
        if len({choice for lesson in earlier.lessons for choice in lesson.choices}) < 2:
            raise InputError(
                f"source={source} has nothing to learn from: it needs results for {self.learns_from}, on cases that "
                "are not held out. Name another run, or remove source=."
            )
        return earlier

    def choice_in(self, spec: GameSpec, episode: Episode) -> Choice | None:
        """What the policy would have had to choose to play an earlier run's trial. None if it could not have."""
        raise NotImplementedError

    @property
    def facts(self) -> dict[str, object]:
        return super().facts | {
            "policy": self.config.policy,
            "learner": self.orchestrator.adviser and self.orchestrator.adviser.record["seats"],
            "options": dict(self.orchestrator.setting.options),
            "scouting": self.scouting,
            "source": self.earlier.fingerprint,
            "orchestrator": self.opponent and self.opponent.fingerprint,
        }

    def regime(self, orchestrator: Orchestrator, stage: str, trials: int) -> Regime:
        # A trained opponent may cost a call for each match that is offered.
        picks_matches = orchestrator.kind.is_light and not self.opponent
        return Regime(stage, trials, self.config.group, self.config.wave, picks_matches)

    def learner(self, runner: Runner) -> PolicyLearner:
        return self.learner_of(runner, self.orchestrator, "train", self.config.trials)

    def learner_of(self, runner: Runner, orchestrator: Orchestrator, stage: str, trials: int) -> PolicyLearner:
        return PolicyLearner(
            runner=runner,
            orchestrator=orchestrator,
            grader=self.grader(),
            schedule=self.schedule,
            cases=self.training,
            earlier=self._earlier_lessons(runner, orchestrator),
            regime=self.regime(orchestrator, stage, trials),
        )

    def grader(self) -> Grader:
        return Grader(self.reward, self.config.estimator, blames_plans=self.orchestrator.kind.makes_plans)

    def _earlier_lessons(self, runner: Runner, orchestrator: Orchestrator) -> list[Lesson]:
        lessons = self.earlier.lessons
        briefs = orchestrator.previewed(runner, [lesson.brief for lesson in lessons], self.earlier.cases)
        return [replace(lesson, brief=brief) for lesson, brief in zip(lessons, briefs, strict=True)]

    def arms_before_training(self, runner: Runner, tests: Sequence[Match]) -> Arms:
        return {}

    def arms(self, runner: Runner, tests: Sequence[Match]) -> Arms:
        """The trained policy, and what it is tested against."""
        raise NotImplementedError

    def stand_ins(self) -> Iterator[EpisodeSpec]:
        """For a dry run: the calls that it makes beside its trials and its policy's choices."""
        return iter(())

    def finish(self, learner: PolicyLearner, simulated: bool) -> None:
        """Keep what it has learned beside its policy."""

    @classmethod
    def fielded(cls, config: StudyConfig, saved: Saved, folder: str) -> tuple[StudyConfig, Game]:
        """The keys and the study of a run in which the saved policy plays its side."""
        raise NotImplementedError

    @classmethod
    def facts_of_fielding(cls, orchestrator: Orchestrator, folder: str) -> Mapping[str, object]:
        """What may not change within that run's folder, beside the study and the policy. It may still refuse it."""
        has_usual_team = orchestrator.side in SIDES and not orchestrator.kind.keeps_team  # which is never fielded
        return {orchestrator.side: None} if has_usual_team else {}


def check_side_is_free(config: StudyConfig, side: str, folder: str) -> None:
    if side in config.lineups:
        raise InputError(f"orchestrator={folder} chooses the {side}. Remove {key_of_lineup(side)}.")
