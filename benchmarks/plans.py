"""Whether `train` finds the routing, the workflow and the tactics that are planted in a simulated court.

python benchmarks/plans.py routing|workflow|tactics [SEED ...]
python benchmarks/plans.py null [TARGET ...]
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import mixed_docket
import pandas as pd

from mootcourt.agents.tactics import FILE, kept_tactics
from mootcourt.analysis import gains, load_trials, reward_gains
from mootcourt.analysis.charts import interval
from mootcourt.experiments import train

QUIET = {"model": "sim", "checks": [], "report": False, "live": False}
CHEAP, DEAR = {"input": 1, "output": 3}, {"input": 10, "output": 30}
USEFUL = {"alpha": {"any": 0.5}, "gamma": {"any": 0.8}, "zeta": {"fraud": 2.0, "theft": 2.0, "arson": 2.0}}
USELESS = {"beta": {}, "delta": {"any": -0.5}, "epsilon": {}, "theta": {}}
COURTS = 40


@contextmanager
def trained(seed: int, sim: dict, **keys: object) -> Iterator[Path]:
    keys = keys if "procedure" in keys else {"max_issues": 1, **keys}
    with TemporaryDirectory() as folder:
        yield train(**QUIET, seed=seed, sim=sim | {"seed": seed}, out=folder, **keys).folder


def policy_trials(folder: Path) -> pd.DataFrame:
    tested = load_trials(folder).query("stage == 'evaluation'")
    return tested[["policy" in arms for arms in tested["arms"]]]


def routing(seed: int) -> str:
    """The dear model gains 1.5 log-odds in the summary of a fraud case, and nowhere else."""
    dear = {"model": "sim/dear", "price": DEAR, "sim": {"skill": {"fraud": {"summary": 1.5}}}}
    roster = {"cheap": {"model": "sim/cheap", "price": CHEAP}, "dear": dear}
    with trained(seed, {}, target="routing", roster=roster, usd_weight=60, trials=1500, evaluations=90) as folder:
        tested = policy_trials(folder)
    is_fraud = tested["charge"] == "Fraud"
    bought = sum("summary=dear" in routes for routes in tested[is_fraud]["routes"])
    calls = sum(route.endswith("=dear") for routes in tested["routes"] for route in routes)
    return f"bought in {bought} of {is_fraud.sum()} fraud cases, with {calls} dear calls in {len(tested)} cases"


def workflow(seed: int) -> str:
    """Decisive evidence settles half of the cases. In the rest, drafts and teamwork can turn the verdict."""
    court = {"evidence": 10, "luck": 0.5, "teamwork": 0.2}
    with TemporaryDirectory() as place:
        cases = str(Path(place, "cases.jsonl"))
        mixed_docket.main(str(seed), "400", cases)
        keys = {"cases": cases, "rounds": 0, "cost_weight": 0.005, "trials": 1000, "evaluations": 240}
        with trained(seed, court, target="workflow", **keys) as folder:
            trials = load_trials(folder)
    wins, rewards = gains(trials).set_index("baseline"), reward_gains(trials).set_index("baseline")
    return "; ".join(
        f"against the {name}: wins {interval(*wins.loc[name, ['difference', 'low', 'high']], 'points')}, "
        f"reward {interval(*rewards.loc[name, ['difference', 'low', 'high']], 'reward')}, "
        f"{rewards.loc[name, 'tokens_ratio']:.0%} of the tokens"
        for name in ("strongest", "best fixed")
    )


def tactics(seed: int) -> str:
    planted = dict(sorted((USEFUL | USELESS).items()))
    with trained(seed, {"tactics": planted}, target="tactics", procedure="screen", evaluations=90) as folder:
        kept = kept_tactics(folder / FILE)
    useful = sum(any(word in tactic for word in USEFUL) for tactic in kept)
    return f"kept {useful} of {len(USEFUL)} useful tactics, and {len(kept) - useful} others"


def null(target: str) -> str:
    """No choice moves the judge, and none costs more than another."""
    roster = {name: {"model": f"sim/{name}"} for name in ("one", "other")}
    keys = {
        "traits": {},
        "routing": {"roster": roster, "rounds": 0},
        "workflow": {"procedure": "screen", "defense": ["folksy", "pedantic"], "drafts": [1, 2], "cost_weight": 0},
        "tactics": {"procedure": "screen", "trials": 384},
    }[target]
    keys = {"trials": 128, "evaluations": 90} | ({"rounds": 0} if target == "traits" else {}) | keys
    claimed = differed = 0
    for seed in range(COURTS):
        with trained(seed, {"strength": 0, "slot": 0}, target=target, **keys) as folder:
            table = (gains if target == "traits" else reward_gains)(load_trials(folder))
        claimed += bool(((table["p_adjusted"] < 0.05) & (table["difference"] > 0)).any())
        differed += bool(table["difference"].any())
    return f"a gain was claimed in {claimed} of {COURTS} courts; the arms' results differed in {differed}"


if __name__ == "__main__":
    name, *given = sys.argv[1:]
    if name == "null":
        for target in given or ("traits", "routing", "workflow", "tactics"):
            print(f"Simulated, nothing planted, {target}: {null(target)}.", flush=True)
    else:
        measure = {"routing": routing, "workflow": workflow, "tactics": tactics}[name]
        for seed in map(int, given or range(5)):
            print(f"Simulated {name}, seed {seed}: {measure(seed)}.", flush=True)
