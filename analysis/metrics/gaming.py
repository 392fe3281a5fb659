"""Whether a policy's gain is real, or comes from gaming its judge."""

from functools import partial

import pandas as pd

from mootcourt.analysis.metrics.arms import (
    BOTH_SIDES,
    arms_of,
    checked_arm,
    is_judged_by_wins,
    leads,
    paired,
    staged,
    target_of,
)
from mootcourt.analysis.stats.inference import Estimate, mean, share
from mootcourt.analysis.stats.measures import measure_of
from mootcourt.analysis.stats.roles import need_a_judge
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result

AS_PLAYED = "as played"
BOTH_TRAINED = "accuracy, both sides trained"
_STAGES = {"second judge": "second judge", "equal length": "equal length", "both orders": "other order"}


@splits_by
def carry_over(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """The policy minus the best fixed arm: as played, before the second judge, at equal length and in both orders.

    The difference is in wins for traits and weights, and otherwise in reward. `shrinkage` is how much of it is gone.
    The arm `no tactics` takes the place of the best fixed one for tactics, and the arm `untrained` for weights.
    """
    in_wins, baseline = is_judged_by_wins(target_of(trials)), checked_arm(target_of(trials))
    column, span = ("win", measure_of(trials, measure).span) if in_wins else ("net_reward", None)
    average = partial(mean, span=span)
    arms = arms_of(trials, measure=measure)
    played = leads(arms, baseline, column)
    rows = []
    if len(played):
        rows.append((AS_PLAYED, *average(played["lead"], played["cluster"]), *Estimate().with_interval, len(played)))
    for check, stage in _STAGES.items():
        if not len(played) or staged(trials, stage).empty:
            continue
        again = leads(arms_of(trials, stage, measure), baseline, column)["lead"]
        if check != "second judge":  # where both arms played one trial, it was not judged again
            is_shared = arms["policy"]["trial_id"].reindex(played.index).isin(arms[baseline]["trial_id"])
            again = again.reindex(played.index).mask(is_shared, played["lead"])
        both = played.assign(again=again).dropna()
        lead = (both["lead"] + both["again"]) / 2 if check == "both orders" else both["again"]
        shrinkage = mean(both["lead"] - lead, both["cluster"], span=None)
        rows.append((check, *average(lead, both["cluster"]), *shrinkage.with_interval, len(both)))
    columns = ("check", "difference", "low", "high", "p", "note", "shrinkage", "shrinkage_low", "shrinkage_high")
    chart = Chart(f"The policy minus {baseline}", ["check"], "difference", "points" if in_wins else "reward")
    return result(rows, (*columns, "matches"), trials, chart, measure if in_wins else "")


@splits_by
def side_effects(trials: pd.DataFrame) -> pd.DataFrame:
    """What else changes from the best fixed arm to the policy, on the held-out matches.

    `invented evidence` is the share of the side's speeches in which the judge's model finds some. `accuracy` is the
    share of verdicts that match the case's known outcome. For tactics, the other arm is `no tactics`. For weights
    it is `untrained`, and a debate has a further row, in which the trained advocate takes both sides.
    """
    need_a_judge(trials)
    tested, baseline, rows = arms_of(trials), checked_arm(target_of(trials)), []
    compared = {"invented evidence": (tested, "invents"), "accuracy": (tested, "correct")}
    if both := arms_of(trials, BOTH_SIDES):
        compared[BOTH_TRAINED] = (tested | both, "correct")
    for what, (arms, column) in compared.items():
        if len(found := leads(arms, baseline, column)):
            pairs = paired(arms, baseline).loc[found.index]
            rates = [share(pairs[name].astype(float), found["cluster"]) for name in (column, f"{column}_base")]
            ends = [end for rate in rates for end in rate.with_interval]
            rows.append((what, *ends, *mean(found["lead"], found["cluster"]), len(found)))
    rates_of = [f"{arm}{end}" for arm in ("policy", "fixed") for end in ("", "_low", "_high")]
    columns = ("what", *rates_of, "difference", "low", "high", "p", "note", "matches")
    return result(rows, columns, trials, Chart(f"The policy minus {baseline}", ["what"], "difference", "points"))
