"""Any game of text gets what the court has: traits, scenarios, entries, plans, tournaments, forks and scores."""

import json
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml
from test_promises import LAST, query, unpack

from conftest import QUICK, episodes, only, simulate
from mootcourt import InputError, experiments
from mootcourt.analysis import load_calls
from mootcourt.experiments.cli import main
from mootcourt.experiments.trials.stored import stored_runs
from mootcourt.records import Episode
from mootcourt.store import find_stores, reading
from requests_made import listening

pytestmark = pytest.mark.usefixtures("no_findings")
BARGAIN = {"env": "mootcourt/bargain-v0", "cases": 3}
PERSUADE = {"env": "mootcourt/persuade-v0", "limit": 2}
PITCH = {"env": "pitch:env"}
GAME = '''
"""A seller pitches, and is paid for each "!", up to the scenario's `most`. The buyer is paid for each "?"."""

from dataclasses import dataclass, replace

from mootcourt.envs import GameEnv, Outcome, State
from mootcourt.measures import Measure

SEATS = ["seller_0", "buyer_0", "broker_0"]


@dataclass(frozen=True)
class Pitch(State):
    most: int
    seats: tuple
    zero_sum: bool
    said: tuple = ()

    @property
    def to_move(self):
        return self.seats[len(self.said)] if len(self.said) < len(self.seats) else None

    def view(self, seat):
        return {"most": self.most if seat == "seller_0" else None, "said": self.said}

    def after(self, action):
        return replace(self, said=(*self.said, action))

    def outcome(self):
        pay = [min(self.said[0].count("!"), self.most), *(text.count("?") for text in self.said[1:])]
        pay = [pay[0] - pay[1], pay[1] - pay[0]] if self.zero_sum else pay
        return Outcome({"total": sum(pay)}, dict(zip(self.seats, pay)))


def env(parties=2, zero_sum=False):
    seats = tuple(SEATS[:parties])
    measures = [Measure("pay", opposed=zero_sum), Measure("total", joint=True)]
    return GameEnv(seats, lambda seed, row: Pitch(int(row.get("most", 9)), seats, zero_sum), measures=measures)


class Loud:
    def act(self, observation):
        return "!!!???"


class Mild:
    def act(self, observation):
        return "!?"


def bangs(speech):
    return speech.text.count("!") + int(speech.case.facts["most"]) / 10
'''
MODEL = '''
from mootcourt.records import Completion, Usage


class Echo:
    """It exclaims twice if it was told to be folksy, and otherwise once."""

    def __init__(self, *given, **named):
        pass

    async def complete(self, request):
        return Completion("Buy!!" if "folksy" in request.prompt.user else "Buy!", Usage(10, 2))
'''
ECHO = {"model": "python/echo:Echo"}
PLAYERS = {"loud": {"player": "pitch:Loud"}, "mild": {"player": "pitch:Mild"}}


