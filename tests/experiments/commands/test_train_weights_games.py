"""`train target=weights` outside the court, on a tiny model and games whose best play is known."""

from pathlib import Path
from statistics import fmean

import numpy as np
import pytest

from conftest import QUICK, episodes
from mootcourt import InputError, analysis
from mootcourt.agents.checkpoints import read_checkpoint
from mootcourt.experiments import run, tournament, train
from mootcourt.store import reading

BARGAIN = {"env": "mootcourt/bargain-v0"}
GAME = '''
"""The host writes. Then the guest picks a letter, which earns 1 if it is k, and writes, which earns 1 for a z."""

from dataclasses import dataclass, replace

from mootcourt.envs import GameEnv, Outcome, State
from mootcourt.measures import Measure

TURNS = ["host_0", "guest_0", "guest_0"]


@dataclass(frozen=True)
class Letters(State):
    said: tuple = ()

    @property
    def to_move(self):
        return TURNS[len(self.said)] if len(self.said) < len(TURNS) else None

    def view(self, seat):
        return {"moves": list("jklm")} if len(self.said) == 1 else {"do": "write"}

    def after(self, action):
        return replace(self, said=(*self.said, action))

    def outcome(self):
        picked, wrote = self.said[1] == "k", "z" in self.said[2]
        return Outcome({"picked": picked, "wrote": wrote, "flat": 1}, {"host_0": 0, "guest_0": picked + wrote})


def env():
    measures = [Measure("pay"), Measure("flat", joint=True)]
    return GameEnv(["host_0", "guest_0"], lambda seed, row: Letters(), measures=measures)
'''


@pytest.fixture
def letters(tiny_model, monkeypatch):
    Path("letters.py").write_text(GAME, encoding="utf-8")
    Path("short.yaml").write_text("game_system: game\ngame_move: go\n", encoding="utf-8")
    monkeypatch.syspath_prepend(".")
    monkeypatch.setattr("mootcourt.agents.models.local.trainable.GATHERING", 0.005)
    return {"env": "letters:env", "model": tiny_model, "prompts": "short.yaml", "words": 3, **QUICK}


@pytest.mark.slow
def test_a_model_learns_its_choices_and_its_words_and_its_adapter_is_seated(letters):
    keys = {"side": "guest", "trials": 256, "wave": 16, "evaluations": 18, "learner": {"rate": 0.03}}
    result = train(target="weights", **letters | {"report": True}, **keys, out="run")
    trials = analysis.load_trials(result)
    (gain,) = analysis.gains(trials).itertuples()
    assert (gain.baseline, gain.low > 0.5) == ("untrained", True)
    tested = trials.query("stage == 'evaluation'").explode("arms").groupby("arms")
    for part in ("outcome_picked", "outcome_wrote"):
        assert tested[part].mean()["policy"] > 0.7 > 0.4 > tested[part].mean()["untrained"]
    assert "moves in the first held-out match" in Path("run/report.html").read_text(encoding="utf-8")
    seated = run(**letters, seats={"guest": {"model": "hf/run/adapter"}}, cases=6, out="seated")
    assert fmean(each.rewards["guest_0"]["pay"] for each in episodes(seated).values()) > 1.5
    game = {name: value for name, value in letters.items() if name != "model"}
    met = analysis.load_trials(tournament(**game, roster=["hf/run/adapter", "hf/tiny"], cases=4, out="met"))
    picked = met.groupby("guest_entry").outcome_picked.mean()
    assert picked["hf/run/adapter"] > picked["hf/tiny"]


@pytest.mark.slow
@pytest.mark.usefixtures("no_findings")
def test_a_measure_that_never_differs_stops_the_run_and_says_why(letters):
    result = train(target="weights", **letters, measure="flat", trials=20, group=2, wave=2, out="run")
    assert "no two games of a group gave the host's moves different values of flat" in result.stopped


@pytest.mark.slow
@pytest.mark.usefixtures("no_findings")
def test_a_bargainer_meets_its_earlier_selves_and_resumes_from_its_cap_to_the_same_games(letters):
    Path("short.yaml").write_text("system: deal\ngoods_rules: share\ngoods_3: lots\n", encoding="utf-8")
    keys = letters | BARGAIN | {"target": "weights", "pool": 2, "players": {"second": "firm"}}
    keys |= {"trials": 16, "group": 4, "wave": 4, "evaluations": 2, "env_args": {"turns": 2}}
    whole = train(**keys, out="whole")
    games = episodes(whole).values()
    with reading(whole.folder) as reader:
        setups = reader.parts("setup")

    def models(stage):
        own = [setups[each.spec["setup"]]["seats"] for each in games if each.spec["stage"] == stage]
        return {(seats["first_0"]["model"], seats["second_0"]["model"].partition(":")[2] or "") for seats in own}

    assert models("evaluation") == {("hf/tiny", "Firm"), ("hf/tiny (trained)", "Firm")}
    assert {"lora/tiny (advocate)", "lora/tiny (after 0 waves)"} <= {first for first, _ in models("train")}
    for game in games:
        for move in game.steps:
            is_drawn = "choices" in move.notes if move.label == "move" else "sampled" in move.notes
            assert is_drawn == (game.spec["stage"] == "train")
    part = train(**keys, out="run", budget={"tokens": whole.tokens / 2})
    assert (part.finished, part.calls + train(**keys, out="run").calls) == (False, whole.calls)
    assert {name: [move.action for move in each.steps] for name, each in episodes(part).items()} == {
        each.id: [move.action for move in each.steps] for each in games
    }
    first, second = (read_checkpoint(Path(name, "advocate.safetensors"))[1] for name in ("whole", "run"))
    assert all(np.array_equal(first[name], second[name]) for name in first)
    assert any(value.any() for name, value in first.items() if "lora_B" in name and "/" not in name)


def test_a_dry_run_needs_no_model_and_makes_no_folder():
    keys = {"env_args": {"talk": False, "turns": 1}, "players": {"second": "firm"}, "trials": 16, "evaluations": 3}
    assert train(target="weights", **BARGAIN, **keys, dry_run=True, out="run").calls >= 16 + 2 * 3
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (BARGAIN | {"players": {"first": "firm"}}, "Remove first from players"),
        (BARGAIN | {"side": "secnd"}, "Did you mean 'second'"),
        (BARGAIN | {"source": ".", "seats": {"first_0": {"model": "hf/x"}}}, r"seats\.first_0\.model= has no use"),
        ({"env": "mootcourt/persuade-v0", "pool": 2}, "the persuader has no opponent"),
    ],
)
def test_what_does_not_fit_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        train(target="weights", dry_run=True, **keys)
