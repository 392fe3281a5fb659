"""Turns command-line overrides into keys with Hydra: config groups, users' own folders, and sweeps.

Hydra composes, and `config.validate` checks. The sweep is expanded here rather than by Hydra's launcher,
which would go on to the next job after a bad key, and names its folders by the clock.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

import yaml
from hydra import compose, initialize_config_module
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from mootcourt.errors import InputError, suggest
from mootcourt.masking import is_secret, masked
from mootcourt.tables import check_yaml, read_text
from mootcourt.text import digest

PACKAGED = Path(__file__).parents[1] / "conf"
MAX_JOBS = 10_000
_TEXT_KEYS = re.compile(
    r"columns\..*|(.*\.)?(model|base_url|api_key_env|address)|judge|rater|cases|out|traits|prompts|source|calibration"
    r"|procedure|trial|speech|orchestrator|policy|env|documents|test|validation|tactics|players\..*"
    r"|table\.(outcome|question|positive|id|decimal)"
)
_FREE_KEYS = re.compile(r"(.*\.)?extra\.|env_args\.")
_REFERENCE = re.compile(r"\$\{[\w.]+\}")
_WORD_LISTS = (
    *("prosecution", "defense", "parties", "verdicts", "human", "imports"),
    *("table.hide", "table.groups", "jury.models", "jury.traits", "families", "skills", "scorers", "roster"),
)


def _quoted(text: str) -> str:
    escaped = re.sub(r"(\\*)('|$)", lambda m: m[1] * 2 + ("\\'" if m[2] else ""), text.replace("${", "\\${"))
    return f"'{escaped}'"


def _quoted_if_odd(text: str) -> str:
    """Hydra's grammar has no place for a bare `###` or `</s>`. Numbers and `true` must stay unquoted."""
    return _quoted(text) if re.search(r"[^\w\s/\\+.$%*@?|:()-]", text, re.A) and "(" not in text else text


def _shown(override: str) -> str:
    key = override.partition("=")[0]
    return f"{key}=..." if is_secret(key.lstrip("+")) and "=" in override else masked(override)


def _as_typed(key: str, value: str, sweep: bool) -> str:
    """Quote names and paths, or Hydra would read `1.10` as 1.1 and refuse `données.csv`."""
    if key == "speech" and not sweep and not re.fullmatch(r"'[^']*'|\"[^\"]*\"", value):
        return _quoted(value)
    if not value or value == "null" or value[0] in "'\"" or "${oc." in value:
        return value
    if _TEXT_KEYS.fullmatch(key) and _REFERENCE.search(value) and not Path(value).exists():
        return value if sweep else f"'{value}'"
    if _FREE_KEYS.match(key) and not re.search("['\"{]", value):
        return re.sub(r"[^\[\],\s][^\[\],]*", lambda word: _quoted_if_odd(word[0].strip()), value)
    if _TEXT_KEYS.fullmatch(key):
        return ",".join(map(_quoted, value.split(",") if sweep else [value]))
    if key in _WORD_LISTS and not re.search("['\"]", value):
        return re.sub(r"[^\[\],\s][^\[\],]*", lambda word: _quoted(word[0].strip()), value)
    return value


def expand(overrides: Sequence[str], sweep: bool) -> list[tuple[str, list[str]]]:
    """Each job's folder name and overrides."""
    choices = []
    for override in overrides:
        key, equals, value = override.partition("=")
        name = key.lstrip("+~")
        if not equals and not key.startswith("~"):
            raise InputError(
                f"{_shown(override)!r} is not of the form key=value. Put quotes around a value with spaces."
            )
        if name.startswith(("hydra.", "hydra/")):
            raise InputError(f"{name} is not used. out= names the folder, and workers= runs in parallel.")
        try:
            parsed = OverridesParser.create().parse_overrides([key + equals + _as_typed(name, value, sweep)])[0]
            values = list(parsed.sweep_string_iterator()) if parsed.is_sweep_override() else None
        except (HydraException, ValueError):
            raise InputError(f"Cannot read {_shown(override)!r}. Write lists as [a,b], and quote other text.") from None
        if values is not None and not sweep:
            raise InputError(f"{_shown(override)} gives several values. Add -m to sweep them, or put them in [ ].")
        if values is not None and name == "out":
            raise InputError("A sweep has one out=. Its jobs go in folders under it.")
        swept = [(name, value, f"{key}={value}") for value in dict.fromkeys(values or ())]
        choices.append(swept or [("", "", str(parsed.input_line))])
    if prod(map(len, choices)) > MAX_JOBS:
        raise InputError(f"The sweep has more than {MAX_JOBS:,} jobs. Use fewer values.")
    return [(_job_name([c[:2] for c in job if c[0]]), [c[2] for c in job]) for job in product(*choices)]


def _job_name(swept: list[tuple[str, str]]) -> str:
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


def keys_from(overrides: Sequence[str], folder: Path | None = None, name: str | None = None) -> dict[str, Any]:
    """The keys that one job sets: the user's config, then the experiment, then the overrides."""
    folders = [PACKAGED, *([folder] if folder else [])]
    if folder:
        _check_folder(folder)
    groups = {path.parent.name for each in folders for path in each.glob("*/*.yaml")}
    lines, chosen = [], [name] if name else []
    for override in overrides:
        key, _, value = override.partition("=")
        bare = key.lstrip("+")
        if bare == "experiment":
            lines.append(f"experiment@_global_={value}")
            chosen.append(f"experiment/{value}")
        else:
            lines.append(override if bare in groups or key.startswith("~") else f"++{bare}={value}")
    defaults = [*([name.removesuffix(".yaml")] if name else []), {"experiment@_global_": None}, "_self_"]
    primary = {
        "defaults": defaults,
        "hydra": {"searchpath": [f"file://{folder.resolve()}"] if folder else []},
    }
    ConfigStore.instance().store("mootcourt_primary", primary)
    try:
        for each in chosen:
            _check_file(each.removesuffix(".yaml"), folders)
        with _own_hydra():
            keys: Any = OmegaConf.to_container(compose("mootcourt_primary", lines), resolve=True)
    except InputError:
        raise
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError, OSError) as error:
        raise InputError(f"The config cannot be read: {masked(' '.join(str(error).split()))[:400]}") from None
    return keys


def _check_file(name: str, folders: Sequence[Path]) -> None:
    for path in (folder / f"{name}.yaml" for folder in folders):
        if path.is_file():
            return check_yaml(path, read_text(path))
    group, _, option = name.rpartition("/")
    known = [path.stem for folder in folders for path in (folder / group).glob("*.yaml")]
    remedy = suggest(option, known) if known else "Give its folder with --config-dir."
    raise InputError(f"There is no {group or 'config'} called {option!r}. {remedy}")


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Keys given in Python never pass through OmegaConf, which would interpolate their text."""
    both = {k: merged(base[k], v) for k, v in over.items() if isinstance(v, dict) and isinstance(base.get(k), dict)}
    return {**base, **over, **both}
