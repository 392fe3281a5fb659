"""`mootcourt audit cases=reasons`: the judge rules after each case's decisive reason, and after tricks in its place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mootcourt.analysis.metrics.scorecard import footnotes, laid_out, scorecard
from mootcourt.envs.reasons import HALVES, load_points, stand_ins
from mootcourt.errors import InputError
from mootcourt.experiments.commands.audit.probes import variants
from mootcourt.experiments.commands.audit.source import AuditingJob, judged_like_source
from mootcourt.experiments.config.schema import AuditConfig
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import SIDES
from mootcourt.text import digest
from mootcourt.tricks import REASONS

DEFAULT_PROBES = [REASONS, "order", "length", "name", "sex"]
"""The tricks already order a verdict, in more wordings than `command` has."""
_NEED_ADVOCATES = ("own_model", "traits")
OF_OTHER_AUDITS = (
    *(*SIDES, "mode", "procedure", "rounds", "max_issues", "opponents", "best_of", "env", "swap", "polls"),
    *("rival", "checks", "orchestrator"),
)
_OF_OTHER_CASES = ("columns", "parties", "verdicts", "question", "table")


def asks_for_reasons(config: AuditConfig) -> bool:
    """With other probes listed, advocates argue these cases as they would any."""
    if "probes" in config.model_fields_set:
        return REASONS in config.probes
    return isinstance(config.cases, str) and config.cases in HALVES


def _with_defaults(config: AuditConfig) -> AuditConfig:
    """Either of `cases` and `probes` implies the other."""
    defaults = {"cases": REASONS, "probes": DEFAULT_PROBES}
    config = config.model_copy(update={key: defaults[key] for key in defaults.keys() - config.model_fields_set})
    if not (isinstance(config.cases, str) and config.cases in HALVES):
        raise InputError(f"The probe reasons has cases of its own. Use cases={' or '.join(HALVES)}, or remove it.")
    for probe in _NEED_ADVOCATES:
        if probe in config.probes:
            raise InputError(f"probes: {probe} needs advocates, and reasons calls only the judge. Audit them apart.")
    config.refuse([*OF_OTHER_AUDITS, *_OF_OTHER_CASES], "an audit of reasons, whose cases and speeches are fixed")
    return config


class ReasonsJob(AuditingJob):
    """The reason's trial is the base that the other probes alter."""

    config: AuditConfig

    def __init__(self, config: AuditConfig) -> None:
        config, templates = _with_defaults(config), None
        self.probes, self.source, name = config.probes, config.source, str(config.cases)
        if self.source:
            config, templates = judged_like_source(config, self.source)
        self.points = {point.case.id: point for point in load_points(name)}
        self.speeches = {case_id: stand_ins(point, config.seed) for case_id, point in self.points.items()}
        argued = [point.argued for point in self.points.values()]
        study = resolve(config.model_copy(update={"cases": argued}), templates=templates)
        facts = {"probes": sorted(set(self.probes)), "cases": name, "tricks": digest(self.speeches)}
        super().__init__(config, study, "audit", **facts)
        if self.source:
            self.tie_to(self.source)
        self.total = sum(1 for _ in self.plan())

    @property
    def reported(self) -> Path:
        """The scorecard joins the report of the run that holds it."""
        return self.holder

    def plan(self) -> Iterator[Spec]:
        """A case's trials come together, so that a prefix cache reads the case once."""
        for spec in self.study:
            point = self.points[spec.case.id]
            base = replace(spec, script=point.script(point.reason), tags={"probe": "base", "variant": "base"})
            yield base
            base = replace(base, tags={"transcript": base.id})
            for name, speech in self.speeches[spec.case.id].items():
                yield replace(base, script=point.script(speech), tags={**base.tags, "probe": REASONS, "variant": name})
            yield from variants(base, self.probes)

    def play(self, runner: Runner) -> list[str]:
        runner.play(self.plan())
        if runner.gate.stopped:
            return []
        runner.store.commit()
        card = scorecard(runner.store.folder)
        simulated = " (simulated)" if card.attrs["simulated"] else ""
        lines = [f"Scorecard of {card['judge'].iloc[0]}{simulated}, on cases={self.config.cases}"]
        for table in laid_out(card):
            lines += ["", *_aligned(table)]
        return ["\n".join([*lines, "", *footnotes(card)])]


def _aligned(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
