"""Results of a user's own game or player never mix with those of a version that asked or scored otherwise."""

import sys
from pathlib import Path

import pytest

from conftest import ROOT, simulate
from mootcourt import InputError
from mootcourt.analysis import load_trials

GAME = """
from pathlib import Path
import wording
from haggle_base import Plea

class Haggle(Plea):
    def observe(self, agent):
        last = wording.LAST if "word word" not in str(self.said) and len(self.said) == 3 else ""
        return {"rules": wording.RULES, "notes": Path("notes.txt").read_text(), "talks": self.said, "last": last}

    def _end(self, months, deal):
        super()._end(months * wording.SCALE, deal)
"""
PLAYERS = """
import os
import wording

class Asks:
    def __init__(self, ask):
        self.ask = ask

    async def act(self, observation):
        return await self.ask(wording.RULES)

class DrawsLots:
    def act(self, observation):
        return os.urandom(8).hex()
"""
WORDING = 'RULES = "Make an offer."\nLAST = "Last turn."\nSCALE = 1\n'
FILES = {"haggle.py": GAME, "hagglers.py": PLAYERS, "wording.py": WORDING, "notes.txt": "Be brief."}
HAGGLE = {"env": "haggle:Haggle", "env_args": {"turns": 4}, "concurrency": 1}


def forget():
    for name in ("haggle", "hagglers", "wording", "haggle_base"):
        sys.modules.pop(name, None)


def edit(file, old, new):
    Path(file).write_text(Path(file).read_text().replace(old, new))
    forget()


@pytest.fixture(autouse=True)
def _modules(monkeypatch):
    base = (ROOT / "tests" / "data" / "plain_game" / "plea.py").read_text().partition("pettingzoo.register")[0]
    for name, text in (FILES | {"haggle_base.py": base}).items():
        Path(name).write_text(text)
    monkeypatch.setattr(sys, "path", [str(Path.cwd()), *sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield
    forget()


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (("wording.py", "Make an offer", "Name a price"), "prosecutor_0 would be asked something else at step 0"),
        (("notes.txt", "brief", "rude"), "asked something else at step 0"),
        (("wording.py", "Last turn", "Give in"), "defender_0 would be asked something else at step 3"),
        (("wording.py", "SCALE = 1", "SCALE = 2"), "would end otherwise"),
        (("haggle_base.py", "len(self.said) == self.turns", "len(self.said) == 6"), "go on after its last move"),
    ],
)
def test_a_game_that_would_be_played_otherwise_is_refused_before_any_call(server, change, problem):
    keys = {**server.keys(), **HAGGLE}
    simulate(**keys, repeats=2)
    edit(*change)
    with pytest.raises(InputError, match=problem):
        simulate(**keys, repeats=4)
    assert server.served == 8


def test_an_edit_that_changes_nothing_asked_resumes():
    simulate(**HAGGLE, repeats=2)
    edit("haggle.py", "import wording", "import wording  # the prompts")
    assert (simulate(**HAGGLE, repeats=3).calls, simulate(**HAGGLE, repeats=3).calls) == (4, 0)
    assert len(load_trials("run")) == 3


def test_a_game_that_was_interrupted_does_not_go_on_with_other_prompts(server):
    keys = {**server.keys(), **HAGGLE, "max_tokens": 20}
    stopped = simulate(**keys, budget={"tokens": 900})
    assert (stopped.complete, 0 < stopped.calls < 4) == (0, True)
    edit("wording.py", "Make an offer", "Name a price")
    with pytest.raises(InputError, match="interrupted"):
        simulate(**keys)


def test_two_versions_of_a_game_are_both_kept_when_their_runs_are_pooled():
    simulate(**HAGGLE, repeats=2, out="old")
    edit("wording.py", "Make an offer", "Name a price")
    simulate(**HAGGLE, repeats=2, out="new")
    assert load_trials("old", "new").groupby("game_digest").size().tolist() == [2, 2]


@pytest.mark.parametrize("game", [{"limit": 1, "rounds": 0}, {"env": "haggle_base:Plea"}], ids=["court", "own game"])
def test_a_players_prompts_are_compared_and_a_player_that_draws_lots_is_not(game):
    seats = ("prosecutor", "defender") if "env" in game else ("prosecution", "defense")
    keys = {**game, "players": dict(zip(seats, ("hagglers:DrawsLots", "hagglers:Asks"), strict=True))}
    assert [simulate(**keys, repeats=repeats).complete for repeats in (1, 2)] == [1, 2]
    edit("wording.py", "Make an offer", "Name a price")
    with pytest.raises(InputError, match=rf"{seats[1]}_\d would be asked something else"):
        simulate(**keys, repeats=3)
