"""How an advocate's weights learn: it drafts one speech several times from one state, and the judge hears each.

A draft that does better than its group becomes likelier. The state is saved after each wave, and the sampled tokens
are in the store, so a resume replays one wave at no cost and goes on.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple

from mootcourt.agents import advantages
from mootcourt.agents.checkpoints import read_checkpoint, write_checkpoint
from mootcourt.agents.models.providers import IN_TRAINING
from mootcourt.agents.plans import is_speech_of
from mootcourt.agents.players.client import Seat
from mootcourt.envs.case import Case
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.episode import Beginning
from mootcourt.experiments.learning.briefs import Match, team_for
from mootcourt.experiments.learning.loop import Learner
from mootcourt.experiments.learning.matches import Schedule
from mootcourt.experiments.learning.weights import Weights
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.beginnings import trunks_first
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode, other_side
from mootcourt.rewards import Reward
from mootcourt.text import seed_of

if TYPE_CHECKING:
    from mootcourt.agents.models.local.lora import Group

FILE = "advocate.safetensors"
ROLE = "advocate"
MAX_BARREN = 5


class Drafts(NamedTuple):
    """Trials that are the same up to `step`, where the advocate speaks for `side`."""

    side: str
    step: int
    specs: list[Spec]


def renamed(seat: Seat, provider: str, note: str) -> Seat:
    """A seat whose model the job itself lends to the runner."""
    return replace(seat, endpoint=replace(seat.endpoint, provider=provider, name=f"{seat.endpoint.name} ({note})"))


def seated(spec: Spec, **seats: Seat) -> Spec:
    return replace(spec, setup=replace(spec.setup, seats={**spec.setup.seats, **seats}))


@dataclass(frozen=True)
class Practice:
    """The training's matches and their trials. They depend on the seed alone."""

    config: TrainConfig
    study: Study
    cases: Sequence[Case]
    schedule: Schedule

    @property
    def waves(self) -> int:
        return math.ceil(self._matches / self._matches_a_wave)

    @property
    def _matches(self) -> int:
        return math.ceil(self.config.trials / self.config.group)

    @property
    def _matches_a_wave(self) -> int:
        return max(self.config.wave // self.config.group, 1)

    @property
    def snapshots(self) -> list[int]:
        """The waves before which the advocate joins the pool. The first is before any training."""
        return sorted({self.waves * number // self.config.pool for number in range(self.config.pool)})

    def seat(self, note: str = ROLE) -> Seat:
        """Only what is drawn at a temperature of 1 can be learned from."""
        return replace(renamed(self.study.setup.seats[self.config.side], IN_TRAINING, note), temperature=1)

    def trial(self, side: str, match: Match, **tags: object) -> Spec:
        team = team_for(self.study, self.config.side, match)
        tags |= {"match": match.number, "orchestrated": side, "invented": []}
        return self.study.against(side, team, match.case, match.opponent, match.repeat, tags)

    def wave(self, wave: int, runner: Runner | None) -> list[Drafts]:
        """A dry run has no runner, and so asks no opposing orchestrator."""
        first = wave * self._matches_a_wave
        numbers = range(first, min(first + self._matches_a_wave, self._matches))
        matches = [self.schedule.drawn("train", self.cases, number) for number in numbers]
        return [self._drafts(wave, each) for each in (self.schedule.answered(runner, matches) if runner else matches)]

    def _drafts(self, wave: int, match: Match) -> Drafts:
        config, seats = self.config, {}
        side: str = config.side
        if config.pool:  # its earlier selves take the other side, so it has to learn both
            side = other_side(side) if seed_of(config.seed, "side", match.number) % 2 else side
            earlier = [each for each in self.snapshots if each <= wave]
            chosen = earlier[seed_of(config.seed, "opponent", match.number) % len(earlier)]
            seats[other_side(side)] = self.seat(snapshot_name(chosen))
        seats[side] = self.seat()
        count = min(config.group, config.trials - match.number * config.group)
        tags = {"stage": "train", "wave": wave + 1, "drawn": 1}
        trunk, *others = (seated(self.trial(side, match, **tags, draw=draw), **seats) for draw in range(count))
        steps = speech_steps(trunk, side)
        step = steps[seed_of(config.seed, "speech", match.number) % len(steps)]
        beginning = Beginning(trunk.id, step) if step else None
        return Drafts(side, step, [trunk, *(replace(spec, beginning=beginning) for spec in others)])


def snapshot_name(wave: int) -> str:
    return f"after {wave} waves"


def speech_steps(spec: Spec, side: str) -> list[int]:
    """After an objection a turn may be passed over, so no later speech has a step that is known beforehand."""
    turns = takewhile(lambda turn: turn.phase != "objection", spec.turns)
    return [step for step, turn in enumerate(turns) if is_speech_of(side, turn)]


class AdvocateLearner(Learner[Spec]):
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

    def wave(self, step: int) -> list[Spec]:
        if step in self._practice.snapshots:
            self.weights.learners[ROLE].snapshot(snapshot_name(step))
        self._drafts = self._practice.wave(step, self._runner)
        return trunks_first([spec for drafts in self._drafts for spec in drafts.specs])

    def update(self, step: int, played: Sequence[tuple[Spec, Episode]]) -> None:
        episodes, self._rewards = {spec.id: episode for spec, episode in played}, []
        compared = (self._compare(drafts, [episodes[spec.id] for spec in drafts.specs]) for drafts in self._drafts)
        groups = [group for group in compared if group]
        self.weights.step({ROLE: groups})
        self._barren = 0 if groups else self._barren + 1
        if self._barren >= MAX_BARREN:
            self.stuck = (
                f"In {MAX_BARREN} waves in a row, no two drafts of a speech earned different rewards. Use "
                "reward=log_odds, with a judge that gives probabilities, or cases that are closer."
            )

    def _compare(self, drafts: Drafts, episodes: Sequence[Episode]) -> "Group | None":
        """A trial with no verdict teaches nothing. A draft that was asked for again had another prompt."""
        ruled = [each for each in episodes if each.status == "complete"]
        ruled = [each for each in ruled if "asked_again" not in each.steps[drafts.step].notes]
        reward, cost = replace(self._reward, side=drafts.side), self._runner.store.cost_alone
        rewards = [reward(each, cost(each.id)) for each in ruled]
        self._rewards += rewards
        if len(set(rewards)) < 2:
            return None
        found = getattr(advantages, self._practice.config.estimator)(rewards)
        return self.weights.group(ROLE, [each.steps[drafts.step] for each in ruled], found.tolist())

    def curves(self, played: Sequence[tuple[Spec, Episode]]) -> dict[str, list[float]]:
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
