"""`mootcourt train` for routing, workflow and tactics, and fielding what it saved."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from conftest import QUICK, command_line, episodes, simulate, slow_but_the_first, start, until
from loopback import is_judge, prompt_of
from mootcourt import InputError, analysis
from mootcourt.agents.policies.saved import read_policy
from mootcourt.envs import load_cases
from mootcourt.experiments import audit, export_chats, fork, train
from mootcourt.experiments.cli import main
from mootcourt.experiments.learning import policy_learner as learner
from mootcourt.store import FILE, reading

DEAR = {"model": "sim/dear", "price": {"input": 10, "output": 30}, "sim": {"skill": {"fraud": {"summary": 3}}}}
ROSTER = {"cheap": {"model": "sim/cheap", "price": {"input": 1, "output": 3}}, "dear": DEAR}
TARGETS = {
    "routing": {"roster": ROSTER, "usd_weight": 60, "rounds": 0},
    "workflow": {"defense": ["folksy", "pedantic"], "drafts": [1, 2], "rounds": 0, "sim": {"luck": 1}},
    "tactics": {"procedure": "screen", "sim": {"tactics": {"alibi": {"any": 4}}, "noise": 0.3}, "trials": 96},
}
SMALL = {"trials": 32, "group": 4, "wave": 8, "evaluations": 6, "cases": "generated:24"}


def trained(target, **keys):
    return train(**{"model": "sim", "target": target, "out": "run", **QUICK, **SMALL, **TARGETS[target], **keys})


def policy_trials(run):
    tested = analysis.load_trials(run).query("stage == 'evaluation'")
    return tested[["policy" in arms for arms in tested.arms]]


@pytest.mark.slow
def test_routing_buys_the_dear_model_only_where_it_helps_and_is_fielded():
    result = trained("routing", trials=320, evaluations=30, cases="generated:100", sim={"noise": 0.3}, checks=[])
    fielded = analysis.load_trials(simulate(orchestrator="run", cases="generated:20", rounds=0, out="fielded"))
    for trials in (policy_trials(result), fielded):
        is_fraud = trials.charge == "Fraud"
        assert set(trials[is_fraud].routes) == {("opening=cheap", "summary=dear")}
        assert trials.routes.explode().str.endswith("dear").sum() <= 2 * is_fraud.sum()
    assert set(fielded.defense_model) == {"sim/cheap", "sim/cheap, sim/dear"}
    points = analysis.frontier(analysis.load_trials(result)).set_index("arm")
    assert points.usd["only cheap"] < points.usd["policy"] < points.usd["only dear"]
    assert points.usd["random"] == pytest.approx(points.usd["policy"], rel=0.1)
    assert "In reward, it beats using only dear" in " ".join(result.notes)
    with pytest.raises(InputError, match="never routed the rebuttal"):
        simulate(orchestrator="run", rounds=1, out="longer")


@pytest.mark.slow
def test_routing_starts_from_runs_of_single_models_and_a_sweep_draws_the_frontier(server):
    def script(body):
        if not is_judge(body):
            return f"I am {body['model']}."
        verdict = "not guilty" if "I am dear" in prompt_of(body) else "guilty"
        return f'{{"grounds": "Words.", "verdict": "{verdict}", "confidence": 0.8}}'

    server.script = script
    keys = [f"{key}={value}" for key, value in server.keys().items()] + ["procedure=screen", "cases=generated:20"]
    assert main(["run", "-m", *keys, "seats.defense.model=openai/cheap,openai/dear", "report=false", "out=logs"]) == 0
    keys += ["target=routing", "source=logs", "trials=0", "evaluations=6", "price.input=0", "price.output=0"]
    keys += ["checks=[]"]
    for name, price in {"cheap": 1, "dear": 10}.items():
        keys += [f"+roster.{name}={{model: openai/{name}, price: {{input: {price}, output: {price}}}}}"]
    assert main(["train", "-m", *keys, "usd_weight=1,10000", "out=sweep"]) == 0
    points = analysis.frontier(analysis.load_trials("sweep")).set_index(["arm", "usd_weight"]).usd
    assert points["policy", 10000] == points["only cheap"].item() < points["policy", 1] == points["only dear"].item()
    with pytest.raises(InputError, match="differ in their target or their reward"):
        analysis.reward_gains(analysis.load_trials("sweep"))
    assert 'id="frontier"' in Path("sweep/report.html").read_text(encoding="utf-8")


@pytest.mark.usefixtures("no_findings")
def test_each_routed_speech_reaches_its_own_model_and_a_hosted_roster_must_be_named_again(server):
    roster = {
        name: server.keys() | {"model": f"openai/{name}", "price": {"input": 1, "output": 1}, "temperature": 0.25}
        for name in "ab"
    }
    result = trained("routing", roster=roster, trials=8, checks=[])
    assert {body["model"] for body in server.requests} == {"a", "b"}
    trials = analysis.load_trials(result).set_index("trial_id")
    with reading(Path("run")) as reader:
        for trial, routes in trials.routes.items():
            asked = [call.model for call in sorted(reader.usage_alone(trial)) if call.model.startswith("openai/")]
            assert asked == [f"openai/{route[-1]}" for route in routes]
    with pytest.raises(InputError, match=r"\+roster\.a\.model=openai/a"):
        simulate(orchestrator="run", rounds=0, out="fielded")
    with pytest.raises(InputError, match="at a URL that is not stored"):
        simulate(orchestrator="run", rounds=0, roster={name: f"openai/{name}" for name in "ab"}, out="fielded")
    named = {name: {key: own[key] for key in ("model", "base_url")} for name, own in roster.items()}
    assert simulate(orchestrator="run", rounds=0, roster=named, limit=2, out="fielded").complete == 2
    assert {body["temperature"] for body in server.requests} == {0.25}


@pytest.mark.slow
def test_a_cheap_model_that_gives_no_usable_speech_is_not_a_bargain(server):
    server.script = lambda body: ""
    roster = ROSTER | {"cheap": server.keys() | {"price": {"input": 0, "output": 0}}}
    result = trained("routing", roster=roster, trials=64, asks=1, checks=[], concurrency=64)
    assert set(policy_trials(result).routes) == {("opening=dear", "summary=dear")}
    assert "6 of the arm “only cheap”" in " ".join(result.notes)
    assert "It cannot be compared with using only cheap" in " ".join(result.notes)


@pytest.mark.usefixtures("no_findings")
def test_a_model_with_no_price_is_refused_only_when_dollars_count(server):
    roster = ROSTER | {"dear": server.keys() | {"model": "openai/unheard-of"}}
    with pytest.raises(InputError, match=r"usd_weight.*unheard-of|unheard-of.*usd_weight"):
        trained("routing", roster=roster)
    assert not server.requests
    assert trained("routing", roster=roster, usd_weight=0, cost_weight=0.1, trials=4, out="other").finished


@pytest.mark.slow
def test_easy_cases_get_the_cheap_workflow_and_the_policy_alone_pays_for_the_preview():
    settled = list(load_cases("generated:40"))
    cases = settled + [replace(case, id=f"{case.id}-open", evidence=(f"Exhibit {case.id}.",)) for case in settled]
    court = {"evidence": 10, "luck": 1.5, "noise": 0.1, "case_sd": 0.2}
    keys = {"procedure": "screen", "prosecution": "none", "defense": "none", "drafts": [1, 8], "cost_weight": 0.05}
    result = train(
        model="sim", target="workflow", cases=cases, sim=court, trials=200, group=2, checks=[], **keys, **QUICK
    )
    own = policy_trials(result)
    assert own.drafts.tolist() == [8 if case.endswith("open") else 1 for case in own.case_id]
    assert (own.outlook == "open").tolist() == (own.drafts == 8).tolist()
    trials = analysis.load_trials(result)
    assert (analysis.reward_gains(trials).difference > 0).all()
    spent = analysis.frontier(trials).set_index("arm").tokens
    assert spent["policy"] == pytest.approx((own.tokens_alone + own.preview_tokens).mean())
    assert spent["cheapest"] == pytest.approx(own[own.drafts == 1].tokens_alone.mean(), rel=0.15)


@pytest.mark.usefixtures("no_findings")
@pytest.mark.slow
def test_a_fielded_workflow_decides_the_team_its_order_and_its_drafts():
    trained("workflow", trials=160, sim={"teamwork": 3, "evidence": 0}, cost_weight=0.01, checks=[])
    fielded = analysis.load_trials(simulate(orchestrator="run", rounds=0, limit=4, out="fielded"))
    assert set(fielded.defense_workflow) == {"drafts"}
    assert set(fielded.defense) == {("folksy", "pedantic")}
    with pytest.raises(InputError, match="chooses the workflow"):
        simulate(orchestrator="run", teams={"defense_workflow": ["lead", "drafts"]}, out="other")


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.slow
def test_a_training_that_keeps_meeting_its_cap_ends_as_an_unbroken_one(target):
    whole = trained(target, out="whole")
    caps = [whole.tokens * n / 7 for n in range(1, 7)]
    starts = [trained(target, budget={"tokens": cap}) for cap in caps]
    last = trained(target)
    assert all(not result.finished and result.tokens <= cap for result, cap in zip(starts, caps, strict=True))
    assert sum(result.calls for result in (*starts, last)) == whole.calls
    assert read_policy("run").fingerprint == read_policy("whole").fingerprint
    assert (episodes(last), last.notes) == (episodes(whole), whole.notes)
    assert trained(target).calls == 0
    assert 0.8 < trained(target, dry_run=True, out="dry").calls / whole.calls < 4


@pytest.mark.slow
def test_a_killed_training_of_tactics_pays_for_no_stored_reply_again(server, capsys):
    keys = ["target=tactics", "procedure=screen", "trials=72", "group=4", "wave=8", "evaluations=5"]
    keys += ["cases=generated:20", "concurrency=1"]
    server.script = lambda body: f"Stay calm, {'very ' * (server.served % 9)}calm." if is_critic(body) else None
    process = start(server, *keys, command="train")
    until(lambda: server.served > 30)
    process.kill()
    process.communicate()
    assert main(command_line(server, *keys, command="train")) == 0
    assert "held-out ruling" in capsys.readouterr().out
    assert any(map(is_critic, server.requests))
    assert server.served - trained_calls("run") <= 1


def is_critic(body):
    return "Reply with that sentence alone" in " ".join(prompt_of(body).split())


def trained_calls(folder):
    with closing(sqlite3.connect(Path(folder, FILE))) as connection:
        return connection.execute("select count(*) from calls").fetchone()[0]


@pytest.mark.parametrize("target", slow_but_the_first(["routing", "workflow"]))
@pytest.mark.usefixtures("no_findings")
def test_a_branched_trial_is_the_trial_that_would_be_played_alone(target, server, monkeypatch):
    """The server's replies depend on every word of the prompt."""
    keys = {**server.keys(), "trials": 16, "evaluations": 1, "checks": [], "sim": {}, "usd_weight": 0}
    keys |= {"roster": ["openai/a", "openai/b"]} if target == "routing" else {}
    shared = trained(target, **keys, out="shared")
    monkeypatch.setattr(learner, "branched", list)
    alone = trained(target, **keys, out="alone")
    assert shared.calls < alone.calls
    first, second = (
        sorted([step.action for step in each.steps] for each in episodes(run).values()) for run in (shared, alone)
    )
    assert first == second
    assert analysis.load_trials(shared).tokens_alone.sum() == analysis.load_trials(alone).tokens_alone.sum()


