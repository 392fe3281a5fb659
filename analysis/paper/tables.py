"""Picks the tables of a report that a paper can print, and words their captions."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from mootcourt.analysis.charts import SIMULATED, Mark, axis_of, forest, measured_by, number, split_by, terms_in
from mootcourt.analysis.metrics.rating import ONLY_TEAM
from mootcourt.analysis.paper import latex
from mootcourt.analysis.report.results import Results

MAX_ROWS = 30
_UNITS = {"points": "in percentage points", "Elo": "in Elo", "tokens": "in tokens", "dollars": "in dollars"}
_COUNTS = ("trials", "matches", "count")


def tables_of(results: Results) -> dict[str, pd.DataFrame]:
    """By a name for its files. A table with no estimate in it says nothing, and is left out."""
    found = [
        _headed(table, heading) for heading, part in results.parts for table in _frames(list(part.tables.values()))
    ]
    for name, table in results.audits:
        found.append(_headed(table.dropna(subset="value").drop(columns="run"), name if len(results.audits) > 1 else ""))
    for card in results.scorecards:
        heading = card.audit.name if len(results.scorecards) > 1 else ""
        found.append(_headed(card.table.drop(columns="run"), heading if card.speaks_for else "of another judge"))
    tables: dict[str, pd.DataFrame] = {}
    for table in filter(_has_estimates, found):
        stem = name = re.sub(r"[^a-z0-9]+", "-", _title(table).lower()).strip("-")[:60]
        for count in range(2, len(found) + 2):
            if name not in tables:
                break
            name = f"{stem}-{count}"
        tables[name] = table
    return tables


def _headed(table: pd.DataFrame, heading: str) -> pd.DataFrame:
    """Where each job has a table of its own, its title and its rows name the job."""
    if not heading or "title" not in table.attrs:
        return table
    headed = table.assign(job=heading)
    headed.attrs["title"] = f"{table.attrs['title']}, {heading}"
    return headed


def _frames(value: Any) -> Iterator[pd.DataFrame]:
    if isinstance(value, pd.DataFrame):
        yield value[value["note"] != ONLY_TEAM] if "note" in value else value
    for item in value if isinstance(value, list | tuple) else ():
        yield from _frames(item)


def _has_estimates(table: pd.DataFrame) -> bool:
    return "value" in table.attrs and bool(table[table.attrs["value"]].notna().any())


def _title(table: pd.DataFrame) -> str:
    labels = table.attrs["labels"]
    if "roles" in table.attrs:
        labels = [name for name in labels if name != "side"]
    is_split = table.attrs["value"] in ("rate", "per_win", "lost") and len(labels) == 1 and labels != ["side"]
    return table.attrs["title"] + (f", by {split_by(table)}" if is_split else "")


def _caption(table: pd.DataFrame, notes: dict[str, str], is_cut: bool) -> str:
    unit = _UNITS.get(table.attrs["unit"])
    sentences = [f"{terms_in(table)(SIMULATED)}."] if table.attrs["simulated"] else []
    sentences.append(", ".join(filter(None, [_title(table), unit])) + f"{measured_by(table)}.")
    if "p_adjusted" in table:
        sentences.append("The p-values are corrected by Holm’s method.")
    if is_cut:
        sentences.append(f"These are the first and last {MAX_ROWS // 2} of {len(table):,} rows.")
    sentences += [f"({mark}) {note[0].upper()}{note[1:]}." for note, mark in notes.items()]
    return " ".join(sentences)


def _p_value(p: float) -> str:
    return "–" if np.isnan(p) else "<.001" if p < 0.001 else f"{p:.3f}".removeprefix("0")


def _cells(mark: Mark, unit: str, notes: dict[str, str]) -> list[str]:
    ends = "–" if np.isnan(mark.low) else f"[{number(mark.low, unit)}, {number(mark.high, unit)}]"
    return [mark.label + (f" ({notes[mark.note]})" if mark.note else ""), number(mark.value, unit), ends]


def as_latex(name: str, table: pd.DataFrame) -> str:
    is_cut = len(table) > MAX_ROWS
    shown = table.iloc[np.r_[: MAX_ROWS // 2, -MAX_ROWS // 2 : 0]] if is_cut else table
    chart = forest(shown)
    said = dict.fromkeys(mark.note for mark in chart.marks if mark.note)
    notes = {note: str(count) for count, note in enumerate(said, 1)}
    rows = [_cells(mark, chart.unit, notes) for mark in chart.marks]
    value = axis_of(table) if table.attrs["value"] == "rate" else ""
    headings = [" · ".join(table.attrs["labels"]), value or table.attrs["value"], "95% interval"]
    extras: dict[str, list[str]] = {}
    if (across := table.attrs.get("across")) == "tokens":
        extras["tokens"] = [number(value, "") for value in shown[across]]
    elif across:
        extras["$ / 1,000"] = [number(1000 * value, "dollars") for value in shown[across]]
    elif "p_adjusted" in table:
        extras["p"] = list(map(_p_value, shown["p_adjusted"]))
    elif count := next((each for each in _COUNTS if each in table and each not in table.attrs["labels"]), None):
        extras["n"] = [number(value, "") for value in shown[count]]
    rows = [[*row, *(column[place] for column in extras.values())] for place, row in enumerate(rows)]
    headings = [terms_in(table)(heading).replace("_", " ").capitalize() for heading in headings]
    return latex.table(name, _caption(table, notes, is_cut), [*headings, *extras], rows)
