"""The laptop's side of the gateway."""

import ipaddress
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import TypeVar

import httpx2
from pydantic import BaseModel, ValidationError

from staffroom_desktop.engine.errors import Refused, Trouble, Unreachable
from staffroom_shared.wire.base import Wire

_Reply = TypeVar("_Reply", bound=Wire)

PATIENCE_SECONDS = 60


class _Error(BaseModel):
    detail: str
    code: str = "refused"


def server_address(typed: str) -> str:
    """As the app will use it. The key never travels in the clear beyond this machine."""
    typed = typed.strip()
    try:
        url = httpx2.URL(typed if "://" in typed else f"https://{typed}")
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host or " " in typed or (url.port or 0) > 65535:
        raise Trouble("bad_address", "That is not a server's address. It looks like https://staffroom.example.com")
    if "://" not in typed and _is_loopback(url.host):
        url = url.copy_with(scheme="http")
    if url.scheme == "http" and not _is_loopback(url.host):
        raise Trouble("plain_http", "The key would travel unencrypted. Use the server's https:// address.")
    return f"{url.scheme}://{url.netloc.decode()}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Cloud:
    """Paths are relative to /api/gateway/laptop. Every method raises `Unreachable` or `Refused`."""

    def __init__(self, server: str, key: str) -> None:
        self.server = server
        plain = server.startswith("http://")
        self._http = httpx2.AsyncClient(
            base_url=f"{server}/api/gateway/laptop",
            headers={"x-api-key": key},
            timeout=httpx2.Timeout(PATIENCE_SECONDS, connect=10),
            limits=httpx2.Limits(keepalive_expiry=50),
            # A proxy would see the key.
            trust_env=not plain,
        )

    async def aclose(self) -> None:
        await self._http.aclose()

    async def call(
        self, method: str, path: str, body: Wire | None, reply: type[_Reply], *, seconds: float = PATIENCE_SECONDS
    ) -> _Reply:
        content = await self.send(method, path, body, seconds=seconds)
        with self._translated():
            return reply.model_validate_json(content)

    async def send(
        self, method: str, path: str, body: Wire | bytes | None = None, *, seconds: float = PATIENCE_SECONDS
    ) -> bytes:
        with self._translated():
            response = await self._http.send(self._request(method, path, body, seconds))
        self._check(response)
        return response.content

    async def lines(self, path: str, body: Wire) -> AsyncGenerator[bytes]:
        """The lines of a streamed answer that are not blank."""
        with self._translated():
            response = await self._http.send(self._request("POST", path, body, PATIENCE_SECONDS), stream=True)
            try:
                if not response.is_success:
                    await response.aread()
                    self._check(response)
                # `aiter_lines` would also split at the Unicode line separators that JSON leaves unescaped.
                rest = b""
                async for data in response.aiter_bytes():
                    *complete, rest = (rest + data).split(b"\n")
                    for line in filter(None, complete):
                        yield line
            finally:
                await response.aclose()

    def _request(self, method: str, path: str, body: Wire | bytes | None, seconds: float) -> httpx2.Request:
        content, kind = (body.model_dump_json(), "json") if isinstance(body, Wire) else (body, "octet-stream")
        headers = {"content-type": f"application/{kind}"}
        timeout = httpx2.Timeout(seconds, connect=10)
        return self._http.build_request(method, path, content=content, headers=headers, timeout=timeout)

    def _check(self, response: httpx2.Response) -> None:
        if response.is_server_error or response.status_code in (408, 429):
            raise Unreachable("server_failing", f"{self.server} is not working just now ({response.status_code}).")
        if not response.is_success:
            with self._translated():
                error = _Error.model_validate_json(response.content)
            raise Refused(response.status_code, error.code, error.detail)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except httpx2.RequestError as cause:
            why = str(cause).rstrip(".") or "no answer"
            raise Unreachable("unreachable", f"Cannot reach {self.server}: {why}.") from cause
        except ValidationError as cause:
            # As a hotel's sign-in page does.
            raise Unreachable("not_staffroom", f"{self.server} does not answer as a Staffroom server.") from cause
