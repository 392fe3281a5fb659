"""`mootcourt publish`: writes a run's tables, figures, methods and data, and the commands that repeat it."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from mootcourt.analysis.charts import SIMULATED
from mootcourt.analysis.paper.files import paper_files, publishable
from mootcourt.analysis.paper.places import HIDDEN, setting_without_places
from mootcourt.analysis.report.results import Run
from mootcourt.errors import InputError
from mootcourt.experiments.config import schema
from mootcourt.experiments.config.groups import RunOptions
from mootcourt.experiments.jobs.execute import Result
from mootcourt.masking import NOT_STORED
from mootcourt.store import FILE
from mootcourt.tables import read_document, user_path

MANIFEST = "published.json"
_OF_THIS_MACHINE = {*RunOptions.model_fields, "limits", "rater"} - {"measure"}
README = """\
# Results for a paper
{simulated}
| File | Holds |
|---|---|
| `paper.tex` | A proof of everything. Run `pdflatex paper` twice |
| `methods.tex`, `methods.txt` | The methods paragraph |
| `tables/` | Each table as LaTeX, which needs the packages booktabs and tabularx, and in full as CSV |
| `figures/` | Each table as a vector figure, {width:g} inches wide |
| `data/` | The trials and the public speeches. `columns.csv` says what each column holds |
| `prompts/` | The templates of the prompts |
| `study/` | The keys of the study |

## Repeating the study

With mootcourt {version}, in this folder:

```sh
{commands}
```

No key, server address or path is published. Where the study names a file or a local model's folder, put yours in this
folder under that name, or give its key again. A model on a server of your own needs its `base_url`.
"""


def publish(config: schema.PublishConfig) -> Result:
    source = user_path(config.source)
    folder = user_path(config.out) if config.out else (source.parent if source.name == FILE else source) / "paper"
    earlier = _published_earlier(folder)
    results = publishable(source, config.measure)
    files = paper_files(results, config.width)
    studies = dict(_studies(results.runs))
    commands = [_command(name, run) for name, run in zip(studies, results.runs, strict=True)]
    told = {"version": results.runs[0].versions[-1], "commands": "\n".join(commands), "width": config.width}
    files["README.md"] = README.format(**told, simulated=f"\n**{SIMULATED}.**\n" if results.simulated else "").encode()
    files |= {f"study/{name}.yaml": keys.encode() for name, keys in studies.items()}
    _write(folder, files, earlier)
    count = sum(name.startswith("figures/") for name in files)
    notes = [
        f"Wrote {count} {'simulated ' if results.simulated else ''}tables and figures, the methods and the data.",
        f"Paper: {folder}",
    ]
    return Result(folder, simulated=results.simulated, notes=notes)


def _command_of(run: Run) -> str:
    return run.kind if run.kind in schema.CONFIGS else "run"


def _command(name: str, run: Run) -> str:
    return f"mootcourt {_command_of(run)} --config-dir study --config-name {name} out=runs/{name}"


def _studies(runs: Sequence[Run]) -> Iterator[tuple[str, str]]:
    """For each job, the keys that differ from their defaults, as a config."""
    for number, run in enumerate(runs, 1):
        kind = schema.CONFIGS[_command_of(run)]
        keys = {name: value for name, value in _given(kind, run.config).items() if name not in _OF_THIS_MACHINE}
        keys = _reachable_by_others(setting_without_places("", keys)) | {"edition": run.config.get("edition", 1)}
        yield "study" if len(runs) == 1 else f"job-{number}", yaml.safe_dump(keys, allow_unicode=True, sort_keys=False)


def _given(kind: type[schema.RunConfig], stored: Mapping[str, Any]) -> dict[str, Any]:
    """Cases that were given in Python are not stored, so the reader is asked for a file."""
    config = schema.validate(kind, {**stored, "cases": stored.get("cases") or "YOUR_CASES.csv"})
    return config.model_dump(mode="json", exclude_unset=True)


def _is_masked(value: object) -> bool:
    return isinstance(value, str) and value.startswith((NOT_STORED, HIDDEN))


def _reachable_by_others(keys: Any) -> Any:
    """Without what was masked, and with text that Hydra would interpolate escaped."""
    if isinstance(keys, dict):
        kept = {name: _reachable_by_others(value) for name, value in keys.items() if not _is_masked(value)}
        return {name: value for name, value in kept.items() if name != "limits"}
    if isinstance(keys, list):
        return list(map(_reachable_by_others, keys))
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", keys) if isinstance(keys, str) else keys


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _published_earlier(folder: Path) -> dict[str, str]:
    """The files that an earlier `publish` wrote here and that nobody has changed, with their checksums."""
    if not (folder / MANIFEST).is_file():
        return {}
    manifest = read_document(folder / MANIFEST)
    listed = manifest.get("files") if isinstance(manifest, dict) else None
    if not isinstance(listed, dict):
        raise InputError(f"{folder / MANIFEST} is not a list of published files. Choose another out=.")
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: listed[name]
        for name in listed.keys() & present.keys()
        if _checksum(present[name].read_bytes()) == listed[name]
    }


def _write(folder: Path, files: Mapping[str, bytes], earlier: Mapping[str, str]) -> None:
    """It replaces or removes only its own files, and only if they are as it left them."""
    for name, content in files.items():
        if (path := folder / name).exists() and name not in earlier and path.read_bytes() != content:
            raise InputError(f"{path} holds changes that would be lost. Move it, or choose another out=.")
    for name in earlier.keys() - files.keys():
        (folder / name).unlink()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    manifest = {"version": 1, "files": {name: _checksum(content) for name, content in files.items()}}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