@pytest.mark.parametrize("target", slow_but_the_first(TARGETS))
def test_a_planned_trial_can_be_forked_audited_and_exported(target):
    result = trained(target, checks=[], report=True)
    trial = policy_trials(result).trial_id.iloc[0]
    is_opening = ["opening" in step.label for step in episodes(result)[trial].steps]
    place = {"trial": trial, "step": is_opening.index(True), "speech": "Words.", "repeats": 2}
    forked = analysis.load_trials(fork(source=result, **place, out="fork", **QUICK))
    assert set(forked.status) == {"complete"}
    assert audit(source=result, probes=["order"], limit=3, out="audit", **QUICK).finished
    assert export_chats(result, "chats.jsonl").read_text(encoding="utf-8").count("\n") > 10


@pytest.mark.parametrize(
    ("target", "keys", "message"),
    [
        ("routing", {"roster": ["sim/one"]}, "2 to 10 models"),
        ("routing", {"roster": ROSTER | {"dear": {"modle": "sim"}}}, "Did you mean 'roster.dear.model'"),
        ("routing", {"policy": "thompson"}, "no use in target=routing"),
        ("workflow", {"defense": "all"}, "directs one team"),
        ("routing", {"group": 1}, "Raise group="),
        ("workflow", {"defense": "none", "drafts": 1}, "nothing to choose"),
        ("workflow", {"temperature": 0}, "Drafts must differ"),
        ("workflow", {"human": ["defense"]}, "Remove defense"),
        ("tactics", {"trials": 8}, "Raise trials= to 72"),
        ("tactics", {"cases": "generated:8"}, "Add cases"),
        ("tactics", {"tactics": "missing.yaml"}, "missing.yaml"),
    ],
)
def test_bad_keys_are_refused_before_a_folder_is_made(target, keys, message):
    with pytest.raises(InputError, match=message):
        trained(target, **keys)
    assert not Path("run").exists()


