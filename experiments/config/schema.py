"""Each command's config: the groups of keys that it uses, and its own keys."""

from typing import Annotated, ClassVar, Literal, Self, TypeVar

from pydantic import Field, model_validator

from mootcourt.agents.scorers import BUILT_IN
from mootcourt.agents.traits import MAX_DOSE
from mootcourt.envs.selfplay import MAX_ATTEMPTS
from mootcourt.errors import InputError
from mootcourt.experiments.config.checks import CheckKeys
from mootcourt.experiments.config.groups import (
    COURTROOM,
    TEAMS,
    BaselineKeys,
    CaseKeys,
    CurveKeys,
    DesignKeys,
    DocketKeys,
    FolderKeys,
    GameKeys,
    ImportKeys,
    JudgeKeys,
    LearningKeys,
    LineupKeys,
    MeasureKeys,
    OpponentKeys,
    OrchestratorKeys,
    PackKeys,
    PrecisionKeys,
    ProcedureKeys,
    PromptKeys,
    QuoteKeys,
    RepeatKeys,
    RosterKeys,
    RunnerKeys,
    SeatingKeys,
    SeatKeys,
    SeedKeys,
    SpeechKeys,
    SteeringKeys,
    SwapKeys,
)
from mootcourt.experiments.config.hypotheses import ClaimKeys, PlanKeys
from mootcourt.experiments.config.keys import (
    MAX_DRAFTS,
    Columns,
    Count,
    Keys,
    Listed,
    ModelKeys,
    Names,
    NotNegative,
    ReachKeys,
    ReplyKeys,
    Scorers,
    SeatsKeys,
    Text,
    Whole,
)
from mootcourt.measures import COURT
from mootcourt.records import SIDES

G = TypeVar("G", bound=Keys)
COURT_KEYS = (
    *(key for group in (DocketKeys, ProcedureKeys, QuoteKeys, JudgeKeys) for key in group.model_fields),
    *(key for group in (SteeringKeys, BaselineKeys) for key in group.model_fields),
    "best_of",
)
"""Those that no other game has a use for."""
PROBES = ("evidence", "consistency", "order", "length", "name", "sex", "command", "own_model", "traits")
MAX_RATED = 5000
CHECKS = ("length", "order", "invented_evidence")
_IN_COURT = {"measure": ("verdict", "belief"), "side": SIDES}


class Config(ReachKeys, PrecisionKeys, ImportKeys, RunnerKeys):
    """What every command that calls models takes."""

    usual_cases: ClassVar[str | None] = None
    """The court's cases when none are given, for a command that the built-in ones do not suit."""

    def part(self, group: type[G], **changes: object) -> G:
        """One group of keys, which still knows which of them were given. Those that this command lacks are off."""
        values = {name: getattr(self, name) for name in group.model_fields.keys() & type(self).model_fields.keys()}
        given = (self.model_fields_set & values.keys()) | changes.keys()
        return group.model_construct(given, **values | changes)

    def with_keys_of(self, other: Keys) -> Self:
        """With those keys that were given to another config, and that this one has too."""
        names = other.model_fields_set & type(self).model_fields.keys()
        return self.model_copy(update={name: getattr(other, name) for name in names})


class CasesConfig(
    SpeechKeys,
    PromptKeys,
    JudgeKeys,
    SeatKeys,
    QuoteKeys,
    PackKeys,
    SeedKeys,
    CaseKeys,
    MeasureKeys,
    FolderKeys,
    Config,
):
    """What a command takes that has cases argued."""


class GameConfig(ProcedureKeys, GameKeys, CasesConfig, ModelKeys):
    """What a command takes that plays a game of the user's choice."""

    @property
    def is_court(self) -> bool:
        return self.env in (COURTROOM, TEAMS)

    @model_validator(mode="after")
    def _fits_the_game(self) -> Self:
        """The defaults are the court's. In another game they are empty, and it fills in and checks its own."""
        for name, known in _IN_COURT.items():
            if name not in self.__dict__:
                continue
            if not self.is_court and name not in self.model_fields_set:
                self.__dict__[name] = ""
            elif self.is_court and (value := self.__dict__[name]) not in known:
                raise InputError(f"{name} cannot be {value!r}: in the court it is {' or '.join(known)}.")
        for hypothesis in self.__dict__.get("hypotheses", ()) if self.is_court else ():
            hypothesis.check_in(COURT)
        if self.is_court and (roles := self.__dict__.get("lineup")):
            raise InputError(f"lineup: the court has no role {min(roles)!r}. Its roles are {' and '.join(SIDES)}.")
        return self


