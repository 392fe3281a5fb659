"""Turns the keys for seats, juries and teams into a `Setup`, and refuses those that do not fit together."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mootcourt.agents.models.providers import provider_of
from mootcourt.agents.players.client import Seat
from mootcourt.agents.prompts import Prompter, templates_for
from mootcourt.agents.traits import CAPTAIN, Team, Trait, load_traits, trait_named
from mootcourt.envs.case import Case
from mootcourt.envs.courtroom import issues_argued
from mootcourt.envs.evidence.quotes import QuoteRules
from mootcourt.envs.procedure import JUDGE, PRESIDING, check_length, witness_seat
from mootcourt.envs.procedure_file import Procedure
from mootcourt.envs.teamwork import captain
from mootcourt.errors import InputError, naming, suggest
from mootcourt.experiments.config.groups import TEAMS, DesignKeys, SeatingKeys
from mootcourt.experiments.config.keys import JuryKeys, TeamsKeys
from mootcourt.experiments.trials.procedures import KNOWN_BY_NAME, has_baselines, modes_of, staging_of
from mootcourt.experiments.trials.seats import HELPERS, Seating, role_of, roster_seat, seat_without_a_model
from mootcourt.experiments.trials.setup import Panel, Setup, TeamRules
from mootcourt.records import SIDES, side_of

Fielded = Mapping[str, list[Team]]
"""The teams that each side may field."""

log = logging.getLogger("mootcourt")


def build_setup(
    design: DesignKeys,
    outline: Procedure,
    docket: Sequence[Case],
    seating: Seating,
    traits: Mapping[str, Trait],
    fielded: Fielded,
    templates: Mapping[str, str],
) -> Setup:
    if design.env_args:
        raise InputError("env_args is for a game other than the court. The court has keys, such as rounds=.")
    _check_lengths(design, outline, docket)
    keys = seating.keys
    panel = _panel(keys, traits)
    teams = _team_rules(design, captained(design, keys), traits, fielded)
    by_logprobs = keys.judging == "scored" and seating.has_judge_on_a_server()
    members = _members(design, teams, fielded) | _witnesses(outline, docket)
    for name, entry in keys.roster.items() if "routes" in seating.planned else ():
        entry.refuse(
            [key for key in ("traits", "prompts", "player") if getattr(entry, key)], "routing", f"roster.{name}."
        )
    drafts = (_has_drafts(keys, members) or "drafts" in seating.planned) and SIDES[0] in outline.seats
    used = {"jury": panel, "teams": teams, "poll": design.polls or drafts, "logprobs": by_logprobs}
    used |= {"question": any(case.question for case in docket), "quotes": any(case.sources for case in docket)}
    used |= {"witness": outline.repeats_for("witness"), "objection": outline.has_objections}
    used |= dict.fromkeys(["jury", "debate"], True) if has_baselines(design) else {}
    used |= {"bench": outline.has_questions}
    used |= {"tactics": "tactics" in seating.planned, "confidence": True, "weigh": True}
    features = staging_of(design.procedure).features | {name for name, is_on in used.items() if is_on}
    prompter = seating.prompter(templates_for(templates, sorted(features)))
    prompter = replace(prompter, quotes=QuoteRules(design.check_quotes, design.quote_words))
    helpers = [name for name, is_on in (("presiding", outline.is_presided), ("preference", drafts)) if is_on]
    called = outline.seats if staging_of(design.procedure).calls_advocates else ["judge"]
    seats = _court_seats(seating, prompter, [*called, *helpers], members, panel, teams)
    seats |= seating.roster_seats(prompter)
    _check_lead_in(keys, seats)
    if any(seat.lead_in for name, seat in seats.items() if side_of(name) in (*SIDES, "roster")):
        prompter = replace(prompter, templates={**prompter.templates, "lead_in": templates["lead_in"]})
    if keys.balance and not outline.is_exchange and SIDES[0] in outline.seats:
        log.warning("balance= is ignored in %s, whose sides do not exchange speeches.", design.procedure)
    setup = Setup(
        seats=seats,
        prompter=prompter,
        asks=keys.asks,
        procedure=Path(design.procedure).name,
        players=keys.players,
        max_issues=design.max_issues,
        polls=design.polls,
        panel=panel,
        teams=teams,
        balance=keys.balance and outline.is_exchange,
        stored_procedure=None if design.procedure in KNOWN_BY_NAME else outline,
    )
    bench = panel.roles if panel else ["judge"]
    if setup.balance and any(setup.player(name) or seats[name].endpoint.kind == "human" for name in bench):
        raise InputError("balance=true has a model hear the record twice, and cannot ask that of a person or a player.")
    return setup


def _check_lead_in(keys: SeatingKeys, seats: Mapping[str, Seat]) -> None:
    entries = {name: seats[roster_seat(name)] for name in keys.roster}
    hosted = [name for name, seat in entries.items() if not seat.endpoint.local]
    if keys.lead_in and hosted and any(seat.lead_in for seat in entries.values()):
        raise InputError(
            f"lead_in=true gives first words to local models alone, so the roster's entry {hosted[0]} would not be "
            "compared on equal terms. Remove lead_in=."
        )


def _check_lengths(design: DesignKeys, outline: Procedure, docket: Sequence[Case]) -> None:
    """The env would refuse a trial that is too long only as it is played."""
    rounds = max(design.rounds) if isinstance(design.rounds, list) else design.rounds
    shapes = set()
    for case in docket:
        own_rounds = max(map(len, case.speeches.values())) if case.speeches else rounds
        shapes.add((own_rounds, issues_argued(case, design.max_issues), len(case.witnesses)))
    for shape in shapes:
        check_length(outline.turns, *shape)


def _named(keys: SeatingKeys) -> set[str]:
    return {*keys.human, *keys.players, *keys.seats.named}


def captained(design: DesignKeys, keys: SeatingKeys) -> tuple[str, ...]:
    """The sides whose traits are drafted in the game: by a model, a person or a user's own player."""
    return tuple(side for side in SIDES if getattr(design, side) == CAPTAIN or captain(side) in _named(keys))