@pytest.mark.usefixtures("no_findings")
@pytest.mark.parametrize("target", slow_but_the_first(["routing", "workflow", "tactics"]))
def test_every_plan_can_be_trained_against_an_orchestrator(target):
    opponents = [["folksy"], ["pedantic"]]
    train(model="sim", side="prosecution", prosecution=opponents, rounds=0, out="opponent", checks=[], **QUICK, **SMALL)
    met = {
        tuple(each.spec["prosecution"])
        for each in episodes(trained(target, orchestrator="opponent", checks=[])).values()
    }
    assert set() < met <= {("folksy",), ("pedantic",)}


@pytest.mark.usefixtures("no_findings")
def test_a_routing_is_trained_over_several_teams_whose_arms_share_one_in_each_match():
    result = trained("routing", defense=[["folksy"], ["pedantic"]], checks=[])
    tested = {
        (e.spec["match"], *e.spec["defense"]) for e in episodes(result).values() if e.spec["stage"] == "evaluation"
    }
    assert (len(tested), {team for _, team in tested}) == (6, {"folksy", "pedantic"})
    fielded = simulate(orchestrator="run", rounds=0, limit=1, out="fielded")
    assert sorted(each.spec["defense"] for each in episodes(fielded).values()) == [["folksy"], ["pedantic"]]
