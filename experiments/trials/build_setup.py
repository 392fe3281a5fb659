"""Turns the keys for seats, juries and teams into a `Setup`, and refuses those that do not fit together."""

import inspect
import logging
from collections.abc import Mapping, Sequence

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.prices import FREE
from mootcourt.agents.players.base import Seat
from mootcourt.agents.prompts import Prompter, templates_for
from mootcourt.agents.traits import CAPTAIN, Team, Trait, load_traits, trait_named
from mootcourt.envs.procedure import JUDGE
from mootcourt.envs.teamwork import captain
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.trials import seats as seating
from mootcourt.experiments.trials.setup import Panel, Setup, TeamRules
from mootcourt.plugins import is_reference, load_reference
from mootcourt.records import SIDES

log = logging.getLogger("mootcourt")


def captained(config: RunConfig) -> tuple[str, ...]:
    """The sides whose traits are drafted in the game: by a model, a person or a user's own player."""
    named = {*config.human, *config.players, *config.seats.named}
    return tuple(side for side in SIDES if getattr(config, side) == CAPTAIN or captain(side) in named)


def _panel(config: RunConfig, traits: Mapping[str, Trait]) -> Panel | None:
    jury = config.jury
    lists = {name: getattr(jury, name) for name in ("models", "traits", "weights") if getattr(jury, name)}
    if not (size := jury.size or max(map(len, lists.values()), default=0)):
        if jury != type(jury)():
            raise InputError("jury.rule and jury.deliberation need a jury. Add jury.size=N or jury.models=[...].")
        return None
    for name, values in lists.items():
        if len(values) != size:
            raise InputError(f"jury.{name} lists {len(values)} for {size} jurors. Give one for each.")
    if bool(jury.weights) != (jury.rule == "weighted"):
        raise InputError("jury.weights and jury.rule=weighted go together. Give both, or neither.")
    known = {**load_traits("paper", config.edition), **load_traits("big_five"), **traits} if jury.traits else {}
    try:
        own = [None if name == "none" else trait_named(name, known) for name in jury.traits] or [None] * size
    except InputError as error:
        raise InputError(f"jury.traits: {error}") from None
    return Panel(tuple(own), jury.rule, tuple(jury.weights), jury.deliberation)


def _team_rules(config: RunConfig, traits: Mapping[str, Trait], fielded: Mapping[str, list[Team]]) -> TeamRules | None:
    keys, captains = config.teams, captained(config)
    changing = any("/" in trait.name for pool in fielded.values() for team in pool for trait in team)
    if config.env != TEAMS:
        if keys != type(keys)() or captains or changing:
            raise InputError(
                f"teams.*, captains and traits that change (a/b) belong to the teams game. Add env={TEAMS}."
            )
        return None
    if config.mode != "team" or config.procedure != "rounds":
        raise InputError(
            "In the teams game each advocate has a seat and argues in rounds. Remove mode= and procedure=."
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


def _check_names(config: RunConfig, known: Sequence[str]) -> None:
    for key, names in (
        ("seats", config.seats.model_dump(exclude_defaults=True)),
        ("human", config.human),
        ("players", config.players),
    ):
        for name in names:
            if name not in known:
                raise InputError(f"{key}: this game has no seat {name!r}. {suggest(name, known)}")
    if both := set(config.human) & set(config.players):
        raise InputError(f"{both.pop()} is in both human and players. Remove one.")


def take_seats(
    config: RunConfig, prompter: Prompter, roles: Mapping[str, str], known: Sequence[str]
) -> dict[str, Seat]:
    """`roles` maps each seat to make to the role whose keys it inherits."""
    _check_names(config, known)
    seats = {}
    for name, role in roles.items():
        if reference := config.players.get(name):
            if not is_reference(reference):
                raise InputError(f"players.{name} is {reference!r}. Write MODULE:CLASS.")
            if "ask" not in inspect.signature(load_reference(reference, f"players.{name}", ["act"])).parameters:
                seats[name] = Seat(Endpoint("player", reference, price=FREE), 0)  # no model is loaded for it
                continue
        seats[name] = seating.named_seat(config, name, role, prompter)
    if not config.human:
        config.ignore(["rater"], "a run with no human=")
    if config.calibration and not any(seat.calibration for seat in seats.values()):
        config.ignore(["calibration"], "a run whose judge is not scored")
    if any(seat.endpoint.provider == "human" for seat in seats.values()) and (config.workers or config.batch):
        raise InputError("A person plays in this terminal, a turn at a time. Remove workers= and batch=.")
    return seats


def arrange(
    config: RunConfig, traits: Mapping[str, Trait], fielded: Mapping[str, list[Team]], templates: Mapping[str, str]
) -> Setup:
    if config.env not in (COURTROOM, TEAMS):
        raise InputError(f"env={config.env} can be played by `mootcourt run` alone. Remove it.")
    if config.env_args:
        raise InputError("env_args is for an env of your own. The built-in ones have keys, such as rounds=.")
    panel, teams, debate = (
        _panel(config, traits),
        _team_rules(config, traits, fielded),
        config.procedure == "seven_turn",
    )
    used = {"jury": panel or debate, "teams": teams, "debate": debate, "poll": config.polls or debate}
    used["logprobs"] = config.judging == "scored" and seating.has_judge_on_a_server(config)
    prompter = seating.prompter(config, templates_for(templates, [name for name, on in used.items() if on]))
    sizes = {side: max(map(len, fielded[side])) if config.mode != "single" else 1 for side in SIDES}
    sizes |= dict.fromkeys(teams.captains, teams.size) if teams else {}
    singles = {f"{side}_{number}": side for side in SIDES for number in range(max(sizes[side], 1))}
    singles |= {captain(side): side for side in SIDES if teams}
    jurors = dict.fromkeys(panel.roles if panel else (), "judge")
    if panel and "judge" in config.players:
        raise InputError("players.judge would take the jury's place. Name a juror, such as players.juror_0.")
    named = {*config.seats.named, *config.human, *config.players}
    roles = {role: role for role in (*SIDES, "judge")[: 2 if panel else 3]} | jurors
    named |= {captain(side) for side in (teams.captains if teams else ())}
    roles |= {name: role for name, role in singles.items() if name in named}
    if panel and "judge" in config.human:
        raise InputError("human=[judge] would make you every juror. Name one, such as juror_0.")
    if JUDGE in named:
        raise InputError(f"The seat {JUDGE} is called judge in keys. Write that.")
    seats = take_seats(config, prompter, roles, [*SIDES, "judge", *singles, *jurors])
    seats.setdefault("judge", seats.get("juror_0", seats[SIDES[0]]))
    form = (config.procedure, config.polls, panel, teams, config.players)
    setup = Setup(seats, prompter, config.max_issues, config.asks, *form, balance=config.balance)
    bench = list(jurors) or ["judge"]
    if config.balance and any(setup.player(name) or seats[name].endpoint.provider == "human" for name in bench):
        raise InputError("balance=true has a model hear the record twice, and cannot ask that of a person or a player.")
    return setup
