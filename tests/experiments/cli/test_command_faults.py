"""A command survives its pipes, says what it ignores or reuses, and knows a study by what the study uses."""

import io
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pettingzoo
import pytest

from conftest import QUICK, ROOT, episodes, simulate, slow_but_the_first, start, until
from mootcourt import InputError, experiments
from mootcourt.agents import prompts
from mootcourt.agents.calibration import Calibration
from mootcourt.agents.models.court import Court
from mootcourt.analysis import load_trials
from mootcourt.errors import StoreError
from mootcourt.experiments.cli import main
from mootcourt.experiments.config.overrides import expand, keys_from
from mootcourt.store import reading
from mootcourt.store_writer import Store
from released import RUNS, STORES

EXAMPLES = ROOT / "tests" / "data" / "plain_game"
SIM = ["model=sim", "report=false"]


@pytest.mark.slow
def test_a_closed_pipe_does_not_stop_the_run(server):
    process = start(server, "limit=3", "live=true")
    process.stdout.close()
    assert (process.wait(60), len(episodes(Path("run")))) == (0, 3)


@pytest.mark.slow
def test_calls_in_flight_are_stored_when_an_interrupt_has_closed_the_pipe(server):
    server.latency = 1
    process = start(server)
    until(lambda: server.served == 10)
    process.stdout.close()
    process.terminate()
    assert process.wait(60) == 1
    with reading(Path("run")) as reader:
        assert reader.spent().tokens == server.tokens


@pytest.mark.slow
def test_an_edited_policy_is_another_study():
    code = (
        "from mootcourt.agents.policies.base import Choice\n"
        "class P:\n"
        "    def __init__(self, setting): pass\n"
        "    def choose(self, briefs, count, explore): return [[Choice(('{}',))] * count for _ in briefs]\n"
        "    def update(self, lessons): pass\n"
        "    def state(self): return {{}}\n"
        "    def restore(self, state): pass\n"
    )
    keys = ["train", *SIM, "policy=mine:P", "trials=8", "rounds=0", "evaluations=5", "checks=[]", "out=run"]
    statuses = []
    for trait in ("folksy", "provocative"):
        Path("mine.py").write_text(code.format(trait))
        statuses.append(subprocess.run([sys.executable, "-m", "mootcourt", *keys], capture_output=True, text=True))
    assert ([each.returncode for each in statuses], "the policy's code" in statuses[1].stderr) == ([0, 2], True)


def test_a_persons_stored_answers_are_named_as_reused_and_a_rater_has_a_name(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("guilty\nnot guilty\n"))
    assert simulate(limit=1, human=["judge"]).notes == []
    assert "Reused 1 answer that a person gave earlier" in simulate(limit=1, human=["judge"]).notes[0]
    (trial,) = load_trials(simulate(limit=1, human=["judge"], rater="Second", out="second")).itertuples()
    assert (trial.judge_model, trial.verdict) == ("human/Second", "not guilty")


