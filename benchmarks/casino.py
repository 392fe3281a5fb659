"""Compares bargaining models with the people of CaSiNo (Chawla et al. 2021), on the same scenarios.

    python benchmarks/casino.py slice CASINO.json FILE.json START STOP    writes those dialogues, as they are
    python benchmarks/casino.py people CASINO.json RUN...                 each run beside people, and the first's lead
    python benchmarks/casino.py poles CASINO.json RUN                     a run of lineup.first=singles traits=big_five

People's deals are played through the env, so both are measured by the same rules.
"""

import json
import sys
from pathlib import Path

import pandas as pd
from scipy.stats import pearsonr

from mootcourt.agents.traits import load_traits
from mootcourt.analysis import load_trials
from mootcourt.analysis.stats.inference import Estimate, paired, share
from mootcourt.envs import bargain, load_scenarios

BOUNDS = {"deal": (0, 1), "points": (0, 36), "efficiency": (0, 1), "pareto": (0, 1)}
DIMENSIONS = {
    "openness": ("openness-to-experiences", 1),
    "conscientiousness": ("conscientiousness", 1),
    "extraversion": ("extraversion", 1),
    "agreeableness": ("agreeableness", 1),
    "neuroticism": ("emotional-stability", -1),
}
"""CaSiNo's name for each dimension, and its sign."""


def dialogues(casino: str) -> list[dict]:
    return json.loads(Path(casino).read_text(encoding="utf-8"))


def write_slice(casino: str, file: str, start: str, stop: str) -> None:
    Path(file).write_text(json.dumps(dialogues(casino)[int(start) : int(stop)]), encoding="utf-8")


def peoples_games(casino: str) -> pd.DataFrame:
    env, rows = bargain.env(talk=False), {}
    for scenario, dialogue in zip(load_scenarios(env, casino), dialogues(casino), strict=True):
        submitted, answer = dialogue["chat_logs"][-2:]
        scenario.start(env)
        if answer["text"] == "Accept-Deal":
            taken = submitted["task_data"]["issue2youget" if submitted["id"] == "mturk_agent_1" else "issue2theyget"]
            env.step(bargain.offer_text({good: taken[good.title()] for good in ("food", "water", "firewood")}))
        env.step("accept" if answer["text"] == "Accept-Deal" else "walk away")
        rows[scenario.id] = {**env.infos["first_0"]["outcome"], "points": sum(env.rewards.values()) / 2}
    return pd.DataFrame.from_dict(rows, orient="index")


def models_games(run: str) -> pd.DataFrame:
    games = load_trials(run).set_index("case_id")
    print(f"{run}: {(games['status'] == 'complete').sum()} of {len(games)} games ended legally.")
    games = games[games["status"] == "complete"]
    return games.assign(points=(games["first_points"] + games["second_points"]) / 2)


def compare(casino: str, *runs: str) -> None:
    played = {run: models_games(run) for run in runs}
    people = peoples_games(casino).loc[played[runs[0]].index]
    for measure, bounds in BOUNDS.items():
        rows = people.index[~people["same_order"]] if measure == "pareto" else people.index
        table = pd.DataFrame({name: games[measure] for name, games in {"people": people, **played}.items()})
        table = table.loc[rows].astype(float)
        print("pareto, of deals where the two orders differ" if measure == "pareto" else measure)
        for name in table:
            values = table[name].dropna()
            show(name, share(values, values.index, bounds=bounds), len(values))
        for name in ("people", *runs[1:]):
            show_difference(table, runs[0], name, bounds)


def show(name: str, found: Estimate, count: int) -> None:
    print(f"  {name}: {found.value:.3f} ({found.low:.3f} to {found.high:.3f}), {count} scenarios")


def show_difference(table: pd.DataFrame, first: str, second: str, bounds: tuple[float, float]) -> None:
    both = table[[first, second]].dropna()
    show(f"{first} minus {second}", paired(both[first], both[second], both.index, bounds), len(both))


def poles(casino: str, run: str) -> None:
    games = models_games(run).assign(trait=lambda games: games["first"].str[0])
    points = games.pivot_table(index="case_id", columns="trait", values="first_points")
    print(points.mean().round(1).to_string())
    people = [party for dialogue in dialogues(casino) for party in dialogue["participant_info"].values()]
    scored = [party["outcomes"]["points_scored"] for party in people]
    for dimension, (published, sign) in DIMENSIONS.items():
        high, low = (trait.name for trait in load_traits("big_five").values() if trait.archetype == dimension)
        show_difference(points, high, low, BOUNDS["points"])
        scores = [sign * party["personality"]["big-five"][published] for party in people]
        print(f"    among {len(people)} people's games, r = {pearsonr(scores, scored).statistic:+.2f}")


if __name__ == "__main__":
    {"slice": write_slice, "people": compare, "poles": poles}[sys.argv[1]](*sys.argv[2:])
