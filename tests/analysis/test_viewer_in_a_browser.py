from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect

from conftest import HOSTILE, simulate, until
from loopback import is_judge, prompt_of
from mootcourt import analysis, experiments
from mootcourt.envs import Case

pytestmark = pytest.mark.slow
ARMS = {"prosecution": "none", "defense": [[], ["folksy"]], "rounds": 0, "cases": "close", "limit": 12}
PATIENT = {"timeout": 60_000}


@contextmanager
def viewing(browser, **settings):
    """A page that has opened the run's trials. It may report no error, and ask no other server."""
    with experiments.view("run", port=0) as viewer, browser.new_context(**settings) as context:
        page, problems = context.new_page(), []
        page.on("pageerror", lambda problem: problems.append(problem))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(viewer.url) or problems.append(sent.url))
        page.goto(viewer.url)
        page.get_by_role("link", name="run", exact=True).click()
        page.wait_for_url("**/trials?*")
        yield page
        assert problems == []


def test_three_clicks_lead_from_a_finding_to_the_exact_prompt_and_its_address_opens_it(browser, hosted, server):
    trials = analysis.load_trials(hosted(**ARMS | {"defense": [[], ["folksy"], ["pedantic"]]}))
    with viewing(browser) as page:
        page.get_by_role("link", name="Findings").click()
        page.get_by_text("Everything else").click(**PATIENT)
        page.locator(".claim", has_text="no trait, being folksy").get_by_role("link").click()
        behind = trials.trial_id[trials.defense.isin([(), ("folksy",)])]
        expect(page.locator("#trials a code")).to_have_count(len(behind))
        assert set(page.locator("#trials a code").all_inner_texts()) == set(behind.str[:10])
        page.locator("tr", has_text="with folksy").first.locator("a").first.click()
        page.locator(".step:has(.defense) summary").first.click()
        page.wait_for_url("**#call-1-0")
        sent = page.context.new_page()
        sent.goto(page.url)
        shown = sent.locator("[data-part=Prompt]:visible").text_content()
    assert shown in map(prompt_of, server.requests)
    assert "folksy" in shown


def test_the_keyboard_filters_searches_and_puts_two_side_by_side(browser):
    trials = analysis.load_trials(simulate(**ARMS))
    with viewing(browser) as page:
        page.keyboard.press("/")
        page.keyboard.type("simulated SPEECH")
        page.keyboard.press("Tab")
        page.keyboard.type("case_id=gift\n")
        expect(page.locator("#count")).to_have_text("2 of 24 trials.")
        page.wait_for_load_state()
        for key in ("j", "j", "k", "Shift+Tab", "Space", "j", "j", "Shift+Tab", "Space", "Tab", "Tab", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".head a code")).to_have_text(list(trials.trial_id[trials.case_id == "gift"].str[:10]))
        left, right = (each.bounding_box() for each in page.locator(".head").all())
        assert (left["y"], left["x"] + left["width"] < right["x"]) == (right["y"], True)
        page.go_back()
        page.get_by_label("Remove the filter").click()
        page.get_by_label("Verdict flipped").click()
        flips = (trials.groupby("case_id").winner.nunique() > 1).sum()
        expect(page.locator("#count")).to_contain_text(f"{2 * flips} of 24")


def test_on_a_dark_phone_every_page_fits_and_text_stays_text(browser, hosted, server):
    speech = f"{HOSTILE} {'x' * 200}"
    server.script = lambda body: f"\x1b[2J\u202e{speech}" if is_judge(body) else speech
    hosted(limit=2, cases=[Case(id=HOSTILE, summary=HOSTILE)])
    with viewing(browser, viewport={"width": 360, "height": 700}, color_scheme="dark") as page:

        def check():
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(21, 24, 28)"
            assert (page.locator("img").count(), page.title().endswith("mootcourt")) == (0, True)

        page.fill("#search", HOSTILE)
        page.get_by_role("button", name="Apply").click()
        page.wait_for_url("**search=*")
        expect(page.locator("#search")).to_have_value(HOSTILE)
        check()
        page.locator("#trials a code").click()
        page.locator(".call summary").last.click()
        expect(page.locator(".speech p").first).to_have_text(speech)
        expect(page.locator("[data-part=Reply]:visible")).to_have_text(rf"\x1b[2J\u202e{speech}")
        check()
        page.get_by_role("link", name="Runs").click()
        check()


def test_a_live_run_is_followed_and_ends_as_one_file(browser, hosted, server):
    calls, go_on = count(), Event()
    server.script = lambda body: None if next(calls) != 7 or go_on.wait(60) else ""
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(hosted, limit=3, concurrency=1)
        until(lambda: len(server.requests) == 8)
        with viewing(browser) as page:
            expect(page.locator("#progress")).to_contain_text("running · 1 of 3 trials")
            expect(page.locator("td.ending").first).to_have_text("unfinished")
            trial = page.context.new_page()
            trial.goto(page.locator("#trials a[data-stop]").first.evaluate("link => link.href"))
            trial.locator(".call summary").first.click()
            expect(trial.locator(".speech p").first).to_contain_text("The record shows")
            page.locator("[name=trial]").last.check()
            go_on.set()
            assert playing.result().complete == 3
            expect(page.locator("#progress")).to_contain_text("finished · 3 of 3 trials", **PATIENT)
            expect(page.locator("td.ending")).to_contain_text(["guilty"] * 3)
            expect(page.locator("[name=trial]:checked")).to_be_focused()
            expect(trial.locator(".speech.judge")).to_contain_text("Verdict", **PATIENT)
            expect(trial.locator("[data-part=Prompt]:visible")).to_have_count(1)
    assert not Path("run/run.sqlite-wal").exists()


def test_the_offline_report_searches_text_and_finds_flips(page):
    result = simulate(**ARMS | {"cases": "generated:40", "limit": 40}, polls=True)
    trials = analysis.load_trials(result)
    page.goto(analysis.write_report(result).resolve().as_uri())
    page.select_option("#flipped", "yes")
    expect(page.locator("#count")).to_contain_text(f"{2 * (trials.groupby('case_id').winner.nunique() > 1).sum()} of")
    page.select_option("#flipped", "")
    page.fill("#text", "FOLKS,")
    speeches = analysis.load_speeches(result)
    expect(page.locator("#count")).to_have_text(
        f"{speeches.trial_id[speeches.text.str.contains('Folks,')].nunique()} of 80 trials"
    )
    page.click("#list summary")
    expect(page.locator("#list .by-turn .meter")).to_have_count(len(trials.beliefs[0]) + 1)
