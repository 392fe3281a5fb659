"""Reads and changes what a model's layers put out, for some of the tokens of one forward pass."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch


def layers_of(model: Any) -> torch.nn.ModuleList:
    """The blocks of a decoder, which each family keeps under a name of its own."""
    depth = model.config.get_text_config().num_hidden_layers
    lists = (module for module in model.get_decoder().modules() if isinstance(module, torch.nn.ModuleList))
    return next(blocks for blocks in lists if len(blocks) == depth)


class Taps:
    """What one pass adds to its layers' outputs, and what it reads from them. `rows` are tokens of the packed batch."""

    def __init__(self) -> None:
        self._added: dict[int, list[tuple[slice, torch.Tensor]]] = defaultdict(list)
        self._read: dict[int, list[tuple[slice, dict[int, list[float]]]]] = defaultdict(list)

    def add(self, layer: int, rows: slice, vector: torch.Tensor) -> None:
        self._added[layer].append((rows, vector))

    def read(self, layer: int, rows: slice, into: dict[int, list[float]]) -> None:
        """The mean over these rows is put under the layer's number."""
        self._read[layer].append((rows, into))

    @contextmanager
    def on(self, model: Any) -> Iterator[None]:
        with ExitStack() as hooks:
            for layer in self._added.keys() | self._read.keys():
                hooks.enter_context(layers_of(model)[layer].register_forward_hook(partial(self._tap, layer)))
            yield

    def _tap(self, layer: int, _module: Any, _inputs: Any, output: Any) -> None:
        (hidden,) = output[0] if isinstance(output, tuple) else output
        for rows, vector in self._added[layer]:
            hidden[rows] += vector
        for rows, into in self._read[layer]:
            into[layer] = hidden[rows].float().mean(0).tolist()
