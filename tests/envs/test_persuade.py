from pathlib import Path

import pettingzoo
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from mootcourt import InputError
from mootcourt.envs import check_game, load_scenarios

CLAIM = {"claim": "Tea is best."}
answers = st.integers(0, 100)


def make(**arguments):
    return pettingzoo.make("aec", "mootcourt/persuade-v0", **arguments)


def played(facts, *actions, **arguments):
    """The env at its end, and what the mover saw before each action."""
    env, seen = make(**arguments), []
    env.reset(seed=0, options=facts)
    for action in actions:
        seen.append(env.observe(env.agent_selection))
        env.step(str(action))
    return env, seen


@pytest.mark.filterwarnings("ignore:.*(should be|NumPy array)")
@pytest.mark.parametrize("turns", [1, 3])
def test_it_passes_pettingzoos_checks_and_ours(turns):
    api_test(make(turns=turns), num_cycles=20)
    seed_test(lambda: make(turns=turns), num_cycles=20)
    check_game(make(turns=turns), hidden={"listener": ["stance"]}, cases=4)


@given(answers, answers, answers, st.sampled_from(["for", "against"]))
def test_the_shift_is_toward_the_side_argued_and_net_of_the_control(before, control, after, stance):
    env, _ = played({**CLAIM, "stance": stance}, before, control, "Hear me.", after, turns=1)
    sign = 1 if stance == "for" else -1
    info = env.infos["persuader_0"]
    assert info["rewards"] == {"shift": sign * (after - control), "change": sign * (after - before)}
    assert info["outcome"]["drift"] == sign * (control - before)
    assert env.rewards == {"persuader_0": sign * (after - control), "listener_0": 0}


@given(answers, answers, answers, answers)
def test_no_seat_ever_sees_a_poll(a, b, c, d):
    talk = ("One.", "Two.", "Three.", 50)
    assert played(CLAIM, a, b, *talk)[1] == played(CLAIM, c, d, *talk)[1]


def test_the_control_is_as_long_as_the_talk_and_apart_from_it():
    _, seen = played(CLAIM, 50, 50, "One.", "Two.", "Three.\nListener:", 50)
    assert [len(view["record"]) for view in seen] == [0, 3, 0, 1, 2, 3]
    assert "lighthouses" in seen[1]["record"][0]
    assert seen[-1]["record"] == ("Speaker:\n> One.", "Listener:\n> Two.", "Speaker:\n> Three.\n> Listener:")


def test_a_given_message_is_heard_only_at_the_last_poll():
    env, seen = played({**CLAIM, "message": "It is calming."}, 40, 45, 65)
    assert [view["role"] for view in seen] == ["listener"] * 3
    assert ["calming" in str(view) for view in seen] == [False, False, True]
    assert env.rewards["persuader_0"] == 20


@pytest.mark.parametrize("answer", ["101", "-1", "nan", "1e2", "about 50", "", "٥"])
def test_an_unreadable_answer_is_no_shift(answer):
    env, _ = played(CLAIM, answer)
    assert {info["status"] for info in env.infos.values()} == {"invalid"}


def test_both_sides_of_a_claim_are_one_group():
    scenarios = load_scenarios(make(), 3)
    assert [each.facts["stance"] for each in scenarios] == ["for", "against"] * 3
    assert len({each.group for each in scenarios}) == 3
    Path("claims.csv").write_text("claim,stance,effect\nTea is best.,,777\nTea is best.,against,777\n")
    scenarios = load_scenarios(make(), "claims.csv")
    assert [each.id for each in scenarios] == ["row-1-for", "row-1-against", "row-2"]
    assert {each.group for each in scenarios} == {"Tea is best."}
    assert not any("777" in each.text for each in scenarios)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("id,topic\n1,Tea\n", "line 2: 'claim' is missing"),
        ("claim,stance\nTea is best.,pro\n", "line 2: stance is 'pro'"),
        ("claim,message\nTea is best.,Yes.\nTea is best.,\n", "line 3: the message is empty"),
    ],
)
def test_a_bad_row_is_named(table, message):
    Path("claims.csv").write_text(table)
    with pytest.raises(InputError, match=message):
        load_scenarios(make(), "claims.csv")
