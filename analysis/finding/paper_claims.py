"""The four claims of the Strategic Courtroom Framework (arXiv 2604.07028), explored in any trials.

These tests adjust for whatever else differs between the trials. `experiment=paper` plans its own, as hypotheses.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from mootcourt.analysis.finding.base import (
    DEPENDS,
    NOT_SHOWN,
    PLANNED,
    Contrast,
    Finding,
    Found,
    Question,
    Subject,
    between,
    estimate_in,
)
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.finding.outcomes import Ruling
from mootcourt.analysis.finding.training import against
from mootcourt.analysis.metrics.arms import is_training, target_of
from mootcourt.analysis.metrics.effects import Adjusted, mixed_vs_uniform, trait_columns
from mootcourt.analysis.metrics.rates import reversals
from mootcourt.analysis.metrics.training import gains
from mootcourt.analysis.stats.inference import Estimate, holm
from mootcourt.analysis.stats.measures import measure_of, scored, sign
from mootcourt.analysis.stats.prepare import tidy, varying
from mootcourt.analysis.stats.roles import need_a_judge
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import result
from mootcourt.records import SIDES

TOPIC = "the paper’s claims"
BEST = ("quantitative", "charismatic")
MIXED, DEPTH, TRAITS, ORCHESTRATOR = (
    "Mixed teams beat uniform ones",
    "Verdicts reverse less with more rounds",
    "Quantitative and charismatic help most",
    "A learned orchestrator beats fixed teams",
)
OF_A_STUDY = (MIXED, DEPTH, TRAITS)
NEEDS = {
    MIXED: "both mixed and one-trait teams on a side",
    DEPTH: "repeats at two or more numbers of rounds",
    TRAITS: "teams that vary in these two traits and in others, on five cases or more",
    ORCHESTRATOR: "the held-out evaluation of `mootcourt train`",
}
_MODELS = ("prosecution_model", "defense_model", "judge_model")


def _claim(claim: str, evidence: str, estimate: Estimate, pull: pd.Series | None = None) -> Contrast:
    stated = f"the claim “{claim}”"
    return Contrast(
        name=stated,
        estimate=estimate,
        unit="points",
        pull=pull,
        directed=True,
        higher=f"{stated} is supported by {evidence}",
        lower=f"{stated} is contradicted by {evidence}",
        unclear=f"{stated} is not shown by {evidence}",
    )


def _mixed(trials: pd.DataFrame, measure: str) -> Iterator[Contrast]:
    for _, row in mixed_vs_uniform(trials, measure).tail(1).iterrows():
        sizes = {side: trials[side].map(set).map(len) for side in SIDES if row["side"] in (side, "both")}
        pull = sum(between(size > 1, size == 1, sign(side)) for side, size in sizes.items())
        yield _claim(MIXED, "mixed minus uniform teams", estimate_in(row, "effect"), pull)


def _depth(trials: pd.DataFrame, measure: str) -> Iterator[Contrast]:
    rows = reversals(trials, measure) if "rounds" in trials else pd.DataFrame()
    if len(rows) < 2:
        return
    first, last = rows.iloc[0], rows.iloc[-1]
    rates = f"{first['rate']:.0%} at rounds={first['rounds']} to {last['rate']:.0%} at rounds={last['rounds']}"
    fall = Estimate(-last["change"], -last["change_high"], -last["change_low"], last["p"], last["note"])
    # At its worst, a lost trial agrees with its repeats at the fewest rounds, and disagrees with them at the most.
    repeats = [trials[name] for name in ("case_id", *SIDES, "rounds")]
    leans = (
        trials["winner"].map({SIDES[0]: 1, SIDES[1]: -1}).astype(float).groupby(repeats).transform("sum") > 0
    ) * 2 - 1
    pull = between(trials["rounds"] == last["rounds"], trials["rounds"] == first["rounds"], leans)
    yield _claim(DEPTH, f"the fall in how often repeats disagree, from {rates}", fall, pull)


def _best(trials: pd.DataFrame, measure: str) -> Iterator[Contrast]:
    """Supported only if each of the two beats each other trait. Contradicted if any other beats one of them."""
    frame = scored(trials, SIDES[0], measure)
    columns = trait_columns(frame)
    sides = [side for side in SIDES if all((side, trait) in columns for trait in BEST)]
    rivals = sorted({trait for side, trait in columns if side in sides} - set(BEST))
    if not rivals:
        return
    model = Adjusted(frame, columns)
    leads = {}
    for trait, rival in product(BEST, rivals):
        both = [side for side in sides if (side, rival) in columns]
        weights = {(side, name): weight / len(both) for side in both for name, weight in ((trait, 1), (rival, -1))}
        leads[trait, rival] = model.estimate(weights)  # type: ignore[arg-type]
    values, p = np.array([(lead.value, lead.p) for lead in leads.values()]).T
    if np.isnan(p).any():
        return
    if (values > 0).all():
        weakest = p.argmax()
    else:  # the surest loss decides. A lead ranks after every loss, the smallest first
        p = np.where(values < 0, holm(p), 1 + values)
        weakest = p.argmin()
    (trait, rival), lead = list(leads.items())[weakest]
    fields = {
        (side, name): trials[side].map(lambda team, name=name: name in team)
        for side in sides
        for name in (trait, rival)
    }
    pull = sum(between(fields[side, trait], fields[side, rival], sign(side)) for side in sides)
    yield _claim(TRAITS, f"its weakest comparison, {trait} minus {rival}", lead._replace(p=min(p[weakest], 1)), pull)


def _orchestrator(trials: pd.DataFrame, measure: str) -> Iterator[Contrast]:
    if is_training(trials) and target_of(trials) == "traits":
        for _, row in gains(trials, measure=measure).query("baseline == 'best fixed'").iterrows():
            # As strict as the training's own findings, which correct for the other baselines.
            estimate = estimate_in(row, "difference")._replace(p=row["p_adjusted"])
            yield _claim(
                ORCHESTRATOR, "the policy minus the best fixed team", estimate, against(trials, "best fixed").pull
            )


_TESTS = {MIXED: _mixed, DEPTH: _depth, TRAITS: _best, ORCHESTRATOR: _orchestrator}


def _asked(claim: str, trials: pd.DataFrame, measure: str) -> Iterator[Found]:
    """An orchestrator gives each trait the cases that suit it, so its trials say nothing of traits in general."""
    if claim != ORCHESTRATOR and "orchestrated" in trials:
        trials = trials[trials["orchestrated"].isna()]
    return _TESTS[claim](trials, measure)


def planned_in(config: Mapping[str, Any]) -> list[str]:
    """The claims that a run's hypotheses state. The name of such a hypothesis starts with its claim."""
    names = [each.get("name", "") for each in config.get("hypotheses", ())]
    return [claim for claim in NEEDS if any(name.startswith(claim) for name in names)]


