"""A person in a seat, and users' own envs, players and models."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import ROOT, episodes, only, simulate
from loopback import prompt_of
from mootcourt import InputError, analysis
from mootcourt.experiments.cli import main

PLEA = ROOT / "tests" / "data" / "plain_game" / "plea.py"
OWN = """
import numpy as np
from mootcourt.agents import Fault, Move
from plea import Plea

class Twice:
    def __init__(self, seat, ask):
        self.seat, self.ask = seat, ask
    async def act(self, observation):
        draft = await self.ask("Draft: " + observation.view["case"])
        return Move(await self.ask("Polish: " + draft), {"by": self.seat, "score": np.float32(0.5)})

class Flaky:
    calls = 0
    async def complete(self, request):
        self.calls += 1
        if self.calls == 1:
            raise Fault("server", "Try again.")
        return "Verdict: not guilty"

class Tolls(Plea):
    def step(self, action):
        seat = self.agent_selection
        super().step(action)
        if action is not None and not self.terminations[seat]:
            self._cumulative_rewards[seat] = np.float32(-1)

class Fussy(Plea):
    def step(self, action):
        int(action)
"""


@pytest.fixture(autouse=True)
def _modules(monkeypatch):
    shutil.copy(PLEA, "plea.py")
    Path("own.py").write_text(OWN)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("own", None)


def test_a_person_takes_a_seat_sees_only_its_view_and_can_leave_and_resume(monkeypatch, capsys):
    keys = ["run", "model=sim", "env=mootcourt/teams-v0", "human=[defense_0,judge]", "defense=[folksy]", "limit=1"]
    keys += ["rounds=0", "out=run"]
    monkeypatch.setattr(sys, "stdin", io.StringIO("My client was at sea.\n"))
    assert main(keys) == 1
    monkeypatch.setattr(sys, "stdin", io.StringIO("\nI rest.\n\nperhaps\nnot guilty, confidence 80%\n"))
    assert main(keys) == 0
    episode, shown = only(Path("run")), capsys.readouterr().err
    assert [step.action for step in episode.steps if step.seat == "defense_0"] == ["My client was at sea.", "I rest."]
    assert (episode.outcome["winner"], episode.outcome["confidence"]) == ("defense", 0.8)
    assert ("Prosecution, opening" in shown, "huddle" in shown, "tenacious" in shown) == (True, False, False)


def test_a_person_can_be_a_captain_or_a_juror(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("folksy, pedantic, folksy\nguilty\n"))
    keys = {"human": ["defense_captain_0", "juror_1"], "jury": {"size": 3}, "env": "mootcourt/teams-v0", "limit": 1}
    outcome = only(simulate(**keys)).outcome
    assert (outcome["defense"], outcome["votes"][1]) == (["folksy", "folksy", "pedantic"], "prosecution")


def test_the_plea_example_plays_resumes_and_reports(server, capsys):
    server.script = lambda body: "Accept." if "offer 48" in prompt_of(body) else "offer 12"
    keys = [f"{key}={value}" for key, value in server.keys().items()]
    keys += ["env=examples/plea-v0", "imports=[plea]", "players.prosecutor=plea:Hardliner", "out=run"]
    assert [main(["run", *keys, f"repeats={count}"]) for count in (4, 6)] == [0, 0]
    trials = analysis.load_trials("run")
    assert (server.served, set(trials.outcome_months)) == (6, {48})
    assert analysis.rewards(trials).set_index("seat").reward.to_dict() == pytest.approx(
        {"prosecutor_0": 0.8, "defender_0": 0.2}
    )
    assert "’s reward averaged 0.80" in Path("run/report.html").read_text()
    assert [main(["show", "run", trials.trial_id[0]]), main(["export", "run", "all.parquet"])] == [0, 0]
    assert "Result: " in capsys.readouterr().out
    assert len(PLEA.read_text().splitlines()) < 100


@pytest.mark.slow
def test_your_own_env_and_player_run_on_ray():
    keys = ["model=sim", "env=examples/plea-v0", "imports=[plea]", "players.prosecutor_0=plea:Hardliner", "repeats=4"]
    command = [Path(sys.executable).with_name("mootcourt"), "run", *keys, "report=false"]
    subprocess.run([*command, "workers=2", "out=ray"], check=True, capture_output=True)
    assert main(["run", *keys, "out=here"]) == 0
    assert episodes(Path("ray")) == episodes(Path("here"))


def test_rewards_given_along_the_way_add_up():
    plain, tolled = (
        only(simulate(env=name, env_args={"turns": 4}, out=name[:3])) for name in ("plea:Plea", "own:Tolls")
    )
    assert tolled.rewards["defender_0"]["win"] == pytest.approx(plain.rewards["defender_0"]["win"] - 2)


def test_a_game_that_never_ends_is_cut_off(monkeypatch):
    monkeypatch.setattr("mootcourt.experiments.trials.text_spec.MAX_MOVES", 7)
    result = simulate(env="plea:Plea", env_args={"turns": -1})
    assert (only(result).status, only(result).reason, result.calls) == ("invalid", "too_long", 7)


def test_your_own_players_calls_are_stored_like_any_other(hosted, server):
    first = hosted(players={"defense": "own:Twice"})
    assert (first.calls, hosted(players={"defense": "own:Twice"}).calls, server.served) == (7, 0, 7)
    assert only(first).steps[1].notes["score"] == 0.5


def test_your_own_model_is_retried_and_a_change_to_its_code_is_a_new_study():
    assert only(simulate(judge="python/own:Flaky", limit=1)).outcome["winner"] == "defense"
    Path("own.py").write_text(OWN + "# changed\n")
    del sys.modules["own"]
    with pytest.raises(InputError, match="different study"):
        simulate(judge="python/own:Flaky", limit=1)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"env": "nobody/game-v0"}, r"imports=\[MODULE\]"),
        ({"env": "own:Fussy"}, "take any text"),
        ({"env": "plea:Plea", "env_args": {"truns": 1}}, "truns"),
        ({"env": "plea:Plea", "rounds": 2}, "rounds= has no use"),
        ({"env": "plea:Plea", "human": "defence"}, "Did you mean 'defender'"),
        ({"imports": ["plea.py"]}, "without .py"),
        ({"players": {"judge": "own:Twise"}}, "Did you mean 'Twice'"),
        ({"players": {"judge": "own:Flaky"}}, "no method 'act'"),
        ({"human": "judge", "workers": 2}, "Remove workers="),
        ({"seats": {"defence": {"temperature": 1}}}, "Did you mean 'defense'"),
    ],
)
def test_what_cannot_be_played_is_refused_before_any_call(keys, message):
    with pytest.raises(InputError, match=message):
        simulate(**keys)
    assert not Path("run").exists()


def test_a_sides_own_player_leaves_its_captain_and_a_person_their_seats(hosted, server, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("mine\n\n" * 9))
    server.script = lambda body: "folksy, folksy" if "You are the captain" in prompt_of(body) else None
    keys = {"env": "mootcourt/teams-v0", "defense": "captain", "players": {"defense": "plea:Hardliner"}}
    steps = only(hosted(**keys, human=["defense_1"])).steps
    moves = {step.seat[8:]: step.action for step in steps if step.seat.startswith("defense")}
    assert moves == {"captain_0": "folksy, folksy", "0": "offer 48", "1": "mine", "2": "offer 48"}
