"""The top-level keys, in groups. A command's config has the groups that it uses, and refuses every other key.

The small groups make up four large ones, by what they decide. Code below a job is given one of those.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, InstanceOf, model_validator

from mootcourt.agents.models.court import Court
from mootcourt.envs.case import Case
from mootcourt.envs.evidence.quotes import QUOTE_WORDS
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import (
    BudgetKeys,
    Columns,
    Count,
    DebateKeys,
    Frame,
    JuryKeys,
    Keys,
    LearnerKeys,
    Mode,
    ModelKeys,
    Names,
    RayKeys,
    RetryKeys,
    Roster,
    Rounds,
    SeatsKeys,
    Settings,
    SpeakerKeys,
    TableKeys,
    Teams,
    TeamsKeys,
    Text,
    Whole,
)
from mootcourt.records import SIDES

COURTROOM, TEAMS = "mootcourt/courtroom-v0", "mootcourt/teams-v0"


class ScenarioKeys(Keys):
    cases: Text | Annotated[list[InstanceOf[Case]] | list[Settings], Field(min_length=1)] | Frame = "builtin"
    """`builtin`, `twins`, `close`, `reasons`, `witnessed`, `generated` or a file. In other games, a count or a file."""
    limit: Count | None = None
    """Use a seeded sample of this many cases. In an audit of stored transcripts, it counts trials."""
    columns: Columns = Field(default_factory=dict)
    """Which column holds each field, as in `+columns.summary=facts`, or `column_1` in a file with no headings."""


class DocketKeys(Keys):
    parties: tuple[str, str] | None = None
    """The two parties' names, prosecution first, for each row that gives none."""
    verdicts: tuple[str, str] | None = None
    """The verdict that each side wants, prosecution first, for each row that gives none."""
    question: Text | None = None
    """The question that the judge answers, for each row that gives none."""
    table: TableKeys | None = None
    """Read `cases` as a table, in which each row is a yes-or-no question."""


class CaseKeys(DocketKeys, ScenarioKeys):
    """Which cases are tried."""


class GameKeys(Keys):
    env: str = COURTROOM
    """The game's id, such as `mootcourt/teams-v0` or `mootcourt/bargain-v0`, or your own as `MODULE:NAME`."""
    env_args: Settings = Field(default_factory=dict)
    """The options of any game but the court, as in `env_args.turns=4`."""


class PackKeys(Keys):
    traits: Text | Frame | None = None
    """The pack of traits: `big_five`, or a file with `name` and `text` columns. By default the game's own."""


class LineupKeys(Keys):
    lineup: dict[str, Teams] = Field(default_factory=dict)
    """The teams of a role in any game, in the forms of `defense=`, as in `lineup.buyer=[demanding]`."""
    prosecution: Teams | None = None
    """A team, a list of teams, or a set such as `all`. In `run`, by default `[methodical,moralistic,tenacious]`."""
    defense: Teams | None = None
    """The same for the defense. In `run`, by default `[charismatic,quantitative,transparent]`."""

    @model_validator(mode="before")
    @classmethod
    def _in_short_form(cls, keys: Any) -> Any:
        """So that the court's teams are one study, and are stored alike, however they were given."""
        lineup = keys.get("lineup") if isinstance(keys, Mapping) else None
        if not isinstance(lineup, Mapping) or lineup.keys().isdisjoint(SIDES):
            return keys
        short = {side: lineup[side] for side in SIDES if side in lineup}
        for side in short:
            if keys.get(side) is not None:
                raise InputError(f"{side}= is the short form of lineup.{side}=. Give one of them.")
        others = {role: teams for role, teams in lineup.items() if role not in short}
        rest = {name: value for name, value in keys.items() if name != "lineup"}
        return rest | short | ({"lineup": others} if others else {})

    @property
    def lineups(self) -> dict[str, Teams]:
        """The teams of each role that was given any, in either form."""
        return {side: teams for side in SIDES if (teams := getattr(self, side)) is not None} | self.lineup

    def with_lineup(self, role: str, teams: Teams) -> Self:
        return self.model_copy(update={role: teams} if role in SIDES else {"lineup": {**self.lineup, role: teams}})


