"""What the OpenAI and Anthropic clients share: one request path, and one reading of what went wrong."""

import json
import math
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Mapping, Sequence
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import aiohttp
import httpx2

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Endpoint, Fault
from mootcourt.records import Completion, Finish, Request, Usage
from mootcourt.text import encodable, printable, split_reasoning

T = TypeVar("T")

_QUOTA = re.compile(
    r"insufficient[_ ](quota|balance|credits)|credit[_ ]balance|spend[_ ]limit|billing_(not_active|error|hard)"
    r"|on_hold|reached your specified[\w ]* usage limits"
)
_OVERFLOW = re.compile(r"context[_ ](length|window|size|limit)|prompt is too long|too many tokens|token count")
_NO_MODEL = re.compile(r"model_not_found|(unknown|invalid) model|model\b.{0,80}\b(not (found|exist))")
_NO_SCHEMA = re.compile(r"response_format|json_schema|output_config|output format|structured output|grammar")
_REMEDIES = {
    "auth": "Check the key, and that its variable is set.",
    "quota": "Add credit or raise the account's limit.",
    "unknown_model": "Check the model's name and the base URL.",
    "context_overflow": "Use fewer rounds or words, or a model with a longer context.",
}
_PER_REQUEST = ("content-length", "idempotency-key", "x-client-request-id", "traceparent", "cookie")
_STATUS_OF_TYPE = {"invalid_request": 400, "authentication": 401, "not_found": 404, "rate_limit": 429}


