"""What a local model is asked to do, sampling or scoring, as the reads that the engine must make for it."""

from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import NamedTuple

import torch

from mootcourt.agents.models.local.forms import Filling

TOP_K = 50
ECHO = 3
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
    output: list[int] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    reused: int = 0
    """How many of the prompt's tokens came from a cache."""
    stopped: bool = False
    done: "Future[Job]" = field(default_factory=Future)

    @property
    def capacity(self) -> int:
        return len(self.prompt) + max(map(len, self.choices), default=self.max_tokens)


class Read(NamedTuple):
    """Feed `tokens` from position `start` on, and send back the logits after the last `wanted` of them."""

    start: int
    tokens: list[int]
    wanted: int = 1


Reads = Generator[Read, torch.Tensor, None]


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


def sample(job: Job, stops: set[int], full_stops: set[int]) -> Reads:
    dice = torch.Generator().manual_seed(job.seed)
    read = Read(job.reused, job.prompt[job.reused :])
    while not job.stopped and len(job.output) < job.max_tokens:
        (logits,) = yield read
        token = _draw(job, logits, dice)
        tokens = job.form.written(token, job.max_tokens - len(job.output)) if job.form else [token]
        if tokens[-1] in stops:
            job.stopped = True
            return
        read = Read(len(job.prompt) + len(job.output), tokens)
        job.output += tokens
        wound_up = token in full_stops and len(job.output) >= WIND_UP * job.max_tokens
        job.stopped = job.form.whole if job.form else wound_up


def _draw(job: Job, logits: torch.Tensor, dice: torch.Generator) -> int:
    recent = tuple((job.prompt[-ECHO:] + job.output)[-ECHO:])
    logits[job.avoid.get(recent, [])] = -torch.inf
    if not job.temperature:
        return int(logits.argmax())
    top = logits.topk(min(TOP_K, len(logits)))
    pick = torch.multinomial((top.values / job.temperature).softmax(-1), 1, generator=dice)
    return int(top.indices[pick])
