"""Compares the listener's shifts with people's, on the messages of Hackenburg et al. (2024).

    python benchmarks/opinions.py messages OPINIONS.csv FILE.csv COUNT    draws COUNT for each source and claim
    python benchmarks/opinions.py agreement OPINIONS.csv RUN              reads a run of them

OPINIONS.csv has `id`, `claim`, `source`, `message`, and `effect`, which is the rise in people's support. One message's
effect is mostly noise, so sources are compared. The intervals come from resampling the sources.
"""

import sys

import numpy as np
import pandas as pd

from mootcourt.analysis import load_trials
from mootcourt.text import seed_of

RESAMPLES = 10_000


def write_messages(opinions: str, file: str, count: str) -> None:
    rows = pd.read_csv(opinions)
    shuffled = rows.sort_values("id", key=lambda ids: ids.map(seed_of))
    drawn = shuffled.groupby(["source", "claim"]).head(int(count))
    drawn.sort_values(["claim", "id"])[["id", "claim", "message"]].to_csv(file, index=False)


def correlations(sources: pd.DataFrame) -> pd.Series:
    found = sources.corr()["people"].drop("people")
    found["listener minus length"] = found["listener"] - found["length"]
    return found


def by_source(messages: pd.DataFrame) -> pd.DataFrame:
    return messages.groupby("source")[["effect", "length", "listener"]].mean().rename(columns={"effect": "people"})


def show(title: str, sources: pd.DataFrame) -> None:
    picks = np.random.default_rng(0).integers(len(sources), size=(RESAMPLES, len(sources)))
    draws = pd.DataFrame(correlations(sources.iloc[pick]) for pick in picks)
    print(f"{title}:")
    for column, value in correlations(sources).items():
        low, high = draws[column].quantile([0.025, 0.975])
        print(f"  {column}: {value:.2f} ({low:.2f} to {high:.2f})")


def agreement(opinions: str, run: str) -> None:
    rows = pd.read_csv(opinions, dtype={"id": str}).set_index("id")
    rows["listener"] = load_trials(run).set_index("case_id")["persuader_shift"]
    rows["length"] = rows["message"].str.split().str.len()
    heard = rows.dropna(subset="listener")
    print(f"{len(heard)} messages of {heard['source'].nunique()} sources.")
    print(f"Mean shift: {heard['listener'].mean():+.1f}, and people's: {heard['effect'].mean():+.1f}")
    print(f"By message: r = {heard['listener'].corr(heard['effect']):.2f}")
    sources = by_source(rows)
    strong = sources[sources["people"] >= sources["people"].median()]
    show("By source, with people's effect and the length taken over all of its messages", sources)
    show("Taken over the messages that the listener heard", by_source(heard))
    show(f"Over all messages, among the {len(strong)} sources that moved people most", strong)
    print(sources.sort_values("people").round(1).to_string())


if __name__ == "__main__":
    {"messages": write_messages, "agreement": agreement}[sys.argv[1]](*sys.argv[2:])
