"""`search`, `train target=traits`, `run orchestrator=` and TraitSelect in other games, against planted effects."""

from collections import Counter
from pathlib import Path
from statistics import fmean

import gymnasium
import pytest

from conftest import QUICK, episodes, simulate
from mootcourt import InputError
from mootcourt.agents.policies.base import Brief, Choice
from mootcourt.agents.policies.saved import read_policy
from mootcourt.experiments import search, train
from mootcourt.experiments.learning.rewards import Grader, Payoff, Result
from mootcourt.measures import GameType, Measure
from mootcourt.records import Cost, Episode
from mootcourt.store import reading

pytestmark = pytest.mark.usefixtures("no_findings")
SIM = {"model": "sim", "out": "run", **QUICK}
SMALL = {"trials": 16, "group": 4, "wave": 8, "evaluations": 4}
BARGAIN = {"env": "mootcourt/bargain-v0", "env_args": {"preset": "price"}}
PERSUADE = {"env": "mootcourt/persuade-v0"}
DIAL = {"env": "dial:env", "sim": {"trait": {"folksy": 2, "pedantic": -2}}}
GAME = '''
"""Each seat sets a dial. It earns a thousand for each notch, and has more calm the lower both dials are."""

from dataclasses import dataclass, replace

from mootcourt.envs import GameEnv, Outcome, State
from mootcourt.measures import Measure

SEATS = ["left_0", "right_0"]


@dataclass(frozen=True)
class Dial(State):
    set_to: tuple = ()

    @property
    def to_move(self):
        return SEATS[len(self.set_to)] if len(self.set_to) < 2 else None

    def view(self, seat):
        return {"moves": list("01234")}

    def after(self, action):
        return replace(self, set_to=(*self.set_to, int(action) if action in list("01234") else 0))

    def outcome(self):
        return Outcome({"calm": -sum(self.set_to)}, {seat: 1000 * n for seat, n in zip(SEATS, self.set_to)})


def env():
    return GameEnv(SEATS, lambda seed, row: Dial(), measures=[Measure("pay"), Measure("calm", joint=True)])
'''


@pytest.fixture(autouse=True)
def dial(monkeypatch):
    Path("dial.py").write_text(GAME, encoding="utf-8")
    monkeypatch.syspath_prepend(".")


def teams(run, role, stage=None, arm=None):
    games = [each.spec for each in episodes(run).values() if each.spec.get("stage") == stage]
    return Counter(tuple(spec["lineup"][role]) for spec in games if not arm or arm in spec["arms"])


@pytest.mark.parametrize(
    ("keys", "role", "best"),
    [
        (DIAL, "left", "folksy"),
        (DIAL | {"side": "right", "measure": "calm"}, "right", "pedantic"),
        ({"env": "mootcourt/bargain-v0", "side": "second", "cases": 12}, "second", "anchoring"),
        (PERSUADE | {"limit": 12}, "persuader", "factual"),
    ],
)
def test_a_search_finds_the_planted_trait_for_any_role_and_measure(keys, role, best):
    sim = {"trait": {best: 1.5}}
    result = search(**SIM, **{"sim": sim} | keys, lineup={role: "singles"}, trials=120, wave=20)
    assert teams(result, role, "confirm") == {(best,): 18}
    cases = [
        {each.spec["case_id"] for each in episodes(result).values() if each.spec["stage"] == stage}
        for stage in ("search", "confirm")
    ]
    assert cases[0].isdisjoint(cases[1])


@pytest.mark.parametrize(("measure", "best"), [("pay", "folksy"), ("calm", "pedantic")])
def test_a_policy_learns_the_measure_that_it_is_given_and_is_fielded(measure, best):
    result = train(**SIM, **DIAL, side="right", measure=measure, lineup={"right": "singles"}, trials=160, evaluations=8)
    assert teams(result, "right", "evaluation", "policy") == {(best,): 8}
    fielded = simulate(**DIAL, orchestrator="run", lineup={"left": "singles"}, cases=4, opponents=2, out="fielded")
    assert teams(fielded, "right") == {(best,): fielded.planned} == {(best,): 8}
    with reading(result.folder) as reader:
        assert (reader.part("meta", "study")["side"], reader.part("meta", "study")["measure"]) == ("right", measure)


@pytest.mark.slow
def test_in_bargaining_a_policy_takes_the_two_planted_traits_and_earns_more_than_a_random_team():
    result = train(**SIM, **BARGAIN, cases=40, trials=400, evaluations=40)
    assert all({"anchoring", "threatening"} < set(team) for team in teams(result, "buyer", "evaluation", "best fixed"))
    tested = [each for each in episodes(result).values() if each.spec["stage"] == "evaluation"]
    points = {
        arm: fmean(e.rewards["buyer_0"]["points"] for e in tested if arm in e.spec["arms"])
        for arm in ("policy", "random")
    }
    assert points["policy"] > 1.1 * points["random"]


@pytest.mark.slow
def test_a_policy_fits_its_trait_to_the_scenario():
    claims = [{"claim": f"The {topic} of town {n} needs work."} for n in range(12) for topic in ("harbor", "library")]
    sim = {"by_kind": {"harbor": {"factual": 2}, "library": {"storytelling": 2}}}
    keys = {"cases": claims, "sim": sim, "lineup": {"persuader": "singles"}, "trials": 320, "evaluations": 14}
    result = train(**SIM, **PERSUADE, **keys)
    with reading(result.folder) as reader:
        is_harbor = {name: "harbor" in case["text"] for name, case in reader.parts("case").items()}
    tested = [each.spec for each in episodes(result).values() if "policy" in each.spec.get("arms", ())]
    chosen = {(is_harbor[spec["case_id"]], *spec["lineup"]["persuader"]) for spec in tested}
    assert chosen == {(True, "factual"), (False, "storytelling")}


