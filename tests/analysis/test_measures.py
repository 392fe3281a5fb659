"""Statistics read a named measure of a role. A tie is half, and a lost trial has bounds."""

import json
import re
from html import unescape
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from conftest import QUICK, said, simulate
from mootcourt import analysis
from mootcourt.analysis.finding import study
from mootcourt.analysis.report.page import write_report
from mootcourt.analysis.stats.inference import holm
from mootcourt.analysis.stats.measures import ties_in
from mootcourt.analysis.stats.roles import game_of
from mootcourt.errors import InputError
from mootcourt.experiments import run
from mootcourt.measures import COURT, GameType, Measure
from mootcourt.store import reading

PLEA = Path(__file__).parents[2] / "tests" / "data" / "plain_game" / "plea.py"
WINNERS = {1: "defense", 0: "prosecution", 0.5: None}


def trials_of(won, case=None, defense="", **more):
    """`won` is how far each went to the defense, and None where it was lost."""
    won = list(won)
    columns = {"case_id": np.arange(len(won)) if case is None else case, "prosecution": "", "defense": defense}
    status = ["invalid" if each is None else "complete" for each in won]
    return pd.DataFrame({**columns, "winner": [WINNERS.get(each) for each in won], "status": status, **more})


def games_of(buyer, seller, declared=None):
    frame = trials_of([0.5] * len(buyer)).assign(prosecution=None, defense=None)
    frame = frame.assign(reward_buyer=buyer, reward_seller=seller)
    return frame.assign(game=json.dumps(GameType(("buyer", "seller"), (declared,)).record)) if declared else frame


def test_each_role_of_a_game_has_its_own_reward_with_a_t_interval():
    buyer, seller = np.random.default_rng(0).normal([[40], [70]], 9, (2, 30))
    before, after = games_of(buyer, seller), games_of(buyer + 5 + seller / 100, seller)
    for role, earned in (("buyer", buyer), ("seller", seller)):
        row = analysis.win_rates(before, side=role, measure="reward").iloc[0]
        assert (row.low, row.high) == pytest.approx(stats.ttest_1samp(earned, 0).confidence_interval(), rel=0.01)
        assert (row.rate, row.hung) == (pytest.approx(earned.mean()), 0)
    gain = analysis.compare(before, after, side="buyer", measure="reward")
    assert gain.low[0] < 5 + seller.mean() / 100 < gain.high[0] < 6
    assert analysis.plot(gain).axes[0].get_xlabel().startswith("change in reward")
    assert analysis.win_rates(before).side.tolist() == ["buyer", "seller"]
    with pytest.raises(InputError, match="Use 'buyer' or 'seller'"):
        analysis.win_rates(before, side="defense")


def test_only_a_declared_range_bounds_a_reward_that_never_varied():
    same = ([3.0] * 10, [1.0] * 10)
    unknown = analysis.win_rates(games_of(*same), side="buyer", measure="reward").iloc[0]
    known = analysis.win_rates(games_of(*same, Measure("reward", (0, 4))), side="buyer", measure="reward").iloc[0]
    assert np.isnan(unknown.low)
    assert 0 < known.low < 3 < known.high <= 4
    with pytest.raises(
        InputError, match=r"reward_buyer holds 3\.0\. It must be a number from 0 to 2.* widen the bounds"
    ):
        analysis.win_rates(games_of(*same, Measure("reward", (0, 2))), side="buyer", measure="reward")


def play_plea(metadata, out):
    Path(f"{out}.py").write_text(
        PLEA.read_text().replace('"plea_v0"}', f'"plea_v0", {metadata}}}').split("class Hard")[0]
    )
    return run(model="sim", env=f"{out}:Plea", repeats=12, out=out, **QUICK)


def test_the_plea_example_has_rates_a_comparison_and_a_size():
    trials = analysis.load_trials(play_plea("", "plain"))
    keys = {"side": "defender_0", "measure": "reward"}
    assert game_of(trials) == GameType(("prosecutor", "defender"), (Measure("reward"),))
    assert analysis.win_rates(trials, **keys).rate[0] == pytest.approx(trials.reward_defender_0.mean())
    better = trials.assign(reward_defender_0=trials.reward_defender_0 + 2)
    assert analysis.compare(trials, better, **keys).difference[0] == pytest.approx(2)
    small, large = (analysis.power(trials, effect, **keys).cases[0] for effect in (0.05, 2))
    assert small > 50 > large
    for statistic in (analysis.ratings, analysis.equilibrium):
        with pytest.raises(InputError, match="'reward' is not one"):
            statistic(trials, measure="reward")


def test_a_run_stores_what_its_game_declares():
    declared = analysis.load_trials(play_plea('"reward_range": (-1, 1), "zero_sum": True', "declared"))
    declared.to_csv("saved.csv")
    assert game_of(pd.read_csv("saved.csv")).measures == (Measure("reward", (-1, 1), opposed=True),)
    with reading(simulate(limit=1).folder) as reader:
        assert GameType.restored(reader.part("meta", "game")) == COURT
    with pytest.raises(InputError, match=r"reward_range.*\(lowest, highest\)"):
        play_plea('"reward_range": (1, 0)', "reversed")


def test_a_measure_that_is_not_zero_sum_is_fitted_for_each_side():
    rng = np.random.default_rng(1)
    teams = {side: rng.choice(["", "terse"], 200) for side in ("prosecution", "defense")}
    words = {
        f"{side}_words": 300 + size * (teams[side] == "terse") for side, size in zip(teams, (-50, 20), strict=True)
    }
    trials = trials_of([1] * 200, np.arange(200) % 20).assign(**teams, **words)
    effects = analysis.trait_effects(trials, "words")
    assert effects.effect.tolist() == pytest.approx([-50, 20])
    assert (effects.attrs["unit"], effects.measure[0]) == ("change", "words")


