"""The matches on which weights learn, and which of a model's moves earn the reward of each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NamedTuple

from mootcourt.agents.models.providers import IN_TRAINING
from mootcourt.agents.plans import is_speech_of
from mootcourt.agents.players.client import Seat
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.episode import Beginning
from mootcourt.experiments.learning.briefs import Match, team_for
from mootcourt.experiments.learning.matches import Schedule
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.game import Game, GameSpec, S, Scenario
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode, Step, side_of
from mootcourt.text import seed_of

ROLE = "advocate"


class Drafts(NamedTuple):
    """The plays of one match, in which the model plays `side`. They are the same up to `step`."""

    side: str
    step: int
    specs: list[GameSpec]


def renamed(seat: Seat, provider: str, note: str) -> Seat:
    """A seat whose model the job itself lends to the runner."""
    return replace(seat, endpoint=replace(seat.endpoint, provider=provider, name=f"{seat.endpoint.name} ({note})"))


def snapshot_name(wave: int) -> str:
    return f"after {wave} waves"


@dataclass(frozen=True)
class Practice:
    """In any game, a match is played whole several times, and every move of the side earns that game's advantage.

    The matches and their games depend on the seed alone.
    """

    config: TrainConfig
    study: Game
    cases: Sequence[Scenario]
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
        """The waves before which the model joins the pool. The first is before any training."""
        return sorted({self.waves * number // self.config.pool for number in range(self.config.pool)})

    @property
    def untrained(self) -> Seat:
        return self.study.setup.seats[self.study.seats_for(self.config.side)[0]]

    def seat(self, note: str = ROLE) -> Seat:
        """Only what is drawn at a temperature of 1, and is not picked from several drafts, can be learned from."""
        return replace(renamed(self.untrained, IN_TRAINING, note), temperature=1, best_of=1)

    def seated(self, spec: S, roles: Sequence[str], seat: Seat) -> S:
        seats = {name: seat for role in roles for name in self.study.seats_for(role)}
        players = {name: player for name, player in spec.setup.players.items() if name not in seats}
        return replace(spec, setup=replace(spec.setup, seats={**spec.setup.seats, **seats}, players=players))

    def trial(self, side: str, match: Match, **tags: object) -> Any:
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
        config = self.config
        roles = [config.side, *(role for role in self.study.type.roles if config.pool and role != config.side)]
        # Its earlier selves take the other roles, so it has to learn them all.
        side = roles.pop(seed_of(config.seed, "side", match.number) % len(roles))
        count = min(config.group, config.trials - match.number * config.group)
        tags = {"stage": "train", "wave": wave + 1, "drawn": 1}
        specs = [self.trial(side, match, **tags, draw=draw) for draw in range(count)]
        if roles:
            earlier = [each for each in self.snapshots if each <= wave]
            chosen = earlier[seed_of(config.seed, "opponent", match.number) % len(earlier)]
            specs = [self.seated(spec, roles, self.seat(snapshot_name(chosen))) for spec in specs]
        trunk, *others = (self.seated(spec, [side], self.seat()) for spec in specs)
        step = self._drafted_step(trunk, side, match)
        beginning = Beginning(trunk.id, step) if step else None
        return Drafts(side, step, [trunk, *(replace(spec, beginning=beginning) for spec in others)])

    def _drafted_step(self, spec: Any, side: str, match: Match) -> int:
        """Who moves when may depend on the moves, so no step is known beforehand to be another role's."""
        return 0

    def steps_before(self, spec: Any, side: str) -> int:
        """How many steps are known to come before the side's first."""
        return 0

    def check(self, spec: Any) -> None:
        """Refuse a study in which the side has nothing to learn from, given one of its trials."""

    def credited(self, drafts: Drafts, episode: Episode) -> list[Step]:
        """The moves that earn the advantage of one play."""
        return [move for move in episode.steps if drafts.specs[0].role_of(move.seat) == drafts.side]

    def stuck(self, barren: int, waves: int) -> str | None:
        """Why to stop, when the last `barren` of so many waves taught nothing.

        A model that has settled on its moves plays every game of a group alike, and is then ready for its test.
        """
        if barren < waves:
            return None
        return (
            f"In the first {barren} waves, no two games of a group gave the {self.config.side}'s moves different "
            f"values of {self.config.measure}. Raise group=, or use another measure= or opponent."
        )

    def shown(self, spec: Any, episode: Episode) -> str:
        """What the report quotes of the side."""
        return "\n".join(move.action for move in episode.steps if spec.role_of(move.seat) == self.config.side)


class SpeechPractice(Practice):
    """In the court, one speech is drafted several times from one state, and the judge hears each draft."""

    study: Study

    def _drafted_step(self, spec: Spec, side: str, match: Match) -> int:
        steps = _speech_steps(spec, side)
        return steps[seed_of(self.config.seed, "speech", match.number) % len(steps)]

    def steps_before(self, spec: Spec, side: str) -> int:
        return [side_of(turn.seat) for turn in spec.turns].index(side)

    def check(self, spec: Spec) -> None:
        side, procedure = self.config.side, self.config.procedure
        if not _speech_steps(spec, side):
            raise InputError(f"In {procedure} the {side} has no speech to train. Use procedure=screen.")

    def credited(self, drafts: Drafts, episode: Episode) -> list[Step]:
        return [episode.steps[drafts.step]]

    def stuck(self, barren: int, waves: int) -> str | None:
        return (
            f"In {barren} waves in a row, no two drafts of a speech earned different rewards. Use "
            "reward=log_odds, with a judge that gives probabilities, or cases that are closer."
        )

    def shown(self, spec: Spec, episode: Episode) -> str:
        steps = episode.steps
        return next((steps[step].action for step in _speech_steps(spec, self.config.side) if step < len(steps)), "")


def _speech_steps(spec: Spec, side: str) -> list[int]:
    """After an objection a turn may be passed over, so no later speech has a step that is known beforehand."""
    turns = takewhile(lambda turn: turn.phase != "objection", spec.turns)
    return [step for step, turn in enumerate(turns) if is_speech_of(side, turn)]
