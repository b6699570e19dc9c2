"""Errors whose text tells a person what to do. Anything else is a bug, and gets a traceback."""

from typing import ClassVar, TypeVar

_T = TypeVar("_T")


class CannotStart(Exception):
    """One line for whoever runs the server."""


class Problem(Exception):
    status: ClassVar[int]

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Unauthorized(Problem):
    status = 401


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    status = 404

    def __init__(self, what: str) -> None:
        super().__init__("not_found", f"There is no such {what}.")


class Conflict(Problem):
    status = 409


class Invalid(Problem):
    status = 422


class TooManyAttempts(Problem):
    status = 429


class DatabaseAway(Problem):
    status = 503

    def __init__(self) -> None:
        super().__init__("database_away", "Staffroom cannot reach its database. Try again in a moment.")


def found(value: _T | None, what: str) -> _T:
    """Hidden and missing look the same."""
    if value is None:
        raise NotFound(what)
    return value
