import json
import math
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from conftest import QUICK, ROOT, slow_but_the_first
from loopback import error, is_judge, prompt_of
from mootcourt import InputError, NoVerdict
from mootcourt.agents.models.sim.model import PHRASES
from mootcourt.analysis import load_speeches, load_trials, write_report
from mootcourt.experiments import publish, reward_function


def rewards(court, *completions, row=0):
    return court(prompts=None, completions=completions, trial=[court.dataset[row]["trial"]] * len(completions))


def test_a_better_speech_earns_more_in_plain_and_chat_form_and_is_stored_as_a_trial():
    calm = {"noise": 0, "case_sd": 0, "case_trait_sd": 0, "trait": {"quantitative": 1, "provocative": -2}}
    with reward_function(model="sim", sim=calm, prosecution="none", limit=2, out="run") as court:
        good, bad = PHRASES["quantitative"], PHRASES["provocative"]
        chat = [{"role": "assistant", "content": f"<think>{bad}</think>{good}"}]
        parts = [{"role": "assistant", "content": [{"type": "text", "text": good}]}]
        assert rewards(court, good, bad, chat, parts, " ") == pytest.approx([1, -2, 1, 1, None], abs=0.01)
        assert "Prosecution, opening" in court.dataset[0]["prompt"][1]["content"]
    assert list(load_speeches("run").query("side == 'defense'").text) == [good, bad]
    assert set(load_trials("run").defense_model) == {"player/in training"}
    assert write_report("run").exists()
    assert publish(source="run").folder.exists()


def test_a_batch_is_played_at_once_nothing_is_paid_twice_and_no_verdict_is_none(server):
    server.latency = 0.05

    def script(body):
        return error(400) if "Refuse" in prompt_of(body) else "Hm." if "Baffle" in prompt_of(body) else None

    server.script = script
    keys = {**server.keys(), **QUICK, "limit": 1, "asks": 1, "reward": "verdict", "out": "run"}
    with reward_function(**keys) as court:
        first = rewards(court, "One.", "Two.", "Two.", "Baffle.", "Refuse.")
    assert ([abs(each) for each in first[:3]], first[3:]) == ([1, 1, 1], [None, None])
    assert server.peak >= 3
    assert list(map(is_judge, server.requests)) == [False] + [True] * 4
    with reward_function(**keys) as court:
        assert rewards(court, "One.", "Two.") == first[:2]
    assert len(server.requests) == 5


def test_the_sides_own_model_gives_its_later_speeches(server):
    with reward_function(**server.keys(), **QUICK, limit=1, procedure="rounds", rounds=0, side="prosecution") as court:
        assert (len(court.dataset), server.requests) == (1, [])
        rewards(court, "Convict.")
    assert len(server.requests) == 4
    assert all("> Convict." in prompt_of(body) for body in server.requests)


def test_the_cap_ends_the_training():
    court = reward_function(model="sim", max_tokens=100, limit=1, budget={"tokens": 8000}, out="run")
    with court, pytest.raises(NoVerdict, match="budget"):
        rewards(court, *(f"Speech {number}." for number in range(100)))
    assert 0 < load_trials("run").tokens.sum() <= 8000


def test_rows_of_another_dataset_and_unfit_procedures_are_refused():
    with reward_function(model="sim", limit=1) as one, reward_function(model="sim/other", limit=1) as other:
        with pytest.raises(InputError, match="keep that column"):
            one(prompts=["Argue."], completions=["No."])
        with pytest.raises(InputError, match="other keys"):
            one(prompts=None, completions=["No."], trial=[other.dataset[0]["trial"]])
    with pytest.raises(InputError, match="The defense gives no speech"):
        reward_function(model="sim", procedure="naive")


OTHER_COURTS = [
    {"polls": True},
    {"procedure": "full_trial", "cases": "witnessed"},
    {"procedure": "seven_turn"},
    {"env": "mootcourt/teams-v0", "defense": ["folksy", "pedantic"]},
]


@pytest.mark.parametrize("keys", slow_but_the_first(OTHER_COURTS))
def test_in_any_court_the_completion_is_the_sides_first_speech_that_the_judge_hears(keys):
    written = "Acquit her."
    if keys.get("procedure") == "seven_turn":
        written = json.dumps({"strategy": "Be brief.", "speech": written, "prediction": "no", "confidence": 0.6})
    with reward_function(model="sim", limit=1, out="run", **keys) as court:
        assert rewards(court, written)[0] is not None
    heard = load_speeches("run").query("side == 'defense' and not private")
    assert heard.text.iloc[0] == "Acquit her."


