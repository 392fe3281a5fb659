"""Advantage estimators. Each takes the results of one group: attempts that share a problem and a seed."""

from collections.abc import Sequence

import numpy as np

DECAY = 0.95
COST_WEIGHT = 0.15
Numbers = Sequence[float] | np.ndarray


def running_baseline(rewards: Numbers, baseline: float) -> tuple[np.ndarray, float]:
    """Each reward less a moving average of those before it, and that average afterwards."""
    advantages = []
    for reward in rewards:
        advantages.append(reward - baseline)
        baseline = DECAY * baseline + (1 - DECAY) * reward
    return np.array(advantages, float), baseline


def dr_grpo(rewards: Numbers) -> np.ndarray:
    """Each reward less the group's mean."""
    values = np.asarray(rewards, float)
    # The mean of equal floats can differ from them in the last bit, and `grpo` would scale that up.
    return values - values.mean() if len(set(values)) > 1 else np.zeros(len(values))


def rloo(rewards: Numbers) -> np.ndarray:
    """Each reward less the mean of the others."""
    return dr_grpo(rewards) * len(rewards) / max(len(rewards) - 1, 1)


def grpo(rewards: Numbers) -> np.ndarray:
    """`dr_grpo`, in units of the group's (population) standard deviation."""
    centered = dr_grpo(rewards)
    spread = centered.std() if len(centered) else 0.0
    return centered / spread if spread > 1e-12 else np.zeros(len(centered))


def hdpo(successes: Numbers, costs: Numbers) -> np.ndarray:
    """Winning first and cheaply second. Costs are compared among the successes alone, so a cheap loss earns nothing."""
    won = np.asarray(successes) > 0
    advantages = grpo(successes)
    advantages[won] -= COST_WEIGHT * grpo(np.asarray(costs, float)[won])
    return advantages
