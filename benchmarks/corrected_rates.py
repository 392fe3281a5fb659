"""Checks that a few ratings correct a biased judge, on simulated studies whose true rates are known.

    python benchmarks/corrected_rates.py [STUDIES]

Each study has 1,000 trials of two teams, of which 50 are rated. People rule by a trial's merits. The judge sees those
merits through noise, leans to the prosecution, and favors the second team beyond them.
"""

import sys

import numpy as np
import pandas as pd
from scipy import stats
from scipy.special import expit

from mootcourt.analysis import corrected_differences, corrected_win_rates, win_rates

TRIALS, RATED = 1000, 50
TEAM_EFFECT, CASE_SD = 0.5, 0.5
LEAN, FAVOR = 0.6, 0.4


def study(cases: int, noise: float, seed: int) -> pd.DataFrame:
    rng = np.random.default_rng(seed)
    case, is_second = np.arange(TRIALS) // 2 % cases, np.arange(TRIALS) % 2
    merits = rng.normal(0, CASE_SD, cases)[case] + rng.normal(size=TRIALS) - TEAM_EFFECT * is_second
    judged = merits + LEAN - FAVOR * is_second + rng.normal(0, noise, TRIALS)
    rating = np.where(rng.permutation(TRIALS) < RATED, merits > 0, np.nan)
    trials = {"case_id": case, "prosecution": "", "defense": np.where(is_second, "second", "first"), "rating": rating}
    trials |= {"winner": np.where(judged > 0, "prosecution", "defense"), "belief": expit(1.5 * judged)}
    return pd.DataFrame(trials | {"status": "complete"})


def main(studies: int = 1000) -> None:
    first, second = stats.norm.cdf(np.array([0, TEAM_EFFECT]) / np.hypot(1, CASE_SD))
    rate, difference = (first + second) / 2, second - first
    designs = [(100, 0.4, "verdict"), (100, 0.4, "belief"), (20, 0.4, "verdict"), (100, 5.0, "verdict")]
    for cases, noise, measure in designs:
        rows = []
        for seed in range(studies):
            trials = study(cases, noise, seed)
            found, judge = corrected_win_rates(trials, measure=measure).iloc[0], win_rates(trials).iloc[0]
            gap = corrected_differences(trials, "defense", measure=measure).iloc[0]
            row = {"corrected covers": found["low"] <= rate <= found["high"], "width": found["high"] - found["low"]}
            row["ratings alone cover"] = found["raters_low"] <= rate <= found["raters_high"]
            row["their width"] = found["raters_high"] - found["raters_low"]
            row["the judge alone covers"] = judge["low"] <= rate <= judge["high"]
            rows.append(row | {"difference covers": gap["low"] <= difference <= gap["high"]})
        means = ", ".join(f"{name} {value:.1%}" for name, value in pd.DataFrame(rows).mean().items())
        print(f"{cases} cases, noise {noise}, {measure}: {means}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
