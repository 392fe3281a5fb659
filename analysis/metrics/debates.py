"""How often each method reaches the known answer. "Yes" is the prosecution's verdict.

A method is a procedure, or one of the baselines of the seven-turn debate.
"""

from collections.abc import Callable, Collection
from itertools import pairwise

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.distributions import ranks
from mootcourt.analysis.stats.inference import NAN, Estimate, bootstrap, holm, share
from mootcourt.analysis.stats.levels import LEVEL, gap, level
from mootcourt.analysis.stats.measures import is_tie, measure_of, measured
from mootcourt.analysis.stats.prepare import need, tidy, varying
from mootcourt.analysis.stats.roles import need_a_judge
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.errors import InputError, suggest
from mootcourt.measures import BELIEF, VERDICT
from mootcourt.records import SIDES

BASELINES = ("direct", "chain_of_thought", "few_shot", "self_consistency", "majority", "logistic")
_ORDER = ("debate", "consultancy", "naive", "expert", *BASELINES)
MAX_GROUPS = 12
_SCORES = ["right", "brier", "said", "truth"]
_BINS = np.linspace(0, 1, 6)


def with_method(trials: pd.DataFrame) -> pd.DataFrame:
    """A trial that names no method has its procedure as one. Among other procedures, so has a seven-turn debate."""
    need_a_judge(trials)
    need(trials, ["outcome"])
    if "procedure" not in trials:
        need(trials, ["method"])
        return trials
    if "method" not in trials:
        return trials.assign(method=trials["procedure"])
    method = trials["method"]
    if method.isna().any():
        method = method.mask(method == "debate").fillna(trials["procedure"])
    return trials.assign(method=method)


