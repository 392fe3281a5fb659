"""`policy=discover` in the simulated court: how often it claims a gain, with and without a planted one.

Usage: python benchmarks/discovery_sim.py nothing|planted [COURTS]
"""

import sys
from tempfile import TemporaryDirectory

import pandas as pd

from mootcourt import analysis
from mootcourt.experiments import train

SIZE = {"cases": "generated:120", "holdout": 0.5, "trials": 300, "scouting": 150, "evaluations": 60, "checks": []}
COURTS = {
    "nothing": {"strength": 0},
    "planted": {"trait": {"quantitative": 0.6, "lucid": 1.6}, "by_kind": {}, "counters": {}},
}


def gains(court: dict, seed: int) -> pd.DataFrame:
    with TemporaryDirectory() as folder:
        keys = {**SIZE, "seed": seed, "out": folder, "report": False, "live": False}
        found = analysis.findings(train(policy="discover", model="sim", sim={**court, "seed": seed}, **keys))
    tests = found[found["text"].str.match("It (beats|loses to|was not shown to beat) ")]
    baseline = tests["text"].str.extract("(best fixed|no trait|best single)")[0]
    return tests.assign(seed=seed, baseline=baseline, claimed=tests["text"].str.startswith("It beats"))


if __name__ == "__main__":
    courts = int(sys.argv[2]) if sys.argv[2:] else 40
    table = pd.concat(gains(COURTS[sys.argv[1]], seed) for seed in range(courts))
    print(table.groupby("baseline").agg(tests=("seed", "size"), claimed=("claimed", "sum"), lead=("estimate", "mean")))
    print(f"Simulated courts in which any gain was claimed: {table.groupby('seed')['claimed'].any().sum()} of {courts}")
