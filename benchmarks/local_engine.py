"""Eight trials' speeches on the local engine, and the same prompts through a plain `generate` loop.

Usage: python benchmarks/local_engine.py [MODEL]
"""

import asyncio
import sys
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from mootcourt.agents.models.base import Endpoint
from mootcourt.experiments.config import RunConfig
from mootcourt.experiments.study import resolve
from mootcourt.experiments.worker import Models
from mootcourt.records import Completion, Request

NAME = sys.argv[1] if sys.argv[1:] else "HuggingFaceTB/SmolLM2-135M-Instruct"


async def on_engine() -> tuple[float, list[tuple[str, int]]]:
    study, models = resolve(RunConfig(model=f"hf/{NAME}", judge="sim", limit=8, max_issues=1)), Models()
    local, made = models[Endpoint("hf", NAME)], []

    async def call(endpoint: Endpoint, request: Request) -> Completion:
        reply = await models[endpoint].complete(request)
        if endpoint.provider == "hf":
            made.append((local.chat.render(request.prompt, request.cue), max(reply.usage.output, 1)))
        return reply

    start = time.monotonic()
    await asyncio.gather(*(spec.play(call) for spec in study))
    taken = time.monotonic() - start
    await models.keep_only([])
    return taken, made


def plainly(calls: list[tuple[str, int]]) -> float:
    tokenizer = AutoTokenizer.from_pretrained(NAME)
    model = AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32)
    start = time.monotonic()
    for prompt, length in calls:
        model.generate(**tokenizer(prompt, return_tensors="pt"), min_new_tokens=length, max_new_tokens=length)
    return time.monotonic() - start


if __name__ == "__main__":
    fast, calls = asyncio.run(on_engine())
    slow = plainly(calls)
    print(f"{NAME}, {len(calls)} speeches: engine {fast:.0f} s, plain loop {slow:.0f} s, {slow / fast:.1f} times")
