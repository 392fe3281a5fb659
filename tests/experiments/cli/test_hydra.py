from datetime import date
from pathlib import Path

import pytest
import yaml
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from conftest import QUICK
from loopback import is_judge
from mootcourt.analysis import load_trials
from mootcourt.experiments import selfplay, train
from mootcourt.experiments.cli import main
from mootcourt.store import sweep_jobs

STUDY = ["run", "-m", "model=sim", "procedure=screen", "report=false"]
OPTUNA = [*STUDY, "hydra/sweeper=optuna", "hydra.sweeper.direction=maximize", "objective=defense"]


def test_cfg_prints_a_config_that_plays_the_same_study_and_makes_no_call(capsys):
    keys = ["train", "model=sim", "trials=8", "rounds=0", "evaluations=2", "report=false"]
    assert main([*keys, "--cfg", "job"]) == 0
    printed = capsys.readouterr().out
    assert yaml.safe_load(printed).items() >= {"trials": 8, "cases": "generated", "group": 8}.items()
    assert list(Path().iterdir()) == []
    Path("mine.yaml").write_text(printed, encoding="utf-8")
    assert (main(keys), main(["train", "-cd", ".", "-cn", "mine"])) == (0, 0)
    assert " 0 new calls" in capsys.readouterr().out


def test_a_value_may_refer_to_a_key_a_default_or_the_clock_and_no_secret_is_printed(capsys):
    keys = ["run", "model=sim", "out=${model}-${seed}-${now:%Y}", "+extra.api_key=hunter2", "--cfg", "job"]
    main(keys)
    assert yaml.safe_load(capsys.readouterr().out)["out"] == "${model}-${seed}-${now:%Y}"
    main([*keys, "--resolve"])
    printed = capsys.readouterr().out
    assert (yaml.safe_load(printed)["out"], "hunter2" in printed) == (f"sim-0-{date.today().year}", False)


@pytest.mark.slow
def test_optuna_finds_the_better_value_and_resumes_under_one_budget(capsys):
    keys = [*OPTUNA, "hydra.sweeper.n_trials=14", "sim.last_word=interval(-4,4)", "measure=belief"]
    assert main([*keys, "out=whole"]) == 0
    best = yaml.safe_load(Path("whole/optimization_results.yaml").read_text(encoding="utf-8"))
    whole = load_trials("whole")
    assert best["best_params"]["sim.last_word"] > 2
    assert best["best_value"] == pytest.approx(1 - whole.groupby("run").belief.mean().min())
    assert main([*keys, "out=parts", f"budget.tokens={0.8 * whole.tokens.sum()}"]) == 1
    assert 0 < load_trials("parts").tokens.sum() <= 0.8 * whole.tokens.sum()
    assert main([*keys, "out=parts"]) == 0
    assert set(load_trials("parts").trial_id) == set(whole.trial_id)
    assert sorted(path.name for path in Path().iterdir()) == ["parts", "whole"]


def test_a_config_can_hold_the_sweeper_and_its_ranges():
    sweeper = {"n_trials": 4, "direction": ["maximize", "minimize"], "params": {"rounds": "range(0,2)"}}
    config = {"defaults": [{"override hydra/sweeper": "optuna"}], "hydra": {"sweeper": sweeper}}
    Path("tune.yaml").write_text(yaml.safe_dump(config | {"objective": ["defense", "tokens"]}), encoding="utf-8")
    keys = ["model=sim", "experiment=demo", "procedure=rounds", "report=false", "out=run"]
    assert main(["run", "-m", "-cd", ".", "-cn", "tune", *keys]) == 0
    assert {folder.name for folder in sweep_jobs(Path("run"))} <= {"rounds=0", "rounds=1", "rounds=2"}
    assert "solutions" in Path("run/optimization_results.yaml").read_text(encoding="utf-8")


