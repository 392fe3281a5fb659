"""The report's pairs of trials."""

import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from conftest import HOSTILE, QUICK, episodes, simulate
from loopback import is_judge
from mootcourt import analysis
from mootcourt.analysis.report.pairs import MAX_PAIRS, pairs_in
from mootcourt.analysis.report.results import results_of
from mootcourt.analysis.report.runs import read_runs
from mootcourt.analysis.report.side_by_side import side_by_side
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.envs import Case
from mootcourt.experiments import fork


def shown(*runs):
    return side_by_side(results_of(read_runs(*runs), None))


def frame(cases, teams, **columns):
    rows = [{"case_id": case, "defense": team} for case in cases for team in teams]
    return tidy(pd.DataFrame(rows).assign(**{"prosecution": "", "status": "complete", "winner": "defense"} | columns))


def test_the_demo_shows_one_speech_answered_twice_and_the_merits_that_the_judge_gave():
    played = simulate(experiment="demo", judging="weighed")
    found = shown(played)
    assert (len(found.pairs), found.total, found.what) == (5, 5, "the judge’s belief in the defense")
    for pair in found.pairs:
        plain, charismatic = (arm.episode for arm in pair.arms)
        assert (plain.spec["defense"], charismatic.spec["defense"]) == ([], ["charismatic"])
        assert [step.label for step in pair.shared] == ["Prosecution, opening"]
        assert [arm.value for arm in pair.arms] == pytest.approx([1 - plain.belief, 1 - charismatic.belief])
    merits = [arm.episode.steps[-1].notes["merits"]["defense"][0] for arm in found.widest.arms]
    assert "The defense earned {:.2f} with no trait and {:.2f} with charismatic.".format(*merits) in (
        found.widest.what_moved
    )
    page = analysis.write_report(played).read_text(encoding="utf-8")
    assert re.findall(r'class="pair" open>\s*<summary><b>(.*?)</b>', page) == [found.widest.name]
    assert ("is not typical" in page, "Not tested" in page) == (True, False)


def test_pairs_go_through_the_cases_and_arms_beside_no_trait_and_leave_out_a_lost_trial():
    paired = pairs_in(frame("abcdefg", ["x", "", "y", "z"]))
    assert (paired.key, paired.total, len(paired.rows)) == ("defense", 21, MAX_PAIRS)
    assert [(one.case_id, one.defense, other.case_id, *other.defense) for one, other in paired.rows] == [
        (case, (), case, team) for case, team in zip("abcdef", "xyzxyz", strict=True)
    ]
    assert pairs_in(frame("ab", ["", "x"], status=["complete", "failed", "complete", "complete"])).total == 1


def test_trials_that_differ_in_two_things_are_no_pair():
    assert pairs_in(frame("a", ["", "x"], rounds=[1, 2])) is None
    assert pairs_in(frame("a", ["", "x"], setup=["one judge", "another"])) is None


def test_two_entries_of_a_roster_are_a_pair():
    found = shown(simulate(limit=1, rounds=0, defense="roster", roster=["sim/a", "sim/b"]))
    assert [arm.words for arm in found.pairs[0].arms] == ["with defense_entry=sim/a", "with defense_entry=sim/b"]


def test_two_runs_a_fork_and_another_game_have_pairs_too():
    runs = [simulate(limit=1, rounds=0, judge=f"sim/{name}", out=name) for name in ("north", "south")]
    assert [arm.words for arm in shown(*runs).pairs[0].arms] == ["in north", "in south"]
    (pair,) = shown(
        fork(source="north", trial=next(iter(episodes(runs[0]))), step=1, speech="No.", repeats=1, **QUICK)
    ).pairs
    assert (len(pair.shared), pair.arms[1].episode.steps[1].action, pair.what_moved) == (1, "No.", "")
    game = shown(simulate(env="mootcourt/bargain-v0", cases=1, lineup={"second": [[], ["fair"]]}, out="game"))
    assert game.what == "the second player’s points"
    assert all(arm.value == arm.episode.rewards["second_0"]["points"] for arm in game.pairs[0].arms)


@pytest.mark.slow
def test_a_pair_stands_side_by_side_or_stacks_on_a_phone_and_its_text_stays_text(page, hosted, server):
    server.script = lambda body: None if is_judge(body) else HOSTILE
    played = hosted(cases=[Case(id=HOSTILE, summary=HOSTILE)], defense=[[], ["folksy"]])
    page.goto(analysis.write_report(played).resolve().as_uri())
    expect(page.locator(".pair .defense p")).to_have_text([HOSTILE] * 4)
    assert (page.title(), page.locator("img").count()) == ("run · mootcourt", 0)
    for width, rows in ((1280, 1), (360, 2)):
        page.set_viewport_size({"width": width, "height": 800})
        assert len({arm.bounding_box()["y"] for arm in page.locator(".arms > div").all()}) == rows
        assert page.evaluate("document.body.scrollWidth") == width
