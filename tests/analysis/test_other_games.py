"""The statistics of a game that is not the court, on frames whose answers are known."""

import json
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from conftest import said
from mootcourt import analysis
from mootcourt.analysis.finding import game, planned_tests, tournament
from mootcourt.analysis.finding.hypotheses import Hypothesis, Plan
from mootcourt.analysis.stats.payoffs import WITH_OPPONENTS
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.analysis.stats.sequential import Looks
from mootcourt.analysis.terms import Terms
from mootcourt.errors import InputError
from mootcourt.measures import SHARE, GameType, Measure

POINTS = Measure("points", (0, 36))
BARGAIN = GameType(
    ("first", "second"), (POINTS, Measure("deal", SHARE, joint=True), Measure("fair", SHARE, joint=True))
)
UNBOUNDED = GameType(("first", "second"), (Measure("points"),))
ZERO_SUM = GameType(("first", "second"), (Measure("points", (-1, 1), opposed=True),))


def frame_of(declared, others=(), **columns):
    record = json.dumps(declared.record | ({"others": list(others)} if others else {}))
    frame = pd.DataFrame({"status": "complete", "run": "run", **columns}).assign(game=record)
    return frame.assign(trial_id=[f"game {number}" for number in range(len(frame))])


def bargains(gain=3.0, scenarios=30, seed=0, declared=BARGAIN):
    """`firm` gains its own side `gain` points, and costs the other side 1. Scenarios differ far more than that."""
    rng = np.random.default_rng(seed)
    case, first, second = map(np.array, zip(*product(range(scenarios), ["", "firm"], ["", "firm"]), strict=True))
    base, noise = rng.uniform(12, 24, (2, scenarios))[:, case], rng.normal(0, 0.5, (2, len(case)))
    is_firm = np.array([first == "firm", second == "firm"])
    points = base + noise + gain * is_firm - (gain > 0) * is_firm[::-1]
    deal = 1.0 * ~(is_firm.all(axis=0) & (case % 2 == 0))
    results = {
        "first_points": points[0],
        "second_points": points[1],
        "deal": deal,
        "fair": np.where(deal, case % 2, np.nan),
    }
    return frame_of(declared, case_id=case, first=first, second=second, tokens=100, **results)


def meetings(skills, concessions, mirrors=False, declared=BARGAIN, noise=0.1):
    rng = np.random.default_rng(1)
    rows = [row for row in product(range(12), skills, skills) if mirrors or row[1] != row[2]]
    case, first, second = map(np.array, zip(*rows, strict=True))
    base = rng.uniform(12, 24, (2, 12))[:, case] + rng.normal(0, noise, (2, len(case)))
    earned = [
        [skills[a] + concessions[b] for a, b in zip(*pair, strict=True)] for pair in ((first, second), (second, first))
    ]
    points = dict(zip(("first_points", "second_points"), base + earned, strict=True))
    return frame_of(declared, case_id=case, first_entry=first, second_entry=second, **points)


def test_each_role_has_its_own_mean_and_the_scenario_is_the_unit():
    trials = bargains(declared=UNBOUNDED)
    table = analysis.win_rates(trials).set_index("side")
    for role in ("first", "second"):
        means = trials.groupby("case_id")[f"{role}_points"].mean()
        assert (table.low[role], table.high[role]) == pytest.approx(stats.ttest_1samp(means, 0).confidence_interval())
    assert (table.cases.tolist(), table.hung.tolist()) == ([30, 30], [0, 0])
    assert analysis.win_rates(trials, by="first", side="first")["first"].tolist() == [(), ("firm",)]


def test_a_measure_of_the_whole_game_has_one_row_and_is_not_lost_where_it_does_not_apply():
    deals, fair = (analysis.win_rates(bargains(), measure=name) for name in ("deal", "fair"))
    assert (deals.side.tolist(), deals.rate[0]) == (["whole game"], 0.875)
    assert (fair.trials[0], fair.note[0], fair.lowest[0]) == (105, "", fair.low[0])


@pytest.mark.parametrize("declared", [BARGAIN, UNBOUNDED])
def test_a_trait_has_an_effect_on_its_own_role_on_the_other_and_on_the_game(declared):
    trials = bargains(declared=declared)
    own = analysis.trait_effects(trials)
    assert own.side.tolist() == ["first", "second"]
    assert own.effect.tolist() == pytest.approx([3, 3], abs=0.3)
    assert (own.high - own.low).max() < 0.5
    assert analysis.trait_effects(trials, "second_points", side="first").effect.tolist() == [pytest.approx(-1, abs=0.4)]
    assert analysis.trait_effects(trials, "deal").effect.tolist() == pytest.approx([-0.25, -0.25])