def test_a_column_is_no_share_in_a_group_where_it_happens_to_be_small():
    trials = trials_of([1] * 20, kind=["few"] * 10 + ["many"] * 10, quotes=[0] * 10 + [*range(10)])
    table = analysis.compare(trials, trials, measure="quotes", by="kind")
    assert table.attrs["unit"] == "change"
    assert table.low.isna().all()


def test_a_tie_is_half_in_every_statistic():
    outcome = ["defense"] * 15 + ["prosecution"] * 5
    trials = trials_of([1] * 10 + [0.5] * 10, outcome=outcome, procedure="debate", tokens=1, cost=0, confidence=0.8)
    trials["correct"] = (trials.winner == trials.outcome).astype("boolean").where(trials.winner.notna())
    rates = analysis.win_rates(trials).iloc[0]
    assert (rates.rate, rates.trials, rates.hung, rates.note) == (0.75, 20, 10, "")
    scores = analysis.method_scores(trials).set_index("measure")
    assert (scores.value["accuracy"], scores.value["base_rate"], scores.ties["accuracy"]) == (0.75, 0.75, 10)
    assert analysis.agreement(trials).value.tolist() == pytest.approx([0.75, 0.75, 0])
    assert analysis.win_rates(trials, measure="correct").rate[0] == 0.75
    assert analysis.matchups(trials).rate[0] == 0.25
    assert analysis.cost_per_win(trials).wins[0] == 15
    votes = [("defense",) * 2] * 10 + [("defense", "prosecution")] * 10
    jury = analysis.jury_agreement(trials.assign(votes=votes, first_votes=votes)).set_index("measure").value
    assert jury[["the jury is right", "base rate"]].tolist() == [0.75, 0.75]
    assert "the jury hung" in ties_in(trials.assign(votes=votes))
    sentences = " ".join(said(trials.assign(belief=0.5), *list(study.questions(trials, "verdict"))[:1]))
    assert "In 10 trials the ruling was a tie" in sentences
    assert "jury" not in sentences


def test_a_rate_with_lost_trials_has_the_bounds_that_they_allow():
    easy = np.arange(100) % 2
    won = [*easy, *(1 if is_easy else None for is_easy in easy)]
    trials = trials_of(won, np.tile(np.arange(100), 2), np.repeat(["steady", "refusing"], 100))
    refusing, steady = (row for _, row in analysis.win_rates(trials, by="defense").iterrows())
    assert (steady.lowest, steady.highest, steady.note) == (steady.low, steady.high, "")
    assert (refusing.rate, refusing.lowest, refusing.highest) == (1, steady.low, 1)
    assert refusing.note == f"50 lost trials could make it {steady.low:.0%} to 100%"
    assert analysis.matchups(trials).note.str.contains("50 lost trials").sum() == 1
    paired = analysis.compare(trials[:100], trials[100:], on=[]).iloc[0]
    assert paired.difference == 0
    assert paired.highest > 0.5
    assert "50 lost trials" in paired.note


def test_splitting_corrects_every_p_value_over_the_groups():
    rng, case = np.random.default_rng(2), np.arange(40)
    a, b = (trials_of([1] * 40, charge=case // 10, belief=rng.uniform(0.2, 0.6, 40) + more) for more in (0, 0.2))
    compared = analysis.compare(a, b, measure="belief", by="charge")
    assert compared.p_adjusted.tolist() == pytest.approx(holm(compared.p))
    both = pd.concat([a.assign(defense_workflow="rotation"), b.assign(defense_workflow="lead")]).assign(tokens=1)
    alone = [analysis.workflows(part, measure="belief").difference_p[1] for _, part in both.groupby("charge")]
    split = analysis.workflows(both, measure="belief", by="charge").difference_p.dropna()
    assert split.tolist() == pytest.approx(np.minimum(4 * np.array(alone), 1))


def test_baselines_that_played_the_same_trials_are_one_test():
    rng, arms = np.random.default_rng(3), [("policy",), ("best fixed", "only cheap"), ("random",)]
    trials = trials_of([1] * 60, np.arange(60) % 20, arms=[each for each in arms for _ in range(20)])
    trials = trials.assign(trial_id=range(60), match=trials.case_id, run="run", stage="evaluation", reason=None)
    trials = trials.assign(
        target="routing", orchestrated="defense", confidence=0.8, net_reward=rng.normal(np.arange(60) < 20)
    )
    table = analysis.reward_gains(trials).set_index("baseline")
    assert table.same_as.to_dict() == {"best fixed": "", "random": "", "only cheap": "best fixed"}
    assert table.p_adjusted[["only cheap", "random"]].tolist() == pytest.approx(holm(table.p[:2]))
    assert analysis.reward_gains(trials, by="run").p_adjusted.tolist() == table.p_adjusted.tolist()


def test_reliability_names_a_method_that_it_does_not_know():
    trials = trials_of([1, 0], outcome="defense", procedure="debate", confidence=0.8)
    with pytest.raises(InputError, match="Did you mean 'debate'"):
        analysis.reliability(trials, "debat")


@pytest.mark.slow
def test_a_report_of_beliefs_heads_nothing_as_wins_or_accuracy():
    runs = [simulate(procedure=name, cases="generated:6", out=name).folder for name in ("debate", "naive")]
    page = write_report(*runs, measure="belief").read_text()
    headings = [unescape(each) for each in re.findall(r"<(?:h2|h3|th)\b[^>]*>([^<]*)", page)]
    assert "Mean belief in the right answer" in headings
    assert [each for each in headings if re.search(r"win rate|accuracy|wins", each, re.I)] == []
