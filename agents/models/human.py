"""A person at the terminal, behind the interface of a model. So a person's moves are stored and resumed too."""

import asyncio
import sys
import threading
from concurrent.futures import Future

from mootcourt.agents.models.base import Fault
from mootcourt.records import Completion, Request
from mootcourt.text import printable


def _read(line: "Future[str | None]", several: bool) -> None:
    try:
        line.set_result("\n".join(iter(input, "")) if several else input())
    except (EOFError, OSError, UnicodeError):
        line.set_result(None)


class Person:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._shown: tuple[str, ...] = ()

    async def complete(self, request: Request) -> Completion:
        async with self._turn:
            blocks = (f"--- Trial {request.trial[:10]} ---", *request.prompt.shared)
            new = blocks[len(self._shown) :] if blocks[: len(self._shown)] == self._shown else blocks
            self._shown = blocks
            plain = "\nYou may just type the verdict, as in: {}, confidence 80%"
            hint = plain.format(request.view["verdicts"][1]) if request.view.get("side") == "judge" else ""
            if several := request.view.get("side") == "proposer":
                hint = "\nEnd with an empty line."
            print(printable("\n\n".join(("", *new, request.prompt.private + hint, "> "))), end="", file=sys.stderr)
            sys.stderr.flush()
            # A daemon thread, so that a second Ctrl-C ends the program while it waits for the line.
            line: Future[str | None] = Future()
            line.set_running_or_notify_cancel()
            threading.Thread(target=_read, args=(line, several), daemon=True).start()
            if (text := await asyncio.wrap_future(line)) is None:
                raise Fault("input_closed", "The terminal's input ended while it was your turn.")
        return Completion(printable(text))

    async def close(self) -> None:
        """It holds no resources."""
