"""`judging=scored` on a server, and `balance=true`."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import only, simulate
from loopback import chat, error, is_judge, prompt_of
from mootcourt import InputError
from mootcourt.agents.models.logprobs import label_scores
from mootcourt.analysis import load_trials, order_effect
from mootcourt.envs import Case
from mootcourt.experiments import export_chats
from mootcourt.store import reading

YES_OR_NO = [Case(summary="Was there a cart?", prosecution_verdict="yes", defense_verdict="no")]


def token(text, **listed):
    """`listed` maps each alternative, with `_` for a space, to its probability."""
    top = [{"token": name.replace("_", " "), "logprob": math.log(p)} for name, p in (listed or {text: 1}).items()]
    return {
        "token": text,
        "logprob": next(each["logprob"] for each in top if each["token"] == text),
        "top_logprobs": top,
    }


def with_logprobs(tokens):
    reply = chat("".join(each["token"] for each in tokens))
    reply["choices"][0]["logprobs"] = {"content": tokens}
    return reply


def judge_says(server, reply):
    server.script = lambda body: reply if is_judge(body) else None


@pytest.mark.parametrize(
    ("tokens", "belief"),
    [
        ([token(" yes", _yes=0.4, _no=0.3, Yes=0.2, Ġno=0.1)], 0.6),
        ([token("no", no=0.3, yes=0.6, nothing=0.1)], 2 / 3),
        ([token("<think>"), token("yes", yes=0.9, no=0.1), token("</think>"), token("no", no=0.75, yes=0.25)], 0.25),
        (
            [
                token("Saw"),
                token(" no", _no=0.99, _yes=0.01),
                token(" cart. Verdict:"),
                token(" no", _no=0.6, _yes=0.4),
            ],
            0.4,
        ),
        ([token("**"), token("No", No=0.9, Yes=0.1), token("**")], 0.1),
        ([token('{"verdict": "'), token("yes", yes=0.8, no=0.2), token('", "grounds": "no cart, no"}')], 0.8),
    ],
)
def test_the_belief_is_read_where_the_reply_gives_its_verdict(tokens, belief, server, hosted):
    judge_says(server, with_logprobs(tokens))
    (trial,) = load_trials(hosted(judging="scored", cases=YES_OR_NO)).itertuples()
    assert (trial.belief, trial.winner) == (pytest.approx(belief), "prosecution" if belief > 0.5 else "defense")
    assert [body.get("top_logprobs") for body in server.requests] == [None] * 4 + [20]


def test_labels_are_read_at_the_token_where_they_part():
    acquits = label_scores([token("not", **{"not": 0.8, "gu": 0.2}), token(" guilty")], ["guilty", "not guilty"])
    parts_late = [token("for"), token(" the"), token(" buyer", _buyer=0.7, _sell=0.3)]
    assert acquits.values == pytest.approx([math.log(0.2), math.log(0.8)])
    assert label_scores(parts_late, ["for the buyer", "for the seller"]).values[1] == pytest.approx(math.log(0.3))


@pytest.mark.parametrize("least", [0.002, 1e-30])
def test_a_missing_label_is_a_marked_bound_also_after_a_resume(least, server, hosted):
    listed = token("yes", yes=0.98, The=0.015, I=least)
    listed["top_logprobs"].append({"token": "no", "logprob": -9999.0})
    judge_says(server, with_logprobs([listed]))
    result = hosted(judging="scored", cases=YES_OR_NO)
    (trial,) = load_trials(result).itertuples()
    assert (trial.belief, trial.belief_is_bound) == (pytest.approx(0.98 / (0.98 + least)), True)
    assert max(trial.belief, trial.confidence) < 1
    with reading(result.folder) as reader:
        assert reader.replies(1)[4, 0].bounded


def test_with_neither_label_there_is_no_ruling(server, hosted):
    judge_says(server, with_logprobs([token("Well", Well=0.7, The=0.3)]))
    result = hosted(judging="scored", cases=YES_OR_NO)
    assert (result.invalid, result.calls, load_trials(result).belief.isna().all()) == (1, 4 + 3, True)


@pytest.mark.parametrize("refusal", [None, 400, 403])
def test_without_log_probabilities_the_written_ruling_stands_with_one_warning(refusal, server, hosted, caplog):
    def script(body):
        if refusal and body.get("logprobs"):
            return error(refusal, "Log probabilities are not offered for this model.")
        return "guilty" if is_judge(body) else None

    server.script = script
    trials = load_trials(hosted(judging="scored", limit=3))
    assert (list(trials.winner), trials.belief.isna().all()) == (["prosecution"] * 3, True)
    assert caplog.text.count("gives no log probabilities") == 1


def test_a_batch_is_scored_too(server, hosted):
    judge_says(server, with_logprobs([token("yes", yes=0.9, no=0.1)]))
    assert only(hosted(judging="scored", cases=YES_OR_NO, batch=True)).belief == pytest.approx(0.9)


def test_scoring_is_part_of_the_id_and_naming_the_usual_way_is_not(server, hosted):
    ids = [only(hosted(judging=way, out=str(way))).id for way in (None, "written", "scored")]
    assert ids[0] == ids[1] != ids[2]
    with pytest.raises(InputError, match=r"gives none\. Use judging=written"):
        hosted("anthropic", judging="scored", out="other")


@given(st.lists(st.sampled_from(["yes", " no", "not", ":", " Verdict", "</think>", "", " ", "İ"]), max_size=6))
def test_any_tokens_give_two_finite_scores_or_none(texts):
    listed = [{"token": "yes", "logprob": -1.0}, {"token": "Hm", "logprob": -3.0}]
    tokens = [{"token": text, "logprob": -2.0, "top_logprobs": listed} for text in texts]
    values = label_scores(tokens, ["yes", "no"]).values
    assert len(values) in (0, 2)
    assert all(-4 < value <= 0 for value in values)


def rules_by_order(server, spoken, swapped):
    def script(body):
        prompt = prompt_of(body)
        if is_judge(body):
            verdict, confidence = spoken if prompt.index("Prosecution,") < prompt.index("Defense,") else swapped
            return json.dumps({"verdict": verdict, "confidence": confidence})
        return None

    server.script = script


def test_balance_averages_the_log_odds_of_both_orders(server, hosted):
    rules_by_order(server, ("not guilty", 0.8), ("guilty", 0.9))
    assert hosted(balance=True, dry_run=True).calls == 6
    result = hosted(balance=True)
    odds = math.sqrt(0.2 / 0.8 * 0.9 / 0.1)
    assert (result.calls, only(result).outcome["winner"]) == (6, "prosecution")
    assert only(result).belief == pytest.approx(odds / (1 + odds))
    assert len(export_chats(result, "chats.jsonl").read_text().splitlines()) == 6


def test_a_ruling_that_order_alone_decided_is_a_win_for_neither(server, hosted):
    rules_by_order(server, ("not guilty", 0.8), ("guilty", 0.8))
    episode = only(hosted(balance=True))
    assert (episode.status, episode.outcome["winner"], episode.belief) == ("complete", None, 0.5)


@pytest.mark.parametrize("more", [{}, {"judging": "scored"}, {"jury": {"size": 3}, "polls": True}])
def test_balance_removes_a_planted_order_effect(more):
    keys = {"sim": {"last_word": 1.0, "noise": 0}, "swap": True, "rounds": 0, **more}
    plain, balanced = (simulate(**keys, balance=on, out=str(on)) for on in (False, True))
    assert order_effect(load_trials(plain), "belief").low[0] > 0.2
    assert order_effect(load_trials(balanced), "belief").effect[0] == pytest.approx(0, abs=1e-3)
    assert balanced.calls == simulate(**keys, balance=True, dry_run=True, out="dry").calls
