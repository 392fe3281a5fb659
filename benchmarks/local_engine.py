"""The local engine as a user meets it: the whole command, from its start to its end, on the default model.

Usage: python benchmarks/local_engine.py [SOURCE_FOLDER_OF_A_RELEASE]

It times one ruling, and then 16 trials of four speeches, which it compares with the CPU's best matrix rate in 8 bits.
To hold a CPU with AVX-512 to AVX2, set CC="cc -mno-avx512f", ATEN_CPU_CAPABILITY=avx2 and ONEDNN_MAX_CPU_ISA=AVX2.
"""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import torch

from mootcourt.agents.models.local import int8
from mootcourt.analysis import load_trials

RULING = {"procedure": "naive", "limit": 1}
TRIALS = {"cases": "close", "limit": 16, "rounds": 0}
OPERATIONS_PER_TOKEN = 2 * 2.81e9
"""Two for each weight of the model's layers. Attention and logits are not counted."""


def matrix_rate() -> float:
    """The most operations a second of our kernel or of oneDNN, at the size of the model's largest layer."""
    weights, arithmetic = torch.randn(11008, 2048), int8.best_arithmetic()
    ours = int8.matrix_in(int8.packed(weights, arithmetic), weights.shape)
    theirs = torch.ops.onednn.qlinear_prepack(weights.to(torch.int8), [256, 2048])
    theirs = (theirs, torch.ones(len(weights)), torch.zeros(len(weights), dtype=torch.long), None, 1, 0)
    best = 0.0
    for rows in (96, 256, 1024):
        inputs = arithmetic.rounded(torch.randn(rows, 2048), offset=arithmetic.offset)
        unsigned = inputs.whole.view(torch.uint8)
        on_onednn = partial(
            torch.ops.onednn.qlinear_pointwise, unsigned, 1, 128, *theirs, torch.float32, "none", [], ""
        )
        for product in (partial(arithmetic.product, inputs, ours, None), on_onednn) * 10:
            start = time.monotonic()
            product()
            best = max(best, 2 * rows * weights.numel() / (time.monotonic() - start))
    return best


def play(source: Path, keys: dict) -> tuple[float, int]:
    """The command's seconds, and the tokens that it computed."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "mootcourt", "run", "judging=scored", "report=false", "live=false", "out=run"]
        command += [f"{key}={value}" for key, value in keys.items()]
        start = time.monotonic()
        subprocess.run(
            command, cwd=folder, env=os.environ | {"PYTHONPATH": str(source)}, check=True, capture_output=True
        )
        seconds = time.monotonic() - start
        trials = load_trials(Path(folder, "run"))
    return seconds, int((trials.input_tokens - trials.cached_tokens + trials.output_tokens).sum())


if __name__ == "__main__":
    sources = [Path(__file__).resolve().parents[1], *(Path(each).resolve() for each in sys.argv[1:])]
    rate = matrix_rate()
    print(f"matrix rate in 8 bits: {rate / 1e9:.0f} billion operations a second")
    for source in sources:
        first, *later = (play(source, RULING)[0] for _ in range(3))
        print(f"{source}: one ruling in {first:.1f} s, and then in {later[0]:.1f} s and {later[1]:.1f} s", flush=True)
        seconds, tokens = play(source, TRIALS)
        share = tokens * OPERATIONS_PER_TOKEN / seconds / rate
        speed = f"{3600 * TRIALS['limit'] / seconds:.0f} an hour, {tokens:,} tokens computed, {share:.0%} of the rate"
        print(f"{source}: {TRIALS['limit']} trials in {seconds:.0f} s, {speed}", flush=True)