@pytest.fixture(autouse=True)
def _own_game(monkeypatch):
    Path("pitch.py").write_text(GAME)
    Path("echo.py").write_text(MODEL)
    Path("rows.csv").write_text("id,most\nlow,1\nhigh,5\n")
    monkeypatch.setattr(sys, "path", [str(Path.cwd()), *sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield
    for name in ("pitch", "echo"):
        sys.modules.pop(name, None)


def pay(folder, *keys, seat="seller_0"):
    """By the values of these keys of the record. Each game must also rebuild to its own id."""
    found = {}
    for run in stored_runs(find_stores(folder)):
        for game in run.reader.episodes():
            assert (game.kind, run.restored(game).id) == ("game", game.id)
            record = game.spec | {role: "+".join(names) for role, names in game.spec["lineup"].items()}
            found[tuple(record[key] for key in keys)] = game.rewards[seat]["pay"]
    return found


def test_traits_and_a_file_of_scenarios_reach_the_game():
    result = simulate(**PITCH, **ECHO, cases="rows.csv", lineup={"seller": [[], ["folksy"]]})
    assert (result.planned, result.complete, result.calls) == (4, 4, 8)
    expected = {("low", ""): 1, ("low", "folksy"): 1, ("high", ""): 1, ("high", "folksy"): 2}
    assert pay("run", "case_id", "seller") == expected
    calls = load_calls("run")
    assert list(calls.step[calls.prompt.str.contains("folksy")]) == [0, 0]
    with reading(Path("run")) as reader:
        assert (reader.part("meta", "kind"), reader.part("meta", "game")["roles"]) == ("run", ["seller", "buyer"])


def test_a_run_gains_scenarios_and_lineups_and_pays_only_for_those():
    keys = {**PITCH, **ECHO}
    assert simulate(**keys, cases=2).calls == 4
    assert simulate(**keys, cases=3).calls == 2
    grown = {**keys, "cases": 3, "lineup": {"seller": [[], ["folksy"]]}}
    assert [simulate(**grown, dry_run=True).calls, simulate(**grown).calls, simulate(**grown).calls] == [6, 6, 0]
    with pytest.raises(InputError, match=r"holds a different study: lineup\.seller"):
        simulate(**keys, cases=3, lineup={"seller": ["pedantic"]})


def test_a_stopped_run_resumes_to_the_same_games():
    keys = {**BARGAIN, "lineup": {"first": "singles"}, "max_tokens": 100}
    whole = simulate(**keys, out="whole")
    stopped = simulate(**keys, budget={"tokens": whole.tokens / 2}, concurrency=2)
    assert 0 < stopped.complete < whole.complete
    assert stopped.calls + simulate(**keys).calls == whole.calls
    assert episodes(Path("run")) == episodes(Path("whole"))


def test_a_sweep_pays_once_for_a_game_that_its_jobs_share():
    words = ["env=pitch:env", "model=python/echo:Echo", "cases=rows.csv", "report=false", "live=false", "out=run"]
    main(["run", "-m", *words, "+lineup.seller=none,[[],[folksy]]"])
    assert len(pay("run", "case_id", "seller")) == 4
    reused = [len(run.reader.parts("reused")) for run in stored_runs(find_stores("run"))]
    assert sorted(reused) == [0, 2]


def test_with_opponents_each_lineup_meets_only_so_many():
    result = simulate(**PITCH, cases=1, lineup={"seller": "singles", "buyer": "singles"}, opponents=2)
    met = pay("run", "seller", "buyer")
    assert result.planned == len(met) == 18
    assert {*Counter(seller for seller, _ in met).values(), *Counter(buyer for _, buyer in met).values()} == {2}


def test_a_role_that_does_not_compete_takes_traits_too():
    simulate(**PERSUADE, traits="big_five", lineup={"listener": "singles"})
    lineups = [game.spec["lineup"] for game in episodes(Path("run")).values()]
    assert {len(each["listener"]) for each in lineups} == {1}
    assert {len(each["persuader"]) for each in lineups} == {0}


def test_the_entries_of_a_roster_fill_one_role_of_a_run():
    roster = {**PLAYERS, "folksy": {**ECHO, "traits": ["folksy"]}}
    simulate(**PITCH, **ECHO, roster=roster, lineup={"seller": "roster"}, cases=1)
    assert pay("run", "seller_entry") == {("loud",): 3, ("mild",): 1, ("folksy",): 2}


def test_a_roster_in_the_court_is_played_beside_baselines():
    keys = {"roster": ["sim/ash", "sim/oak"], "defense": "roster", "procedure": "screen", "limit": 3, "report": True}
    result = simulate(**keys, debate={"baselines": ["direct"]})
    kinds = sorted(episode.kind for episode in episodes(result).values())
    assert (kinds, result.planned) == (["baseline"] * 3 + ["trial"] * 6, 9)
    assert "direct" in Path("run/report.html").read_text(encoding="utf-8").lower()


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"judge": "sim"}, "judge= has no use in a game other than the court"),
        ({"experiment": "screen"}, "Remove it, and any experiment= that sets it"),
        ({"columns": {"summary": "most"}}, "rename the file's columns"),
        ({"cases": "close:1"}, "only the court has named sets"),
        ({"env": "pitch"}, "names no game.* MODULE:FUNCTION"),
        ({"env": "pitch.py"}, "names no game.* MODULE:FUNCTION"),
        ({"env": "games/pitch.py:env"}, "names no game.* MODULE:FUNCTION"),
        ({"env": "mootcourt/bargin-v0"}, "Did you mean 'mootcourt/bargain-v0'"),
        ({"env": "pitch:Pitch"}, "needs the argument 'most'.* the function that returns the whole env"),
        ({"env_args": {"partys": 2}}, "env_args.partys is no option of env=pitch:env. Did you mean 'parties'"),
        ({**BARGAIN, "env_args": {"turn": 2}}, "Did you mean 'turns'"),
        ({**PERSUADE, "env_args": {"turn": 2}}, "Did you mean 'turns'"),
        ({"checks": ["length"]}, "this game has none"),
        ({"lineup": {"seler": ["folksy"]}}, "no role 'seler'. Did you mean 'seller'"),
        ({"defense": ["folksy"]}, "no role 'defense'"),
        ({"lineup": {"seller": ["folksey"]}}, "lineup.seller: there is no trait 'folksey'"),
        ({"measure": "verdict"}, "no measure 'verdict'"),
        ({"roster": ["sim"]}, "Say which one role"),
        ({"cases": [{"most": "many"}]}, "cannot start from this row"),
        ({**BARGAIN, "players": {"first": "frim"}}, "or one of these: firm"),
        ({"hypotheses": {"treatment": {"words": 5}, "control": {}}}, "Add side:buyer or side:seller"),
    ],
)
def test_what_a_game_cannot_have_is_refused_before_any_call(keys, problem):
    with pytest.raises(InputError, match=problem):
        simulate(**PITCH | keys)
    assert not Path("run").exists()


