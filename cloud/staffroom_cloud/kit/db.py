"""A unit of work: one transaction inside one tenant, and the services that it can reach."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import UUID

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession

from staffroom_cloud.kit.events import Events, Topic
from staffroom_cloud.kit.outbound import Outbound
from staffroom_cloud.kit.packs import PackStore
from staffroom_cloud.kit.postgres import Postgres
from staffroom_cloud.kit.residents import Residents
from staffroom_cloud.kit.settings import Settings
from staffroom_cloud.kit.tables import Table
from staffroom_cloud.kit.vault import Vault
from staffroom_shared.wire.base import Wire

_Row = TypeVar("_Row", bound=Table)
_ENTER = text("SELECT set_config('staffroom.tenant', :tenant, true)")


@dataclass(frozen=True, eq=False)
class Kit:
    """What one process has."""

    settings: Settings
    postgres: Postgres
    engine: AsyncEngine
    events: Events
    packs: PackStore
    vault: Vault
    outbound: Outbound
    residents: Residents = field(default_factory=Residents)

    @asynccontextmanager
    async def begin(self, tenant_id: UUID | None = None) -> AsyncIterator["Db"]:
        """Until it is in a tenant, a query on a tenant's table raises."""
        db = Db(self)
        try:
            if tenant_id:
                await db.enter(tenant_id)
            yield db
            await db.commit()
        finally:
            await db.close()
        for topic, message in db.announcements:
            self.events.publish(topic, message)


class Db(AsyncSession):
    tenant_id: UUID

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit.engine, expire_on_commit=False)
        self.kit = kit
        self.announcements: dict[tuple[Topic, str], None] = {}

    async def enter(self, tenant_id: UUID) -> None:
        await self.execute(_ENTER, {"tenant": str(tenant_id)})
        self.tenant_id = tenant_id

    async def insert(self, row: _Row) -> _Row:
        self.add(row)
        await self.flush()
        return row

    def announce(self, topic: Topic, event: Wire | None = None) -> None:
        """Publish once this transaction has committed."""
        self.announcements[topic, event.model_dump_json() if event else ""] = None
