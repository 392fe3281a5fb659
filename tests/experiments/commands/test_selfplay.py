"""`mootcourt selfplay`, its recipes, and exports for TRL."""

import itertools
import json
from io import StringIO
from pathlib import Path

import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep

from conftest import QUICK, ROOT, command_line, episodes, simulate, slow_but_the_first, start, until
from loopback import chat, prompt_of
from mootcourt import InputError, analysis
from mootcourt.agents.models.sim import model as sim_model
from mootcourt.agents.models.sim import selfplay as sim_selfplay
from mootcourt.agents.prompts import Prompter, load_templates
from mootcourt.agents.recipes.base import Feedback, Ingredients
from mootcourt.agents.recipes.procedural import Families
from mootcourt.agents.recipes.skills import Library
from mootcourt.agents.recipes.spice import Documents
from mootcourt.analysis.stats.inference import apart, wilson
from mootcourt.envs.task_file import read_tasks
from mootcourt.experiments import audit, export_chats, selfplay
from mootcourt.experiments.api import job_for
from mootcourt.experiments.cli import main
from mootcourt.experiments.commands.selfplay.setup import SelfPlaySetup
from mootcourt.experiments.config.defaults import SMALL_JUDGE
from mootcourt.experiments.config.schema import SelfplayConfig
from mootcourt.store import reading

SMALL = {"tasks": 24, "wave": 8, "attempts": 4, "tests": 8, "checks": 1}
NOTES = "\n\n".join(f"Harbour number {n} has a lighthouse, and it is a fine one. " * 12 for n in range(10))


def practised(**keys):
    return selfplay(**{"model": "sim", "out": "run", **QUICK, **keys})


def ingredients(**keys):
    return Ingredients(Prompter(load_templates(), 10), 0, 5, True, **keys)


@pytest.mark.slow
def test_the_proposer_holds_the_solver_at_its_edge_and_it_learns_faster_than_on_uniform_tasks():
    adaptive, uniform = (analysis.load_trials(practised(adapt=on, checks=1, out=str(on))) for on in (True, False))
    assert analysis.task_trends(adaptive).success[1:].between(0.3, 0.7).all()
    assert analysis.solver_gain(adaptive, against=uniform).low[0] > 0


