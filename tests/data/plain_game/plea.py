"""A plea negotiation. The sides trade offers in months, and with no deal they risk a trial."""

import random
import re
from typing import ClassVar

import pettingzoo
from gymnasium import spaces

MAX_MONTHS = 60
TRIAL_COST = 0.1
RULES = (
    "You are the {seat} in a plea negotiation, and want a {aim} sentence. A conviction at trial means {most} "
    "months, and you put its chance at {chance:.0%}. Trial is costly for both sides. Write 'offer N' with N in "
    "months and your reasons, or 'accept' to take the other side's last offer. Turns left: {left}."
)


class AnyText(spaces.Text):
    def contains(self, x):
        return isinstance(x, str)


class Plea(pettingzoo.AECEnv):
    metadata: ClassVar = {"name": "plea_v0"}

    def __init__(self, turns=6):
        self.turns, self.possible_agents = turns, ["prosecutor_0", "defender_0"]
        self._text = AnyText(2000)

    def observation_space(self, agent):
        return self._text

    def action_space(self, agent):
        return self._text

    def reset(self, seed=None, options=None):
        rng = random.Random(seed)
        self.chance = rng.uniform(0.2, 0.8)
        self.guesses = {seat: self.chance + rng.uniform(-0.15, 0.15) for seat in self.possible_agents}
        self.agents, self.said, self.offers = list(self.possible_agents), [], {}
        self.agent_selection = self.agents[0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {seat: {} for seat in self.agents}

    def observe(self, agent):
        aim, left = "long" if agent == "prosecutor_0" else "short", self.turns - len(self.said)
        rules = RULES.format(seat=agent[:-2], aim=aim, most=MAX_MONTHS, chance=self.guesses[agent], left=left)
        return {"rules": rules, "talks": self.said}

    def step(self, action):
        seat = self.agent_selection
        if self.terminations[seat]:
            return self._was_dead_step(action)
        other = self.agent_selection = self.agents[seat == self.agents[0]]
        self.said.append(f"{seat[:-2]}: {action}")
        if re.match(r"\W*(i )?accept\b", action, re.I) and other in self.offers:
            return self._end(self.offers[other], deal=True)
        if offer := re.search(r"\boffer\D{0,12}(\d{1,3})\b", action, re.I):
            self.offers[seat] = min(int(offer[1]), MAX_MONTHS)
        if len(self.said) == self.turns:
            self._end(self.chance * MAX_MONTHS, deal=False)

    def _end(self, months, deal):
        cost = 0 if deal else TRIAL_COST
        self.rewards = {"prosecutor_0": months / MAX_MONTHS - cost, "defender_0": 1 - months / MAX_MONTHS - cost}
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {seat: {"outcome": {"deal": deal, "months": months}} for seat in self.agents}
        self._accumulate_rewards()


class Hardliner:
    """A player that needs no model."""

    async def act(self, observation):
        return "offer 48"


pettingzoo.register("aec", "examples/plea-v0", Plea)
