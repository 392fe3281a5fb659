"""Texts in one row, as a tree of tokens, with a mask that lets each token see only the text that leads to it.

So nothing is padded, and a beginning that several texts share is read once.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import numpy as np
import torch

T = TypeVar("T")
ROOT = -1
ATTENDED = 800
"""In a row of this many tokens, a further one is taken to cost twice what it does in an empty row."""


class Row:
    """With a `cache` of keys and values, it can be read a part at a time."""

    def __init__(self, cache: Any = None) -> None:
        self.cache = cache
        self.tokens: list[int] = []
        self.places: list[int] = []
        """Each token's place in its own text."""
        self.read = 0
        """How many of its tokens the model has been fed."""
        self._seen: list[int] = []
        """For each token, a bit for each token that it may see."""
        self._next: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int], wanted: int = 1, after: int = ROOT) -> list[int]:
        """Returns where the last `wanted` tokens lie. Their logits are needed, so none of them has been read yet."""
        path = []
        for left, token in zip(range(len(tokens), 0, -1), tokens, strict=True):
            at = self._next.get((after, token))
            if at is None or (left <= wanted and at < self.read):
                at = self._next[after, token] = len(self.tokens)
                self.tokens.append(token)
                self.places.append(0 if after == ROOT else self.places[after] + 1)
                self._seen.append((0 if after == ROOT else self._seen[after]) | 1 << at)
            path.append(after := at)
        return path[len(path) - wanted :]

    def cost_of(self, tokens: Sequence[int]) -> float:
        """About what it would cost to read the part of a text that the row lacks."""
        at, held = ROOT, 0
        while held < len(tokens) and (at, tokens[held]) in self._next:
            at, held = self._next[at, tokens[held]], held + 1
        return (len(tokens) - held) * (1 + len(self.tokens) / ATTENDED)

    def masks(self, config: Any, dtype: torch.dtype, device: str) -> torch.Tensor | dict[str, torch.Tensor]:
        """What the unread tokens may not see. A model with kinds of layer takes a mask for each kind."""
        width = len(self.tokens) // 8 + 1
        packed = np.frombuffer(b"".join(bits.to_bytes(width, "little") for bits in self._seen[self.read :]), np.uint8)
        bits = np.unpackbits(packed.reshape(-1, width), axis=1, count=len(self.tokens), bitorder="little")
        seen = torch.from_numpy(bits.view(bool)).to(device)
        places = torch.tensor(self.places, device=device)
        behind = places[self.read :, None] - places

        def within(window: float) -> torch.Tensor:
            hidden = ~(seen & (behind < window))
            mask = torch.zeros_like(hidden, dtype=dtype).masked_fill(hidden, torch.finfo(dtype).min)
            return mask[None, None]

        # A family that has no such setting ignores it in a checkpoint's config.
        family = type(config)
        if not (hasattr(family, "sliding_window") and config.sliding_window):
            return within(math.inf)
        if not hasattr(family, "layer_types"):
            return within(config.sliding_window)
        return {"full_attention": within(math.inf), "sliding_attention": within(config.sliding_window)}


def batches(items: Sequence[T], sizes: Sequence[int], room: int) -> Iterator[list[T]]:
    batch: list[T] = []
    used = 0
    for item, size in zip(items, sizes, strict=True):
        if batch and used + size > room:
            yield batch
            batch, used = [], 0
        batch.append(item)
        used += size
    if batch:
        yield batch
