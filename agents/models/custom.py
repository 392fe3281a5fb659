"""A user's own model class, as `model=python/MODULE:CLASS`."""

from dataclasses import replace

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Fault
from mootcourt.errors import InputError
from mootcourt.plugins import load_reference
from mootcourt.records import Completion, Request, Usage
from mootcourt.text import encodable


class OwnModel:
    def __init__(self, reference: str) -> None:
        self._reference = reference
        kind = load_reference(reference, "model", ["complete"])
        try:
            self._model = kind()
        except Exception as error:
            raise InputError(f"model: {reference}() failed ({type(error).__name__}: {error}). Correct it.") from None

    async def complete(self, request: Request) -> Completion:
        reply = await self._model.complete(request)
        reply = Completion(reply) if isinstance(reply, str) else reply
        if not (isinstance(reply, Completion) and isinstance(reply.text, str)):
            raise Fault("error", f"{self._reference}.complete must return text or a Completion of text.")
        asked = request.prompt.system + request.prompt.user
        guess = Usage(len(asked) // CHARS_PER_TOKEN, len(reply.text) // CHARS_PER_TOKEN, estimated=True)
        return replace(reply, text=encodable(reply.text), usage=reply.usage if reply.usage.tokens else guess)

    async def close(self) -> None:
        if hasattr(self._model, "close"):
            await self._model.close()
