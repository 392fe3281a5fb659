"""An arm of a planned run: the run's own study with a few keys overridden, or some of that study's trials."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mootcourt.agents.traits import Team, teams, trait_named
from mootcourt.errors import InputError, naming
from mootcourt.experiments.config.groups import DesignKeys, SeatingKeys
from mootcourt.experiments.config.hypotheses import PlanKeys, WhereKeys
from mootcourt.experiments.config.keys import merged
from mootcourt.experiments.config.schema import StudyConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.resolve import game_of
from mootcourt.experiments.trials.game import Game, GameSpec

_SHARED = {"seed", "imports", "traits", "precision", "orchestrator", "learner", "roster", "debate"}
_OF_AN_ARM = {*DesignKeys.model_fields, *SeatingKeys.model_fields} - _SHARED
_NOT_DUMPED = ("cases", "traits")
"""From Python, these may hold objects."""


@dataclass(frozen=True)
class Arm:
    study: Game
    where: WhereKeys

    @property
    def picks_teams(self) -> bool:
        return bool(self.where.model_fields_set - {"rounds"})

    @cached_property
    def _teams(self) -> dict[str, set[Team]]:
        """By role, those that count."""
        where, study = self.where, self.study
        has, lacks = ({trait_named(name, study.traits) for name in names} for names in (where.has, where.lacks))
        is_steered = study.design.conditioning != "prompt"
        named = None if where.team is None else set(teams(where.team, study.traits, is_steered))

        def counts(team: Team) -> bool:
            return (named is None or team in named) and not (has and has.isdisjoint(team)) and lacks.isdisjoint(team)

        return {role: set(filter(counts, study.teams[role])) for role in study.type.roles}

    @property
    def roles(self) -> list[str]:
        """Those that field a team which counts."""
        return [role for role, own in self._teams.items() if own]

    def among(self, specs: Iterable[GameSpec], side: str) -> list[GameSpec]:
        """Those of its study's trials that count for a side."""
        if self.picks_teams:
            specs = (spec for spec in specs if spec.team(side) in self._teams[side])
        return [spec for spec in specs if self.where.rounds in (None, spec.record.get("rounds"))]


class Arms:
    """Makes the arms of one run. Those with the same keys share one study, whose trials are then listed once."""

    def __init__(self, config: StudyConfig) -> None:
        self._keys = config.model_dump(exclude_unset=True, exclude={*_NOT_DUMPED, *PlanKeys.model_fields})
        self._keys |= {key: getattr(config, key) for key in _NOT_DUMPED if key in config.model_fields_set}
        self._studies: dict[str, Game] = {}

    def of(self, keys: Mapping[str, Any], name: str) -> Arm:
        """`name` starts the message of a refusal."""
        with naming(name):
            return self._checked(keys)

    def _checked(self, keys: Mapping[str, Any]) -> Arm:
        if "entry" in keys:
            raise InputError("an arm of a run is some keys, such as {defense:[folksy]}. Write it so.")
        for key in sorted(keys.keys() & StudyConfig.model_fields.keys() - _OF_AN_ARM):
            is_pack = key == "traits"
            remedy = "Name an arm's traits with lineup.ROLE:, or defense:" if is_pack else "Give it to the whole run"
            raise InputError(f"the arms of a plan cannot differ in {key}. {remedy}.")
        where = _where(keys.get("where", {}))
        own = {key: value for key, value in keys.items() if key != "where"}
        if repr(own) not in self._studies:
            self._studies[repr(own)] = game_of(validate(StudyConfig, merged(self._keys, own)))
        arm = Arm(self._studies[repr(own)], where)
        if not (arm.roles and where.rounds in (None, *getattr(arm.study, "rounds", ()))):
            raise InputError("the run has no such trials as `where` names. Add those teams or rounds to its keys.")
        return arm


def _where(keys: object) -> WhereKeys:
    if not (isinstance(keys, Mapping) and keys.keys() <= WhereKeys.model_fields.keys()):
        raise InputError(f"`where` takes the keys {', '.join(WhereKeys.model_fields)}, as in {{where:{{team:pairs}}}}.")
    return validate(WhereKeys, keys)
