"""Spaces that hold any text and any whole number, and how Gymnasium flattens them.

Text has no greatest length, so like a `Sequence` it flattens to an array whose length varies: its bytes in UTF-8.
"""

import json
import string
from collections.abc import Mapping
from typing import Any, get_args, get_type_hints

import numpy as np
from gymnasium import spaces
from gymnasium.error import CustomSpaceError
from gymnasium.spaces.utils import flatdim, flatten, flatten_space, unflatten
from gymnasium.vector.utils import create_shared_memory

from mootcourt.text import jsonable

MAX_NUMBER = 10**12


class FreeText(spaces.Text):
    """Any string. Gymnasium's own space rejects spaces, accents and the empty string."""

    is_np_flattenable = False

    def __init__(self) -> None:
        super().__init__(80, min_length=0, charset=string.ascii_letters + " .")  # bounds samples only

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def __repr__(self) -> str:
        return "FreeText()"


class AnyView(spaces.Dict):
    """Text, or a dict or list of text. It is the space of a game that does not describe its views."""

    is_np_flattenable = False

    def contains(self, x: Any) -> bool:
        return isinstance(x, str | Mapping | list | tuple)


class WholeNumber(spaces.Discrete):
    """It flattens to itself, since a one-hot array would not fit in memory."""

    def __init__(self) -> None:
        super().__init__(2 * MAX_NUMBER + 1, start=-MAX_NUMBER)


def _space_of_field(kind: Any) -> spaces.Space:
    if kind is int:
        return WholeNumber()
    return FreeText() if kind is str else spaces.Sequence(_space_of_field(int if int in get_args(kind) else str))


def space_of(view: type, **counts: int) -> spaces.Dict:
    """The space of a TypedDict of texts, whole numbers and tuples of either. `counts` bounds a number from 0."""
    fields: dict[str, spaces.Space] = {name: spaces.Discrete(most + 1) for name, most in counts.items()}
    for name, kind in get_type_hints(view).items():
        fields.setdefault(name, _space_of_field(kind))
    return spaces.Dict(fields)


def _bytes_of(text: str) -> np.ndarray:
    return np.frombuffer(text.encode(errors="surrogatepass"), np.uint8).astype(np.int64)


def _text_of(array: Any) -> str:
    return np.asarray(array, np.uint8).tobytes().decode(errors="surrogatepass")


def _no_fixed_size(space: spaces.Space) -> int:
    raise ValueError("Text has no fixed size, so its flattened array has none. Tokenize it, or use numeric actions=.")


def _no_shared_memory(space: spaces.Space, n: int = 1, ctx: Any = None) -> Any:
    """Gymnasium would silently return other text."""
    raise CustomSpaceError("Text of any length does not fit in shared memory.")


for _kind in (FreeText, AnyView):
    flatten_space.register(_kind, lambda space: spaces.Sequence(spaces.Discrete(256), stack=True))
    flatdim.register(_kind, _no_fixed_size)
    create_shared_memory.register(_kind, _no_shared_memory)
flatten.register(FreeText, lambda space, text: _bytes_of(text))
unflatten.register(FreeText, lambda space, array: _text_of(array))
flatten.register(AnyView, lambda space, view: _bytes_of(json.dumps(jsonable(view), ensure_ascii=False)))
unflatten.register(AnyView, lambda space, array: json.loads(_text_of(array)))
flatten_space.register(WholeNumber, lambda space: spaces.Box(-MAX_NUMBER, MAX_NUMBER, (1,), np.int64))
flatdim.register(WholeNumber, lambda space: 1)
flatten.register(WholeNumber, lambda space, number: np.array([number], np.int64))
unflatten.register(WholeNumber, lambda space, array: int(np.asarray(array)[0]))
