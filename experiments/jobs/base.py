"""What a command tells the runner about its work."""

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from mootcourt.agents.traits import Trait
from mootcourt.envs.case import Case
from mootcourt.experiments.config.groups import CaseKeys, RunOptions
from mootcourt.experiments.config.schema import Config, RunConfig
from mootcourt.experiments.episode import EpisodeSpec, Weighted, scaled_up
from mootcourt.experiments.jobs.resolve import seating_of
from mootcourt.experiments.runtime.curves import check_tensorboard
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.endpoints import check_usable
from mootcourt.experiments.trials.game import Game, Scenario
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.replay import check_played_alike
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.study import Study
from mootcourt.measures import COURT, GameType
from mootcourt.store import FILE, reading
from mootcourt.tables import user_path
from mootcourt.text import digest


class Job:
    """One command's work in one run folder. A subclass refuses bad keys in `__init__`, and makes no call there."""

    kind = "run"
    unit = "trials"
    accumulates = False
    """Its folder keeps what earlier starts made, even if they made no call."""
    adaptive = False
    """Its later trials depend on its earlier ones."""
    topics: Collection[str] | None = ()
    """Those of the findings that it prints at its end. None is all of them."""
    identity: Mapping[str, object]
    """What may not change within one folder."""
    total: int
    """How many trials it plans."""
    game: GameType | None = None
    """Its roles and measures, which the statistics read."""
    cases: Sequence[Scenario] = ()
    traits: Sequence[Trait] = ()
    members: Mapping[str, object] = {}
    """What a later start may add to the folder but may not change, such as a tournament's entries, by its key."""

    def __init__(self, config: Config, setup: SeatSetup) -> None:
        self.config, self.setup = config, setup
        self.given = config
        """The keys as the user gave them, before the job filled in any."""
        self.running = config.part(RunOptions)
        if self.running.tensorboard:
            check_tensorboard()
        self.endpoints = setup.endpoints
        keys = config.part(RunConfig)
        self.predicts_rows = bool(keys.table) or staging_of(keys.procedure).is_debate

    def plan(self) -> Iterable[EpisodeSpec]:
        """The trials or, where they depend on results, stand-ins that cost about the same."""
        raise NotImplementedError

    def sample(self, size: int) -> Iterable[Weighted]:
        """About `size` trials that stand for a plan too long to go through. The first will do, if all are alike."""
        return scaled_up(self.plan(), self.total, size)

    def play(self, runner: Runner) -> list[str]:
        """Returns what the user should be told, beside the findings."""
        runner.play(self.plan())
        return []

    def join_sweep(self, jobs: int) -> None:
        """Note that it is one of this many jobs."""

    @property
    def spared(self) -> int:
        """How many of its trials an earlier start found needless."""
        return 0

    def outlook(self) -> tuple[list[str], tuple[float, float]]:
        """For a dry run: what to say of its plan, and the shares of what is left that it can expect to play.

        The first share is for hypotheses that are false, and the second for ones that are true.
        """
        return [], (1, 1)

    def check_code(self) -> None:
        """Refuse a folder whose episodes a user's own code would now play otherwise."""

    def check_models(self) -> None:
        for endpoint in self.endpoints:
            check_usable(endpoint, self.running)
        seating_of(self.config).check_urls_used(self.endpoints)

    @property
    def folder(self) -> Path:
        """By default it is named after the study, so that the same command finds it again."""
        if self.running.out:
            return user_path(self.running.out)
        endpoint = self.setup.seats["defense"].endpoint if "defense" in self.setup.seats else self.endpoints[0]
        model = re.sub(r"[^\w.]+", "-", endpoint.model.rpartition("/")[2])
        table = digest(keys.model_dump()) if (keys := self.config.part(CaseKeys).table) else ""
        prefix = f"{self.kind}-" if self.kind != "run" else "" if self.game == COURT else "game-"
        return Path("runs", f"{prefix}{model}-{digest(self.identity, self._name_of_cases() + table)[:8]}")

    @property
    def reported(self) -> Path:
        """The run whose report is written at the end."""
        return self.folder

    def _name_of_cases(self) -> str:
        return os.path.relpath(str(self.config.part(CaseKeys).cases))


class GameJob(Job):
    """A job whose episodes are those of one game."""

    def __init__(self, config: Config, study: Game, command: str, **facts: object) -> None:
        """`facts` are what else, beside the study, may not change within its folder."""
        super().__init__(config, study.setup)
        self.study, self.game = study, study.type
        self.cases, self.traits = study.cases, list(study.traits.values())
        self.identity = {"command": command, **study.identity, **facts}
        self.total = len(study)
        self.studies = [study]
        """With those of any further arms."""

    def check_code(self) -> None:
        if (self.folder / FILE).exists():
            with reading(self.folder) as reader:
                check_played_alike(reader, self.studies)

    def _name_of_cases(self) -> str:
        is_named = isinstance(self.config.part(CaseKeys).cases, str)
        return super()._name_of_cases() if is_named else self.study.docket[0].fingerprint


class StudyJob(GameJob):
    """A job whose trials are in the courtroom."""

    study: Study
    setup: Setup
    cases: Sequence[Case]
