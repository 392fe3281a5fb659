"""`mootcourt publish`: writes a run's tables, figures, methods and data, and the commands that repeat it."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from mootcourt.analysis.charts import SIMULATED
from mootcourt.analysis.paper.files import paper_files, publishable
from mootcourt.errors import InputError
from mootcourt.experiments.commands.publish.repeating import studies_of
from mootcourt.experiments.config import schema
from mootcourt.experiments.jobs.execute import Result
from mootcourt.store import run_folder
from mootcourt.tables import read_document, user_path
from mootcourt.wording import counted
from mootcourt.writing import write_file

MANIFEST = "published.json"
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
| `prompts/` | The templates of the prompts, and the words of the traits |
| `study/` | The keys of the study |

## Repeating the study

With mootcourt {version}, in this folder:

```sh
{commands}
```

No key, server address or path is published. Where the study names a file or a local model's folder, put yours in this
folder under that name, or give its key again. A model on a server of your own needs its `base_url`. No
code is published, so add the module of any game or player that the study names as MODULE:NAME.
"""


def publish(config: schema.PublishConfig) -> Result:
    source = user_path(config.source)
    folder = user_path(config.out) if config.out else run_folder(source) / "paper"
    if folder.is_file():
        raise InputError(f"out={folder} is a file. Name a folder.")
    earlier = _published_earlier(folder)
    results = publishable(source, config.measure)
    files = paper_files(results, config.width)
    studies = studies_of(results)
    told = {"version": results.runs[0].versions[-1], "width": config.width}
    told["commands"] = "\n".join(study.command for study in studies)
    files["README.md"] = README.format(
        **told, simulated=f"\n**{results.terms(SIMULATED)}.**\n" if results.simulated else ""
    ).encode()
    files |= {f"study/{study.name}.yaml": study.config.encode() for study in studies}
    _write(folder, files, earlier)
    count = sum(name.startswith("figures/") for name in files)
    kind = "simulated " if results.simulated else ""
    tables = counted(count, f"{kind}table and figure", f"{kind}tables and figures")
    notes = [f"Wrote {tables}, the methods and the data.", f"Paper: {folder}"]
    return Result(folder, simulated=results.simulated, notes=notes)


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _published_earlier(folder: Path) -> dict[str, str]:
    """The files that an earlier `publish` wrote here and that nobody has changed, with their checksums."""
    if not (folder / MANIFEST).is_file():
        return {}
    manifest = read_document(folder / MANIFEST)
    lists = [manifest.get("files"), manifest.get("replacing", {})] if isinstance(manifest, dict) else [None]
    if not all(isinstance(listed, dict) for listed in lists):
        raise InputError(f"{folder / MANIFEST} is not a list of published files. Choose another out=.")
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: listed[name]
        for listed in filter(None, lists)
        for name in listed.keys() & present.keys()
        if _checksum(present[name].read_bytes()) == listed[name]
    }


def _write(folder: Path, files: Mapping[str, bytes], earlier: Mapping[str, str]) -> None:
    """It replaces or removes only its own files, and only if they are as it left them."""
    for name, content in files.items():
        if (path := folder / name).exists() and name not in earlier and path.read_bytes() != content:
            raise InputError(f"{path} holds changes that would be lost. Move it, or choose another out=.")
    manifest = {"version": 1, "files": {name: _checksum(content) for name, content in files.items()}}
    # If it is stopped on the way, each file is in one of its two versions, and both must be known as its own.
    write_file(folder / MANIFEST, json.dumps(manifest | {"replacing": dict(earlier)}, indent=1))
    for name in earlier.keys() - files.keys():
        (folder / name).unlink()
    for name, content in files.items():
        write_file(folder / name, content)
    write_file(folder / MANIFEST, json.dumps(manifest, indent=1))
