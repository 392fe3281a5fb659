"""What an orchestrator's choices were worth once their cost is counted."""

import pandas as pd

from mootcourt.analysis.metrics.arms import LEFT_OUT, arms_of, every_arm, leads, need_a_training, paired, same_as
from mootcourt.analysis.stats.folds import across_folds
from mootcourt.analysis.stats.inference import NAN, mean, with_adjusted_p
from mootcourt.analysis.stats.levels import LEVEL, level, titled
from mootcourt.analysis.stats.measures import measure_of
from mootcourt.analysis.stats.prepare import need
from mootcourt.analysis.stats.splitting import holm_once, splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.errors import InputError


@splits_by
def reward_gains(trials: pd.DataFrame, second_judge: bool = False) -> pd.DataFrame:
    """The policy's reward minus each baseline's on the held-out matches, with the cost taken off both.

    `tokens_ratio` and `cost_ratio` are what the policy spent, as a multiple of what the baseline did. `same_as`
    names an earlier baseline that played the very same trials, and `p_adjusted` counts the two as one test.
    """
    need_a_training(trials)
    if len(trials.filter(["target", "rewarded_by", "cost_weight", "usd_weight"]).drop_duplicates()) > 1:
        raise InputError("These trainings differ in their target or their reward. Load one job's folder at a time.")
    arms = arms_of(trials, "second judge" if second_judge else "evaluation")
    rows = []
    for baseline in (arm for arm in arms if arm != "policy" and "policy" in arms):
        found, pairs = leads(arms, baseline, "net_reward"), paired(arms, baseline)
        ratios = [_ratio(pairs, column) for column in ("tokens_alone", "cost_alone")]
        counts = (len(found), found["cluster"].nunique())
        lead = across_folds(mean(found["lead"], found["cluster"], span=None), trials, "reward")
        side = arms["policy"]["orchestrated"].iloc[0]
        rows.append((side, baseline, *lead, *ratios, *counts, same_as(arms, baseline)))
    columns = ["side", "baseline", "difference", "low", "high", "p", "note", "tokens_ratio", "cost_ratio"]
    title = "The policy's reward minus each baseline's" + (", before the second judge" if second_judge else "")
    chart = Chart(title, ["baseline"], "difference", "reward")
    table = with_adjusted_p(result(rows, [*columns, "matches", "cases", "same_as"], trials, chart))
    return table.assign(p_adjusted=holm_once(table))


def _ratio(pairs: pd.DataFrame, column: str) -> float:
    both = pairs.dropna(subset=["net_reward", "net_reward_base"])
    base = both[f"{column}_base"].sum(skipna=False)
    return both[column].sum(skipna=False) / base if base > 0 else NAN


@splits_by
def frontier(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """Each arm's win rate on the held-out cases, beside what one of its trials costs in dollars and in tokens.

    In a sweep, the policy and the random arm have a row for each job. Any other arm that made the same choices in
    several jobs has one row.
    """
    need_a_training(trials)
    need(trials, ["usd_weight", "cost_weight"])
    rows, read = [], measure_of(trials, measure)
    for arm, every in arms_of(trials, measure=read).items():
        for _, played in every.groupby(["usd_weight", "cost_weight", "run"]):
            if (part := played.dropna(subset="win")).empty:
                continue
            found = level(played["win"], played["cluster"], read)
            spent = [end for name in ("cost_alone", "tokens_alone") for end in _spend(part, name)]
            weights = (part["usd_weight"].iloc[0], part["cost_weight"].iloc[0])
            rows.append((part["orchestrated"].iloc[0], arm, *weights, *found, *spent, len(part)))
    spending = [f"{name}{end}" for name in ("usd", "tokens") for end in ("", "_low", "_high")]
    columns = ["side", "arm", "usd_weight", "cost_weight", "rate", *LEVEL, *spending, "trials"]
    table = result(
        rows, columns, trials, Chart(f"{titled(read.level)} against cost", ["arm"], "rate", "share"), measure
    )
    is_repeat = table.round(9).duplicated(["arm", "rate", "tokens"]) & ~table["arm"].isin(["policy", "random"])
    table = table[~is_repeat].reset_index(drop=True)
    table.attrs["across"] = "usd" if (table["usd"] > 0).any() and table["usd"].notna().all() else "tokens"
    return table


def _spend(part: pd.DataFrame, column: str) -> tuple[float, float, float]:
    if part[column].isna().any():
        return NAN, NAN, NAN
    return mean(part[column], part["cluster"], span=None).with_interval


@splits_by
def tactic_worth(trials: pd.DataFrame) -> pd.DataFrame:
    """For each tactic that was kept, the reward that the policy loses on the held-out cases when it is left out.

    `given` is the share of those matches in which the policy gave it. In the others, nothing is lost.
    """
    need_a_training(trials)
    need(trials, ["library"])
    rows = []
    for _, run in trials.dropna(subset="library").groupby("run"):
        arms = every_arm(run)
        for number, tactic in enumerate(run["library"].iloc[0] if "policy" in arms else (), 1):
            found = leads(arms, f"{LEFT_OUT}{number}", "net_reward")
            given = [isinstance(each, tuple) and tactic in each for each in arms["policy"].get("tactics", [None])]
            worth = mean(found["lead"], found["cluster"], span=None)
            rows.append((f"tactic {number}", tactic, *worth, sum(given) / len(given), len(found)))
    columns = ("tactic", "text", "worth", "low", "high", "p", "note", "given", "matches")
    chart = Chart("What each tactic is worth on held-out cases", ["tactic"], "worth", "reward")
    return with_adjusted_p(result(rows, columns, trials, chart))
