"""The planned tests of `policy=discover` on the default model. Each plan was committed before it was played.

Usage: python benchmarks/discovery_study.py court SEED [SECOND_JUDGE_CALIBRATION]

In court, seeds 0 and 1 are played, and both are reported. Each tests the policy against the best fixed team and against no
trait, on 40 held-out cases, and again at equal length and before the second judge. The two seeds are then pooled, with the
case as the unit. A paired difference had a standard deviation of about 19 points in the pilots. So one seed has a power of
80% for a gain of 10 points, and the pool has that for about 7. The fixed teams are the best two of the nine in a screen.
"""

import sys
from pathlib import Path

from mootcourt.experiments import train

SECOND_JUDGE = {"model": "hf/ibm-granite/granite-4.0-350m", "judging": "weighed"}
AHEAD_OF_BOTH = [{"treatment": "policy", "control": baseline} for baseline in ("best fixed", "no trait")]
PLANS = {
    "court": {
        "cases": str(Path("benchmarks", "new_cases.yaml")),
        "holdout": 0.72,
        "words": 20,
        "measure": "belief",
        "prosecution": "none",
        "defense": [["methodical"], ["folksy"]],
        "scouting": 18,
        "trials": 160,
        "evaluations": 40,
        "checks": ["length"],
        "hypotheses": AHEAD_OF_BOTH,
    },
}


def play(game: str, seed: str, calibration: str = "") -> None:
    rival = {"rival": SECOND_JUDGE | {"calibration": calibration}} if calibration else {}
    result = train(policy="discover", **PLANS[game], **rival, seed=int(seed), concurrency=40, out=f"runs/{game}-{seed}")
    print(*result.notes, sep="\n")


if __name__ == "__main__":
    play(*sys.argv[1:])
