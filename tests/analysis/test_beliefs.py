"""`measure="belief"`, and the packaged run."""

from pathlib import Path

import pandas as pd
import pytest

from conftest import QUICK, simulate
from mootcourt import InputError, analysis
from mootcourt.analysis import (
    compare,
    example_run,
    findings,
    load_trials,
    plot,
    power,
    ratings,
    reversals,
    trait_effects,
    win_rates,
)
from mootcourt.experiments import search, train
from mootcourt.experiments.cli import main


def frame(beliefs, **columns):
    """A trial for each belief, on a case of its own unless `case_id` is given."""
    winners = ["prosecution" if belief > 0.5 else "defense" for belief in beliefs]
    given = {"case_id": range(len(beliefs)), "prosecution": "", "defense": "", "status": "complete"}
    return pd.DataFrame({**given, "winner": winners, "belief": beliefs, **columns})


def test_a_written_rulings_belief_is_its_confidence_in_the_prosecution(server, hosted):
    rulings = {"a": ("guilty 90%", 0.9), "b": ("not guilty 80%", 0.2), "c": ("guilty 50%", 0.5)}
    for name, (ruling, belief) in rulings.items():
        verdict, _, confidence = ruling.rpartition(" ")
        server.script = lambda body, said=f"Verdict: {verdict}\nConfidence: {confidence}": said
        assert load_trials(hosted(out=name)).belief[0] == belief


def test_rates_and_differences_are_means_of_beliefs():
    beliefs = [0.6, 0.7, 0.6, 0.7, 0.6, 0.7]
    rate = win_rates(frame(beliefs), measure="belief").iloc[0]
    assert (rate.rate, rate.measure) == (pytest.approx(0.35), "belief")
    assert (rate.low, rate.high) == pytest.approx((0.35 - 0.0575, 0.35 + 0.0575), abs=0.005)  # Student's t
    later = frame([0.55, 0.6, 0.55, 0.6, 0.55, 0.6])
    assert compare(frame(beliefs), later, measure="belief").difference[0] == pytest.approx(0.075)
    assert compare(frame(beliefs), later).difference[0] == 0


def test_a_verdict_with_no_belief_is_left_out_and_counted():
    table = win_rates(frame([0.6, 0.8, float("nan")]), side="prosecution", measure="belief")
    assert (table.rate[0], table.trials[0], table.hung[0], table.attrs["no_belief"]) == (pytest.approx(0.7), 2, 0, 1)


def test_repeats_disagree_as_often_as_draws_from_their_beliefs():
    assert reversals(frame([0.9, 0.6], case_id=0, rounds=1), "belief").rate[0] == pytest.approx(0.9 * 0.4 + 0.1 * 0.6)


def test_a_wrong_measure_or_belief_is_named():
    with pytest.raises(InputError, match="Did you mean 'belief'"):
        win_rates(frame([0.6]), measure="beliefs")
    with pytest.raises(InputError, match="belief holds"):
        win_rates(frame([60.0]), measure="belief")


@pytest.mark.slow
def test_every_statistic_of_a_study_says_which_measure_it_read():
    teams = {"env": "mootcourt/teams-v0", "teams": {"defense_workflow": ["rotation", "lead"]}}
    pool = [["folksy"] * 2, ["pedantic"] * 2, ["folksy", "pedantic"], []]
    trials = load_trials(simulate(**teams, defense=pool, cases="generated:6", rounds=0, repeats=2, swap=True))
    trained = load_trials(
        train(model="sim", rounds=0, trials=16, cases="generated:20", evaluations=12, checks=[], out="train", **QUICK)
    )
    statistics = "win_rates matchups reversals agreement cost_per_win trait_effects synergies mixed_vs_uniform ratings"
    statistics += " sequential_elo equilibrium power claims order_effect workflows"
    given = dict.fromkeys(statistics.split(), trials)
    given |= dict.fromkeys(["held_out", "gains", "learning_curve"], trained)
    teams["teams"]["defense_workflow"] = ["rotation", "drafts"]
    given["equal_tokens"] = load_trials(simulate(**teams, cases="generated:5", rounds=[0, 2], out="tokens"))
    debated = load_trials(simulate(procedure="seven_turn", cases="twins", out="debate"))
    given |= dict.fromkeys(["method_scores", "method_gains", "group_errors"], debated.assign(group_kind="all"))
    for name, own in given.items():
        statistic = getattr(analysis, name)
        by_verdict, by_belief = statistic(own), statistic(own, measure="belief")
        assert (by_verdict.attrs["measure"], by_belief.attrs["measure"]) == ("verdict", "belief"), name
        assert len(by_belief) > 0, name
        assert not by_verdict.equals(by_belief[list(by_verdict)]), name
    assert "belief" in plot(win_rates(trials, measure="belief")).get_suptitle()


@pytest.mark.slow
def test_beliefs_need_fewer_cases_and_give_narrower_ratings():
    trials = load_trials(simulate(defense="singles", cases="close", rounds=0, repeats=2, sim={"noise": 0.2}))
    assert (power(trials, measure="belief").cases < power(trials).cases).all()
    widths = [(table.high - table.low).mean() for table in (ratings(trials), ratings(trials, measure="belief"))]
    assert widths[1] < widths[0] / 2


def test_a_search_on_beliefs_finds_a_trait_that_never_changes_a_verdict():
    court = {"trait": {"folksy": 0.3}, "by_kind": {}, "noise": 0, "case_trait_sd": 0, "evidence": 1.0, "case_sd": 0}
    keys = {"prosecution": [], "defense": "singles", "cases": "twins", "rounds": 0, "trials": 120, "sim": court}
    result = search(model="sim", measure="belief", out="run", **keys, **QUICK)
    trials = load_trials(result)
    assert (trials.winner == trials.outcome).all()
    assert result.notes[0].startswith("The search chose folksy")
    assert "mean belief" in result.notes[0]


@pytest.mark.slow
def test_the_report_reads_the_runs_measure_unless_told_another():
    page = simulate(experiment="screen", limit=6, report=True).folder / "report.html"
    assert "Measure: belief" in page.read_text(encoding="utf-8")
    assert main(["report", "run", "--measure", "verdict"]) == 0
    assert "Measure: verdict" in page.read_text(encoding="utf-8")


def test_the_example_is_the_default_models_planned_test_and_overwrites_no_run():
    assert example_run("example") == example_run("example") == Path("example")
    trials = load_trials("example")
    assert (len(trials), trials.simulated.any(), trials.belief.notna().all()) == (840, False, True)
    planned = findings("example").query("planned").drop_duplicates("contrast")
    assert list(planned.status) == ["not shown", "not shown", "contradicted", "contradicted"]
    assert list(planned.estimate) == pytest.approx([0.015, 0.029, -0.054, -0.224], abs=0.0005)
    with pytest.raises(InputError, match="holds another run"):
        example_run(simulate(limit=1))


def test_mixed_teams_do_not_shrink_a_traits_effect_against_none():
    trials = load_trials(example_run("example"))
    first_heard = trials[trials.probe.isna() & trials.rounds.eq(1)]
    alone = trait_effects(first_heard, measure="belief").effect.mean()
    assert trait_effects(trials, measure="belief").effect.mean() == pytest.approx(alone, abs=0.01)
