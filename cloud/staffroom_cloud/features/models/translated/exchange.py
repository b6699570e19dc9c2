"""litellm's only way out. It is told neither the address nor the key, so any other way leads nowhere."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from contextvars import ContextVar
from dataclasses import dataclass, field

import httpx
import httpx2

from staffroom_shared.llm import failures
from staffroom_shared.llm.model import ModelError

STAND_IN_ADDRESS = "staffroom://model/v1"
"""No HTTP client can connect by this scheme."""

_PASSED_ON = ("accept", "content-type", "anthropic-version", "anthropic-beta")
_TIMEOUT = httpx2.Timeout(None, connect=10)


@dataclass
class Exchange:
    """One call's traffic, over the same guarded client as any other model's."""

    http: httpx2.AsyncClient
    base_url: str
    key: str = field(repr=False)
    key_headers: dict[str, str] = field(repr=False)
    responses: AsyncExitStack = field(default_factory=AsyncExitStack)
    failure: ModelError | None = None
    """Read from the provider's own answer, of which litellm's errors keep too little."""
    accepted: bool = False

    async def send(self, request: httpx.Request) -> httpx.Response:
        if not str(request.url).startswith(f"{STAND_IN_ADDRESS}/"):
            raise httpx.UnsupportedProtocol("Only the model's own address may be called.")
        url = self.base_url + str(request.url).removeprefix(STAND_IN_ADDRESS)
        headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers} | self.key_headers
        opening = self.http.stream(
            request.method, url, headers=headers, content=await request.aread(), timeout=_TIMEOUT
        )
        try:
            response = await self.responses.enter_async_context(opening)
            self.accepted = response.is_success
            self.failure = None if self.accepted else await failures.refusal_in(response, self.key)
        except httpx2.RequestError as cause:
            self.failure = failures.unreachable(cause)
            raise httpx.ConnectError(str(cause)) from cause
        kind = {"content-type": response.headers.get("content-type", "")}
        return httpx.Response(response.status_code, headers=kind, stream=_Body(response))


CURRENT: ContextVar[Exchange] = ContextVar("exchange")


class Transport(httpx.AsyncBaseTransport):
    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        return await CURRENT.get().send(request)


class _Body(httpx.AsyncByteStream):
    def __init__(self, response: httpx2.Response) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for piece in self._response.aiter_bytes():
            yield piece
