"""`--cfg`: prints the keys that a command would be played with."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from mootcourt.experiments.config.commands import COMMANDS
from mootcourt.experiments.config.keys import merged
from mootcourt.experiments.config.overrides import Keys, as_written, composed, expand, keys_from
from mootcourt.experiments.config.schema import Config
from mootcourt.experiments.config.sweeper import read_sweep
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.resolve import with_default_cases
from mootcourt.masking import without_secrets


def default_keys(command: str, unset_too: bool = False, given: Config | None = None) -> Keys:
    """Some depend on the game, which `given` may name."""
    kind: Any = COMMANDS[command].config
    of_the_game = given.model_dump(include={"env", "side", "measure"}) if given else {}
    config = with_default_cases(kind.model_construct(**of_the_game))
    return config.model_dump(mode="json", exclude_none=not unset_too)


def print_config(
    command: str, overrides: Sequence[str], sweep: bool, folder: Path | None, name: str | None, part: str, resolve: bool
) -> int:
    """With the defaults filled in, and secrets masked. For a sweep, it is the first job's."""
    swept = read_sweep(overrides, folder, name)
    if sweep and swept.swept:
        lines = [*swept.fixed, *next(swept.corners())]
    else:
        ((_, lines),) = expand(swept.overrides, sweep)
    keys = keys_from(lines, folder, name, default_keys(command), command)
    given: Any = validate(COMMANDS[command].config, keys)
    if not resolve:
        with composed(lines, folder, name, command) as config:
            keys = {key: value for key, value in as_written(config).items() if key != "hydra"}
    of_hydra = {"hydra": {"sweeper": swept.settings}}
    of_job = without_secrets(merged(default_keys(command, unset_too=True, given=given), keys))
    print(OmegaConf.to_yaml({"hydra": of_hydra, "job": of_job, "all": of_hydra | of_job}[part]), end="")
    return 0
