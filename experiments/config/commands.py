"""The commands that take keys. The command line, its help, the Python functions and the manual all read this table.

It names each class, and imports none, so that `mootcourt --help` is quick.
"""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from mootcourt.experiments.config.keys import Keys


class Command(NamedTuple):
    summary: str
    config_class: str
    """Its name in `schema`."""
    function: str
    """What is given the config, as `MODULE:NAME` under `commands`. It returns a job, if the command plays."""
    main_keys: str
    """Those that matter most, which its help starts with."""
    plays: bool = True
    """Whether it calls models."""

    @property
    def config(self) -> "type[Keys]":
        kind: type[Keys] = resolve_name(f"mootcourt.experiments.config.schema:{self.config_class}")
        return kind

    def start(self, config: "Keys") -> Any:
        return resolve_name(f"mootcourt.experiments.commands.{self.function}")(config)


_RUNNING = "base_url budget.usd dry_run concurrency"
COMMANDS = {
    "run": Command(
        summary="play a study; the same command again resumes it",
        config_class="StudyConfig",
        function="run.job:run_job",
        main_keys="model judge env cases limit traits prosecution defense lineup procedure rounds repeats hypotheses "
        f"measure seed out {_RUNNING}",
    ),
    "audit": Command(
        summary="test a judge for bias, and the advocates for their traits",
        config_class="AuditConfig",
        function="audit.job:audit_job",
        main_keys="source probes grades model judge cases limit rival checks judging jury.size calibration procedure "
        f"repeats seed out {_RUNNING}",
    ),
    "search": Command(
        summary="find the best team within a number of trials",
        config_class="SearchConfig",
        function="search:SearchJob",
        main_keys="model judge env trials side measure cases traits prosecution defense lineup procedure rounds "
        f"confirm seed out {_RUNNING}",
    ),
    "tournament": Command(
        summary="have models meet on the same cases, and rate them",
        config_class="TournamentConfig",
        function="tournament.planned:tournament_job",
        main_keys="roster judge env cases limit trials repeats measure procedure rounds words hypotheses checks rival "
        f"seed out {_RUNNING}",
    ),
    "train": Command(
        summary="train an orchestrator or an advocate, and test it on held-out cases",
        config_class="TrainConfig",
        function="train.job:train_job",
        main_keys="target policy model judge env side measure trials cases traits lineup roster evaluations source "
        f"seed out {_RUNNING}",
    ),
    "selfplay": Command(
        summary="have a proposer and a solver train each other",
        config_class="SelfplayConfig",
        function="selfplay.job:SelfPlayJob",
        main_keys="recipe model seats tasks wave attempts test tests checks documents skills adapt learner.rate "
        f"tensorboard seed out {_RUNNING}",
    ),
    "steer": Command(
        summary="find each trait's direction in a local model, and test it by dose",
        config_class="SteerConfig",
        function="steer.job:SteerJob",
        main_keys="model judge traits cases limit layers doses evaluations holdout words measure precision "
        f"temperature calibration seed out {_RUNNING}",
    ),
    "fork": Command(
        summary="play a stored trial on from one step, as it was and with another speech",
        config_class="ForkConfig",
        function="fork:ForkJob",
        main_keys=f"source trial step speech repeats measure out {_RUNNING}",
    ),
    "explain": Command(
        summary="show what each speech and item of evidence did to one trial's ruling",
        config_class="ExplainConfig",
        function="explain:ExplainJob",
        main_keys=f"source trial repeats measure out {_RUNNING}",
    ),
    "score": Command(
        summary="add columns to a stored run's speeches and trials",
        config_class="ScoreConfig",
        function="score.job:ScoreJob",
        main_keys=f"source scorers model limit seed {_RUNNING}",
    ),
    "rate": Command(
        summary="have people rule on a blind sample of a run's trials, and read their rulings back",
        config_class="RateConfig",
        function="rate.command:rate",
        main_keys="source limit seed out ratings rater",
        plays=False,
    ),
    "publish": Command(
        summary="write a run's tables, figures, methods and data for a paper",
        config_class="PublishConfig",
        function="publish.command:publish",
        main_keys="source out measure width",
        plays=False,
    ),
}
PLAYING = [name for name, command in COMMANDS.items() if command.plays]
