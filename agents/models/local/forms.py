"""A form for a local model to fill in. A small one can write the parts of a task, but seldom keeps to its layout.

A form is the text that follows each blank. The model's reply starts in the first blank. A blank ends when the model
writes a line break, the first character of what follows, or the end of its turn.
"""

import re
from collections.abc import Collection, Sequence

from mootcourt.agents.models.local.chat import ChatFormat


class Filling:
    """One reply, as it is written. With no form, the model's tokens stand until it ends its turn."""

    def __init__(self, form: Sequence[str], chat: ChatFormat, ends: Collection[int]) -> None:
        self._left, self._chat, self._ends = list(form), chat, ends
        self.whole = False

    def written(self, sampled: int, room: int) -> list[int]:
        """Up to `room` next tokens: the one that the model chose or, if that ends a blank, the form's own."""
        text = self._chat.decode([sampled])
        after = self._left[0] if self._left else ""
        closer = after and re.search(f"[\n{re.escape(after[0])}]", text)
        if not (closer or sampled in self._ends):
            return [sampled]
        if len(self._left) <= 1 and len(after) <= 1:  # nothing is left to lay out
            self.whole = True
            return [sampled]
        tokens = self._chat.encode(text[: closer.start()] if closer else "") + self._chat.encode(self._left.pop(0))
        self.whole = not self._left and len(tokens) <= room
        return tokens[:room]
