"""`target=routing`: which model of the roster gives each speech."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mootcourt.agents.models.providers import provider_of
from mootcourt.agents.plans import Plan, is_speech_of, turn_name
from mootcourt.agents.policies.base import Choice
from mootcourt.agents.policies.saved import Saved
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import EntryKeys
from mootcourt.experiments.config.schema import RunConfig, StudyConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.targets.plans import PlanTarget
from mootcourt.experiments.trials.seats import describe, roster_seat
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.masking import without_secrets
from mootcourt.records import Episode

MAX_ROUTED = 10
_NOT_SAVED = {"base_url", "api_key_env", "limits"}

log = logging.getLogger("mootcourt")


class Routing(PlanTarget):
    name = "routing"
    keys = frozenset({"folds", "roster", "preview", "source"})
    learns_from = "speeches by different models of this roster, in these turns"

    @classmethod
    def planned(cls, drafts: Sequence[int]) -> frozenset[str]:
        return frozenset({"routes"})

    def options(self) -> dict[str, Any]:
        config, seats = self.config, self.study.setup.seats
        if not 2 <= len(config.roster) <= MAX_ROUTED:
            raise InputError(f"target=routing chooses among 2 to {MAX_ROUTED} models. Give roster=[MODEL,MODEL].")
        if not (config.usd_weight or config.cost_weight):
            log.warning("With no usd_weight=, cost does not count, and each speech goes to the model that argues best.")
        roster = {
            name: without_secrets(own.model_dump(exclude=_NOT_SAVED, exclude_defaults=True))
            for name, own in sorted(config.roster.items())
        }
        own_servers = [name for name in roster if seats[roster_seat(name)].endpoint.base_url]
        turns = _speech_turns(self.study, self.side)
        return super().options() | {"roster": roster, "turns": turns, "own_servers": own_servers}

    @property
    def most_arms(self) -> int:
        return 3 + len(self.config.roster)

    def shuffled(self, choices: Sequence[Choice], rng: np.random.Generator) -> list[Choice]:
        """The models are dealt out speech by speech, so they take no account of the turn either."""
        plans = [choice.plan for choice in choices if choice.plan]
        entries = iter(rng.permutation([entry for plan in plans for _, entry in plan.routes]).tolist())
        dealt = [replace(plan, routes=tuple((turn, next(entries)) for turn, _ in plan.routes)) for plan in plans]
        return [replace(choice, plan=plan) for choice, plan in zip(choices, dealt, strict=True)]

    def plan_in(self, spec: Spec, episode: Episode) -> Plan | None:
        """A speech counts for the entry that has its model. Where several have it, all its seat's keys must agree."""
        side, options = self.side, self.orchestrator.setting.options
        entries = {entry: describe(self.study.setup.seats[roster_seat(entry)]) for entry in options["roster"]}
        stored = spec.setup.record["seats"]
        routes = dict(spec.plan.routes) if spec.plan and spec.plan.side == side else {}
        found: dict[str, str] = {}
        for turn in (turn for turn in spec.turns if is_speech_of(side, turn)):
            name = turn_name(turn)
            seat = stored[roster_seat(routes[name])] if routes else stored.get(turn.seat, stored[side])
            same = [entry for entry, own in entries.items() if own["model"] == seat["model"]]
            same = same if len(same) == 1 else [entry for entry in same if entries[entry] == seat]
            if not same or found.setdefault(name, same[0]) != same[0]:
                return None
        return Plan(side, routes=tuple(found.items())) if list(found) == options["turns"] else None

    @classmethod
    def fielded(cls, config: StudyConfig, saved: Saved, folder: str) -> tuple[StudyConfig, Study]:
        roster = _roster(config, saved.setting.options["roster"], folder)
        return super().fielded(config.model_copy(update={"roster": roster}), saved, folder)

    @classmethod
    def check_fielded(cls, study: Study, saved: Saved, folder: str) -> None:
        options = saved.setting.options
        for name in options.get("own_servers", ()):
            if not study.setup.seats[roster_seat(name)].endpoint.base_url:
                raise InputError(f"{folder} reached {name} at a URL that is not stored. Give it as a base_url key.")
        if new := set(_speech_turns(study, saved.setting.side)) - set(options["turns"]):
            raise InputError(f"{folder} never routed the {min(new)}. Use the procedure and rounds of its training.")


def _speech_turns(study: Study, side: str) -> list[str]:
    """The names of the turns in which the side speaks, in any of the study's cases."""
    team, opponent = study.teams[side][0], study.opponents(side)[0]
    shapes = {
        (len(case.issues), tuple(each.side for each in case.witnesses), study.openers.of(case)): case
        for case in study.cases
    }
    longest = replace(study, design=study.design.model_copy(update={"rounds": study.rounds[-1]}))
    turns = [turn for case in shapes.values() for turn in longest.against(side, team, case, opponent, 0, {}).turns]
    return list(dict.fromkeys(turn_name(turn) for turn in turns if is_speech_of(side, turn)))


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
