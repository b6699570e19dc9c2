"""An agent's use of a server's tools. A laptop can say anything, so every right is checked here."""

import asyncio
import json
from functools import partial
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json
from sqlalchemy import select

from staffroom_cloud.features.agents.profile import policy_of
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.mcp import health
from staffroom_cloud.features.mcp.pool import Pool
from staffroom_cloud.features.mcp.tables import USABLE, ListedTool, Server, given_to
from staffroom_cloud.features.mcp.target import NotSent, Trouble, target_of
from staffroom_cloud.kit.db import Db
from staffroom_shared.agent import gate
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire import mcp as wire
from staffroom_shared.wire.policy import Level

if TYPE_CHECKING:
    from staffroom_cloud.features.mcp.connection import Connection

CATCH_UP_SECONDS = 2
"""How long a listing waits for servers that have never answered."""

_LISTING = select(
    ListedTool.name,
    Server.name.label("server"),
    ListedTool.own_name,
    ListedTool.description,
    ListedTool.parameters,
    ListedTool.risk,
    ListedTool.fingerprint,
).join(Server)


async def list_tools(asker: Asker, errand: wire.ListMcpTools) -> wire.McpTools:
    async with asker.begin() as db:
        tools = await _stored(db, asker, errand.name)
        if errand.name and tools:
            return wire.McpTools(tools=tools)
        unheard = await db.scalars(select(Server).where(given_to(asker.run.agent_id), Server.listed_at.is_(None)))
    if due := [server for server in unheard if health.is_due(asker.kit, server)]:
        await health.check(asker.kit, due, CATCH_UP_SECONDS)
        async with asker.begin() as db:
            tools = await _stored(db, asker, errand.name)
    return wire.McpTools(tools=tools)


async def _stored(db: Db, asker: Asker, name: str | None) -> list[wire.McpTool]:
    query = _LISTING.where(USABLE, given_to(asker.run.agent_id)).order_by(ListedTool.name.collate("C"))
    rows = await db.execute(query.where(ListedTool.name == name) if name else query)
    return [wire.McpTool(**row._asdict() | {"parameters": from_json(row.parameters)}) for row in rows]


async def preview(asker: Asker, errand: wire.PreviewMcpCall) -> wire.McpResult:
    async with asker.begin() as db:
        server, tool = await _permitted(db, asker, errand.name)
    await _check_arguments(tool, errand.arguments)
    place = " · ".join(filter(None, (server.name, server.host)))
    purpose = " ".join(tool.description[:300].split()) + "…" * (len(tool.description) > 300)
    arguments = json.dumps(errand.arguments, indent=2, ensure_ascii=False)
    return wire.McpResult(text=f"{place}\n{tool.own_name}: {purpose}\n\n{arguments}")


async def call(asker: Asker, errand: wire.CallMcpTool) -> wire.McpResult:
    kit = asker.kit
    try:
        async with asker.begin() as db:
            server, tool = await _as_the_gate_knew_it(db, asker, errand)
            target = await target_of(db, server)
        await _check_arguments(tool, errand.arguments)
        return await kit.residents.the(Pool).run(target, kit.events, partial(_send, asker, errand, server, tool))
    except Trouble as trouble:
        await health.note_failure(kit, server, trouble)
        raise ToolError(_failure(server, trouble)) from None


async def _send(
    asker: Asker, errand: wire.CallMcpTool, server: Server, tool: ListedTool, connection: "Connection"
) -> wire.McpResult:
    if connection.needs_listing:
        await health.relist(asker.kit, server, connection)
        async with asker.begin() as db:
            await _as_the_gate_knew_it(db, asker, errand)
    try:
        async with asyncio.timeout(server.timeout_seconds):
            return await connection.send(tool.method, tool.own_name, errand.arguments)
    except TimeoutError:
        raise Trouble(f"It did not answer within {server.timeout_seconds} seconds.") from None


def _failure(server: Server, trouble: Trouble) -> str:
    if isinstance(trouble, NotSent):
        return f"Nothing was run: {server.name} cannot be used now. {trouble}"
    return (
        f"The call went to {server.name}, but whether it took effect is unknown. Check before repeating it. {trouble}"
    )


async def _permitted(db: Db, asker: Asker, name: str) -> tuple[Server, ListedTool]:
    agent_id = asker.run.agent_id
    query = (
        select(Server, ListedTool, Agent, Tenant)
        .join(ListedTool, ListedTool.server_id == Server.id)
        .join(Agent, Agent.id == agent_id)
        .join(Tenant, Tenant.tenant_id == Server.tenant_id)
        .where(ListedTool.name == name, USABLE, given_to(agent_id))
    )
    if (row := (await db.execute(query)).first()) is None:
        raise ToolError("Nothing was run: you do not have this tool, or it is no longer offered.")
    server, tool, agent, tenant = row
    if gate.decide(policy_of(agent, tenant), gate.Situation([tool.risk], tool.name, tool.risk)).level is Level.NEVER:
        raise ToolError(gate.FORBIDDEN)
    return server, tool


async def _as_the_gate_knew_it(db: Db, asker: Asker, errand: wire.CallMcpTool) -> tuple[Server, ListedTool]:
    server, tool = await _permitted(db, asker, errand.name)
    if (tool.fingerprint, tool.risk) != (errand.fingerprint, errand.classed):
        raise ToolError("Nothing was run: this tool has just changed. Look it up again with find_tools.")
    return server, tool


async def _check_arguments(tool: ListedTool, arguments: dict[str, Any]) -> None:
    def objections() -> list[str]:
        from staffroom_cloud.features.mcp.arguments import objections

        return objections(tool.parameters, arguments)

    if problems := await asyncio.to_thread(objections):
        raise ToolError(f"Nothing was run. {'; '.join(problems)}\nIt takes: {tool.parameters}")
