"""The edge at which a command's keys are read: into cases, teams and seats. Bad input is refused here."""

import logging
from collections import Counter
from dataclasses import replace
from typing import Any, TypeVar

from mootcourt.agents.players.client import Seat
from mootcourt.agents.prompts import load_templates
from mootcourt.agents.traits import CAPTAIN, Team, Trait, load_traits, teams
from mootcourt.envs.case import Case
from mootcourt.envs.docket import GENERATED, load_cases, sample
from mootcourt.envs.procedure_file import GIVEN, Procedure, load_procedure
from mootcourt.envs.table import load_table
from mootcourt.errors import InputError, naming
from mootcourt.experiments.config.checks import CheckKeys
from mootcourt.experiments.config.groups import COURTROOM, TEAMS, CaseKeys, DesignKeys, RunOptions, SeatingKeys
from mootcourt.experiments.config.schema import (
    AuditConfig,
    Config,
    RoleConfig,
    RunConfig,
    SelfplayConfig,
    TrainConfig,
)
from mootcourt.experiments.trials.build_setup import build_setup, captained
from mootcourt.experiments.trials.game import Game
from mootcourt.experiments.trials.openers import Openers, openers_of
from mootcourt.experiments.trials.people import with_traits_for_models
from mootcourt.experiments.trials.procedures import KNOWN_BY_NAME, staging_of
from mootcourt.experiments.trials.seats import SELFPLAY_MODELS, Seating
from mootcourt.experiments.trials.steered import with_vectors
from mootcourt.experiments.trials.study import Study
from mootcourt.plugins import load_module
from mootcourt.records import SIDES, side_of
from mootcourt.text import printable
from mootcourt.wording import counted

C = TypeVar("C", bound=Config)
DEFAULT_TEAMS = {
    "prosecution": ["methodical", "moralistic", "tenacious"],
    "defense": ["charismatic", "quantitative", "transparent"],
}

log = logging.getLogger("mootcourt")


def seating_of(config: Config) -> Seating:
    seating = Seating(config.part(SeatingKeys), config.part(RunOptions))
    if isinstance(config, CheckKeys | TrainConfig):
        seating = replace(seating, rival=config.rival)
    if isinstance(config, SelfplayConfig):
        return replace(seating, roles=tuple(SELFPLAY_MODELS))
    if config.part(DesignKeys).env not in (COURTROOM, TEAMS) and seating.keys.seats.named:
        return replace(seating, roles=())
    return seating


def prepare_workers(config: Config) -> None:
    """Check the keys for workers, and import the user's modules."""
    if config.ray.address and not config.workers:
        raise InputError("ray.address needs workers=N, the number of workers to start on that cluster.")
    if config.batch and config.workers:
        raise InputError("batch=true waits on the provider, and has no use for workers. Remove workers=.")
    for module in config.imports:
        load_module(module, "imports")


def game_of(command: Config, planned: frozenset[str] = frozenset(), may_number: bool = False) -> Game:
    """The game that `env` names, with its scenarios, teams and seats."""
    config = command.part(RunConfig)
    if config.is_court:
        return resolve(command, planned=planned)
    from mootcourt.experiments.jobs.resolve_game import text_game

    prepare_workers(command)
    return text_game(config, replace(seating_of(command), planned=planned), may_number)


def resolve(
    command: Config,
    cases: list[Case] | None = None,
    templates: dict[str, str] | None = None,
    outline: Procedure | None = None,
    planned: frozenset[str] = frozenset(),
) -> Study:
    """Read every file of a court. `cases`, `templates` and `outline` take the place of the config's own.

    `planned` is what an orchestrator's plans may ask for.
    """
    prepare_workers(command)
    config = command.part(RunConfig)
    if not config.is_court:
        raise InputError(f"This needs a judge, cases and speeches, which env={config.env} lacks. Remove env=.")
    outline = outline or load_procedure(config.procedure)
    _check_keys_of_procedure(config, outline)
    default_cases = "witnessed" if "witness" in outline.seats else "builtin"
    docket = cases or _docket(config.part(CaseKeys), default_cases, config.seed)
    _check_cases_suit(config.procedure, outline, docket)
    if not cases and (config.procedure == GIVEN or any(case.speeches for case in docket)):
        config, outline = _for_given_speeches(command, docket), load_procedure(GIVEN)
    openers = Openers() if cases else openers_of(docket, outline, config.swap, config.seed)
    cases = cases or sample(docket, config.limit, config.seed)
    design, seating = config.part(DesignKeys), replace(seating_of(command), planned=planned)
    seating = replace(seating, hears_cases=_are_argued_from_the_file(config, docket))
    traits = load_traits(config.traits)
    fielded = {side: _teams(config, side, traits) for side in SIDES}
    templates = load_templates(config.prompts) | (templates or {})
    setup = build_setup(design, outline, docket, seating, traits, fielded, templates)
    setup, fielded = with_traits_for_models(setup, design, fielded)
    setup = with_vectors(setup, design, fielded)
    if not (isinstance(command, AuditConfig) and command.grades):  # graded speeches get no verdict
        _warn_if_uncalibrated(setup.seats["judge"], cases)
    return Study(
        design=design,
        seating=seating,
        setup=setup,
        cases=cases,
        docket=docket,
        traits=traits,
        teams=fielded,
        openers=openers,
    )


