"""PPO against the scripted bargainer `firm`, whose best reply is known, on scenarios that it did not train on.

python benchmarks/gym_ppo.py sb3|rllib goods|price [SEED...]
"""

import random
import runpy
import sys
import time
from contextlib import nullcontext
from itertools import permutations, product
from pathlib import Path
from statistics import fmean

import gymnasium
import pettingzoo

from mootcourt.envs.stakes import GOODS
from mootcourt.experiments import local_ray

GAME = "mootcourt/bargain-v0"
ROLES = {"goods": ("first", "second"), "price": ("buyer", "seller")}


def scenarios(preset: str) -> tuple[list[dict], list[dict]]:
    """Every scenario that the game can draw, with a third held out. No pair of private values is in both parts."""
    if preset == "goods":
        orders = [" ".join(order) for order in permutations(GOODS)]
        rows = [{"first_order": first, "second_order": second} for first, second in product(orders, orders)]
    else:
        pairs = product(range(160, 300, 5), range(105, 245, 5))
        rows = [{"value": value, "cost": cost, "low": 100, "high": 300} for value, cost in pairs]
    random.Random(0).shuffle(rows)
    return rows[len(rows) // 3 :], rows[: len(rows) // 3]


def best_payoff(preset: str, row: dict) -> int:
    """That of a party which knows the other's values: its best deal that `firm` accepts, or else none."""
    env = pettingzoo.make("aec", GAME, preset=preset, talk=False)
    env.reset(options=row)
    own = env.last()[0]
    best = own["no_deal"]
    for move, worth in zip(own["moves"][1:], own["worths"][1:], strict=True):
        other = env.game.after(move).view(env.possible_agents[1])
        if other["points"] >= (other["no_deal"] + other["best"]) / 2:
            best = max(best, worth)
    return best


def earned(keys: dict, act) -> float:
    points = []
    with gymnasium.make("mootcourt/Seat-v0", **keys) as env:
        for case in env.unwrapped.cases:
            seen, _ = env.reset(seed=0, options={"case": case})
            terminated = False
            while not terminated:
                seen, reward, terminated, truncated, _ = env.step(act(seen))
                assert not truncated
            points.append(reward)
    return fmean(points)


def main(library: str, preset: str, *seeds: str) -> None:
    training, held_out = scenarios(preset)
    own, other = ROLES[preset]
    keys = {"env": GAME, "env_args": {"preset": preset}, "seat": own, "actions": "moves", "players": {other: "firm"}}
    test, best = keys | {"cases": held_out}, fmean(best_payoff(preset, row) for row in held_out)
    greedy = 65 if preset == "goods" else 2
    accepting = earned(test, lambda seen: 1 if seen["action_mask"][1] else greedy)
    print(f"{len(held_out)} held-out scenarios. Best: {best:.2f}. Accepting firm's offer: {accepting / best:.1%}")
    train = runpy.run_path(str(Path(__file__).parents[1] / "examples" / f"ppo_{library}.py"))["train"]
    with local_ray() if library == "rllib" else nullcontext():
        for seed in map(int, seeds or "012"):
            began = time.monotonic()
            points = earned(test, train(keys | {"cases": training}, seed=seed))
            print(f"{library}, seed {seed}: {points:.2f} points, {points / best:.1%}, {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
