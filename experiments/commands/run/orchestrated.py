"""`mootcourt run orchestrator=FOLDER`: a trained policy runs one side in each trial."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from mootcourt.agents import tactics
from mootcourt.agents.models.providers import provider_of
from mootcourt.agents.policies.base import Choice
from mootcourt.agents.policies.saved import PLANNERS, Saved, policy_file, read_policy
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import TEAMS
from mootcourt.experiments.config.keys import EntryKeys
from mootcourt.experiments.config.schema import RunConfig, StudyConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.learning.orchestrator import Match, Orchestrator, brief_of
from mootcourt.experiments.learning.targets import check_drafts_differ, check_model_speaks, planned_by, speech_turns
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.seats import roster_seat
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import other_side

CHUNK = 1000


class OrchestratedJob(CheckedJob):
    def __init__(self, config: StudyConfig, folder: str) -> None:
        config.refuse(["opponents", "debate"], "a run with an orchestrator, which plays no baselines")
        saved = read_policy(folder)
        side, self._keeps_team = saved.setting.side, saved.name in ("routing", "tactics")
        if getattr(config, side) is not None and not self._keeps_team:
            raise InputError(f"orchestrator={folder} chooses the {side}. Remove {side}=.")
        config = _as_trained(config, saved, folder)
        study = resolve(config, planned=planned_by(saved.name, saved.setting.options))
        self._orchestrator = orchestrator = Orchestrator.load(study, saved, folder)
        unused = ["rate", "explore", "kl", "rank"] if orchestrator.adviser else sorted(config.learner.model_fields_set)
        config.learner.ignore(unused, "a run, whose policy no longer learns", "learner.")
        study.check_planned("run", side)
        facts: dict[str, object] = {} if self._keeps_team else {side: None}
        if saved.name in PLANNERS:
            check_model_speaks(study, side, saved.name)
            check_drafts_differ(study, side, saved.setting.options.get("drafts", [1]))
        for name in saved.setting.options.get("own_servers", ()):
            if not study.setup.seats[roster_seat(name)].endpoint.base_url:
                raise InputError(f"{folder} reached {name} at a URL that is not stored. Give it as a base_url key.")
        if saved.name == "routing" and (new := set(speech_turns(study, side)) - set(saved.setting.options["turns"])):
            raise InputError(f"{folder} never routed the {min(new)}. Use the procedure and rounds of its training.")
        if saved.name == "tactics":
            facts["tactics"] = self._offer_library(folder)
        super().__init__(config, study, "run", orchestrator=orchestrator.fingerprint, **facts)
        self.endpoints += orchestrator.endpoints
        self.add_checks(config.checks, trials=len(study))

    def _offer_library(self, folder: str) -> list[str]:
        """The file is read anew, since a person may have edited it."""
        kept = tactics.kept_tactics(policy_file(folder).with_name(tactics.FILE))
        policy = self._orchestrator.planner()
        policy.offer([each for each in kept if each in policy.offered], [e for e in kept if e not in policy.offered])
        return kept

    def plan(self) -> Iterator[EpisodeSpec]:
        return self.with_checks(self._stand_ins())

    def _stand_ins(self) -> Iterator[EpisodeSpec]:
        orchestrator = self._orchestrator
        yield from filter(None, map(orchestrator.preview, self.study.cases))
        for spec in self.study:
            if orchestrator.name in PLANNERS:
                brief = brief_of(self.study, orchestrator.side, self._match(spec))
                ((choice,),) = orchestrator.planner().choose([brief], 1, False)
                spec = self._fielded(None, spec, choice)
            yield spec
            yield from orchestrator.stand_ins(spec.case, 1)

    def play(self, runner: Runner) -> list[str]:
        stream = iter(self.study)
        while not runner.gate.stopped and (specs := list(islice(stream, CHUNK))):
            choices = self._orchestrator.field(runner, list(map(self._match, specs)))
            fielded = [self._fielded(runner, spec, choice) for spec, choice in zip(specs, choices, strict=True)]
            runner.play(fielded)
            self.play_checks(runner, fielded)
        return []

    def _match(self, spec: Spec) -> Match:
        return Match(spec.case, getattr(spec, other_side(self._orchestrator.side)), spec.repeat)

    def _fielded(self, runner: Runner | None, spec: Spec, choice: Choice) -> Spec:
        side, fielded = self._orchestrator.side, self._orchestrator.applied(runner, spec, choice)
        return replace(fielded, **{side: getattr(spec, side)}) if self._keeps_team else fielded


def _as_trained(config: StudyConfig, saved: Saved, folder: str) -> StudyConfig:
    """The keys, with the team, the game and the roster that a policy's plans are for."""
    options, side = saved.setting.options, saved.setting.side
    needed: dict[str, Any] = {}
    if saved.name in PLANNERS and getattr(config, side) is None:
        needed[side] = [list(saved.setting.teams[0])] if saved.setting.teams[0] else "none"
    if saved.name == "workflow":
        where = f"a run in which {folder} chooses the workflow"
        config.refuse(["mode", "best_of"], where)
        config.teams.refuse([f"{side}_workflow"], where, "teams.")
        if options["workflows"] and (config.env != TEAMS or config.procedure != "rounds"):
            config.refuse(["env", "procedure"], f"a run of {folder}, which learned the teams game")
            needed["env"] = TEAMS
    if saved.name == "routing":
        needed["roster"] = _roster(config, options["roster"], folder)
    return config.model_copy(update=needed)


def _roster(config: RunConfig, trained: dict[str, Any], folder: str) -> Any:
    """A policy's file may come from anyone, so it cannot choose where cases are sent or what code runs."""
    if {name: keys.model for name, keys in config.roster.items()} == {n: keys["model"] for n, keys in trained.items()}:
        return {name: _with_trained_keys(config.roster[name], keys, folder, name) for name, keys in trained.items()}
    if config.roster or any(provider_of(keys["model"]).kind not in ("local", "simulated") for keys in trained.values()):
        named = " ".join(f"+roster.{name}.model={keys['model']}" for name, keys in trained.items())
        listed = f"roster=[{','.join(trained)}]" if all(n == keys["model"] for n, keys in trained.items()) else named
        raise InputError(f"{folder} routes among its own roster. Give that as in training, with any URLs: {listed}")
    return validate(RunConfig, {"roster": trained}).roster


def _with_trained_keys(own: EntryKeys, trained: dict[str, Any], folder: str, name: str) -> EntryKeys:
    """`extra` may hold a secret, which is stored masked."""
    if trained.get("extra") and not own.extra:
        raise InputError(f"{folder} was trained with roster.{name}.extra. Give that again.")
    return EntryKeys.model_validate(trained | own.model_dump(exclude_unset=True))
