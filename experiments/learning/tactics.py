"""How a library of tactics is learned. The waves go in cycles of practice and review.

In practice the critic fills the library from lost trials, and the policy learns where each tactic helps. In review each
tactic is left out of half of the trials on a validation case. One that is not missed is revised once, and then retired.
"""

import math
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np

from mootcourt.agents.policies.base import Brief, Choice
from mootcourt.agents.policies.tactics import TacticsPolicy
from mootcourt.agents.tactics import KEPT, RETIRED, REVISED, Tactic
from mootcourt.analysis.charts import interval
from mootcourt.analysis.stats.inference import ALPHA, MIN_CASES, Estimate, mean
from mootcourt.envs.case import Case
from mootcourt.experiments.learning.critic import CaseFacts, Critic, Loss, read_advice
from mootcourt.experiments.learning.library import giving, halves, library_size, tactics_of
from mootcourt.experiments.learning.policy_learner import PolicyLearner
from mootcourt.experiments.learning.single_call import replies_to
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.independence import groups_of
from mootcourt.records import Episode, other_side
from mootcourt.rewards import Reward
from mootcourt.text import seed_of

CYCLES = 3
PRACTICE_SHARE = 1 / 3
"""The rest of a cycle is review, from which the policy learns too."""
LOSSES_READ, LOSSES_KEPT = 2, 50
ASKS = 3
PROMISING = 0.5
"""A tactic stays for another review if its worth is above this share of the reach of its interval."""


