"""`report.html`: one offline file with a run's findings, figures and transcripts."""

import base64
import hashlib
import html
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from mootcourt import __version__
from mootcourt.analysis import charts
from mootcourt.analysis.frames import RunPath
from mootcourt.analysis.metrics.scorecard import footnotes, laid_out
from mootcourt.analysis.report import markup
from mootcourt.analysis.report.kinds import kind_of
from mootcourt.analysis.report.results import Results, results_of
from mootcourt.analysis.report.runs import Run, bench_of, is_scored, read_runs
from mootcourt.analysis.report.side_by_side import side_by_side
from mootcourt.analysis.report.transcripts import CHUNK, browser
from mootcourt.analysis.stats.measures import is_tie
from mootcourt.analysis.stats.roles import cast_of, is_court
from mootcourt.analysis.stats.units import clusters_of, counts
from mootcourt.records import NOT_FOR_DECISIONS, side_of
from mootcourt.store import reading, run_folder
from mootcourt.tables import user_path
from mootcourt.text import digest
from mootcourt.wording import agreeing, counted, listed
from mootcourt.writing import write_file

TEMPLATES = Path(__file__).parents[1] / "templates"
REPORT = "report.html"
_MEASURE = re.compile(rb'<p class="muted">Measure: ([^<]+?)\. ')
_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    finalize=markup.isolated,
)
_JINJA.globals.update(forest=charts.forest, number=charts.number, label=charts.label, interval=charts.interval)
_JINJA.globals.update(
    scatter=charts.scatter, ticks=charts.ticks, places=charts.places, counted=counted, agreeing=agreeing
)
_JINJA.globals.update(
    listed=listed,
    laid_out=laid_out,
    heading_of=charts.split_by,
    colored_as=charts.colored_as,
    terms_in=charts.terms_in,
    footnotes=footnotes,
)
_JINJA.filters.update(forest=charts.forest, field=markup.field, sentence=markup.sentence, case_file=markup.case_file)


def render(template: str, script_file: str, **values: Any) -> str:
    """A whole page. Its policy lets this one script run, and nothing else."""
    script = (TEMPLATES / script_file).read_text(encoding="utf-8")
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return _JINJA.get_template(template).render(values, script=script, script_hash=script_hash)


def _tiles(results: Results) -> list[tuple[int, str]]:
    trials, run = results.trials, results.runs[0]
    is_done = (trials["status"] == "complete").to_numpy()
    ties = int(is_tie(trials).sum())
    ended = int(is_done.sum()) - ties
    tiles = [(ended, agreeing(ended, "verdict" if run.is_court else "complete game"))]
    if run.kind != "selfplay":
        clusters = clusters_of(trials.reset_index(drop=True))[is_done]
        tiles += [(count, results.terms(agreeing(count, one, many))) for count, one, many in counts(clusters)]
    if ties:
        tiles.append((ties, agreeing(ties, "tie")))
    return tiles + [((trials["status"] == status).sum(), status) for status in ("invalid", "failed")]


def _seats(trials: pd.DataFrame) -> list[str]:
    """The columns of the models that played. A game's seat goes by its role, where that has a column."""
    names = [
        name for name in trials if name.endswith("_model") and not name.startswith(("juror_", "served_", "roster_"))
    ]
    if not is_court(trials):
        names = [name for name in names if name == (role := f"{side_of(name)}_model") or role not in names]
    return [name for name in names if trials[name].any()]


def _served(runs: Sequence[Run]) -> dict[str, list[str]]:
    """For each hosted model, those that answered in its name."""
    found: dict[str, list[str]] = {}
    for run in runs:
        for model, names in run.served.items():
            found[model] = list(dict.fromkeys([*found.get(model, ()), *names]))
    return {model: names for model, names in found.items() if names != [model]}


def _has_earlier_rulings(run: Run) -> bool:
    judges = [judge for setup in run.setups.values() for judge in bench_of(setup).values()]
    if judges and all(map(is_scored, judges)):
        return False
    with reading(run.folder) as reader:
        return reader.has_earlier_rulings()


def _file_name(runs: Sequence[RunPath]) -> str:
    paths = [user_path(run).resolve() for run in runs]
    named = list(dict.fromkeys(map(run_folder, paths)))
    if len(named) == 1:
        return REPORT
    name = "+".join(path.name for path in named)
    return f"report-{name}.html" if len(name.encode()) < 100 else f"report-{digest(name)[:8]}.html"


def write_report(run: RunPath, *more: RunPath, measure: str | None = None) -> Path:
    """Write a report in the first folder, for these runs or sweeps and any audit stored inside them.

    One run's is `report.html`. That of several has their names in its own, as in `report-north+south.html`.
    `measure` is `verdict` or `belief` in court, and any of a game's own. By default it is the first run's.
    """
    results = results_of(read_runs(run, *more), measure)
    studies, trials, parts = results.runs, results.trials, results.parts
    verdicts = set(trials["verdict"][trials["winner"].notna()])

    known = {"trials": trials, "measure": results.measure, "terms": results.terms, "is_court": studies[0].is_court}
    drawn = [
        _JINJA.get_template("part.html").render(part.tables, **known, heading=heading, templates=part.templates)
        for heading, part in parts
    ]
    page = render(
        "report.html",
        "report.js",
        **known,
        title=" + ".join(Path(each).resolve().name for each in (run, *more)),
        findings=[each for each in results.found if each.prominent or not each.is_untested],
        side_by_side=side_by_side(results),
        parts=list(map(Markup, drawn)),
        costs=parts[0][1].tables.get("costs") if len(parts) == 1 else None,
        audits=results.audits,
        scorecards=results.scorecards,
        is_audit=studies[0].kind == "audit",
        of_one_case=all(kind_of(each).is_one_case for each in studies),
        tiles=_tiles(results),
        seats=_seats(trials),
        served=_served(studies),
        has_earlier_rulings=any(map(_has_earlier_rulings, studies)),
        warning=NOT_FOR_DECISIONS if "method" in trials or any(each.from_table for each in studies) else "",
        precisions=sorted({each.precision for each in studies if each.precision}),
        played=sum(each.finished for each in studies),
        runs=studies,
        simulated=results.simulated,
        uncalibrated=any(each.uncalibrated_for(verdicts) for each in studies),
        browser=browser(studies, results.measure, cast_of(trials)),
        chunk=CHUNK,
        version=__version__,
    )
    return write_file(run_folder(user_path(run)) / _file_name([run, *more]), page)


def reported_measure(run: Path) -> str | None:
    """That of the run's report, if it has one. A command that only adds to the report keeps it."""
    found = _MEASURE.search((run / REPORT).read_bytes()) if (run / REPORT).is_file() else None
    return html.unescape(found[1].decode()) if found else None
