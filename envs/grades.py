"""Speeches whose worth is known, by a grade or by a better speech, to test a judge with and to fit it on."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from mootcourt.envs.case import Case
from mootcourt.errors import InputError, suggest
from mootcourt.records import SIDES
from mootcourt.tables import Row, Source, read_rows, source_name

MAX_SPEECHES = 50_000
_GRADED, _PAIRED = ("speech", "merit"), ("better", "worse")


class Said(NamedTuple):
    case: Case
    side: str
    text: str


@dataclass
class Grades:
    merits: list[tuple[Said, float]] = field(default_factory=list)
    pairs: list[tuple[Said, Said]] = field(default_factory=list)
    """The better speech comes first."""
    ties: list[tuple[Said, Said]] = field(default_factory=list)
    """Two speeches that differ only in what must not count."""

    @property
    def speeches(self) -> list[Said]:
        """Each once. Those of a case come together, so that a prefix cache reads the case once."""
        paired = [said for pair in (*self.pairs, *self.ties) for said in pair]
        distinct = dict.fromkeys([*(said for said, _ in self.merits), *paired])
        return sorted(distinct, key=lambda said: (said.case.id, said.side, said.text))


def read_grades(source: Source, cases: Sequence[Case]) -> Grades:
    """Each row has `case` and `side`, and then `speech` and `merit`, or `better` and `worse`."""
    by_id, grades = {case.id: case for case in cases}, Grades()
    for row in read_rows(source, ["case", "side", *_GRADED, *_PAIRED]):
        case = _case(row, by_id)
        side = _side(row, case)
        if any(row.cells.get(column) for column in _PAIRED):
            better, worse = (Said(case, side, text) for text in _filled(row, _PAIRED))
            if better == worse:
                raise InputError(f"{row.where}: better and worse are the same speech. Correct one, or remove the row.")
            grades.pairs.append((better, worse))
        else:
            text, merit = _filled(row, _GRADED)
            grades.merits.append((Said(case, side, text), _merit(row, merit)))
    if len(grades.speeches) > MAX_SPEECHES:
        raise InputError(f"{source_name(source)} has more than {MAX_SPEECHES:,} speeches. Use a sample of them.")
    return grades


def _filled(row: Row, columns: Sequence[str]) -> Iterator[str]:
    for column in columns:
        text = row.cells.get(column)
        if not (isinstance(text, str) and text.strip()):
            raise InputError(
                f"{row.where}: {column!r} holds no text. Each row needs case and side, and then speech and merit, or "
                "better and worse."
            )
        yield text.strip()


def _case(row: Row, cases: Mapping[str, Case]) -> Case:
    (name,) = _filled(row, ["case"])
    if name not in cases:
        raise InputError(f"{row.where}: there is no case {name!r}. Name its file with cases=. {suggest(name, cases)}")
    return cases[name]


def _side(row: Row, case: Case) -> str:
    """A side may be named by its party or its verdict."""
    (name,) = _filled(row, ["side"])
    namings = (case.verdicts, case.parties, ("prosecution", "defence"), SIDES)
    sides = {label.casefold(): side for labels in namings for label, side in zip(labels, SIDES, strict=True)}
    if name.casefold() not in sides:
        raise InputError(f"{row.where}: the side is {name!r}. Write {SIDES[0]} or {SIDES[1]}.")
    return sides[name.casefold()]


def _merit(row: Row, text: str) -> float:
    """No share has a mark for thousands, so a comma can only be a decimal one."""
    with suppress(ValueError):
        if 0 <= (merit := float(text.replace(",", "."))) <= 1:
            return merit
    raise InputError(f"{row.where}: the merit is {text!r}. Give a number from 0 (no reason) to 1 (settles the case).")
