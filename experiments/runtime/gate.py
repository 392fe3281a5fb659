"""The gate stands between every call and the store: it admits the call, then files and bills the reply.

There is one for the whole run, in the driver, so limits and caps hold across all workers.
"""

import asyncio
import logging
import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from mootcourt.agents.models.base import FATAL, MAYBE_BILLED, Endpoint, Fault
from mootcourt.agents.models.prices import bill
from mootcourt.call_rows import CallPlace, CallRow, call_row
from mootcourt.errors import StoreError
from mootcourt.experiments.runtime.answers import Answers
from mootcourt.experiments.runtime.budget import Budget, Exhausted
from mootcourt.experiments.runtime.rate_limit import Pass, Throttle
from mootcourt.experiments.runtime.retry import Halt
from mootcourt.experiments.runtime.unanswered import Charges, Unanswered
from mootcourt.prompt_blocks import Asked, Sent
from mootcourt.records import Completion, Cost
from mootcourt.store_writer import Store

BUDGET_SPENT = "The budget cannot pay for another trial. Raise budget.usd or budget.tokens to go on."
MAX_JUNK = 5
"""An endpoint that has given this many replies, none of them a completion, is no model's."""
Throttles = dict[tuple[str, str | None], Throttle]

log = logging.getLogger("mootcourt")


class Ticket(NamedTuple):
    """What the gate needs to know of a call."""

    endpoint: Endpoint
    key: str
    trial: int
    step: int
    attempt: int
    asked: Asked
    prompt_bytes: int
    """No tokenizer makes more tokens than bytes, so this bounds the input."""
    max_tokens: int
    question: str = ""
    """Names what it asks, if the reply to any call that asks the same will do."""

    @property
    def place(self) -> CallPlace:
        return self.trial, self.step, self.attempt


def row_of(place: CallPlace, endpoint: Endpoint, reply: Completion) -> CallRow:
    """A reply as it is stored, with its bill. Only a server can answer with another model than was asked for."""
    model = endpoint.model
    served = reply.served or ("" if endpoint.hosted else model)
    return call_row(place, model, reply, bill(endpoint.price, reply), served)


class GateClient(Protocol):
    """The gate as a worker sees it, in this process or across Ray."""

    stopping: asyncio.Event

    async def admit(self, ticket: Ticket) -> Completion | None: ...
    async def settle(self, ticket: Ticket, result: Completion | Fault, seconds: float = 0) -> None: ...
    def file_free(self, rows: Sequence[CallRow], prompts: Sequence[Sent]) -> None: ...


@dataclass(slots=True)
class _Admitted:
    reserved: Cost | None = None
    passed: Pass | None = None
    hold: int | None = None
    alone: asyncio.Lock | None = None
    sent_at: float = 0.0


