"""Turns each row of any table into a case for a yes-or-no debate."""

import logging
import re
from collections.abc import Sequence

from mootcourt.envs.case import Case
from mootcourt.errors import InputError, naming, require, suggest
from mootcourt.tables import Row, Source, read_rows, source_name
from mootcourt.tables.leaks import giveaways
from mootcourt.tables.rows import cell, column_key, column_names
from mootcourt.tables.values import GAPS, canonical_columns, number, plain, warn_of_other_outcomes
from mootcourt.text import printable

_MARKS = {".": ".", "point": ".", ",": ",", "comma": ","}
_SPELLINGS = dict.fromkeys(("yes", "y", "true", "t", "1"), "yes") | dict.fromkeys(("no", "n", "false", "f", "0"), "no")
_WINNERS = {True: "prosecution", False: "defense", None: None}
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.I)

log = logging.getLogger("mootcourt")
Columns = dict[str, list[str]]


def load_table(
    source: Source,
    *,
    outcome: str,
    question: str,
    hide: Sequence[str] = (),
    groups: Sequence[str] = (),
    positive: str | None = None,
    id: str | None = None,
    decimal: str | None = None,
) -> list[Case]:
    """A case for every row. The prosecution argues that the answer to `question` is yes.

    The seats see every column but `outcome`, `id` and those in `hide`. `groups` names the columns by which
    error rates are compared, hidden or not. `positive` is the outcome that means yes. `decimal` is `point` or
    `comma`, or the mark itself, for numbers such as 1,234.
    """
    name, question = source_name(source), printable(question or "").strip()
    require(question, "table.question is empty. Give the yes-or-no question that the outcome answers.")
    require(outcome, "table.outcome is empty. Name the column that holds the true answer.")
    require(decimal is None or decimal in _MARKS, f"table.decimal is {decimal!r}. Use point or comma.")
    hide = [hide] if isinstance(hide, str) else hide
    groups = [groups] if isinstance(groups, str) else groups
    rows = read_rows(source, [str(column) for column in (outcome, id or "id", *groups)], need=str(outcome))
    present = column_names(rows)
    (answer,) = _find(name, "outcome", [outcome], present)
    (label,) = _find(name, "id", [id], present) if id else ["id"]
    unseen = {answer, label, *_find(name, "hide", hide, present)}
    grouped = _find(name, "groups", groups, present)
    shown = [column for column in present if column not in unseen]
    used = dict.fromkeys([*shown, *grouped])
    for row in rows:
        row.check(used)
    columns = canonical_columns(rows, list(used), decimal and _MARKS[decimal])
    features = {column: columns[column] for column in shown if any(columns[column])}
    strata = {column: columns[column] for column in grouped}
    require(features, f"{name} has no filled column to show. Add one, or take one out of table.hide.")
    answers = _answers(name, rows, answer, positive)
    _check_ends(rows, answers, features)
    cases = []
    for index, (row, case_id) in enumerate(zip(rows, _ids(rows, label), strict=True)):
        facts = tuple((column, values[index]) for column, values in features.items())
        summary = "\n".join(_line(column, value) for column, value in facts if value)
        require(summary, f"{row.where}: every shown column is empty. Fill one in or remove the row.")
        case = Case(
            id=case_id,
            summary=summary,
            issues=(question,),
            outcome=_WINNERS[answers[index]],
            prosecution_verdict="yes",
            defense_verdict="no",
            features=facts,
            strata=tuple((column, values[index]) for column, values in strata.items()),
        )
        cases.append(case)
    _warn(name, answer, answers, features, strata)
    return cases


def _warn(name: str, outcome: str, answers: Sequence[bool | None], features: Columns, strata: Columns) -> None:
    if len(known := set(answers) - {None}) < 2:
        held = f"only the outcome {'yes' if True in known else 'no'}" if known else "no outcome"
        log.warning("%s: %r holds %s, so accuracy means little. Check table.outcome.", name, outcome, held)
    for column, reason in giveaways(features, answers).items():
        log.warning("%s: %r gives the outcome away: %s. Add it to table.hide.", name, column, reason)
    for column, values in strata.items():
        spellings: dict[str, str] = {}
        for value in dict.fromkeys(values):
            if (first := spellings.setdefault(value.casefold().rstrip("."), value)) != value:
                log.warning("%s: %r and %r in %r count as two groups. Spell them alike.", name, first, value, column)
                break