def test_hosted_seats_in_your_own_env_get_the_hosted_length(server, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    experiments.run(env="plea:Plea", seats=dict.fromkeys(("prosecutor", "defender"), server.keys()), **QUICK)
    assert "120 words" in server.requests[0]["messages"][1]["content"]


def test_a_new_template_or_simulator_field_changes_no_id(monkeypatch):
    class Wider(Court):
        novelty: float = 0.0

    assert (Wider().record, Wider(novelty=1).record["novelty"]) == (Court().record, 1)
    assert Court().record == Court().model_dump(exclude={"skill", "luck", "teamwork", "tactics", "hears"})
    assert set(prompts.TEMPLATES.split()) == set(prompts.load_templates())
    simulate(limit=1)
    shutil.copytree(prompts.DATA, "data")
    with Path("data/prompts.yaml").open("a") as file:
        file.write("\nunused: text\n")
    monkeypatch.setattr(prompts, "DATA", Path("data"))
    assert simulate(limit=1).calls == 0


def test_exporting_a_run_imports_nothing(monkeypatch):
    Path("gone.py").write_text("class M:\n    async def complete(self, request): return 'Hear me.'\n")
    monkeypatch.syspath_prepend(Path.cwd())
    simulate(limit=1, rounds=0, seats={"defense": {"model": "python/gone:M"}})
    del sys.modules["gone"]
    assert len(experiments.export_chats("run", "chats.jsonl").read_text().splitlines()) == 5
    assert "gone" not in sys.modules


@pytest.mark.parametrize(
    ("command", "key"),
    [
        ("run", "calibration=scored.json"),
        ("run", "rater=Nobody"),
        ("run orchestrator=old", "learner.rank=4"),
        ("run procedure=seven_turn debate.baselines=[direct]", "debate.shots=9"),
    ],
)
def test_an_ignored_key_is_told_and_is_no_part_of_the_study(command, key, caplog):
    Path("old").mkdir()
    shutil.copy(STORES / "policy-v1.safetensors", "old/policy.safetensors")
    Calibration("sim", "", ("guilty", "not guilty"), threshold=1, scale=1).save(Path("scored.json"))
    name, *keys = command.split()
    folders = [experiments.api.job_for(name, keys_from([*SIM, *keys, *more])).folder for more in ([], [key])]
    assert (folders[0], caplog.text.count("is ignored")) == (folders[1], 1)


@pytest.mark.parametrize("command", ["search learner.rate=3", "audit learner.rate=3", "selfplay words=30"])
def test_a_key_that_a_command_never_reads_is_refused(command, capsys):
    assert main([*command.split(), *SIM]) == 2
    assert "has no use in" in capsys.readouterr().err


@pytest.mark.parametrize(("group", "member"), [("budget", "budget.usd="), ("jury", "jury.size=")])
def test_a_value_for_a_whole_group_is_answered_with_one_of_its_keys(group, member, capsys):
    assert main(["run", *SIM, f"{group}=3"]) == 2
    assert member in capsys.readouterr().err


@pytest.mark.parametrize("name", slow_but_the_first(RUNS))
@pytest.mark.usefixtures("no_findings")
def test_a_stored_config_runs_again(name):
    command, keys = RUNS[name]
    play = getattr(experiments, command)
    first = play(**{"model": "sim", "out": "run", **QUICK, **keys})
    with reading(first.folder) as reader:
        config = reader.part("meta", "config")
    again = play(**config)
    assert (again.calls, again.complete) == (0, first.complete)


def test_a_reference_to_another_key_is_resolved_or_refused():
    assert main(["run", *SIM, "limit=1", "seed=3", "out=runs/s${seed}"]) == 0
    assert main(["run", *SIM, "out=runs/s${sead}"]) == main(["run", "-m", *SIM, "seed=1,2", "out=s${seed}"]) == 2
    assert [path.name for path in Path("runs").iterdir()] == ["s3"]


def test_free_values_are_read_as_typed_and_must_be_finite():
    ((_, lines),) = expand(["extra.stop=[###,</s>,END]", "extra.tag=#1", "extra.top_p=0.5", "extra.on=true"], False)
    assert keys_from(lines)["extra"] == {"stop": ["###", "</s>", "END"], "tag": "#1", "top_p": 0.5, "on": True}
    with pytest.raises(InputError, match=r"extra.*finite"):
        simulate(extra={"bias": [{"7": float("nan")}]})


def test_a_search_of_too_many_traits_is_refused_with_the_limit():
    Path("many.csv").write_text("name,text\n" + "".join(f"t{n},Be {n}.\n" for n in range(51)))
    with pytest.raises(InputError, match="50 traits"):
        experiments.search(model="sim", traits="many.csv", prosecution=["t0"])


def test_damage_inside_a_store_is_found_before_any_call():
    simulate(defense="singles")
    with Path("run/run.sqlite").open("r+b") as file:
        file.seek(Path("run/run.sqlite").stat().st_size // 2)
        file.write(b"\xff" * 50_000)
    with pytest.raises(InputError, match="Restore it from a copy"):
        simulate(defense="singles", repeats=2)


def test_only_a_full_disk_is_called_full():
    for pragma, remedy in (("max_page_count = 1", "Free some space"), ("query_only = 1", "Check the disk")):
        (folder := Path(remedy)).mkdir()
        store = Store(folder)
        store.db.execute(f"PRAGMA {pragma}")
        with pytest.raises(StoreError, match=remedy):
            store.put("meta", "large", "x" * 10**6)
        store.close()


@pytest.mark.parametrize("name", ["courtroom", "teams", "selfplay"])
def test_a_pickled_env_plays_on_by_itself(name):
    env = pettingzoo.make("aec", f"mootcourt/{name}-v0")
    env.reset(seed=3)
    copy = pickle.loads(pickle.dumps(env))
    before = env.last()
    copy.step("folksy, pedantic, methodical")
    assert env.last() == before
    env.step("folksy, pedantic, methodical")
    assert env.last() == copy.last()
    copy.reset(seed=3)
    assert copy.last() == before
