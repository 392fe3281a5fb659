"""Reads a command's keys into a game other than the court. What that game cannot have is refused here."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from mootcourt.agents.players.games import default_traits, game_templates, scripted
from mootcourt.agents.traits import Team, Trait, load_traits, teams
from mootcourt.envs.declaration import declared, metadata_of
from mootcourt.envs.scenario import Scenario, load_scenarios
from mootcourt.errors import InputError, naming, suggest
from mootcourt.experiments.config.groups import DesignKeys
from mootcourt.experiments.config.schema import COURT_KEYS, RunConfig
from mootcourt.experiments.trials.build_setup import take_seats
from mootcourt.experiments.trials.rules import Rules, made, rehearse
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.seats import Seating
from mootcourt.experiments.trials.text_game import TextGame, in_seeded_order
from mootcourt.experiments.trials.text_spec import numbered
from mootcourt.measures import GameType
from mootcourt.migrations import CODE
from mootcourt.plugins import is_reference
from mootcourt.records import side_of
from mootcourt.store import FILE, reading
from mootcourt.tables import user_path
from mootcourt.text import jsonable

TAKEN_NAMES = (
    *("trial_id", "case_id", "group", "status", "reason", "error", "run", "game", "cluster", "value", "seed"),
    *("repeat", "setup", "cost", "tokens", "stage", "match", "fold", "roster"),
)
"""Each role has a column of its name in the frame of a run, which needs these for itself."""

log = logging.getLogger("mootcourt")


def text_game(config: RunConfig, seating: Seating, may_number: bool) -> TextGame:
    """If it `may_number`, and neither the keys nor the env give it scenarios, it plays one game for each repeat."""
    _refuse_the_courts_keys(config)
    for name, entry in config.roster.items():
        entry.refuse(["best_of"], "a game with no judge to rate drafts", f"roster.{name}.")
    rules = Rules(config.env, jsonable(config.env_args), tuple(config.imports))
    with closing(made(rules)) as env:
        kind = declared(env)
        seats_of = _seats_by_role(env, kind)
        kind.measure(config.measure or None)
        seating = _seating(seating, env, seats_of)
        setup = _setup(seating, env)
        has_scenarios = "draw_scenarios" in metadata_of(env) or {"cases", "limit"} & config.model_fields_set
        is_numbered = may_number and not has_scenarios
        docket = [numbered(config.seed, n) for n in range(config.repeats)] if is_numbered else _docket(config, env)
        first = docket[0] if docket[0].facts else Scenario("rehearsal")
        rehearsed = rehearse(rules, env, first, setup.prompter.words)
        traits = load_traits(default_traits(env) if config.traits is None else config.traits)
    chosen = set(in_seeded_order(docket, config.seed)[: config.limit]) if config.limit else None
    return TextGame(
        type=kind,
        design=config.part(DesignKeys),
        seating=seating,
        setup=setup,
        cases=[case for case in docket if chosen is None or case in chosen],
        docket=docket,
        traits=traits,
        teams=_lineups(config, setup, seats_of, traits),
        rules=replace(rules, version=_version(config, rehearsed.code)),
        rehearsed=rehearsed,
        seats_of=seats_of,
        is_numbered=is_numbered,
    )


def _refuse_the_courts_keys(config: RunConfig) -> None:
    for name in (*COURT_KEYS, "columns", "swap"):
        if name in config.model_fields_set:
            also = "rename the file's columns" if name == "columns" else "any experiment= that sets it"
            raise InputError(
                f"{name}= has no use in a game other than the court. Remove it, and {also}. A game's own options are "
                "env_args.NAME=."
            )


def _seats_by_role(env: Any, kind: GameType) -> dict[str, list[str]]:
    """The roles that compete come first."""
    seats_of = defaultdict(list, {role: list[str]() for role in kind.roles})
    for seat in map(str, env.possible_agents):
        seats_of[kind.role_of(seat)].append(seat)
    for role in sorted(seats_of.keys() & TAKEN_NAMES):
        raise InputError(f"The game has a role named {role!r}, as a column of every run is. Rename its seat.")
    return dict(seats_of)


def _seating(seating: Seating, env: Any, seats_of: Mapping[str, Sequence[str]]) -> Seating:
    """With the game's own length of speech, and with each player under its full name and by its seats."""
    keys, known = seating.keys, scripted(env)

    def full_name(player: str, key: str) -> str:
        if known and not (player in known or is_reference(player)):
            raise InputError(f"{key} is {player!r}. Write MODULE:CLASS, or one of these: {', '.join(known)}.")
        return known.get(player, player)

    players = {name: full_name(player, f"players.{name}") for name, player in keys.players.items()}
    seats = [seat for own in seats_of.values() for seat in own]
    shared = {seat: players[side_of(seat)] for seat in seats if side_of(seat) in players}
    roster = dict(keys.roster)
    for name, entry in keys.roster.items():
        if player := entry.player or (entry.model in known and entry.model):
            model = entry.model if entry.player else None
            roster[name] = entry.model_copy(update={"player": full_name(player, f"roster.{name}"), "model": model})
    changes = {"players": shared | players, "roster": roster, "words": keys.words or metadata_of(env).get("words")}
    return replace(seating, keys=keys.model_copy(update=changes))


