"""Which cases a training learns from and is tested on, and whom it meets there."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from mootcourt.errors import InputError
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.learning.orchestrator import Orchestrator
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.game import Game, Scenario
from mootcourt.independence import groups_of, joined
from mootcourt.text import seed_of

C = TypeVar("C", bound=Scenario)
REPEATS_A_FOLD = 10**6
"""Each fold counts its repeats from a multiple of this, so that none is tested on a trial that another learned from."""


def split(cases: Sequence[C], holdout: float, seed: int) -> tuple[list[C], list[C]]:
    """Training and held-out cases. Those that count as one stay together."""
    units = _shuffled_units(cases, seed)
    if len(units) < 2:
        raise InputError("Training needs two or more different cases, so that one is held out. Give more with cases=.")
    return _parted(cases, units[: min(max(round(holdout * len(units)), 1), len(units) - 1)], seed)


def split_for_fold(cases: Sequence[C], fold: int, folds: int, seed: int) -> tuple[list[C], list[C]]:
    """The same for one fold, counted from 1. With 0, no case is held out."""
    units = _shuffled_units(cases, seed)
    if len(units) < folds:
        raise InputError(f"folds={folds} needs as many different cases, and there are {len(units)}. Lower it.")
    return _parted(cases, units[fold - 1 :: folds] if fold else [], seed)


def _shuffled_units(cases: Sequence[Scenario], seed: int) -> list[str]:
    return sorted(set(groups_of(cases).values()), key=lambda name: seed_of("split", seed, name))


def _parted(cases: Sequence[C], held_out: Iterable[str], seed: int) -> tuple[list[C], list[C]]:
    groups, held = groups_of(cases), set(held_out)
    shuffled = sorted(cases, key=lambda case: seed_of("order", seed, case.id))
    training = [case for case in shuffled if groups[case.id] not in held]
    return training, [case for case in shuffled if groups[case.id] in held]


def identity_of_split(cases: Sequence[Any]) -> dict[str, str]:
    """Part of a training's identity, so that it never resumes with other cases held out.

    It is empty where groups and equal texts alone make the split, as a field that is off is no part of an id.
    """
    by_text = joined((case.group or case.id, case.text) for case in cases)
    is_plain = groups_of(cases) == {case.id: by_text[case.group or case.id] for case in cases}
    return {} if is_plain else {"split": "by passage and by row"}


class Schedule:
    """The opponent is drawn from the other side's teams, or chosen by a trained orchestrator."""

    def __init__(self, study: Game, side: str, opponent: Orchestrator | None, fold: int = 0) -> None:
        self._study, self._pool, self._opponent, self._fold = study, study.opponents(side), opponent, fold

    def drawn(self, stage: str, cases: Sequence[Scenario], number: int) -> Match:
        """Each pass over the cases is a new repeat, so no two matches share a seed."""
        repeat, place = divmod(number, len(cases))
        first = self._fold * REPEATS_A_FOLD
        opponent = self._pool[seed_of(self._study.design.seed, stage, first + number) % len(self._pool)]
        return Match(cases[place], opponent, first + repeat, number, self._fold)

    def matches(self, runner: Runner, stage: str, cases: Sequence[Scenario], numbers: Iterable[int]) -> list[Match]:
        return self.answered(runner, [self.drawn(stage, cases, number) for number in numbers])

    def answered(self, runner: Runner, matches: list[Match]) -> list[Match]:
        """With the teams of an opposing orchestrator, and without the matches for which it wrote none."""
        if not self._opponent:
            return matches
        # Only one of two orchestrators can answer the other, so the opponent chooses first, seeing no traits.
        choices = self._opponent.field(runner, [replace(match, opponent=()) for match in matches])
        return [
            replace(match, opponent=self._opponent.team(runner, choice))
            for match, choice in zip(matches, choices, strict=True)
            if choice.team is not None
        ]
