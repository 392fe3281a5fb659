from dataclasses import replace
from pathlib import Path

import pytest

from conftest import QUICK, simulate
from mootcourt.analysis import findings, load_trials, write_report
from mootcourt.analysis.paper.files import publishable
from mootcourt.analysis.paper.methods import methods
from mootcourt.envs import generate_cases
from mootcourt.errors import InputError
from mootcourt.experiments import tournament
from mootcourt.experiments.cli import main

FOLKSY = {"treatment": {"defense": ["folksy"]}, "control": {"defense": []}, "measure": "belief"}


def planned(effect=1.5, **keys):
    usual = {"cases": "generated:50", "procedure": "screen", "prosecution": [], "hypotheses": [FOLKSY], "looks": 5}
    return simulate(**{**usual, "sim": {"trait": {"folksy": effect}, "by_kind": {}, "slot": 0}, **keys})


def planned_rows(run):
    return findings(run).query("planned")


def test_a_true_hypothesis_stops_the_run_and_leads_its_findings(capsys):
    result = planned()
    table, trials = findings(result), load_trials(result)
    assert (table.planned.tolist(), table.status[0]) == ([True] + [False] * (len(table) - 1), "supported")
    assert result.finished
    assert result.planned == result.complete == len(trials) < 100
    assert trials.groupby("case_id").size().eq(2).all()
    assert trials.case_id.nunique() % 10 == 0
    assert result.calls == 5 * trials.case_id.nunique(), "both arms answer one first speech"
    assert result.notes[0] == table.text[0]
    assert "exploratory" in result.notes[-1]
    beliefs = 1 - trials.groupby(trials.defense.map(len)).belief.mean()
    assert table.estimate[0] == pytest.approx(beliefs[1] - beliefs[0])
    name = capsys.readouterr().out.split()[1].rstrip(":")
    paragraph = methods(publishable(result, None))
    assert f"Plan {name} stopped at look" in paragraph
    assert "10, 20, 30, 40 and 50 independent cases" in paragraph
    assert "unfinished" not in write_report(result).read_text(encoding="utf-8")
    assert (planned().calls, planned(dry_run=True).calls, planned(dry_run=True).planned) == (0, 0, len(trials))


def test_a_hopeless_hypothesis_is_given_up():
    result = planned(effect=-0.2)
    (finding,) = planned_rows(result).itertuples()
    assert (finding.status, result.complete) == ("not shown", 40)
    assert "futile" in finding.text


def test_a_budget_stops_a_plan_at_its_last_whole_look_and_a_resume_ends_it_alike():
    whole = planned(effect=0.5, out="whole")
    part = planned(effect=0.5, budget={"tokens": 0.8 * whole.tokens})
    assert part.stopped
    assert part.tokens <= 0.8 * whole.tokens
    assert "is unfinished" in " ".join(findings(part).text)
    rest = planned(effect=0.5)
    assert part.calls + rest.calls == whole.calls
    assert planned_rows(rest).text.tolist() == planned_rows(whole).text.tolist()


@pytest.mark.parametrize(
    "change",
    [{"looks": 2}, {"repeats": 2}, {"cases": "generated:13"}, {"hypotheses": [FOLKSY | {"measure": "verdict"}]}],
)
def test_a_plan_cannot_be_changed_or_grown(change):
    small = {"cases": "generated:12", "looks": 1}
    planned(**small)
    with pytest.raises(InputError, match="cannot be changed or grown"):
        planned(**small | change)


def test_a_plan_cannot_follow_its_results():
    planned(hypotheses=[], looks=1, limit=10, defense=["folksy"])
    with pytest.raises(InputError, match="must come before"):
        planned()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"hypotheses": []}, "Add hypotheses="),
        ({"limit": 12}, "needs 14 independent cases"),
        ({"cases": [replace(generate_cases(1)[0], id=f"copy {n}") for n in range(20)]}, "this one has 1"),
        ({"hypotheses": [{"treatment": {}}]}, "hypotheses.control is missing"),
        ({"hypotheses": [FOLKSY | {"measure": "wins"}]}, "hypotheses.measure cannot be 'wins'"),
        ({"hypotheses": [FOLKSY | {"control": {"defense": ["folksy"]}}]}, "in both of its arms"),
        ({"hypotheses": [FOLKSY | {"control": {"defence": []}}]}, "Hypothesis 1, control: There is no key 'defence'"),
        ({"hypotheses": [FOLKSY | {"control": {"seed": 1}}]}, "cannot differ in seed"),
        ({"hypotheses": [FOLKSY | {"control": {"judge": "sim/b"}}]}, "Add side:"),
        ({"hypotheses": [FOLKSY, FOLKSY]}, "the same test"),
        ({"hypotheses": [FOLKSY | {"measure": "correct"}], "cases": "close"}, "needs every case's outcome"),
    ],
)
def test_a_bad_plan_is_refused_before_any_call(keys, message):
    with pytest.raises(InputError, match=message):
        planned(**keys)
    assert not Path("run").exists()


