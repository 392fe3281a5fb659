"""The questions of a plan. The run that decides whether to stop asks the same ones as the report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mootcourt.analysis.finding.base import PLANNED, Contrast, Found, Question, Subject
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.finding.outcomes import outcome_of, what_of
from mootcourt.analysis.finding.study import toward_the_truth
from mootcourt.analysis.stats.inference import ALPHA, Estimate, paired, standard_error
from mootcourt.analysis.stats.measures import measure_of, measured, sign_of, units_of
from mootcourt.analysis.stats.roles import game_of, is_court
from mootcourt.analysis.stats.sequential import Looks
from mootcourt.measures import COURT, GameType, Measure
from mootcourt.store import Reader
from mootcourt.wording import agreeing, counted

TOPIC = "hypotheses"
CORRECT = "correct"
ARMS = ("treatment", "control")
_NOT_AN_ARM = ("base_url", "api_key_env", "price", "limits")
Members = Mapping[str, Sequence[str]]
"""An arm's trials, as their ids under the side whose result counts for the arm, or under `CORRECT`."""


class Hypothesis(NamedTuple):
    measure: str
    side: str | None
    """None for an accuracy, and for the entries of a tournament, which take both sides."""
    names: Sequence[str]
    members: Sequence[Members]
    """Both are the treatment's and then the control's. An arm that changes no key has an empty name."""
    game: GameType = COURT

    @property
    def what(self) -> str:
        if self.game != COURT:
            measure = self.game.measure(self.measure)
            if measure.joint or self.side:
                return f"the mean of {what_of(measure, None if measure.joint else self.side)}"
            return f"the mean of an entry’s {measure.name}{' in their meetings' * (len(self.game.roles) > 1)}"
        if self.measure == CORRECT:
            return "the judge’s accuracy"
        if self.measure == "belief":
            return f"the judge’s belief in {f'the {self.side}' if self.side else 'an entry’s side'}"
        return f"the {self.side}’s win rate" if self.side else "the win rate in their meetings"

    @property
    def statement(self) -> str:
        return self.clause("is higher")

    @property
    def conditions(self) -> list[str]:
        """Each arm in words that stand alone. One that changes no key is told by the other's keys."""
        if not any(self.names):
            return [f"in the {arm}" for arm in ARMS]
        return [f"with {name}" if name else f"without {max(self.names)}" for name in self.names]

    @property
    def difference(self) -> str:
        return " minus ".join(self.names if all(self.names) else self.conditions)

    def clause(self, verb: str) -> str:
        first, second = self.conditions
        if any(self.names) and not all(self.names):
            pronoun = agreeing(first.count("="), "it", "them")
            second = f"{'with' if self.names[1] else 'without'} {pronoun}"
        return f"{self.what} {verb} {first} than {second}"


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A plan, as far as its run has got."""

    hash: str
    looks: Looks
    hypotheses: Sequence[Hypothesis]
    jobs: int = 1
    """Those of its sweep, which share the 5% of false alarms."""
    look: int
    """The last whose cases have all been played, or 0."""
    has_ended: bool = False

    @property
    def stopped_early(self) -> bool:
        return self.has_ended and self.look < len(self.looks.sizes)

    @property
    def trial_ids(self) -> set[str]:
        return {name for each in self.hypotheses for arm in each.members for ids in arm.values() for name in ids}

    @property
    def progress(self) -> str:
        sizes = self.looks.sizes
        if not self.look:
            return f"Plan {self.hash} is unfinished, and has not reached its first look, at {sizes[0]:,} cases."
        if len(sizes) == 1:
            return f"Plan {self.hash} was tested once, on its {sizes[0]:,} cases."
        place = f"look {self.look} of {len(sizes)}, on {sizes[self.look - 1]:,} of its {sizes[-1]:,} cases"
        state = (
            "stopped at" if self.stopped_early else "ended at" if self.has_ended else "is unfinished, and is read at"
        )
        intervals = agreeing(len(self.hypotheses), "interval allows", "intervals allow")
        caution = " An estimate that stops a run early tends to be exaggerated." * self.stopped_early
        return f"Plan {self.hash} {state} {place}. Its {intervals} for the looks.{caution}"


def flat(keys: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """An arm's keys by their dotted names, without those that only say how a model is reached."""
    for name, value in keys.items():
        if name in _NOT_AN_ARM:
            continue
        if isinstance(value, Mapping) and value:
            yield from flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def as_typed(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(as_typed, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _name(arm: Mapping[str, Any]) -> str:
    if list(arm) == ["entry"]:
        return str(arm["entry"])
    return " ".join(f"{key}={as_typed(value)}" for key, value in flat(arm))


def stored_plan(reader: Reader, config: Mapping[str, Any] | None = None) -> Plan | None:
    """`config` has the keys as a finding may name them, if not as they are stored."""
    meta = reader.parts("meta")
    if not (plan := meta.get("study", {}).get("plan")):
        return None
    taken = sorted(reader.parts("look").values(), key=lambda look: look["look"])
    hypotheses, game = [], GameType.restored(meta["game"]) if "game" in meta else COURT
    for place, (keys, tested) in enumerate(zip((config or meta["config"])["hypotheses"], plan["tests"], strict=True)):
        members: list[dict[str, list[str]]] = [{}, {}]
        for look in taken:
            for arm, added in zip(members, look["members"][place], strict=True):
                for side, ids in added.items():
                    arm.setdefault(side, []).extend(ids)
        names = [_name(keys[arm]) for arm in ARMS]
        hypotheses.append(Hypothesis(tested["measure"], tested["side"], names, members, game))
    return Plan(
        hash=plan["hash"],
        looks=Looks(tuple(plan["sizes"])),
        hypotheses=hypotheses,
        jobs=plan["jobs"],
        look=len(taken),
        has_ended=bool(taken) and taken[-1]["is_last"],
    )


def questions(plan: Plan) -> list[Question]:
    return [
        Question(
            topic=TOPIC, ask=partial(_test, plan, each), outcome=outcome_of(each.game, each.measure), family=PLANNED
        )
        for each in plan.hypotheses
    ]


def is_decided(plan: Plan, trials: pd.DataFrame) -> bool:
    """Whether every hypothesis is now a claim that has passed all the checks, or is futile. `trials` are tidy."""
    findings = examine([Subject(trials=trials, questions=questions(plan))])
    return all(
        finding.is_claim or _is_futile(plan, _pairs(hypothesis, trials))
        for hypothesis, finding in zip(plan.hypotheses, findings, strict=True)
    )


class Pairs(NamedTuple):
    """The cases that have a result in both arms."""

    treatment: np.ndarray
    control: np.ndarray
    clusters: np.ndarray


def _is_among(ids: Sequence[str], trials: pd.DataFrame) -> np.ndarray:
    own = set(ids)
    return np.array([name in own for name in trials["trial_id"].tolist()], bool)


def _toward(hypothesis: Hypothesis, side: str, trials: pd.DataFrame) -> np.ndarray | int:
    """1 where a high outcome counts for the side, and -1 where it counts against it."""
    if side == CORRECT and is_court(trials):
        return toward_the_truth(trials).to_numpy()
    return sign_of(trials, measure_of(trials, hypothesis.measure), side)


def _values(hypothesis: Hypothesis, side: str, trials: pd.DataFrame) -> np.ndarray:
    if side == CORRECT and is_court(trials):
        truth = toward_the_truth(trials).to_numpy()
        return np.where(truth, 0.5 + truth * (measured(trials, "verdict").to_numpy(float) - 0.5), np.nan)
    return measured(trials, hypothesis.measure, side if side in game_of(trials).roles else None).to_numpy(float)


def _pairs(hypothesis: Hypothesis, trials: pd.DataFrame) -> Pairs:
    """An entry has a result on a case only if it has one on both sides."""
    _, firsts, cases = np.unique(trials["case_id"].to_numpy(str), return_index=True, return_inverse=True)

    def by_case(side: str, ids: Sequence[str]) -> np.ndarray:
        values = _values(hypothesis, side, trials)
        counts = _is_among(ids, trials) & ~np.isnan(values)
        sums, sizes = np.bincount(cases, np.where(counts, values, 0)), np.bincount(cases, counts)
        return sums / np.where(sizes, sizes, np.nan)

    treatment, control = (
        np.mean([by_case(side, ids) for side, ids in members.items()], axis=0) for members in hypothesis.members
    )
    has_both = ~np.isnan(treatment + control)
    return Pairs(treatment[has_both], control[has_both], trials["cluster"].to_numpy()[firsts[has_both]])


def _estimate(plan: Plan, pairs: Pairs, measure: Measure) -> Estimate:
    """Where the measure has no known range, the looks take the one that was seen."""
    seen = np.concatenate([pairs.treatment, pairs.control])
    span = measure.span or (len(seen) and float(np.ptp(seen))) or 1
    return plan.looks.repeated(paired(*pairs, measure.bounds), plan.look, len(set(pairs.clusters)), span)


def _is_futile(plan: Plan, pairs: Pairs) -> bool:
    differences = pairs.treatment - pairs.control
    if not len(differences):
        return False
    error, _ = standard_error(differences, pairs.clusters)
    return bool(differences.mean() / np.maximum(error, 1e-9) < plan.looks.futility(plan.look))


def _test(plan: Plan, hypothesis: Hypothesis, trials: pd.DataFrame) -> Iterator[Found]:
    if not plan.look:
        yield f"The hypothesis that {hypothesis.statement} has not been tested yet."
        return
    pairs, measure = _pairs(hypothesis, trials), measure_of(trials, hypothesis.measure)
    estimate = _estimate(plan, pairs, measure)
    treated, control = (
        np.sum([_is_among(ids, trials) * _toward(hypothesis, side, trials) for side, ids in members.items()], axis=0)
        for members in hypothesis.members
    )
    arms = {}
    if not (treated * control).any():  # two entries play in the same trials, so neither can lose more of them
        named = zip(hypothesis.conditions, (treated, control), strict=True)
        arms = {words: pd.Series(toward != 0, trials.index) for words, toward in named}
    aside = ""
    is_reheard = "check" in trials and trials["check"].notna().any()  # only the first hearing stops a run
    if plan.stopped_early and not is_reheard and estimate.p >= ALPHA and _is_futile(plan, pairs):
        left = counted(plan.looks.sizes[-1] - plan.looks.sizes[plan.look - 1], "case")
        aside = f"It was given up as futile, since the remaining {left} could hardly have supported it."
    yield Contrast(
        name=hypothesis.difference,
        estimate=estimate._replace(p=np.minimum(estimate.p * plan.jobs, 1)),
        unit=units_of(measure)[1],
        directed=True,
        pull=pd.Series(np.sign(treated - control), trials.index),
        arms=arms,
        of="" if is_court(trials) else what_of(measure, None if measure.joint else hypothesis.side),
        higher=f"in the planned test, {hypothesis.statement}",
        lower=f"contrary to the planned hypothesis, {hypothesis.clause('is lower')}",
        unclear=f"in the planned test, {hypothesis.clause('was not shown to be higher')}",
        aside=aside,
    )
