"""What is reported and published of the two built-in games, played by simulated players with planted effects."""

import re
import shlex
from contextlib import chdir
from html import unescape
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

from conftest import QUICK, episodes, simulate
from mootcourt import analysis
from mootcourt.errors import InputError
from mootcourt.experiments import fork, publish, search, tournament, train
from mootcourt.experiments.cli import main

BARGAIN, PERSUADE = {"env": "mootcourt/bargain-v0"}, {"env": "mootcourt/persuade-v0"}
LINEUP = {"first": [[], ["anchoring"]], "second": [[], ["threatening"]]}
ROSTER = {"plain": {"model": "sim"}, "hard": {"player": "firm"}, "soft": {"player": "conceder"}}
_THE_COURTS = (
    r"\b(?:court|judge|jur\w+|verdict|ruling|trial|case|speech|speeche|advocate|prosecution|defense|win|won)s?\b"
)


def words_of(report):
    page = re.sub(r"<(script|style|template)\b.*?</\1>", "", Path(report).read_text(), flags=re.S)
    return unescape(re.sub(r"<[^>]*>", " ", page))


def courts_words(text):
    return re.findall(_THE_COURTS, text, re.I)


def test_a_frame_has_what_the_records_hold():
    played = simulate(**BARGAIN, cases=3, lineup=LINEUP)
    trials = analysis.load_trials(played).set_index("trial_id")
    for name, episode in episodes(played).items():
        row = trials.loc[name]
        assert (row["first"], row["second"]) == tuple(map(tuple, episode.spec["lineup"].values()))
        assert (row.first_points, row.second_points) == tuple(
            episode.rewards[seat]["points"] for seat in ("first_0", "second_0")
        )
        assert (row.deal, row.first_model) == (episode.outcome["deal"], "sim")
    assert set(analysis.load_speeches(played).side) == {"first", "second"}
    trials.to_csv("saved.csv")
    pd.testing.assert_frame_equal(analysis.matchups(pd.read_csv("saved.csv")), analysis.matchups(trials))


def test_planted_effects_are_found_and_no_others():
    lineup = {"persuader": [[], ["storytelling"], ["scornful"]]}
    keys = {**PERSUADE, "cases": 24, "lineup": lineup}
    found = analysis.findings(simulate(**keys)).query("topic == 'traits' and status == 'supported'")
    signs = {row.contrast.split()[0]: row.estimate > 0 for row in found.itertuples()}
    assert signs == {"storytelling": True, "scornful": False}
    assert "supported" not in set(analysis.findings(simulate(**keys, sim={"strength": 0}, out="none")).status)


def test_a_report_is_in_the_games_words_and_reads_any_of_its_measures():
    played = simulate(**BARGAIN, cases=8, lineup=LINEUP)
    text = words_of(analysis.write_report(played))
    assert courts_words(text) == []
    assert all(
        words in text for words in ("Simulated players", "Trait effects on points", "Mean efficiency", "Matchups")
    )
    assert "Trait effects on efficiency" in words_of(analysis.write_report(played, measure="efficiency"))
    with pytest.raises(InputError, match="Use 'points', 'deal'"):
        analysis.write_report(played, measure="verdict")
    with pytest.raises(InputError, match="different games cannot share a report"):
        analysis.write_report(played, simulate(limit=1, out="court"))


def test_a_finding_names_the_trait_that_its_opponent_always_had():
    found = analysis.findings(simulate(**BARGAIN, cases=6, lineup=LINEUP | {"second": ["yielding"]}))
    figures = found.dropna(subset="estimate")
    assert {"overall", "traits"} <= set(figures.topic)
    assert figures.text.str.startswith("With the trait yielding in the second player, ").all()


def test_entries_that_play_alike_are_tied():
    roster = {name: {"player": "firm"} for name in ("one", "other")}
    said = " ".join(analysis.findings(tournament(**BARGAIN, model="sim", roster=roster, cases=6, **QUICK)).text)
    assert ("The entries are tied in points." in said, "leads" in said) == (True, False)


def test_a_report_leaves_out_what_its_run_cannot_speak_to():
    text = words_of(analysis.write_report(simulate(**PERSUADE, cases=4)))
    assert "the persuader’s shift averaged" in text
    assert not re.search("about traits|Trait effects|Matchups|no result|two ways", text)


