"""With no cap or rate limit, simulated calls do not wait at the gate. What is stored is the same."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from conftest import episodes, only, simulate
from mootcourt.agents.models.sim.model import SimModel
from mootcourt.store import reading
from mootcourt.store_writer import Store


def calls(result):
    with closing(sqlite3.connect(result.folder / "run.sqlite")) as db:
        return db.execute("SELECT * FROM calls ORDER BY trial, step, attempt").fetchall()


def test_they_are_stored_and_billed_as_those_that_pass_the_gate():
    keys = {"limit": 3, "rounds": 0, "jury": {"size": 3}, "price": {"input": 1, "output": 2}}
    free, gated = simulate(**keys), simulate(**keys, budget={"usd": 100}, out="gated")
    assert (free.calls, free.tokens, free.usd) == (3 * (4 + 3), gated.tokens, pytest.approx(gated.usd))
    assert (calls(free), episodes(free)) == (calls(gated), episodes(gated))


def test_a_trial_that_fails_keeps_its_replies(monkeypatch):
    complete = SimModel.complete

    async def fail_to_rule(self, request):
        if request.view["side"] == "judge":
            raise KeyError("verdict")
        return await complete(self, request)

    with monkeypatch.context() as patch:
        patch.setattr(SimModel, "complete", fail_to_rule)
        first = simulate(limit=1, rounds=0)
    assert (first.calls, only(first).status, len(only(first).steps)) == (4, "failed", 4)
    assert simulate(limit=1, rounds=0).calls == 1


def test_a_wait_for_a_commit_that_is_cancelled_leaves_the_others_theirs(tmp_path):
    async def wait_twice(store):
        store.put("meta", "note", "kept")
        first, second = (asyncio.create_task(store.committed()) for _ in range(2))
        await asyncio.sleep(0)
        first.cancel()
        await second

    with closing(Store(tmp_path)) as store:
        asyncio.run(wait_twice(store))
        with reading(tmp_path) as reader:
            assert reader.part("meta", "note") == "kept"


def test_a_simulated_run_with_no_report_imports_no_large_library():
    script = """
import sys
from mootcourt.experiments.cli import main

main(["run", "model=sim", "limit=1", "report=false", "live=false", "out=run"])
large = {"anthropic", "bs4", "matplotlib", "openai", "pandas", "ray", "scipy", "sklearn", "sympy", "torch"}
sys.exit(" ".join(large & set(sys.modules)) or 0)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