class Gate:
    def __init__(
        self, store: Store, budget: Budget, throttles: Throttles, patience: int, failures: Counter[Endpoint]
    ) -> None:
        self.store, self.budget, self._throttles, self._patience = store, budget, throttles, patience
        self.stopping = asyncio.Event()
        self.stopped: str | None = None
        self.spent, self.calls = store.spent(), 0
        self._admitted: dict[Ticket, _Admitted] = {}
        self._last_fault: dict[int, tuple[Endpoint, Fault]] = {}
        self._failures, self._charges = failures, Charges(store, budget)
        self._served = store.served()
        self.answers = Answers(store)
        self._heard: set[Endpoint] = set()
        self._junk: Counter[Endpoint] = Counter()
        self._first_call: dict[Endpoint, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._warnings: set[str] = set()

    def stop(self, why: str) -> None:
        """Admit no more calls. Those in flight are still filed."""
        self.stopped = self.stopped or why
        self.stopping.set()
        for throttle in self._throttles.values():
            throttle.wake()

    def _throttle(self, endpoint: Endpoint) -> Throttle | None:
        return self._throttles.get((endpoint.provider, endpoint.base_url))

    async def admit(self, ticket: Ticket) -> Completion | None:
        """Returns when the call may be sent, or with another call's reply if that makes it needless."""
        if ticket.question and (reply := await self.answers.wait_for(ticket.question, ticket.place)):
            return reply
        endpoint, entry = ticket.endpoint, _Admitted()
        self._admitted[ticket] = entry
        try:
            if self.budget.capped and not self.stopped:
                await self._wait_for_first_bill(endpoint, entry)
                usd = endpoint.price.at_most(ticket.prompt_bytes, ticket.max_tokens) if endpoint.price else 0
                most = Cost(usd * self._charges.markup(endpoint), ticket.prompt_bytes + ticket.max_tokens)
                await self.budget.reserve(ticket.trial, most)
                entry.reserved = most
            if throttle := self._throttle(endpoint):
                entry.passed = await throttle.enter(ticket.prompt_bytes / 3 + ticket.max_tokens, self.stopping)
            if entry.reserved and endpoint.hosted and not self.stopped:
                entry.hold = self.store.hold(ticket.key, entry.reserved)
                await self.store.committed()
            if self.stopped:
                raise Halt
            # Now, since a later start may collect the reply from a batch.
            self.store.add_prompts([Sent(ticket.place, ticket.asked, time.time())])
            entry.sent_at = time.monotonic()
        except (Halt, StoreError, asyncio.CancelledError) as error:
            if isinstance(error, Exhausted | StoreError):
                self.stop(str(error) or BUDGET_SPENT)
            self._close(ticket, Fault("unsent", ""))
            raise (Halt if isinstance(error, StoreError) else error) from None
        return None

    async def _wait_for_first_bill(self, endpoint: Endpoint, entry: _Admitted) -> None:
        """Under a dollar cap, a server's first call goes alone, since it may bill more than the price that we know."""
        if self.budget.cap.usd < math.inf and self._throttle(endpoint) and endpoint not in self._heard:
            await self._first_call[endpoint].acquire()
            if endpoint in self._heard:
                self._first_call[endpoint].release()
            else:
                entry.alone = self._first_call[endpoint]

    def _warn(self, warning: str) -> None:
        if warning and warning not in self._warnings:
            self._warnings.add(warning)
            log.warning("%s", warning)

    async def settle(self, ticket: Ticket, result: Completion | Fault, seconds: float = 0) -> None:
        """A reply is on disk when this returns. `seconds` is how long the worker waited for it."""
        took = None if isinstance(result, Fault) else seconds
        try:
            self.store.add_prompts([Sent(ticket.place, ticket.asked, time.time() - seconds, took)])
        except StoreError as error:
            self.stop(str(error))
        self._close(ticket, result)
        if isinstance(result, Fault):
            self._last_fault[ticket.trial] = ticket.endpoint, result
            if result.reason in FATAL:
                self.stop(result.message)
            if result.reason == "bad_response" and ticket.endpoint not in self._heard:
                self._junk[ticket.endpoint] += 1
                if self._junk[ticket.endpoint] >= MAX_JUNK:
                    self.stop(f"{result.message} No reply has been a completion. Check the base URL.")
            return
        self._warn(result.warning)
        if result.finish == "starved":
            model, cap = ticket.endpoint.model, ticket.max_tokens
            self._warn(
                f"{model} ran out of its {cap:,} tokens with nothing to use. A higher max_tokens would save that."
            )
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
                cost = self._file(ticket, reply, time.monotonic() - entry.sent_at)
            elif fault and fault.reason in ("dropped", "bad_response") and entry.hold is not None:
                call = Unanswered(entry.hold, ticket.prompt_bytes, time.monotonic() - entry.sent_at, cost, cost)
                cost = self._charges.broke(endpoint, call)
            if entry.hold is not None and not maybe_billed:
                self.store.release(entry.hold)
        except StoreError as error:
            self.stop(str(error))
        if entry.passed and (throttle := self._throttle(endpoint)):
            refused = fault is not None and fault.reason == "rate_limit"
            throttle.leave(entry.passed, reply.usage.tokens if reply else None, refused, fault.wait if fault else None)
        if entry.reserved:
            self.budget.settle(ticket.trial, entry.reserved, cost)
        if entry.alone:
            entry.alone.release()
        self.answers.end(ticket.question, ticket.place)

    def _file(self, ticket: Ticket, reply: Completion, seconds: float) -> Cost:
        endpoint = ticket.endpoint
        row = row_of(ticket.place, endpoint, reply)
        cost = Cost(row.usd or 0, row.input + row.output)
        self.spent, self.calls = self.spent.plus(cost), self.calls + 1
        self._heard.add(endpoint)
        self._failures.pop(endpoint, None)
        self.store.add_calls([row])
        if ticket.question:
            self.answers.note(ticket.question, ticket.place)
        if self.budget.capped and endpoint.hosted:
            self._charges.answered(endpoint, ticket.prompt_bytes, seconds, reply.usage, row.usd)
        served = self._served.setdefault(row.model, [])
        if row.served and row.served not in served:
            served.append(row.served)
            if len(served) > 1:
                self._warn(f"{endpoint.model} has been answered by {' and by '.join(served)}. See `served_model`.")
        return cost

    def file_free(self, rows: Sequence[CallRow], prompts: Sequence[Sent]) -> None:
        """File replies that would cost nothing to ask for again, so that nobody waits until they are on disk."""
        usd, tokens = self.spent
        for row in rows:
            usd += row.usd or 0
            tokens += row.input + row.output
        self.spent = Cost(usd, tokens)
        self.calls += len(rows)
        try:
            self.store.add_prompts(prompts)
            self.store.add_calls(rows)
        except StoreError as error:
            self.stop(str(error))

    def abandon(self, trials: Iterable[int]) -> None:
        """Close the calls that a dead worker had in flight. They may have been billed."""
        lost = set(trials)
        for ticket in [ticket for ticket in self._admitted if ticket.trial in lost]:
            self._close(ticket, Fault("lost", ""))

    def trial_ended(self, trial: int, newly_failed: bool) -> None:
        """Stop when an endpoint fails trial after trial, rather than fail the whole plan."""
        endpoint, fault = self._last_fault.pop(trial, (None, None))
        if newly_failed and endpoint and fault and fault.reason not in ("context_overflow", "too_large"):
            self._failures[endpoint] += 1
            if self._failures[endpoint] >= self._patience:
                self.stop(f"{self._failures[endpoint]} trials in a row failed. The last fault: {fault.message}")
