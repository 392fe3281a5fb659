"""Does a small model that learns to bargain by self-play gain on unseen scenarios, against opponents that it never met?

    python benchmarks/bargain_training.py pilot FOLDER    trains on seed 0, and sizes the test on practice scenarios
    python benchmarks/bargain_training.py final FOLDER    trains on seeds 1 and 2, and plays the test

The model trains against its earlier selves. In the test it opens against each scripted opponent. They read no talk, so
there is none. The claim is that on each seed it earns more points than its untrained self, averaged over the opponents.
Goods have only 36 pairs of orders. They are split by the opening party's order, so the test has none of the pairs of
the training or the pilot.
"""

import sys
from itertools import permutations
from pathlib import Path

import pandas as pd

from mootcourt import analysis
from mootcourt.analysis.stats.inference import paired
from mootcourt.envs.stakes import GOODS, Goods
from mootcourt.experiments import run, train

MODEL = "hf/HuggingFaceTB/SmolLM2-135M-Instruct"
GAME = {"env": "mootcourt/bargain-v0", "env_args": {"talk": False}, "report": False}
TRAINING = {"pool": 2, "trials": 192, "group": 8, "wave": 16, "learner": {"rate": 0.001}, "evaluations": 1}
OPPONENTS = ["firm", "conceder", "pushover", "random"]
SEEDS = (1, 2)
REPEATS = 5
EFFECT = 3.5
"""The gain in points that the test is sized for. There are too few pairs for a smaller one."""
PRACTICE = [GOODS[start:] + GOODS[:start] for start in range(3)]
FINAL = [order[::-1] for order in PRACTICE]


def scenarios(own_orders: list[tuple[str, ...]]) -> list[dict[str, str]]:
    return [
        {"id": "-".join([*own, *other]), "first_order": ", ".join(own), "second_order": ", ".join(other)}
        for own in own_orders
        for other in permutations(GOODS)
    ]


def trained(folder: Path, seed: int) -> str:
    out = folder / f"seed-{seed}"
    train(target="weights", model=MODEL, **GAME, **TRAINING, cases=scenarios(PRACTICE), seed=seed, out=out)
    return f"hf/{out / 'adapter'}"


def played(folder: Path, model: str, cases: list[dict[str, str]], repeats: int) -> pd.DataFrame:
    """Every arm has the same seeds, so its games are matched with the others'."""
    opponents = {"roster": OPPONENTS, "lineup": {"second": "roster"}}
    games = analysis.load_trials(run(model=model, **GAME, **opponents, cases=cases, repeats=repeats, out=folder))
    return games.set_index(["second_entry", "case_id", "repeat"], drop=False).sort_index()


def show(name: str, games: pd.DataFrame, untrained: pd.DataFrame) -> None:
    print(f"\n{name}")
    for label, among in {"all": OPPONENTS, **{each: [each] for each in OPPONENTS}}.items():
        own, other = games.loc[among], untrained.loc[among]
        gain = paired(own["first_points"], other["first_points"], own["case_id"], Goods.bounds)
        means = ", ".join(
            f"{column} {other[column].mean():.2f} to {own[column].mean():.2f}"
            for column in ("first_points", "second_points", "deal", "outcome_offers")
        )
        print(f"  {label}: {gain.value:+.2f} ({gain.low:+.2f} to {gain.high:+.2f}); {means}")


def pilot(folder: Path) -> None:
    models = {"untrained": MODEL, "trained": trained(folder, 0)}
    before, after = (played(folder / f"pilot-{arm}", model, scenarios(PRACTICE), 2) for arm, model in models.items())
    show("Seed 0, on practice scenarios", after, before)
    # This spread holds the noise of the pilot's few repeats too, so it errs high.
    spread = (after["first_points"] - before["first_points"]).groupby(level="case_id").mean().std()
    games = [len(OPPONENTS) * repeats for repeats in (2, 5, 10)]
    print(analysis.power(before.reset_index(drop=True), EFFECT, spread=spread, repeats=games).to_string())


def final(folder: Path) -> None:
    adapters = {seed: trained(folder, seed) for seed in SEEDS}
    untrained = played(folder / "final-untrained", MODEL, scenarios(FINAL), REPEATS)
    for seed, adapter in adapters.items():
        show(f"Seed {seed}", played(folder / f"final-{seed}", adapter, scenarios(FINAL), REPEATS), untrained)


if __name__ == "__main__":
    {"pilot": pilot, "final": final}[sys.argv[1]](Path(sys.argv[2]))
