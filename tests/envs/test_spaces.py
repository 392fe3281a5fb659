import numpy as np
import pettingzoo
import pytest
from gymnasium.spaces import flatdim, flatten, flatten_space, unflatten
from pettingzoo.test import parallel_api_test

from mootcourt import InputError
from mootcourt.envs.bargain_numbers import numbers
from mootcourt.envs.checks import stock_move
from mootcourt.envs.spaces import AnyView, FreeText

GAMES = ["courtroom", "teams", "selfplay", "bargain", "persuade"]
SCRIPTS = "Ünï 被告は無罪です المتهم بريء 🙂 " * 4
pytestmark = pytest.mark.filterwarnings("error")


def bargain(first="water, food, firewood", second="food, firewood, water"):
    env = pettingzoo.make("aec", "mootcourt/bargain-v0")
    env.reset(seed=0, options={"first_order": first, "second_order": second})
    return env


@pytest.mark.parametrize("name", GAMES)
def test_a_view_in_any_script_is_in_its_space_and_flattens_without_loss(name):
    env = pettingzoo.make("aec", f"mootcourt/{name}-v0")
    env.reset(seed=0)
    for seat in env.agent_iter(8):
        view, _, terminated, truncated, _ = env.last()
        space = env.observation_space(seat)
        assert view in space
        assert unflatten(space, flat := flatten(space, view)) == view
        env.step(None if terminated or truncated else stock_move(view, 1).replace("word", SCRIPTS))
    assert flat in flatten_space(space)


@pytest.mark.parametrize(("space", "value"), [(FreeText(), "\ud800"), (FreeText(), ""), (AnyView(), {"a": [SCRIPTS]})])
def test_any_text_flattens_to_its_bytes_which_have_no_fixed_number(space, value):
    assert flatten(space, value) in flatten_space(space)
    assert unflatten(space, flatten(space, value)) == value
    with pytest.raises(ValueError, match="no fixed size"):
        flatdim(space)


@pytest.mark.parametrize("name", GAMES)
def test_each_game_has_a_parallel_form(name):
    env = pettingzoo.make("parallel", f"mootcourt/{name}-v0")
    parallel_api_test(env)
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})
    env.reset(seed=0)
    with pytest.raises(InputError, match=f"It is {env.agent_selection}'s turn"):
        env.step({"nobody": "Hello."})
    with pytest.raises(InputError, match="no seat 'nobody'"):
        env.observation_space("nobody")


def test_a_bargainers_numbers_are_in_its_own_order_of_the_goods():
    env = bargain()
    assert numbers(env.observe("first_0")).moves[2 + 16 * 3 + 4 * 1] == "offer food=1 water=3 firewood=0"
    env.step("offer food=1 water=3 firewood=0")
    env.step("I need 2 food, 2 water and 2 firewood.\n7")
    features, moves = numbers(env.observe("second_0"))
    left = 2 * 5 + 3 * 4
    expected = [1, 3 / 4, 31 / 36, (left - 5) / 36, 1, *(1, -1 / 3, -1, 1), *[0] * 12]
    assert features.tolist() == pytest.approx(expected)
    assert sorted(moves) == sorted(env.observe("second_0")["moves"])


def test_a_bargainers_numbers_do_not_depend_on_the_others_values():
    one, other = (
        numbers(bargain(second=order).observe("first_0")) for order in ("food water firewood", "firewood water food")
    )
    assert np.array_equal(one.features, other.features)


def test_a_narrow_range_of_prices_has_as_many_actions_as_a_wide_one():
    env = pettingzoo.make("aec", "mootcourt/bargain-v0", preset="price")
    env.reset(seed=0, options={"value": 900, "cost": 1, "low": 1, "high": 3})
    features, moves = numbers(view := env.observe("buyer_0"))
    assert (len(moves), abs(features).max()) == (23, 1)
    assert [action for action, move in enumerate(moves) if move in view["moves"]] == [0, 2, 3, 4]
