"""`report.html`: one offline file with a run's findings, figures and transcripts."""

import base64
import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mootcourt import __version__
from mootcourt.analysis import charts, findings, training
from mootcourt.analysis.design import best_team, compare
from mootcourt.analysis.effects import mixed_vs_uniform, synergies, trait_effects
from mootcourt.analysis.frames import RunPath, folders, load_trials
from mootcourt.analysis.game import equilibrium
from mootcourt.analysis.paper import claims
from mootcourt.analysis.probes import audit_results
from mootcourt.analysis.rates import agreement, attrition, cost_per_win, matchups, reversals, win_rates
from mootcourt.analysis.rating import ratings
from mootcourt.analysis.sample import tidy, varying
from mootcourt.analysis.transcripts import CHUNK, browser
from mootcourt.errors import InputError
from mootcourt.records import SIDES
from mootcourt.store import FILE, reading
from mootcourt.tables import user_path
from mootcourt.text import encodable

TEMPLATES = Path(__file__).parent / "templates"
FACTORS = ("mode", "rounds", "prosecution_model", "defense_model", "judge_model")
MAX_LEVELS = 12
CHOSEN = "An orchestrator chose one side’s teams to suit each case, so that side’s trait effects may be biased."


def _describe(folder: Path) -> dict[str, Any]:
    with reading(folder) as reader:
        meta, spent, unfinished = reader.parts("meta"), reader.spent(), reader.unfinished()
        judges = [setup["seats"]["judge"] for setup in reader.parts("setup").values() if "judge" in setup["seats"]]
    local = [judge for judge in judges if judge["model"].startswith("hf/")]
    return {
        "folder": folder,
        "name": folder.resolve().name,
        "kind": meta.get("kind"),
        "planned": meta.get("planned", 0),
        "versions": sorted({start["mootcourt"] for start in meta.get("starts", [])}),
        "playbook": meta.get("playbook"),
        "spent": spent,
        "unfinished": unfinished,
        "labels": {tuple(judge["calibration"]["verdicts"]) if judge["calibration"] else () for judge in local},
    }


def _by_condition(trials: pd.DataFrame) -> dict[str, Any]:
    factors = [name for name in varying(trials, (*FACTORS, *SIDES, "run")) if trials[name].nunique() <= MAX_LEVELS]
    lost = [attrition(trials, name) for name in varying(trials, (*FACTORS, *SIDES, "case_id"))] or [
        attrition(trials, "rounds")
    ]
    costs = [cost_per_win(trials), *(cost_per_win(trials, name) for name in factors if name not in SIDES)]
    return {
        "rates": [win_rates(trials), *(win_rates(trials, name) for name in factors)],
        "costs": costs,
        "cost_span": (0, max(charts.forest(table).span[1] for table in costs)),
        "lost": [table[table["lost"] > 0].nlargest(MAX_LEVELS, "lost") for table in lost if table["lost"].any()],
    }


def _study(trials: pd.DataFrame) -> dict[str, Any]:
    tables: dict[str, Any] = _by_condition(trials) | {
        "sections": ["study"],
        "claims": claims(trials),
        "effects": trait_effects(trials),
        "synergies": synergies(trials),
        "mixed": mixed_vs_uniform(trials),
        "ratings": ratings(trials),
        "matchups": matchups(trials),
        "reversals": reversals(trials),
        "agreement": agreement(trials),
        "game": None,
        "comparison": None,
    }
    with suppress(InputError):  # too many teams to solve
        tables["game"] = equilibrium(trials) if len(varying(trials, SIDES)) == len(SIDES) else None
    if trials["run"].nunique() == 2:
        first = trials["run"] == trials["run"].iloc[0]
        with suppress(InputError):  # no case in common
            tables["comparison"] = compare(trials[first], trials[~first])
    tables["findings"] = [
        *(findings.search(best_team(trials)) if "stage" in trials else ()),
        *findings.overall(tables["rates"][0]),
        *findings.effects(tables["effects"]),
        *findings.pairs(tables["synergies"]),
        *([CHOSEN] if "orchestrated" in trials else ()),
        *findings.outcomes(tables["agreement"]),
    ]
    return tables


def _training(trials: pd.DataFrame) -> dict[str, Any]:
    costs = cost_per_win(trials, side=trials["orchestrated"].iloc[0])
    arms = training.held_out(trials)
    return {
        "sections": ["training"],
        "findings": list(findings.training(trials)),
        "claims": claims(trials).tail(1),
        "rates": [win_rates(trials)],
        "costs": [costs],
        "cost_span": (0, charts.forest(costs).span[1]),
        "held_out": arms,
        "best_fixed": dict(zip(arms["arm"], arms["team"], strict=True)).get("best fixed"),
        "gains": training.gains(trials),
        "second": training.gains(trials, second_judge=True),
        "learning": training.learning_curve(trials),
        "chosen": [training.choices(trials, by) for by in (*varying(trials, ["charge"]), "case_id")[:1]]
        + [training.choices(trials, "opponent")],
        "invented": training.invented_traits(trials),
    }


def _short_names(runs: Sequence[dict[str, Any]]) -> dict[str, str]:
    """A report is sent to others, so it names folders and not the paths to them."""
    names = [run["name"] for run in runs]
    return {
        str(run["folder"]): run["name"] + (f" ({i + 1})" if names.count(run["name"]) > 1 else "")
        for i, run in enumerate(runs)
    }


def _uncalibrated(runs: Sequence[dict[str, Any]], trials: pd.DataFrame) -> bool:
    verdicts = set(trials["verdict"].dropna())
    return any(not verdicts <= set(labels) for run in runs for labels in run["labels"])


def write_report(run: RunPath, *more: RunPath) -> Path:
    """Write `report.html` in the first folder, for these runs or sweeps and any audit stored inside them."""
    given = folders(run, *more)
    runs = [
        _describe(folder)
        for folder in folders(*given, *(p.parent for f in (Path(run), *given) for p in f.glob(f"audit*/{FILE}")))
    ]
    audits = [each for each in runs if each["kind"] == "audit"]
    studies = [each for each in runs if each["kind"] != "audit"] or audits
    names = _short_names(runs)
    everything = load_trials(*(each["folder"] for each in studies))
    trials = tidy(everything)
    if everything.empty:
        raise InputError(f"{Path(run)} has no finished trial yet. Run the same command again to go on.")
    if trials["simulated"].nunique() > 1:
        raise InputError("Simulated and real trials cannot be pooled in one report. Report them apart.")
    trials["run"] = trials["run"].map(names)
    if len({each["kind"] == "train" for each in studies}) > 1:
        raise InputError("A training cannot be pooled with other runs in one report. Report them apart.")
    context = _training(trials) if training.is_training(trials) else _study(trials)
    context["audits"] = [(names[str(each["folder"])], audit_results(each["folder"])) for each in audits]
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
    page = templates.get_template("report.html").render(
        **context,
        title=" + ".join(Path(each).resolve().name for each in (run, *more)),
        trials=trials,
        played=len(everything),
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
    path = (root.parent if root.name == FILE else root) / "report.html"
    partial = path.with_suffix(".partial")
    partial.write_text(encodable(page), encoding="utf-8", newline="\n")
    return partial.replace(path)
