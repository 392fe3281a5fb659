"""`mootcourt train`, and fielding what it saved."""

import shutil
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import QUICK, command_line, episodes, simulate, slow_but_the_first, start, until
from loopback import error, is_judge, prompt_of
from mootcourt import InputError, analysis
from mootcourt.agents.policies.saved import read_policy
from mootcourt.envs import Case, load_cases
from mootcourt.envs.teams import TRAITS
from mootcourt.experiments import run, train
from mootcourt.experiments.api import job_for
from mootcourt.experiments.cli import main
from mootcourt.experiments.learning.matches import split
from mootcourt.experiments.trials.spec import Spec

PLAIN = {"by_kind": {}, "counters": {}, "trait": {}, "evidence": 0, "slot": 0}
CONTEXTUAL = PLAIN | {"counters": {TRAITS[i - 1]: {trait: 2} for i, trait in enumerate(TRAITS)}}
SMALL = {"trials": 48, "evaluations": 10, "rounds": 0, "cases": "generated:30"}


def trained(**keys):
    return train(**{"model": "sim", "max_issues": 1, "out": "run", **QUICK, **keys})


def findings(result):
    return " ".join(result.notes)


@pytest.mark.slow
def test_it_learns_what_is_planted_and_a_second_judge_shows_whose_taste_that_was():
    deaf = {"model": "sim/deaf", "sim": PLAIN}
    result = trained(sim=CONTEXTUAL, trials=640, evaluations=180, rival=deaf, checks=[], report=True)
    trials = analysis.load_trials(result)
    assert result.complete == result.planned == len(trials)
    assert "The result for the policy minus best fixed depends on the judge" in findings(result)
    assert "the gain does not carry over" in findings(result)
    assert analysis.claims(trials).status.tolist() == ["untested"] * 3 + ["supported"]
    stages = trials.groupby("stage").case_id.agg(set)
    assert not stages["train"] & stages["evaluation"]
    chosen = analysis.choices(trials, "opponent").set_index(["opponent", "trait"]).rate
    counters = chosen.index.isin([(trait, TRAITS[i - 1]) for i, trait in enumerate(TRAITS)])
    assert chosen[counters].mean() > 2 * chosen[~counters].mean()
    arms = analysis.held_out(trials).set_index("arm")
    assert arms.elo["policy"] > arms.elo["best fixed"] > arms.elo["random"]
    assert arms.trials.tolist() == [180] * 3
    assert all(f'id="{name}"' in Path("run/report.html").read_text() for name in ("held-out", "learning", "choices"))


@pytest.mark.slow
def test_nothing_planted_claims_no_gain():
    assert "It beats" not in findings(trained(sim={"strength": 0}, trials=160, evaluations=90, checks=[]))


def test_the_evaluation_gives_known_answers():
    def row(match, arms, won, confidence=0.8, **more):
        facts = {"case_id": match, "match": match, "arms": arms, "confidence": confidence, "reason": None}
        facts |= {"winner": "defense" if won else "prosecution", "status": "complete", "run": "r"}
        return {"prosecution": (), "defense": arms, "stage": "evaluation", "orchestrated": "defense", **facts, **more}

    rows = [row(n, ("policy",), n < 6, 0.9) for n in range(8)] + [row(n, ("best fixed",), n < 2) for n in range(8)]
    rows += [row(8, ("best fixed", "policy"), True), row(9, ("best fixed",), True)]
    rows += [row(9, ("policy",), False, winner=None, status="invalid", reason="malformed_team")]
    (gain,) = analysis.gains(pd.DataFrame(rows)).itertuples()
    assert (gain.difference, gain.ahead, gain.strict, gain.matches) == pytest.approx((4 / 9, 6.5 / 9, 3 / 10, 9))


@given(
    st.lists(st.tuples(st.sampled_from("abcdefgh"), st.sampled_from(["", "x", "y"])), max_size=12), st.integers(0, 9)
)
def test_twins_and_copies_are_never_split(rows, seed):
    cases = [
        Case(id=str(n), summary=text, group=group) for n, (text, group) in enumerate([*rows, ("1", ""), ("2", "")])
    ]
    parts = split(cases, 0.3, seed)
    first, second = ({name for case in part for name in (case.summary, case.group) if name} for part in parts)
    assert (len(parts[0]) + len(parts[1]), bool(first), bool(second), first & second) == (len(cases), True, True, set())


@pytest.mark.parametrize(
    "keys", [{}, {"policy": "playbook"}, {"policy": "linucb", "estimator": "baseline", "group": 1}]
)
@pytest.mark.slow
def test_a_training_that_keeps_stopping_ends_with_the_same_policy(keys):
    whole = trained(**SMALL, **keys, wave=16, out="whole")
    starts = [trained(**SMALL, **keys, wave=16, budget={"tokens": whole.tokens * n / 6}) for n in range(1, 6)]
    last = trained(**SMALL, **keys, wave=16)
    assert not any(result.finished for result in starts)
    assert sum(result.calls for result in (*starts, last)) == whole.calls
    assert read_policy("run").fingerprint == read_policy("whole").fingerprint
    assert (episodes(last), last.notes) == (episodes(whole), whole.notes)
    assert trained(**SMALL, **keys, wave=16).calls == 0


