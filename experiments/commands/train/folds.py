"""`mootcourt train folds=N`: a training and a test for each fold, and then a last training on all the cases."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from mootcourt.experiments.commands.train.base import TrainJob
from mootcourt.experiments.episode import EpisodeSpec, Weighted
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.base import Target

_OF_ONE_TRAINING = ("meta", "choice")
"""The kinds of part in which a training keeps its own state."""


class FoldedJob(TrainJob):
    def __init__(self, targets: Sequence[Target], job_of: Callable[[Target], TrainJob]) -> None:
        """The last target holds no case out. Its policy is the one that the run's folder keeps."""
        super().__init__(targets[-1])
        self._jobs = list(map(job_of, targets))
        self.identity = {**self._jobs[0].identity, "source": [job.identity.get("source") for job in self._jobs]}
        self.endpoints = self._jobs[0].endpoints
        self.total = sum(job.total for job in self._jobs)
        self.held_out = list(self.cases)

    def plan(self) -> Iterator[EpisodeSpec]:
        return (spec for job in self._jobs for spec in job.plan())

    def sample(self, size: int) -> Iterator[Weighted]:
        return (each for job in self._jobs for each in job.sample(max(size * job.total // self.total, 1)))

    def train_and_test(self, runner: Runner) -> list[str]:
        *folds, last = self._jobs
        for number, job in enumerate(folds, 1):
            say(f"Fold {number} of {len(folds)}.")
            job.train_and_test(cast(Runner, _RunnerOfFold(runner, f"fold-{number}")))
        say("Training on all the cases.")
        saved = "The saved policy was then trained on all the cases. The findings are of the folds' policies."
        return [*last.train_and_test(runner), saved]


class _RunnerOfFold:
    """The run's one runner, with a fold's state, files and curves kept apart under its name."""

    def __init__(self, runner: Runner, name: str) -> None:
        self._runner, self.store, self.curves = runner, _StoreOfFold(runner, name), _CurvesOfFold(runner, name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._runner, name)


class _StoreOfFold:
    def __init__(self, runner: Runner, name: str) -> None:
        self._store, self._name = runner.store, name
        self.folder: Path = runner.store.folder / name

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def _own(self, kind: str) -> str:
        return f"{kind} of {self._name}" if kind in _OF_ONE_TRAINING else kind

    def part(self, kind: str, name: str) -> Any:
        return self._store.part(self._own(kind), name)

    def parts(self, kind: str) -> dict[str, Any]:
        return self._store.parts(self._own(kind))

    def put(self, kind: str, name: str, body: Any) -> None:
        self._store.put(self._own(kind), name, body)


class _CurvesOfFold:
    def __init__(self, runner: Runner, name: str) -> None:
        self._curves, self._name = runner.curves, name

    def add(self, step: int, figures: Mapping[str, Sequence[float]]) -> None:
        self._curves.add(step, {f"{self._name}/{curve}": values for curve, values in figures.items()})
