"""What a run shows in the terminal. Text from users and models is printed as text, never as markup."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib.util import find_spec
from types import TracebackType

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.text import Text

from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.records import ERRAND, Cost, Episode, Kind, Step, side_of
from mootcourt.text import printable

LIVE_TRIALS = 5
LOG_SPACING = 30.0
_COLORS = {"prosecution": "red", "defense": "blue"}


class Terminal(Console):
    """Falls silent when its reader has gone, as after `| head`, so that the run and its replies outlive the pipe."""

    def on_broken_pipe(self) -> None:
        self.quiet = True
        with open(os.devnull, "w", encoding="utf-8") as nowhere:
            os.dup2(nowhere.fileno(), self.file.fileno())


def say(text: str, style: str = "", error: bool = True) -> None:
    Terminal(stderr=error).print(Text(printable(text), style), soft_wrap=True)


def spend(cost: Cost, priced: bool) -> str:
    dollars = f"${cost.usd:,.{2 if cost.usd >= 1 else 4}f}, " if priced and cost.usd else ""
    return f"{dollars}{cost.tokens:,.0f} tokens"


def speech(step: Step, kind: Kind, heading: str = "") -> Text:
    """The court's labels name the speaker, and another game's need not."""
    if kind == "game" and step.seat != step.label:
        heading += f"{step.seat}, "
    traits = f" [{', '.join(step.marks)}]" if step.marks else ""
    color = _COLORS.get(side_of(step.seat), "magenta")
    body = printable(step.in_full).replace("\n", "\n  | ")
    return Text.assemble((printable(f"{heading}{step.label}{traits}"), f"bold {color}"), f"\n  | {body}")


@dataclass
class Tally:
    """How far some work has got, and how long the rest should take."""

    label: str
    total: int
    concurrency: int
    done: int = 0
    timed: int = 0
    """Of those done, the ones that this start played. A stored one takes no time, so it says nothing of the pace."""
    began_at: float | None = None

    def begin(self) -> None:
        if self.began_at is None:
            self.began_at = time.monotonic()

    def time_left(self) -> str:
        """Trials that start together end together, so the pace is not known until as many have ended as run at once."""
        if self.began_at is None or self.timed < self.concurrency or self.done >= self.total:
            return ""
        waves = max((self.total - self.done) / self.concurrency, 1)
        seconds_a_wave = (time.monotonic() - self.began_at) / self.timed * self.concurrency
        seconds = waves * seconds_a_wave
        return "under a minute left" if seconds < 60 else f"about {math.ceil(seconds / 60):,} min left"


class Display:
    """A progress bar with spend and time left. Where none can be drawn, a line now and then. With no total, neither."""

    def __init__(self, trials: Tally, priced: bool, live: bool, person: bool) -> None:
        """A `person` who plays must see verdicts, but neither a bar nor what other seats say in private."""
        self._console, self._priced, self._live, self._person = Terminal(stderr=True), priced, live, person
        self._quiet = person or not trials.total
        self.shows_speeches = live and not person
        self._trials = self._current = trials
        drawable = bool(find_spec("ipywidgets")) if self._console.is_jupyter else self._console.is_terminal
        self._bar = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TextColumn("{task.fields[notes]}"),
            console=self._console,
            disable=self._quiet or not drawable,
            refresh_per_second=2,
            transient=True,
        )
        self._task = self._bar.add_task(trials.label.capitalize(), total=trials.total, notes="")
        self._logged_at = time.monotonic()

    def __enter__(self) -> "Display":
        if not self._bar.disable:
            self._bar.start()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def watch(self, spec: EpisodeSpec, step: Step) -> None:
        if not step.seat.startswith("judge"):
            self._console.print(speech(step, spec.kind, f"{spec.title} · "))

    @contextmanager
    def preparing(self, label: str, total: int) -> Iterator[None]:
        """Count work that is no trial, in the place of the trials that wait for it."""
        self._current = Tally(label, total, self._trials.concurrency)
        try:
            yield
        finally:
            self._current = self._trials

    def _tally_of(self, spec: EpisodeSpec) -> Tally | None:
        if not spec.id.startswith(ERRAND):
            return self._trials
        return None if self._current is self._trials else self._current

    def planned(self, total: int) -> None:
        self._trials.total = total

    def recounted(self) -> None:
        self._trials.done += 1

    def skipped(self, spec: EpisodeSpec) -> None:
        if tally := self._tally_of(spec):
            tally.done += 1

    def started(self, spec: EpisodeSpec) -> None:
        if tally := self._tally_of(spec):
            tally.begin()

    def finished(self, spec: EpisodeSpec, episode: Episode) -> None:
        if tally := self._tally_of(spec):
            tally.done += 1
            tally.timed += 1
        if tally is self._trials and (self._live or self._person):
            self._console.print(Text(printable(f"{spec.title} · {result(replace(episode, spec=spec.stored))}"), "bold"))

    def refresh(self, cost: Cost) -> None:
        tally = self._current
        left = tally.time_left()
        if left and tally is not self._trials:
            left += " in this step"
        notes = ", ".join(filter(None, (spend(cost, self._priced), left)))
        self._bar.update(
            self._task, description=tally.label.capitalize(), completed=tally.done, total=tally.total, notes=notes
        )
        if self._bar.disable and not self._quiet and time.monotonic() >= self._logged_at + LOG_SPACING:
            self._logged_at = time.monotonic()
            say(f"{tally.done:,} of {tally.total:,} {tally.label}, {notes}")


def result(episode: Episode) -> str:
    if episode.status != "complete":
        return f"No {'result' if episode.kind == 'game' else 'verdict'}: {episode.status} ({episode.reason})"
    if not episode.is_trial:
        return f"Result: {episode.ending}"
    confidence = episode.outcome["confidence"]
    return f"Verdict: {episode.ending}" + ("" if confidence is None else f" (confidence {confidence:.2f})")
