"""Excel workbooks: the right sheet, with each cell as it was typed. No formula or macro is run."""

import io
import logging
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from mootcourt.errors import InputError, suggest
from mootcourt.tables.files import read_bytes
from mootcourt.tables.rows import (
    HEADER_SEARCH_ROWS,
    MAX_BYTES,
    Row,
    cell,
    check_size,
    column_key,
    find_header,
    headings,
)

MAX_ZIP_GROWTH = 200
_OLE = b"\xd0\xcf\x11\xe0"
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|([- ])|(0)')

log = logging.getLogger("mootcourt")
Grid = dict[int, dict[int, str]]


class _Fault(str):
    """Stands in a cell that has no value, and says why."""


class _Sheet(WorkSheetParser):
    """openpyxl's public readers trust the sheet's stated size, and give either formulas or their values.

    Its parser yields only the cells that exist, so one pass finds values, uncalculated formulas and merges.
    """

    def __init__(self, sheet: Any, uncalculated: bool) -> None:
        book = sheet.parent
        formats = (book.epoch, book._date_formats, book._timedelta_formats)
        super().__init__(sheet._get_source(), sheet._shared_strings, True, *formats)
        self.sheet, self.uncalculated = sheet, uncalculated

    def parse_cell(self, element: Any) -> tuple[int, str]:
        found = super().parse_cell(element)
        value, column = found["value"], found["column"]
        # A formula that gives empty text is marked "str". Some libraries store 0 and ask Excel to calculate.
        missing = (value is None and element.get("t") != "str") or (self.uncalculated and value == 0)
        if missing and element.find(FORMULA_TAG) is not None:
            return column, _Fault("is a formula with no saved value. Open the workbook in a spreadsheet and save it.")
        if found["data_type"] == "e":
            return column, _Fault(f"holds the error {value}. Correct or clear the cell.")
        if type(value) in (int, float) and found["style_id"]:
            return column, _formatted(value, ReadOnlyCell(self.sheet, **found).number_format)
        return column, cell(unescape(value) if isinstance(value, str) else value)

    def filled_rows(self) -> Iterator[tuple[int, dict[int, str]]]:
        with self.source:
            for number, cells in self.parse():
                if filled := {column: text for column, text in cells if text.strip()}:
                    yield number, filled


def workbook_rows(path: Path, sheet: str | None, expect: set[str], need: str | None) -> Iterator[Row]:
    data = read_bytes(path)
    if data.startswith(_OLE):
        raise InputError(f"{path} has a password or is an old .xls workbook. Save it as .xlsx with no password.")
    try:
        uncalculated = _check_archive(path, data)
        # The warnings concern styles and extensions that would be lost on saving.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as book,
        ):
            chosen = _named(path, book, sheet) if sheet else _choose(path, book, expect, need)
            parser = _Sheet(chosen, uncalculated)
            grid = _grid(path, parser)
    except InputError:
        raise
    except Exception as error:  # a damaged workbook raises whatever zipfile, zlib, expat or openpyxl trips on
        problem = " ".join(str(error).split())[:200]
        raise InputError(f"{path} cannot be read as a workbook ({problem}). Save it again as .xlsx or .csv.") from None
    if not grid:
        return
    merges = [merge.bounds for merge in parser.merged_cells.mergeCell] if parser.merged_cells else []
    # A title or a heading merged across columns names only the first of them.
    _spread(path, grid, [(left, top, left, bottom) for left, top, _, bottom in merges])
    numbers = list(grid)
    start = find_header((grid[number].values() for number in numbers[:HEADER_SEARCH_ROWS]), expect)[1]
    _spread(path, grid, [merge for merge in merges if merge[1] > numbers[start]])
    place, names = f"{path}, sheet {chosen.title!r}, row", dict(sorted(grid[numbers[start]].items()))
    if fault := next((name for name in names.values() if isinstance(name, _Fault)), None):
        raise InputError(f"{place} {numbers[start]}: a heading {fault}")
    keys = zip(names, headings(f"{place} {numbers[start]}", names.values()), strict=True)
    header = {column: key for column, key in keys if key}
    for number in numbers[start + 1 :]:
        found = grid.pop(number)
        cells = {key: found.get(column, "") for column, key in header.items()}
        faults = {key: str(text) for key, text in cells.items() if isinstance(text, _Fault)}
        yield Row(f"{place} {number}", cells | dict.fromkeys(faults, ""), faults=faults)


