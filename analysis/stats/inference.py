"""Intervals that treat the case, not the trial, as the unit of uncertainty.

Trials on one case are not independent, and ten cases are too few for the usual cluster-robust errors. So
variances are Bell and McCaffrey's bias-reduced ones (CR2), with Satterthwaite's degrees of freedom. Where given
speeches recur between cases, they are from a jackknife over the speeches.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mootcourt.analysis.stats import saturation
from mootcourt.analysis.stats.distributions import normal_sf, t_ppf, t_sf
from mootcourt.analysis.stats.saturation import Room, Skew
from mootcourt.analysis.stats.threads import one_thread
from mootcourt.analysis.stats.units import MIN_CASES, effective, over_speeches, speech_members

MIN_DOF = 2.0
ALPHA = 0.05
RESAMPLES = 1000
TOO_FEW = f"too few cases for an interval, which needs {MIN_CASES}"
UNANIMOUS = "the same in every case"
CONFOUNDED = "this run cannot tell it apart from other traits or conditions"
_TINY = 1e-9
NAN = float("nan")
Bounds = tuple[float, float] | None


class Estimate(NamedTuple):
    value: float = NAN
    low: float = NAN
    high: float = NAN
    p: float = NAN
    note: str = ""

    @property
    def with_interval(self) -> tuple[float, float, float]:
        return self.value, self.low, self.high

    def times(self, factor: float) -> "Estimate":
        """In another unit. The factor is positive."""
        return self._replace(value=factor * self.value, low=factor * self.low, high=factor * self.high)


def t_quantile(dof: float) -> float:
    """How many standard errors a 95% interval reaches to each side."""
    return t_ppf(1 - ALPHA / 2, dof)


def _rows_by_size(codes: np.ndarray) -> Iterator[np.ndarray]:
    """For each size of cluster, a matrix with a line of row numbers for each, so that one call serves them all."""
    sizes, in_order = np.bincount(codes), np.argsort(codes, kind="stable")
    starts = np.cumsum(sizes) - sizes
    for size in np.unique(sizes):
        yield in_order[starts[sizes == size, None] + np.arange(size)]


class Regression:
    """Least squares of `y` on `x`, within each level of `absorb` if given. Collinear columns are allowed.

    The outcome runs from `low` to `low + span`. With no span, it has no known range.
    """

    def __init__(
        self, x: np.ndarray, y: Any, clusters: Any, absorb: Any = None, span: float | None = 1.0, low: float = 0.0
    ) -> None:
        self._span, self._absorb = span, absorb
        self._levels = (np.asarray(y, float) - low) / (span or 1)
        with one_thread():
            self._solve(x, np.asarray(y, float), clusters, absorb)

    def _solve(self, x: np.ndarray, y: np.ndarray, clusters: Any, absorb: Any) -> None:
        if absorb is not None:
            both = pd.DataFrame(np.column_stack([y, x]))
            centered = (both - both.groupby(np.asarray(absorb)).transform("mean")).to_numpy()
            y, x = centered[:, 0], centered[:, 1:]
        values, vectors = np.linalg.eigh(x.T @ x)
        kept = values > _TINY * max(values.max(initial=0), 1)
        self._basis = vectors[:, kept]
        self._whiten = self._basis / np.sqrt(values[kept])
        self._z = x @ self._whiten  # orthonormal columns, so the hat matrix is z z'
        self._fit = self._z.T @ y
        self._residuals = y - self._z @ self._fit
        self.codes, names = pd.factorize(np.asarray(clusters))
        self.clusters = len(names)
        self._speeches = speech_members(names)
        self._spare = len(y) - kept.sum() - (0 if absorb is None else len(set(np.asarray(absorb))))
        self._adjusted = self._z.copy()
        if not kept.any():
            return
        # Each cluster's rows times (I - H)^(-1/2), through the small side of its block.
        for rows in _rows_by_size(self.codes):
            u, s, vt = np.linalg.svd(self._z[rows], full_matrices=False)
            room = 1 - s**2
            self._adjusted[rows] = (u * np.where(room > 1e-7, s / np.sqrt(np.maximum(room, 1e-7)), 0)[:, None]) @ vt

    def spread(self, contrast: np.ndarray) -> tuple[float, float, float]:
        """A contrast's estimate, standard error and degrees of freedom."""
        direction = self._whiten.T @ contrast
        weights = self._adjusted @ direction
        scores = np.bincount(self.codes, weights * self._residuals)
        own = np.bincount(self.codes, weights**2)
        shared = np.column_stack([np.bincount(self.codes, weights * column) for column in self._z.T])
        overlap = (shared**2).sum(axis=1)
        squares = (own**2).sum() - 2 * own @ overlap + ((shared.T @ shared) ** 2).sum()
        dof = (own.sum() - overlap.sum()) ** 2 / squares if squares > 1e-12 * (own**2).sum() else 0.0
        variance = float(scores @ scores)
        if self._speeches is not None and dof:
            of_speeches, fewer = over_speeches(self._speeches, scores, own / own.sum())
            variance, dof = max(variance, of_speeches), min(dof, fewer)
        return float(direction @ self._fit), float(np.sqrt(variance)), float(dof)

    def estimate(self, contrast: np.ndarray, room: Room | None = None) -> Estimate:
        """`room` is for an outcome that is already a difference, whose arms this regression cannot see."""
        if not np.allclose(self._basis @ (self._basis.T @ contrast), contrast, atol=1e-6):
            return Estimate(note=CONFOUNDED)
        value, error, dof = self.spread(contrast)
        if self.clusters < MIN_CASES or dof < MIN_DOF or self._spare < 1:
            return Estimate(value, note=TOO_FEW)
        cases = min(self.clusters, round(dof) + 1)
        direction = self._whiten.T @ contrast
        weights = self._z @ direction
        room = room or self._room(weights)
        if error < _TINY:
            value, reach = round(value, 12), self._span and self._span * float(weights[weights > 0].sum())
            return Estimate(value, *saturation.unanimous(value, cases, reach, room, ALPHA), UNANIMOUS)
        half = t_quantile(dof) * error
        found = Estimate(value, value - half, value + half, float(2 * t_sf(abs(value) / error, dof)))
        if not (self._span and room.saturation):
            return found
        scores = np.bincount(self.codes, weights * self._residuals)
        sizes = np.bincount(self.codes, np.abs(weights)) / np.abs(weights).sum()
        own_differences = (scores + value * sizes) * np.count_nonzero(sizes > _TINY) / self._span
        skew = Skew.of(scores, error**2, cases, room.saturation)
        return Estimate(value, *saturation.with_flips(found[:4], room, skew, own_differences, ALPHA))

    def _room(self, weights: np.ndarray) -> Room:
        """An estimate is a weighted sum of outcomes. Those of positive weight are one arm, and the rest the other."""
        if self._span is None:
            return Room()
        cases = self.codes
        if self._absorb is not None:
            cases = pd.factorize(pd.factorize(np.asarray(self._absorb))[0] * self.clusters + cases)[0]
        first, second = (saturation.room_of_arm(self._levels, cases, np.maximum(way * weights, 0)) for way in (1, -1))
        return first.minus(second).times(self._span)


