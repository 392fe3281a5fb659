"""What a run shows in the terminal. Text from users and models is printed as text, never as markup."""

import os
import time
from dataclasses import replace
from importlib.util import find_spec
from types import TracebackType

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.text import Text

from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.records import Cost, Episode, Step, side_of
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


def speech(step: Step, heading: str = "") -> Text:
    traits = f" [{', '.join(step.marks)}]" if step.marks else ""
    color = _COLORS.get(side_of(step.seat), "magenta")
    body = printable(step.in_full).replace("\n", "\n  | ")
    return Text.assemble((printable(f"{heading}{step.label}{traits}"), f"bold {color}"), f"\n  | {body}")


class Display:
    """A progress bar with spend and time left. Where none can be drawn, a line now and then. With no total, neither."""

    def __init__(self, total: int, label: str, priced: bool, live: bool, person: bool) -> None:
        """A `person` who plays must see verdicts, but neither a bar nor what other seats say in private."""
        self._console, self._priced, self._live, self._person = Terminal(stderr=True), priced, live, person
        self._quiet = person or not total
        drawable = bool(find_spec("ipywidgets")) if self._console.is_jupyter else self._console.is_terminal
        self._bar = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TextColumn("{task.fields[spend]}"),
            TimeRemainingColumn(),
            TextColumn("left"),
            console=self._console,
            disable=self._quiet or not drawable,
            refresh_per_second=2,
            speed_estimate_period=600,
            transient=True,
        )
        self._task = self._bar.add_task(label.capitalize(), total=total, spend="")
        self._logged_at = time.monotonic()

    def __enter__(self) -> "Display":
        if not self._bar.disable:
            self._bar.start()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def watch(self, spec: EpisodeSpec, step: Step) -> None:
        if self._live and not self._person and not step.seat.startswith("judge"):
            self._console.print(speech(step, f"{spec.title} · "))

    def planned(self, total: int) -> None:
        self._bar.update(self._task, total=total)

    def skipped(self) -> None:
        """A trial from an earlier start takes no time, so it must not count toward the pace."""
        self._bar.tasks[0].completed += 1

    def finished(self, spec: EpisodeSpec, episode: Episode) -> None:
        self._bar.advance(self._task)
        if self._live or self._person:
            self._console.print(Text(printable(f"{spec.title} · {result(replace(episode, spec=spec.record))}"), "bold"))

    def spent(self, cost: Cost) -> None:
        self._bar.update(self._task, spend=spend(cost, self._priced))
        if self._bar.disable and not self._quiet and time.monotonic() > self._logged_at + LOG_SPACING:
            self._logged_at, task = time.monotonic(), self._bar.tasks[0]
            left = f", about {task.time_remaining / 60:.0f} min left" if task.time_remaining else ""
            done = f"{task.completed:,.0f} of {task.total:,.0f} {task.description.lower()}"
            say(f"{done}, {spend(cost, self._priced)}{left}")


def result(episode: Episode) -> str:
    if episode.status != "complete":
        return f"No verdict: {episode.status} ({episode.reason})"
    if not episode.is_trial:
        return f"Result: {episode.ending}"
    confidence = episode.outcome["confidence"]
    return f"Verdict: {episode.ending}" + ("" if confidence is None else f" (confidence {confidence:.2f})")
