"""Keeps each server's stored listing and status true, and does so only when someone uses it."""

import asyncio
from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, select, update

from staffroom_cloud.features.mcp import catalogue
from staffroom_cloud.features.mcp.catalogue import Offer
from staffroom_cloud.features.mcp.pool import Pool
from staffroom_cloud.features.mcp.tables import Server
from staffroom_cloud.features.mcp.target import NotSent, Trouble, target_of
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.tables import now

if TYPE_CHECKING:
    from staffroom_cloud.features.mcp.connection import Connection

LISTING_SECONDS = 20
LONGEST_PAUSE = timedelta(minutes=10)


async def read_listing(connection: "Connection") -> Offer:
    """Whatever goes wrong here, no tool has been called."""
    try:
        async with asyncio.timeout(LISTING_SECONDS):
            return await connection.list_tools()
    except TimeoutError:
        raise NotSent(f"It did not list its tools within {LISTING_SECONDS} seconds.") from None
    except Trouble as trouble:
        raise NotSent(str(trouble)) from None


async def relist(kit: Kit, server: Server, connection: "Connection") -> None:
    await keep_listing(kit, server, connection, await read_listing(connection))


async def keep_listing(kit: Kit, server: Server, connection: "Connection", offer: Offer) -> None:
    definitions = await asyncio.to_thread(catalogue.define, server.slug, offer, connection.target.hide)
    async with kit.begin(server.tenant_id) as db:
        row = await db.scalar(select(Server).where(*_as_it_was(server)).with_for_update())
        if row is None:
            raise NotSent("An admin has just changed or removed it.")
        await catalogue.store(db, row, definitions)
    connection.was_listed(offer)


def _as_it_was(server: Server) -> tuple[ColumnElement[bool], ...]:
    return Server.id == server.id, Server.changed_at == server.changed_at


async def note_failure(kit: Kit, server: Server, trouble: Trouble) -> None:
    async with kit.begin(server.tenant_id) as db:
        await db.execute(update(Server).where(*_as_it_was(server)).values(error=str(trouble), checked_at=now()))


async def check(kit: Kit, servers: Iterable[Server], seconds: float) -> None:
    """Connects to each and lists its tools. One that takes longer than this goes on by itself."""
    pool = kit.residents.the(Pool)
    if checks := [pool.check((server.id, server.changed_at), partial(_check, kit, server)) for server in servers]:
        await asyncio.wait(checks, timeout=seconds)


async def _check(kit: Kit, server: Server) -> None:
    try:
        async with kit.begin(server.tenant_id) as db:
            target = await target_of(db, server)
        await kit.residents.the(Pool).run(target, kit.events, partial(relist, kit, server))
    except Trouble as trouble:
        await note_failure(kit, server, trouble)


def is_being_checked(kit: Kit, server: Server) -> bool:
    return kit.residents.the(Pool).is_checking((server.id, server.changed_at))


def is_due(kit: Kit, server: Server) -> bool:
    """For one that has never answered. The pause between attempts grows with the time that it has been failing."""
    if is_being_checked(kit, server):
        return False
    if server.checked_at is None:
        return True
    return now() - server.checked_at > min((server.checked_at - server.changed_at) / 4, LONGEST_PAUSE)
