"""Turns command-line overrides into keys with Hydra: config groups, users' own folders, and sweeps.

Hydra composes, and `schema.validate` checks. A grid is expanded here rather than by Hydra's launcher, which would
go on to the next job after a bad key, and names its folders by the clock. `sweeper` runs the plug-ins.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, product
from math import prod
from pathlib import Path
from typing import Any

import yaml
from hydra import compose, initialize_config_module
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.keys import merged
from mootcourt.masking import is_secret, masked
from mootcourt.tables import check_yaml, read_text
from mootcourt.text import digest

PACKAGED = Path(__file__).parents[1] / "conf"
MAX_JOBS = 10_000
Keys = dict[str, Any]
_TEXT_KEYS = re.compile(
    r"columns\..*|(.*\.)?(model|base_url|api_key_env|address)|(roster\..*\.)?(prompts|player)|judge|rater|cases|out|traits|source"
    r"|calibration|grades|procedure|trial|speech|orchestrator|policy|env|documents|test|validation|tactics|question|players\..*"
    r"|table\.(outcome|question|positive|id|decimal)"
)
_FREE_KEYS = re.compile(r"(.*\.)?extra\.|env_args\.")
_REFERENCE = re.compile(r"\$\{(?:[\w.]+|now:[^}]+)\}")
_WORD_LISTS = (
    *("prosecution", "defense", "parties", "verdicts", "human", "imports"),
    *("table.hide", "table.groups", "jury.models", "jury.traits", "families", "skills", "scorers", "roster", "ratings"),
)


def _quoted(text: str) -> str:
    literal = re.sub(r"(\\*)\$\{", r"\1\1\\${", text)
    escaped = re.sub(r"(\\*)('|$)", lambda m: m[1] * 2 + ("\\'" if m[2] else ""), literal)
    return f"'{escaped}'"


def _quoted_if_odd(text: str) -> str:
    """Hydra's grammar has no place for a bare `###` or `</s>`. Numbers and `true` must stay unquoted."""
    return _quoted(text) if re.search(r"[^\w\s/\\+.$%*@?|:()-]", text, re.A) and "(" not in text else text


def _shown(override: str) -> str:
    key = override.partition("=")[0]
    return f"{key}=..." if is_secret(key.lstrip("+")) and "=" in override else masked(override)


def _as_typed(key: str, value: str, sweep: bool) -> str:
    """Quote names and paths, or Hydra would read `1.10` as 1.1 and refuse `données.csv`."""
    if key in ("speech", "question", "table.question") and not sweep and not re.fullmatch(r"'[^']*'|\"[^\"]*\"", value):
        return _quoted(value)
    if not value or value == "null" or value[0] in "'\"" or "${oc." in value:
        return value
    if _TEXT_KEYS.fullmatch(key) and _REFERENCE.search(value) and not Path(value).exists():
        return value if sweep else f"'{value}'"
    if _FREE_KEYS.match(key) and not re.search("['\"{]", value):
        return re.sub(r"[^\[\],\s][^\[\],]*", lambda word: _quoted_if_odd(word[0].strip()), value)
    if key.startswith("columns.") and re.fullmatch(r"\[.+,.+\]", value):  # several columns fill one field
        return value if re.search(r"[\[,]\s*['\"]", value) else _quoted_words(value)
    if _TEXT_KEYS.fullmatch(key):
        return ",".join(map(_quoted, value.split(",") if sweep else [value]))
    if (key in _WORD_LISTS or key.startswith("lineup.")) and not re.search("['\"]", value):
        return _quoted_words(value)
    return value


def _quoted_words(value: str) -> str:
    return re.sub(r"[^\[\],\s][^\[\],]*", lambda word: _quoted(word[0].strip()), value)


def is_of_hydra(override: str) -> bool:
    return override.lstrip("+~").startswith(("hydra.", "hydra/"))


def parse(override: str, sweep: bool) -> Override:
    key, equals, value = override.partition("=")
    if not equals and not key.startswith("~"):
        raise InputError(f"{_shown(override)!r} is not of the form key=value. Put quotes around a value with spaces.")
    name = key.lstrip("+~")
    if is_of_hydra(name):
        raise InputError(
            f"{name} is not used. out= names the folder, workers= runs in parallel, and hydra/sweeper= needs -m."
        )
    if name.startswith("roster.") and not re.fullmatch(r"roster\.([A-Za-z_][\w-]*|\d+)(\..*)?", name, re.A):
        raise InputError(f"{name}: on the command line, an entry's name starts with a letter, a to z. Rename it.")
    try:
        parsed = OverridesParser.create().parse_overrides([key + equals + _as_typed(name, value, sweep)])[0]
        if parsed.is_range_sweep():
            next(parsed.sweep_string_iterator(), None)  # which fails on a step of 0
    except (HydraException, ValueError):
        raise InputError(f"Cannot read {_shown(override)!r}. Write lists as [a,b], and quote other text.") from None
    if parsed.is_sweep_override() and not sweep:
        raise InputError(f"{_shown(override)} gives several values. Add -m to sweep them, or put them in [ ].")
    if parsed.is_sweep_override() and name == "out":
        raise InputError("A sweep has one out=. Its jobs go in folders under it.")
    return parsed


def swept_values(override: Override) -> list[str]:
    values = list(islice(override.sweep_string_iterator(), MAX_JOBS + 1))
    if len(values) > MAX_JOBS:
        raise InputError(f"{override.key_or_group} is swept over more than {MAX_JOBS:,} values. Use fewer.")
    return values


