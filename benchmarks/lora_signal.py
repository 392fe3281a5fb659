"""What `policy=lora` has to learn from before its first step, in the default simulated court.

    python benchmarks/lora_signal.py MODEL [taught] [bfloat16]

The writer gives twelve teams for each of twelve matches. Their rewards differ for three reasons: some replies are
malformed, the teams differ in their planted worth, and the judge is noisy. Only the second says which traits to field.
"""

import sys

import numpy as np

from mootcourt.agents import Brief, Setting
from mootcourt.agents.models.court import Court
from mootcourt.agents.policies.lora import LoraPolicy
from mootcourt.agents.traits import load_traits
from mootcourt.envs import generate_cases
from mootcourt.experiments.learning.rewards import MALFORMED_PENALTY

MATCHES = GROUP = 12
DRAWS = 200


def sums_of_squares(worths: list[float], malformed: int, rng: np.random.Generator) -> list[float]:
    """Of one group's rewards: that between the malformed and the rest, that of worth, and that of noise."""
    noise = rng.logistic(size=len(worths))
    rewards = np.add(worths, noise)
    penalized = min(0, rewards.min()) - MALFORMED_PENALTY
    between = len(worths) * malformed / GROUP * (rewards.mean() - penalized) ** 2
    return [between, len(worths) * np.var(worths), len(worths) * np.var(noise)]


def main(model: str, *flags: str) -> None:
    traits, cases, court, rng = load_traits(), generate_cases(MATCHES, seed=1), Court(), np.random.default_rng(0)
    options, precision = {"model": model, "taught": "taught" in flags}, "bfloat16" if "bfloat16" in flags else "auto"
    policy = LoraPolicy(Setting("defense", traits, [], options, [case.text for case in cases], precision=precision))
    briefs = [Brief(case.text, tuple(rng.permutation(list(traits))[:3]), n) for n, case in enumerate(cases)]
    names, squares = [], []
    for case, choices in zip(cases, policy.choose(briefs, GROUP, explore=True), strict=True):
        teams = [choice.team for choice in choices if choice.team]
        names += [name for team in teams for name in team]
        known = [[name for name in team if name in traits] for team in teams]
        worths = [court.model_copy(update={"diversity": 0}).advocacy(own, (), case.id, case.charge) for own in known]
        if teams:
            squares += [sums_of_squares(worths, GROUP - len(teams), rng) for _ in range(DRAWS)]
    form, worth, noise = np.sum(squares, axis=0) / np.sum(squares)
    print(f"{model} {' '.join(flags)}")
    print(f"Well formed: {len(names) / 3 / MATCHES / GROUP:.0%}.", end=" ")
    print(f"Of their traits, in the pack: {np.mean([name in traits for name in names]):.0%}.")
    print(f"Variance of the reward: format {form:.0%}, traits {worth:.0%}, noise {noise:.0%}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
