"""The intervals that every statistic shares, against known answers."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from mootcourt.analysis.stats import distributions
from mootcourt.analysis.stats.inference import Regression, mean, paired, share


@pytest.mark.parametrize("values", [[0.2] * 8, [0, 0, 0, 1, 0, 0, 1, 0], [0.1, 0.4, 0.3, 0.9, 0.2, 0.6, 0.5, 0.3]])
def test_an_interval_follows_the_range_of_its_measure(values):
    values, cases = np.array(values, float), np.arange(8)
    unit, points = mean(values, cases), mean(36 * values, cases, span=36)
    assert points.with_interval == pytest.approx(36 * np.array(unit.with_interval))
    assert points.p == pytest.approx(unit.p)
    shifted = share(10 * values - 5, cases, bounds=(-5, 5))
    assert shifted.with_interval == pytest.approx(10 * np.array(share(values, cases).with_interval) - 5)


def test_numbers_with_no_range_get_students_interval():
    assert mean([10, 20, 30, 40, 50], range(5), span=None).with_interval == pytest.approx((30, 10.368, 49.632), 1e-4)
    assert np.isnan(share([7] * 6, range(6), bounds=None).low)


def wins_and_ties(wins, losses, ties):
    return mean(np.repeat([1.0, -1, 0], [wins, losses, ties]), np.arange(wins + losses + ties))


@pytest.mark.parametrize("cases", [10, 20])
@pytest.mark.parametrize("rare", [0.1, 0.15, 0.25])
def test_intervals_cover_a_saturated_judge(cases, rare):
    rng, names, covered = np.random.default_rng(0), np.arange(cases), np.zeros(4)
    for flips in range(cases // 2 + 2):
        plain, changed = np.array([np.full(cases, 0.95), np.where(names < flips, 0.03, 0.95)])
        plain, changed = (each + rng.uniform(-0.03, 0.03, cases) for each in (plain, changed))
        has_trait = np.repeat([[0.0], [1]], cases, axis=0)
        fit = Regression(has_trait, np.r_[plain, changed], np.tile(names, 2), np.tile(names, 2))
        effects = [paired(changed, plain, names), mean(changed - plain, names), fit.estimate(np.ones(1))]
        rate = share(changed, names)
        hits = [rate.low <= 0.95 - 0.92 * rare <= rate.high, *(e.low <= -0.92 * rare <= e.high for e in effects)]
        covered += stats.binom.pmf(flips, cases, rare) * np.array(hits)
    assert covered.min() >= 0.93


def test_saturated_twins_are_worth_no_more_than_their_verdicts():
    beliefs = np.tile([0.96, 0.03], 10) + np.random.default_rng(0).uniform(-0.02, 0.02, 20)
    twins = np.arange(10).repeat(2)
    assert share(beliefs, twins).high > 0.65
    assert paired(beliefs, beliefs.reshape(10, 2)[::-1].ravel(), twins).high > 0.25


@pytest.mark.parametrize(("cases", "gain"), [(20, 0.17), (30, 0.11), (60, 0.06)])
def test_paired_verdicts_cover_when_few_differ(cases, gain):
    found = {wins: wins_and_ties(wins, 0, cases - wins) for wins in range(13)}
    assert sum(stats.binom.pmf(wins, cases, gain) for wins, e in found.items() if e.low <= gain <= e.high) >= 0.93
    assert np.all(np.diff([each.high for each in found.values()]) > 0)
    assert np.all(np.diff([each.p for each in found.values()]) <= 0)


def test_few_differing_cases_get_the_sign_test():
    assert wins_and_ties(5, 0, 0).p == pytest.approx(0.0625)
    assert wins_and_ties(4, 0, 1).p == pytest.approx(0.125)
    assert wins_and_ties(9, 1, 30).p == pytest.approx(stats.binomtest(9, 10).pvalue)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(*[st.sampled_from([0, 0.03, 0.4, 0.5, 0.93, 0.95, 1])] * 2), min_size=5, max_size=9), st.data()
)
def test_p_is_significant_exactly_where_the_interval_leaves_out_zero(rows, data):
    treated, control = np.array([*rows, *rows[:1] * data.draw(st.integers(0, 25))], float).T
    found, turned = (paired(*arms, np.arange(len(treated))) for arms in ((treated, control), (control, treated)))
    assert (found.p < 0.05) == (found.low > 0 or found.high < 0)
    assert (turned.low, turned.high, turned.p) == pytest.approx((-found.high, -found.low, found.p))


def test_a_steady_shift_of_an_unsaturated_judge_is_found():
    rng, names = np.random.default_rng(0), np.arange(10)
    beliefs = rng.uniform(0.3, 0.7, 10)
    shifts = rng.normal(0.02, 0.005, 10)
    found = paired(beliefs + shifts, beliefs, names)
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(shifts, 0).confidence_interval())
    constant = paired(beliefs + 0.02, beliefs, names)
    assert (constant.low > 0, constant.p) == (True, pytest.approx(2 * 0.5**10))


def test_arms_that_mostly_play_the_same_trial_are_bounded_no_more_tightly_than_those_that_always_do():
    beliefs, names = np.linspace(0.3, 0.7, 20), np.arange(20)
    always, mostly = paired(beliefs, beliefs, names), paired(beliefs + 0.01 * (names < 2), beliefs, names)
    assert always.high == pytest.approx(1 - 0.025 ** (1 / 20))
    assert (mostly.low, mostly.high) == pytest.approx((always.low, always.high), abs=0.002)


def test_many_repeats_of_mixed_verdicts_are_not_taken_for_saturation():
    treated, control = np.random.default_rng(0).random((2, 10, 300)) < 0.5
    found = paired(treated.ravel(), control.ravel(), np.arange(10).repeat(300))
    plain = stats.ttest_rel(treated.mean(axis=1), control.mean(axis=1)).confidence_interval()
    assert (found.low, found.high) == pytest.approx(plain)


@pytest.mark.parametrize("name", ["sf", "ppf", "isf"])
def test_tails_and_quantiles_are_scipys_even_at_the_ends(name):
    points = np.array([-np.inf, -3, 0, 1e-12, 0.025, 0.5, 0.975, 1, 40, np.inf, np.nan])
    np.testing.assert_allclose(getattr(distributions, f"normal_{name}")(points), getattr(stats.norm, name)(points))
    for dof in (0, 1, 4.5, 1000):
        np.testing.assert_allclose(
            getattr(distributions, f"t_{name}")(points, dof), getattr(stats.t, name)(points, dof)
        )


def test_ties_share_their_ranks_and_a_missing_value_leaves_none():
    assert distributions.ranks(np.array([0.9, 0.2, 0.9, 0.5])).tolist() == [3.5, 1, 3.5, 2]
    assert np.isnan(distributions.ranks(np.array([0.9, np.nan]))).all()
