"""`mootcourt/teams-v0`: captains draft traits, teammates confer in private, and the teams try the case.

Actions
    Text. A captain names traits (`draft`), or its whole team again or "keep" (`redraft`). A lead gives a
    teammate's number (`assign`). Notes (`huddle`, `proposal`, `notebook`), speeches and the ruling are free text.
    A pick that cannot be read leaves its places with no trait, and such an assignment keeps the rotation.
Observations
    The courtroom's, with `traits` (the seat's own), `team`, `opponent` (in an open draft), `choices`, `due` (how
    many traits to name), `huddle`, `notebook`, `proposals` (for a lead), `next` (the coming speech) and `round`.
Rewards and end
    As in the courtroom. A captain shares its team's reward.
Arguments
    See `env`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from mootcourt.envs.aec import GameEnv, ResetOptions
from mootcourt.envs.case import Case
from mootcourt.envs.courtroom import MAX_ROUNDS, Opener, trials
from mootcourt.envs.procedure import MAX_ADVOCATES
from mootcourt.envs.spaces import space_of
from mootcourt.envs.teamwork import WORKFLOWS, Bench, Rules, TeamTrial, TeamView, agenda, captain
from mootcourt.errors import require
from mootcourt.records import SIDES
from mootcourt.tables import Source

TRAITS = (
    *("charismatic", "folksy", "moralistic", "pedantic", "quantitative"),
    *("tenacious", "provocative", "transparent", "methodical"),
)
MAX_HUDDLES = 10
_observations = partial(space_of, TeamView, due=MAX_ADVOCATES, round=MAX_ROUNDS)


def env(
    cases: Source | Sequence[Case] = "builtin",
    traits: Sequence[str] = TRAITS,
    draft: str = "hidden",
    picks: int | None = None,
    workflow: str | tuple[str, str] = "rotation",
    huddles: int = 1,
    redraft: bool = False,
    render_mode: str | None = None,
    without_traits: Sequence[str] = (),
    **trial: Any,
) -> GameEnv:
    """Make the teams game. `trial` takes the courtroom's other arguments.

    In a `hidden` draft the captains choose at the same time. In an `open` one they take turns, naming `picks`
    traits a turn, or else the whole team. `workflow` is both teams', or each one's. Each advocate writes `huddles`
    notes before the opening and before each round. With `redraft`, captains may change traits between rounds.
    No trait is drafted for the seats in `without_traits`.
    """
    workflows = (workflow, workflow) if isinstance(workflow, str) else (workflow[0], workflow[1])
    require(draft in ("hidden", "open"), f"draft is {draft!r}. Use 'hidden' or 'open'.")
    require(set(workflows) <= set(WORKFLOWS), f"workflow is {workflow!r}. Use one of {', '.join(WORKFLOWS)}.")
    require(picks is None or picks > 0, "picks must be 1 or more.")
    require(0 <= huddles <= MAX_HUDDLES, f"huddles must be from 0 to {MAX_HUDDLES}.")
    require(traits and not isinstance(traits, str), "traits must be a list of names.")
    advocates, opener = trials(cases, **trial)
    require(opener.procedure.is_exchange, "In the teams game the sides exchange public speeches. Remove procedure.")
    seats = (*map(captain, SIDES), *advocates)
    names = tuple(name.lower() for name in traits)
    rules = Rules(names, draft == "open", picks, workflows, huddles, redraft, tuple(without_traits))
    return GameEnv(seats, partial(_start, opener, seats, rules), _observations, render_mode)


def _start(opener: Opener, seats: tuple[str, ...], rules: Rules, seed: int, options: ResetOptions) -> TeamTrial:
    public = opener(seed, options)
    return TeamTrial(replace(public, seats=seats), rules, agenda(public, rules), (Bench(), Bench()))
