"""Holds a local model's quote to its source while it decodes. Left free, a small model misquotes one time in four."""

import re

from mootcourt.agents.models.local.chat import ChatFormat
from mootcourt.envs.evidence.quotes import MIN_PLAIN_WORDS, is_in

_CLOSING_MARK = re.compile('["”]')
_PART_OF_A_CHARACTER = "\ufffd"


class Quoting:
    """A reply that starts inside a quotation. It is free again once it has closed that."""

    def __init__(self, source: str, chat: ChatFormat) -> None:
        self._source, self._chat = source, chat
        self._words = " " + " ".join(re.sub('["“”]', "'", source).casefold().split())
        self._tokens: list[int] = []
        self.is_open = True

    def takes(self, token: int) -> bool:
        """Adds the token if it goes on with the source's words, or closes a quote that the court would verify."""
        text = self._chat.decode([*self._tokens, token])
        quote, *after = _CLOSING_MARK.split(text, maxsplit=1)
        if after:
            self.is_open = len(quote.split()) < MIN_PLAIN_WORDS or not is_in(quote, [self._source])
            return not self.is_open
        whole = text.rstrip(_PART_OF_A_CHARACTER).casefold()
        unfinished = r"[^\x00-\x7f]" if text.endswith(_PART_OF_A_CHARACTER) else ""
        goes_on = bool(self._chat.decode([token]) and re.search(f" {re.escape(whole)}{unfinished}", self._words))
        if goes_on:
            self._tokens.append(token)
        return goes_on
