"""A plea negotiation. The sides trade offers in months, and with no deal they risk a trial."""

import random
from dataclasses import dataclass, replace

from mootcourt.envs import GameEnv, IllegalMove, Measure, Outcome, State

SEATS, MOST, TRIAL_COST = ("prosecutor", "defender"), 60, 6
RULES = f"A conviction means {MOST} months. A trial costs each side {TRIAL_COST} points. Each month is a point"


@dataclass(frozen=True)
class Talks(State):
    chance: float  # of a conviction, which only the prosecutor knows
    turns: int
    said: tuple[str, ...] = ()

    @property
    def to_move(self):
        return None if "accept" in self.said or len(self.said) >= self.turns else SEATS[len(self.said) % 2]

    def view(self, seat):
        aim = f"for you. A jury convicts {self.chance:.0%} of the time" if seat == "prosecutor" else "against you"
        talks = [f"{SEATS[turn % 2]}: {move}" for turn, move in enumerate(self.said)]
        moves = [f"offer {months}" for months in range(0, MOST + 1, 6)] + (["accept"] if self.said else [])
        return {"rules": f"{RULES} {aim}. There are {self.turns} turns.", "talks": talks, "moves": moves}

    def after(self, action):
        if action not in self.view(self.to_move)["moves"]:
            raise IllegalMove("Make one of the listed moves.")
        return replace(self, said=(*self.said, action))

    def outcome(self):
        deal = "accept" in self.said
        months, cost = (int(self.said[-2].split()[1]), 0) if deal else (self.chance * MOST, TRIAL_COST)
        return Outcome({"deal": deal}, {"prosecutor": months - cost, "defender": MOST - months - cost})


class Plea(GameEnv):
    def __init__(self, turns=6):
        def start(seed, scenario):
            return Talks(float(scenario["chance"]) if scenario else random.Random(seed).uniform(0.2, 0.8), turns)

        measures = [Measure("points", (-TRIAL_COST, MOST)), Measure("deal", (0, 1), joint=True)]
        super().__init__(SEATS, start, measures=measures)


class Hardliner:
    def act(self, observation):
        return "offer 48"
