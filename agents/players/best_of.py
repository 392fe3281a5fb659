"""`best_of=N`: an advocate drafts several speeches, and gives the one that a preference model rates best."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mootcourt.agents.players.base import Move, Observation, Unusable, all_of
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.players.judges import Judge, ScoredJudge, ruling_of, weighed_belief
from mootcourt.agents.players.weighing import Weigher
from mootcourt.envs.teamwork import PRIVATE
from mootcourt.envs.trial import party_heading
from mootcourt.records import SIDES

DRAFT_LANES = 4
"""The lanes of each draft: up to three for writing it, and the last for rating it."""


def is_lane_of_speech(lane: int, notes: Mapping[str, Any]) -> bool:
    """Whether a call went into the move that has these notes, and not into a rejected draft or a rating."""
    draft, place = divmod(lane, DRAFT_LANES)
    return "draft" not in notes or (draft == notes["draft"] and place < DRAFT_LANES - 1)


def is_public_speech(observation: Observation) -> bool:
    return "judge" in observation.view["heard_by"] and observation.view["phase"] not in PRIVATE


class Draft(NamedTuple):
    number: int
    advocate: Any
    move: Move
    rating: float
    """The preference model's belief in the advocate's side, once it has heard the draft, or the draft's merit."""


@dataclass
class BestOf:
    advocate: Any
    """A dataclass with a `client`. It is copied for each draft, and remembers only the one that is given."""
    preference: Callable[[], SeatClient]
    as_heard: Callable[[str, Sequence[str]], str]
    """A speech as it would stand after a record."""

    async def act(self, observation: Observation) -> Move:
        client = self.advocate.client
        if client.seat.best_of == 1 or not is_public_speech(observation):
            return await self.advocate.act(observation)
        tried = await all_of([self._draft(number, observation) for number in range(client.seat.best_of)])
        drafts = [draft for draft in tried if isinstance(draft, Draft)]
        if not drafts:
            raise next(problem for problem in tried if isinstance(problem, Unusable))
        best = max(drafts, key=lambda draft: draft.rating)
        self.advocate = replace(best.advocate, client=client)
        rejected = [draft.move.action for draft in drafts if draft is not best]
        notes = {"draft": best.number, "ratings": [draft.rating for draft in drafts], "rejected": rejected}
        return Move(best.move.action, {**best.move.notes, **notes})

    async def _draft(self, number: int, observation: Observation) -> Draft | Unusable:
        """The first is the speech that the advocate would have given with no choice."""
        advocate = replace(self.advocate, client=self.advocate.client.in_lane(DRAFT_LANES * number))
        rater = self.preference().in_lane(DRAFT_LANES * (number + 1) - 1)
        try:
            move = await advocate.act(observation)
        except Unusable as problem:
            return problem
        try:
            return Draft(number, advocate, move, await self._rating(rater, move.action, observation))
        except Unusable as problem:
            problem.args = (f"The preference model rated none of its drafts. {problem}",)
            return problem

    async def _rating(self, rater: SeatClient, speech: str, observation: Observation) -> float:
        """It is polled as the judge would be, so it reads no passage, private fact or private speech."""
        view = observation.view
        party = party_heading(view["parties"][SIDES.index(view["side"])])
        public = [each for each in view["record"] if each not in view["off_record"]]
        entry = f"{party}, {view['phase']}:\n{self.as_heard(speech, public)}"
        heard = {"side": "judge", "phase": "poll", "passage": "", "private": "", "record": (*public, entry)}
        polled = Observation(observation.step, {**view, **heard})
        if rater.seat.weighs:
            return await Weigher(rater).merit_of_last(polled)
        judge = ScoredJudge(rater) if rater.seat.judged_by_scores else Judge(rater)
        move = await judge.act(polled)
        belief = weighed_belief(move, ruling_of(move, polled))
        return belief if view["side"] == SIDES[0] else 1 - belief
