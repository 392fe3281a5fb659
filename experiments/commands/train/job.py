"""`mootcourt train`: waves of trials on the training cases, then a paired test on held-out ones."""

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from mootcourt import store
from mootcourt.agents.policies.base import Choice, Lesson, Policy, Setting
from mootcourt.agents.policies.baselines import best_fixed_team, random_team
from mootcourt.agents.policies.linear import MAX_TRAITS, LinearPolicy
from mootcourt.agents.policies.saved import FILE, POLICIES, WRITERS, Saved, policy_class, read_policy
from mootcourt.analysis import load_trials
from mootcourt.analysis.report import training_findings
from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.errors import InputError
from mootcourt.experiments.commands.train.learner import PolicyLearner
from mootcourt.experiments.config.editions import SMALL_ADVOCATE
from mootcourt.experiments.config.keys import LearnerKeys, ModelKeys
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.resolve import resolve_selection
from mootcourt.experiments.learning.loop import learn
from mootcourt.experiments.learning.matches import Schedule, split
from mootcourt.experiments.learning.orchestrator import Match, Orchestrator, adviser_for, brief_of
from mootcourt.experiments.learning.rewards import Grader, Reward, earlier_lessons
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import fully_argued, scripted
from mootcourt.plugins import source_digest
from mootcourt.records import Episode, other_side
from mootcourt.text import digest

MIN_EVALUATIONS = 20
_LEARNING = ("model", "temperature", "max_tokens", "rate", "explore", "kl", "rank")
_LEARNER_KEYS = {
    "gradient": {"rate", "explore"},
    "lora": set(_LEARNING) - {"explore"},
    "playbook": set(ModelKeys.model_fields),
}
"""The `learner.*` keys that each built-in policy uses. Any other uses `explore` alone."""
_FIXED = {"policy", "estimator", "side", "trials", "group", "wave", "holdout", "cost_weight"}

log = logging.getLogger("mootcourt")
Observer = Callable[[int, Policy], None]
"""Hears of the policy after each wave, with the number of trials so far."""


