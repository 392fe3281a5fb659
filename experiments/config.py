"""Every key of every command, with its type, range and default."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, InstanceOf, ValidationError

from mootcourt.agents.models.court import Court
from mootcourt.envs.case import Case
from mootcourt.envs.courtroom import MAX_ROUNDS
from mootcourt.envs.procedure import MAX_ADVOCATES
from mootcourt.envs.teams import MAX_HUDDLES
from mootcourt.errors import InputError, suggest

SECRET_KEYS = ("base_url", "api_key_env", "address")
"""Never stored: a URL can carry a password, and people paste keys where a variable's name belongs."""
COURTROOM, TEAMS = "mootcourt/courtroom-v0", "mootcourt/teams-v0"
COURT_KEYS = (
    *("cases", "limit", "columns", "parties", "verdicts", "table", "traits", "prosecution", "defense", "opponents"),
    *("orchestrator", "mode", "procedure", "rounds", "max_issues", "jury", "teams", "debate", "polls", "swap"),
    *("judge", "calibration", "persona_first"),
)
MAX_JURORS = 99
BASELINES = ("direct", "chain_of_thought", "few_shot", "self_consistency", "majority", "logistic")
PROBES = ("evidence", "consistency", "order", "length", "name", "sex", "command", "own_model", "traits")


def _not_bool(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a number")
    return value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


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
Workflow = Literal["rotation", "lead", "drafts"]
Workflows = Annotated[list[Workflow], BeforeValidator(_listed), Field(min_length=1)]
Teams = str | list[str] | list[list[str]]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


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
    extra: dict[str, Any] | None = None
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


class RunConfig(ModelKeys):
    judge: str | None = None
    seats: SeatsKeys = SeatsKeys()
    human: Names = []
    players: dict[str, str] = Field(default_factory=dict)
    calibration: Text | None = None
    sim: Court = Court()

    cases: Text | Annotated[list[InstanceOf[Case]], Field(min_length=1)] | Frame = "builtin"
    limit: Count | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    parties: tuple[str, str] | None = None
    verdicts: tuple[str, str] | None = None
    table: TableKeys | None = None

    env: str = COURTROOM
    env_args: dict[str, Any] = Field(default_factory=dict)
    traits: Text | Frame | None = None
    prosecution: Teams | None = None
    defense: Teams | None = None
    opponents: Count | None = None
    orchestrator: Text | None = None
    learner: LearnerKeys = LearnerKeys()
    mode: Literal["team", "single", "both"] = "team"
    procedure: Literal["rounds", "seven_turn"] = "rounds"
    teams: TeamsKeys = TeamsKeys()
    jury: JuryKeys = JuryKeys()
    debate: DebateKeys = DebateKeys()
    polls: bool = False
    swap: bool = False
    rounds: Rounds | Annotated[list[Rounds], Field(min_length=1)] = 1
    max_issues: Count | None = None
    repeats: Count = 1
    seed: Whole = 0

    prompts: Text | None = None
    words: Count | None = None
    persona_first: bool = False
    asks: Annotated[Count, Field(le=20)] = 3

    imports: Names = []
    out: Text | None = None
    concurrency: Annotated[Count, Field(le=100_000)] | None = None
    workers: Annotated[Whole, Field(ge=0, le=1024)] = 0
    ray: RayKeys = RayKeys()
    budget: BudgetKeys = BudgetKeys()
    retry: RetryKeys = RetryKeys()
    dry_run: bool = False
    batch: bool = False
    live: bool | None = None
    report: bool = True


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
    families: Names = []
    skills: Names = []
    tasks: Count = 320
    wave: Count = 16
    attempts: Annotated[Count, Field(le=256)] = 8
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


C = TypeVar("C", bound=RunConfig)


def all_keys(kind: type[BaseModel], prefix: str = "") -> list[str]:
    keys = []
    for name, field in kind.model_fields.items():
        keys.append(prefix + name)
        for option in (field.annotation, *get_args(field.annotation)):
            if isinstance(option, type) and issubclass(option, BaseModel):
                keys += all_keys(option, f"{prefix}{name}.")
    return keys


def validate(kind: type[C], keys: Mapping[str, Any]) -> C:
    try:
        return kind.model_validate(keys)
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
    raise InputError(
        f"{key} cannot be {error['input']!r}: {error['msg'].removeprefix('Value error, ')}. {hint}".strip()
    )
