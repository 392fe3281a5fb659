"""What stored prompts cost in space, and how the viewer does on a large run and beside a live one.

    python benchmarks/viewer.py size FOLDER   # against the checkout in FOLDER, whose store has no prompts
    python benchmarks/viewer.py large
    python benchmarks/viewer.py live

The suite compares stored prompts with a server's log (tests/experiments/runtime/test_stored_prompts.py), and counts
the clicks from a finding to a prompt (tests/analysis/test_viewer_in_a_browser.py).
"""

import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psutil
from harness import ROOT, hosted, measure, mootcourt, server
from playwright.sync_api import Page, sync_playwright

from mootcourt.analysis import example_run, load_speeches

QUIET = ("report=false", "live=false")
STUDIES = {
    "3 rounds, speeches of 150 words": (3, "cases=generated:30", "rounds=3"),
    "the screen, speeches of 50 words": (1, "experiment=screen", "cases=close:1"),
    "1 round, judged again twice": (3, "cases=generated:40", "rounds=1", "checks=[length,order]"),
    "a jury with polls": (3, "cases=generated:20", "rounds=0", "jury.size=3", "polls=true"),
    "teams": (3, "cases=generated:10", "env=mootcourt/teams-v0", "rounds=1", "teams.workflow=drafts"),
    "simulated court": (0, "cases=generated:50", "defense=uniform"),
    "simulated bargaining": (0, "env=mootcourt/bargain-v0", "limit=100"),
}
"""Each has the number of real speeches that make one reply, and its keys."""
TRIALS = 100_000
NEVER_WAITING = """
import sqlite3, sys
connect = sqlite3.connect
sqlite3.connect = lambda *given, **keys: connect(*given, **keys | {"timeout": 0})
from mootcourt.experiments.cli import main
sys.exit(main(sys.argv[1:]))
"""
"""The command, changed so that it fails if a lock ever makes it wait."""


def size(folder: Path, earlier: str) -> None:
    """The replies are a real model's speeches, since a filler would compress too well. A number makes each unique."""
    sys.path.insert(0, str(ROOT / "tests"))
    from loopback import Server, is_judge, prompt_of

    speeches = sorted(set(load_speeches(example_run(folder / "example")).query("side != 'judge'").text))
    with Server(keep=False) as loopback:
        for name, (length, *keys) in STUDIES.items():

            def speech(body: dict[str, Any], length: int = length) -> str | None:
                draw = random.Random(prompt_of(body))
                wants_a_ruling = is_judge(body) or "response_format" in body
                return None if wants_a_ruling else " ".join([*draw.sample(speeches, length), str(draw.random())])

            loopback.script, sizes = speech, []
            model = [f"{key}={value}" for key, value in loopback.keys().items()] if length else ["model=sim"]
            for source in (Path(earlier), ROOT):
                out = Path(tempfile.mkdtemp(dir=folder))
                measure(mootcourt(*model, *keys, *QUIET, f"out={out}"), source)
                sizes.append((out / "run.sqlite").stat().st_size)
            print(f"{name}: {sizes[0] / 1e6:.2f} MB, and {sizes[1] / 1e6:.2f} with prompts: {sizes[1] / sizes[0]:.2f}")


