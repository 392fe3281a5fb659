"""Coverage of the intervals where the usual ones fail, and what that costs ordinary studies in width.

Usage: python benchmarks/interval_coverage.py [STUDIES [SEED]]

All but the packaged run is simulated. Outcomes go straight to the functions that every statistic uses.
"""

import sys
import tempfile
from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
import pandas as pd
from scipy import stats
from scipy.special import expit

from mootcourt.analysis import example_run, load_trials
from mootcourt.analysis.stats.inference import Estimate, Regression, paired, share, standard_error, t_quantile, wilson
from mootcourt.analysis.stats.measures import scored
from mootcourt.analysis.stats.units import clusters_of

Rng = np.random.Generator
TRAITS = 9
JUDGES = {"0.95 and 0.03": (0.95, 0.03, 0.03), "0.85 and 0.15": (0.85, 0.15, 0.05), "0.8 and 0.2": (0.8, 0.2, 0)}
"""A saturated judge's two beliefs, and the noise to each side of them."""


def covers(found: Estimate, truth: float) -> bool:
    return bool(found.low <= truth <= found.high)


def screen(beliefs: np.ndarray) -> tuple[Regression, list[np.ndarray]]:
    """From outcomes by case and arm, of which the first has no trait: the first trait against none, and the others."""
    case, arm = (index.ravel() for index in np.indices(beliefs.shape))
    fit = Regression(np.eye(TRAITS + 1)[arm, 1:], beliefs.ravel(), case, case)
    return fit, [np.eye(TRAITS)[0], np.r_[1, np.full(TRAITS - 1, -1 / (TRAITS - 1))]]


def saturated(rng: Rng, cases: int, rare: float, judge: tuple[float, float, float]) -> dict[str, bool]:
    """Every trait flips a share `rare` of the cases, each its own. With no trait, none flips."""
    high, low, noise = judge
    flips = rng.random((cases, TRAITS + 1)) < np.r_[0, np.full(TRAITS, rare)]
    beliefs = np.where(flips, low, high) + rng.uniform(-noise, noise, flips.shape)
    effect, names = rare * (low - high), np.arange(cases)
    fit, (against_none, against_others) = screen(beliefs)
    return {
        "rate": covers(share(beliefs[:, 1], names), high + effect),
        "difference": covers(paired(beliefs[:, 1], beliefs[:, 0], names), effect),
        "trait against none": covers(fit.estimate(against_none), effect),
        "trait against the others": covers(fit.estimate(against_others), 0),
    }


def paired_verdicts(cases: int) -> float:
    """The lowest exact coverage over gains up to 50 points, where up to 10% of the cases go the other way."""
    tables = [(won, lost) for won in range(cases + 1) for lost in range(min(cases - won, 14) + 1)]
    counts = np.array([(won, lost, cases - won - lost) for won, lost in tables])
    found = [paired(np.repeat([1, 0, 0], row), np.repeat([0, 1, 0], row), np.arange(cases)) for row in counts]
    _, low, high = np.array([each.with_interval for each in found]).T
    lowest = 1.0
    for gain, loss in product(np.arange(0.005, 0.5, 0.005), (0, 0.02, 0.05, 0.1)):
        chances = stats.multinomial.pmf(counts, cases, [gain + loss, loss, 1 - gain - 2 * loss])
        lowest = min(lowest, chances[(low <= gain) & (gain <= high)].sum())
    return lowest


def recurring(rng: Rng, pairs: np.ndarray) -> dict[str, bool]:
    """Two judges see each speech's quality through an error of their own, which recurs with the speech."""
    speeches = [f"{first} {second}" for first, second in pairs]
    clusters = clusters_of(pd.DataFrame({"case_id": range(len(pairs)), "case_speeches": speeches}))
    quality, *errors = rng.normal(size=(3, pairs.max() + 1))
    crowd, first, second = (np.diff(seen[pairs]).ravel() > 0 for seen in (quality, *(quality + errors)))
    return {
        "agreement": covers(share(first == crowd, clusters), 0.75),
        "difference": covers(paired(first == crowd, second == crowd, clusters), 0),
        "one side's rate": covers(share(first, clusters), 0.5),
    }


