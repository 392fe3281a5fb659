"""Prompts as the store keeps them: chains of blocks, each of which points to the one before it and to its text.

A prompt starts as the last one did, so a call adds only a block or two, and the file grows linearly.
"""

import re
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from mootcourt.call_rows import CallPlace
from mootcourt.records import Prompt

SYSTEM, SHARED, PRIVATE, CUE, CHOICE, MORE = range(6)
"""The part of a prompt that a block is. `MORE` continues the block before it."""
LONGEST = 2000
"""A longer text is cut into blocks, so that one which grows at its end shares its beginning."""
SHORT = 200
_PARAGRAPH = re.compile(rf"^(.{{{SHORT},}})", re.M)
"""A seat's private part quotes its team's notes and drafts, which recur. So its long lines are blocks of their own."""
REMEMBERED = 8192
"""So many texts and blocks are remembered across trials. One that is forgotten is only stored again."""
_RAW_DEFLATE = -12


class Asked(NamedTuple):
    """What a model was given."""

    prompt: Prompt
    cue: str = ""
    choices: tuple[str, ...] = ()


class Sent(NamedTuple):
    """A row of the table `prompts`."""

    place: CallPlace
    asked: Asked
    at: float
    """When it was sent, in seconds since 1970."""
    seconds: float | None = None
    """How long its reply took. None if it has none, or if a later start collected that from a batch."""
    is_copy: bool = False
    """Another row of this store or of a fork's source stands for the call, and has its cost."""


def _pieces(asked: Asked) -> Iterator[tuple[int, str]]:
    prompt = asked.prompt
    parts = [(SYSTEM, prompt.system), *((SHARED, text) for text in prompt.shared), (PRIVATE, prompt.private)]
    if asked.cue:
        parts.append((CUE, asked.cue))
    parts += [(CHOICE, choice) for choice in asked.choices]
    for part, text in parts:
        if len(text) <= (SHORT if part == PRIVATE else LONGEST):
            yield part, text
            continue
        paragraphs = _PARAGRAPH.split(text) if part == PRIVATE else [text]
        first, *rest = (each[at : at + LONGEST] for each in paragraphs for at in range(0, len(each), LONGEST))
        yield part, first
        yield from ((MORE, each) for each in rest)


class BlockWriter:
    def __init__(self, write: Callable[[str, Sequence[Any]], int]) -> None:
        """`write` runs a statement, and returns the new row's number."""
        self._write = write
        self._text = lru_cache(REMEMBERED)(self._add_text)
        self._block = lru_cache(REMEMBERED)(self._add_block)
        self._in_flight: dict[int, dict[tuple[int, int, str], int]] = defaultdict(dict)
        """By trial, its blocks. They are never forgotten before it ends, however many trials a batch has."""

    def _add_text(self, text: str) -> int:
        deflater = zlib.compressobj(wbits=_RAW_DEFLATE, memLevel=4)  # the default tables take longer to clear than use
        deflated = deflater.compress(text.encode(errors="surrogatepass")) + deflater.flush()
        return self._write("INSERT INTO texts (deflated) VALUES (?)", (deflated,))

    def _add_block(self, before: int, part: int, text: str) -> int:
        return self._write("INSERT INTO blocks (before, part, text) VALUES (?, ?, ?)", (before, part, self._text(text)))

    def add(self, trial: int, asked: Asked) -> int:
        """Returns its last block."""
        own, block = self._in_flight[trial], 0
        for part, text in _pieces(asked):
            key = (block, part, text)
            block = own[key] = own.get(key) or self._block(*key)
        return block

    def forget(self, trial: int) -> None:
        self._in_flight.pop(trial, None)


class BlockReader:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._block = lru_cache(REMEMBERED)(self._read_block)

    def _read_block(self, block: int) -> tuple[int, int, str]:
        sql = "SELECT before, part, deflated FROM blocks JOIN texts ON texts.id = text WHERE blocks.id = ?"
        try:
            before, part, deflated = self._db.execute(f"{sql} AND before < blocks.id", (block,)).fetchone()
            return before, part, zlib.decompress(deflated, _RAW_DEFLATE).decode(errors="surrogatepass")
        except (TypeError, ValueError, zlib.error):
            raise sqlite3.DatabaseError(f"block {block} of its prompts is damaged") from None

    def asked(self, block: int) -> Asked:
        """The prompt that ends in this block."""
        texts: dict[int, list[str]] = defaultdict(list)
        rest = ""
        while block:
            block, part, text = self._block(block)
            if part == MORE:
                rest = text + rest
            else:
                texts[part].insert(0, text + rest)
                rest = ""
        prompt = Prompt("".join(texts[SYSTEM]), tuple(texts[SHARED]), "".join(texts[PRIVATE]))
        return Asked(prompt, "".join(texts[CUE]), tuple(texts[CHOICE]))
