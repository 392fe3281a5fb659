"""`mootcourt run hypotheses=...`: plays the trials of each hypothesis's two arms, look by look."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from mootcourt.analysis.finding.hypotheses import ARMS, CORRECT, REVERSALS, TEAM, Members, flat
from mootcourt.errors import InputError
from mootcourt.experiments.commands.run.arms import Arm, Arms
from mootcourt.experiments.config.hypotheses import HypothesisKeys
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.folder import check_not_begun_elsewhere, has_unplanned_results
from mootcourt.experiments.jobs.planned import PlannedJob, check_planned_size
from mootcourt.experiments.learning.sequential import Wave
from mootcourt.experiments.runtime.runner import concurrency_of
from mootcourt.experiments.trials.beginnings import sharing_beginnings
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.experiments.trials.rehearing import Rehearing, rehearing_of
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.measures import COURT, SHARE, Measure
from mootcourt.records import SIDES, Episode

log = logging.getLogger("mootcourt")


@dataclass(frozen=True)
class _RehearingByCourt(Rehearing):
    """A second judge hears each arm under that arm's own procedure and prompts."""

    by_setup: Mapping[str, Rehearing] = field(default_factory=dict)

    def of(self, spec: Spec, episode: Episode) -> Iterator[Spec]:
        return self.by_setup[spec.setup.name].of(spec, episode)


class _Test(NamedTuple):
    """A hypothesis, as this run can test it."""

    name: str
    keys: HypothesisKeys
    arms: Sequence[Arm]
    measure: str
    sides: Sequence[str]
    """Those whose results count. There is none for a measure of the whole trial."""

    @property
    def record(self) -> dict[str, Any]:
        side = TEAM if len(self.sides) > 1 else next(iter(self.sides), None)
        return {"measure": self.measure, "side": side, **self.keys.rule}


class PlannedRunJob(PlannedJob):
    def __init__(self, config: StudyConfig) -> None:
        config.refuse(
            ["orchestrator", "learner", "debate", "roster"], "a run with hypotheses, which plays only their arms"
        )
        arms = Arms(config)
        self._tests = list(_tests_of(config, arms))
        config = config.model_copy(update={"hypotheses": [test.keys for test in self._tests]})
        placed = {
            (place, name): arm.study
            for place, test in enumerate(self._tests)
            for name, arm in zip(ARMS, test.arms, strict=True)
        }
        more = [arms.of({}, "The run").study] if _lists_more_teams(config, arms) else []
        studies = list({id(study): study for study in (*placed.values(), *more)}.values())
        first = studies[0]
        if any(study.type.roles != first.type.roles for study in studies):
            raise InputError("hypotheses: these arms are games with different roles. Give env= to the whole run.")
        if any(study.cases != first.cases for study in studies):
            raise InputError("hypotheses: by default, these arms have different cases. Name them with cases=.")
        check_planned_size(sum({repr(study.identity): len(study) for study in studies}.values()))
        super().__init__(config, first, "run")
        self.studies = studies
        self.endpoints = [endpoint for study in studies for endpoint in study.setup.endpoints]
        courts = dict.fromkeys(study.setup.name for study in studies)
        courts |= {study.setup.name: arm for arm, study in reversed(placed.items())}
        self.fix_plan(config, [test.record for test in self._tests], self._wave_of, courts)
        self.total = self.planned_trials
        self.add_checks(config.checks, trials=self.total)
        by_setup = {
            each.setup.name: rehearing_of(each.seating, each.setup, config.checks or ())
            for each in studies
            if isinstance(each, Study)
        }
        self.rehearing = _RehearingByCourt(**vars(self.rehearing), by_setup=by_setup)

    def _wave_of(self, cases: list[Any]) -> Wave:
        listed = {id(study): list(replace(study, cases=cases)) for study in self.studies}
        # An arm's trials on one case follow the other's, so that both meet a hosted model as it is at that hour.
        place_of = {case.id: place for place, case in enumerate(cases)}
        every = sorted((spec for specs in listed.values() for spec in specs), key=lambda spec: place_of[spec.case.id])
        distinct = {spec.id: spec for spec in every}.values()
        played = sharing_beginnings(distinct, concurrency_of(self.running, self.endpoints))
        return Wave(list(played.values()), [_members(test, listed, played) for test in self._tests])


def planned_job(config: StudyConfig, unplanned: Callable[[StudyConfig], Job]) -> Job:
    """A run whose hypotheses are all optional is played with no plan, if it cannot have one."""
    if config.looks > 1 or not all(each.optional for each in config.hypotheses):
        return PlannedRunJob(config)
    plain = unplanned(_without_hypotheses(config))
    check_not_begun_elsewhere(plain)
    if has_unplanned_results(plain.folder):
        log.warning("%s was begun with no plan, so its findings are exploratory.", plain.folder)
        return plain
    try:
        return PlannedRunJob(config)
    except InputError as error:
        log.warning("This run has no plan, so its findings are exploratory. %s", error)
        return plain