def test_a_role_that_does_not_compete_is_judged_by_the_one_that_does():
    case, persuader, listener = map(np.array, zip(*product(range(10), ["", "warm"], ["", "stubborn"]), strict=True))
    shift = case + 4.0 * (persuader == "warm") - 6 * (listener == "stubborn")
    declared = GameType(("persuader",), (Measure("shift", (-100, 100)),))
    trials = frame_of(
        declared, ["listener"], case_id=case, persuader=persuader, listener=listener, persuader_shift=shift
    )
    assert analysis.trait_effects(trials).set_index("side").effect.to_dict() == pytest.approx(
        {"persuader": 4, "listener": -6}
    )
    assert analysis.matchups(trials).rate.tolist() == pytest.approx([4.5, -1.5, 8.5, 2.5])
    with pytest.raises(InputError, match="one role against another, and this game has 1"):
        analysis.head_to_head(trials)


def test_a_comparison_has_a_row_for_each_role():
    before = bargains()
    table = analysis.compare(before, before.assign(first_points=before.first_points + 2))
    assert table.set_index("side").difference.to_dict() == pytest.approx({"first": 2, "second": 0})


@pytest.mark.parametrize("name", ["ratings", "equilibrium", "sequential_elo"])
def test_elo_and_equilibria_refuse_by_what_the_game_declares(name):
    with pytest.raises(InputError, match="zero-sum measure, and 'points' is not one"):
        getattr(analysis, name)(bargains())
    with pytest.raises(InputError, match="known range"):
        getattr(analysis, name)(bargains(declared=GameType(("first", "second"), (Measure("points", opposed=True),))))


@pytest.mark.parametrize("name", ["agreement", "beliefs", "order_effect", "workflows", "method_scores", "claims"])
def test_what_reads_a_judge_says_that_the_game_has_none(name):
    with pytest.raises(InputError, match="this game has no judge"):
        getattr(analysis, name)(bargains())


def test_a_zero_sum_game_is_rated_as_the_court_is():
    games = bargains(scenarios=8)
    won = np.random.default_rng(0).random(len(games)) < np.where(games["first"] == "firm", 0.8, 0.4)
    games = frame_of(
        ZERO_SUM, **games[["case_id", "first", "second"]], first_points=2.0 * won - 1, second_points=1 - 2.0 * won
    )
    court = games[["case_id", "status"]].assign(prosecution=games["first"], defense=games["second"])
    court["winner"] = np.where(won, "prosecution", "defense")
    assert analysis.ratings(games).elo.tolist() == pytest.approx(analysis.ratings(court).elo.tolist())
    assert analysis.trait_effects(games).effect.tolist() == pytest.approx(
        (2 * analysis.trait_effects(court).effect).tolist()
    )
    assert analysis.equilibrium(games).value.tolist() == pytest.approx(
        (2 * analysis.equilibrium(court).value - 1).tolist()
    )


def test_runs_of_different_games_are_not_pooled():
    other = GameType(("buyer", "seller"), (POINTS,))
    with pytest.raises(InputError, match="different games"):
        analysis.win_rates(pd.concat([bargains(), bargains(declared=other)]))
    wider = bargains(declared=BARGAIN._replace(measures=(Measure("points", (0, 50)),)))
    assert analysis.compare(bargains(), wider).difference.tolist() == [0, 0]


def test_a_general_sum_ranking_tells_what_an_entry_takes_from_what_it_gives():
    trials = meetings({"a": 2, "b": 0, "c": -2}, {"a": 3, "b": -3, "c": 0})
    table = analysis.model_ratings(trials)
    assert table.model.tolist() == ["a", "b", "c"]
    assert table.lead.tolist() == pytest.approx([2, 0, -2], abs=0.1)
    assert table.concedes.tolist() == pytest.approx([3, -3, 0], abs=0.1)
    # By what each earned, b would come first: it never has to meet itself.
    assert table["mean"].idxmax() == 1
    assert analysis.head_to_head(trials).gap[0] == pytest.approx(2, abs=0.1)
    assert "a leads the average entry in points by +" in said(trials, tournament.question(tidy(trials), "points"))[0]


def test_two_entries_need_to_meet_themselves():
    skills, concessions = {"a": 1, "b": -1}, {"a": -2, "b": 2}
    alone, mirrored = (analysis.model_ratings(meetings(skills, concessions, mirrors)) for mirrors in (False, True))
    assert (alone.lead[0], alone.note[0]) == (pytest.approx(3, abs=0.1), WITH_OPPONENTS)
    assert (mirrored.lead[0], mirrored.note[0]) == (pytest.approx(1, abs=0.1), "")


