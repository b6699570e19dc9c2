"""What every route shares: its dependencies, its errors, its limits and its headers."""

import re
from collections.abc import AsyncIterator, Mapping
from typing import Annotated
from urllib.parse import quote, unquote_to_bytes

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse
from pydantic_core import PydanticSerializationError, to_json
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Invalid, Problem
from staffroom_shared.files.chunks import BadBatch
from staffroom_shared.files.paths import BadPath

MAX_BODY_BYTES = 2 * 1024 * 1024

_CODES = {404: "not_found", 405: "wrong_method", 413: "too_large"}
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


async def refuse_broken_text(request: Request) -> None:
    """JSON can carry half of a surrogate pair. pydantic lets one into a `str` that has no constraint."""
    if request.scope["route"].body_field:
        try:
            to_json(await request.json())
        except PydanticSerializationError as cause:
            raise Invalid("invalid", "body: holds half of a surrogate pair, or is nested too deeply.") from cause
        except (ValueError, RecursionError):
            return  # The route's own validation says what it should have been.


def _refusal(status: int, code: str, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail.encode(errors="replace").decode(), "code": code}, status)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(Problem)
    async def problem(_: Request, error: Problem) -> JSONResponse:
        return _refusal(error.status, error.code, str(error))

    @app.exception_handler(HTTPException)
    async def before_any_route(_: Request, error: HTTPException) -> JSONResponse:
        refusal = _refusal(error.status_code, _CODES.get(error.status_code, "invalid"), error.detail)
        refusal.headers.update(error.headers or {})
        return refusal

    @app.exception_handler(BadPath)
    @app.exception_handler(BadBatch)
    async def bad_value(_: Request, error: ValueError) -> JSONResponse:
        return _refusal(422, "invalid", str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        # The default answer repeats the input, which may be a password.
        problems = (f"{'.'.join(map(str, item['loc'][1:])) or 'body'}: {_plain(item)}" for item in error.errors()[:10])
        return _refusal(422, "invalid", "; ".join(problems))

    @app.exception_handler(ClientDisconnect)
    async def hung_up(_: Request, __: ClientDisconnect) -> JSONResponse:
        return _refusal(400, "cut_short", "The request was cut short.")

    @app.exception_handler(PoolTimeout)
    async def overloaded(_: Request, __: PoolTimeout) -> JSONResponse:
        return _refusal(503, "busy", "Staffroom is too busy to answer. Try again in a moment.")

    @app.exception_handler(Exception)
    async def bug(_: Request, __: Exception) -> JSONResponse:
        return _refusal(500, "crashed", "Staffroom hit a fault of its own. The server's log has the details.")


def _plain(item: Mapping[str, object]) -> str:
    if item["type"] == "string_pattern_mismatch":
        return "is blank, or is not in the form that this field takes"
    return str(item["msg"]).removeprefix("Value error, ")


class Boundary:
    """Refuses a garbled address or a body past its limit, and adds each security header that a response lacks."""

    def __init__(self, app: ASGIApp, larger_bodies: Mapping[str, int]) -> None:
        self._app = app
        self._larger_bodies = [(re.compile(path), limit) for path, limit in larger_bodies.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if excess := self._excess(scope, received):
                raise HTTPException(413, excess)
            return message

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = list(message.get("headers", ()))
                named = {name for name, _ in own}
                message["headers"] = own + [header for header in _HEADERS if header[0] not in named]
            await send(message)

        app = self._app
        if excess := self._excess(scope, int(Headers(scope=scope).get("content-length", 0))):
            app = _refusal(413, _CODES[413], excess)
        elif _is_garbled(scope):
            app = _refusal(422, "invalid", "A name in an address must be UTF-8, on one line.")
        return await app(scope, limited, secured)

    def _excess(self, scope: Scope, size: int) -> str | None:
        if size > MAX_BODY_BYTES:
            limit = next((limit for path, limit in self._larger_bodies if path.search(scope["path"])), MAX_BODY_BYTES)
            if size > limit:
                return f"This request is over the limit of {limit >> 20} MB."
        return None


def _is_garbled(scope: Scope) -> bool:
    """Bytes that are not UTF-8 all arrive as U+FFFD, so two such file names would become one."""
    path: str = scope["path"]
    return "\n" in path or ("\ufffd" in path and path.encode() != unquote_to_bytes(scope["raw_path"]))


async def hang_up(request: Request) -> None:
    """Returns when the client has gone. Call it once the body is read."""
    while (await request.receive())["type"] != "http.disconnect":
        pass


def as_download(name: str) -> dict[str, str]:
    """Headers under which no file is ever a page of the console's origin."""
    return {"content-disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}", "cache-control": "no-store"}


def download(name: str, data: bytes) -> Response:
    return Response(data, media_type="application/octet-stream", headers=as_download(name))
