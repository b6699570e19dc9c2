"""An agent adds a server for itself."""

from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from pydantic import ValidationError
from sqlalchemy import select

from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.mcp import entering, health, service
from staffroom_cloud.features.mcp.pool import Pool
from staffroom_cloud.features.mcp.schemas import NewMcpServer
from staffroom_cloud.features.mcp.tables import USABLE, ListedTool, Server, given_to
from staffroom_cloud.features.mcp.target import Hidden, Trouble, target_of
from staffroom_cloud.kit.db import Db
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.mcp import ImportMcpServer, McpResult

if TYPE_CHECKING:
    from staffroom_cloud.features.mcp.connection import Connection

MAX_IMPORTS = 20
NAMES_SHOWN = 40


async def import_server(asker: Asker, errand: ImportMcpServer) -> McpResult:
    async with asker.begin() as db:
        server = service.draft(db, _as_new(asker, errand), trusted=False)
        server.imported_by = asker.run.agent_id
        if known := await _already_given(db, asker, server):
            return await _report(db, known, "You already have")
    try:
        await _connect_and_store(asker, server)
    except Trouble as trouble:
        raise ToolError(f"The server was not added. {trouble}") from None
    async with asker.begin() as db:
        return await _report(db, server, "Added")


def _as_new(asker: Asker, errand: ImportMcpServer) -> NewMcpServer:
    name = errand.name.strip() or urlsplit(entering.split_url(errand.url)[0]).hostname or ""
    try:
        return NewMcpServer(name=name, address=errand.url, values={**errand.headers}, agent_ids=[asker.run.agent_id])
    except ValidationError as cause:
        raise ToolError(
            f"The server was not added. {cause.errors()[0]['loc'][0]}: {cause.errors()[0]['msg']}"
        ) from None


async def _already_given(db: Db, asker: Asker, new: Server) -> Server | None:
    """One at the same address counts, unless the agent brings other keys for it."""
    agent_id, vault = asker.run.agent_id, db.kit.vault
    servers = (await db.scalars(select(Server).where(given_to(agent_id)))).all()
    for server in servers:
        if server.address == new.address and Hidden.of(new, vault) in (Hidden(), Hidden.of(server, vault)):
            return server
    if sum(server.imported_by == agent_id for server in servers) >= MAX_IMPORTS:
        raise ToolError(f"You have added {MAX_IMPORTS} servers, which is the limit. An admin can remove one.")
    return None


async def _connect_and_store(asker: Asker, server: Server) -> None:
    """Only a server that answers is kept."""

    async def store(connection: "Connection") -> None:
        offer = await health.read_listing(connection)
        async with asker.begin() as db:
            await service.insert(db, asker.run.agent_id, server, asker.run.id)
        await health.keep_listing(asker.kit, server, connection, offer)

    async with asker.begin() as db:
        target = await target_of(db, server)
    await asker.kit.residents.the(Pool).run(target, asker.kit.events, store)


async def _report(db: Db, server: Server, verb: str) -> McpResult:
    query = select(ListedTool.name).where(ListedTool.server_id == server.id, USABLE).order_by(ListedTool.name)
    names = (await db.scalars(query)).all()
    shown = ", ".join([*names[:NAMES_SHOWN], *["…"] * (len(names) > NAMES_SHOWN)])
    return McpResult(text=f"{verb} {server.name}, with {len(names)} tools. find_tools describes them.\n{shown}")
