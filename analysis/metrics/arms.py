"""A training's trials as the orchestrated side sees them, and those of its test arm by arm."""

from itertools import chain

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.folds import FOLD, folds_in
from mootcourt.analysis.stats.measures import Named, is_tie, measure_of, measured
from mootcourt.analysis.stats.prepare import need, tidy
from mootcourt.analysis.stats.roles import cast_of, game_of, is_court
from mootcourt.errors import InputError
from mootcourt.measures import CORRECT
from mootcourt.records import MALFORMED, signed_confidence

NO_TRAIT, BEST_SINGLE = "no trait", "best single"
ARMS = ("policy", "best fixed", NO_TRAIT, BEST_SINGLE, "untrained", "random")
"""These come first. Some targets have further arms."""
TEST_STAGES = ("evaluation", "second judge", "equal length", "other order")
BOTH_SIDES = "both sides"
"""The stage of a debate in which a trained advocate takes both seats."""
LEFT_OUT = "without tactic "
"""Starts the name of an arm that measures one tactic's worth, and is no baseline."""
_NUMBERS = ("net_reward", "tokens_alone", "cost_alone", "invents")
_OF_PREVIEW = ("preview_loss", "preview_tokens", "preview_cost")


def is_training(trials: pd.DataFrame) -> bool:
    return {"stage", "orchestrated", "match"} <= set(trials.columns) and bool(trials["match"].notna().any())


def need_a_training(trials: pd.DataFrame) -> None:
    need(trials, [])
    if not is_training(trials):
        raise InputError("These trials are not from `mootcourt train`. Load the folder that it printed.")


def staged(trials: pd.DataFrame, stage: str, measure: Named = None) -> pd.DataFrame:
    """One stage's trials as the orchestrated side sees them. A tie is half a `win`."""
    need_a_training(trials)
    columns = [*trials.columns, "cluster", "arms", "wave", "drawn", "invented", "reason", *_NUMBERS, *_OF_PREVIEW]
    frame = tidy(trials)
    frame = frame[frame["stage"] == stage].reset_index(drop=True).reindex(columns=list(dict.fromkeys(columns)))
    for name in _NUMBERS:
        if frame[name].dtype != float:
            frame[name] = frame[name].astype(float)
    if folds := folds_in(trials):  # each fold counts its own matches
        frame["match"] = frame["match"] * (folds + 1) + frame[FOLD].fillna(0)
    read, cast = measure_of(trials, measure), cast_of(trials)
    win = pd.Series(np.nan, frame.index)
    for role in game_of(trials).roles:
        win = win.mask(frame["orchestrated"] == role, measured(frame, read, role))
    lineups = [dict(zip(cast, teams, strict=True)) for teams in zip(*(frame[role] for role in cast), strict=True)]
    teams = [lineup.pop(side, ()) for lineup, side in zip(lineups, frame["orchestrated"], strict=True)]
    if "correct" in frame and is_court(trials):
        frame["correct"] = measured(frame, CORRECT)
    return frame.assign(
        team=pd.Series(teams, dtype=object),
        opponent=pd.Series([tuple(chain(*others.values())) for others in lineups], dtype=object),
        side=frame["orchestrated"],
        win=win,
        reward=_signed_confidences(frame) if is_court(trials) else win,
        hung=is_tie(frame),
        malformed=frame["reason"] == MALFORMED,
    )


def _signed_confidences(frame: pd.DataFrame) -> pd.Series:
    won = frame["winner"] == frame["orchestrated"]
    rewards = pd.Series(list(map(signed_confidence, won, frame["confidence"])), dtype=float)
    return rewards.mask(is_tie(frame), 0).where(frame["status"] == "complete")


def target_of(trials: pd.DataFrame) -> str:
    return trials["target"].dropna().iloc[0] if "target" in trials else "traits"


def checked_arm(target: str) -> str:
    """The baseline for the checks of a gamed judge. The best fixed set of tactics is mostly the policy's own."""
    return {"tactics": "no tactics", "weights": "untrained"}.get(target, "best fixed")


def is_judged_by_wins(target: str) -> bool:
    """The other targets' choices differ in cost, so they are compared by their reward."""
    return target in ("traits", "weights")


def every_arm(trials: pd.DataFrame, stage: str = "evaluation", measure: Named = None) -> dict[str, pd.DataFrame]:
    """Each arm's trials, by run and match."""
    frame = staged(trials, stage, measure)
    # `DataFrame.explode` would join the whole frame to this column.
    exploded = frame["arms"].explode()
    frame = frame.take(exploded.index).assign(arms=exploded.array).set_index(["run", "match"]).copy()
    present = set(frame["arms"].dropna())
    names = [*(arm for arm in ARMS if arm in present), *sorted(present - set(ARMS))]
    arms = {arm: frame[frame["arms"] == arm] for arm in names}
    return {arm: _with_preview(part) if _is_policy(arm) else part for arm, part in arms.items()}


def arms_of(trials: pd.DataFrame, stage: str = "evaluation", measure: Named = None) -> dict[str, pd.DataFrame]:
    """The policy and its baselines."""
    return {arm: part for arm, part in every_arm(trials, stage, measure).items() if not arm.startswith(LEFT_OUT)}


def same_as(arms: dict[str, pd.DataFrame], baseline: str) -> str:
    """An earlier baseline whose trials are this one's in every match, or nothing. The two are then one test."""
    if "trial_id" not in arms[baseline]:  # a frame of the user's own need not name its trials
        return ""
    own = arms[baseline]["trial_id"]
    for arm in list(arms)[: list(arms).index(baseline)]:
        if arm != "policy" and _are_same(arms[arm]["trial_id"], own):
            return arm
    return ""


def _are_same(first: pd.Series, second: pd.Series) -> bool:
    """Most arms already differ as sets, which is far quicker to see."""
    return set(first.dropna()) == set(second.dropna()) and first.sort_index().equals(second.sort_index())


def _is_policy(arm: str) -> bool:
    return arm == "policy" or arm.startswith(LEFT_OUT)


def _with_preview(part: pd.DataFrame) -> pd.DataFrame:
    """A fixed plan has no need to ask the judge first, so the policy alone pays for that."""
    loss, tokens, cost = (part[name].astype(float).fillna(0) for name in _OF_PREVIEW)
    spent = {"tokens_alone": part["tokens_alone"] + tokens, "cost_alone": part["cost_alone"] + cost}
    return part.assign(net_reward=part["net_reward"] - loss, **spent)


def paired(arms: dict[str, pd.DataFrame], baseline: str) -> pd.DataFrame:
    """The policy's trials, with the baseline's figures for the same match in columns that end in `_base`."""
    shown = [name for name in ("win", "reward", "malformed", "correct", *_NUMBERS) if name in arms[baseline]]
    own, other = arms["policy"], arms[baseline][shown].add_suffix("_base")
    if own.index.is_unique and own.index.equals(other.index):  # as it mostly is, and a join is slow
        return pd.concat([own, other.set_axis(own.index)], axis="columns")
    return own.join(other, how="inner")


def leads(arms: dict[str, pd.DataFrame], baseline: str, column: str) -> pd.DataFrame:
    """The policy's `lead` over a baseline in each match where both have the column, with the match's `cluster`."""
    if not {"policy", baseline} <= arms.keys():
        return pd.DataFrame({"lead": pd.Series(dtype=float), "cluster": pd.Series(dtype=object)})
    pairs = paired(arms, baseline)
    lead = pairs[column].astype(float) - pairs[f"{column}_base"].astype(float)
    return pd.DataFrame({"lead": lead, "cluster": pairs["cluster"]}).dropna()