def test_a_dry_run_gives_the_hash_and_the_most_and_the_expected_cost(capsys):
    dry = planned(dry_run=True)
    expected = [int(word.replace(",", "")) for word in dry.notes[1].split() if word[0].isdigit()]
    assert dry.calls == 250
    assert 0.5 * dry.tokens < expected[0] < expected[1] < 0.8 * dry.tokens
    planned(budget={"tokens": 0})
    assert capsys.readouterr().out.strip() == dry.notes[0]


def test_arms_may_differ_in_their_judge_and_are_then_not_pooled():
    blind = {"judge": "sim/blind", "seats.judge.sim.evidence": 0}
    hypothesis = {"treatment": {"judge": "sim/keen"}, "control": blind, "measure": "correct"}
    result = simulate(cases="generated:60", procedure="screen", sim={"evidence": 6}, hypotheses=[hypothesis])
    table, accuracy = findings(result), load_trials(result).groupby("judge_model").correct.mean()
    assert (table.status[0], table.measure[0]) == ("supported", "correct")
    assert table.estimate[0] == pytest.approx(accuracy["sim/keen"] - accuracy["sim/blind"])
    assert set(table.query("contrast == 'accuracy'").judge) == {"sim/keen", "sim/blind"}


def test_a_run_that_lists_more_teams_plays_them_too():
    result = planned(looks=1, limit=10, defense=[[], ["folksy"], ["pedantic"]])
    assert (result.complete, result.calls, len(planned_rows(result))) == (30, 70, 1)


@pytest.mark.slow
def test_a_sweeps_jobs_share_the_level_of_a_plan_from_the_command_line():
    plan = "hypotheses=[{treatment:{defense:[folksy]},control:{defense:[]},measure:belief}]"
    words = ["run", "model=sim", "cases=generated:12", "procedure=screen", "report=false", plan]
    assert main([*words, "seed=0", "sim.trait.folksy=3", "out=one"]) == 0
    assert main([*words, "-m", "seed=0,1", "sim.trait.folksy=3", "out=two"]) == 0
    both = planned_rows("two")
    assert both.seed.tolist() == [0, 1]
    assert both.p_adjusted.iloc[0] == pytest.approx(2 * planned_rows("one").p_adjusted.iloc[0])


@pytest.mark.slow
def test_a_tournament_tests_one_entry_against_another():
    roster = {"able": {"model": "sim/a", "sim": {"skill": {"any": {"any": 1}}}}, "plain": "sim/b"}
    keys = {"roster": roster, "judge": "sim", "procedure": "screen", "looks": 4, "out": "run", **QUICK}
    with pytest.raises(InputError, match="no one entry"):
        tournament(**keys, hypotheses=[{"treatment": "abel", "control": "plain"}])
    result = tournament(**keys, hypotheses=[{"treatment": "able", "control": {"model": "sim/b"}, "measure": "belief"}])
    trials = load_trials(result).query("probe.isna()")
    able = trials.belief.where(trials.prosecution_entry == "able", 1 - trials.belief).mean()
    first = findings(result).iloc[0]
    assert (first.planned, first.status, first.estimate) == (True, "supported", pytest.approx(2 * able - 1))
    assert result.planned == result.complete == 2 * len(trials) < 160


@pytest.mark.parametrize(
    ("treatment", "control", "words"),
    [
        ({"defense": ["folksy"]}, {}, "higher with defense=[folksy] than without it"),
        ({}, {"seats": {"defense": {"model": "sim/x"}}}, "higher without seats.defense.model=sim/x than with it"),
        ({"defense": ["folksy"], "words": 9}, {}, "higher with defense=[folksy] words=9 than without them"),
    ],
)
def test_an_arm_that_changes_no_key_is_told_by_the_other_arm(treatment, control, words):
    hypothesis = {"treatment": treatment, "control": control, "measure": "belief", "side": "defense"}
    result = planned(hypotheses=[hypothesis], cases="generated:10", looks=1, defense=[])
    assert words in planned_rows(result).text[0]
    assert words in methods(publishable(result, None))
