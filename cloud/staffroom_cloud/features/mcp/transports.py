"""The SDK's three transports, held to our rules for addresses, sizes and processes."""

import re
import sys
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import TextIO

import httpx2
from mcp.client import Transport
from mcp.client.sse import sse_client
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import MCP_SESSION_ID, streamable_http_client

from staffroom_cloud.features.mcp.target import MAX_MESSAGE_BYTES, Target

# On Windows the SDK holds the processes in a job object.
_KEEPER = [] if sys.platform == "win32" else [sys.executable, "-I", str(Path(__file__).with_name("keeper.py"))]
_TIMEOUT = httpx2.Timeout(15, read=None)
_LOST_SESSION = re.compile(rb"(?i)session[ _-]?id|(invalid|unknown|no valid) session|session (not found|expired)")
_STATUS_CODES = 7_310_000
"""Far from a server's own error codes, which may be 401 or 500 too, for a tool that did run."""
_OF_THE_BYTES_AS_SENT = ("content-encoding", "content-length")


def stdio(target: Target, log: TextIO) -> Transport:
    target.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    program, *arguments = *_KEEPER, *target.words
    return stdio_client(
        StdioServerParameters(command=program, args=arguments, env=target.values, cwd=target.folder), log
    )


def streamable(target: Target) -> Transport:
    return streamable_http_client(
        target.words[0],
        http_client=_client(target, _Streamable(target.http)),
        max_sse_event_size=MAX_MESSAGE_BYTES,
        keep_open_on_network_error=True,
    )


def sse(target: Target, on_broken: Callable[[], None]) -> Transport:
    def client(headers: object = None, timeout: object = None, auth: object = None) -> httpx2.AsyncClient:
        return _client(target, _Sse(target.http, on_broken))

    return sse_client(target.words[0], httpx_client_factory=client, max_sse_event_size=MAX_MESSAGE_BYTES)


def _client(target: Target, transport: "_Shared") -> httpx2.AsyncClient:
    """It owns no connection, so it needs no closing."""
    headers = [(name.encode(), value.encode()) for name, value in target.values.items()]
    return httpx2.AsyncClient(transport=transport, headers=headers, timeout=_TIMEOUT)


class _Limited(httpx2.AsyncByteStream):
    """Counts a body after decompression. The SDK limits each event of a stream by itself."""

    def __init__(self, response: httpx2.Response) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        response, size = self._response, 0
        events = response.headers.get("content-type", "").startswith("text/event-stream")
        async for chunk in response.aiter_bytes():
            size += len(chunk)
            if size > MAX_MESSAGE_BYTES and not (events and response.status_code == 200):
                raise httpx2.ReadError(f"its answer is over the limit of {MAX_MESSAGE_BYTES >> 20} MB")
            yield chunk

    async def aclose(self) -> None:
        await self._response.aclose()


class _Shared(httpx2.AsyncBaseTransport):
    """Sends through one of the process's outbound clients."""

    def __init__(self, http: httpx2.AsyncClient) -> None:
        self._http = http

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        response = await self._http.send(request, stream=True, follow_redirects=False)
        headers = [pair for pair in response.headers.raw if pair[0].decode().lower() not in _OF_THE_BYTES_AS_SENT]
        return httpx2.Response(response.status_code, headers=headers, stream=_Limited(response))


class _Streamable(_Shared):
    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        """The SDK drops the status of a refusal, so it becomes the code of a JSON-RPC error."""
        response = await super().handle_async_request(request)
        status = response.status_code
        if status < 400:
            return response
        try:
            body = await response.aread()
        finally:
            await response.aclose()
        # Many servers say 400 for a session that they have lost, where the protocol says 404.
        if status == 400 and MCP_SESSION_ID in request.headers and _LOST_SESSION.search(body):
            return httpx2.Response(404)
        if status < 500 and status not in (401, 403) and b'"jsonrpc"' in body:
            return httpx2.Response(status, headers=response.headers, content=body)
        error = {"code": _STATUS_CODES + status, "message": describe_status(status)}
        return httpx2.Response(status, json={"jsonrpc": "2.0", "id": None, "error": error})


class _Sse(_Shared):
    def __init__(self, http: httpx2.AsyncClient, on_broken: Callable[[], None]) -> None:
        super().__init__(http)
        self._on_broken = on_broken

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        """After a message that it could not post, the SDK would wait for the answer for ever."""
        try:
            response = await super().handle_async_request(request)
        except httpx2.RequestError:
            self._on_broken()
            raise
        if response.is_error:
            self._on_broken()
        return response


def status_of(error: BaseException) -> int:
    """The HTTP status behind an error, or 0."""
    status = getattr(error, "code", 0) - _STATUS_CODES
    return status if 0 < status < 1000 else 0


def describe_status(status: int) -> str:
    advice = " It needs a key in a header, or another key." if status in (401, 403) else ""
    return f"It answered HTTP {status} {httpx2.codes.get_reason_phrase(status)}.{advice}"
