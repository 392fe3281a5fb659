from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector

from mootcourt import InputError
from mootcourt.analysis import load_trials

SEAT = "mootcourt/Seat-v0"
MOVES = {"env": "mootcourt/bargain-v0", "players": {"second": "conceder"}, "actions": "moves"}
SHORT = {"rounds": 0, "prosecution": []}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(("name", "keys"), [(SEAT, MOVES), (SEAT, SHORT), ("mootcourt/TraitSelect-v0", SHORT)])
def test_copies_give_just_what_gymnasiums_own_vector_env_gives(name, keys, mode):
    ours = gymnasium.make_vec(name, 3, autoreset_mode=mode, **keys)
    theirs = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **keys)
    with closing(ours), closing(theirs):
        assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
        ours.action_space.seed(0)
        for _ in range(8):
            actions = ours.action_space.sample()
            assert data_equivalence(stepped := ours.step(actions), theirs.step(actions), exact=True)
            assert stepped[0] in ours.observation_space
        some = [envs.reset(seed=1, options={"reset_mask": np.array([False, True, False])}) for envs in (ours, theirs)]
        assert data_equivalence(*some, exact=True)


@pytest.mark.parametrize(("name", "action"), [(SEAT, "Hear me."), ("mootcourt/TraitSelect-v0", 0)])
def test_the_copies_calls_are_in_flight_together(server, name, action):
    server.latency = 0.2
    with closing(gymnasium.make_vec(name, 6, **server.keys(), procedure="screen", out="run")) as envs:
        envs.reset(seed=0)
        assert envs.step([action] * 6)[2].all()
    assert (server.peak, len(load_trials("run"))) == (6, 6)


def test_copies_with_one_seed_hear_one_opening(server):
    with closing(gymnasium.make_vec(SEAT, 3, **server.keys(), procedure="screen", out="run")) as envs:
        envs.reset(seed=[7] * 3)
        with pytest.raises(InputError, match="Give text"):
            envs.step(["One.", "Two.", 3])
        with pytest.raises(InputError, match="list of 3 actions"):
            envs.step("One")
        envs.step(["One.", "Two.", "One."])
    trials = load_trials("run")
    assert (len(server.requests), len(trials), trials.tokens.sum()) == (1 + 2, 2, server.tokens)


def test_with_no_autoreset_a_copy_that_has_ended_waits():
    with closing(gymnasium.make_vec(SEAT, 2, autoreset_mode="Disabled", **MOVES)) as envs:
        with pytest.raises(ResetNeeded):
            envs.step([0, 0])
        envs.reset(seed=0)
        assert [each.tolist() for each in envs.step([0, 65])[1:3]] == [[5, 0], [True, False]]
        assert [each.tolist() for each in envs.step([None, 0])[1:3]] == [[0, 5], [True, True]]
        with pytest.raises(ResetNeeded):
            envs.step([0, 0])


@pytest.mark.filterwarnings("error")
def test_the_usual_vector_wrappers_work():
    envs = vector.NormalizeObservation(vector.FlattenObservation(gymnasium.make_vec(SEAT, 2, **MOVES)))
    with closing(vector.DictInfoToList(vector.RecordEpisodeStatistics(envs))) as wrapped:
        wrapped.reset(seed=0)
        observations, *_, infos = wrapped.step(np.array([0, 0]))
    assert (observations.shape, [info["episode"]["r"] for info in infos]) == ((2, 66 + 21), [5, 5])


def test_text_is_refused_shared_memory_in_which_it_would_come_back_wrong():
    with pytest.raises(ValueError, match="shared_memory=False"):
        gymnasium.make_vec(SEAT, 2, "async", **SHORT)
