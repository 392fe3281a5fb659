"""What the budget charges for a call that may have been served, though its reply never arrived.

Such a call is first charged the most that it could cost. If its connection broke no later than replies usually arrive,
it is like the other calls, and the charge falls to that of the longest reply that its model has given in this start.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from mootcourt.agents.models.base import Endpoint
from mootcourt.experiments.runtime.budget import Budget
from mootcourt.records import Cost, Usage
from mootcourt.store_writer import Store

LATE = 2.0
"""A connection that broke after this many times the slowest reply, and a second, may have had a far longer one."""


@dataclass
class Unanswered:
    hold: int
    prompt_bytes: int
    seconds: float
    most: Cost
    charged: Cost


@dataclass
class Largest:
    """The extremes among one endpoint's replies."""

    tokens_per_byte: float = 0.0
    output: int = 0
    seconds: float = 0.0
    markup: float = 1.0
    """What the server billed, over the price that we know."""
    billed: float = 0.0
    known: float = 0.0
    unanswered: list[Unanswered] = field(default_factory=list)


class Charges:
    def __init__(self, store: Store, budget: Budget) -> None:
        self._store, self._budget = store, budget
        self._largest: dict[Endpoint, Largest] = defaultdict(Largest)

    def markup(self, endpoint: Endpoint) -> float:
        return self._largest[endpoint].markup

    def answered(self, endpoint: Endpoint, prompt_bytes: int, seconds: float, usage: Usage, usd: float | None) -> None:
        largest = self._largest[endpoint]
        if usd and endpoint.price:
            largest.billed += usd
            largest.known += endpoint.price.at_most(usage.input, usage.output)
        before = (largest.tokens_per_byte, largest.output, largest.seconds, largest.markup)
        seen = (usage.input / prompt_bytes, usage.output, seconds, largest.billed / (largest.known or math.inf))
        after = tuple(map(max, before, seen))
        if after != before:
            largest.tokens_per_byte, output, largest.seconds, largest.markup = after
            largest.output = int(output)
            for call in largest.unanswered:
                earlier = call.charged
                self._budget.correct(self._charge(endpoint, call).plus(earlier, -1))

    def broke(self, endpoint: Endpoint, call: Unanswered) -> Cost:
        """What to charge for the call now. Later replies may correct it."""
        self._largest[endpoint].unanswered.append(call)
        return self._charge(endpoint, call)

    def _charge(self, endpoint: Endpoint, call: Unanswered) -> Cost:
        largest = self._largest[endpoint]
        if largest.tokens_per_byte and call.seconds <= LATE * largest.seconds + 1:
            prompt = round(call.prompt_bytes * largest.tokens_per_byte) + 1
            usd = largest.markup * endpoint.price.at_most(prompt, largest.output) if endpoint.price else 0
            call.charged = Cost(*map(min, call.most, Cost(usd, prompt + largest.output)))
            self._store.change_hold(call.hold, call.charged)
        return call.charged
