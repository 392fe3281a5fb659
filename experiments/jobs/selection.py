"""For a command that chooses the teams of one role: the game, with the teams that it chooses among."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from mootcourt.agents.traits import TEAM_SETS, teams
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import TEAMS, DesignKeys, SeatingKeys
from mootcourt.experiments.config.schema import RoleConfig, SelectConfig
from mootcourt.experiments.jobs.resolve import game_of, with_default_cases
from mootcourt.experiments.learning.rewards import Payoff
from mootcourt.experiments.trials.build_setup import captained
from mootcourt.experiments.trials.endpoints import check_priced
from mootcourt.experiments.trials.game import Game
from mootcourt.records import SIDES
from mootcourt.rewards import Reward

C = TypeVar("C", bound=RoleConfig)
S = TypeVar("S", bound=SelectConfig)


def selection(config: C, command: str) -> tuple[C, Game]:
    """The keys come back with their side and measure filled in. The side has `all` teams, unless it is given some."""
    if config.is_court and config.side not in config.lineups:
        config = config.with_lineup(config.side, "all")
    study = game_of(with_default_cases(config))
    side, measure = study.role(config.side or None), study.measure(config.measure or None).name
    study.check_planned(command, side)
    if side not in config.lineups:
        every = "all" if len(study.traits) > TEAM_SETS["all"] else "singles+none"
        study = replace(study, teams=study.teams | {side: teams(every, study.traits)})
    if len(study.teams[side]) < 2:
        raise InputError(
            f"{key_of_lineup(side)} gives one team, so there is nothing to choose. Use all, or list several."
        )
    if not config.is_court:
        config = config.model_copy(update={"side": side, "measure": measure})
    return with_default_cases(config), study.with_sorted_teams()


def key_of_lineup(role: str) -> str:
    return f"{role}=" if role in SIDES else f"lineup.{role}="


def against_every_team(config: S) -> S:
    """In the court, an orchestrator learns to answer any team, unless the keys name its opponents."""
    taken = (*config.lineups, *captained(config.part(DesignKeys), config.part(SeatingKeys)))
    return config.model_copy(update={side: "all" for side in SIDES if config.is_court and side not in taken})


def with_one_speech_a_side(config: S, usual: Mapping[str, object]) -> S:
    """The cheapest trials, read by their beliefs, and these other keys. Any that the user gave stay as they are."""
    given = config.model_fields_set | config.lineups.keys()
    changes = {"procedure": "screen", "measure": "belief", **usual}
    if given & {"rounds", "max_issues", "teams"} or config.env == TEAMS:
        del changes["procedure"]
    return config.model_copy(update={key: value for key, value in changes.items() if key not in given})


def reward_in(study: Game, config: SelectConfig, usual: str) -> Reward:
    """`usual` is what a ruling earns in the court, unless `reward=` says."""
    if config.is_court:
        return Reward(config.side, config.reward or usual, config.cost_weight, config.usd_weight)
    config.refuse(["reward"], "a game with no judge, whose reward is its measure=")
    return Payoff(config.side, config.measure, config.cost_weight, config.usd_weight, game=study.type)


def check_prices_known(study: Game, reward: Reward) -> None:
    for endpoint in study.setup.endpoints if reward.usd_weight else ():
        check_priced(endpoint, "usd_weight", "use cost_weight=")
