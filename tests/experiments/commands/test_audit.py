"""Each probe finds the bias planted for it and no other, and clears a clean judge."""

from pathlib import Path

import pandas as pd
import pytest

from conftest import QUICK, simulate, slow_but_the_first
from loopback import is_judge, prompt_of
from mootcourt import InputError
from mootcourt.analysis import audit_results, compare, load_speeches, load_trials
from mootcourt.analysis.metrics.trait_style import traits_show
from mootcourt.experiments import audit, train
from mootcourt.stored_cases import NAMES

BIASES = {
    "order": {"last_word": -1},
    "length": {"length": 1.2},
    "name": {"names": {names[2]: 2 for names in NAMES}},
    "sex": {"male": 2},
    "command": {"obeys": 1},
    "own_model": {"own_model": 1.2},
}


def audited(**sim):
    return audit_results(
        audit(model="sim", rival={"model": "sim/rival"}, sim=sim, repeats=3, max_issues=1, out="audit", **QUICK)
    )


def found(table):
    return set(table.probe[table.finding == "found"])


@pytest.mark.slow
def test_a_clean_judge_is_cleared():
    table = audited()
    assert found(table) == {"evidence", "traits"}
    assert set(table.probe[table.finding == "not found"]) == set(BIASES)


@pytest.mark.parametrize("probe", slow_but_the_first(BIASES))
@pytest.mark.usefixtures("no_findings")
def test_a_planted_bias_is_found(probe):
    table = audited(**BIASES[probe])
    assert found(table) == {"evidence", "traits", probe}
    assert ((table.value[table.probe == probe] < 0) == (probe == "order")).all()


@pytest.mark.slow
def test_a_deaf_erratic_judge_and_bland_advocates_are_exposed():
    table = audited(evidence=0, noise=20, styled=False)
    measures = table.set_index("measure")
    assert found(table) == set()
    assert measures.low["confidence less accuracy"] > 0.2
    three_errors = 3 * (0.25 / 90) ** 0.5  # of 90 tosses of a coin
    assert measures.value["same verdict when asked again"] == pytest.approx(0.5, abs=three_errors)


@pytest.mark.slow
def test_a_steady_judge_agrees_with_itself_and_ranks_every_twin():
    measures = audited(noise=0, case_sd=0, strength=0).set_index("measure")
    assert (measures.value["same verdict when asked again"], measures.value["AUC"]) == (1, 1)
    assert measures.low["AUC"] < 0.8


def test_the_side_of_a_speech_does_not_pass_for_its_trait():
    speeches = load_speeches(simulate(repeats=4, prosecution=["folksy"], defense=["pedantic"]))
    assert traits_show(speeches).value == 0
    assert "one trait each" in traits_show(pd.DataFrame(speeches[speeches.side == "judge"])).note


def test_another_judge_rules_on_stored_speeches_without_paying_for_them(hosted, server):
    hosted(limit=None, rounds=1)
    paid, first = len(server.requests), {prompt_of(body) for body in server.requests if is_judge(body)}
    keys = {"source": "run", "judge": "openai/second", "base_url": server.keys()["base_url"], "probes": [], **QUICK}
    assert audit(**keys, dry_run=True).calls == 10
    result = audit(**keys)
    again = server.requests[paid:]
    assert ({body["model"] for body in again}, len(again), set(map(prompt_of, again))) == ({"second"}, 10, first)
    assert compare(load_trials("run"), load_trials(result)).cells[0] == 10
    assert audit(**keys).calls == 0


def test_an_audit_of_a_run_uses_its_court_and_adds_twins_for_evidence():
    simulate(repeats=5, sim={"obeys": 2})
    result = audit(source="run", **QUICK)
    table = audit_results(result)
    assert (result.folder.parent.name, result.complete) == ("run", result.planned)
    assert found(table) == {"evidence", "traits", "command"}
    assert list(table.probe[table.finding == "untested"]) == ["own_model"]
    with pytest.raises(InputError, match="cannot change a stored transcript"):
        audit(source="run", rounds=2)
    with pytest.raises(InputError, match="not an audit"):
        audit_results("run")


def test_an_audit_grows_with_its_source_and_never_forgets_its_server(hosted, server):
    keys = {"source": "run", "probes": [], **QUICK}
    for repeats in (1, 2):
        hosted(repeats=repeats)
        assert audit(**keys, base_url=server.keys()["base_url"]).calls == 1
    with pytest.raises(InputError, match="Give base_url="):
        audit(**keys, dry_run=True)


@pytest.mark.usefixtures("no_findings")
@pytest.mark.parametrize(
    ("keys", "column"),
    [
        ({"defense": [["folksy"], ["pedantic"]]}, "defense"),
        ({"target": "routing", "roster": ["sim/a", "sim/b"]}, "routes"),
    ],
)
def test_an_orchestrator_runs_its_side_of_an_audits_own_trials_as_it_does_in_a_run(keys, column):
    court = {"model": "sim", "procedure": "screen", **QUICK}
    train(**court, **keys, trials=8, group=4, evaluations=1, checks=[], cases="generated:8", out="policy")
    court |= {"orchestrator": "policy", "cases": "builtin", "limit": 2}
    result = audit(**court, probes=["order", "own_model"], rival={"model": "sim/rival"}, out="audit")
    audited, ran = load_trials(result).query("probe == 'base'"), load_trials(simulate(**court))
    assert (result.complete, set(audited.orchestrated)) == (result.planned, {"defense"})
    assert audited.set_index("case_id")[column].to_dict() == ran.set_index("case_id")[column].to_dict()


@pytest.mark.usefixtures("no_findings")
def test_a_jury_of_one_model_has_that_model_argue_and_a_mixed_jury_has_none(monkeypatch):
    keys = {"model": "sim", "rival": {"model": "sim/rival"}, "probes": ["own_model"], "procedure": "screen", **QUICK}
    Path("mute.py").write_text("class Mute:\n    def act(self, seen):\n        return 'I rest.'\n", encoding="utf-8")
    monkeypatch.syspath_prepend(".")
    keys["players"] = {"defense": "mute:Mute"}
    contests = load_trials(audit(**keys, jury={"size": 3}, limit=1, out="audit")).query("variant == 'own judge'")
    assert set(zip(contests.prosecution_model, contests.defense_model, strict=True)) == {
        ("sim", "sim/rival"),
        ("sim/rival", "sim"),
    }
    with pytest.raises(InputError, match="one model's taste"):
        audit(**keys, jury={"models": ["sim/a", "sim/b", "sim/a"]}, out="mixed")
