"""What some runs show: the findings and tables that a report draws, and that a paper prints."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd

from mootcourt.analysis.finding.base import PLANNED, Finding, Subject
from mootcourt.analysis.finding.examine import examine
from mootcourt.analysis.frames import RunPath, load_trials
from mootcourt.analysis.metrics.audit import audit_results
from mootcourt.analysis.report import sections
from mootcourt.analysis.report.by_judge import by_judge
from mootcourt.analysis.report.kinds import Division
from mootcourt.analysis.report.plans import with_plans
from mootcourt.analysis.report.rehearings import Audit
from mootcourt.analysis.report.runs import Run, read_runs
from mootcourt.analysis.report.scorecards import Scorecard, scorecards_of
from mootcourt.analysis.report.subjects import Prepare, audit_subjects, divided, subjects_of
from mootcourt.analysis.report.the_paper import with_the_paper
from mootcourt.analysis.stats.inference import Estimate
from mootcourt.analysis.stats.measures import measure_of, measured
from mootcourt.analysis.stats.prepare import compact, tidy
from mootcourt.analysis.stats.roles import is_court, terms_of
from mootcourt.analysis.terms import Terms
from mootcourt.errors import InputError
from mootcourt.rehearings import REHEARINGS
from mootcourt.text import digest

_COLUMNS = (
    "text",
    "estimate",
    "low",
    "high",
    "status",
    "planned",
    "contrast",
    "measure",
    "unit",
    "p_adjusted",
    "topic",
)
_OF_A_DIFFERENCE = ("difference", "difference_low", "difference_high", "difference_p")


@dataclass(frozen=True)
class Results:
    runs: list[Run]
    """The studies or, if there are none, the audits."""
    audits_inside: list[Run]
    everything: pd.DataFrame
    """All their trials, with those that were judged again."""
    trials: pd.DataFrame
    measure: str
    prepare: Prepare

    @cached_property
    def found(self) -> list[Finding]:
        """The planned findings come first."""
        return sorted(examine(self.subjects), key=lambda finding: finding.family != PLANNED)

    @property
    def findings(self) -> list[str]:
        return [finding.text for finding in self.found if finding.prominent]

    @cached_property
    def subjects(self) -> list[Subject]:
        of_other_judges = [card.audit.name for card in self.scorecards if not card.speaks_for]
        subjects = [*self.studied, *audit_subjects(self.audited, of_other_judges)]
        return with_plans(subjects, [*self.runs, *self.audits_inside])

    @cached_property
    def studied(self) -> list[Subject]:
        """An audit that is reported alone is a study of its judge too, if it probes nothing or has checks."""
        has_probes = any(run.kind == "audit" and run.study["probes"] for run in self.runs)
        if has_probes and self.everything.reindex(columns=["probe"])["probe"].isin(REHEARINGS).sum() == 0:
            return []
        return subjects_of(self._divisions, self.audited_inside, self.measure)

    @cached_property
    def audited(self) -> list[Audit]:
        frames = (self.prepare(load_trials(run.folder)).assign(run=run.name) for run in self._audits)
        return list(map(Audit, self._audits, map(compact, frames)))

    @property
    def audited_inside(self) -> list[Audit]:
        return self.audited if self.audits_inside else []

    @cached_property
    def parts(self) -> list[tuple[str, sections.Part]]:
        """Each part after its heading."""
        parts = [(division.heading, self._part(division)) for division in self._divisions]
        if {run.kind for run in self.runs} == {"train"} and _differ_in_weights_alone(self.runs):
            trainings = pd.concat([division.trials for division in self._divisions], ignore_index=True)
            parts.insert(0, ("", sections.swept_weights(trainings, self.measure)))
        return parts

    @cached_property
    def audits(self) -> list[tuple[str, pd.DataFrame]]:
        return [(run.name, table) for run in self._audits if len(table := audit_results(run.folder))]

    @cached_property
    def scorecards(self) -> list[Scorecard]:
        return scorecards_of(self._audits, self.runs, self.trials)

    @cached_property
    def terms(self) -> Terms:
        return terms_of(self.trials)

    @property
    def simulated(self) -> bool:
        tables = [*(table for _, table in self.audits), *(card.table for card in self.scorecards)]
        return bool(self.everything["simulated"].any()) or any(table.attrs["simulated"] for table in tables)

    @property
    def _audits(self) -> list[Run]:
        return [run for run in (*self.runs, *self.audits_inside) if run.kind == "audit"]

    @cached_property
    def _divisions(self) -> list[Division]:
        return divided(self.runs, self.everything, self.prepare)

    def _part(self, division: Division) -> sections.Part:
        part = _part_of(division, self.measure)
        own = [finding for finding in self.found if finding.heading == division.heading]
        jobs = {run.name for run in division.runs} - {division.heading}
        planned = [finding for finding in self.found if finding.family == PLANNED and finding.heading in jobs]
        if table := by_judge([*planned, *own]):
            part = sections.Part(["by_judge", *part.templates], part.tables | {"by_judge": table})
        if claimed := part.tables.get("claims"):
            if division.kind.is_pooled and any(run.kind == "train" for run in self.runs):
                claimed = claimed[:-1]  # the training's part has that one
            part = with_the_paper(part, claimed, [*planned, *own], division, self.measure)
        return part


def _part_of(division: Division, measure: str) -> sections.Part:
    run, trials = division.runs[0], division.trials
    part = division.kind.section(run, trials, measure)
    if not division.kind.is_pooled:
        part.tables["run"] = run
    elif division.heading:
        part.tables["trials"] = trials
    return part


def _differ_in_weights_alone(runs: Sequence[Run]) -> bool:
    follow_weights = ("usd_weight", "cost_weight", "prices", "source")
    rest = {digest({name: run.study[name] for name in run.study if name not in follow_weights}) for run in runs}
    return len(runs) > 1 and len(rest) == 1 and "target" in runs[0].study


def results_of(runs: Sequence[Run], measure: str | None, prepare: Prepare = lambda trials: trials) -> Results:
    """`prepare` may change each frame of trials before it is read."""
    audits = [each for each in runs if each.kind == "audit"]
    studies = [each for each in runs if each.kind != "audit"] or audits
    if len({(each.is_court, each.is_game and each.game.roles) for each in studies}) > 1:
        raise InputError("Runs of different games cannot share a report. Report them apart.")
    everything = prepare(load_trials(*(each.folder for each in studies)))
    if everything.empty:
        remedy = "with evaluations= above 0" if studies[0].kind == "steer" else "to go on"
        raise InputError(f"{studies[0].folder} has no finished trial yet. Run the same command again {remedy}.")
    if everything["simulated"].nunique() > 1:
        raise InputError("Simulated and real trials cannot be pooled in one report. Report them apart.")
    everything["run"] = everything["run"].map({str(each.folder): each.name for each in studies})
    everything = compact(everything)
    trials = tidy(everything, baselines=True)
    # A judge's report can word only the two sides' shares of its ruling.
    measure = measure_of(trials, measure or studies[0].measure, opposed=is_court(trials)).name
    if is_court(trials) and measure == "belief" and measured(trials, measure).isna().all():
        raise InputError(
            f"No ruling in {studies[0].folder} came with a probability. Use `mootcourt report --measure verdict`."
        )
    return Results(studies, [] if studies is audits else audits, everything, trials, measure, prepare)


def findings(*runs: RunPath, measure: str | None = None) -> pd.DataFrame:
    """A row for each finding of the report of these runs, with its `text`, `estimate`, `low`, `high` and `status`.

    `status` is `supported`, `contradicted`, `not shown` or `depends`, and is empty for a plain description. `planned`
    says whether it was a hypothesis. Each key in which the runs differ is a column, which is empty in a pooled row.

    Where the same speeches were judged again, a finding is followed by a row for each `judge` and `check`. Its
    `difference` is its estimate minus the first one, on the trials that both ruled on.
    """
    if not runs:
        raise InputError("findings takes the folder of a run, or of several.")
    return table_of(results_of(read_runs(*runs), measure))


def table_of(results: Results) -> pd.DataFrame:
    rows, keys, gaps = [], [], []
    for finding, gap in _with_their_rehearings(results.found):
        unit = "" if isinstance(finding.found, str) else finding.found.unit
        claim = (finding.text, *finding.estimate.with_interval, finding.status, finding.family == PLANNED)
        about = (finding.name, finding.measure, unit, finding.p_adjusted, finding.topic)
        rows.append(dict(zip(_COLUMNS, (*claim, *about), strict=True)))
        keys.append({key: value for key, value in finding.where.items() if key not in _COLUMNS})
        gaps.append(dict(zip(_OF_A_DIFFERENCE, gap[:4], strict=True)) if gap else {})
    parts = [pd.DataFrame(rows, columns=_COLUMNS), pd.DataFrame(keys), pd.DataFrame(gaps)]
    table = pd.concat(parts, axis=1).assign(simulated=results.simulated)
    table.attrs["simulated"] = results.simulated
    return table


def _with_their_rehearings(findings: Sequence[Finding]) -> Iterator[tuple[Finding, Estimate | None]]:
    for finding in findings:
        yield finding, None
        for each in finding.reheard:
            yield replace(each.finding, where={**finding.where, **each.finding.where}), each.difference


def sentences(run: RunPath, topics: Collection[str] | None = None, measure: str | None = None) -> list[str]:
    """The findings that a command prints: all the prominent ones, or those of some topics."""
    results = results_of(read_runs(run), measure)
    subjects = with_plans(results.studied, results.runs) if results.audits_inside else results.subjects
    if topics is not None:
        subjects = [
            replace(each, questions=[q for q in each.questions if q.topic in topics], rehearings=())
            for each in subjects
        ]
    return [finding.text for finding in examine(subjects) if finding.prominent]
