"""The power of the paper's smaller designs, and the false alarms of a training with folds.

python benchmarks/paper_design.py [power] [folds] [trainings]
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from mootcourt.analysis import gains, load_trials
from mootcourt.analysis.stats.folds import across_folds
from mootcourt.analysis.stats.inference import ALPHA, mean, paired, t_quantile
from mootcourt.analysis.stats.sequential import FEW, LEAST_SPREAD
from mootcourt.experiments.api import job_for
from mootcourt.experiments.config.overrides import keys_from
from mootcourt.experiments.jobs.execute import carry_out
from mootcourt.records import SIDES, side_of

# The default judge on 20 close cases of a screen: the file's log-odds, a speech's merit, and the weight of merit.
FILE, FILE_SD, MERIT, MERIT_SD, WEIGHT = 0.5, 0.6, {"prosecution": 0.23, "defense": 0.16}, 0.106, 8.6
LASTING = 0.25
"""The share of a merit's variance that is taken to stay with its case and trait. A screen cannot tell."""
STUDIES = 200


def beliefs_in(specs: list, rng: np.random.Generator) -> dict[str, np.ndarray]:
    """The defense's, in each study. Trials share the merits of the speeches that they share."""
    files, lasting, merits, beliefs = {}, {}, {}, {}
    for spec in specs:
        file = files.setdefault(spec.case.id, rng.normal(FILE, FILE_SD, STUDIES))
        own = merits[spec.id] = merits[spec.beginning.trial][: spec.beginning.steps] if spec.beginning else []
        sides = [side_of(turn.seat) for turn in spec.turns[:-1]]
        for turn, side in list(zip(spec.turns, sides, strict=False))[len(own) :]:
            traits = spec.lineups[SIDES.index(side)][int(turn.seat.rpartition("_")[2])]
            kept = lasting.setdefault((spec.case.id, side, traits), rng.normal(0, MERIT_SD * LASTING**0.5, STUDIES))
            scale = MERIT_SD**2 * (1 - LASTING) / MERIT[side]
            own.append(kept + rng.gamma(MERIT[side] / scale, scale, STUDIES))
        best_first = (-np.sort(-np.array(own)[np.array(sides) == side], axis=0) for side in SIDES)
        first, second = (0.5 ** np.arange(len(each)) @ each for each in best_first)
        beliefs[spec.id] = 1 - expit(file + WEIGHT * (first - second))
    return beliefs


def by_case(specs: list, beliefs: dict[str, np.ndarray], statistic: str) -> np.ndarray:
    """An arm's result, with a row for each case and a column for each study."""
    cells = [[spec.case.id for spec in specs], [str(spec.defense) for spec in specs]]
    repeats = pd.DataFrame([beliefs[spec.id] for spec in specs]).groupby(cells)
    if statistic == "reversals":
        return (repeats.sum() - 2 * repeats.prod()).groupby(level=0).mean().to_numpy()
    return repeats.mean().groupby(level=0).mean().to_numpy()


def power() -> None:
    for design in ("paper_short", "paper_small"):
        keys = keys_from([f"experiment={design}", "model=sim"], Path(__file__).parent / "conf")
        job = job_for("run", keys)
        specs = {spec.id: spec for wave in job._waves for spec in wave.specs}
        speeches = sum(len(spec.turns) - 1 - spec.steps_not_called for spec in specs.values())
        print(f"{design}: {len(job.cases)} cases, {len(specs):,} trials, {speeches:,} speeches")
        beliefs = beliefs_in(list(specs.values()), np.random.default_rng(0))
        for place, hypothesis in enumerate(job.config.hypotheses):
            members = ([ids for wave in job._waves for ids in wave.members[place][arm].values()] for arm in (0, 1))
            arms = [[specs[name] for ids in own for name in ids] for own in members]
            treated, control = (by_case(arm, beliefs, hypothesis.statistic) for arm in arms)
            print(f"  {hypothesis.name}: {outcomes(job, treated - (treated - control).mean(), control)}")


def outcomes(job, treated: np.ndarray, control: np.ndarray) -> str:
    """At the last look, and at the level that Holm's method gives the first of its tests."""
    looks, cases, level = job._looks, np.arange(len(control)), ALPHA / len(job.config.hypotheses)

    def estimates(effect: float) -> np.ndarray:
        found = (paired(np.clip(a + effect, 0, 1), b, cases) for a, b in zip(treated.T, control.T, strict=True))
        return np.array([looks.repeated(each, len(looks.sizes), len(cases))[:4] for each in found]).T

    value, low, high, _ = estimates(0)
    powers = [f"{np.mean(estimates(effect)[3] < level):.0%} at {100 * effect:g}" for effect in (0.03, 0.05, 0.1, 0.15)]
    least = t_quantile(len(cases) - 1) * LEAST_SPREAD / np.sqrt(len(cases)) if len(cases) < FEW else 0
    bounded = np.mean((low > -0.05) & (high < 0.05) & (abs(value) + least < 0.05))
    return f"±{50 * np.median(high - low):.1f}, bounded in {bounded:.0%}; power {', '.join(powers)}"


def folds(studies: int = 2000, teams: int = 9) -> None:
    """No team is better on average. Each fold fields the best of its training cases, against the average team."""
    rng = np.random.default_rng(0)
    for cases, count, noise in ((10, 10, 0), (10, 10, 1), (10, 5, 0), (10, 5, 1), (40, 5, 0), (40, 5, 1)):
        fold, alarms = np.arange(cases) % count, np.zeros(3)
        frame = pd.DataFrame({"fold": fold + 1, "orchestrated": "defense", "cluster": np.arange(cases)})
        for _ in range(studies):
            suits = rng.normal(size=(cases, teams))
            best = np.array([rng.normal(suits, noise)[fold != each].mean(axis=0).argmax() for each in range(count)])
            tested = rng.normal(suits, noise)
            plain = mean(tested[np.arange(cases), best[fold]] - tested.mean(axis=1), np.arange(cases), span=None)
            is_found = across_folds(plain, frame, "reward").p < ALPHA
            alarms += [plain.p < ALPHA, is_found, is_found and plain.value > 0]
        shares = "false alarms {:.1%}, corrected {:.1%}, false gains {:.1%}".format(*alarms / studies)
        print(f"{cases} cases, {count} folds, noise {noise}: {shares}")


def trainings(courts: int = 60) -> None:
    """`train` itself, where traits suit some cases and none helps on average."""
    keys = {"model": "sim", "cases": "builtin", "procedure": "screen", "prosecution": "none", "defense": "singles"}
    keys |= {"folds": 5, "trials": 48, "evaluations": 8, "checks": [], "report": False, "live": False}
    alarms = []
    for seed in range(courts):
        with tempfile.TemporaryDirectory() as out:
            court = {"strength": 0, "case_trait_sd": 0.5, "noise": 0.2, "seed": seed}
            job = job_for("train", keys | {"sim": court, "seed": seed, "out": out})
            job.topics = ()
            table = gains(load_trials(carry_out([job])), measure="belief").set_index("baseline")
        alarms.append(table["p"] < ALPHA)
    print(f"Of {courts} courts, a difference from each baseline was found in {pd.DataFrame(alarms).sum().to_dict()}")


if __name__ == "__main__":
    checks = {"power": power, "folds": folds, "trainings": trainings}
    for name in sys.argv[1:] or checks:
        checks[name]()