def _setup(seating: Seating, env: Any) -> SeatSetup:
    keys, roles = seating.keys, {str(seat): side_of(str(seat)) for seat in env.possible_agents}
    speakers = [seat for seat in roles if seat not in keys.players]
    prompter = seating.prompter(game_templates(env, keys.prompts), speakers or roles)
    seats = take_seats(seating, prompter, roles, [*roles, *roles.values()]) | seating.roster_seats(prompter)
    return SeatSetup(seats=seats, prompter=prompter, asks=keys.asks, procedure="own", players=keys.players)


def _docket(config: RunConfig, env: Any) -> list[Scenario]:
    source: Any = config.cases
    if isinstance(source, list):
        if not all(isinstance(row, Mapping) for row in source):
            raise InputError("cases: a `Case` is for the court. Give this game's scenarios as rows, or in a file.")
        import pandas as pd

        source = pd.DataFrame(source)
    return load_scenarios(env, source, config.seed)


def _lineups(
    config: RunConfig, setup: SeatSetup, seats_of: Mapping[str, Sequence[str]], traits: Mapping[str, Trait]
) -> dict[str, list[Team]]:
    if config.opponents and len(seats_of) < 2:
        raise InputError("opponents= samples who meets whom, and this game has one role. Remove it.")
    fielded: dict[str, list[Team]] = {role: [()] for role in seats_of}
    for role, choice in config.lineups.items():
        if role not in seats_of:
            raise InputError(f"lineup: this game has no role {role!r}. {suggest(role, seats_of)} Write lineup.ROLE=.")
        with naming(f"lineup.{role}"):
            pool = teams(choice, traits)
        if changing := [trait.name for team in pool for trait in team if len(trait.stages) > 1]:
            raise InputError(f"lineup.{role}: {changing[0]} changes with the court's rounds. Name one trait.")
        if any(map(setup.takes_traits, seats_of[role])):
            fielded[role] = pool
        elif any(pool):
            log.warning("A person or a player takes no trait, so lineup.%s= gives none.", role)
    return fielded


def _version(config: RunConfig, code: str) -> str:
    """A folder keeps its own name for the code. Whatever was edited, it resumes if its games would be played alike."""
    if not (config.out and (user_path(config.out) / FILE).is_file()):
        return code
    with reading(user_path(config.out)) as reader:
        study = reader.part("meta", "study") or {}
        can_be_compared = all("game_digest" in record for record in reader.interrupted())
        return study[CODE] if study.get("env") == config.env and reader.has_replies() and can_be_compared else code
