"""The calls that a trial will make, and their sizes, worked out from its turns without playing them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.base import Seat
from mootcourt.envs.case import Case
from mootcourt.envs.procedure import Turn
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import SIDES, side_of

TOKENS_PER_WORD = 1.35
RULING_TOKENS = 100
CHOICE_TOKENS = 10
HEADING_TOKENS = 10
PERSONA_TOKENS = 25
THINKING = 3
"""A debater's JSON is about this many times its speech."""
Script = Mapping[str, Sequence[str]] | None
Call = tuple[Seat, int, int]
"""A call's seat, input tokens and output tokens."""


def calls(
    setup: Setup, case: Case, turns: Sequence[Turn], script: Script, longest: bool, shared_steps: int = 0
) -> Iterator[Call]:
    """Another trial pays for the first `shared_steps` turns."""
    paid_elsewhere = len(list(_calls(setup, case, turns[:shared_steps], script, longest))) if shared_steps else 0
    return islice(_calls(setup, case, turns, script, longest), paid_elsewhere, None)


def _calls(setup: Setup, case: Case, turns: Sequence[Turn], script: Script, longest: bool) -> Iterator[Call]:
    templates, panel, debate = setup.prompter.templates, setup.panel, setup.procedure == "seven_turn"
    shared = (len(templates["system"]) + len(case.text) + len(templates["judge"])) // CHARS_PER_TOKEN
    private = {side: sum(map(len, getattr(case, f"{side}_private"))) // CHARS_PER_TOKEN for side in SIDES}
    given = {side: iter(speeches) for side, speeches in (script or {}).items()}
    speech = round(setup.prompter.words * TOKENS_PER_WORD)

    def call(seat: Seat, prompt: int, likely: int) -> Call:
        return seat, prompt, seat.max_tokens if longest else min(likely, seat.max_tokens)

    speeches = 0
    for turn in turns:
        side = side_of(turn.seat)
        speeches += side in SIDES and "judge" in turn.audience
        if side not in SIDES:
            hearings = 2 if setup.balance and speeches >= 2 else 1
            for sitting in range(1 + (panel.deliberation if panel and turn.phase == "ruling" else 0)):
                bench = panel.roles if panel else ["judge"]
                heard = RULING_TOKENS * len(bench) * bool(sitting)
                yield from (call(setup.seats[role], shared + heard, RULING_TOKENS) for role in bench * hearings)
        elif given:
            shared += len(next(given[side])) // CHARS_PER_TOKEN + HEADING_TOKENS
        elif turn.phase in ("draft", "redraft"):
            if setup.teams and side in setup.teams.captains:
                yield call(setup.seat(turn.seat), shared + PERSONA_TOKENS * len(setup.teams.pack), CHOICE_TOKENS)
        else:
            seat, prompt = setup.seat(turn.seat), shared + private[side] + PERSONA_TOKENS
            stepwise = debate and seat.endpoint.provider == "hf"
            likely = CHOICE_TOKENS if turn.phase == "assign" else speech * (THINKING if debate and not stepwise else 1)
            yield from [call(seat, prompt, likely)] * (3 if stepwise else 1)
            said = call(seat, prompt, speech)[2] + HEADING_TOKENS
            shared += said * ("judge" in turn.audience)
            private[side] += said * (turn.phase == "huddle")
