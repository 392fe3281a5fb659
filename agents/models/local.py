"""A Hugging Face model on this machine."""

import asyncio
import re
from collections import defaultdict

from jinja2 import TemplateError

from mootcourt.agents.models import weights
from mootcourt.agents.models.base import Fault
from mootcourt.agents.models.engine import ECHO, Engine, Job
from mootcourt.records import Completion, Request, Usage

DEFAULT_TEMPERATURE = 0.7


class LocalModel:
    def __init__(self, name: str) -> None:
        model, self._tokenizer = weights.load(name)
        self._name = name
        self._context = getattr(model.config, "max_position_embeddings", None)
        ends = model.generation_config.eos_token_id
        stops = {*(ends if isinstance(ends, list) else [ends]), self._tokenizer.eos_token_id} - {None}
        special = [t.content for t in self._tokenizer.added_tokens_decoder.values() if t.special]
        self._special = re.compile("|".join(map(re.escape, special)) or "(?!)")
        full_stops = {i for token, i in self._tokenizer.get_vocab().items() if token in (".", "!", "?", '."')}
        self._engine = Engine(model, stops, full_stops)

    def render(self, request: Request) -> str:
        """The prompt in the model's chat format. A control token inside a message is broken up."""
        system, user = (
            self._special.sub(lambda token: f"{token[0][0]} {token[0][1:]}", text)
            for text in (request.prompt.system, request.prompt.user)
        )
        if not self._tokenizer.chat_template:
            return f"{system}\n\n{user}\n\n{request.cue}"
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        try:
            messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
            text = self._tokenizer.apply_chat_template(messages, **options)
        except TemplateError:  # some templates allow no system message
            messages = [{"role": "user", "content": f"{system}\n\n{user}"}]
            text = self._tokenizer.apply_chat_template(messages, **options)
        # A template may open a reasoning block itself. Close it, so that what follows is the public reply.
        return text + ("</think>\n\n" if text.rstrip().endswith("<think>") else "") + request.cue

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, verbose=False)

    def _echoes(self, request: Request) -> dict[tuple[int, ...], list[int]]:
        """Phrases that earlier speeches coined. Left free, a small model copies the last speech whole."""
        case, *speeches = map(self._encode, request.prompt.shared or ("",))

        def phrases(tokens: list[int]) -> set[tuple[int, ...]]:
            return {tuple(tokens[i : i + ECHO + 1]) for i in range(len(tokens) - ECHO)}

        avoid = defaultdict(list)
        for phrase in set().union(*map(phrases, speeches)) - phrases(case):
            avoid[phrase[:-1]].append(phrase[-1])
        return avoid

    async def complete(self, request: Request) -> Completion:
        cue = len(self._encode(request.cue))
        job = Job(
            owner=request.trial,
            prompt=self._encode(self.render(request)),
            max_tokens=request.max_tokens,
            temperature=DEFAULT_TEMPERATURE if request.temperature is None else request.temperature,
            seed=request.seed,
            choices=[self._encode(f"{request.cue} {choice}")[cue:] for choice in request.choices],
            avoid=self._echoes(request) if request.cue else {},
        )
        if self._context and job.capacity > self._context:
            raise Fault(
                "context_overflow",
                f"The prompt and reply need {job.capacity:,} tokens, and hf/{self._name} holds "
                f"{self._context:,}. Use fewer rounds or words, or a model with a longer context.",
            )
        await asyncio.wrap_future(self._engine.submit(job))
        usage = Usage(len(job.prompt), len(job.output), cached=job.reused)
        if job.choices:
            return Completion("", usage, scores=tuple(job.scores))
        text = self._tokenizer.decode(job.output, skip_special_tokens=True)
        return Completion(text, usage, "stop" if job.stopped else "length")

    async def close(self) -> None:
        await asyncio.to_thread(self._engine.close)
