"""Paths, encodings, and folders of text files."""

import logging
import os
import stat
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from mootcourt.errors import InputError
from mootcourt.tables.rows import MAX_BYTES, Row, make_row
from mootcourt.text import printable

_ENCODINGS = ("utf-8", "windows-1252", "utf-16le", "utf-16be")

log = logging.getLogger("mootcourt")
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of lost characters even in an empty file


def user_path(path: str | os.PathLike[str]) -> Path:
    """`Path.expanduser` raises on a name such as `~$book.csv`."""
    return Path(os.path.expanduser(path))


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"{path} is not an ordinary file. Name one that is.")
        if status.st_size > MAX_BYTES:
            raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MB. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def read_text(path: Path) -> str:
    """UTF-8, UTF-16 with its mark, or else Windows-1252. The machine's locale plays no part."""
    from bs4 import UnicodeDammit

    # It tries a byte-order mark and then these, in order. A statistical detector misreads short files.
    decoded = UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    is_damaged = "\0" in text or (text and decoded.contains_replacement_characters)
    if is_damaged or decoded.original_encoding not in _ENCODINGS:
        raise InputError(f"{path} is not text in a known encoding, or holds NUL characters. Save it as plain UTF-8.")
    if decoded.original_encoding == "windows-1252":
        log.warning("%s is not UTF-8, and was read as Windows-1252. If it is not, save it as UTF-8.", path)
    return text


def folder_rows(folder: Path, expect: set[str]) -> Iterator[Row]:
    """A record for each text file, under whichever names for a label and a body the caller expects."""
    label = "name" if "name" in expect and "id" not in expect else "id"
    body = "summary" if "summary" in expect else "text"
    listed = [path for path in folder.iterdir() if not path.name.startswith((".", "~"))]
    paths = [path for path in listed if path.suffix.lower() in (".txt", ".md") and not path.is_dir()]
    if left_out := sorted(path.name for path in set(listed) - set(paths)):
        more = f" and {len(left_out) - 40:,} more" if len(left_out) > 40 else ""
        names = printable(", ".join(left_out[:40])) + more
        log.warning("%s: only its .txt and .md files are read, so these are left out: %s.", folder, names)
    if not paths:
        raise InputError(f"The folder {folder} holds no .txt or .md files. Add one for each record, or name a file.")
    # Paths compare without case on Windows only.
    for path in sorted(paths, key=lambda path: (path.stem, path.suffix)):
        # macOS may store an accent in a file name as a character of its own.
        yield make_row(str(path), (label, body), (unicodedata.normalize("NFC", path.stem), read_text(path)))
