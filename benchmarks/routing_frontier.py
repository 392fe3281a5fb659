"""The frontier of a routing that has one speech to route, and that learned from its `source=` alone.

    python benchmarks/routing_frontier.py RUN WEIGHT...

Its test has every model's speech on every held-out case. So the policy of any other `usd_weight` can be read from the
same trials, with no new call. Run this from the folder in which the training was started.
"""

import sys
from pathlib import Path

import pandas as pd

from mootcourt.agents.policies.base import Brief
from mootcourt.analysis import load_trials
from mootcourt.analysis.charts import interval
from mootcourt.analysis.metrics.arms import arms_of
from mootcourt.analysis.stats.inference import paired, share
from mootcourt.experiments.api import job_for
from mootcourt.experiments.learning.briefs import case_text
from mootcourt.store import reading


def main(run: str, *weights: str) -> None:
    with reading(Path(run)) as reader:
        config = reader.part("meta", "config")
    arms = arms_of(load_trials(run), measure="belief")
    only = {entry: arms[f"only {entry}"].set_index("case_id") for entry in config["roster"]}
    for weight in weights:
        job = job_for("train", config | {"usd_weight": float(weight)})
        policy = job.orchestrator.planner()
        policy.update(job.earlier.lessons)
        briefs = [Brief(case_text(case, config["side"]), (), 0) for case in job.held_out]
        entries = [choice.plan.routes[0][1] for (choice,) in policy.choose(briefs, 1, explore=False)]
        played = pd.DataFrame([only[entry].loc[case.id] for entry, case in zip(entries, job.held_out, strict=True)])
        shares = pd.Series(entries).value_counts(normalize=True)
        random_mix = sum(part * only[entry]["win"] for entry, part in shares.items())
        belief = share(played["win"], played["cluster"])
        lead = paired(played["win"], random_mix[played.index], played["cluster"])
        dollars = 1000 * played["cost_alone"].mean()
        print(f"usd_weight={weight}: {shares.round(2).to_dict()}, ${dollars:.2f} for 1,000 trials")
        print(f"  belief {belief.value:.1%} ({belief.low:.1%} to {belief.high:.1%})")
        print(f"  less a random mix at that spend {interval(*lead.with_interval, 'points')}")


if __name__ == "__main__":
    main(*sys.argv[1:])