def variance_of(parts: pd.Series) -> float:
    """Of an estimate, from each cluster's part in its error."""
    scores = parts.to_numpy(float)
    if (speeches := speech_members(parts.index)) is None:
        return float(scores @ scores)
    return max(float(scores @ scores), over_speeches(speeches, scores, np.full(len(parts), 1 / len(parts)))[0])


def _of_a_mean(values: Any, clusters: Any, span: float | None = None) -> Regression:
    return Regression(np.ones((len(values), 1)), values, clusters, span=span)


def _within(found: Estimate, span: float) -> Estimate:
    return found._replace(low=max(found.low, -span), high=min(found.high, span))


def paired(treated: Any, control: Any, clusters: Any, bounds: Bounds = (0, 1)) -> Estimate:
    """The mean of `treated` minus `control`, row by row, for an outcome between `bounds`."""
    treated, control = np.asarray(treated, float), np.asarray(control, float)
    if bounds is None or not len(treated):
        return mean(treated - control, clusters, span=None)
    span = bounds[1] - bounds[0]
    fit = _of_a_mean(treated - control, clusters, span)
    first, second = (treated - bounds[0]) / span, (control - bounds[0]) / span
    weights = np.full(len(first), 1 / len(first))
    own, other = (saturation.room_of_arm(levels, fit.codes, weights) for levels in (first, second))
    # Twins sit at opposite ends, so their cluster's mean is at neither.
    are_at_ends = saturation.at_an_end(first) & saturation.at_an_end(second)
    # Arms that mostly play the very same trial have shown just as little of how far they can differ.
    of_rows = saturation.room_of_differences(first - second, fit.codes, are_at_ends | (first == second))
    room = Room(*map(max, own.minus(other), of_rows))
    return _within(fit.estimate(np.ones(1), room.times(span)), span)


def mean(values: Any, clusters: Any, span: float | None = 1.0) -> Estimate:
    """The mean of differences that lie between `-span` and `span`.

    Differences that are nearly all tiny are taken for those of a saturated outcome. `paired` can tell, so use that
    where both arms are at hand. With no span, the numbers have no known range, as rewards and costs have none. If
    every case then gives the same, there is no interval, and `p` is that of a sign test.
    """
    if not len(values):
        return Estimate(note="no trials")
    fit = _of_a_mean(values, clusters, span)
    if span is None:
        return fit.estimate(np.ones(1))
    room = saturation.room_of_differences(np.asarray(values, float) / span, fit.codes)
    return _within(fit.estimate(np.ones(1), room.times(span)), span)


def standard_error(values: Any, clusters: Any) -> tuple[float, float]:
    """The error of a mean, and the t quantile that makes it an interval. Both are NaN with too few cases."""
    regression = _of_a_mean(values, clusters)
    _, error, dof = regression.spread(np.ones(1))
    if regression.clusters < MIN_CASES or dof < MIN_DOF:
        return NAN, NAN
    return error, float(t_quantile(dof))


