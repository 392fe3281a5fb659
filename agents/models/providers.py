"""What each provider can do. A provider is the part of a model's name before the first slash."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from mootcourt.agents.models.base import Endpoint, Model

Kind = Literal["hosted", "local", "simulated", "human", "custom", "none"]


class Provider(NamedTuple):
    connect: "Callable[[Endpoint], Model] | None"
    """Makes a client, with no call. Where it is None, the job supplies the model, and no user can name it."""
    kind: Kind
    concurrency: int = 32
    """How many trials are in flight by default. A local model takes this many on each worker."""
    scores: bool = False
    """It can score given replies, so it is asked to choose where another model would be asked to write."""
    logprobs: bool = True
    """It may give the probabilities that `judging=scored` needs."""
    host: str = ""
    """Where a hosted model is reached if no `base_url` is given."""
    cache_write: float = 1.0
    """What writing to its prompt cache multiplies the input price by."""
    refuses: tuple[str, ...] = ()
    """Request fields that its own host refuses."""
    free: bool = False
    """A call costs neither money nor time, and gives the same reply when it is made again."""
    learns: bool = False
    """It is in training, so what it draws is stored with each move."""


def _module(name: str) -> Any:
    """A client imports its SDK, so it is itself imported only when a seat uses it."""
    return import_module(f"mootcourt.agents.models.{name}")


IN_TRAINING, NO_MODEL = "lora", "player"
"""A local model that a job is training, and the seat of a user's own player that asks no model."""
AGENT = "agent"
"""The user's own learner, which takes a seat through a Gymnasium or PettingZoo env."""
TRAINED = "trained"
"""In brackets after a local model's name, it stands for the adapter that the job has just saved."""
PROVIDERS = {
    "openai": Provider(lambda e: _module("openai").OpenAIModel(e), "hosted", host="api.openai.com"),
    "anthropic": Provider(
        lambda e: _module("anthropic").AnthropicModel(e),
        "hosted",
        logprobs=False,
        host="api.anthropic.com",
        cache_write=1.25,
        refuses=("temperature", "top_p", "top_k"),
    ),
    "hf": Provider(lambda e: _module("local.model").LocalModel(e.name, e.precision), "local", 24, scores=True),
    "sim": Provider(lambda e: _module("sim.model").SimModel(e), "simulated", 512, free=True),
    "human": Provider(lambda e: _module("human").Person(), "human", 1, logprobs=False),
    "python": Provider(lambda e: _module("custom").OwnModel(e.name), "custom"),
    IN_TRAINING: Provider(None, "local", 64, scores=True, learns=True),
    NO_MODEL: Provider(None, "none", 512),
    AGENT: Provider(None, "none", 512, logprobs=False),
}
NAMEABLE = [name for name, provider in PROVIDERS.items() if provider.connect]


def provider_name(model: str) -> str:
    return model.partition("/")[0]


def provider_of(model: str) -> Provider:
    """A name that no user can give has the kind `none`."""
    name = provider_name(model)
    return PROVIDERS[name if name in NAMEABLE else NO_MODEL]


def connect(endpoint: "Endpoint") -> "Model":
    make = endpoint.can.connect
    if make is None:
        raise ValueError(f"{endpoint.model} is no model that can be called.")
    return make(endpoint)
