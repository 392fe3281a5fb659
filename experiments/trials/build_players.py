"""Chooses the player for each seat of one trial."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from mootcourt.agents.plans import Plan, is_speech_of
from mootcourt.agents.players.balance import Balanced
from mootcourt.agents.players.base import Player
from mootcourt.agents.players.best_of import BestOf
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.players.judges import Judge, Polled, ScoredJudge
from mootcourt.agents.players.jury import Jury
from mootcourt.agents.players.presiding import Presiding
from mootcourt.agents.players.routed import Routed
from mootcourt.agents.players.teams import Captain, PlannedCaptain, Teammate
from mootcourt.agents.players.weighing import WeighingJudge
from mootcourt.agents.players.witnesses import Witness
from mootcourt.agents.traits import Team, Trait
from mootcourt.envs.case import Case, indented
from mootcourt.envs.procedure import PRESIDING, Turn
from mootcourt.envs.teamwork import captain
from mootcourt.envs.trial import as_heard
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.seat_setup import Clients
from mootcourt.experiments.trials.setup import Setup

LANES = 3
"""The most calls that a player makes for one move, asking again aside."""


@dataclass(frozen=True)
class Cast(Clients):
    setup: Setup
    plan: Plan | None = None
    turns: Sequence[Turn] = ()

    def question(self, case: Case) -> str:
        """A small model loses a question that stands only at the top of the prompt."""
        asked = staging_of(self.setup.procedure).is_debate and len(case.issues) == 1
        return self.setup.prompter.fill("debate_question", question=indented(case.issues[0])) if asked else ""

    def _judge(self, seat: str, lane: int, preface: Sequence[str]) -> Player:
        if own := self.own(seat, lane):
            return own
        client = self.client(seat, lane)
        if client.seat.weighs:
            return WeighingJudge(client, preface)
        kind = ScoredJudge if client.seat.judged_by_scores else Judge
        if self.setup.balance:
            return Balanced(kind(client, preface), kind(client.in_lane(1), preface))
        return kind(client, preface)

    def bench(self, seat: str, case: Case) -> Player:
        panel, fill, question = self.setup.panel, self.setup.prompter.fill, self.question(case)
        if not panel:
            return Polled(self._judge(seat, 0, [question]))

        def juror(sitting: int, number: int, trait: Trait | None) -> Player:
            persona = fill("jury_trait", name=trait.base, text=trait.text) if trait else ""
            lane = LANES * (sitting * len(panel.traits) + number)
            as_juror = fill("jury_persona", size=len(panel.traits))
            return self._judge(panel.roles[number], lane, [as_juror, persona, question])

        sittings = [[juror(n, *each) for each in enumerate(panel.traits)] for n in range(1 + panel.deliberation)]
        return Polled(Jury(sittings, self.setup.prompter, panel.rule, panel.weights))

    def officer(self, seat: str) -> Player:
        """A witness, or the presiding judge."""
        kind = Presiding if seat == PRESIDING else Witness
        return self.own(seat) or kind(self.client(seat))

    def _drafting(self, advocate: Player, case: Case) -> BestOf:
        heard = partial(as_heard, case=case, rules=self.setup.prompter.quotes)
        return BestOf(advocate, partial(self.client, "preference"), heard)

    def _advocates_client(self, seat: str, plan: Plan | None) -> SeatClient:
        client = self.client(seat)
        if plan and plan.drafts:
            client = replace(client, seat=replace(client.seat, best_of=plan.drafts))
        if plan and plan.tactics:
            client = replace(client, prompter=replace(client.prompter, tactics=plan.tactics))
        return client

    def side(self, side: str, lineup: Sequence[Team], case: Case, traits: dict[str, Trait]) -> dict[str, Player]:
        rules, players = self.setup.teams, dict[str, Player]()
        plan = self.plan if self.plan and self.plan.side == side else None
        speeches = (turn for turn in self.turns if is_speech_of(side, turn))
        routed = (replace(self.client(turn.seat), seat=self.setup.speaker(turn, plan)) for turn in speeches)
        advocate = staging_of(self.setup.procedure).advocate
        for index, own in enumerate(lineup):
            seat = f"{side}_{index}"
            client = self._advocates_client(seat, plan)
            player = Teammate(client, traits) if rules else advocate(client, own, self.question(case))
            if plan and plan.routes:
                player = Routed(self._drafting(player, case), routed)
            elif client.seat.best_of > 1:
                player = self._drafting(player, case)
            players[seat] = self.own(seat) or player
        if rules and side in rules.captains:
            pack = {trait.name: trait for trait in rules.pack}
            players[captain(side)] = self.own(captain(side)) or Captain(self.client(captain(side)), pack)
        elif rules:
            players[captain(side)] = PlannedCaptain([trait for own in lineup for trait in own])
        return players
