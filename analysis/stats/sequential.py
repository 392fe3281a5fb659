"""Group-sequential tests: when a hypothesis that is tested several times may be called decided.

Alpha is spent by Lan and DeMets's function of O'Brien and Fleming's type, on both sides. Futility is not binding, so
a run that goes on in spite of it has no more false alarms.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import optimize, special

from mootcourt.analysis.stats.distributions import normal_isf, normal_ppf, normal_sf, t_isf, t_sf
from mootcourt.analysis.stats.inference import ALPHA, Estimate, t_quantile
from mootcourt.analysis.stats.looks import stretch, widened

FIRST_LOOK = 10
"""With fewer cases, the tails of a t statistic cannot be trusted."""
FUTILE = 0.05
"""A hypothesis is given up when its predictive chance of being supported at the last look is below this."""
FIRST_FUTILITY = 1 / 3
"""The share of the cases before which a bad start is mostly noise."""
FEW, LEAST_SPREAD = 30, 0.1
"""An early look at fewer cases gives their differences a standard deviation of at least this share of the range.

So few cases may hold none of the rare large differences, and would then stop the run on the common small ones.
"""
_ALPHAS = np.unique([*np.geomspace(1e-9, 1e-3, 7), *np.geomspace(2e-3, 1, 20), *(ALPHA / np.arange(1, 5))])
_POINTS = 161
_STUDIES = 4000


def look_sizes(cases: int, looks: int) -> tuple[int, ...]:
    """The cases at each look. They come in equal steps after the first."""
    first = max(cases / looks, FIRST_LOOK)
    return tuple(int(size + 0.5) for size in np.linspace(first, cases, looks))


@cache
def boundaries(fractions: tuple[float, ...], alpha: float = ALPHA) -> np.ndarray:
    """The z that each look must exceed, by Armitage's recursion over the density of the score."""
    spent = 2 * special.ndtr(special.ndtri(alpha / 4) / np.sqrt(fractions))
    scores, weights, found = np.zeros(1), np.ones(1), []
    simpson = np.array([1, *[4, 2] * (_POINTS // 2 - 1), 4, 1]) / 3
    for spend, step in zip(np.diff(spent, prepend=0), np.sqrt(np.diff(fractions, prepend=0)), strict=True):
        found.append(bound := optimize.brentq(_overspent, 0, 10, args=(scores, weights, step, spend)))
        grid, spacing = np.linspace(-bound, bound, _POINTS, retstep=True)
        density = np.exp(-((np.subtract.outer(grid, scores) / step) ** 2) / 2) @ weights / (step * np.sqrt(2 * np.pi))
        scores, weights = grid, density * simpson * spacing
    return np.array(found) / np.sqrt(fractions)


def _overspent(bound: float, scores: np.ndarray, weights: np.ndarray, step: float, spend: float) -> float:
    return weights @ special.ndtr((scores - bound) / step) / spend - 1


def with_least_spread(estimate: Estimate, cases: int) -> Estimate:
    error = LEAST_SPREAD / np.sqrt(cases)
    half = t_quantile(cases - 1) * error
    return estimate._replace(
        low=max(min(estimate.low, estimate.value - half), -1),
        high=min(max(estimate.high, estimate.value + half), 1),
        p=max(estimate.p, float(2 * t_sf(abs(estimate.value) / error, cases - 1))),
    )


@dataclass(frozen=True)
class Looks:
    """The looks of one plan, which are counted from 1."""

    sizes: tuple[int, ...]

    @property
    def fractions(self) -> tuple[float, ...]:
        return tuple(size / self.sizes[-1] for size in self.sizes)

    def level(self, look: int) -> float:
        """The ordinary p-value below which a lone hypothesis is decided at this look."""
        return float(2 * normal_sf(boundaries(self.fractions)[look - 1]))

    def repeated_p(self, p: float, look: int) -> float:
        """The smallest alpha for the whole plan at which this look would reject, as Jennison and Turnbull define it."""
        bounds = np.array([boundaries(self.fractions, alpha)[look - 1] for alpha in _ALPHAS])
        z_of_plan = np.interp(normal_isf(p / 2), bounds[::-1], normal_isf(_ALPHAS / 2)[::-1])
        return float(2 * normal_sf(z_of_plan))

    def repeated(self, estimate: Estimate, look: int, cases: int, span: float = 1) -> Estimate:
        """For a difference from `-span` to `span`. All the looks' intervals hold together, so one may stop at any."""
        if span != 1:
            return self.repeated(estimate.times(1 / span), look, cases).times(span)
        if len(self.sizes) == 1 or np.isnan(estimate.p):
            return estimate
        if cases < FEW and look < len(self.sizes):
            estimate = with_least_spread(estimate, cases)
        level = self.level(look)
        wide = widened(estimate, stretch(level, cases), "points")
        if (wide.low > 0 or wide.high < 0) != (estimate.p < level):
            # Stretching is exact only for a t interval. The end nearer to zero is made to agree with the test.
            reach = t_isf(level / 2, cases - 1) / t_isf(min(estimate.p, ALPHA) / 2, cases - 1)
            end = float(np.clip(estimate.value * (1 - reach), -1, 1))
            wide = wide._replace(low=end) if estimate.value > 0 else wide._replace(high=end)
        return wide._replace(p=self.repeated_p(estimate.p, look))

    def futility(self, look: int) -> float:
        """The z below which a hypothesis is given up."""
        fraction = self.fractions[look - 1]
        if not FIRST_FUTILITY <= fraction < 1:
            return -np.inf
        last = boundaries(self.fractions)[-1]
        return float(last * np.sqrt(fraction) + normal_ppf(FUTILE) * np.sqrt(1 - fraction))

    def expected_sizes(self, hypotheses: int, alpha: float, taken: int) -> tuple[float, float]:
        """The mean cases at the stop, if no hypothesis is true, and if each has a power of 90%.

        It is for independent hypotheses, in a plan that went on after its first `taken` looks.
        """
        fractions, bounds = np.array(self.fractions), boundaries(self.fractions, alpha / hypotheses)
        floors = [self.futility(look) for look in range(1, len(self.sizes) + 1)]
        steps = np.random.default_rng(0).standard_normal((_STUDIES, hypotheses, len(fractions)))
        noise = (steps * np.sqrt(np.diff(fractions, prepend=0))).cumsum(axis=2)
        means = []
        for drift in (0, normal_isf(alpha / hypotheses / 2) + normal_ppf(0.9)):
            z = (noise + drift * fractions) / np.sqrt(fractions)
            stops = ((np.abs(z) > bounds) | (z < floors)).all(axis=1)
            stops[:, -1] = True
            last_looks = stops.argmax(axis=1)
            sizes = np.array(self.sizes)[last_looks[last_looks >= taken]]
            means.append(float(sizes.mean()) if len(sizes) else self.sizes[-1])
        return means[0], means[1]
