"""Turns the rows of a user's file into cases."""

import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from mootcourt.envs.case import LIST_FIELDS, SPEECH_FIELDS, Case
from mootcourt.envs.case_columns import FIELDS, LAW_FIELDS, mapped_rows
from mootcourt.envs.evidence.cells import CaseFolder
from mootcourt.envs.exam_rows import quoted_texts
from mootcourt.envs.law import law_from, part_named
from mootcourt.envs.question_set import drawn, question_set
from mootcourt.errors import InputError
from mootcourt.records import SIDES
from mootcourt.tables import Source, source_name, user_path
from mootcourt.tables.lists import typed_list
from mootcourt.tables.rows import column_key, columns_in
from mootcourt.tables.values import GAPS, number, plain, warn_of_other_outcomes, written_list
from mootcourt.text import printable, seed_of

NAMED_ROWS = 20
MAX_ISSUES = 100
MAX_SPEECHES = 1000
_OUTCOMES = (
    ("prosecution", "guilty", "convicted", "true", "yes", "y", "1"),
    ("defense", "defence", "not_guilty", "innocent", "acquitted", "false", "no", "n", "0"),
)

log = logging.getLogger("mootcourt")


def read_cases(
    source: Source,
    columns: Mapping[str, str],
    *,
    parties: Sequence[str] | None,
    verdicts: Sequence[str] | None,
    question: str | None,
    seed: int,
) -> list[Case]:
    """An odd row refuses a file of cases. In a file of questions, which is seldom the user's own, it is left out."""
    name, question = source_name(source), plain("question", question)
    rows, mapping = mapped_rows(source, columns, has_question=bool(question), has_verdicts=bool(verdicts))
    questions = question_set(name, rows, mapping)
    used = {part for column in mapping.values() for part in columns_in(column)}
    folder = CaseFolder(user_path(name).parent)
    defaults = _by_side("label", parties) | _by_side("verdict", verdicts) | {"question": question}
    cases: dict[str, Case] = {}
    seen: dict[str, str] = {}
    others: dict[str, tuple[str, Case]] = {}
    odd: list[str] = []
    for count, row in enumerate(rows, 1):
        try:
            row.check(used)
            cells = {field: row.cells.get(column) for field, column in mapping.items() if field in FIELDS}
            case, other_outcome = _case(cells, defaults | {"id": f"row-{count}"}, folder)
            if questions:
                draw: dict[str, Any] = drawn(questions.answers(row), seed_of(seed, case.id))
                case = replace(case, **draw)
        except InputError as error:
            odd.append(str(error) if str(error).startswith(row.where) else f"{row.where}: {error}")
            if "summary" in mapping and not questions:
                raise InputError(odd[0]) from None
            continue
        if case.id in cases:
            raise InputError(f"{row.where}: the id {case.id!r} is also at {seen[case.id]}. Make ids unique.")
        cases[case.id], seen[case.id] = case, row.where
        if other_outcome:
            others[row.where] = other_outcome, case
    if odd:
        _check_odd_rows(name, odd, len(rows))
    if others:
        _check_other_outcomes(name, list(cases.values()), others)
    return list(cases.values())


def _check_odd_rows(name: str, odd: Sequence[str], rows: int) -> None:
    """If most rows are odd, it is the keys that are wrong."""
    if 2 * len(odd) > rows:
        count = f" {len(odd):,} of {rows:,} rows give no case." if len(odd) > 1 else ""
        raise InputError(odd[0] + count)
    more = [f"... and {len(odd) - NAMED_ROWS:,} more."] if len(odd) > NAMED_ROWS else []
    lines = printable("\n  ".join([*odd[:NAMED_ROWS], *more]))
    log.warning("%s: left out %d of %d rows.\n  %s", name, len(odd), rows, lines)


def _by_side(field: str, labels: Sequence[str] | None) -> dict[str, str]:
    return {f"{side}_{field}": label for side, label in zip(SIDES, labels, strict=True)} if labels else {}


def _check_other_outcomes(name: str, cases: Sequence[Case], others: Mapping[str, tuple[str, Case]]) -> None:
    """Beside both sides' outcomes, a third such as `maybe` is unknown. In place of one, it is that side's own word."""
    where, (value, case) = next(iter(others.items()))
    if not {each.outcome for each in cases} >= set(SIDES):
        raise InputError(
            f"{where}: the outcome {value[:60]!r} names neither side. Use {case.verdicts[0]!r} or "
            f"{case.verdicts[1]!r}, true or false, or name the file's own two words with verdicts=[FIRST,SECOND]."
        )
    warn_of_other_outcomes(name, where, [value for value, _ in others.values()])


def _text(field: str, value: Any) -> str:
    if field == "summary" and isinstance(value, list):  # its paragraphs
        return plain(field, "\n".join(filter(None, (plain(field, part) for part in value))))
    return plain(field, value)