def _without_hypotheses(config: StudyConfig) -> StudyConfig:
    """As if they had never been given, so that it has the keys of a run that an earlier release began."""
    return StudyConfig.model_construct(config.model_fields_set - {"hypotheses"}, **dict(config) | {"hypotheses": []})


def _tests_of(config: StudyConfig, arms: Arms) -> Iterator[_Test]:
    left_out = 0
    for number, keys in enumerate(config.hypotheses, 1):
        try:
            yield _test_of(f"Hypothesis {number}", keys, arms, config.measure)
        except InputError as error:
            if not keys.optional:
                raise
            left_out += 1
            log.warning("Left out of the plan%s. %s", f": “{keys.name}”" * bool(keys.name), error)
    if left_out == len(config.hypotheses):
        raise InputError("None of the hypotheses can be tested with these keys.")


def _test_of(name: str, keys: HypothesisKeys, arms: Arms, usual_measure: str) -> _Test:
    treatment, control = both = [arms.of(getattr(keys, arm), f"{name}, {arm}") for arm in ARMS]
    study = treatment.study
    keys.check_in(study.type)
    measure = study.measure(keys.measure or usual_measure)
    if study.design.repeats != control.study.design.repeats:
        raise InputError(f"{name}: its arms cannot differ in repeats. Give both the same.")
    if keys.statistic == REVERSALS:
        _check_reversible(name, study, measure)
    return _Test(name, keys, both, measure.name, _sides_of(name, keys, both, measure))


def _check_reversible(name: str, study: Game, measure: Measure) -> None:
    if measure.bounds != SHARE or measure.name == CORRECT:
        raise InputError(f"{name}: reversals are of a verdict, a belief or another share. Name one as its measure.")
    if study.design.repeats < 2:
        raise InputError(f"{name}: reversals are between repeats. Give repeats=2 or more.")


def _sides_of(name: str, keys: HypothesisKeys, arms: Sequence[Arm], measure: Measure) -> list[str]:
    """Arms that pick teams are compared on each side that fields both."""
    game = arms[0].study.type
    if measure.joint or (game == COURT and measure.name == CORRECT):
        keys.refuse(["side"] if keys.side else [], f"a hypothesis on `{measure.name}`", "hypotheses.")
        if any(arm.picks_teams for arm in arms):
            raise InputError(f"{name}: `{measure.name}` is no side's own. Name the teams with lineup.ROLE:, not where.")
        return []
    if any(arm.picks_teams for arm in arms):
        if not (sides := [role for role in arms[0].roles if role in arms[1].roles and keys.side in (None, role)]):
            raise InputError(f"{name}: the teams of both its arms must be on one side. Add them to its lineup.")
        return sides
    if keys.statistic == REVERSALS and measure.opposed:
        return [game.roles[0]]  # whose result reverses just as often as the other's
    if not (side := keys.side or _role_that_differs(keys, game.roles)):
        choices = " or ".join(f"side:{role}" for role in sorted(game.roles))
        joint = ", or use measure:correct" if game == COURT else ""
        raise InputError(
            f"{name} does not say whose {measure.name} is higher, since its arms do not differ in one side alone. "
            f"Add {choices} to it{joint}."
        )
    return [side]


def _members(test: _Test, listed: Mapping[int, Sequence[GameSpec]], played: Mapping[str, GameSpec]) -> list[Members]:
    """`listed` has each study's trials, and `played` has each of those as it is played."""
    treated, control = (
        {
            side: sorted(played[spec.id].id for spec in arm.among(listed[id(arm.study)], side))
            for side in test.sides or [test.measure]
        }
        for arm in test.arms
    )
    if any(not set(treated[side]).isdisjoint(control[side]) for side in treated):
        raise InputError(
            f"{test.name} has trials that are in both of its arms. Make the treatment and the control differ in a key "
            "that changes a trial."
        )
    return [treated, control]


def _lists_more_teams(config: StudyConfig, arms: Arms) -> bool:
    """Whether the run itself compares several teams of a role that an arm names. They are played too."""
    given = [getattr(each, arm) for each in config.hypotheses for arm in ARMS]
    roles = config.lineups.keys() & {key for arm in given for key in (*arm, *arm.get("lineup", ()))}
    if not roles:
        return False
    shared = {key: value for key, value in given[0].items() if key not in (*SIDES, "lineup", "where")}
    return any(len(arms.of(shared, "The run").study.teams[role]) > 1 for role in roles)


def _role_that_differs(hypothesis: HypothesisKeys, roles: Sequence[str]) -> str | None:
    treatment, control = (dict(flat(getattr(hypothesis, arm))) for arm in ARMS)
    keys = [key for key in treatment | control if treatment.get(key) != control.get(key)]
    named = [role for role in roles if all(re.search(rf"\b{re.escape(role)}(\b|_)", key) for key in keys)]
    return next(iter(roles if len(roles) == 1 else named), None)
