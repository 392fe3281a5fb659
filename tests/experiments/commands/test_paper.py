"""The paper's design as a plan, and the parts of a hypothesis that it needs."""

from itertools import product
from pathlib import Path

import pandas as pd
import pytest

from conftest import said, simulate
from mootcourt.analysis import findings, load_speeches, load_trials
from mootcourt.analysis.finding.hypotheses import Hypothesis, Plan
from mootcourt.analysis.finding.planned_tests import questions
from mootcourt.analysis.report.results import results_of
from mootcourt.analysis.report.runs import read_runs
from mootcourt.analysis.stats.sequential import Looks
from mootcourt.errors import InputError

TEAMS = [[], ["folksy"] * 3, ["quantitative"] * 3, ["folksy", "pedantic", "quantitative"]]
STUDY = {"cases": "close", "limit": 10, "max_issues": 1, "prosecution": "none", "defense": TEAMS, "measure": "belief"}
MIXED = {"treatment": {"where": {"team": "all"}}, "control": {"where": {"team": "uniform"}}}
DEPTH = {"treatment": {"rounds": 1}, "control": {"rounds": 3}, "statistic": "reversals"}
NO_NOISE = {"noise": 0, "slot": 0, "case_trait_sd": 0}


def planned(run):
    return findings(run).query("planned")


def test_arms_pick_among_the_runs_trials_which_share_their_beginnings():
    quantitative = {"treatment": {"where.has": "quantitative"}, "control": {"where.lacks": "quantitative"}}
    run = simulate(**STUDY, hypotheses=[MIXED, quantitative])
    alone = simulate(**STUDY, out="alone")
    trials = load_trials(run)
    belief = 1 - trials.groupby("defense").belief.mean()
    none, folksy, mixed, best = (belief[tuple(team)] for team in sorted(TEAMS))
    expected = [mixed - (folksy + best) / 2, (mixed + best - none - folksy) / 2]
    assert planned(run).estimate.tolist() == pytest.approx(expected)
    assert run.complete == alone.complete == 40
    assert run.calls <= alone.calls - 3 * 10, "the prosecution's opening is paid for once a case"
    assert sorted(load_speeches(run).text) == sorted(load_speeches(alone).text)


def test_teams_that_both_sides_field_count_on_each():
    teams = [["folksy"], ["quantitative"]]
    better = {"treatment": {"where.team": ["quantitative"]}, "control": {"where.team": ["folksy"]}}
    run = simulate(**STUDY | {"prosecution": teams, "defense": teams}, hypotheses=[better])
    trials = load_trials(run)
    leads = [trials.groupby(side).belief.mean().diff().iloc[-1] for side in ("prosecution", "defense")]
    assert planned(run).estimate[0] == pytest.approx((leads[0] - leads[1]) / 2)
    assert "belief in the team" in planned(run).text[0]


def test_reversals_are_the_share_of_repeats_that_disagree():
    run = simulate(**STUDY | {"defense": "none", "measure": "verdict"}, repeats=2, hypotheses=[DEPTH])
    reversed_ = load_trials(run).groupby(["rounds", "case_id"]).winner.nunique().eq(2).groupby("rounds").mean()
    assert reversed_[1] != reversed_[3]
    assert planned(run).estimate[0] == pytest.approx(reversed_[1] - reversed_[3])


def test_a_margin_says_when_a_difference_is_bounded_and_keeps_a_run_going_until_it_is():
    claim = MIXED | {"name": "Mixing helps", "reported": "Others found +9.", "margin": 0.05}
    keys = STUDY | {"limit": 30, "looks": 3, "rounds": 0}
    still = simulate(**keys, hypotheses=[claim], sim=NO_NOISE | {"strength": 0, "case_trait_sd": 0.02}, out="still")
    (text,) = planned(still).text
    assert text.startswith("The planned claim “Mixing helps” is not shown")
    assert "bounded within ±5 points" in text
    assert text.endswith("Others found +9.")
    noisy = {"strength": 1, "trait": {}, "by_kind": {}, "diversity": -0.2, "noise": 2}
    assert simulate(**keys, hypotheses=[MIXED], sim=noisy, out="futile").complete < 120
    wide = simulate(**keys, hypotheses=[claim], sim=noisy, out="wide")
    assert wide.complete == 120
    assert "bounded" not in planned(wide).text[0]


