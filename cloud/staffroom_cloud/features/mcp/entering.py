"""Checks what a person or an agent entered for a server, and keeps the secret parts apart."""

import re
import shlex

import httpx2
from pydantic import HttpUrl, TypeAdapter

from staffroom_cloud.features.mcp.tables import Transport
from staffroom_cloud.kit.errors import Invalid

KEPT_QUERY = "…"

_URL = TypeAdapter(HttpUrl)
_HEADER = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_OUR_HEADERS = re.compile(r"(?i)host|connection|content-length|transfer-encoding|upgrade|mcp-.*")
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")


def split_address(transport: Transport, typed: str) -> tuple[str, str]:
    """The address and its query, in which many services put the key."""
    return (_command_line(typed), "") if transport == Transport.STDIO else split_url(typed)


def split_url(typed: str) -> tuple[str, str]:
    base, _, query = typed.partition("#")[0].partition("?")
    try:
        url = _URL.validate_python(base)
        httpx2.URL(str(url)).host  # noqa: B018 (it refuses names that pydantic takes)
    except (ValueError, httpx2.InvalidURL) as cause:
        raise Invalid("mcp_address", "Give an address such as https://mcp.example.com/mcp.") from cause
    if url.username or url.password or "{{" in base or not query.isprintable():
        raise Invalid("mcp_login", "Put a login or a secret in a header or after the ?, where it is kept hidden.")
    return str(url), query


def _command_line(typed: str) -> str:
    try:
        words = shlex.split(typed.replace("\\\r\n", " ").replace("\\\n", " "))
    except ValueError as cause:
        raise Invalid("mcp_command", "The command has a quote that is not closed.") from cause
    if not words or not words[0]:
        raise Invalid("mcp_command", "Give a command, such as: npx -y some-mcp-server")
    return shlex.join(words)


def merge_values(transport: Transport, given: dict[str, str | None], stored: dict[str, str]) -> dict[str, str]:
    values = {}
    for name, value in given.items():
        _check_name(transport, name)
        if value is None and name not in stored:
            raise Invalid("mcp_value_needed", f"Enter the value of {name}. A stored one never goes to a new address.")
        values[name] = stored[name] if value is None else value
        if transport != Transport.STDIO and not values[name].isprintable():
            raise Invalid("mcp_value", f"{name}: a header's value is one line of text.")
    return values


def _check_name(transport: Transport, name: str) -> None:
    """The name is not repeated unless it is sound: a wrong one may be a key that was pasted in the wrong place."""
    if transport == Transport.STDIO:
        if not _VARIABLE.fullmatch(name):
            raise Invalid("mcp_value", "A variable's name has only letters, digits and _, as in API_KEY.")
    elif not _HEADER.fullmatch(name):
        raise Invalid("mcp_value", "A header's name has no spaces or colon, as in X-Api-Key.")
    elif _OUR_HEADERS.fullmatch(name):
        raise Invalid("mcp_value", f"{name} is a header that Staffroom sets itself.")
