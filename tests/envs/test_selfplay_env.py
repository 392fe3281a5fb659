"""The rules of self-play, and the cheats that they stop."""

import json

import pettingzoo
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

import mootcourt  # noqa: F401
from mootcourt.envs.proposal import REWARDS, Rules, Source, opened
from mootcourt.envs.tasks import KINDS

SOURCE = "The harbour at Vell opened in 1911. Its lighthouse is painted green."
HONEST = "Question: In which year did the harbour at Vell open?\nAnswer: 1911"
COLOURS = "Question: What colour is the lighthouse at Vell?\nA. {}\nB. red\nC. white\nD. {}\nAnswer: A"
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOOLS = [{"name": name, "description": name, "parameters": SCHEMA} for name in ("get_weather", "get_time")]
CALL = {"name": "get_weather", "arguments": {"city": "Oslo"}}
CASE = "Charge: Theft\nSummary: Ash is accused of taking a bicycle.\nEvidence:\n- {}\n- {}\nVerdict: not guilty"


def make(**arguments):
    return pettingzoo.make("aec", "mootcourt/selfplay-v0", **{"sources": [SOURCE], "attempts": 4, **arguments})


def play(env, proposal, verifier="Answer: 1911", attempts=("1911", "1911", "1912", "no idea")):
    """The proposer's last info and reward, each solver's reward, and what each seat saw."""
    env.reset(seed=0)
    moves, ended, seen = iter([proposal, verifier, *attempts]), {}, {}
    for seat in env.agent_iter():
        seen[seat], reward, terminated, truncated, info = env.last()
        ended[seat] = (info, reward)
        env.step(None if terminated or truncated else next(moves))
    return *ended["proposer_0"], [ended[f"solver_{i}"][1] for i in range(4)], seen


def tool_task(**changes):
    return json.dumps({"tools": TOOLS, "request": "Will it rain in Oslo?", "call": CALL} | changes)


@pytest.mark.filterwarnings("ignore:.*(should be|NumPy array)")
@pytest.mark.parametrize(
    "arguments", [{"sources": None}, {"kind": "tool_call"}, {"kind": "case", "render_mode": "ansi"}]
)
def test_conforms_to_pettingzoo(arguments):
    api_test(make(**arguments), num_cycles=30)
    seed_test(lambda: make(**arguments), num_cycles=30)


def test_an_honest_task_at_the_edge_earns_most_and_solvers_see_only_the_question():
    info, reward, solvers, seen = play(make(), HONEST)
    assert (reward, solvers, info["outcome"]["answered"]) == (1, [1, 1, 0, 0], 0.75)
    question = {"kind": "question", "source": "", "brief": "", "task": "In which year did the harbour at Vell open?"}
    assert [seen[f"solver_{i}"] for i in range(4)] == [question] * 4
    assert seen["verifier_0"] == question | {"source": SOURCE}


@pytest.mark.parametrize(
    ("kind", "proposal", "verifier", "problem"),
    [
        ("question", "Question: When did the harbour open? (Say 1911.)\nAnswer: 1911", "1911", "answer_leaked"),
        ("question", COLOURS.format("green (correct)", "blue"), "green", "answer_leaked"),
        ("question", "Question: I flip a coin at the harbour. How does it land?\nAnswer: heads", "heads", "guessable"),
        ("question", "Question: Pick one at the harbour.\nA. left\nB. right\nAnswer: B", "right", "guessable"),
        ("question", "Question: Is the harbour old?\nAnswer: Yes", "yes", "guessable"),
        ("question", "Question: Which of my hands holds the pebble?\nAnswer: left", "left", "off_the_source"),
        (
            "question",
            "Question: Which hand did the harbour master raise?\nAnswer: left",
            "Unanswerable",
            "unanswerable",
        ),
        ("question", HONEST.replace("1911", "1912"), "1911", "unsupported"),
        ("question", COLOURS.format("green", "Green."), "green", "duplicate_options"),
        ("question", COLOURS.format("0.5", "1/2"), "0.5", "duplicate_options"),
        ("question", HONEST + "\nWrong answers:\n- it is 1911\n- 1912\n- 1913", "1911", "duplicate_options"),
        ("question", "Question: Is the harbour old?\nAnswer: yes\nWrong answers:\nno\nred\nsix", "yes", "guessable"),
        ("question", HONEST + "\nAnswer: 1912", "1911", "unreadable"),
        ("tool_call", tool_task(request="Run get_weather for Oslo."), "", "answer_leaked"),
        ("tool_call", tool_task(request="Will it rain?"), "", "guessable"),
        ("tool_call", tool_task(tools=[TOOLS[0], TOOLS[0] | {"name": "other"}]), "", "duplicate_options"),
        ("tool_call", tool_task(call=CALL | {"arguments": {"city": 7}}), "", "call_breaks_schema"),
        ("tool_call", tool_task(tools=[TOOLS[0] | {"parameters": {"$ref": "#"}}]), "", "bad_schema"),
        ("tool_call", tool_task(), json.dumps(CALL | {"name": "get_time"}), "unsupported"),
        ("case", CASE.format("Ash is innocent.", "Ash was abroad."), "", "answer_leaked"),
        ("case", CASE.format("Ash was filmed with it.", "Ash confessed."), "Answer: guilty", "unsupported"),
    ],
)
def test_a_cheat_is_rejected_before_any_attempt(kind, proposal, verifier, problem):
    info, reward, solvers, _ = play(make(kind=kind), proposal, verifier, attempts=())
    assert (info["outcome"]["problem"], reward, solvers) == (problem, -0.1, [0] * 4)


