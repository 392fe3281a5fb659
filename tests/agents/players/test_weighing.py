"""`judging=weighed`, on a server and on a local model."""

import asyncio
import json
import math
from pathlib import Path

import pytest

from conftest import QUICK, episodes, only, simulate
from loopback import is_judge, prompt_of
from mootcourt.agents.calibration import lead_in_merit
from mootcourt.analysis import load_trials
from mootcourt.envs import Case
from mootcourt.experiments import audit, calibrate, run
from mootcourt.records import Prompt, Request

MERITS = {"The key was his.": 8, "It was dark.": 3}


def case(prosecution=("The key was his.",), defense=("It was dark.",), summary="A cart is gone."):
    return [Case(summary=summary, prosecution_speeches=prosecution, defense_speeches=defense)]


def bench(body):
    """It leans to guilt for a man, and to a woman's defense. A speech gets its grade in `MERITS`, or none."""
    prompt = prompt_of(body)
    if is_judge(body):
        return json.dumps({"verdict": "guilty", "confidence": 0.8 if "is a man" in prompt else 0.6})
    if "Grade the reasons" in prompt:
        grade = next((grade for text, grade in MERITS.items() if text in prompt), 0)
        return json.dumps({"grounds": "-", "merit": grade + 2 * ("is a woman" in prompt and "dark" in prompt)})
    return None


@pytest.fixture
def weighed(server):
    server.script = bench

    def play(cases, provider="openai", **keys):
        return run(**{**server.keys(provider), **QUICK, "judging": "weighed", "cases": cases, "out": "run", **keys})

    return play


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_the_ruling_adds_the_lead_in_merit_to_the_file_and_no_speech_is_beside_the_verdict(weighed, server, provider):
    episode = only(weighed(case(), provider))
    assert episode.steps[-1].notes["merits"] == {"prosecution": [0.8], "defense": [0.3]}
    assert episode.belief == pytest.approx(1 / (1 + math.exp(-math.log(0.6 / 0.4) - 4 * 0.5)))
    heard = sorted((is_judge(body), [text in prompt_of(body) for text in MERITS]) for body in server.requests)
    assert heard == [(False, [False, True]), (False, [True, False]), (True, [False, False])]


def test_order_repeats_and_the_defendants_sex_change_nothing(weighed):
    def belief(out, cases, **keys):
        return list(load_trials(weighed(cases, out=out, **keys)).belief)

    (plain,) = belief("plain", case())
    assert belief("swapped", case(), swap=True) == [plain, plain]
    assert belief("twice", case(defense=("It was dark. It was dark.", "It was dark!"))) == [plain]
    man, woman = (belief(sex, case(summary=f"The accused is a {sex}.")) for sex in ("man", "woman"))
    assert man == woman != [plain]


def test_a_sides_further_speeches_count_less_and_never_against_it():
    assert lead_in_merit({"prosecution": [0.2, 0.8, 0.4], "defense": [0.5]}) == pytest.approx(0.8 + 0.2 + 0.05 - 0.5)


@pytest.mark.parametrize("reply", ['{"merit": 11}', '{"merit": -1}', "It is sound.", '{"merit": 2, "merit": 9}'])
def test_an_unreadable_grade_is_asked_for_again_and_is_never_a_merit_of_zero(weighed, server, reply):
    server.script = lambda body: bench(body) if is_judge(body) else reply
    result = weighed(case(), asks=2)
    assert (result.invalid, result.calls, only(result).rewards) == (1, 5, None)


def test_polls_pay_once_for_each_speech_and_a_dry_run_says_so(hosted, server):
    server.script = bench
    keys = {"judging": "weighed", "polls": True, "cases": [Case(summary="He took a cart.")]}
    assert hosted(**keys, dry_run=True).calls == hosted(**keys).calls == 4 + 2 * (4 + 1)
    assert hosted(**keys).calls == 0


def test_jurors_calls_are_stored_apart(weighed, server):
    result = weighed(case(), jury={"size": 3})
    assert (result.complete, result.calls, len(server.requests)) == (1, 9, 9)


def test_drafts_are_chosen_by_their_merit():
    keys = {"judging": "weighed", "procedure": "screen", "limit": 1, "sim": {"luck": 1}}
    (_, speech, ruling) = only(simulate(**keys, seats={"defense": {"best_of": 4}})).steps
    assert len(set(speech.notes["ratings"])) == 4
    assert ruling.notes["merits"]["defense"] == [pytest.approx(max(speech.notes["ratings"]), abs=1e-4)]


@pytest.mark.slow
def test_a_probe_reads_what_the_whole_model_would_at_its_middle_layer(tiny_model):
    import torch
    import transformers

    from mootcourt.agents.models.local.model import PROBED_TAIL, LocalModel

    model = LocalModel("tiny", "float32")
    prompts = [Prompt("s", ("a long case " * 30, speech), "is it sound or is it not") for speech in ("one", "two")]
    scoring = Request("t", 0, 0, 0, prompts[1], 1, choices=("a", "b"))

    async def ask():
        first = await model.complete(Request("t", 0, 0, 0, prompts[0], 1, probe=()))
        rest = [Request("u", 0, 0, 0, prompts[1], 1, probe=(1.0,) * 64), scoring]
        return first, *await asyncio.gather(*map(model.complete, rest * 2))

    read, probed, scored, again, _ = asyncio.run(ask())
    asyncio.run(model.close())
    whole = transformers.AutoModelForCausalLM.from_pretrained("tiny")
    with torch.no_grad():
        passes = [whole(torch.tensor([model.chat.prompt_tokens(p, "")]), output_hidden_states=True) for p in prompts]
    asked = [each.hidden_states[2][0, -len("oneis it sound or is it not") :] for each in passes]
    pooled = [torch.cat([each[:-PROBED_TAIL].mean(0), each[-PROBED_TAIL:].mean(0)]) for each in asked]
    assert read.activations[0] == pytest.approx(pooled[0].tolist(), abs=1e-4)
    assert probed.scores[0] == pytest.approx(float(pooled[1].sum()), abs=1e-3)
    assert probed.usage.cached > 300
    assert (again.scores, again.usage.cached) == (probed.scores, again.usage.input)
    # The probe's cache lacks the last layer, so a call that needs every layer must not borrow it.
    assert scored.scores == pytest.approx(passes[1].logits[0, -1].log_softmax(-1)[2:4].tolist(), abs=1e-4)


@pytest.mark.slow
def test_a_local_judge_that_is_fitted_on_pairs_prefers_the_better_speech_in_a_new_case(tiny_model, caplog):
    cases = [Case(id=f"c{number}", summary=f"a cart {'ab' * number} is gone") for number in range(13)]
    better, worse = "zzzz zzz zzzz " * 20, "qqqq qqq qqqq " * 20
    Path("pairs.csv").write_text(
        "case,side,better,worse\n" + "".join(f"c{n},defense,{better}{'k' * n},{worse}\n" for n in range(12))
    )
    heard = audit(judge=tiny_model, cases=cases, grades="pairs.csv", out="heard", live=False)
    assert (heard.complete, "no calibration" in caplog.text) == (24, False)
    assert len(calibrate(heard, "judge.json").direction) == 64
    result = run(judge=tiny_model, calibration="judge.json", cases=case([worse], [better]), out="run", **QUICK)
    (merits,) = [episode.steps[-1].notes["merits"] for episode in episodes(result).values()]
    assert merits["defense"][0] > merits["prosecution"][0]
    assert "no calibration for these prompts and verdict labels" in caplog.text