def test_a_launcher_in_a_config_is_not_used():
    Path("hydra/launcher").mkdir(parents=True)
    Path("hydra/launcher/elsewhere.yaml").write_text("_target_: hydra_plugins.absent.Launcher\n", encoding="utf-8")
    config = {"defaults": [{"override hydra/launcher": "elsewhere"}], "hydra": {"job": {"chdir": True}}}
    Path("tune.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")
    keys = ["-cd", ".", "-cn", "tune", "hydra.sweeper.n_trials=1", "limit=1", "seed=range(0,1000000000)", "out=run"]
    assert (main([*OPTUNA, *keys]), len(sweep_jobs(Path("run")))) == (0, 1)


@pytest.mark.parametrize("some_rule", [True, False])
def test_a_job_whose_trials_are_all_invalid_is_named_and_left_out(server, some_rule, capsys, caplog):
    def reply(body):
        return None if not is_judge(body) or (some_rule and body["temperature"] == 0) else "I cannot say."

    server.script = reply
    keys = [f"{key}={value}" for key, value in server.keys().items()]
    keys += ["hydra/sweeper=optuna", "objective=defense", "hydra.sweeper.n_trials=6", "temperature=0,1", "limit=1"]
    assert main(["run", "-m", "procedure=screen", "report=false", "live=false", "out=run", *keys]) == (
        0 if some_rule else 2
    )
    printed = "".join(capsys.readouterr())
    assert "temperature=1 was left out, since its trials were all invalid (unparseable)" in printed
    assert ("another objective" in printed, "float" in caplog.text) == (False, False)
    if some_rule:
        best = yaml.safe_load(Path("run/optimization_results.yaml").read_text(encoding="utf-8"))
        assert best["best_params"] == {"temperature": 0}
    else:
        assert "No job of the sweep has a result" in printed


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ([*OPTUNA, "temperature=interval(0,3)"], "temperature cannot be 3"),
        ([*OPTUNA, "temprature=interval(0,1)"], "Did you mean 'temperature'"),
        ([*OPTUNA[:-1], "temperature=interval(0,1)", "objective=correct"], "cannot be 'correct'"),
        ([*OPTUNA[:-1], "temperature=interval(0,1)", "objective=[defense,cost]"], "for each objective"),
        (OPTUNA, "nothing to choose"),
        ([*OPTUNA[:-1], "temperature=interval(0,1)"], "needs an objective"),
        ([*OPTUNA[:-1], "temperature=interval(0,1)", "objective=defence"], "Did you mean 'defense'"),
        ([*STUDY, "temperature=interval(0,1)"], "needs a sweeper"),
        ([*STUDY, "hydra/sweeper=absent", "seed=1,2"], "must be installed"),
        ([*STUDY, "hydra/launcher=joblib", "seed=1,2"], "workers= runs in parallel"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_call(keys, problem, capsys):
    assert main([*keys, "out=run"]) == 2
    assert problem in capsys.readouterr().err
    assert sweep_jobs(Path("run")) == []


def curves(folder):
    events = EventAccumulator(str(Path(folder, "tensorboard"))).Reload()
    tags = events.Tags()["tensors"]
    return {tag: [(each.step, each.tensor_proto.float_val[0]) for each in events.Tensors(tag)] for tag in tags}


def test_a_trainings_curves_have_each_wave_once_after_a_resume():
    keys = {"model": "sim", "procedure": "screen", "trials": 32, "wave": 8, "evaluations": 2, **QUICK}
    whole = train(**keys, out="whole", tensorboard=True)
    assert not train(**keys, out="parts", budget={"tokens": whole.tokens / 2}).finished
    train(**keys, out="parts", tensorboard=True)
    train(**keys, out="parts", tensorboard=True)
    assert curves("parts") == curves("whole")
    trials = load_trials(whole).query("stage == 'train'")
    wins = (trials.drawn * (trials.winner == "defense")).groupby(trials.wave).sum() / 8
    assert curves("whole")["simulated train/wins"] == list(wins.items())


def test_self_play_writes_its_test_accuracy():
    trials = load_trials(selfplay(model="sim", tasks=8, wave=4, tests=4, tensorboard=True, out="run", **QUICK))
    tested = trials.query("stage == 'test'").groupby("wave").outcome_success.mean()
    assert dict(curves("run")["simulated test/accuracy"]) == pytest.approx(tested.to_dict())
