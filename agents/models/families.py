"""What a hosted model's name and address say about it."""

import re
from urllib.parse import urlsplit

from mootcourt.agents.models.providers import PROVIDERS

_HALF_PRICE_BATCHES = (
    ".api.openai.com",
    ".api.anthropic.com",
    ".openai.azure.com",
    ".generativelanguage.googleapis.com",
    ".api.groq.com",
)
_VERSION = re.compile(r"(?:^|[/.])(gpt|gemini|claude(?:-[a-z]+)?)-(\d)(?:[.-](\d)(?!\d))?(?!\d)")
_FIRST_TO_REASON = {"gpt": (5, 0), "gemini": (2, 5), "claude": (5, 0)}


def _version(name: str) -> tuple[str, tuple[int, int]]:
    found = _VERSION.search(name.lower())
    return (found[1].partition("-")[0], (int(found[2]), int(found[3] or 0))) if found else ("", (0, 0))


def reasons(name: str) -> bool:
    """Whether the model is known to reason unasked, and to take a cap with room for that."""
    family, version = _version(name)
    if family:
        return version >= _FIRST_TO_REASON[family] and "-chat" not in name
    return bool(re.search(r"(?:^|/)o\d(?:-|$)", name))


def caches_at_breakpoints(name: str) -> bool:
    family, version = _version(name)
    return family == "gpt" and version >= (5, 6)


def host_of(provider: str, base_url: str | None) -> str:
    return urlsplit(base_url).netloc.lower() if base_url else PROVIDERS[provider].host


def batch_factor(provider: str, base_url: str | None) -> float:
    """What a batch multiplies the price by. Where no discount is known, none is assumed, so that a cap holds."""
    return 0.5 if f".{host_of(provider, base_url)}".endswith(_HALF_PRICE_BATCHES) else 1.0