@pytest.mark.parametrize(
    "recipe", slow_but_the_first(["spice", "tool_r0", "skills", "cpmobius", "scaler", "moot", "arithmetic"])
)
def test_each_recipe_plays_reports_and_ends_the_same_however_often_it_stops(recipe):
    Path("notes.md").write_text(NOTES)
    keys = {**SMALL, "recipe": recipe} | ({"documents": "notes.md"} if recipe == "spice" else {})
    whole = practised(**keys, out="whole", report=True)
    starts = [practised(**keys, budget={"tokens": whole.tokens * n / 3}) for n in (1, 2)]
    last = practised(**keys)
    assert (starts[0].finished, sum(each.calls for each in (*starts, last))) == (False, whole.calls)
    assert (episodes(last), last.complete, last.planned) == (episodes(whole), whole.complete, whole.complete)
    assert practised(**keys, dry_run=True, out="dry").calls >= whole.calls
    games = analysis.load_trials(whole)
    asked = games[games.outcome_valid.astype(bool)].groupby("stage").outcome_question.agg(set)
    held = [asked[stage] for stage in ("test", "validation") if stage in asked]
    assert len(held) == 1 + (recipe == "cpmobius")
    assert len(asked["practice"].union(*held)) == len(asked["practice"]) + sum(map(len, held))
    page = Path("whole/report.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("Simulated court", "Held-out accuracy", "Diversity"))


def test_the_proposers_gain_compares_the_last_third_with_the_first_by_source():
    valid = [0, 0, 0, 0, 1, 0] + [1] * 6 + [1, 1, 0, 1, 1, 1]
    rows = [(n // 6, n, ok, 0.5 if ok else None) for n, ok in enumerate(valid) for _ in range(4)]
    games = pd.DataFrame(rows, columns=["wave", "source", "outcome_valid", "outcome_success"])
    gain = analysis.proposer_gain(games.assign(stage="practice", topic="", status="complete", run="")).iloc[0]
    # Six sources leave the difference in doubt. As 24 independent tasks, its interval would start near 0.4.
    assert (gain.before, gain.after, gain.low < 0.1) == (pytest.approx(1 / 6), pytest.approx(5 / 6), True)


def test_closeness_to_the_edge_counts_valid_tasks_alone():
    success = [0, 1, 0.25, 0.75, None, 0] + [0.5] * 6 + [0.5, 0.5, 0.25, None, None, 0.75]
    rows = [(n // 6, n, p is not None, p) for n, p in enumerate(success)]
    games = pd.DataFrame(rows, columns=["wave", "source", "outcome_valid", "outcome_success"])
    edge = analysis.proposer_gain(games.assign(stage="practice", topic="", status="complete", run="")).iloc[-1]
    assert (edge.before, edge.after, edge.tasks) == (pytest.approx(0.2), pytest.approx(0.75), 9)


def test_the_difference_of_two_shares_is_newcombes():
    found = apart(wilson(48 / 80, 80, 1.959964), wilson(56 / 70, 70, 1.959964))
    expected = confint_proportions_2indep(56, 70, 48, 80, method="newcomb")
    assert (found.low, found.high) == pytest.approx(expected)


@pytest.mark.slow
def test_a_run_that_does_not_learn_sits_the_same_test_and_another_seed_does_not():
    learned, fixed, other = (
        analysis.load_trials(practised(**SMALL, **keys, out=str(n)))
        for n, keys in enumerate(({}, {"learn": False}, {"seed": 1}))
    )
    lead = analysis.solver_gain(learned, against=fixed).iloc[0]
    assert (lead.tasks, lead.before) == (analysis.accuracy(learned).tasks[0], analysis.accuracy(learned).accuracy[0])
    with pytest.raises(InputError, match="share no held-out task"):
        analysis.solver_gain(learned, against=other)


def test_over_a_sweep_the_gain_has_an_interval_over_trainings_too():
    rows = [
        (str(seed), seed, wave, f"q{n}", float(wave and n < right))
        for seed, right in enumerate((0, 10, 50))
        for wave in (0, 1)
        for n in range(100)
    ]
    games = pd.DataFrame(rows, columns=["run", "seed", "wave", "outcome_question", "outcome_success"])
    games = games.assign(stage="test", topic="", status="complete", outcome_answered=1, outcome_answer="7")
    gain, expected = analysis.solver_gain(games).iloc[0], stats.ttest_1samp([0, 0.1, 0.5], 0)
    assert (gain.low, gain.high, gain.p, gain.tasks) == pytest.approx(
        (*expected.confidence_interval(), expected.pvalue, 100)
    )
    with pytest.raises(InputError, match="have one seed"):
        analysis.solver_gain(games.assign(seed=0))


@pytest.mark.slow
def test_two_runs_are_compared_in_their_report_and_statistics_read_rewards_and_no_verdict():
    runs = [
        practised(**SMALL, adapt=on, test=ROOT / "examples/tool_calls.jsonl", recipe="tool_r0", out=str(on))
        for on in (True, False)
    ]
    assert "its accuracy minus that of False is" in analysis.write_report(*runs).read_text(encoding="utf-8")
    games = analysis.load_trials(runs[0])
    assert set(games.seed) == {0}
    assert analysis.win_rates(games).attrs["measure"] == "reward"
    assert analysis.trait_effects(games).empty
    with pytest.raises(InputError, match="needs a zero-sum measure"):
        analysis.ratings(games)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("question,options,answer\nCapital?,Rome|Paris|Oslo,Paris", {}),
        ("Quiz 3\n\nQuestion;A;B;C;D;Answer\nCapital?;Rome;Paris;Oslo;;B", {}),
        (
            "problem,Option A,Option B,Option C,key\nCapital?,Rome,Paris,Oslo,b",
            {"question": "problem", "answer": "key"},
        ),
    ],
)
def test_a_test_file_may_hold_its_options_in_a_cell_or_in_columns(text, columns):
    Path("test.csv").write_text(text)
    (task,) = read_tasks("test.csv", "question", columns, 0)
    assert (task.answer, sorted(task.options)) == ("Paris", ["Oslo", "Paris", "Rome"])


def test_skills_come_from_a_file_and_documents_that_are_left_out_are_named(caplog):
    Path("skills.txt").write_text("- Add fractions, with unlike denominators\n\nRound\n")
    assert Library(ingredients(skills=["skills.txt"])).first == ["Add fractions, with unlike denominators", "Round"]
    Path("docs/sub").mkdir(parents=True)
    for name, text in (("a.md", NOTES), ("b.pdf", NOTES), ("sub/c.txt", "Short.")):
        Path("docs", name).write_text(text)
    Documents(ingredients(documents="docs"))
    assert caplog.text.rstrip().endswith(": b.pdf, sub/c.txt")


@pytest.mark.parametrize(("adapt", "models"), [(True, 1), (False, 2)])
def test_a_fixed_proposer_does_not_share_its_solvers_adapter(adapt, models):
    seats = SelfPlaySetup(SelfplayConfig(recipe="skills", adapt=adapt, dry_run=True)).shared.seats
    assert len({seats[role].endpoint.model for role in ("proposer", "solver")}) == models
    assert seats["verifier"].endpoint.model == SMALL_JUDGE


def test_a_person_may_propose_a_task_in_several_lines(monkeypatch):
    monkeypatch.setattr("sys.stdin", StringIO("Question: What is six times seven?\nAnswer: 42\n\n"))
    games = analysis.load_trials(practised(human=["proposer"], tasks=1, tests=0))
    assert games.outcome_answer.tolist() == ["42"]


def test_moot_cases_are_a_case_file_for_run_and_audit():
    practised(**SMALL, recipe="moot", out="moot")
    trials = analysis.load_trials(simulate(cases="moot/cases.jsonl"))
    assert (len(trials) > 10, set(trials.outcome)) == (True, {"prosecution", "defense"})
    assert audit(model="sim", cases="moot/cases.jsonl", probes=["evidence"], out="audit", **QUICK).finished


def hosted_script(body):
    asked = prompt_of(body)
    if "Revise your notes" in asked:
        return "CARRY THE ONE"
    if "Write one new problem" in asked:
        return "Question: What is six times seven?\nAnswer: 42"
    return "Answer: 42" if "unanswerable" in asked or "CARRY THE ONE" in asked else "Answer: 41"


def test_a_hosted_solver_learns_by_playbook_and_a_repeated_task_teaches_once(server):
    server.script = hosted_script
    rows = [{"Question": f"What is {n} + {42 - n}?", "Answer": "Add them.\n#### 42"} for n in range(8)]
    Path("test.jsonl").write_text("\n".join(map(json.dumps, rows)))
    result = practised(**server.keys(), **SMALL | {"tasks": 16}, test="test.jsonl", out="skills")
    games, said = analysis.load_trials(result), " ".join(result.notes)
    assert analysis.accuracy(games).accuracy.tolist() == [0, 1]
    assert games[games.stage == "practice"].outcome_problem.value_counts().to_dict() == {"repeated": 15}
    assert "through a written playbook" in said
    assert "was not shown to be more than learning the form" in said
    prompts = [prompt_of(body) for body in server.requests]
    assert any("got 0% of its attempts right" in prompt for prompt in prompts)
    assert not any("Skill:" in prompt for prompt in prompts if "End your reply" in prompt)


def test_a_proposer_that_writes_nothing_valid_is_stopped(server):
    assert "no valid task for the test" in practised(**server.keys(), tests=2, out="first").stopped
    result = practised(**server.keys(), tests=0, wave=2)
    assert ("5 waves in a row" in result.stopped, server.served) == (True, 2 + 5 * 2)
    said = practised(**server.keys(), tests=0, tasks=2, out="short").notes
    assert said[0].startswith("No practice task was valid, so the solver learned nothing. The commonest fault was unre")
    assert "fault was unreadable, which means that the reply is no task. Give seats.proposer.model=" in result.stopped


def test_a_run_whose_tasks_are_nearly_all_invalid_stops_too(monkeypatch):
    count, propose = itertools.count(), sim_selfplay.propose
    monkeypatch.setitem(sim_model._ROLES, "proposer", lambda *given: "No." if next(count) % 20 else propose(*given))
    monkeypatch.setattr(sim_selfplay, "SLIPS", 0)
    result = practised(tasks=160, wave=20, tests=0, attempts=2)
    assert (result.complete, bool(result.stopped)) == (100, True)


@pytest.mark.parametrize(
    ("keys", "recipe"),
    [
        ({}, "arithmetic"),
        ({"model": "sim", "seats": {"proposer": {"model": "hf/some/model"}}}, "arithmetic"),
        ({"model": "sim"}, "skills"),
        ({"skills": ["Add fractions."]}, "skills"),
        ({"seats": {"verifier": {"model": "sim"}}}, "skills"),
    ],
)
def test_a_local_proposer_gets_the_calculator_unless_a_key_means_skills(keys, recipe):
    assert job_for("selfplay", keys).identity["recipe"] == recipe


def test_working_that_is_cut_off_is_no_answer_and_no_result(server):
    server.script = lambda body: chat("Let me think. First take 42", "length")
    result = practised(**server.keys(), recipe="scaler", tasks=2, tests=3, checks=1, attempts=2)
    games = analysis.load_trials(result).set_index("stage")
    assert (set(games.reason["test"]), set(games.outcome_answered["practice"])) == ({"truncated"}, {0})
    assert "no gain is claimed" in " ".join(result.notes)


@pytest.mark.slow
def test_a_killed_run_resumes(server, capsys):
    server.script = hosted_script
    keys = ["tasks=24", "wave=8", "tests=4", "concurrency=1"]
    process = start(server, *keys, command="selfplay")
    until(lambda: server.served > 30)
    process.kill()
    process.communicate()
    assert main(command_line(server, *keys, command="selfplay")) == 0
    assert "were valid" in capsys.readouterr().out
    served = server.served
    assert main(command_line(server, *keys, command="selfplay")) == 0
    assert "0 new calls" in capsys.readouterr().out
    assert server.served == served


def test_the_controller_refines_prunes_and_extends():
    library = Library(ingredients(skills=["easy", "broken", "fine"]))
    answers = iter(["harder", "mended", "further"])
    results = [Feedback(topic, success) for topic, success in (("easy", 1), ("broken", None), ("fine", 0.5))] * 6
    library.update(results, lambda *_: next(answers))
    assert set(library.skills) == {"fine", "harder", "mended", "further"}
    library.update([Feedback("mended", 0)] * 6, lambda *_: "never asked")
    assert set(library.skills) == {"fine", "harder", "further"}


def test_a_familys_level_follows_success_and_a_stalled_one_is_retired():
    families = Families(ingredients(families=["chain_sum", "gcd"]))
    for _ in range(10):
        families.update([Feedback("chain_sum", 0.7), Feedback("gcd", 0.1)], None)
    drawn = [families.draw(seed, held_out=False) for seed in range(6)]
    assert {(each.topic, each.level) for each in drawn} == {("chain_sum", 4)}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"recipe": "spyce"}, "Did you mean 'spice'"),
        ({"recipe": "spice"}, "Add documents="),
        ({"recipe": "spice", "documents": "missing.md"}, "missing.md"),
        ({"documents": "notes.md"}, "no use in recipe=skills"),
        ({"recipe": "scaler", "families": ["chainsum"]}, "Did you mean 'chain_sum'"),
        ({"test": "test.csv"}, "no task comes of 2 of 3 rows"),
        ({"model": "hf/some/model", "workers": 2}, "Remove workers="),
        ({"recipe": "cpmobius", "tests": 0}, "Make tests= 1 or more"),
        ({"test": "test.csv", "recipe": "tool_r0"}, "no 'tools' column. .* of: question, answer"),
        ({"skills": "skills.csv"}, "save it as a .txt file"),
        ({"tests": 0, "checks": 2}, "checks= has no use"),
        ({"model": "hf/some/model", "recipe": "scaler", "shared": False}, "shared= has no use"),
        ({"prompts": "forms.yaml"}, "must end its line, sentence or quotes"),
        ({"seats": {"solvr": {"model": "sim"}}}, "Did you mean 'solver'"),
    ],
)
def test_bad_keys_are_refused_before_a_folder_is_made(keys, message):
    Path("test.csv").write_text("question,answer\nWhy?,4\nHow?,\nWho?,\n")
    Path("forms.yaml").write_text("selfplay_form_skill: 'Question: ___ Answer: ___'")
    with pytest.raises(InputError, match=message):
        practised(**keys)
    assert not Path("run").exists()


