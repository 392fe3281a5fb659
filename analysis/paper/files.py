"""Every file of a paper's folder that comes from the results."""

from io import BytesIO

import pandas as pd
import yaml

from mootcourt.analysis.exports import as_csv
from mootcourt.analysis.frames import RunPath
from mootcourt.analysis.paper import latex
from mootcourt.analysis.paper.data import data_of
from mootcourt.analysis.paper.methods import methods, prompts_of
from mootcourt.analysis.paper.places import frame_without_places
from mootcourt.analysis.paper.tables import as_latex, tables_of
from mootcourt.analysis.plots import plot
from mootcourt.analysis.report.results import Results, results_of
from mootcourt.analysis.stored_ratings import PREFIX


def publishable(run: RunPath, measure: str | None) -> Results:
    return results_of(run, measure=measure, prepare=_anonymous)


def _anonymous(trials: pd.DataFrame) -> pd.DataFrame:
    """A fault's text may quote anything, so it is left out. Raters are numbered."""
    trials = frame_without_places(trials.assign(error=None), but=["run"])
    raters = sorted(name for name in map(str, trials) if name.startswith(PREFIX))
    return trials.rename(columns={name: f"{PREFIX}rater {number}" for number, name in enumerate(raters, 1)})


def paper_files(results: Results, width: float) -> dict[str, bytes]:
    """By their paths in the folder. `width` is that of a figure, in inches."""
    tables, paragraph = tables_of(results), methods(results)
    title = "Simulated results" if results.simulated else "Results"
    texts = {"paper.tex": latex.document(title, results.findings, list(tables))}
    texts |= {"methods.tex": latex.breakable(paragraph) + "\n", "methods.txt": paragraph + "\n"}
    texts |= {f"tables/{name}.tex": as_latex(name, table) for name, table in tables.items()}
    for number, templates in enumerate(prompts_of(results.runs), 1):
        name = "prompts.yaml" if number == 1 else f"prompts-{number}.yaml"
        texts[f"prompts/{name}"] = yaml.safe_dump(dict(templates), allow_unicode=True, sort_keys=False)
    files = {name: text.encode(errors="replace") for name, text in texts.items()}
    for name, table in tables.items():
        labelled = table.drop(columns="run", errors="ignore").assign(simulated=results.simulated)
        files |= {f"tables/{name}.csv": as_csv(labelled), f"figures/{name}.pdf": _figure(table, width)}
    return files | {f"data/{name}.csv": as_csv(table) for name, table in data_of(results).items()}


def _figure(table: pd.DataFrame, width: float) -> bytes:
    """It has no date, so that publishing again changes no file."""
    image = BytesIO()
    plot(table, width).savefig(image, format="pdf", metadata={"Creator": None, "Producer": None, "CreationDate": None})
    return image.getvalue()