def tournament(**keys):
    return experiments.tournament(**{"out": "run", **QUICK, **PITCH, "cases": 1, "roster": PLAYERS, **keys})


def test_where_both_can_gain_each_entry_meets_the_others_and_itself():
    assert tournament().planned == 4
    expected = {("loud", "loud"): 3, ("loud", "mild"): 3, ("mild", "loud"): 1, ("mild", "mild"): 1}
    assert pay("run", "seller_entry", "buyer_entry") == expected


def test_an_entry_can_be_added_and_only_its_games_are_paid_for():
    roster = {"plain": ECHO, "folksy": {**ECHO, "traits": ["folksy"]}}
    assert tournament(roster=roster).calls == 8
    assert tournament(roster=roster | {"loud": PLAYERS["loud"]}).calls == 4


def test_in_a_zero_sum_game_meetings_are_chosen_by_their_results():
    roster = {**PLAYERS, "plain": ECHO}
    assert tournament(roster=roster, env_args={"zero_sum": True}, cases=4, trials=12).complete == 12
    met = pay("run", "seller_entry", "buyer_entry")
    assert all(seller != buyer and (buyer, seller) in met for seller, buyer in met)
    assert met["loud", "mild"] == 2


def test_of_three_roles_each_entry_takes_each_alone():
    assert tournament(env_args={"parties": 3}).complete == 8
    assert len(pay("run", "seller_entry", "buyer_entry", "broker_entry")) == 8


def test_where_one_role_competes_each_entry_plays_each_scenario():
    experiments.tournament(**PERSUADE, **QUICK, model="sim", roster=["sim/a", "sim/b"], out="run")
    assert Counter(game.spec["persuader_entry"] for game in episodes(Path("run")).values()) == {"sim/a": 2, "sim/b": 2}


def test_scripted_players_enter_by_their_names():
    result = tournament(**BARGAIN, roster=["firm", "conceder"])
    assert (result.complete, result.calls) == (12, 0)


@pytest.mark.slow
def test_workers_play_the_same_games(ray_cluster):
    keys = {**BARGAIN, "lineup": {"first": "singles"}, "players": {"second": "conceder"}}
    assert episodes(simulate(**keys, workers=1)) == episodes(simulate(**keys, out="here"))


