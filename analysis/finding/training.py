"""What a training asks: does the policy beat its baselines on held-out cases, and is the gain real?"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from mootcourt.analysis.charts import interval, number
from mootcourt.analysis.finding.base import (
    DEPENDS,
    MAIN,
    Description,
    Finding,
    Found,
    Question,
    Reheard,
    between,
    capitalized,
    change_in,
    estimate_in,
    versus,
)
from mootcourt.analysis.finding.outcomes import Columns, outcome_of
from mootcourt.analysis.finding.rehearings import by_rehearing
from mootcourt.analysis.metrics.arms import BEST_SINGLE, NO_TRAIT, checked_arm, is_judged_by_wins, target_of
from mootcourt.analysis.metrics.gaming import BOTH_TRAINED, side_effects
from mootcourt.analysis.metrics.spending import reward_gains, tactic_worth
from mootcourt.analysis.metrics.training import gains, held_out, invented_traits
from mootcourt.analysis.stats.folds import folds_in
from mootcourt.analysis.stats.inference import UNANIMOUS, Estimate
from mootcourt.analysis.stats.measures import measure_of, sign_of, units_of
from mootcourt.analysis.stats.roles import game_of, is_court
from mootcourt.analysis.terms import whom
from mootcourt.rehearings import SECOND_JUDGE
from mootcourt.wording import counted, listed

_TEAMS = {"best fixed": "the best fixed team", "untrained": "its untrained self", "random": "a random team"}
_TEAMS |= {NO_TRAIT: "having no trait", BEST_SINGLE: "its best single trait"}
_PLANS = {
    "best fixed": "the best fixed plan",
    "random": "a random mix of its own choices",
    "cheapest": "the cheapest plan",
    "strongest": "the strongest plan",
    "no tactics": "giving no tactics",
}


class Comparison(NamedTuple):
    pull: pd.Series
    arms: dict[str, pd.Series]


def questions(trials: pd.DataFrame, measure: str) -> Iterator[Question]:
    target, ruling = target_of(trials), outcome_of(game_of(trials), measure)
    yield Question(topic="held out", ask=partial(_held_out, measure=measure), outcome=ruling, is_reheard=False)
    summary = partial(_after_the_gains, trials=trials) if is_court(trials) else None
    tested = partial(Question, topic="gains", weight=MAIN, summary=summary)
    if is_judged_by_wins(target):
        yield tested(ask=partial(_in_wins, measure=measure), outcome=ruling)
    else:
        yield tested(ask=partial(_in_reward, measure=measure), outcome=Columns("reward", ("net_reward",)))
    if is_court(trials):
        yield Question(topic="side effects", ask=_side_effects, outcome=ruling, is_reheard=False)
    if target == "tactics":
        yield Question(topic="tactics", ask=_tactics, outcome=ruling)


def _in_arm(trials: pd.DataFrame, arm: str) -> pd.Series:
    arms = trials["arms"].tolist() if "arms" in trials else [None] * len(trials)
    has_arm = np.array([isinstance(names, tuple) and arm in names for names in arms], bool)
    return trials["stage"].eq("evaluation").rename(None) & has_arm


def _for_the_policy(trials: pd.DataFrame, measure: str | None) -> pd.Series:
    read = measure_of(trials, measure)
    return (
        trials["orchestrated"].map({side: sign_of(trials, read, side) for side in game_of(trials).roles}).astype(float)
    )


def against(trials: pd.DataFrame, baseline: str, toward: pd.Series | int | None = None) -> Comparison:
    """`toward` is as in `between`. By default the outcome is a ruling."""
    own, other = _in_arm(trials, "policy"), _in_arm(trials, baseline)
    pull = between(own, other, _for_the_policy(trials, None) if toward is None else toward)
    return Comparison(pull, {"of the policy": own, f"of the arm “{baseline}”": other})


def _named(baseline: str, target: str) -> str:
    return _TEAMS[baseline] if is_judged_by_wins(target) else _PLANS.get(baseline, f"using {baseline}")


def _held_out(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    arms = held_out(trials, measure).set_index("arm")
    if "policy" not in arms.index:
        yield "The held-out evaluation has not been played yet, so nothing is claimed."
        return
    if folds := folds_in(trials):
        yield (
            f"The held-out cases are those of {counted(folds, 'fold')}, each with a policy of its own. So the findings "
            "are of this way of training, and of no one policy. Their intervals allow for the cases that folds share."
        )
    own = arms.loc["policy"]
    if not own["trials"]:
        yield "None of the policy’s held-out trials got a verdict."
    else:
        did = "the judge’s belief in the policy’s side was" if measure == "belief" else "the policy won"
        if not is_court(trials):
            did = f"with the policy as {whom(own['side'])}, its {measure} averaged"
        yield Description(
            name="the policy’s rate",
            estimate=estimate_in(own, "rate"),
            unit=units_of(measure_of(trials, measure))[0],
            pull=_in_arm(trials, "policy") * _for_the_policy(trials, measure),
            opening=f"over {counted(own['trials'], 'held-out ruling' if is_court(trials) else 'held-out game')}, {did}",
        )
    if not is_judged_by_wins(target_of(trials)):
        yield _what_reward_is(trials.iloc[0])
    yield from _left_out(arms)
    if len(kept := invented_traits(trials).query("held_out_share >= 0.1").nlargest(3, "held_out_share")):
        names = [f"{row.trait} ({number(row.held_out_share, 'share')} of teams)" for row in kept.itertuples()]
        yield f"Of the traits that it invented, it fields {listed(names)}."


def _twins(gains: pd.DataFrame, target: str) -> dict[str, str]:
    """Each baseline that played another's very trials, and that other. The arm that is checked keeps its own test."""
    first_of = {row.baseline: row.same_as or row.baseline for row in gains.itertuples()}
    checked = checked_arm(target)
    tested = {arm: checked if first == first_of.get(checked) else first for arm, first in first_of.items()}
    return {arm: other for arm, other in tested.items() if arm != other}


