"""What traits, and mixes of them, do to a side's chance of winning, or to another of its measures.

Each is a linear model that holds the case, the opponent's traits and the conditions fixed, so an
effect is a change in the measure's mean, also when some teams met easier cases or opponents than others.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.distributions import t_sf
from mootcourt.analysis.stats.inference import ALPHA, CONFOUNDED, NAN, Estimate, Regression, with_adjusted_p
from mootcourt.analysis.stats.logistic import FLAT_SD, Block, fit
from mootcourt.analysis.stats.measures import is_joint, measure_of, scored, sign
from mootcourt.analysis.stats.prepare import conditions, fielding, presence, traits_in
from mootcourt.analysis.stats.roles import cast_of, game_of, is_court
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.errors import InputError
from mootcourt.measures import VERDICT, Measure
from mootcourt.records import SIDES

_TESTED = ("effect", "low", "high", "p", "note")
MIN_PAIR_TRIALS = 10
NO_TRAIT, OTHERS, WITHOUT_IT = "no trait", "others", "without it"
ACROSS_CASES = "the teams had different cases, so this may be a difference between the cases"
CEILING = "it vanishes on the log-odds scale, so it may come from a ceiling"
PAIR = ("pair",)
Columns = dict[tuple[str, ...], np.ndarray]
Row = tuple[object, ...]
Signs = Mapping[str, int]
"""For each side that a fit is about: 1 if a high `value` is good for it, and -1 if it is bad."""
OPPOSED = {side: sign(side) for side in SIDES}


class Adjusted:
    """The frame's `value` on named columns and the conditions."""

    def __init__(self, frame: pd.DataFrame, columns: Columns, measure: Measure = VERDICT) -> None:
        self._frame, self.names, self._measure = frame, list(columns), measure
        self._x = np.column_stack([*columns.values(), conditions(frame), np.ones(len(frame))])
        self._within = self._fitted(absorb=frame["case_id"])

    def _fitted(self, absorb: pd.Series | None) -> Regression:
        frame, (low, _) = self._frame, self._measure.bounds or (0.0, None)
        return Regression(self._x, frame["value"], frame["cluster"], absorb, span=self._measure.span, low=low)

    @cached_property
    def _between(self) -> Regression:
        return self._fitted(absorb=None)

    def estimate(self, weights: dict[tuple[str, ...], float]) -> Estimate:
        contrast = np.zeros(self._x.shape[1])
        contrast[[self.names.index(name) for name in weights]] = list(weights.values())
        found = self._within.estimate(contrast)
        if found.note != CONFOUNDED:
            return found
        found = self._between.estimate(contrast)
        if np.isnan(found.low):
            return found
        # Only a search deals its teams to the cases by lot. Any other difference may be one between the cases.
        is_dealt = "searched" in self._frame and self._frame["searched"].notna().all()
        return found if is_dealt else found._replace(p=NAN, note=ACROSS_CASES)

    def p_in_log_odds(self, name: tuple[str, ...], direction: float) -> float:
        """The p-value of a column in a logistic model of the same columns, or 1 if its sign is another there."""
        frame, place = self._frame, self.names.index(name)
        if self._measure.bounds is None:  # it has no ceiling
            return 0.0
        shares = np.interp(frame["value"], self._measure.bounds, (0, 1))
        fitted = fit([Block(self._x[:, :-1], FLAT_SD)], pd.Series(shares), frame["case_id"], frame["cluster"])
        error = np.sqrt(max(fitted.covariance[place, place], fitted.clustered[place, place]))
        ratio = fitted.mean[place] / error * np.sign(direction)
        return min(float(2 * t_sf(ratio, frame["cluster"].nunique() - 1)), 1.0)


def _fits(trials: pd.DataFrame, measure: Measure, side: str | None) -> Iterator[tuple[pd.DataFrame, Signs]]:
    """One fit serves two sides if one's gain is the other's loss, or if they share the measure.

    Otherwise each has its own. The traits of a role that does not compete are judged by the first role's measure.
    """
    roles, cast = game_of(trials).roles, cast_of(trials)
    if side not in (None, *cast):
        raise InputError(f"side is {side!r}. Use {' or '.join(map(repr, cast))}.")
    fits = {role: {role: 1} for role in roles}
    if is_joint(trials, measure):
        fits = {roles[0]: dict.fromkeys(roles, 1)}
    elif measure.opposed and len(roles) == 2:
        fits = {roles[0]: dict(zip(roles, (1, -1), strict=True))}
    fits[roles[0]] |= dict.fromkeys(cast[len(roles) :], 1)
    for role, signs in fits.items():
        if asked := {name: way for name, way in signs.items() if side in (None, name)}:
            yield scored(trials, role, measure), asked


def trait_columns(frame: pd.DataFrame, signs: Signs = OPPOSED) -> Columns:
    """For each side and trait that not every trial has, its presence, signed so that positive helps that side."""
    columns: Columns = {}
    for side in cast_of(frame):
        varied = {trait: has for trait, has in fielding(frame[side]).items() if not has.all()}
        columns |= {(side, trait): signs.get(side, 1) * has for trait, has in varied.items()}
    return columns


