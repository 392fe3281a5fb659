"""A prompt as a local model's tokens."""

import re
from collections.abc import Sequence
from typing import Any

from jinja2 import TemplateError

from mootcourt.records import Prompt


class ChatFormat:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        special = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._special = re.compile("|".join(map(re.escape, special)) or "(?!)")

    def render(self, prompt: Prompt, cue: str) -> str:
        """The prompt in the model's chat format. A control token inside a message is broken up."""
        system, user = (
            self._special.sub(lambda token: f"{token[0][0]} {token[0][1:]}", text)
            for text in (prompt.system, prompt.user)
        )
        if not self._tokenizer.chat_template:
            return f"{system}\n\n{user}\n\n{cue}"
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        try:
            messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
            text = self._tokenizer.apply_chat_template(messages, **options)
        except TemplateError:  # some templates allow no system message
            messages = [{"role": "user", "content": f"{system}\n\n{user}"}]
            text = self._tokenizer.apply_chat_template(messages, **options)
        # A template may open a reasoning block itself. Close it, so that what follows is the public reply.
        return text + ("</think>\n\n" if text.rstrip().endswith("<think>") else "") + cue

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, verbose=False)

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(tokens, skip_special_tokens=True)
