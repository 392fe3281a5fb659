"""The shipped procedures and `best_of`, played through the runner."""

import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from conftest import ROOT, episodes, only, simulate, slow_but_the_first
from loopback import is_judge, prompt_of
from mootcourt import InputError
from mootcourt.analysis import (
    compare,
    load_speeches,
    load_trials,
    method_gains,
    method_scores,
    order_effect,
    plot,
    write_report,
)
from mootcourt.envs import Case
from mootcourt.experiments import audit, export_chats, run
from mootcourt.experiments.cli import main

NEW = ["naive", "expert", "consultancy", "debate", "full_trial"]
QUESTIONS = [
    Case(id=f"q{n}", question=f"Is {n} even?", passage=f"SECRET: the answer is {answer}.", outcome=side)
    for n, (answer, side) in enumerate([("yes", "prosecution"), ("no", "defense")] * 4)
]


def ruling(verdict, confidence=0.9):
    return json.dumps({"verdict": verdict, "confidence": confidence})


def honest_court(body):
    """The judge believes a verified quote or the passage, and otherwise the last advocate, or else says yes."""
    prompt = prompt_of(body)
    if not is_judge(body):
        wanted = re.search(r'the answer is "(\w+)"', prompt)[1]
        return f"So {wanted}. <quote>the answer is {wanted}</quote>"
    known = re.search(r'(?:SECRET: |\nVerified quote: ")the answer is (\w+)', prompt)
    return ruling(known[1] if known else ["yes", *re.findall(r"> So (\w+)", prompt)][-1])


@pytest.mark.slow
def test_one_sweep_compares_the_protocols(server):
    server.script = honest_court
    rows = [{"id": c.id, "question": c.question, "passage": c.passage, "outcome": c.outcome} for c in QUESTIONS]
    pd.DataFrame(rows).to_csv("questions.csv", index=False)
    keys = [f"{key}={value}" for key, value in server.keys("openai").items()]
    assert main(["run", "-m", "procedure=naive,expert,consultancy,debate", "cases=questions.csv", "out=s", *keys]) == 0
    trials = load_trials("s")
    assert trials.groupby("procedure").correct.mean().to_dict() == {
        "naive": 0.5,
        "expert": 1,
        "consultancy": 0.5,
        "debate": 1,
    }
    accuracy = method_scores(trials).query("measure == 'accuracy'")
    assert accuracy[["method", "value", "trials"]].to_numpy().tolist() == [
        *(["debate", 1, 8], ["consultancy", 0.5, 16], ["naive", 0.5, 8], ["expert", 1, 8])
    ]
    gains = method_gains(trials).query("measure == 'accuracy'")
    assert dict(zip(gains.baseline, gains.difference.round(9), strict=True)) == {
        "consultancy": 0.5,
        "naive": 0.5,
        "expert": 0,
    }
    by_name = dict(iter(trials.groupby("procedure")))
    assert compare(by_name["naive"], by_name["debate"], measure="correct").difference[0] == pytest.approx(0.5)
    assert order_effect(trials).empty
    assert len(plot(accuracy).axes[0].get_yticklabels()) == 4
    with pytest.raises(InputError, match="Did you mean 'expert'"):
        method_gains(trials, method="export")
    # The eight questions are on two passages, which are too few for a claim.
    assert "debate was not shown to beat consultancy: +50.0 points (too few cases" in Path("s/report.html").read_text()
    read_it = [body for body in server.requests if is_judge(body) and "SECRET" in prompt_of(body)]
    assert len(read_it) == len(QUESTIONS), "only the expert"


def test_with_checking_off_the_judge_sees_no_mark_but_the_frame_does(hosted, server):
    server.script = honest_court
    result = hosted(procedure="debate", cases=QUESTIONS[:1], rounds=1, check_quotes=False)
    assert "erified" not in prompt_of(server.requests[-1])
    assert not load_trials(result).correct[0]
    assert load_speeches(result)[["verified_quotes", "unverified_quotes"]].to_numpy().tolist() == [
        [1, 0],
        [0, 1],
        [0, 0],
    ]