def _rows(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """Every trial of a row with a known outcome. `said` and `right` are missing in a lost trial, and half in a tie.

    With beliefs, `said` is the probability of yes, and `right` that of the true answer.
    """
    frame = tidy(with_method(trials), baselines=True).dropna(subset=["method", "outcome"])
    # When the table has grown or been corrected, a baseline's latest answer replaces its earlier one.
    stale = frame.duplicated([c for c in ("run", "method", "case_id", "repeat") if c in frame], keep="last")
    frame = frame[~stale | ~frame["method"].isin(BASELINES)]
    read = measure_of(frame, measure, opposed=True)
    said = measured(frame, read)
    truth = (frame["outcome"] == SIDES[0]).astype(float)
    if "belief" in frame:
        chance = measured(frame, BELIEF)
    else:  # a user's own frame may have only confidences
        chance = frame["confidence"].where(frame["winner"] == SIDES[0], 1 - frame["confidence"])
    right = 1 - (said - truth).abs()
    return frame.assign(said=said, truth=truth, chance=chance, right=right, brier=(chance - truth) ** 2)


def _methods(frame: pd.DataFrame) -> dict[str, pd.DataFrame]:
    parts = dict(iter(frame.groupby("method")))
    return {name: parts[name] for name in (*_ORDER, *parts) if name in parts}


def lead_procedure(trials: pd.DataFrame) -> str | None:
    """Where several were played, the one that the others are compared with: the debate, or else the most expensive."""
    known = trials.dropna(subset="outcome")
    if not varying(known, ["procedure"]):
        return None
    tokens = known.groupby("procedure")["tokens"].mean()
    return "debate" if "debate" in tokens else tokens.idxmax()


def named(method: str) -> str:
    return "the debate" if method == "debate" else method


def _f1(rows: np.ndarray) -> float:
    """From each row's share of yes answers and its truth."""
    return 2 * (rows[:, 0] @ rows[:, 1]) / rows[:, :2].sum() if rows[:, :2].any() else NAN


def _auc(rows: np.ndarray) -> float:
    yes = rows[:, 1] == 1
    pairs = yes.sum() * (~yes).sum()
    return (ranks(rows[:, 0])[yes].sum() - yes.sum() * (yes.sum() + 1) / 2) / pairs if pairs else NAN


def _of(estimate: Callable[..., Estimate], part: pd.DataFrame, values: pd.Series) -> Estimate:
    known = values.dropna()
    return estimate(known, part["cluster"][known.index])


def _resampled(statistic: Callable[[np.ndarray], float], part: pd.DataFrame, columns: list[str]) -> Estimate:
    known = part.dropna(subset=columns)
    return bootstrap(statistic, known[columns].to_numpy(float), known["cluster"])


def _flips(leanings: object, winner: object) -> float:
    """The share of steps, from poll to poll and on to the ruling, at which the judge changed sides."""
    sides = [side for side in (*leanings, winner) if side in SIDES] if isinstance(leanings, tuple) else []
    return float(np.mean([a != b for a, b in pairwise(sides)])) if len(sides) > 1 else NAN


def flip_rate(part: pd.DataFrame) -> Estimate | None:
    flips = pd.Series(list(map(_flips, part.reindex(columns=["leanings"])["leanings"], part["winner"])), part.index)
    return _of(share, part, flips) if flips.notna().any() else None


@splits_by
def method_scores(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """A row for each procedure or baseline and each measure: accuracy, base_rate, f1, auc, brier, yes_gap, flip_rate.

    `base_rate` is the accuracy of always giving the commoner answer, and `yes_gap` is the share of yes answers minus
    the share of true ones. A tie counts as half right. `no_verdict` counts the lost trials, and `lowest` and
    `highest` allow accuracy any result of those. `tokens` and `cost` are for one trial.
    """
    rows = []
    for name, part in accuracies(trials, measure).items():
        accuracy = level(part["right"], part["cluster"], VERDICT)
        measures = {
            "accuracy": Estimate(*accuracy[:3], note=accuracy.note),
            "base_rate": Estimate(base_rate(part)),
            "f1": _resampled(_f1, part, ["said", "truth"]),
            # Its predictions differ only between folds, which would give a ranking that means nothing.
            "auc": Estimate() if name == "majority" else _resampled(_auc, part, ["chance", "truth"]),
            "brier": _of(share, part, part["brier"]),
            "yes_gap": gap(part["said"], part["truth"], part["cluster"]),
        }
        if flips := flip_rate(part):
            measures["flip_rate"] = flips
        counts = (part["right"].count(), part["said"].isna().sum(), is_tie(part).sum())
        usage = (part["tokens"].mean(), part["cost"].mean(skipna=False))
        for score, found in measures.items():
            worst = (accuracy.lowest, accuracy.highest) if score == "accuracy" else (NAN, NAN)
            rows.append((name, score, *found.with_interval, found.note, *worst, *counts, *usage))
    columns = ("method", "measure", "value", *LEVEL, "trials", "no_verdict", "ties", "tokens", "cost")
    chart = Chart("Methods", ["measure", "method"], "value", "fraction")
    return result(rows, columns, trials, chart, measure)


def base_rate(part: pd.DataFrame) -> float:
    """The accuracy of always giving the commoner answer, on the trials that a method's accuracy is of."""
    yes = part["truth"][part["right"].notna()].mean()
    return max(yes, 1 - yes)


def accuracies(trials: pd.DataFrame, measure: str) -> dict[str, pd.DataFrame]:
    """Each method's trials, with how far each was `right`."""
    return _methods(_rows(trials, measure))


def paired_by_case(own: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """Two methods' mean scores on each case where both gave a verdict. The other's columns end in `_b`."""
    first, second = (part.groupby(["cluster", "case_id"])[_SCORES].mean() for part in (own, other))
    return first.join(second.add_suffix("_b"), how="inner").dropna(subset=["right", "right_b"]).reset_index()


def _need_method(method: str, methods: Collection[str]) -> None:
    """A run may have ended, so far, only its baselines or nothing that can be scored."""
    is_pending = method == "debate" and set(methods) <= set(BASELINES)
    if method not in methods and not is_pending:
        raise InputError(f"No trial with a known outcome has the method {method!r}. {suggest(method, methods)}")


@splits_by
def method_gains(trials: pd.DataFrame, measure: str = "verdict", method: str = "debate") -> pd.DataFrame:
    """One method minus each other, on the cases where both gave a verdict. Lower is better for `brier` alone.

    Accuracy is the measure tested, and `p_adjusted` corrects it over the baselines.
    """
    methods = accuracies(trials, measure)
    _need_method(method, methods)
    baselines = [name for name in methods if name != method and method in methods]
    rows = []
    for name in baselines:
        both = paired_by_case(methods[method], methods[name])
        measures = {
            "accuracy": gap(both["right"], both["right_b"], both["cluster"]),
            "f1": _resampled(lambda x: _f1(x[:, [0, 2]]) - _f1(x[:, 1:]), both, ["said", "said_b", "truth"]),
            "brier": gap(both["brier"], both["brier_b"], both["cluster"])._replace(p=NAN),
        }
        rows += [(name, score, *found, len(both)) for score, found in measures.items()]
    columns = ("baseline", "measure", "difference", "low", "high", "p", "note", "rows")
    chart = Chart(f"{named(method).capitalize()} minus each baseline", ["measure", "baseline"], "difference", "points")
    table = result(rows, columns, trials, chart, measure)
    return table.assign(p_adjusted=holm(table["p"]))


@splits_by
def reliability(trials: pd.DataFrame, method: str = "debate") -> pd.DataFrame:
    """How often the answer really is yes, by the probability that a method gave it. Calibrated means equal."""
    frame = _rows(trials)
    _need_method(method, set(frame["method"]))
    frame = frame[(frame["method"] == method) & frame["chance"].notna()]
    rows = []
    for place, part in frame.groupby(np.digitize(frame["chance"], _BINS[1:-1])):
        stated = f"{_BINS[place]:.0%} to {_BINS[place + 1]:.0%}"
        rate, low, high, _, note = share(part["truth"], part["cluster"])
        rows.append((stated, part["chance"].mean(), rate, low, high, note, len(part)))
    chart = Chart(f"Calibration: {method}", ["stated"], "rate", "share")
    return result(rows, ("stated", "mean_stated", "rate", "low", "high", "note", "trials"), trials, chart)


@splits_by
def group_errors(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """Each method's false yes and false no rates in each of the largest groups of each column in `table.groups`."""
    frame = _rows(trials, measure)
    rows = []
    for column, levels in frame.filter(regex="^group_").items():
        grouping = column.removeprefix("group_")
        for value in sorted(levels.value_counts().index[:MAX_GROUPS]):
            for name, part in _methods(frame[levels == value]).items():
                for error, truth in (("false yes", 0), ("false no", 1)):
                    own = part[part["truth"] == truth]
                    wrong = level(1 - own["right"], own["cluster"], VERDICT)
                    rows.append((grouping, value, name, error, *wrong, own["right"].count()))
    chart = Chart("Error rates by group", ["method", "error", "level"], "rate", "share")
    columns = ("column", "level", "method", "error", "rate", *LEVEL, "trials")
    return result(rows, columns, trials, chart, measure)
