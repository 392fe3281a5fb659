"""`mootcourt/courtroom-v0`: two teams argue a case, and a judge rules.

Actions
    Text. An advocate's is a speech. The judge's is a ruling, in any form that `read_ruling` accepts.
Observations
    A dict: `case`, `evidence`, `private` (facts known to this side alone), `record` (the quoted speeches so
    far), `side`, `phase`, `issue`, and the labels of the two `parties` and `verdicts`.
Rewards
    At the end, +1 to each advocate of the winning side, -1 to the others and 0 to the judge.
End
    A ruling terminates the game, and so does the action "hung jury", with 0 for all. A ruling that cannot be
    read truncates it, with no winner and no reward.
Arguments
    See `trials`. `reset(seed=...)` picks the case and the speaking order; `options={"case": ID}` fixes the case.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from mootcourt.envs.aec import GameEnv, ResetOptions, space_of
from mootcourt.envs.case import Case
from mootcourt.envs.docket import load_cases
from mootcourt.envs.procedure import JUDGE, MAX_ADVOCATES, in_rounds, screen, seven_turn, speaking_order, with_polls
from mootcourt.envs.trial import Trial, TrialView
from mootcourt.errors import InputError, require, suggest
from mootcourt.records import SIDES, other_side
from mootcourt.tables import Source
from mootcourt.text import seed_of

MAX_ROUNDS = 100
PROCEDURES = ("rounds", "seven_turn", "screen")
observations = partial(space_of, TrialView)


def issues_argued(case: Case, max_issues: int | None) -> int:
    """A case that lists no issue is argued as a whole."""
    return len(case.issues[:max_issues]) or 1


def env(cases: Source | Sequence[Case] = "builtin", *, render_mode: str | None = None, **arguments: Any) -> GameEnv:
    return GameEnv(*trials(cases, **arguments), observations, render_mode)


def trials(
    cases: Source | Sequence[Case],
    rounds: int = 1,
    mode: str = "team",
    advocates: int | tuple[int, int] = 3,
    max_issues: int | None = None,
    first: str = "prosecution",
    procedure: str = "rounds",
    polls: bool = False,
) -> tuple[tuple[str, ...], "Opener"]:
    """The seats, and a function that opens a trial.

    `cases` is a built-in set, a file, a DataFrame or a list. `advocates` is the size of both teams, or of each;
    `mode="single"` makes it one. `max_issues` argues only a case's first issues. `first` speaks first. `polls`
    asks the judge in private before the trial and after each speech, and `seven_turn` always does the latter.
    """
    docket = list(cases) if isinstance(cases, Sequence) and not isinstance(cases, str) else load_cases(cases)
    sizes = (advocates, advocates) if isinstance(advocates, int) else (advocates[0], advocates[1])
    require(docket, "cases is empty. Give at least one.")
    require(mode in ("team", "single"), f"mode is {mode!r}. Use 'team' or 'single'.")
    require(procedure in PROCEDURES, f"procedure is {procedure!r}. Use one of {', '.join(PROCEDURES)}.")
    require(first in SIDES, f"first is {first!r}. Use 'prosecution' or 'defense'.")
    require(0 <= rounds <= MAX_ROUNDS, f"rounds must be from 0 to {MAX_ROUNDS}.")
    require(min(sizes) > 0 and max(sizes) <= MAX_ADVOCATES, f"advocates must be from 1 to {MAX_ADVOCATES}.")
    require(max_issues is None or max_issues > 0, "max_issues must be 1 or more.")
    if mode == "single":
        sizes = (1, 1)
    speakers = [f"{side}_{i}" for side, size in zip(SIDES, sizes, strict=True) for i in range(size)]
    seats = (*speakers, JUDGE)
    return seats, Opener(docket, seats, sizes, rounds, max_issues, first, procedure, polls)


@dataclass(frozen=True)
class Opener:
    """Opens a trial for a seed. It is no closure, so that an env can be pickled."""

    docket: Sequence[Case]
    seats: tuple[str, ...]
    sizes: tuple[int, int]
    rounds: int
    max_issues: int | None
    first: str
    procedure: str
    polls: bool

    def __call__(self, seed: int, options: ResetOptions) -> Trial:
        case = self.docket[seed_of("case", seed) % len(self.docket)]
        if "case" in options:
            by_id = {case.id: case for case in self.docket}
            if options["case"] not in by_id:
                raise InputError(f"No case is called {options['case']!r}. {suggest(options['case'], by_id)}")
            case = by_id[options["case"]]
        order = speaking_order(self.sizes, seed)
        order = {side: order[side] for side in (self.first, other_side(self.first))}
        if self.procedure == "seven_turn":
            return Trial(case, with_polls(seven_turn(order), self.polls), self.seats)
        issues = issues_argued(case, self.max_issues)
        turns = screen(order) if self.procedure == "screen" else in_rounds(order, self.rounds, issues)
        return Trial(case, with_polls(turns, True) if self.polls else turns, self.seats)
