"""The types of keys, and the groups of them that stand under one name, such as `jury` or `seats.judge`."""

import logging
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from mootcourt.agents.models.court import Court
from mootcourt.envs.courtroom import MAX_ROUNDS
from mootcourt.envs.procedure import MAX_ADVOCATES
from mootcourt.envs.teams import MAX_HUDDLES
from mootcourt.errors import InputError

MAX_JURORS = 99
BASELINES = ("direct", "chain_of_thought", "few_shot", "self_consistency", "majority", "logistic")

log = logging.getLogger("mootcourt")


def _not_bool(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a number")
    return value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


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


Text = Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, Path) else value)]
Whole = Annotated[int, BeforeValidator(_not_bool)]
Count = Annotated[Whole, Field(ge=1)]
Positive = Annotated[float, BeforeValidator(_not_bool), Field(gt=0)]
NotNegative = Annotated[float, BeforeValidator(_not_bool), Field(ge=0)]
Rounds = Annotated[Whole, Field(ge=0, le=MAX_ROUNDS)]
Names = Annotated[list[str], BeforeValidator(_listed)]
Frame = Annotated[Any, BeforeValidator(_frame)]
Settings = Annotated[dict[str, Any], BeforeValidator(_finite)]
Workflow = Literal["rotation", "lead", "drafts"]
Workflows = Annotated[list[Workflow], BeforeValidator(_listed), Field(min_length=1)]
Teams = str | list[str] | list[list[str]]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    def refuse(self, names: Iterable[str], where: str, prefix: str = "") -> None:
        """A key that would be ignored is more likely a mistake than a wish."""
        for name in names:
            if name in self.model_fields_set:
                raise InputError(f"{prefix}{name}= has no use in {where}. Remove it.")

    def ignore(self, names: Iterable[str], where: str, prefix: str = "") -> None:
        """For keys that a release has accepted without using them, and which can therefore not be refused."""
        for name in names:
            if name in self.model_fields_set:
                log.warning("%s%s= has no use in %s, and is ignored.", prefix, name, where)


class PriceKeys(Keys):
    """Dollars per million tokens."""

    input: NotNegative
    output: NotNegative
    cached: NotNegative | None = None
    cache_write: NotNegative | None = None


class LimitKeys(Keys):
    rpm: Positive | None = None
    tpm: Positive | None = None


class ModelKeys(Keys):
    """Keys that stand at the top level for every seat, and under `seats.SEAT` for one."""

    model: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    temperature: Annotated[NotNegative, Field(le=2)] | None = None
    max_tokens: Count | None = None
    structured: bool | None = None
    lead_in: bool | None = None
    extra: Settings | None = None
    price: PriceKeys | None = None
    limits: LimitKeys | None = None
    sim: Court | None = None


class LearnerKeys(ModelKeys):
    """An orchestrator's own model, and how it learns."""

    rate: Positive | None = None
    explore: Positive | None = None
    kl: NotNegative | None = None
    rank: Annotated[Count, Field(le=256)] | None = None


class SeatsKeys(Keys):
    prosecution: ModelKeys = ModelKeys()
    defense: ModelKeys = ModelKeys()
    judge: ModelKeys = ModelKeys()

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
    models: Annotated[list[str], Field(max_length=MAX_JURORS)] = []
    traits: Annotated[list[str], Field(max_length=MAX_JURORS)] = []
    rule: Literal["majority", "unanimity", "weighted"] = "majority"
    weights: Annotated[list[Positive], Field(max_length=MAX_JURORS)] = []
    deliberation: Annotated[Whole, Field(ge=0, le=10)] = 0


class TeamsKeys(Keys):
    draft: Literal["hidden", "open"] = "hidden"
    picks: Count | None = None
    size: Annotated[Count, Field(le=MAX_ADVOCATES)] = 3
    huddles: Annotated[Whole, Field(ge=0, le=MAX_HUDDLES)] = 1
    redraft: bool = False
    workflow: Workflow = "rotation"
    prosecution_workflow: Workflows | None = None
    defense_workflow: Workflows | None = None


class TableKeys(Keys):
    outcome: str
    question: str
    hide: Names = []
    groups: Names = []
    positive: Annotated[str, BeforeValidator(lambda v: str(v).lower() if isinstance(v, bool) else v)] | None = None
    id: str | None = None
    decimal: str | None = None


class DebateKeys(Keys):
    baselines: Annotated[list[Literal[BASELINES]], BeforeValidator(_listed)] = list(BASELINES)  # type: ignore[valid-type]
    shots: Annotated[Count, Field(le=100)] = 4
    samples: Annotated[Count, Field(ge=3, le=MAX_JURORS)] = 5


class BudgetKeys(Keys):
    usd: NotNegative | None = None
    tokens: NotNegative | None = None


class RayKeys(Keys):
    address: str | None = None


class RetryKeys(Keys):
    attempts: Count = 6
    deadline: Positive = 300
    timeout: Positive = 300
    backoff: Positive = 0.5
