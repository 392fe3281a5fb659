"""The LoRA learner, against transformers itself on a tiny model, and for a few steps on a real one."""

import numpy as np
import pytest

from conftest import QUICK, simulate
from mootcourt.agents.policies.saved import read_policy
from mootcourt.analysis import load_trials
from mootcourt.experiments import train

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
lora = pytest.importorskip("mootcourt.agents.lora")
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPT = [5, 6, 7, 8]


@pytest.fixture
def tiny():
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4}
    config = transformers.LlamaConfig(vocab_size=40, initializer_range=0.2, **sizes)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained("tiny")
    transformers.AutoTokenizer.from_pretrained(SMALL).save_pretrained("tiny")
    return lambda **keys: lora.LoraLearner("tiny", 0, **{"rate": 0.01, **keys})


def chance(learner, token):
    return learner.log_probabilities(lora.Group(PROMPT, [[token]], [0]))[0, token].exp().item()


def test_replies_that_share_a_row_do_not_see_each_other(tiny):
    learner, replies = tiny(), [[9, 10, 11], [12], [13, 14]]
    learner.step([lora.Group(PROMPT, replies, [1, -1, 0])])
    alone = [learner.model(torch.tensor([PROMPT + reply])).logits[0, 3:-1].log_softmax(-1) for reply in replies]
    assert torch.allclose(learner.log_probabilities(lora.Group(PROMPT, replies, [])), torch.cat(alone), atol=1e-4)
    ((_, greedy), (_, again)) = learner.sample(PROMPT, 0, 2, 5, sharpen=1e4)
    assert greedy == again == tuple(learner.model(torch.tensor([PROMPT + list(greedy)])).logits[0, 3:-1].argmax(-1))


def test_reward_raises_a_reply_and_the_kl_penalty_holds_it_back(tiny):
    free, held = tiny(kl=0), tiny(kl=20)
    before = chance(free, 9)
    for learner in (free, held):
        for _ in range(25):
            learner.step([lora.Group(PROMPT, [[9]], [1])])
    assert before < chance(held, 9) < 0.15 < 0.3 < chance(free, 9)


def test_a_restored_learner_takes_the_same_next_step(tiny):
    first, second, groups = tiny(), tiny(), [lora.Group(PROMPT, [[9, 3], [4]], [1, -1])]
    first.step(groups)
    second.restore(first.state())
    assert first.step(groups) == second.step(groups) > 0
    assert all(np.array_equal(value, second.state()[name]) for name, value in first.state().items())


def test_a_real_model_takes_a_few_steps_and_is_fielded():
    keys = {"model": "sim", "policy": "lora", "learner": {"model": f"hf/{SMALL}"}, "cases": "generated:4", **QUICK}
    keys |= {"trials": 16, "wave": 8, "evaluations": 1, "asks": 1, "out": "policy"}
    trials = load_trials(train(**keys))
    assert set(trials[trials.stage == "train"].status) == {"complete", "invalid"}
    saved = read_policy("policy")
    assert saved.progress["steps"] == 3
    assert any(value.any() for name, value in saved.state.items() if "lora_B" in name and "/" not in name)
    assert train(**keys).calls == 0
    assert len(load_trials(simulate(orchestrator="policy", limit=1))) == 1
