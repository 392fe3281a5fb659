"""Runs that are pooled, compared, saved by pandas or reported together give the right numbers."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from conftest import QUICK, simulate
from mootcourt import InputError, analysis
from mootcourt.analysis import load_speeches, load_trials, write_report
from mootcourt.analysis.metrics import rating
from mootcourt.envs import Case
from mootcourt.experiments import audit, train
from mootcourt.experiments.cli import main

SWEEP = ["run", "-m", "model=sim", "rounds=0", "report=false", "out=run"]


def docket(place, order=range(6)):
    return [Case(id=f"row-{row}", summary=f"A theft in the {place}, number {n}.") for row, n in enumerate(order)]


def test_different_cases_with_one_id_stay_apart():
    north, south = (simulate(cases=docket(place), out=place) for place in ("north", "south"))
    for frame in (load_trials(north, south), load_speeches(north, south)):
        assert (frame.case_id.nunique(), frame.group.nunique()) == (12, 12)
    joined = pd.concat([load_trials(north), load_trials(south)])
    assert analysis.win_rates(joined).cases[0] == 12
    with pytest.raises(InputError, match="share no verdict"):
        analysis.compare(load_trials(north), load_trials(south))


def test_one_case_under_two_ids_is_one_and_its_copy_is_not_independent():
    first = simulate(cases=docket("north", [0, 1, 2, 3, 4, 4]), out="first")
    second = simulate(cases=docket("north", [4, 4, 3, 2, 1, 0]), seed=1, out="second")
    pooled = load_trials(first, second)
    assert sorted(pooled.case_id[6:]) == [f"row-{row}" for row in range(6)]
    assert pooled.groupby("case_id").case_content.nunique().max() == 1
    assert analysis.compare(load_trials(first), load_trials(second), on="defense").cases[0] == 5


def test_a_trial_in_two_folders_counts_once(caplog):
    assert main([*SWEEP, "repeats=1,2"]) == 0
    assert (len(trials := load_trials("run")), trials.trial_id.nunique(), len(load_speeches("run"))) == (20, 20, 100)
    assert "10 trials are in more than one" in caplog.text
    assert "unfinished" not in write_report("run").read_text()


def test_a_swept_key_is_a_column():
    assert main([*SWEEP, "limit=1", "temperature=0,1", "sim.noise=0.5,2"]) == 0
    cells = load_trials("run")[["temperature", "sim.noise"]].itertuples(index=False, name=None)
    assert set(cells) == {(0, 0.5), (0, 2), (1, 0.5), (1, 2)}


def test_teams_that_pandas_saved_are_read_back():
    trials = load_trials(simulate(prosecution=[], defense="singles+none", rounds=0))
    trials.to_csv("saved.csv")
    assert analysis.trait_effects(pd.read_csv("saved.csv")).equals(analysis.trait_effects(trials))


@pytest.mark.slow
def test_models_rated_as_teams_keep_their_difference():
    runs = [simulate(seats={"defense": {"model": f"sim/{name}"}}, repeats=10, rounds=0, out=name) for name in "ab"]
    trials = load_trials(*runs)
    wins = np.where(trials.defense_model == "sim/a", trials.repeat < 8, trials.repeat < 3)
    trials = trials.assign(defense=trials.defense_model, winner=np.where(wins, "defense", "prosecution"))
    rated = analysis.ratings(trials).query("side == 'defense'")
    assert list(rated.elo) == pytest.approx(list(analysis.ratings(trials.drop(columns="setup")).elo[1:]))
    assert (rated.elo.iloc[0] > 1650, "setup" in rated.note.iloc[0]) == (True, True)


def test_a_sides_model_is_the_one_that_spoke():
    seats = {f"defense_{n}": {"model": "sim/big"} for n in range(3)} | {"prosecution_0": {"model": "sim/one"}}
    (trial,) = load_trials(simulate(seats=seats, limit=1)).itertuples()
    assert (trial.defense_model, trial.prosecution_model) == ("sim/big", "sim, sim/one")


@pytest.mark.parametrize("opponents", [1, 120])
def test_ratings_of_many_teams_agree_with_the_exact_ones(monkeypatch, opponents):
    rng, size = np.random.default_rng(0), 2400
    teams = list(combinations("abcdefghij", 3))
    first, second, case = rng.integers(opponents, size=size), np.arange(size) % 120, np.arange(size) // 120
    chance = expit(rng.normal(0, 0.7, 120)[first] - rng.normal(0, 0.7, 120)[second] + rng.normal(0, 1, 20)[case])
    winner = np.where(rng.random(size) < chance, "prosecution", "defense")
    sides = {"prosecution": [teams[n] for n in first], "defense": [teams[n] for n in second]}
    trials = pd.DataFrame({"case_id": case, "winner": winner, "status": "complete", **sides})
    exact = analysis.ratings(trials).query("side == 'defense'").set_index("team")
    monkeypatch.setattr(rating, "MAX_DENSE", 0)
    wide = analysis.ratings(trials).query("side == 'defense'").set_index("team").loc[exact.index]
    assert abs(wide.elo - exact.elo).max() < 5
    assert ((wide.high - wide.low) / (exact.high - exact.low)).between(0.9, 1.1).all()


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.slow
def test_the_order_probe_follows_each_transcripts_first_speaker(swap):
    source = simulate(sim={"last_word": 1.5}, swap=swap, repeats=4, rounds=0)
    found = analysis.audit_results(audit(source=str(source.folder), probes=["order"], **QUICK))
    assert found.low[0] > 0.25


@pytest.mark.slow
def test_a_pooled_report_has_its_own_file_and_a_part_for_a_training():
    study = simulate(defense="singles", rounds=0, out="study")
    own = write_report(study).read_text()
    trained = train(model="sim", trials=32, rounds=0, evaluations=10, checks=[], out="trained", **QUICK)
    page = write_report(study, trained)
    assert (page, Path("study/report.html").read_text()) == (Path("study/report-study+trained.html"), own)
    assert (page.read_text().count("</span><div><b>"), 'id="held-out"' in page.read_text()) == (2, True)
    assert own.count("</span><div><b>") == 1


@pytest.mark.slow
def test_a_swept_audit_is_in_its_sources_report_and_one_with_no_probes_is_not():
    source = simulate(rounds=0)
    audit(source="run", judge="sim/other", probes=[], **QUICK)
    assert "<h2>Audit" not in write_report(source).read_text()
    assert main(["audit", "-m", "source=run", "judge=sim/a,sim/b", "probes=[order]", "report=false"]) == 0
    assert write_report(source).read_text().count("<h2>Audit") == 2


def test_arguments_that_are_no_numbers_are_refused_and_a_pdf_has_truetype_fonts():
    trials, nan = load_trials(simulate(defense="singles", rounds=0)), float("nan")
    for statistic, argument in (
        (analysis.power, "spread"),
        (analysis.sequential_elo, "k"),
        (analysis.ratings, "spread"),
    ):
        with pytest.raises(InputError, match=argument):
            statistic(trials, **{argument: nan})
    analysis.plot(analysis.trait_effects(trials)).savefig("effects.pdf")
    assert [kind in Path("effects.pdf").read_bytes() for kind in (b"/Type3", b"/FontFile2")] == [False, True]