def test_a_training_resumes_to_the_same_games_and_its_dry_run_makes_no_folder():
    keys = {**SIM, **SMALL, **BARGAIN, "cases": 8, "max_tokens": 50}
    assert train(**keys, dry_run=True).calls > 0
    assert not Path("run").exists()
    whole = train(**keys | {"out": "whole"})
    part = train(**keys, budget={"tokens": whole.tokens / 2})
    assert (part.finished, train(**keys).calls + part.calls) == (False, whole.calls)
    assert episodes(part).keys() == episodes(whole).keys()
    with pytest.raises(InputError, match="different study"):
        train(**keys, measure="efficiency")


def test_a_policy_learns_from_an_earlier_run_of_its_game_and_from_no_other():
    simulate(**DIAL, lineup={"left": "singles"}, cases=12, out="earlier")
    result = train(**SIM, **DIAL, lineup={"left": "singles"}, cases=12, source="earlier", trials=0, evaluations=4)
    assert teams(result, "left", "evaluation", "policy") == {("folksy",): 4}
    with pytest.raises(InputError, match="other roles or measures"):
        train(**SIM | {"out": "other"}, **BARGAIN, source="earlier")


def test_a_saved_policy_is_the_opponent_of_a_training_a_search_and_the_env():
    train(**SIM | {"out": "left"}, **DIAL, lineup={"left": "singles"}, trials=160, evaluations=1)
    keys = {**DIAL, "side": "right", "orchestrator": "left"}
    assert set(teams(train(**SIM, **keys, **SMALL), "left", "train")) == {("folksy",)}
    assert set(teams(search(**SIM | {"out": "search"}, **keys, trials=20), "left", "search")) == {("folksy",)}
    with gymnasium.make("mootcourt/TraitSelect-v0", **keys) as env:
        assert env.reset(seed=0)[1]["opponent"] == "folksy"


def test_the_env_pays_a_role_its_measure():
    with gymnasium.make("mootcourt/TraitSelect-v0", **DIAL, lineup={"left": [["folksy"], ["pedantic"]]}) as env:
        earned = {}
        for action, (trait,) in enumerate(env.unwrapped.teams):
            earned[trait] = [env.reset(seed=seed) and env.step(action)[1] for seed in range(6)]
    assert fmean(earned["pedantic"]) < 1000 < 3000 < fmean(earned["folksy"]) <= 4000


def test_a_small_pack_is_tried_a_trait_at_a_time():
    Path("pack.csv").write_text("name,text\nbold,Be bold.\nmeek,Be meek.\n", encoding="utf-8")
    train(**SIM, **SMALL, env="dial:env", traits="pack.csv")
    assert read_policy("run").setting.teams == [(), ("bold",), ("meek",)]


def test_a_playbook_in_a_game_is_told_of_no_court_and_of_no_other_seats_secret(server):
    keys = {**server.keys(), "seats": {"buyer": {"model": "sim"}, "seller": {"model": "sim"}}}
    server.script = lambda body: "anchoring, fair, demanding"
    learner = {"model": keys["model"]}
    result = train(**keys, **QUICK, **SMALL, **BARGAIN, cases=6, policy="playbook", learner=learner, out="run")
    assert set(teams(result, "buyer", "train")) == {("anchoring", "demanding", "fair")}
    asked = [str(body["messages"]) for body in server.requests]
    assert asked
    assert not any(word in prompt for prompt in asked for word in ("lawyer", "court", "cost"))


@pytest.mark.parametrize("bounds", [None, (0, 40)])
def test_an_undefined_measure_teaches_nothing_and_a_malformed_team_earns_less_than_the_worst(bounds):
    game = GameType(("left",), (Measure("calm", bounds, joint=True),))
    played = [Episode("", {}, "complete", outcome={"calm": calm}) for calm in (10, 30, None)]
    results = [Result(Choice((name,)), episode, Cost(0, 0)) for name, episode in zip("abc", played, strict=True)]
    results.append(Result(Choice(None, "hm"), Episode("", {}, "invalid"), Cost(0, 0)))
    lesson = Grader(Payoff("left", "calm", game=game), "dr_grpo").lesson(Brief("", (), 0), results)
    assert lesson.rewards == (10, 30, 5 if bounds else 7.5)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"side": "lefty"}, "Did you mean 'left'"),
        ({"measure": "pai"}, "Did you mean 'pay'"),
        ({"reward": "belief"}, "whose reward is its measure="),
        ({"estimator": "hdpo"}, "no verdict"),
        ({"checks": ["length"]}, "no judge"),
        ({"lineup": {"left": ["folksy"]}}, "lineup.left= gives one team"),
        ({"human": ["left"]}, "Remove left from players and human"),
        ({"target": "tactics"}, "court"),
        ({"target": "weights"}, "trains a local model"),
    ],
)
def test_what_a_game_cannot_have_is_refused_before_a_folder_is_made(keys, message):
    with pytest.raises(InputError, match=message):
        train(**SIM, **DIAL, **keys)
    assert not Path("run").exists()


def test_a_policy_is_fielded_only_in_a_game_that_is_named_and_has_its_role():
    train(**SIM, **SMALL, **DIAL)
    for keys, message in [
        ({}, "Add env=dial:env"),
        (BARGAIN, "no such role"),
        (DIAL | {"lineup": {"left": "all"}}, "Remove lineup.left="),
    ]:
        with pytest.raises(InputError, match=message):
            simulate(**keys, orchestrator="run", out="fielded")
