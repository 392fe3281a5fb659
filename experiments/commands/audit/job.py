"""`mootcourt audit`: plays or reads base trials, and has the judge rule on altered copies of them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from mootcourt.agents.plans import Plan
from mootcourt.analysis import load_speeches
from mootcourt.analysis.metrics.trait_style import traits_show
from mootcourt.analysis.stats.inference import MIN_CASES
from mootcourt.envs.docket import load_cases, sample
from mootcourt.errors import InputError
from mootcourt.experiments.commands.audit.grades import GradesJob
from mootcourt.experiments.commands.audit.probes import variants
from mootcourt.experiments.commands.audit.reasons import ReasonsJob, asks_for_reasons
from mootcourt.experiments.commands.audit.source import AuditingJob, Transcript, like_source, sample_transcripts
from mootcourt.experiments.config.schema import AuditConfig, StudyConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.targets.fielding import Fielding
from mootcourt.experiments.trials.rehearing import rival_of
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import fully_argued, scripted, studies_in
from mootcourt.experiments.trials.study import Study
from mootcourt.independence import independent
from mootcourt.records import SIDES, Episode, other_side, side_of

DEFAULT_TRANSCRIPTS = 200
MAX_FRESH = 10_000
"""An audit holds its trials in memory, with some ten altered versions of each."""
_FROM_THE_SOURCE = ("cases", *SIDES, "mode", "rounds", "repeats", "swap", "opponents", "traits", "orchestrator")


def audit_job(config: AuditConfig) -> StudyJob:
    if not config.orchestrator:
        config.refuse(["learner", "roster"], "an audit with no orchestrator")
    if config.grades:
        return GradesJob(config)
    return ReasonsJob(config) if asks_for_reasons(config) else AuditJob(config)


class AuditJob(AuditingJob):
    topics = None

    def __init__(self, config: AuditConfig) -> None:
        self.probes, self.source = config.probes, config.source
        self.stored: list[Spec] = []
        self.fresh: list[Spec] = []
        self._fielding: Fielding | None = None
        if self.source:
            config, study = self._from_source(config, self.source)
        else:
            study = self._own_study(config)
            if len(study) > MAX_FRESH:
                raise InputError(
                    f"An audit plays up to {MAX_FRESH:,} trials of its own, and this one has {len(study):,}. Ask for "
                    "fewer repeats, cases or teams, or play them with `mootcourt run` and give source=RUN."
                )
            self.fresh = [replace(spec, tags={"probe": "base", "variant": "base"}) for spec in study]
        rival = None
        if "own_model" in self.probes and config.rival.model:
            self._add_contests(study, config.rival.model)
            rival = (second := rival_of(study.seating, study.setup)) and second.record["seats"]
        facts: dict[str, object] = self._fielding.facts if self._fielding else {}
        super().__init__(config, study, "audit", probes=sorted(set(self.probes)), rival=rival, **facts)
        specs = (*self.stored, *self.fresh)
        self.endpoints = list(dict.fromkeys(endpoint for spec in specs for endpoint in spec.setup.endpoints))
        self.endpoints += self._fielding.orchestrator.endpoints if self._fielding else []
        self.add_checks(config.checks, trials=0)  # they are counted with the plan
        self.rehearing = replace(self.rehearing, tags=["probe", "variant"])
        if self.source:
            self.tie_to(self.source)
        self.total = sum(1 for _ in self._trials())

    def _own_study(self, config: AuditConfig) -> Study:
        both = sample([*load_cases("twins"), *load_cases("builtin")], config.limit, config.seed)
        cases = {} if "cases" in config.model_fields_set else {"cases": both}
        if not (config.orchestrator and config.is_court):
            return resolve(config, cases.get("cases"))
        self._fielding = Fielding(config.part(StudyConfig, **cases), config.orchestrator)
        assert isinstance(self._fielding.study, Study)
        return self._fielding.study

    def _from_source(self, config: AuditConfig, source: str) -> tuple[AuditConfig, Study]:
        if clash := [key for key in _FROM_THE_SOURCE if key in config.model_fields_set]:
            raise InputError(f"{clash[0]}= cannot change a stored transcript. Remove it, or remove source=.")
        config = like_source(config, source)
        limit = config.limit or (DEFAULT_TRANSCRIPTS if self.probes else None)
        transcripts = sample_transcripts(source, limit, config.seed)
        cases = {each.spec.case.id: each.spec.case for each in transcripts}
        known = independent([case for case in cases.values() if case.outcome])
        twins = load_cases("twins") if "evidence" in self.probes and known < MIN_CASES else []
        twins = [twin for twin in twins if cases.setdefault(twin.id, twin) == twin]
        first = transcripts[0].spec.setup
        templates = None if config.prompts else dict(first.prompter.templates)
        outline = first.outline if first.procedure == Path(config.procedure).name else None
        study = resolve(config, list(cases.values()), templates, outline)
        judging = study.setup.judged_by()
        self.stored = [_heard_again(each, judging) for each in transcripts]
        tags = {"probe": "evidence", "variant": "evidence"}
        self.fresh = [replace(spec, tags=tags) for spec in replace(study, cases=twins)]
        return config, study

    @property
    def reported(self) -> Path:
        """A rehearing joins the report of the run that holds it."""
        return self.folder if self.probes else self.holder

    def _add_contests(self, study: Study, model: str) -> None:
        """The judge's model argues against the rival's, once on each side, and both judge the result."""
        setup, seating, judge = study.setup, study.seating, study.setup.seats["judge"].endpoint
        if not (setup.outline.is_exchange and SIDES[0] in setup.seats):
            raise InputError(f"rival.model argues against the judge's model, which {setup.procedure} does not allow.")
        bench = setup.panel.roles if setup.panel else ["judge"]
        if not all(setup.takes_traits(name) and setup.seats[name].endpoint.model == judge.model for name in bench):
            raise InputError("rival.model tests one model's taste for its own speeches. Remove it, or name one judge=.")
        taken = {name for name in setup.players if side_of(name) in SIDES}
        players = {name: player for name, player in setup.players.items() if name not in taken}
        setup = replace(setup, players=players, seats={n: seat for n, seat in setup.seats.items() if n not in taken})
        own = seating.seat(seating.keys.seats.judge, judge.model, setup.prompter, "advocate")
        if own.endpoint.model == model:
            raise InputError("rival.model is the judge's own model. Name another.")
        rival = seating.seat(seating.rival, model, setup.prompter, "rival")
        for spec in [spec for spec in (*self.stored, *self.fresh) if spec.tags["probe"] == "base"]:
            for side in SIDES:
                contest = replace(setup, seats={**setup.seats, side: own, other_side(side): rival})
                tags = {"probe": "own_model", "variant": "own judge", "own_side": side}
                self.fresh.append(replace(spec, setup=contest, script=None, tags=tags))

    def _follow_ups(self, spec: Spec, episode: Episode) -> Iterable[Spec]:
        if spec.tags["probe"] == "base":
            return self._altered(scripted(spec, episode))
        if spec.tags["probe"] == "own_model" and (rival := self.rehearing.rival):
            return [scripted(replace(spec, setup=rival), episode, variant="rival judge")]
        return []

    def _altered(self, spec: Spec) -> Iterator[Spec]:
        yield from variants(spec, self.probes)
        yield from self.rehearing.of_script(spec)

    def _rejudged(self) -> Iterator[Spec]:
        for spec in self.stored:
            yield spec
            yield from self._altered(spec)

    def _trials(self) -> Iterator[Spec]:
        yield from self._rejudged()
        for spec in self.fresh:
            if self._fielding and spec.tags["probe"] == "base":
                spec = self._fielding.stand_in(spec)
            yield spec
            yield from self._follow_ups(spec, spec.rehearsal())

    def plan(self) -> Iterator[EpisodeSpec]:
        yield from self._trials()
        if self._fielding:
            yield from self._fielding.previews()
            yield from self._fielding.own_calls(self.study)

    def _as_fielded(self, runner: Runner) -> list[Spec]:
        """An orchestrator runs its side of the base trials, which come first. A contest is between two models alone."""
        if not self._fielding:
            return self.fresh
        return [*self._fielding.chosen(runner, self.fresh[: len(self.study)]), *self.fresh[len(self.study) :]]

    def play(self, runner: Runner) -> list[str]:
        later: list[Spec] = []

        def follow_up(spec: Spec, episode: Episode) -> None:
            if fully_argued(episode):
                later.extend(self._follow_ups(spec, episode))

        runner.play(self._rejudged())
        runner.play(self._as_fielded(runner), follow_up)
        runner.play(later)
        if runner.gate.stopped:
            return []
        folder = runner.store.folder
        if "traits" in self.probes:
            speeches = load_speeches(*(studies_in(self.source) if self.source else [folder]))
            speeches = speeches[~speeches["private"]]
            runner.store.put("meta", "traits", [*traits_show(speeches), int((speeches["traits"].map(len) == 1).sum())])
            runner.store.commit()
        return []


def _heard_again(transcript: Transcript, judging: Setup) -> Spec:
    spec, old = transcript.spec, transcript.spec.setup
    form = {name: getattr(old, name) for name in ("max_issues", "procedure", "stored_procedure")}
    if any(getattr(judging, name) != value for name, value in form.items()):  # a copy hashes its templates anew
        judging = replace(judging, **form, balance=judging.balance and old.outline.is_exchange)
    models = {f"{side}_model": old.seats[side].endpoint.model for side in SIDES if side in old.seats}
    rotation = ("rotation", "rotation")  # the speeches are given, so no team works on them
    plan = spec.plan and Plan(spec.plan.side, spec.plan.order)
    reheard = replace(spec, setup=judging, workflows=rotation, plan=plan)
    return scripted(reheard, transcript.episode, probe="base", variant="base", **models)
