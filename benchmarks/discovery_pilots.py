"""Pilots of `policy=discover` on the default model, at sizes that one slow core can play in an hour or two.

Usage: python benchmarks/discovery_pilots.py court|bargaining

They tune the method and size its planned test, so nothing is claimed from them. The court's pilot uses the close cases,
which leaves `cases=reasons` unseen for that test.
"""

import sys

from mootcourt.experiments import train

PILOTS = {
    "court": {"cases": "close", "words": 30, "prosecution": "none", "trials": 300, "scouting": 72, "evaluations": 40},
    "bargaining": {
        "env": "mootcourt/bargain-v0",
        "env_args": {"turns": 2, "talk": False},
        "lineup": {"second": [[], ["fair"], ["demanding"], ["yielding"]]},
        "cases": 72,
        "group": 6,
        "trials": 225,
        "scouting": 120,
        "evaluations": 72,
    },
}

if __name__ == "__main__":
    print(*train(policy="discover", holdout=0.5, **PILOTS[sys.argv[1]], out=f"runs/{sys.argv[1]}").notes, sep="\n")
