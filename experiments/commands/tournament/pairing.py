"""Chooses who meets next: the pairs whose result would say most about the order of all the entries."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count

import numpy as np
from scipy.special import expit

from mootcourt.analysis.stats.skills import fit_skills
from mootcourt.analysis.stats.threads import one_thread
from mootcourt.experiments.commands.tournament.entries import Meeting
from mootcourt.text import seed_of

MIN_DOUBT = 1e-6
"""Even a settled order counts for a little, so that there is always a best pair."""


class Pairing:
    """Its choices depend only on which meetings were held and how they ended, and not on when they ended."""

    def __init__(self, names: Sequence[str], cases: Sequence[str], repeats: int | None, seed: int) -> None:
        """With no `repeats`, a pair that has met on every case may meet again."""
        self._names, self._cases, self._repeats, self._seed = list(names), cases, repeats, seed
        self.held: set[Meeting] = set()
        self._results: list[tuple[str, str, str, float]] = []
        self._ahead = {pair: self._meetings_of(*pair) for pair in combinations(self._names, 2)}

    def observe(self, prosecution: str, defense: str, case_id: str, won: float) -> None:
        """`won` is how far the trial went to the prosecution."""
        self._results.append((prosecution, defense, case_id, won))

    def _meetings_of(self, first: str, second: str) -> Iterator[Meeting]:
        """Each pair has its own order of the cases, so that even a short tournament is spread over all of them."""
        cases = sorted(self._cases, key=lambda case: seed_of(self._seed, first, second, case))
        for repeat in range(self._repeats) if self._repeats else count():
            meetings = (Meeting(first, second, case, repeat) for case in cases)
            yield from (meeting for meeting in meetings if meeting not in self.held)

    def choose(self, wanted: int) -> list[Meeting]:
        """Each choice is expected to narrow the ratings, and the next is made in view of that."""
        skills = fit_skills(self._names, sorted(self._results))
        covariance, chosen = skills.covariance, list[Meeting]()
        gaps = np.subtract.outer(skills.mean, skills.mean)
        information = 2 * skills.worth * expit(gaps) * expit(-gaps)
        is_open = np.triu(np.ones_like(gaps, dtype=bool), 1)
        with one_thread():
            while len(chosen) < wanted and is_open.any():
                values = np.where(is_open, _values(gaps, covariance, information), -1)
                first, second = np.unravel_index(np.argmax((values / values.max()).round(6)), values.shape)
                if meeting := next(self._ahead[self._names[first], self._names[second]], None):
                    chosen.append(meeting)
                    covariance = _narrowed(covariance, int(first), int(second), information[first, second])
                else:
                    is_open[first, second] = False
        self.held.update(chosen)
        return chosen


def _of_gaps(matrix: np.ndarray) -> np.ndarray:
    """From a covariance, the variance of each difference of two entries."""
    return np.add.outer(matrix.diagonal(), matrix.diagonal()) - 2 * matrix


def _values(gaps: np.ndarray, covariance: np.ndarray, information: np.ndarray) -> np.ndarray:
    """What one meeting of each pair takes off the variances of all the gaps, each weighted by its doubt."""
    variances = _of_gaps(covariance) + np.eye(len(gaps))
    doubt = (np.exp(-(gaps**2) / variances / 2) + MIN_DOUBT) / variances
    weights = np.diag(doubt.sum(axis=1)) - doubt
    return _of_gaps(covariance @ weights @ covariance) / (1 / information + variances)


def _narrowed(covariance: np.ndarray, first: int, second: int, information: float) -> np.ndarray:
    moved = covariance[:, first] - covariance[:, second]
    return covariance - np.outer(moved, moved) / (1 / information + moved[first] - moved[second])
