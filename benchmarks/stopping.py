"""False alarms, power and cases used by plans with five looks, on simulated differences between two arms.

Each study is decided and read by the code that a run uses.
Usage: python benchmarks/stopping.py [STUDIES] [SEED] [DESIGN...]
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
from scipy.special import expit

from mootcourt.analysis.finding.base import Finding, Subject
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.finding.hypotheses import Hypothesis, Plan
from mootcourt.analysis.finding.planned_tests import is_decided, questions
from mootcourt.analysis.stats.sequential import Looks, look_sizes

Draw = Callable[[np.random.Generator, int], tuple[np.ndarray, np.ndarray]]
"""The prosecution's result on each case, in the treatment and in the control."""


def beliefs(rng: np.random.Generator, cases: int, effect: float = 0) -> tuple[np.ndarray, np.ndarray]:
    level = rng.uniform(0.35, 0.6, cases)
    treated, control = level + rng.normal(0, 0.075, (2, cases))
    return np.clip(treated + effect, 0, 1), np.clip(control, 0, 1)


def verdicts(rng: np.random.Generator, cases: int, effect: float = 0) -> tuple[np.ndarray, np.ndarray]:
    """`effect` is in log-odds."""
    level = rng.normal(-effect / 2, 1, cases)
    treated, control = rng.random((2, cases)) < expit([level + effect, level])
    return treated.astype(float), control.astype(float)


def skewed(rng: np.random.Generator, cases: int) -> tuple[np.ndarray, np.ndarray]:
    """The treatment gains 5 points in nine cases of ten, and loses 45 in the tenth."""
    control = rng.uniform(0.55, 0.75, cases)
    return control + np.where(rng.random(cases) < 0.1, -0.45, 0.05) + rng.normal(0, 0.03, cases), control


def lognormal(rng: np.random.Generator, cases: int) -> tuple[np.ndarray, np.ndarray]:
    """Differences with a skewness of about 2.5, and a mean of 0."""
    control = rng.uniform(0.6, 0.8, cases)
    return np.clip(control - 0.06 * (rng.lognormal(0, 0.65, cases) - np.exp(0.65**2 / 2)), 0, 1), control


def study(arms: tuple[np.ndarray, np.ndarray], measure: str, looks: int) -> tuple[Finding, int]:
    """The finding, and the cases that it took."""
    won, cases = np.column_stack(arms).ravel(), len(arms[0])
    names, case = [f"trial {n}" for n in range(2 * cases)], np.arange(cases).repeat(2).astype(str)
    columns = {"trial_id": names, "case_id": case, "cluster": case, "belief": won, "status": "complete", "run": "run"}
    trials = pd.DataFrame(columns | {"winner": np.where(won > 0.5, "prosecution", "defense")})
    members = [{"prosecution": names[0::2]}, {"prosecution": names[1::2]}]
    hypotheses = [Hypothesis(measure, "prosecution", ("treatment", "control"), members)]
    plan = Plan(hash="", looks=Looks(look_sizes(cases, looks)), hypotheses=hypotheses, look=0)
    for look, size in enumerate(plan.looks.sizes, 1):
        plan, seen = replace(plan, look=look), trials[: 2 * size]
        if look == looks or is_decided(plan, seen):
            break
    (finding,) = examine([Subject(trials=seen, questions=questions(plan))])
    return finding, size


DESIGNS: dict[str, tuple[Draw, str, int]] = {
    "no effect, beliefs": (beliefs, "belief", 50),
    "no effect, verdicts": (verdicts, "verdict", 100),
    "no effect, lognormal differences": (lognormal, "belief", 50),
    "no effect, rare large losses": (skewed, "belief", 50),
    "no effect, rare large losses, few cases": (skewed, "belief", 20),
    "beliefs, +5 points": (partial(beliefs, effect=0.05), "belief", 50),
    "verdicts, +1.05 log-odds": (partial(verdicts, effect=1.05), "verdict", 100),
}


def main(studies: int = 500, seed: int = 0, *chosen: int) -> None:
    """`chosen` are places in `DESIGNS`. By default all are measured."""
    print("| Design | Cases | Claims, one look | Claims, five looks | Mean cases, five looks |\n|---|---|---|---|---|")
    for name in [list(DESIGNS)[place] for place in chosen] or DESIGNS:
        draw, measure, cases = DESIGNS[name]
        rng = np.random.default_rng(seed)
        drawn = [draw(rng, cases) for _ in range(studies)]
        once, often = ([study(arms, measure, looks) for arms in drawn] for looks in (1, 5))
        rates = " | ".join(f"{np.mean([finding.is_claim for finding, _ in each]):.1%}" for each in (once, often))
        print(f"| {name} | {cases} | {rates} | {np.mean([size for _, size in often]):.1f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
