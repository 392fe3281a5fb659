"""Team ratings on the Elo scale, kept apart for the two sides."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from mootcourt.analysis.metrics.effects import ACROSS_CASES
from mootcourt.analysis.stats.distributions import normal_isf, t_isf
from mootcourt.analysis.stats.inference import ALPHA, MIN_CASES, NAN, TOO_FEW
from mootcourt.analysis.stats.levels import joined_notes
from mootcourt.analysis.stats.logistic import FLAT_SD, Block, fit, indicators
from mootcourt.analysis.stats.measures import as_share, measure_of, scored
from mootcourt.analysis.stats.prepare import conditions, conditions_in, varying
from mootcourt.analysis.stats.roles import game_of, is_court, two_roles
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.analysis.stats.wide_fit import fit_wide
from mootcourt.errors import InputError
from mootcourt.measures import SHARE, VERDICT
from mootcourt.records import UNSTATED
from mootcourt.wording import counted

CENTER = 1500
SCALE = 400 / math.log(10)
TEAM_SD = 0.7
UNSHRUNK_SD = 4.0
"""In log-odds. It keeps an unbeaten team finite, and is too wide to shrink the others."""
SMALL_CASE = 30
"""With fewer trials than this, a case's term is shrunk so far that some of its lean would go to its teams."""
ONLY_TEAM = "the only team on its side"
MAX_DENSE = 300
"""With more teams than this, the intervals are approximated, so that the time grows no faster than the trials."""


class Strengths(NamedTuple):
    """Of one side's teams, in log-odds around their mean."""

    mean: np.ndarray
    variance: np.ndarray
    clustered: np.ndarray

    def ends(self, tail: float, cases: int) -> np.ndarray:
        """An unbeaten team's cases all agree, so the clustered error alone would be too small. The wider is taken."""
        t = t_isf(tail, cases - 1) if cases >= MIN_CASES else NAN
        half = np.maximum(t * np.sqrt(self.clustered), normal_isf(tail) * np.sqrt(self.variance))
        return np.array([self.mean - half, self.mean + half])


@splits_by
def ratings(trials: pd.DataFrame, spread: float | None = None, measure: str | None = None) -> pd.DataFrame:
    """Bradley-Terry ratings, adjusted for case and conditions. Each side's teams average 1500.

    Ratings are shrunk toward 1500, by a prior whose standard deviation in Elo points is `spread`, or else is
    fitted to how much the teams differ. That keeps unbeaten teams finite and tempers the winner's curse. A fitted
    prior would hide one team that stands out from many, so the interval also holds what the team's own trials allow.

    Teams are compared within cases, so a team gains nothing by losing the trials of its hard ones.
    """
    if spread is not None and not 0 < spread < math.inf:
        raise InputError("spread must be a number above 0.")
    read = measure_of(trials, measure)
    if read.bounds != SHARE:
        measure_of(trials, read, opposed=True)
    rows, tables = [], None
    for place, side in enumerate(two_roles(game_of(trials).roles)):
        if tables is None or not read.opposed:  # each side then has its own score
            frame = scored(trials, side, read, lost=True)
            tables = _rated(frame.assign(won=_seen_by(place, as_share(frame["value"], read))), spread)
        rows += tables[side]
    chart = Chart("Ratings", ["side", "team"], "elo", "Elo")
    return result(rows, ("side", "team", "elo", "low", "high", "note", "trials", "wins"), trials, chart, measure)


def _seen_by(place: int, won: pd.Series) -> pd.Series:
    """How far each trial went to the first side or the second, from how far it went to the first, and back."""
    return 1 - won if place else won


def _rated(played: pd.DataFrame, spread: float | None) -> dict[str, list[tuple]]:
    """The rows of each side, best first. `won` is how far a trial went to the first side, unless it was lost."""
    sides = game_of(played).roles
    rows: dict[str, list[tuple]] = {side: [] for side in sides}
    frame = played.dropna(subset="won")
    if frame.empty:
        return rows
    teams, columns = zip(*(indicators(frame[side]) for side in sides), strict=True)
    inseparable, cases = _inseparable(frame), frame["cluster"].nunique()
    adjustments = [Block(conditions(frame.drop(columns=inseparable)), FLAT_SD), *_lineups(frame, columns)]

    def fitted(sd: float, learn: bool = False) -> list[Strengths]:
        blocks = [Block(way * x, sd, learn) for way, x in zip((1, -1), columns, strict=True)]
        return _strengths(blocks, adjustments, frame)

    shrunk = fitted(spread / SCALE) if spread else fitted(TEAM_SD, learn=True)
    unshrunk = shrunk if spread else fitted(UNSHRUNK_SD)
    for side, names, x, own, alone in zip(sides, teams, columns, shrunk, unshrunk, strict=True):
        # Shrinking errs only toward the center, so the whole of `ALPHA` can go to the one tail that needs this.
        ends = np.vstack([own.ends(ALPHA / 2, cases), alone.ends(ALPHA, cases)])
        elo, low, high = CENTER + SCALE * np.array([own.mean, ends.min(axis=0), ends.max(axis=0)])
        note = ONLY_TEAM if len(names) == 1 else _caveat(frame, side, inseparable)
        lost = Counter(played[side][played["won"].isna()])
        counts, won = x.sum(axis=0).astype(int), x.T @ _seen_by(sides.index(side), frame["won"]).to_numpy()
        for i in np.argsort(-elo.round(6), kind="stable"):
            left_out = f"leaves out {counted(lost[names[i]], 'lost trial')}" if lost[names[i]] else ""
            own_note = joined_notes(note, left_out) if len(names) > 1 else note
            rows[side].append((side, names[i], elo[i], low[i], high[i], own_note, counts[i], won[i]))
    return rows


