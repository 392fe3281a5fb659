"""What `mootcourt train` learned, and whether it holds on the held-out cases."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from mootcourt.analysis.metrics.arms import arms_of, paired, same_as, staged, target_of
from mootcourt.analysis.metrics.rating import ratings
from mootcourt.analysis.stats.folds import across_folds
from mootcourt.analysis.stats.inference import MIN_CASES, NAN, mean, share, with_adjusted_p
from mootcourt.analysis.stats.levels import LEVEL, gap, level, titled
from mootcourt.analysis.stats.measures import Named, measure_of, units_of
from mootcourt.analysis.stats.prepare import need
from mootcourt.analysis.stats.roles import game_of, is_court
from mootcourt.analysis.stats.splitting import By, holm_once, names_in, splits_by
from mootcourt.analysis.stats.tables import Chart, result

CURVE_POINTS = 10
MAX_LEVELS = 12


@splits_by
def held_out(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """The policy's and each baseline's win rate and Elo on the held-out cases, among its well-formed teams.

    `team` is given for an arm that always fields the same one.
    """
    read = measure_of(trials, measure)
    arms = arms_of(trials, measure=read)
    elo: dict[str, tuple[float, ...]] = {}
    roles = game_of(trials).roles
    if arms and read.opposed and read.bounds and len(roles) == 2:
        both = pd.concat(arms.values()).reset_index()
        side = both["orchestrated"].iloc[0]
        # Opponents are matched across the arms, so they are pooled and only the arms are rated.
        rated = ratings(both.assign(**{**dict.fromkeys(roles, ""), side: both["arms"]}), spread=400, measure=measure)
        elo = {row.team[0]: (row.elo, row.low, row.high) for row in rated.itertuples() if row.side == side}
    rows = []
    for arm, part in arms.items():
        ruled = part.dropna(subset="win")
        formed = part[~part["malformed"].astype(bool)]
        found = level(formed["win"], formed["cluster"], read)
        malformed = int(part["malformed"].sum())
        team = part["team"].iloc[0] if part["team"].nunique() == 1 else None
        counts = (len(ruled), malformed, len(part) - len(ruled) - malformed, int(part["hung"].sum()))
        rows.append((part["orchestrated"].iloc[0], arm, *found, *elo.get(arm, [NAN] * 3), *counts, team))
    columns = ("side", "arm", "rate", *LEVEL, "elo", "elo_low", "elo_high")
    chart = Chart(f"{titled(read.level)} on held-out cases", ["arm"], "rate", "share")
    return result(rows, (*columns, "trials", "malformed", "no_verdict", "hung", "team"), trials, chart, measure)


@splits_by
def gains(trials: pd.DataFrame, second_judge: bool = False, measure: str | None = None) -> pd.DataFrame:
    """The policy's win rate minus each baseline's, over the held-out matches in which both got a verdict.

    `ahead` is the share of those matches in which it earned the higher reward, a tie counting half.
    `strict` is the difference when a malformed team counts as a loss. With `second_judge`, the rulings are the
    rival's, and `shrinkage` is how much of the first judge's difference is gone. `same_as` names an earlier baseline
    that played the very same trials, and `p_adjusted` counts the two as one test.
    """
    read = measure_of(trials, measure)
    arms = arms_of(trials, "second judge" if second_judge else "evaluation", read)
    baselines = [arm for arm in arms if arm != "policy" and "policy" in arms]
    rows, (_, unit) = [], units_of(read)
    for baseline in baselines:
        every = paired(arms, baseline)
        pairs = every.dropna(subset=["win", "win_base"])
        leads = pairs["win"] - pairs["win_base"]
        found = across_folds(gap(pairs["win"], pairs["win_base"], pairs["cluster"], read), trials, unit)
        ahead = share((np.sign(pairs["reward"] - pairs["reward_base"]) + 1) / 2, pairs["cluster"])
        ahead = across_folds(ahead, trials, "share")
        if second_judge:
            first = paired(arms_of(trials, measure=measure), baseline)
            gone = (first["win"] - first["win_base"] - leads).dropna()
            more = mean(gone, first["cluster"].loc[gone.index], span=read.span and 2 * read.span).with_interval
        else:
            worst = read.bounds[0] if read.bounds else min(every["win"].min(), every["win_base"].min())
            own, base = (every[f"win{end}"].mask(every[f"malformed{end}"], worst) for end in ("", "_base"))
            more = across_folds(gap(own, base, every["cluster"], read), trials, unit).with_interval
        side = every["orchestrated"].iloc[0] if len(every) else ""
        counts = (len(pairs), pairs["cluster"].nunique())
        rows.append((side, baseline, *found, *ahead.with_interval, *more, *counts, same_as(arms, baseline)))
    extra = "shrinkage" if second_judge else "strict"
    columns = ["side", "baseline", "difference", "low", "high", "p", "note", "ahead", "ahead_low", "ahead_high"]
    columns += [extra, f"{extra}_low", f"{extra}_high", "matches", "cases", "same_as"]
    title = f"The policy’s {read.level} minus each baseline’s" + (", before the second judge" if second_judge else "")
    chart = Chart(title, ["baseline"], "difference", "points")
    table = with_adjusted_p(result(rows, columns, trials, chart, measure))
    return table.assign(p_adjusted=holm_once(table))


def _draws(trials: pd.DataFrame, measure: Named) -> pd.DataFrame:
    """A row for each choice in training, since several may have shared a trial."""
    frame = staged(trials, "train", measure).sort_values(["wave", "match"], kind="stable")
    return frame.loc[frame.index.repeat(frame["drawn"].astype(int))].reset_index(drop=True)


@splits_by
def learning_curve(trials: pd.DataFrame, points: int = CURVE_POINTS, measure: str | None = None) -> pd.DataFrame:
    """The win rate while training, exploration included, and the share of teams that were well formed."""
    read = measure_of(trials, measure)
    frame = _draws(trials, read)
    points = min(points, max(frame["match"].nunique() // (MIN_CASES + 1), 1))  # so that each has an interval
    waves = frame["wave"].rank(method="dense") - 1
    rows = []
    for _, part in frame.groupby(waves * points // max(frame["wave"].nunique(), 1)):
        seen = int(part.index[-1]) + 1
        ruled = part.dropna(subset="win")
        formed = part[~part["malformed"]]
        found = level(formed["win"], formed["cluster"], read)
        side = part["orchestrated"].iloc[0]
        rows.append((side, seen, *found, ruled["reward"].mean(), 1 - part["malformed"].mean()))
    columns = ("side", "trials", "rate", *LEVEL, "reward", "well_formed")
    chart = Chart(f"{titled(read.level)} while training", ["trials"], "rate", "share", curve=True)
    return result(rows, columns, trials, chart, measure)


def choices(trials: pd.DataFrame, by: By | None = None) -> pd.DataFrame:
    """How often the trained policy fields each trait on held-out cases, by `opponent` trait or by any column.

    By default that is `charge` in court, and `opponent` in any other game.
    For the other targets, the column `choice` takes the place of `trait`.
    """
    if by is None:
        by = "charge" if is_court(trials) else "opponent"
    *outer, within = names_in(by) or ["orchestrated"]
    return _choices(trials, within, by=outer)


@splits_by
def _choices(trials: pd.DataFrame, column: str) -> pd.DataFrame:
    frame = arms_of(trials).get("policy", staged(trials, "")).reset_index()
    frame = frame[~frame["malformed"].astype(bool)]
    need(frame, [column])
    frame = frame.assign(**{column: frame[column].map(lambda value: "none" if value in ("", ()) else value)})
    what = "trait" if target_of(trials) == "traits" else "choice"
    if what == "choice":
        frame["team"] = pd.Series([decisions(trial) for trial in frame.to_dict("records")], frame.index, dtype=object)
    traits = frame["team"].explode().value_counts().index[:MAX_LEVELS]
    frame = frame.explode(column) if column == "opponent" else frame
    rows = []
    for value in frame[column].value_counts().index[:MAX_LEVELS]:
        part = frame[frame[column] == value]
        for trait in traits:
            found = share([trait in team for team in part["team"]], part["cluster"])
            rows.append((value, trait, *found.with_interval, len(part)))
    title = "Traits chosen" if what == "trait" else "Choices"
    chart = Chart(f"{title}, by {column}", [column, what], "rate", "share", grid="plain")
    return result(rows, (column, what, "rate", "low", "high", "trials"), trials, chart)


def decisions(trial: Mapping[str, Any]) -> tuple[str, ...]:
    """What a plan decided in one trial, in a few words each."""
    side = trial["orchestrated"]
    if trial["target"] == "routing":
        return tuple(route.replace("=", ": ", 1) for route in trial["routes"])
    if trial["target"] == "tactics":
        given = trial["tactics"] if isinstance(trial.get("tactics"), tuple) else ()
        numbers = [number for number, tactic in enumerate(trial["library"], 1) if tactic in given]
        return tuple(f"tactic {number}" for number in numbers) or ("no tactics",)
    size, drafts = len(trial[f"{side}_order"]), int(trial["drafts"])
    said = [f"{size} advocates" if size > 1 else "1 advocate", f"best of {drafts}" if drafts > 1 else "first draft"]
    if size > 1 and isinstance(workflow := trial.get(f"{side}_workflow"), str):
        said.append(f"workflow: {workflow}")
    return tuple(said)


@splits_by
def invented_traits(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """The traits that the policy made up, commonest first.

    `effect` compares teams with and without one on the same training match. It describes the training, whose
    teams were not drawn at random, and is not corrected for the number of traits.
    """
    read = measure_of(trials, measure)
    frame = _draws(trials, read)
    fielded = arms_of(trials).get("policy", frame.iloc[:0])
    fielded = fielded[~fielded["malformed"].astype(bool)]
    rows = []
    for trait, count in frame["invented"].explode().value_counts().head(200).items():
        has = frame["invented"].map(lambda names, trait=trait: trait in names)
        groups = frame[frame["match"].isin(frame["match"][has])]
        wins = groups.groupby(["run", "match", "cluster", has[groups.index]])["win"].mean().unstack()
        both = wins.reindex(columns=[True, False]).dropna()
        kept = np.mean([trait in team for team in fielded["team"]]) if len(fielded) else NAN
        found = gap(both[True], both[False], measure=read)
        rows.append((trait, count, int(frame["wave"][has].min()), kept, *found.with_interval, found.note, len(both)))
    columns = ("trait", "chosen", "first_wave", "held_out_share", "effect", "low", "high", "note", "matches")
    chart = Chart("Invented traits", ["trait"], "effect", "points")
    return result(rows, columns, trials, chart, measure).astype({"held_out_share": float})