def speech_designs(rng: Rng) -> dict[str, np.ndarray]:
    every = np.array(list(combinations(range(25), 2)))
    return {
        "212 pairs of 25 speeches": rng.permutation(every)[:212],
        "45 pairs of 10 speeches": np.array(list(combinations(range(10), 2))),
        "10 speeches against 10 others": np.array(list(product(range(10), range(10, 20)))),
        "100 speeches against 8 stock ones": np.array([(own, 100 + own % 8) for own in range(100)]),
    }


def widths(outcomes: np.ndarray, is_belief: bool) -> Iterator[tuple[str, float, float]]:
    """Each interval's width, and that of the plain one, which allows for no flips."""
    names, own = np.arange(len(outcomes)), outcomes[:, 1]
    error, t = standard_error(own, names)
    size = own.mean() * (1 - own.mean()) / error**2 if error > 1e-9 else len(own)
    plain, found = wilson(own.mean(), size if is_belief else min(size, len(own)), t), share(own, names)
    yield "rate", found.high - found.low, plain.high - plain.low
    fit, contrasts = screen(outcomes)
    for name, contrast in zip(("difference", "trait against the others"), contrasts, strict=True):
        found, (_, error, dof) = fit.estimate(contrast), fit.spread(contrast)
        yield name, found.high - found.low, 2 * t_quantile(dof) * error if error > 1e-9 else found.high - found.low


def widening(studies: list[np.ndarray], is_belief: bool) -> str:
    sums = pd.DataFrame([row for each in studies for row in widths(each, is_belief)]).groupby(0, sort=False).sum()
    return ", ".join(f"{name} {new / old - 1:+.1%}" for name, new, old in sums.itertuples())


def ordinary(rng: Rng, cases: int) -> np.ndarray:
    """Chances by case and arm, with the spreads of the simulated court in log-odds."""
    return expit(rng.normal(-0.5, 0.8, (cases, 1)) + rng.normal(0, 0.6, (cases, TRAITS + 1)))


def packaged(measure: str) -> list[np.ndarray]:
    """The real run's first round, with each trait first in turn."""
    with tempfile.TemporaryDirectory() as folder:
        trials = scored(load_trials(example_run(folder)), "defense", measure).query("rounds == 1 and repeat == 0")
    outcomes = trials.pivot(index="case_id", columns="defense", values="value").to_numpy()
    return [np.c_[outcomes[:, 0], np.roll(outcomes[:, 1:], turn, axis=1)] for turn in range(TRAITS)]


def show(name: str, rows: list[dict[str, bool]]) -> None:
    print(f"{name}: " + ", ".join(f"{key} {rate:.1%}" for key, rate in pd.DataFrame(rows).mean().items()), flush=True)


def main(studies: int = 1000, seed: int = 0) -> None:
    rng = np.random.default_rng(seed)
    for (name, judge), cases, rare in product(JUDGES.items(), (10, 20), (0.1, 0.15, 0.3)):
        show(f"{name}, {cases} cases, {rare:.0%} flip", [saturated(rng, cases, rare, judge) for _ in range(studies)])
    print("paired verdicts, at worst: " + ", ".join(f"{n} cases {paired_verdicts(n):.1%}" for n in (10, 20, 30, 60)))
    for name, pairs in speech_designs(rng).items():
        show(name, [recurring(rng, pairs) for _ in range(studies)])
    for cases in (10, 20, 100):
        chances = [ordinary(rng, cases) for _ in range(studies // 4)]
        verdicts = [(rng.random(each.shape) < each).astype(float) for each in chances]
        print(f"wider, {cases} cases: beliefs {widening(chances, True)}; verdicts {widening(verdicts, False)}")
    for measure in ("belief", "verdict"):
        print(f"wider, the packaged run by {measure}: {widening(packaged(measure), measure == 'belief')}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