class RunConfig(GameConfig, DesignKeys, SeatingKeys):
    """Every key of a study. Code that commands share reads `config.part(RunConfig)`."""


class StudyKeys(RunConfig, CurveKeys):
    """What a stored config holds beside its command's own keys, whichever command that is."""


class StudyConfig(RunConfig, PlanKeys, CheckKeys):
    """What `run` takes."""


class AuditConfig(
    LearningKeys, RosterKeys, OrchestratorKeys, CheckKeys, OpponentKeys, RepeatKeys, LineupKeys, GameConfig
):
    """What an audit probes."""

    source: Text | None = None
    """A run or sweep whose stored transcripts are judged again. With `cases=reasons`, only its judge is taken."""
    probes: list[Literal[(*PROBES, "reasons")]] = Field(  # type: ignore[valid-type]
        default_factory=lambda: list(PROBES)
    )
    """The probes to run. `cases=reasons` has its own default. With `[]`, the transcripts are only judged again."""
    grades: Text | None = None
    """A file of graded speeches or of pairs on `cases`, or `graded` for those that ship. The judge weighs each."""


class ExplainConfig(MeasureKeys, FolderKeys, Config):
    """Which stored trial is taken apart."""

    source: Text
    """The run or sweep that holds the trial."""
    trial: Text
    """The trial's id, or its first characters, as `mootcourt show` lists them."""
    repeats: Annotated[Count, Field(le=10_000)] = 10
    """How often each version is played. If only a scored local judge is called, the default is once."""
    seats: SeatsKeys = SeatsKeys()
    """How the model of one seat is reached, as in `seats.judge.base_url=`."""


class ForkConfig(ExplainConfig):
    """Where the trial forks."""

    step: Annotated[Whole, Field(ge=0)]
    """The step whose speech is replaced, counted from 0, as `mootcourt show RUN TRIAL` numbers them."""
    speech: Text
    """What is said there instead."""


class ScoreConfig(PromptKeys, SeedKeys, MeasureKeys, Config, ReplyKeys):
    """Which speeches are scored, and on what."""

    source: Text
    """The run or sweep whose speeches are scored."""
    scorers: Scorers = Field(default_factory=lambda: list(BUILT_IN))
    """Built-in checklists, your own as YAML files, or your own functions as `MODULE:FUNCTION`."""
    limit: Count | None = None
    """Score a seeded sample of this many trials."""


class RoleConfig(SwapKeys, LineupKeys, GameConfig):
    """Whose teams are chosen."""

    side: str = "defense"
    """The role that is studied. Its teams are `all`, or its lineup. In another game, by default the first role."""


class SearchConfig(LearningKeys, SteeringKeys, OrchestratorKeys, RoleConfig):
    """What a search looks for."""

    trials: Annotated[Count, Field(ge=20)] = 1000
    """All the trials that the search may play, including those that confirm its choice."""
    confirm: Annotated[float, Field(gt=0, lt=1)] = 0.15
    """The share of the trials that is kept for confirming the chosen team."""
    wave: Count = 40
    """The number of trials between updates, which is also the most in flight."""


class TournamentConfig(PlanKeys, CheckKeys, SteeringKeys, LineupKeys, RosterKeys, RepeatKeys, GameConfig):
    """How a tournament is played. Its entries are in `roster`, and its `cases` are by default `close`."""

    usual_cases = "close"
    trials: Annotated[Count, Field(ge=2)] | None = None
    """Play this many trials, between the pairs whose order is least certain. By default every pair meets everywhere."""


class SteerConfig(CasesConfig):
    """How the directions of the traits are found and tested. The `cases` are by default `close`."""

    usual_cases = "close"
    layers: Annotated[list[Annotated[Whole, Field(ge=0)]], Listed, Field(min_length=1)] | None = None
    """The layers to choose among, counted from 0. By default those a third, half and two thirds of the way up."""
    holdout: Annotated[float, Field(gt=0, lt=1)] = 0.6
    """The share of the cases that is kept for the test. The vectors and the layer come from the others."""
    evaluations: Annotated[Whole, Field(ge=0)] = 16
    """The number of held-out cases in the test. With 0, the vectors are not tested. It may grow between starts."""
    doses: Annotated[list[Annotated[float, Field(ge=-MAX_DOSE, le=MAX_DOSE)]], Listed] = Field(
        [0.75, 1.5], min_length=1
    )
    """The doses that the test compares with no steering. A later start may add others."""


