"""Does the judge agree with people, and what would people have ruled? These read what `mootcourt rate` stored."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from mootcourt.analysis.charts import named
from mootcourt.analysis.stats.inference import NAN, Estimate, bootstrap, share, with_adjusted_p
from mootcourt.analysis.stats.measures import measured, wins
from mootcourt.analysis.stats.prediction_powered import Bounded, slope_of, spanning
from mootcourt.analysis.stats.prepare import court_trials, need
from mootcourt.analysis.stats.splitting import By, Key, groups, names_in, splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.analysis.stored_ratings import NOT_REACHED, PREFIX, SKIPPED
from mootcourt.errors import InputError
from mootcourt.records import SIDES
from mootcourt.wording import agreeing, counted

OUTGROWN = "trials were added after the sample was drawn, so this may not hold for them"
UNKNOWN_DRAW = "the sample was not stored, so this does not allow for any trials that the raters skipped"
Group = tuple[pd.DataFrame, Bounded]


def is_rated(trials: pd.DataFrame) -> bool:
    return "rating" in trials and bool(trials["rating"].notna().any())


def has_outgrown_its_sample(trials: pd.DataFrame) -> bool:
    """Whether some of these trials were played after the raters' sample was drawn."""
    if not {"drawable", "run"} <= set(trials):
        return False
    jobs = trials[trials["status"] == "complete"].groupby("run")["drawable"]
    return bool((jobs.size() > jobs.max().fillna(0)).any())


def _sample(trials: pd.DataFrame) -> pd.Series:
    return trials.reindex(columns=["sample"])["sample"]


def _is_skipped(trials: pd.DataFrame) -> pd.Series:
    return _sample(trials).isin([SKIPPED]) & trials["rating"].isna()


def _has_unknown_draw(trials: pd.DataFrame) -> bool:
    """A frame that was not loaded from a run has no `drawable`, and its maker knows how it was sampled."""
    return "drawable" in trials and bool((trials["rating"].notna() & _sample(trials).isna()).any())


def about_the_sample(trials: pd.DataFrame) -> Iterator[str]:
    """Sentences on how much of the sample was rated, and what that leaves in doubt."""
    rated, skipped = trials["rating"].count(), int(_is_skipped(trials).sum())
    unreached = int(_sample(trials).isin([NOT_REACHED]).sum())
    drawn = rated + skipped + unreached
    if _has_unknown_draw(trials):
        yield "Which trials were drawn was not stored, so the intervals do not allow for any that the raters skipped."
    elif _sample(trials).notna().any():
        were = agreeing(rated, "was", "were")
        yield f"Of {counted(drawn, 'trial')} drawn at random, {rated:,} {were} rated ({rated / drawn:.0%})."
    if skipped:
        those = agreeing(skipped, "it", "those")
        yield f"The raters skipped {skipped:,}, and the intervals allow for any verdict on {those}."
    if unreached:
        yield f"They stopped before the last {unreached:,}, which biases nothing, since the order was random."
    if has_outgrown_its_sample(trials):
        yield "Trials were added after the sample was drawn, so the correction may not hold for them."


def _need_ratings(trials: pd.DataFrame) -> None:
    need(trials, [])
    if not is_rated(trials):
        raise InputError("None of these trials was rated. Read some with `mootcourt rate source=RUN ratings=FILE`.")


def _agreed(pairs: np.ndarray) -> np.ndarray:
    """A tie is half in agreement with either verdict."""
    return 1 - abs(pairs[:, 0] - pairs[:, 1])


def _kappa(pairs: np.ndarray) -> float:
    """Cohen's, from rows of two rulings, each from 0 to 1."""
    first, second = pairs.mean(axis=0)
    by_chance = first * second + (1 - first) * (1 - second)
    return (_agreed(pairs).mean() - by_chance) / (1 - by_chance) if by_chance < 1 else NAN


def _pairings(votes: pd.DataFrame, judge: pd.Series) -> Iterator[tuple[str, pd.DataFrame]]:
    """For each question of agreement, the pairs of rulings that answer it, indexed by trial."""

    def paired(first: pd.Series, second: pd.Series) -> pd.DataFrame:
        return pd.DataFrame({"first": first, "second": second}).dropna()

    with_judge = {name: paired(votes[name], judge) for name in votes}
    if len(with_judge) > 1:
        yield "two raters", pd.concat([paired(votes[a], votes[b]) for a, b in combinations(votes, 2)])
        yield "the judge and a rater", pd.concat(with_judge.values())
        lean = votes.mean(axis=1)
        yield "the judge and most raters", paired((lean > 0.5).astype(float).where(lean.notna() & (lean != 0.5)), judge)
    for name, pairs in with_judge.items():
        yield f"the judge and {str(name).removeprefix(PREFIX)}", pairs


def _agreement(pairs: np.ndarray, clusters: np.ndarray) -> tuple[Estimate, Estimate]:
    return share(_agreed(pairs), clusters), bootstrap(_kappa, pairs, clusters)


def _with_skipped(pairs: np.ndarray, clusters: np.ndarray, skipped: np.ndarray) -> Iterator[tuple[Estimate, Estimate]]:
    """The agreement if every skipped pair had disagreed, and if every one had agreed. `skipped` has their clusters."""
    first = np.arange(len(skipped)) % 2
    for second in (1 - first, first) if len(skipped) else ():
        yield _agreement(np.vstack([pairs, np.column_stack([first, second])]), np.concatenate([clusters, skipped]))


