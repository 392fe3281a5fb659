"""`report.html`: one offline file with a run's findings, figures and transcripts."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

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
OF_ONE_CASE = ("fork", "explain")


class Run:
    """What a report needs of a run's folder, beside its trials."""

    def __init__(self, folder: Path) -> None:
        with reading(folder) as reader:
            meta, setups = reader.parts("meta"), reader.parts("setup")
            self.finished, self.unfinished = reader.finished(), reader.unfinished()
            self.spent = reader.spent()
            self.served = reader.served()
            self.precision = precisions(reader)
        self.folder, self.name = folder, folder.resolve().name
        self.kind, self.study = meta.get("kind"), meta.get("study", {})
        if self.kind == "score":
            raise InputError(f"{folder} holds the scores of the run around it. Report that run.")
        self.planned = meta.get("planned", 0)
        self.versions = sorted({start["mootcourt"] for start in meta.get("starts", [])})
        self.measure = meta.get("config", {}).get("measure", "verdict")
        self.from_table = bool(meta.get("config", {}).get("table"))
        self.debated = self.kind == "run" and meta["study"]["procedure"] == "seven_turn"
        self.learning = meta.get("learning", {})
        self.playbook, self.tactics = meta.get("playbook"), meta.get("tactics")
        recipe = meta.get("progress", {}).get("recipe")
        self.changes = recipe.get("changes") if isinstance(recipe, dict) else None
        seats = [pair for setup in setups.values() for pair in setup["seats"].items()]
        judges = [seat for role, seat in seats if role.startswith(("judge", "juror_"))]
        self._local_judges = [judge for judge in judges if judge["model"].startswith("hf/") and "judging" not in judge]

    def uncalibrated_for(self, verdicts: set[str]) -> bool:
        return any(verdicts - set((judge["calibration"] or {}).get("verdicts", ())) for judge in self._local_judges)


def _read_runs(run: RunPath, *more: RunPath) -> list[Run]:
    """These runs and the audits stored inside them. A report is sent to others, so they go by name and not by path."""
    given = folders(run, *more)
    stored_inside = (each for folder in (user_path(run), *given) for each in sorted(folder.glob("audit*")))
    inside = [each for each in stored_inside if (each / FILE).is_file() or sweep_jobs(each)]
    runs = [Run(folder) for folder in folders(*given, *inside)]
    names = [each.name for each in runs]
    for number, each in enumerate(runs, 1):
        if names.count(each.name) > 1:
            each.name += f" ({number})"
    return runs


def _parts(trials: pd.DataFrame, runs: Sequence[Run], measure: str) -> list[tuple[str, sections.Part]]:
    """Each part after its heading. Plain studies share one, since their statistics allow for the conditions."""
    kinds = {run.kind for run in runs}
    if len(kinds) > 1 and kinds & {"selfplay", "game"}:
        raise InputError("Trials, self-play and your own games cannot share a report. Report them apart.")
    apart = [run for run in runs if run.kind in ("selfplay", "game", "train", *OF_ONE_CASE) or run.debated]
    if not apart:
        return [("", sections.study(trials, measure))]
    parts = []
    if len(own := trials[trials["run"].isin([run.name for run in runs if run not in apart])]):
        # By a column that only other kinds of run fill, a statistic would take these trials for one of those.
        part = sections.study(own[[name for name in own if name in COLUMNS or own[name].notna().any()]], measure)
        part.tables["trials"] = own
        if "train" in kinds and "claims" in part.tables:  # whose part tests the last claim
            part.tables["claims"] = part.tables["claims"].head(3)
        parts.append((" + ".join(own["run"].unique()), part))
    frames = [load_trials(run.folder) for run in apart]
    for run, own in zip(apart, frames, strict=True):
        if len(own):
            part = _part_of(run, own.assign(run=run.name), measure)
            part.tables["run"] = run
            parts.append((run.name if len(runs) > 1 else "", part))
    if kinds == {"train"} and _differ_in_weights_alone(runs):
        parts.insert(0, ("", sections.swept_weights(pd.concat(frames, ignore_index=True), measure)))
    if len(parts) == len(runs) == 2 and kinds == {"selfplay"}:
        _, first = parts[0]
        first.findings.extend(selfplay_findings.lead(frames[0], frames[1], runs[1].name))
    return parts


def _differ_in_weights_alone(runs: Sequence[Run]) -> bool:
    follow_weights = ("usd_weight", "cost_weight", "prices", "source")
    rest = {digest({name: run.study[name] for name in run.study if name not in follow_weights}) for run in runs}
    return len(runs) > 1 and len(rest) == 1 and "target" in runs[0].study