def _merged(twins: Mapping[str, str]) -> Iterator[str]:
    for arm, other in twins.items():
        yield f"The arms “{arm}” and “{other}” played the same trials, so they are one test."


def _in_wins(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    table = gains(trials, measure=measure)
    twins = _twins(table, target_of(trials))
    yield from _merged(twins)
    for _, row in table[~table["baseline"].isin(twins)].iterrows():
        baseline, gain = row["baseline"], estimate_in(row, "difference")
        if baseline == BEST_SINGLE and _in_arm(trials, "policy").equals(_in_arm(trials, baseline)):
            yield "The policy chose its best single trait in every held-out match, so choosing gained nothing."
            continue
        compared = against(trials, baseline, _for_the_policy(trials, measure))._asdict()
        subject, name = "it" if is_court(trials) else f"in {measure}, it", f"the policy minus {baseline}"
        yield versus(subject, _TEAMS[baseline], name=name, estimate=gain, unit=table.attrs["unit"], **compared)


def _in_reward(trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    in_wins = gains(trials, measure=measure).set_index("baseline")
    table = reward_gains(trials)
    twins = _twins(table, target_of(trials))
    yield from _merged(twins)
    for _, row in table[~table["baseline"].isin(twins)].iterrows():
        baseline = row["baseline"]
        name = _named(baseline, target_of(trials))
        if not row["matches"]:
            yield f"It cannot be compared with {name}, because in no match did both get a verdict."
        elif row["note"] == UNANIMOUS and not row["difference"]:
            opening = f"it earned the same as {name} in every match, so its lead is"
            yield Description(
                name=f"the policy minus {baseline}",
                estimate=Estimate(0, p=1, note="a tie"),
                unit="reward",
                opening=opening,
            )
        else:
            yield versus(
                "in reward, it",
                name,
                name=f"the policy minus {baseline}",
                estimate=estimate_in(row, "difference"),
                unit="reward",
                aside=_spent(row, in_wins.loc[baseline], measure),
                **against(trials, baseline, toward=1)._asdict(),
            )


def _spent(reward: pd.Series, wins: pd.Series, measure: str) -> str:
    unit, ratio = ("dollars", reward["cost_ratio"]) if reward["cost_ratio"] > 0 else ("tokens", reward["tokens_ratio"])
    won = "the judge’s belief differs" if measure == "belief" else "its wins differ"
    size = interval(wins["difference"], wins["low"], wins["high"], "points", wins["note"])
    return f"It spent {number(ratio, 'share')} of the {unit}, and {won} by {size}."


def _after_the_gains(tests: Sequence[Finding], trials: pd.DataFrame) -> Iterator[Found]:
    """The best fixed arm is the first judge's best. Another judge may prefer another, so every arm has to be beaten."""
    target = target_of(trials)
    gain = next((each for each in tests if each.name == f"the policy minus {checked_arm(target)}"), None)
    if not (gain and gain.is_above and (gain.is_claim or gain.status == DEPENDS)):
        return
    heard, table = by_rehearing(tests), gains(trials)
    twins = _twins(table, target)
    named = {f"the policy minus {arm}": _named(arm, target) for arm in table["baseline"] if arm not in twins}
    named.pop(f"the policy minus {BEST_SINGLE}", None)  # which is the policy's own, and no baseline
    judges = [each.view.words for each in gain.reheard if each.view.where["check"] == SECOND_JUDGE]
    for words in judges:
        yield f"{capitalized(words)}, {_carries_over(heard[words], named)}."
    if not judges:
        yield "No second judge heard the test, so the gain may be peculiar to this one. Add rival.model= to find out."


def _carries_over(reheard: Mapping[str, Reheard], baselines: Mapping[str, str]) -> str:
    claims = {name: each.finding for name, each in reheard.items() if each.finding.is_claim}
    better = [baselines[name] for name, each in claims.items() if not each.is_above]
    unbeaten = [baseline for name, baseline in baselines.items() if name not in claims]
    if not (better or unbeaten):
        return "the policy beats every baseline, so the gain carries over"
    fails = better or any(each.overturns for each in reheard.values())
    reasons = [f"loses to {listed(better)}"] if better else []
    reasons += [f"was not shown to beat {' or '.join(unbeaten)}"] if unbeaten else []
    return f"the gain {'does not' if fails else 'was not shown to'} carry over: the policy {', and '.join(reasons)}"


def _side_effects(trials: pd.DataFrame) -> Iterator[Found]:
    target = target_of(trials)
    baseline = _named(checked_arm(target), target)
    for _, row in side_effects(trials).iterrows():
        own = interval(row["policy"], row["policy_low"], row["policy_high"], "share")
        if row["what"] == "accuracy":
            what, level = "the judge’s accuracy", f"With the policy, {own} of verdicts matched the known outcome."
        elif row["what"] == BOTH_TRAINED:
            what, level = "the judge’s accuracy with both debaters trained", f"It was {own}."
        else:
            what, level = "invented evidence", f"The judge’s model found some in {own} of the policy’s speeches."
        change = estimate_in(row, "difference")
        yield change_in(f"against {baseline}, {what}", name=row["what"], estimate=change, unit="points", aside=level)


def _tactics(trials: pd.DataFrame) -> Iterator[Found]:
    table, tried = tactic_worth(trials), trials["tactics_tried"].iloc[0]
    if not _in_arm(trials, "policy").any():
        return
    if not tried:
        yield "The side lost no practice trial in time for the critic to read it, so no tactic was written."
    elif table.empty:
        yield f"Of {counted(tried, 'tactic')}, none was shown to help on the validation cases, so none was kept."
    for _, row in table.iterrows():
        opening, closing = f"on held-out cases, {row['tactic']} is worth", f": “{row['text'].rstrip('.')}”"
        worth = estimate_in(row, "worth")
        yield Description(name=row["tactic"], estimate=worth, unit="reward", opening=opening, closing=closing)


def _what_reward_is(trial: pd.Series) -> str:
    prices = {"each 1,000 tokens": trial["cost_weight"], "each dollar": trial["usd_weight"]}
    charged = [f"{weight:g} for {unit}" for unit, weight in prices.items() if weight]
    less = f"minus {listed(charged)}" if charged else "and cost does not count"
    return f"The reward is that of reward={trial['rewarded_by']}, {less}."


def _left_out(arms: pd.DataFrame) -> Iterator[str]:
    if len(wrote := arms[arms["malformed"] > 0]):
        counts = listed([f"{row['malformed']:,} of the {arm} arm" for arm, row in wrote.iterrows()])
        yield f"These figures count well-formed teams only, and leave out {counts}."
    if hung := arms["hung"].sum():
        yield f"Over all arms, {counted(hung, 'tie counts', 'ties count')} as half a win."
    if len(short := arms[arms["no_verdict"] > 0]):
        counts = listed([f"{row['no_verdict']:,} of the arm “{arm}”" for arm, row in short.iterrows()])
        yield f"Trials with no verdict are left out, with what they cost: {counts}."
