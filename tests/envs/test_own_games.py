import random
import re
import runpy
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from pettingzoo.test import api_test

from conftest import ROOT
from mootcourt import InputError, analysis
from mootcourt.agents.players.games import default_traits
from mootcourt.agents.traits import load_traits
from mootcourt.envs import GameEnv, IllegalMove, Measure, Outcome, State, check_game, load_scenarios
from mootcourt.envs.declaration import declared
from mootcourt.experiments.cli import main
from mootcourt.measures import COURT, GameType
from mootcourt.records import Episode

EXAMPLE = ROOT / "examples" / "plea.py"
PLAIN = ROOT / "tests" / "data" / "plain_game" / "plea.py"


@dataclass(frozen=True)
class Bids(State):
    """A sealed auction, which each subclass breaks in one way."""

    value: int
    bids: tuple[str, ...] = ()

    @property
    def to_move(self):
        return ("a", "b", None)[len(self.bids)]

    def private(self):
        return True

    def view(self, seat):
        return f"It is worth {self.value}." if seat == "a" else "Bid."

    def after(self, action):
        if action not in ("1", "2", "3"):
            raise IllegalMove("Bid 1, 2 or 3.")
        return replace(self, bids=(*self.bids, action))

    def outcome(self):
        return Outcome({}, {"a": self.value if self.bids[0] > self.bids[1] else 0, "b": 0})


def auction(kind=Bids, **metadata):
    metadata.setdefault("measures", [Measure("points", (0, 9))])
    return GameEnv(["a", "b"], lambda seed, row: kind(int(row["value"]) if row else seed % 10), **metadata)


def broken(**methods):
    return auction(type("Broken", (Bids,), methods))


def check(env, **keys):
    check_game(env, **{"hidden": {"b": ["value"]}, "moves": ["1", "2", "3"], **keys})


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_example_is_a_whole_game_in_fifty_lines():
    assert len(EXAMPLE.read_text().splitlines()) <= 50
    env = runpy.run_path(str(EXAMPLE))["Plea"]()
    api_test(env, num_cycles=10)
    check_game(env, hidden={"defender": ["chance"]})
    env.reset(options={"chance": "0.5"})
    for move in ("offer 48", "offer 18", "accept"):
        env.step(move)
    assert env.rewards == {"prosecutor": 18, "defender": 42}


def test_the_example_refuses_a_misspelt_heading():
    Path("pleas.csv").write_text("chanse\n0.5\n")
    with pytest.raises(InputError, match="the game needs 'chance', which this row lacks"):
        load_scenarios(runpy.run_path(str(EXAMPLE))["Plea"](), "pleas.csv")


def test_an_own_games_default_traits_are_the_courts_nine_in_words_for_any_game():
    traits = load_traits(default_traits(auction()))
    assert list(traits) == list(load_traits("paper"))
    assert not [trait for trait in traits.values() if re.search("judge|evidence|case", trait.text)]


def test_a_plain_pettingzoo_game_has_roles_and_a_reward_and_can_be_checked():
    names = {}
    exec(PLAIN.read_text().partition("pettingzoo.register")[0], names)
    env = names["Plea"]()
    assert declared(env) == GameType(("prosecutor", "defender"), (Measure("reward"),))
    check_game(env, hidden={"defender": ["chance"]}, cases=3)
    with pytest.raises(InputError, match="defender_0 sees depends on guesses"):
        check_game(env, hidden={"defender": ["guesses"]}, cases=3)
    env.possible_agents = ["player_0", "player_1"]
    assert declared(env).roles == ("player_0", "player_1")


