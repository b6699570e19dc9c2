"""Reads SCIM's JSON."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from pydantic import TypeAdapter, ValidationError

from staffroom_cloud.features.accounts.schemas import Email
from staffroom_cloud.kit.schemas import composed

ENTERPRISE = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User"

Document = dict[str, Any]

_EMAIL = TypeAdapter[str](Email)


@dataclass(frozen=True)
class Particulars:
    """What a user's document says about the person."""

    subject: str
    name: str
    email: str | None
    title: str
    department: str
    manager: str
    active: bool | None

    @classmethod
    def of(cls, user: Document) -> Self:
        name, enterprise, login = user.get("name", {}), user.get(ENTERPRISE, {}), user.get("userName", "")
        in_parts = f"{name.get('givenName', '')} {name.get('familyName', '')}"
        names = map(_line, (user.get("displayName", ""), name.get("formatted", ""), in_parts, login))
        return cls(
            subject=user.get("externalId") or folded(login),
            name=next(filter(None, names), ""),
            email=_address(user.get("emails", []), login),
            title=_line(user.get("title", "")),
            department=_line(enterprise.get("department", "")),
            manager=enterprise.get("manager", {}).get("value", ""),
            active=user.get("active"),
        )


def _line(text: str) -> str:
    return " ".join("".join(" " if letter < " " or letter == "\x7f" else letter for letter in text).split())[:200]


def _address(emails: list[Document], login: str) -> str | None:
    best_first = sorted(emails, key=lambda email: (not email.get("primary"), email.get("type") != "work"))
    for candidate in (*(email.get("value") for email in best_first), login):
        with suppress(ValidationError):
            return _EMAIL.validate_python(candidate)
    return None


def folded(text: str) -> str:
    return composed(text.lower())


def as_id(text: object) -> UUID | None:
    with suppress(ValueError):
        if str(found := UUID(str(text))) == text:
            return found
    return None


def term(path: str, value: object) -> str:
    return folded(f"{path}={value}")


def terms(value: Any, path: str = "") -> Iterator[str]:
    """Such as `name.givenname=mei`. An entry with a type is under both `emails.value` and `emails[work].value`."""
    if isinstance(value, list):
        for entry in value:
            yield from terms(entry, path)
            if isinstance(entry, dict) and "type" in entry:
                yield from terms(entry, f"{path}[{entry['type']}]")
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key != "schemas":
                yield from terms(inner, "" if key == ENTERPRISE else f"{path}.{key}".lstrip("."))
    else:
        yield term(path, value)
