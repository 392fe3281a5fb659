"""Both hosted clients, through the real SDKs, against the loopback server."""

import json
import socket
import time
from email.utils import formatdate
from pathlib import Path

import pytest
from aiohttp import web

from conftest import episodes, only
from loopback import chat, error, is_judge, prompt_of
from mootcourt import InputError
from mootcourt.agents.models.faults import wait_hint
from mootcourt.analysis import load_trials
from mootcourt.envs import Case

both = pytest.mark.parametrize("provider", ["openai", "anthropic"])


def first_calls(*replies):
    queue = list(replies)
    return lambda body: queue.pop(0) if queue else None


def judge_says(reply):
    return lambda body: reply if is_judge(body) else None


@both
def test_a_trial_is_played_billed_and_keeps_its_key_out_of_the_folder(hosted, server, provider, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "sk-secret-key")
    result = hosted(provider, rounds=3, price={"input": 2, "output": 2, "cached": 2, "cache_write": 2})
    assert (result.complete, result.calls, result.tokens) == (1, 17, server.tokens)
    assert result.usd == pytest.approx(server.tokens * 2e-6)
    assert "sk-secret-key" in server.headers[0].get("Authorization", server.headers[0].get("x-api-key"))
    first, last = ({k.lower(): v for k, v in server.headers[i].items()} | {"content-length": 0} for i in (0, -1))
    assert first == last
    server.script = lambda body: error(400, "The key sk-secret-key cannot do that.")
    assert hosted(provider, repeats=2, rounds=3).failed == 1
    assert not any(b"secret" in file.read_bytes() for file in Path("run").iterdir())


def test_each_seat_sees_only_what_is_its_own(hosted, server):
    case = Case(id="HIDDEN", summary="A theft.", outcome="defense", defense_private=["ALIBI"])
    server.script = lambda body: None if is_judge(body) else chat("<think>PLAN</think>Hear me.", reasoning="PLOT")
    seats = {"defense": {"model": "openai/other", "temperature": 0.2}}
    result = hosted(cases=[case], prosecution=["folksy"], defense=["pedantic"], seats=seats)
    words = ("folksy", "pedantic", "ALIBI", "PLAN", "PLOT", "HIDDEN")
    seen = [[word for word in words if word in json.dumps(body)] for body in server.requests]
    assert seen == [["folksy"], ["pedantic", "ALIBI"]] * 2 + [[]]
    assert [(body["model"], body.get("temperature")) for body in server.requests[:2]] == [
        ("gpt-4o-mini", None),
        ("other", 0.2),
    ]
    assert (only(result).steps[0].action, only(result).steps[0].notes["reasoning"]) == (
        "Hear me.",
        "PLOTPLAN",
    )


def test_single_mode_gives_one_advocate_every_trait(hosted, server):
    hosted(mode="single", persona_first=True, prosecution=["folksy", "pedantic"], defense=[])
    systems = [body["messages"][0]["content"] for body in server.requests]
    assert [("folksy" in text, "pedantic" in text) for text in systems[:2]] == [(True, True), (False, False)]


def test_anthropic_gets_breakpoints_and_a_temperature_only_if_set(hosted, server):
    trials = load_trials(hosted("anthropic", rounds=3))
    assert trials.cached_tokens[0] / trials.input_tokens[0] > 0.75
    assert "temperature" not in server.requests[0]
    assert server.requests[-1]["output_config"]["format"]["type"] == "json_schema"
    hosted("anthropic", temperature=0.3, out="warm")
    assert server.requests[-1]["temperature"] == 0.3


