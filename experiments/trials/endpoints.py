"""How a seat's model is reached and priced, and what is refused about that before any call."""

import os
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from mootcourt.agents.models.base import HOSTED, Endpoint
from mootcourt.agents.models.families import PUBLIC_HOSTS, batch_factor, host_of
from mootcourt.agents.models.prices import FREE, Price, Rates, list_price
from mootcourt.errors import InputError
from mootcourt.experiments.config.editions import EDITIONS
from mootcourt.experiments.config.keys import LimitKeys, ModelKeys, PriceKeys
from mootcourt.experiments.config.schema import RunConfig

NEEDS_LOCAL = "needs the 'local' extra: in a clone, pip install '.[local]'"
SECONDS_PER_TOKEN = 3600 / 128_000
"""What Anthropic's SDK allows for a reply."""


def url_of(provider: str, keys: ModelKeys) -> str | None:
    return keys.base_url or os.environ.get(f"{provider.upper()}_BASE_URL") or None


def endpoint_for(config: RunConfig, keys: ModelKeys, model: str, most_tokens: int, owns_key: bool) -> Endpoint:
    """`owns_key` is whether this seat's host may have the provider's default key."""
    provider, _, name = model.partition("/")
    base_url = api_key = None
    price: Price | None = None if provider == "python" else FREE
    if provider in HOSTED:
        base_url = url_of(provider, keys)
        api_key = _key(model, keys, base_url, owns_key)
        price = None if keys.price else list_price(provider, name, base_url)
        _check_sampling(model, keys, base_url)
    if keys.price:
        price = _given_price(provider, keys.price)
    if price and config.batch and provider in HOSTED:
        price = replace(price, factor=batch_factor(provider, base_url))
    limits = keys.limits or LimitKeys()
    court = keys.sim if provider == "sim" else None
    precision = (config.precision or EDITIONS[config.edition].precision) if provider == "hf" else "auto"
    timeout = config.retry.timeout
    if provider in HOSTED and "timeout" not in config.retry.model_fields_set:
        timeout = max(timeout, SECONDS_PER_TOKEN * most_tokens)
    return Endpoint(provider, name, base_url, api_key, timeout, price, limits.rpm, limits.tpm, court, precision)


def _key(model: str, keys: ModelKeys, base_url: str | None, owns_key: bool) -> str | None:
    default = f"{model.partition('/')[0].upper()}_API_KEY" if owns_key else ""
    api_key = os.environ.get(keys.api_key_env or default, "").strip() or None
    if api_key and not (api_key.isascii() and api_key.isprintable()):
        raise InputError(f"The key for {model} holds a character that no key has. Set it again.")
    if base_url and not keys.api_key_env:
        return api_key or "none"  # a server of one's own seldom wants a key, but the SDKs do
    return api_key


def _given_price(provider: str, given: PriceKeys) -> Price:
    cached = given.input if given.cached is None else given.cached
    written = given.input * (1.25 if provider == "anthropic" else 1)
    written = written if given.cache_write is None else given.cache_write
    return Price(((0, Rates(given.input, given.output, cached, written)),), given=True)


def _check_sampling(model: str, keys: ModelKeys, base_url: str | None) -> None:
    """Other servers that speak Anthropic's API may take these, and are left to say so."""
    if model.startswith("anthropic/") and host_of("anthropic", base_url) == PUBLIC_HOSTS["anthropic"]:
        given = [f"extra.{name}" for name in ("temperature", "top_p", "top_k") if name in (keys.extra or {})]
        if given or keys.temperature is not None:
            key = given[0] if given else "temperature"
            raise InputError(
                f"Anthropic's API refuses {key}=, and {model} has it. Remove it, or set it for other seats."
            )


def check_url(model: str, base_url: str) -> None:
    try:
        parts = urlsplit(base_url)
        is_url = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_url = False
    if not is_url:
        raise InputError(f"The base URL for {model} must look like http://HOST:PORT/PATH.")
    if "@" in parts.netloc:
        raise InputError(f"The base URL for {model} holds a user name or password. Remove it, and use api_key_env=.")
    if parts.query or parts.fragment:
        raise InputError(
            f"The base URL for {model} cannot have a query, since a path is added to it. For Azure, use "
            "https://RESOURCE.openai.azure.com/openai/v1/, which needs no api-version."
        )


def check_urls_used(endpoints: Sequence[Endpoint], config: RunConfig) -> None:
    """A URL that no seat took, beside a seat that goes to its provider's own, is most likely meant for that seat."""
    groups = {"": config, "learner.": config.learner, "rival.": getattr(config, "rival", ModelKeys())}
    groups |= {f"seats.{name}.": config.seats.of(name) for name in config.seats.model_dump()}
    public = [endpoint.model for endpoint in endpoints if endpoint.hosted and not endpoint.base_url]
    for prefix, keys in groups.items():
        if public and keys.base_url and keys.base_url not in {endpoint.base_url for endpoint in endpoints}:
            raise InputError(
                f"{prefix}base_url reaches no seat, and {public[0]} would go to its provider. Move or remove it."
            )
    for prefix in ("rival.", "learner."):
        model = groups[prefix].model or ""
        provider = model.partition("/")[0]
        private = any(endpoint.base_url for endpoint in endpoints if endpoint.provider == provider)
        if model in public and private and not groups[prefix].base_url:
            raise InputError(
                f"{model} would go to its provider, while another seat has a server of its own. "
                f"Give {prefix}base_url=, even if that is the provider's address."
            )


def check_usable(endpoint: Endpoint, config: RunConfig) -> None:
    if config.budget.usd is not None and endpoint.price is None:
        raise InputError(
            f"budget.usd needs a price, and none is known for {endpoint.model}. Give dollars per million tokens "
            "with price.input= and price.output= (or seats.SEAT.price...), or cap budget.tokens= instead."
        )
    if config.dry_run:
        return
    if endpoint.hosted and not endpoint.api_key:
        raise InputError(
            f"{endpoint.model} needs a key. Set {endpoint.provider.upper()}_API_KEY, or the variable that "
            "api_key_env= names."
        )
    if endpoint.provider == "hf":
        if not (find_spec("torch") and find_spec("transformers")):
            raise InputError(f"{endpoint.model} {NEEDS_LOCAL}. Or choose model=sim, or a hosted model.")
        if endpoint.name.startswith((".", "/")) and not config.ray.address and not Path(endpoint.name).is_dir():
            raise InputError(f"{endpoint.model}: there is no such folder. Check the path.")