def _warn_if_uncalibrated(judge: Seat, cases: list[Case]) -> None:
    uncalibrated = any(not (judge.calibration and judge.calibration.covers(case.verdicts)) for case in cases)
    if judge.endpoint.can.scores and judge.judged_by_scores and uncalibrated:
        log.warning(
            "%s has no calibration for these prompts and verdict labels, and may give every case the same "
            "verdict. See `mootcourt calibrate --help`.",
            judge.endpoint.model,
        )


def _are_argued_from_the_file(config: RunConfig, docket: list[Case]) -> bool:
    """A question is not, nor is a case with a passage that the judge cannot read, nor a prediction about a row."""
    predicts = config.table or staging_of(config.procedure).is_debate
    return not (predicts or "judge" in config.players or any(case.question or case.passage for case in docket))


def with_default_cases(config: C) -> C:
    """A tournament needs cases that advocacy can turn, and an orchestrator needs many."""
    if config.usual_cases and "cases" not in config.model_fields_set and config.part(RunConfig).is_court:
        return config.model_copy(update={"cases": config.usual_cases})
    return config


def _check_keys_of_procedure(config: RunConfig, outline: Procedure) -> None:
    """A sweep may give rounds= to several procedures, so those that it may hold ignore what they cannot use."""
    stray = [key for key, each in (("rounds", "round"), ("max_issues", "issue")) if not outline.repeats_for(each)]
    if config.procedure in KNOWN_BY_NAME and set(stray) & config.model_fields_set:
        raise InputError("rounds= and max_issues= are for procedure=rounds. Remove them.")
    config.ignore(stray, f"procedure={config.procedure}")
    rounds = config.rounds if isinstance(config.rounds, list) else [config.rounds]
    if 0 in rounds and {entry.for_each for entry in outline.turns[:-1]} == {"round"}:
        raise InputError(f"With rounds=0 nobody speaks in {config.procedure}. Use 1 or more, or procedure=naive.")


def _check_cases_suit(procedure: str, outline: Procedure, docket: list[Case]) -> None:
    if "witness" in outline.seats and not any(case.witnesses for case in docket):
        log.warning("No case has witnesses, so %s examines none. Add a column `witnesses`.", procedure)
    lacking = [case.id for case in docket if not case.passage]
    is_expected = "passage" in outline.seats["judge"] or len(lacking) < len(docket)
    if lacking and is_expected and any(outline.seats.values()):
        names = printable(", ".join(lacking[:10]))
        count = counted(len(lacking), "case has", "cases have")
        log.warning("%s no `passage` for %s to give out, among them %s.", count, procedure, names)


def _for_given_speeches(command: Config, docket: list[Case]) -> RunConfig:
    config = command.part(RunConfig)
    for case in docket:
        if not case.speeches:
            raise InputError(
                f"cases: {case.id!r} has no prosecution_speeches and defense_speeches. Give them for every case, or "
                "for none."
            )
    where = "a run whose cases bring their own speeches"
    if isinstance(command, RoleConfig) or config.roster or config.orchestrator:
        raise InputError("These cases bring their own speeches, so no advocate is chosen. Use `mootcourt run` alone.")
    config.refuse(
        [*SIDES, "mode", "prosecution_mode", "defense_mode", "rounds", "max_issues", "opponents", "best_of", "env"],
        where,
    )
    if config.procedure != GIVEN:
        config.refuse(["procedure"], where)
    for seat in (*config.human, *config.players):
        if side_of(seat) in SIDES:
            raise InputError(f"Nobody plays the {seat} in {where}. Remove it from human= and players=.")
    return config.model_copy(update={"procedure": GIVEN})


def _teams(config: RunConfig, side: str, traits: dict[str, Trait]) -> list[Team]:
    choice = getattr(config, side)
    is_drafted = side in captained(config, config)
    if is_drafted and choice not in (None, CAPTAIN):
        raise InputError(f"The {side}'s captain drafts its traits. Remove {side}=.")
    if is_drafted or (choice is None and not staging_of(config.procedure).has_default_teams):
        choice = []
    elif choice is None:
        choice = DEFAULT_TEAMS[side] if set(DEFAULT_TEAMS[side]) <= set(traits) else list(traits)[:3]
    with naming(side):
        return teams(choice, traits, steered=config.conditioning != "prompt")


def _docket(keys: CaseKeys, default: str, seed: int) -> list[Case]:
    source: Any = keys.cases if "cases" in keys.model_fields_set else default
    if keys.table:
        if "cases" not in keys.model_fields_set or isinstance(source, list):
            raise InputError("table.* describes a file or a DataFrame. Add cases=FILE.")
        if keys.columns or keys.parties or keys.verdicts or keys.question:
            raise InputError("With table.*, a row is a yes-or-no case. Remove columns, parties, verdicts and question.")
        return load_table(source, **keys.table.model_dump())
    if isinstance(source, list):
        if not all(isinstance(case, Case) for case in source):
            raise InputError("cases: the court takes a list of `Case`s. Give rows as a DataFrame or a file.")
        keys.refuse(["question"], "a list of cases, each of which has its own")
        name, count = Counter(case.id for case in source).most_common(1)[0]
        if count > 1:
            raise InputError(f"cases: {count} cases have the id {name!r}. Give each its own.")
        return source
    if isinstance(source, str) and source == "generated":
        source = f"generated:{max(GENERATED, keys.limit or 0)}"
    return load_cases(
        source, columns=keys.columns, parties=keys.parties, verdicts=keys.verdicts, question=keys.question, seed=seed
    )
