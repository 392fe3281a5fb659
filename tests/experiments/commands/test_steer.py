"""`mootcourt steer`, and runs that use its vectors."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from conftest import QUICK, episodes, said
from mootcourt import InputError, analysis
from mootcourt.agents.checkpoints import write_checkpoint
from mootcourt.agents.steering import Vectors, read_vectors
from mootcourt.agents.traits import load_traits, trait_named
from mootcourt.analysis.finding.steering import question
from mootcourt.envs.case import Case
from mootcourt.experiments import audit, export_chats, fork, publish, run, steer, train
from mootcourt.experiments.cli import main
from mootcourt.experiments.commands.steer.directions import differences
from mootcourt.experiments.commands.steer.measures import Measures
from mootcourt.experiments.runtime import worker
from mootcourt.records import Episode, Step
from requests_made import StubModel

MODEL = "hf/some/model"
SCREEN = {"model": MODEL, "procedure": "screen", "prosecution": "none", "limit": 1, "out": "run", **QUICK}
STEERED = {**SCREEN, "conditioning": "steering", "vectors": "vectors.safetensors"}


@pytest.fixture
def requests(monkeypatch):
    """Vectors for a stand-in model, and the requests that it gets."""
    directions = {"folksy": np.array([3.0, 0.0]), "pedantic": np.array([0.0, 1.0])}
    Vectors.of_equal_length(MODEL, 4, directions).write(Path("vectors.safetensors"))
    heard = []

    class Listening(StubModel):
        async def complete(self, request):
            heard.append(request)
            return await super().complete(request)

    monkeypatch.setattr(worker, "connect", lambda endpoint: Listening())
    return heard


@pytest.mark.parametrize(("conditioning", "is_prompted"), [("steering", False), ("both", True)])
def test_doses_add_and_reach_only_that_seats_speech(requests, conditioning, is_prompted):
    run(**STEERED | {"conditioning": conditioning}, defense=["folksy@2", "pedantic@0.5"], mode="single")
    prosecution, defense, judge = requests
    assert (prosecution.steering, defense.steering, judge.steering) == (None, (4, (4.0, 1.0)), None)
    assert ("folksy" in defense.prompt.user) == is_prompted


def test_teammates_are_steered_by_their_trait_of_the_round_and_read_no_traits_name(requests):
    game = {"procedure": "rounds", "rounds": 2, "max_issues": 1, "teams": {"draft": "open"}}
    run(**STEERED | game, defense=["folksy@2/pedantic@-1"])
    spoken = [each for each in requests if each.view.get("side") == "defense" and each.view.get("is_speech")]
    assert list(dict.fromkeys(each.steering.vector for each in spoken)) == [(4.0, 0.0), (0.0, -2.0)]
    assert not any(name in each.prompt.user for each in requests for name in ("folksy", "pedantic"))


def test_a_negative_dose_is_swept_from_the_command_and_a_fork_needs_no_file(requests):
    keys = [f"{key}={value}" for key, value in STEERED.items() if key != "retry"]
    assert main(["run", "-m", *keys, "defense=folksy@-1,folksy@3"]) == 0
    assert [each.steering.vector for each in requests if each.steering] == [(-2.0, 0.0), (6.0, 0.0)]
    Path("vectors.safetensors").unlink()
    trial = analysis.load_trials("run").set_index("defense").trial_id[[("folksy@3",)]].iloc[0]
    fork(source="run", trial=trial, step=0, speech="Another speech.", repeats=1, **QUICK)
    assert [each.steering.vector for each in requests if each.steering][2:] == [(6.0, 0.0)] * 2


def test_steered_speeches_are_not_passed_off_as_prompted_ones(requests, caplog):
    run(**STEERED | {"limit": 6}, defense=[["folksy"], ["pedantic"]], repeats=2)
    with pytest.raises(InputError, match="nothing to export"):
        export_chats("run", "chats.jsonl")
    train(model="sim", source="run", procedure="screen", dry_run=True)
    assert "source=run was steered" in caplog.text


def test_other_vectors_are_another_study(requests):
    run(**STEERED, defense="folksy")
    Vectors(MODEL, 4, {"folksy": np.ones(2, "f4")}).write(Path("vectors.safetensors"))
    with pytest.raises(InputError, match="different study: vectors"):
        run(**STEERED, defense="folksy")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"model": "hf/another"}, "is for hf/some/model, and the defense is played by hf/another"),
        ({"seats": {"defense": {"model": "openai/gpt"}}}, "Only a local model can be steered"),
        ({"seats": {"defense_0": {"model": "sim"}}}, "the defense_0 has traits"),
        ({"defense": "tenacious"}, "no direction for 'tenacious'"),
        ({"defense": "folksy@-1", "conditioning": "both"}, "negative dose needs conditioning=steering"),
        ({"defense": "folksy@0"}, "and not 0"),
        ({"defense": "folksy@2", "conditioning": "prompt"}, "Other doses need conditioning=steering"),
        ({"conditioning": "prompt"}, "vectors= has no use"),
        ({"vectors": None}, "needs vectors=FILE"),
        ({"vectors": "missing"}, "there is no file"),
        ({"vectors": "other.safetensors"}, "holds no steering vectors"),
        ({"vectors": "newer.safetensors"}, "newer mootcourt"),
        ({"vectors": "ragged.safetensors"}, "damaged"),
        ({"defense": "captain", "procedure": "rounds"}, "no direction for 'charismatic'"),
    ],
)
def test_what_cannot_be_steered_is_refused_before_any_call(requests, keys, message):
    write_checkpoint(Path("other.safetensors"), {}, {})
    write_checkpoint(Path("newer.safetensors"), {"version": 2}, {})
    Vectors(MODEL, 4, {"folksy": np.ones(2), "pedantic": np.ones(3)}).write(Path("ragged.safetensors"))
    with pytest.raises(InputError, match=message):
        run(**STEERED | {"defense": "folksy"} | keys)
    assert requests == []


def test_an_audit_takes_no_vectors_a_steered_training_needs_them_and_steer_takes_no_hosted_model():
    for command, problem in ((audit, "conditioning= has no use"), (train, "needs vectors=FILE")):
        with pytest.raises(InputError, match=problem):
            command(model="sim", conditioning="steering")
    with pytest.raises(InputError, match="Only a local model"):
        steer(model="sim")


def test_the_random_direction_is_as_long_as_a_traits_and_follows_the_seed():
    vectors = Vectors.of_equal_length(MODEL, 0, {"folksy": np.full(100, 0.5)})
    control = trait_named("random direction@2", {"random direction": load_traits()["folksy"]}, steered=True)
    first, again, other = (vectors.steering([control], seed).vector for seed in (1, 1, 2))
    assert (np.linalg.norm(first), first == again != other) == (pytest.approx(10), True)


def example(case, trait, speech="", activations=0.0):
    spec = SimpleNamespace(case=SimpleNamespace(id=case))
    return SimpleNamespace(spec=spec, trait=trait, speech=speech, activations=np.array([[activations]]))


def test_a_direction_compares_speeches_on_the_same_case():
    levels = [("a", "none", 10), ("a", "folksy", 11), ("b", "none", 20), ("b", "folksy", 23), ("c", "folksy", 99)]
    found = differences([example(case, trait, activations=level) for case, trait, level in levels])
    assert {trait: rows.tolist() for trait, rows in found.items()} == {"folksy": [[2.0]]}


def test_a_speech_shows_a_trait_by_its_words_and_gibberish_or_a_loop_is_not_coherent():
    said = {"none": "the case {} is weak", "folksy": "well neighbor case {} is hogwash"}
    examples = [example(n, trait, text.format(n)) for n in range(8) for trait, text in said.items()]
    measures = Measures(examples, [1.0, 2.0])
    folksy, plain = measures.of("hogwash neighbor", 1.5), measures.of("the case is weak", 1.5)
    assert (folksy["shows_folksy"] > 0.9, plain["shows_folksy"] < 0.1, folksy["coherent"]) == (True, True, True)
    assert not measures.of("hogwash neighbor", 5.0)["coherent"]
    assert not measures.of("well well well well", 0.1)["coherent"]
    silent, unopened = (Episode("", {}, "invalid", error=f"{seat}_0: nothing") for seat in ("defense", "prosecution"))
    unruled = Episode("", {}, "invalid", (Step("defense_0", "", "hogwash neighbor", {"surprise": 1.5}),), error="judge")
    assert list(map(measures.of_trial, (silent, unopened, unruled))) == [{"coherent": False}, {}, folksy]


def planted(slopes, breaks_at=9, cases=12):
    """Each trait shows by its slope for a unit of dose. Past `breaks_at`, it shows fully and makes no sense."""
    rng, rows = np.random.default_rng(0), []
    for case in range(cases):
        for name, dose in [("", 0), *((name, dose) for name in (*slopes, "random direction") for dose in (-1, 1, 3))]:
            shows = {
                trait: 0.3 + rng.normal(0, 0.02) + slope * dose * (name == trait) for trait, slope in slopes.items()
            }
            shows = {f"shows_{trait}": 1 if dose > breaks_at else value for trait, value in shows.items()}
            row = {"case_id": case, "group": case, "defense": (f"{name}@{dose}",) if dose else (), "prosecution": ()}
            row |= {"run": "", "winner": "defense", "status": "complete", "belief": 0.4 - 0.05 * dose * (name == "a")}
            rows.append(row | shows | {"coherent": dose <= breaks_at})
    return pd.DataFrame(rows)


def test_a_planted_slope_is_found_and_an_incoherent_dose_does_not_count():
    trials = planted({"a": 0.1, "b": 0.0}, breaks_at=2)
    a, b = analysis.dose_effects(trials).itertuples()
    assert (a.low < 0.1 < a.high, a.lead_low > 0.08, a.random_low < 0 < a.random_high) == (True, True, True)
    assert (b.low < 0 < b.high, b.lowest, b.highest) == (True, -1, 1)
    assert "1 of 2 traits showed more as the dose rose" in said(trials, question(trials))[0]
    moved = analysis.dose_response(trials, "belief").query("trait == 'a' and direction == 'trait'")
    assert moved.belief.tolist() == pytest.approx([-0.05, 0, 0.05, 0.15])
    assert [axes.get_title() for axes in analysis.plot(analysis.dose_response(trials)).axes] == ["a", "b"]


def test_a_trait_that_shows_only_at_its_highest_dose_gives_the_random_direction_no_slope():
    trials = planted({"a": 0.0})
    trials.loc[trials.defense == ("a@3",), "shows_a"] += 0.6
    (found,) = analysis.dose_effects(trials).itertuples()
    assert found.slope == pytest.approx(0.6 * 2.25 / 8.75, abs=0.01)  # least squares, on doses of -1, 0, 1 and 3
    assert (found.low > 0, found.random_low < 0 < found.random_high) == (True, True)


def test_with_no_coherent_dose_nothing_is_claimed():
    trials = planted({"a": 0.1}, breaks_at=-2)
    found = " ".join(said(trials, question(trials)))
    assert ("0 of 1 trait" in found, "No dose kept the speech coherent for a" in found) == (True, True)


@pytest.mark.slow
def test_a_users_own_traits_get_vectors_that_a_run_takes_and_a_test_can_grow(tiny_model):
    Path("pack.csv").write_text("name,text\nterse,be brief\nflorid,use many flowers\n", encoding="utf-8")
    cases = [Case(id=name, charge="theft", summary=f"{name} took it", evidence=("a ring",)) for name in "abcdefgh"]
    keys = {
        "model": tiny_model,
        "traits": "pack.csv",
        "cases": cases,
        "words": 4,
        "doses": [2],
        "out": "steer",
        **QUICK,
    }
    assert steer(**keys, dry_run=True, evaluations=1).calls > steer(**keys, evaluations=0).calls > 0
    vectors = read_vectors("steer")
    assert (vectors.model, sorted(vectors.directions), vectors.layer in (1, 2)) == (
        tiny_model,
        ["florid", "terse"],
        True,
    )
    with pytest.raises(InputError, match="again with evaluations= above 0"):
        analysis.write_report("steer")
    tested = steer(**keys | {"report": True}, evaluations=1)
    assert (tested.complete, tested.calls) == (4, 1 + 3 * 4)
    assert analysis.load_trials(tested)[["shows_terse", "coherent"]].notna().all(axis=None)
    assert "Each trait, by dose" in Path("steer/report.html").read_text(encoding="utf-8")
    assert "random direction" in (publish(source="steer").folder / "methods.txt").read_text(encoding="utf-8")
    own = {"model": tiny_model, "traits": "pack.csv", "cases": cases[:1], "vectors": "steer", "words": 4}
    played = episodes(run(**STEERED | own, defense=[[], ["terse@50"]]))
    assert len({each.steps[1].action for each in played.values()}) == 2
    with pytest.raises(InputError, match="has 3 layers"):
        steer(**keys | {"out": "deep"}, layers=[3])


@pytest.mark.usefixtures("no_findings")
def test_a_light_policy_chooses_among_steered_teams_and_a_writer_is_refused(requests):
    keys = STEERED | {"limit": 4, "defense": [["folksy@-2"], ["pedantic"]], "trials": 4, "group": 2, "checks": []}
    result = train(**keys, evaluations=2)
    assert result.complete == result.planned
    assert len({request.steering for request in requests if request.steering}) == 2
    fielded = {"orchestrator": "run", "out": "fielded"}
    with pytest.raises(InputError, match="chooses doses"):
        run(**SCREEN | fielded)
    assert run(**STEERED | fielded).complete == 1
    with pytest.raises(InputError, match="has no vector"):
        train(**keys, policy="playbook")
