"""The types of keys, and the groups of them that stand under one name, such as `jury` or `seats.judge`."""

import logging
import math
import os
from collections.abc import Iterable, Mapping
from inspect import isfunction
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from mootcourt.agents.models.court import Court
from mootcourt.envs.courtroom import MAX_ROUNDS
from mootcourt.envs.procedure import MAX_ADVOCATES
from mootcourt.envs.teams import MAX_HUDDLES
from mootcourt.errors import InputError
from mootcourt.tables.rows import JOIN

MAX_JURORS = 99
MAX_DRAFTS = 64
MAX_ROSTER = 100
BASELINES = ("direct", "chain_of_thought", "few_shot", "self_consistency", "majority", "logistic")
TUNING = ("rank", "rate", "kl")
"""The keys under `learner` that say how weights learn."""

log = logging.getLogger("mootcourt")


def _not_bool(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a number")
    return value


def _joined(value: Any) -> Any:
    """Several columns may fill one field."""
    return JOIN.join(map(str, value)) if isinstance(value, list | tuple) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int | os.PathLike) else value


def _references(value: Any) -> Any:
    """From Python, a function stands for its `MODULE:FUNCTION`."""
    items = value if isinstance(value, list | tuple) else [value]
    return [f"{item.__module__}:{item.__qualname__}" if isfunction(item) else item for item in items]


def _finite(value: Any) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError("every number in it must be finite")
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        _finite(item)
    return value


def _frame(value: Any) -> Any:
    if not hasattr(value, "columns"):
        raise ValueError("it must be a name, a path or a DataFrame")
    return value


Text = Annotated[str, BeforeValidator(lambda value: os.fspath(value) if isinstance(value, os.PathLike) else value)]
Whole = Annotated[int, BeforeValidator(_not_bool)]
Columns = dict[str, Annotated[str, BeforeValidator(_joined)]]
Count = Annotated[Whole, Field(ge=1)]
Positive = Annotated[float, BeforeValidator(_not_bool), Field(gt=0)]
NotNegative = Annotated[float, BeforeValidator(_not_bool), Field(ge=0)]
Rounds = Annotated[Whole, Field(ge=0, le=MAX_ROUNDS)]
Listed = BeforeValidator(_listed)
Names = Annotated[list[str], Listed]
Scorers = Annotated[list[Text], BeforeValidator(_references), Field(min_length=1)]
Frame = Annotated[Any, BeforeValidator(_frame)]
Settings = Annotated[dict[str, Any], BeforeValidator(_finite)]
Workflow = Literal["rotation", "lead", "drafts"]
Workflows = Annotated[list[Workflow], Listed, Field(min_length=1)]
Mode = Literal["team", "single"]
Teams = str | list[str] | list[list[str]]


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Keys given in Python never pass through OmegaConf, which would interpolate their text."""
    both = {k: merged(base[k], v) for k, v in over.items() if isinstance(v, dict) and isinstance(base.get(k), dict)}
    return {**base, **over, **both}


class Keys(BaseModel):
    # A start uses one command's keys, so the validators of the others are never built.
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

    def refuse(self, names: Iterable[str], where: str, prefix: str = "") -> None:
        """A key that would be ignored is more likely a mistake than a wish."""
        for name in names:
            if name in self.model_fields_set:
                raise InputError(f"{prefix}{name}= has no use in {where}. Remove it.")

    def ignore(self, names: Iterable[str], where: str, prefix: str = "") -> None:
        """For keys that some jobs of a sweep use and others cannot, such as `rounds` beside several procedures."""
        for name in names:
            if name in self.model_fields_set:
                log.warning("%s%s= has no use in %s, and is ignored.", prefix, name, where)


class PriceKeys(Keys):
    """Dollars per million tokens."""

    input: NotNegative
    """Dollars for a million input tokens."""
    output: NotNegative
    """Dollars for a million output tokens."""
    cached: NotNegative | None = None
    """Dollars for a million input tokens that are read from the provider's cache."""
    cache_write: NotNegative | None = None
    """Dollars for a million input tokens that are written to the provider's cache."""