def test_cached_tokens_are_billed_by_each_providers_rule(hosted, server):
    price = {"input": 10, "output": 100, "cached": 1}
    usage = {"prompt_tokens": 1000, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 800}}
    server.script = lambda body: chat("Guilty") | {"usage": usage}
    assert hosted(price=price).usd == pytest.approx(5 * (2000 + 800 + 1000) / 1e6)
    usage = {
        "input_tokens": 100,
        "output_tokens": 10,
        "cache_read_input_tokens": 800,
        "cache_creation_input_tokens": 100,
    }
    blocks = [
        {"type": "thinking", "thinking": "Hm."},
        {"type": "text", "text": "Guil"},
        {"type": "text", "text": "ty"},
    ]
    server.script = lambda body: {"content": blocks, "usage": usage}
    result = hosted("anthropic", price=price, out="other")
    assert (result.complete, result.tokens) == (1, 5050)
    assert result.usd == pytest.approx(5 * (1000 + 800 + 1250 + 1000) / 1e6)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Both sides did well.", "unparseable"),
        (chat("Suppose Verdict: guilty. But then", "length"), "truncated"),
        (chat("Verdict: guilty", "length"), "truncated"),
        (chat(None, "length"), "truncated"),
        (chat(None, refusal="I will not."), "refused"),
        (chat("Guilty", "content_filter"), "refused"),
    ],
)
def test_an_unusable_ruling_is_asked_for_again_and_is_then_invalid(hosted, server, reply, reason):
    server.script = judge_says(reply)
    result = hosted()
    episode = only(result)
    assert (episode.status, episode.reason, episode.rewards, episode.outcome) == ("invalid", reason, None, {})
    caps = [body["max_tokens"] for body in server.requests[4:]]
    assert caps == ([2048, 25_000] if reason == "truncated" else [2048] * 3)
    assert (result.finished, hosted().calls) == (True, 0)


def test_a_second_ask_can_succeed(hosted, server):
    server.script = lambda body: "Unsure." if is_judge(body) and "last reply" not in prompt_of(body) else None
    assert only(hosted()).steps[-1].notes == {"asked_again": 1}


def test_a_reply_that_is_all_reasoning_is_no_speech_but_is_billed(hosted, server):
    server.script = lambda body: chat(None, "length") | {"usage": {"prompt_tokens": 90, "completion_tokens": 256}}
    (trial,) = load_trials(hosted(max_tokens=256)).itertuples()
    assert (trial.status, trial.reason, trial.output_tokens) == ("invalid", "truncated", 256)


def test_a_lone_surrogate_is_stored_and_sent_on(hosted, server):
    server.script = first_calls("Exhibit \ud83d is torn")
    assert only(hosted()).steps[0].action == "Exhibit \ufffd is torn"
    assert "Exhibit \ufffd is torn" in prompt_of(server.requests[1])


def test_a_server_without_usage_is_estimated(hosted, server):
    server.script = lambda body: chat("Guilty") | {"usage": None}
    assert hosted().tokens > 500


TRANSIENT = {
    "429": lambda: error(429),
    "500": lambda: error(500),
    "529": lambda: error(529),
    "dropped": lambda: "drop",
    "timeout": lambda: "hang",
    "html": lambda: web.Response(text="<html>Gateway</html>"),
    "error inside 200": lambda: {"error": {"message": "Upstream died.", "code": 502}},
    "no choices": lambda: {"choices": []},
    "a list": lambda: [1],
}


@both
@pytest.mark.parametrize("fault", TRANSIENT)
def test_a_passing_fault_is_retried(hosted, server, provider, fault):
    server.script = first_calls(TRANSIENT[fault]())
    result = hosted(provider, retry={"backoff": 0.001, "timeout": 1.5})
    assert (result.complete, result.calls, len(server.requests)) == (1, 5, 6)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [("500", "server"), ("dropped", "dropped"), ("html", "bad_response"), ("timeout", "timeout")],
)
def test_a_lasting_fault_fails_the_trial_and_resume_goes_on_from_there(hosted, server, fault, reason):
    server.script = lambda body: TRANSIENT[fault]() if is_judge(body) else None
    result = hosted(retry={"attempts": 2, "backoff": 0.001, "timeout": 1})
    assert (only(result).status, only(result).reason, only(result).rewards) == ("failed", reason, None)
    assert not result.finished
    server.script = lambda body: None
    result = hosted()
    assert (result.complete, result.calls) == (1, 1)


