"""`mootcourt train`: waves of trials on the training cases, then a paired test on held-out ones.

Choices and replies are in the store, and the policy is saved after each wave. So a resumed training walks
through its stored trials at no cost, and learns only from the waves that its policy has not seen.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from mootcourt import store
from mootcourt.agents.policies.base import Choice, Lesson, Policy, Setting
from mootcourt.agents.policies.baselines import best_fixed_team, random_team
from mootcourt.agents.policies.linear import MAX_TRAITS, LinearPolicy
from mootcourt.agents.policies.saved import FILE, POLICIES, WRITERS, Saved, policy_class, read_policy
from mootcourt.analysis import load_trials
from mootcourt.analysis.report import training_findings
from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import LearnerKeys
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.execute import Job
from mootcourt.experiments.learning.matches import Schedule, selection_study, split
from mootcourt.experiments.learning.orchestrator import Match, Orchestrator, adviser_for, brief_of
from mootcourt.experiments.learning.rewards import Grader, Result, Reward, earlier_lessons
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Runner, Stopped
from mootcourt.experiments.trials import seats as seating
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import fully_argued, scripted
from mootcourt.experiments.trials.study import Study
from mootcourt.plugins import source_digest
from mootcourt.records import Episode, other_side
from mootcourt.text import digest

MIN_EVALUATIONS = 20
MAX_BARREN = 2
_LEARNING = ("model", "temperature", "max_tokens", "rate", "explore", "kl", "rank")
_DEFAULT_WRITER = {"lora": "hf/HuggingFaceTB/SmolLM2-360M-Instruct"}

log = logging.getLogger("mootcourt")
Observer = Callable[[int, Policy], None]
"""Hears of the policy after each wave, with the number of trials so far."""


class Training:
    def __init__(self, study: Study, config: TrainConfig, observer: Observer | None = None) -> None:
        self.study, self.config, self._observer, side = study, config, observer, config.side
        self.training, self.held_out = split(study.cases, config.holdout, config.seed)
        options = config.learner.model_dump(include=set(_LEARNING), exclude_none=True)
        if config.policy in WRITERS:
            options.setdefault("model", _DEFAULT_WRITER.get(config.policy) or study.setup.seats[side].endpoint.model)
        adviser = adviser_for(study, config.policy, options, side)
        teams = [tuple(trait.name for trait in team) for team in study.teams[side]]
        texts = [brief_of(study, side, Match(case, (), 0)).case for case in self.training]
        traits = study.traits | {trait.name: trait for team in study.teams[side] for trait in team}
        setting = Setting(side, traits, teams, options, texts, config.seed)
        self.learner = Orchestrator(study, "policy", config.policy, setting, adviser)
        # A policy that is not linear may never try most fixed teams, so the best of them gets a search of its own.
        light = config.policy in POLICIES.keys() - WRITERS
        self.scout = None if light else Orchestrator(study, "scout", "thompson", replace(setting, options={}), None)
        self.scouting = 0 if light else config.scouting or max(config.trials // 2, config.group)
        self.opponent = Orchestrator.load(study, config.orchestrator) if config.orchestrator else None
        if self.opponent and self.opponent.side == side:
            raise InputError(f"orchestrator={config.orchestrator} also plays the {side}. Use side={other_side(side)}.")
        self.schedule = Schedule(study, side, self.opponent)
        self.evaluations = config.evaluations or max(config.trials // 4, MIN_EVALUATIONS)
        self.arms = 3 if light else 4
        self.reward = Reward(side, config.reward or "log_odds", config.cost_weight)
        self.earlier: list[Lesson] = []
        self._studied, self._simulated = set[str](), study.simulated
        if config.source:
            self.earlier, self._studied, simulated = earlier_lessons(config.source, self.reward, self.held_out, traits)
            if simulated and not study.simulated:
                log.warning("source=%s is simulated, and no guide to these models.", config.source)
            self._simulated |= simulated
        self.rival = None
        if model := config.rival.model:
            judge = seating.seat(config, config.rival, model, study.setup.prompter, "judge")
            self.rival = study.setup.judged_by(judge)
        self.total = config.trials + self.scouting + self.evaluations * self.arms * (2 if self.rival else 1)

    def plan(self) -> Iterator[EpisodeSpec]:
        config, team = self.config, self.study.teams[self.config.side][0]
        for number in range(config.trials + self.scouting + self.evaluations * self.arms):
            match = self.schedule.drawn("plan", self.study.cases, number)
            spec = self.study.against(config.side, team, match.case, match.opponent, match.repeat, {"stage": "plan"})
            yield spec
            if self.rival and number < self.evaluations * self.arms:
                yield scripted(replace(spec, setup=self.rival), spec.rehearsal())
        calls = config.trials + config.trials // config.wave + 2 * self.evaluations
        yield from self.learner.stand_ins(self.training[0], calls)
        if self.opponent:
            yield from self.opponent.stand_ins(self.training[0], config.trials // config.group + self.evaluations)

    def play(self, runner: Runner) -> list[str]:
        tests = self.schedule.matches(runner, "evaluation", self.held_out, range(self.evaluations))
        briefs = [brief_of(self.study, self.config.side, match) for match in tests]
        arms = {"random": [Choice(random_team(self.learner.setting.teams, brief)) for brief in briefs]}
        learned = self._resume(runner)
        if self.scout:
            say(f"Asking the untrained policy for {len(tests):,} teams, as a baseline.")
            arms["untrained"] = self.learner.field(runner, tests, "untrained")
        self._learn(runner, self.learner, "train", self.config.trials, learned)
        arms["policy"] = self.learner.field(runner, tests)
        arms["best fixed"] = [Choice(self._best_fixed(runner))] * len(tests)
        self._evaluate(runner, tests, arms)
        return list(training_findings.sentences(load_trials(runner.store.folder), self.config.measure))

    def _resume(self, runner: Runner) -> int:
        """How many steps the saved policy has taken. A store with no choices has no use for one."""
        if not ((runner.store.folder / FILE).exists() and runner.store.part("meta", "learning")):
            (runner.store.folder / FILE).unlink(missing_ok=True)
            runner.store.put("meta", "learning", True)
            return 0
        self.learner.saved = read_policy(runner.store.folder)
        return self.learner.saved.progress["steps"]

    def _save(self, runner: Runner, steps: int, finished: bool) -> None:
        learner = self.learner
        state = learner.policy(runner).state()
        progress = {"steps": steps, "finished": finished, "simulated": self._simulated}
        progress |= {"own_server": any(endpoint.base_url for endpoint in learner.endpoints)}
        cases = {"cases": sorted(self._studied | {digest(case.text) for case in self.training}) if finished else []}
        if "playbook" in state:
            runner.store.put("meta", "playbook", state["playbook"])
        runner.store.commit()
        try:
            Saved(learner.name, learner.setting, state, progress | cases).write(runner.store.folder)
        except TypeError as error:
            raise InputError(f"policy={learner.name}: state() must give numpy arrays or JSON data ({error}).") from None

    def _learn(self, runner: Runner, pupil: Orchestrator, stage: str, trials: int, learned: int) -> None:
        """Step 0 learns from `source`, and each later step from a wave."""
        config = self.config
        grader = Grader(self.reward, config.estimator)
        groups, per_wave = -(-trials // config.group), max(config.wave // config.group, 1)
        waves = [range(start, min(start + per_wave, groups)) for start in range(0, groups, per_wave)]
        barren = 0
        for step, numbers in enumerate([range(0), *waves]):
            sizes = {number: min(config.group, trials - number * config.group) for number in numbers}
            lessons = self._wave(runner, pupil, grader, sizes, stage=stage, wave=step) if step else self.earlier
            barren = (barren + 1) * (bool(step) and not any(c.team for each in lessons for c in each.choices))
            if barren >= MAX_BARREN and pupil.name != "lora":  # which costs nothing, and learns from the penalty
                runner.gate.stop(f"{barren} waves in a row had no verdict on a well-formed team. See `mootcourt show`.")
                raise Stopped
            if step < learned:
                continue
            if lessons:
                pupil.policy(runner).update(lessons)
            if pupil is self.learner:
                self._save(runner, step + 1, step == len(waves))
                if self._observer:
                    self._observer(min(numbers.stop * config.group, trials), pupil.policy(runner))

    def _wave(
        self, runner: Runner, pupil: Orchestrator, grader: Grader, sizes: dict[int, int], stage: str, wave: int
    ) -> list[Lesson]:
        matches = self.schedule.matches(runner, stage, self.training, sizes)
        briefs = [brief_of(self.study, pupil.side, match) for match in matches]
        groups = []
        for match, choices in zip(matches, pupil.choose(runner, briefs, self.config.group, True), strict=True):
            choices = choices[: sizes[match.number]]
            # The same team on the same match is the same trial, so it is played and paid for once.
            drawn = Counter(c.text if c.team is None else c.team for c in choices)
            spec = partial(pupil.spec, runner, match, stage=stage, wave=wave, match=match.number)
            groups.append([(c, spec(c, drawn=drawn[c.text if c.team is None else c.team])) for c in choices])
        episodes = _played(runner, [spec for group in groups for _, spec in group], sum(sizes.values()))
        lessons = (
            grader.lesson(brief, [Result(c, episodes[spec.id], runner.store.tokens(spec.id)) for c, spec in group])
            for brief, group in zip(briefs, groups, strict=True)
        )
        return [lesson for lesson in lessons if lesson]

    def _best_fixed(self, runner: Runner) -> tuple[str, ...]:
        if self.scout:
            self._learn(runner, self.scout, "scout", self.scouting, 0)
        if stored := runner.store.part("meta", "best_fixed"):
            return tuple(stored["team"])
        model = (self.scout or self.learner).policy(runner)
        assert isinstance(model, LinearPolicy)
        # A trained opponent may cost a call for each match, so only those already met are used.
        met = -(-(self.scouting or self.config.trials) // self.config.group)
        count = met if self.opponent and met else max(len(self.training), 1000)
        matches = self.schedule.matches(runner, "scout" if self.scout else "train", self.training, range(count))
        if not matches:
            runner.gate.stop("The opposing orchestrator wrote no usable team. Train it for longer.")
            raise Stopped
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
            tags: dict[str, Any] = {"stage": "evaluation", "match": match.number}
            specs += [self.learner.spec(runner, match, c, **tags, arms=names) for c, names in fielded.items()]
        planned = self.evaluations * self.arms
        episodes = _played(runner, specs, planned)
        if self.rival:
            heard = [spec for spec in specs if fully_argued(episodes[spec.id])]
            again = [scripted(replace(s, setup=self.rival), episodes[s.id], stage="second judge") for s in heard]
            _played(runner, again, planned)


def _played(runner: Runner, specs: Sequence[Spec], planned: int) -> dict[str, Episode]:
    runner.spare(planned - len({spec.id for spec in specs}))
    return {episode.id: episode for episode in runner.need(specs)}


def train_job(config: TrainConfig, observer: Observer | None = None) -> Job:
    if config.policy != "lora":
        policy_class(config.policy)
    if config.policy in POLICIES:
        used = {"lora": "model temperature max_tokens rate kl rank", "gradient": "rate explore"}.get(
            config.policy, "explore"
        )
        unused = (
            set(_LEARNING[3:]) if config.policy == "playbook" else set(LearnerKeys.model_fields) - set(used.split())
        )
        config.learner.refuse(sorted(unused), f"policy={config.policy}", "learner.")
        config.refuse(["scouting"] * (config.policy not in WRITERS), f"policy={config.policy}")
    config.refuse(["cost_weight", "reward"] * (config.estimator == "hdpo"), "estimator=hdpo")
    config.refuse(["rival"] * (not config.rival.model), "a training with no rival.model")
    if config.group < 2 and config.estimator != "baseline":
        raise InputError(f"estimator={config.estimator} compares trials in a group. Raise group=, or use baseline.")
    if not (config.trials or config.source):
        raise InputError("trials=0 leaves nothing to learn from. Raise it, or give source=RUN.")
    if config.orchestrator and getattr(config, other_side(config.side)) is not None:
        raise InputError(f"orchestrator= chooses the opponent. Remove {other_side(config.side)}=.")
    study = selection_study(config, "train")
    if len(study.traits) > MAX_TRAITS:
        raise InputError(f"train takes packs of up to {MAX_TRAITS} traits, and this has {len(study.traits)}.")
    training = Training(study, config, observer)
    if (units := len({case.group or case.id for case in training.held_out})) < MIN_CASES:
        log.warning("Only %d cases are held out, and an interval needs %d. Add cases.", units, MIN_CASES)
    keys = {"policy", "estimator", "side", "trials", "group", "wave", "holdout", "cost_weight"}
    helpers = {"learner": training.learner.adviser, "rival": training.rival}
    identity = {
        "command": "train",
        **study.identity,
        **config.model_dump(include=keys),
        **{name: helper.record["seats"] if helper else None for name, helper in helpers.items()},
        "options": dict(training.learner.setting.options),
        "reward": training.reward.kind,
        "evaluations": training.evaluations,
        "scouting": training.scouting,
        "cases": digest([[case.fingerprint for case in part] for part in (training.training, training.held_out)]),
        "source": digest([(each.brief.seed, each.rewards) for each in training.earlier]),
        "orchestrator": training.opponent.saved.fingerprint if training.opponent and training.opponent.saved else None,
    }
    if config.policy not in POLICIES and config.edition > 1:  # the first edition's folders were named without it
        identity["the policy's code"] = source_digest(config.policy)
    parts = (study.setup, training.learner, training.opponent, training.rival)
    endpoints = [endpoint for part in parts if part for endpoint in part.endpoints]
    job = Job("train", study, identity, endpoints, training.total, training.plan, training.play)
    if (job.folder / FILE).exists() and not (job.folder / store.FILE).exists():
        raise InputError(f"{job.folder} holds a policy without its run. Choose another out=.")
    return job
