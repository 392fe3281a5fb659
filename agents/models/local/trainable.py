"""A model under training, behind the interface of any other. Calls that arrive together are answered together."""

import asyncio
from functools import partial
from typing import Any

from mootcourt.agents.models.base import Fault
from mootcourt.agents.models.local import cores
from mootcourt.agents.models.local.lessons import Draw, Question
from mootcourt.agents.models.local.lora import Diverged, LoraLearner
from mootcourt.records import Completion, Finish, Request, Usage

GATHERING = 0.05
"""Seconds to wait for the rest of a wave. A forward pass takes longer."""


class TrainableModel:
    def __init__(self, learner: LoraLearner) -> None:
        self.learner = learner
        self._waiting: list[tuple[Draw | Question, asyncio.Future[Any]]] = []
        self._server: asyncio.Task[None] | None = None

    async def complete(self, request: Request, as_of: str = "") -> Completion:
        prompt = tuple(self.learner.encode(request.prompt, request.cue))
        options = self.learner.chat.choice_tokens(request.cue, request.choices)
        if len(prompt) + max(map(len, options), default=request.max_tokens) > self.learner.context:
            raise Fault("context_overflow", f"The prompt and reply need more than {self.learner.context:,} tokens.")
        if options:
            scores = await self._answer(Question(prompt, options, as_of))
            return Completion("", Usage(len(prompt)), scores=tuple(scores))
        temperature = 1.0 if request.temperature is None else request.temperature
        reply = await self._answer(
            Draw(prompt, request.seed, request.max_tokens, request.form or (), temperature, as_of)
        )
        usage = Usage(len(prompt), len(reply.tokens))
        finish: Finish = "stop" if reply.whole else "length"
        return Completion(reply.text, usage, finish, tokens=reply.tokens, sampled=reply.sampled)

    async def _answer(self, asked: Draw | Question) -> Any:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((asked, done))
        if self._server is None or self._server.done():
            self._server = asyncio.create_task(self._serve())
        try:
            return await done
        except Diverged as error:
            raise Fault("not_finite", str(error)) from None

    async def _serve(self) -> None:
        """Questions go first. They take one pass, and the replies of their games can then be sampled together."""
        while self._waiting:
            await asyncio.sleep(GATHERING)
            questions = [each for each in self._waiting if isinstance(each[0], Question)]
            batch = questions or self._waiting
            self._waiting = [each for each in self._waiting if questions and isinstance(each[0], Draw)]
            answer: Any = self.learner.score if questions else self.learner.sample
            try:
                replies = await asyncio.wrap_future(cores.in_turn(partial(answer, [asked for asked, _ in batch])))
            except Exception as error:
                for _, done in batch:
                    done.set_exception(error)
            else:
                for (_, done), reply in zip(batch, replies, strict=True):
                    done.set_result(reply)

    async def close(self) -> None:
        """Its learner's owner frees it."""


class EarlierSelf:
    """A model under training, as it was at one of its learner's snapshots."""

    def __init__(self, model: TrainableModel, snapshot: str) -> None:
        self._model, self._snapshot = model, snapshot

    async def complete(self, request: Request) -> Completion:
        return await self._model.complete(request, self._snapshot)

    async def close(self) -> None:
        """Its learner's owner frees it."""
