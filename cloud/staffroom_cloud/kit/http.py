"""What every route shares: its dependencies, its errors, its limits and its headers."""

import re
from collections.abc import AsyncIterator, Mapping
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Problem
from staffroom_shared.files.chunks import BadBatch
from staffroom_shared.files.paths import BadPath

MAX_BODY_BYTES = 2 * 1024 * 1024

_CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _CONTENT_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


async def _kit(connection: HTTPConnection) -> Kit:
    kit: Kit = connection.app.state.kit
    return kit


AppKit = Annotated[Kit, Depends(_kit)]


async def _transaction(kit: AppKit) -> AsyncIterator[Db]:
    async with kit.begin() as db:
        yield db


RequestDb = Annotated[Db, Depends(_transaction, scope="function")]
"""Commits before the response leaves. Finding out who is calling puts it in their tenant."""


async def _public_url(request: Request, kit: AppKit) -> str:
    return (kit.settings.public_url or str(request.base_url)).rstrip("/")


async def _client_address(request: Request) -> str:
    return request.client.host if request.client else ""


PublicUrl = Annotated[str, Depends(_public_url)]
ClientAddress = Annotated[str, Depends(_client_address)]


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(Problem)
    async def problem(_: Request, error: Problem) -> JSONResponse:
        return JSONResponse({"detail": str(error), "code": error.code}, error.status)

    @app.exception_handler(BadPath)
    @app.exception_handler(BadBatch)
    async def bad_value(_: Request, error: ValueError) -> JSONResponse:
        return JSONResponse({"detail": str(error), "code": "invalid"}, 422)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        # The default answer repeats the input, which may be a password.
        problems = (f"{'.'.join(map(str, item['loc'][1:])) or 'body'}: {_plain(item)}" for item in error.errors()[:10])
        return JSONResponse({"detail": "; ".join(problems).encode(errors="replace").decode(), "code": "invalid"}, 422)

    @app.exception_handler(Exception)
    async def bug(_: Request, __: Exception) -> JSONResponse:
        return JSONResponse({"detail": "Staffroom hit a fault of its own. The server's log has the details."}, 500)


def _plain(item: Mapping[str, object]) -> str:
    if item["type"] == "string_pattern_mismatch":
        return "is blank, or is not in the form that this field takes"
    return str(item["msg"]).removeprefix("Value error, ")


class Boundary:
    """Refuses a request body past its limit, and adds the security headers to every response."""

    def __init__(self, app: ASGIApp, larger_bodies: Mapping[str, int]) -> None:
        self._app = app
        self._larger_bodies = [(re.compile(path), limit) for path, limit in larger_bodies.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received = 0

        async def limited() -> Message:
            nonlocal received
            self._check(scope, max(received, int(Headers(scope=scope).get("content-length", 0))))
            message = await receive()
            received += len(message.get("body", b""))
            self._check(scope, received)
            return message

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        return await self._app(scope, limited, secured)

    def _check(self, scope: Scope, size: int) -> None:
        if size > MAX_BODY_BYTES:
            limit = next((limit for path, limit in self._larger_bodies if path.search(scope["path"])), MAX_BODY_BYTES)
            if size > limit:
                raise HTTPException(413, f"This request is over the limit of {limit >> 20} MB.")
