"""What the light policies share: a Bayesian linear model of a team's advantage.

A trait's worth is its own, plus what the case's features and each opposing trait add to it. Pairs of traits
may add more.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import combinations
from typing import Any

import numpy as np

from mootcourt.agents.plans import Plan
from mootcourt.agents.policies.base import Brief, Choice, Lesson, Names, Setting
from mootcourt.agents.policies.features import DIMENSIONS, CaseFeatures
from mootcourt.agents.policies.regression import Regression
from mootcourt.agents.policies.sparse_regression import SparseRegression
from mootcourt.errors import InputError

MAX_TRAITS = 30
OWN, CASE, OPPONENT, PAIR = range(4)
START_SD = np.array([0.3, 0.4, 0.12, 0.05])
"""For each kind of effect, the starting spread of its prior, in units of the advantages' own spread."""
CONTENDERS = 8


class LinearPolicy:
    """Subclasses say how to explore."""

    def __init__(self, setting: Setting) -> None:
        self.teams = list(setting.teams)
        self.exploration = setting.options.get("explore", 1.0)
        self._traits = sorted({name for team in self.teams for name in team})
        self._opposing = sorted(setting.traits)
        if len(self._opposing) > MAX_TRAITS:
            raise InputError(f"This policy takes packs of up to {MAX_TRAITS} traits. Use fewer, or policy=lora.")
        is_sparse = setting.options.get("sparse", False)
        self.features = CaseFeatures.fit(setting.cases, centered=not is_sparse)
        self._pairs = sorted({pair for team in self.teams for pair in combinations(sorted(set(team)), 2)})
        self.members = np.array([self._describe(team) for team in self.teams])
        kinds = np.repeat([OWN, CASE, OPPONENT], [1, DIMENSIONS, len(self._opposing)])
        kinds = np.concatenate([np.repeat(kinds, len(self._traits)), np.full(len(self._pairs), PAIR)])
        self._model = (SparseRegression if is_sparse else Regression)(START_SD, kinds)
        self._side, self._siblings = setting.side, setting.options.get("siblings", 1)

    @property
    def mean(self) -> np.ndarray:
        return self._model.mean

    @property
    def covariance(self) -> np.ndarray:
        return self._model.covariance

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
        context = self._context(brief)
        worth = context @ by_context.reshape(len(context), len(self._traits))
        return self.members @ np.concatenate([worth, pairs])

    def top(self, scores: np.ndarray, count: int, rng: np.random.Generator) -> list[int]:
        """The best teams, with ties broken at random."""
        return np.lexsort((rng.random(len(scores)), -scores.round(9)))[:count].tolist()

    def explore(self, brief: Brief, count: int, rng: np.random.Generator, among: np.ndarray) -> list[int]:
        """`count` different teams of those that `among` marks. The same one again would teach nothing."""
        raise NotImplementedError

    def exploit(self, brief: Brief) -> np.ndarray:
        return self.scores(brief, self.mean)

    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        return [self._choices(brief, count, explore) for brief in briefs]

    def _choices(self, brief: Brief, count: int, explore: bool) -> list[Choice]:
        rng, untried = np.random.default_rng(brief.seed), np.ones(len(self.teams), bool)
        if not explore:
            return [Choice(self.teams[self.top(self.exploit(brief), 1, rng)[0]])] * count
        count = min(count, len(self.teams))
        if self._siblings == 1:
            return [Choice(self.teams[pick]) for pick in self.explore(brief, count, rng, untried)]
        choices: list[Choice] = []
        while len(choices) < count:
            family = self._family(brief, min(self._siblings, count - len(choices)), rng, untried)
            untried[list(family)] = False
            choices += family.values()
        return choices

    def _family(self, brief: Brief, size: int, rng: np.random.Generator, untried: np.ndarray) -> dict[int, Choice]:
        """Teams that differ only in who speaks last. Their trials share every step until that advocate's turn."""
        (head,) = self.explore(brief, 1, rng, untried)
        shared = tuple(rng.permutation(self.teams[head]).tolist()[:-1])
        lasts = [_last_speaker(team, shared) for team in self.teams]
        among = untried & np.array([last is not None for last in lasts])
        among[head] = False
        family = {head: Choice(self.teams[head])}
        if shared:
            picks = [head, *self.explore(brief, min(size - 1, among.sum()), rng, among)]
            family = {n: Choice(self.teams[n], plan=Plan(self._side, (*shared, str(lasts[n])))) for n in picks}
        return family

    def doubt(self, briefs: Sequence[Brief]) -> list[float]:
        """How much each brief has left to teach: the variance of the differences among its best teams."""
        doubts = []
        for brief in briefs:
            best = np.argsort(-self.scores(brief, self.mean), kind="stable")[:CONTENDERS]
            x = self.design(brief, self.members[best] - self.members[best].mean(axis=0))
            doubts.append(float(((x @ self.covariance) * x).sum()))
        return doubts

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
            self._model.add(x, y, dof)
        self._model.fit()

    def state(self) -> dict[str, Any]:
        return asdict(self.features) | self._model.state()

    def restore(self, state: Mapping[str, Any]) -> None:
        self.features = CaseFeatures.restored(state)
        self._model.restore(state)


def _last_speaker(team: Names, shared: Names) -> str | None:
    """The one trait that a team has beside the `shared` ones. None if it is not made so."""
    rest = list(team)
    for name in shared:
        if name not in rest:
            return None
        rest.remove(name)
    return rest[0] if len(rest) == 1 else None
