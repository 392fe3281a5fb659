"""REINFORCE on a local language model's LoRA adapter, with a KL penalty to the model as it started.

It knows prompts, replies and advantages, and nothing of any game. The replies to one prompt share its tokens:
they sit end to end in one row, and a mask keeps them from seeing each other.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from transformers import DynamicCache

from mootcourt.agents.models import weights
from mootcourt.agents.models.chat import ChatFormat
from mootcourt.errors import InputError
from mootcourt.records import Prompt

MAX_GRADIENT_NORM = 1.0
_MOMENTS = ("exp_avg", "exp_avg_sq", "step")


class Group(NamedTuple):
    prompt: Sequence[int]
    replies: Sequence[Sequence[int]]
    advantages: Sequence[float]


class LoraLearner:
    def __init__(
        self, name: str, seed: int, rank: int = 8, rate: float = 2e-4, kl: float = 0.2, temperature: float = 1.0
    ) -> None:
        if not temperature:
            raise InputError("learner.temperature is 0, so every attempt would be the same. Use about 1.")
        model, self._tokenizer = weights.pretrained(name)
        self.chat, self._ends = ChatFormat(self._tokenizer), weights.end_tokens(model, self._tokenizer)
        self._device, self._kl, self._temperature = weights.best_device(), kl, temperature
        self._dtype = torch.bfloat16 if self._device == "cuda" and torch.cuda.is_bf16_supported() else torch.float32
        self._context = min(
            getattr(model.config, key, None) or 2**31 for key in ("max_position_embeddings", "sliding_window")
        )
        config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.model = get_peft_model(model.to(self._dtype), config).to(self._device).eval()
        self._weights = {name: weight for name, weight in self.model.named_parameters() if weight.requires_grad}
        self._optimizer = torch.optim.Adam(self._weights.values(), rate)

    def encode(self, prompt: Prompt, cue: str = "") -> list[int]:
        return self.chat.encode(self.chat.render(prompt, cue))

    def _logits(self, tokens: Sequence[int], places: Any, visible: Any, keep: Any, cache: Any = None) -> Any:
        mask = torch.zeros(visible.shape, dtype=self._dtype).masked_fill(~visible, torch.finfo(self._dtype).min)
        logits = self.model(
            input_ids=torch.tensor([tokens], device=self._device),
            position_ids=torch.tensor([places], device=self._device),
            attention_mask=mask[None, None].to(self._device),
            cache=cache,
            use_cache=cache is not None,
            logits_to_keep=torch.tensor(keep, device=self._device),
        ).logits
        return logits[0].float() / self._temperature

    @staticmethod
    def _visible(owners: Sequence[int], last: int) -> Any:
        """For each of the last tokens, the earlier ones that are the prompt's (owner -1) or its own reply's."""
        owner, index = torch.tensor(owners), torch.arange(len(owners))
        return (index <= index[-last:, None]) & ((owner == -1) | (owner == owner[-last:, None]))

    @torch.no_grad()
    def sample(
        self, prompt: Sequence[int], seed: int, count: int, max_tokens: int, stop: str = "", sharpen: float = 1
    ) -> list[tuple[str, tuple[int, ...]]]:
        """`count` replies, as text and tokens. Each ends at any character of `stop`.

        `sharpen` divides the temperature. Only replies sampled without it may be learned from.
        """
        if len(prompt) + max_tokens > self._context:
            raise InputError(f"learner.model holds {self._context:,} tokens, which is too few. Choose another.")
        cache, generator, owners = DynamicCache(), torch.Generator().manual_seed(seed), [-1] * len(prompt)
        replies: list[list[int]] = [[] for _ in range(count)]
        going = list(range(count))
        visible = self._visible(owners, len(prompt))
        logits = self._logits(prompt, list(range(len(prompt))), visible, [len(prompt) - 1] * count, cache)
        for step in range(max_tokens):
            drawn = torch.multinomial((sharpen * logits).softmax(-1).cpu(), 1, generator=generator)[:, 0].tolist()
            for member, token in zip(going, drawn, strict=True):
                replies[member].append(token)
            going = [member for member in going if not self._ends_reply(replies[member][-1], stop)]
            if not going or step == max_tokens - 1:
                break
            owners += going
            tokens, places = [replies[member][-1] for member in going], [len(prompt) + step] * len(going)
            logits = self._logits(tokens, places, self._visible(owners, len(going)), list(range(len(going))), cache)
        return [(self._tokenizer.decode(reply, skip_special_tokens=True), tuple(reply)) for reply in replies]

    def _ends_reply(self, token: int, stop: str) -> bool:
        return token in self._ends or any(mark in self._tokenizer.decode([token]) for mark in stop)

    def log_probabilities(self, group: Group) -> Any:
        """The distribution before each token of each reply, end to end."""
        size = len(group.prompt)
        tokens, places, owners, keep = list(group.prompt), list(range(size)), [-1] * size, []
        for member, reply in enumerate(group.replies):
            keep += [size - 1, *range(len(tokens), len(tokens) + len(reply) - 1)]
            tokens += reply[:-1]
            places += range(size, size + len(reply) - 1)
            owners += [member] * (len(reply) - 1)
        return self._logits(tokens, places, self._visible(owners, len(owners)), keep).log_softmax(-1)

    def step(self, groups: Sequence[Group]) -> float:
        """One step of Adam on these groups. Returns the mean KL of a reply before it."""
        replies, divergence = sum(len(group.replies) for group in groups), 0.0
        self._optimizer.zero_grad()
        for group in groups:
            with torch.no_grad(), self.model.disable_adapter():
                start = self.log_probabilities(group)
            now = self.log_probabilities(group)
            said = torch.tensor([token for reply in group.replies for token in reply], device=self._device)
            credit = np.repeat(group.advantages, [len(reply) for reply in group.replies])
            gain = now.gather(1, said[:, None])[:, 0] @ torch.tensor(credit, dtype=now.dtype, device=self._device)
            kl = (now.exp() * (now - start)).sum()
            ((self._kl * kl - gain) / replies).backward()
            divergence += kl.item() / replies
        if groups:
            torch.nn.utils.clip_grad_norm_(self._weights.values(), MAX_GRADIENT_NORM)
            self._optimizer.step()
        return divergence

    def state(self) -> dict[str, np.ndarray]:
        """The adapter, and the optimizer's moments so that a resumed run takes the same steps."""
        tensors = dict(self._weights)
        for name, weight in self._weights.items():
            tensors |= {f"{moment}/{name}": value for moment, value in self._optimizer.state.get(weight, {}).items()}
        return {name: tensor.detach().float().cpu().numpy().copy() for name, tensor in tensors.items()}

    @torch.no_grad()
    def restore(self, state: Mapping[str, np.ndarray]) -> None:
        for name, weight in self._weights.items():
            weight.copy_(torch.tensor(state[name].reshape(weight.shape)))
            if f"step/{name}" in state:
                moments = {moment: torch.tensor(state[f"{moment}/{name}"]) for moment in _MOMENTS}
                placed = {moment: value.to(self._device) for moment, value in moments.items()}
                self._optimizer.state[weight] = placed | {"step": moments["step"].reshape(())}
