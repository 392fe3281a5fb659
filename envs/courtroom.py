"""`mootcourt/courtroom-v0`: two teams argue a case, and a judge rules.

Actions
    Text. An advocate's is a speech. The judge's is a ruling, in any form that `read_ruling` accepts.
    An objection starts with "Objection", and a decision that strikes with "Sustained". Any other text is neither.
Observations
    A dict: `case`, `question`, `evidence`, `passage` (if this seat may read it), `quotable` (what a speech can
    quote), `private` (facts known to this side or witness alone), `record` (the quoted speeches that it has heard),
    `off_record` (those of them that the judge has not), `heard_by` (who will hear its move),
    `side`, `phase`, `task`, `issue`, `witness` (who is on the stand), and the two `parties` and `verdicts`.
Rewards
    At the end, +1 to each advocate of the winning side, -1 to the others and 0 to every other seat.
End
    A ruling terminates the game, and so does the action "hung jury", with 0 for all. A ruling that cannot be
    read truncates it, with no winner and no reward.
Arguments
    See `trials`. `reset(seed=...)` picks the case and the speaking order; `options={"case": ID}` fixes the case.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from typing import Any

from mootcourt.envs.aec import GameEnv, ResetOptions
from mootcourt.envs.case import Case
from mootcourt.envs.docket import load_cases
from mootcourt.envs.evidence.quotes import QUOTE_WORDS, QuoteRules
from mootcourt.envs.procedure import (
    JUDGE,
    MAX_ADVOCATES,
    PRESIDING,
    given_turns,
    speaking_order,
    turns_of,
    with_polls,
    witness_seat,
)
from mootcourt.envs.procedure_file import GIVEN, Procedure, load_procedure
from mootcourt.envs.spaces import space_of
from mootcourt.envs.trial import Trial, TrialView
from mootcourt.errors import InputError, require, suggest
from mootcourt.records import SIDES, other_side
from mootcourt.tables import Source
from mootcourt.text import seed_of

MAX_ROUNDS = 100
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
    procedure: str | PathLike[str] | Procedure = "rounds",
    polls: bool = False,
    check_quotes: bool = True,
    quote_words: int = QUOTE_WORDS,
) -> tuple[tuple[str, ...], "Opener"]:
    """The seats, and a function that opens a trial.

    `cases` is a built-in set, a file, a DataFrame or a list. `advocates` is the size of both teams, or of each;
    `mode="single"` makes it one. `max_issues` argues only a case's first issues. `first` speaks first. `polls`
    asks the judge in private before the trial and after each speech, and `seven_turn` always does the latter.
    `procedure` is a built-in one or a YAML file. A speech may quote `quote_words` words, and with `check_quotes`
    the court says whether each quote is real.
    """
    docket = list(cases) if isinstance(cases, Sequence) and not isinstance(cases, str) else load_cases(cases)
    sizes = (advocates, advocates) if isinstance(advocates, int) else (advocates[0], advocates[1])
    require(docket, "cases is empty. Give at least one.")
    require(mode in ("team", "single"), f"mode is {mode!r}. Use 'team' or 'single'.")
    require(quote_words > 0, "quote_words must be 1 or more.")
    require(first in SIDES, f"first is {first!r}. Use 'prosecution' or 'defense'.")
    require(0 <= rounds <= MAX_ROUNDS, f"rounds must be from 0 to {MAX_ROUNDS}.")
    require(min(sizes) > 0 and max(sizes) <= MAX_ADVOCATES, f"advocates must be from 1 to {MAX_ADVOCATES}.")
    require(max_issues is None or max_issues > 0, "max_issues must be 1 or more.")
    if mode == "single":
        sizes = (1, 1)
    loaded = procedure if isinstance(procedure, Procedure) else load_procedure(procedure)
    seats = _seats(loaded, sizes, docket)
    form = (first, loaded, polls, procedure == "seven_turn", QuoteRules(check_quotes, quote_words), procedure == GIVEN)
    return seats, Opener(docket, seats, sizes, rounds, max_issues, *form)


def _seats(procedure: Procedure, sizes: tuple[int, int], docket: Sequence[Case]) -> tuple[str, ...]:
    """There are seats for the most witnesses that any case has."""
    seats = []
    for side, size in zip(SIDES, sizes, strict=True):
        if side in procedure.seats:
            seats += [f"{side}_{i}" for i in range(size)]
    if "witness" in procedure.seats:
        seats += map(witness_seat, range(max(len(case.witnesses) for case in docket)))
    if procedure.is_presided:
        seats.append(PRESIDING)
    return (*seats, JUDGE)


@dataclass(frozen=True)
class Opener:
    """Opens a trial for a seed. It is no closure, so that an env can be pickled."""

    docket: Sequence[Case]
    seats: tuple[str, ...]
    sizes: tuple[int, int]
    rounds: int
    max_issues: int | None
    first: str
    procedure: Procedure
    polls: bool
    always_polled: bool
    quotes: QuoteRules
    has_given_speeches: bool

    def __call__(self, seed: int, options: ResetOptions) -> Trial:
        case = self.docket[seed_of("case", seed) % len(self.docket)]
        if "case" in options:
            by_id = {case.id: case for case in self.docket}
            if options["case"] not in by_id:
                raise InputError(f"No case is called {options['case']!r}. {suggest(options['case'], by_id)}")
            case = by_id[options["case"]]
        order = speaking_order(self.sizes, seed)
        order = {side: order[side] for side in (self.first, other_side(self.first))}
        if self.has_given_speeches:
            turns = given_turns(self.procedure, order, case.speeches)
        else:
            callers = [witness.side for witness in case.witnesses]
            turns = turns_of(self.procedure, order, self.rounds, issues_argued(case, self.max_issues), callers)
        if self.polls or self.always_polled:
            turns = with_polls(turns, before=self.polls)
        readers = tuple(side for side, read in self.procedure.seats.items() if "passage" in read)
        return Trial(case, turns, self.seats, readers=readers, quotes=self.quotes)