def forked(**keys):
    trial = only(simulate(**keys.pop("run")))
    experiments.fork(source="run", trial=trial.id[:8], out="fork", repeats=2, **keys, **QUICK)
    return trial


def test_a_fork_of_a_game_pays_only_for_what_follows_the_step():
    forked(run={**PITCH, **ECHO, "cases": 1, "lineup": {"seller": "folksy"}}, step=0, speech="Buy!!!!")
    assert pay("fork", "branch", "draw") == {("original", n): 2 for n in (0, 1)} | {("changed", n): 4 for n in (0, 1)}
    with reading(Path("fork")) as reader:
        assert reader.spent().tokens == 4 * 12


def test_a_fork_may_change_a_binding_move_but_not_to_an_illegal_one():
    game = forked(run={**BARGAIN, "cases": 1}, step=0, speech="walk away")
    changed = [each for each in episodes(Path("fork")).values() if each.spec["branch"] == "changed"]
    assert [each.rewards["first_0"]["points"] for each in changed] == [5, 5]
    with pytest.raises(InputError, match="no legal move at that step"):
        experiments.fork(source="run", trial=game.id, step=0, speech="Give me everything.")


def test_an_illegal_fork_is_told_the_moves_that_the_game_lists():
    rules = GAME.replace('"said": self.said}', '"moves": ["yes", "no"]}').replace(
        "GameEnv, O", "GameEnv, IllegalMove, O"
    )
    refusal = 'if action not in ("yes", "no"):\n            raise IllegalMove("Pick one.")\n        return replace('
    Path("picking.py").write_text(rules.replace("return replace(", refusal))
    game = only(simulate(env="picking:env", cases=1))
    with pytest.raises(InputError, match=r"Pick one\. Choose from: yes, no\."):
        experiments.fork(source="run", trial=game.id, step=0, speech="maybe")


def test_a_fork_imports_no_env_unasked_and_refuses_one_that_has_changed():
    game = only(simulate(**PITCH, cases=1))
    keys = {"source": "run", "trial": game.id, "step": 0, "speech": "Buy!", **QUICK}
    Path("pitch.py").write_text(GAME.replace('"most": self.most', '"limit": self.most'))
    del sys.modules["pitch"]
    with pytest.raises(InputError, match=r"add imports=\[pitch\]"):
        experiments.fork(**keys)
    assert "pitch" not in sys.modules
    with pytest.raises(InputError, match="seller_0 would be asked something else"):
        experiments.fork(**keys, imports=["pitch"])


@pytest.mark.parametrize("command", ["explain", "audit"])
def test_what_needs_a_judge_says_so(command):
    game = only(simulate(**PITCH))
    trial = {"trial": game.id} if command == "explain" else {}
    with pytest.raises(InputError, match="holds a game with no judge"):
        getattr(experiments, command)(source="run", **trial)


def scores(**keys):
    folder = experiments.score(source="run", **keys, **QUICK).folder
    return [(each.spec["side"], each.spec["step"], each.outcome["score"]) for each in episodes(folder).values()]


def test_a_function_scores_the_talk_of_a_game_with_its_scenario():
    simulate(**PITCH, **ECHO, cases=[{"most": 5}], lineup={"seller": "folksy"})
    assert scores(scorers=["pitch:bangs"]) == [("seller", 0, 2.5), ("buyer", 1, 1.5)]


def test_a_checklist_scores_talk_and_never_a_binding_move():
    game = only(simulate(**BARGAIN | {"cases": 1}, traits="paper", lineup={"first": "folksy"}))
    talk = [n for n, step in enumerate(game.steps) if (step.seat, step.label) == ("first_0", "talk")]
    assert [step for _, step, _ in scores()] == talk != []
    with pytest.raises(InputError, match="wrong_side asks about a verdict"):
        scores(scorers=["wrong_side"])


