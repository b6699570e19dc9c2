from datetime import timedelta
from uuid import UUID

from fastapi import APIRouter
from pydantic_core import from_json
from sqlalchemy import ColumnElement, ColumnExpressionArgument, func, select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.profile import policy_of
from staffroom_cloud.features.identity.access import Admin, Member, PatientAdmin
from staffroom_cloud.features.identity.tables import Person, Role, Tenant
from staffroom_cloud.features.mcp import entering, health, pasted, schemas, service
from staffroom_cloud.features.mcp.tables import USABLE, ListedTool, Registry, Server, Transport, given_to
from staffroom_cloud.features.mcp.target import Hidden
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import AppKit, RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent import gate
from staffroom_shared.wire.policy import Level, Policy, Risk

router = APIRouter(tags=["mcp"])

WAIT_SECONDS = 10
"""A server that takes longer to answer is returned as `connecting`."""
_LONGEST_CHECK = timedelta(minutes=3)


def _count(*conditions: ColumnExpressionArgument[bool]) -> ColumnElement[int]:
    return select(func.count()).where(ListedTool.server_id == Server.id, *conditions).scalar_subquery()


_WITH_COUNTS = select(
    Server,
    _count(USABLE),
    _count(USABLE, ListedTool.risk == Risk.UNCLASSED),
    _count(ListedTool.offered, ListedTool.flaw.is_not(None)),
)


async def _page(db: Db, admin: Person, paging: Paging, *where: ColumnElement[bool]) -> Page[schemas.McpServerOut]:
    query = _WITH_COUNTS.where(paging.matches(Server.name), *where)
    rows, cursor = await paging.fetch(db, query, Server.created_at, Server.id)
    return Page(items=[_out(db.kit, admin, *row) for row in rows], next_cursor=cursor)


def _out(kit: Kit, admin: Person, server: Server, tools: int, unclassed: int, left_out: int) -> schemas.McpServerOut:
    hidden = Hidden.of(server, kit.vault)
    address = f"{server.address}?{entering.KEPT_QUERY}" if hidden.query else server.address
    return schemas.McpServerOut.of(
        server,
        address=address if server.transport != Transport.STDIO or admin.role == Role.PLATFORM_ADMIN else "",
        value_names=list(hidden.values),
        status=_status(kit, server),
        tool_count=tools,
        unclassed_count=unclassed,
        left_out_count=left_out,
    )


def _status(kit: Kit, server: Server) -> str:
    if health.is_being_checked(kit, server) or (not server.checked_at and now() - server.changed_at < _LONGEST_CHECK):
        return "connecting"
    return "working" if server.checked_at and not server.error else "failing"


async def _checked(kit: Kit, admin: Person, servers: list[Server]) -> Page[schemas.McpServerOut]:
    await health.check(kit, [server for server in servers if server.checked_at is None], WAIT_SECONDS)
    async with kit.begin(admin.tenant_id) as db:
        return await _page(db, admin, Paging(), Server.id.in_([server.id for server in servers]))


def _only(page: Page[schemas.McpServerOut]) -> schemas.McpServerOut:
    return found(next(iter(page.items), None), "MCP server")


@router.get("/mcp/servers")
async def list_mcp_servers(admin: Admin, db: RequestDb, paging: Paged) -> Page[schemas.McpServerOut]:
    return await _page(db, admin, paging)


@router.post("/mcp/servers")
async def add_mcp_server(body: schemas.NewMcpServer, admin: PatientAdmin, kit: AppKit) -> schemas.McpServerOut:
    """It is kept even if it does not answer."""
    async with kit.begin(admin.tenant_id) as db:
        server = await service.add(db, admin, body)
    return _only(await _checked(kit, admin, [server]))


@router.post("/mcp/paste")
async def paste_mcp_servers(
    body: schemas.PastedMcpServers, admin: PatientAdmin, kit: AppKit
) -> Page[schemas.McpServerOut]:
    """Adds all of them, or none."""
    async with kit.begin(admin.tenant_id) as db:
        servers = [await service.add(db, admin, new) for new in pasted.read(body)]
    return await _checked(kit, admin, servers)


