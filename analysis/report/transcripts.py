"""The report's transcript browser: a small index, and the transcripts compressed in chunks that open on demand."""

import base64
import gzip
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from mootcourt.analysis.report.markup import case_file, field, isolated
from mootcourt.analysis.report.runs import Run
from mootcourt.measures import GameType
from mootcourt.records import SIDES, Episode, side_of
from mootcourt.store import reading
from mootcourt.stored_cases import CaseFiles

CHUNK = 50
MAX_TRANSCRIPTS = 20_000
_AMOUNT = re.compile(r"[^\d-]*(\d{1,15}(?:\.\d+)?)\D*")


@dataclass(frozen=True)
class Browser:
    roles: Sequence[str]
    """Those whose teams each line of the index lists."""
    index: list[list[Any]]
    cases: list[Markup]
    plain: list[Markup]
    """The first chunk, uncompressed, so that a small run's report can be searched as text."""
    chunks: list[str]


@lru_cache(maxsize=1024)
def _short(text: str) -> str:
    """A label or a heading, of which a run has few."""
    return str(field(text))


def _passage(heading: str, text: str) -> str:
    return f'<div class="field"><span>{_short(heading)}</span><p dir="auto">{field(text)}</p></div>'


def _speech(kind: str, label: str, marks: str | None, passages: Iterable[tuple[str, str]]) -> str:
    """Each value is escaped here, since `Markup.format` takes several times as long."""
    said = "\n".join(_passage(*each) for each in passages)
    return (
        f'<div class="speech {_short(kind)}"><b dir="auto">{_short(label)}</b> <i>{escape(marks or "")}</i>{said}</div>'
    )


def moves(episode: Episode, game: GameType, roles: Sequence[str]) -> list[Markup]:
    """Each step, and then any error that ended the episode. The report and the viewer both show these."""
    parts = []
    for step in episode.steps:
        kind, label = side_of(step.seat) if episode.is_trial else "", step.label
        if episode.kind == "game" and (role := game.role_of(step.seat)):
            kind = _color(role, roles)
            label = label if role in label.lower() else f"{role}: {label}".removesuffix(": ")
        kind += "".join(f" {name}" for name in ("private", "struck") if step.notes.get(name))
        parts.append(_speech(kind, label, ", ".join(map(isolated, step.marks)), step.passages))
    if episode.error:
        heading = "No verdict" if episode.is_trial else "No result"
        parts.append(_speech("judge", heading, episode.reason, [("", episode.error)]))
    return list(map(Markup, parts))


def _color(role: str, roles: Sequence[str]) -> str:
    return f"role-{roles.index(role)}" if role in roles else ""


class Turn(NamedTuple):
    label: str
    said: str
    share: float | None
    """The length of its bar."""
    color: str


def _beliefs(episode: Episode) -> Iterator[Turn]:
    polls = zip(episode.outcome.get("polled", ()), episode.outcome.get("beliefs", ()), strict=False)
    for label, belief in (*polls, ("Ruling", episode.belief)):
        yield Turn(label, "not stated" if belief is None else f"{belief:.0%}", belief, SIDES[0])


def _binding_moves(episode: Episode, game: GameType, roles: Sequence[str]) -> Iterator[Turn]:
    """Such as offers, or the answers to a poll. One that names a single amount has a bar, from 0 to a round one."""
    steps = [step for step in episode.steps if step.notes.get("binding")]
    amounts = [float(found[1]) if (found := _AMOUNT.fullmatch(step.action)) else None for step in steps]
    largest = max(filter(None, amounts), default=1)
    end = next(each for power in count() for each in (10**power, 2 * 10**power, 5 * 10**power) if each >= largest)
    for step, amount in zip(steps, amounts, strict=True):
        role = game.role_of(step.seat)
        yield Turn(f"{role}: {step.label}", step.action, amount and amount / end, _color(role, roles))


def by_turn(episode: Episode, game: GameType, roles: Sequence[str]) -> Markup:
    """The judge's belief after each poll, or a game's binding moves. Empty where there is only one."""
    turns = list(_beliefs(episode) if episode.is_trial else _binding_moves(episode, game, roles))
    if len(turns) < 2:
        return Markup()
    rows = []
    for label, said, share, color in turns:
        bar = "<div></div>" if share is None else f'<div class="meter"><span style="width:{share:.0%}"></span></div>'
        rows.append(f'<div class="{color}"><bdi>{_short(label)}</bdi>{bar}<bdi>{_short(said)}</bdi></div>')
    title = "Belief in the prosecution, by turn" if episode.is_trial else "Binding moves, by turn"
    return Markup(f'<figure class="by-turn"><figcaption>{title}</figcaption>{"".join(rows)}</figure>')