@pytest.mark.slow
def test_a_killed_training_pays_for_no_stored_reply_again(server, capsys):
    keys = ["trials=24", "wave=8", "evaluations=5", "rounds=0", "cases=generated:20", "concurrency=1", "checks=[]"]
    process = start(server, *keys, command="train")
    until(lambda: server.served > 70)
    process.kill()
    process.communicate()
    with pytest.raises(InputError, match="has not finished training"):
        simulate(orchestrator="run", out="fielded")
    assert main(command_line(server, *keys, command="train")) == 0
    assert "held-out ruling" in capsys.readouterr().out
    assert server.served - analysis.load_trials("run").calls.sum() <= 1


@pytest.mark.usefixtures("no_findings")
def test_a_failed_trial_stops_the_training_and_is_played_on_resume(server):
    keys = {**server.keys(), **SMALL, "trials": 16, "retry": {"attempts": 1}}
    server.script = lambda body: error(500) if is_judge(body) and server.served > 30 else None
    assert not trained(**keys).finished
    assert read_policy("run").progress["steps"] == 1
    server.script = lambda body: None
    assert trained(**keys).finished


@pytest.mark.slow
def test_a_playbook_is_revised_by_a_hosted_model_and_invented_traits_reach_the_advocates(server):
    answers = iter(["folksy, witty, pedantic", "I would rather not.", "tenacious, folksy, methodical"] * 99)

    def script(body):
        asked = prompt_of(body)
        return "PREFER WIT" if "Revise" in asked else next(answers) if "three styles" in asked else None

    server.script = script
    keys = {**server.keys(), **SMALL, "policy": "playbook", "trials": 16, "wave": 8, "report": True}
    result = trained(**keys)
    prompts = [prompt_of(body) for body in server.requests]
    assert any("Be witty in everything" in prompt for prompt in prompts)
    assert any("> PREFER WIT" in prompt and "three styles" in prompt for prompt in prompts)
    assert result.tokens == server.tokens
    trials = analysis.load_trials(result)
    assert analysis.invented_traits(trials).trait.tolist() == ["witty"]
    assert set(trials[trials.status == "invalid"].reason) == {"malformed_team"}
    assert "PREFER WIT" in Path("run/report.html").read_text()
    with pytest.raises(InputError, match=r"To allow that, add learner\.model"):
        simulate(orchestrator="run", out="fielded")
    with pytest.raises(InputError, match=r"learner\.base_url"):
        simulate(orchestrator="run", out="fielded", learner={"model": keys["model"]})
    served = server.served
    fielded = simulate(
        orchestrator="run", out="fielded", learner={"base_url": keys["base_url"], "model": keys["model"]}
    )
    assert (fielded.complete, server.served > served) == (10, True)


@pytest.mark.slow
def test_it_starts_from_earlier_trials_but_never_from_held_out_cases():
    court = PLAIN | {"trait": {"folksy": 3}}
    simulate(sim=court, cases="generated:30", defense="all", max_issues=1, limit=12, out="earlier")
    result = trained(sim=court, cases="generated:30", trials=0, evaluations=9, source="earlier")
    assert analysis.choices(analysis.load_trials(result), "judge_model").set_index("trait").rate["folksy"] == 1
    held_out = split(load_cases("generated:30"), 0.3, 0)[1]
    simulate(cases=held_out, defense="uniform", out="leaky")
    with pytest.raises(InputError, match="nothing to learn from"):
        trained(cases="generated:30", source="leaky", out="other")


def test_either_side_trains_against_the_other_and_is_fielded(caplog):
    court = PLAIN | {"trait": {"folksy": 4}}
    trained(**SMALL | {"rounds": 1, "trials": 96}, sim=court, out="defense")
    rival = analysis.load_trials(trained(**SMALL, sim=court, side="prosecution", orchestrator="defense", out="state"))
    assert all("folksy" in team for team in rival.defense)
    fielded = analysis.load_trials(simulate(orchestrator="defense", cases="generated:8", repeats=2, report=True))
    assert Counter(fielded.orchestrated) == {"defense": 16}
    assert "was trained on" in caplog.text
    shutil.copy("state/policy.safetensors", "defense")
    with pytest.raises(InputError, match="different study"):
        simulate(orchestrator="defense", cases="generated:8", repeats=2)


