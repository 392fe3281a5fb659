"""The calculator behind `recipe=arithmetic`: its answers are right, and no cheat passes it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mootcourt.agents.recipes.arithmetic import Sums
from mootcourt.envs import selfplay


def proposed(text):
    env = selfplay.env(["a source"], kind="arithmetic", attempts=1, verify=False)
    env.reset(seed=0)
    env.step(text)
    return env


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        ("1. What is 1 + 2?\n4. What is 12 x 13?", "What is 12 * 13?", "156"),
        ("Question: What is 1,200 divided by 8 minus 7?\nAnswer: 143", "What is 1200 / 8 - 7?", "143"),
        ("What is (2+3)×4 = ?", "What is (2 + 3) * 4?", "20"),
        ("What is 7 / 2 * 4 − 20?", "What is 7 / 2 * 4 - 20?", "-6"),
    ],
)
def test_a_question_is_worded_alike_and_calculated(text, question, answer):
    env = proposed(text)
    assert (env.game.task.question, env.game.task.answer) == (question, answer)
    env.step(f"Answer: {answer}")
    assert env.rewards["solver_0"] == 1


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Question: What is 12 + 30?\nAnswer: 43", "unsupported"),
        ("What is 42?", "answer_leaked"),
        ("What is 42 * 1?", "answer_leaked"),
        ("What is 42 - 42?", "guessable"),
        ("What is 10 / 3?", "answer_not_whole"),
        ("What is 10 / 0?", "unanswerable"),
        ("What is 9 ** 9 ** 9?", "unreadable"),
        ("What is 9 // 2?", "unreadable"),
        ("What is 2 (3)?", "unreadable"),
        ("What is ()?", "unreadable"),
        ("What is __import__('os').getpid()?", "unreadable"),
        ("What is 2 + 3? It is 5.", "unreadable"),
        ("What is " + "(" * 500 + "?", "too_long"),
    ],
)
def test_a_cheat_or_a_slip_earns_the_proposer_nothing(text, rule):
    env = proposed(text)
    assert (env.game.problem, env.rewards["proposer_0"]) == (rule, -0.1)


@given(st.integers(2, 10**9), st.integers(2, 10**9), st.integers(2, 10**9), st.integers(-50, 50))
def test_a_stated_answer_passes_only_if_it_is_right(a, b, c, error):
    problem = proposed(f"Question: What is {a} + {b} * {c}?\nAnswer: {a + b * c + error}").game.problem
    assert problem == ("unsupported" if error else "")


@given(st.text("0123456789 +-*/()x,.?=", max_size=40))
def test_any_string_of_signs_is_a_task_or_a_rejection(text):
    game = proposed(f"What is {text}?").game
    assert game.problem or int(game.task.answer) not in (0, 1)


def test_the_held_out_tasks_pass_the_gate_and_seldom_repeat():
    tasks = [Sums(None).draw(seed, held_out=True).source.task for seed in range(200)]
    assert {proposed(task.question).game.problem for task in tasks} == {""}
    assert len({task.question for task in tasks}) > 180
