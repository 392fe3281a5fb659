"""The LoRA learner, against transformers itself on a tiny model, and for a few steps on a real one."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import peft
import pytest
import torch
import transformers

from conftest import QUICK, episodes, simulate
from mootcourt import InputError
from mootcourt.agents.models.local import lora
from mootcourt.agents.policies.saved import read_policy
from mootcourt.analysis import load_trials
from mootcourt.experiments import export_chats, selfplay, train
from mootcourt.experiments.commands.selfplay.games import Knowledge
from mootcourt.experiments.commands.selfplay.updates import Played, SelfPlayLearner
from mootcourt.records import Episode, Step

pytestmark = pytest.mark.slow
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPT = [5, 6, 7, 8]


@pytest.fixture
def tiny(tiny_model):
    """It keeps the tokenizer of `tiny_model`, which loads far sooner than a real one."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4}
    config = transformers.LlamaConfig(vocab_size=40, initializer_range=0.2, **sizes)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained("tiny")
    return lambda **keys: lora.LoraLearner("tiny", 0, **{"rate": 0.01, **keys})


def chance(learner, token):
    return learner.log_probabilities([lora.Group(PROMPT, [[token]], [0])])[0, token].exp().item()


def test_replies_that_share_a_row_do_not_see_each_other(tiny):
    learner, replies = tiny(), [[9, 10, 11], [12], [13, 14]]
    learner.step([lora.Group(PROMPT, replies, [1, -1, 0])])
    alone = [learner.model(torch.tensor([PROMPT + reply])).logits[0, 3:-1].log_softmax(-1) for reply in replies]
    packed = learner.log_probabilities([lora.Group([20, 21], [[22]], []), lora.Group(PROMPT, replies, [])])
    assert torch.allclose(packed[1:], torch.cat(alone), atol=1e-4)
    draws = [lora.Draw(tuple(prompt), 0, 5, temperature=0) for prompt in (PROMPT, [20, 21], PROMPT)]
    for draw, (_, greedy, *_) in zip(draws, learner.sample(draws), strict=True):
        logits = learner.model(torch.tensor([draw.prompt + greedy])).logits[0, len(draw.prompt) - 1 : -1]
        assert list(greedy) == logits.argmax(-1).tolist()


def log_probability(learner, prompt, reply):
    table = learner.model(torch.tensor([[*prompt, *reply]])).logits[0, len(prompt) - 1 : -1].log_softmax(-1)
    return table[range(len(reply)), reply].sum()


def test_scores_are_those_of_each_text_alone_whatever_was_read_before(tiny):
    learner, rng = tiny(), np.random.default_rng(0)
    learner.snapshot("first")

    def texts(count, longest):
        return [rng.integers(3, size=rng.integers(1, longest)).tolist() for _ in range(count)]

    for turn in range(12):
        if turn % 4 == 1:
            learner.step([lora.Group(PROMPT, [[1]], [1])])
        asked = [lora.Question([*PROMPT, *more], texts(3, 4)) for more in texts(4, 5)]
        expected = [[log_probability(learner, prompt, each).item() for each in replies] for prompt, replies, _ in asked]
        if not turn:
            earlier, at_first = [each._replace(as_of="first") for each in asked], expected
        assert np.allclose(learner.score(asked + earlier), expected + at_first, atol=1e-4)


def test_a_moves_next_choice_reads_only_its_new_tokens(tiny):
    learner, read = tiny(), []
    learner.model.get_input_embeddings().register_forward_hook(lambda _, given, __: read.append(given[0].shape[1]))
    learner.score([lora.Question([*PROMPT, last], [[1], [2]]) for last in (9, 10)])
    learner.score([lora.Question([*PROMPT, 9, 1, 3], [[1], [2]])])
    assert read == [len(PROMPT) + 2, 2]