def _caveat(frame: pd.DataFrame, side: str, inseparable: Sequence[str]) -> str:
    if frame["cluster"].nunique() < MIN_CASES:
        return TOO_FEW
    if inseparable:
        return f"includes any effect of {' and '.join(inseparable)}, which changes only with the teams"
    return "" if _share_cases(frame, side) else ACROSS_CASES


def _share_cases(frame: pd.DataFrame, side: str) -> bool:
    """Whether two of the side's teams ever have the same case."""
    return len(frame[["case_id", side]].drop_duplicates()) > frame["case_id"].nunique()


def _lineups(frame: pd.DataFrame, columns: Sequence[sparse.csr_array]) -> Iterator[Block]:
    """Mundlak's terms: each team's share of the trials of a small case.

    A team that lost its hard cases has other cases than its rivals. These terms take up that difference, so that
    teams are compared only within a case.
    """
    _, members = indicators(frame["case_id"])
    sizes = members.sum(axis=0)
    if sizes.min() >= SMALL_CASE or sum(x.shape[1] for x in columns) > MAX_DENSE:
        return
    small = members @ sparse.diags_array(1.0 * (sizes < SMALL_CASE))
    for side, x in zip(game_of(frame).roles, columns, strict=True):
        if _share_cases(frame, side):
            shares = sparse.diags_array(1 / sizes) @ members.T @ x
            differs = (shares.max(axis=0) - shares.min(axis=0)).toarray().ravel() > 1e-9
            yield Block(small @ shares[:, differs], FLAT_SD)


def _inseparable(frame: pd.DataFrame) -> list[str]:
    """Conditions that the teams fix, as `setup` is when each team is a model. Adjusting would erase the ratings."""

    def fixed_by(name: str, sides: Sequence[str]) -> bool:
        return len(frame[[*sides, name]].drop_duplicates()) == len(frame[list(sides)].drop_duplicates())

    names, roles = varying(frame, conditions_in(frame)), game_of(frame).roles
    by_one_side = {name for name in names for side in roles if fixed_by(name, [side])}
    return [name for name in names if name in by_one_side or (name == "setup" and fixed_by(name, roles))]


def _strengths(teams: Sequence[Block], adjustments: Sequence[Block], frame: pd.DataFrame) -> list[Strengths]:
    blocks, data = [*teams, *adjustments], (frame["won"], frame["case_id"], frame["cluster"])
    if sum(block.x.shape[1] for block in teams) > MAX_DENSE:
        wide = fit_wide(blocks, *data)
        found = [
            (wide.mean[part], _centered_apart(wide.variance[part]), _centered_apart(wide.clustered[part]))
            for part in wide.slices[:2]
        ]
    else:
        dense = fit(blocks, *data)
        found = [
            (dense.mean[part], _centered(dense.covariance[part, part]), _centered(dense.clustered[part, part]))
            for part in dense.slices[:2]
        ]
    return [Strengths(mean - mean.mean(), *variances) for mean, *variances in found]


def _centered(covariance: np.ndarray) -> np.ndarray:
    """The variance of each coefficient minus their mean."""
    return np.maximum(covariance.diagonal() - 2 * covariance.mean(axis=1) + covariance.mean(), 0)


def _centered_apart(variance: np.ndarray) -> np.ndarray:
    """The same for independent coefficients."""
    return variance + (variance.mean() - 2 * variance) / len(variance)


@splits_by
def sequential_elo(trials: pd.DataFrame, k: float = 32, measure: str | None = None) -> pd.DataFrame:
    """Elo updated trial by trial from 1500, with `k` scaled by the judge's confidence.

    It depends on the order of the rows and has no interval. It is here to compare with published figures.
    """
    if not 0 <= k < math.inf:
        raise InputError("k must be a number, 0 or more.")
    read, sides = measure_of(trials, measure, opposed=True), two_roles(game_of(trials).roles)
    frame = scored(trials, sides[0], read)
    frame["value"] = as_share(frame["value"], read)
    scaled = "confidence" in frame and is_court(trials) and read == VERDICT  # a belief holds the confidence already
    confidences = frame["confidence"].fillna(UNSTATED) if scaled else np.ones(len(frame))
    elo: dict[tuple[str, tuple[str, ...]], float] = defaultdict(lambda: CENTER)
    for first, second, won, confidence in zip(*(frame[c] for c in (*sides, "value")), confidences, strict=True):
        a, b = (sides[0], first), (sides[1], second)
        expected = 1 / (1 + 10 ** ((elo[b] - elo[a]) / 400))
        change = k * confidence * (won - expected)
        elo[a], elo[b] = elo[a] + change, elo[b] - change
    rows = sorted(((*key, value) for key, value in elo.items()), key=lambda row: (sides.index(row[0]), -row[2]))
    chart = Chart("Sequential Elo", ["side", "team"], "elo", "Elo")
    return result(rows, ("side", "team", "elo"), trials, chart, measure)
