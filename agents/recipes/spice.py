"""SPICE: questions mined from the user's documents. A fifth of the passages is kept for writing tests."""

import logging
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from mootcourt.agents.recipes.base import Drawn, Ingredients, Recipe
from mootcourt.envs.proposal import Source
from mootcourt.errors import InputError
from mootcourt.tables import read_rows, read_text, user_path
from mootcourt.text import printable, seed_of

PASSAGE_CHARS = 1000
MIN_CHARS = 100
PROSE, ROWS = (".txt", ".md", ".markdown"), (".jsonl", ".ndjson")
_COLUMNS = ("text", "content", "body", "document")

log = logging.getLogger("mootcourt")


def _texts(path: Path) -> Iterator[str]:
    if path.is_dir():
        unread = []
        for file in sorted(path.rglob("*")):
            if file.is_file() and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts):
                texts = list(_texts(file)) if file.suffix.lower() in (*PROSE, *ROWS) else []
                if all(len(text) < MIN_CHARS for text in texts):
                    unread.append(str(file.relative_to(path)))
                yield from texts
        if unread:
            named = printable(", ".join(unread[:10])) + (", ..." if len(unread) > 10 else "")
            log.warning("%s: left out as too short, or not text, Markdown or JSON Lines: %s", path, named)
    elif path.suffix.lower() in PROSE:
        yield read_text(path)
    else:
        for row in read_rows(path, _COLUMNS):
            texts = [row.cells[name] for name in _COLUMNS if name in row.cells]
            if not texts or not isinstance(texts[0], str | None):
                raise InputError(f"{row.where}: a document needs a 'text' field of plain text.")
            yield texts[0] or ""


def passages(text: str) -> Iterator[str]:
    """Whole paragraphs, up to `PASSAGE_CHARS`."""
    passage = ""
    for paragraph in re.split(r"\n\s*\n", printable(text)):
        for piece in textwrap.wrap(paragraph, PASSAGE_CHARS, replace_whitespace=False):
            if len(passage) + len(piece) > PASSAGE_CHARS and len(passage) >= MIN_CHARS:
                yield passage.strip()
                passage = ""
            passage += "\n" + piece
    if len(passage) >= MIN_CHARS:
        yield passage.strip()


class Documents(Recipe):
    def __init__(self, ingredients: Ingredients) -> None:
        super().__init__(ingredients)
        if not ingredients.documents:
            raise InputError("recipe=spice reads your documents. Add documents=FILE_OR_FOLDER.")
        found = {passage for text in _texts(user_path(ingredients.documents)) for passage in passages(text)}
        if not found:
            raise InputError(f"{ingredients.documents} has no text, Markdown or JSON Lines of {MIN_CHARS} characters.")
        self._passages = sorted(found, key=lambda passage: seed_of(ingredients.seed, passage))

    def draw(self, seed: int, held_out: bool) -> Drawn:
        kept = max(len(self._passages) // 5, 1) if len(self._passages) > 1 else 0
        if held_out and not kept:
            remedy = "Add test=FILE or tests=0."
            raise InputError(f"{self.given.documents} is one passage, so none can be held out. {remedy}")
        pool = range(kept) if held_out else range(kept, len(self._passages))
        index = pool[seed // 2 % len(pool)]
        source = Source(self._passages[index], document=True)
        return Drawn(source, f"passage {index + 1}", "choice" if seed % 2 else "typed")

    def state(self) -> int:
        return seed_of(*self._passages)