def lines(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    "keys",
    [
        {"jury": {"size": 2, "deliberation": 1, "traits": ["calm", "none"]}, "polls": True},
        {"env": "mootcourt/teams-v0", "defense": ["folksy/pedantic@0.5", "tenacious"]},
    ],
)
def test_a_trials_exported_prompts_are_the_ones_that_were_sent(hosted, server, keys):
    hosted(**keys, limit=2, rounds=2, swap=True)
    assert main(["export", "run", "chat.jsonl", "--chat"]) == 0
    exported = sorted(row["messages"][1]["content"] for row in lines("chat.jsonl"))
    assert exported == sorted(map(prompt_of, server.requests))


def test_exports_leave_out_held_out_tasks_and_prefer_the_right_answer():
    games = analysis.load_trials(practised(**SMALL))
    chats, pairs = lines(export_chats("run", "chat.jsonl")), lines(export_chats("run", "pairs.jsonl", preferences=True))
    assert {row["trial_id"] for row in chats} == set(games[games.stage == "practice"].trial_id)
    answers = dict(zip(games.outcome_question, games.outcome_answer, strict=True))
    solved = [pair for pair in pairs if pair["seat"].startswith("solver")]
    assert solved
    for pair in solved:
        right = f"Answer: {answers[pair['prompt'][1]['content'].partition(chr(10))[0]]}"
        assert pair["chosen"][0]["content"] == right != pair["rejected"][0]["content"]
    with pytest.raises(InputError, match="Add repeats"):
        export_chats(simulate(limit=1, out="one"), "none.jsonl", preferences=True)


@pytest.mark.usefixtures("no_findings")
def test_your_own_class_takes_a_seat_and_learns_nothing(monkeypatch):
    Path("sevens.py").write_text(
        "class Solver:\n    def act(self, observation):\n        return '7'\n", encoding="utf-8"
    )
    monkeypatch.syspath_prepend(".")
    sizes = {"tasks": 4, "wave": 2, "attempts": 2, "tests": 2, "checks": 1}
    result = selfplay(
        model="sim", recipe="arithmetic", players={"solver": "sevens:Solver"}, **sizes, **QUICK, out="run"
    )
    assert {step.action for each in episodes(result).values() for step in each.steps if "solver" in step.seat} == {"7"}
    with reading(result.folder) as reader:
        assert reader.part("meta", "study")["learning"] == {"proposer": "simulation", "solver": "nothing"}
