"""The calls that a trial will make, and their sizes, worked out from its turns without playing them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.plans import Plan
from mootcourt.agents.players.weighing import is_heard_twice
from mootcourt.agents.prompts import CONFIDENCE_DEFINED
from mootcourt.envs.case import Case
from mootcourt.envs.procedure import PRESIDING, Turn
from mootcourt.experiments.episode import PlannedCall, planned_call
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import SIDES, side_of

TOKENS_PER_WORD = 1.35
RULING_TOKENS = 100
CHOICE_TOKENS = 10
QUESTION_TOKENS = 30
HEADING_TOKENS = 10
PERSONA_TOKENS = 25
Script = Mapping[str, Sequence[str]] | None


def calls(
    setup: Setup,
    case: Case,
    turns: Sequence[Turn],
    script: Script,
    plan: Plan | None,
    longest: bool,
    shared_steps: int = 0,
) -> Iterator[PlannedCall]:
    """Another trial pays for the first `shared_steps` turns."""
    paid_elsewhere = len(list(_calls(setup, case, turns[:shared_steps], script, plan, longest))) if shared_steps else 0
    return islice(_calls(setup, case, turns, script, plan, longest), paid_elsewhere, None)


def _calls(
    setup: Setup, case: Case, turns: Sequence[Turn], script: Script, plan: Plan | None, longest: bool
) -> Iterator[PlannedCall]:
    templates, panel = setup.prompter.templates, setup.panel
    shared = (len(templates["system"]) + len(case.text) + len(templates["judge"])) // CHARS_PER_TOKEN
    defined = len(setup.record["prompts"].get(CONFIDENCE_DEFINED, "")) // CHARS_PER_TOKEN
    private = {side: sum(map(len, getattr(case, f"{side}_private"))) // CHARS_PER_TOKEN for side in SIDES}
    if plan:
        private[plan.side] += sum(map(len, plan.tactics)) // CHARS_PER_TOKEN
    readers = [role for role, read in setup.outline.seats.items() if "passage" in read]
    passage = defaultdict[str, int](int, dict.fromkeys(readers, len(case.passage) // CHARS_PER_TOKEN))
    given = {side: iter(speeches) for side, speeches in (script or {}).items()}
    speech = round(setup.prompter.words * TOKENS_PER_WORD)
    bench = panel.roles if panel else ["judge"]
    call = partial(planned_call, longest=longest)
    speeches, file = 0, shared
    weighed: int | None = None
    for turn in turns:
        side, is_public = side_of(turn.seat), "judge" in turn.audience
        if side == "judge":
            hearings = 2 if setup.balance and speeches >= 2 else 1
            deliberations = panel.deliberation if panel and turn.phase == "ruling" else 0
            for sitting in range(1 + deliberations):
                votes_heard = RULING_TOKENS * len(bench) if sitting else 0
                prompt = shared + defined + passage[side] + votes_heard
                weighings = _weighings(prompt, shared - file, speeches, None if sitting else weighed)
                for seat in (setup.seats[role] for role in bench):
                    sizes = weighings * _copies(case) if seat.weighs else [prompt] * hearings
                    yield from (call(seat, size, RULING_TOKENS) for size in sizes)
            weighed = speeches
            continue
        speeches += is_public and turn.seat != PRESIDING
        if given:
            shared += len(next(given.get(side, iter(())), "")) // CHARS_PER_TOKEN + HEADING_TOKENS
        elif turn.phase in ("objection", "decision"):  # as if every objection were made, and overruled
            yield call(setup.seat(turn.seat), shared + passage[side], CHOICE_TOKENS)
        elif turn.seat == PRESIDING:
            yield call(setup.seat(turn.seat), shared + passage[side], QUESTION_TOKENS)
            shared += QUESTION_TOKENS + HEADING_TOKENS
        elif side == "witness":
            knows = len(case.witnesses[turn.witness - 1].knows) // CHARS_PER_TOKEN
            answer = call(setup.seat(turn.seat), shared + passage[side] + knows, speech)
            yield answer
            shared += answer.output + HEADING_TOKENS
        elif turn.phase in ("draft", "redraft"):
            if setup.teams and side in setup.teams.captains:
                yield call(setup.seat(turn.seat), shared + PERSONA_TOKENS * len(setup.teams.pack), CHOICE_TOKENS)
        else:
            seat, prompt = setup.speaker(turn, plan), shared + passage[side] + private[side] + PERSONA_TOKENS
            replies = [CHOICE_TOKENS] if turn.phase == "assign" else staging_of(setup.procedure).replies(seat, speech)
            said = call(seat, prompt, speech).output + HEADING_TOKENS
            draft = [call(seat, prompt, likely) for likely in replies]
            if seat.best_of > 1 and is_public:
                rating = call(setup.seats["preference"], shared + said, RULING_TOKENS)
                ratings = _copies(case) if setup.seats["preference"].weighs else 1
                yield from [*draft, *[rating] * ratings] * seat.best_of
            else:
                yield from draft
            if is_public:
                shared += said
            if turn.phase == "huddle":
                private[side] += said


def _copies(case: Case) -> int:
    """Of each prompt of a weighing judge. What a witness will say is not known yet."""
    return 2 if is_heard_twice((case.text,), (*case.parties, *case.verdicts)) else 1


def _weighings(prompt: int, record: int, speeches: int, weighed: int | None) -> list[int]:
    """A weighing judge's prompts, where another would have one. `weighed` counts the speeches at its last poll."""
    file = prompt - record
    readings = [file] if weighed is None else []
    return readings + [file + record // max(speeches, 1)] * (speeches - (weighed or 0))
