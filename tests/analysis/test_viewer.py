"""The viewer's server and pages, without a browser."""

import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from bs4 import BeautifulSoup

from conftest import QUICK, simulate, slow_but_the_first, until
from mootcourt import InputError, experiments
from mootcourt.analysis import load_calls, load_speeches, load_trials
from mootcourt.analysis.viewer import pages, table
from mootcourt.experiments.cli import main
from mootcourt.store import reading
from mootcourt.store_writer import Store
from released import RUNS, real_screen

ARMS = {"prosecution": "none", "defense": [[], ["folksy"]], "rounds": 0, "cases": "close", "limit": 12}


def request(viewer, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", urlsplit(viewer.url).port)) as connection:
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def opened(viewer, path, **keys):
    status, html = request(viewer, f"{path}?{urlencode(keys, doseq=True)}" if keys else path)
    assert status == 200, html[-2000:]
    return BeautifulSoup(html, "lxml")


def listed(viewer, run="run", **keys):
    boxes = opened(viewer, "/trials", run=run, **keys).select("[name=trial]")
    return [box["value"].rpartition("/")[2] for box in boxes]


def texts(page, selector):
    return [each.text for each in page.select(selector)]


def test_filters_orders_and_pages_give_what_pandas_gives(monkeypatch):
    trials = load_trials(simulate(**ARMS))
    folksy = trials.defense.map(bool)
    with experiments.view("run", port=0) as viewer:
        assert listed(viewer) == list(trials.trial_id)
        for conditions, rows in [
            (["defense=folksy"], folksy),
            (["defense=none", "belief >= 0.5"], ~folksy & (trials.belief >= 0.5)),
            (["case_id=gift", "case_id=horse", "winner!=nobody"], trials.case_id.isin(["gift", "horse"])),
            (["charge~FRAUD", "simulated=true"], trials.charge.str.contains("fraud", case=False)),
        ]:
            assert listed(viewer, where=conditions) == list(trials.trial_id[rows]) != []
        by_belief = list(trials.sort_values("belief", ascending=False, kind="stable").trial_id)
        monkeypatch.setattr(pages, "PAGE", 10)
        assert [listed(viewer, sort="-belief", page=at) for at in (1, 2, 99)] == [
            by_belief[:10],
            by_belief[10:20],
            by_belief[20:],
        ]
        for keys, problem in [
            ({"where": "defence=folksy"}, "Did you mean 'defense'"),
            ({"where": "folksy"}, "is no filter"),
            ({"where": "defense>2"}, "needs numbers"),
            ({"sort": "-nothing", "page": "x"}, "no column 'nothing'"),
        ]:
            assert problem in opened(viewer, "/trials", run="run", **keys).select_one("#trials [role=alert]").text


def test_a_search_finds_words_of_speeches_and_cases_and_no_names_of_notes(hosted, server):
    said = iter(['An ÉCLAIR, "100%" of it.', "A 100 cakes."])
    server.script = lambda body: next(said, None)
    speeches = load_speeches(hosted(limit=3, concurrency=1))
    first, last = speeches.trial_id.iloc[[0, -1]]
    with experiments.view("run", port=0) as viewer:
        for text in ("éclair", '"100%"', "100%", first[:8]):
            assert listed(viewer, search=text) == [first]
        assert listed(viewer, search="1_0") == listed(viewer, search="traits") == []
        with reading(Path("run")) as reader:
            case = reader.part("case", speeches.case_id.iloc[-1])
        assert listed(viewer, search=case["summary"][:30].upper()) == [last]


def test_a_large_run_is_shown_before_it_is_all_read(monkeypatch):
    trials = load_trials(simulate(**ARMS))
    monkeypatch.setattr(table, "PIECE", 10)
    monkeypatch.setattr(pages, "READING", 0)
    with experiments.view("run", port=0) as viewer:
        seen = [opened(viewer, "/trials", run="run") for _ in range(3)]
        assert [len(page.select("[name=trial]")) for page in seen] == [10, 20, 24]
        assert [page.body["data-refresh"] for page in seen] == ["at once", "at once", ""]
        assert "14 still to read" in seen[0].text
        assert listed(viewer) == list(trials.trial_id)


def test_a_run_that_is_only_starting_is_followed():
    Path("run").mkdir()
    with closing(Store(Path("run"))) as store:
        store.commit()
    with experiments.view("run", port=0) as viewer:
        assert opened(viewer, "/trials", run="run", search="x", flipped=1).body["data-refresh"] == "later"
        trials = load_trials(simulate(limit=2))
        assert listed(viewer) == list(trials.trial_id)


def test_flips_are_of_a_case_between_arms_and_of_the_same_speeches_between_judges():
    trials = load_trials(simulate(**ARMS, rival={"model": "sim/b"}))
    argued, reheard = trials[trials.check.isna()], trials[trials.check.notna()]
    by_arm = argued[argued.groupby("case_id").winner.transform("nunique") > 1]
    by_judge = reheard[reheard.winner != reheard.transcript.map(argued.set_index("trial_id").winner)]
    with experiments.view("run", port=0) as viewer:
        assert set(listed(viewer, flipped=1, where="check=")) == set(by_arm.trial_id) != set()
        assert set(listed(viewer, flipped=1)) == {*by_judge.trial_id, *by_judge.transcript} != set()
        link = opened(viewer, "/trials", run="run", flipped=1).find("a", string="beside its pair")["href"]
        pair = opened(viewer, link)
    assert set(texts(pair, "h2 .ending")) == {"guilty", "not guilty"}
    assert {"judge_model=sim", "judge_model=sim/b"} <= set(texts(pair, ".differs"))


def test_a_fork_and_a_rehearing_stand_beside_their_source_turn_by_turn():
    source = load_trials(simulate(limit=1, rounds=0, polls=True)).iloc[0]
    forked = experiments.fork(source="run", trial=source.trial_id, step=3, speech="No.", repeats=1, **QUICK)
    changed = load_trials(forked).query("branch == 'changed'").trial_id.iloc[0]
    audited = experiments.audit(source="run", probes=[], **QUICK)
    with experiments.view("run", port=0) as viewer:
        alone = opened(viewer, "/trial", trial=f"{forked.folder}/{changed}")
        assert "its source" in alone.select_one("#beside li").text
        pair = opened(viewer, "/trial" + alone.select_one("#beside a")["href"])
        reheard = [f"run/{source.trial_id}", f"{audited.folder}/{load_trials(audited).trial_id[0]}"]
        rehearing = opened(viewer, "/trial", trial=reheard)
    assert ["same" in step["class"] for step in pair.select(".step")[:8:2]] == [True, True, True, False]
    assert texts(alone, "[data-part=Prompt]")[:4] == list(load_calls("run").prompt[:4])
    assert len(rehearing.select(".same .speech:not(.judge)")) == 8
    beliefs = [f"{belief:.0%}" for belief in (*source.beliefs, source.belief)]
    assert texts(rehearing, ".by-turn bdi:last-child") == beliefs


GAMES = {
    "bargaining": ("run", {"env": "mootcourt/bargain-v0", "limit": 2}),
    "persuasion": ("run", {"env": "mootcourt/persuade-v0", "limit": 2}),
    **{name: RUNS[name] for name in ("teams", "debate", "witnesses", "moot", "tournament", "routing", "search")},
}


@pytest.mark.parametrize("name", slow_but_the_first(GAMES))
def test_every_kind_of_run_shows_its_moves_and_their_prompts(name, no_findings):
    command, keys = GAMES[name]
    getattr(experiments, command)(**keys, model="sim", out="run", **QUICK)
    trials, calls, moves = load_trials("run"), load_calls("run"), load_speeches("run")
    with experiments.view("run", port=0) as viewer:
        assert listed(viewer) == list(trials.trial_id[: pages.PAGE])
        page = opened(viewer, "/trial", trial=f"run/{(trial := calls.trial_id[0])}")
    assert " · finished · " in page.select_one("#progress").text
    own = moves[moves.trial_id == trial]
    assert texts(page, "[data-part=Prompt]") == list(calls.prompt[calls.trial_id == trial])
    assert [len(page.select(f".speech{kind}")) for kind in ("", ".private", ".struck")] == [
        len(own),
        own.private.sum(),
        own.struck.sum(),
    ]
    if "binding" in own and own.binding.sum() > 1:
        assert texts(page, ".by-turn bdi:last-child") == list(own.text[own.binding])


def test_an_earlier_releases_run_is_left_as_it_is_and_its_prompts_are_marked():
    before = (real_screen() / "run.sqlite").read_bytes()
    with experiments.view("run", port=0) as viewer:
        page = opened(viewer, "/trial", trial=f"run/{listed(viewer)[0]}")
    assert texts(page, ".call .badge") == ["rebuilt"] * len(page.select("[data-part=Prompt]")) != []
    assert {file.name: file.read_bytes() for file in Path("run").iterdir()} == {"run.sqlite": before}


def test_the_list_has_each_runs_progress_and_cost_and_a_sweep_opens_whole(hosted):
    paid = hosted(out="runs/paid", price={"input": 1000, "output": 1000})
    stopped = simulate(limit=5, rounds=0, budget={"tokens": 9000}, concurrency=1, out="runs/stopped")
    main(["run", "-m", "model=sim", "limit=1", "rounds=0,1", "report=false", "live=false", "out=runs/sweep"])
    Path("runs/broken").mkdir()
    Path("runs/broken/run.sqlite").write_text("No store at all, and longer than a header." * 9)
    with experiments.view("runs", port=0) as viewer:
        rows = {row.th.text: row.text for row in opened(viewer, "/").select("tr")}
        assert listed(viewer, run="runs/sweep") == list(load_trials("runs/sweep").trial_id)
    assert all(words in rows["runs/paid"] for words in ("finished", "1 of 1", f"${paid.usd:.2f}"))
    assert all(words in rows["runs/stopped"] for words in ("stopped\n", f"{stopped.complete} of 5", "simulated"))
    assert "cannot be opened" in rows["runs/broken"]


def test_it_answers_only_its_own_pages_and_only_for_its_runs():
    simulate(limit=1, out="runs/mine")
    other = load_trials(simulate(limit=1, out="other")).trial_id[0]
    Path("runs/link").symlink_to(Path("other").resolve())
    Path("runs/file").mkdir()
    Path("runs/file/run.sqlite").symlink_to(Path("other/run.sqlite").resolve())
    with experiments.view("runs", port=0) as viewer:
        port = urlsplit(viewer.url).port
        assert viewer.url == f"http://127.0.0.1:{port}/"
        assert texts(opened(viewer, "/"), "a[data-stop]") == ["runs/mine"]
        for headers, status in [
            ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
            ({"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Mode": "navigate"}, 200),
            ({"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Mode": "no-cors"}, 403),
            ({"Host": f"site.invalid:{port}"}, 403),
            ({"Host": f"localhost.invalid:{port}"}, 403),
            ({"Origin": "http://site.invalid"}, 403),
            ({"Origin": "null"}, 403),
        ]:
            assert request(viewer, "/", **headers)[0] == status, headers
        assert request(viewer, "/", "POST")[0] == 405
        paths = ["/runs/mine/run.sqlite", "/trial?trial=runs/mine/none", "/trials", "/trial"]
        for run in ("other", "runs/../other", "runs/link", "runs/file", Path("other").resolve()):
            paths += [f"/trials?run={run}", f"/findings?run={run}", f"/trial?trial={run}/{other}"]
        assert {request(viewer, path)[0] for path in paths} == {404}


def test_bad_folders_and_ports_are_refused():
    simulate(limit=1)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for folder, port, problem in [
            ("nowhere", 0, "nowhere holds no run"),
            ("run", 70000, "no port 70000"),
            ("run", taken.getsockname()[1], "Cannot listen on port"),
        ]:
            with pytest.raises(InputError, match=problem):
                experiments.view(folder, port=port)


@pytest.mark.parametrize("reads_for", [0.05, 2])
def test_a_reader_never_leaves_a_finished_run_in_two_files_that_it_needs(tmp_path, reads_for):
    store = Store(tmp_path)
    store.put("meta", "note", "kept")
    store.commit()
    reader = sqlite3.connect(f"file:{tmp_path}/run.sqlite?mode=ro", uri=True, check_same_thread=False)
    reader.execute("SELECT * FROM parts").fetchall()
    (timer := threading.Timer(reads_for, reader.close)).start()
    store.close()
    timer.cancel()
    assert (tmp_path / "run.sqlite-wal").exists() == (reads_for > 1)
    Path("copy").mkdir()
    Path("copy/run.sqlite").write_bytes((tmp_path / "run.sqlite").read_bytes())
    reader.close()
    with reading(Path("copy")) as copy:
        assert copy.part("meta", "note") == "kept"


@pytest.mark.slow
def test_the_command_prints_its_address_and_stops_cleanly():
    simulate(limit=1)
    command = [sys.executable, "-m", "mootcourt", "view", "run", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.url = process.stdout.readline().strip()
        until(lambda: len(listed(process)) == 1)
        process.send_signal(signal.SIGTERM)
        assert (process.communicate()[1], process.returncode) == ("", 0)
