"""Every command's keys, with their ranges and defaults, and the message for one that is wrong."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import BaseModel, Field, ValidationError

from mootcourt.envs.selfplay import MAX_ATTEMPTS
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.groups import CaseKeys, DesignKeys, RunOptions, SeatingKeys
from mootcourt.experiments.config.keys import Count, Keys, ModelKeys, Names, NotNegative, Text, Whole
from mootcourt.masking import without_secrets

G = TypeVar("G", bound=Keys)
COURT_KEYS = (
    *("cases", "limit", "columns", "parties", "verdicts", "table", "traits", "prosecution", "defense", "opponents"),
    *("orchestrator", "mode", "procedure", "rounds", "max_issues", "jury", "teams", "debate", "polls", "swap"),
    *("judge", "calibration", "persona_first", "judging", "balance", "measure"),
)
PROBES = ("evidence", "consistency", "order", "length", "name", "sex", "command", "own_model", "traits")


class RunConfig(RunOptions, DesignKeys, CaseKeys, SeatingKeys):
    def part(self, group: type[G]) -> G:
        """One group of these keys, which still knows which of them the user gave."""
        values = {name: getattr(self, name) for name in group.model_fields}
        return group.model_construct(self.model_fields_set & values.keys(), **values)


class AuditConfig(RunConfig):
    source: Text | None = None
    rival: ModelKeys = ModelKeys()
    probes: list[Literal[PROBES]] = Field(default_factory=lambda: list(PROBES))  # type: ignore[valid-type]


class SearchConfig(RunConfig):
    trials: Annotated[Count, Field(ge=20)] = 1000
    side: Literal["prosecution", "defense"] = "defense"
    confirm: Annotated[float, Field(gt=0, lt=1)] = 0.15
    wave: Count = 40


class SelectConfig(RunConfig):
    side: Literal["prosecution", "defense"] = "defense"
    reward: Literal["confidence", "log_odds", "verdict"] | None = None
    cost_weight: NotNegative = 0


class TrainConfig(SelectConfig):
    policy: str = "gradient"
    estimator: Literal["baseline", "rloo", "grpo", "dr_grpo", "hdpo"] = "grpo"
    trials: Annotated[Whole, Field(ge=0)] = 2000
    group: Annotated[Count, Field(le=1000)] = 8
    wave: Count = 32
    holdout: Annotated[float, Field(gt=0, lt=1)] = 0.3
    evaluations: Count | None = None
    scouting: Count | None = None
    source: Text | None = None
    rival: ModelKeys = ModelKeys()


class SelfplayConfig(RunConfig):
    recipe: str = "skills"
    documents: Text | None = None
    families: Names = Field(default_factory=list)
    skills: Names = Field(default_factory=list)
    tasks: Count = 320
    wave: Count = 16
    attempts: Annotated[Count, Field(le=MAX_ATTEMPTS)] = 8
    group: Count = 4
    levels: Annotated[Whole, Field(ge=0, le=100)] = 10
    verify: bool = True
    adapt: bool = True
    learn: bool = True
    shared: bool = True
    estimator: Literal["dr_grpo", "grpo", "rloo"] = "dr_grpo"
    test: Text | None = None
    validation: Text | None = None
    tests: Annotated[Whole, Field(ge=0, le=100_000)] | None = None
    checks: Count = 4


_ALWAYS_STORED = {"env_args", "learner", "teams", "jury", "debate", "ray", "retry", "imports", "players"}
C = TypeVar("C", bound=RunConfig)


def all_keys(kind: type[BaseModel], prefix: str = "") -> list[str]:
    keys = []
    for name, field in kind.model_fields.items():
        keys.append(prefix + name)
        for option in (field.annotation, *get_args(field.annotation)):
            if isinstance(option, type) and issubclass(option, BaseModel):
                keys += all_keys(option, f"{prefix}{name}.")
    return keys


def _as_given(config: C) -> C:
    """A stored config spells out every default, and a key that has no use is refused only if it was given."""
    given = config.model_dump(exclude_defaults=True)
    if isinstance(config, SelectConfig):  # whose cases, if none are named, are not the field's default
        given["cases"] = config.cases
    return type(config).model_validate(given)


def validate(kind: type[C], keys: Mapping[str, Any]) -> C:
    try:
        config = kind.model_validate(keys)
        return _as_given(config) if keys.keys() >= _ALWAYS_STORED else config
    except ValidationError as failure:
        errors = sorted(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
    error, known = errors[0], all_keys(kind)
    path = [str(part) for part in error["loc"]]
    if error["type"] == "extra_forbidden":
        value = error["input"]
        while isinstance(value, dict) and value:
            name, value = next(iter(value.items()))
            path.append(str(name))
        if path[0] == "seats" and len(path) > 2:
            known += [f"seats.{path[1]}.{key}" for key in all_keys(ModelKeys)]
        raise InputError(f"There is no key '{'.'.join(path)}'. {suggest('.'.join(path), known)}")
    while len(path) > 1 and ".".join(path) not in known:
        path.pop()
    key = ".".join(path)
    if error["type"] == "missing" and key not in ("parties", "verdicts"):
        raise InputError(f"{key} is missing. Add it.")
    # Of a union's complaints, one about a range says more than one about a type.
    same = [other for other in errors if other["loc"][0] == error["loc"][0]]
    error = next((other for other in same if "than" in other["type"]), error)
    hint = "In YAML, put quotes around words such as yes and no." if isinstance(error["input"], bool) else ""
    value, problem = without_secrets(error["input"], key), error["msg"].removeprefix("Value error, ")
    raise InputError(f"{key} cannot be {value!r}: {problem}. {hint}".strip())
