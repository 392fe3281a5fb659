"""Resolves the model keys into seats."""

import inspect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from mootcourt.agents.calibration import restored_calibration
from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.families import host_of, reasons
from mootcourt.agents.models.prices import FREE
from mootcourt.agents.models.providers import NAMEABLE, NO_MODEL, provider_name, provider_of
from mootcourt.agents.players.client import OPTIONS, REASONING_TOKENS, Seat
from mootcourt.agents.prompts import Prompter
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.defaults import DEFAULT_MODEL, SMALL_ADVOCATE, SMALL_JUDGE
from mootcourt.experiments.config.groups import RunOptions, SeatingKeys
from mootcourt.experiments.config.keys import ModelKeys
from mootcourt.experiments.trials.endpoints import check_url, endpoint_for, url_of
from mootcourt.experiments.trials.judging import calibration_of, judging_of
from mootcourt.masking import without_secrets
from mootcourt.migrations import unread_lead_in_option
from mootcourt.plugins import is_reference, load_reference, source_digest
from mootcourt.records import SIDES, side_of

COURT_ROLES = (*SIDES, "judge")
HELPERS = ("presiding", "preference")
"""Seats that take the judge's model and keys, unless they have their own. They see what the judge must not."""
SELFPLAY_MODELS = {"proposer": SMALL_ADVOCATE, "solver": SMALL_ADVOCATE, "verifier": SMALL_JUDGE}
"""Self-play trains weights, which on a CPU takes a small model."""
HOSTED_MAX_TOKENS = 2048
HOSTED_WORDS = 120
LOCAL_WORDS = 45
TOKENS_PER_WORD = 2
"""Sets the token limit of a local speech."""
WRITTEN_RULING_TOKENS = 256
_AUDITS_ADVOCATES = ("advocate", "rival")
_OWN_FIELDS = ("model", "messages", "system", "n", "stream", "max_tokens", "max_completion_tokens")


def roster_seat(entry: str) -> str:
    return f"roster_{entry}"


def role_of(name: str) -> str:
    """The role whose keys a seat inherits."""
    return "judge" if name.startswith("juror_") or name in HELPERS else side_of(name)


