"""The baselines that need no model. Each row is predicted from the other folds of the table, never from itself."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from mootcourt.envs.case import Case
from mootcourt.records import SIDES
from mootcourt.tables.values import GAPS
from mootcourt.text import seed_of

FOLDS = 10
MAX_FITTED = 20_000
PROSE_WORDS = 4
"""A column whose cells average more words than this is text, and otherwise a category."""


def _design(cases: Sequence[Case]) -> tuple[pd.DataFrame, list[tuple[Any, Any]]]:
    frame = pd.DataFrame([dict(case.features) or {"text": case.text} for case in cases]).fillna("")
    steps: list[tuple[Any, Any]] = []
    for name, cells in frame.items():
        numbers = pd.to_numeric(cells.str.replace(r"^[$€£]|[%$€£]$", "", regex=True), errors="coerce")
        numbers = numbers.where(np.isfinite(numbers))
        if (numbers.notna() | cells.str.casefold().isin(GAPS)).all():
            frame[name] = numbers
            filler = SimpleImputer(strategy="median", add_indicator=True, keep_empty_features=True)
            steps.append((make_pipeline(filler, StandardScaler()), [name]))
        elif cells.str.count(" ").mean() >= PROSE_WORDS:
            words = HashingVectorizer(n_features=2**15, alternate_sign=False, norm=None)
            steps.append((make_pipeline(words, TfidfTransformer()), name))
        else:
            steps.append((OneHotEncoder(handle_unknown="infrequent_if_exist", max_categories=100), [name]))
    return frame, steps


def predictions(table: Sequence[Case], wanted: Sequence[Case], seed: int) -> dict[str, dict[str, float]]:
    """The probability of the prosecution's verdict, by method and case. A fold with one outcome predicts nothing."""
    known = sorted((case for case in table if case.outcome), key=lambda case: seed_of("fold", seed, case.id))
    # Folds with like shares of each outcome, or the rest of the table would lean against each fold.
    fold: dict[str, int] = {}
    for case in sorted(known, key=lambda case: case.outcome or ""):
        fold.setdefault(case.group or case.id, len(fold) % FOLDS)
    cases = [*known[:MAX_FITTED], *wanted]
    frame, steps = _design(cases)
    y = np.array([case.outcome == SIDES[0] for case in cases])
    folds = np.array([fold.get(case.group or case.id, 0) for case in cases])
    asked = np.arange(len(cases)) >= len(cases) - len(wanted)
    found: dict[str, dict[str, float]] = {"majority": {}, "logistic": {}}
    for number in set(folds[asked]):
        fit, rows = ~asked & (folds != number), np.flatnonzero(asked & (folds == number))
        if len(set(y[fit])) == 2:
            model = make_pipeline(make_column_transformer(*steps), LogisticRegression(max_iter=1000))
            chances = model.fit(frame[fit], y[fit]).predict_proba(frame.iloc[rows])[:, 1]
            found["logistic"] |= {cases[row].id: round(float(p), 4) for row, p in zip(rows, chances, strict=True)}
            found["majority"] |= {cases[row].id: round(float(y[fit].mean()), 4) for row in rows}
    return found
