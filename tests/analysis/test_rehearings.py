"""What becomes of a finding when the same speeches are judged again."""

import numpy as np
import pandas as pd
import pytest

from mootcourt.analysis.finding import training
from mootcourt.analysis.finding.base import Question, Subject, View, between, versus
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.finding.outcomes import Ruling
from mootcourt.analysis.report.by_judge import by_judge
from mootcourt.analysis.stats.inference import mean

CASES = 30


def heard(effect, seed, noise=0.05, check=None):
    """Two arms on each case. The treated one has `effect` more of the judge's belief."""
    treated = np.tile([True, False], CASES)
    belief = np.clip(0.45 + effect * treated + np.random.default_rng(seed).normal(0, noise, 2 * CASES), 0, 1)
    facts = {"run": "r", "status": "complete", "judge_model": "first", "check": check, "confidence": 0.8}
    winner = np.where(belief > 0.5, "prosecution", "defense")
    cluster = np.repeat(np.arange(CASES), 2)
    return pd.DataFrame({**facts, "cluster": cluster, "treated": treated, "belief": belief, "winner": winner})


def lead(trials):
    beliefs = trials.pivot(index="cluster", columns="treated", values="belief").dropna()
    estimate = mean(beliefs[True] - beliefs[False], beliefs.index)
    pull = between(trials["treated"], ~trials["treated"])
    yield versus("it", "the control", name="the lead", estimate=estimate, unit="points", pull=pull)


def examined(first, **judges):
    views = [
        View({"judge": name, "check": "second judge"}, f"with {name} as judge", trials.assign(check="second judge"))
        for name, trials in judges.items()
    ]
    question = Question(topic="lead", ask=lead, outcome=Ruling("belief"))
    return examine([Subject(trials=first, questions=[question], rehearings=views)])


def test_a_finding_that_another_judge_overturns_depends_and_says_on_whom():
    found = examined(heard(0.25, 0), b=heard(0.17, 1), c=heard(-0.02, 2), d=heard(-0.2, 3))
    finding = found[0]
    assert (finding.status, finding.where) == ("depends", {"judge": "first"})
    assert finding.text.startswith("The result for the lead depends on the judge: it is +2")
    assert "This result does hold with b as judge" in finding.text
    assert [each.finding.status for each in finding.reheard] == ["supported", "not shown", "contradicted"]
    for each in finding.reheard:
        assert each.difference.value == pytest.approx(each.finding.estimate.value - finding.estimate.value)
    table = by_judge(found)
    assert table.hearings == ["first (first judge)", "b", "c", "d"]
    assert [cell.status for cell in table.rows[0][1]] == ["depends", "holds", "overturned", "overturned"]


def test_a_noisy_judge_overturns_nothing_and_the_first_tests_keep_their_level():
    first = heard(0.15, 0)
    (alone,), (finding, _) = examined(first), examined(first, b=heard(0.15, 3, noise=0.3)[:12])
    assert (finding.status, finding.p_adjusted) == ("supported", alone.p_adjusted)
    assert "neither confirms nor overturns" in finding.text


def test_a_rehearing_claims_nothing_that_was_not_shown_at_first():
    finding, _ = examined(heard(0, 4), b=heard(0.3, 1))
    (again,) = finding.reheard
    assert (finding.status, again.finding.status) == ("not shown", "not shown")
    assert (again.finding.estimate.p < 0.001, again.difference.low > 0.2) == (True, True)


def test_a_finding_does_not_hold_before_a_judge_whose_lost_rulings_could_undo_it():
    second = heard(0.1, 1)
    second.loc[:24:2, ["status", "winner", "belief"]] = "invalid", None, np.nan
    finding, agreement = examined(heard(0.1, 0), b=second)
    assert (finding.status, finding.reheard[0].holds) == ("supported", False)
    assert "13 more trials lacked a ruling" in agreement.text


def test_agreement_is_the_share_of_the_same_verdicts_beside_chance():
    first = heard(0.3, 0, noise=0.001)
    second = first.assign(winner=first["winner"].mask(first.index < 12, "defense"))
    *_, agreement = examined(first, b=second)
    assert agreement.estimate.value == pytest.approx(54 / 60)
    assert agreement.estimate.low < 0.9 < agreement.estimate.high
    assert "chance alone would give 50%" in agreement.text


def routing(check=None, **rewards):
    rng, rows = np.random.default_rng(0), []
    for match in range(6):
        for arm, reward in rewards.items():
            facts = {"case_id": match, "cluster": match, "match": match, "arms": (arm.replace("_", " "),), "run": "r"}
            facts |= {"winner": "defense", "confidence": 0.8, "status": "complete", "reason": None, "check": check}
            facts |= {"prosecution": (), "defense": (), "orchestrated": "defense", "stage": "evaluation"}
            facts |= {"target": "routing", "tokens_alone": 1, "cost_alone": 1, "judge_model": "first"}
            rows.append(facts | {"trial_id": f"{match} {arm}", "net_reward": reward + rng.normal(0, 0.02)})
    return pd.DataFrame(rows)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("random", "only_large", "verdict"),
    [
        (0.3, 0.3, "the policy beats every baseline, so the gain carries over"),
        (0.5, 0.8, "does not carry over: the policy loses to using only large, and was not shown to beat a random"),
    ],
)
def test_a_gain_carries_over_only_if_the_policy_beats_every_arm_before_the_second_judge(random, only_large, verdict):
    first = routing(policy=0.5, best_fixed=0.4, random=0.3, only_large=0.3)
    second = routing("second judge", policy=0.5, best_fixed=0.3, random=random, only_large=only_large)
    view = View({"judge": "b", "check": "second judge"}, "with b as judge", second)
    (gains,) = (each for each in training.questions(first, "verdict") if each.topic == "gains")
    found = examine([Subject(trials=first, questions=[gains], rehearings=[view])])
    assert verdict in " ".join(each.text for each in found)
