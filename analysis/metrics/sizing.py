"""The size that the next study needs, from a pilot.

A small pilot often shows less variance than there is, and a study that is sized on that has far less power than it
promises. So each variance is taken at an upper confidence limit.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import special

from mootcourt.analysis.metrics.arms import TEST_STAGES, arms_of, is_judged_by_wins, leads, target_of
from mootcourt.analysis.stats.distributions import normal_ppf, t_ppf
from mootcourt.analysis.stats.inference import ALPHA, MIN_CASES
from mootcourt.analysis.stats.measures import measure_of, scored
from mootcourt.analysis.stats.prepare import fielding
from mootcourt.analysis.stats.roles import cast_of, game_of, is_court
from mootcourt.analysis.stats.saturation import at_an_end, room_of_differences, saturation
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.errors import InputError, suggest
from mootcourt.measures import BELIEF, SHARE, VERDICT, Measure

MIN_SPREAD, MIN_EFFECT = 0.1, 0.001
"""As shares of the measure's range or, if it has none, of its standard deviation."""
DEFAULT_EFFECT = 0.05
CONFIDENCE = 0.75
"""The level of the upper limits."""
_SIZES = ("repeats", "cases", "trials", "tokens", "cost", "spread")


def _upper_limit(variance: float, dof: float) -> float:
    return float(variance * dof / special.chdtri(dof, CONFIDENCE))


def _dof(differences: pd.Series) -> float:
    """Of their variance. It is less well known where a few large differences make up most of it."""
    count, kurtosis = len(differences), np.nan_to_num(differences.kurt())
    return max(2 / (2 / (count - 1) + max(kurtosis, 0) / count), 1)


def _spread(frame: pd.DataFrame) -> float:
    """How much trait effects may vary between cases, beyond their sampling noise. 0 if the pilot cannot tell."""
    contrasts, differences, noises = [], [], []
    for side in cast_of(frame):
        for has in fielding(frame[side]).values():
            cells = frame.groupby(["case_id", has])["value"].agg(["mean", "sem"]).unstack().dropna()
            if cells.shape[1] == 4 and len(cells) >= MIN_CASES:
                contrasts.append(has)
                differences.append(cells["mean"][1] - cells["mean"][0])
                noises.append((cells["sem"] ** 2).sum(axis=1).mean())
    if not contrasts:
        return 0.0
    # Traits that are fielded together, or in each other's place, tell the same thing twice.
    distinct = len(contrasts) ** 2 / np.sum(np.corrcoef(contrasts) ** 2)
    dof = distinct * np.mean([_dof(each) for each in differences])
    total = _upper_limit(np.mean([each.var() for each in differences]), dof)
    return float(np.sqrt(max(total - np.mean(noises), 0)))


def _noise(frame: pd.DataFrame, measure: Measure) -> float:
    """The variance between the repeats of a case."""
    most = measure.span**2 / 4 if measure.span else np.inf
    variances = frame.groupby("case_id")["value"].var()
    if variances.mean() > 0:
        return min(_upper_limit(variances.mean(), len(frame) - len(variances)), most)
    # With no repeats, or none that differ, assume the worst.
    if measure in (VERDICT, BELIEF) or not frame["value"].var() > 0:
        return most
    return min(_upper_limit(frame["value"].var(), _dof(frame["value"])), most)


def _saturation(frame: pd.DataFrame, measure: Measure) -> float:
    """How far the cases sit at the ends of the range, from 0 to 1. One verdict on each case cannot show that."""
    cases = frame.groupby("case_id")["value"].mean()
    if not (measure.bounds and measure.span) or (len(cases) == len(frame) and cases.isin(measure.bounds).all()):
        return 0.0
    return saturation(at_an_end((cases.to_numpy() - measure.bounds[0]) / measure.span))


def _variance_of_flips(effect: float, measure: Measure) -> float:
    """Between cases at the ends, an effect comes from the few that flip. A pilot may well hold none of those."""
    return effect * (measure.span - effect) if measure.span else 0.0


def cases_needed(size: float, alpha: float, power: float) -> int:
    """The fewest cases at which a paired t-test finds a standardized effect."""
    from scipy import stats  # slow to import, and no report needs it

    cases = max(MIN_CASES, int(((normal_ppf(1 - alpha / 2) + normal_ppf(power)) / size) ** 2))
    while stats.nct.sf(t_ppf(1 - alpha / 2, cases - 1), cases - 1, size * np.sqrt(cases)) < power:
        cases += 1
    return cases