def copied_up(out: Path) -> None:
    """A simulated run of 1,000 trials, whose rows are copied under new ids as further repeats."""
    measure(mootcourt("model=sim", "cases=generated:500", "defense=[[],[folksy]]", "rounds=2", *QUIET, f"out={out}"))
    with closing(sqlite3.connect(out / "run.sqlite")) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        (count,) = db.execute("SELECT count(*) FROM trials").fetchone()
        for repeat in range(1, TRIALS // count):
            renamed = f"lower(hex(randomblob(10))), json_set(spec, '$.repeat', {repeat})"
            rest = "status, reason, error, outcome, rewards"
            db.execute(f"INSERT INTO trials SELECT NULL, {renamed}, {rest} FROM trials WHERE number <= {count}")
            for table in ("transcripts", "calls", "prompts"):
                columns = ", ".join(row[1] for row in db.execute(f"PRAGMA table_info({table})").fetchall()[1:])
                moved = f"SELECT trial + {repeat * count}, {columns} FROM {table} WHERE trial <= {count}"
                db.execute(f"INSERT INTO {table} {moved}")
        db.execute(f"UPDATE parts SET body = '{TRIALS}' WHERE name = 'planned'")


def cpu_of(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def peak_mb(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def viewing(folder: Path) -> Iterator[tuple[psutil.Process, str, Page]]:
    command = [sys.executable, "-m", "mootcourt", "view", str(folder), "--port", "0"]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(600_000)
        start = time.monotonic()
        with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as viewer:
            url = viewer.stdout.readline().strip()
            print(f"the command starts: {time.monotonic() - start:.2f} s, {cpu_of(viewer):.2f} s of its CPU")
            try:
                yield viewer, url, page
            finally:
                viewer.terminate()


def large(folder: Path) -> None:
    copied_up(folder / "large")
    print(f"{TRIALS:,} trials in {(folder / 'large/run.sqlite').stat().st_size / 1e6:.0f} MB")
    with viewing(folder / "large") as (viewer, url, page):

        def timed(name: str, act: Callable[[], object]) -> None:
            start, cpu = time.monotonic(), cpu_of(viewer)
            act()
            print(f"{name}: {time.monotonic() - start:.2f} s, {cpu_of(viewer) - cpu:.2f} s of the viewer's CPU")

        def whole(keys: str | None) -> None:
            if keys is not None:
                page.goto(f"{url}trials?run=large&{keys}")
            page.wait_for_selector("#count:not(:has-text('still to read'))")

        timed("the list of runs", lambda: page.goto(url))
        timed("the first screen of trials", lambda: page.goto(f"{url}trials?run=large"))
        timed("the rest is read", lambda: whole(None))
        for keys in ("where=defense=folksy", "where=belief>0.6&sort=-tokens", "flipped=1"):
            timed(keys, lambda keys=keys: whole(keys))
        for keys in ("search=plain+common+sense", "search=each+and+every", "search=zebra"):
            timed(keys, lambda keys=keys: whole(keys))
        whole("")
        timed("a trial", lambda: (page.click("#trials a[data-stop]"), page.wait_for_selector(".speech")))
        print(f"the viewer's peak memory: {peak_mb(viewer):.0f} MB")
        page.goto(f"{url}findings?run=large")
        (child,), start = viewer.children(), time.monotonic()
        while child.is_running() and child.status() != psutil.STATUS_ZOMBIE:
            cpu, peak = cpu_of(child), peak_mb(child)
            time.sleep(0.5)
        print(f"findings, in their own process: {time.monotonic() - start:.0f} s, {cpu:.0f} s of CPU, {peak:.0f} MB")
        page.wait_for_selector(".claim a")
        timed("a finding's trials", lambda: (page.locator(".claim a").nth(1).click(), whole(None)))


def live(folder: Path) -> None:
    """Hosted calls of 0.25 s, with and without a page that follows them, in the order A B B A."""
    measure(mootcourt("model=sim", "limit=1", *QUIET, f"out={folder / 'first'}"))
    with server(0.25) as loopback, viewing(folder) as (viewer, url, page), ThreadPoolExecutor(1) as thread:
        for number, is_viewed in enumerate([False, True, True, False]):
            out, cpu = folder / str(number), cpu_of(viewer)
            keys = hosted(loopback, 96, out, "concurrency=16")[3:]
            playing = thread.submit(measure, [sys.executable, "-c", NEVER_WAITING, *keys])
            while is_viewed and not page.goto(f"{url}trials?run={folder.name}/{number}").ok:
                time.sleep(2)
            took = playing.result()
            if is_viewed:
                page.wait_for_selector("#progress:has-text('96 of 96')", timeout=30_000)  # it did follow the run
            page.goto("about:blank")
            used = f"{took.wall:.1f} s, {took.cpu:.1f} s of its CPU, {cpu_of(viewer) - cpu:.2f} s of the viewer's"
            print(f"{'viewed' if is_viewed else 'alone'}: {used}, never made to wait")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"size": size, "large": large, "live": live}[sys.argv[1]](Path(scratch), *sys.argv[2:])
