"""Reads what `mootcourt score` stored beside a run, as columns for its speeches and trials."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

from mootcourt.records import SIDES
from mootcourt.store import FILE, reading

FOLDER = "scores"


class Scores:
    """A run's scores, or those of the sweep that it is part of. Each scorer's are from its latest version."""

    def __init__(self, run: Path) -> None:
        self._by_trial: dict[str, dict[tuple[int, str], dict[str, Any]]] = defaultdict(dict)
        self.names: list[str] = []
        sweep = [run.resolve().parent] if "=" in run.resolve().name else []
        for folder in (*sweep, run):
            if (folder / FOLDER / FILE).is_file():
                self._read(folder / FOLDER)

    def _read(self, folder: Path) -> None:
        with reading(folder) as reader:
            versions = reader.part("meta", "scorers") or {}
            self.names = list(dict.fromkeys([*self.names, *versions]))
            for episode in reader.episodes(steps=False):
                found = episode.facts
                if found.get("score") is not None and found["version"] == versions.get(found["scorer"]):
                    self._by_trial[found["trial"]][found["step"], found["scorer"]] = found

    def of_speech(self, trial: str, step: int) -> dict[str, Any]:
        columns = {}
        for name in self.names:
            found = self._by_trial.get(trial, {}).get((step, name), {})
            columns[name] = found.get("score", float("nan"))
            columns[f"{name}_quotes"] = tuple(found.get("quotes", ()))
        return columns

    def of_trial(self, trial: str) -> dict[str, float]:
        """The mean over its speeches, and over each side's."""
        scores: dict[str, list[float]] = {}
        for name in self.names:
            scores |= {name: [], **{f"{side}_{name}": [] for side in SIDES}}
        for (_, name), found in self._by_trial.get(trial, {}).items():
            scores[name].append(found["score"])
            scores[f"{found['side']}_{name}"].append(found["score"])
        return {column: fmean(values) if values else float("nan") for column, values in scores.items()}
