import inspect

import pandas as pd
import pytest

from conftest import QUICK, simulate
from mootcourt import InputError, analysis
from mootcourt.experiments import audit, train

NOT_STATISTICS = {
    "findings",
    "example_run",
    "export",
    "load_speeches",
    "load_trials",
    "load_calls",
    "plot",
    "write_report",
}


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    keys = {"procedure": "screen", "defense": "singles", "repeats": 2, "swap": True, "polls": True}
    return analysis.load_trials(simulate(**keys, out=tmp_path_factory.mktemp("run")))


def test_every_statistic_takes_by():
    statistics = [getattr(analysis, name) for name in set(analysis.__all__) - NOT_STATISTICS]
    assert [each.__name__ for each in statistics if "by" not in inspect.signature(each).parameters] == []


def test_each_group_gets_what_it_would_alone_and_tests_are_corrected_over_all(trials):
    split = analysis.trait_effects(trials, by=["first", "repeat"], measure="belief")
    alone = analysis.trait_effects(trials.query("first == 'defense' and repeat == 1"), measure="belief")
    own = split.query("first == 'defense' and repeat == 1").reset_index(drop=True)
    pd.testing.assert_frame_equal(own[alone.columns].drop(columns="p_adjusted"), alone.drop(columns="p_adjusted"))
    assert split.p_adjusted.min() == pytest.approx(min(36 * split.p.min(), 1))
    labels = [label.get_text() for label in analysis.plot(split).axes[0].get_yticklabels()]
    assert (len(set(labels)), labels[0]) == (36, "defense · repeat=0 · defense · charismatic")


@pytest.mark.slow
def test_a_curve_or_a_grid_gets_a_panel_for_each_group(trials):
    for table in (analysis.matchups(trials, by="first"), analysis.beliefs(trials, by="first")):
        assert [axes.get_title() for axes in analysis.plot(table, width=3.3).axes] == ["defense", "prosecution"]
    with pytest.raises(InputError, match="20 groups"):
        analysis.plot(analysis.matchups(trials, by=["case_id", "first"]))


def test_two_runs_are_compared_within_each_group(trials):
    plain, better = (trials[trials.defense == (name,)] for name in ("provocative", "quantitative"))
    split = analysis.compare(plain, better, by="first")
    alone = analysis.compare(plain[plain["first"] == "defense"], better[better["first"] == "defense"])
    assert (list(split["first"]), split.difference[0]) == (["defense", "prosecution"], alone.difference[0])


def test_missing_values_are_a_group_and_a_name_in_use_gets_a_prefix(trials):
    split = analysis.ratings(trials.assign(side=trials.repeat.map({0: "early"})), by="side")
    assert (split.by_side.isna().sum(), split.attrs["by"]) == (10, ["by_side"])
    with pytest.raises(InputError, match="Did you mean 'first'"):
        analysis.ratings(trials, by="frist")


@pytest.mark.slow
def test_an_audit_and_a_training_split_too():
    audited = audit(model="sim", procedure="screen", probes=["order"], cases="builtin", repeats=2, out="audit", **QUICK)
    assert analysis.audit_results(audited, by="repeat").groupby("repeat")["count"].max().tolist() == [10, 10]
    trials = analysis.load_trials(train(model="sim", procedure="screen", trials=32, checks=[], out="train", **QUICK))
    assert analysis.held_out(trials, by="outcome").groupby("outcome").size().tolist() == [3, 3]
    assert len(analysis.plot(analysis.choices(trials, by=["outcome", "charge"])).axes) == 2
