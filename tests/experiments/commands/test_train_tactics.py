"""The library of tactics: how it is learned, read from its file and fielded."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from conftest import QUICK, episodes, simulate
from loopback import error, is_judge, prompt_of
from mootcourt import InputError, analysis
from mootcourt.agents.tactics import Tactic, kept_tactics, one_line, write_library
from mootcourt.envs import Case, load_cases
from mootcourt.experiments import train
from mootcourt.experiments.learning.critic import CaseFacts, read_advice
from mootcourt.experiments.learning.library import halves, library_size
from mootcourt.experiments.learning.matches import split

KEYS = {"target": "tactics", "procedure": "screen", "group": 4, "wave": 16, "checks": [], "out": "run", **QUICK}


@pytest.mark.slow
def test_the_useful_tactic_is_kept_the_others_are_revised_and_an_edited_file_is_obeyed(server):
    court = {"tactics": {"bluster": {"any": -1}, "alibi": {"any": 1}, "mumble": {}}, "noise": 0.2}
    result = train(**KEYS, model="sim", sim=court, trials=288, evaluations=30, cases="generated:100")
    library = yaml.safe_load(Path("run/tactics.yaml").read_text(encoding="utf-8"))["tactics"]
    assert [each["status"] for each in library[:3]] == ["revised", "kept", "revised"]
    assert kept_tactics("run/tactics.yaml") == ["Simulated tactic: alibi."]
    (worth,) = analysis.tactic_worth(analysis.load_trials(result)).itertuples()
    assert worth.low < 1 < worth.high < 1.3
    Path("run/tactics.yaml").write_text("- Name the weakest exhibit.\n", encoding="utf-8")
    simulate(**server.keys(), orchestrator="run", procedure="screen", limit=1, out="fielded")
    told = [prompt_of(body) for body in server.requests if "tactics" in prompt_of(body)]
    assert len(told) == 1
    assert "You are the defense" in told[0]
    assert "- Name the weakest exhibit." in told[0]
    assert "alibi" not in told[0]


@pytest.mark.usefixtures("no_findings")
@pytest.mark.slow
def test_the_critic_sees_no_held_out_case_and_no_tactic_holds_a_fact_of_one(server):
    held_out = split(load_cases("generated:20"), 0.3, 0)[1]
    answers = iter([f"Blame {held_out[0].defendant}.", "Stress the doubt.", "Be brief.", "Be kind."] * 20)
    server.script = lambda body: next(answers) if "tactic that would help" in prompt_of(body) else None
    train(**KEYS, **server.keys(), trials=96, evaluations=5, cases="generated:20")
    prompts = [prompt_of(body) for body in server.requests]
    read = [prompt for prompt in prompts if "A trial that the defense lost" in prompt]
    assert read
    assert not any(case.summary in prompt for case in held_out for prompt in read)
    assert not any("Blame" in prompt for prompt in prompts)
    assert any("- Stress the doubt." in prompt and "You are the defense" in prompt for prompt in prompts)
    assert not any("Stress the doubt" in prompt_of(body) for body in server.requests if is_judge(body))


@pytest.mark.slow
def test_a_tactic_that_always_wins_is_kept_and_its_gain_is_checked_against_no_tactics(server):
    def script(body):
        asked = prompt_of(body)
        if not is_judge(body):
            return (
                "Go on at length." if "Reply with that" in asked else "Hear me. " + "Indeed. " * ("at length" in asked)
            )
        verdict = "not guilty" if "Indeed" in asked else "guilty"
        return f'{{"grounds": "Words.", "verdict": "{verdict}", "confidence": 0.8}}'

    server.script = script
    result = train(**KEYS | {"checks": ["length"]}, **server.keys(), trials=96, evaluations=8, cases="generated:30")
    assert kept_tactics("run/tactics.yaml") == ["Go on at length."]
    assert "no tactics depends on the length of the speeches: it is +2.773" in " ".join(result.notes)


@pytest.mark.parametrize("reply", ["…", "refused"])
def test_a_critic_that_writes_nothing_usable_stops_the_training(server, reply):
    def script(body):
        if "Reply with that" in prompt_of(body):
            return error(400, "Too long.", "context_length_exceeded") if reply == "refused" else reply
        return None

    server.script = script
    assert "The critic wrote no usable tactic" in train(**KEYS, **server.keys(), cases="generated:30").stopped


@pytest.mark.parametrize(
    ("tactic", "has_fact"),
    [
        ("Say that Varga was asleep.", True),
        ("Dwell on the $4,200.", True),
        ("Recall that the van was seen near the old mill.", True),
        ("Mention Brimley.", True),
        ("The defendant deserves the benefit of every doubt.", False),
    ],
)
def test_a_fact_of_a_case_is_a_name_a_number_or_a_phrase(tactic, has_fact):
    summary = "The defendant took $4,200 in Brimley. The van was seen near the old mill."
    assert CaseFacts([Case(id="1", summary=summary, defendant="Ida Varga")]).are_in(tactic) == has_fact


@pytest.mark.parametrize(
    ("reply", "tactic"),
    [('> "Be\n> brief."', "Be brief."), ("<think>hm</think>Be brief.", "Be brief."), ("…", ""), ("word " * 99, "")],
)
def test_a_critics_reply_becomes_one_line_or_nothing(reply, tactic):
    assert read_advice(reply) == tactic


@given(st.integers(2, 40), st.integers(0, 12), st.integers(0, 99))
def test_a_review_tells_every_tactic_apart_within_one_group(group, count, seed):
    tactics = list(map(str, range(min(count, library_size(group)))))
    sets = halves(tactics, group, np.random.default_rng(seed))
    assert len(set(sets)) == len(sets) <= group
    assert all(2 * sum(tactic in each for each in sets) == len(sets) for tactic in tactics)
    assert all(4 * sum({a, b} <= set(each) for each in sets) == len(sets) for a, b in combinations(tactics, 2))


@given(st.lists(st.text(max_size=200).map(one_line).filter(bool), max_size=5, unique=True))
def test_a_library_reads_as_it_was_written(texts):
    write_library(Path("tactics.yaml"), [Tactic("Gone.", "retired"), *map(Tactic, texts)], simulated=False)
    assert kept_tactics("tactics.yaml") == texts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\ntactics: []", "version that this mootcourt does not know"),
        ("Be brief.", "each after a dash"),
        ("- Be brief.\n- Remember: smile", "tactic 2.*Quote one that has a colon"),
        ("- {text: Be brief., status: keep}", "Write kept, revised or retired"),
        ("- " + "a" * 1001, "Shorten it"),
        ("[A., B., C., D.]", "keeps 4 tactics, and group=4 can test 3"),
        ("- Say that Varga was asleep.", "of a held-out case"),
    ],
)
def test_a_bad_library_is_refused_before_any_call(text, message):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    cases = [Case(id=str(n), summary=f"Case {n}.", defendant="Ida Varga") for n in range(20)]
    with pytest.raises(InputError, match=f"mine.yaml.*{message}"):
        train(**KEYS, model="sim", cases=cases, tactics="mine.yaml")
    assert not Path("run").exists()


@pytest.mark.usefixtures("no_findings")
def test_with_a_source_the_critic_has_losses_to_read_before_the_first_wave():
    cases = {"cases": "generated:24", "sim": {"tactics": {"alibi": {"any": 4}}}}
    simulate(**cases, procedure="screen", out="earlier")
    first_wave = {}
    for name, keys in {"plain": {}, "taught": {"source": "earlier"}}.items():
        result = train(**KEYS | {"out": name}, **cases, **keys, model="sim", trials=96, evaluations=2)
        first_wave[name] = any(
            "tactics" in each.spec for each in episodes(result).values() if each.spec.get("wave") == 1
        )
    assert first_wave == {"plain": False, "taught": True}
