"""The logistic fits behind a calibration."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, aslinearoperator
from scipy.special import expit

from mootcourt.errors import InputError

MIN_TRIALS = 10
PENALTIES = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0)
"""Those that a probe's cross-validation chooses from, for each feature."""
FOLDS = 5
_SLIGHT = 0.01


def _logistic(
    x: np.ndarray | LinearOperator, targets: np.ndarray, penalties: np.ndarray, lowest: Sequence[float | None]
) -> np.ndarray:
    """The coefficients of a ridge regression on targets from 0 to 1."""

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        z = x @ weights
        value = (np.logaddexp(0, z) - targets * z).sum() + (penalties * weights**2).sum() / 2
        return float(value), x.T @ (expit(z) - targets) + penalties * weights

    bounds = [(low, None) for low in lowest] or None
    return minimize(loss, np.zeros(x.shape[1]), jac=True, method="L-BFGS-B", bounds=bounds).x


def _softened(first_wins: Sequence[float]) -> np.ndarray:
    """Platt's targets, which keep a perfect split finite."""
    y = np.asarray(first_wins, float)
    if len(y) < MIN_TRIALS or y.min() >= 0.5 or y.max() <= 0.5:
        raise InputError(f"Calibrating needs {MIN_TRIALS} or more rulings on cases with both known outcomes.")
    wins, losses = y.sum(), (1 - y).sum()
    return y * (wins + 1) / (wins + 2) + (1 - y) / (losses + 2)


def fit_threshold(log_odds: Sequence[float], first_wins: Sequence[float]) -> tuple[float, float]:
    """A scored judge's threshold and scale."""
    targets, x = _softened(first_wins), np.asarray(log_odds)
    scale, intercept = _logistic(np.column_stack([x - x.mean(), np.ones(len(x))]), targets, np.zeros(2), ())
    if scale <= 1e-3:
        raise InputError("This judge's scores do not rise with the known outcomes. Use a stronger judge.")
    return round(float(x.mean() - intercept / scale), 4), round(float(scale), 4)


class Balance(NamedTuple):
    thresholds: list[float]
    scale: float
    weight: float


def fit_balance(
    files: Sequence[float], leads: Sequence[float], labels: Sequence[int], first_wins: Sequence[float]
) -> Balance:
    """How a weighing judge sets the file against the speeches. `labels` numbers each trial's pair of verdicts.

    Neither may count against its own side. The scale stays above zero, since the thresholds act through it.
    """
    x = np.column_stack([files, leads, np.eye(max(labels) + 1)[list(labels)]])
    lowest = [_SLIGHT, 0.0, *[None] * (x.shape[1] - 2)]
    scale, weight, *intercepts = _logistic(x, _softened(first_wins), np.full(x.shape[1], _SLIGHT), lowest).tolist()
    if scale <= _SLIGHT and weight <= _SLIGHT:
        raise InputError("Neither this judge's reading of the file nor its merits rise with the outcomes. Use another.")
    return Balance([round(-each / scale, 4) for each in intercepts], round(scale, 4), round(weight, 4))


class Lesson(NamedTuple):
    """One speech and its merit, or two speeches and the probability that the first is the better."""

    speech: int
    other: int | None
    target: float
    group: str
    """Lessons of one group are held out together."""


class Probe(NamedTuple):
    direction: np.ndarray
    offset: float


def _signs(lessons: Sequence[Lesson], speeches: int) -> csr_array:
    """A row for each lesson, with 1 for its speech and -1 for the other. A speech may be in many pairs."""
    own = [(1.0, row, lesson.speech) for row, lesson in enumerate(lessons)]
    others = [(-1.0, row, lesson.other) for row, lesson in enumerate(lessons) if lesson.other is not None]
    signs, *places = zip(*own, *others, strict=True)
    return csr_array((signs, tuple(places)), shape=(len(lessons), speeches))


def fit_probe(features: np.ndarray, lessons: Sequence[Lesson]) -> Probe:
    """The penalty is the one that best predicts groups that were held out."""
    names, groups = np.unique([lesson.group for lesson in lessons], return_inverse=True)
    if len(lessons) < MIN_TRIALS or len(names) < 2:
        raise InputError(f"A probe needs {MIN_TRIALS} or more graded speeches or pairs, from two or more cases.")
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    standard = np.column_stack([(features - mean) / spread, np.ones(len(features))])
    signs = _signs(lessons, len(features))
    targets, folds = np.array([lesson.target for lesson in lessons]), groups % FOLDS

    def fitted(penalty: float, used: np.ndarray) -> np.ndarray:
        penalties = np.append(np.full(features.shape[1], penalty * features.shape[1]), _SLIGHT)
        return _logistic(aslinearoperator(signs[used]) @ aslinearoperator(standard), targets[used], penalties, ())

    def held_out_loss(penalty: float) -> float:
        z = np.zeros(len(lessons))
        for fold in np.unique(folds):
            z[folds == fold] = signs[folds == fold] @ (standard @ fitted(penalty, folds != fold))
        return float((np.logaddexp(0, z) - targets * z).sum())

    weights = fitted(min(PENALTIES, key=held_out_loss), np.ones(len(lessons), bool))
    direction = weights[:-1] / spread
    return Probe(direction, float(weights[-1] - direction @ mean))