def _members(design: DesignKeys, teams: TeamRules | None, fielded: Fielded) -> dict[str, str]:
    """The side of each advocate's and captain's seat."""
    members: dict[str, str] = {}
    for side in SIDES:
        size = 1 if modes_of(design, side) == ("single",) else max(1, *map(len, fielded[side]))
        if teams and side in teams.captains:
            size = teams.size
        members |= {f"{side}_{number}": side for number in range(size)}
    return members | {captain(side): side for side in SIDES if teams}


def _witnesses(outline: Procedure, docket: Sequence[Case]) -> dict[str, str]:
    most = max(len(case.witnesses) for case in docket) if "witness" in outline.seats else 0
    return dict.fromkeys(map(witness_seat, range(most)), "witness")


def _has_drafts(keys: SeatingKeys, members: Mapping[str, str]) -> bool:
    """Whether any advocate has `best_of`. No other seat may be given it."""
    advocates = [*SIDES, *(name for name, role in members.items() if role in SIDES)]
    for name in ("judge", *keys.seats.named):
        if keys.seats.of(name).best_of and name not in advocates:
            raise InputError(f"seats.{name}.best_of is for advocates. Remove it.")
    return any((each.best_of or 1) > 1 for each in (keys, *map(keys.seats.of, advocates), *keys.roster.values()))


def _court_seats(
    seating: Seating,
    prompter: Prompter,
    needed: Sequence[str],
    members: Mapping[str, str],
    panel: Panel | None,
    teams: TeamRules | None,
) -> dict[str, Seat]:
    """A seat for each role that is `needed` and each juror, and for each member of a role who differs from it."""
    keys, named = seating.keys, _named(seating.keys)
    if panel and "judge" in keys.players:
        raise InputError("players.judge would take the jury's place. Name a juror, such as players.juror_0.")
    if panel and "judge" in keys.human:
        raise InputError("human=[judge] would make you every juror. Name one, such as juror_0.")
    for seat in named & {JUDGE, PRESIDING}:
        raise InputError(f"The seat {seat} is called {side_of(seat)} in keys. Write that.")
    if "preference" in (*keys.human, *keys.players):
        raise InputError("The preference seat takes a model. Give it one with seats.preference.model=.")
    if teams:
        named.update(map(captain, teams.captains))
    jurors = panel.roles if panel else []
    roles = {side: side for side in SIDES if side in needed} | dict.fromkeys(jurors or ["judge"], "judge")
    roles |= {name: role_of(name) for name in ("witness", *HELPERS) if name in needed}
    roles |= {name: role for name, role in members.items() if name in named and role in needed}
    seats = take_seats(seating, prompter, roles, [*SIDES, "judge", *needed, *members, *jurors])
    if jurors:
        seats["judge"] = seats[jurors[0]]
    return seats


