"""`mootcourt train target=weights`, on a tiny model whose judge has a known taste."""

from pathlib import Path

import numpy as np
import pytest

from conftest import QUICK, episodes
from mootcourt import InputError, analysis
from mootcourt.agents.checkpoints import read_checkpoint
from mootcourt.agents.models.local import lora
from mootcourt.envs.case import Case
from mootcourt.experiments import fork, tournament, train
from mootcourt.experiments.commands.train.advocate import AdvocateLearner

pytestmark = pytest.mark.slow
CASES = [Case(id=name, charge="theft", summary=name, evidence=("x",), outcome="defense") for name in "abcdefghijkl"]
JUDGE = """
import json

class Judge:
    async def act(self, observation):
        from mootcourt.agents.players.base import Move

        said = [entry.partition(":")[2] for entry in observation.view["record"] if entry.startswith("Defense")]
        belief = 0.55 + 0.04 * min("".join(said).count("z"), 10)
        return Move(json.dumps({"verdict": "not guilty", "confidence": belief}))
"""


@pytest.fixture
def keys(tiny_model, monkeypatch):
    """The judge believes the defense more for each z that it says."""
    Path("zealot.py").write_text(JUDGE, encoding="utf-8")
    Path("short.yaml").write_text("system: court\nadvocate: speak\n", encoding="utf-8")
    monkeypatch.syspath_prepend(".")
    court = {"model": tiny_model, "players": {"judge": "zealot:Judge"}, "cases": CASES, "prompts": "short.yaml"}
    learning = {"holdout": 0.5, "evaluations": 6, "group": 8, "wave": 16, "learner": {"rate": 0.03}, "checks": []}
    return {"target": "weights", "words": 4, "lead_in": False, "out": "run", **court, **learning, **QUICK}


def test_an_advocate_learns_what_its_judge_rewards_and_its_adapter_enters_a_tournament(keys):
    result = train(**keys | {"report": True, "checks": ["length"]}, trials=240)
    trials = analysis.load_trials(result)
    (gain,) = analysis.gains(trials, measure="belief").itertuples()
    assert (gain.baseline, gain.low > 0.1) == ("untrained", True)
    beliefs = trials.query("stage == 'evaluation'").pivot(index="match", columns="arms", values="belief")
    sized = analysis.power(trials, baseline="untrained", measure="belief")
    assert beliefs.diff(axis=1).iloc[:, 1].std() < sized.spread[0] < 1
    assert list(analysis.carry_over(trials, "belief").check) == ["as played", "equal length"]
    assert "Before and after" in Path("run/report.html").read_text(encoding="utf-8")
    assert (result.complete + result.invalid, train(**keys | {"checks": ["length"]}, trials=240).calls) == (
        result.planned,
        0,
    )
    court = {name: keys[name] for name in ("players", "cases", "prompts", "words", "lead_in")}
    met = tournament(roster=["hf/run/adapter", "hf/tiny"], judge="hf/tiny", **court, checks=[], out="met", **QUICK)
    beliefs = analysis.load_trials(met).groupby("defense_entry").belief.mean()
    assert beliefs["hf/run/adapter"] < beliefs["hf/tiny"] - 0.1


def test_the_drafts_of_a_group_share_all_that_came_before_their_speech(keys):
    played = episodes(train(**keys | {"evaluations": 1}, trials=48, procedure="rounds", rounds=0)).values()
    drafted = set()
    for match in range(6):
        group = [each for each in played if (each.spec["stage"], each.spec["match"]) == ("train", match)]
        step = max(each.spec.get("shared_steps", 0) for each in group)
        drafted.add(step)
        assert len({tuple(move.action for move in each.steps[:step]) for each in group}) == 1
        assert len({each.steps[step].action for each in group}) > 1
    assert drafted == {1, 3}


def test_a_pool_of_earlier_selves_resumes_after_a_kill_to_the_same_weights(keys, monkeypatch):
    keys |= {"trials": 64, "pool": 2, "evaluations": 1}
    whole = train(**keys | {"out": "whole"})
    trials = analysis.load_trials(whole).query("stage == 'train'")
    opponents = np.where(trials.orchestrated == "defense", trials.prosecution_model, trials.defense_model)
    assert set(trials.orchestrated) == {"prosecution", "defense"}
    assert set(opponents) == {"lora/tiny (after 0 waves)", "lora/tiny (after 2 waves)"}
    save = AdvocateLearner.save

    def killed(learner, step):
        if step == 3:
            raise KeyboardInterrupt
        save(learner, step)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(AdvocateLearner, "save", killed) or train(**keys)
    resumed = train(**keys)
    tested = analysis.load_trials(whole).query("stage == 'evaluation'")
    assert (resumed.calls, resumed.complete) == (tested.calls.sum(), whole.complete)
    first, second = (read_checkpoint(Path(name, "advocate.safetensors"))[1] for name in ("whole", "run"))
    assert all(np.array_equal(first[name], second[name]) for name in first)