class TrainJob(StudyJob):
    kind, adaptive = "train", True
    config: TrainConfig

    def __init__(self, config: TrainConfig, observer: Observer | None = None) -> None:
        _check_keys(config)
        config, study = resolve_selection(config, "train")
        if len(study.traits) > MAX_TRAITS:
            raise InputError(f"train takes packs of up to {MAX_TRAITS} traits, and this has {len(study.traits)}.")
        super().__init__(config, study, "train", **config.model_dump(include=_FIXED))
        self._observer, side = observer, config.side
        self.training, self.held_out = split(study.cases, config.holdout, config.seed)
        self.orchestrator = self._untrained()
        # A policy that is not linear may never try most fixed teams, so the best of them gets a search of its own.
        self.scout, self.scouting, self.arms = None, 0, 3
        if config.policy not in POLICIES.keys() - WRITERS:
            self.scout = Orchestrator(study, "scout", "thompson", replace(self.orchestrator.setting, options={}), None)
            self.scouting, self.arms = config.scouting or max(config.trials // 2, config.group), 4
        self.opponent = Orchestrator.load(study, config.orchestrator) if config.orchestrator else None
        if self.opponent and self.opponent.side == side:
            raise InputError(f"orchestrator={config.orchestrator} also plays the {side}. Use side={other_side(side)}.")
        self.schedule = Schedule(study, side, self.opponent)
        self.evaluations = config.evaluations or max(config.trials // 4, MIN_EVALUATIONS)
        self.reward = Reward(side, config.reward or "log_odds", config.cost_weight)
        self.earlier, self._studied, self._simulated = self._from_source()
        self.rival = None
        if model := config.rival.model:
            self.rival = study.setup.judged_by(study.seating.seat(config.rival, model, study.setup.prompter, "judge"))
        if (units := len({case.group or case.id for case in self.held_out})) < MIN_CASES:
            log.warning("Only %d cases are held out, and an interval needs %d. Add cases.", units, MIN_CASES)
        self.total = config.trials + self.scouting + self.evaluations * self.arms * (2 if self.rival else 1)
        self.identity = {**self.identity, **self._facts()}
        for helper in (self.orchestrator, self.opponent, self.rival):
            self.endpoints += helper.endpoints if helper else []
        if (self.folder / FILE).exists() and not (self.folder / store.FILE).exists():
            raise InputError(f"{self.folder} holds a policy without its run. Choose another out=.")

    def _untrained(self) -> Orchestrator:
        config, study, side = self.config, self.study, self.config.side
        options = config.learner.model_dump(include=set(_LEARNING), exclude_none=True)
        if config.policy == "lora":
            options.setdefault("model", SMALL_ADVOCATE)
        elif config.policy in WRITERS:
            options.setdefault("model", study.setup.seats[side].endpoint.model)
        teams = [tuple(trait.name for trait in team) for team in study.teams[side]]
        texts = [brief_of(study, side, Match(case, (), 0)).case for case in self.training]
        traits = study.traits | {trait.name: trait for team in study.teams[side] for trait in team}
        setting = Setting(side, traits, teams, options, texts, config.seed)
        return Orchestrator(study, "policy", config.policy, setting, adviser_for(study, config.policy, options, side))

    def _from_source(self) -> tuple[list[Lesson], set[str], bool]:
        source, traits = self.config.source, self.orchestrator.setting.traits
        if not source:
            return [], set(), self.study.simulated
        lessons, studied, simulated = earlier_lessons(source, self.reward, self.held_out, traits)
        if simulated and not self.study.simulated:
            log.warning("source=%s is simulated, and no guide to these models.", source)
        return lessons, studied, simulated or self.study.simulated

    def _facts(self) -> dict[str, object]:
        helpers = {"learner": self.orchestrator.adviser, "rival": self.rival}
        facts = {
            **{name: helper and helper.record["seats"] for name, helper in helpers.items()},
            "options": dict(self.orchestrator.setting.options),
            "reward": self.reward.kind,
            "evaluations": self.evaluations,
            "scouting": self.scouting,
            "cases": digest([[case.fingerprint for case in part] for part in (self.training, self.held_out)]),
            "source": digest([(each.brief.seed, each.rewards) for each in self.earlier]),
            "orchestrator": self.opponent and self.opponent.fingerprint,
        }
        if self.config.policy not in POLICIES and self.config.edition > 1:  # the first edition's folders lack it
            facts["the policy's code"] = source_digest(self.config.policy)
        return facts

    def plan(self) -> Iterator[EpisodeSpec]:
        config, team = self.config, self.study.teams[self.config.side][0]
        for number in range(config.trials + self.scouting + self.evaluations * self.arms):
            match = self.schedule.drawn("plan", self.study.cases, number)
            spec = self.study.against(config.side, team, match.case, match.opponent, match.repeat, {"stage": "plan"})
            yield spec
            if self.rival and number < self.evaluations * self.arms:
                yield scripted(replace(spec, setup=self.rival), spec.rehearsal())
        calls = config.trials + config.trials // config.wave + 2 * self.evaluations
        yield from self.orchestrator.stand_ins(self.training[0], calls)
        if self.opponent:
            yield from self.opponent.stand_ins(self.training[0], config.trials // config.group + self.evaluations)

    def play(self, runner: Runner) -> list[str]:
        tests = self.schedule.matches(runner, "evaluation", self.held_out, range(self.evaluations))
        briefs = [brief_of(self.study, self.config.side, match) for match in tests]
        arms = {"random": [Choice(random_team(self.orchestrator.setting.teams, brief)) for brief in briefs]}
        learned = self._resume(runner)
        if self.scout:
            say(f"Asking the untrained policy for {len(tests):,} teams, as a baseline.")
            arms["untrained"] = self.orchestrator.field(runner, tests, "untrained")
        learner = self._learner(runner, self.orchestrator, "train", self.config.trials)
        learner.learned, learner.on_step = learned, self._save
        learn(runner, learner, learner.steps)
        arms["policy"] = self.orchestrator.field(runner, tests)
        arms["best fixed"] = [Choice(self._best_fixed(runner))] * len(tests)
        self._evaluate(runner, tests, arms)
        return list(training_findings.sentences(load_trials(runner.store.folder), self.config.measure))

    def _resume(self, runner: Runner) -> int:
        """How many steps the saved policy has taken. A store with no choices has no use for one."""
        if not ((runner.store.folder / FILE).exists() and runner.store.part("meta", "learning")):
            (runner.store.folder / FILE).unlink(missing_ok=True)
            runner.store.put("meta", "learning", True)
            return 0
        self.orchestrator.saved = read_policy(runner.store.folder)
        return self.orchestrator.saved.progress["steps"]

    def _learner(self, runner: Runner, orchestrator: Orchestrator, stage: str, trials: int) -> PolicyLearner:
        config, grader = self.config, Grader(self.reward, self.config.estimator)
        lessons = (self.schedule, self.training, self.earlier)
        return PolicyLearner(runner, orchestrator, grader, *lessons, stage, trials, config.group, config.wave)

    def _save(self, learner: PolicyLearner, step: int) -> None:
        orchestrator, run, finished = self.orchestrator, learner.runner.store, step == learner.steps[-1]
        policy = orchestrator.policy(learner.runner)
        state = policy.state()
        progress = {
            "steps": step + 1,
            "finished": finished,
            "simulated": self._simulated,
            "own_server": any(endpoint.base_url for endpoint in orchestrator.endpoints),
            "cases": sorted(self._studied | {digest(case.text) for case in self.training}) if finished else [],
        }
        if "playbook" in state:
            run.put("meta", "playbook", state["playbook"])
        run.commit()
        try:
            Saved(orchestrator.name, orchestrator.setting, state, progress).write(run.folder)
        except TypeError as error:
            problem = f"state() must give numpy arrays or JSON data ({error})"
            raise InputError(f"policy={orchestrator.name}: {problem}.") from None
        if self._observer:
            self._observer(learner.trials_after(step), policy)

    def _best_fixed(self, runner: Runner) -> tuple[str, ...]:
        if self.scout:
            learner = self._learner(runner, self.scout, "scout", self.scouting)
            learn(runner, learner, learner.steps)
        if stored := runner.store.part("meta", "best_fixed"):
            return tuple(stored["team"])
        model = (self.scout or self.orchestrator).policy(runner)
        assert isinstance(model, LinearPolicy)
        # A trained opponent may cost a call for each match, so only those already met are used.
        met = math.ceil((self.scouting or self.config.trials) / self.config.group)
        count = met if self.opponent and met else max(len(self.training), 1000)
        matches = self.schedule.matches(runner, "scout" if self.scout else "train", self.training, range(count))
        if not matches:
            runner.halt("The opposing orchestrator wrote no usable team. Train it for longer.")
        team = best_fixed_team(model, [brief_of(self.study, self.config.side, match) for match in matches])
        runner.store.put("meta", "best_fixed", {"team": team})
        return team

    def _evaluate(self, runner: Runner, tests: Sequence[Match], arms: dict[str, list[Choice]]) -> None:
        specs: list[Spec] = []
        for index, match in enumerate(tests):
            # Arms that choose the same team share its trial.
            fielded: dict[Choice, list[str]] = defaultdict(list)
            for arm, choices in sorted(arms.items()):
                choice = choices[index]
                fielded[Choice(None, choice.text) if choice.team is None else Choice(choice.team)].append(arm)
            tags = {"stage": "evaluation", "match": match.number}
            for choice, names in fielded.items():
                specs.append(self.orchestrator.spec(runner, match, choice, **tags, arms=names))
        planned = self.evaluations * self.arms
        episodes = _played(runner, specs, planned)
        if self.rival:
            heard = [spec for spec in specs if fully_argued(episodes[spec.id])]
            again = [scripted(replace(s, setup=self.rival), episodes[s.id], stage="second judge") for s in heard]
            _played(runner, again, planned)


def _played(runner: Runner, specs: Sequence[Spec], planned: int) -> dict[str, Episode]:
    runner.spare(planned - len({spec.id for spec in specs}))
    return {episode.id: episode for episode in runner.need(specs)}


def _check_keys(config: TrainConfig) -> None:
    if config.policy != "lora":  # which would import torch
        policy_class(config.policy)
    if config.policy in POLICIES:
        unused = LearnerKeys.model_fields.keys() - _LEARNER_KEYS.get(config.policy, {"explore"})
        config.learner.refuse(sorted(unused), f"policy={config.policy}", "learner.")
        if config.policy not in WRITERS:
            config.refuse(["scouting"], f"policy={config.policy}")
    if config.estimator == "hdpo":
        config.refuse(["cost_weight", "reward"], "estimator=hdpo")
    if not config.rival.model:
        config.refuse(["rival"], "a training with no rival.model")
    if config.group < 2 and config.estimator != "baseline":
        raise InputError(f"estimator={config.estimator} compares trials in a group. Raise group=, or use baseline.")
    if not (config.trials or config.source):
        raise InputError("trials=0 leaves nothing to learn from. Raise it, or give source=RUN.")
    if config.orchestrator and getattr(config, other_side(config.side)) is not None:
        raise InputError(f"orchestrator= chooses the opponent. Remove {other_side(config.side)}=.")
