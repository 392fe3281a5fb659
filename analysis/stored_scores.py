"""Reads what `mootcourt score` stored beside a run, as columns for its speeches and trials."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from mootcourt.records import Episode
from mootcourt.store import FILE, reading

NAN = float("nan")


def name_in_sweep(run: Path) -> str:
    """Empty for a run that is no job of a sweep."""
    name = run.resolve().name
    return name if "=" in name and (run / FILE).is_file() else ""


def scores_folder(run: Path) -> Path:
    """A sweep's jobs share one, so that they are never compared on different versions of a scorer."""
    return (run.resolve().parent if name_in_sweep(run) else run) / "scores"


class Scores:
    """One run's scores. Each scorer's are from its latest version."""

    def __init__(self, run: Path) -> None:
        self._by_trial: dict[str, dict[tuple[int, str], Episode]] = defaultdict(dict)
        self.names: list[str] = []
        self._struck: set[tuple[str, int]] = set()
        if not (scores_folder(run) / FILE).is_file():
            return
        job = name_in_sweep(run)
        with reading(scores_folder(run)) as reader:
            versions = reader.part("meta", "scorers") or {}
            self.names = list(versions)
            for episode in reader.episodes(steps=False):
                spec = episode.spec
                if spec["job"] == job and spec["version"] == versions.get(spec["scorer"]):
                    self._by_trial[spec["trial"]][spec["step"], spec["scorer"]] = episode
        self._struck = _struck_steps(run)

    def of_speech(self, trial: str, step: int) -> dict[str, Any]:
        columns = {}
        for name in self.names:
            episode = self._by_trial.get(trial, {}).get((step, name))
            outcome = episode.outcome if episode else {}
            columns[name] = NAN if outcome.get("score") is None else outcome["score"]
            columns[f"{name}_quotes"] = tuple(outcome.get("quotes", ()))
        return columns

    def of_trial(self, trial: str, sides: Sequence[str]) -> dict[str, float]:
        """The mean over its speeches and over each side's, and how many have no score or rest on an unverified yes.

        The judge never heard a struck speech, so that is no part of these.
        """
        columns: dict[str, float] = {}
        for name in self.names:
            tried = [
                episode
                for (step, scorer), episode in self._by_trial.get(trial, {}).items()
                if scorer == name and (trial, step) not in self._struck
            ]
            columns[name] = _mean(tried)
            for side in dict.fromkeys([*sides, *(episode.spec["side"] for episode in tried)]):
                columns[f"{side}_{name}"] = _mean([episode for episode in tried if episode.spec["side"] == side])
            columns[f"{name}_unscored"] = sum(episode.status != "complete" for episode in tried)
            columns[f"{name}_unverified"] = sum("unverified" in episode.outcome for episode in tried)
        return columns


def _struck_steps(run: Path) -> set[tuple[str, int]]:
    with reading(run) as reader:
        has_objections = any("presiding" in setup["seats"] for setup in reader.parts("setup").values())
        trials = reader.episodes() if has_objections else ()
        return {
            (each.id, number) for each in trials for number, step in enumerate(each.steps) if step.notes.get("struck")
        }


def _mean(episodes: list[Episode]) -> float:
    scores = [episode.outcome["score"] for episode in episodes if episode.outcome.get("score") is not None]
    return fmean(scores) if scores else NAN
