"""Which side speaks first on each case.

In a trial the prosecution opens. A question's two answers, or two given speeches, have no such order, and a judge that
favors the last speaker would seem right whenever the second answer is the more common. So each side opens half of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mootcourt.envs.case import Case
from mootcourt.envs.procedure_file import Procedure
from mootcourt.records import MAX_GIVEN_DRAFTS, SIDES, other_side
from mootcourt.text import seed_of


class Openers:
    """The draw depends on the docket and the seed alone, so every arm, procedure and judge has the same one."""

    def __init__(self, docket: Sequence[Case] = (), seed: int = 0) -> None:
        by_outcome = defaultdict(list)
        # This is the order in which `limit` takes each outcome's cases, so a sample of any size is balanced too.
        for case in sorted(docket, key=lambda case: seed_of("sample", seed, case.id)):
            if case.question or case.speeches:
                by_outcome[case.outcome].append(case.id)
        self._strata = list(by_outcome.values())
        self._drawn = {name: side for names in self._strata for name, side in _in_pairs(names, seed).items()}
        if _is_one_case(docket):
            self._drawn = dict.fromkeys(self._drawn, SIDES[0])
        self._first = self._drawn

    def __bool__(self) -> bool:
        return bool(self._drawn)

    def of(self, case: Case) -> str:
        return self._first.get(case.id, SIDES[0])

    def keep(self, begun: Iterable[Mapping[str, Any]]) -> None:
        """Leave each case that a folder has begun with its opener, and have the other cases make up the balance.

        A corrected outcome or an added case changes the draw, which would otherwise have cases paid for again.
        """
        kept: dict[str, str] = {}
        for trial in begun if self else ():
            is_argued = "transcript" not in trial and trial["kind"] == "trial"
            if is_argued:
                kept.setdefault(trial["case_id"], trial["first"])
        self._first = {}
        for names in self._strata:
            self._first |= self._rebalanced(names, kept)

    def _rebalanced(self, names: Sequence[str], kept: Mapping[str, str]) -> dict[str, str]:
        first = {name: kept.get(name, self._drawn[name]) for name in names}
        excess = sum((first[name] == SIDES[0]) - (self._drawn[name] == SIDES[0]) for name in names)
        too_often = SIDES[0] if excess > 0 else SIDES[1]
        free = [name for name in names if name not in kept and first[name] == too_often]
        return first | dict.fromkeys(free[: abs(excess)], other_side(too_often))


def _is_one_case(docket: Sequence[Case]) -> bool:
    """It has no other to balance it. A few drafts of its speeches are compared, so they are heard in one order."""
    are_drafts = len(docket) <= MAX_GIVEN_DRAFTS and all(case.speeches for case in docket)
    return len(docket) == 1 or (are_drafts and len({(case.text, case.outcome) for case in docket}) == 1)


def _in_pairs(names: Sequence[str], seed: int) -> dict[str, str]:
    """Each side opens one of every two cases, and a coin says which."""
    coins = [seed_of("opener", seed, name) for name in names[::2]]
    return {name: SIDES[(coins[place // 2] + place) % 2] for place, name in enumerate(names)}


def openers_of(docket: Sequence[Case], outline: Procedure, swap: bool, seed: int) -> Openers:
    """Nothing is drawn where both orders are played, or where the procedure has no `first` and `second` to assign."""
    has_an_order = {"first", "second"} <= {entry.seat for entry in outline.entries()}
    return Openers(docket, seed) if has_an_order and not (swap or outline.both_sides_first) else Openers()