@pytest.mark.slow
def test_a_tournament_and_a_fork_are_reported_in_the_games_words():
    met = tournament(**BARGAIN, model="sim", roster=ROSTER, cases=8, out="met", **QUICK)
    trials = analysis.load_trials(met)
    board = analysis.model_ratings(trials).set_index("model")
    assert (board.concedes.idxmin(), board.concedes.idxmax(), set(board.trials)) == ("hard", "soft", {40})
    assert trials.simulated.all()
    played = simulate(**BARGAIN, cases=1)
    forked = fork(source="run", trial=next(iter(episodes(played))), step=1, speech="I need it.", repeats=5, **QUICK)
    assert analysis.fork_effect(analysis.load_trials(forked)).side.tolist() == ["first", "second"]
    assert [courts_words(words_of(analysis.write_report(each))) for each in (met, forked)] == [[], []]


@pytest.mark.slow
def test_a_search_and_a_training_are_read_in_the_games_measure():
    keys = {**PERSUADE, "model": "sim", "trials": 90, **QUICK}
    searched, trained = search(**keys, out="searched"), train(**keys, out="trained")
    assert analysis.best_team(analysis.load_trials(searched)).low[0] > 5  # which is the shift with no trait
    trials = analysis.load_trials(trained)
    gain = analysis.gains(trials).set_index("baseline").loc["random"]
    assert gain.low > 0
    assert analysis.reward_gains(trials).set_index("baseline").difference["random"] == pytest.approx(gain.difference)
    for played in (searched, trained):
        paper = publish(source=played.folder).folder
        assert courts_words(words_of(analysis.write_report(played)) + (paper / "methods.txt").read_text()) == []


def test_arms_that_differ_in_a_games_options_are_not_pooled():
    arms = {"treatment": {"env_args.talk": True}, "control": {"env_args.talk": False}, "side": "first"}
    found = analysis.findings(simulate(**BARGAIN, cases=14, lineup={"first": ["anchoring"]}, hypotheses=[arms]))
    means = found.query("contrast == 'the first player’s points'").set_index("env_args.talk").estimate
    assert means[True] - means[False] == pytest.approx(found.query("planned").estimate.iloc[0])


@pytest.mark.slow
def test_a_published_game_keeps_its_scenarios_private_and_can_be_repeated():
    Path("claims.csv").write_text("claim\n" + "\n".join(f"Secret number {n} is true" for n in range(5)))
    played = simulate(**PERSUADE, cases="claims.csv", lineup={"persuader": [[], ["storytelling"]]})
    paper = publish(source="run").folder
    assert not [path for path in paper.rglob("*.*") if b"Secret" in path.read_bytes()]
    assert courts_words((paper / "methods.txt").read_text()) == []
    assert "of the key" not in " ".join(pd.read_csv(paper / "data/columns.csv").description)
    effects = analysis.trait_effects(analysis.load_trials(played)).effect.tolist()
    assert analysis.trait_effects(pd.read_csv(paper / "data/trials.csv")).effect.tolist() == pytest.approx(effects)
    Path("claims.csv").rename(paper / "claims.csv")
    with chdir(paper):
        (command,) = re.findall(r"^mootcourt (.*)", Path("README.md").read_text(), re.M)
        assert main([*shlex.split(command), "report=false", "live=false"]) == 0
        assert analysis.trait_effects(analysis.load_trials("runs/study")).effect.tolist() == pytest.approx(effects)


@pytest.mark.slow
def test_a_games_transcripts_are_filtered_by_each_roles_traits(page):
    report = analysis.write_report(simulate(**BARGAIN, cases=3, lineup=LINEUP))
    page.goto(report.resolve().as_uri())
    expect(page.locator(".filters label:visible")).to_have_count(7)
    page.select_option("#role-0", "anchoring")
    page.select_option("#role-1", "no traits")
    expect(page.locator("#count")).to_have_text("3 of 12 games")
    line = page.locator("#list summary").first
    expect(line).to_contain_text(re.compile(r"deal; points: first \d+, second \d+anchoring v. no traits"))
    line.click()
    expect(page.locator("#list .speech b").first).to_have_text("first: move")