def test_a_lead_has_to_survive_the_games_that_an_entry_lost_against_itself():
    trials = meetings({"a": 1, "b": -1}, {"a": 0, "b": 0}, mirrors=True)
    is_lost = (trials.first_entry == "a") & (trials.second_entry == "a") & (trials.case_id < 4)
    assert "is clearly above" in said(trials, tournament.question(tidy(trials), "points"))[0]
    trials = trials.assign(status=np.where(is_lost, "invalid", "complete"), error=None)
    assert "does not survive the 4 lost games" in said(trials, tournament.question(tidy(trials), "points"))[0]


def test_the_findings_are_in_the_games_own_words():
    trials = bargains()
    sentences = " ".join(said(trials, *game.questions(tidy(trials), "points")))
    assert "Over 120 games on 30 independent scenarios, the first player’s points averaged" in sentences
    assert "Compared with no trait, the trait firm raises the second player’s points: +" in sentences
    assert "In the 105 games where it applies, the measure “fair” averaged" in sentences


@pytest.mark.parametrize("role", ["first", "second"])
def test_a_lost_game_is_no_payoff_and_a_claim_has_to_survive_it(role):
    trials = bargains()
    is_lost = (trials[role] == "firm") & (trials.case_id < 8)
    trials = trials.assign(status=np.where(is_lost, "invalid", "complete"))
    trials.loc[is_lost, ["first_points", "second_points"]] = np.nan
    assert analysis.trait_effects(trials, side=role).effect[0] == pytest.approx(3, abs=0.5)
    sentences = said(trials, *game.questions(tidy(trials), "points"))
    (claim,) = [each for each in sentences if f"the {role} player’s points:" in each]
    assert "does not survive the 16 lost games: at worst it is −" in claim


def planned(trials, measure="points", role="second", sizes=(10, 20, 30), look=3, declared=BARGAIN):
    trials = trials[trials.case_id < sizes[look - 1]]
    members = [{role: trials.trial_id[trials[role] == team].tolist()} for team in ("firm", "")]
    hypothesis = Hypothesis(measure, role, ["firm", "none"], members, declared)
    return Plan(hash="plan", looks=Looks(sizes), hypotheses=[hypothesis], look=look), tidy(trials)


def test_a_plan_reads_its_measure_in_its_own_units():
    plan, trials = planned(bargains())
    (sentence,) = said(trials, *planned_tests.questions(plan))
    assert sentence.startswith("In the planned test, the mean of the second player’s points is higher with firm")
    assert float(sentence.split(": ")[1].split()[0]) == pytest.approx(3, abs=0.4)
    assert planned_tests.is_decided(*planned(bargains(gain=8), look=2))
    assert not planned_tests.is_decided(*planned(bargains(gain=1), look=1))
    plan, trials = planned(bargains(), measure="deal")
    assert (
        "“deal” is lower with firm than with none: −25.0 percentage points"
        in said(trials, *planned_tests.questions(plan))[0]
    )


def test_a_planned_test_of_one_measure_decides_nothing_about_another():
    trials = bargains().query("second == ''").assign(deal=1.0)
    plan, trials = planned(trials, measure="deal", role="first")
    sentences = " ".join(said(trials, *planned_tests.questions(plan), *game.questions(trials, "points")))
    assert "“deal” was not shown to be higher" in sentences
    assert "the trait firm raises the first player’s points" in sentences


def test_power_takes_a_games_own_units():
    small, large = (analysis.power(bargains(), effect, spread=1).cases[0] for effect in (1, 3))
    assert small > 5 * large
    assert analysis.power(bargains()).attrs["title"] == "Scenarios needed to detect 1.8"


def test_only_our_own_nouns_are_reworded():
    terms = Terms.of_a_game(["trial"])
    text = "Cases with case=1, “the case”, `a case`, a/case: the trait trial gave 2 verdicts, +1.0 points."
    assert terms(text) == (
        "Scenarios with case=1, “the case”, `a case`, a/case: the trait trial gave 2 results, +1.0 percentage points."
    )
    assert Terms()(text) == text


@pytest.mark.slow
@pytest.mark.parametrize("declared", [BARGAIN, UNBOUNDED])
def test_nothing_is_found_where_nothing_is_planted(declared):
    tables = [analysis.trait_effects(bargains(0, 10, seed, declared), side="first") for seed in range(200)]
    assert 2 <= sum(table.p[0] < 0.05 for table in tables) <= 18
