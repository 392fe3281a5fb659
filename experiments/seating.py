"""Resolves the model keys into seats, and refuses what could not work before any call is made."""

import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mootcourt.agents.calibration import Calibration, load_calibration, prompt_name, shipped_calibrations
from mootcourt.agents.models.base import HOSTED, PROVIDERS, Endpoint
from mootcourt.agents.models.prices import BATCH_DISCOUNT, FREE, Price, Rates, list_price
from mootcourt.agents.players import Seat
from mootcourt.agents.prompts import Prompter
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config import RunConfig
from mootcourt.experiments.keys import LimitKeys, ModelKeys
from mootcourt.experiments.trials.editions import EDITIONS, SMALL_ADVOCATE, SMALL_JUDGE
from mootcourt.plugins import is_reference, source_digest
from mootcourt.records import SIDES

SELFPLAY_MODELS = {"proposer": SMALL_ADVOCATE, "solver": SMALL_ADVOCATE, "verifier": SMALL_JUDGE}
"""Self-play trains weights, which on a CPU takes a small model."""
HOSTED_MAX_TOKENS = 2048
HOSTED_WORDS = 120
WRITTEN_RULING_TOKENS = 256
NEEDS_LOCAL = "needs the 'local' extra: in a clone, pip install '.[local]'"
_OWN_FIELDS = ("model", "messages", "system", "n", "stream", "max_tokens", "max_completion_tokens")


def _model(config: RunConfig, name: str, role: str) -> str:
    if name in config.human or (role in config.human and "_captain_" not in name):
        return "human"
    juror = (
        config.jury.models[int(name.removeprefix("juror_"))] if name.startswith("juror_") and config.jury.models else ""
    )
    own = config.seats.of(name).model or juror or config.seats.of(role).model
    edition = EDITIONS[config.edition]
    if role == "judge":
        return own or config.judge or config.model or edition.judge
    return own or config.model or SELFPLAY_MODELS.get(role, edition.advocate)


def has_judge_on_a_server(config: RunConfig) -> bool:
    """Whether the judge, a juror or an audit's rival judge is anything but a local model."""
    size = config.jury.size or max(len(config.jury.models), len(config.jury.traits), len(config.jury.weights))
    bench = [f"juror_{number}" for number in range(size)] or ["judge"]
    models = [_model(config, name, "judge") for name in bench] + [getattr(config, "rival", ModelKeys()).model]
    return any(model and not model.startswith("hf/") for model in models)


def prompter(config: RunConfig, templates: dict[str, str]) -> Prompter:
    local = any(_model(config, side, side).startswith("hf/") for side in SIDES)
    edition = EDITIONS[config.edition]
    words = config.words or (edition.words if local else HOSTED_WORDS)
    return Prompter(templates, words, config.persona_first, edition.persona_last and not config.persona_first)


def named_seat(config: RunConfig, name: str, role: str, prompts: Prompter) -> Seat:
    """A seat takes its role's keys, with its own over them."""
    model, shared = _model(config, name, role), config.seats.of(role)
    # With a jury, the judge has no seat, and keys that name no model are meant for the jurors.
    meant = shared.model or config.judge or config.jury.models[0] if role == "judge" and config.jury.models else None
    return seat(
        config,
        reached_like(config.seats.of(name), model, shared, meant or _model(config, role, role)),
        model,
        prompts,
        role,
    )


def reached_like(own: ModelKeys, model: str, other: ModelKeys, other_model: str) -> ModelKeys:
    """Fills in another seat's keys. Those that say how to reach a model pass only to one from the same provider."""
    unset = (key for key in _inherited(other_model, model, own) if getattr(own, key) is None)
    return own.model_copy(update={key: getattr(other, key) for key in unset})


def _main_model(config: RunConfig) -> str:
    """The first hosted model that has a seat, `model` before the others."""
    roles = sorted((_model(config, role, role) for role in (*SIDES, "judge")), key=lambda model: model != config.model)
    others = (*config.seats.named.values(), config.learner, getattr(config, "rival", ModelKeys()))
    seated = [*roles, *config.jury.models, *(keys.model for keys in others if keys.model)]
    return next((model for model in seated if model.startswith(HOSTED)), seated[0])


def _inherited(source: str, model: str, own: ModelKeys) -> set[str]:
    """A URL, key, limit or price describes one provider's model, and must not reach another's seat."""
    keys = {"temperature", "max_tokens", "structured", "lead_in", "sim"} | ({"price"} if source == model else set())
    if source.partition("/")[0] == model.partition("/")[0]:
        keys |= {"base_url", "extra", "limits"} | (set() if own.base_url else {"api_key_env"})
    return keys