def wait_hint(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        if value := headers.get(name):
            try:
                wait = float(value) * unit
            except ValueError:
                try:
                    wait = parsedate_to_datetime(value).timestamp() - time.time()
                except ValueError:
                    continue
            if math.isfinite(wait):
                return max(wait, 0.0)
    return None


def reason_for(status: int, said: str) -> str:
    """Classify an error by its status and its lower-case body."""
    if status < 400:  # an error inside a 200 or a batch has no status of its own
        named = [code for kind, code in _STATUS_OF_TYPE.items() if kind in said]
        named += map(int, re.findall(r'"code": ?"?([45]\d\d)\b', said))
        status = named[0] if named else 500
    if status == 402 or _QUOTA.search(said):
        return "quota"
    if status == 403 and re.search(r"moderation|flagged|content[_ ](policy|filter)", said):
        return "bad_request"
    if status in (401, 403) or re.search(r"api[_ ]key[_ ](not valid|invalid)|(invalid|valid)[_ ]api[_ ]key", said):
        return "auth"
    if status == 429:
        return "rate_limit"
    if status == 413 or _OVERFLOW.search(said):
        return "context_overflow"
    if status in (404, 405) or (status < 500 and _NO_MODEL.search(said)):
        return "unknown_model"
    return "server" if status >= 500 or status in (408, 409, 425, 499) else "bad_request"


class HostedModel(ABC):
    """Sends through the SDK's client on its aiohttp transport, and reads replies as plain JSON."""

    path: str
    client: Any

    def __init__(self, endpoint: Endpoint, sdk: Any, client: Any) -> None:
        self.endpoint, self._sdk, self.structured = endpoint, sdk, True
        # The runner bounds concurrency. A pool limit here would queue calls that it believes are in flight.
        limits = httpx2.Limits(max_connections=0, keepalive_expiry=30)
        self._http = sdk.DefaultAioHttpClient(limits=limits, follow_redirects=False)
        self._built: tuple[httpx2.URL, httpx2.Headers, dict[str, Any]] | None = None
        self.client = client(
            api_key=endpoint.api_key,
            base_url=endpoint.base_url,
            max_retries=0,
            timeout=httpx2.Timeout(endpoint.timeout, connect=min(endpoint.timeout, 30)),
            http_client=self._http,
        )

    @abstractmethod
    def body(self, request: Request) -> dict[str, Any]: ...

    @abstractmethod
    def read(self, reply: dict[str, Any]) -> tuple[str, str, Finish, Usage | None]:
        """A reply's text, reasoning, finish and usage."""

    @abstractmethod
    async def submit_batch(self, bodies: Mapping[str, dict[str, Any]]) -> str: ...

    @abstractmethod
    async def batches_since(self, moment: float, size: int) -> Sequence[str]:
        """Batches that could be one whose creation was never confirmed."""

    @abstractmethod
    async def batch_results(self, batch: str) -> dict[str, Any] | None:
        """Each request's reply or error body by key, or None while the batch is still running."""

    async def complete(self, request: Request) -> Completion:
        body = self.body(request)
        response = await self.guarded(self._post(json.dumps(body).encode()), body)
        if not response.is_success:
            raise self._refused(response.status_code, response.text, response.headers, body)
        try:
            reply = json.loads(response.content)
        except (ValueError, RecursionError):
            raise self.fault("bad_response", f"the reply is not JSON: {response.text}") from None
        return self.completion(reply, body, request.choices)

    async def _post(self, content: bytes) -> httpx2.Response:
        """The SDK builds the first request. The rest reuse its URL and headers, which halves their CPU cost."""
        if self._built is None:
            response = await self.client.post(self.path, cast_to=httpx2.Response, content=content)
            first = response.request
            headers = httpx2.Headers([pair for pair in first.headers.items() if pair[0] not in _PER_REQUEST])
            self._built = first.url, headers, {"timeout": self.client.timeout.as_dict()}
            return response
        url, headers, extensions = self._built
        request = httpx2.Request("POST", url, headers=headers, content=content, extensions=extensions)
        return await self._http.send(request)

    def completion(self, reply: Any, sent: Mapping[str, Any], labels: Sequence[str] = ()) -> Completion:
        if isinstance(reply, dict) and reply.get("error"):
            raise self._refused(200, json.dumps(reply), {}, sent)
        try:
            text, reasoning, finish, usage = self.read(reply)
            speech, thoughts = split_reasoning(encodable(text))
            reasoning = encodable(reasoning + thoughts)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise self.fault("bad_response", f"the reply is not a completion: {json.dumps(reply)}") from None
        if usage is None:
            sizes = len(json.dumps(sent)), len(speech) + len(reasoning)
            usage = Usage(sizes[0] // CHARS_PER_TOKEN, sizes[1] // CHARS_PER_TOKEN + 1, estimated=True)
        completion = Completion(speech, usage, finish, reasoning)
        return self.scored(completion, reply, labels) if labels else completion

    def scored(self, completion: Completion, reply: dict[str, Any], labels: Sequence[str]) -> Completion:
        """The completion with the scores of these labels, from a provider that gives log probabilities."""
        return completion

    def refuses_logprobs(self, said: str, sent: Mapping[str, Any]) -> bool:
        """If so, stop asking for them. Servers refuse them with many statuses, that of a bad key among them."""
        return False

    async def guarded(self, call: Awaitable[T], sent: Mapping[str, Any] | None = None) -> T:
        """Await an SDK call, and turn whatever it raises into a `Fault`."""
        try:
            return await call
        except self._sdk.APIStatusError as error:
            raise self._refused(error.status_code, error.response.text, error.response.headers, sent or {}) from None
        except (self._sdk.APIError, httpx2.HTTPError, aiohttp.ClientError, json.JSONDecodeError) as error:
            cause: BaseException = error
            # The transport reports every broken connection as a time-out; aiohttp's own error knows better.
            while cause.__cause__ and not isinstance(cause, aiohttp.ClientError):
                cause = cause.__cause__
            if isinstance(cause, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError):
                reason = "connection"
            else:
                reason = "timeout" if isinstance(cause, TimeoutError | httpx2.TimeoutException) else "dropped"
            raise self.fault(reason, f"{type(cause).__name__}: {cause}") from None

    def adapt(self, said: str, sent: Mapping[str, Any]) -> bool:
        """Stop sending an optional field that the server refused. A refused request is not billed."""
        if ("response_format" in sent or "output_config" in sent) and _NO_SCHEMA.search(said):
            self.structured = False
            return True
        return False

    def _refused(self, status: int, said: str, headers: Mapping[str, str], sent: Mapping[str, Any]) -> Fault:
        reason = reason_for(status, said.lower())
        if self.refuses_logprobs(said.lower(), sent):
            return self.fault("adapted", said, 0)
        if reason in ("bad_request", "server") and self.adapt(said.lower(), sent):
            return self.fault("adapted", said, 0)
        return self.fault(reason, f"HTTP {status}: {said}", wait_hint(headers))

    def fault(self, reason: str, detail: str, wait: float | None = None) -> Fault:
        for secret in (self.endpoint.api_key, self.endpoint.base_url):
            detail = detail.replace(secret, "[hidden]") if secret and len(secret) > 4 else detail
        detail = " ".join(printable(re.sub(r"\bsk-[\w*.-]+", "[hidden]", detail[:2000])).split())[:300]
        return Fault(reason, f"{self.endpoint.model}: {detail} {_REMEDIES.get(reason, '')}".strip(), wait)

    async def close(self) -> None:
        await self.client.close()


def count(counts: Mapping[str, Any] | None, name: str) -> int:
    return max(int((counts or {}).get(name) or 0), 0)


def json_lines(content: bytes) -> list[dict[str, Any]]:
    return [json.loads(line) for line in content.splitlines() if line.strip()]