def _check_archive(path: Path, data: bytes) -> bool:
    """Refuse a workbook that unpacks too far, and tell whether its formulas await calculation."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > min(MAX_BYTES, MAX_ZIP_GROWTH * len(data) + 2**24):
            raise InputError(
                f"{path} unpacks to more than {MAX_BYTES >> 20} MB or {MAX_ZIP_GROWTH} times its size. "
                "Save the sheet as .csv."
            )
        return "xl/workbook.xml" in archive.namelist() and b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")


def _named(path: Path, book: Any, name: str) -> Any:
    for sheet in book.worksheets:
        if sheet.title.strip().casefold() == name.strip().casefold():
            return sheet
    raise InputError(f"{path} has no sheet {name!r}. {suggest(name, [sheet.title for sheet in book.worksheets])}")


def _choose(path: Path, book: Any, expect: set[str], need: str | None) -> Any:
    """The one visible sheet with the expected headings."""
    found: dict[str, set[str]] = {}
    for sheet in book.worksheets:
        rows = islice(_Sheet(sheet, False).filled_rows(), HEADER_SEARCH_ROWS)
        if sheet.sheet_state == "visible" and (head := [cells.values() for _, cells in rows]):
            found[sheet.title] = expect & set(map(column_key, head[find_header(head, expect)[1]]))
    if len(found) < 2:
        return book[next(iter(found))] if found else book.worksheets[0]
    able = {title: len(names) for title, names in found.items() if (need in names if need else names)}
    # A single matching word may be the title of a page of notes.
    best = [title for title, count in able.items() if count > 1] or list(able)
    if len(best) != 1:
        wanted = f"the column {need!r}" if need else f"the columns {', '.join(sorted(expect))}"
        raise InputError(
            f"{path}: {'several' if best else 'none'} of its sheets have {wanted}. "
            f"Name one of {', '.join(map(repr, best or found))}, as in {path}#{next(iter(best or found))}"
        )
    if len(able) > 1:
        log.warning("%s: only the sheet %r is read. %s#NAME names another.", path, best[0], path)
    return book[best[0]]


def _grid(path: Path, parser: _Sheet) -> Grid:
    grid: Grid = {}
    cells = characters = 0
    for number, filled in parser.filled_rows():
        grid.setdefault(number, {}).update(filled)
        cells, characters = cells + len(filled), characters + sum(map(len, filled.values()))
        check_size(path, len(grid) - HEADER_SEARCH_ROWS, cells=cells, characters=characters)
    return dict(sorted(grid.items()))


def _spread(path: Path, grid: Grid, merges: list[tuple[int, int, int, int]]) -> None:
    """Give each merged cell's value to the rows that it spans, if they hold anything of their own."""
    numbers, cells = list(grid), 0
    for left, top, right, bottom in merges:
        if text := grid.get(top, {}).get(left):
            spanned = numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
            cells += len(spanned) * (right - left + 1)
            check_size(path, cells=cells)
            for number in spanned:
                grid[number].update(dict.fromkeys(range(left, right + 1), text))


def _formatted(value: float, style: str) -> str:
    """Formats that only round or group digits are ignored. These two change what was typed."""
    if re.fullmatch(r"[#,0.]+ ?%", style):
        return f"{value * 100:.15g}%"
    parts = _FORMAT_PART.findall(style)
    width = sum(bool(part[3]) for part in parts)
    if width < 2 or _FORMAT_PART.sub("", style) or value < 0 or value % 1:
        return cell(value)
    digits = f"{int(value):0{width}}"
    spare = len(digits) - width
    slots = iter([digits[: spare + 1], *digits[spare + 1 :]])
    return "".join(next(slots) if part[3] else "".join(part) for part in parts)