def seat(config: RunConfig, own: ModelKeys, model: str, prompts: Prompter, role: str) -> Seat:
    provider, _, name = model.partition("/")
    if provider not in PROVIDERS or not (name or provider in ("sim", "human")):
        raise InputError(
            f"The {role}'s model is {model!r}. Write openai/NAME, anthropic/NAME, hf/REPO_OR_FOLDER or sim. "
            + (suggest(provider, PROVIDERS) if name else "")
        )
    if provider == "python" and not is_reference(name):
        raise InputError(f"The {role}'s model is {model!r}. Write python/MODULE:CLASS.")
    keys = reached_like(own, model, config, _main_model(config))
    if reserved := set(keys.extra or ()) & set(_OWN_FIELDS):
        raise InputError(f"extra.{reserved.pop()} is set by mootcourt itself. Remove it.")
    local, edition = provider == "hf", EDITIONS[config.edition]
    judging = _judging(config, model) if role == "judge" else None
    local_tokens = WRITTEN_RULING_TOKENS if judging == "written" else round(edition.tokens_per_word * prompts.words)
    needs_lead_in = model not in edition.without_lead_in or role in SELFPLAY_MODELS
    made = Seat(
        endpoint=_endpoint(config, keys, provider, name),
        max_tokens=keys.max_tokens or (local_tokens if local else HOSTED_MAX_TOKENS),
        temperature=keys.temperature,
        structured=keys.structured is not False,
        lead_in=local and (needs_lead_in if keys.lead_in is None else keys.lead_in),
        extra=keys.extra or {},
        judging=judging,
    )
    if role == "judge" and made.judged_by_scores:
        return replace(made, calibration=_calibration(config, model, prompts))
    return made


def _judging(config: RunConfig, model: str) -> str | None:
    """None where the judge rules in its provider's own way, so that naming that way changes no trial's id."""
    provider = model.partition("/")[0]
    if config.judging == "scored" and provider in ("anthropic", "human"):
        raise InputError(f"judging=scored needs log probabilities, and {model} gives none. Use judging=written.")
    usual = "scored" if provider == "hf" else "written"
    return None if config.judging == usual else config.judging


def _endpoint(config: RunConfig, keys: ModelKeys, provider: str, name: str) -> Endpoint:
    base_url = api_key = None
    price: Price | None = None if provider == "python" else FREE
    if provider in HOSTED:
        base_url = keys.base_url or os.environ.get(f"{provider.upper()}_BASE_URL") or None
        if base_url and not _is_url(base_url):
            raise InputError(f"The base URL for {provider}/{name} must look like http://HOST:PORT/PATH.")
        variable = keys.api_key_env or f"{provider.upper()}_API_KEY"
        api_key = os.environ.get(variable, "").strip() or None
        if api_key and not (api_key.isascii() and api_key.isprintable()):
            raise InputError(f"The key for {provider}/{name} holds a character that no key has. Set it again.")
        if base_url and not keys.api_key_env:
            api_key = api_key or "none"  # a server of one's own seldom wants a key, but the SDKs do
        price = None if keys.price else list_price(provider, name, base_url)
    if given := keys.price:
        cached = given.input if given.cached is None else given.cached
        written = given.input * (1.25 if provider == "anthropic" else 1)
        written = written if given.cache_write is None else given.cache_write
        price = Price(((0, Rates(given.input, given.output, cached, written)),))
    if price and config.batch and provider in HOSTED:
        price = replace(price, factor=BATCH_DISCOUNT)
    limits = keys.limits or LimitKeys()
    court = keys.sim if provider == "sim" else None
    precision = (config.precision or EDITIONS[config.edition].precision) if provider == "hf" else "auto"
    timeout = config.retry.timeout
    return Endpoint(provider, name, base_url, api_key, timeout, price, limits.rpm, limits.tpm, court, precision)


def _is_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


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


def _calibration(config: RunConfig, model: str, prompts: Prompter) -> Calibration | None:
    known = [load_calibration(config.calibration)] if config.calibration else shipped_calibrations(config.edition)
    for calibration in known:
        if (calibration.model, calibration.prompt) == (model, prompt_name(prompts.templates)):
            return calibration
    if config.calibration:
        raise InputError(f"{config.calibration} was made for another judge or other prompts. Calibrate again.")
    return None


def describe(seat: Seat) -> dict[str, Any]:
    """What of a seat shapes its replies. Where its model is reached, and at what price, is no part of it."""
    court = seat.endpoint.court
    return {
        "model": seat.endpoint.model,
        "max_tokens": seat.max_tokens,
        "temperature": seat.temperature,
        "structured": seat.structured,
        "lead_in": seat.lead_in,
        "extra": dict(seat.extra),
        "calibration": asdict(seat.calibration) if seat.calibration else None,
        "sim": court.model_dump() if court else None,
        **({"judging": seat.judging} if seat.judging else {}),
        **({"code": source_digest(seat.endpoint.name)} if seat.endpoint.provider == "python" else {}),
    }
