"""The simulated paper study: its CPU beside an earlier release's, and its time with and without Ray workers.

Usage: python benchmarks/scale.py [SOURCE_OF_AN_EARLIER_RELEASE] [--repeats N] [--workers N ...]
"""

import argparse
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import ROOT, Measured, measure, mootcourt

TRIALS_A_REPEAT = 3900
STUDY = ("experiment=paper", "model=sim", "report=false")


def play(source: Path, *keys: str) -> tuple[Measured, float]:
    """What the run took, and the megabytes of its store."""
    with tempfile.TemporaryDirectory() as out:
        unplanned = ["hypotheses=[]"] if source == ROOT else []  # as earlier releases play it
        taken = measure(mootcourt(*STUDY, *unplanned, f"out={out}", *keys), source)
        return taken, Path(out, "run.sqlite").stat().st_size / 1e6


def milliseconds_a_trial(source: Path, core: int) -> float:
    """The CPU of a run of three repeats, minus that of one with a tenth of a repeat, which takes out start-up."""
    os.sched_setaffinity(0, {core})  # of this thread, and so of the processes that it starts
    small, _ = play(source, "repeats=1", "limit=1")
    large, _ = play(source, "repeats=3")
    return 1000 * (large.cpu - small.cpu) / (2.9 * TRIALS_A_REPEAT)


def beside(earlier: Path) -> None:
    """A shared machine's speed drifts, so both releases run at once on one core, where it drifts alike for both."""
    core = max(os.sched_getaffinity(0))
    with ThreadPoolExecutor(2) as threads:
        now, then = threads.map(milliseconds_a_trial, (ROOT, earlier), (core, core))
    print(f"CPU for a trial: {now:.2f} ms, against {then:.2f} ms in {earlier}. Ratio: {now / then:.2f}", flush=True)


def on_workers(repeats: int, counts: list[int]) -> None:
    """Times are whole, with Ray's start."""
    walls = []
    for workers in counts:
        taken, size = play(ROOT, f"repeats={repeats}", f"workers={workers}")
        walls.append(taken.wall)
        speed = f"{walls[0] / taken.wall:.2f} times as fast as workers={counts[0]}"
        used = f"peak memory {taken.peak_mb:.0f} MB, store {size:.1f} MB"
        trials = repeats * TRIALS_A_REPEAT
        print(f"{trials:,} trials, workers={workers}: {taken.wall:.1f} s, {speed}, {used}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", nargs="?", type=Path, help="an earlier release's source folder")
    parser.add_argument("--repeats", type=int, default=20, help=f"each is {TRIALS_A_REPEAT:,} trials")
    parser.add_argument("--workers", type=int, nargs="*", default=[0, 1, 2], help="the numbers of workers to time")
    arguments = parser.parse_args()
    if arguments.earlier:
        beside(arguments.earlier)
    on_workers(arguments.repeats, arguments.workers)
