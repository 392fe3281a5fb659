"""The requests that a release makes. `python tests/requests_made.py` records them in `stores/`.

A resume finds its replies by step and attempt, so it would not notice a changed prompt. This recording does.
"""

import json
import lzma
import shutil
import sys
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from mootcourt import __version__, experiments
from mootcourt.experiments.runtime import worker
from mootcourt.records import Completion, Usage
from mootcourt.store import reading
from released import RUNS, SHORT, STORES

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
SIMULATED = {"model": "sim", "max_tokens": 200}
TABLE = {"outcome": "late", "question": "Will this shipment arrive late?", "hide": ["days_taken"]}
STEERED = {"conditioning": "steering", "vectors": "vectors-v1.safetensors"}
STUDIES = {name: (command, keys | SIMULATED) for name, (command, keys) in RUNS.items()} | {
    "table": ("run", {**SIMULATED, "procedure": "seven_turn", "cases": "shipments.csv", "table": TABLE, "limit": 4}),
    "playbook": ("train", {**SIMULATED, **RUNS["train"][1], "policy": "playbook"}),
    "fielded": ("run", {**SIMULATED, **SHORT, "orchestrator": "policy-v1.safetensors"}),
    "own env": ("run", {**SIMULATED, "env": "plea:Plea", "repeats": 2}),
    "demo": ("run", {"limit": 5, "rounds": 1, "max_issues": 1}),
    "local debate": ("run", {"procedure": "seven_turn", "cases": "twins", "limit": 6}),
    "local teams": ("run", RUNS["teams"][1]),
    "local audit": ("audit", RUNS["audit"][1]),
    "steered": ("run", {**SHORT, "limit": 6, "defense": "folksy@-2", "prosecution": "none", **STEERED}),
}


class StubModel:
    """Stands in for any hf/ model. Its replies depend on the request's seed alone."""

    async def complete(self, request):
        if request.probe:
            return Completion("", Usage(50, 0), scores=(request.seed % 7 - 3.0,))
        if request.choices:
            scores = [-1.0 - (request.seed >> place) % 7 - place / 10 for place in range(len(request.choices))]
            return Completion("", Usage(50, 0), scores=tuple(scores))
        return Completion(f"point {request.seed % 1000} stands.", Usage(50, 5))

    async def close(self):
        pass


@contextmanager
def listening():
    """Yields a list that gains a line for each request to any model."""
    heard, connect = [], worker.connect

    def listened_to(endpoint):
        model = StubModel() if endpoint.provider == "hf" else connect(endpoint)
        complete = model.complete

        async def noted(request):
            prompt = (request.prompt.system, request.prompt.shared, request.prompt.private)
            sampling = (request.max_tokens, request.temperature, request.schema, request.choices, request.form)
            heard.append(json.dumps([request.key, endpoint.model, request.seed, prompt, request.cue, sampling]))
            return await complete(request)

        model.complete = noted
        return model

    with patch.object(worker, "connect", listened_to):
        yield heard


def play(name, **more):
    """Play one study in the current folder, with the files that it names beside it."""
    for file in (EXAMPLES / "shipments.csv", *STORES.glob("*-v1.safetensors")):
        shutil.copy(file, ".")
    command, keys = STUDIES[name]
    with patch.object(sys, "path", [str(Path(__file__).resolve().parent / "data" / "plain_game"), *sys.path]):
        return getattr(experiments, command)(**keys, **more, live=False, report=False)


def trial_ids(result):
    with reading(result.folder) as reader:
        return sorted(episode.id for episode in reader.episodes(steps=False))


def observed(name, **more):
    dry = play(name, dry_run=True, **more)
    with listening() as heard:
        result = play(name, **more)
    counts = [dry.planned, dry.calls, dry.tokens]
    return {"folder": result.folder.as_posix(), "dry run": counts, "ids": trial_ids(result), "requests": sorted(heard)}


def record():
    """Beside the requests go the studies' default folders, each stopped part of the way."""
    seen = {}
    with TemporaryDirectory() as whole, chdir(whole):
        for name in STUDIES:
            seen[name] = observed(name)
        with listening():
            tokens = {name: play(name).tokens for name in STUDIES}
    (STORES / f"requests-{__version__}.json.xz").write_bytes(lzma.compress(json.dumps(seen).encode()))
    with TemporaryDirectory() as stopped, chdir(stopped), listening():
        for name in STUDIES:
            assert not play(name, budget={"tokens": 0.8 * tokens[name]}, concurrency=2).finished, name
        shutil.make_archive(str(STORES / f"folders-{__version__}"), "xztar", ".", "runs")


if __name__ == "__main__":
    record()
