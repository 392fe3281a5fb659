"""The commands as functions. Each takes the command's keys, with dicts for dotted ones."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mootcourt.agents.calibration import Calibration, Weighing
from mootcourt.experiments.config.commands import COMMANDS
from mootcourt.experiments.config.validation import validate, with_experiment
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.execute import Result, carry_out
from mootcourt.experiments.runtime.ray_cluster import connected

if TYPE_CHECKING:
    from mootcourt.analysis.viewer.server import Viewer
    from mootcourt.experiments.reward import CourtReward


def job_for(name: str, keys: Mapping[str, object]) -> Job:
    command = COMMANDS[name]
    config: Any = validate(command.config, keys)
    job: Job = command.start(config)
    job.given = config
    return job


def _call(name: str, keys: dict[str, object]) -> Result:
    if (command := COMMANDS[name]).plays:
        return carry_out([job_for(name, with_experiment(keys, name))])
    result: Result = command.start(validate(command.config, keys))
    return result


def run(**keys: Any) -> Result:
    """Play a study, or resume it: `run(model="sim", defense="all", budget={"usd": 5}, out="runs/first")`."""
    return _call("run", keys)


def audit(**keys: Any) -> Result:
    """Probe a judge and its advocates, on new trials or on those in `source`. `cases="reasons"` gives a scorecard."""
    return _call("audit", keys)


def search(**keys: Any) -> Result:
    """Find the best team within `trials`, and confirm it on fresh ones."""
    return _call("search", keys)


def tournament(**keys: Any) -> Result:
    """Have the entries of a `roster` meet on the same cases, from both sides, and rate them."""
    return _call("tournament", keys)


def train(**keys: Any) -> Result:
    """Train an orchestrator for `run(orchestrator=FOLDER)`, or an advocate's weights, and test on held-out cases."""
    return _call("train", keys)


def selfplay(**keys: Any) -> Result:
    """Have a proposer and a solver train each other, and test the solver on held-out tasks."""
    return _call("selfplay", keys)


def steer(**keys: Any) -> Result:
    """Find each trait's direction in a local model, test it by dose, and save the vectors for `run(vectors=FILE)`."""
    return _call("steer", keys)


def fork(**keys: Any) -> Result:
    """Play a stored `trial` of `source` on from `step`, as it was and with `speech` in that place."""
    return _call("fork", keys)


def explain(**keys: Any) -> Result:
    """Have the judge rule on a stored `trial` of `source` again, with each speech and item of evidence left out."""
    return _call("explain", keys)


def score(**keys: Any) -> Result:
    """Add a column for each of `scorers` to the speeches and trials of `source`."""
    return _call("score", keys)


def rate(**keys: Any) -> Result:
    """Draw a blind sample of the trials of `source` for people to rule on or, with `ratings`, read their files back."""
    return _call("rate", keys)


def publish(**keys: Any) -> Result:
    """Write the tables, figures, methods and data of `source` for a paper, in the folder `out`."""
    return _call("publish", keys)


def reward_function(**keys: Any) -> "CourtReward":
    """Any game as a reward function for TRL. Train on its `.dataset`, and each completion is one side's first speech.

    It takes the keys of `run`, with `side`, `reward` or a game's `measure`, `cost_weight` and `usd_weight`.
    """
    from mootcourt.experiments.reward import CourtReward

    return CourtReward(with_experiment(keys))


def local_ray() -> AbstractContextManager[Any]:
    """Starts Ray on this machine alone, for the length of a `with`. Enter it before anything imports `ray`.

    A plain `ray.init()` looks for a cloud and opens a socket to the outside. This does neither, and uses no GPU.
    """
    return connected(None, gpus=0)


def view(*folders: str | PathLike[str], port: int | None = None) -> "Viewer":
    """Serve the runs under these folders, read-only and to this machine alone, and return at once.

    Open the viewer's `url`. It serves until its `close()`, or the end of a `with`. A script calls `wait()` to stay.
    """
    from mootcourt.analysis.viewer.server import Viewer

    return Viewer(folders, port)


def export_chats(run: str | PathLike[str], file: str | PathLike[str], preferences: bool = False) -> Path:
    """Write a run's moves as conversations, or as pairs of a better and a worse reply, in TRL's JSON Lines."""
    from mootcourt.experiments.commands.export_chats import write_chats

    return write_chats(run, file, preferences)


def calibrate(run: str | PathLike[str], file: str | PathLike[str], ratings: bool = False) -> Calibration | Weighing:
    """Fit a judge to a run's known outcomes, its `ratings` or its graded speeches, and save that for `calibration=`."""
    from mootcourt.experiments.commands.calibrate.command import fit_calibration

    calibration = fit_calibration(Path(run), ratings)
    calibration.save(Path(file))
    return calibration
