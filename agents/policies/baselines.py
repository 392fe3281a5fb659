"""What a policy has to beat: a random team, and the best team that is the same for every case."""

from collections.abc import Sequence

import numpy as np

from mootcourt.agents.policies.base import Brief, Names
from mootcourt.agents.policies.linear import LinearPolicy
from mootcourt.text import seed_of


def random_team(teams: Sequence[Names], brief: Brief) -> Names:
    return teams[seed_of("random", brief.seed) % len(teams)]


def best_fixed_team(model: LinearPolicy, briefs: Sequence[Brief]) -> Names:
    """The team with the highest expected advantage over these briefs.

    A team's raw win rate would not do: a learning policy gives each team the cases that suit it.
    """
    scores = np.mean([model.scores(brief, model.mean) for brief in briefs], axis=0)
    return model.teams[model.top(scores, 1, np.random.default_rng(0))[0]]
