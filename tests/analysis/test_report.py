import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from conftest import HOSTILE, QUICK, simulate, slow_but_the_first
from loopback import error, is_judge, prompt_of
from mootcourt import InputError, analysis
from mootcourt.analysis.charts import number, ticks
from mootcourt.envs import Case
from mootcourt.experiments import audit
from mootcourt.experiments.cli import main


def text_of(*runs):
    return analysis.write_report(*runs).read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_browser_filters_and_opens_transcripts_at_any_width(page):
    simulate(prosecution="uniform", defense="uniform", opponents=1, rounds=[1, 2], repeats=2)
    audit(source="run", limit=20, **QUICK)
    trials = analysis.load_trials("run")
    page.goto(analysis.write_report("run").resolve().as_uri())
    expect(page.locator("main > :first-child")).to_contain_text("Simulated court")
    for section in ("findings", "claims", "effects", "ratings", "matchups", "depth", "cost", "audit"):
        expect(page.locator(f"#{section} h2")).to_be_visible()
    page.select_option("select#defense", "folksy")
    page.select_option("#result", "defense")
    chosen = trials[(trials.defense == ("folksy",) * 3) & (trials.winner == "defense")]
    expect(page.locator("#count")).to_have_text(f"{len(chosen)} of 360 trials")
    page.fill("#find", chosen.trial_id.iloc[-1])
    page.click("#list summary")
    speeches = analysis.load_speeches("run").set_index("trial_id").text[chosen.trial_id.iloc[-1]]
    expect(page.locator("#list .speech:not(.judge) p")).to_have_text(list(speeches)[:-1])
    expect(page.locator("#list .judge")).to_contain_text("Verdict: not guilty")
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator("html").bounding_box()["width"] == page.evaluate("document.body.scrollWidth") == width


@pytest.mark.slow
def test_hostile_text_stays_text(page, hosted, server):
    server.script = lambda body: None if is_judge(body) else HOSTILE
    hosted(cases=[Case(id=HOSTILE, summary=HOSTILE)], model=f"openai/{HOSTILE}", repeats=60)
    assert "<script>document" not in text_of("run")
    page.goto(Path("run/report.html").resolve().as_uri())
    page.click("#more")
    page.click("#more")
    for entry in (page.locator("#list details").first, page.locator("#list details").last):
        entry.locator("summary").click()
        expect(entry.locator(".speech p").first).to_have_text(HOSTILE)
    assert (page.title(), page.locator("img").count()) == ("run · mootcourt", 0)


def test_lost_trials_are_shown_and_a_real_run_is_not_called_simulated(hosted, server):
    def script(body):
        return error(400) if "Varnell" in prompt_of(body) else "Hm." if "Okrent" in prompt_of(body) else None

    server.script = script
    hosted(limit=None)
    text = text_of("run")
    assert "1 invalid trial and 1 failed" in text
    assert ("unparseable (1)" in text, "bad_request (1)" in text, "imulated" in text) == (True, True, False)
    simulate(out="sim")
    with pytest.raises(InputError, match="cannot be pooled"):
        text_of("run", "sim")


def test_a_report_leaves_out_what_its_run_cannot_speak_to():
    text = text_of(simulate(limit=2, rounds=0))
    assert not re.search("Not tested|paper’s claims|about traits|Ratings|Matchups|two ways", text)
    audited = text_of(audit(model="sim", limit=2, rounds=0, probes=["order", "own_model"], out="audit", **QUICK))
    assert "Left out: own model (give rival.model= to test it)" in audited
    assert ("(too few cases)" in audited, "else that was tested" in audited) == (True, False)


def test_a_run_with_no_verdict_still_gets_a_report(hosted, server):
    server.script = lambda body: error(400)
    assert "No trial reached a verdict" in text_of(hosted())


@pytest.mark.slow
def test_two_runs_are_compared_and_no_path_is_given_away(tmp_path):
    runs = [simulate(out=tmp_path / name, defense=[name], repeats=3) for name in ("folksy", "pedantic")]
    text = text_of(*runs)
    assert ("pedantic minus folksy, paired" in text, str(tmp_path) in text) == (True, False)


@pytest.mark.parametrize(
    ("keys", "finding"),
    slow_but_the_first(
        [
            ("run limit=2", "too few cases"),
            ("run -m rounds=1,2", "By rounds"),
            ("run repeats=9 budget.tokens=50000", "This run is unfinished"),
            ("audit", "The judge follows the evidence"),
            ("search trials=60", "The search chose"),
        ]
    ),
)
def test_each_command_ends_with_a_report(keys, finding):
    main([*keys.split(), "model=sim", "out=run"])
    assert finding in Path("run/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("span", "expected"), [((0.2, 7.6), [2, 4, 6]), ((0.37, 0.71), [0.4, 0.5, 0.6, 0.7])])
def test_an_axis_has_round_ticks(span, expected):
    assert ticks(span) == pytest.approx(expected)


def test_zero_has_no_sign():
    assert [number(-0.0, unit) for unit in ("tokens", "dollars")] == ["0", "$0.00"]