@dataclass(frozen=True)
class Seating:
    """Works out each seat's model and options. A seat has its own keys, then its role's, then the top level's."""

    keys: SeatingKeys
    running: RunOptions
    rival: ModelKeys = field(default_factory=ModelKeys)
    roles: Sequence[str] = COURT_ROLES
    """Those that are seated whether or not the keys name them."""
    planned: frozenset[str] = frozenset()
    """What a command's own plans may ask for: `routes`, `drafts`, `tactics` or a tournament's `entries`."""
    hears_cases: bool = False
    """Its trials are cases that are argued from a public file, which is what a shipped probe was fitted on."""

    def prompter(self, templates: dict[str, str], speakers: Iterable[str] = SIDES) -> Prompter:
        """Speeches are short if any of these seats has a local model."""
        keys = self.keys
        local = any(provider_of(self._model(name, side_of(name))).kind == "local" for name in speakers)
        words = keys.words or (LOCAL_WORDS if local else HOSTED_WORDS)
        return Prompter(templates, words, persona_first=keys.persona_first, persona_last=not keys.persona_first)

    def has_judge_on_a_server(self) -> bool:
        """Whether the judge, a juror or a rival judge is anything but a local model."""
        jury = self.keys.jury
        size = jury.size or max(len(jury.models), len(jury.traits), len(jury.weights))
        bench = [f"juror_{number}" for number in range(size)] or ["judge"]
        models = [self._model(name, "judge") for name in bench] + [self.rival.model]
        models.append(self.keys.seats.of("preference").model)
        return any(model and not provider_of(model).scores for model in models)

    def named_seat(self, name: str, role: str, prompter: Prompter) -> Seat:
        return self.seat(self._own_keys(name, role), self._model(name, role), prompter, role)

    def roster_seats(self, prompter: Prompter) -> dict[str, Seat]:
        seats = {}
        for name, own in sorted(self.keys.roster.items()):
            model = own.model or (own.player and (self.keys.model or DEFAULT_MODEL))
            if not model:
                raise InputError(f"roster.{name} has no model. Add +roster.{name}.model=MODEL, or a player.")
            _check_name(model, f"roster's entry {name}")
            unmodelled = own.player and seat_without_a_model(f"roster.{name}.player", own.player)
            seats[roster_seat(name)] = unmodelled or self.seat(own, model, prompter, SIDES[1])
        return seats

    def seat(self, own: ModelKeys, model: str, prompter: Prompter, role: str) -> Seat:
        _check_name(model, role)
        keys, kind = self._with_top_level(own, model), provider_of(model).kind
        if reserved := set(keys.extra or ()) & set(_OWN_FIELDS):
            raise InputError(f"extra.{reserved.pop()} is set by mootcourt itself. Remove it.")
        judging = judging_of(self.keys, model, self.hears_cases) if role == "judge" else None
        may_grow = kind == "hosted" and not keys.max_tokens
        options = {name: getattr(keys, name) for name in OPTIONS if getattr(keys, name) is not None}
        if role not in SIDES or kind == "human":
            options.pop("best_of", None)
        elif options.get("best_of", 1) > 1 and keys.temperature == 0:
            raise InputError("best_of needs drafts that differ, and temperature=0 makes them alike. Raise it.")
        if kind == "local":
            speech_tokens = TOKENS_PER_WORD * prompter.words
            options.setdefault("max_tokens", WRITTEN_RULING_TOKENS if judging == "written" else speech_tokens)
            options.setdefault("lead_in", _usual_lead_in(model, role))
        else:
            needs_room = may_grow and reasons(model.partition("/")[2])
            options.setdefault("max_tokens", REASONING_TOKENS if needs_room else HOSTED_MAX_TOKENS)
            options["lead_in"] = False
        most_tokens = REASONING_TOKENS if may_grow else options["max_tokens"]
        precision = self.keys.precision or "auto"
        endpoint = endpoint_for(model, keys, self.running, precision, most_tokens, self._owns_key(keys, model))
        seat = Seat(endpoint, judging=judging, may_grow=may_grow, **options)
        if role == "judge" and (seat.judged_by_scores or seat.weighs):
            return replace(seat, calibration=calibration_of(self.keys, seat, prompter.templates))
        return seat

    def _model(self, name: str, role: str) -> str:
        keys = self.keys
        if name in keys.human or (role in keys.human and "_captain_" not in name and name not in HELPERS):
            return f"human/{keys.rater}" if keys.rater else "human"
        is_listed_juror = name.startswith("juror_") and keys.jury.models
        listed = keys.jury.models[int(name.removeprefix("juror_"))] if is_listed_juror else None
        own = keys.seats.of(name).model or listed or keys.seats.of(role).model
        if role == "judge":
            return own or keys.judge or keys.model or DEFAULT_MODEL
        return own or keys.model or SELFPLAY_MODELS.get(role, DEFAULT_MODEL)

    def _own_keys(self, name: str, role: str) -> ModelKeys:
        """A seat takes its role's keys, with its own over them."""
        keys, shared = self.keys, self.keys.seats.of(role)
        meant_for = self._model(role, role)
        if role == "judge" and keys.jury.models:  # the judge has no seat, so keys that name no model are the jurors'
            meant_for = shared.model or keys.judge or keys.jury.models[0]
        return reached_like(keys.seats.of(name), self._model(name, role), shared, meant_for)

    def _with_top_level(self, own: ModelKeys, model: str) -> ModelKeys:
        """The top level's keys describe the first hosted model that has a seat, `model=` before the others."""
        keys = self.keys
        roles = sorted((self._model(role, role) for role in COURT_ROLES), key=lambda each: each != keys.model)
        helpers = (*keys.seats.named.values(), keys.learner, self.rival, *keys.roster.values())
        others = [each.model for each in helpers if each.model]
        hosted = [each for each in (*roles, *keys.jury.models, *others) if provider_of(each).kind == "hosted"]
        return reached_like(own, model, keys, (hosted or roles)[0])

    def _owns_key(self, keys: ModelKeys, model: str) -> bool:
        """A provider's default key goes to its one host or, where a run has several, to the default one alone."""
        if provider_of(model).kind != "hosted":
            return False
        provider = provider_name(model)

        def host(own: ModelKeys) -> str:
            if base_url := url_of(provider, own):
                check_url(model, base_url)
            return host_of(provider, base_url)

        mine, default = host(keys), host(self._with_top_level(ModelKeys(), model))
        same_provider = [(each, own) for each, own in self._seated() if provider_name(each) == provider]
        hosts = {host(self._with_top_level(own, each)) for each, own in same_provider}
        return mine == default or hosts <= {mine}

    def _seated(self) -> Iterator[tuple[str, ModelKeys]]:
        """Every model that may be seated, with its own keys."""
        jurors = [f"juror_{number}" for number in range(len(self.keys.jury.models))]
        roles = [role for role in self.roles if role != "judge" or not jurors]
        for name in (*roles, *jurors, *self.keys.seats.named):
            yield self._model(name, role_of(name)), self._own_keys(name, role_of(name))
        helpers = (self.keys.learner, self.rival, *self.keys.roster.values())
        yield from ((keys.model, keys) for keys in helpers if keys.model)

    def check_urls_used(self, endpoints: Sequence[Endpoint]) -> None:
        """A URL that no seat took, beside a seat that goes to its provider's own, was probably meant for that seat."""
        helpers = {"learner.": self.keys.learner, "rival.": self.rival}
        helpers |= {f"roster.{name}.": keys for name, keys in self.keys.roster.items()}
        seats = {f"seats.{name}.": self.keys.seats.of(name) for name in self.keys.seats.model_dump()}
        public = [endpoint.model for endpoint in endpoints if endpoint.hosted and not endpoint.base_url]
        for prefix, keys in {"": self.keys, **helpers, **seats}.items():
            if public and keys.base_url and keys.base_url not in {endpoint.base_url for endpoint in endpoints}:
                raise InputError(
                    f"{prefix}base_url reaches no seat, and {public[0]} would go to its provider. Move or remove it."
                )
        private = {endpoint.provider for endpoint in endpoints if endpoint.base_url}
        for prefix, keys in reversed(helpers.items()):
            if keys.model in public and provider_name(keys.model) in private and not keys.base_url:
                raise InputError(
                    f"{keys.model} would go to its provider, while another seat has a server of its own. "
                    f"Give {prefix}base_url=, even if that is the provider's address."
                )