def _html(episode: Episode, game: GameType, roles: Sequence[str]) -> Markup:
    return Markup().join([by_turn(episode, game, roles), *moves(episode, game, roles)])


def _entries(runs: Sequence[Run]) -> Iterator[tuple[Run, Episode, str]]:
    for run in runs:
        with reading(run.folder) as reader:
            cases = reader.parts("case")
            files = CaseFiles(cases, reader.parts("setup"))
            for episode in reader.episodes():
                scenario = cases.get(episode.spec["case_id"], {}).get("text", "")
                yield run, episode, scenario if episode.kind == "game" else files.of_trial(episode)


class Line(NamedTuple):
    """What the index says of an episode, by its kind."""

    teams: Sequence[str]
    result: str
    """What its filter offers."""
    ending: str
    confidence: float | None = None


def _of_a_trial(episode: Episode, game: GameType, measure: str, roles: Sequence[str]) -> Line:
    outcome = episode.outcome
    result = outcome.get("winner") or outcome.get("verdict") or episode.status
    return Line(
        episode.teams, result, episode.ending if episode.status == "complete" else "", outcome.get("confidence")
    )


def _of_a_game(episode: Episode, game: GameType, measure: str, roles: Sequence[str]) -> Line:
    """A measure of the whole game that is true or false, as a deal is, names its result."""
    lineup = episode.spec.get("lineup", {})
    teams = ["+".join(lineup.get(role, ())) or "no traits" for role in roles]
    flags = [each.name for each in game.measures if each.joint and isinstance(episode.outcome.get(each.name), bool)]
    result = f"{'' if episode.outcome[flags[0]] else 'no '}{flags[0]}" if flags else episode.status
    read = next((each for each in game.measures if each.name == measure and not each.joint), game.measures[0])
    values = {role: game.value(episode, role, read.name) for role in game.roles}
    paid = ", ".join(f"{role} {value:.3g}".replace("-", "−") for role, value in values.items() if value is not None)
    return Line(teams, result, f"{result + '; ' if flags else ''}{read.name}: {paid}")


def _of_practice(episode: Episode, game: GameType, measure: str, roles: Sequence[str]) -> Line:
    return Line([], episode.status, episode.ending if episode.status == "complete" else "")


_LINES = {"trial": _of_a_trial, "baseline": _of_a_trial, "game": _of_a_game, "practice": _of_practice}


def line_of(episode: Episode, game: GameType, measure: str, roles: Sequence[str]) -> Line:
    line = _LINES[episode.kind](episode, game, measure, roles)
    if episode.status == "complete":
        return line
    return line._replace(ending=": ".join(filter(None, [episode.status, episode.reason])))


def _summary(episode: Episode, line: Line) -> list[Any]:
    spec = episode.spec
    variant = spec.get("variant") or spec.get("stage") or spec.get("method") or spec.get("defense_workflow")
    variant = episode.version_played.lower() or variant or ""
    trial = (episode.id[:10], spec["case_id"], line.teams, spec.get("rounds", ""))
    return [*trial, line.result, line.ending, line.confidence, variant]


def browser(runs: Sequence[Run], measure: str, roles: Sequence[str]) -> Browser:
    index, chunks = [], []
    plain: list[Markup] = []
    cases: dict[str, int] = {}
    entries = islice(_entries(runs), MAX_TRANSCRIPTS)
    while chunk := list(islice(entries, CHUNK)):
        for run, episode, case in chunk:
            line = line_of(episode, run.game, measure, roles)
            index.append([*_summary(episode, line), cases.setdefault(case, len(cases))])
        pages = [_html(episode, run.game, roles) for run, episode, _ in chunk]
        if plain:
            chunks.append(base64.b64encode(gzip.compress(json.dumps(pages).encode(), 5, mtime=0)).decode())
        else:
            plain = pages
    return Browser(roles, index, list(map(case_file, cases)), plain, chunks)