class ProcedureKeys(Keys):
    procedure: Text = "rounds"
    """`rounds`, `seven_turn`, `screen`, `naive`, `expert`, `consultancy`, `debate`, `full_trial` or a YAML file."""
    rounds: Rounds | Annotated[list[Rounds], Field(min_length=1)] = 1
    """Rounds of argument between the openings and the summaries, or a list of such numbers to compare."""
    max_issues: Count | None = None
    """Argue only this many of a case's issues, from the first. By default all are argued."""
    mode: Literal["team", "single", "both"] = "team"
    """`team` gives each trait an advocate, `single` gives one advocate them all, and `both` plays both ways."""
    prosecution_mode: Mode | None = None
    """The prosecution's own `mode`, so that one advocate can meet a team."""
    defense_mode: Mode | None = None
    """The same for the defense."""
    teams: TeamsKeys = TeamsKeys()
    """The rules of the teams game, for `env=mootcourt/teams-v0`."""
    polls: bool = False
    """Ask the judge for its belief, in private, before the trial and after each speech."""

    def mode_of(self, side: str) -> str:
        return getattr(self, f"{side}_mode") or self.mode


class QuoteKeys(Keys):
    check_quotes: bool = True
    """Mark each quote as verified or unverified, by looking for it in the case's passage and exhibits."""
    quote_words: Count = QUOTE_WORDS
    """The most words that one speech may quote, in a case that has a passage or exhibits."""


class SwapKeys(Keys):
    swap: bool = False
    """Play each trial twice, once with each side speaking first. `search` and `train` draw one order for each."""


class RepeatKeys(SwapKeys):
    repeats: Annotated[Count, Field(le=10_000_000)] = 1
    """How often each pairing of teams is tried on each case, with a new seed each time."""


class OpponentKeys(Keys):
    opponents: Count | None = None
    """On each case, each team meets only this many opponents, in a balanced sample. By default it meets all."""


class OrchestratorKeys(Keys):
    orchestrator: Text | None = None
    """The folder of a trained policy, which then runs its side. In `train` and `search`, it is the opponent."""


class SteeringKeys(Keys):
    conditioning: Literal["prompt", "steering", "both"] = "prompt"
    """How an advocate gets its traits: from its `prompt`, by `steering` a local model's activations, or `both`."""
    vectors: Text | None = None
    """For steering: the file that `mootcourt steer` wrote, or its folder."""


class BaselineKeys(Keys):
    debate: DebateKeys = DebateKeys()
    """The baselines that `procedure=seven_turn` is compared with."""


class SeedKeys(Keys):
    seed: Whole = 0
    """The seed of every random choice. All pairings share the seed of a case and repeat."""


class ImportKeys(Keys):
    imports: Names = Field(default_factory=list)
    """Modules to import first, in this process and on every worker."""


class DesignKeys(
    BaselineKeys,
    SteeringKeys,
    OrchestratorKeys,
    OpponentKeys,
    RepeatKeys,
    LineupKeys,
    ProcedureKeys,
    GameKeys,
    QuoteKeys,
    PackKeys,
    SeedKeys,
    ImportKeys,
):
    """Which trials are played on each case."""


class SeatKeys(SpeakerKeys):
    seats: SeatsKeys = SeatsKeys()
    """Model keys for one role or one seat, as in `seats.SEAT.temperature=1`."""
    human: Names = Field(default_factory=list)
    """The seats that you play yourself, in the terminal."""
    rater: Annotated[str, Field(pattern=r"^[\w .'-]{1,60}$")] | None = None
    """Your name, when you play a seat. The seat's model is then recorded as `human/NAME`."""
    players: dict[str, str] = Field(default_factory=dict)
    """Seats that your own class or a game's scripted player takes, as in `players.defense=MODULE:CLASS`."""
    sim: Court = Court()
    """The effects that are planted in the simulated court, as in `sim.last_word=1`."""


