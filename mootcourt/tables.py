"""The one reader of users' files: CSV, TSV, JSON, JSON Lines and YAML become rows of text.

Every scalar stays as typed, so `007`, `NA` and `no` are never turned into numbers, gaps or booleans.
"""

import codecs
import csv
import io
import json
import logging
import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from mootcourt.errors import InputError

MAX_BYTES = 256 * 2**20
MAX_DEPTH = 20
MAX_ALIAS_GROWTH = 50  # a YAML file may expand to this many times its size
_HEADER_SEARCH_ROWS = 20
_CUT = re.compile(r" #\d")  # as in `locker #4`; a real comment seldom starts so
_YamlLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

log = logging.getLogger("mootcourt")


@dataclass(frozen=True)
class Row:
    where: str
    """The file and line, for messages."""
    cells: dict[str, Any]
    """Keyed by `column_key`. Values are text, or lists and mappings of text."""


def user_path(path: str | os.PathLike[str]) -> Path:
    """`Path.expanduser` raises on a name such as `~$book.csv`."""
    return Path(os.path.expanduser(path))


def column_key(name: str) -> str:
    """`First Party`, `first-party` and ` first_party ` are one column."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def read_rows(path: str | Path, expect: Collection[str]) -> list[Row]:
    """The records of a file. `expect` names columns by which a header is told from a title above it."""
    path = user_path(path)
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv", ".txt"):
        rows = list(_delimited(path, read_text(path), {column_key(name) for name in expect}))
    elif suffix in (".jsonl", ".ndjson"):
        lines = enumerate(io.StringIO(read_text(path), newline=None), 1)
        rows = [_row(f"{path}, line {n}", _json(path, line, n)) for n, line in lines if line.strip()]
    elif suffix in (".json", ".yaml", ".yml"):
        records = _records(read_document(path), expect)
        rows = [_row(f"{path}, entry {n}", record) for n, record in enumerate(records, 1)]
    else:
        raise InputError(f"{path}: unknown file type. Save it as .csv, .tsv, .json, .jsonl or .yaml.")
    if not rows:
        raise InputError(f"{path} holds no records. Add at least one.")
    return rows


def read_document(path: str | Path) -> Any:
    """A whole JSON or YAML file."""
    path = user_path(path)
    text = read_text(path)
    return _json(path, text, 1) if path.suffix.lower() == ".json" else _yaml(path, text)


def read_text(path: Path) -> str:
    """UTF-8, UTF-16 with its mark, or else Windows-1252. The machine's locale plays no part."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MB. Split it.")
        raw = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf16 else ("utf-8-sig", "cp1252"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            if encoding == "cp1252":
                log.warning("%s is not UTF-8, and was read as Windows-1252. If it is not, save it as UTF-8.", path)
            return text
    raise InputError(f"{path} is not text in a known encoding. Save it as UTF-8.")


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"'{key}' is given twice")
        found[key] = value
    return found


def _json(path: Path, text: str, first_line: int) -> Any:
    try:
        return json.loads(
            text, parse_int=str, parse_float=str, parse_constant=lambda _: None, object_pairs_hook=_unique
        )
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"{path}, line {line}: not valid JSON ({error.msg}). Correct that line.") from None
    except ValueError as error:
        raise InputError(f"{path}, from line {first_line}: {error}. Keep one.") from None
    except RecursionError:
        raise InputError(f"{path} is nested more than {MAX_DEPTH} deep. Flatten it.") from None


def check_yaml(path: Path, text: str) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything is built."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str | None, int]] = []
    total, lines = 0, re.split(r"\r\n?|[\n\x85\u2028\u2029]", text)
    for event in yaml.parse(text, _YamlLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor or ""] = total - start
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor or ""] = len(event.value) + 1
            total += len(event.value) + 1
            end = event.end_mark
            if end and not event.style and end.line < len(lines) and _CUT.match(lines[end.line], end.column):
                raise InputError(f"{path}, line {end.line + 1}: YAML drops the text after ' #'. Quote the value.")
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor or "", 0)
        if len(opened) > MAX_DEPTH:
            raise InputError(f"{path} is nested more than {MAX_DEPTH} deep. Flatten it.")
        if total > MAX_ALIAS_GROWTH * len(text) + 2**20:
            raise InputError(f"{path}: its aliases expand it over {MAX_ALIAS_GROWTH} times. Write them out.")