def questions(claimed: Iterable[str], measure: str, config: Mapping[str, Any]) -> Iterator[Question]:
    """Those that the run did not plan. Together they weigh as much as one other question."""
    asked = partial(Question, topic=TOPIC, outcome=Ruling(measure), weight=1 / len(NEEDS), prominent=False)
    for claim in (claim for claim in claimed if claim not in planned_in(config)):
        yield asked(ask=partial(_asked, claim, measure=measure), compares="rounds" * (claim == DEPTH))


def _rows(claim: str, findings: Sequence[Finding]) -> Iterator[tuple[str, str, str, float]]:
    planned = [each for each in findings if each.family == PLANNED and each.name.startswith(f"“{claim}")]
    for each in planned:
        yield each.name.strip("“”"), each.status, each.text, each.p_adjusted
    if own := [each for each in findings if each.topic == TOPIC and claim in each.name]:
        pooled = own[0]
        evidence = " ".join(each.sentences for each in (own if pooled.status == DEPENDS else own[:1]))
        yield claim, "undecided" if pooled.status == NOT_SHOWN else pooled.status, evidence, pooled.p_adjusted
    elif not planned:
        yield claim, "untested", f"Not tested: it needs {NEEDS[claim]}.", np.nan


def table_of(findings: Sequence[Finding], claimed: Sequence[str], trials: pd.DataFrame, measure: str) -> pd.DataFrame:
    rows = [row for claim in claimed for row in _rows(claim, findings)]
    return result(rows, ("claim", "status", "evidence", "p_adjusted"), trials, None, measure)


@splits_by
def claims(trials: pd.DataFrame, measure: str = "verdict") -> pd.DataFrame:
    """Each claim as `supported`, `contradicted`, `undecided` or `untested`, corrected together by Holm's method.

    A claim has to survive the lost trials. It `depends` if it goes one way for one model, and not for another.
    """
    need_a_judge(trials)
    measure_of(trials, measure, opposed=True)
    frame = tidy(trials)
    models = varying(frame, _MODELS)
    frame["run"] = frame.groupby(models, dropna=False).ngroup().astype(str) if models else ""
    settings = frame.drop_duplicates("run").set_index("run")[models].to_dict("index")
    subject = Subject(trials=frame, questions=list(questions(NEEDS, measure, {})), settings=settings)
    return table_of(examine([subject]) if len(frame) else [], list(NEEDS), trials, measure)