def _items(field: str, value: Any) -> tuple[str, ...]:
    """A list, or a cell that holds one: as JSON or pandas writes it, as bullets or lines, or between `|` marks."""
    if isinstance(value, str) and re.fullmatch(r"""\s*\[\s*(["'].*)?\]\s*""", value, re.S):
        value = written_list(value)
        if value is None:
            raise InputError(f"'{field}' looks like a list but cannot be read as one. Correct it.")
    if not isinstance(value, list):
        value = typed_list(plain(field, value))
    return tuple(filter(None, (_text(field, item) for item in value)))


def _listed(value: Any) -> Any:
    """The texts of a list of them that was written into a cell. Any other value, such as `[1, 2]`, is as it was."""
    written = quoted_texts(value)
    return value if written is None else written


def _speeches(field: str, value: Any) -> tuple[str, ...]:
    """A list holds several speeches. Any other cell is one, whatever lines or marks it has."""
    value = _listed(value)
    speeches = value if isinstance(value, list) else [value]
    if len(speeches) > MAX_SPEECHES:
        raise InputError(f"'{field}' lists more than {MAX_SPEECHES:,} speeches. Join some.")
    texts = tuple(plain(field, speech) for speech in speeches)
    if any(texts) and not all(texts):
        raise InputError(f"speech {texts.index('') + 1} of '{field}' is empty. Fill it in or remove it.")
    return tuple(filter(None, texts))


def _law(value: Any) -> tuple[str, ...]:
    """A cell holds a mapping of its parts, which may be written as JSON, or else a list."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        value = next(iter(written_list(f"[{value}]") or ()), None)
        if not isinstance(value, dict):
            raise InputError("'law' looks like JSON but cannot be read. Correct it, and use double quotes.")
    if isinstance(value, dict):
        value = {key: _part_of_law(part_named(key), cell) for key, cell in value.items()}
    elif not isinstance(value, list):
        value = _items("law", value)
    return tuple(plain("law", line) for line in law_from(value))


def _part_of_law(part: str, cell: Any) -> Any:
    is_typed_list = isinstance(cell, str) and part != "standard"
    return _items(f"law.{part}", cell) if is_typed_list else cell


def _value(field: str, value: Any, folder: CaseFolder) -> object:
    if field == "law":
        return _law(value)
    if field in LAW_FIELDS:
        return _law({LAW_FIELDS[field]: value})
    if field == "passage":
        return folder.text_or_document(field, _listed(value))
    if field in SPEECH_FIELDS:
        return _speeches(field, value)
    if field in ("exhibits", "witnesses"):
        return list(folder.named_records(field, value))
    return _items(field, value) if field in LIST_FIELDS else _text(field, value)


def _case(cells: Mapping[str, Any], defaults: Mapping[str, str], folder: CaseFolder) -> tuple[Case, str]:
    """The case, and its outcome as written if that names neither side."""
    values: dict[str, Any] = {"summary": "", **defaults}
    for name, value in cells.items():
        if given := _value(name, value, folder):
            values[name] = given
    outcome = values.pop("outcome", "")
    values["law"] = [line for field in ("law", *LAW_FIELDS) for line in values.pop(field, ())]
    if len(values.get("issues", ())) > MAX_ISSUES:
        raise InputError(f"it has more than {MAX_ISSUES} issues. Merge some.")
    labels = [values.get(f"{side}_label", side) for side in SIDES]
    if labels[0].casefold() == labels[1].casefold():  # as in Marlowe v. Marlowe
        labels = [f"{label} ({side})" for label, side in zip(labels, SIDES, strict=True)]
        values |= _by_side("label", labels)
    if all(column_key(label) not in words for label, words in zip(labels, _OUTCOMES, strict=True)):
        # A dispute between named parties is won by one of them; nobody is found guilty.
        values = _by_side("verdict", labels) | values
    case = Case(**values)
    side = side_named(outcome, case)
    is_understood = side or column_key(outcome).rstrip(".") in GAPS
    return replace(case, outcome=side), "" if is_understood else outcome


def side_named(value: str, case: Case) -> str | None:
    """The side that a verdict, a party's name or a word such as "yes" stands for."""
    if value in case.verdicts:
        return SIDES[case.verdicts.index(value)]
    word = column_key(value).rstrip(".")
    letters = [("a", "b")] if case.question else []
    for labels in (case.verdicts, case.parties, *letters):
        if named := [side for side, label in zip(SIDES, labels, strict=True) if word == column_key(label).rstrip(".")]:
            return named[0] if len(named) == 1 else None
    for side, words in zip(SIDES, _OUTCOMES, strict=True):
        if word in words or (number(value) or number(value, ",")) in words:
            return side
    return None