def test_a_choice_has_the_gradient_of_its_share_among_its_options(tiny):
    learner, options = tiny(kl=0, rate=1e-9), [[9, 10], [9, 11, 12], [13]]
    lessons = [lora.Choice(PROMPT, options, 1, 0.02), lora.Choice([*PROMPT, 9], options, 2, -0.01)]
    learner.step([*lessons, lora.Group(PROMPT, [[4, 5]], [0.01])])
    weights = [weight for weight in learner.model.parameters() if weight.requires_grad]
    gain = 0.01 * log_probability(learner, PROMPT, [4, 5])
    for prompt, _, chosen, advantage in lessons:
        gain += (
            advantage * torch.stack([log_probability(learner, prompt, each) for each in options]).log_softmax(0)[chosen]
        )
    for weight, expected in zip(weights, torch.autograd.grad(-gain / 3, weights), strict=True):
        assert torch.allclose(weight.grad, expected, atol=1e-6)
    assert any(weight.grad.abs().max() > 1e-3 for weight in weights)


def test_samples_follow_the_models_distribution(tiny):
    learner = tiny()
    drawn = [reply.tokens[0] for reply in learner.sample([lora.Draw(tuple(PROMPT), seed, 1) for seed in range(2000)])]
    assert np.bincount(drawn, minlength=40) / 2000 == pytest.approx([chance(learner, n) for n in range(40)], abs=0.025)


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


def test_a_snapshot_replies_as_the_learner_once_did_and_is_saved_with_it(tiny):
    learner, restored = tiny(rate=0.1, kl=0), tiny()
    draws = [lora.Draw(tuple(PROMPT), seed, 4) for seed in range(8)]
    before = learner.sample(draws)
    learner.snapshot("first")
    for _ in range(5):
        learner.step([lora.Group(PROMPT, [[9]], [1])])
    restored.restore(learner.state())
    mixed = restored.sample([*(draw._replace(as_of="first") for draw in draws), *draws])
    assert before == mixed[:8] != mixed[8:] == learner.sample(draws)


def test_an_exported_adapter_loads_as_a_model_but_never_from_a_pickle(tiny):
    learner = tiny()
    learner.step([lora.Group(PROMPT, [[9]], [1])])
    learner.export(Path("adapter"))
    assert chance(tiny(), 9) < chance(learner, 9) == pytest.approx(chance(lora.LoraLearner("adapter", 0), 9), abs=1e-5)
    Path("adapter/adapter_model.safetensors").rename("adapter/adapter_model.bin")
    with pytest.raises(InputError, match="no adapter_model"):
        lora.LoraLearner("adapter", 0)


def test_an_adapter_that_was_trained_on_top_of_another_is_exported_with_it(tiny):
    first = tiny()
    first.step([lora.Group(PROMPT, [[9]], [1])])
    first.export(Path("first"))
    second = lora.LoraLearner("first", 1, rank=4, rate=0.01)
    second.step([lora.Group(PROMPT, [[10]], [1])])
    second.export(Path("second"))
    loaded = lora.LoraLearner("second", 0)
    assert [chance(loaded, n) for n in range(40)] == pytest.approx([chance(second, n) for n in range(40)], abs=1e-5)


def test_a_real_model_takes_a_few_steps_and_is_fielded(monkeypatch):
    monkeypatch.setattr("mootcourt.agents.policies.lora.FORMAT_STEPS", 1)
    keys = {"model": "sim", "policy": "lora", "learner": {"model": f"hf/{SMALL}"}, "cases": "generated:4", **QUICK}
    keys |= {"trials": 16, "wave": 8, "evaluations": 1, "asks": 1, "out": "policy"}
    trials = load_trials(train(**keys))
    assert set(trials[trials.stage == "train"].status) == {"complete", "invalid"}
    saved = read_policy("policy")
    assert saved.progress["steps"] == 3
    assert any(value.any() for name, value in saved.state.items() if "lora_B" in name and "/" not in name)
    taught = {name.removeprefix("anchor/"): value for name, value in saved.state.items() if name.startswith("anchor/")}
    assert any(value.any() for name, value in taught.items() if "lora_B" in name)
    assert any((value != saved.state[name]).any() for name, value in taught.items())
    assert train(**keys).calls == 0
    assert len(load_trials(simulate(orchestrator="policy", limit=1))) == 1


