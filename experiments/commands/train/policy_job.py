"""Trains an orchestrator, saves it after each wave, and tests it against its target's baselines."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from mootcourt import store
from mootcourt.agents.policies.base import Choice, Policy
from mootcourt.agents.policies.saved import FILE, Saved, read_policy
from mootcourt.errors import InputError
from mootcourt.experiments.commands.train.base import TrainJob
from mootcourt.experiments.episode import EpisodeSpec, Weighted
from mootcourt.experiments.learning.briefs import Match, brief_of, mark_of
from mootcourt.experiments.learning.loop import learn
from mootcourt.experiments.learning.policy_learner import PolicyLearner, as_played
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.policy import PolicyTarget
from mootcourt.experiments.trials.beginnings import branched
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.text import seed_of

Observer = Callable[[int, Policy], None]
"""Hears of the policy after each wave, with the number of trials so far."""


class PolicyJob(TrainJob):
    def __init__(self, target: PolicyTarget, observer: Observer | None = None) -> None:
        super().__init__(target)
        self.target, self.orchestrator, self._observer = target, target.orchestrator, observer
        self.total += target.scouting
        self.identity = {**self.identity, "evaluations": self.evaluation.matches}
        if weight := self.config.usd_weight:
            prices = {each.model: str(each.price) for each in self.setup.endpoints if each.price and each.price.given}
            self.identity |= {"usd_weight": weight} | ({"prices": prices} if prices else {})
        self.endpoints += self.orchestrator.endpoints
        if (self.folder / FILE).exists() and not (self.folder / store.FILE).exists():
            raise InputError(f"{self.folder} holds a policy without its run. Choose another out=.")

    def plan(self) -> Iterator[EpisodeSpec]:
        return self._stand_ins(share=1)

    def sample(self, size: int) -> Iterator[Weighted]:
        share = size / self.total
        return ((spec, 1 / share) for spec in self._stand_ins(share))

    def _stand_ins(self, share: float) -> Iterator[EpisodeSpec]:
        """For a training with this share of the trials, and of the tests."""
        config, target, arms = self.config, self.target, self.evaluation.arms
        trials, tests = math.ceil(share * config.trials), math.ceil(share * self.evaluation.matches)
        played = trials + math.ceil(share * target.scouting)
        yield from filter(None, map(self.orchestrator.preview, self.study.cases))
        yield from target.stand_ins()
        for first in range(0, played, config.group):
            yield from self._stand_in_group(first, min(config.group, played - first), is_test=False)
        for number in range(tests):
            yield from self.evaluation.stand_ins(self._stand_in_group(played + number * arms, arms, is_test=True))
        yield from self.orchestrator.stand_ins(target.training[0], trials + trials // config.wave + 2 * tests)
        if target.opponent:
            yield from target.opponent.stand_ins(target.training[0], trials // config.group + tests)

    def _stand_in_group(self, first: int, size: int, is_test: bool) -> list[GameSpec]:
        """Trials that share as much as those of a real group would. `first` numbers the first of them."""
        orchestrator, teams = self.orchestrator, self.orchestrator.setting.teams
        match = self.target.schedule.drawn("plan", self.study.cases, first // size)
        if orchestrator.kind.makes_plans or (orchestrator.kind.is_light and not is_test):
            (choices,) = orchestrator.policy().choose([brief_of(self.study, orchestrator.side, match)], size, True)
        else:
            choices = [Choice(teams[seed_of(first, place) % len(teams)]) for place in range(size)]
        return branched([orchestrator.spec(None, match, choice, place=place) for place, choice in enumerate(choices)])

    def train_and_test(self, runner: Runner) -> list[str]:
        target = self.target
        tests = target.schedule.matches(runner, "evaluation", target.held_out, range(self.evaluation.matches))
        learned = self._resume(runner)
        arms = target.arms_before_training(runner, tests)
        learner = target.learner(runner)
        learner.learned, learner.on_step = learned, self._save
        learn(runner, learner, learner.steps)
        if not target.held_out:
            return []
        arms |= target.arms(runner, tests)
        by_match = [{arm: choices[place] for arm, choices in arms.items()} for place in range(len(tests))]
        self.evaluation.play(runner, [self._tested(runner, *each) for each in zip(tests, by_match, strict=True)])
        return []

    def _tested(self, runner: Runner, match: Match, choices: Mapping[str, Choice]) -> list[GameSpec]:
        """One match's trials. Arms that make the same choice share its trial."""
        fielded: dict[Choice, list[str]] = defaultdict(list)
        for arm, choice in sorted(choices.items()):
            fielded[as_played(choice)].append(arm)
        tags: dict[str, object] = {"stage": "evaluation", "match": match.number}
        if preview := self.orchestrator.preview(match.case):
            tags["preview_id"] = preview.id
        specs = [self.orchestrator.spec(runner, match, choice, **tags, arms=arms) for choice, arms in fielded.items()]
        return branched(specs)

    def _resume(self, runner: Runner) -> int:
        """How many steps the saved policy has taken. A store with no choices has no use for one."""
        if not ((runner.store.folder / FILE).exists() and runner.store.part("meta", "learning")):
            (runner.store.folder / FILE).unlink(missing_ok=True)
            runner.store.put("meta", "learning", True)
            return 0
        saved = read_policy(runner.store.folder)
        self.orchestrator.use(saved)
        return saved.progress["steps"]

    def _save(self, learner: PolicyLearner, step: int) -> None:
        orchestrator, target, run = self.orchestrator, self.target, learner.runner.store
        policy, finished = orchestrator.policy(learner.runner), step == learner.steps[-1]
        state, simulated = policy.state(), target.earlier.simulated or self.study.simulated
        progress = {
            "steps": step + 1,
            "finished": finished,
            "simulated": simulated,
            "steered": bool(self.setup.prompter.vectors),
            "own_server": any(endpoint.base_url for endpoint in orchestrator.endpoints),
            "cases": sorted(set(map(mark_of, (*target.training, *target.earlier.studied)))) if finished else [],
        }
        if "playbook" in state:
            run.put("meta", "playbook", state["playbook"])
        if finished:
            target.finish(learner, simulated)
        run.commit()
        try:
            Saved(orchestrator.name, orchestrator.setting, state, progress).write(run.folder)
        except TypeError as error:
            problem = f"state() must give numpy arrays or JSON data ({error})"
            raise InputError(f"policy={orchestrator.name}: {problem}.") from None
        if self._observer:
            self._observer(learner.trials_after(step), policy)
