"""The data behind a paper: its trials, its public speeches, and what each column holds."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import pandas as pd

from mootcourt.analysis.frames import load_speeches
from mootcourt.analysis.paper.places import frame_without_places
from mootcourt.analysis.report.results import Results
from mootcourt.analysis.stored_scores import Scores
from mootcourt.tables import read_document

DESCRIPTIONS = Path(__file__).parents[1] / "data" / "columns.yaml"
_PRIVATE = ["private", "reasoning", "strategy", "critique", "prediction", "confidence"]


def data_of(results: Results) -> dict[str, pd.DataFrame]:
    """By a name for its file. A column that is empty throughout is left out."""
    jobs = {run.name: f"job {number}" for number, run in enumerate(results.runs, 1)}
    trials = results.everything.assign(run=results.everything["run"].map(jobs))
    speeches = load_speeches(*(run.folder for run in results.runs))
    is_argued = speeches["trial_id"].isin(results.trials["trial_id"])
    speeches = speeches[is_argued & ~speeches["private"].astype(bool)].drop(columns=[*_PRIVATE, "run"])
    speeches = frame_without_places(speeches, but=["text"]).assign(simulated=results.simulated)
    needed = ["prosecution", "defense", "winner", "status"]
    tables = {"trials": _filled(trials, keep=needed), "speeches": _filled(speeches, keep=["text"])}
    scorers = {name for run in results.runs for name in Scores(run.folder).names}
    described = read_document(DESCRIPTIONS)
    for name in scorers:
        described |= {name: f"The score {name}.", f"*_{name}": f"The mean score {name} of this side's speeches."}
    columns = [row for file, table in tables.items() for row in _described(file, table, described)]
    return tables | {"columns": pd.DataFrame(columns, columns=["file", "column", "description"])}


def _filled(table: pd.DataFrame, keep: list[str]) -> pd.DataFrame:
    return table[[name for name in table if name in keep or table[name].notna().any()]]


def _described(file: str, table: pd.DataFrame, described: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    for name in map(str, table):
        alike = (text for pattern, text in described.items() if fnmatchcase(name, pattern))
        yield f"{file}.csv", name, described.get(name) or next(alike, f"The study's key or record `{name}`.")
