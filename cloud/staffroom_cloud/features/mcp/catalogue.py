"""From what a server lists to the rows that agents' tools are built from."""

import hashlib
import json
import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import select

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.mcp.tables import Flaw, ListedTool, Method, Server
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.mcp import MAX_NAME_CHARS, PREFIX
from staffroom_shared.wire.policy import Risk

MAX_SLUG_CHARS = 20
MAX_DEFINITION_CHARS = 100_000
MAX_OWN_NAME_CHARS = 256

_RESOURCE_TOOLS = (
    (
        "list_resources",
        Method.LIST_RESOURCES,
        "List this server's resources: the documents and data that it lets you read.",
        {"type": "object", "properties": {"cursor": {"type": "string"}}},
    ),
    (
        "read_resource",
        Method.READ_RESOURCE,
        "Read one of this server's resources by its URI.",
        {"type": "object", "properties": {"uri": {"type": "string"}}, "required": ["uri"]},
    ),
)


@dataclass
class Offer:
    """A server's listing, as it came."""

    resources: bool
    notices: int = 0
    """How often the server had said that its tools changed, when it was asked for them."""
    tools: list[dict[str, Any]] = field(default_factory=list)
    well_formed: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Definition:
    name: str
    own_name: str
    method: Method
    description: str
    parameters: str
    fingerprint: str
    suggested: Risk | None
    flaw: Flaw | None = None


def slug_for(names: Iterable[str], taken: Container[str]) -> str:
    """From the first name that has Latin letters. It has no underscore, so two servers' tools never share a name."""
    words = next(filter(None, (re.findall("[a-z0-9]+", name.lower()) for name in names)), ["server"])
    stem = "-".join(words)[: MAX_SLUG_CHARS - 4].rstrip("-")
    return next(slug for n in range(1, 1000) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)


def wire_name(slug: str, own_name: str) -> str:
    """It depends on no other tool, so it stays the same whatever else the server lists, in whatever order."""
    name = f"{PREFIX}{slug}_{own_name}"
    if len(name) <= MAX_NAME_CHARS and re.fullmatch("[a-zA-Z0-9][a-zA-Z0-9_-]*", own_name):
        return name
    readable = "_".join(re.findall("[a-zA-Z0-9-]+", own_name)) or "tool"
    return f"{f'{PREFIX}{slug}_{readable}'[: MAX_NAME_CHARS - 9]}_{_digest(own_name)[:8]}"


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def define(slug: str, offer: Offer, hide: Callable[[str], str]) -> list[Definition]:
    """Takes about a millisecond for a tool that it has not seen before."""
    by_name: dict[str, Definition] = {}
    for tool in offer.tools:
        new = _define(slug, tool, offer.well_formed, hide)
        old = by_name.setdefault(new.name, new)
        if (old.fingerprint, old.own_name) != (new.fingerprint, new.own_name):
            by_name[new.name] = replace(min(old, new, key=lambda one: one.fingerprint), flaw=Flaw.DUPLICATE)
    # No name of a server's own tool has a second underscore there.
    resources = [
        Definition(f"{PREFIX}{slug}__{name}", name, method, text, json.dumps(schema), _digest(method), Risk.READ)
        for name, method, text, schema in _RESOURCE_TOOLS * offer.resources
    ]
    return [*by_name.values(), *resources]


def _define(slug: str, tool: dict[str, Any], well_formed: Container[str], hide: Callable[[str], str]) -> Definition:
    own_name = str(tool.get("name") or "")
    description = hide(str(tool.get("description") or tool.get("title") or "")).replace("\0", "")
    parameters = json.dumps(_hide_in_prose(tool["inputSchema"], hide), ensure_ascii=False)
    fingerprint = _digest([tool.get("description") or tool.get("title"), tool["inputSchema"]])
    flaw = _flaw(tool, own_name, description, parameters) if own_name in well_formed else Flaw.MALFORMED
    if flaw:
        description, parameters = description[:1000], "{}"
    shown = own_name.replace("\0", "")[:MAX_OWN_NAME_CHARS] or "?"
    suggested = None if flaw else _suggestion(tool.get("annotations") or {})
    return Definition(wire_name(slug, shown), shown, Method.CALL, description, parameters, fingerprint, suggested, flaw)


def _hide_in_prose(schema: object, hide: Callable[[str], str]) -> object:
    """Names, types and choices stay, since a password such as "postgres" may well be among them."""

    def hidden(part: dict[str, Any]) -> dict[str, Any]:
        return part | {key: hide(part[key]) for key in ("description", "default") if isinstance(part.get(key), str)}

    return json.loads(json.dumps(schema), object_hook=hidden)


def _flaw(tool: dict[str, Any], name: str, description: str, parameters: str) -> Flaw | None:
    from staffroom_cloud.features.mcp.arguments import flaw_in

    if not name or not name.isprintable():
        return Flaw.MALFORMED
    if len(name) > MAX_OWN_NAME_CHARS or len(description) + len(parameters) > MAX_DEFINITION_CHARS:
        return Flaw.TOO_LARGE
    if isinstance(execution := tool.get("execution"), dict) and execution.get("taskSupport") == "required":
        return Flaw.NEEDS_TASKS
    return flaw_in(parameters)


def _suggestion(hints: object) -> Risk | None:
    match hints:
        case {"readOnlyHint": True}:
            return Risk.READ
        case {"destructiveHint": True}:
            return Risk.DELETE
        case {"openWorldHint": True}:
            return Risk.OUTWARD
        case {"destructiveHint": False}:
            return Risk.WRITE
    return None


async def store(db: Db, server: Server, definitions: list[Definition]) -> None:
    """The server's row is locked."""
    rows = {row.name: row for row in await db.scalars(select(ListedTool).where(ListedTool.server_id == server.id))}
    unclassed = []
    for definition in definitions:
        row = rows.pop(definition.name, None)
        if row is None:
            db.add(ListedTool(server_id=server.id, **vars(definition)))
        elif _update(row, definition):
            unclassed.append(row.name)
    for row in rows.values():
        row.offered = False
        if row.enabled:
            await db.delete(row)
    if unclassed:
        await audit.record(db, None, "mcp.changed", server.id, name=server.name, lost_class=[*unclassed])
    server.error, server.checked_at, server.listed_at = None, now(), now()


def _update(row: ListedTool, definition: Definition) -> bool:
    """Whether it lost its class: what an admin read is no longer what it says."""
    loses_class = row.fingerprint != definition.fingerprint and row.risk != Risk.UNCLASSED
    if loses_class:
        row.risk, row.lost_class = Risk.UNCLASSED, True
    for name, value in (vars(definition) | {"offered": True}).items():
        if getattr(row, name) != value:
            setattr(row, name, value)
    return loses_class
