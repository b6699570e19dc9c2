"""Errors in the shape that OpenAI's clients read."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from staffroom_cloud.kit.errors import Problem


class Unanswered(Problem):
    def __init__(self, http_status: int, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.http_status = http_status


def status_of(problem: Problem) -> int:
    if isinstance(problem, Unanswered):
        return problem.http_status
    return 400 if problem.status == 422 else problem.status


def error_body(status: int, code: str, text: str) -> dict[str, Any]:
    text = text.encode(errors="replace").decode()
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return {"error": {"message": text, "type": kind, "code": code}, "detail": text, "code": code}


class OpenAIRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            try:
                return await handle(request)
            except Problem as problem:
                return _refusal(status_of(problem), problem.code, str(problem))
            except RequestValidationError as error:
                problems = (
                    f"{'.'.join(map(str, item['loc'][1:])) or 'body'}: {item['msg']}" for item in error.errors()[:5]
                )
                return _refusal(400, "invalid", "; ".join(problems).replace("Value error, ", ""))

        return explained


def _refusal(status: int, code: str, text: str) -> Response:
    """Left to themselves, those clients send a failed request twice more, and its tools would run again."""
    return JSONResponse(error_body(status, code, text), status, {"x-should-retry": "false"})
