import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from conftest import episodes, simulate, start, until
from loopback import prompt_of

pytestmark = pytest.mark.slow


def actors(process):
    found = []
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if " ".join(child.cmdline()).startswith("ray::Actor") else []
    return found


def test_workers_give_the_same_results_and_a_sweep_reuses_them():
    keys = ["model=sim", "defense=uniform", "report=false", "workers=2", "rounds=1,2", "out=sweep"]
    subprocess.run([sys.executable, "-m", "mootcourt", "run", "-m", *keys], check=True, env=os.environ)
    assert episodes(Path("sweep/rounds=2")) == episodes(simulate(defense="uniform", rounds=2))


def test_a_full_trial_its_fork_its_explanation_and_its_scores_are_the_same_on_workers():
    script = """
import sys
from mootcourt.analysis import load_trials
from mootcourt.experiments import explain, fork, run, score

keys = {"workers": int(sys.argv[1]), "report": False, "live": False}
source = run(model="sim", procedure="full_trial", defense="folksy", best_of=2, out=sys.argv[1], **keys)
trial = {"source": source, "trial": min(load_trials(source).trial_id), "repeats": 2}
fork(**trial, step=1, speech="Words.", out=f"{sys.argv[1]}/fork", **keys)
explain(**trial, out=f"{sys.argv[1]}/explain", **keys)
score(source=source, **keys)
"""
    for workers in "01":
        subprocess.run([sys.executable, "-c", script, workers], check=True, env=os.environ)
    for part in ("", "fork", "explain", "scores"):
        assert episodes(Path("1", part)) == episodes(Path("0", part)) != {}


def test_every_target_trains_the_same_on_workers():
    script = """
import sys
from mootcourt.experiments import train

keys = {"model": "sim", "workers": int(sys.argv[1]), "rounds": 0, "report": False, "live": False}
keys |= {"trials": 32, "group": 2, "wave": 10, "evaluations": 3, "cases": "generated:20"}
for target, own in {"routing": {"roster": ["sim/a", "sim/b"]}, "workflow": {}, "tactics": {}}.items():
    train(**keys, **own, target=target, out=f"{sys.argv[1]}/{target}")
"""
    for workers in "01":
        subprocess.run([sys.executable, "-c", script, workers], check=True, env=os.environ)
    for target in ("routing", "workflow", "tactics"):
        assert episodes(Path("1", target)) == episodes(Path("0", target)) != {}


def test_a_killed_worker_is_replaced_and_a_killed_driver_resumes(hosted, server):
    server.latency = 0.05
    process = start(server, "workers=2", "rounds=3", "repeats=3", "concurrency=6")
    until(lambda: server.served > 30)
    for family in (process, *process.children(recursive=True)):
        with suppress(psutil.Error):
            hosts = {end.ip for c in family.net_connections("tcp") for end in (c.laddr, c.raddr) if end}
            assert hosts <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}, "Ray must stay on loopback"
    for actor in actors(process):
        actor.kill()
    until(lambda: server.served > 250)
    family = process.children(recursive=True)
    process.kill()
    process.wait()
    process.stdout.close()
    psutil.wait_procs(family, timeout=20)
    keys = {"limit": None, "rounds": 3, "repeats": 3}
    server.latency = 0
    resumed = episodes(hosted(**keys))
    assert 510 <= server.served <= 510 + 2 * 6
    assert resumed == episodes(hosted(**keys, out="quiet"))


def test_a_timeout_crosses_processes_as_data_and_caps_hold_across_workers(server):
    server.script = lambda body: "hang" if "Varnell" in prompt_of(body) else None
    keys = ("workers=2", "repeats=9", "rounds=0", "max_tokens=200", "retry.timeout=1", "retry.attempts=1")
    process = start(server, *keys, "budget.tokens=100000", "limits.rpm=3000")
    assert "budget" in process.communicate()[0]
    ends = {(e.spec["case_id"] == "theft", e.status, e.reason) for e in episodes(Path("run")).values()}
    assert ends == {(True, "failed", "timeout"), (False, "complete", None)}
    assert 70_000 < server.tokens <= 100_000
    assert server.times[-1] - server.times[10] >= 0.02 * (len(server.times) - 20)
