"""The planned tests of `policy=discover` on real models. Each plan was committed before it was played.

Usage: python benchmarks/discovery_study.py court|bargaining SEED

In court, the plan has seeds 0 and 1, of which only the first has been played. Each tests the policy against the best
fixed team and against no trait, in 60 matches on 40 held-out cases, and again at equal length and before the second
judge. The two seeds are to be pooled, with the case as the unit. A paired difference had a standard deviation of about
19 points in the pilots. So one seed has a power of 80% for a gain of 8 points, and the pool has that for about 6. The
fixed teams are the best two of the nine in a screen. The default model writes and judges, and a smaller one argues.

In bargaining, seed 0 is played. The game has one offer, which no pilot had, and all nine traits are scouted. The pilot
measured the difference from the best fixed trait to within 0.7 points on 72 matches, and this test has 288.
"""

import sys

from mootcourt.experiments import train
from mootcourt.experiments.config.defaults import DEFAULT_MODEL

AHEAD_OF_BOTH = [{"treatment": "policy", "control": baseline} for baseline in ("best fixed", "no trait")]
PLANS = {
    "court": {
        "model": "hf/allenai/OLMo-2-0425-1B-Instruct",
        "judge": DEFAULT_MODEL,
        "learner": {"model": DEFAULT_MODEL},
        "cases": "benchmarks/new_cases.yaml",
        "holdout": 0.72,
        "words": 20,
        "measure": "belief",
        "prosecution": "none",
        "defense": [["methodical"], ["folksy"]],
        "scouting": 18,
        "group": 6,
        "trials": 225,
        "evaluations": 60,
        "checks": ["length"],
        "rival": {"model": "hf/ibm-granite/granite-4.0-350m"},
    },
    "bargaining": {
        "env": "mootcourt/bargain-v0",
        "env_args": {"turns": 1, "talk": False},
        "lineup": {"second": [[], ["fair"], ["demanding"], ["yielding"]]},
        "cases": 200,
        "holdout": 0.5,
        "group": 6,
        "scouting": 1000,
        "trials": 2000,
        "evaluations": 288,
    },
}


def play(game: str, seed: str) -> None:
    keys = {"hypotheses": AHEAD_OF_BOTH, "seed": int(seed), "precision": "int8", "concurrency": 40}
    print(*train(policy="discover", **PLANS[game], **keys, out=f"runs/{game}-{seed}").notes, sep="\n")


if __name__ == "__main__":
    play(*sys.argv[1:])
