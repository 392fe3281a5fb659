"""The one learning loop. `search`, `tournament`, `train` and `selfplay` each give it a learner."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.records import Episode

S = TypeVar("S", bound=EpisodeSpec)


class Learner(Generic[S]):
    """A wave must depend only on the seed and the earlier waves, so that a resume finds its trials in the store."""

    stuck: str | None = None
    """Why it can learn no more, and what the user can do about that."""

    def wave(self, step: int) -> Sequence[S]:
        raise NotImplementedError

    def update(self, step: int, played: Sequence[tuple[S, Episode]]) -> None:
        raise NotImplementedError

    def curves(self, played: Sequence[tuple[S, Episode]]) -> dict[str, list[float]]:
        """The figures of a wave whose means are followed over the steps, by the curve's name."""
        return {}

    def save(self, step: int) -> None:
        """A learner that is cheap to replay from the store saves nothing."""


def learn(runner: Runner, learner: Learner[S], steps: Iterable[int]) -> None:
    for step in steps:
        specs = learner.wave(step)
        played = list(zip(specs, runner.need(specs), strict=True))
        learner.update(step, played)
        runner.curves.add(step, learner.curves(played))
        learner.save(step)
        if learner.stuck:
            runner.halt(learner.stuck)
