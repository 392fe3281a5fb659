"""The top-level keys, in groups by what they decide. Code below a job is given a group, never the whole config."""

from typing import Annotated, Literal

from pydantic import Field, InstanceOf

from mootcourt.agents.models.court import Court
from mootcourt.agents.traits import LATEST_EDITION
from mootcourt.envs.case import Case
from mootcourt.experiments.config.keys import (
    BudgetKeys,
    Count,
    DebateKeys,
    Frame,
    JuryKeys,
    Keys,
    LearnerKeys,
    ModelKeys,
    Names,
    RayKeys,
    RetryKeys,
    Rounds,
    SeatsKeys,
    Settings,
    TableKeys,
    Teams,
    TeamsKeys,
    Text,
    Whole,
)

COURTROOM, TEAMS = "mootcourt/courtroom-v0", "mootcourt/teams-v0"


class CaseKeys(Keys):
    """Which cases are tried."""

    cases: Text | Annotated[list[InstanceOf[Case]], Field(min_length=1)] | Frame = "builtin"
    limit: Count | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    parties: tuple[str, str] | None = None
    verdicts: tuple[str, str] | None = None
    table: TableKeys | None = None


class DesignKeys(Keys):
    """Which trials are played on each case."""

    env: str = COURTROOM
    env_args: Settings = Field(default_factory=dict)
    imports: Names = Field(default_factory=list)
    traits: Text | Frame | None = None
    prosecution: Teams | None = None
    defense: Teams | None = None
    opponents: Count | None = None
    orchestrator: Text | None = None
    mode: Literal["team", "single", "both"] = "team"
    procedure: Literal["rounds", "seven_turn", "screen"] = "rounds"
    teams: TeamsKeys = TeamsKeys()
    debate: DebateKeys = DebateKeys()
    polls: bool = False
    swap: bool = False
    rounds: Rounds | Annotated[list[Rounds], Field(min_length=1)] = 1
    max_issues: Count | None = None
    repeats: Count = 1
    seed: Whole = 0


class SeatingKeys(ModelKeys):
    """Who takes each seat, and how they are prompted."""

    judge: str | None = None
    seats: SeatsKeys = SeatsKeys()
    jury: JuryKeys = JuryKeys()
    learner: LearnerKeys = LearnerKeys()
    human: Names = Field(default_factory=list)
    rater: Annotated[str, Field(pattern=r"^[\w .'-]{1,60}$")] | None = None
    players: dict[str, str] = Field(default_factory=dict)
    calibration: Text | None = None
    judging: Literal["written", "scored"] | None = None
    balance: bool = False
    precision: Literal["auto", "float32", "bfloat16", "int8"] | None = None
    edition: Annotated[Count, Field(le=LATEST_EDITION)] = LATEST_EDITION
    sim: Court = Court()
    prompts: Text | None = None
    words: Count | None = None
    persona_first: bool = False
    asks: Annotated[Count, Field(le=20)] = 3


class RunOptions(Keys):
    """How the trials are run. These may change between starts."""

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
    measure: Literal["verdict", "belief"] = "verdict"