@pytest.mark.parametrize("shared", [True, False])
def test_self_play_updates_real_weights_and_saves_adapters_that_peft_loads(shared, tiny_model):
    name = SMALL if shared else "tiny"  # only a real model gets some sums right, and so learns
    keys = {
        "model": f"hf/{name}",
        "tasks": 4,
        "wave": 4,
        "attempts": 4,
        "tests": 2,
        "checks": 1,
        "out": "run",
        **QUICK,
    }
    procedural, written = {"recipe": "scaler", "families": "chain_sum"}, {"recipe": "moot", "verify": False}
    keys |= {"max_tokens": 4} | (procedural if shared else written | {"shared": False})
    assert selfplay(**keys).finished
    folders = ["adapter"] if shared else ["adapter-proposer", "adapter-solver"]
    assert sorted(path.name for path in Path("run").glob("adapter*")) == folders
    model = peft.PeftModel.from_pretrained(transformers.AutoModelForCausalLM.from_pretrained(name), f"run/{folders[0]}")
    # Four tokens make no case, so that proposer had nothing to tell apart.
    assert any(weight.any() for part, weight in model.named_parameters() if "lora_B" in part) == shared
    assert selfplay(**keys).calls == 0


def test_the_default_recipe_runs_on_a_real_model_and_stores_what_it_sampled():
    result = selfplay(model=f"hf/{SMALL}", tasks=8, wave=8, attempts=2, tests=0, out="run", **QUICK)
    valid = [each for each in episodes(result).values() if each.outcome["valid"]]
    assert valid
    assert sorted(path.name for path in Path("run").glob("adapter*")) == ["adapter-proposer", "adapter-solver"]
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL)
    for game in valid:
        proposal = game.steps[0]
        assert proposal.notes["cue"] + tokenizer.decode(proposal.notes["tokens"], True).rstrip() == proposal.action
        assert [step.seat for step in game.steps] == ["proposer_0", "solver_0", "solver_1"]


def test_each_role_learns_from_its_own_groups_and_a_coach_from_the_gain(tiny):
    learner = tiny()

    def game(source, earned, solved):
        drawn = {"tokens": [9, 10 + len(solved)], "sampled": [9, None]}
        steps = [Step("proposer_0", "", f"Q:{earned}", {"prompt": ["s", f"source {source}"], "cue": "Q:", **drawn})]
        steps += [Step(f"solver_{i}", "", "7", {"prompt": ["s", "task"], **drawn}) for i in range(len(solved))]
        rewards = {step.seat: {"win": value} for step, value in zip(steps, [earned, *solved], strict=True)}
        spec = SimpleNamespace(tags={"source": source}, rules=SimpleNamespace(majority=False))
        return Played(spec, Episode("", {}, "complete", steps, {"success": 0.5} if solved else {}, rewards))

    roles, config = ("proposer", "solver"), SimpleNamespace(seed=0, estimator="dr_grpo")
    shared = SimpleNamespace(prompter=SimpleNamespace(fill=None))
    setup = SimpleNamespace(
        ways=dict.fromkeys(roles, "weights"), config=config, shared=shared, in_training={}, tuning={}
    )
    both = SelfPlayLearner(None, setup, SimpleNamespace(known=Knowledge()))
    both.weights.learners = dict.fromkeys(roles, learner)
    wave = [game(0, 1.0, [1, 0]), game(0, -0.1, []), game(1, 0.5, [1, 1])]
    (solver,), (proposer,) = both._teach_solver([wave[0], wave[2]]), both._teach_proposer(wave, None)
    assert (solver.advantages, proposer.advantages) == ([0.5, -0.5], pytest.approx([0.55, -0.55]))
    assert (proposer.replies, proposer.sampled) == ([[9, 12], [9, 10]], [[9, None]] * 2)
    assert both._teach_proposer(wave, 0.2)[0].advantages == pytest.approx([0.2, -0.11])


def test_trl_trains_on_both_exports():
    import datasets
    import trl

    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=len(tokenizer), **sizes)).save_pretrained("blank")
    simulate(limit=1, repeats=12, rounds=0, prosecution=[], defense=[])
    options = {"max_steps": 1, "per_device_train_batch_size": 1, "use_cpu": True, "bf16": False, "report_to": []}
    for preferences, trainer, config in ((False, trl.SFTTrainer, trl.SFTConfig), (True, trl.DPOTrainer, trl.DPOConfig)):
        rows = datasets.Dataset.from_json(
            str(export_chats("run", f"{preferences}.jsonl", preferences)), cache_dir="cache"
        )
        arguments = config("out", save_strategy="no", **options)
        assert (
            trainer("blank", args=arguments, train_dataset=rows, processing_class=tokenizer).train().training_loss > 0
        )
