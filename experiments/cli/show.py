"""`mootcourt show`: a run's trials, or one transcript, in the terminal."""

from collections import Counter
from itertools import islice

from rich.console import Console

from mootcourt.errors import InputError
from mootcourt.experiments.runtime.progress import result, say, speech
from mootcourt.experiments.trials.stored import StoredRun
from mootcourt.records import Episode
from mootcourt.store import find_stores, reading
from mootcourt.stored_calls import StoredCall, StoredCalls
from mootcourt.stored_cases import CaseFiles

LISTED = 50


def _matchup(episode: Episode) -> str:
    if episode.is_practice:
        return f"wave {episode.spec['wave']}"
    if version := episode.version_played:
        return version
    return episode.spec["method"] if episode.is_baseline else " v. ".join(episode.teams)


def show(run: str, trial: str | None, prompts: bool = False) -> None:
    if prompts and not trial:
        raise InputError(f"--prompts needs a trial. `mootcourt show {run}` lists their ids.")
    listed: list[tuple[Episode, str, list[StoredCall]]] = []
    counts: Counter[str] = Counter()
    simulated = False
    for folder in find_stores(run):
        with reading(folder) as reader:
            simulated |= StoredRun(reader).simulated
            cases = CaseFiles(reader.parts("case"), reader.parts("setup"))
            for episode in islice(reader.episodes(trial or "", steps=bool(trial)), 2 if trial else None):
                counts[episode.status] += 1
                if len(listed) < LISTED:
                    calls = StoredCalls(reader).of(episode) if prompts else []
                    listed.append((episode, cases.of_trial(episode), calls))
            counts["unfinished"] += reader.unfinished()
    if simulated:
        say("Simulated court: these results are no evidence about language models.", "yellow", error=False)
    if trial:
        if len({episode.id for episode, *_ in listed}) != 1:
            amount = "several trials" if listed else "no trial"
            raise InputError(
                f"{run} has {amount} whose id starts with {trial!r}. `mootcourt show {run}` lists the ids first."
            )
        _transcript(*listed[0])
        return
    statuses = ("complete", "invalid", "failed", "unfinished")
    say(", ".join(f"{counts[status]:,} {status}" for status in statuses), "bold", error=False)
    for episode, *_ in listed:
        line = f"{episode.id[:10]}  {episode.spec['case_id']}  {_matchup(episode)}  {result(episode)}"
        say(" ".join(line.splitlines()), error=False)
    if (more := counts.total() - counts["unfinished"] - len(listed)) > 0:
        say(f"... and {more:,} more. `mootcourt export` writes them all.", error=False)


def _call(call: StoredCall) -> None:
    source = "" if call.sent else ", rebuilt" if call.asked else ", whose prompt was not stored"
    say(f"\nStep {call.step}, attempt {call.attempt}{source}", "bold", error=False)
    for heading, text in call.passages:
        say(f"[{heading}]", "dim", error=False)
        say(text, error=False)


def _transcript(episode: Episode, case: str, calls: list[StoredCall]) -> None:
    say(f"Trial {episode.id}: {_matchup(episode)}", "bold", error=False)
    say(f"\n{case}\n", error=False)
    for number, step in enumerate(episode.steps):
        Console().print(speech(step, episode.kind, f"{number}. "))
    say(f"\n{result(episode)}", "bold", error=False)
    if episode.error:
        say(episode.error, error=False)
    for call in calls:
        _call(call)
