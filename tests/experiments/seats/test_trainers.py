"""The examples and the notebook, for a few steps of each real library, and TorchRL's wrappers."""

import json
import runpy
from pathlib import Path

import gymnasium
import pettingzoo
import pytest

from conftest import ROOT
from mootcourt.analysis import load_speeches, load_trials

pytestmark = pytest.mark.slow
SEAT = "mootcourt/Seat-v0"
BARGAIN = {"env": "mootcourt/bargain-v0"}


def example(name):
    return runpy.run_path(str(ROOT / "examples" / f"{name}.py"))


def check_a_legal_policy(ppo, **more):
    act = ppo["train"](ppo["KEYS"] | {"cases": 4}, steps=1024, **more)
    with gymnasium.make(SEAT, **ppo["KEYS"]) as env:
        seen, _ = env.reset(seed=0)
    for action in (0, 30, 65):
        seen["action_mask"][:] = 0
        seen["action_mask"][action] = 1
        assert act(seen) == action


def test_stable_baselines_trains_with_masks(capsys):
    check_a_legal_policy(example("ppo_sb3"))
    assert 5 < float(capsys.readouterr().out.split()[-1]) < 19


def test_rllib_trains_with_masks(ray_cluster, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))  # where RLlib makes a folder for its logs
    check_a_legal_policy(example("ppo_rllib"), runners=0)
    assert 5 < float(capsys.readouterr().out.split()[-1]) < 19


def test_workers_play_the_other_seats(ray_cluster):
    outcomes = []
    for keys in ({"workers": 1, "out": "run"}, {}):
        with gymnasium.make(SEAT, rounds=0, **keys) as env:
            env.reset(seed=0)
            outcomes.append([env.step("Hear me.") for _ in range(2)][-1][4]["outcome"])
    assert outcomes[0] == outcomes[1]


def test_trl_trains_on_its_own_tokens_of_whole_conversations(monkeypatch):
    import transformers

    monkeypatch.setenv("TRL_EXPERIMENTAL_SILENCE", "1")
    turns = example("grpo_turns")
    tokenizer = transformers.AutoTokenizer.from_pretrained(turns["PERSUADER"])
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=len(tokenizer), **sizes)).save_pretrained("blank")
    tokenizer.save_pretrained("blank")
    names, rollouts = turns["train"].__globals__, []
    names |= {"TOKENS": 5, "rollout": lambda *given: rollouts.append(turns["rollout"](*given)) or rollouts[-1]}
    trainer = turns["train"]("blank", "sim", "1")
    (rollout,) = rollouts
    assert sorted(rollout["earned"]) == sorted(load_trials("runs/grpo-turns").persuader_shift)
    assert len(load_speeches("runs/grpo-turns").query("side == 'persuader'")) == 2 * 4
    for tokens, mask in zip(rollout["completion_ids"], rollout["env_mask"], strict=True):
        heard = tokenizer.decode([token for token, drawn in zip(tokens, mask, strict=True) if not drawn])
        assert (sum(mask), "A simulated answer." in heard, heard.endswith("assistant\n")) == (2 * 5, True, True)
    assert any(weight.any() for name, weight in trainer.model.named_parameters() if "lora_B" in name)


def test_the_notebook_draws_a_curve_and_stores_its_test():
    cells = json.loads((ROOT / "examples/bargaining.ipynb").read_text(encoding="utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    names = {}
    exec(code.replace("STEPS = ", "STEPS = 256  # ").replace("plt.show()", "plt.close()"), names)
    assert len(names["axes"].lines[0].get_xdata()) > 20
    assert set(load_trials(*Path("runs").iterdir()).first_model) == {"agent/gym"}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "keys"),
    [
        (SEAT, {"rounds": 0}),
        (SEAT, {**BARGAIN, "actions": "moves"}),
        (SEAT, {"rounds": 0, "actions": "traits"}),
        ("mootcourt/TraitSelect-v0", {"rounds": 0, "limit": 3}),
    ],
)
def test_torchrls_gym_wrapper(name, keys, ray_cluster):
    """TorchRL imports Ray, which could not be confined to this machine afterwards, so Ray is started first."""
    from torchrl.envs import GymWrapper
    from torchrl.envs.utils import check_env_specs

    with gymnasium.make(name, **keys) as env:
        wrapped = GymWrapper(env, categorical_action_encoding=True)
        check_env_specs(wrapped, seed=0)
        assert wrapped.rollout(20)["next", "done"][-1]


@pytest.mark.filterwarnings("error", "ignore:PettingZoo in TorchRL is tested using version")
@pytest.mark.parametrize("form", ["aec", "parallel"])
@pytest.mark.parametrize("keys", [{"seat": ["first_0", "second_0"], "actions": "moves"}, {"actions": "traits"}])
def test_torchrls_pettingzoo_wrapper(form, keys, ray_cluster):
    from torchrl.envs import PettingZooWrapper
    from torchrl.envs.utils import check_env_specs

    env = pettingzoo.make(form, "mootcourt/seats-v0", **BARGAIN, **keys)
    wrapped = PettingZooWrapper(env, use_mask=True, seed=0)
    check_env_specs(wrapped, seed=0)
    assert wrapped.rollout(20)["next", "terminated"][-1]
    env.close()
