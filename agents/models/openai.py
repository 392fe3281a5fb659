"""OpenAI's chat completions, and every server that speaks them."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import openai

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.hosted import HostedModel, count, json_lines
from mootcourt.agents.models.logprobs import TOP, label_scores
from mootcourt.records import Completion, Finish, Request, Usage

_FINISHES: dict[str, Finish] = {"length": "length", "content_filter": "refusal"}
_CAPS = ("max_tokens", "max_completion_tokens")
_BATCH_PATH = "/v1/chat/completions"


class OpenAIModel(HostedModel):
    path = "/chat/completions"

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint, openai, openai.AsyncOpenAI)
        # Some compatible servers ignore the newer name without a word, which would lift the output cap.
        self._cap = _CAPS[self.client.base_url.host.endswith(("openai.com", "azure.com"))]
        self._gives_logprobs = True

    def body(self, request: Request) -> dict[str, Any]:
        messages = [
            {"role": "system", "content": request.prompt.system},
            {"role": "user", "content": request.prompt.user},
        ]
        body: dict[str, Any] = {
            "model": self.endpoint.name,
            "messages": messages,
            self._cap: request.max_tokens,
        }
        if request.temperature is not None:
            body["temperature"] = request.temperature
        if request.schema and self.structured:
            schema = {"name": "ruling", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.choices and self._gives_logprobs:
            body |= {"logprobs": True, "top_logprobs": TOP}
        return body | dict(request.extra)

    def adapt(self, said: str, sent: Mapping[str, Any]) -> bool:
        for cap, other in (_CAPS, _CAPS[::-1]):
            unknown = any(word in said for word in ("unsupported", "not supported", "unrecognized", "unknown"))
            if cap in sent and cap in said and unknown:
                self._cap = other
                return True
        return super().adapt(said, sent)

    def refuses_logprobs(self, said: str, sent: Mapping[str, Any]) -> bool:
        if "logprobs" in sent and re.search(r"log[ _-]?prob", said):
            self._gives_logprobs = False
            return True
        return False

    def scored(self, completion: Completion, reply: dict[str, Any], labels: Sequence[str]) -> Completion:
        try:
            tokens = (reply["choices"][0].get("logprobs") or {}).get("content")
            scores = label_scores(tokens, labels) if tokens else None
        except (AttributeError, LookupError, TypeError, OverflowError):  # the reply is paid for, and may be read
            scores = None
        if scores is None:
            warning = f"{self.endpoint.model} gives no log probabilities, so its written rulings stand unscored."
            return replace(completion, warning=warning)
        return replace(completion, scores=scores.values, bounded=scores.bounded)

    def read(self, reply: dict[str, Any]) -> tuple[str, str, Finish, Usage | None]:
        choice = reply["choices"][0]
        message, finish = choice["message"], choice.get("finish_reason")
        if choice.get("error") or finish in ("error", "abort", "insufficient_system_resource"):
            raise ValueError("the server gave up")
        text = message.get("content") or ""
        if isinstance(text, list):
            text = "".join(part["text"] for part in text if part.get("type") == "text")
        reasoning = str(message.get("reasoning_content") or message.get("reasoning") or "")
        usage, counts = None, reply.get("usage")
        if prompt := count(counts, "prompt_tokens"):
            details = counts.get("prompt_tokens_details")  # type: ignore[union-attr]
            cached = min(count(details, "cached_tokens") or count(counts, "prompt_cache_hit_tokens"), prompt)
            # Gemini leaves reasoning out of completion_tokens, but bills it.
            output = max(count(counts, "completion_tokens"), count(counts, "total_tokens") - prompt)
            usage = Usage(prompt, output, cached, min(count(details, "cache_write_tokens"), prompt - cached))
        return text, reasoning, "refusal" if message.get("refusal") else _FINISHES.get(finish, "stop"), usage

    async def submit_batch(self, bodies: Mapping[str, dict[str, Any]]) -> str:
        lines = (
            json.dumps({"custom_id": key, "method": "POST", "url": _BATCH_PATH, "body": body}) + "\n"
            for key, body in bodies.items()
        )
        file = await self.client.files.create(file=("wave.jsonl", "".join(lines).encode()), purpose="batch")
        batch = await self.client.batches.create(
            input_file_id=file.id,
            endpoint=_BATCH_PATH,
            completion_window="24h",
            metadata={"mootcourt": str(len(bodies))},
        )
        return batch.id

    async def batches_since(self, moment: float, size: int) -> Sequence[str]:
        found = []
        async for batch in self.client.batches.list(limit=100):
            if batch.created_at < moment:
                break
            if (batch.metadata or {}).get("mootcourt") == str(size):
                found.append(batch.id)
        return found

    async def batch_results(self, batch: str) -> dict[str, Any] | None:
        state = await self.client.batches.retrieve(batch)
        if state.status not in ("completed", "failed", "expired", "cancelled"):
            return None
        if state.status == "failed":
            return {"*": {"error": state.errors.to_dict() if state.errors else "the batch failed"}}
        results = {}
        for file in filter(None, (state.output_file_id, state.error_file_id)):
            for line in json_lines((await self.client.files.content(file)).content):
                results[line["custom_id"]] = (line.get("response") or {}).get("body") or {"error": line["error"]}
        return results