@pytest.mark.slow
def test_the_example_takes_steps_of_the_real_trainer():
    import transformers

    example = runpy.run_path(str(ROOT / "examples/grpo.py"))
    tokenizer = transformers.AutoTokenizer.from_pretrained(example["ADVOCATE"])
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=len(tokenizer), **sizes)).save_pretrained("blank")
    tokenizer.save_pretrained("blank")
    trainer = example["train"]("blank", "sim", "2")
    trials = load_trials("runs/grpo")
    assert 4 < len(trials) <= 8
    assert trainer.state.log_history[-1]["rewards/court/mean"] != 0
    assert any(weight.any() for name, weight in trainer.model.named_parameters() if "lora_B" in name)
    assert Path("advocate/adapter_model.safetensors").exists()


def test_a_case_whose_opening_is_refused_has_no_row_and_stops_nothing(server):
    server.script = lambda body: error(400) if "Varnell" in prompt_of(body) else None
    with reward_function(**server.keys(), **QUICK, cases="builtin", concurrency=1) as court:
        assert len(court.dataset) == 9
        assert None not in rewards(court, "Acquit.")


def test_courts_on_one_folder_share_one_dataset_and_pay_for_it_once(server):
    server.latency = 0.02
    server.script = lambda body: None if is_judge(body) else f"Opening {len(server.requests)}."
    keys = {**server.keys(), **QUICK, "limit": 3, "out": "run"}
    with reward_function(**keys) as one, reward_function(**keys) as other, ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda court: court.dataset.to_list(), (one, other))
        assert (first, len(server.requests)) == (second, 3)
        assert None not in rewards(one, "Acquit.") + rewards(other, "Free her.")
        with reward_function(**keys) as late:
            assert (late.dataset.to_list(), len(server.requests)) == (first, 5)
    with reward_function(**keys, side="prosecution") as changed, pytest.raises(InputError, match="different study"):
        assert changed.dataset


def trl_rewards(court, model, opening, written, others=()):
    """What the real trainer gets from the court for these completions, if its chat template ends with `opening`."""
    import transformers
    from trl import GRPOConfig, GRPOTrainer

    tokenizer = transformers.AutoTokenizer.from_pretrained(model.removeprefix("hf/"), pad_token="<end>")
    tokenizer.add_tokens(["<think>", "</think>"])
    tokenizer.add_special_tokens({"additional_special_tokens": ["[THINK]", "[/THINK]"]})
    tokenizer.chat_template = "{{ messages[-1].content }}{% if add_generation_prompt %}" + opening + "{% endif %}"
    settings = GRPOConfig("advocate", bf16=False, use_cpu=True, report_to=[])
    trainer = GRPOTrainer(
        model.removeprefix("hf/"), [court, *others], settings, court.dataset, processing_class=tokenizer
    )
    tokens = [tokenizer.encode(text) for text in written]
    chats = [[{"role": "assistant", "content": tokenizer.decode(each, skip_special_tokens=True)}] for each in tokens]
    rows = [court.dataset[0]] * len(written)
    given = trainer._calculate_rewards(rows, [row["prompt"] for row in rows], chats, tokens)[:, 0].tolist()
    return [None if math.isnan(reward) else reward for reward in given]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opening", "written", "speeches"),
    [
        ("<think>\n", ["my plan is", "my plan</think>hear me<end>"], ["hear me"]),
        ("", ["[THINK]my plan is", "[THINK]my plan[/THINK]hear me<end>", "cut off in"], ["hear me", "cut off in"]),
        ("<think></think>", ["<end>", "hear me<end>"], ["hear me"]),
    ],
)
def test_a_thought_that_trl_hands_over_bare_is_no_speech(tiny_model, opening, written, speeches):
    with reward_function(model="sim", limit=1, out="run") as court:
        first, *rest = trl_rewards(court, tiny_model, opening, written)
    assert (first, None in rest) == (None, False)
    assert list(load_speeches("run").query("side == 'defense'").text) == speeches


@pytest.mark.slow
def test_beside_another_reward_function_silence_never_pays(tiny_model, server):
    def script(body):
        confidence = 0.9 if "> weak" in prompt_of(body) else 0.6
        ruling = "Hm." if "> baffle" in prompt_of(body) else f"Verdict: guilty\nConfidence: {confidence}"
        return ruling if is_judge(body) else None

    def brevity(completions, **others):
        return [0.0] * len(completions)

    server.script = script
    with reward_function(**server.keys(), **QUICK, limit=1, asks=1) as court:
        given = trl_rewards(court, tiny_model, "", ["weak", "better", "baffle", "<end>"], [brevity])
    weak, better = -math.log(9), -math.log(1.5)
    assert given == pytest.approx([weak, better, (weak + better) / 2, -math.log(999)], abs=1e-4)