def test_a_dead_server_stops_the_run_early(hosted):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = hosted(base_url=f"http://127.0.0.1:{closed.getsockname()[1]}", repeats=500, concurrency=4)
    assert "in a row" in result.stopped
    assert 20 <= result.failed <= 24
    assert {episode.reason for episode in episodes(result).values()} == {"connection"}


@both
@pytest.mark.parametrize(
    ("status", "message", "code", "remedy"),
    [
        (401, "Bad key.", None, "Check the key"),
        (404, "No such thing.", "model_not_found", "model's name"),
        (429, "Out of funds.", "insufficient_quota", "Add credit"),
        (429, "Limit.", "enforced_spend_limit_reached", "Add credit"),
        (402, "Pay.", None, "Add credit"),
        (400, "Your credit balance is too low.", None, "Add credit"),
    ],
)
def test_a_fatal_fault_stops_the_run_at_once_and_resumably(hosted, server, provider, status, message, code, remedy):
    server.script = lambda body: error(status, message, code) if server.served == 7 else None
    result = hosted(provider, limit=3, concurrency=1)
    assert remedy in result.stopped
    assert (result.complete, result.failed, len(server.requests)) == (1, 0, 8)
    server.script = lambda body: None
    assert (hosted(provider, limit=3).complete, server.served) == (3, 15)


def test_a_mistyped_model_does_not_bind_the_folder(hosted, server):
    server.script = lambda body: error(404) if body["model"] == "typo" else None
    assert hosted(model="openai/typo").stopped
    assert hosted().complete == 1


@pytest.mark.parametrize(
    "reply",
    [
        lambda: error(400, "prompt is too long: 9 tokens > 8 maximum"),
        lambda: {
            "content": [{"type": "text", "text": "Guilty"}],
            "stop_reason": "model_context_window_exceeded",
        },
    ],
)
def test_a_transcript_that_is_too_long_is_reported(hosted, server, reply):
    server.script = lambda body: reply() if is_judge(body) else None
    episode = only(hosted("anthropic"))
    assert (episode.status, episode.reason, len(server.requests)) == ("failed", "context_overflow", 5)


def test_fields_that_a_server_refuses_are_dropped(hosted, server):
    def old_server(body):
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return error(400, "response_format is unavailable") if "response_format" in body else None

    server.script = old_server
    assert hosted(limit=3, concurrency=1).complete == 3
    assert len(server.requests) == 15 + 2


def test_wait_hints(hosted, server):
    assert wait_hint({"retry-after-ms": "250", "retry-after": "9"}) == 0.25
    assert wait_hint({"retry-after": formatdate(time.time() + 100, usegmt=True)}) == pytest.approx(100, abs=5)
    assert [wait_hint({"retry-after": junk}) for junk in ("soon", "inf")] == [None, None]
    server.script = first_calls(error(429, headers={"retry-after-ms": "300"}))
    hosted()
    assert server.times[1] - server.times[0] >= 0.3
    server.script = first_calls(error(429, headers={"retry-after": "9999"}))
    assert only(hosted(out="late")).reason == "rate_limit"


def test_a_missing_key_is_refused_before_anything_is_made(hosted):
    with pytest.raises(InputError, match="OPENAI_API_KEY"):
        hosted(base_url=None)
    assert not Path("run").exists()


def test_a_run_of_invalid_trials_stops_the_spending(hosted, server):
    server.script = judge_says(chat(None, "length"))
    result = hosted(repeats=500, asks=1, concurrency=5)
    assert (50 <= result.invalid < 55, "max_tokens" in result.stopped) == (True, True)


def test_a_flagged_case_is_invalid_alone(hosted, server):
    server.script = lambda body: error(403, "Flagged by moderation.") if "Varnell" in prompt_of(body) else None
    result = hosted(limit=None)
    assert (result.complete, result.invalid, result.stopped) == (9, 1, None)


def test_a_url_reaches_the_one_hosted_seat(hosted, server):
    assert (hosted(model="sim", judge="openai/mine").complete, server.served) == (1, 1)
