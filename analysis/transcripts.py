"""The report's transcript browser: a small index, and the transcripts compressed in chunks that open on demand."""

import base64
import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from markupsafe import Markup

from mootcourt.records import SIDES, Episode, side_of
from mootcourt.store import reading
from mootcourt.text import printable

CHUNK = 50
MAX_TRANSCRIPTS = 20_000
_SPEECH = Markup('<div class="speech {}"><b>{}</b> <i>{}</i><p>{}</p></div>')


@dataclass(frozen=True)
class Browser:
    index: list[list[Any]]
    cases: list[str]
    plain: list[Markup]
    """The first chunk, uncompressed, so that a small run's report can be searched as text."""
    chunks: list[str]


def _html(episode: Episode) -> Markup:
    parts = []
    for step in episode.steps:
        marks = [
            *step.notes.get("traits", ()),
            *(["cut short at max_tokens"] if step.notes.get("cut_short") else []),
        ]
        parts.append(_SPEECH.format(side_of(step.seat), step.label, ", ".join(marks), printable(step.action)))
    if episode.error:
        parts.append(_SPEECH.format("judge", "No verdict", episode.reason, printable(episode.error)))
    return Markup("").join(parts)


def _entries(runs: Sequence[Path]) -> Iterator[tuple[Episode, str]]:
    for folder in runs:
        with reading(folder) as reader:
            cases = reader.parts("case")
            yield from ((episode, cases[episode.spec["case_id"]]["text"]) for episode in reader.episodes())


def browser(runs: Sequence[Path]) -> Browser:
    index, chunks = [], []
    plain: list[Markup] = []
    cases: dict[str, int] = {}
    entries = islice(_entries(runs), MAX_TRANSCRIPTS)
    while chunk := list(islice(entries, CHUNK)):
        for episode, case in chunk:
            spec, outcome = episode.spec, episode.outcome
            teams = ["+".join(spec[side]) or "no traits" for side in SIDES]
            ending = outcome.get("verdict") or f"{episode.status}: {episode.reason}"
            variant = spec.get("variant") or spec.get("stage") or ""
            result = (outcome.get("winner") or episode.status, ending, outcome.get("confidence"))
            index.append(
                [
                    episode.id[:10],
                    spec["case_id"],
                    *teams,
                    spec["rounds"],
                    *result,
                    variant,
                    cases.setdefault(case, len(cases)),
                ]
            )
        pages = [_html(episode) for episode, _ in chunk]
        if plain:
            chunks.append(base64.b64encode(gzip.compress(json.dumps(pages).encode(), 5, mtime=0)).decode())
        else:
            plain = pages
    return Browser(index, list(cases), plain, chunks)
