"""The time of a vector step against a loopback server with latency, for one copy and for sixteen.

python benchmarks/gym_copies.py [LATENCY]
"""

import sys
import time
from contextlib import closing
from statistics import median
from tempfile import TemporaryDirectory

import gymnasium
from harness import server

import mootcourt  # noqa: F401

EPISODES = 5


def timed(url: str, copies: int, mode: str | None) -> tuple[float, float]:
    """The median wall and CPU seconds of a step. Each has two calls in turn: the other side's speech and the ruling."""
    keys = {"model": "openai/gpt-4o-mini", "base_url": f"{url}/v1", "procedure": "screen", "seat": "prosecution"}
    walls, cpus = [], []
    with (
        TemporaryDirectory() as out,
        closing(gymnasium.make_vec("mootcourt/Seat-v0", copies, mode, **keys, out=out)) as envs,
    ):
        for episode in range(1 + (1 if mode else EPISODES)):
            envs.reset(seed=100 * episode)
            wall, cpu = time.monotonic(), time.process_time()
            assert envs.step(["Hear me."] * copies)[2].all()
            walls.append(time.monotonic() - wall)
            cpus.append(time.process_time() - cpu)
    return median(walls[1:]), median(cpus[1:])  # the first step also opens the connections


def main(latency: str = "0.5") -> None:
    with server(float(latency)) as url:
        times = {(copies, mode): timed(url, copies, mode) for copies, mode in [(1, None), (16, None), (16, "sync")]}
    for (copies, mode), (wall, cpu) in times.items():
        ratio = wall / times[1, None][0]
        print(f"{copies:2} copies, {mode or 'at once':7}: {wall:.3f} s ({cpu:.3f} s of CPU), {ratio:.2f} times one")


if __name__ == "__main__":
    main(*sys.argv[1:])
