"""CPU per call beside two peers, wall time at 1,000 trials at once, and the prompts' shared prefix.

Usage: python benchmarks/overhead.py [PYTHON_THAT_HAS_INSPECT_AI]
"""

import sys
import tempfile
from os.path import commonprefix
from pathlib import Path

from harness import LOOPBACK, hosted, measure, served, server

from mootcourt.experiments import run

TRIALS, CALLS = 200, 17
PEERS = str(Path(__file__).with_name("peers.py"))


def cpu_per_call(folder: Path) -> None:
    with server(0.2) as url:
        commands = {
            "mootcourt": lambda n: hosted(url, n, folder / f"cpu{n}", f"concurrency={n}"),
            "bare openai SDK": lambda n: [sys.executable, PEERS, "sdk", url, str(n), ""],
        }
        if sys.argv[1:]:
            commands["Inspect AI"] = lambda n: [
                sys.argv[1],
                PEERS,
                "inspect",
                url,
                str(n),
                str(folder / "logs"),
            ]
        for name, command in commands.items():
            one, before = measure(command(1)), served(url)
            full = measure(command(TRIALS))
            assert served(url) - before == TRIALS * CALLS
            net = 1000 * (full.cpu - one.cpu) / ((TRIALS - 1) * CALLS)
            print(f"{name}: {net:.2f} ms a call; {1000 * full.cpu / (TRIALS * CALLS):.2f} with start-up")


def wall_time(folder: Path) -> None:
    with server(2) as url:
        wall = measure(hosted(url, 1000, folder / "wall", "concurrency=1000")).wall
    print(f"1,000 trials at once: {wall:.1f} s with start-up, {wall / (2 * CALLS):.2f} of the latency alone")


def shared_prefix(folder: Path) -> None:
    sys.path.append(str(LOOPBACK.parent))
    from loopback import Server

    with Server() as local:
        run(**local.keys(), rounds=3, limit=1, out=folder / "prefix", report=False, live=False)
    prompts = ["".join(message["content"] for message in body["messages"]) for body in local.requests]
    shared = sum(max(len(commonprefix([p, q])) for q in prompts[:i]) for i, p in enumerate(prompts) if i)  # noqa: RUF071
    print(f"Prompt text that is a prefix of an earlier prompt: {shared / sum(map(len, prompts)):.1%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for benchmark in (cpu_per_call, wall_time, shared_prefix):
            benchmark(Path(scratch))