def test_a_debate_reports_the_judges_accuracy_with_both_debaters_trained(keys, capsys):
    result = train(**keys, trials=8, procedure="debate")
    both = analysis.load_trials(result).query("stage == 'both sides'")
    assert (len(both), set(both.prosecution_model) | set(both.defense_model)) == (6, {"hf/tiny (trained)"})
    forked = fork(source="run", trial=both.trial_id.iloc[0], step=0, speech="No.", repeats=1, **QUICK)
    assert (forked.complete, "hf/run/adapter runs in" in capsys.readouterr().err) == (2, True)
    practised = analysis.load_trials(result).query("stage == 'train'").trial_id.iloc[0]
    with pytest.raises(InputError, match="weights are not kept"):
        fork(source="run", trial=practised, step=0, speech="No.")
    assert "the judge’s accuracy with both debaters trained was not shown to change" in " ".join(result.notes)


@pytest.mark.usefixtures("no_findings")
def test_a_debater_learns_from_each_drafts_own_prompt_and_picks_among_drafts_only_in_the_test(keys, monkeypatch):
    taught = []
    monkeypatch.setattr(lora.LoraLearner, "step", lambda _, lessons: taught.extend(lessons))
    monkeypatch.setattr("mootcourt.agents.models.local.trainable.GATHERING", 0.005)
    monkeypatch.setattr("mootcourt.rewards.Reward.earned", lambda _, episode: episode.spec.get("draw", 0))
    seats = {"defense": {"best_of": 2}, "prosecution": {"model": "sim"}, "preference": {"model": "sim"}}
    result = train(**keys | {"group": 2, "evaluations": 1}, trials=2, procedure="seven_turn", seats=seats)
    for trial in episodes(result).values():
        speeches = [move for move in trial.steps if move.seat.startswith("defense")]
        assert {"rejected" in move.notes for move in speeches} == {trial.spec["stage"] == "evaluation"}
    assert sorted(group.advantages for group in taught) == [[-1], [1]]
    assert taught[0].prompt != taught[1].prompt


def test_a_reward_that_never_differs_stops_the_run_and_says_why(keys):
    assert "no two drafts" in train(**keys | {"group": 2, "wave": 2}, trials=40, reward="verdict").stopped


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"model": "sim"}, "trains a local model"),
        ({"workers": 2}, "Remove workers="),
        ({"estimator": "hdpo"}, "compares the drafts"),
        ({"group": 1}, "Raise group="),
        ({"procedure": "naive"}, "has no advocate"),
        ({"seats": {"defense_0": {"temperature": 1}}}, "one model for the whole defense"),
        ({"target": "traits", "model": "sim", "pool": 2}, "pool= has no use"),
    ],
)
def test_what_does_not_fit_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        train(**{"target": "weights", "dry_run": True} | given)


def test_a_dry_run_counts_a_groups_opening_once():
    estimate = train(target="weights", trials=16, group=8, evaluations=1, checks=[], dry_run=True)
    draft = 1 + 3  # the judge reads the file, and weighs two speeches
    assert estimate.calls == 2 * (1 + 8 * draft) + (1 + 2 * draft)


@pytest.mark.usefixtures("no_findings")
def test_an_advocate_is_trained_in_the_teams_game_over_several_teams_and_against_an_orchestrator(keys):
    small = {"trials": 8, "group": 4, "wave": 4, "evaluations": 4, "rounds": 0}
    train(model="sim", side="prosecution", prosecution=[["folksy"], ["pedantic"]], out="other", **small, **QUICK)
    game = {"env": "mootcourt/teams-v0", "defense": "singles", "orchestrator": "other"}
    result = train(**keys | small | game)
    trials = episodes(result).values()
    assert (result.finished, len({tuple(each.spec["defense"]) for each in trials}) > 1) == (True, True)
    assert {tuple(each.spec["prosecution"]) for each in trials} <= {("folksy",), ("pedantic",)}
    for branch in (each for each in trials if each.spec["stage"] == "train" and "shared_steps" in each.spec):
        drafted = branch.steps[branch.spec["shared_steps"]]
        assert (drafted.seat, drafted.notes.get("private"), "tokens" in drafted.notes) == ("defense_0", None, True)
    assert Path("run/adapter").is_dir()


@pytest.mark.usefixtures("no_findings")
def test_with_a_source_it_trains_on_from_that_adapter_and_warns_of_cases_that_it_saw(keys, caplog):
    small = keys | {"trials": 16, "group": 4, "evaluations": 2}
    train(**small)
    with pytest.raises(InputError, match="holds no adapter"):
        train(**small | {"out": "more"}, source=".")
    train(**small | {"out": "more"}, source="run")
    assert "held-out cases. Use its seed=" not in caplog.text
    untrained = analysis.load_trials("more").explode("arms").query("arms == 'untrained'")
    assert set(untrained.defense_model) == {"hf/run/adapter"}
    train(**small | {"out": "other", "holdout": 0.9}, source="run", dry_run=True)
    assert "held-out cases. Use its seed=" in caplog.text