class JudgeKeys(Keys):
    judge: str | None = None
    """The judge's model. By default the same as `model`."""
    jury: JuryKeys = JuryKeys()
    """A panel of jurors that takes the judge's place."""
    calibration: Text | None = None
    """A file from `mootcourt calibrate`, which holds what was fitted to a scored or a weighing judge."""
    judging: Literal["written", "scored", "weighed"] | None = None
    """Whether the judge writes a ruling, is scored on the verdicts, or weighs each speech alone. The default weighs."""
    balance: bool = False
    """Have the judge also hear the record with the other side first, and average the two rulings' log-odds."""


class RosterKeys(Keys):
    roster: Roster = Field(default_factory=dict)
    """Models to compare or route among: a list, or each under a name with its keys, as in `+roster.NAME.model=`."""


class LearningKeys(Keys):
    learner: LearnerKeys = LearnerKeys()
    """What learns. A model that writes teams or tactics takes any model key here, as in `learner.model`."""


class PromptKeys(Keys):
    prompts: Text | None = None
    """A file of templates, which replace the built-in ones of the same names."""
    asks: Annotated[Count, Field(le=20)] = 3
    """How often a seat is asked for a usable ruling or speech, before the trial is invalid."""


class SpeechKeys(Keys):
    words: Annotated[Count, Field(le=100_000)] | None = None
    """The length of speech that is asked for. By default 120 words, or 45 if an advocate is a local model."""
    persona_first: bool = False
    """Put an advocate's traits at the start of its prompt. Seats then no longer share a prompt cache."""


class PrecisionKeys(Keys):
    precision: Literal["auto", "float32", "bfloat16", "int8"] | None = None
    """A local model's arithmetic. By default `auto`. It may change between starts."""


class SeatingKeys(LearningKeys, RosterKeys, SpeechKeys, PromptKeys, JudgeKeys, SeatKeys, ModelKeys, PrecisionKeys):
    """Who takes each seat, and how they are prompted."""


class FolderKeys(Keys):
    out: Text | None = None
    """The run folder. By default it is under `runs/`, and named after the study."""


class RunnerKeys(Keys):
    concurrency: Annotated[Count, Field(le=100_000)] | None = None
    """Trials in flight. By default 32 if hosted, 24 a worker if local, 512 if simulated, and 10,000 in batches."""
    workers: Annotated[Whole, Field(ge=0, le=1024)] = 0
    """The number of Ray workers. With 0, the trials are played in this process."""
    ray: RayKeys = RayKeys()
    """Where Ray's workers run."""
    budget: BudgetKeys = BudgetKeys()
    """Caps on the whole run, which hold across workers, a sweep's jobs and resumes."""
    retry: RetryKeys = RetryKeys()
    """How a call that fails is tried again."""
    dry_run: bool = False
    """Estimate the trials, calls, tokens and cost, and make no call."""
    batch: bool = False
    """Send the calls through the providers' batch APIs."""
    live: bool | None = None
    """Print verdicts as they come, and with `workers=0` speeches too. By default on for up to five trials."""
    report: bool = True
    """Write the report at the end, if the run has up to 20,000 trials."""
    objective: Names = Field(default_factory=list)
    """What a sweeper plug-in is told of each job: the win rate of `defense` or `prosecution`, `correct` or `cost`."""


class MeasureKeys(Keys):
    measure: str = "verdict"
    """What is reported or learned: `verdict`, `belief`, or any measure of another game, by default its first."""


class CurveKeys(Keys):
    tensorboard: bool = False
    """Write a training's curves for TensorBoard, in the folder `tensorboard` of the run."""


class RunOptions(CurveKeys, MeasureKeys, RunnerKeys, FolderKeys):
    """How the trials are run. These may change between starts."""