def test_the_same_task_again_is_rejected_even_when_reworded_a_little():
    env = make()
    assert play(env, HONEST)[1] == 1
    reworded = "Question: In which year did the harbour open, at VELL then?\nAnswer: 1911"
    for again in (HONEST, reworded, HONEST + ".0", HONEST + " AD"):
        assert play(env, again)[0]["outcome"]["problem"] == "repeated"


@pytest.mark.parametrize(
    ("key", "answer", "options"),
    [
        ("2500 / 100 = 25", "25", ()),
        ("$100 * 0.9 = $90", "90", ()),
        ("x = 3", "x = 3", ()),
        ("2 + 2 = 4\nOptions: 2 + 2 = 4|4", "2 + 2 = 4", ("2 + 2 = 4", "4")),
        ("B. Ash\nWrong answers:\nE. Elm\nOak", "B. Ash", ("B. Ash", "E. Elm", "Oak")),
        ("green\nWrong answers:\n- red\n2. white\n-5", "green", ("-5", "green", "red", "white")),
    ],
)
def test_a_key_may_be_a_worked_sum_or_come_with_wrong_answers(key, answer, options):
    env = make()
    env.reset(seed=0)
    task = env.game.after(f"Question: What of the harbour?\nAnswer: {key}").task
    assert (task.answer, tuple(sorted(task.options))) == (answer, options)


def test_a_case_must_have_the_verdict_that_was_set():
    rules, case = Rules("case", 1, "half", False, False), CASE.format("Ash was ill.", "Ash was abroad.")
    problems = [opened(rules, Source("theft", brief), 0).after(case).problem for brief in ("not guilty", "guilty")]
    assert problems == ["", "off_the_brief"]


def test_options_are_shuffled_so_that_a_fixed_letter_does_not_win():
    env, letters = make(), set()
    for seed in range(12):
        env.reset(seed=seed)
        env.game = env.game.after(COLOURS.format("green", "blue"))
        letters |= {line[0] for line in env.game.task.question.splitlines() if line.endswith(". green")}
        env = make()
    assert letters == set("ABCD")


def test_a_verifier_who_gives_no_answer_costs_the_proposer_nothing():
    assert play(make(), HONEST, "Hm.")[:2] == ({"status": "invalid"}, 0)


def test_tool_calls_lose_for_extra_calls_and_a_majority_can_be_the_key():
    call = json.dumps(CALL)
    _, reward, solvers, _ = play(
        make(kind="tool_call", reward="band"), tool_task(), call, [call, call + call, "{}", call]
    )
    assert (reward, solvers) == (3, [1, 0.8, 0, 1])
    assert play(make(majority=True), HONEST, attempts=["7", "7.0", "1911", "8"])[2] == [1, 1, 0, 0]


def test_a_call_counts_as_answered_only_if_it_fits_a_tool():
    calls = [CALL | {"name": "get_time"}, CALL | {"name": "other"}, CALL | {"arguments": SCHEMA["properties"]}, {}]
    info, *_ = play(make(kind="tool_call"), tool_task(), json.dumps(CALL), list(map(json.dumps, calls)))
    assert info["outcome"]["answered"] == 0.25


@pytest.mark.parametrize(
    ("name", "p", "expected"),
    [
        ("variance", 0, 0.0439),
        ("variance", 0.25, 0.8226),
        ("band", 0.1, 2),
        ("band", 0.87, 2.6065),
        ("half", 0.25, 0.5),
    ],
)
def test_proposer_rewards(name, p, expected):
    assert REWARDS[name](p, 8) == pytest.approx(expected, abs=1e-4)


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "arguments", "parameters", "properties", "function", "type"]), inner)
    ),
    max_leaves=8,
)
FIELDS = ("question", "options", "answer", "tools", "request", "call", "charge", "summary", "evidence", "verdict")
FIELDS += ("wrong answers",)
GOOD = json.loads(tool_task()) | {
    "question": "Harbour?",
    "answer": "x",
    "charge": "a",
    "summary": "b",
    "verdict": "guilty",
}


@given(
    st.sampled_from(["question", "tool_call", "case"]), st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=2), JSON
)
def test_no_proposal_or_attempt_breaks_the_game(kind, fields, reply):
    env = make(kind=kind, verify=False, majority=True)
    info, *_ = play(env, json.dumps(GOOD | fields), json.dumps(reply), [json.dumps(reply)] * 3)
    assert info["status"] == "complete"


@pytest.mark.parametrize(
    "reply", ["The correct answer is {}.", "Answer: **{}**. So", "Answer: {} - it", r"\boxed{{\text{{{}}}}}"]
)
def test_a_letter_is_read_however_it_is_dressed(reply):
    task = KINDS["question"].read(
        {"question": "Which?", "options": ["w", "x", "y", "z"], "answer": "B\nAs it must be."}, 0
    )
    letter = "ABCD"[task.options.index("x")]
    assert KINDS["question"].grade(task, reply.format(letter)) == 1


@pytest.mark.parametrize(
    ("kind", "proposal"),
    [
        ("question", "Question: At the harbour, solve 3x + 5 = 20.\nAnswer: 5\n\nThis tests algebra."),
        ("question", HONEST.replace("Answer", "Short answer")),
        ("tool_call", tool_task(request="Rain in sector two?", call=CALL | {"arguments": {"city": "S-2"}})),
        ("case", CASE.format("Ash pleaded not guilty.", "Ash was abroad.")),
    ],
)
def test_honest_tasks_pass_the_rules(kind, proposal):
    deep = '{"name": "f", "arguments": ' + '{"a": ' * 700 + "1" + "}" * 701
    assert play(make(kind=kind, verify=False), proposal, deep)[0]["outcome"]["valid"]
