"""Takes the words of the cases, which may be private or licensed, out of the frames that are published."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import pandas as pd

from mootcourt.analysis.paper.places import without_places
from mootcourt.analysis.pooling import contents
from mootcourt.analysis.report.results import Run
from mootcourt.records import SIDES
from mootcourt.store import reading

Case = Mapping[str, Any]
_THE_COURTS_WORDS = ("guilty", "not guilty", "yes", "no", "advocate a", "advocate b", *SIDES)
_EXHIBITS_NAME = re.compile(r"(?<=^Exhibit )(\d+): .*", re.S)
_RULED = re.compile(r'("verdict"\s*:\s*)("(?:[^"\\]|\\.)*")', re.I)


def _pattern(name: str) -> str:
    """A heading may have other spaces in a name than the case has."""
    return r"\s*".join(map(re.escape, "".join(name.split())))


def _heading(text: str, case: Case) -> str:
    """With a party named by its side, and a witness or an exhibit by its number."""
    for side in SIDES:
        if (party := case[f"{side}_label"]).casefold() not in _THE_COURTS_WORDS:
            text, found = re.subn(rf"(?i)^(Step \d+: )?{_pattern(party)}(?=, )", rf"\g<1>{side.capitalize()}", text)
            if found:
                break
    witnesses = sorted(enumerate(case.get("witnesses", ()), 1), key=lambda pair: -len(pair[1][0]))
    for number, (name, *_) in witnesses:
        text = re.sub(rf"(?<=Witness ){_pattern(name)}(?=, )", str(number), text)
        text = re.sub(rf"(?<= of ){_pattern(name)}(?=$|,| on issue)", f"witness {number}", text)
    return _EXHIBITS_NAME.sub(r"\1", text)


def _verdict(text: str, case: Case) -> str:
    """A verdict in the case's own words, such as the answer to a question, is named by its side."""
    sides = {case[f"{side}_verdict"]: side for side in SIDES}
    side = sides.get(text) or {words.casefold(): side for words, side in sides.items()}.get(text.strip().casefold())
    return f"for the {side}" if side and text.casefold() not in _THE_COURTS_WORDS else text


def _ruling(text: str, case: Case) -> str:
    def reworded(found: re.Match[str]) -> str:
        with suppress(ValueError):
            return found[1] + json.dumps(_verdict(json.loads(found[2]), case), ensure_ascii=False)
        return found[0]

    return _RULED.sub(reworded, text)


class CaseWords:
    def __init__(self, runs: Sequence[Run]) -> None:
        self._cases: dict[str, Case] = {}
        self._charges: dict[str, str] = {}
        for run in runs:
            with reading(run.folder) as reader:
                cases = reader.parts("case") if run.is_court else {}
            self._cases |= {content: cases[name] for name, content in contents(cases).items()}
        for case in self._cases.values():
            if case["charge"]:
                self._charges.setdefault(case["charge"], f"as in {without_places(case['id'])}")
        self._has_scenarios = runs[0].is_game
        self._tasks_from_files = {stage for run in runs for stage in ("test", "validation") if run.config.get(stage)}

    def _reworded(self, frame: pd.DataFrame, column: str, reword: Callable[[str, Case], str]) -> pd.DataFrame:
        def cell(value: Any, content: str) -> Any:
            if isinstance(value, tuple):
                return tuple(cell(item, content) for item in value)
            return reword(value, self._cases[content]) if isinstance(value, str) and content in self._cases else value

        if column not in frame or frame[column].isna().all():
            return frame
        return frame.assign(**{column: list(map(cell, frame[column], frame["case_content"]))})

    def out_of_trials(self, trials: pd.DataFrame) -> pd.DataFrame:
        """Before any table is made. Polls that follow the same turn of different witnesses then count together."""
        trials = trials.assign(charge=trials["charge"].map(lambda charge: self._charges.get(charge, charge)))
        trials = self._reworded(trials, "verdict", _verdict)
        trials = self._reworded(trials, "polled", _heading)
        trials = self._reworded(trials, "left_out", _heading)
        return trials.assign(left_out_text=None) if "left_out_text" in trials else trials

    def out_of_data(self, trials: pd.DataFrame) -> pd.DataFrame:
        """What the tables needed, and the rows may not show: a table's cells, and the tasks of the user's files."""
        trials = trials.drop(columns=[name for name in trials if str(name).startswith("group_")])
        if self._has_scenarios:  # an env's outcome may repeat its scenario's words, and a number cannot
            texts = trials.filter(regex="^outcome_").map(lambda cell: isinstance(cell, str | tuple | dict)).any()
            trials = trials.drop(columns=texts.index[texts])
        trials["group"] = trials.groupby("group")["case_id"].transform("min")
        if self._tasks_from_files and "outcome_question" in trials:
            trials.loc[trials["stage"].isin(self._tasks_from_files), ["outcome_question", "outcome_answer"]] = None
        return trials

    def out_of_speeches(self, speeches: pd.DataFrame, trials: pd.DataFrame) -> pd.DataFrame:
        """A speech that came with its case keeps its row and its scores, and loses its words."""
        of_trial = trials.drop_duplicates("trial_id").set_index("trial_id")
        speeches = speeches.assign(group=speeches["trial_id"].map(of_trial["group"]))
        speeches = self._reworded(speeches, "label", _heading)
        is_judge = speeches["side"] == "judge"
        speeches["text"] = speeches["text"].mask(is_judge, self._reworded(speeches, "text", _ruling)["text"])
        is_given = ~is_judge & (speeches["trial_id"].map(of_trial["procedure"]) == "given")
        quotes = [name for name in speeches if str(name).endswith("_quotes") and speeches[name].dtype == object]
        speeches.loc[is_given, ["text", *quotes]] = None
        return speeches