def _find(name: str, key: str, wanted: Sequence[str], present: list[str]) -> list[str]:
    columns = {column_key(str(column)): column for column in wanted}
    for column, typed in columns.items():
        if column not in present:
            raise InputError(f"table.{key}: {name} has no column {typed!r}. {printable(suggest(column, present))}")
    return list(columns)


def _line(column: str, value: str) -> str:
    """A value's later lines are indented, so that they cannot pose as columns."""
    return f"{printable(column).replace('_', ' ').strip()}: {value}".replace("\n", "\n  ")


def _typed(row: Row, column: str) -> str:
    with naming(row.where):
        return plain(column, row.cells.get(column))


def _ids(rows: Sequence[Row], column: str) -> list[str]:
    seen: dict[str, str] = {}
    for count, row in enumerate(rows, 1):
        case_id = _typed(row, column) or f"row-{count}"
        if case_id in seen:
            raise InputError(
                f"{row.where}: the id {case_id!r} is also at {seen[case_id]}. "
                "Make ids unique, or name another column with table.id."
            )
        seen[case_id] = row.where
    return list(seen)


def _word(text: str) -> str:
    word = number(text) or number(text, ",") or " ".join(text.casefold().split()).rstrip(".")
    return _SPELLINGS.get(word, word)


def _answers(name: str, rows: Sequence[Row], column: str, positive: str | None) -> list[bool | None]:
    words = [_word(_typed(row, column)) for row in rows]
    yes, no = "yes", "no"
    if positive is not None:
        yes = _word(str(cell(positive)).strip())
        others = [word for word in dict.fromkeys(words) if word and word != yes]
        # Beside one other value, "none" is an outcome and not a gap.
        real = [word for word in others if word not in GAPS] or [word for word in others if word == "none"]
        if not yes or (yes not in words and len(real) > 1):
            typed = dict.fromkeys(filter(None, (_typed(row, column)[:60] for row in rows)))
            raise InputError(f"table.positive: no row has {positive!r} in {column!r}. {suggest(str(positive), typed)}")
        no = max(real[:20], key=words.count, default="")
    third = [row for row, word in zip(rows, words, strict=True) if word not in (yes, no) and word not in GAPS]
    if third and not {yes, no} <= set(words):  # then it may be the file's own word for one of the two
        hint = " If the row holds units, totals or notes, remove it." if third[0] in (rows[0], rows[-1]) else ""
        raise InputError(
            f"{third[0].where}: the outcome {_typed(third[0], column)[:60]!r} is not yes or no, true or false, or 1 "
            f"or 0. Correct it, or name the yes value with table.positive.{hint}"
        )
    if third:
        described = f"{name}, where {yes!r} is yes and {no[:60]!r} is no" if positive else name
        warn_of_other_outcomes(described, third[0].where, [_typed(row, column) for row in third])
    meanings = {no: False, yes: True, "": None}
    return [meanings.get(word) for word in words]


def _check_ends(rows: Sequence[Row], answers: Sequence[bool | None], features: Columns) -> None:
    """A line of units under the headings, or of totals or notes at the foot, would pass for an undecided case."""
    for end in (0, -1):
        if answers[end] is not None or len(rows) < 3:
            continue
        typed = [str(value).strip() for value in rows[end].cells.values() if value]
        filled = [values for values in features.values() if values[end].casefold() not in GAPS]
        units = filled and all(_among_numbers(values[end], values) for values in filled)
        note = end == -1 and len(typed) == 1 and len(features) > 2
        if units or note or any(map(_TOTAL.fullmatch, typed[:1])):
            raise InputError(
                f"{rows[end].where} has no outcome and looks like a line of units, totals or notes. Remove it."
            )


def _among_numbers(word: str, values: Sequence[str]) -> bool:
    return [value for value in values if value and not number(value)] == [word] and any(map(number, values))