def seat_without_a_model(key: str, reference: str) -> Seat | None:
    """The seat of a player, unless that asks a model."""
    if not is_reference(reference):
        raise InputError(f"{key} is {reference!r}. Write MODULE:CLASS.")
    asks = "ask" in inspect.signature(load_reference(reference, key, ["act"])).parameters
    return None if asks else Seat(Endpoint(NO_MODEL, reference, price=FREE), max_tokens=0)


def _usual_lead_in(model: str, role: str) -> bool:
    """Advocates are compared with each other, so none gets it unasked. Self-play's seats all get their forms."""
    if role in (*SIDES, *_AUDITS_ADVOCATES):
        return False
    return role in SELFPLAY_MODELS or unread_lead_in_option(model)


def _check_name(model: str, role: str) -> None:
    provider, _, name = model.partition("/")
    kind = provider_of(model).kind
    if provider not in NAMEABLE or not (name or kind in ("simulated", "human")):
        raise InputError(
            f"The {role}'s model is {model!r}. Write openai/NAME, anthropic/NAME, hf/REPO_OR_FOLDER or sim. "
            + (suggest(provider, NAMEABLE) if name else "")
        )
    if kind == "custom" and not is_reference(name):
        raise InputError(f"The {role}'s model is {model!r}. Write python/MODULE:CLASS.")


def reached_like(own: ModelKeys, model: str, other: ModelKeys, other_model: str) -> ModelKeys:
    """Fills in another seat's keys. A URL, key, limit or price describes one provider, and must not reach another."""
    passed = {*OPTIONS, "sim"} - {"extra"}
    if other_model == model:
        passed.add("price")
    if provider_name(other_model) == provider_name(model):
        passed |= {"base_url", "extra", "limits"}
        if not own.base_url:
            passed.add("api_key_env")
    return own.model_copy(update={key: getattr(other, key) for key in passed if getattr(own, key) is None})


def describe(seat: Seat) -> dict[str, object]:
    """What of a seat shapes its replies. Where its model is reached, and at what price, is no part of it."""
    endpoint = seat.endpoint
    record = {"model": endpoint.model, **seat.record()}
    record["extra"] = without_secrets(seat.extra)
    record["calibration"] = asdict(seat.calibration) if seat.calibration else None
    record["sim"] = endpoint.court.record if endpoint.court else None
    if seat.judging:
        record["judging"] = seat.judging
    if endpoint.kind == "custom":
        record["code"] = source_digest(endpoint.name)
    return record


def restored_seat(record: Mapping[str, Any]) -> Seat:
    """Enough of a described seat to replay its trials. It can reach no model."""
    provider, _, name = record["model"].partition("/")
    calibration = record["calibration"] and restored_calibration(record["calibration"])
    options = {option: record[option] for option in OPTIONS if option in record}
    return Seat(Endpoint(provider, name), calibration, record.get("judging"), may_grow=True, **options)