def _part_of(run: Run, trials: pd.DataFrame, measure: str) -> sections.Part:
    if run.kind == "selfplay":
        return sections.self_play(trials, run.learning)
    if run.kind == "game":
        return sections.game(trials)
    if run.kind in OF_ONE_CASE:
        return sections.fork(trials, run.study) if run.kind == "fork" else sections.explain(trials)
    return sections.trained(trials, measure) if run.kind == "train" else sections.debate(trials, measure)


def _headed(heading: str, sentence: str) -> str:
    return f"{heading}: {sentence}" if heading else sentence


def _audit_findings(audits: Sequence[tuple[str, pd.DataFrame]]) -> Iterator[str]:
    """Where two audits share a probe, each sentence names its audit."""
    probes = [probe for _, table in audits for probe in set(table["probe"])]
    for name, table in audits:
        heading = name if len(probes) > len(set(probes)) else ""
        yield from (_headed(heading, sentence) for sentence in findings.audit(table))


def _tiles(trials: pd.DataFrame, games: bool) -> list[tuple[int, str]]:
    done = trials[trials["status"] == "complete"]
    if games:
        tiles = [(len(done), "complete games")]
    else:
        ruled = done[done["winner"].notna()]
        tiles = [(len(ruled), "verdicts"), (ruled["group"].nunique(), "independent cases")]
        if len(done) > len(ruled):
            tiles.append((len(done) - len(ruled), "hung juries"))
    return tiles + [((trials["status"] == status).sum(), status) for status in ("invalid", "failed")]


def _served(runs: Sequence[Run]) -> dict[str, list[str]]:
    """For each hosted model, those that answered in its name."""
    found: dict[str, list[str]] = {}
    for run in runs:
        for model, names in run.served.items():
            found[model] = list(dict.fromkeys([*found.get(model, ()), *names]))
    return {model: names for model, names in found.items() if names != [model]}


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
    runs = _read_runs(run, *more)
    audits = [each for each in runs if each.kind == "audit"]
    studies = [each for each in runs if each.kind != "audit"] or audits
    everything = load_trials(*(each.folder for each in studies))
    if everything.empty:
        raise InputError(f"{Path(run)} has no finished trial yet. Run the same command again to go on.")
    if everything["simulated"].nunique() > 1:
        raise InputError("Simulated and real trials cannot be pooled in one report. Report them apart.")
    everything["run"] = everything["run"].map({str(each.folder): each.name for each in studies})
    trials = tidy(everything, baselines=True, games=True)
    measure = measure or studies[0].measure
    if measured(trials, measure).isna().all() and measure == "belief":
        raise InputError(f"No ruling in {Path(run)} came with a probability. Use `mootcourt report --measure verdict`.")

    parts = _parts(everything, studies, measure)
    audited = [(each.name, table) for each in audits if len(table := audit_results(each.folder))]
    of_studies = [_headed(heading, sentence) for heading, part in parts for sentence in part.findings]
    of_audits = list(_audit_findings(audited))
    verdicts = set(trials["verdict"][trials["winner"].notna()])
    models = [name for name in trials if name.endswith("_model")]

    script = (TEMPLATES / "report.js").read_text(encoding="utf-8")
    loader = FileSystemLoader(TEMPLATES)
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    jinja.globals.update(forest=charts.forest, number=charts.number, label=charts.label, interval=charts.interval)
    jinja.globals.update(scatter=charts.scatter, ticks=charts.ticks, trials=trials, measure=measure)
    jinja.filters["forest"] = charts.forest
    draw_part = jinja.get_template("part.html").render
    page = jinja.get_template("report.html").render(
        title=" + ".join(Path(each).resolve().name for each in (run, *more)),
        findings=of_audits if studies is audits and of_audits else of_studies + of_audits,
        parts=[Markup(draw_part(part.tables, heading=heading, templates=part.templates)) for heading, part in parts],
        costs=parts[0][1].tables.get("costs") if len(parts) == 1 else None,
        audits=audited,
        of_one_case=all(each.kind in OF_ONE_CASE for each in studies),
        tiles=_tiles(trials, games=studies[0].kind in ("game", "selfplay")),
        seats=[name for name in models if not name.startswith(("juror_", "served_", "roster_")) and trials[name].any()],
        served=_served(studies),
        reread=notice("This report", trials["reread"].count()) if "reread" in trials else "",
        warning=NOT_FOR_DECISIONS if "method" in trials or any(each.from_table for each in studies) else "",
        precisions=sorted({each.precision for each in studies if each.precision}),
        played=sum(each.finished for each in studies),
        runs=studies,
        simulated=bool(everything["simulated"].any()) or any(table.attrs["simulated"] for _, table in audited),
        uncalibrated=any(each.uncalibrated_for(verdicts) for each in studies),
        browser=browser([each.folder for each in studies]),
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