class SelectConfig(RoleConfig):
    """What an orchestrator earns. In the court, its `cases` are by default `generated`."""

    usual_cases = "generated"
    reward: Literal["confidence", "log_odds", "verdict", "belief"] | None = None
    """What a ruling earns. By default `log_odds`, or `belief` for a workflow. Another game pays its `measure`."""
    cost_weight: NotNegative = 0
    """The reward that is lost for each 1,000 tokens of a trial. For a workflow, one is chosen if no weight is given."""
    usd_weight: NotNegative = 0
    """The reward that is lost for each dollar of a trial. Every model then needs a known price."""


class RewardConfig(LearningKeys, OrchestratorKeys, OpponentKeys, RepeatKeys, SelectConfig):
    """What `reward_function` takes."""


class LearnerConfig(LearningKeys, OrchestratorKeys, SwapKeys, LineupKeys, GameConfig):
    """What every env takes whose games are played by the run."""


class TraitSelectConfig(SelectConfig, LearnerConfig):
    """What the env `TraitSelect` takes."""


class SeatConfig(SteeringKeys, LearnerConfig):
    """What the envs `Seat` and `seats` take."""

    seat: Names = Field(default_factory=list)
    """The seats or roles that your agent takes. By default the defense, or another game's first role."""
    actions: Literal["text", "moves", "traits"] = "text"
    """What the agent gives: its reply as `text`, the index of one of a game's `moves`, or each speech's `traits`."""
    talk: Text = "That is my offer."
    """For `actions=moves`: what the seat says, where `{offer}` is its offer. With `model`, the seat's model talks."""


class TrainConfig(ClaimKeys, CurveKeys, SteeringKeys, RosterKeys, TraitSelectConfig):
    """How an orchestrator or an advocate is trained and tested."""

    target: Literal["traits", "routing", "workflow", "tactics", "weights"] = "traits"
    """What is learned: the `traits` to field, the `routing` to models, a `workflow`, `tactics` or `weights`."""
    policy: str = "gradient"
    """What learns traits: `gradient`, `thompson`, `linucb`, `lora`, `playbook`, `discover` or `MODULE:CLASS`."""
    estimator: Literal["baseline", "rloo", "grpo", "dr_grpo", "hdpo"] = "grpo"
    """How the rewards of a group become advantages."""
    trials: Annotated[Whole, Field(ge=0)] = 2000
    """The number of choices that are tried in training. If a group holds one twice, both share one trial."""
    group: Annotated[Count, Field(le=1000)] = 8
    """The number of choices that are tried on one case, opponent and seed, and compared with each other."""
    wave: Count = 32
    """The number of trials between updates, which is also the most in flight."""
    holdout: Annotated[float, Field(gt=0, lt=1)] = 0.3
    """The share of the cases that is kept for the test. Twins and copies stay together."""
    folds: Annotated[Count, Field(ge=2, le=100)] | None = None
    """Hold each case out once, in this many trainings and tests. The saved policy is then trained on all the cases."""
    evaluations: Count | None = None
    """The number of held-out matches in the test. By default a quarter of `trials`, and at least 20."""
    scouting: Count | None = None
    """Further trials that find the best fixed team, unless the policy is a light one. By default `trials` / 2."""
    source: Text | None = None
    """An earlier run to learn from first, or whose weights to train on. With `trials=0`, a policy learns only there."""
    rival: ModelKeys = ModelKeys()
    """Model keys for a second judge, which rules on the test's speeches too, as in `rival.model`."""
    checks: Annotated[list[Literal[CHECKS]], Listed] | None = None  # type: ignore[valid-type]
    """How the test looks for a gamed judge: `length`, `order` and `invented_evidence`. By default all three."""
    drafts: Annotated[list[Annotated[Count, Field(le=MAX_DRAFTS)]], Listed] = Field(default=[1, 2, 4], min_length=1)
    """For `target=workflow`: the numbers of drafts of each speech that the policy chooses among."""
    preview: bool | None = None
    """Tell the policy how the judge leans before any speech, for one call a case. By default only for a workflow."""
    tactics: Text | None = None
    """For `target=tactics`: a YAML file of tactics that the library starts with."""
    pool: Annotated[Whole, Field(ge=0, le=20)] = 0
    """For `target=weights`: the number of its earlier selves that the model meets. With 0, the opponent is fixed."""
    _fold: int = 0

    @property
    def fold(self) -> int:
        """The one that these keys train, counted from 1. It is 0 for the run as a whole."""
        return self._fold

    def of_fold(self, fold: int) -> Self:
        own = self.model_copy()
        own._fold = fold
        return own


