import gc
import os
import re
import shutil
import signal
import ssl
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from unittest.mock import patch

import psutil
import pytest
from hypothesis import HealthCheck, settings

from loopback import Server
from mootcourt.analysis.finding.base import Subject
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.experiments import run
from mootcourt.store import reading
from mootcourt.store_writer import Store

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# With torch and Ray imported, each full collection walks millions of objects.
gc.set_threshold(100_000)

# TRL would report each trainer that is made.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

ROOT = Path(__file__).parents[1]
HOSTILE = "</td></template></script><script>document.title=1</script><img src=x onerror=document.title=1>"
FULL = 2  # SQLite's number for that level of `synchronous`
QUICK = {"report": False, "live": False, "retry": {"backoff": 0.001}}
_one_ssl_context = cache(ssl.create_default_context)


def pytest_ignore_collect(collection_path, config):
    """`make quick` does not import a module that is slow as a whole, so such a module may import torch at its top."""
    if config.option.markexpr == "not slow" and collection_path.match("test_*.py"):
        return bool(re.search(r"^pytestmark = .*\bslow\b", collection_path.read_text(encoding="utf-8"), re.M)) or None
    return None


def pytest_collection_finish():
    """What was imported lives to the end, so no collection of garbage need walk it."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _no_waiting_for_the_disk():
    """No test can cut the power. A store still commits, and one in a process of its own still waits."""
    opened = Store.__init__

    def without_waiting(store, *arguments, **keys):
        opened(store, *arguments, **keys)
        assert store.db.execute("PRAGMA synchronous").fetchone()[0] == FULL
        store.db.execute("PRAGMA synchronous = OFF")

    with patch.object(Store, "__init__", without_waiting):
        yield


@pytest.fixture
def no_findings(monkeypatch):
    """For a test that reads no notes. To word a small training's findings takes longer than to play it."""
    monkeypatch.setattr("mootcourt.analysis.report.results.sentences", lambda *arguments, **keys: [])


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    """No test sees the developer's keys or writes to the checkout."""
    for provider in ("OPENAI", "ANTHROPIC"):
        for name in ("API_KEY", "BASE_URL", "AUTH_TOKEN"):
            monkeypatch.delenv(f"{provider}_{name}", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def server(monkeypatch):
    # Each client would read all of the machine's certificates again, which takes longer than most tests' calls.
    monkeypatch.setattr(ssl, "create_default_context", _one_ssl_context)
    with Server() as running:
        yield running


@pytest.fixture
def hosted(server):
    """Runs one five-call trial against the loopback server, unless told otherwise."""

    def play(provider="openai", **keys):
        return run(**{**server.keys(provider), **QUICK, "limit": 1, "rounds": 0, "out": "run", **keys})

    return play


@pytest.fixture(scope="module")
def ray_cluster():
    """One start of Ray for a module. It is the product's own start, which stays on loopback."""
    from mootcourt.experiments.runtime.ray_cluster import connected

    with connected(None, gpus=0):
        yield


@pytest.fixture(scope="module")
def browser():
    """It lasts for one module only, because `asyncio.run` fails while Playwright is open."""
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        opened = context.new_page()
        problems = []
        opened.on("pageerror", lambda problem: problems.append(problem))
        opened.on("console", lambda message: problems.append(message.text))
        opened.on("request", lambda sent: sent.url.startswith(("file:", "blob:")) or problems.append(sent.url))
        yield opened
        assert problems == []


@pytest.fixture
def tiny_model():
    """A model with random weights and a tokenizer of single letters, which plays a trial in a moment."""
    import tokenizers
    import torch
    import transformers

    vocabulary = {letter: number for number, letter in enumerate(["<end>", " ", *"abcdefghijklmnopqrstuvwxyz"])}
    letters = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, []))
    letters.decoder = tokenizers.decoders.Fuse()
    transformers.PreTrainedTokenizerFast(tokenizer_object=letters, eos_token="<end>").save_pretrained("tiny")
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=len(vocabulary), max_position_embeddings=8192, eos_token_id=0, **sizes)
    torch.manual_seed(0)
    config.initializer_range = 0.1
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained("tiny")
    return "hf/tiny"


def slow_but_the_first(cases):
    """Parameters of a test that takes seconds in all, of which `make quick` tries one."""
    first, *others = cases
    return [
        first,
        *(pytest.param(*each if isinstance(each, tuple) else [each], marks=pytest.mark.slow) for each in others),
    ]


def simulate(**keys):
    return run(**{"model": "sim", "out": "run", **QUICK, **keys})


def said(trials, *questions):
    """The prominent sentences that these questions get from a frame of trials."""
    frame = tidy(trials if "run" in trials else trials.assign(run="run"), probes=True, baselines=True)
    return [each.text for each in examine([Subject(trials=frame, questions=questions)]) if each.prominent]


def episodes(folder):
    with reading(folder.folder if hasattr(folder, "folder") else folder) as reader:
        return {episode.id: episode for episode in reader.episodes()}


def only(result):
    (episode,) = episodes(result).values()
    return episode


def command_line(server, *keys, provider="openai", command="run"):
    pairs = [f"{key}={value}" for key, value in server.keys(provider).items()]
    return [command, *pairs, "report=false", "live=false", "out=run", *keys]


def start(server, *keys, provider="openai", command="run"):
    """`mootcourt run` in a process of its own."""
    words = [sys.executable, "-m", "mootcourt", *command_line(server, *keys, provider=provider, command=command)]
    # A shell's background job ignores SIGINT, and so would its children. A handler of our own is not inherited.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return psutil.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def until(condition, seconds=120):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "the condition never came true"
        time.sleep(0.01)