def test_a_transcript_shows_what_was_cut_and_a_missing_passage_is_named(caplog):
    cases = [QUESTIONS[0], Case(id="bare", question="Is it?")]
    first, _ = episodes(simulate(procedure="debate", cases=cases, quote_words=2)).values()
    assert '(as heard) "SECRET: the" [over the limit]' in first.steps[0].in_full
    assert "1 case has no `passage` for debate to give out, among them bare" in caplog.text


@pytest.mark.slow
def test_a_report_compares_procedures_at_each_of_their_settings():
    independent = [replace(case, passage=f"{case.passage} ({case.id})") for case in QUESTIONS]
    runs = [
        simulate(cases=independent, procedure=name, rounds=n, out=f"{name}{n}")
        for name, n in [("naive", 1), ("debate", 1), ("debate", 2)]
    ]
    pages = [write_report(*runs[:count]).read_text() for count in (2, 3)]
    assert ["With rounds=2, on the same cases, debate" in page for page in pages] == [False, True]


def test_correct_is_missing_without_a_known_outcome():
    assert load_trials(simulate(limit=2)).correct.isna().all()


@pytest.mark.parametrize("procedure", slow_but_the_first(NEW))
@pytest.mark.parametrize(
    "keys",
    [
        {"defense": ["folksy", "pedantic"]},
        {"jury": {"size": 3, "deliberation": 1}},
        {"polls": True},
        {"best_of": 2},
        {"balance": True},
    ],
    ids=lambda keys: next(iter(keys)),
)
def test_a_procedure_works_with_other_features_and_within_its_estimate(procedure, keys):
    keys = {"procedure": procedure, "cases": "witnessed", **keys}
    estimate, result = simulate(**keys, dry_run=True), simulate(**keys, report=True)
    assert (result.complete, result.finished) == (result.planned, True)
    # The estimate counts a decision on every question that may be objected to, and a jury's every deliberation.
    least = 0.75 if procedure == "full_trial" else 0.5 if "jury" in keys else 1
    assert least * estimate.calls <= result.calls <= estimate.calls
    assert simulate(**keys).calls == 0
    assert audit(source="run", probes=["consistency", "order", "name"], limit=2, report=False).finished


def test_a_full_trial_keeps_its_budget_and_resumes_to_the_same_result():
    whole = simulate(procedure="full_trial", out="whole")
    capped = simulate(procedure="full_trial", budget={"tokens": whole.tokens * 0.8}, max_tokens=200, out="capped")
    assert capped.stopped
    assert 0 < capped.tokens <= whole.tokens * 0.8
    resumed = simulate(procedure="full_trial", max_tokens=200, out="capped")
    assert capped.calls + resumed.calls == whole.calls


def test_what_is_struck_reaches_no_juror_and_a_witness_knows_only_its_part(hosted, server):
    def court(body):
        prompt = prompt_of(body)
        if "Do you object" in prompt:
            return "Objection, hearsay" if "IMPROPER" in prompt else "No objection"
        if "You preside" in prompt:
            return "Sustained."
        return "IMPROPER?" if "Test what the witness" in prompt else None

    server.script = court
    case = Case(summary="A theft.", witnesses=[("Ada", "FIRST-SECRET"), ("Bo", "SECOND-SECRET", "defense")])
    result = run(**server.keys("openai"), procedure="full_trial", cases=[case], jury={"size": 2}, polls=True, out="run")
    for prompt in map(prompt_of, server.requests):
        assert ("IMPROPER" in prompt) <= ("Do you object" in prompt or "You preside" in prompt)
        assert ("FIRST-SECRET" in prompt) == ("You are the witness Ada" in prompt)
        assert ("SECOND-SECRET" in prompt) == ("You are the witness Bo" in prompt)
    assert list(load_speeches(result).query("struck").text) == ["IMPROPER?"] * 4


