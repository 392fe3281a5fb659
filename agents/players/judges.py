"""Judges: one that writes its ruling, and one that is scored on the verdicts' probabilities."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass

from mootcourt.agents.calibration import probability
from mootcourt.agents.players.base import Move, Observation, Player, Unusable, notes_on
from mootcourt.agents.players.client import SeatClient, json_schema
from mootcourt.agents.prompts import CONFIDENCE_DEFINED
from mootcourt.envs.case import VERDICTS
from mootcourt.envs.rulings.reader import Ruling, read_ruling
from mootcourt.records import SIDES, UNSTATED, Completion, Prompt, belief_of

MAX_LOG_ODDS = 30
"""Beyond this, a probability would round to 0 or 1."""
SUREST = 0.999
"""A stated confidence counts as no more than this."""


def ruling_for(log_odds: float, verdicts: Sequence[str], winner: str | None = None) -> str:
    """The ruling of a judge with these log-odds for the first verdict. It is for the likelier side, or for `winner`."""
    place = SIDES.index(winner) if winner else int(log_odds < 0)
    confidence = min(round(probability(-log_odds if place else log_odds), 4), 0.9999)
    return json.dumps({"verdict": verdicts[place], "confidence": confidence}, ensure_ascii=False)


def states_a_belief(move: Move, ruling: Ruling) -> bool:
    return "belief" in move.notes or ruling.belief is not None


def weighed_belief(move: Move, ruling: Ruling) -> float:
    """What a ruling counts as beside others: its scored belief, or else the one that it states, or else a stand-in."""
    beliefs = (move.notes.get("belief"), ruling.belief, belief_of(ruling.winner, UNSTATED))
    return next(belief for belief in beliefs if belief is not None)


def ruling_of(move: Move, observation: Observation) -> Ruling:
    ruling = read_ruling(move.action, observation.view["verdicts"], observation.view["parties"])
    if ruling is None:
        raise Unusable("unparseable", move.action)
    return ruling


def log_odds_in(move: Move, observation: Observation) -> float:
    """A ruling's log-odds for the prosecution's verdict."""
    belief = weighed_belief(move, ruling_of(move, observation))
    if "belief" not in move.notes:
        belief = min(max(belief, 1 - SUREST), SUREST)
    return math.log(belief / (1 - belief))


def _ruling_in(reply: Completion, observation: Observation) -> Ruling | None:
    view = observation.view
    return read_ruling(reply.text, view["verdicts"], view["parties"]) if reply.finish == "stop" else None


@dataclass(frozen=True, slots=True)
class Judge:
    """Writes a ruling, and is asked again while it is unclear or cut short.

    It is asked once more if its confidence is below a half. Its verdict then stands, whatever confidence it has.
    """

    client: SeatClient
    preface: Sequence[str] = ()
    task: str = "judge"
    examples: Sequence[str] = ()

    async def act(self, observation: Observation) -> Move:
        client, view = self.client, {**observation.view, "examples": self.examples}
        grounds = {} if self.task == "debate_direct" else {"grounds": str}
        schema = json_schema({**grounds, "verdict": view["verdicts"], "confidence": float})

        definition = [CONFIDENCE_DEFINED] if client.prompter.defines_confidence else []
        doubtful: Move | None = None

        def prompt(attempt: int) -> Prompt:
            reminder = ["confidence_again" if doubtful else "judge_again"] if attempt else []
            return client.prompter.judge(view, self.preface, self.task, *definition, *reminder)

        def read(reply: Completion, attempt: int) -> Move | None:
            nonlocal doubtful
            if not (ruling := _ruling_in(reply, observation)):
                return doubtful
            move = Move(reply.text, notes_on(reply, attempt))
            is_too_low = ruling.confidence is not None and ruling.belief is None
            if is_too_low and definition and not doubtful and attempt + 1 < client.asks:
                doubtful = move
                return None
            return move

        form = () if client.scored else None  # a local model must not end its JSON at a full stop
        try:
            return await client.ask_until(observation.step, prompt, read, schema=schema, view=view, form=form)
        except Unusable:  # the second reply ran out of tokens
            if doubtful:
                return doubtful
            raise


@dataclass(frozen=True, slots=True)
class ScoredJudge:
    """Rules by the probability that its model gives each verdict."""

    client: SeatClient
    preface: Sequence[str] = ()

    async def act(self, observation: Observation) -> Move:
        client, view = self.client, observation.view
        if not client.scored:
            return await self._on_a_server(observation)
        prompt = client.prompter.judge(view, self.preface, "scored_judge")
        usual_cue = "cue" if view["verdicts"] == VERDICTS else "other_cue"
        cue = client.prompter.fill("question_cue" if view["question"] else usual_cue)
        reply = await client.ask(observation.step, 0, prompt, choices=view["verdicts"], cue=cue)
        return self._move(reply, view["verdicts"])

    async def _on_a_server(self, observation: Observation) -> Move:
        """A server scores only the tokens of its own reply. The written verdict stands, and they give the belief."""
        client, view = self.client, observation.view

        def prompt(attempt: int) -> Prompt:
            reminder = ["logprobs_again"] if attempt else []
            return client.prompter.judge(view, self.preface, "scored_judge", "logprobs_answer", *reminder)

        def read(reply: Completion, attempt: int) -> Move | None:
            if not (ruling := _ruling_in(reply, observation)):
                return None
            if not reply.scores:
                return Move(reply.text, notes_on(reply, attempt, unscored=True))
            move = self._move(reply, view["verdicts"], written=ruling.winner)
            return Move(move.action, {**notes_on(reply, attempt), **move.notes})

        return await client.ask_until(observation.step, prompt, read, choices=view["verdicts"], view=view)

    def _move(self, reply: Completion, verdicts: Sequence[str], written: str | None = None) -> Move:
        raw = reply.scores[0] - reply.scores[1]
        calibration = self.client.seat.calibration
        fits = calibration is not None and calibration.covers(verdicts)
        log_odds = calibration.apply(raw, verdicts) if calibration and fits else raw
        winner = None if fits else written  # a calibration is asked for in order to move the threshold
        if not math.isfinite(raw) or (log_odds == 0 and not winner):
            raise Unusable("unparseable", reply)
        log_odds = max(-MAX_LOG_ODDS, min(log_odds, MAX_LOG_ODDS))
        notes = {"log_odds": raw, "calibrated": fits, "belief": probability(log_odds)}
        if reply.bounded:
            notes["belief_is_bound"] = True
        return Move(ruling_for(log_odds, verdicts, winner), notes)


@dataclass(frozen=True, slots=True)
class Polled:
    """A judge whose poll may come to nothing without costing the trial its verdict."""

    judge: Player

    async def act(self, observation: Observation) -> Move:
        try:
            return await self.judge.act(observation)
        except Unusable:
            if observation.view["phase"] != "poll":
                raise
            return Move("")
