"""`mootcourt run hypotheses=...`: each arm is the run's own study, with a few keys overridden."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mootcourt.analysis.finding.hypotheses import ARMS, CORRECT, flat
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import DesignKeys, SeatingKeys
from mootcourt.experiments.config.hypotheses import HypothesisKeys, PlanKeys
from mootcourt.experiments.config.keys import merged
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.planned import PlannedJob, check_planned_size
from mootcourt.experiments.jobs.resolve import game_of
from mootcourt.experiments.learning.sequential import Wave
from mootcourt.experiments.trials.beginnings import sharing_first_speeches
from mootcourt.experiments.trials.game import Game
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.rehearing import Rehearing, rehearing_of
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.measures import COURT
from mootcourt.records import SIDES, Episode

_SHARED = {"seed", "repeats", "imports", "traits", "precision", "orchestrator", "learner", "roster", "debate"}
_OF_AN_ARM = {*DesignKeys.model_fields, *SeatingKeys.model_fields} - _SHARED
_NOT_DUMPED = ("cases", "traits")
"""From Python, these may hold objects."""


@dataclass(frozen=True)
class _RehearingByCourt(Rehearing):
    """A second judge hears each arm under that arm's own procedure and prompts."""

    by_setup: Mapping[str, Rehearing] = field(default_factory=dict)

    def of(self, spec: Spec, episode: Episode) -> Iterator[Spec]:
        return self.by_setup[spec.setup.name].of(spec, episode)


class PlannedRunJob(PlannedJob):
    def __init__(self, config: StudyConfig) -> None:
        config.refuse(
            ["orchestrator", "learner", "debate", "roster"], "a run with hypotheses, which plays only their arms"
        )
        self._arms = {
            (place, arm): _study_of(config, getattr(hypothesis, arm), f"Hypothesis {place + 1}, {arm}")
            for place, hypothesis in enumerate(config.hypotheses)
            for arm in ARMS
        }
        studies = list(self._arms.values())
        if _lists_more_teams(config):
            studies.append(game_of(config))
        first = studies[0]
        if any(study.type.roles != first.type.roles for study in studies):
            raise InputError("hypotheses: these arms are games with different roles. Give env= to the whole run.")
        if any(study.cases != first.cases for study in studies):
            raise InputError("hypotheses: by default, these arms have different cases. Name them with cases=.")
        check_planned_size(sum({repr(study.identity): len(study) for study in studies}.values()))
        super().__init__(config, first, "run")
        self.studies = studies
        self.endpoints = [endpoint for study in studies for endpoint in study.setup.endpoints]
        self._tests = [self._test_of(place, each) for place, each in enumerate(config.hypotheses)]
        courts = dict.fromkeys(study.setup.name for study in studies)
        courts |= {study.setup.name: arm for arm, study in reversed(self._arms.items())}
        self.fix_plan(config, self._tests, self._wave_of, courts)
        self.total = self.planned_trials
        self.add_checks(config.checks, trials=self.total)
        by_setup = {
            each.setup.name: rehearing_of(each.seating, each.setup, config.checks or ())
            for each in studies
            if isinstance(each, Study)
        }
        self.rehearing = _RehearingByCourt(**vars(self.rehearing), by_setup=by_setup)

    def _test_of(self, place: int, hypothesis: HypothesisKeys) -> dict[str, str | None]:
        game = self.study.type
        hypothesis.check_in(game)
        measure = self.study.measure(hypothesis.measure or self.running.measure)
        if measure.joint or (game == COURT and measure.name == CORRECT):
            hypothesis.refuse(["side"] if hypothesis.side else [], f"a hypothesis on `{measure.name}`", "hypotheses.")
            return {"measure": measure.name, "side": None}
        if not (side := hypothesis.side or _role_that_differs(hypothesis, game.roles)):
            sides = " or ".join(f"side:{role}" for role in sorted(game.roles))
            joint = ", or use measure:correct" if game == COURT else ""
            raise InputError(
                f"Hypothesis {place + 1} does not say whose {measure.name} is higher, since its arms do not differ in "
                f"one side alone. Add {sides} to it{joint}."
            )
        return {"measure": measure.name, "side": side}

    def _wave_of(self, cases: list[Any]) -> Wave:
        listed = [list(replace(study, cases=cases)) for study in self.studies]
        # An arm's trials on one case follow the other's, so that both meet a hosted model as it is at that hour.
        place_of = {case.id: place for place, case in enumerate(cases)}
        every = sorted((spec for specs in listed for spec in specs), key=lambda spec: place_of[spec.case.id])
        alone = {spec.id: spec for spec in every}
        trials = {name: spec for name, spec in alone.items() if isinstance(spec, Spec)}
        screened = {name: spec for name, spec in trials.items() if staging_of(spec.setup.procedure).shares_opening}
        played = {name: spec for name, spec in alone.items() if name not in screened}
        played |= sharing_first_speeches(screened.values())
        ids = {
            arm: sorted(played[spec.id].id for spec in specs) for arm, specs in zip(self._arms, listed, strict=False)
        }
        members = []
        for place, test in enumerate(self._tests):
            treated, control = (ids[place, arm] for arm in ARMS)
            if not set(treated).isdisjoint(control):
                raise InputError(
                    f"Hypothesis {place + 1} has trials that are in both of its arms. Make the treatment and the "
                    "control differ in a key that changes a trial."
                )
            members.append([{test["side"] or str(test["measure"]): own} for own in (treated, control)])
        return Wave(list(played.values()), members)


def _study_of(config: StudyConfig, arm: Mapping[str, Any], name: str) -> Game:
    if "entry" in arm:
        raise InputError(f"{name}: an arm of a run is some keys, such as {{defense:[folksy]}}. Write it so.")
    for key in sorted(arm.keys() & StudyConfig.model_fields.keys() - _OF_AN_ARM):
        remedy = (
            "Name an arm's traits with lineup.ROLE:, or defense:" if key == "traits" else "Give it to the whole run"
        )
        raise InputError(f"{name}: the arms of a plan cannot differ in {key}. {remedy}.")
    keys = config.model_dump(exclude_unset=True, exclude={*_NOT_DUMPED, *PlanKeys.model_fields})
    keys |= {key: getattr(config, key) for key in _NOT_DUMPED if key in config.model_fields_set}
    try:
        return game_of(validate(StudyConfig, merged(keys, arm)))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _lists_more_teams(config: StudyConfig) -> bool:
    """Whether the run itself compares several teams of a role that an arm names. They are played too."""
    arms = [getattr(each, arm) for each in config.hypotheses for arm in ARMS]
    roles = config.lineups.keys() & {key for arm in arms for key in (*arm, *arm.get("lineup", ()))}
    if not roles:
        return False
    own = _study_of(config, {key: value for key, value in arms[0].items() if key not in (*SIDES, "lineup")}, "The run")
    return any(len(own.teams[role]) > 1 for role in roles)


def _role_that_differs(hypothesis: HypothesisKeys, roles: Sequence[str]) -> str | None:
    treatment, control = (dict(flat(getattr(hypothesis, arm))) for arm in ARMS)
    keys = [key for key in treatment | control if treatment.get(key) != control.get(key)]
    named = [role for role in roles if all(re.search(rf"\b{re.escape(role)}(\b|_)", key) for key in keys)]
    return next(iter(roles if len(roles) == 1 else named), None)
