"""How often a game's findings make any claim, where no trait or entry differs from another.

Usage: python benchmarks/null_games.py [STUDIES]

Simulated players with no traits play each scenario nine times. A study draws 12 of the scenarios, and deals their
games at random to three teams, or to the nine pairings of three entries. Any claim is therefore false.
"""

import sys
from itertools import product
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from mootcourt import analysis
from mootcourt.analysis.finding import study, tournament
from mootcourt.analysis.finding.base import Question, Subject
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.analysis.stats.roles import game_of
from mootcourt.experiments import run

GAMES = {
    "goods": {"env": "mootcourt/bargain-v0"},
    "price": {"env": "mootcourt/bargain-v0", "env_args": {"preset": "price"}},
    "persuasion": {"env": "mootcourt/persuade-v0"},
}
SCENARIOS, PAIRINGS = 12, list(product("abc", repeat=2))


def dealt(played: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Some scenarios, with each one's games in a random order."""
    drawn = played[played["group"].isin(rng.choice(played["group"].unique(), SCENARIOS, replace=False))]
    return drawn.sample(frac=1, random_state=rng).sort_values("case_id", kind="stable")


def claims(trials: pd.DataFrame, questions: list[Question]) -> bool:
    return any(finding.is_claim for finding in examine([Subject(trials=trials, questions=questions)]))


def false_alarms(played: pd.DataFrame, rng: np.random.Generator) -> dict[str, bool]:
    trials, game = tidy(dealt(played, rng)), game_of(played)
    pairings, measure = PAIRINGS * trials["case_id"].nunique(), game.measures[0].name
    teams = trials.assign(**{game.roles[0]: [() if name == "a" else (name,) for name, _ in pairings]})
    entries = {f"{role}_entry": [pair[place] for pair in pairings] for place, role in enumerate(game.roles)}
    met = trials.assign(**entries)
    return {
        "traits": claims(teams, list(study.of_traits(teams, measure))),
        "tournament": claims(met, [tournament.question(met, measure)]),
    }


if __name__ == "__main__":
    studies, rates = int(sys.argv[1]) if sys.argv[1:] else 200, {}
    for name, keys in GAMES.items():
        with TemporaryDirectory() as folder:
            result = run(**keys, model="sim", cases=30, repeats=len(PAIRINGS), out=folder, report=False, live=False)
            played = analysis.load_trials(result)
        rng = np.random.default_rng(0)
        rates[name] = pd.DataFrame([false_alarms(played, rng) for _ in range(studies)]).mean()
    print(f"The share of {studies} simulated studies that made any claim:")
    print(pd.DataFrame(rates).T.to_string(float_format="{:.1%}".format))
