"""`mootcourt audit`: plays or reads base trials, and has the judge rule on altered copies of them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mootcourt.agents.prompts import Prompter
from mootcourt.analysis import audit_results, load_speeches
from mootcourt.analysis.metrics.trait_style import traits_show
from mootcourt.analysis.report import findings
from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.envs.docket import load_cases, sample
from mootcourt.errors import InputError
from mootcourt.experiments.commands.audit.probes import variants
from mootcourt.experiments.config.schema import AuditConfig
from mootcourt.experiments.jobs.execute import Job
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials import seats as seating
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import (
    fully_argued,
    like_source,
    read_source,
    scripted,
    source_facts,
    studies_in,
)
from mootcourt.experiments.trials.study import resolve
from mootcourt.records import SIDES, Episode
from mootcourt.tables import user_path
from mootcourt.text import digest

DEFAULT_TRANSCRIPTS = 200
_FROM_THE_SOURCE = ("cases", "prosecution", "defense", "mode", "rounds", "repeats", "opponents", "traits")


class Audit:
    def __init__(self, config: AuditConfig) -> None:
        self.config, self.probes = config, config.probes
        self.stored: list[Spec] = []
        self.fresh: list[Spec] = []
        if config.orchestrator or config.swap:
            raise InputError("An audit takes neither orchestrator= nor swap=. Run those first, and give source=RUN.")
        config.ignore(["learner"], "an audit")
        if config.source:
            self._from_source(config.source)
        else:
            both = [*load_cases("twins"), *load_cases("builtin")]
            self.study = resolve(
                config,
                None if "cases" in config.model_fields_set else sample(both, config.limit, config.seed),
            )
            self.fresh = [replace(spec, tags={"probe": "base", "variant": "base"}) for spec in self.study]
        self.rival: Setup | None = None
        if "own_model" in self.probes and config.rival.model:
            self._add_rival(config.rival.model)

    def _from_source(self, source: str) -> None:
        if clash := [key for key in _FROM_THE_SOURCE if key in self.config.model_fields_set]:
            raise InputError(f"{clash[0]}= cannot change a stored transcript. Remove it, or remove source=.")
        config = like_source(self.config, source)
        stored = read_source(source, config.limit or (DEFAULT_TRANSCRIPTS if self.probes else None), config.seed)
        cases = {each.case.id: each.case for each in stored}
        known = {case.group or case.id for case in cases.values() if case.outcome}
        twins = load_cases("twins") if "evidence" in self.probes and len(known) < MIN_CASES else []
        twins = [twin for twin in twins if cases.setdefault(twin.id, twin) == twin]
        templates = None if config.prompts else stored[0].setup["prompts"]
        self.study = resolve(config, list(cases.values()), templates)
        judging = self.study.setup.judged_by()
        self.stored = [each.spec(judging) for each in stored]
        tags = {"probe": "evidence", "variant": "evidence"}
        self.fresh = [replace(spec, tags=tags) for spec in replace(self.study, cases=twins)]

    def _add_rival(self, model: str) -> None:
        """The judge's model argues against the rival's, once on each side, and both judge the result."""
        setup, config = self.study.setup, self.study.config
        if setup.panel or setup.players or setup.seats["judge"].endpoint.provider == "human":
            raise InputError("rival.model tests one model's taste for its own speeches. Remove it, or name one judge=.")
        prompter: Prompter = setup.prompter
        own = seating.seat(config, config.seats.judge, setup.seats["judge"].endpoint.model, prompter, "advocate")
        if own.endpoint.model == model:
            raise InputError("rival.model is the judge's own model. Name another.")
        rival = seating.seat(config, self.config.rival, model, prompter, "rival")
        self.rival = setup.judged_by(seating.seat(config, self.config.rival, model, prompter, "judge"))
        for spec in [spec for spec in (*self.stored, *self.fresh) if spec.tags["probe"] == "base"]:
            for side, other in (SIDES, SIDES[::-1]):
                contest = replace(setup, seats={**setup.seats, side: own, other: rival})
                tags = {"probe": "own_model", "variant": "own judge", "own_side": side}
                self.fresh.append(replace(spec, setup=contest, script=None, tags=tags))

    def _follow_ups(self, spec: Spec, episode: Episode) -> Iterable[Spec]:
        if spec.tags["probe"] == "base":
            return variants(scripted(spec, episode), self.probes)
        if spec.tags["probe"] == "own_model" and self.rival:
            return [scripted(replace(spec, setup=self.rival), episode, variant="rival judge")]
        return []

    def _rejudged(self) -> Iterator[Spec]:
        for spec in self.stored:
            yield spec
            yield from variants(spec, self.probes)

    def plan(self) -> Iterator[Spec]:
        yield from self._rejudged()
        for spec in self.fresh:
            yield spec
            yield from self._follow_ups(spec, spec.rehearsal())

    def play(self, runner: Runner) -> list[str]:
        later: list[Spec] = []
        runner.play(self._rejudged())
        runner.play(self.fresh, lambda spec, e: later.extend(self._follow_ups(spec, e) if fully_argued(e) else ()))
        runner.play(later)
        if runner.gate.stopped:
            return []
        folder = runner.store.folder
        if "traits" in self.probes:
            speeches = load_speeches(*(studies_in(self.config.source) if self.config.source else [folder]))
            speeches = speeches[~speeches["private"]]
            runner.store.put("meta", "traits", [*traits_show(speeches), int((speeches["traits"].map(len) == 1).sum())])
            runner.store.commit()
        return list(findings.audit(audit_results(folder)))


def audit_job(config: AuditConfig) -> Job:
    audit = Audit(config)
    study = audit.study
    seats = [seat for spec in (*audit.stored, *audit.fresh) for seat in spec.setup.seats.values()]
    endpoints = list(dict.fromkeys(seat.endpoint for seat in seats))
    identity = {
        "command": "audit",
        **study.identity,
        "probes": sorted(set(config.probes)),
        "rival": audit.rival.record["seats"] if audit.rival else None,
    }
    if config.source:
        studies, own_servers = source_facts(config.source)
        identity["source"] = digest(studies)
        for endpoint in endpoints:
            if endpoint.model in own_servers and not endpoint.base_url:
                raise InputError(f"The source reached {endpoint.model} at a URL that is not stored. Give base_url=.")
        if not config.out:
            # Another judge or choice of probes gets a folder of its own beside the first.
            out = user_path(config.source) / f"audit-{digest(identity)[:6]}"
            study = replace(study, config=study.config.model_copy(update={"out": str(out)}))
    return Job("audit", study, identity, endpoints, sum(1 for _ in audit.plan()), audit.plan, audit.play)
