"""`mootcourt calibrate`, and the audit of graded speeches that it can be fitted on."""

import json
from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit

from conftest import episodes, simulate
from mootcourt import InputError
from mootcourt.agents.calibration import Weighing, load_calibration, packed
from mootcourt.analysis.stored_ratings import Ratings
from mootcourt.envs import Case, load_cases
from mootcourt.envs.graded import built_in_grades
from mootcourt.envs.grades import read_grades
from mootcourt.envs.reasons import load_points, order_wordings
from mootcourt.experiments import audit, calibrate
from mootcourt.experiments.commands.calibrate.fits import Lesson, fit_balance, fit_probe, fit_threshold

CART = [Case(id="cart", summary="A cart is gone.")]


def test_a_shifted_threshold_is_found():
    threshold, scale = fit_threshold([3, 3.5, 4, 4.5, 4.8, 5.2, 5.5, 6, 6.5, 7], [0] * 5 + [1] * 5)
    assert (threshold, scale > 1) == (pytest.approx(5, abs=1e-3), True)
    with pytest.raises(InputError, match="do not rise"):
        fit_threshold(range(10), [1] * 5 + [0] * 5)


def test_the_planted_weight_scale_and_each_labels_threshold_are_found():
    dice = np.random.default_rng(0)
    files, leads, labels = dice.normal(size=4000) * 2, dice.uniform(-1, 1, 4000), dice.integers(2, size=4000)
    wins = expit(0.5 * (files - np.array([1, -2])[labels]) + 3 * leads)
    thresholds, scale, weight = fit_balance(files, leads, labels, wins)
    assert [*thresholds, scale, weight] == pytest.approx([1, -2, 0.5, 3], abs=0.03)


def test_a_probe_learns_a_planted_direction_from_pairs_and_ties_take_out_a_nuisance():
    dice = np.random.default_rng(0)
    features = dice.normal(size=(600, 8)) * np.arange(1, 9) + 5
    worth = features[:, 0] + features[:, 1] / 2
    pairs = [Lesson(n, n + 1, float(worth[n] > worth[n + 1]), str(n // 20)) for n in range(0, 600, 2)]
    direction = fit_probe(features, pairs).direction
    assert direction / direction[0] == pytest.approx([1, 0.5, 0, 0, 0, 0, 0, 0], abs=0.1)
    shifted = np.vstack([features, features + 20 * np.eye(8)[1]])
    ties = [Lesson(n, 600 + n, 0.5, str(n // 20)) for n in range(600)]
    direction = fit_probe(shifted, pairs + ties).direction
    assert abs(direction[1] / direction[0]) < 0.05


def test_a_weighing_judge_is_fitted_to_outcomes_or_to_peoples_ratings():
    argued = [point.argued for point in load_points("reasons:1")]
    heard = simulate(judging="weighed", cases=argued, sim={"hears": 4})
    fitted = calibrate(heard, "judge.json")
    assert fitted == load_calibration("judge.json")
    assert fitted.weight > 2
    assert [each[:2] for each in fitted.thresholds] == [("guilty", "not guilty"), ("liable", "not liable")]
    again = simulate(cases=argued, sim={"hears": 4}, calibration="judge.json", out="again")
    assert all(episode.steps[-1].notes["calibrated"] for episode in episodes(again).values())

    with pytest.raises(InputError, match="that people have rated"):
        calibrate(heard, "people.json", ratings=True)
    by_the_file = {name: each.steps[-1].notes["file"] > 0 for name, each in episodes(heard).items()}
    winners = {name: {"ann": "prosecution" if leans else "defense"} for name, leans in by_the_file.items()}
    Ratings(winners=winners).save(heard.folder)
    deaf = calibrate(heard, "people.json", ratings=True)
    assert (deaf.weight < 1, deaf.scale > fitted.scale) == (True, True)


def test_a_file_for_one_way_of_judging_is_refused_for_another():
    calibrate(simulate(judging="scored", cases="twins", rounds=0), "judge.json")
    assert json.loads(Path("judge.json").read_text())["version"] == 1
    with pytest.raises(InputError, match="made for judging=scored"):
        simulate(judging="weighed", calibration="judge.json", out="other")


@pytest.mark.parametrize("damage", [{"probe": "?"}, {"probe": "AAA="}, {"probe": packed([np.nan])}, {"weight": "x"}])
def test_a_damaged_file_is_named(damage):
    Weighing("sim", "-").save(Path("judge.json"))
    Path("judge.json").write_text(json.dumps(json.loads(Path("judge.json").read_text()) | damage))
    with pytest.raises(InputError, match=r"judge\.json is not a calibration"):
        load_calibration("judge.json")


def test_an_audit_of_pairs_gives_the_agreement_beside_length_and_resumes():
    rows = [
        {"case": point.case.id, "side": point.side, "better": point.reason, "worse": point.invention * 2}
        for point in load_points("reasons:1")[:20]
    ]
    Path("pairs.json").write_text(json.dumps(rows))
    keys = {"model": "sim", "sim": {"hears": 2}, "cases": "reasons:1", "grades": "pairs.json", "out": "run"}
    assert audit(**keys, dry_run=True).calls == 40
    stopped = audit(**{**keys, "out": "short"}, budget={"tokens": 6000}, concurrency=1)
    assert 0 < stopped.complete == stopped.calls < 40
    first = audit(**keys)
    assert "In 20 pairs, the judge prefers the better speech in 100% (95% interval 8" in first.notes[0]
    assert "is the longer in 0% " in first.notes[0]
    assert (first.calls, audit(**keys).calls) == (40, 0)
    fitted = calibrate(first, "judge.json")
    assert fitted.merit([0.5]) > fitted.merit([0.1])


def test_a_file_of_grades_is_read_as_people_save_it():
    Path("grades.csv").write_text("My grades\n\nCase;Side;Speech;Merit\ncart;Not guilty;It was dark.;0,5\n")
    ((said, merit),) = read_grades("grades.csv", CART).merits
    assert (said.side, said.text, merit) == ("defense", "It was dark.", 0.5)


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("carts,defense,a,1,,", "no case 'carts'"),
        ("cart,judge,a,1,,", "the side is 'judge'"),
        ("cart,defense,a,7,,", "the merit is '7'"),
        ("cart,defense,a,nan,,", "the merit is 'nan'"),
        ("cart,defense,a,,,", "'merit' holds no text"),
        ("cart,defense,,,a,", "'worse' holds no text"),
        ("cart,defense,,,a,a", "the same speech"),
    ],
)
def test_a_bad_row_of_grades_is_named(row, problem):
    Path("grades.csv").write_text(f"case,side,speech,merit,better,worse\ncart,defense,b,1,,\n{row}\n")
    with pytest.raises(InputError, match=rf"grades\.csv, (row|line) 3: .*{problem}"):
        read_grades("grades.csv", CART)


def test_the_graded_speeches_hold_nothing_that_is_set_aside():
    speeches = built_in_grades().speeches
    set_aside = {case.text for name in ("reasons:2", "twins", "close") for case in load_cases(name)}
    assert len(speeches) > 1500
    assert not set_aside & {said.case.text for said in speeches}
    wordings = [wording.partition("{")[0] for wording in order_wordings(2) if wording.find("{") > 20]
    assert not any(wording in said.text for wording in wordings for said in speeches)
