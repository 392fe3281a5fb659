"""Resolves the model keys into seats."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from mootcourt.agents.calibration import Calibration, load_calibration, prompt_name, shipped_calibrations
from mootcourt.agents.models.base import HOSTED, PROVIDERS
from mootcourt.agents.models.families import host_of, reasons
from mootcourt.agents.players.base import REASONING_TOKENS, Seat
from mootcourt.agents.prompts import Prompter
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.editions import EDITIONS, SMALL_ADVOCATE, SMALL_JUDGE
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.config.keys import ModelKeys
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.trials.endpoints import check_url, endpoint_for, url_of
from mootcourt.masking import without_secrets
from mootcourt.plugins import is_reference, source_digest
from mootcourt.records import SIDES, side_of

SELFPLAY_MODELS = {"proposer": SMALL_ADVOCATE, "solver": SMALL_ADVOCATE, "verifier": SMALL_JUDGE}
"""Self-play trains weights, which on a CPU takes a small model."""
HOSTED_MAX_TOKENS = 2048
HOSTED_WORDS = 120
WRITTEN_RULING_TOKENS = 256
_OWN_FIELDS = ("model", "messages", "system", "n", "stream", "max_tokens", "max_completion_tokens")


def _model(config: RunConfig, name: str, role: str) -> str:
    if name in config.human or (role in config.human and "_captain_" not in name):
        return f"human/{config.rater}" if config.rater else "human"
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


def prompter(config: RunConfig, templates: dict[str, str], speakers: Iterable[str] = SIDES) -> Prompter:
    """Speeches are short if any of these seats has a local model."""
    local = any(_model(config, name, side_of(name)).startswith("hf/") for name in speakers)
    edition = EDITIONS[config.edition]
    words = config.words or (edition.words if local else HOSTED_WORDS)
    return Prompter(templates, words, config.persona_first, edition.persona_last and not config.persona_first)


def named_seat(config: RunConfig, name: str, role: str, prompts: Prompter) -> Seat:
    return seat(config, _own_keys(config, name, role), _model(config, name, role), prompts, role)


def _own_keys(config: RunConfig, name: str, role: str) -> ModelKeys:
    """A seat takes its role's keys, with its own over them."""
    model, shared = _model(config, name, role), config.seats.of(role)
    # With a jury, the judge has no seat, and keys that name no model are meant for the jurors.
    meant = shared.model or config.judge or config.jury.models[0] if role == "judge" and config.jury.models else None
    return reached_like(config.seats.of(name), model, shared, meant or _model(config, role, role))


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
    makes_room = provider in HOSTED and edition.makes_room_to_reason and not keys.max_tokens
    hosted_tokens = REASONING_TOKENS if makes_room and reasons(name) else HOSTED_MAX_TOKENS
    max_tokens = keys.max_tokens or (local_tokens if local else hosted_tokens)
    most_tokens = REASONING_TOKENS if makes_room else max_tokens
    made = Seat(
        endpoint=endpoint_for(config, keys, model, most_tokens, _owns_key(config, keys, model)),
        max_tokens=max_tokens,
        temperature=keys.temperature,
        structured=keys.structured is not False,
        lead_in=local and (needs_lead_in if keys.lead_in is None else keys.lead_in),
        extra=keys.extra or {},
        judging=judging,
        may_grow=makes_room,
        masks_secrets=config.edition > 1,
    )
    if role == "judge" and made.judged_by_scores:
        return replace(made, calibration=_calibration(config, model, prompts))
    return made


def _owns_key(config: RunConfig, keys: ModelKeys, model: str) -> bool:
    """A provider's default key goes to its one host or, where a run has several, to the default one alone."""
    provider = model.partition("/")[0]
    if provider not in HOSTED:
        return False

    def host(own: ModelKeys) -> str:
        if base_url := url_of(provider, own):
            check_url(model, base_url)
        return host_of(provider, base_url)

    mine = host(keys)
    default = host(reached_like(ModelKeys(), model, config, _main_model(config)))
    hosts = {host(own) for seated, own in _seated(config) if seated.partition("/")[0] == provider}
    return mine == default or hosts <= {mine}


def _seated(config: RunConfig) -> Iterator[tuple[str, ModelKeys]]:
    """Every model that the config may seat, with the keys by which it would be reached."""
    roles = dict.fromkeys(SELFPLAY_MODELS if hasattr(config, "recipe") else (*SIDES, "judge"))
    jurors = [f"juror_{number}" for number in range(len(config.jury.models))]
    if jurors:
        del roles["judge"]
    if config.env not in (COURTROOM, TEAMS) and config.seats.named:
        roles = {}
    seated = []
    for name in (*roles, *jurors, *config.seats.named):
        role = "judge" if name.startswith("juror_") else side_of(name)
        seated.append((_model(config, name, role), _own_keys(config, name, role)))
    seated += [(keys.model, keys) for keys in (config.learner, getattr(config, "rival", ModelKeys())) if keys.model]
    for model, own in seated:
        yield model, reached_like(own, model, config, _main_model(config))


def _judging(config: RunConfig, model: str) -> str | None:
    """None where the judge rules in its provider's own way, so that naming that way changes no trial's id."""
    provider = model.partition("/")[0]
    if config.judging == "scored" and provider in ("anthropic", "human"):
        raise InputError(f"judging=scored needs log probabilities, and {model} gives none. Use judging=written.")
    usual = "scored" if provider == "hf" else "written"
    return None if config.judging == usual else config.judging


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
        "extra": without_secrets(seat.extra) if seat.masks_secrets else dict(seat.extra),
        "calibration": asdict(seat.calibration) if seat.calibration else None,
        "sim": court.record if court else None,
        **({"judging": seat.judging} if seat.judging else {}),
        **({"code": source_digest(seat.endpoint.name)} if seat.endpoint.provider == "python" else {}),
    }