@splits_by
def power(
    pilot: pd.DataFrame,
    effect: float | None = None,
    *,
    repeats: Sequence[int] = (1, 2, 5, 10, 20, 50),
    target: float = 0.8,
    tests: int = 1,
    spread: float | None = None,
    measure: str | None = None,
    side: str | None = None,
    baseline: str | None = None,
) -> pd.DataFrame:
    """The cases needed to detect a difference `effect` in win rate between two teams, and the cost.

    Each team tries each case `repeats` times. Noise and cost come from the pilot. `spread` is the standard
    deviation of the effect between cases: by default an upper confidence limit from the pilot, and at least 0.1.
    `tests` is how many such comparisons share the 5% of false alarms. With another `measure`, such as `"belief"`,
    `effect` and `spread` are in its units. By default `effect` is 0.05, or 5% of the measure's range, and the least
    `spread` is 10% of it. `side` is the role whose measure is read: by default a game's first.

    With a `baseline` such as `"best fixed"`, the pilot is a training, and this sizes its test. It gives the held-out
    cases, at one match each, that show a lead of `effect` over that arm: by the measure for traits and weights,
    and otherwise in reward.
    """
    if not (0.5 <= target < 1 and 1 <= tests < np.inf and all(count >= 1 for count in repeats)):
        raise InputError("power needs target from 0.5 to 1, and tests and repeats of 1 or more.")
    read = measure_of(pilot, measure)
    effect = DEFAULT_EFFECT * (read.span or 1) if effect is None else effect
    if spread is not None and not 0 <= spread <= (read.span or np.finfo(np.float32).max):
        raise InputError(f"spread is a standard deviation. Give one from 0 to {read.span or 'any size'}.")
    if baseline:
        return _size_of_test(pilot, baseline, effect, ALPHA / tests, target, spread, read)
    frame = scored(pilot, side or (None if is_court(pilot) else game_of(pilot).roles[0]), read)
    if frame.empty:
        raise InputError(f"The pilot has no {read.name}. Run a few trials first.")
    if not (scale := read.span or frame["value"].std()) > 0:
        raise InputError(f"The pilot's {read.name} never varies, and has no known range. Run a larger pilot.")
    _check_effect(effect, scale, read)
    noise, of_flips = _noise(frame, read), _saturation(frame, read) * _variance_of_flips(effect, read)
    if spread is None:
        spread = np.sqrt(max(_spread(frame), MIN_SPREAD * scale) ** 2 + of_flips)
    tokens, cost = pilot.reindex(columns=["tokens", "cost"]).sum(skipna=False) / len(frame)
    rows = []
    for count in repeats:
        variance = max(spread**2 + 2 * noise / count, of_flips)
        cases = cases_needed(effect / np.sqrt(variance), ALPHA / tests, target)
        trials = 2 * cases * count
        rows.append((count, cases, trials, trials * tokens, trials * cost, spread))
    shown = format(effect, ".0%" if read.bounds == SHARE else "g")
    return result(rows, _SIZES, pilot, Chart(f"Cases needed to detect {shown}", ["repeats"], "cases", "cases"), read)


def _check_effect(effect: float, scale: float, measure: Measure) -> None:
    least, most = MIN_EFFECT * scale, measure.span or scale / MIN_EFFECT
    if not least <= effect < most:
        raise InputError(f"power needs effect from {least:.3g} to {most:.3g}.")


def _size_of_test(
    pilot: pd.DataFrame,
    baseline: str,
    effect: float,
    alpha: float,
    target: float,
    spread: float | None,
    measure: Measure,
) -> pd.DataFrame:
    _check_effect(effect, measure.span or 1, measure)
    by_wins = is_judged_by_wins(target_of(pilot))
    arms = arms_of(pilot, measure=measure)
    if baseline not in arms:
        raise InputError(f"The pilot's test has no arm {baseline!r}. {suggest(baseline, list(arms))}")
    found = leads(arms, baseline, "win" if by_wins else "net_reward")
    if not (spread or found["lead"].std() > 0):
        raise InputError(f"The pilot's policy fared as {baseline!r} did in every match. Test longer, or give spread=.")
    spread = spread or _spread_of_leads(found, effect, measure if by_wins else Measure("net_reward"))
    cases, tested = cases_needed(effect / spread, alpha, target), pilot[pilot["stage"].isin(TEST_STAGES)]
    scale = cases / max(len(found), 1)
    tokens, cost = tested.reindex(columns=["tokens", "cost"]).sum(skipna=False) * scale
    chart = Chart(f"Held-out cases needed to detect a lead of {effect:g}", ["repeats"], "cases", "cases")
    return result([(1, cases, round(len(tested) * scale), tokens, cost, spread)], _SIZES, pilot, chart, measure.name)


def _spread_of_leads(found: pd.DataFrame, effect: float, measure: Measure) -> float:
    """The standard deviation that a test should allow for. Matches on one case tell no more of it than one does."""
    lead = found["lead"]
    variance = _upper_limit(lead.var(), min(_dof(lead), max(found["cluster"].nunique() - 1, 1)))
    if measure.span:
        stuck = room_of_differences(lead.to_numpy() / measure.span, np.arange(len(lead))).saturation
        least = max(stuck * _variance_of_flips(effect, measure), (MIN_SPREAD * measure.span) ** 2)
        variance = np.clip(variance, least, measure.span**2)
    return float(np.sqrt(variance))
