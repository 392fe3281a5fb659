"""Takes speaking order out of a ruling: the judge hears the record in both orders, and the log-odds are averaged."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from mootcourt.agents.calibration import probability
from mootcourt.agents.players.base import Move, Observation, Player, all_of
from mootcourt.agents.players.judges import log_odds_in, ruling_for, ruling_of, states_a_belief
from mootcourt.envs.rulings.reader import HUNG
from mootcourt.records import SIDES


def other_side_first(record: Sequence[str]) -> tuple[str, ...]:
    """The sides take turns, so each speech changes places with its answer. One with no answer yet stays last."""
    swapped = list(record)
    for place in range(0, len(record) - 1, 2):
        swapped[place], swapped[place + 1] = record[place + 1], record[place]
    return tuple(swapped)


@dataclass(frozen=True)
class Balanced:
    as_spoken: Player
    reordered: Player
    """The same judge, whose calls are stored apart."""

    async def act(self, observation: Observation) -> Move:
        view = observation.view
        if len(view["record"]) < 2:
            return await self.as_spoken.act(observation)
        other = replace(observation, view={**view, "record": other_side_first(view["record"])})
        moves = await all_of([self.as_spoken.act(observation), self.reordered.act(other)])
        rulings = [ruling_of(move, observation) for move in moves]
        log_odds = round(fmean(log_odds_in(move, observation) for move in moves), 9)
        notes = {**moves[0].notes, "hearings": [move.action for move in moves], "belief": probability(log_odds)}
        if all("log_odds" in move.notes for move in moves):
            notes["log_odds"] = fmean(move.notes["log_odds"] for move in moves)
        else:
            notes.pop("log_odds", None)
        notes |= {flag: True for move in moves for flag in ("belief_is_bound", "unscored") if move.notes.get(flag)}
        agreed = rulings[0].winner if rulings[0].winner == rulings[1].winner else None
        if log_odds == 0 and not agreed and view["phase"] != "poll":  # order alone decided it
            return Move(HUNG, notes)
        if agreed and not any(map(states_a_belief, moves, rulings)):  # stand-ins alone make no belief
            del notes["belief"]
            return Move(json.dumps({"verdict": view["verdicts"][SIDES.index(agreed)]}, ensure_ascii=False), notes)
        return Move(ruling_for(log_odds, view["verdicts"], agreed), notes)