@splits_by
def rater_agreement(trials: pd.DataFrame) -> pd.DataFrame:
    """How often two raters give the same verdict, and how often the judge gives theirs.

    `kappa` is Cohen's: the agreement beyond what chance would give, where 0 is none and 1 is all. The intervals allow
    for any verdict on the trials that every rater skipped.
    """
    _need_ratings(trials)
    frame = court_trials(trials)
    skipped = frame["cluster"][_is_skipped(frame)].to_numpy()
    frame = frame.dropna(subset="rating")
    winners = frame[[name for name in frame if str(name).startswith(PREFIX)]].dropna(axis=1, how="all")
    votes = (winners == SIDES[0]).astype(float).where(winners.notna())
    rows = []
    for between, pairs in _pairings(votes, measured(frame, "verdict")):
        if len(pairs):
            clusters = frame["cluster"].loc[pairs.index].to_numpy()
            unseen = skipped.repeat(round(len(pairs) / pairs.index.nunique()))
            found = [_agreement(pairs.to_numpy(), clusters), *_with_skipped(pairs.to_numpy(), clusters, unseen)]
            agreed, kappa = (spanning(*each) for each in zip(*found, strict=True))
            rows.append((between, *agreed.with_interval, agreed.note, *kappa.with_interval, pairs.index.nunique()))
    columns = ("between", "agreement", "low", "high", "note", "kappa", "kappa_low", "kappa_high", "trials")
    return result(rows, columns, trials, Chart("Agreement with people", ["between"], "agreement", "share"))


def _corrected(trials: pd.DataFrame, by: list[str], side: str, measure: str) -> dict[Key, Group]:
    """People rule where the court hung too, so such a trial stays in, as half a win from the judge."""
    _need_ratings(trials)
    frame = court_trials(trials).query("status == 'complete'")
    judged = measured(frame, measure).fillna(measured(frame, "verdict"))
    frame = frame.assign(is_skipped=_is_skipped(frame))
    parts = groups(frame.assign(judged=wins(judged, side), rating=wins(frame["rating"], side)), by)
    slope = slope_of(parts.values())
    return {key: (part, Bounded.of(part, slope)) for key, part in parts.items()}


def _with_caveat(table: pd.DataFrame, trials: pd.DataFrame) -> pd.DataFrame:
    frame = court_trials(trials)
    if has_outgrown_its_sample(frame):
        table["note"] = table["note"].replace("", OUTGROWN)
    if _has_unknown_draw(frame):
        table["note"] = table["note"].replace("", UNKNOWN_DRAW)
    return table


def _of_raters_alone(part: pd.DataFrame) -> Estimate:
    filled = (part["rating"].mask(part["is_skipped"], end).dropna() for end in (NAN, 0.0, 1.0))
    return spanning(*(share(ratings, part["cluster"][ratings.index]) for ratings in filled))


def corrected_win_rates(
    trials: pd.DataFrame, by: By = (), side: str = "defense", measure: str = "verdict"
) -> pd.DataFrame:
    """The share of the trials that the raters would give to a side, if they read them all.

    It joins their few ratings with all of the judge's rulings, by prediction-powered inference. `measure` says which
    of the judge's outputs is used for that. `judge` is its own rate, and `raters` is that of the ratings alone.
    The intervals allow for any verdict on the drawn trials that the raters `skipped`.
    """
    names, rows = names_in(by), []
    for key, (part, corrected) in _corrected(trials, names, side, measure).items():
        rated = part.dropna(subset="rating")
        found = corrected.as_share() if len(rated) else Estimate(note="none of these trials was rated")
        counts = (len(rated), part["is_skipped"].sum(), len(part))
        others = (part["judged"].mean(), *_of_raters_alone(part).with_interval, *counts)
        rows.append((*key, side, *found.with_interval, found.note, *others))
    columns = (*names, "side", "rate", "low", "high", "note", "judge", "raters", "raters_low", "raters_high")
    chart = Chart(f"Win rate that people would give the {side}", names or ["side"], "rate", "share")
    return _with_caveat(result(rows, (*columns, "rated", "skipped", "trials"), trials, chart), trials)


def corrected_differences(
    trials: pd.DataFrame, by: By, side: str = "defense", measure: str = "verdict"
) -> pd.DataFrame:
    """For each value of `by`, the win rate that the raters would give a side, minus that for the first value.

    `judge` is the same difference in the judge's own rulings. `difference` is `rate_b` minus `rate_a`, the rates
    of `corrected_win_rates` for this value and the first. They rest on `rated_b` and `rated_a` ratings.
    """
    names = names_in(by)
    (first_key, (first_part, first)), *others = _corrected(trials, names, side, measure).items()
    rows = []
    for key, (part, corrected) in others:
        found = corrected.minus(first).as_difference()
        by_judge = part["judged"].mean() - first_part["judged"].mean()
        rates, counts = (first.seen.value, corrected.seen.value), (first.seen.ratings, corrected.seen.ratings)
        rows.append((*key, side, *found, by_judge, sum(counts), *rates, *counts))
    baseline = named(dict(zip(names, first_key, strict=True)), names)
    columns = (*names, "side", "difference", "low", "high", "p", "note", "judge", "rated")
    columns += ("rate_a", "rate_b", "rated_a", "rated_b")
    chart = Chart(
        f"Win rate that people would give the {side}, minus that of {baseline}", names, "difference", "points"
    )
    return _with_caveat(with_adjusted_p(result(rows, columns, trials, chart)), trials)
