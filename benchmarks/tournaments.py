"""Checks leaderboards on simulated tournaments, whose true skills are known.

    python benchmarks/tournaments.py coverage [TOURNAMENTS]
    python benchmarks/tournaments.py pairing [TOURNAMENTS]

Verdicts are drawn by the simulated court's law, without its speeches: the log-odds are the two skills, the side's edge
and the case's lean. Where a row says so, each entry is also better on some cases than on others.
"""

import sys
from itertools import combinations, permutations

import numpy as np
import pandas as pd
from scipy.special import expit

from mootcourt.analysis import model_ratings
from mootcourt.analysis.metrics.rating import CENTER, SCALE
from mootcourt.analysis.stats.skills import fit_skills
from mootcourt.experiments.commands.tournament.entries import Meeting
from mootcourt.experiments.commands.tournament.job import WAVES
from mootcourt.experiments.commands.tournament.pairing import Pairing

SKILLS = {"a": -0.75, "b": -0.25, "c": 0.25, "d": 0.75}
EDGE = 0.8
CASES = [f"case {number}" for number in range(40)]
ENTRIES = 12


class Court:
    def __init__(self, skills: dict[str, float], case_sd: float, taste: float, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self._lean = {case: EDGE + self.rng.normal(0, case_sd) for case in CASES}
        self._skill = {(name, case): own + self.rng.normal(0, taste) for name, own in skills.items() for case in CASES}

    def log_odds(self, prosecution: str, defense: str, case: str) -> float:
        return self._lean[case] + self._skill[prosecution, case] - self._skill[defense, case]

    def verdicts(self, meeting: Meeting) -> list[tuple[str, str, str, float]]:
        seatings = [(*pair, meeting.case_id) for pair in permutations(meeting[:2])]
        return [(*trial, float(self.rng.random() < expit(self.log_odds(*trial)))) for trial in seatings]


def round_robin(court: Court, names: list[str], cases: list[str]) -> list[tuple[str, str, str, float]]:
    meetings = [Meeting(*pair, case, 0) for case in cases for pair in combinations(names, 2)]
    return [trial for meeting in meetings for trial in court.verdicts(meeting)]


def as_frame(court: Court, results: list[tuple[str, str, str, float]]) -> pd.DataFrame:
    frame = pd.DataFrame(results, columns=["prosecution_entry", "defense_entry", "case_id", "won"])
    chance = expit([court.log_odds(*trial[:3]) for trial in results])
    belief = court.rng.beta(15 * chance, 15 * (1 - chance))  # scattered around the chance, by about 12 points
    winner = frame["won"].map({1: "prosecution", 0: "defense"})
    return frame.assign(winner=winner, belief=belief, status="complete", prosecution="", defense="")


def coverage(tournaments: int = 500) -> None:
    designs = {
        "40 cases": (40, 0.6, 0, "verdict"),
        "10 cases": (10, 0.6, 0, "verdict"),
        "40 cases that lean far": (40, 2.0, 0, "verdict"),
        "40 cases, skill varies by case": (40, 0.6, 0.4, "verdict"),
        "40 cases, beliefs": (40, 0.6, 0, "belief"),
    }
    truth = pd.Series(SKILLS) * SCALE + CENTER
    for name, (cases, case_sd, taste, measure) in designs.items():
        tables = []
        for seed in range(tournaments):
            court = Court(SKILLS, case_sd, taste, seed)
            trials = as_frame(court, round_robin(court, list(SKILLS), CASES[:cases]))
            tables.append(model_ratings(trials, measure).set_index("model"))
        covered = np.mean([truth.between(each["low"][truth.index], each["high"][truth.index]) for each in tables])
        ordered = np.mean([list(each.index) == list(truth.index[::-1]) for each in tables])
        means = sum(each["elo"] for each in tables) / tournaments
        print(
            f"{name}: covered {covered:.1%}, right order {ordered:.0%}, mean Elo {means[truth.index].round().tolist()}"
        )
    print(f"True Elo: {truth.round().tolist()}")


def right_pairs(skills: dict[str, float], results: list[tuple[str, str, str, float]]) -> float:
    """The share of the pairs that are ranked in their true order."""
    true, fitted = np.array(list(skills.values())), fit_skills(list(skills), results).mean
    return np.mean([(true[a] - true[b]) * (fitted[a] - fitted[b]) > 0 for a, b in combinations(range(len(true)), 2)])


def least_certain_first(court: Court, names: list[str], meetings: int, seed: int) -> list[tuple[str, str, str, float]]:
    pairing, results = Pairing(names, CASES[:20], None, seed), []
    while (left := meetings - len(pairing.held)) > 0:
        for meeting in pairing.choose(min(max(len(names), meetings // WAVES), left)):
            for trial in court.verdicts(meeting):
                pairing.observe(*trial)
                results.append(trial)
    return results


def pairing(tournaments: int = 100) -> None:
    """On 20 cases, a round robin of twelve has 2,640 trials."""
    names = [f"entry {number:02}" for number in range(ENTRIES)]
    for spread in (0.5, 1.0):
        rows = []
        for seed in range(tournaments):
            skills = dict(zip(names, np.random.default_rng([seed, 1]).normal(0, spread, ENTRIES), strict=True))
            court = Court(skills, 0.6, 0, seed)
            full = round_robin(court, names, CASES[:20])
            plays = {"full": full, "half of the cases": full[: len(full) // 2]}
            plays["least certain first, in half"] = least_certain_first(court, names, len(full) // 4, seed)
            rows.append({name: right_pairs(skills, results) for name, results in plays.items()})
        table = pd.DataFrame(rows)
        for name in table:
            gap = table[name] - table["full"]
            said = f"{table[name].mean():.1%} of pairs right, {gap.mean():+.2%} ± {1.98 * gap.sem():.2%} from the full"
            print(f"Skills with a spread of {spread * SCALE:.0f} Elo, {name}: {said}")


if __name__ == "__main__":
    {"coverage": coverage, "pairing": pairing}[sys.argv[1]](*map(int, sys.argv[2:]))
