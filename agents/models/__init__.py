"""Model clients. Each module imports its own SDK, and is itself imported only when a seat uses it."""

from mootcourt.agents.models.base import Endpoint, Model


def connect(endpoint: Endpoint) -> Model:
    """A client for the endpoint. This makes no call, though a local model is loaded."""
    if endpoint.provider == "openai":
        from mootcourt.agents.models.openai import OpenAIModel

        return OpenAIModel(endpoint)
    if endpoint.provider == "anthropic":
        from mootcourt.agents.models.anthropic import AnthropicModel

        return AnthropicModel(endpoint)
    if endpoint.provider == "hf":
        from mootcourt.agents.models.local.model import LocalModel

        return LocalModel(endpoint.name, endpoint.precision)
    if endpoint.provider == "human":
        from mootcourt.agents.models.human import Person

        return Person()
    if endpoint.provider == "python":
        from mootcourt.agents.models.custom import OwnModel

        return OwnModel(endpoint.name)
    if endpoint.provider != "sim":
        raise ValueError(f"{endpoint.model} is no model that can be called.")
    from mootcourt.agents.models.sim.model import SimModel

    return SimModel(endpoint)
