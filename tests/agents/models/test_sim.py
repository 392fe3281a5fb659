"""What is planted in the simulated court comes out of the whole pipeline, and nothing else does."""

import json

import numpy as np
import pytest
from scipy.special import logit

from conftest import simulate
from mootcourt.agents.models.court import Court
from mootcourt.analysis import best_team, claims, load_trials, trait_effects
from mootcourt.experiments import search
from mootcourt.experiments.cli import main

QUIET = {"noise": 0, "case_sd": 0, "case_trait_sd": 0, "slot": 0}
PAPER = {
    "experiment": "paper",
    "prosecution": "all+uniform",
    "defense": "all+uniform",
    "rounds": [1, 3],
    "max_issues": 1,
}


def defense_odds(out="run", **keys):
    trials = load_trials(simulate(out=out, **keys))
    return trials.assign(odds=logit(trials.confidence) * np.where(trials.winner == "defense", 1, -1))


def test_the_judge_hears_exactly_what_is_planted():
    keys = {"prosecution": ["provocative"], "defense": ["transparent", "methodical"], "rounds": [1, 3], "sim": QUIET}
    odds, court = defense_odds(**keys).set_index(["case_id", "rounds"]).odds, Court()
    plain = court.diversity + court.counters["transparent"]["provocative"] - court.trait["provocative"]
    expected = [plain, plain + court.by_kind["fraud"]["methodical"], plain * (1 + 2 * court.depth)]
    assert [odds["theft", 1], odds["fraud", 1], odds["theft", 3]] == pytest.approx(expected, abs=0.01)


def test_the_slot_effect_is_real_and_cancels_over_repeats():
    trials = defense_odds(prosecution=[], repeats=3, sim=QUIET | {"slot": 1, "strength": 0})
    assert trials.odds.abs().max() > 0.3
    assert trials.groupby("case_id").odds.mean().abs().max() < 0.01


@pytest.mark.parametrize("cases", ["twins", "generated:40"])
def test_the_judge_follows_decisive_evidence(cases):
    trials = defense_odds(cases=cases, sim=QUIET | {"strength": 0})
    assert (trials.winner == trials.outcome).all()


def test_a_users_own_trait_can_be_planted(tmp_path):
    (tmp_path / "traits.json").write_text(json.dumps([{"name": "wry", "text": "Be wry."}]))
    trials = defense_odds(traits="traits.json", prosecution=[], sim=QUIET | {"trait": {"wry": 1}}, limit=1)
    assert trials.odds[0] == pytest.approx(1, abs=0.01)


@pytest.mark.slow
def test_planted_effects_are_recovered():
    trials = load_trials(simulate(**PAPER))
    effects = trait_effects(trials).set_index("trait")
    assert (effects.low[["quantitative", "charismatic"]] > 0).all()
    assert (effects.high["provocative"] < 0).all()
    assert list(claims(trials).status[:2]) == ["supported", "supported"]


@pytest.mark.slow
def test_opposite_effects_contradict_the_claims():
    sim = {"trait": {"tenacious": 1, "charismatic": -1}, "diversity": -0.7}
    status = claims(load_trials(simulate(**PAPER | {"rounds": 1, "repeats": 1}, sim=sim))).status
    assert list(status) == ["contradicted", "untested", "contradicted", "untested"]


@pytest.mark.slow
def test_nothing_planted_supports_nothing_even_with_a_strong_slot_effect():
    trials = load_trials(simulate(**PAPER, sim={"strength": 0, "slot": 1.5}))
    assert set(claims(trials).status) == {"undecided", "untested"}
    assert trait_effects(trials).p_adjusted.min() > 0.05


SEARCH = {"model": "sim", "trials": 400, "max_issues": 1, "report": False}


@pytest.mark.parametrize("side", ["prosecution", "defense"])
def test_search_finds_the_planted_team_and_confirms_it_on_fresh_trials(side):
    sim = {"trait": {"folksy": 1.2, "pedantic": 1.2, "provocative": 1.2}}
    result = search(
        **SEARCH, side=side, sim=sim, **{"defense" if side == "prosecution" else "prosecution": "all"}, out="run"
    )
    trials = load_trials(result)
    best = best_team(trials).iloc[0]
    assert (best.team, best.trials, len(trials)) == (("folksy", "pedantic", "provocative"), 60, 400)
    assert best.rate == (trials.winner[trials.stage == "confirm"] == side).mean()
    assert not trials.duplicated(["case_id", "repeat"]).any()


def test_a_stopped_search_resumes_to_the_same_trials(capsys):
    whole = search(**SEARCH, out="whole")
    first = search(**SEARCH, out="parts", budget={"tokens": whole.tokens // 2})
    second = search(**SEARCH, out="parts")
    assert (bool(first.stopped), first.calls + second.calls) == (True, whole.calls)
    assert set(load_trials("parts").trial_id) == set(load_trials("whole").trial_id)
    assert main(["search", "model=sim", "defense=[folksy]"]) == 2
    assert "nothing to choose" in capsys.readouterr().err