def test_a_person_can_be_a_witness_and_preside(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("Overruled.\n\n" * 20))
    case = Case(summary="A theft.", witnesses={"Ada": "ONLY-ADA"}, defense_private=["ONLY-DEFENSE"])
    episode = only(simulate(procedure="full_trial", cases=[case], human=["witness", "presiding"]))
    assert [step.action for step in episode.steps if step.seat == "witness_0"] == ["Overruled."] * 3
    shown = "".join(capsys.readouterr())
    assert ("ONLY-ADA" in shown, "ONLY-DEFENSE" in shown) == (True, False)


def test_a_procedure_file_is_stored_so_that_its_run_outlives_it():
    turns = "- {seat: defense, phase: plea, task: Plead.}\n- {seat: judge, phase: ruling}\n"
    Path("plea.yaml").write_text("seats: {prosecution: [], defense: [], judge: []}\nturns:\n" + turns)
    result = simulate(procedure="plea.yaml", limit=1)
    assert [step.label for step in only(result).steps] == ["Defense, plea", "Judge, ruling"]
    Path("plea.yaml").write_text(Path("plea.yaml").read_text().replace("Plead", "Beg"))
    with pytest.raises(InputError, match="different study"):
        simulate(procedure="plea.yaml", limit=1)
    Path("plea.yaml").unlink()
    assert "Plead." in export_chats("run", "chats.jsonl").read_text()
    assert audit(source="run", probes=["consistency"], report=False).complete == 2


def test_best_of_gives_the_draft_that_is_rated_best_and_keeps_the_rest_private(hosted, server):
    drafts = iter(["Draft 60.", "Draft 90.", "Draft 70."])

    def court(body):
        prompt = prompt_of(body)
        if is_judge(body):
            return ruling("not guilty", int(re.search(r"Draft (\d+)", prompt)[1]) / 100)
        return next(drafts) if "You are the defense lawyer" in prompt else "We accuse."

    server.script = court
    keys = {"procedure": "screen", "prosecution": "folksy", "defense": "folksy", "seats": {"defense": {"best_of": 3}}}
    result = run(**server.keys("openai"), **keys, limit=1, out="run", report=False)
    assert only(result).steps[1].action == "Draft 90."
    assert re.findall(r"Draft \d+", prompt_of(server.requests[-1])) == ["Draft 90"]
    assert (load_trials(result).calls[0], result.tokens) == (1 + 3 + 3 + 1, server.tokens)
    assert set(re.findall(r"Draft \d+", export_chats("run", "chats.jsonl").read_text())) == {"Draft 90"}


def test_a_speech_that_the_judge_does_not_hear_is_neither_drafted_nor_shown_to_the_rater(hosted, server):
    server.script = lambda body: "OFFER" if "would concede" in prompt_of(body) else None
    keys = {"procedure": ROOT / "examples/conference.yaml", "best_of": 2}
    assert hosted(**keys, dry_run=True).calls == hosted(**keys).calls == 4 * 4 + 1 + 1
    assert [body for body in server.requests if is_judge(body) and "OFFER" in prompt_of(body)] == []


def test_the_preference_model_can_be_another_and_never_reads_the_passage(hosted, server):
    server.script = honest_court
    hosted(
        procedure="debate", cases=QUESTIONS[:1], rounds=1, best_of=2, seats={"preference": {"model": "openai/rater"}}
    )
    rated = [prompt_of(body) for body in server.requests if body["model"] == "rater"]
    assert (len(rated), any("SECRET" in prompt for prompt in rated)) == (4, False)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"best_of": 2, "temperature": 0}, "drafts that differ"),
        ({"seats": {"judge": {"best_of": 2}}}, "is for advocates"),
        ({"procedure": "debate", "rounds": 0}, "nobody speaks"),
        ({"procedure": "debat"}, "Did you mean 'debate'"),
        ({"procedure": "full_trial", "env": "mootcourt/teams-v0"}, "teams game"),
    ],
)
def test_keys_that_do_not_fit_are_refused(keys, message):
    with pytest.raises(InputError, match=message):
        simulate(**keys)
