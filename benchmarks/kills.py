"""Twenty `kill -9`s of the driver or a Ray worker, with a fifth of calls failing, against a quiet run."""

import random
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from harness import hosted, measure, served, server

from mootcourt.store import reading

TRIALS, CONCURRENCY, KILLS = 400, 40, 20


def contents(folder: Path) -> tuple[dict, dict]:
    with reading(folder) as reader:
        return {episode.id: episode for episode in reader.episodes()}, reader.usage()


def workers_of(driver: psutil.Process) -> list[psutil.Process]:
    found = []
    for child in driver.children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if " ".join(child.cmdline()).startswith("ray::Actor") else []
    return found


def disturbed(url: str, out: Path) -> dict[str, int]:
    command = hosted(url, TRIALS, out, "workers=2", f"concurrency={CONCURRENCY}", "retry.backoff=0.02")
    rng, kills, driver = random.Random(0), {"driver": 0, "worker": 0}, None
    while sum(kills.values()) < KILLS:
        driver = driver or psutil.Popen(command, stdout=subprocess.DEVNULL)
        before = served(url)
        while served(url) == before:
            if driver.poll() is not None:
                raise SystemExit("The run ended before the last kill.")
            time.sleep(0.05)
        time.sleep(rng.uniform(0, 1))
        workers = workers_of(driver)
        if workers and rng.random() < 0.5:
            rng.choice(workers).kill()
            kills["worker"] += 1
        else:
            driver.kill()
            driver.wait()
            driver = None
            kills["driver"] += 1
            time.sleep(1)
    if driver:
        driver.wait()
    measure([*command, "retry.attempts=20"])
    return kills


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        quiet, rough = Path(scratch, "quiet"), Path(scratch, "rough")
        with server(0) as url:
            measure(hosted(url, TRIALS, quiet))
            needed = served(url)
        with server(0.1, failing=0.2) as url:
            kills = disturbed(url, rough)
            again = served(url) - needed
        print(f"Kills: {kills}. Trials: {len(contents(rough)[0])} of {TRIALS}.")
        print(f"Same transcripts, verdicts and stored calls: {contents(rough) == contents(quiet)}.")
        print(f"Calls paid again: {again} beyond {needed}; at most {KILLS * CONCURRENCY} were in flight at the kills.")