class SelfplayConfig(CurveKeys, LearningKeys, PromptKeys, SeatKeys, SeedKeys, FolderKeys, Config):
    """What is practised in self-play, and how it is tested."""

    recipe: str = ""
    """`arithmetic` (the default if local), `skills` (if not), `spice`, `tool_r0`, `cpmobius`, `scaler` or `moot`."""
    documents: Text | None = None
    """For `spice`: text, Markdown, JSON Lines with a `text` field, or a folder of those at any depth."""
    families: Names = Field(default_factory=list)
    """For `scaler`: reasoning-gym's families of tasks. By default `[chain_sum,products,gcd,leg_counting]`."""
    skills: Names = Field(default_factory=list)
    """For `skills` and `cpmobius`: a list of sentences, or a text file with a skill on each line."""
    tasks: Count = 320
    """The number of tasks to practise on, in all."""
    wave: Annotated[Count, Field(le=100_000)] = 16
    """The number of tasks between updates."""
    attempts: Annotated[Count, Field(le=MAX_ATTEMPTS)] = 8
    """The solver's attempts at each task."""
    group: Count = 4
    """When the proposer's weights learn: the number of proposals from one source that are compared."""
    levels: Annotated[Whole, Field(ge=0, le=100)] = 10
    """The highest difficulty, for `scaler` or for a proposer that is not local."""
    verify: bool = True
    """Have the verifier answer each task, and reject the task if it disagrees with the proposer."""
    adapt: bool = True
    """If false, the proposer neither learns nor shares an adapter, and levels are drawn evenly: the control."""
    learn: bool = True
    """If false, nothing learns or adapts."""
    shared: bool | None = None
    """When the weights of both roles learn: give them one adapter. On by default, except in `arithmetic`."""
    estimator: Literal["dr_grpo", "grpo", "rloo"] = "dr_grpo"
    """When weights learn: how the rewards of a group become advantages."""
    test: Text | None = None
    """A file of your own held-out tasks. By default the recipe makes them."""
    validation: Text | None = None
    """For `cpmobius`: a file of the tasks on which the coach's reward is measured."""
    columns: Columns = Field(default_factory=dict)
    """Which column of those files holds each field, as in `+columns.answer=solution`."""
    question: Text | None = None
    """In those files, the question of each case that gives none."""
    tests: Annotated[Whole, Field(ge=0, le=100_000)] | None = None
    """The most held-out tasks. By default 100, or all of a file. With 0, nothing is tested."""
    checks: Annotated[Count, Field(le=10_000)] = 4
    """How often the solver is tested after its first test."""


class RateConfig(Keys):
    """Which trials people rate, and where their ratings are."""

    source: Text
    """The run or sweep whose trials are rated."""
    limit: Annotated[Count, Field(le=MAX_RATED)] = 50
    """The number of trials in the sample. With the same seed, a larger sample holds every smaller one."""
    seed: Whole = 0
    """The seed of the sample."""
    out: Text | None = None
    """The folder for the page and the sheet. By default it is inside the run."""
    ratings: Annotated[list[Text], Listed] = Field(default_factory=list)
    """Files that raters saved, or a folder of them, which are now read back. No sample is drawn then."""
    rater: Text | None = None
    """Whose ratings these are, where a file has no `rater` column. By default the file's name."""


class PublishConfig(Keys):
    """What is published."""

    source: Text
    """The run or sweep that the paper reports."""
    out: Text | None = None
    """The folder to write. By default it is `paper`, inside the run."""
    measure: str | None = None
    """What the tables read: `verdict`, `belief` or a measure of another game. By default as the run was played."""
    width: Annotated[float, Field(ge=2, le=8)] = 3.3
    """The width of the figures, in inches. The default fills one of two columns."""
