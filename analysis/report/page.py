"""`report.html`: one offline file with a run's findings, figures and transcripts."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from mootcourt import __version__
from mootcourt.analysis import charts
from mootcourt.analysis.frames import COLUMNS, RunPath, folders, load_trials, precisions
from mootcourt.analysis.metrics.audit import audit_results
from mootcourt.analysis.report import findings, sections, selfplay_findings
from mootcourt.analysis.report.transcripts import CHUNK, browser
from mootcourt.analysis.rereading import notice
from mootcourt.analysis.stats.prepare import measured, tidy
from mootcourt.errors import InputError
from mootcourt.records import NOT_FOR_DECISIONS
from mootcourt.store import FILE, reading, sweep_jobs
from mootcourt.tables import user_path
from mootcourt.text import digest, encodable

TEMPLATES = Path(__file__).parents[1] / "templates"


def _describe(folder: Path) -> dict[str, Any]:
    with reading(folder) as reader:
        meta, spent, unfinished = reader.parts("meta"), reader.spent(), reader.unfinished()
        served, finished = reader.served(), reader.finished()
        seats = [pair for setup in reader.parts("setup").values() for pair in setup["seats"].items()]
    judges = [seat for role, seat in seats if role.startswith(("judge", "juror_"))]
    local = [judge for judge in judges if judge["model"].startswith("hf/") and "judging" not in judge]
    return {
        "folder": folder,
        "name": folder.resolve().name,
        "kind": meta.get("kind"),
        "planned": meta.get("planned", 0),
        "versions": sorted({start["mootcourt"] for start in meta.get("starts", [])}),
        "precision": precisions(meta.get("starts", [])),
        "measure": meta.get("config", {}).get("measure", "verdict"),
        "table": bool(meta.get("config", {}).get("table")),
        "debated": meta.get("kind") == "run" and meta["study"]["procedure"] == "seven_turn",
        "learning": meta.get("learning"),
        "changes": recipe.get("changes")
        if isinstance(recipe := meta.get("progress", {}).get("recipe"), dict)
        else None,
        "playbook": meta.get("playbook"),
        "spent": spent,
        "served": served,
        "finished": finished,
        "unfinished": unfinished,
        "labels": {tuple(judge["calibration"]["verdicts"]) if judge["calibration"] else () for judge in local},
    }


def _of_one(trials: pd.DataFrame, run: Mapping[str, Any], measure: str) -> dict[str, Any]:
    if run["kind"] == "selfplay":
        return sections.practised(trials, run["learning"])
    if run["kind"] == "game":
        return sections.game(trials)
    return sections.trained(trials, measure) if run["kind"] == "train" else sections.debate(trials, measure)


def _own_columns(trials: pd.DataFrame) -> pd.DataFrame:
    """Without the columns that only other kinds of run fill, by which a statistic would take it for one of them."""
    return trials[[name for name in trials if name in COLUMNS or trials[name].notna().any()]]


def _parts(
    trials: pd.DataFrame, runs: Sequence[Mapping[str, Any]], names: Mapping[str, str], measure: str
) -> list[dict[str, Any]]:
    """Plain studies are pooled, since their statistics allow for the conditions. Each other run gets its own part."""
    if len({run["kind"] if run["kind"] in ("selfplay", "game") else "trials" for run in runs}) > 1:
        raise InputError("Trials, self-play and your own games cannot share a report. Report them apart.")
    apart = [run for run in runs if run["kind"] in ("selfplay", "game", "train") or run["debated"]]
    if not apart:
        return [sections.study(trials, measure) | {"heading": "", "runs": runs}]
    parts: list[dict[str, Any]] = []
    plain = [run for run in runs if run not in apart]
    if len(own := trials[trials["run"].isin([names[str(run["folder"])] for run in plain])]):
        heading = " + ".join(own["run"].unique())
        parts.append(sections.study(_own_columns(own), measure) | {"heading": heading, "runs": plain, "trials": own})
        if any(run["kind"] == "train" for run in apart):  # whose part tests the last claim
            parts[0]["claims"] = parts[0]["claims"].head(3)
    alone = {names[str(run["folder"])]: load_trials(run["folder"]) for run in apart}
    for run, (name, own) in zip(apart, alone.items(), strict=True):
        if len(own):
            part = _of_one(own.assign(run=name), run, measure)
            parts.append(part | {"heading": name if len(runs) > 1 else "", "runs": [run]})
    if len(parts) == len(runs) == 2 and {run["kind"] for run in runs} == {"selfplay"}:
        first, second = alone.values()
        parts[0]["findings"] += selfplay_findings.lead(first, second, parts[1]["heading"])
    return parts


def _tiles(trials: pd.DataFrame, games: bool) -> list[tuple[int, str]]:
    done, status = trials[trials["status"] == "complete"], trials["status"].value_counts()
    if games:
        tiles = [(len(done), "complete games")]
    else:
        ruled = done[done["winner"].notna()]
        tiles = [(len(ruled), "verdicts"), (ruled["group"].nunique(), "independent cases")]
        tiles += [(len(done) - len(ruled), "hung juries")] * (len(done) > len(ruled))
    return [*tiles, *((status.get(name, 0), name) for name in ("invalid", "failed"))]


def _short_names(runs: Sequence[dict[str, Any]]) -> dict[str, str]:
    """A report is sent to others, so it names folders and not the paths to them."""
    names = [run["name"] for run in runs]
    return {
        str(run["folder"]): run["name"] + (f" ({i + 1})" if names.count(run["name"]) > 1 else "")
        for i, run in enumerate(runs)
    }


def _served(runs: Sequence[dict[str, Any]]) -> dict[str, list[str]]:
    """For each hosted model, those that answered in its name."""
    found: dict[str, list[str]] = {}
    for run in runs:
        for model, names in run["served"].items():
            found[model] = list(dict.fromkeys([*found.get(model, ()), *names]))
    return {model: names for model, names in found.items() if names != [model]}


def _uncalibrated(runs: Sequence[dict[str, Any]], trials: pd.DataFrame) -> bool:
    verdicts = set(trials["verdict"][trials["winner"].notna()])
    return any(not verdicts <= set(labels) for run in runs for labels in run["labels"])


def _file_name(runs: Sequence[RunPath]) -> str:
    paths = [user_path(run).resolve() for run in runs]
    named = list(dict.fromkeys(path.parent if path.name == FILE else path for path in paths))
    if len(named) == 1:
        return "report.html"
    name = "+".join(path.name for path in named)
    return f"report-{name}.html" if len(name.encode()) < 100 else f"report-{digest(name)[:8]}.html"


def write_report(run: RunPath, *more: RunPath, measure: str | None = None) -> Path:
    """Write a report in the first folder, for these runs or sweeps and any audit stored inside them.

    One run's is `report.html`. That of several has their names in its own, as in `report-north+south.html`.
    `measure` is `verdict` or `belief`. Unless it is given, it is the one that the first run was played with.
    """
    given = folders(run, *more)
    stored_inside = (each for folder in (user_path(run), *given) for each in sorted(folder.glob("audit*")))
    inside = [each for each in stored_inside if (each / FILE).is_file() or sweep_jobs(each)]
    runs = [_describe(folder) for folder in folders(*given, *inside)]
    audits = [each for each in runs if each["kind"] == "audit"]
    studies = [each for each in runs if each["kind"] != "audit"] or audits
    names = _short_names(runs)
    everything = load_trials(*(each["folder"] for each in studies))
    if everything.empty:
        raise InputError(f"{Path(run)} has no finished trial yet. Run the same command again to go on.")
    if everything["simulated"].nunique() > 1:
        raise InputError("Simulated and real trials cannot be pooled in one report. Report them apart.")
    everything["run"] = everything["run"].map(names)
    trials, kinds = tidy(everything, baselines=True, games=True), {each["kind"] for each in studies}
    measure = measure or studies[0]["measure"]
    if measured(trials, measure).isna().all() and measure == "belief":
        raise InputError(f"No ruling in {Path(run)} came with a probability. Use `mootcourt report --measure verdict`.")
    parts = _parts(everything, studies, names, measure)
    found = [f"{part['heading']}: {said}" if part["heading"] else said for part in parts for said in part["findings"]]
    context: dict[str, Any] = {"findings": found, "costs": parts[0].get("costs") if len(parts) == 1 else None}
    audited = [(names[str(each["folder"])], audit_results(each["folder"])) for each in audits]
    context["audits"] = [(name, table) for name, table in audited if len(table)]
    probes = [probe for _, table in context["audits"] for probe in set(table["probe"])]
    sentences = [
        (f"{name}: " if len(probes) > len(set(probes)) else "") + sentence
        for name, table in context["audits"]
        for sentence in findings.audit(table)
    ]
    context["findings"] = sentences if studies is audits and sentences else context["findings"] + sentences
    script = (TEMPLATES / "report.js").read_text(encoding="utf-8")
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.globals.update(forest=charts.forest, number=charts.number, label=charts.label, interval=charts.interval)
    templates.filters["forest"] = charts.forest
    page = templates.get_template("report.html").render(
        **context,
        title=" + ".join(Path(each).resolve().name for each in (run, *more)),
        parts=[
            Markup(templates.get_template("part.html").render(**{"trials": trials, "measure": measure} | part))
            for part in parts
        ],
        trials=trials,
        tiles=_tiles(trials, bool(kinds & {"game", "selfplay"})),
        seats=[
            name
            for name in trials
            if name.endswith("_model") and not name.startswith(("juror_", "served_")) and trials[name].any()
        ],
        served=_served(studies),
        reread=notice("This report", trials["reread"].count()) if "reread" in trials else "",
        warning=NOT_FOR_DECISIONS if "method" in trials or any(each["table"] for each in studies) else "",
        measure=measure,
        precisions=sorted({each["precision"] for each in studies if each["precision"]}),
        played=sum(each["finished"] for each in studies),
        runs=studies,
        simulated=bool(everything["simulated"].any()) or any(t.attrs["simulated"] for _, t in context["audits"]),
        uncalibrated=_uncalibrated(studies, trials),
        browser=browser([each["folder"] for each in studies]),
        chunk=CHUNK,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=__version__,
    )
    root = user_path(run)
    path = (root.parent if root.name == FILE else root) / _file_name([run, *more])
    partial = path.with_suffix(".partial")
    partial.write_text(encodable(page), encoding="utf-8", newline="\n")
    return partial.replace(path)
