"""`mootcourt selfplay`: waves of proposals and attempts, with a held-out test before, during and after."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from mootcourt.experiments.commands.selfplay.games import Games
from mootcourt.experiments.commands.selfplay.setup import SelfPlaySetup
from mootcourt.experiments.commands.selfplay.spec import SelfPlaySpec
from mootcourt.experiments.commands.selfplay.updates import SelfPlayLearner
from mootcourt.experiments.config.schema import SelfplayConfig
from mootcourt.experiments.episode import Weighted, scaled_up
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.learning.loop import learn
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.store_writer import Store
from mootcourt.text import digest
from mootcourt.writing import write_file

CASES = "cases.jsonl"
_FIXED = {"recipe", "tasks", "wave", "attempts", "levels", "adapt", "estimator", "tests", "checks", "seed"}


class SelfPlayJob(Job):
    kind, adaptive = "selfplay", True
    topics = None

    def __init__(self, config: SelfplayConfig) -> None:
        self._setup = setup = SelfPlaySetup(config)
        self._games, config = Games(setup), setup.config
        super().__init__(config, setup.shared)
        self.total = config.tasks + self._games.count_exams()
        self.identity = {
            "command": "selfplay",
            **setup.shared.record,
            **config.model_dump(include=_FIXED),
            **{"rules": asdict(setup.rules), "group": setup.group, "learning": setup.able, "tuning": setup.tuning},
            "shared": setup.shares_adapter,
            **({"tuning by role": setup.own_tuning} if setup.own_tuning else {}),
            "sources": digest(setup.recipe.state()),
            "given tests": digest([[asdict(drawn.source) for drawn in own] for own in setup.given.values()]),
        }

    def plan(self) -> Iterator[SelfPlaySpec]:
        yield from self._games.exams()
        yield from self._practice()

    def sample(self, size: int) -> list[Weighted]:
        exams = scaled_up(self._games.exams(), self._games.count_exams(), size)
        return exams + scaled_up(self._practice(), self.total - self._games.count_exams(), size)

    def _practice(self) -> Iterator[SelfPlaySpec]:
        for step in range(1, self._games.waves + 1):
            yield from self._games.practice(step)

    def play(self, runner: Runner) -> list[str]:
        learner, folder = SelfPlayLearner(runner, self._setup, self._games), runner.store.folder
        learn(runner, learner, range(learner.resume(), self._games.waves + 1))
        runner.spare(runner.total - runner.counts.total())
        notes = [f"LoRA adapter: {place}" for place in learner.weights.export(folder)]
        if self._setup.rules.kind == "case":
            notes.append(f"Model-written cases: {_write_cases(runner.store):,}, for cases={folder / CASES}")
        return notes


def _write_cases(store: Store) -> int:
    practice = (each for each in store.episodes(steps=False) if each.spec["stage"] == "practice")
    valid = [each for each in practice if "task" in each.outcome]
    distinct = {each.outcome["question"]: each for each in valid}.values()
    cases = [{"id": each.spec["case_id"], **each.outcome["task"]["data"]["case"]} for each in distinct]
    write_file(store.folder / CASES, (json.dumps(case) + "\n" for case in cases))
    return len(cases)
