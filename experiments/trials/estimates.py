"""The calls that a trial will make, and their sizes, worked out from its turns without playing them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.envs.case import Case
from mootcourt.envs.procedure import Turn
from mootcourt.experiments.episode import PlannedCall, planned_call
from mootcourt.experiments.trials.procedures import PROCEDURES
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import SIDES, side_of

TOKENS_PER_WORD = 1.35
RULING_TOKENS = 100
CHOICE_TOKENS = 10
HEADING_TOKENS = 10
PERSONA_TOKENS = 25
Script = Mapping[str, Sequence[str]] | None


def calls(
    setup: Setup, case: Case, turns: Sequence[Turn], script: Script, longest: bool, shared_steps: int = 0
) -> Iterator[PlannedCall]:
    """Another trial pays for the first `shared_steps` turns."""
    paid_elsewhere = len(list(_calls(setup, case, turns[:shared_steps], script, longest))) if shared_steps else 0
    return islice(_calls(setup, case, turns, script, longest), paid_elsewhere, None)


def _calls(setup: Setup, case: Case, turns: Sequence[Turn], script: Script, longest: bool) -> Iterator[PlannedCall]:
    templates, panel = setup.prompter.templates, setup.panel
    shared = (len(templates["system"]) + len(case.text) + len(templates["judge"])) // CHARS_PER_TOKEN
    private = {side: sum(map(len, getattr(case, f"{side}_private"))) // CHARS_PER_TOKEN for side in SIDES}
    given = {side: iter(speeches) for side, speeches in (script or {}).items()}
    speech = round(setup.prompter.words * TOKENS_PER_WORD)
    bench = panel.roles if panel else ["judge"]
    call = partial(planned_call, longest=longest)
    speeches = 0
    for turn in turns:
        side, is_public = side_of(turn.seat), "judge" in turn.audience
        if side not in SIDES:
            hearings = 2 if setup.balance and speeches >= 2 else 1
            deliberations = panel.deliberation if panel and turn.phase == "ruling" else 0
            for sitting in range(1 + deliberations):
                votes_heard = RULING_TOKENS * len(bench) if sitting else 0
                yield from (call(setup.seats[role], shared + votes_heard, RULING_TOKENS) for role in bench * hearings)
            continue
        speeches += is_public
        if given:
            shared += len(next(given[side])) // CHARS_PER_TOKEN + HEADING_TOKENS
        elif turn.phase in ("draft", "redraft"):
            if setup.teams and side in setup.teams.captains:
                yield call(setup.seat(turn.seat), shared + PERSONA_TOKENS * len(setup.teams.pack), CHOICE_TOKENS)
        else:
            seat, prompt = setup.seat(turn.seat), shared + private[side] + PERSONA_TOKENS
            replies = [CHOICE_TOKENS] if turn.phase == "assign" else PROCEDURES[setup.procedure].replies(seat, speech)
            yield from (call(seat, prompt, likely) for likely in replies)
            said = call(seat, prompt, speech).output + HEADING_TOKENS
            if is_public:
                shared += said
            if turn.phase == "huddle":
                private[side] += said
