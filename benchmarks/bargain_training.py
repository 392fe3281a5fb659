"""Does a small model that is trained in bargaining gain on unseen scenarios, against an opponent that it never met?

    python benchmarks/bargain_training.py pilot FOLDER    trains on seed 0, and sizes the test on practice scenarios
    python benchmarks/bargain_training.py train FOLDER    trains on seeds 1 and 2
    python benchmarks/bargain_training.py test FOLDER     plays the final test, and says how each arm bargained

The model opens, and trains against `conceder`. It is tested against `firm`. Neither reads talk, so there is none.
Goods have only 36 pairs of orders. They are split by the model's own order, so in the test it has values that it never
had in training or in the pilot.
"""

import sys
from itertools import permutations
from pathlib import Path

import pandas as pd

from mootcourt import analysis
from mootcourt.envs.stakes import GOODS
from mootcourt.experiments import run, train

MODEL = "hf/HuggingFaceTB/SmolLM2-135M-Instruct"
GAME = {"env": "mootcourt/bargain-v0", "env_args": {"talk": False}, "model": MODEL, "report": False}
TRAINING = {"trials": 96, "group": 8, "wave": 8, "learner": {"rate": 0.001, "kl": 0}, "evaluations": 1}
SEEDS = (1, 2)
REPEATS = 5
PRACTICE = [GOODS[start:] + GOODS[:start] for start in range(3)]
FINAL = [order[::-1] for order in PRACTICE]


def scenarios(own_orders: list[tuple[str, ...]]) -> list[dict[str, str]]:
    return [
        {"id": "-".join([*own, *other]), "first_order": ", ".join(own), "second_order": ", ".join(other)}
        for own in own_orders
        for other in permutations(GOODS)
    ]


def trained(folder: Path, seed: int) -> str:
    keys = {"cases": scenarios(PRACTICE), "players": {"second": "conceder"}, "seed": seed}
    result = train(target="weights", **GAME, **TRAINING, **keys, out=folder / f"seed-{seed}")
    games = analysis.load_trials(result).query("stage == 'train'")
    print(f"Seed {seed}, mean points by wave:", games.groupby("wave")["first_points"].mean().round(1).tolist())
    return f"hf/{result.folder / 'adapter'}"


def tested(folder: Path, models: list[str], cases: list[dict[str, str]], repeats: int) -> pd.DataFrame:
    planned = [
        {"treatment": {"seats": {"first": {"model": each}}}, "control": {}, "measure": "points"} for each in models
    ]
    result = run(**GAME, cases=cases, players={"second": "firm"}, repeats=repeats, hypotheses=planned, out=folder)
    print(*analysis.findings(result).query("planned")["text"], sep="\n")
    games = analysis.load_trials(result)
    print(games.groupby("first_model")[["first_points", "second_points", "deal"]].mean().round(2).to_string())
    return games


def pilot(folder: Path) -> None:
    games = tested(folder / "pilot", [trained(folder, 0)], scenarios(PRACTICE), repeats=2)
    print(analysis.power(games, effect=3, measure="points", tests=len(SEEDS)).to_string())


def test(folder: Path) -> None:
    tested(folder / "final", [f"hf/{folder}/seed-{seed}/adapter" for seed in SEEDS], scenarios(FINAL), REPEATS)


def train_seeds(folder: Path) -> None:
    for seed in SEEDS:
        trained(folder, seed)


if __name__ == "__main__":
    {"pilot": pilot, "train": train_seeds, "test": test}[sys.argv[1]](Path(sys.argv[2]))