def expand(overrides: Sequence[str], sweep: bool) -> list[tuple[str, list[str]]]:
    """Each job's folder name and overrides."""
    choices = []
    for override in overrides:
        parsed, key = parse(override, sweep), override.partition("=")[0]
        if parsed.is_interval_sweep():
            raise InputError(f"{override} needs a sweeper, such as hydra/sweeper=optuna. Add one, or list the values.")
        values = swept_values(parsed) if parsed.is_sweep_override() else ()
        swept = [(key.lstrip("+~"), value, f"{key}={value}") for value in dict.fromkeys(values)]
        choices.append(swept or [("", "", str(parsed.input_line))])
    if prod(map(len, choices)) > MAX_JOBS:
        raise InputError(f"The sweep has more than {MAX_JOBS:,} jobs. Use fewer values.")
    return [(job_name([c[:2] for c in job if c[0]]), [c[2] for c in job]) for job in product(*choices)]


def job_name(swept: list[tuple[str, str]]) -> str:
    def part(key: str, value: str) -> str:
        if is_secret(key) or masked(value) != value:
            return f"{key}={digest(value)[:6]}"
        plain = re.sub(r"[\[\]'\" ]", "", value).replace(",", "+") or "none"
        safe = re.sub(r"[^a-z0-9_.+-]+", "-", plain.lower())[-40:]
        exact = safe == plain and value.count("[") < 2 and value != "'none'"
        return f"{key}={safe}" + ("" if exact else f"-{digest(value)[:6]}")

    return ",".join(part(*pair) for pair in sorted(swept)) or "job=only"


def _check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise InputError(f"--config-dir {folder} is not a folder. Check the path.")
    for path in (*folder.glob("*.yaml"), *folder.glob("*/*.yaml")):
        if (PACKAGED / path.relative_to(folder)).exists():
            raise InputError(f"{path} has the name of a packaged config, so Hydra would ignore it. Rename it.")


@contextmanager
def _own_hydra() -> Iterator[None]:
    """Step aside from a Hydra that the caller's program has running."""
    outer = GlobalHydra.instance().hydra
    GlobalHydra.instance().clear()
    try:
        with initialize_config_module("mootcourt.experiments.conf", version_base="1.3"):
            yield
    finally:
        GlobalHydra.instance().hydra = outer


@contextmanager
def composed(
    overrides: Sequence[str], folder: Path | None, name: str | None, command: str = ""
) -> Iterator[DictConfig]:
    """The user's config, then the experiment, then the overrides. Hydra's own keys are in it, and Hydra is up."""
    folders = [PACKAGED, *([folder] if folder else [])]
    if folder:
        _check_folder(folder)
    groups = {path.parent.name for each in folders for path in each.glob("*/*.yaml")}
    lines, chosen = [], [name] if name else []
    for override in overrides:
        if (bare := override.partition("=")[0].lstrip("+")) == "experiment":
            override = _as_meant_by(command, override, folders)
            chosen.append(f"experiment/{override.partition('=')[2]}")
        lines.append(override if bare in groups - {"experiment"} else for_hydra(override))
    defaults = [*([name.removesuffix(".yaml")] if name else []), {"experiment@_global_": None}, "_self_"]
    primary = {
        "defaults": defaults,
        "hydra": {"searchpath": [f"file://{folder.resolve()}"] if folder else []},
    }
    ConfigStore.instance().store("mootcourt_primary", primary)
    with _own_hydra():
        with _read_errors():
            for each in chosen:
                _check_file(each.removesuffix(".yaml"), folders)
            config = compose("mootcourt_primary", lines, return_hydra_config=True)
        yield config


def _as_meant_by(command: str, override: str, folders: Sequence[Path]) -> str:
    """An experiment may have a file for one command, as `paper.train.yaml` is for `train`."""
    own = f"{override.partition('=')[2]}.{command}"
    return f"experiment={own}" if any((each / "experiment" / f"{own}.yaml").is_file() for each in folders) else override


def for_hydra(override: str) -> str:
    """The schema knows the keys and Hydra does not, so each is added or replaced, whichever it needs."""
    key, _, value = override.partition("=")
    if key.lstrip("+") == "experiment":
        return f"experiment@_global_={value}"
    return override if key.startswith("~") or is_of_hydra(key) else f"++{key.lstrip('+')}={value}"


@contextmanager
def _read_errors() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError, OSError) as error:
        raise InputError(f"The config cannot be read: {masked(' '.join(str(error).split()))[:400]}") from None


def keys_from(
    overrides: Sequence[str],
    folder: Path | None = None,
    name: str | None = None,
    defaults: Keys | None = None,
    command: str = "",
) -> Keys:
    """The keys that one job sets. An interpolation may refer to another of them, or to one of the `defaults`."""
    with composed(overrides, folder, name, command) as config, _read_errors():
        given = as_written(config)
        del given["hydra"]
        return _among(OmegaConf.to_container(OmegaConf.create(merged(defaults or {}, given)), resolve=True), given)


def as_written(config: DictConfig) -> Any:
    return OmegaConf.to_container(config, resolve=False)


def _among(values: Any, given: Any) -> Any:
    return {key: _among(values[key], item) for key, item in given.items()} if isinstance(given, dict) else values


def _check_file(name: str, folders: Sequence[Path]) -> None:
    for path in (folder / f"{name}.yaml" for folder in folders):
        if path.is_file():
            return check_yaml(path, read_text(path))
    group, _, option = name.rpartition("/")
    known = [path.stem for folder in folders for path in (folder / group).glob("*.yaml") if "." not in path.stem]
    remedy = suggest(option, known) if known else "Give its folder with --config-dir."
    raise InputError(f"There is no {group or 'config'} called {option!r}. {remedy}")
