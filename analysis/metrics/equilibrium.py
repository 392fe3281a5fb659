"""Choosing teams as a zero-sum game between two sides."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.optimize import linprog
from scipy.special import expit

from mootcourt.analysis.stats.distributions import normal_ppf
from mootcourt.analysis.stats.inference import ALPHA, MIN_CASES, NAN, t_quantile
from mootcourt.analysis.stats.logistic import FLAT_SD, Block, fit, indicators
from mootcourt.analysis.stats.measures import as_share, measure_of, measured, scored
from mootcourt.analysis.stats.prepare import conditions, presence, traits_in
from mootcourt.analysis.stats.roles import game_of, two_roles
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.errors import InputError
from mootcourt.measures import SHARE

DRAWS = 200
MAX_TEAMS, MAX_TRAITS = 1000, 40
_COLUMNS = ("side", "team", "weight", "value", "best_reply", "worst_case", "exploitability", "low", "high")


def solve(payoff: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """The maximizing row player's mix, the column player's mix, and the value."""
    rows, columns = payoff.shape
    found = linprog(
        c=[*np.zeros(rows), -1],
        A_ub=np.column_stack([-payoff.T, np.ones(columns)]),
        b_ub=np.zeros(columns),
        A_eq=[[*np.ones(rows), 0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
    )
    return abs(found.x[:-1]), abs(found.ineqlin.marginals), float(found.x[-1])


def _value(payoff: np.ndarray) -> float:
    """The value alone, from the few teams that matter: best replies are added until none is better."""
    floors, ceilings = payoff.min(axis=1), payoff.max(axis=0)
    if floors.max() == ceilings.min():
        return float(floors.max())
    rows, columns = [int(floors.argmax())], [int(ceilings.argmin())]
    while True:
        row_mix, column_mix, value = solve(payoff[np.ix_(rows, columns)])
        best_rows = np.argsort(-payoff[:, columns] @ column_mix)[:4].tolist()
        best_columns = np.argsort(row_mix @ payoff[rows])[:4].tolist()
        if best_rows[0] in rows and best_columns[0] in columns:
            return value
        rows, columns = sorted({*rows, *best_rows}), sorted({*columns, *best_columns})


@splits_by
def equilibrium(trials: pd.DataFrame, seed: int = 0, measure: str | None = None) -> pd.DataFrame:
    """Each team's weight in the mixed equilibrium, and how exploitable it is when always fielded.

    `value` is the side's win rate at equilibrium, and `worst_case` the team's against its `best_reply`.
    `exploitability` is their difference: its median over plausible games, within `low` and `high`.
    Few pairings are ever played, so payoffs come from a shrunken model of traits, counters and teams.
    """
    read = measure_of(trials, measure, opposed=True)
    sides = two_roles(game_of(trials).roles)
    frame = scored(trials, sides[0], read)
    chart = Chart("Exploitability", ["side", "team"], "exploitability", "points")
    if not len(frame):
        return result([], _COLUMNS, trials, chart, measure)
    teams, picks = zip(*(indicators(frame[side]) for side in sides), strict=True)
    has = [presence(names, traits_in(names)) for names in teams]
    if max(map(len, teams)) > MAX_TEAMS or max(h.shape[1] for h in has) > MAX_TRAITS:
        raise InputError(f"The game may have {MAX_TEAMS} teams and {MAX_TRAITS} traits a side. Filter the frame.")
    own = [pick @ h for pick, h in zip(picks, has, strict=True)]
    counters = [sparse.csr_array(column[:, None] * own[1]) for column in own[0].T]
    others = conditions(frame)
    blocks = [
        *(Block(x, 0.5, learn=True) for x in own),
        *(Block(x, 0.2, learn=True) for x in picks),
        Block(sparse.hstack(counters) if counters else own[0], 0.3, learn=True),
        Block(others - others.mean(axis=0), FLAT_SD),
    ]
    fitted = fit(blocks, as_share(frame["value"], read), frame["case_id"], frame["cluster"])
    offsets = np.quantile(fitted.case_effects, np.linspace(0.05, 0.95, 10))
    lowest, highest = read.bounds or SHARE

    def payoff(beta: np.ndarray) -> np.ndarray:
        traits_p, traits_d, teams_p, teams_d, cross = (beta[part] for part in fitted.slices[:5])
        logits = has[0] @ cross.reshape(has[0].shape[1], has[1].shape[1]) @ has[1].T + beta[-1]
        logits += (has[0] @ traits_p + teams_p)[:, None] + (has[1] @ traits_d + teams_d)
        return lowest + (highest - lowest) * expit(logits[..., None] + offsets).mean(axis=-1)

    def gaps(game: np.ndarray) -> np.ndarray:
        value = _value(game)
        return np.concatenate([value - game.min(axis=1), game.max(axis=0) - value]).clip(0)

    game = payoff(fitted.mean)
    cases = frame["cluster"].nunique()
    bands = np.array([gaps(game), *np.full((2, sum(game.shape)), NAN)])
    if cases >= MIN_CASES:
        rng = np.random.default_rng(seed)
        # Few clusters leave most directions unmeasured, so half the draws use each covariance.
        noise = np.vstack([_draws(matrix, DRAWS // 2, rng) for matrix in (fitted.covariance, fitted.clustered)])
        wider = t_quantile(cases - 1) / normal_ppf(1 - ALPHA / 2)
        sampled = [gaps(payoff(fitted.mean + wider * row)) for row in noise]
        bands = np.quantile(sampled, [0.5, ALPHA / 2, 1 - ALPHA / 2], axis=0)
    *mixes, value = solve(game)
    total = (frame["value"] + measured(frame, read, sides[1])).mean()
    games, values = (game, total - game.T), (value, total - value)  # as each side sees them
    bands_of = np.split(bands.T, [len(teams[0])])
    rows = []
    for index, side in enumerate(sides):
        part: list[tuple[Any, ...]] = []
        for team, weight, payoffs, band in zip(teams[index], mixes[index], games[index], bands_of[index], strict=True):
            best_reply = teams[1 - index][payoffs.argmin()]
            part.append((side, team, round(weight, 9), values[index], best_reply, payoffs.min(), *band))
        rows += sorted(part, key=lambda row: (-row[2], row[6]))  # by weight, and then by exploitability
    return result(rows, _COLUMNS, trials, chart, measure)


def _draws(covariance: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    values, vectors = np.linalg.eigh(covariance)
    return rng.standard_normal((count, len(values))) @ (vectors * np.sqrt(values.clip(0))).T
