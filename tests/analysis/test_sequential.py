import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from conftest import said
from mootcourt.analysis.finding.hypotheses import Hypothesis, Plan
from mootcourt.analysis.finding.planned_tests import is_decided, questions
from mootcourt.analysis.stats.inference import mean
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.analysis.stats.sequential import Looks, boundaries, look_sizes

FIVE = Looks((20, 40, 60, 80, 100))


def test_the_boundaries_are_the_published_ones():
    assert boundaries(FIVE.fractions) == pytest.approx([4.877, 3.357, 2.680, 2.290, 2.031], abs=0.001)
    assert boundaries((1.0,)) == pytest.approx([1.960], abs=0.001)


@pytest.mark.parametrize("sizes", [FIVE.sizes, look_sizes(14, 5), look_sizes(1000, 20)])
def test_a_random_walk_crosses_them_once_in_twenty(sizes):
    steps = np.random.default_rng(0).standard_normal((100_000, len(sizes))) * np.sqrt(np.diff(sizes, prepend=0))
    z = steps.cumsum(axis=1) / np.sqrt(sizes)
    assert (np.abs(z) > boundaries(Looks(sizes).fractions)).any(axis=1).mean() == pytest.approx(0.05, abs=0.002)


@pytest.mark.parametrize("alpha", [0.05, 0.03, 0.004])
def test_a_repeated_p_is_the_level_whose_boundary_is_just_reached(alpha):
    reached = 2 * stats.norm.sf(boundaries(FIVE.fractions, alpha))
    assert [FIVE.repeated_p(p, look) for look, p in enumerate(reached, 1)] == pytest.approx([alpha] * 5, rel=0.005)


@given(st.integers(1, 20), st.integers(0, 500))
def test_no_look_is_empty_or_comes_before_ten_cases(looks, spare):
    sizes = look_sizes(cases := 9 + looks + spare, looks)
    assert len(sizes) == looks
    assert sizes[0] >= 10
    assert sizes[-1] == cases
    assert (np.diff(sizes) > 0).all()


@given(st.integers(1, 5), st.integers(0, 20), st.integers(0, 20))
def test_the_interval_and_the_test_agree(look, wins, losses):
    differences = [1] * wins + [-1] * losses + [0] * (45 - wins - losses)
    ordinary = mean(differences, range(45))
    found = FIVE.repeated(ordinary, look, 45)
    assert (found.p < 0.05) == (found.low > 0 or found.high < 0)
    assert found.low <= ordinary.low
    assert found.high >= ordinary.high


def second_look(effects, lost=0):
    """A plan with a hypothesis for each effect on the prosecution's belief, and its trials on 40 cases."""
    noise = np.tile([0.1, -0.1], 20)
    beliefs = {"control": np.full(40, 0.5)} | {f"arm {n}": 0.5 + effect + noise for n, effect in enumerate(effects)}
    rows = [(f"{arm} {case}", case, own[case]) for arm, own in beliefs.items() for case in range(40)]
    trials = pd.DataFrame(rows, columns=["trial_id", "case_id", "belief"])
    trials = trials.assign(prosecution="", defense="", winner="prosecution", status="complete", run="run")
    trials.loc[40 : 39 + lost, ["status", "winner", "belief"]] = ["invalid", None, np.nan]
    members = {arm: {"prosecution": [f"{arm} {case}" for case in range(40)]} for arm in beliefs}
    arms = [(arm, "control") for arm in list(beliefs)[1:]]
    hypotheses = [Hypothesis("belief", "prosecution", names, [members[arm] for arm in names]) for names in arms]
    return Plan(hash="", looks=FIVE, hypotheses=hypotheses, look=2), tidy(trials)


@pytest.mark.parametrize(
    ("effects", "stops"),
    [
        ([0.063], True),
        ([0.05], False),
        ([-0.01], True),
        ([0.2, -0.01], True),
        ([0.2, 0.03], False),
        ([0.063, -0.01], False),
    ],
)
def test_a_look_stops_only_when_all_hypotheses_are_decided_together(effects, stops):
    """The error is 0.016, and a lone hypothesis needs a t of 3.64."""
    assert is_decided(*second_look(effects)) is stops


def test_a_claim_that_the_lost_trials_could_undo_does_not_stop_the_run():
    plan, trials = second_look([0.1], lost=8)
    (sentence,) = said(trials, *questions(plan))
    assert not is_decided(plan, trials)
    assert "does not survive the 8 lost trials" in sentence


def test_ten_cases_with_no_rare_loss_among_them_do_not_stop_a_run():
    ordinary, looks = mean(0.05 + np.tile([0.03, -0.03], 5), range(10), span=None), Looks((10, 20))
    assert ordinary.p < looks.level(1)
    found = looks.repeated(ordinary, look=1, cases=10)
    assert found.p > 0.05
    assert found.low < 0
