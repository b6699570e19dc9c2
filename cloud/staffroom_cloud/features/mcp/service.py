"""What admins do with servers."""

from collections.abc import Collection
from urllib.parse import urlsplit
from uuid import UUID, uuid4

from pydantic import JsonValue
from sqlalchemy import delete, func, select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person, Role, Tenant
from staffroom_cloud.features.mcp import catalogue, entering, schemas
from staffroom_cloud.features.mcp.tables import ListedTool, Registry, Server, Transport, server_topic
from staffroom_cloud.features.mcp.target import Hidden
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, Invalid, NotFound, found
from staffroom_cloud.kit.tables import now

MAX_SERVERS = 500


def draft(db: Db, new: schemas.NewMcpServer, *, trusted: bool) -> Server:
    """A server that has no slug yet, and is not stored."""
    address, query = entering.split_address(new.transport, new.address)
    hidden = Hidden(query=query, values=entering.merge_values(new.transport, new.values, {}))
    return Server(
        id=uuid4(),
        tenant_id=db.tenant_id,
        address=address,
        sealed=hidden.seal(db.kit.vault),
        trusted=trusted,
        changed_at=now(),
        **new.model_dump(exclude={"address", "values"}),
    )


async def insert(db: Db, actor_id: UUID, server: Server, run_id: UUID | None = None) -> Server:
    await _lock_company(db)
    taken = set(await db.scalars(select(Server.slug)))
    if len(taken) >= MAX_SERVERS:
        raise Conflict("mcp_too_many", f"A company can have {MAX_SERVERS} MCP servers. Remove one first.")
    server.slug = catalogue.slug_for([server.name, server.host or ""], taken)
    await db.insert(server)
    await audit.record(db, actor_id, "mcp.added", server.id, run_id, name=server.name, transport=server.transport)
    return server


async def add(db: Db, admin: Person, new: schemas.NewMcpServer) -> Server:
    _check_may_edit(admin, new.transport)
    server = draft(db, new, trusted=admin.role == Role.PLATFORM_ADMIN)
    await _check_employees(db, new.agent_ids)
    await _check_name_is_free(db, server.id, new.name)
    return await insert(db, admin.id, server)


async def change(db: Db, admin: Person, server_id: UUID, change: schemas.McpServerChange) -> Server:
    await _lock_company(db)
    server = found(await db.get(Server, server_id, with_for_update=True), "MCP server")
    _check_may_edit(admin, server.transport)
    await _check_employees(db, change.agent_ids)
    if change.name not in ("", server.name):
        await _check_name_is_free(db, server.id, change.name)
    _change_connection(db, admin, server, change)
    fields = change.apply_to(server, leaving=("address", "values"))
    await audit.record(db, admin.id, "mcp.changed", server.id, name=server.name, fields=fields)
    return server


def _change_connection(db: Db, admin: Person, server: Server, change: schemas.McpServerChange) -> None:
    old = Hidden.of(server, db.kit.vault)
    address, query = server.address, entering.KEPT_QUERY * bool(old.query)
    if change.address:
        address, query = entering.split_address(server.transport, change.address)
    moved = server.transport != Transport.STDIO and urlsplit(address)[:2] != urlsplit(server.address)[:2]
    if moved and query == entering.KEPT_QUERY:
        raise Invalid("mcp_value_needed", "Enter what follows the ? again. It never goes to a new address.")
    given = change.values if "values" in change.model_fields_set else dict.fromkeys(old.values)
    values = entering.merge_values(server.transport, given, {} if moved else old.values)
    new = Hidden(query=old.query if query == entering.KEPT_QUERY else query, values=values)
    if (address, new) == (server.address, old):
        return
    if (address, new.query) != (server.address, old.query):
        server.trusted = admin.role == Role.PLATFORM_ADMIN
    if None not in given.values() and query != entering.KEPT_QUERY:
        server.imported_by = None
    server.address, server.sealed = address, new.seal(db.kit.vault)
    server.changed_at, server.checked_at, server.error = now(), None, None
    db.announce(server_topic(server.id))


async def remove(db: Db, admin: Person, server_id: UUID) -> None:
    name = found(await db.scalar(delete(Server).where(Server.id == server_id).returning(Server.name)), "MCP server")
    await audit.record(db, admin.id, "mcp.removed", server_id, name=name)
    db.announce(server_topic(server_id))


async def change_tools(db: Db, admin: Person, server_id: UUID, changes: list[schemas.McpToolChange]) -> None:
    server = found(await db.get(Server, server_id, with_for_update=True), "MCP server")
    named = ListedTool.id.in_([change.mcp_tool_id for change in changes])
    tools = {
        tool.id: tool for tool in await db.scalars(select(ListedTool).where(ListedTool.server_id == server.id, named))
    }
    done: dict[str, JsonValue] = {}
    for change in changes:
        tool = found(tools.get(change.mcp_tool_id), "tool")
        if change.fingerprint not in (None, tool.fingerprint):
            raise Conflict("mcp_tool_changed", f"{tool.own_name} has changed since you read it. Read it again.")
        change.apply_to(tool, leaving=("mcp_tool_id", "fingerprint"))
        tool.lost_class = False
        done[tool.name] = tool.risk if tool.enabled else "off"
    await audit.record(db, admin.id, "mcp.changed", server.id, name=server.name, tools=done)


async def set_registry(db: Db, admin: Person, wanted: schemas.McpRegistry) -> Registry:
    await _lock_company(db)
    url = entering.split_url(wanted.url)[0].rstrip("/").removesuffix("/v0.1/servers")
    registry = await db.scalar(select(Registry)) or Registry()
    if url != registry.url:
        registry.url, registry.trusted = url, admin.role == Role.PLATFORM_ADMIN
    registry.enabled = wanted.enabled
    await db.insert(registry)
    await audit.record(db, admin.id, "company.changed", db.tenant_id, fields=["mcp_registry"])
    return registry


def _check_may_edit(admin: Person, transport: Transport) -> None:
    if transport == Transport.STDIO and admin.role != Role.PLATFORM_ADMIN:
        raise Forbidden("mcp_stdio", "Only a platform admin can add or change a server that runs as a command.")


async def _check_employees(db: Db, agent_ids: Collection[UUID]) -> None:
    if await db.scalar(select(func.count(Agent.id)).where(Agent.id.in_(agent_ids))) != len(set(agent_ids)):
        raise NotFound("employee")


async def _check_name_is_free(db: Db, server_id: UUID, name: str) -> None:
    await _lock_company(db)
    if await db.scalar(select(Server.id).where(func.lower(Server.name) == func.lower(name), Server.id != server_id)):
        raise Conflict("mcp_name_taken", f"There is already a server called {name}.")


async def _lock_company(db: Db) -> None:
    await db.execute(select(Tenant.tenant_id).with_for_update(key_share=True))
