"""Run-wide caps. Each call reserves the most that it can cost, so the total cannot pass a cap."""

import asyncio
import heapq
import math
from dataclasses import dataclass, field
from itertools import count

from mootcourt.experiments.config.keys import BudgetKeys
from mootcourt.experiments.runtime.retry import Halt
from mootcourt.records import Cost

MARGIN = 1.15
"""A trial starts only if this many times its likely cost is free."""


class Exhausted(Halt):
    """Nothing is left to settle, and the next call does not fit."""


@dataclass(slots=True)
class _Open:
    expected: Cost
    spent: Cost = field(default_factory=Cost)


class Budget:
    def __init__(self, caps: BudgetKeys, spent: Cost) -> None:
        self.cap = Cost(*(math.inf if cap is None else cap for cap in (caps.usd, caps.tokens)))
        self.capped = min(self.cap) < math.inf
        self.spent = spent
        self._reserved, self._reservations, self._largest = Cost(), 0, Cost()
        self._waiting: list[tuple[int, int, Cost, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._open: dict[int, _Open] = {}
        self._promised = Cost()
        self._estimated, self._actual = Cost(), Cost()

    def _fits(self, cost: Cost) -> bool:
        total = self.spent.plus(cost)
        return total.usd <= self.cap.usd and total.tokens <= self.cap.tokens

    async def reserve(self, trial: int, cost: Cost) -> None:
        """Wait until the cost fits. Older trials go first."""
        self._largest = Cost(*map(max, self._largest, cost))
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (trial, next(self._arrivals), cost, granted))
        self._grant()
        try:
            await granted
        except asyncio.CancelledError:
            if granted.done() and not granted.cancelled() and not granted.exception():
                self.settle(trial, cost, Cost())
            raise

    def settle(self, trial: int, reserved: Cost, actual: Cost) -> None:
        self._reservations -= 1
        self._reserved = self._reserved.plus(reserved, -1) if self._reservations else Cost()
        self.spent = self.spent.plus(actual)
        if entry := self._open.get(trial):
            self._promised = self._promised.plus(self._owed(entry), -1)
            entry.spent = entry.spent.plus(actual)
            self._promised = self._promised.plus(self._owed(entry))
        self._grant()

    def correct(self, change: Cost) -> None:
        self.spent = self.spent.plus(change)
        self._grant()

    def _grant(self) -> None:
        while self._waiting:
            _, _, cost, granted = self._waiting[0]
            fits = self._fits(self._reserved.plus(cost))
            if not fits and self._reservations:
                return
            heapq.heappop(self._waiting)
            if granted.done():
                continue
            if fits:
                self._reserved, self._reservations = self._reserved.plus(cost), self._reservations + 1
                granted.set_result(None)
            else:
                granted.set_exception(Exhausted())

    @staticmethod
    def _owed(entry: _Open) -> Cost:
        return Cost(*(max(expected - spent, 0) for expected, spent in zip(entry.expected, entry.spent, strict=True)))

    def open(self, trial: int, expected: Cost) -> None:
        self._open[trial] = _Open(expected)
        self._promised = self._promised.plus(expected)

    def expect(self, estimate: Cost, ceiling: Cost) -> Cost:
        """A trial's likely cost: its ceiling, until whole trials show how estimates compare with bills."""
        if not self._estimated.tokens:
            return ceiling
        expected = []
        for amount, real, guess in zip(estimate, self._actual, self._estimated, strict=True):
            ratio = MARGIN * real / guess if guess else 1
            expected.append(amount * ratio)
        return Cost(*expected)

    def affords(self, expected: Cost, reservation: Cost) -> bool:
        """Whether another trial could finish with all that have started, leaving room for its largest reservation."""
        if not self._open and not self._estimated.tokens:
            return True  # the only way to learn what one costs
        return self._fits(self._promised.plus(expected).plus(Cost(*map(max, self._largest, reservation))))

    def close(self, trial: int, estimate: Cost | None) -> None:
        """`estimate` is given for a trial that was played here from start to verdict."""
        entry = self._open.pop(trial)
        self._promised = self._promised.plus(self._owed(entry), -1) if self._open else Cost()
        if estimate:
            self._estimated, self._actual = self._estimated.plus(estimate), self._actual.plus(entry.spent)