def share(values: Any, clusters: Any, *, bounds: Bounds = (0, 1)) -> Estimate:
    """The mean of values between `bounds`, by Wilson's interval at the sample size that the clustering leaves.

    That is never more than the number of verdicts. Beliefs vary less, and unless they are saturated they may be worth
    more than their number.
    """
    if bounds is None or not len(values):
        return mean(values, clusters, span=None)._replace(p=NAN)
    least, span = bounds[0], bounds[1] - bounds[0]
    levels = (np.asarray(values, float) - least) / span
    fit = _of_a_mean(levels, clusters)
    rate, (_, error, dof) = float(levels.mean()), fit.spread(np.ones(1))
    if fit.clusters < MIN_CASES or dof < MIN_DOF:
        return Estimate(least + span * rate, note=TOO_FEW)
    cases, variance = min(fit.clusters, round(dof) + 1), rate * (1 - rate)
    if variance < _TINY:
        size = float(cases)
    else:
        is_graded = error > _TINY and not np.isin(levels, (0, 0.5, 1)).all()
        like_verdicts = saturation.saturation(saturation.at_an_end(levels)) if is_graded else 1
        size = 1 / max(error**2 / variance, like_verdicts / len(levels))
    _, low, high = wilson(rate, size, t_quantile(dof)).with_interval
    room = saturation.room_of_arm(levels, fit.codes, np.full(len(levels), 1 / len(levels)))
    unseen = saturation.unseen_share(cases, ALPHA)
    ends = (rate, min(low, rate - unseen * room.down), max(high, rate + unseen * room.up))
    rate, low, high = (least + span * end for end in ends)
    return Estimate(rate, low, high)


def wilson(rate: float, size: float, t: float) -> Estimate:
    pull = t**2 / size
    middle = (rate + pull / 2) / (1 + pull)
    half = np.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(min(middle - half, rate), 0.0), min(max(middle + half, rate), 1.0))


def apart(first: Estimate, second: Estimate) -> Estimate:
    """The second of two independent shares less the first, by Newcombe's method."""
    value = second.value - first.value
    below = np.hypot(second.value - second.low, first.high - first.value)
    above = np.hypot(second.high - second.value, first.value - first.low)
    return Estimate(value, value - below, value + above, note=first.note or second.note)


def bootstrap(statistic: Callable[[np.ndarray], float], rows: np.ndarray, clusters: Any) -> Estimate:
    """For a statistic that is no mean. Cases are resampled, and the percentiles widened as Student's t would."""
    if not len(rows):
        return Estimate(note="no trials")
    value = float(statistic(rows))
    codes, names = pd.factorize(np.asarray(clusters))
    size = len(names)
    if np.isnan(value) or size < MIN_CASES:
        return Estimate(value, note="not defined on these rows" if np.isnan(value) else TOO_FEW)
    if (speeches := speech_members(names)) is not None:
        return _without_each_speech(statistic, rows, codes, speeches)
    rng = np.random.default_rng(0)
    resampled = [value]
    for _ in range(RESAMPLES):
        times_drawn = np.bincount(rng.integers(size, size=size), minlength=size)
        resampled.append(statistic(rows.repeat(times_drawn[codes], axis=0)))
    tail = normal_sf(t_quantile(size - 1) * np.sqrt(size / (size - 1)))
    low, high = np.nanquantile(resampled, [tail, 1 - tail])
    return Estimate(value, low, high) if high > low else Estimate(value, note="the same in every resample")


def _without_each_speech(
    statistic: Callable[[np.ndarray], float], rows: np.ndarray, codes: np.ndarray, members: Any
) -> Estimate:
    """The jackknife over given speeches, for a statistic from -1 to 1. Of very many, a sample is left out."""
    value, count = float(statistic(rows)), members.shape[0]
    left_out = np.random.default_rng(0).permutation(count)[:RESAMPLES]
    partial = [statistic(rows[members[[speech]].toarray()[0, codes] == 0]) for speech in left_out]
    dof = effective(members @ np.bincount(codes)) - 1
    if dof < MIN_DOF:
        return Estimate(value, note=TOO_FEW)
    if not (half := t_quantile(dof) * np.sqrt((count - 1) * np.nanvar(partial))) > _TINY:
        return Estimate(value, note="the same in every resample")
    return _within(Estimate(value, value - half, value + half), 1.0)


def holm(p: Any) -> np.ndarray:
    """P-values adjusted so that the chance of any false alarm among them stays at the stated level."""
    p = np.asarray(p, float)
    order = np.argsort(p)[: np.isfinite(p).sum()]
    adjusted = np.full(len(p), NAN)
    adjusted[order] = np.minimum(np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1)), 1)
    return adjusted


def with_adjusted_p(table: pd.DataFrame) -> pd.DataFrame:
    """Puts Holm's correction over all the rows beside the column `p`."""
    table.insert(table.columns.get_loc("p") + 1, "p_adjusted", holm(table["p"]))
    return table
