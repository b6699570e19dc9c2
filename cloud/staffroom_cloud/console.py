"""Serves the built console."""

from pathlib import Path

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

BUNDLE = Path(__file__).parent / "static"


class _Bundle(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = super().__call__ if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send)

    async def check_config(self) -> None:
        """The API works without the bundle, and a page says when it is missing."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        top = Path(path).parts[:1]
        if top in (("api",), ("gateway",), ("v1",)):
            raise HTTPException(404, "There is no such route, or it does not take this method.")
        if not BUNDLE.is_dir():
            raise HTTPException(404, "The console has not been built. Run: make setup")
        is_asset = top == ("assets",)
        is_file = is_asset or bool(Path(path).suffix and len(Path(path).parts) == 1)
        response = await super().get_response(path if is_file else "index.html", scope)
        # An asset's name changes with its content.
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        return response


def serve_console(app: FastAPI) -> None:
    """Any address that is not the API's is one of its pages."""
    app.mount("/", GZipMiddleware(_Bundle(directory=BUNDLE, check_dir=False), compresslevel=5))
