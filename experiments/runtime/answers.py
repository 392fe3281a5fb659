"""Some calls need only one reply however many trials make them, as when a speech that trials share is scored."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.players.client import LANE
from mootcourt.call_rows import CallPlace
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.runtime.retry import Halt
from mootcourt.records import Completion, Request
from mootcourt.store_writer import Store
from mootcourt.text import digest


def question_of(setup: str, request: Request) -> str:
    """Names what a call asks. Asking again after an unusable reply is another question, and another lane is not."""
    prompt = request.prompt
    return digest(setup, prompt.system, prompt.user, request.choices, request.max_tokens, request.attempt % LANE)


class Answers:
    """The reply stays with the trial that paid for it, and the store notes where that is."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_flight: dict[str, tuple[CallPlace, asyncio.Event]] = {}

    def stored(self, question: str) -> Completion | None:
        if not (place := self._store.part("answer", question)):
            return None
        number, step, attempt = place
        return self._store.replies(number).get((step, attempt))

    def note(self, question: str, call: CallPlace) -> None:
        self._store.put("answer", question, call)

    async def note_stored(self, specs: Iterable[EpisodeSpec]) -> None:
        """Each trial that has replies is played again from them, to learn which questions they answer."""
        for spec in specs:
            if (found := self._store.lookup(spec.id)) and (journal := self._store.replies(found[0])):
                with suppress(Halt):
                    await spec.play(partial(self._replay, spec, found[0], journal))

    async def _replay(
        self,
        spec: EpisodeSpec,
        number: int,
        journal: Mapping[tuple[int, int], Completion],
        endpoint: Endpoint,
        request: Request,
    ) -> Completion:
        question = question_of(spec.setup.name, request)
        own, shared = journal.get((request.step, request.attempt)), self.stored(question)
        if own and not shared:
            self.note(question, (number, request.step, request.attempt))
        if not (reply := own or shared):
            raise Halt
        return reply

    async def wait_for(self, question: str, call: CallPlace) -> Completion | None:
        """Its reply, once any call that is asking it has ended. With None, this call is to ask it, and then `end`."""
        while question in self._in_flight:
            await self._in_flight[question][1].wait()
        if (reply := self.stored(question)) is None:
            self._in_flight[question] = call, asyncio.Event()
        return reply

    def end(self, question: str, call: CallPlace) -> None:
        if question in self._in_flight and self._in_flight[question][0] == call:
            self._in_flight.pop(question)[1].set()
