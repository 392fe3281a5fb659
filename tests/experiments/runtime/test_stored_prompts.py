"""What a run stores of each call is what its server was sent."""

import json
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import gymnasium
import pytest

import requests_made
from conftest import QUICK, simulate, slow_but_the_first, start, until
from loopback import error, is_judge, prompt_of
from mootcourt import InputError, experiments, prompt_blocks
from mootcourt.analysis import load_calls, load_trials
from mootcourt.experiments.cli import main
from mootcourt.prompt_blocks import Asked, Sent
from mootcourt.records import Prompt
from mootcourt.store import reading
from mootcourt.store_writer import Store
from released import RUNS

SHORT = {"rounds": 0, "limit": 2}
STUDIES = {
    **{name: RUNS[name] for name in ("jury", "teams", "debate", "audit", "train", "arithmetic", "oversight")},
    "screen": ("run", {"experiment": "screen", "limit": 1, "traits": "big_five"}),
    "rehearings": ("run", {**SHORT, "checks": ["length", "order"]}),
    "batch": ("run", {"rounds": 0, "limit": 2, "batch": True}),
    "playbook": ("train", RUNS["train"][1] | {"policy": "playbook"}),
    "bargaining": ("run", {"env": "mootcourt/bargain-v0", "limit": 2}),
    "persuasion": ("run", {"env": "mootcourt/persuade-v0", "limit": 2}),
}


@pytest.fixture
def heard(server):
    """Each call's system message and prompt, batched ones included. Every third reply is empty, and is asked again."""
    log, numbers = [], count(1)

    def script(body):
        log.append((body.get("system") or body["messages"][0]["content"], prompt_of(body)))
        return None if next(numbers) % 3 else ""

    server.script = script
    return log


def stored(*runs):
    calls = load_calls(*runs)
    assert not calls.rebuilt.any()
    return sorted(zip(calls.system, calls.prompt, strict=True))


@pytest.mark.parametrize("name", slow_but_the_first(STUDIES))
def test_every_kind_of_run_stores_the_prompts_that_it_sent(server, heard, name, no_findings):
    command, keys = STUDIES[name]
    getattr(experiments, command)(**keys, **server.keys(), **QUICK, out="run")
    assert heard
    assert stored("run") == sorted(heard)


def test_so_do_the_commands_that_go_on_from_a_run(hosted, server, heard, no_findings):
    hosted(asks=5)
    keys = {"source": "run", "base_url": server.keys()["base_url"], **QUICK}
    trial = {"trial": load_trials("run").trial_id[0], "repeats": 2}
    forked = experiments.fork(**keys, **trial, step=1, speech="No.")
    explained, scored = experiments.explain(**keys, **trial), experiments.score(**keys, scorers=["wrong_side"])
    assert stored("run", forked, explained, "run/scores") == sorted(heard)
    assert scored.calls


def test_a_sweep_lists_a_reused_call_once_and_each_job_alone_has_it(server, heard):
    keys = [f"{key}={value}" for key, value in server.keys().items()]
    main(["run", "-m", *keys, "rounds=0", "limit=1,2", "report=false", "live=false", "out=sweep"])
    assert stored("sweep") == stored("sweep/limit=2") == sorted(heard)


def test_an_outside_agents_games_list_a_shared_stretch_once(server, heard):
    keys = {**server.keys(), "rounds": 0, "limit": 1, "seat": "defense", "defense": [], "asks": 5, "out": "run"}
    for speech in ("Hear me.", "Another speech, after the same opening."):
        with gymnasium.make("mootcourt/Seat-v0", **keys) as env:
            env.reset(seed=0)
            while not any(env.step(speech)[2:4]):
                pass
    assert stored("run") == sorted(heard)
    assert set(load_calls("run").trial_id) == set(load_trials("run").trial_id)


@pytest.mark.slow
def test_workers_store_paid_and_simulated_prompts(hosted, heard, ray_cluster):
    assert stored(hosted(limit=3, workers=2)) == sorted(heard)
    assert stored(simulate(**SHORT, workers=2, out="workers")) == stored(simulate(**SHORT, out="alone"))


