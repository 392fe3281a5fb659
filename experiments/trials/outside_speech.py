"""A trial in two halves, around one speech that is written outside the court by a model in training."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mootcourt.agents.plans import is_speech_of
from mootcourt.agents.players.client import Call
from mootcourt.envs.aec import GameEnv
from mootcourt.experiments.episode import EpisodeSpec, PlannedCall, Watch, play
from mootcourt.experiments.trials import estimates
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import SIDES, Episode, Prompt


def first_speech(spec: Spec, side: str) -> int:
    """The step at which the judge first hears from this side."""
    return next(step for step, turn in enumerate(spec.turns) if is_speech_of(side, turn))


@dataclass(frozen=True)
class FirstHalf(EpisodeSpec):
    """Plays up to a side's first speech. Its outcome is the prompt for that speech. Play it as an `Errand`."""

    spec: Spec
    side: str

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def title(self) -> str:
        return self.spec.title

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        step = first_speech(self.spec, self.side)
        env, players = self.spec.stage(call)
        episode = await play(env, players, most=step)
        if len(episode.steps) < step:
            return episode
        prompt = self._prompt(env, self.spec.turns[step].seat)
        return Episode("", {}, "complete", episode.steps, {"system": prompt.system, "user": prompt.user})

    def _prompt(self, env: GameEnv, seat: str) -> Prompt:
        traits = self.spec.lineups[SIDES.index(self.side)][int(seat.rpartition("_")[2])]
        view: Any = env.observe(seat)
        return self.spec.setup.prompter.advocate(view, traits, again=False)

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        turns = self.spec.turns[: first_speech(self.spec, self.side)]
        return estimates.calls(self.spec.setup, self.spec.case, turns, None, None, longest)
