"""The time and memory of `ratings` as the teams grow, and of small fits while other work wants the cores.

The trials are simulated: each team of three meets one fixed team, or a random other, once on each of ten cases.
"""

import resource
import subprocess
import sys
import time
from contextlib import ExitStack, nullcontext
from itertools import combinations
from os import cpu_count
from unittest.mock import patch

import numpy as np
import pandas as pd

from mootcourt.analysis import ratings, trait_effects
from mootcourt.analysis.stats import inference, logistic

CASES = 10


def study(traits: int, both_sides: bool) -> pd.DataFrame:
    rng, teams = np.random.default_rng(0), list(combinations([f"t{n}" for n in range(traits)], 3))
    defense = np.tile(np.arange(len(teams)), CASES)
    prosecution = rng.permutation(defense) if both_sides else np.zeros_like(defense)
    strength = rng.normal(0, 0.5, len(teams))
    won = rng.logistic(size=len(defense)) < strength[prosecution] - strength[defense]
    sides = {"prosecution": [teams[n] for n in prosecution], "defense": [teams[n] for n in defense]}
    cases = np.repeat(np.arange(CASES), len(teams))
    return pd.DataFrame({"case_id": cases, "winner": np.where(won, *sides), "status": "complete", **sides})


def growth() -> None:
    for both_sides in (False, True):
        for traits in (15, 30, 63):
            trials, start = study(traits, both_sides), time.process_time()
            ratings(trials)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
            seconds = time.process_time() - start
            opponents = "each other" if both_sides else "one team"
            print(f"{len(trials) // CASES:,} teams against {opponents}: {seconds:.2f} s, {peak:.0f} MB")


def contention() -> None:
    trials = study(9, both_sides=True)
    with ExitStack() as stack:
        for _ in range(cpu_count() or 1):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"])).kill)
        for name, limit in (("one thread", logistic.one_thread), ("every core", nullcontext)):
            with patch.object(logistic, "one_thread", limit), patch.object(inference, "one_thread", limit):
                start = time.monotonic()
                ratings(trials)
                trait_effects(trials)
                print(f"Ratings and effects of 84 teams on a busy machine, on {name}: {time.monotonic() - start:.1f} s")


if __name__ == "__main__":
    growth()
    contention()
