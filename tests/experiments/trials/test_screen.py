"""The screen, and the shared beginnings that it is built on."""

import json

import pytest

from conftest import QUICK, episodes, simulate
from loopback import error, is_judge, prompt_of
from mootcourt.analysis import load_trials, trait_effects
from mootcourt.envs import load_cases
from mootcourt.experiments import audit, export_chats, run

SCREEN = {"experiment": "screen", "limit": 3}
CALLS = 3 * (1 + 2 * 10)


def is_prosecution(body):
    return "You are the prosecution" in prompt_of(body)


@pytest.fixture
def screen(server):
    return lambda **keys: run(**{**server.keys("openai"), **QUICK, **SCREEN, "out": "run", **keys})


@pytest.mark.parametrize(
    "how", [{}, pytest.param({"workers": 2}, marks=pytest.mark.slow), {"batch": True}, {"concurrency": 1}]
)
def test_each_case_pays_for_one_prosecution_speech(how, server, screen):
    assert screen(dry_run=True).calls == CALLS
    server.script = lambda body: f"Charge number {server.served}." if is_prosecution(body) else None
    result = screen(**how)
    trials = load_trials(result)
    assert (result.complete, result.calls, server.served, trials.calls.sum()) == (30, CALLS, CALLS, CALLS)
    assert len({(each.spec["case_id"], each.steps[0].action) for each in episodes(result).values()}) == 3
    assert (set(trials.prosecution), sorted(map(len, set(trials.defense)))) == ({()}, [0] + [1] * 9)
    assert screen().calls == 0


def test_a_beginning_that_failed_is_not_paid_for_by_its_branches(server, screen):
    server.script = lambda body: error(400) if is_prosecution(body) else None
    assert (screen(limit=1).failed, len(server.requests)) == (10, 1)
    server.script = lambda body: None
    resumed = screen(limit=1)
    assert (resumed.complete, resumed.calls) == (10, 21)


def test_branches_go_on_when_their_first_trial_fails_after_the_shared_steps(server, screen):
    server.script = lambda body: error(400) if is_judge(body) and len(server.requests) == 3 else None
    result = screen(limit=1)
    assert (result.complete, result.failed, sum(map(is_prosecution, server.requests))) == (9, 1, 1)


def test_a_screen_stopped_by_its_budget_resumes_to_the_same_trials():
    whole = simulate(**SCREEN, out="whole")
    part = simulate(**SCREEN, max_tokens=2048, budget={"tokens": 0.7 * whole.tokens})
    assert 0 < part.complete < 30
    assert part.calls + simulate(**SCREEN).calls == CALLS
    assert episodes(part) == episodes(whole)


@pytest.mark.parametrize("more", [{"swap": True}, {"polls": True}, {"repeats": 2, "prosecution": "singles"}])
def test_the_dry_run_counts_what_other_screens_share(more):
    assert simulate(**SCREEN, **more, dry_run=True).calls == simulate(**SCREEN, **more).calls


def test_a_shared_speech_is_exported_once_and_its_trials_can_be_audited():
    result = simulate(**SCREEN)
    seats = [json.loads(line)["seat"] for line in export_chats(result, "chats.jsonl").read_text().splitlines()]
    assert (seats.count("prosecution_0"), len(seats)) == (3, CALLS)
    assert audit(source="run", probes=["order"], **QUICK).complete == 60


def test_beliefs_find_a_planted_trait_that_verdicts_miss():
    trials = load_trials(simulate(experiment="screen", sim={"noise": 0.2, "trait": {"folksy": 0.4}, "by_kind": {}}))
    found = {measure: trait_effects(trials, measure).set_index("trait") for measure in ("verdict", "belief")}
    assert list(found["belief"].query("p_adjusted < 0.01").index) == ["folksy"]
    assert found["belief"].p["folksy"] < found["verdict"].p["folksy"]


def test_the_close_cases_are_forty_varied_ones_in_two_halves():
    cases, first, second = map(load_cases, ("close", "close:1", "close:2"))
    assert (len(first), len(second), {*first, *second}) == (20, 20, set(cases))
    assert len({case.defendant for case in cases}) == 40
    assert len({case.charge for case in cases}) > 30