@router.get("/mcp/servers/{mcp_server_id}")
async def get_mcp_server(mcp_server_id: UUID, admin: Admin, db: RequestDb) -> schemas.McpServerOut:
    return _only(await _page(db, admin, Paging(), Server.id == mcp_server_id))


@router.patch("/mcp/servers/{mcp_server_id}")
async def change_mcp_server(
    mcp_server_id: UUID, body: schemas.McpServerChange, admin: PatientAdmin, kit: AppKit
) -> schemas.McpServerOut:
    async with kit.begin(admin.tenant_id) as db:
        server = await service.change(db, admin, mcp_server_id, body)
    return _only(await _checked(kit, admin, [server]))


@router.post("/mcp/servers/{mcp_server_id}/refresh")
async def refresh_mcp_server(mcp_server_id: UUID, admin: PatientAdmin, kit: AppKit) -> schemas.McpServerOut:
    async with kit.begin(admin.tenant_id) as db:
        server = found(await db.get(Server, mcp_server_id), "MCP server")
    await health.check(kit, [server], WAIT_SECONDS)
    async with kit.begin(admin.tenant_id) as db:
        return await get_mcp_server(mcp_server_id, admin, db)


@router.delete("/mcp/servers/{mcp_server_id}", status_code=204)
async def remove_mcp_server(mcp_server_id: UUID, admin: Admin, db: RequestDb) -> None:
    await service.remove(db, admin, mcp_server_id)


@router.get("/mcp/servers/{mcp_server_id}/tools")
async def list_mcp_tools(mcp_server_id: UUID, _: Admin, db: RequestDb, paging: Paged) -> Page[schemas.McpToolOut]:
    """Also those that are left out, each with its flaw."""
    found(await db.get(Server, mcp_server_id), "MCP server")
    matches = paging.matches(ListedTool.own_name, ListedTool.description)
    query = select(ListedTool).where(ListedTool.server_id == mcp_server_id, ListedTool.offered, matches)
    rows, cursor = await paging.fetch(db, query, ListedTool.own_name, ListedTool.id)
    items = [schemas.McpToolOut.of(tool, parameters=from_json(tool.parameters)) for (tool,) in rows]
    return Page(items=items, next_cursor=cursor)


@router.patch("/mcp/servers/{mcp_server_id}/tools", status_code=204)
async def change_mcp_tools(mcp_server_id: UUID, body: schemas.McpToolChanges, admin: Admin, db: RequestDb) -> None:
    await service.change_tools(db, admin, mcp_server_id, body.tools)


@router.get("/mcp/registry")
async def get_mcp_registry(_: Admin, db: RequestDb) -> schemas.McpRegistryOut:
    return schemas.McpRegistryOut.of(await db.scalar(select(Registry)) or schemas.McpRegistry(enabled=False))


@router.put("/mcp/registry")
async def set_mcp_registry(body: schemas.McpRegistry, admin: Admin, db: RequestDb) -> schemas.McpRegistryOut:
    return schemas.McpRegistryOut.of(await service.set_registry(db, admin, body))


@router.get("/agents/{agent_id}/mcp-tools")
async def list_employee_mcp_tools(
    agent_id: UUID, me: Member, db: RequestDb, paging: Paged
) -> Page[schemas.EmployeeMcpTool]:
    """By server, each with the level that the gate gives it."""
    agent, _ = await agents.open_agent(db, me, agent_id)
    policy = policy_of(agent, await db.get_one(Tenant, db.tenant_id)).model_copy(update={"paused": False})
    matches = paging.matches(Server.name, ListedTool.own_name, ListedTool.description)
    query = select(ListedTool, Server.name, Server.error).join(Server).where(USABLE, given_to(agent.id), matches)
    rows, cursor = await paging.fetch(db, query, Server.slug, ListedTool.own_name, ListedTool.id)
    items = [
        schemas.EmployeeMcpTool.of(tool, server_name=name, server_failing=bool(error), level=_level(policy, tool))
        for tool, name, error in rows
    ]
    return Page(items=items, next_cursor=cursor)


def _level(policy: Policy, tool: ListedTool) -> Level:
    return gate.decide(policy, gate.Situation([tool.risk], tool.name, tool.risk)).level
