"""`mootcourt train hypotheses=...`: each arm is one of the test's, such as `policy` or `best fixed`."""

from collections.abc import Mapping, Sequence
from typing import Any

from mootcourt.analysis.finding.hypotheses import ARMS, CORRECT
from mootcourt.analysis.stats.sequential import FIRST_LOOK
from mootcourt.errors import InputError
from mootcourt.experiments.config.hypotheses import HypothesisKeys
from mootcourt.experiments.jobs.planned import FixedPlan
from mootcourt.experiments.targets.base import Target
from mootcourt.store_writer import Store
from mootcourt.text import digest
from mootcourt.wording import listed


class TrainingPlan(FixedPlan):
    """It has one look, when all of the test has been played."""

    def __init__(self, target: Target, identity: Mapping[str, object], cases: int) -> None:
        """`cases` is the number of independent ones that are held out."""
        if cases < FIRST_LOOK:
            raise InputError(
                f"A plan needs {FIRST_LOOK} independent held-out cases or more, and this one has {cases}. Give more "
                "cases, or folds= to hold each out once."
            )
        named = [(f"Hypothesis {number}", each) for number, each in enumerate(target.config.hypotheses, 1)]
        self._side, self._arms = target.side, [_arms_of(target, *each) for each in named]
        tests = [_test_of(target, *each) for each in named]
        super().__init__(digest(identity, self._arms, tests), (cases,), tests, self._arms, courts={})

    def look(self, store: Store) -> None:
        tested = [each for each in store.episodes(steps=False) if each.spec.get("stage") == "evaluation"]
        members = [
            [{self._side: sorted(each.id for each in tested if arm in each.spec["arms"])} for arm in arms]
            for arms in self._arms
        ]
        store.put("look", "1", {"look": 1, "members": members, "is_last": True})
        store.commit()


def _arms_of(target: Target, name: str, hypothesis: HypothesisKeys) -> Sequence[str]:
    """Only the arms that are checked for a gamed judge can be planned, so that each check hears both of them."""
    known, arms = ["policy", *target.checked_arms], [getattr(hypothesis, arm) for arm in ARMS]
    if arms[0] == arms[1] or any(arm not in [{"entry": each} for each in known] for arm in arms):
        raise InputError(f"{name}: its treatment and control must be two of {listed(list(map(repr, known)))}.")
    return [arm["entry"] for arm in arms]


def _test_of(target: Target, name: str, hypothesis: HypothesisKeys) -> dict[str, Any]:
    hypothesis.check_in(target.study.type)
    measure = target.study.measure(hypothesis.measure or target.config.measure)
    is_accuracy = target.config.is_court and measure.name == CORRECT
    if hypothesis.side not in (None, target.side) or hypothesis.statistic != "mean" or is_accuracy:
        raise InputError(f"{name}: a training compares the {target.side}'s mean result. Give only such a measure.")
    return {"measure": measure.name, "side": target.side, **hypothesis.rule}
