"""A job whose trials are judged again, as `checks` and `rival.model` ask, once they have been played."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import nullcontext

from mootcourt.errors import InputError
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import GameJob
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.rehearing import Rehearing, rehearing_of
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import fully_argued
from mootcourt.store import FILE, reading


class CheckedJob(GameJob):
    """Rehearings are no part of the study, so a finished folder may gain some, and pays only for those."""

    rehearing = Rehearing()

    def add_checks(self, checks: Collection[str] | None, trials: int) -> None:
        """`trials` is how many of the job's are argued."""
        if not isinstance(self.setup, Setup):
            if checks or self.study.seating.rival.model:
                raise InputError("checks= and rival.* have a judge rule again, and this game has none. Remove them.")
            return
        self.rehearing = rehearing_of(self.study.seating, self.setup, checks or ())
        self.total += trials * self.rehearing.rulings_a_trial
        if self.rehearing.rulings_a_trial:
            self.topics = None  # whoever asks for a check is told what came of it
        if rival := self.rehearing.rival:
            self.members = {**self.members, "rival": rival.record["seats"]["judge"]}
            self.endpoints += rival.endpoints

    def with_checks(self, specs: Iterable[EpisodeSpec]) -> Iterator[EpisodeSpec]:
        """For a plan: each trial, and then its rehearings. Until it is played, stand-ins take their place."""
        if not self.rehearing.rulings_a_trial:
            yield from specs
            return
        with reading(self.folder) if (self.folder / FILE).exists() else nullcontext() as reader:
            for spec in specs:
                yield spec
                if isinstance(spec, Spec):
                    episode = next(reader.episodes(spec.id), None) if reader else None
                    if episode and fully_argued(episode):
                        yield from self.rehearing.of(spec, episode)
                    elif not episode or episode.status == "failed":
                        yield from self.rehearing.of(spec, spec.rehearsal())

    def play_checks(self, runner: Runner, played: Iterable[EpisodeSpec]) -> None:
        if self.rehearing.rulings_a_trial and not runner.gate.stopped:
            runner.play(self._rehearings(runner, played))

    def _rehearings(self, runner: Runner, played: Iterable[EpisodeSpec]) -> Iterator[Spec]:
        for spec in (spec for spec in played if isinstance(spec, Spec)):
            episode = next(runner.store.episodes(spec.id), None)
            if episode and fully_argued(episode):
                yield from self.rehearing.of(spec, episode)
            elif episode and episode.status == "invalid":
                runner.spare(self.rehearing.rulings_a_trial)