class LimitKeys(Keys):
    rpm: Positive | None = None
    """The most requests in a minute."""
    tpm: Positive | None = None
    """The most tokens in a minute."""


class ReachKeys(Keys):
    """How a model is reached."""

    base_url: str | None = None
    """The server's URL. By default it comes from `OPENAI_BASE_URL` or `ANTHROPIC_BASE_URL`."""
    api_key_env: str | None = None
    """The name of the variable that holds the API key. By default `OPENAI_API_KEY` or `ANTHROPIC_API_KEY`."""
    extra: Settings | None = None
    """Further fields for a hosted request, as in `extra.reasoning_effort=low`."""
    price: PriceKeys | None = None
    """What the model costs. By default its list price."""
    limits: LimitKeys | None = None
    """Rate limits for the model's server, across all seats and workers."""


class ReplyKeys(ReachKeys):
    model: str | None = None
    """`PROVIDER/NAME`, as in `openai/NAME`, `anthropic/NAME` or `hf/REPO_OR_FOLDER`, or `sim`. By default local."""
    temperature: Annotated[NotNegative, Field(le=2)] | None = None
    """The sampling temperature. By default the server's own, or 0.7 for a local model."""
    max_tokens: Count | None = None
    """The cap on a reply. By default 2,048, or 25,000 for a model that reasons, or twice `words` if local."""
    structured: bool | None = None
    """Ask the server to enforce the JSON form of a ruling. On by default."""


class SpeakerKeys(ReplyKeys):
    lead_in: bool | None = None
    """Give a local advocate its first words, or in self-play a form. On only in self-play and `target=weights`."""
    sim: Court | None = None
    """The effects that are planted in this seat's simulated court."""


class ModelKeys(SpeakerKeys):
    """Which model plays, and how it is called. These keys are for every seat, and under `seats.SEAT` for one."""

    best_of: Annotated[Count, Field(le=MAX_DRAFTS)] | None = None
    """An advocate drafts this many speeches, and gives the one that `seats.preference.model` rates best."""


class EntryKeys(ModelKeys):
    """An entry of a roster. In a tournament, it may also bring its own `traits`, `prompts` or `player`."""

    traits: Names | None = None
    prompts: Text | None = None
    player: str | None = None


def _entries(value: Any) -> Any:
    """In a list, each model is its own name. Under a name, a model can stand for its keys."""
    if isinstance(value, str | list | tuple):
        value = {model: model for model in _listed(value) if isinstance(model, str)} or value
    if not isinstance(value, dict):
        raise ValueError("it must list models, or give each under a name, as in +roster.small.model=MODEL")
    return {name: {"model": keys} if isinstance(keys, str) else keys for name, keys in value.items()}


Roster = Annotated[dict[str, EntryKeys], BeforeValidator(_entries), Field(max_length=MAX_ROSTER)]


class LearnerKeys(ModelKeys):
    """An orchestrator's own model or its critic's, and how it learns."""

    rate: Positive | None = None
    """The step size. By default 0.5 for `policy=gradient`, and 0.0003 for LoRA weights, except in `arithmetic`."""
    explore: Positive | None = None
    """A factor on how much a policy explores, unless it is `lora` or `playbook`. By default 1."""
    kl: NotNegative | None = None
    """The KL penalty on LoRA weights. By default 0.05 in `train`, and 0.02 in `selfplay` outside `arithmetic`."""
    rank: Annotated[Count, Field(le=256)] | None = None
    """The rank of the LoRA adapter. By default 8."""


class SeatsKeys(Keys):
    prosecution: ModelKeys = ModelKeys()
    """Model keys for the prosecution's advocates."""
    defense: ModelKeys = ModelKeys()
    """Model keys for the defense's advocates."""
    judge: ModelKeys = ModelKeys()
    """Model keys for the judge, or for every juror."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, ModelKeys] = Field(init=False)

    @property
    def named(self) -> dict[str, ModelKeys]:
        """The keys of single seats, such as `defense_1`, and of the seats of a user's own env."""
        return self.__pydantic_extra__

    def of(self, name: str) -> ModelKeys:
        return getattr(self, name) if name in type(self).model_fields else self.named.get(name, ModelKeys())


