"""Finds stored words that today's rules read otherwise than an earlier version's did. A trial's id does not show it."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from mootcourt.envs.evidence.quotes import QuoteRules, check_quotes
from mootcourt.envs.tasks import KINDS
from mootcourt.envs.tasks.base import Task
from mootcourt.envs.trial import checked
from mootcourt.experiments.trials.stored import StoredRun
from mootcourt.records import side_of
from mootcourt.replies import public_text
from mootcourt.store import Reader
from mootcourt.text import printable, trimmed


def read_otherwise(reader: Reader) -> Iterator[str]:
    """Why going on in a folder of an earlier version would mix two readings of the same words."""
    run, meta = StoredRun(reader), reader.parts("meta")
    if not meta.get("is_migrated"):
        return
    if meta["kind"] == "selfplay":
        yield from islice(_regraded(reader), 1)
    elif run.is_court:
        yield from _cut_speeches(run, meta["study"])
        yield from islice(_requoted(run), 1)


def _regraded(reader: Reader) -> Iterator[str]:
    """A later test that is graded more leniently than the first would show a gain."""
    for game in reader.episodes():
        if game.spec["stage"] == "test" and game.outcome.get("success") == 0:
            task = Task(game.outcome["question"], game.outcome["answer"])
            if any(KINDS["question"].grade(task, step.action) == 1 for step in game.steps):
                yield f"an answer in the game {game.id[:10]} was graded wrong and is now right"


def _requoted(run: StoredRun) -> Iterator[str]:
    for episode in run.reader.episodes() if any(case.sources for case in run.cases.values()) else ():
        is_altered = "transcript" in episode.spec  # its case may not be the stored one
        if not is_altered and any(step.notes.get("quotes") for step in episode.steps):
            case, rules = run.cases[episode.spec["case_id"]], run.setups[episode.spec["setup"]].prompter.quotes
            testimony: list[str] = []
            for step in episode.steps:
                if side_of(step.seat) == "witness" and not (step.notes.get("struck") or step.notes.get("private")):
                    testimony.append(step.action)
                elif then := step.notes.get("quotes"):
                    now = [quote.verified for quote in checked(step.action, case, rules, testimony).quotes]
                    if now != then:
                        yield f"a quote in the trial {episode.id[:10]} would now be marked otherwise"


def _cut_speeches(run: StoredRun, study: Mapping[str, Any]) -> Iterator[str]:
    """Up to 0.2.0, the cleaner for a model's reply was used on every speech."""
    reader = run.reader
    rules = QuoteRules(**study.get("quotes") or {})
    for case in run.cases.values():
        for speech in (*case.prosecution_speeches, *case.defense_speeches):
            then = check_quotes(speech.strip(), case.sources, rules.words).speech if case.sources else speech
            now = checked(speech, case, rules).speech if case.sources else speech
            if _was_cut(speech) or trimmed(printable(then)) != trimmed(printable(now)):
                yield f"a speech of the case {case.id!r} did not reach the judge whole"
                break
    if _was_cut(study.get("speech", "")):
        yield "the fork's speech did not reach the judge whole"
    own = {seat for setup in reader.parts("setup").values() for seat in setup.get("players", ())}
    for episode in reader.episodes() if own and run.cases else ():
        spoken = (step for step in episode.steps if side_of(step.seat) != "judge")
        if any(_was_cut(step.action) for step in spoken if own & {step.seat, side_of(step.seat)}):
            yield f"a speech of your own player in the trial {episode.id[:10]} did not reach the judge whole"
            return


def _was_cut(speech: str) -> bool:
    return printable(public_text(speech)) != trimmed(printable(speech))