def test_ten_cases_on_which_the_arms_hardly_differ_bound_nothing():
    still = NO_NOISE | {"strength": 0, "case_trait_sd": 0.02}
    (found,) = planned(simulate(**STUDY, rounds=0, hypotheses=[MIXED | {"margin": 0.05}], sim=still)).itertuples()
    assert -0.05 < found.low < found.high < 0.05
    assert "bounded" not in found.text


def repeats(disagree_at):
    """Two repeats at one round and at three. Nine in ten disagree at `disagree_at`, and no others do."""
    rows = [
        {"trial_id": f"{case} {rounds} {repeat}", "case_id": case, "rounds": rounds, "prosecution": (), "defense": ()}
        | {"winner": "defense" if repeat and rounds == disagree_at and case % 10 else "prosecution"}
        for case, rounds, repeat in product(range(100), (1, 3), (0, 1))
    ]
    trials = pd.DataFrame(rows).assign(status="complete")
    members = [{"prosecution": list(trials.trial_id[trials.rounds == rounds])} for rounds in (1, 3)]
    claim = Hypothesis("verdict", "prosecution", ["1", "3"], members, statistic="reversals", margin=0.05)
    return trials, Plan(hash="", looks=Looks((100,)), hypotheses=[claim], look=1)


@pytest.mark.parametrize(
    ("disagree_at", "whole", "with_losses"), [(1, "+90.0 points", "does not survive"), (0, "bounded", "+0.0 points")]
)
def test_lost_repeats_may_have_gone_against_a_claim_or_a_bound(disagree_at, whole, with_losses):
    trials, plan = repeats(disagree_at)
    assert whole in said(trials, *questions(plan))[0]
    trials.loc[(trials.case_id >= 12) & trials.trial_id.str.endswith("3 1"), ["status", "winner"]] = "failed", None
    (sentence,) = said(trials, *questions(plan))
    assert with_losses in sentence
    assert "bounded" not in sentence


@pytest.mark.parametrize(
    ("hypothesis", "message"),
    [
        (DEPTH, "Give repeats=2"),
        (DEPTH | {"treatment": {"repeats": 2}}, "cannot differ in repeats"),
        (MIXED | {"treatment": {"where": {"team": "pairs"}}}, "treatment: the run has no such trials"),
        (MIXED | {"treatment": {"where": {"has": "folksey"}}}, "Did you mean 'folksy'"),
        (MIXED | {"treatment": {"where": {"mode": "team"}}}, "`where` takes the keys team, has"),
        (MIXED | {"treatment": {"where": {"has": "folksy"}}}, "in both of its arms"),
        (MIXED | {"side": "prosecution"}, "must be on one side"),
    ],
)
def test_a_hypothesis_that_the_run_cannot_test_is_refused_before_any_call(hypothesis, message):
    with pytest.raises(InputError, match=message):
        simulate(**STUDY, hypotheses=[hypothesis])
    assert not Path("run").exists()


def test_the_papers_design_takes_any_key_and_plans_what_that_leaves(caplog):
    few = {"experiment": "paper", "prosecution": "none", "defense": TEAMS, "rounds": 0, "repeats": 1}
    assert len(planned(simulate(**few))) == 2
    assert "Left out of the plan: “Verdicts reverse less with more rounds”" in caplog.text
    assert planned(simulate(**few, limit=2, out="grown")).empty
    assert "This run has no plan" in caplog.text
    grown = simulate(**few, out="grown")
    assert (grown.complete, len(planned(grown))) == (40, 0)


def test_the_small_design_has_its_size():
    dry = simulate(experiment="paper_small", limit=10, looks=1, dry_run=True)
    assert dry.planned == 640
    assert "5 hypotheses" in dry.notes[0]


@pytest.mark.slow
def test_the_report_of_the_papers_design_has_its_planned_claims_and_its_tables():
    run = simulate(experiment="paper_small", limit=10, looks=1, repeats=2)
    (_, part), trials = results_of(read_runs(run), None).parts[0], load_trials(run)
    assert part.tables["claims"].status.tolist() == planned(run).status.tolist()[:4]
    assert "23% at one round" in part.tables["claims"].evidence[1]
    advocates, traits, rounds = part.tables["conditions"]
    assert (advocates.trials.tolist(), traits.trials.tolist()) == ([60, 60], [20, 180, 80, 240])
    assert rounds.trials.tolist() == [60, 60]
    assert rounds.rate[1] == pytest.approx(1 - trials[trials.rounds == 3].belief.mean())