@pytest.mark.parametrize(
    ("teams", "seen"), slow_but_the_first([({}, 0), ({"draft": "open"}, 3), ({"draft": "open", "picks": 1}, 1)])
)
def test_your_own_policy_trains_as_a_captain_and_sees_what_the_draft_shows(teams, seen):
    Path("my_policy.py").write_text(
        "from mootcourt.agents import Choice\n"
        "class Mirror:\n"
        "    def __init__(self, setting): self.seen = set()\n"
        "    def choose(self, briefs, count, explore):\n"
        "        return [[Choice((*brief.opponent, 'witty', 'wry', 'dry')[:3])] for brief in briefs]\n"
        "    def update(self, lessons): self.seen |= {len(lesson.brief.opponent) for lesson in lessons}\n"
        "    def state(self): return {'seen': list(self.seen)}\n"
        "    def restore(self, state): self.seen = set(state['seen'])\n"
    )
    result = trained(**SMALL | {"trials": 16}, env="mootcourt/teams-v0", teams=teams, policy="my_policy:Mirror")
    assert read_policy("run").state == {"seen": [seen]}
    trials = analysis.load_trials(result).query("stage == 'train'")
    assert trials.defense_drafted.tolist() == trials.defense.tolist()
    assert {len(set(row.defense) & set(row.prosecution)) for row in trials.itertuples()} == {seen}


def test_a_dry_run_makes_no_call_and_counts_the_orchestrators_own(server):
    keys = {**server.keys(), **SMALL, "dry_run": True, "checks": [], "policy": "playbook", "scouting": 8}
    trials = [spec for spec in job_for("train", keys).plan() if isinstance(spec, Spec)]
    in_trials = sum(len(list(spec.calls())) for spec in trials)
    assert len(trials) == 48 + 8 + 4 * 10
    assert (trained(**keys).calls, server.requests) == (in_trials + 48 + 1 + 2 * 10, [])


@pytest.mark.usefixtures("no_findings")
def test_a_dry_run_counts_shared_beginnings_once_and_the_checks_too():
    assert trained(**SMALL, dry_run=True).calls == pytest.approx(trained(**SMALL).calls, rel=0.2)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"policy": "thomson"}, "Did you mean 'thompson'"),
        ({"policy": "lora", "learner": {"model": "openai/x"}}, "policy=playbook"),
        ({"learner": {"kl": 1}}, "no use in policy=gradient"),
        ({"group": 1}, "Raise group="),
        ({"defense": ["folksy"]}, "one team"),
        ({"limit": 1}, "two or more different cases"),
        ({"repeats": 2}, "repeats= has no use in train"),
        ({"orchestrator": "nowhere"}, "holds no policy"),
    ],
)
def test_bad_keys_are_refused_before_a_folder_is_made(keys, message):
    with pytest.raises(InputError, match=message):
        trained(**keys)
    assert not Path("run").exists()


@pytest.mark.usefixtures("no_findings")
def test_a_fielded_side_takes_no_team_of_its_own():
    trained(**SMALL, checks=[], out="policy")
    with pytest.raises(InputError, match="Remove defense="):
        run(model="sim", orchestrator="policy", defense=["folksy"])


def test_a_playbook_reaches_its_sides_server_and_stops_when_it_writes_no_team(server):
    result = trained(**SMALL, policy="playbook", wave=8, asks=1, seats={"defense": server.keys()})
    assert "no result for a well-formed team" in result.stopped
    assert server.served == 10 + 2 * 8


@pytest.mark.slow
def test_each_job_of_a_sweep_has_its_own_findings_and_a_hung_jury_is_half_a_win(capsys):
    keys = ["trials=8", "evaluations=12", "rounds=0", "cases=generated:30", "jury.size=2", "sim.noise=9"]
    assert main(["train", "-m", "model=sim", "side=prosecution,defense", *keys, "out=run"]) == 0
    for text in (capsys.readouterr().out, Path("run/report.html").read_text(encoding="utf-8")):
        assert all(f"side={side}: Over 12 held-out rulings" in text for side in ("prosecution", "defense"))
    trials = analysis.load_trials("run/side=defense")
    tested = trials[trials.stage == "evaluation"]
    own = tested[["policy" in arms for arms in tested.arms]]
    assert own.winner.isna().any()
    assert analysis.held_out(trials).rate[0] == pytest.approx(
        own.winner.map({"defense": 1, "prosecution": 0}).fillna(0.5).mean()
    )


@pytest.mark.usefixtures("no_findings")
def test_a_fielded_policy_can_have_baselines_beside_it():
    train(model="sim", procedure="screen", trials=8, evaluations=1, checks=[], out="policy", **QUICK)
    result = simulate(
        orchestrator="policy", procedure="screen", cases="twins", limit=4, debate={"baselines": ["direct"]}
    )
    played = [(each.kind, each.spec.get("orchestrated")) for each in episodes(result).values()]
    assert sorted(played) == [("baseline", None)] * 4 + [("trial", "defense")] * 4
    assert result.complete == result.planned
