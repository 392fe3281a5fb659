"""Learns to bargain with Stable-Baselines3's PPO, against a scripted opponent. It needs `pip install sb3-contrib`.

python examples/ppo_sb3.py
"""

from statistics import fmean

import gymnasium
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

KEYS = {"env": "mootcourt/bargain-v0", "seat": "first", "actions": "moves", "players": {"second": "firm"}, "cases": 200}


def train(keys=KEYS, steps=24_000, seed=0):
    """Returns a function from an observation to the best action."""
    envs = make_vec_env(lambda: gymnasium.make("mootcourt:mootcourt/Seat-v0", **keys), n_envs=8, seed=seed)
    settings = {"n_steps": 128, "batch_size": 256, "learning_rate": 0.003, "ent_coef": 0.05, "gamma": 1.0}
    model = MaskablePPO("MultiInputPolicy", VecNormalize(envs, norm_obs=False), **settings, seed=seed, device="cpu")
    model.learn(steps)
    envs.close()
    print(f"Mean points of the last games: {fmean(game['r'] for game in model.ep_info_buffer):.1f}")
    return lambda seen: int(model.predict(seen, action_masks=seen["action_mask"], deterministic=True)[0])


if __name__ == "__main__":
    train()
