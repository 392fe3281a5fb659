import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from loopback import error, is_judge
from mootcourt import NoVerdict
from mootcourt.analysis import load_trials

ID = "mootcourt/TraitSelect-v0"
SHORT = {"rounds": 0, "cases": "generated:20"}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("keys", [{}, {"side": "prosecution", "defense": [], "out": "run"}])
def test_conforms_to_gymnasium(keys):
    with gymnasium.make(ID, **keys) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_envs_agree_with_single_ones_and_share_a_run(mode):
    options = {"context": "spawn"} if mode == "async" else {}
    envs = gymnasium.make_vec(ID, 2, mode, options, **SHORT, out="run")
    observed, _ = envs.reset(seed=5)
    _, rewards, ended, _, _ = envs.step(np.array([3, 3]))
    envs.close()
    with gymnasium.make(ID, **SHORT) as env:
        assert env.reset(seed=6)[0]["case"].tolist() == observed["case"][1].tolist()
        assert (env.step(3)[1], ended.all()) == (rewards[1], True)
    assert sorted(load_trials("run").confidence) == sorted(abs(rewards))


def test_the_reward_is_the_signed_confidence_less_the_cost(server):
    server.script = lambda body: "Verdict: guilty\nConfidence: 80%" if is_judge(body) else None
    with gymnasium.make(ID, **server.keys(), **SHORT, cost_weight=0.1) as env:
        env.reset(seed=0)
        assert env.step(0)[1] == pytest.approx(-0.8 - 0.1 * server.tokens / 1000)


@pytest.mark.parametrize(("fault", "calls"), [(lambda: error(500), 4 + 3), (lambda: "Hm.", 3 * 5)])
def test_a_trial_with_no_verdict_is_played_again_and_then_raises(server, fault, calls):
    server.script = lambda body: fault() if is_judge(body) else None
    with gymnasium.make(ID, **server.keys(), **SHORT, retry={"attempts": 1}, asks=1) as env:
        env.reset(seed=0)
        with pytest.raises(NoVerdict):
            env.step(0)
        assert len(server.requests) == calls
        server.script = lambda body: None
        env.reset()
        assert abs(env.step(0)[1]) == 0.75


def test_copies_share_one_budget():
    envs = gymnasium.make_vec(ID, 2, "sync", **SHORT, out="run", budget={"tokens": 12_000})
    envs.reset(seed=0)
    with pytest.raises(NoVerdict, match="budget"):
        [envs.step(np.array([0, 0])) for _ in range(50)]
    envs.close()
    assert 4000 < load_trials("run").tokens.sum() <= 12_000


@pytest.mark.slow
def test_ppo_learns_the_planted_team():
    from stable_baselines3 import PPO

    keys = {"sim": {"trait": {"folksy": 3}, "evidence": 0}, "defense": "uniform", "prosecution": [], **SHORT}
    with gymnasium.make(ID, **keys) as env:
        model = PPO("MultiInputPolicy", env, n_steps=128, learning_rate=0.003, seed=0, device="cpu")
        model.learn(768)
        chosen = {int(model.predict(env.reset(seed=seed)[0], deterministic=True)[0]) for seed in range(10)}
        assert [env.unwrapped.teams[action] for action in chosen] == [("folksy",) * 3]
