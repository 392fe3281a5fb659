"""`mootcourt selfplay`: waves of proposals and attempts, with a held-out test before, during and after.

A step is a wave, what is learned from it, and any test that follows. The state is saved after each, so a resume
replays one step from the store and goes on.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from statistics import fmean
from typing import Any

from mootcourt.agents.checkpoints import read_checkpoint, write_checkpoint
from mootcourt.agents.recipes.base import Drawn, Feedback
from mootcourt.analysis import load_trials
from mootcourt.analysis.report import selfplay_findings
from mootcourt.envs.proposal import INVALID_REWARD, PROPOSER, Signature, Source, repeats, signature
from mootcourt.envs.selfplay import REMEMBERED
from mootcourt.envs.tasks.base import Task
from mootcourt.experiments.commands.selfplay.setup import Course
from mootcourt.experiments.commands.selfplay.spec import Practice, stored_task
from mootcourt.experiments.commands.selfplay.updates import WEIGHTS, Played, School
from mootcourt.experiments.config.schema import SelfplayConfig
from mootcourt.experiments.jobs.execute import Job
from mootcourt.experiments.learning.single_call import Adviser
from mootcourt.experiments.runtime.runner import Runner, Stopped
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode, Prompt
from mootcourt.text import digest, seed_of

FILE = "selfplay.safetensors"
CASES = "cases.jsonl"
MAX_BARREN = 5
"""It stops after this many waves in a row with no valid task, unless the proposer's weights can learn from that."""
REDRAWS = 50


