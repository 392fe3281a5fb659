"""What a report needs of each run's folder, beside its trials."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from mootcourt.analysis.frames import RunPath, folders, precisions
from mootcourt.errors import InputError
from mootcourt.measures import COURT, GameType
from mootcourt.records import SIDES
from mootcourt.store import FILE, reading, sweep_jobs
from mootcourt.tables import user_path


class Run:
    def __init__(self, folder: Path) -> None:
        with reading(folder) as reader:
            meta, setups = reader.parts("meta"), reader.parts("setup")
            self.finished, self.unfinished = reader.finished(), reader.unfinished()
            self.spent, self.traits, self.members = reader.spent(), reader.parts("trait"), reader.parts("member")
            self.served = reader.served()
            self.precision = precisions(reader)
        self.folder, self.name = folder, folder.resolve().name
        self.kind, self.study = meta.get("kind", ""), meta.get("study", {})
        if self.kind == "score":
            raise InputError(f"{folder} holds the scores of the run around it. Report that run.")
        self.config, self.starts, self.setups = meta.get("config", {}), meta.get("starts", []), setups
        self.shown_config = self.config
        """The keys as a finding may name them."""
        self.traits_shown = meta.get("traits")
        self.planned = meta.get("planned", 0)
        self.retired_keys = meta.get("retired_keys", {})
        """Those that the version which played it needs, and today's no longer has."""
        self.versions = sorted({start["mootcourt"] for start in meta.get("starts", [])})
        self.game = GameType.restored(meta["game"]) if "game" in meta else COURT
        self.is_court = self.game == COURT and self.kind != "selfplay"
        self.is_game = self.game != COURT and self.kind != "selfplay"
        """It is of a game that has scenarios, and no judge."""
        declared = [each.name for each in self.game.measures if self.is_court or self.is_game]
        asked = self.study.get("measure") or self.config.get("measure")
        self.measure = asked if asked in declared else None
        """None stands for the game's first."""
        self.from_table = bool(meta.get("config", {}).get("table"))
        self.debated = self.kind == "run" and self.study.get("procedure") == "seven_turn"
        self.learning = meta.get("learning", {})
        self.playbook, self.tactics = meta.get("playbook"), meta.get("tactics")
        self.written = meta.get("discovery", [])
        self.layers, self.speeches = meta.get("layers"), meta.get("speeches")
        recipe = meta.get("progress", {}).get("recipe")
        self.changes = recipe.get("changes") if isinstance(recipe, dict) else None

    @cached_property
    def verdicts(self) -> set[str]:
        if not self.is_court:
            return set()
        with reading(self.folder) as reader:
            return {case[f"{side}_verdict"] for case in reader.parts("case").values() for side in SIDES}

    def uncalibrated_for(self, verdicts: set[str]) -> bool:
        return self.is_court and any(is_uncalibrated(setup, verdicts) for setup in self.setups.values())


def bench_of(setup: Mapping[str, Any]) -> dict[str, Any]:
    """The seats that rule."""
    return {role: seat for role, seat in setup["seats"].items() if role.startswith(("judge", "juror_"))}


def is_scored(judge: Mapping[str, Any]) -> bool:
    """Whether its ruling is read from the model's probabilities, and not from its text."""
    return judge["model"].startswith("hf/") and judge.get("judging") != "written"


def is_uncalibrated(setup: Mapping[str, Any], verdicts: set[str]) -> bool:
    scored = filter(is_scored, bench_of(setup).values())
    return any(verdicts - _fitted_verdicts(judge["calibration"] or {}) for judge in scored)


def _fitted_verdicts(calibration: Mapping[str, Any]) -> set[str]:
    weighed = (verdict for *verdicts, _ in calibration.get("thresholds", ()) for verdict in verdicts)
    return {*calibration.get("verdicts", ()), *weighed}


def read_runs(run: RunPath, *more: RunPath) -> list[Run]:
    """These runs and the audits stored inside them. A report is sent to others, so they go by name and not by path."""
    given = folders(run, *more)
    stored_inside = (each for folder in (user_path(run), *given) for each in sorted(folder.glob("audit*")))
    inside = [each for each in stored_inside if (each / FILE).is_file() or sweep_jobs(each)]
    runs = [Run(folder) for folder in folders(*given, *inside)]
    names = [each.name for each in runs]
    for number, each in enumerate(runs, 1):
        if names.count(each.name) > 1:
            each.name += f" ({number})"
    return runs
