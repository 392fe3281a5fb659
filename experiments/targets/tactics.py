"""`target=tactics`: a library of advice that a critic writes, and which of it the advocates get in each case."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from mootcourt.agents import tactics
from mootcourt.agents.policies import saved
from mootcourt.agents.policies.tactics import TacticsPolicy
from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.learning.briefs import Match, mark_of
from mootcourt.experiments.learning.critic import WORDS, CaseFacts, Critic
from mootcourt.experiments.learning.library import MAX_ACTIVE, library_size, without
from mootcourt.experiments.learning.matches import split
from mootcourt.experiments.learning.orchestrator import Orchestrator
from mootcourt.experiments.learning.policy_learner import PolicyLearner
from mootcourt.experiments.learning.source import Earlier, read_losses
from mootcourt.experiments.learning.tactics import CYCLES, LOSSES_KEPT, LOSSES_READ, TacticsLearner, trials_of_a_cycle
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.plans import PlanTarget
from mootcourt.experiments.targets.policy import Arms
from mootcourt.independence import independent
from mootcourt.tables import user_path
from mootcourt.wording import counted

VALIDATION_SHARE = 0.5

log = logging.getLogger("mootcourt")


class Tactics(PlanTarget):
    name = "tactics"
    keys = frozenset({"tactics", "preview", "source"})

    def __init__(self, given: TrainConfig) -> None:
        super().__init__(given)
        if independent(self.training) < 2 * MIN_CASES:
            raise InputError(f"Tactics need {2 * MIN_CASES} training cases, so that half can review them. Add cases.")
        self._first = self._read_library(given.tactics) if given.tactics else []

    @classmethod
    def planned(cls, drafts: Sequence[int]) -> frozenset[str]:
        return frozenset({"tactics"})

    def check_keys(self, config: TrainConfig) -> None:
        super().check_keys(config)
        if config.trials < (fewest := trials_of_a_cycle(config.group, config.wave)):
            raise InputError(f"Tactics are written, tried and reviewed in turn. Raise trials= to {fewest} or more.")

    def _read_library(self, file: str) -> list[str]:
        group = self.config.group
        given, room = tactics.kept_tactics(file), library_size(group)
        if len(given) > room:
            problem = f"keeps {counted(len(given), 'tactic')}, and group={group} can test {room}"
            raise InputError(f"{file} {problem}. Retire some{', or double group=' if room < MAX_ACTIVE else ''}.")
        for tactic in filter(CaseFacts(self.held_out).are_in, given):
            raise InputError(f"{file}: {tactic[:60]!r} has a name, number or phrase of a held-out case. Reword it.")
        if (beside := user_path(file).with_name(saved.FILE)).exists():
            studied = set(saved.read_policy(beside.parent).progress["cases"])
            if seen := sum(mark_of(case) in studied for case in self.held_out):
                log.warning("%s was learned on %d of the held-out cases. Use its seed= and holdout=.", file, seen)
        return given

    def _practice_and_validation(self) -> tuple[list[Case], list[Case]]:
        return split(self.training, VALIDATION_SHARE, self.config.seed + 1)

    def read_earlier(self, source: str) -> Earlier:
        """The critic reads no case on which its tactics are reviewed or tested."""
        _, validation = self._practice_and_validation()
        return read_losses(source, self.study, self.side, [*validation, *self.held_out], LOSSES_KEPT)

    @property
    def facts(self) -> dict[str, object]:
        return super().facts | ({"tactics": self._first} if self._first else {})

    @property
    def most_arms(self) -> int:
        return 4 + library_size(self.config.group)

    @property
    def _critic(self) -> Critic:
        assert self.orchestrator.adviser
        return Critic(self.orchestrator.adviser, self.side)

    def learner(self, runner: Runner) -> PolicyLearner:
        practice, validation = self._practice_and_validation()
        learner = TacticsLearner(
            runner=runner,
            orchestrator=self.orchestrator,
            grader=self.grader(),
            schedule=self.schedule,
            cases=practice,
            earlier=(),
            regime=self.regime(self.orchestrator, "train", self.config.trials),
            critic=self._critic,
            reward=self.reward,
            validation=validation,
            forbidden=CaseFacts(self.held_out),
            library=list(map(tactics.Tactic, self._first)),
        )
        learner.losses.extend(self.earlier.losses)
        return learner

    def finish(self, learner: PolicyLearner, simulated: bool) -> None:
        assert isinstance(learner, TacticsLearner)
        learner.runner.store.put("meta", "tactics", list(map(asdict, learner.library)))
        tactics.write_library(learner.runner.store.folder / tactics.FILE, learner.library, simulated)

    def arms(self, runner: Runner, tests: Sequence[Match]) -> Arms:
        arms = super().arms(runner, tests)
        for number, tactic in enumerate(self.orchestrator.policy_as(TacticsPolicy).offered, 1):
            arms[f"without tactic {number}"] = [without(choice, tactic) for choice in arms["policy"]]
        return arms

    def stand_ins(self) -> Iterator[EpisodeSpec]:
        """As if the whole library were written anew in each cycle."""
        orchestrator, match = self.orchestrator, self.schedule.drawn("plan", self.study.cases, 0)
        library = [f"{number} {'word ' * WORDS}" for number in range(library_size(self.config.group))]
        orchestrator.policy_as(TacticsPolicy).offer(library)
        lost = self.study.against(
            self.side, self.study.teams[self.side][0], match.case, match.opponent, 0, {}
        ).rehearsal()
        call = self._critic.call([(match.case, lost)] * LOSSES_READ, library, "", 0)
        yield from [call] * (CYCLES * len(library))

    @classmethod
    def facts_of_fielding(cls, orchestrator: Orchestrator, folder: str) -> Mapping[str, object]:
        """The file is read anew, since a person may have edited it."""
        kept = tactics.kept_tactics(saved.policy_file(folder).with_name(tactics.FILE))
        policy = orchestrator.policy_as(TacticsPolicy)
        learned = [tactic for tactic in kept if tactic in policy.offered]
        policy.offer(learned, always=[tactic for tactic in kept if tactic not in learned])
        return {"tactics": kept}