class _TextLoader(_YamlLoader):  # type: ignore[valid-type,misc]
    def construct_scalar(self, node: yaml.ScalarNode) -> str:
        return "" if not node.style and node.value in ("null", "~") else node.value

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[str, Any]:
        pairs = [(str(self.construct_object(k)), self.construct_object(v, True)) for k, v in node.value]
        found = _unique(pairs)
        bases = found.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            found = dict(base) | found
        return found


def _yaml(path: Path, text: str) -> Any:
    try:
        check_yaml(path, text)
        documents = [document for document in yaml.load_all(text, _TextLoader) if document]
    except InputError:
        raise
    except (yaml.YAMLError, ValueError) as error:
        problem = " ".join(str(error).split()).replace('in "<unicode string>", ', "at ")
        raise InputError(f"{path}: not valid YAML ({problem}). Correct it.") from None
    return documents[0] if len(documents) == 1 else documents


def _records(document: Any, expect: Collection[str]) -> list[Any]:
    """A list of records, one record, or a list under a single key such as `cases:`."""
    if isinstance(document, list):
        return document
    if isinstance(document, dict):
        wanted = {column_key(name) for name in expect}
        lists = {
            key: value
            for key, value in document.items()
            if column_key(key) not in wanted and isinstance(value, list) and value and isinstance(value[0], dict)
        }
        named = [rows for rows in lists.values() if len(wanted & set(map(column_key, rows[0]))) > 1]
        if len(named) == 1:
            return named[0]
        if len(lists) == 1 and ("cases" in lists or not wanted & set(map(column_key, document))):
            return next(iter(lists.values()))
    return [document]


def _row(where: str, record: Any) -> Row:
    if not isinstance(record, dict):
        raise InputError(f"{where}: expected named fields, such as `summary: ...`.")
    try:
        return Row(where, _unique([(column_key(key), value) for key, value in record.items()]))
    except ValueError as error:
        raise InputError(f"{where}: {error}. Keep one.") from None


def _delimited(path: Path, text: str, expect: set[str]) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    declared = re.match(r'"?sep=(.)"?[,;\t]*[\r\n]', text, re.I)
    separator, skip = _find_header(text, declared[1] if declared else ",;\t|", expect)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        header = [column_key(name) for name in next(islice(reader, skip, None), [])]
        line = reader.line_num + 1
        for cells in reader:
            where, line = f"{path}, line {line}", reader.line_num + 1
            if not any(map(str.strip, cells)):
                continue
            if any(map(str.strip, cells[len(header) :])) or any(header[len(cells) :]):
                raise InputError(
                    f"{where} has {len(cells)} cells under {len(header)} headings. "
                    f"Give it one for each, with quotes around any that holds {separator!r} or a line break."
                )
            yield Row(where, _unique([pair for pair in zip(header, cells, strict=False) if pair[0]]))
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: {error}. Check the quotes in that row.") from None
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{path}: the column {error}. Rename one.") from None


def _find_header(text: str, separators: str, expect: set[str]) -> tuple[str, int]:
    """The separator and row that give the most expected names, and then the most columns."""
    best, found = (-1, -1), (separators[0], 0)
    for separator in separators:
        head = csv.reader(io.StringIO(text[: 2**18], newline=""), delimiter=separator, skipinitialspace=True)
        for index, cells in enumerate(islice(head, _HEADER_SEARCH_ROWS)):
            names = {column_key(cell) for cell in cells} - {""}
            # Prose splits into many cells too, but they are long.
            score = (len(names & expect), len(names) if all(len(name) < 40 for name in names) else 0)
            if score > best and (score[0] > best[0] or not best[0] or index == found[1]):
                best, found = score, (separator, index)
    return found
