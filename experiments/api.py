"""The commands as functions. Each takes the command's keys, with dicts for dotted ones."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from mootcourt.agents.calibration import Calibration, fit, prompt_name
from mootcourt.errors import InputError
from mootcourt.experiments.config.editions import with_edition
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.config.schema import (
    AuditConfig,
    RunConfig,
    SearchConfig,
    SelfplayConfig,
    TrainConfig,
    validate,
)
from mootcourt.experiments.jobs.execute import Job, Result, carry_out, run_job
from mootcourt.store import find_stores, reading


def job_for(command: str, keys: Mapping[str, Any]) -> Job:
    return _job(command, with_edition(command, keys, lambda earlier: _job(command, earlier).folder))


def _job(command: str, keys: Mapping[str, Any]) -> Job:
    """A plain run does without pandas and scipy, so the other commands are imported when used."""
    if command == "audit":
        from mootcourt.experiments.commands.audit.job import audit_job

        return audit_job(validate(AuditConfig, keys))
    if command == "search":
        from mootcourt.experiments.commands.search import search_job

        return search_job(validate(SearchConfig, keys))
    if command == "train":
        from mootcourt.experiments.commands.train import train_job

        return train_job(validate(TrainConfig, keys))
    if command == "selfplay":
        from mootcourt.experiments.commands.selfplay.job import selfplay_job

        return selfplay_job(validate(SelfplayConfig, keys))
    config = validate(RunConfig, keys)
    if config.env not in (COURTROOM, TEAMS):
        from mootcourt.experiments.commands.run.custom_env import game_job

        return game_job(config)
    if config.orchestrator:
        from mootcourt.experiments.commands.run.orchestrated import fielding_job

        return fielding_job(config, config.orchestrator)
    config.refuse(["learner"], "a run with no orchestrator")
    if config.procedure == "seven_turn":
        from mootcourt.experiments.commands.run.debate import debate_job

        return debate_job(config)
    return run_job(config)


def _call(command: str, keys: dict[str, Any]) -> Result:
    if experiment := keys.pop("experiment", None):
        from mootcourt.experiments.config.overrides import keys_from, merged

        keys = merged(keys_from([f"experiment={experiment}"]), keys)
    return carry_out([job_for(command, keys)])


def run(**keys: Any) -> Result:
    """Play a study, or resume it: `run(model="sim", defense="all", budget={"usd": 5}, out="runs/first")`."""
    return _call("run", keys)


def audit(**keys: Any) -> Result:
    """Probe a judge and its advocates, on new trials or on those stored in `source`."""
    return _call("audit", keys)


def search(**keys: Any) -> Result:
    """Find the best team within `trials`, and confirm it on fresh ones."""
    return _call("search", keys)


def train(**keys: Any) -> Result:
    """Train an orchestrator, test it on held-out cases, and save it for `run(orchestrator=FOLDER)`."""
    return _call("train", keys)


def selfplay(**keys: Any) -> Result:
    """Have a proposer and a solver train each other, and test the solver on held-out tasks."""
    return _call("selfplay", keys)


def export_chats(run: str | PathLike[str], file: str | PathLike[str], preferences: bool = False) -> Path:
    """Write a run's moves as conversations, or as pairs of a better and a worse reply, in TRL's JSON Lines."""
    from mootcourt.experiments.commands.export_chats import write_chats

    return write_chats(run, file, preferences)


def calibrate(run: str | PathLike[str], file: str | PathLike[str]) -> Calibration:
    """Fit a scored judge's threshold to a run on cases with known outcomes, and save it for `calibration=`."""
    scores, truths, judges = [], [], set()
    for folder in find_stores(Path(run)):
        with reading(folder) as reader:
            cases, setups = reader.parts("case"), reader.parts("setup")
            for episode in reader.episodes() if cases else ():
                case, setup = cases[episode.spec["case_id"]], setups[episode.spec["setup"]]
                argued = episode.status == "complete" and not episode.is_baseline
                if case["outcome"] and argued and "log_odds" in episode.steps[-1].notes:
                    scores.append(episode.steps[-1].notes["log_odds"])
                    truths.append(case["outcome"] == "prosecution")
                    verdicts = (case["prosecution_verdict"], case["defense_verdict"])
                    judges.add((setup["seats"]["judge"]["model"], prompt_name(setup["prompts"]), verdicts))
    if len(judges) != 1:
        raise InputError(
            f"{Path(run)} must hold rulings by one scored judge, on cases with known outcomes and the same "
            "two verdict labels. Run cases=generated, or your own file with verdicts=[FIRST,SECOND]."
        )
    calibration = Calibration(*judges.pop(), *fit(scores, truths))
    calibration.save(Path(file))
    return calibration
