"""How a seat's model is reached and priced, and what is refused about that before any call."""

import os
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.families import batch_factor, host_of
from mootcourt.agents.models.prices import FREE, Price, Rates, list_price
from mootcourt.agents.models.providers import provider_name, provider_of
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import RunOptions
from mootcourt.experiments.config.keys import LimitKeys, ModelKeys, PriceKeys

NEEDS_LOCAL = "needs the 'local' extra: in a clone, pip install '.[local]'"
SECONDS_PER_TOKEN = 3600 / 128_000
"""What Anthropic's SDK allows for a reply."""


def url_of(provider: str, keys: ModelKeys) -> str | None:
    return keys.base_url or os.environ.get(f"{provider.upper()}_BASE_URL") or None


def endpoint_for(
    model: str, keys: ModelKeys, running: RunOptions, precision: str, most_tokens: int, owns_key: bool
) -> Endpoint:
    """`owns_key` is whether this seat's host may have the provider's default key."""
    provider, _, name = model.partition("/")
    kind, limits, timeout = provider_of(model).kind, keys.limits or LimitKeys(), running.retry.timeout
    price = _given_price(model, keys.price) if keys.price else None
    endpoint = Endpoint(provider, name, timeout=timeout, price=price or FREE, rpm=limits.rpm, tpm=limits.tpm)
    if kind == "local":
        return replace(endpoint, precision=precision)
    if kind == "simulated":
        return replace(endpoint, court=keys.sim)
    if kind == "custom":
        return replace(endpoint, price=price)
    if kind != "hosted":
        return endpoint
    base_url = url_of(provider, keys)
    api_key = _key(model, keys, base_url, owns_key)
    _check_sampling(model, keys, base_url)
    price = price or list_price(provider, name, base_url)
    if price and running.batch:
        price = replace(price, factor=batch_factor(provider, base_url))
    if "timeout" not in running.retry.model_fields_set:
        timeout = max(timeout, SECONDS_PER_TOKEN * most_tokens)
    return replace(endpoint, base_url=base_url, api_key=api_key, timeout=timeout, price=price)


def _key(model: str, keys: ModelKeys, base_url: str | None, owns_key: bool) -> str | None:
    default = f"{provider_name(model).upper()}_API_KEY" if owns_key else ""
    api_key = os.environ.get(keys.api_key_env or default, "").strip() or None
    if api_key and not (api_key.isascii() and api_key.isprintable()):
        raise InputError(f"The key for {model} holds a character that no key has. Set it again.")
    if base_url and not keys.api_key_env:
        return api_key or "none"  # a server of one's own seldom wants a key, but the SDKs do
    return api_key


def _given_price(model: str, given: PriceKeys) -> Price:
    cached = given.input if given.cached is None else given.cached
    written = given.input * provider_of(model).cache_write if given.cache_write is None else given.cache_write
    return Price(((0, Rates(given.input, given.output, cached, written)),), given=True)


def _check_sampling(model: str, keys: ModelKeys, base_url: str | None) -> None:
    """Other servers that speak a provider's API may take what its own host refuses, and are left to say so."""
    name, provider = provider_name(model), provider_of(model)
    given = [f"extra.{field}" for field in provider.refuses if field in (keys.extra or {})]
    given += [field for field in provider.refuses if getattr(keys, field, None) is not None]
    if given and host_of(name, base_url) == provider.host:
        raise InputError(
            f"{name.title()}'s API refuses {given[0]}=, and {model} has it. Remove it, or set it for other seats."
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


def check_priced(endpoint: Endpoint, key: str, otherwise: str) -> None:
    if endpoint.price is None:
        raise InputError(
            f"{key} needs a price, and none is known for {endpoint.model}. Give dollars per million tokens with "
            f"price.input= and price.output= (or seats.SEAT.price... or +roster.NAME.price...), or {otherwise} instead."
        )


def check_usable(endpoint: Endpoint, running: RunOptions) -> None:
    if running.budget.usd is not None:
        check_priced(endpoint, "budget.usd", "cap budget.tokens=")
    if running.dry_run:
        return
    if endpoint.hosted and not endpoint.api_key:
        raise InputError(
            f"{endpoint.model} needs a key. Set {endpoint.provider.upper()}_API_KEY, or the variable that "
            "api_key_env= names."
        )
    if endpoint.local and endpoint.can.connect:
        if not (find_spec("torch") and find_spec("transformers")):
            raise InputError(f"{endpoint.model} {NEEDS_LOCAL}. Or choose model=sim, or a hosted model.")
        if endpoint.name.startswith((".", "/")) and not running.ray.address and not Path(endpoint.name).is_dir():
            raise InputError(f"{endpoint.model}: there is no such folder. Check the path.")
