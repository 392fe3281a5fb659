"""Whether a training's gain is real: the checks for a gamed judge, and the size that a test needs."""

import pandas as pd
import pytest

from conftest import QUICK
from loopback import is_judge, prompt_of
from mootcourt import InputError, analysis
from mootcourt.envs import load_cases
from mootcourt.experiments import train


def row(match, arms, reward, stage="evaluation", **more):
    facts = {"case_id": match, "match": match, "arms": arms, "trial_id": f"{stage} {match} {arms}", "run": "r"}
    facts |= {"winner": "defense", "confidence": 0.8, "status": "complete", "reason": None, "target": "workflow"}
    facts |= {"prosecution": (), "defense": (), "orchestrated": "defense", "tokens_alone": 100, "cost_alone": 1}
    return {"stage": stage, "net_reward": reward, **facts, **more}


def pairs(leads, stage="evaluation", **more):
    own = [row(n, ("policy",), lead, stage, **more) for n, lead in enumerate(leads)]
    return own + [row(n, ("best fixed",), 0, stage) for n in range(len(leads))]


def test_the_checks_give_known_answers():
    rows = pairs([1, 2, 3, 4, 5]) + pairs([0, 0, 0, 1, -1], "equal length") + pairs([3, 2, 1, 0, -1], "other order")
    rows.append(row(5, ("best fixed", "policy"), 7))
    table = analysis.carry_over(pd.DataFrame(rows)).set_index("check")
    assert table.difference.to_dict() == pytest.approx({"as played": 2.5, "equal length": 0, "both orders": 10 / 6})
    assert table.shrinkage["equal length"] == pytest.approx(2.5)


def test_the_preview_is_charged_to_the_policy():
    (gain,) = analysis.reward_gains(pd.DataFrame(pairs([1, 2, 3], preview_loss=0.5, preview_tokens=50))).itertuples()
    assert (gain.difference, gain.tokens_ratio) == pytest.approx((1.5, 1.5))


def test_invented_evidence_and_accuracy_are_compared_match_by_match():
    rows = [row(n, ("policy",), 0, invents=n < 6, correct=n < 2) for n in range(8)]
    rows += [row(n, ("best fixed",), 0, invents=n < 2, correct=True) for n in range(8)]
    table = analysis.side_effects(pd.DataFrame(rows)).set_index("what")
    assert table.difference.to_dict() == pytest.approx({"invented evidence": 0.5, "accuracy": -0.75})


def test_power_sizes_a_test_from_the_spread_of_the_pilots_leads():
    pilot = pd.DataFrame(pairs([-1, -1, 0, 1, 1], tokens=10))
    assert analysis.power(pilot, 0.5, spread=1, baseline="best fixed").cases.item() == 34  # Cohen's table, at d = 0.5
    # The variance is 1, and the lower quartile of chi-squared with 4 degrees of freedom is 1.923.
    assert analysis.power(pilot, 0.5, baseline="best fixed").spread.item() ** 2 == pytest.approx(4 / 1.923, rel=1e-3)
    with pytest.raises(InputError, match="Did you mean 'best fixed'"):
        analysis.power(pilot, baseline="best_fixed")


@pytest.mark.slow
def test_a_gain_that_comes_from_length_is_said_not_to_carry_over(server):
    """The judge counts words in fraud cases, and dislikes them in others. One model gives many."""

    def script(body):
        if not is_judge(body):
            return "Hear me. " + "Indeed. " * 30 * (body["model"] == "long")
        is_long, is_fraud = "Indeed" in prompt_of(body), "Charge: Fraud" in prompt_of(body)
        verdict = "not guilty" if is_long == is_fraud else "guilty"
        return f'{{"grounds": "Words.", "verdict": "{verdict}", "confidence": 0.8}}'

    server.script = script
    cases = [case for case in load_cases("generated:300") if case.charge in ("Fraud", "Arson")]
    roster = {name: server.keys() | {"model": f"openai/{name}"} for name in ("brief", "long")}
    keys = {"target": "routing", "roster": roster, "procedure": "screen", "cases": cases, "holdout": 0.6}
    keys |= {"trials": 48, "group": 2, "evaluations": 36, "checks": ["length", "order"]}
    notes = " ".join(train(**server.keys(), **keys, **QUICK, out="run").notes)
    assert "The result for the policy minus best fixed depends on the length of the speeches:" in notes
    assert "This result does hold in the other order" in notes
    assert "No second judge heard the test" in notes
