"""How a model's weights learn: it plays one match several times, and what did better than the rest becomes likelier.

The state is saved after each wave, and what it drew is in the store, so a resume replays one wave at no cost.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from mootcourt.agents import advantages
from mootcourt.agents.checkpoints import read_checkpoint, write_checkpoint
from mootcourt.experiments.commands.train.practice import ROLE, Drafts, Practice, snapshot_name
from mootcourt.experiments.learning.loop import Learner
from mootcourt.experiments.learning.weights import Weights
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.beginnings import trunks_first
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.records import Episode, Step
from mootcourt.rewards import Reward

FILE = "advocate.safetensors"
MAX_BARREN = 5


class AdvocateLearner(Learner[GameSpec]):
    def __init__(self, runner: Runner, practice: Practice, reward: Reward, tuning: dict[str, Any]) -> None:
        from mootcourt.agents.models.local.trainable import EarlierSelf

        self._runner, self._practice, self._reward = runner, practice, reward
        self._drafts: list[Drafts] = []
        self._rewards: list[float] = []
        self._barren = 0
        endpoint, self.weights = practice.seat().endpoint, Weights()
        self.weights.lend(runner, {ROLE: endpoint}, practice.config.seed, {ROLE: tuning})
        model: Any = runner.lent[endpoint.model]
        for name in map(snapshot_name, practice.snapshots):
            runner.lent[practice.seat(name).endpoint.model] = EarlierSelf(model, name)

    def wave(self, step: int) -> list[GameSpec]:
        if step in self._practice.snapshots:
            self.weights.learners[ROLE].snapshot(snapshot_name(step))
        self._drafts = self._practice.wave(step, self._runner)
        return trunks_first([spec for drafts in self._drafts for spec in drafts.specs])

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        episodes, self._rewards = {spec.id: episode for spec, episode in played}, []
        compared = (self._compare(drafts, [episodes[spec.id] for spec in drafts.specs]) for drafts in self._drafts)
        lessons = self.weights.lessons(ROLE, chain.from_iterable(compared))
        self.weights.step({ROLE: lessons})
        self._barren = 0 if lessons else self._barren + 1
        if self._barren >= MAX_BARREN:
            self.stuck = self._practice.stuck(self._barren, step + 1)

    def _compare(self, drafts: Drafts, episodes: Sequence[Episode]) -> list[tuple[Step, float]]:
        """The moves to learn from, each with its advantage. A trial with no result teaches nothing."""
        reward, cost = replace(self._reward, side=drafts.side), self._runner.store.cost_alone
        ended = [each for each in episodes if reward.is_earned(each)]
        rewards = [reward(each, cost(each.id)) for each in ended]
        self._rewards += rewards
        if len(set(rewards)) < 2:
            return []
        found = getattr(advantages, self._practice.config.estimator)(rewards)
        earned = zip(ended, found.tolist(), strict=True)
        return [(move, advantage) for each, advantage in earned for move in self._practice.credited(drafts, each)]

    def curves(self, played: Sequence[tuple[GameSpec, Episode]]) -> dict[str, list[float]]:
        return {"train/reward": self._rewards, "train/complete": [each.status == "complete" for _, each in played]}

    def save(self, step: int) -> None:
        store = self._runner.store
        store.put("meta", "progress", {"steps": step + 1})
        store.commit()
        write_checkpoint(store.folder / FILE, {"steps": step + 1}, self.weights.state())

    def resume(self) -> int:
        """Take up what was saved, and return the next step."""
        store, file = self._runner.store, self._runner.store.folder / FILE
        if not (store.part("meta", "progress") and file.exists()):
            return 0
        header, state = read_checkpoint(file)
        self.weights.restore(state)
        practised = (each for each in store.episodes(steps=False) if each.spec["stage"] == "train")
        self._runner.recount(each for each in practised if each.spec["wave"] <= header["steps"])
        return header["steps"]
