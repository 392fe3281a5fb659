"""What a model in training is asked, what it replies, and what it then learns from. All of it is in tokens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import torch

from mootcourt.agents.models.local.chat import ChatFormat
from mootcourt.agents.models.local.forms import Filling
from mootcourt.agents.models.local.kv_cache import common_start
from mootcourt.agents.models.local.rows import batches


class Group(NamedTuple):
    prompt: Sequence[int]
    replies: Sequence[Sequence[int]]
    advantages: Sequence[float]
    sampled: Sequence[Sequence[int | None]] = ()
    """For each reply, the token that was drawn at each place, where that is not the reply's own."""

    def credit(self) -> Iterator[tuple[int, float]]:
        """At each place of each reply, the token that earns credit, and how much. A form's own text earns none."""
        for drawn, advantage in zip(self.sampled or self.replies, self.advantages, strict=True):
            yield from ((0, 0.0) if token is None else (token, advantage) for token in drawn)


class Choice(NamedTuple):
    """One of several options, which was drawn in proportion to its probability as the reply to a prompt."""

    prompt: Sequence[int]
    replies: Sequence[Sequence[int]]
    chosen: int
    advantage: float


class Question(NamedTuple):
    """Asks for the log-probability of each reply."""

    prompt: Sequence[int]
    replies: Sequence[Sequence[int]]
    as_of: str = ""


class Draw(NamedTuple):
    prompt: tuple[int, ...]
    seed: int
    max_tokens: int
    form: tuple[str, ...] = ()
    temperature: float = 1.0
    """Only replies drawn at 1 may be learned from."""
    as_of: str = ""
    """The name of a snapshot whose weights are to reply. By default the current ones do."""


class Reply(NamedTuple):
    text: str
    tokens: tuple[int, ...]
    whole: bool
    sampled: tuple[int | None, ...]


class Sampling:
    """A reply as it is sampled."""

    def __init__(self, draw: Draw, form: Filling) -> None:
        self.draw, self.form = draw, form
        self.tokens: list[int] = []
        self.sampled: list[int | None] = []
        self._dice = torch.Generator().manual_seed(draw.seed)

    def extend(self, logits: torch.Tensor) -> list[int]:
        """Draws a token, and returns those that the reply gains by it."""
        # Inverting the distribution is many times quicker than `multinomial` on a large vocabulary.
        odds = (logits / max(self.draw.temperature, 1e-6)).softmax(-1).cumsum(-1, dtype=torch.float64)
        token = torch.searchsorted(odds, odds[-1] * torch.rand((), generator=self._dice), right=True)
        fresh = self.form.written(int(token), self.draw.max_tokens - len(self.tokens))
        self.tokens += fresh
        self.sampled += [int(token), *[None] * (len(fresh) - 1)]
        return fresh

    def finished(self, chat: ChatFormat) -> Reply:
        return Reply(chat.decode(self.tokens), tuple(self.tokens), self.form.whole, tuple(self.sampled))


L = TypeVar("L", Group, Choice)


def in_rows(lessons: Sequence[L], room: int) -> Iterator[list[L]]:
    """Lessons whose prompts begin alike go in one row, where only the tokens in which they differ take room."""
    lessons = sorted(lessons, key=lambda lesson: list(lesson.prompt))
    sizes, last = [], np.empty(0, np.int64)
    for lesson in lessons:
        prompt = np.array(lesson.prompt)
        sizes.append(len(prompt) - common_start(last, prompt) + sum(len(reply) - 1 for reply in lesson.replies))
        last = prompt
    return batches(lessons, sizes, room)