def take_seats(seating: Seating, prompter: Prompter, roles: Mapping[str, str], known: Sequence[str]) -> dict[str, Seat]:
    """`roles` maps each seat to make to the role whose keys it inherits. The keys may name any seat in `known`."""
    keys, running, seats = seating.keys, seating.running, {}
    _check_names(keys, known)
    for name, role in roles.items():
        reference = keys.players.get(name)
        unmodelled = reference and seat_without_a_model(f"players.{name}", reference)
        seats[name] = unmodelled or seating.named_seat(name, role, prompter)
    if not keys.human:
        keys.ignore(["rater"], "a run with no human=")
    if keys.calibration and not any(seat.calibration for seat in seats.values()):
        keys.ignore(["calibration"], "a run whose judge is not scored")
    models = [seat.endpoint.model for seat in seats.values()] + [entry.model or "" for entry in keys.roster.values()]
    if any(provider_of(model).kind == "human" for model in models) and (running.workers or running.batch):
        raise InputError("A person plays in this terminal, a turn at a time. Remove workers= and batch=.")
    return seats


def _check_names(keys: SeatingKeys, known: Sequence[str]) -> None:
    given = {"seats": keys.seats.model_dump(exclude_defaults=True), "human": keys.human, "players": keys.players}
    for key, names in given.items():
        for name in names:
            if name not in known:
                raise InputError(f"{key}: this game has no seat {name!r}. {suggest(name, known)}")
    if both := set(keys.human) & set(keys.players):
        raise InputError(f"{both.pop()} is in both human and players. Remove one.")


def _panel(keys: SeatingKeys, traits: Mapping[str, Trait]) -> Panel | None:
    jury = keys.jury
    lists = {name: getattr(jury, name) for name in ("models", "traits", "weights") if getattr(jury, name)}
    size = jury.size or max(map(len, lists.values()), default=0)
    if not size:
        if jury != JuryKeys():
            raise InputError("jury.rule and jury.deliberation need a jury. Add jury.size=N or jury.models=[...].")
        return None
    for name, values in lists.items():
        if len(values) != size:
            raise InputError(f"jury.{name} lists {len(values)} for {size} jurors. Give one for each.")
    if bool(jury.weights) != (jury.rule == "weighted"):
        raise InputError("jury.weights and jury.rule=weighted go together. Give both, or neither.")
    known = {**load_traits("paper"), **load_traits("big_five"), **traits} if jury.traits else {}

    def trait(name: str) -> Trait | None:
        with naming("jury.traits"):
            return None if name == "none" else trait_named(name, known)

    return Panel(tuple(map(trait, jury.traits or ["none"] * size)), jury.rule, tuple(jury.weights), jury.deliberation)


def _team_rules(
    design: DesignKeys, captains: tuple[str, ...], traits: Mapping[str, Trait], fielded: Fielded
) -> TeamRules | None:
    keys = design.teams
    changing = any("/" in trait.name for pool in fielded.values() for team in pool for trait in team)
    if not (design.env == TEAMS or keys != TeamsKeys() or captains or changing):
        return None
    if any("single" in modes_of(design, side) for side in SIDES) or design.procedure != "rounds":
        raise InputError(
            "In the teams game, which captains and teams.* belong to, each advocate has a seat and argues in rounds. "
            "Remove mode= and procedure=."
        )
    if keys.picks and keys.draft != "open":
        raise InputError("teams.picks is for a draft in turns. Add teams.draft=open.")
    if not captains:
        keys.refuse(["size"], "a game whose teams are all given", "teams.")
    for side in SIDES:
        listed = getattr(keys, f"{side}_workflow") or ["rotation"]
        largest = keys.size if side in captains else max(map(len, fielded[side]))
        if largest < 2 and listed != ["rotation"]:
            raise InputError(f"The {side} has one advocate, and a workflow needs a team. Give it two or more traits.")
    pack = tuple(traits.values()) if captains else ()
    return TeamRules(keys.draft, keys.picks, keys.huddles, keys.redraft or changing, keys.size, captains, pack)
