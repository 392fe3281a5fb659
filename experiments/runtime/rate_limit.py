"""Request and token limits for one endpoint, and a concurrency limit that finds its own level."""

import asyncio
import math
import time
from collections import deque
from dataclasses import dataclass

from mootcourt.experiments.runtime.retry import Halt

WINDOW = 60.0
GROWTH = 0.1
"""A success raises the concurrency limit by this much, and a 429 lowers it by one. So it settles where about
one call in eleven is refused, and rarer 429s, which are not caused by load, do not slow the run."""


@dataclass(slots=True)
class Pass:
    at: float
    tokens: float


class Throttle:
    def __init__(self) -> None:
        self.rpm = self.tpm = self.limit = math.inf
        self._flying = 0
        self._next_at = self._tokens = 0.0
        self._window: deque[Pass] = deque()
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()

    def restrict(self, rpm: float | None, tpm: float | None, afresh: bool) -> None:
        self.rpm = min(rpm or math.inf, math.inf if afresh else self.rpm)
        self.tpm = min(tpm or math.inf, math.inf if afresh else self.tpm)

    def wake(self) -> None:
        self._changed.set()

    def _wait(self, tokens: float) -> float:
        now = time.monotonic()
        while self._window and self._window[0].at <= now - WINDOW:
            self._tokens -= self._window.popleft().tokens
        if self._flying + 1 > self.limit:
            return WINDOW
        if self._window and self._tokens + tokens > self.tpm:
            return max(self._window[0].at + WINDOW, self._next_at) - now
        return self._next_at - now

    async def enter(self, tokens: float, stopping: asyncio.Event) -> Pass:
        async with self._queue:
            while not stopping.is_set() and (wait := self._wait(tokens)) > 0:
                self._changed.clear()
                timer = asyncio.get_running_loop().call_later(wait, self.wake)
                await self._changed.wait()
                timer.cancel()
            if stopping.is_set():
                raise Halt
            taken = Pass(time.monotonic(), tokens)
            # Evenly spaced, because providers enforce a minute's limit over shorter spans too.
            self._next_at = taken.at + WINDOW / self.rpm
            self._flying += 1
            if self.tpm < math.inf:
                self._window.append(taken)
                self._tokens += tokens
            return taken

    def leave(self, taken: Pass, used: int | None, refused: bool = False, hint: float | None = None) -> None:
        if refused:
            self.limit = max(min(self.limit, self._flying) - 1, 1)
            self._next_at = max(self._next_at, time.monotonic() + min(hint or 0, WINDOW))
        elif used is not None:
            self.limit += GROWTH
        if used is not None and self._window and taken.at >= self._window[0].at:
            self._tokens += used - taken.tokens
            taken.tokens = used
        self._flying -= 1
        self.wake()
