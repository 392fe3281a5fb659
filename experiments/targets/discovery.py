"""`policy=discover`: a writer proposes traits, they race, and a policy chooses among those that pass the checks."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from mootcourt.agents.policies.base import Choice
from mootcourt.agents.policies.linear import MAX_TRAITS
from mootcourt.agents.traits import PACK_FILE, write_pack
from mootcourt.analysis.metrics.arms import BEST_SINGLE, NO_TRAIT
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.selection import with_one_speech_a_side
from mootcourt.experiments.learning.briefs import Match, text_for
from mootcourt.experiments.learning.critic import WORDS, CaseFacts
from mootcourt.experiments.learning.discovery import CONTRASTS_READ, DiscoveryLearner, names_of
from mootcourt.experiments.learning.invention import InventionCheck
from mootcourt.experiments.learning.matches import split
from mootcourt.experiments.learning.policy_learner import PolicyLearner
from mootcourt.experiments.learning.race import HEAT, SCOUT, fewest_trials, rounds_of
from mootcourt.experiments.learning.rewards import Grader
from mootcourt.experiments.learning.vetting import Vetting
from mootcourt.experiments.learning.writer import Commission, Contrast, Played, Writer
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.policy import Arms
from mootcourt.experiments.targets.traits import Traits
from mootcourt.experiments.trials.game import Game
from mootcourt.experiments.trials.rehearing import checks_in
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.independence import independent
from mootcourt.records import Episode, Step, other_side

SELECTION_CASES = 0.5
"""The share of the training cases on which the finalists are selected."""


class Discovery(Traits):
    keys = frozenset({"folds", "policy", "scouting"})

    def __init__(self, given: TrainConfig) -> None:
        super().__init__(given)
        config = self.config
        if independent(self.training) < 2:
            raise InputError("policy=discover writes traits on some cases, and selects on others. Add cases.")
        if len(self.study.traits) + config.group // 2 > MAX_TRAITS:
            raise InputError(f"A pack and half of group= may be {MAX_TRAITS} traits. Lower group=, or drop traits.")
        self._given = [team for team in self.study.teams[self.side] if team]
        scouting = given.scouting or config.trials // 2
        self._rounds = rounds_of(len(self._given), scouting, config.trials, config.group)
        self.scouting = sum(each.trials for each in self._rounds if each.kind == SCOUT)
        self._turn = given.fold or (config.folds or 0) + 1
        self._learner: DiscoveryLearner

    def check_keys(self, config: TrainConfig) -> None:
        self.check_learner_keys(config, "policy=discover")
        config.refuse(["wave"], "policy=discover, whose waves are the rounds of its race")
        if config.group < 2:
            raise InputError("policy=discover races a group of traits. Raise group= to 2 or more.")
        if config.trials < (fewest := fewest_trials(config.group)):
            raise InputError(f"policy=discover needs trials={fewest} or more for group={config.group}. Raise it.")

    def resolved(self, config: TrainConfig) -> tuple[TrainConfig, Game]:
        """By default the side's fixed teams are the pack's traits, one at a time."""
        if config.is_court:
            config = with_one_speech_a_side(config, {config.side: "singles", other_side(config.side): "singles+none"})
            return super().resolved(config)
        side = super().resolved(config)[0].side
        return super().resolved(config if side in config.lineups else config.with_lineup(side, "singles"))

    @cached_property
    def _writer(self) -> Writer:
        assert self.orchestrator.adviser
        return Writer(self.orchestrator.adviser, self.study.type, self.side, CaseFacts(self.study.cases))

    @cached_property
    def _vetting(self) -> Vetting | None:
        if not isinstance(study := self.study, Study):
            return None
        return Vetting(self.reward, checks_in(study.setup, self.config.checks), InventionCheck(study, self.side))

    @property
    def facts(self) -> dict[str, object]:
        """The checks decide which traits are kept."""
        checks = self._vetting and sorted(set(self._vetting.checks) - {"order"})
        return super().facts | {"checks": checks, "race": "forms of words, in up to three generations"}

    @property
    def most_arms(self) -> int:
        return 4

    @property
    def checked_arms(self) -> list[str]:
        return [*super().checked_arms, NO_TRAIT]

    def grader(self) -> Grader:
        """A match may have only two of the policy's options, so a lead has to count by its size."""
        return Grader(self.reward, "dr_grpo")

    def learner(self, runner: Runner) -> PolicyLearner:
        discovery, selection = split(self.training, SELECTION_CASES, self.config.seed + 1)
        self._learner = DiscoveryLearner(
            runner=runner,
            orchestrator=self.orchestrator,
            grader=self.grader(),
            schedule=self.schedule,
            cases=discovery,
            earlier=(),
            regime=self.regime(self.orchestrator, "train", self.config.trials),
            rounds=self._rounds,
            given=self._given,
            selection=selection,
            writer=self._writer,
            vetting=self._vetting,
            turn=self._turn,
        )
        runner.spare(self.config.trials + self.scouting - sum(each.trials for each in self._rounds))
        return self._learner

    def finish(self, learner: PolicyLearner, simulated: bool) -> None:
        if kept := [trait for (trait,) in self._learner.kept]:
            write_pack(learner.runner.store.folder / PACK_FILE, kept, simulated)

    def arms(self, runner: Runner, tests: Sequence[Match]) -> Arms:
        fixed = {"best fixed": self._learner.best_fixed, NO_TRAIT: ()}
        if kept := self._learner.kept:
            fixed[BEST_SINGLE] = kept[0]
        arms = {arm: [Choice(names_of(team))] * len(tests) for arm, team in fixed.items()}
        return arms | {"policy": self.orchestrator.field(runner, tests)}

    def stand_ins(self) -> Iterator[EpisodeSpec]:
        """As if the writer's first reply were always usable, and every finalist needed every check."""
        study, side, team = self.study, self.side, self._given[0]
        match = self.schedule.drawn("plan", study.cases, 0)
        spec = study.against(side, team, match.case, match.opponent, 0, {})
        episode = spec.rehearsal() if isinstance(spec, Spec) else _of_usual_length(side, len(list(spec.calls())))
        other = Episode("", {}, "complete", tuple(Step(each.seat, "", f".{each.action}") for each in episode.steps))
        read = Contrast(text_for(study, side, match.case), Played(episode, 0), Played(other, 0))
        calls = [self._writer.call(Commission([read] * CONTRASTS_READ, team[0], 0, 0), 0)]
        calls.append(self._writer.naming("word " * WORDS, 0, ()))
        yield from calls * sum(each.teams for each in self._rounds if each.kind == HEAT)
        if self._vetting and isinstance(spec, Spec):
            yield from list(self._vetting.stand_ins((spec, episode))) * self._rounds[-1].trials


def _of_usual_length(side: str, moves: int) -> Episode:
    return Episode("", {}, "complete", (Step(side, "", "word " * WORDS),) * moves)
