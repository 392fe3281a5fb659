"""How much of the gap from the best fixed team to the oracle each policy closes, in the simulated court.

    python benchmarks/orchestrators.py [POLICY ...] [key=value ...]

Win rates are exact: they come from the planted effects, on the held-out cases, and not from sampled verdicts.
The oracle knows each case's own quirks too, which no policy can learn, and the fixed team is the truly best one.
"""

import json
import sys
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.special import expit

from mootcourt.agents.models.court import Court
from mootcourt.agents.models.sim.model import _decisive
from mootcourt.analysis import load_trials
from mootcourt.experiments.commands.train.policy_job import PolicyJob
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.execute import carry_out
from mootcourt.experiments.learning.briefs import brief_of
from mootcourt.experiments.targets.traits import Traits

# Each charge has a trait that suits it, and each trait is countered by the next.
TRAITS = ("charismatic", "folksy", "moralistic", "pedantic", "quantitative", "tenacious", "provocative")
TRAITS += ("transparent", "methodical")
CHARGES = ("theft", "assault", "fraud", "arson", "murder", "drug", "computer", "driving", "bribery", "dumping")
CONTEXTUAL = {
    "by_kind": {charge: {TRAITS[i % 9]: 1.5} for i, charge in enumerate(CHARGES)},
    "counters": {TRAITS[(i + 1) % 9]: {trait: 1.0} for i, trait in enumerate(TRAITS)},
}
COURTS = {"contextual": CONTEXTUAL, "default": {}}
CHECKPOINTS = (128, 256, 512, 1024, 2000)
MATCHES = 450
QUIET = {"model": "sim", "rounds": 1, "max_issues": 1, "report": False, "live": False}


def win_chance(court: Court, case, team, opponent) -> float:
    """The defense's, averaged over who opens."""
    name = case.charge + case.evidence_text

    def openings(own, other):
        return np.array([court.advocacy(order, other, name, case.charge) for order in list(permutations(own))[::2]])

    odds = (
        court.merits(name, _decisive(case.evidence_text)) + openings(opponent, team)[:, None] - openings(team, opponent)
    )
    return float(expit(-odds / court.noise).mean())


def gap_closed(policy: str, seed: int, folder: Path, tables: dict, **keys) -> list[float]:
    config = validate(TrainConfig, {**QUIET, "policy": policy, "seed": seed, "evaluations": 5, "out": folder, **keys})
    training = Traits(config)
    matches = [training.schedule.drawn("exact", training.held_out, number) for number in range(MATCHES)]
    briefs, teams = (
        [brief_of(training.study, "defense", match) for match in matches],
        training.orchestrator.setting.teams,
    )
    if seed not in tables:
        pairs = zip(matches, briefs, strict=True)
        tables[seed] = np.array([[win_chance(config.sim, m.case, t, b.opponent) for t in teams] for m, b in pairs])
    fixed, oracle, closed = tables[seed].mean(axis=0).max(), tables[seed].max(axis=1).mean(), []

    def observe(trials, learner):
        if trials in CHECKPOINTS:
            chosen = zip(matches, briefs, learner.choose(briefs, 1, False), strict=True)
            rate = np.mean([win_chance(config.sim, m.case, c.team, b.opponent) for m, b, (c,) in chosen if c.team])
            closed.append((rate - fixed) / (oracle - fixed))

    carry_out([PolicyJob(training, observe)])
    return [*closed, fixed, oracle, load_trials(folder).query("stage == 'train'")["calls"].sum()]


def gap(policies: list[str], court: str = "contextual", seeds: str = "[0,1,2,3,4]", **keys: str) -> None:
    print(f"Simulated {court} court. Share of the gap closed after {CHECKPOINTS} trials.")
    print("Then the win rates of the best fixed team and the oracle, and the calls that training made.")
    np.set_printoptions(suppress=True)
    tables: dict = {}
    for policy in policies or ("gradient", "linucb", "thompson", "playbook"):
        rows = []
        for seed in json.loads(seeds):
            with TemporaryDirectory() as folder:
                given = {key: json.loads(value) for key, value in keys.items()}
                sim = COURTS[court] | {"seed": seed}
                given |= {"scouting": 8} if policy == "playbook" else {}
                rows.append(gap_closed(policy, seed, Path(folder), tables, sim=sim, **given))
        print(f"{policy:9}", np.mean(rows, axis=0).round(2), "last, by seed:", np.round(rows, 2)[:, -4], flush=True)


if __name__ == "__main__":
    words = [word for word in sys.argv[1:] if "=" not in word]
    gap(words, **dict(word.split("=", 1) for word in sys.argv[1:] if "=" in word))
