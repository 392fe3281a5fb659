"""What the light policies share: a Bayesian linear model of a team's advantage.

A trait's worth is its own, plus what the case's features and each opposing trait add to it. Pairs of traits
may add more. How far each kind of effect is shrunk is fitted to the trials, so those that the court does not
have cost few of them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import combinations
from typing import Any

import numpy as np

from mootcourt.agents.policies.base import Brief, Choice, Lesson, Names, Setting
from mootcourt.agents.policies.features import DIMENSIONS, CaseFeatures
from mootcourt.errors import InputError

MAX_TRAITS = 30
OWN, CASE, OPPONENT, PAIR = KINDS = range(4)
START_SD = np.array([0.3, 0.4, 0.12, 0.05])
"""For each kind of effect, the starting spread of its prior, in units of the advantages' own spread."""
_PRIOR_WEIGHT = 2
_TAILS = 0.5
_REFITS = 3


class LinearPolicy:
    """Subclasses say how to explore."""

    def __init__(self, setting: Setting) -> None:
        self.teams = list(setting.teams)
        self.exploration = setting.options.get("explore", 1.0)
        self._traits = sorted({name for team in self.teams for name in team})
        self._opposing = sorted(setting.traits)
        if len(self._opposing) > MAX_TRAITS:
            raise InputError(f"This policy takes packs of up to {MAX_TRAITS} traits. Use fewer, or policy=lora.")
        self.features = CaseFeatures.fit(setting.cases)
        self._pairs = sorted({pair for team in self.teams for pair in combinations(sorted(set(team)), 2)})
        self.members = np.array([self._describe(team) for team in self.teams])
        kinds = np.repeat([OWN, CASE, OPPONENT], [1, DIMENSIONS, len(self._opposing)])
        self._kind = np.concatenate([np.repeat(kinds, len(self._traits)), np.full(len(self._pairs), PAIR)])
        size = len(self._kind)
        self._xx, self._xy, self._totals = np.zeros((size, size)), np.zeros(size), np.zeros(2)
        self._prior, self._noise = START_SD[self._kind] ** 2, 1.0
        self.mean, self.covariance = np.zeros(size), np.diag(self._prior)

    def _describe(self, team: Names) -> list[bool]:
        return [name in team for name in self._traits] + [a in team and b in team for a, b in self._pairs]

    def _context(self, brief: Brief) -> np.ndarray:
        opposing = np.array([name in brief.opponent for name in self._opposing], float)
        # Centered, so that an opponent who cannot be seen counts as an average one.
        return np.concatenate([[1.0], self.features(brief.case), opposing - opposing.mean()])

    def design(self, brief: Brief, members: np.ndarray) -> np.ndarray:
        """A row of features for each row of `members`, which says what traits and pairs a team has."""
        traits, pairs = np.split(members.astype(float), [len(self._traits)], axis=1)
        return np.hstack([np.kron(self._context(brief), traits), pairs])

    def scores(self, brief: Brief, weights: np.ndarray) -> np.ndarray:
        """`design(brief, self.members) @ weights`, without building the design."""
        by_context, pairs = np.split(weights, [len(weights) - len(self._pairs)])
        worth = self._context(brief) @ by_context.reshape(-1, len(self._traits))
        return self.members @ np.concatenate([worth, pairs])

    def top(self, scores: np.ndarray, count: int, rng: np.random.Generator) -> list[int]:
        """The best teams, with ties broken at random."""
        return np.lexsort((rng.random(len(scores)), -scores.round(9)))[:count].tolist()

    def explore(self, brief: Brief, count: int, rng: np.random.Generator) -> list[int]:
        """Different teams: the same one again on the same case and seed would teach nothing."""
        raise NotImplementedError

    def exploit(self, brief: Brief) -> np.ndarray:
        return self.scores(brief, self.mean)

    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        chosen = []
        for brief in briefs:
            rng = np.random.default_rng(brief.seed)
            picks = self.explore(brief, count, rng) if explore else self.top(self.exploit(brief), 1, rng) * count
            chosen.append([Choice(self.teams[pick]) for pick in picks])
        return chosen

    def expected(self, brief: Brief) -> np.ndarray:
        """The chance of each team, against which a running baseline's advantages are measured."""
        return np.full(len(self.teams), 1 / len(self.teams))

    def update(self, lessons: Sequence[Lesson]) -> None:
        for lesson in lessons:
            known = [i for i, c in enumerate(lesson.choices) if c.team is not None and set(c.team) <= set(self._traits)]
            dof = len(known) - 1 if lesson.centered else len(known)
            if dof < 1:
                continue
            members = np.array([self._describe(lesson.choices[i].team or ()) for i in known], float)
            y = np.array(lesson.advantages)[known]
            if lesson.centered:
                members, y = members - members.mean(axis=0), y - y.mean()
            else:
                members -= self.expected(lesson.brief) @ self.members
            x = self.design(lesson.brief, members)
            self._xx += x.T @ x
            self._xy += x.T @ y
            self._totals += (y @ y, dof)
        self._fit()

    def _fit(self) -> None:
        squares, count = self._totals
        if not squares:
            return
        xy = self._xy / np.sqrt(squares / count)
        for _ in range(_REFITS):
            precision = 1 / self._prior
            self.covariance = np.linalg.inv(self._xx / self._noise + np.diag(precision))
            self.mean = self.covariance @ xy / self._noise
            # MacKay's updates: squares, over how many coefficients the data determine.
            determined = 1 - precision * self.covariance.diagonal()
            sizes = np.bincount(self._kind, self.mean**2, len(KINDS)) + _PRIOR_WEIGHT * START_SD**2
            counts = np.bincount(self._kind, determined, len(KINDS)) + _PRIOR_WEIGHT
            typical = (sizes / counts)[self._kind]
            # Each coefficient may stray from its kind, so a few large effects are not shrunk like the many small.
            self._prior = (self.mean**2 + _TAILS * typical) / (determined + _TAILS)
            left = count - 2 * self.mean @ xy + self.mean @ self._xx @ self.mean
            self._noise = float((left + _PRIOR_WEIGHT) / (max(count - determined.sum(), 0) + _PRIOR_WEIGHT))

    def state(self) -> dict[str, Any]:
        sums = {"xx": self._xx, "xy": self._xy, "totals": self._totals, "prior": self._prior, "noise": self._noise}
        return asdict(self.features) | sums | {"mean": self.mean, "covariance": self.covariance}

    def restore(self, state: Mapping[str, Any]) -> None:
        self.features = CaseFeatures(state["words"], state["weights"], state["center"], state["axes"])
        self._xx, self._xy, self._totals = state["xx"], state["xy"], state["totals"]
        self._prior, self._noise = state["prior"], state["noise"]
        self.mean, self.covariance = state["mean"].reshape(self.mean.shape), state["covariance"]
