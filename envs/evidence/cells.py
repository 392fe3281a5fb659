"""Reads the cells of a case file that hold a passage, exhibits or witnesses, and the documents that they name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from mootcourt.errors import InputError
from mootcourt.tables.prose import SUFFIXES, read_prose
from mootcourt.tables.rows import column_key
from mootcourt.tables.values import plain

_NAMED = re.compile(r"([^:\n]{1,80}): +(.+)", re.S)
_MAX_PATH_CHARS = 250


def _is_file_name(text: str) -> bool:
    return len(text) < _MAX_PATH_CHARS and "\n" not in text and "://" not in text and text.lower().endswith(SUFFIXES)


def text_or_document(field: str, value: Any, folder: Path) -> str:
    """A cell's text or, if that is the name of a document in `folder`, the document's. A list holds paragraphs."""
    if isinstance(value, list):
        return "\n".join(filter(None, (text_or_document(field, part, folder) for part in value)))
    text = plain(field, value)
    if not _is_file_name(text):
        return text
    path = folder / text.replace("\\", "/")
    # A file of cases may come from anyone, and must not send the user's other documents to a model.
    if not path.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"'{field}' names {text}, which is outside {folder.resolve()}. Move the document there.")
    return plain(field, read_prose(path), html=False)


def named_records(field: str, items: Sequence[Any] | Mapping[str, Any], folder: Path) -> Iterator[dict[str, str]]:
    """Each exhibit's or witness's fields. An item is a mapping, `name: text`, a document, or text with no name."""
    body, noun = ("text", "Exhibit") if field == "exhibits" else ("knows", "Witness")
    if isinstance(items, Mapping):
        items = [{name: item} for name, item in items.items()]
    for number, item in enumerate(items, 1):
        record = _fields(item, body) if isinstance(item, Mapping) else _named(plain(field, item), body)
        read = {key: plain(f"{field}.{key}", value) for key, value in record.items() if key != body and value}
        read.setdefault("name", f"{noun} {number}")
        if "side" in read:
            read["side"] = column_key(read["side"]).replace("defence", "defense")
        yield read | {body: text_or_document(field, record.get(body), folder)}


def _fields(item: Mapping[str, Any], body: str) -> dict[str, Any]:
    fields = {column_key(key): value for key, value in item.items()}
    if len(item) != 1 or fields.keys() & {"name", body}:
        return fields
    ((name, value),) = item.items()
    return {"name": name, **(_fields(value, body) if isinstance(value, Mapping) else {body: value})}


def _named(text: str, body: str) -> dict[str, Any]:
    if found := _NAMED.fullmatch(text):
        return {"name": found[1], body: found[2]}
    return {"name": Path(text).stem if _is_file_name(text) else "", body: text}
