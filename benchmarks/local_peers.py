"""The local engine beside llama.cpp and transformers' continuous batching, on the calls of the same real trials.

Usage: python benchmarks/local_peers.py LLAMA_SERVER GGUF [FLAG_FOR_THE_SERVER ...]

The engine plays the trials. Each peer then gets the same prompts, as tokens, and writes replies of the same lengths.
A trial's calls follow each other, and the trials run side by side. A peer's judge has only to write one token.
"""

import asyncio
import json
import socket
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from urllib.request import urlopen

import torch
from transformers import AutoModelForCausalLM, ContinuousBatchingConfig, GenerationConfig

from mootcourt.agents.models.local.model import LocalModel
from mootcourt.experiments.config.defaults import DEFAULT_MODEL
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.jobs.resolve import resolve

NAME = DEFAULT_MODEL.removeprefix("hf/")
KEYS = {"cases": "close", "limit": 16, "rounds": 0, "judging": "scored"}
TRIALS = KEYS["limit"]
Calls = list[tuple[list[int], int]]
"""One trial's prompts, and the lengths of their replies."""


async def play_on_engine() -> tuple[float, list[Calls]]:
    study, model, trials = resolve(RunConfig(**KEYS)), LocalModel(NAME), defaultdict(list)

    async def call(_, request):
        reply = await model.complete(request)
        prompt = model.chat.prompt_tokens(request.prompt, request.cue)
        trials[request.trial].append((prompt, max(reply.usage.output, 1)))
        return reply

    start = time.monotonic()
    await asyncio.gather(*(spec.play(call) for spec in study))
    return time.monotonic() - start, list(trials.values())


def on_engine() -> tuple[float, list[Calls]]:
    return asyncio.run(play_on_engine())


def on_llama_cpp(trials: list[Calls], server: str, gguf: str, *flags: str) -> float:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    sizes = ["--parallel", str(TRIALS), "--ctx-size", str(TRIALS * 1024), "--threads", str(torch.get_num_threads())]
    command = [server, "--model", gguf, "--port", str(port), *sizes, *flags]

    def play(slot: int) -> None:
        for prompt, length in trials[slot]:
            body = {"prompt": prompt, "n_predict": length, "ignore_eos": True, "cache_prompt": True, "id_slot": slot}
            with urlopen(f"http://127.0.0.1:{port}/completion", json.dumps(body).encode()) as reply:
                assert json.load(reply)["tokens_predicted"] == length

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.2)
            start = time.monotonic()
            with ThreadPoolExecutor(TRIALS) as threads:
                list(threads.map(play, range(len(trials))))
            return time.monotonic() - start
        finally:
            process.terminate()


def on_transformers(trials: list[Calls]) -> float:
    """This is what `generate_batch` runs. Keeping its manager open keeps its prefix cache between a trial's calls."""
    dtype = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
    model = AutoModelForCausalLM.from_pretrained(NAME, dtype=dtype)
    batching = ContinuousBatchingConfig(page_size=32, num_blocks=512, max_batch_tokens=512)
    manager = model.init_continuous_batching(GenerationConfig(do_sample=False, eos_token_id=-1), batching)
    manager.start()
    start, under_way = time.monotonic(), {}

    def ask(calls: Calls) -> None:
        if calls:
            under_way[manager.add_request(calls[0][0], max_new_tokens=calls[0][1])] = calls

    for calls in trials:
        ask(calls)
    while under_way:
        result = manager.get_result()
        calls = under_way.pop(result.request_id)
        assert len(result.generated_tokens) == calls[0][1], result.error
        ask(calls[1:])
    taken = time.monotonic() - start
    manager.stop()
    return taken


def report(name: str, seconds: float) -> None:
    print(f"{name}: {seconds:.0f} s, {3600 * TRIALS / seconds:.0f} trials an hour", flush=True)


if __name__ == "__main__":
    # The engine has a process of its own, so that its memory is free again before a peer loads the model.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as process:
        seconds, trials = process.submit(on_engine).result()
    report("mootcourt", seconds)
    report("llama.cpp", on_llama_cpp(trials, *sys.argv[1:]))
    report("transformers", on_transformers(trials))
