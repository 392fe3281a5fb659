"""A prompt as a local model's tokens."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from jinja2 import TemplateError

from mootcourt.records import Prompt

TODAY = datetime(2026, 1, 1)
"""The date for a chat template that writes one. With the real date, a seeded run's prompts would change overnight."""
_FILLED = "".join(f"|replace('%{code}', '{TODAY.strftime(f'%{code}')}')" for code in "YymdBbAaHMS")
_PINNED_CLOCK = "{% macro strftime_now(form) %}{{ form" + _FILLED + " }}{% endmacro %}"
"""Put before a template, it hides the clock that transformers gives it. A function cannot be passed in."""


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
        template = _PINNED_CLOCK + self._tokenizer.get_chat_template()
        try:
            messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
            text = self._tokenizer.apply_chat_template(messages, chat_template=template, **options)
        except TemplateError:  # some templates allow no system message
            messages = [{"role": "user", "content": f"{system}\n\n{user}"}]
            text = self._tokenizer.apply_chat_template(messages, chat_template=template, **options)
        # A template may open a reasoning block itself. Close it, so that what follows is the public reply.
        return text + ("</think>\n\n" if text.rstrip().endswith("<think>") else "") + cue

    def prompt_tokens(self, prompt: Prompt, cue: str) -> list[int]:
        """A chat template writes its own start token. Without one, the prompt starts as the tokenizer starts a text."""
        tokens = self.encode(self.render(prompt, cue))
        if self._tokenizer.chat_template:
            return tokens
        framed = self._tokenizer.encode("a")
        return framed[: framed.index(self.encode("a")[0])] + tokens

    def choice_tokens(self, cue: str, choices: Sequence[str]) -> list[list[int]]:
        """Each choice as the next words of the cue."""
        space, start = " " if cue else "", len(self.encode(cue))
        return [self.encode(f"{cue}{space}{choice}")[start:] for choice in choices]

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, verbose=False)

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
