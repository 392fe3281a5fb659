"""A comparison that was planned is decided by its planned test, also where an exploratory question makes it again.

Otherwise one report could both claim and deny it, and a run could be read without allowing for its looks.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from mootcourt.analysis.finding.base import CONTRADICTED, NOT_SHOWN, PLANNED, SUPPORTED, Contrast, Finding

Asked = tuple[Finding, pd.DataFrame]
"""A finding, with the trials of its subject."""


def following_the_plan(finding: Finding, trials: pd.DataFrame, planned: Sequence[Asked]) -> Finding:
    found = finding.found
    if finding.family == PLANNED or not isinstance(found, Contrast) or math.isnan(finding.p_adjusted):
        return finding
    tests = [test for test, own in planned if _is_repeated(test, own, finding, trials)]
    claim = next((test for test in tests if test.is_claim), None)
    if finding.is_claim and tests and all(test.status == NOT_SHOWN for test in tests):
        qualifier = ", which is not claimed, since the planned test of this comparison did not show it"
        return replace(finding, status=NOT_SHOWN, qualifier=qualifier)
    if claim and finding.status == NOT_SHOWN and math.isclose(abs(claim.estimate.value), abs(finding.estimate.value)):
        status = CONTRADICTED if found.directed and not finding.is_above else SUPPORTED
        qualifier = ", by the planned test of this comparison"
        return replace(finding, status=status, p_adjusted=claim.p_adjusted, qualifier=qualifier)
    return finding


def _is_repeated(test: Finding, tested: pd.DataFrame, finding: Finding, trials: pd.DataFrame) -> bool:
    """Whether the finding sets the test's two arms against each other, perhaps with cases of a look that is to come."""
    if (test.measure == "belief") != (finding.measure == "belief"):
        return False
    if isinstance(test.found, Contrast) and isinstance(finding.found, Contrast) and test.found.of != finding.found.of:
        return False
    planned, again = _pulling(test, tested), _pulling(finding, trials)
    is_shared = again["trial_id"].isin(planned["trial_id"])
    shared, later = again[is_shared], again[~is_shared]
    if planned.empty or len(shared) != len(planned):
        return False
    directions = shared["pull"] * shared["trial_id"].map(dict(zip(planned["trial_id"], planned["pull"], strict=True)))
    are_later = later["run"].isin(shared["run"]) & ~later["case_id"].isin(shared["case_id"])
    return bool(directions.nunique() == 1 and are_later.all())


def _pulling(finding: Finding, trials: pd.DataFrame) -> pd.DataFrame:
    """The trials that have a part in the finding."""
    pull = None if isinstance(finding.found, str) else finding.found.pull
    own = trials[["trial_id", "case_id", "run"]].assign(pull=0 if pull is None else pull)
    return own[own["pull"].fillna(0).ne(0)]
