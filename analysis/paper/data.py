"""The data behind a paper: its trials, its public speeches, what each column holds, and the prompts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import pandas as pd

from mootcourt.analysis.frames import load_speeches
from mootcourt.analysis.paper.case_words import CaseWords
from mootcourt.analysis.paper.places import frame_without_places
from mootcourt.analysis.report.results import Results
from mootcourt.analysis.report.runs import Run
from mootcourt.analysis.stats.roles import cast_of
from mootcourt.analysis.stored_scores import Scores
from mootcourt.records import SIDES
from mootcourt.tables import read_document
from mootcourt.text import digest

DESCRIPTIONS = Path(__file__).parents[1] / "data" / "columns.yaml"
_OF_EVIDENCE = ["struck", "verified_quotes", "unverified_quotes"]
_IN_A_GAME = {
    "case_id": "The scenario that was played.",
    "case_source": "A hash that copies share. Such scenarios count as one.",
    "case_file": "A hash of the scenario's facts.",
    "group": "Scenarios of one group count as one unit in the intervals. It is named by one of them.",
    "text": "What was said, or the move that was made.",
}
_PRIVATE = ["private", "reasoning", "strategy", "critique", "prediction", "confidence"]


def data_of(results: Results) -> dict[str, pd.DataFrame]:
    """By a name for its file. A column that is empty throughout is left out."""
    case_words = CaseWords(results.runs)
    trials = case_words.out_of_data(results.everything.drop(columns=["error", "reused_from"], errors="ignore"))
    speeches = load_speeches(*(run.folder for run in results.runs))
    is_argued = speeches["trial_id"].isin(results.trials["trial_id"])
    speeches = speeches[is_argued & ~speeches["private"].astype(bool)].drop(columns=[*_PRIVATE, "run"])
    speeches = case_words.out_of_speeches(speeches, trials)
    speeches = frame_without_places(speeches, but=["text"]).assign(simulated=results.simulated)
    needed = [*SIDES, "winner", "status"]
    if results.runs[0].is_game:
        needed, trials, speeches = ["status"], trials.drop(columns="procedure"), speeches.drop(columns=_OF_EVIDENCE)
    tables = {"trials": _filled(trials, keep=needed), "speeches": _filled(speeches, keep=["text"])}
    if reheard := [own.dropna(subset="check") for _, own in results.audited_inside if "check" in own]:
        again = pd.concat(reheard, ignore_index=True).drop(columns=["error", "reused_from"], errors="ignore")
        tables["rehearings"] = _filled(case_words.out_of_data(again), keep=needed)
    scorers = {name for run in results.runs for name in Scores(run.folder).names}
    described = {name: results.terms(text) for name, text in read_document(DESCRIPTIONS).items()}
    described |= _of_a_game(results) if results.runs[0].is_game else {}
    for name in scorers:
        described |= {name: f"The score {name}.", f"*_{name}": f"The mean score {name} of this side's speeches."}
    columns = [row for file, table in tables.items() for row in _described(file, table, described)]
    return tables | {"columns": pd.DataFrame(columns, columns=["file", "column", "description"])}


def _of_a_game(results: Results) -> dict[str, str]:
    game = results.runs[0].game
    seated = [name for name in results.trials if f"{name}_model" in results.trials]
    described = dict.fromkeys([*cast_of(results.trials), *seated], "This role's traits, joined by +.")
    for measure in game.measures:
        if measure.joint:
            described[measure.name] = f"The measure {measure.name}, of the whole game."
        else:
            described |= {f"{role}_{measure.name}": f"This role's {measure.name}." for role in game.roles}
    return described | _IN_A_GAME


def _filled(table: pd.DataFrame, keep: list[str]) -> pd.DataFrame:
    return table[[name for name in table if name in keep or table[name].notna().any()]]


def _described(file: str, table: pd.DataFrame, described: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    for name in map(str, table):
        alike = (text for pattern, text in described.items() if fnmatchcase(name, pattern))
        yield f"{file}.csv", name, described.get(name) or next(alike, f"The job's value of the key {name}.")


def _used(templates: Mapping[str, str], has_players: bool) -> Mapping[str, str]:
    """A user's game stores the court's templates too, because they are part of its trials' ids."""
    if "game_move" not in templates:
        return templates
    used = ("game_", "persona", "system") if has_players else ("game_", "persona")
    return {name: text for name, text in templates.items() if name.startswith(used)}


def prompts_of(runs: Sequence[Run]) -> list[Mapping[str, str]]:
    """Each different set of templates that was used."""
    found = {}
    for setup in (setup for run in runs for setup in run.setups.values() if "prompts" in setup):
        for own in [dict[str, str](), *setup.get("own_prompts", {}).values()]:
            templates = _used(setup["prompts"] | own, has_players=bool(setup.get("players")))
            found[digest(templates)] = templates
    return list(found.values())


def traits_of(results: Results) -> list[dict[str, str]]:
    """The words of each trait that was fielded."""
    fielded = {name for side in cast_of(results.trials) for team in results.trials[side] for name in team}
    stems = {stem for name in fielded for stem in re.split("[/@]", name)}
    traits = {name: trait["text"] for run in results.runs for name, trait in run.traits.items()}
    return [{"name": name, "text": text} for name, text in traits.items() if name in fielded | stems]
