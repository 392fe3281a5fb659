"""The clerk stands between every call and the store: it admits the call, then files and bills the reply.

There is one for the whole run, in the driver, so limits and caps hold across all workers.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from mootcourt.agents.models.base import FATAL, MAYBE_BILLED, Endpoint, Fault
from mootcourt.errors import StoreError
from mootcourt.experiments.budget import Budget, Exhausted
from mootcourt.experiments.retry import Halt
from mootcourt.experiments.throttle import Pass, Throttle
from mootcourt.records import Completion, Cost
from mootcourt.store import Store

BUDGET_SPENT = "The budget cannot pay for another trial. Raise budget.usd or budget.tokens to go on."
Throttles = dict[tuple[str, str | None], Throttle]

log = logging.getLogger("mootcourt")


class Ticket(NamedTuple):
    """What the clerk needs to know of a call. The prompt itself never leaves the worker."""

    endpoint: Endpoint
    key: str
    trial: int
    step: int
    attempt: int
    prompt_bytes: int
    """No tokenizer makes more tokens than bytes, so this bounds the input."""
    max_tokens: int


class Desk(Protocol):
    """The clerk as a worker sees it, in this process or across Ray."""

    stopping: asyncio.Event

    async def admit(self, ticket: Ticket) -> None: ...
    async def settle(self, ticket: Ticket, result: Completion | Fault) -> None: ...


@dataclass(slots=True)
class _Admitted:
    reserved: Cost | None = None
    passed: Pass | None = None
    hold: int | None = None


class Clerk:
    def __init__(self, store: Store, budget: Budget, throttles: Throttles, patience: int) -> None:
        self.store, self.budget, self._throttles, self._patience = store, budget, throttles, patience
        self.stopping = asyncio.Event()
        self.stopped: str | None = None
        self.spent, self.calls = store.spent(), 0
        self._admitted: dict[Ticket, _Admitted] = {}
        self._last_fault: dict[int, tuple[Endpoint, Fault]] = {}
        self._failures: Counter[Endpoint] = Counter()
        self._warnings: set[str] = set()

    def stop(self, why: str) -> None:
        """Admit no more calls. Those in flight are still filed."""
        self.stopped = self.stopped or why
        self.stopping.set()
        for throttle in self._throttles.values():
            throttle.wake()

    def _throttle(self, endpoint: Endpoint) -> Throttle | None:
        return self._throttles.get((endpoint.provider, endpoint.base_url))

    async def admit(self, ticket: Ticket) -> None:
        endpoint, entry = ticket.endpoint, _Admitted()
        self._admitted[ticket] = entry
        try:
            if self.budget.capped and not self.stopped:
                usd = endpoint.price.at_most(ticket.prompt_bytes, ticket.max_tokens) if endpoint.price else 0
                most = Cost(usd, ticket.prompt_bytes + ticket.max_tokens)
                await self.budget.reserve(ticket.trial, most)
                entry.reserved = most
            if throttle := self._throttle(endpoint):
                entry.passed = await throttle.enter(ticket.prompt_bytes / 3 + ticket.max_tokens, self.stopping)
            if entry.reserved and endpoint.hosted and not self.stopped:
                entry.hold = self.store.hold(ticket.key, entry.reserved)
                await self.store.committed()
            if self.stopped:
                raise Halt
        except (Halt, StoreError, asyncio.CancelledError) as error:
            if isinstance(error, Exhausted | StoreError):
                self.stop(str(error) or BUDGET_SPENT)
            self._close(ticket, Fault("unsent", ""))
            raise (Halt if isinstance(error, StoreError) else error) from None

    async def settle(self, ticket: Ticket, result: Completion | Fault) -> None:
        """A reply is on disk when this returns."""
        self._close(ticket, result)
        if isinstance(result, Fault):
            self._last_fault[ticket.trial] = ticket.endpoint, result
            if result.reason in FATAL:
                self.stop(result.message)
            return
        if result.warning and result.warning not in self._warnings:
            self._warnings.add(result.warning)
            log.warning("%s", result.warning)
        try:
            await self.store.committed()
        except StoreError as error:
            self.stop(str(error))
            raise Halt from None

    def _close(self, ticket: Ticket, result: Completion | Fault) -> None:
        entry, endpoint = self._admitted.pop(ticket, None) or _Admitted(), ticket.endpoint
        reply, fault = (None, result) if isinstance(result, Fault) else (result, None)
        maybe_billed = fault is not None and fault.reason in MAYBE_BILLED and entry.hold is not None
        cost = entry.reserved if entry.reserved and maybe_billed else Cost()
        try:
            if reply:
                usd = endpoint.price.of(reply.usage) if endpoint.price else None
                cost = Cost(usd or 0, reply.usage.tokens)
                self.spent, self.calls = self.spent.plus(cost), self.calls + 1
                if self._failures:
                    del self._failures[endpoint]
                self.store.add_reply(ticket.trial, ticket.step, ticket.attempt, endpoint.model, reply, usd)
            if entry.hold is not None and not maybe_billed:
                self.store.release(entry.hold)
        except StoreError as error:
            self.stop(str(error))
        if entry.passed and (throttle := self._throttle(endpoint)):
            refused = fault is not None and fault.reason == "rate_limit"
            throttle.leave(entry.passed, reply.usage.tokens if reply else None, refused, fault.wait if fault else None)
        if entry.reserved:
            self.budget.settle(ticket.trial, entry.reserved, cost)

    def abandon(self, trials: Iterable[int]) -> None:
        """Close the calls that a dead worker had in flight. They may have been billed."""
        lost = set(trials)
        for ticket in [ticket for ticket in self._admitted if ticket.trial in lost]:
            self._close(ticket, Fault("lost", ""))

    def trial_ended(self, trial: int, newly_failed: bool) -> None:
        """Stop when an endpoint fails trial after trial, rather than fail the whole plan."""
        endpoint, fault = self._last_fault.pop(trial, (None, None))
        if newly_failed and endpoint and fault and fault.reason != "context_overflow":
            self._failures[endpoint] += 1
            if self._failures[endpoint] >= self._patience:
                self.stop(f"{self._failures[endpoint]} trials in a row failed. The last fault: {fault.message}")
