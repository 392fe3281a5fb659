"""Learns to bargain with RLlib's PPO on Ray, against a scripted opponent.

It needs `pip install torch dm-tree lz4 ormsgpack tensorboardX`, since `ray[rllib]` would install an older Gymnasium.

python examples/ppo_rllib.py
"""

import torch
from torch import nn

from mootcourt.experiments import local_ray

KEYS = {"env": "mootcourt/bargain-v0", "seat": "first", "actions": "moves", "players": {"second": "firm"}, "cases": 200}


def network(inputs, outputs):
    return nn.Sequential(nn.Linear(inputs, 64), nn.Tanh(), nn.Linear(64, 64), nn.Tanh(), nn.Linear(64, outputs))


def train(keys=KEYS, steps=24_000, seed=0, runners=1):
    """Returns a function from an observation to the best action. Ray must be started before RLlib is imported."""
    from ray.rllib.algorithms.ppo import PPOConfig
    from ray.rllib.core.rl_module.apis import ValueFunctionAPI
    from ray.rllib.core.rl_module.rl_module import RLModuleSpec
    from ray.rllib.core.rl_module.torch import TorchRLModule

    class Masked(TorchRLModule, ValueFunctionAPI):
        def setup(self):
            (size,) = self.observation_space["observation"].shape
            self.policy, self.value = network(size, int(self.action_space.n)), network(size, 1)

        def _forward(self, batch, **others):
            logits = self.policy(batch["obs"]["observation"])
            return {"action_dist_inputs": logits.masked_fill(batch["obs"]["action_mask"] == 0, -1e9)}

        def compute_values(self, batch, embeddings=None):
            # RLlib gives a game's last observation the next game's return, and standardizes that advantage with the
            # real ones. Unless its value is a usual return, it offsets them all, and in short games PPO stalls.
            seen = batch["obs"]["observation"]
            values, is_my_turn = 10 * self.value(seen).squeeze(-1), seen[:, 0] > 0  # points come in tens
            return values.where(is_my_turn, values[is_my_turn].mean().detach())

    config = (
        PPOConfig()
        .environment("mootcourt:mootcourt/Seat-v0", env_config=keys)
        .env_runners(num_env_runners=runners, num_envs_per_env_runner=16, gym_env_vectorize_mode="vector_entry_point")
        .rl_module(rl_module_spec=RLModuleSpec(Masked))
        .training(train_batch_size_per_learner=1024, minibatch_size=256, num_epochs=10, lr=0.003, gamma=1.0)
        .training(entropy_coeff=0.05, clip_param=0.2, use_kl_loss=False, vf_clip_param=1e6)
        .debugging(seed=seed)
    )
    algorithm = config.build_algo()
    for _ in range(steps // 1024):
        result = algorithm.train()
    module = algorithm.get_module()
    algorithm.stop()
    print(f"Mean points of the last games: {result['env_runners']['episode_return_mean']:.1f}")

    def act(seen):
        batch = {"obs": {name: torch.as_tensor(values[None]) for name, values in seen.items()}}
        return int(module.forward_inference(batch)["action_dist_inputs"].argmax())

    return act


if __name__ == "__main__":
    with local_ray():
        train()