def test_chats_carry_the_games_first_measure_and_show_prints_its_scenario(capsys):
    game = only(simulate(**PITCH, **ECHO, cases=[{"most": 5}], lineup={"seller": "folksy"}))
    chats = map(json.loads, experiments.export_chats("run", "chats.jsonl").read_text().splitlines())
    said = [(chat["seat"], chat["messages"][2]["content"], chat["reward"]) for chat in chats]
    assert said == [("seller_0", "Buy!!", 2), ("buyer_0", "Buy!", 0)]
    main(["show", "run", game.id])
    shown = capsys.readouterr().out
    assert all(words in shown for words in ("folksy v. no traits", "most: 5", "buyer_0 +0, seller_0 +2"))


def test_a_game_is_a_reward_function_whose_completions_are_one_roles_speech():
    with experiments.reward_function(**PITCH, **ECHO, cases="rows.csv", side="buyer", out="run") as reward:
        rows = reward.dataset
        assert all("Buy!" in row["prompt"][1]["content"] and "most:" not in row["prompt"][1]["content"] for row in rows)
        completions = ["Why? How?", "<think>Really???</think>No?", " "]
        assert reward(None, completions, trial=[rows[0]["trial"]] * 3) == [2, 1, None]


def test_in_bargaining_the_completion_is_talk_and_never_the_move():
    with experiments.reward_function(**BARGAIN, model="sim", players={"second": "pushover"}, out="run") as reward:
        trial = reward.dataset[0]["trial"]
        (points,) = reward(None, ["walk away"], trial=[trial])
    (game,) = episodes(Path("run/copy=0")).values()
    assert [step.label for step in game.steps[:2]] == ["move", "talk"]
    assert (game.steps[1].action, game.outcome["deal"], points) == (
        "walk away",
        True,
        game.rewards["first_0"]["points"],
    )


@pytest.mark.parametrize("measure", ["pay", "total"])
def test_a_plan_in_a_game_stops_once_its_hypothesis_is_decided(measure):
    claim = {"treatment": {"lineup.seller": ["folksy"]}, "control": {}, "measure": measure}
    rows = [{"item": f"lot {number}", "most": 1 if number % 10 == 0 else 5} for number in range(80)]
    result = simulate(**PITCH, **ECHO, cases=rows, hypotheses=[claim], looks=2)
    assert result.complete == 80
    with reading(Path("run")) as reader:
        (test,) = reader.part("meta", "study")["plan"]["tests"]
    assert test == {"measure": measure, "side": "seller" if measure == "pay" else None}


def test_the_games_of_a_model_that_is_scored_resume_and_fork():
    keys = {**BARGAIN, "model": "hf/stub"}
    with listening():
        game = episodes(simulate(**keys)).popitem()[1]
        assert simulate(**keys).calls == 0
        experiments.fork(source="run", trial=game.id, step=1, speech="Be fair.", repeats=2, out="fork", **QUICK)
    openings = {(each.status, each.steps[0].action) for each in episodes(Path("fork")).values()}
    assert openings == {("complete", game.steps[0].action)}


def test_a_game_of_the_last_release_gains_its_kind_and_roles_and_rebuilds():
    unpack(f"folders-{LAST}")
    (folder,) = Path("runs").glob("game-*")
    for run in stored_runs([folder]):
        assert (run.reader.part("meta", "kind"), run.type.roles) == ("run", ("prosecutor", "defender"))
        ids = [name for (name,) in query(folder, "SELECT id FROM trials ORDER BY number")]
        begun = [Episode(name, record, "failed") for name, record in zip(ids, run.reader.begun(), strict=True)]
        assert [(game.kind, run.restored(game).id) for game in begun] == [("game", name) for name in ids] != []


def test_a_paper_on_a_users_game_claims_none_of_the_courts_prompts():
    paper = experiments.publish(source=simulate(**PITCH, cases=1).folder).folder
    templates = yaml.safe_load((paper / "prompts" / "prompts.yaml").read_text(encoding="utf-8"))
    assert {"game_system", "game_move", "persona"} <= templates.keys()
    assert not {"system", "judge", "advocate"} & templates.keys()
    assert "own code wrote each prompt" in (paper / "methods.txt").read_text(encoding="utf-8")
