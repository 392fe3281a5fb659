"""The one retry loop. The SDKs' own are turned off."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from mootcourt.agents.models.base import RETRIED, Fault
from mootcourt.experiments.config.keys import RetryKeys

T = TypeVar("T")
MAX_BACKOFF = 30.0
_jitter = random.Random()


class Halt(Exception):
    """The run is stopping. The trial stays unfinished, and goes on from its last reply on resume."""


class Unsent(Halt):
    """It stopped before this call was served, so the call cost nothing."""


async def pause(seconds: float, stopping: asyncio.Event) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(stopping.wait(), seconds)
    if stopping.is_set():
        raise Halt


async def retrying(call: Callable[[], Awaitable[T]], policy: RetryKeys, stopping: asyncio.Event) -> T:
    """Being rate limited uses up no attempt, only the deadline, which runs from the first fault."""
    attempts = faults = 0
    deadline = None
    while True:
        try:
            return await call()
        except Fault as fault:
            deadline = deadline or time.monotonic() + policy.deadline
            attempts += fault.reason != "rate_limit"
            backoff = min(policy.backoff * 2 ** min(faults, 20), MAX_BACKOFF)
            if fault.wait is None:
                wait = backoff * _jitter.uniform(0.5, 1)
            else:
                wait = fault.wait + min(backoff, policy.backoff) * _jitter.random()
            faults += 1
            if fault.reason not in RETRIED or attempts >= policy.attempts or time.monotonic() + wait > deadline:
                raise
        await pause(wait, stopping)
