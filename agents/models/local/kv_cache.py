"""The keys and values of the tokens that a model has read. Sequences share those of a common beginning."""

from dataclasses import dataclass, field

import numpy as np
import torch


def common_start(first: np.ndarray, second: np.ndarray) -> int:
    """How many tokens the two begin with alike."""
    size = min(len(first), len(second))
    return int(np.append(first[:size] != second[:size], True).argmax())


@dataclass(eq=False)
class Cache:
    """One sequence's part of the pool."""

    slots: np.ndarray
    """A slot for each token that it may come to hold."""
    length: int
    """How many tokens it has read."""
    lendable: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))
    """Those of its first tokens that it will never replace, and that it reads with no steering."""
    last_layer: int | None = None
    """If it was read only so far, it has no keys for the later layers."""

    def serves(self, last_layer: int | None) -> bool:
        return self.last_layer in (None, last_layer)

    def shared_with(self, prompt: np.ndarray) -> int:
        return common_start(self.lendable[: self.length], prompt)


class Pool:
    """A slot holds one token's keys and values in each layer. On a CPU, it takes memory only once it is written."""

    def __init__(self, size: int, dtype: torch.dtype | None = None) -> None:
        self.size, self._dtype = size, dtype
        self._users = np.zeros(size, np.int32)
        self._layers: dict[int, list[torch.Tensor]] = {}

    @property
    def free(self) -> int:
        return self.size - int(np.count_nonzero(self._users))

    @property
    def nbytes(self) -> int:
        return sum(table.nbytes for tables in self._layers.values() for table in tables)

    def open(self, borrowed: np.ndarray) -> Cache:
        """A cache that begins with slots which another has written."""
        self._users[borrowed] += 1
        return Cache(borrowed, len(borrowed))

    def extend(self, cache: Cache, capacity: int) -> None:
        own = np.flatnonzero(self._users == 0)[: capacity - len(cache.slots)]
        self._users[own] = 1
        cache.slots = np.concatenate([cache.slots, own])

    def new(self, capacity: int) -> Cache:
        cache = self.open(np.empty(0, np.int64))
        self.extend(cache, capacity)
        return cache

    def release(self, cache: Cache, keeping: int = 0) -> None:
        self._users[cache.slots[keeping:]] -= 1
        cache.slots, cache.length = cache.slots[:keeping], min(cache.length, keeping)

    def write(self, layer: int, slots: torch.Tensor, key: torch.Tensor, value: torch.Tensor) -> list[torch.Tensor]:
        """Takes new keys and values by group, token and width. Returns all of the layer's, by group, slot and width."""
        if layer not in self._layers:
            self._layers[layer] = [
                new.new_empty(len(new), self.size, new.shape[2], dtype=self._dtype) for new in (key, value)
            ]
        for table, new in zip(self._layers[layer], (key, value), strict=True):
            table.index_copy_(1, slots, new.to(table.dtype, memory_format=torch.contiguous_format))
        return self._layers[layer]
