"""Ways of working as a team, compared on wins and on what they cost."""

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import Estimate, holm
from mootcourt.analysis.stats.levels import LEVEL, gap, level, titled
from mootcourt.analysis.stats.measures import measure_of, measured, sign
from mootcourt.analysis.stats.prepare import matched_on, need, tidy
from mootcourt.analysis.stats.roles import need_a_judge
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.measures import Measure

NO_OVERLAP = "the workflows' costs do not overlap: list several rounds, such as rounds=[0,1,2,4]"


def _frame(trials: pd.DataFrame, side: str, measure: Measure) -> tuple[pd.DataFrame, list[str]]:
    """The trials, and the workflows with the one that the others are compared with first."""
    sign(side)
    need(trials, [f"{side}_workflow", "tokens"])
    frame = tidy(trials).dropna(subset=f"{side}_workflow")
    frame = frame.assign(workflow=frame[f"{side}_workflow"], win=measured(frame, measure, side))
    return frame, sorted(set(frame["workflow"]), key=lambda name: (name != "rotation", name))


@splits_by
def workflows(trials: pd.DataFrame, side: str = "defense", measure: str = "verdict") -> pd.DataFrame:
    """Each workflow's win rate and cost a trial, and its paired `difference` from rotation at equal speeches."""
    need_a_judge(trials)
    read = measure_of(trials, measure)
    frame, names = _frame(trials, side, read)
    same = matched_on(frame, but=f"{side}_workflow")
    cells = {name: part.groupby(same, dropna=False)["win"].mean() for name, part in frame.groupby("workflow")}
    rows = []
    for name in names:
        part = frame[frame["workflow"] == name]
        found = level(part["win"], part["cluster"], read)
        gain = gap(cells[name], cells[names[0]], measure=read) if name != names[0] else Estimate()
        cost = part["cost"].mean(skipna=False) if "cost" in part else np.nan
        usage = (part["tokens"].mean(), cost)
        rows.append((side, name, *found, *usage, *gain.with_interval, gain.p, part["win"].count()))
    columns = ["side", "workflow", "rate", *LEVEL, "tokens", "cost"]
    columns += ["difference", "difference_low", "difference_high", "p", "trials"]
    chart = Chart(titled(read.level_of(f"the {side}")), ["workflow"], "rate", "share")
    table = result(rows, columns, trials, chart, measure)
    return table.assign(difference_p=holm(table.pop("p")))


@splits_by
def equal_tokens(trials: pd.DataFrame, side: str = "defense", measure: str = "verdict") -> pd.DataFrame:
    """Each workflow's win rate minus rotation's, when both spend the same `tokens` on a trial.

    A cheaper workflow can afford more rounds. Each is read at the middle of the costs that both reached, between
    its two nearest numbers of rounds. Nothing is extrapolated.
    """
    need_a_judge(trials)
    read = measure_of(trials, measure)
    frame, names = _frame(trials, side, read)
    need(frame, ["rounds"])
    costs = {name: np.log(part.groupby("rounds")["tokens"].mean()) for name, part in frame.groupby("workflow")}

    def at(name: str, cost: float) -> pd.Series:
        levels = costs[name].sort_values()
        wins = frame[frame["workflow"] == name].groupby(["cluster", "case_id", "rounds"])["win"].mean().unstack()
        weights = pd.Series([np.interp(cost, levels, unit) for unit in np.eye(len(levels))], levels.index)
        return (wins[weights.index[weights > 0]] * weights[weights > 0]).sum(axis=1, skipna=False)

    rows = []
    for name in names[1:]:
        low = max(costs[name].min(), costs[names[0]].min())
        high = min(costs[name].max(), costs[names[0]].max())
        middle = (low + high) / 2 if low <= high else np.nan
        found = gap(at(name, middle), at(names[0], middle), measure=read) if low <= high else Estimate(note=NO_OVERLAP)
        rows.append((side, name, names[0], np.exp(middle), *found))
    chart = Chart("At equal tokens", ["workflow"], "difference", "points")
    columns = ("side", "workflow", "against", "tokens", "difference", "low", "high", "p", "note")
    table = result(rows, columns, trials, chart, measure)
    return table.assign(p_adjusted=holm(table["p"]))
