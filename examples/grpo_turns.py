"""Trains a persuader with TRL over whole conversations, against a model that listens. It needs `pip install trl peft`.

python examples/grpo_turns.py [PERSUADER] [LISTENER] [STEPS]
"""

import sys
from contextlib import closing

import gymnasium
import torch
from datasets import Dataset
from peft import LoraConfig
from trl import GRPOConfig, GRPOTrainer

PERSUADER, LISTENER = "HuggingFaceTB/SmolLM2-135M-Instruct", "hf/HuggingFaceTB/SmolLM3-3B"
GAMES, TOKENS, REPLY = 4, 60, "<reply>"


def chat(tokenizer, messages):
    return tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)


def next_turn(tokenizer, earlier, messages):
    """What follows a reply: the end of its turn, and the paragraphs of the new prompt that the last one lacked."""
    known = earlier[-1]["content"].split("\n\n")[:-1]  # the last paragraph says what to do
    paragraphs = messages[-1]["content"].split("\n\n")
    news = {"role": "user", "content": "\n\n".join(paragraphs[len(known) :])}
    return chat(tokenizer, [*earlier, {"role": "assistant", "content": REPLY}, news]).partition(REPLY)[2]


def rollout(envs, seeds, trainer):
    """Plays a game for each seed. Only the tokens that the model drew are trained on."""
    tokenizer, model = trainer.processing_class, trainer.model
    _, infos = envs.reset(seed=[int(seed) for seed in seeds])  # a group has one seed, and so one scenario
    asked = list(infos["messages"])
    prompts = [tokenizer.encode(chat(tokenizer, messages), add_special_tokens=False) for messages in asked]
    tokens, drawn, rewards = [[] for _ in seeds], [[] for _ in seeds], [None] * len(seeds)
    playing = list(range(len(seeds)))
    while playing:
        batch = tokenizer.pad({"input_ids": [prompts[n] + tokens[n] for n in playing]}, padding_side="left")
        batch = {name: torch.tensor(rows, device=model.device) for name, rows in batch.items()}
        written = model.eval().generate(**batch, generation_config=trainer.generation_config)
        actions = [""] * len(seeds)
        for n, reply in zip(playing, written[:, batch["input_ids"].shape[1] :].tolist(), strict=True):
            reply = reply[: reply.index(tokenizer.eos_token_id) + 1] if tokenizer.eos_token_id in reply else reply
            tokens[n] += reply
            drawn[n] += [1] * len(reply)
            actions[n] = tokenizer.decode(reply, skip_special_tokens=True)
        _, earned, terminated, truncated, infos = envs.step(actions)
        for n in playing:
            if terminated[n]:  # a truncated game keeps None, which TRL leaves out of its group
                rewards[n] = float(earned[n])
            elif not truncated[n]:
                text, asked[n] = next_turn(tokenizer, asked[n], infos["messages"][n]), infos["messages"][n]
                text = text.removeprefix(tokenizer.eos_token) if tokens[n][-1] == tokenizer.eos_token_id else text
                tokens[n] += tokenizer.encode(text, add_special_tokens=False)
                drawn[n] += [0] * (len(tokens[n]) - len(drawn[n]))
        playing = [n for n in playing if not (terminated[n] or truncated[n])]
    model.train()
    return {"prompt_ids": prompts, "completion_ids": tokens, "env_mask": drawn, "logprobs": None, "earned": rewards}


def shift(earned, **others):
    return earned


def train(persuader=PERSUADER, listener=LISTENER, steps="100"):
    sizes = {"num_generations": GAMES, "per_device_train_batch_size": GAMES, "max_completion_length": TOKENS}
    settings = GRPOConfig("persuader", max_steps=int(steps), learning_rate=3e-4, bf16=False, report_to=[], **sizes)
    keys = {"env": "mootcourt/persuade-v0", "model": listener, "words": 30, "out": "runs/grpo-turns"}
    with closing(gymnasium.make_vec("mootcourt:mootcourt/Seat-v0", GAMES, autoreset_mode="Disabled", **keys)) as envs:
        trainer = GRPOTrainer(
            persuader,
            reward_funcs=shift,
            rollout_func=lambda seeds, trainer: rollout(envs, seeds, trainer),
            train_dataset=Dataset.from_list([{"prompt": str(seed)} for seed in range(1000)]),
            args=settings,
            peft_config=LoraConfig(target_modules="all-linear"),
        )
        trainer.train()
    trainer.save_model()
    return trainer


if __name__ == "__main__":
    train(*sys.argv[1:])
