"""Attention over a packed batch, in which every sequence keeps its own KV cache.

The batch is one row: the new tokens of each sequence, end to end. The weights are read once for all of
them, nothing is padded, and a sequence joins or leaves between steps without moving any other's cache.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

NAME = "mootcourt_packed"


class Cache:
    """The tokens that a sequence has read, and their keys and values in each layer."""

    def __init__(self, owner: str, capacity: int) -> None:
        self.owner, self.capacity = owner, capacity
        self.tokens: list[int] = []
        self.layers: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}

    def layer(self, index: int, key: torch.Tensor, value: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        if index not in self.layers:
            keys, values = (t.new_empty(1, t.shape[1], self.capacity, t.shape[3]) for t in (key, value))
            self.layers[index] = keys, values
        return self.layers[index]

    def shared(self, tokens: Sequence[int]) -> int:
        pairs = enumerate(zip(self.tokens, tokens, strict=False))
        return next((i for i, (a, b) in pairs if a != b), min(len(self.tokens), len(tokens)))

    def borrow(self, other: "Cache", count: int) -> None:
        self.tokens = other.tokens[:count]
        for index, theirs in other.layers.items():
            for mine, source in zip(self.layer(index, *theirs), theirs, strict=True):
                mine[:, :, :count] = source[:, :, :count]


def packed_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    *,
    segments: Sequence[tuple[Cache, int]],
    scaling: float | None = None,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    outputs, start = [], 0
    for cache, count in segments:
        past, mine = len(cache.tokens), slice(start, start + count)
        end, start = past + count, start + count
        keys, values = cache.layer(module.layer_idx, key, value)
        keys[:, :, past:end], values[:, :, past:end] = key[:, :, mine], value[:, :, mine]
        mask = None
        if count > 1 or sliding_window:
            places = torch.arange(end, device=query.device)
            behind = places[past:, None] - places
            mask = (behind >= 0) & (behind < (sliding_window or end))
        outputs.append(
            scaled_dot_product_attention(
                query[:, :, mine], keys[:, :, :end], values[:, :, :end], mask, scale=scaling, enable_gqa=True
            )
        )
    return torch.cat(outputs, dim=2).transpose(1, 2).contiguous(), None


def supports(model: Any) -> bool:
    """Whether the model's only memory is plain attention, which is all that `packed_attention` computes."""
    config = model.config
    return bool(
        model._supports_attention_backend
        and not getattr(model, "_is_stateful", False)
        and set(getattr(config, "layer_types", None) or ()) <= {"full_attention", "sliding_attention"}
        and not getattr(config, "attn_logit_softcapping", None)
        and not any(hasattr(module, "sinks") for module in model.modules())
    )


AttentionInterface.register(NAME, packed_attention)
