"""`mootcourt train folds=N`, and a training's plan."""

from pathlib import Path

import pytest

from conftest import QUICK, simulate
from mootcourt import InputError, analysis
from mootcourt.agents.policies.saved import read_policy
from mootcourt.experiments import train

SMALL = {"cases": "close", "limit": 10, "procedure": "screen", "defense": "singles", "prosecution": "none"}
SMALL |= {"folds": 2, "trials": 32, "evaluations": 5, "checks": [], "measure": "belief"}
CLAIM = {"treatment": "policy", "control": "best fixed"}


def trained(**keys):
    return train(**{"model": "sim", "out": "run", **QUICK, **SMALL, **keys})


def test_each_case_is_held_out_once_with_its_twin_and_the_saved_policy_has_learned_from_all():
    run = trained(cases="twins", limit=None, folds=3, evaluations=1)
    trials = analysis.load_trials(run)
    tested, taught = (trials[trials.stage == stage] for stage in ("evaluation", "train"))
    assert set(tested.case_id) == set(trials.case_id)
    assert tested.groupby("group").fold.nunique().eq(1).all()
    for fold in (1, 2, 3):
        assert set(tested[tested.fold == fold].group).isdisjoint(taught[taught.fold == fold].group)
    assert tested.merge(taught, on=["case_id", "repeat"]).empty
    assert analysis.gains(trials).matches.eq(tested.case_id.nunique()).all()
    learned = [
        len(read_policy(folder).progress["cases"]) for folder in ("run", "run/fold-1", "run/fold-2", "run/fold-3")
    ]
    assert learned[0] == tested.case_id.nunique() == sum(learned[1:]) / 2
    assert run.planned == run.complete
    assert simulate(orchestrator="run", limit=1, out="fielded").complete == 1


def test_a_folded_training_keeps_one_budget_and_resumes_to_the_same_end():
    whole, dry = trained(out="whole"), trained(dry_run=True)
    assert whole.calls <= dry.calls < 2 * whole.calls
    part = trained(budget={"tokens": 0.6 * whole.tokens})
    assert part.stopped
    assert part.tokens <= 0.6 * whole.tokens
    assert not Path("run/policy.safetensors").exists()
    assert part.calls + trained().calls == whole.calls
    assert set(analysis.load_trials("run").trial_id) == set(analysis.load_trials("whole").trial_id)
    with pytest.raises(InputError, match="folds was 2 and is now 3"):
        trained(folds=3)


def test_a_planned_gain_has_the_interval_that_allows_for_shared_cases(capsys):
    keys = {"folds": 5, "evaluations": 8, "hypotheses": [CLAIM], "sim": {"noise": 0.2}}
    summary = trained(**keys, dry_run=True).notes[0]
    run = trained(**keys)
    assert summary in capsys.readouterr().out
    trials = analysis.load_trials(run)
    apart = trials.assign(match=trials.match + 1000 * trials.fold.fillna(0)).drop(columns="fold")
    plain, gain = (analysis.gains(each, measure="belief").iloc[0] for each in (apart, trials))
    assert gain.high - gain.low == pytest.approx(1.5 * (plain.high - plain.low))
    assert gain.difference == pytest.approx(plain.difference)
    found = analysis.findings(run).iloc[0]
    assert (found.planned, found.estimate) == (True, pytest.approx(gain.difference))
    assert found.high - found.low == pytest.approx(gain.high - gain.low, rel=0.05)


@pytest.mark.parametrize(
    "keys",
    [
        {"policy": "playbook", "trials": 8, "scouting": 8},
        {"target": "routing", "roster": ["sim/a", "sim/b"], "defense": "none", "trials": 16},
    ],
)
def test_other_learners_have_folds_too(keys):
    run = trained(**keys)
    assert run.planned == run.complete
    assert analysis.gains(analysis.load_trials(run)).cases.eq(10).all()


def test_another_game_has_folds_too():
    keys = {"env": "mootcourt/bargain-v0", "cases": 6, "folds": 2, "trials": 8, "evaluations": 3, "out": "run"}
    assert analysis.gains(analysis.load_trials(train(model="sim", **keys, **QUICK))).cases.eq(6).all()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"folds": 11}, "folds=11 needs as many different cases, and there are 10"),
        ({"holdout": 0.5}, "holdout= has no use"),
        ({"target": "tactics"}, "folds= has no use in target=tactics"),
        ({"folds": None, "hypotheses": [CLAIM]}, "this one has 3"),
        ({"hypotheses": [CLAIM | {"control": "best"}]}, "two of 'policy' and 'best fixed'"),
        ({"hypotheses": [CLAIM | {"side": "prosecution"}]}, "the defense's mean result"),
    ],
)
def test_bad_folds_and_plans_are_refused_before_any_call(keys, message):
    with pytest.raises(InputError, match=message):
        trained(**keys)
    assert not Path("run").exists()
