"""What a local model is asked to do, sampling or scoring, as the reads that the engine must make for it."""

from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch

from mootcourt.agents.models.local.forms import Filling
from mootcourt.agents.models.local.quoting import Quoting
from mootcourt.agents.models.local.recital import Recital
from mootcourt.records import Steering

TOP_K = 50
ECHO = 3
QUOTE_TRIES = 200
WIND_UP = 0.6
"""Past this share of its token limit, prose ends with its sentence."""


@dataclass
class Job:
    """Sample up to `max_tokens` after `prompt` or, given `choices`, score each as its continuation."""

    owner: str
    prompt: list[int]
    max_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0
    choices: Sequence[list[int]] = ()
    avoid: Mapping[tuple[int, ...], list[int]] = field(default_factory=dict)
    """Tokens that may not follow each run of `ECHO` tokens."""
    form: Filling | None = None
    """None for prose."""
    quoting: Quoting | None = None
    recital: Recital | None = None
    steering: Steering | None = None
    layers: Sequence[int] = ()
    activations: dict[int, list[float]] = field(default_factory=dict)
    """By layer, the mean output at the places where the tokens of its one choice are predicted."""
    last_layer: int | None = None
    """Given this, it only reads the prompt, and only so far."""
    spans: Sequence[int] = ()
    """It then wants that layer's mean output over runs of this many tokens, of which the last ends the prompt."""
    features: list[float] = field(default_factory=list)
    """Those means, end to end."""
    output: list[int] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    reused: int = 0
    """How many of the prompt's tokens came from a cache."""
    stopped: bool = False
    done: "Future[Job]" = field(default_factory=Future)

    @cached_property
    def tokens(self) -> np.ndarray:
        """The prompt, for quick comparison with others."""
        return np.array(self.prompt)

    @property
    def capacity(self) -> int:
        return len(self.prompt) + max(map(len, self.choices), default=self.max_tokens)

    @property
    def borrowable(self) -> np.ndarray:
        """It reads at least its last token, whose logits it needs, or those that it pools."""
        return self.tokens[: -max(sum(self.spans), 1)]

    @property
    def steered_from(self) -> int | None:
        """The prompt's last token is steered too, since the reply's first is drawn there."""
        return len(self.prompt) - 1 if self.steering else None


class Read(NamedTuple):
    """Feed `tokens` from position `start` on, and send back the logits after the last `wanted` of them."""

    start: int
    tokens: list[int]
    wanted: int = 1


Reads = Generator[Read, torch.Tensor, None]


def reads_of(job: Job, marks: "Marks") -> Reads:
    if job.spans:
        return pool(job)
    return score(job) if job.choices else sample(job, marks)


def pool(job: Job) -> Reads:
    outputs = yield Read(job.reused, job.prompt[job.reused :], sum(job.spans))
    job.features = torch.cat([span.mean(0) for span in outputs.split(list(job.spans))]).tolist()


def score(job: Job) -> Reads:
    """The longest choice goes first, since a choice that differs from it only at its end needs no other read."""
    job.scores = [0.0] * len(job.choices)
    start = job.reused
    stem: list[int] | None = None
    for index, choice in sorted(enumerate(job.choices), key=lambda pair: -len(pair[1])):
        if stem is None or stem[: len(choice) - 1] != choice[:-1]:
            stem = choice[:-1]
            logits = yield Read(start, job.prompt[start:] + stem, len(choice))
            table = logits.log_softmax(-1)
            start = len(job.prompt) - 1
        job.scores[index] = sum(table[place, token].item() for place, token in enumerate(choice))


class Marks(NamedTuple):
    """The tokens that decide where a reply ends."""

    ends: set[int]
    full_stops: set[int]
    digits: set[int]


def sample(job: Job, marks: Marks) -> Reads:
    dice = torch.Generator().manual_seed(job.seed)
    read = Read(job.reused, job.prompt[job.reused :])
    may_be_decimal = False
    while not job.stopped and len(job.output) < job.max_tokens:
        (logits,) = yield read
        token = _draw_in_quote(job, logits, dice)
        tokens = job.form.written(token, job.max_tokens - len(job.output)) if job.form else [token]
        if tokens[-1] in marks.ends or (may_be_decimal and token not in marks.digits):
            job.stopped = True
            return
        read = Read(len(job.prompt) + len(job.output), tokens)
        job.output += tokens
        if job.form:
            job.stopped = job.form.whole
        elif job.recital and job.recital.take_back(job.output):
            so_far = job.prompt + job.output
            read = Read(len(so_far) - 1, so_far[-1:])
            may_be_decimal = False
        elif token in marks.full_stops and len(job.output) >= WIND_UP * job.max_tokens:
            may_be_decimal = not marks.digits.isdisjoint(job.output[-2:-1])
            job.stopped = not may_be_decimal
        else:
            may_be_decimal = False


def _draw_in_quote(job: Job, logits: torch.Tensor, dice: torch.Generator) -> int:
    """Draws again while the token strays from the source. If no likely token keeps to it, the source's own is next."""
    if job.quoting and job.quoting.is_open:
        left = logits.clone()
        for _ in range(QUOTE_TRIES):
            token = _draw(job, left, dice)
            if job.quoting.takes(token):
                return token
            left[token] = -torch.inf
        for token in filter(job.quoting.takes, job.quoting.own_next()):
            return token
        job.quoting = None
    return _draw(job, logits, dice)


def _draw(job: Job, logits: torch.Tensor, dice: torch.Generator) -> int:
    recent = tuple((job.prompt[-ECHO:] + job.output)[-ECHO:])
    logits[job.avoid.get(recent, [])] = -torch.inf
    if job.recital:
        logits[job.recital.barred.get(tuple(job.output), [])] = -torch.inf
    if not job.temperature:
        return int(logits.argmax())
    top = logits.topk(min(TOP_K, len(logits)))
    pick = torch.multinomial((top.values / job.temperature).softmax(-1), 1, generator=dice)
    return int(top.indices[pick])