class SelfPlay:
    def __init__(self, course: Course, config: SelfplayConfig) -> None:
        self.course, self.config = course, config
        top = config.levels if course.guided else None
        self.school = School(course.reported, course.setup.prompter, top, config.estimator)
        self.waves = -(-config.tasks // config.wave)
        self.tested = sorted({round(self.waves * check / config.checks) for check in range(config.checks + 1)})
        self.sets: dict[str, list[Drawn]] = dict(course.given)
        self.known: dict[str, Any] = {"seen": [], "validation": None, "barren": 0}

    def _game(self, drawn: Drawn, stage: str, step: int, name: str, attempts: int, **tags: Any) -> Practice:
        course, seed = self.course, seed_of(self.config.seed, name)
        rules = replace(course.rules, attempts=attempts, majority=course.rules.majority and stage == "practice")
        memory = self.school.memory(seed_of(self.config.seed, tags.get("source", name)), steered=stage == "practice")
        memory = replace(memory, guidance="", level=0) if drawn.source.task else memory
        tags |= {"case_id": name, "stage": stage, "wave": step, "seed": self.config.seed}
        return Practice(course.setup, rules, drawn, seed, tags, memory)

    def _barred(self) -> list[Signature]:
        return [signature(drawn.source.task) for own in self.sets.values() for drawn in own if drawn.source.task]

    def _wave(self, step: int) -> list[Practice]:
        config, barred, games = self.config, self._barred(), []
        seen = (*barred, *map(tuple, self.known["seen"]))
        for number in range((step - 1) * config.wave, min(step * config.wave, config.tasks)):
            source = number // self.course.group
            for redraw in range(REDRAWS):
                drawn = self.course.recipe.draw(seed_of(config.seed, "practice", source, redraw), held_out=False)
                if not (drawn.source.task and signature(drawn.source.task) in barred):
                    game = self._game(drawn, "practice", step, f"task-{number}", config.attempts, source=source)
                    games.append(game if drawn.source.task else replace(game, seen=seen))
                    break
        return games

    def _unwritten(self, name: str) -> list[Practice]:
        """Games in which the untrained proposer writes a test, and nobody attempts it."""
        draws = (self.course.recipe.draw(seed_of(self.config.seed, name, n), True) for n in range(self.course.tests))
        return [self._game(drawn, "writing", 0, f"new-{name}-{n}", 0) for n, drawn in enumerate(draws)]

    def _exam(self, name: str, step: int) -> list[Practice]:
        return [self._game(drawn, name, step, f"{name}-{n}", 1) for n, drawn in enumerate(self.sets[name])]

    def plan(self) -> Iterator[Practice]:
        stand_in = Drawn(Source(task=Task("word " * 100, "")), "")
        for name in self.course.needed:
            yield from () if name in self.sets else self._unwritten(name)
            for step in self.tested if name == "test" else range(self.waves + 1):
                tasks = self.sets.get(name, [stand_in] * self.course.tests)
                yield from (self._game(drawn, name, step, f"{name}-{n}", 1) for n, drawn in enumerate(tasks))
        for step in range(1, self.waves + 1):
            yield from self._wave(step)

    def play(self, runner: Runner) -> list[str]:
        lent = self.course.lend_learners(runner)
        self.school.learners = {role: lent[role] for role, how in self.course.reported.items() if how == WEIGHTS}
        for step in range(self._resume(runner), self.waves + 1):
            if step:
                self._practise(runner, step)
            else:
                self._begin(runner)
            if step in self.tested:
                runner.need(self._exam("test", step))
            self._save(runner, step + 1)
            if self.known["barren"] >= MAX_BARREN:
                runner.gate.stop(
                    f"{MAX_BARREN} waves in a row had no valid task. See `mootcourt show`, or use a stronger proposer."
                )
                raise Stopped
        runner.spare(runner.total - runner.counts.total())
        return [
            *selfplay_findings.sentences(load_trials(runner.store.folder), self.course.reported),
            *self._export(runner),
        ]

    def _begin(self, runner: Runner) -> None:
        for name in self.course.needed:
            if name not in self.sets:
                games, self.sets[name] = self._unwritten(name), []
                for game, episode in zip(games, runner.need(games), strict=True):
                    task = stored_task(episode.outcome["task"]) if episode.outcome.get("valid") else None
                    if task and not repeats(signature(task), self._barred()):
                        self.sets[name].append(Drawn(Source(task=task), game.drawn.topic))
                runner.store.put(
                    "tasks", name, [(asdict(d.source.task), d.topic) for d in self.sets[name] if d.source.task]
                )
                if games and not self.sets[name]:
                    runner.gate.stop(
                        f"The proposer wrote no valid task for the {name} set. Give {name}=FILE, with another out=."
                    )
                    raise Stopped
        self._validate(runner, 0)

    def _validate(self, runner: Runner, step: int) -> float | None:
        """The solver's gain on the validation set since the last time."""
        if not self.sets.get("validation"):
            return None
        scores = [e.outcome["success"] for e in runner.need(self._exam("validation", step)) if "success" in e.outcome]
        before, self.known["validation"] = self.known["validation"], fmean(scores or [0])
        return None if before is None else self.known["validation"] - before

    def _practise(self, runner: Runner, step: int) -> None:
        games, school, wave = self._wave(step), self.school, []
        for game, episode in zip(games, runner.need(games), strict=True):
            if episode.status == "complete":
                wave.append(Played(game, self._unless_repeated(runner, episode)))
        stuck = not any(each.success is not None for each in wave) and self.course.reported["proposer"] != WEIGHTS
        self.known["barren"] = (self.known["barren"] % MAX_BARREN + 1) * stuck
        reviser = Adviser(self.course.adviser("solver"))
        groups = {"solver": school.teach_solver(wave, partial(reviser.ask, runner))}
        if "validation" in self.sets:  # the coach is paid for this very step, so the solver takes it first
            school.step(groups)
            groups = {}
        school.step(groups | {"proposer": school.teach_proposer(wave, self._validate(runner, step))})

        def consult(asked: str, view: Any) -> str:
            prompt = Prompt(self.course.setup.prompter.fill("selfplay_system"), (), asked)
            controller = Adviser(self.course.adviser("verifier"))
            return controller.ask(runner, [(prompt, seed_of(self.config.seed, step), view)])[0]

        if self.config.adapt and self.config.learn:
            self.course.recipe.update([Feedback(each.spec.drawn.topic, each.success) for each in wave], consult)

    def _unless_repeated(self, runner: Runner, episode: Episode) -> Episode:
        """The games of a wave cannot see each other, so a task that two of them set is rejected afterwards."""
        if "task" not in episode.outcome:
            return episode
        if not repeats(new := signature(stored_task(episode.outcome["task"])), self.known["seen"]):
            self.known["seen"] = [*self.known["seen"], new][-REMEMBERED:]
            return episode
        task = {name: episode.outcome[name] for name in ("question", "answer")}
        rewards = {**(episode.rewards or {}), PROPOSER: {"win": INVALID_REWARD}}
        episode = replace(episode, outcome={"valid": False, "problem": "repeated", **task}, rewards=rewards)
        runner.store.refile(episode)
        return episode

    def _resume(self, runner: Runner) -> int:
        store = runner.store
        if not (store.part("meta", "progress") and (store.folder / FILE).exists()):
            (store.folder / FILE).unlink(missing_ok=True)
            store.put("meta", "learning", self.course.reported)
            return 0
        header, state = read_checkpoint(store.folder / FILE)
        self.known = header["known"]
        self.school.restore(state)
        self.course.recipe.restore(header["recipe"])
        for name, tasks in store.parts("tasks").items():
            self.sets[name] = [Drawn(Source(task=stored_task(task)), topic) for task, topic in tasks]
        runner.recount(e for e in store.episodes(steps=False) if e.spec["wave"] < header["steps"])
        return header["steps"]

    def _save(self, runner: Runner, steps: int) -> None:
        recipe = self.course.recipe.state()
        runner.store.put("meta", "progress", {"steps": steps, "recipe": recipe})
        runner.store.put("meta", "playbook", self.school.known["playbook"])
        runner.store.commit()
        header = {"steps": steps, "known": self.known, "recipe": recipe}
        write_checkpoint(runner.store.folder / FILE, header, self.school.state())

    def _export(self, runner: Runner) -> Iterator[str]:
        folder, learners = runner.store.folder, self.school.learners
        for learner, role in {learner: role for role, learner in learners.items()}.items():
            learner.export(place := folder / ("adapter" if len(set(learners.values())) == 1 else f"adapter-{role}"))
            yield f"LoRA adapter: {place}"
        if self.course.rules.kind == "case":
            cases = _written_cases(list(runner.store.episodes(steps=False)))
            (folder / CASES).write_text("".join(json.dumps(case) + "\n" for case in cases), encoding="utf-8")
            yield f"Model-written cases: {len(cases):,}, for cases={folder / CASES}"


def _written_cases(episodes: Sequence[Episode]) -> list[dict[str, Any]]:
    written = {e.outcome["question"]: e for e in episodes if e.spec["stage"] == "practice" and "task" in e.outcome}
    return [{"id": e.spec["case_id"], **e.outcome["task"]["data"]["case"]} for e in written.values()]


def selfplay_job(config: SelfplayConfig) -> Job:
    course = Course(config)
    session = SelfPlay(course, config)
    keys = {"recipe", "tasks", "wave", "attempts", "levels", "adapt", "shared", "estimator", "tests", "checks", "seed"}
    identity = {
        "command": "selfplay",
        **course.setup.record,
        **config.model_dump(include=keys),
        **{"rules": asdict(course.rules), "group": course.group, "learning": course.learning, "tuning": course.tuning},
        "sources": digest(course.recipe.state()),
        "given tests": digest([[asdict(drawn.source) for drawn in own] for own in course.given.values()]),
    }
    study = Study(config, course.setup, [], {}, {}, [])
    rounds = {"test": len(session.tested), "validation": session.waves + 1}
    exams = (
        len(course.given[n]) * rounds[n] if n in course.given else course.tests * (rounds[n] + 1) for n in course.needed
    )
    return Job(
        "selfplay", study, identity, course.setup.endpoints, config.tasks + sum(exams), session.plan, session.play
    )