def trials_of_a_cycle(group: int, wave: int) -> int:
    """The fewest in which tactics can be written, tried and reviewed. A review takes a third of the waves or more."""
    matches_a_wave = max(wave // group, 1)
    return 3 * math.ceil(MIN_CASES / matches_a_wave) * matches_a_wave * group


@dataclass(kw_only=True)
class TacticsLearner(PolicyLearner):
    """The library is not saved as it goes. A resume finds it again, from the critic's stored replies and the trials."""

    critic: Critic
    reward: Reward
    validation: Sequence[Case]
    forbidden: CaseFacts
    library: list[Tactic]
    losses: deque[Loss] = field(default_factory=lambda: deque(maxlen=LOSSES_KEPT))
    _missed: dict[str, list[tuple[float, str]]] = field(default_factory=lambda: defaultdict(list))
    """For each tactic, what leaving it out lost in each review match, with that match's case."""
    _suited: list[list[Choice]] = field(default_factory=list)
    """For each match of a review wave, the tactics that the policy might give. Leaving out any other costs nothing."""
    _failed: list[Tactic] = field(default_factory=list)
    _has_written: bool = False

    @cached_property
    def _group_of(self) -> dict[str, str]:
        return groups_of(self.validation)

    @property
    def active(self) -> list[str]:
        return [tactic.text for tactic in self.library if tactic.status == KEPT]

    def _cycle(self, step: int) -> range:
        """The steps of the cycle that this one is in."""
        waves = len(self.steps) - 1
        cycles = min(CYCLES, self.regime.trials // trials_of_a_cycle(self.regime.group, self.regime.wave))
        ends = [1 + waves * number // cycles for number in range(cycles + 1)]
        return next(range(start, end) for start, end in pairwise(ends) if step < end)

    def _is_review(self, step: int) -> bool:
        cycle = self._cycle(step)
        return step - cycle.start >= max(round(PRACTICE_SHARE * len(cycle)), 2)

    def wave(self, step: int) -> list[GameSpec]:
        if step and not self._is_review(step) and self.losses and not self._has_written:
            self._fill_library(step)
        self.orchestrator.policy_as(TacticsPolicy).offer(self.active)
        if not (step and self._is_review(step)):
            return super().wave(step)
        matches = self.schedule.matches(self.runner, "validation", self.validation, self.numbers(step))
        briefs = self.orchestrator.briefs(self.runner, matches)
        self._suited = self.orchestrator.choose(self.runner, briefs, label="review", chooser=_for_review)
        chosen = []
        for brief, (whole,) in zip(briefs, self._suited, strict=True):
            sets = halves(self.active, self.regime.group, np.random.default_rng(brief.seed))
            chosen.append([giving(whole, each) for each in sets])
        return self.play_out(step, "validation", matches, briefs, chosen)

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        super().update(step, played)
        if step and not self._is_review(step):
            lost = {spec.case.id: (spec.case, episode) for spec, episode in played if self._is_lost(episode)}
            self.losses.extend(lost.values())
        elif step:
            self._note_what_was_missed(played)
            if step == self._cycle(step)[-1]:
                self._review(is_last=step == self.steps[-1])
                self.orchestrator.policy_as(TacticsPolicy).offer(self.active)

    def _is_lost(self, episode: Episode) -> bool:
        return episode.outcome.get("winner") == other_side(self.reward.side)

    def _fill_library(self, step: int) -> None:
        """Tactics that failed are revised first, and new ones fill what room is left."""
        self._has_written, failed, self._failed = True, self._failed, []
        for place in range(library_size(self.regime.group) - len(self.active)):
            old = failed[place] if place < len(failed) else None
            if text := self._write(old.text if old else "", seed_of("critic", step, place)):
                self.library.append(Tactic(text, revises=old.text if old else ""))
                if old:
                    old.status = REVISED
        if not self.library:
            self.runner.halt(
                "The critic wrote no usable tactic. Its replies were refused, cut off, too long, or held a case's "
                "facts. In a new folder, try another learner.model or a higher learner.max_tokens."
            )

    def _write(self, failed: str, seed: int) -> str:
        tried = [tactic.text for tactic in self.library]
        for attempt in range(ASKS):
            rng = np.random.default_rng([seed, attempt])
            losses = [self.losses[place] for place in rng.permutation(len(self.losses))[:LOSSES_READ]]
            (reply,) = replies_to(self.runner, [self.critic.call(losses, tried, failed, seed + attempt)])
            text = read_advice(reply)
            if text and text not in tried and not self.forbidden.are_in(text):
                return text
        return ""

    def _note_what_was_missed(self, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        for group, (suited,), results in zip(self.groups, self._suited, self.results(played), strict=True):
            is_cut_short = (group.match.number + 1) * self.regime.group > self.regime.trials
            if is_cut_short or any(each.episode.status != "complete" for each in results):
                continue
            rewards = np.array([self.reward(each.episode, each.cost) for each in results])
            for tactic in self.active:
                has = np.array([tactic in tactics_of(each.choice) for each in results])
                lost = rewards[has].mean() - rewards[~has].mean() if tactic in tactics_of(suited) else 0.0
                self._missed[tactic].append((lost, self._group_of[group.match.case.id]))

    def _review(self, is_last: bool) -> None:
        """At the last review, a tactic stays only if its worth holds after correcting for all that were tried."""
        self._has_written = False
        for tactic in [each for each in self.library if each.status == KEPT]:
            worth = self._worth(tactic.text)
            tactic.worth = interval(*worth.with_interval, "fraction", worth.note)
            reach = np.nan_to_num(worth.value - worth.low)
            is_promising = np.isnan(worth.p) or worth.value > PROMISING * reach
            is_shown = worth.value > 0 and worth.p * len(self.library) < ALPHA
            if not (is_shown if is_last else is_promising):
                tactic.status = RETIRED
                if not tactic.revises:
                    self._failed.append(tactic)

    def _worth(self, tactic: str) -> Estimate:
        missed = self._missed[tactic]
        return mean([amount for amount, _ in missed], [case for _, case in missed], span=None)


def _for_review(policy: TacticsPolicy, briefs: list[Brief]) -> list[list[Choice]]:
    return [[policy.for_review(brief)] for brief in briefs]