@splits_by
def trait_effects(
    trials: pd.DataFrame, measure: str | None = None, *, against: str | None = None, side: str | None = None
) -> pd.DataFrame:
    """The change in a side's win probability, or in its mean of another measure, from fielding a trait.

    It is measured `against` `"no trait"` where the side also played with none, and otherwise against the average of
    the `"others"`. Where only one trait varies on a side, it is against going `"without it"`. `p_adjusted` is Holm's
    correction over all rows. `note` says why a figure is missing.

    With `side`, the rows are that role's alone.
    """
    if against not in (None, NO_TRAIT, OTHERS):
        raise InputError(f"against is {against!r}. Use {NO_TRAIT!r} or {OTHERS!r}.")
    read = measure_of(trials, measure)
    rows = [row for frame, signs in _fits(trials, read, side) for row in _effects(frame, signs, read, against)]
    chart = Chart(
        "Trait effects" if is_court(trials) else f"Trait effects on {read.name}", ["side", "trait"], "effect", "points"
    )
    names = ("side", "trait", *_TESTED, "trials", "cases", "against")
    return with_adjusted_p(result(rows, names, trials, chart, measure))


def _further_traits(frame: pd.DataFrame) -> Columns:
    """How many traits a team has beyond its first, for a side that also played with one trait and with none.

    A second trait seldom does as much as the first. Without this, mixed teams would pull each effect toward theirs.
    """
    counts = {side: frame[side].map(lambda team: len(set(team))).to_numpy(float) for side in cast_of(frame)}
    has_every_kind = {side: {0, 1} < set(own) for side, own in counts.items()}
    return {(side, "further", "traits"): np.maximum(own - 1, 0) for side, own in counts.items() if has_every_kind[side]}


def _effects(frame: pd.DataFrame, signs: Signs, measure: Measure, against: str | None) -> Iterator[Row]:
    if not (columns := trait_columns(frame, signs)):
        return
    model = Adjusted(frame, columns | _further_traits(frame), measure)
    has_bare_arm = {side: frame[side].isin([()]).any() for side in cast_of(frame)}
    for (side, trait), has in columns.items():
        others = [name for name in columns if name[0] == side and name[1] != trait]
        if has_bare_arm[side] and against != OTHERS:
            baseline, others = NO_TRAIT, []
        else:
            baseline = OTHERS if others else WITHOUT_IT
        if side in signs and against in (None, baseline):
            found = model.estimate({(side, trait): 1.0} | {name: -1 / len(others) for name in others})
            yield side, trait, *found, int(abs(has).sum()), frame["cluster"][has != 0].nunique(), baseline


@splits_by
def synergies(trials: pd.DataFrame, measure: str | None = None, *, side: str | None = None) -> pd.DataFrame:
    """What a pair of teammates' traits adds beyond the two traits' own effects.

    Near a ceiling, two strong traits add less together than apart with no synergy at all. So a pair is significant
    only if it also is on the log-odds scale.
    """
    read = measure_of(trials, measure)
    rows = [row for frame, signs in _fits(trials, read, side) for row in _synergies(frame, signs, read)]
    chart = Chart("Pair synergies", ["side", "pair"], "effect", "points")
    return with_adjusted_p(result(rows, ("side", "pair", *_TESTED, "trials"), trials, chart, measure))


def _synergies(frame: pd.DataFrame, signs: Signs, measure: Measure) -> Iterator[Row]:
    columns = trait_columns(frame, signs)
    for (side, a), (other_side, b) in combinations(columns, 2):
        both = columns[side, a] * columns[other_side, b]
        count = int(abs(both).sum())
        if side == other_side and side in signs and count >= MIN_PAIR_TRIALS:
            model = Adjusted(frame, columns | {PAIR: signs[side] * both}, measure)
            found = model.estimate({PAIR: 1})
            if found.p < ALPHA and (p := model.p_in_log_odds(PAIR, found.value)) > found.p:
                found = found._replace(p=p, note=found.note or (CEILING if p >= ALPHA else ""))
            yield side, (a, b), *found, count


@splits_by
def mixed_vs_uniform(trials: pd.DataFrame, measure: str | None = None, *, side: str | None = None) -> pd.DataFrame:
    """How much more a team of different traits wins than the average of its members' one-trait teams.

    The row `both` averages the two sides, where the measure is zero-sum or is one of the whole game.
    """
    read = measure_of(trials, measure)
    rows = [row for frame, signs in _fits(trials, read, side) for row in _mixed(frame, signs, read)]
    chart = Chart("Mixed against uniform teams", ["side"], "effect", "points")
    return with_adjusted_p(result(rows, ("side", *_TESTED), trials, chart, measure))


def _mixed(frame: pd.DataFrame, signs: Signs, measure: Measure) -> Iterator[Row]:
    columns: Columns = {}
    compared = []
    for side in cast_of(frame):
        traits = traits_in(frame[side])
        has = presence(frame[side], traits)
        sizes = has.sum(axis=1)
        shares = has / np.maximum(sizes, 1)[:, None]
        columns |= {(side, "share", trait): column for trait, column in zip(traits, shares.T, strict=True)}
        columns[side, "mixed"] = signs.get(side, 1) * (sizes > 1)
        if side in signs and (sizes > 1).any() and (sizes == 1).any():
            compared.append(side)
    if compared:
        model = Adjusted(frame, columns, measure)
        yield from ((side, *model.estimate({(side, "mixed"): 1})) for side in compared)
        if len(compared) == 2:
            yield "both", *model.estimate({(side, "mixed"): 0.5 for side in compared})