@pytest.mark.parametrize(
    ("methods", "message"),
    [
        ({"view": lambda self, seat: f"Is it high? {self.value > 4}"}, "What b sees depends on value"),
        ({"view": lambda self, seat: str(self.bids)}, "b sees a private move of a"),
        ({"view": lambda self, seat: str(random.random())}, "gave another game"),
        ({"view": lambda self, seat: {"moves": ["4"]}}, "lists the move '4', which `after` refuses"),
        ({"to_move": "a"}, "not over after 1,000 moves"),
        ({"to_move": "c"}, "'c', which is no seat"),
        ({"outcome": lambda self: Outcome({}, {"a": 10, "b": 0})}, "points is 10.0 in the rewards of a"),
        ({"outcome": lambda self: Outcome({}, {"a": float("nan"), "b": 0})}, "points is nan"),
        ({"outcome": lambda self: Outcome({}, {"a": 1})}, "no reward for b"),
        ({"outcome": lambda self: Outcome({}, {"a": {"pts": 1}, "b": 0})}, "a has no 'points'"),
        ({"outcome": lambda self: Outcome({}, {"a": "1", "b": 0})}, "must be a number"),
        ({"after": lambda self, action: 1 / 0}, "raised ZeroDivisionError"),
    ],
)
def test_check_game_finds_each_fault(methods, message):
    check(auction())
    with pytest.raises(InputError, match=message):
        check(broken(**methods))


def test_check_game_does_not_pass_what_it_could_not_test():
    with pytest.raises(InputError, match="Every game ended in an illegal move"):
        check(auction(), moves=[])
    with pytest.raises(InputError, match="Did you mean 'value'"):
        check(auction(), hidden={"b": ["valeu"]})
    with pytest.raises(InputError, match="value is the same in every game"):
        check(auction(), cases=1)
    with pytest.raises(InputError, match="sold has no number in the outcome's result"):
        check(auction(measures=[Measure("points"), Measure("sold", joint=True)]))


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        ({"measures": ["points"]}, "Give a list such as"),
        ({"measures": [Measure("points"), Measure("points")]}, "a name of its own"),
        ({"measures": [Measure("deal", joint=True)]}, "own payoff first"),
        ({"measures": [Measure("points", (3, 1))]}, "range of points"),
        ({"roles": ["c"]}, "no seat for it"),
    ],
)
def test_a_bad_declaration_is_named(metadata, message):
    with pytest.raises(InputError, match=message):
        auction(**metadata)


def test_any_games_scenarios_come_from_rows():
    Path("lots.csv").write_text("id,group,Value\nvase,china,7\ncup,china,2\nrug,,1\n")
    env = auction()
    scenarios = load_scenarios(env, "lots.csv")
    assert [(each.id, each.group) for each in scenarios] == [("vase", "china"), ("cup", "china"), ("rug", "rug")]
    type(scenarios[0]).restored(scenarios[0].record).start(env)
    assert env.observe("a") == "It is worth 7."
    for table, message in (("value\n7\nhigh\n", "line 3: the game cannot start"), ("worth\n7\n", "needs 'value'")):
        Path("lots.csv").write_text(table)
        with pytest.raises(InputError, match=message):
            load_scenarios(env, "lots.csv")


def test_a_measures_value_is_its_roles_or_the_games_and_only_in_a_complete_game():
    game = GameType(("buyer",), (Measure("points"), Measure("deal", (0, 1), joint=True), Measure("fair", joint=True)))
    rewards = {"buyer_0": {"points": 3}, "seller_0": {"points": 9}}
    episode = Episode("", {}, "complete", outcome={"deal": True, "fair": None}, rewards=rewards)
    assert [game.value(episode, "buyer", name) for name in (None, "deal", "fair")] == [3, 1, None]
    assert game.value(replace(episode, status="invalid"), "buyer") is None
    assert GameType.restored(game.record) == game
    trial = Episode("", {}, "complete", outcome={"winner": "defense", "confidence": 0.75})
    assert [COURT.value(trial, "defense", name) for name in ("verdict", "belief")] == [1, 0.75]


@pytest.mark.slow
def test_the_manuals_game_gets_a_traits_effect_a_tournament_and_an_orchestrator(monkeypatch):
    page = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
    game, checking = re.findall(r"```py\n(.*?)```", page, re.S)
    assert len(game.splitlines()) <= 50
    Path("sharing.py").write_text(game)
    monkeypatch.syspath_prepend(Path.cwd())
    exec(checking, {})
    for line in re.findall(r"```console\n(.*?)```", page, re.S)[0].splitlines():
        assert main(shlex.split(line)[1:]) == 0, line
    effects = analysis.trait_effects(analysis.load_trials("runs/sim-sharing"), side="proposer").set_index("trait")
    assert effects.loc["quantitative", "high"] < 0 < effects.loc["provocative", "low"]
    assert Path("runs/sim-sharing-trained/policy.safetensors").exists()
