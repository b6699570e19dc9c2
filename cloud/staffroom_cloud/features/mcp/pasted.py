"""Reads the JSON that a server's README gives for Claude, Cursor, VS Code and the like."""

import json
import re
import shlex
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, JsonValue, ValidationError

from staffroom_cloud.features.mcp.schemas import NewMcpServer, PastedMcpServers
from staffroom_cloud.features.mcp.tables import Transport
from staffroom_cloud.kit.errors import Invalid

MAX_AT_ONCE = 50

_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_REMARKS = re.compile(rf"{_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)|```[^\n]*|[\ufeff\u200b\xa0\u3000]", re.DOTALL)
_LAST_COMMAS = re.compile(rf"{_STRING}|,(?=\s*+(?:[}}\]]|\Z))")
_WRAPPERS = ("mcp", "mcpServers", "servers", "context_servers")
_BLANK = re.compile(r"\$\{[^{}]{1,80}\}|<(?:your|[A-Z][A-Z_-]{3})[\w -]{0,60}>|\bYOUR[_-][A-Z_-]{3,60}")

_Scalar = str | bool | int | float


class _Entry(BaseModel):
    url: str = Field("", validation_alias=AliasChoices("url", "serverUrl", "httpUrl", "baseUrl"))
    kind: JsonValue = Field("", validation_alias=AliasChoices("type", "transport", "transportType"))
    headers: dict[str, _Scalar] | None = None
    command: str = ""
    args: list[_Scalar] | None = None
    env: dict[str, _Scalar] | None = None
    disabled: bool = False


def read(pasted: PastedMcpServers) -> list[NewMcpServer]:
    entries = _parse(pasted.config)
    for wrapper in _WRAPPERS:
        inner = entries.get(wrapper)
        entries = inner if isinstance(inner, dict) and not _is_entry(inner) else entries
    if _is_entry(entries):
        raise Invalid("mcp_paste", 'The server has no name. Paste it as "name": { … }.')
    servers = [server for name, entry in entries.items() if (server := _server(name, entry, pasted))]
    if not 0 < len(servers) <= MAX_AT_ONCE:
        raise Invalid("mcp_paste", f'Paste 1 to {MAX_AT_ONCE} servers, as {{"mcpServers": {{"name": {{ … }}}}}}.')
    return servers


def _is_entry(fields: dict[str, Any]) -> bool:
    return any(isinstance(fields.get(key), str) for key in ("url", "command"))


def _parse(text: str) -> dict[str, Any]:
    """People copy comments, code fences and last commas along, and often leave out the outer braces."""
    text = text if '"' in text else re.sub("[“”]", '"', text)
    for noise in (_REMARKS, _LAST_COMMAS):
        text = noise.sub(lambda found: found[1] or "\n" * found[0].count("\n") or " ", text)
    try:
        parsed: dict[str, Any] = json.loads(text if text.lstrip().startswith("{") else f"{{{text}}}")
    except json.JSONDecodeError as cause:
        raise Invalid("mcp_paste", f"This is not valid JSON. Line {cause.lineno}: {cause.msg}.") from cause
    except (RecursionError, ValueError) as cause:
        raise Invalid("mcp_paste", "This JSON is nested too deeply, or holds too long a number.") from cause
    return parsed


def _server(name: str, fields: object, pasted: PastedMcpServers) -> NewMcpServer | None:
    try:
        entry = _Entry.model_validate(fields)
        return None if entry.disabled else _as_new(name, entry, pasted)
    except ValidationError as cause:
        problem = cause.errors()[0]
        raise Invalid("mcp_paste", f"{name[:80]}: {(*problem['loc'], 'its entry')[0]}: {problem['msg']}") from None


def _as_new(name: str, entry: _Entry, pasted: PastedMcpServers) -> NewMcpServer:
    if entry.url:
        transport, address, given = Transport.SSE if entry.kind == "sse" else Transport.HTTP, entry.url, entry.headers
    elif entry.command:
        words = [entry.command, *map(_text, entry.args or ())]
        transport, address, given = Transport.STDIO, shlex.join(words) if entry.args else entry.command, entry.env
    else:
        raise Invalid("mcp_paste", f"{name[:80]} has neither a url nor a command.")
    values = {key: _text(value) for key, value in (given or {}).items()}
    if blank := _BLANK.search(" ".join([address, *values.values()])):
        raise Invalid("mcp_blank", f"{name[:80]}: put a value, or {{{{secret:NAME}}}}, in place of {blank[0]}.")
    audience = pasted.model_dump(exclude={"config"})
    return NewMcpServer(name=name, transport=transport, address=address, values={**values}, **audience)


def _text(value: _Scalar) -> str:
    return value if isinstance(value, str) else json.dumps(value)
