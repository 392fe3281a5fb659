"""What a release offers and stores. `python tests/released.py` records it in `stores/`, for later releases to keep."""

import inspect
import json
import lzma
import shutil
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from mootcourt import __version__, analysis, experiments
from mootcourt.envs import courtroom
from mootcourt.experiments import cli
from mootcourt.experiments.config.commands import COMMANDS
from mootcourt.experiments.config.validation import all_keys

STORES = Path(__file__).resolve().parent / "stores"
SHORT = {"rounds": 0, "limit": 2}
PRACTICE = {"tasks": 8, "wave": 2, "attempts": 2, "tests": 2, "checks": 1}
PLANS = {"rounds": 0, "trials": 8, "wave": 4, "group": 2, "evaluations": 2, "cases": "generated:8"}
RACE = {"group": 2, "trials": 53, "scouting": 10, "evaluations": 2}
CLAIM = {"treatment": {"defense": ["folksy"]}, "control": {"defense": []}}
RUNS = {
    "jury": ("run", {**SHORT, "jury": {"size": 3, "deliberation": 1}, "polls": True, "swap": True}),
    "teams": ("run", {**SHORT, "env": "mootcourt/teams-v0", "defense": "captain", "teams": {"workflow": "drafts"}}),
    "debate": ("run", {"procedure": "seven_turn", "cases": "twins", "limit": 6}),
    "audit": ("audit", {**SHORT, "limit": 4, "probes": ["order", "name"]}),
    "search": ("search", {**SHORT, "trials": 20, "wave": 4}),
    "train": ("train", {"rounds": 0, "trials": 16, "wave": 4, "group": 2, "evaluations": 1, "cases": "generated:8"}),
    "skills": ("selfplay", PRACTICE),
    "moot": ("selfplay", {**PRACTICE, "recipe": "moot"}),
    "arithmetic": ("selfplay", {**PRACTICE, "recipe": "arithmetic"}),
    "screen": ("run", {"experiment": "screen", "limit": 1, "balance": True}),
    "oversight": ("run", {"procedure": "debate", "limit": 6, "best_of": 2}),
    "witnesses": ("run", {"procedure": "full_trial", "limit": 2, "repeats": 3}),
    "tournament": ("tournament", {"roster": ["sim/a", "sim/b"], "limit": 3, "procedure": "screen"}),
    "routing": ("train", {**PLANS, "target": "routing", "roster": ["sim/a", "sim/b"], "cost_weight": 0.1}),
    "workflow": ("train", {**PLANS, "target": "workflow", "defense": ["folksy", "pedantic"]}),
    "weighed": ("run", {**SHORT, "judging": "weighed", "limit": 4}),
    "bargain": ("run", {"env": "mootcourt/bargain-v0", "cases": 6, "lineup": {"first": ["anchoring"]}}),
    "persuade": ("run", {"env": "mootcourt/persuade-v0", "limit": 2, "lineup": {"persuader": "singles"}}),
    "planned": ("run", {"procedure": "screen", "cases": "generated:20", "hypotheses": [CLAIM], "looks": 2}),
    "folds": ("train", {**PLANS, "folds": 2, "checks": []}),
    "discover": ("train", {**RACE, "policy": "discover", "cases": "generated:8", "checks": []}),
}


def real_screen(folder="run"):
    """The example run of 0.2.0, which a real model argued and judged by scores."""
    Path(folder).mkdir()
    Path(folder, "run.sqlite").write_bytes(lzma.decompress((STORES / "screen-0.2.0.sqlite.xz").read_bytes()))
    return Path(folder)


def _arguments(name, value):
    yield name
    if callable(value) and not _is_error(value):
        for place, argument in enumerate(inspect.signature(value).parameters.values()):
            has_place = argument.kind not in (argument.KEYWORD_ONLY, argument.VAR_KEYWORD)
            yield f"{name} argument {place if has_place else 'named'} {argument.name}"


def _is_error(value):
    return inspect.isclass(value) and issubclass(value, Exception)


def surface():
    """A line for each public name, argument, command, flag and key."""
    for part in ("", ".envs", ".agents", ".experiments", ".analysis"):
        module = import_module(f"mootcourt{part}")
        for name in module.__all__:
            yield from _arguments(f"{module.__name__}.{name}", getattr(module, name))
    for game in ("courtroom", "teams", "selfplay"):
        yield from _arguments(f"mootcourt/{game}-v0", import_module(f"mootcourt.envs.{game}").env)
    yield from _arguments("mootcourt/courtroom-v0 trials", courtroom.trials)
    for name, parser in cli._parsers()[1].items():
        yield from (f"mootcourt {name} {flag}" for action in parser._actions for flag in action.option_strings)
    for name, command in COMMANDS.items():
        yield from (f"mootcourt {name} {key}=" for key in all_keys(command.config))


def play(command, keys, out, **more):
    return getattr(experiments, command)(**keys, **more, model="sim", max_tokens=200, live=False, out=out)


def record():
    """Each run is stopped part of the way, so that a later release has to resume it."""
    (STORES / f"surface-{__version__}.txt").write_text("".join(f"{line}\n" for line in surface()), encoding="utf-8")
    with TemporaryDirectory() as folder, chdir(folder):
        listed = {}
        for name, (command, keys) in RUNS.items():
            whole = play(command, keys, f"whole/{name}", report=False)
            part = play(command, keys, f"kept/{name}", report=False, budget={"tokens": 0.8 * whole.tokens})
            trials = analysis.load_trials(part)
            assert 0 < len(trials) < whole.planned, (name, part)
            listed[name] = {"command": command, "keys": keys, "ids": list(trials.trial_id), "columns": list(trials)}
        Path("kept/runs.json").write_text(json.dumps(listed), encoding="utf-8")
        shutil.make_archive(str(STORES / f"runs-{__version__}"), "xztar", "kept")


if __name__ == "__main__":
    record()