@pytest.mark.slow
def test_a_batch_that_a_later_start_collects_has_its_prompts(hosted, server, heard):
    server.hold_batches = True
    process = start(server, "batch=true", "limit=1", "rounds=0")
    until(lambda: server.polls)
    process.kill()
    process.communicate()
    server.hold_batches = False
    assert stored(hosted(batch=True)) == sorted(heard)


@pytest.mark.parametrize("name", ["jury", "demo"])
def test_simulated_and_local_calls_are_stored_with_their_cues_and_choices(name, no_findings):
    with requests_made.listening() as lines:
        calls = load_calls(requests_made.play(name))
    sent = {
        key: (system, "\n\n".join([*shared, private]), cue, tuple(sampling[3]))
        for key, _, _, (system, shared, private), cue, sampling in map(json.loads, lines)
    }
    keys = (f"{row.trial_id}-{row.step}-{row.attempt}" for row in calls.itertuples())
    assert dict(zip(keys, zip(calls.system, calls.prompt, calls.cue, calls.choices, strict=True), strict=True)) == sent


def test_the_calls_of_an_invalid_and_of_a_failed_trial_have_their_seats_usage_and_times(hosted, server, capsys):
    server.latency, server.script = 0.01, lambda body: "Maybe." if is_judge(body) else None
    result = hosted(asks=2)
    calls = load_calls(result)
    assert list(calls.seat[-3:]) == ["defense_0", "judge_0", "judge_0"]
    assert (list(calls.attempt[-2:]), list(calls.reply[-2:])) == ([0, 1], ["Maybe."] * 2)
    assert (calls.input_tokens + calls.output_tokens).sum() == server.tokens
    assert calls.cost.sum() == pytest.approx(result.usd)
    assert calls.time.is_monotonic_increasing
    assert (calls.seconds >= 0.009).all()
    assert main(["show", "run", calls.trial_id[0], "--prompts"]) == 0
    assert prompt_of(server.requests[-1]) in capsys.readouterr().out

    server.script = lambda body: error(400, "maximum context length exceeded") if is_judge(body) else None
    last = load_calls(hosted(out="failed")).iloc[-1]
    assert (last.prompt, last.isna()["reply"]) == (prompt_of(server.requests[-1]), True)


def size_of_growing_prompts(folder, trials, steps):
    folder.mkdir()
    with closing(Store(folder)) as store:
        for step in range(steps):
            for trial in range(trials):
                record = tuple(f"Speech {number} of trial {trial}." for number in range(step))
                one_view = "".join(f"{hash((trial, number))} " * 10 for number in range(step))
                store.add_prompts([Sent((trial, step, 0), Asked(Prompt("Be brief.", record, "Speak.")), 0)])
                store.add_prompts([Sent((trial, step, 1), Asked(Prompt("Be brief.", (one_view,), "Move.")), 0)])
        return store.db.execute("SELECT count(*) FROM blocks").fetchone()[0]


def test_blocks_grow_linearly_however_many_trials_are_in_flight(monkeypatch):
    monkeypatch.setattr(prompt_blocks, "REMEMBERED", 4)
    short, long = (size_of_growing_prompts(Path(f"run{steps}"), 5, steps) for steps in (40, 80))
    assert long < 2.05 * short


def test_any_text_comes_back_as_it_was_and_damage_is_named(tmp_path):
    odd = Asked(
        Prompt("", ("", "a\0b\ud800", "é" * 4500), "x" * 2001 + "\nshort\n\n" + "y" * 300), "Because", ("", " yes")
    )
    with closing(Store(tmp_path)) as store:
        store.add_prompts([Sent((store.begin("a", {}), 0, 0), odd, 1.5, 0.25)])
        assert store.prompts_of(1) == {(0, 0): Sent((1, 0, 0), odd, 1.5, 0.25)}
    with closing(sqlite3.connect(tmp_path / "run.sqlite")) as db, db:
        db.execute("UPDATE blocks SET before = id")
    with pytest.raises(InputError, match="prompts is damaged"), reading(tmp_path) as reader:
        reader.prompts_of(1)