class JuryKeys(Keys):
    size: Annotated[Count, Field(le=MAX_JURORS)] | None = None
    """The number of jurors. By default the length of the jury's lists."""
    models: Annotated[list[str], Field(max_length=MAX_JURORS)] = []
    """A model for each juror. By default they all have the judge's."""
    traits: Annotated[list[str], Field(max_length=MAX_JURORS)] = []
    """A trait for each juror, from the run's pack or a built-in one, or `none`."""
    rule: Literal["majority", "unanimity", "weighted"] = "majority"
    """How the jurors' votes become a verdict."""
    weights: Annotated[list[Positive], Field(max_length=MAX_JURORS)] = []
    """A weight for each juror's vote, for `jury.rule=weighted`."""
    deliberation: Annotated[Whole, Field(ge=0, le=10)] = 0
    """Rounds in which jurors read each other's votes and grounds, and vote again. They stop once they agree."""


class TeamsKeys(Keys):
    draft: Literal["hidden", "open"] = "hidden"
    """In a `hidden` draft, captains never see each other's traits. In an `open` one, they pick in turns."""
    picks: Count | None = None
    """The traits that a captain names at each turn of an open draft. By default the whole team."""
    size: Annotated[Count, Field(le=MAX_ADVOCATES)] = 3
    """The number of advocates that a captain drafts for."""
    huddles: Annotated[Whole, Field(ge=0, le=MAX_HUDDLES)] = 1
    """The private notes that each advocate writes before the opening and before each round. Each is a call."""
    redraft: bool = False
    """Let captains change their traits between rounds."""
    workflow: Workflow = "rotation"
    """How both teams prepare each speech."""
    prosecution_workflow: Workflows | None = None
    """The prosecution's own workflow, or a list of workflows to compare."""
    defense_workflow: Workflows | None = None
    """The defense's own workflow, or a list of workflows to compare."""


class TableKeys(Keys):
    outcome: str
    """The column that holds the true answer. No seat sees it."""
    question: str
    """The question that the judge answers. The prosecution argues for yes."""
    hide: Names = []
    """Further columns that no seat sees."""
    groups: Names = []
    """Columns by which error rates are compared. They are shown unless hidden, and stored either way."""
    positive: Annotated[str, BeforeValidator(lambda v: str(v).lower() if isinstance(v, bool) else v)] | None = None
    """The outcome that means yes. It is needed unless that is spelled yes, true or 1."""
    id: str | None = None
    """The column of ids, which no seat sees. By default `id`."""
    decimal: str | None = None
    """The decimal mark, `point` or `comma`, for a column in which 1,234 could be read either way."""


class DebateKeys(Keys):
    baselines: Annotated[list[Literal[BASELINES]], Listed] = list(BASELINES)  # type: ignore[valid-type]
    """The methods that also answer each row, with no debate."""
    shots: Annotated[Count, Field(le=100)] = 4
    """The number of solved rows that `few_shot` is shown."""
    samples: Annotated[Count, Field(ge=3, le=MAX_JURORS)] = 5
    """The number of chains of thought that vote in `self_consistency`. It must be odd."""


class BudgetKeys(Keys):
    usd: NotNegative | None = None
    """The most dollars that the run may spend."""
    tokens: NotNegative | None = None
    """The most tokens that the run may use."""


class RayKeys(Keys):
    address: str | None = None
    """The `HOST:PORT` of a Ray cluster to start the workers on. By default Ray starts on this machine."""


class RetryKeys(Keys):
    attempts: Count = 6
    """The most tries at one call."""
    deadline: Positive = 300
    """A call is not tried again later than this many seconds after its first fault."""
    timeout: Positive = 300
    """Seconds to wait for one reply. Unless you set it, it grows with the cap, to an hour for 128,000 tokens."""
    backoff: Positive = 0.5
    """Seconds to wait before the first retry. Later waits double."""
