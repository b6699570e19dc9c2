"""Who is calling the gateway."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from fastapi import Depends
from fastapi.security import APIKeyHeader
from sqlalchemy import bindparam, exists, select

from staffroom_cloud.features.agents.tables import Agent, Device, HostKind
from staffroom_cloud.features.conversations.tables import UNFINISHED, Run
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.credentials import Holder
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person, Purpose, Tenant
from staffroom_cloud.features.relationships.tables import colleagues_of
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, Unauthorized
from staffroom_cloud.kit.http import RequestDb

Key = Annotated[str | None, Depends(APIKeyHeader(name="X-Api-Key", auto_error=False))]

_CALLER = (
    select(
        Agent,
        Device,
        Tenant,
        name_of(Agent.owner_id),
        colleagues_of(Agent.id),
        exists().where(Run.agent_id == Agent.id, UNFINISHED),
    )
    .join_from(Agent, Device, Device.agent_id == Agent.id)
    .join(Tenant, Tenant.tenant_id == Agent.tenant_id)
    .where(Agent.id == bindparam("agent"))
)


class BadKey(Unauthorized):
    def __init__(self) -> None:
        super().__init__("bad_key", "This key is wrong, used or revoked. Get a new one in the console, under Devices.")


@dataclass(frozen=True)
class Caller:
    db: Db
    agent: Agent
    device: Device
    tenant: Tenant
    owner_name: str
    colleagues: Sequence[str] | None
    has_work: bool
    """Whether any of its runs is unfinished. Most polls come when none is."""
    credential_id: UUID

    async def owner(self) -> Person:
        return await self.db.get_one(Person, self.agent.owner_id)

    def as_laptop(self) -> "Caller":
        if self.agent.host != HostKind.DESKTOP:
            raise Forbidden("not_a_laptop", f"This key is for the external agent {self.agent.name}, not for a laptop.")
        return self


async def recognise(db: Db, key: str | None) -> Holder:
    holder = await credentials.enter(db, Purpose.DEVICE, key or "")
    if holder is None:
        raise BadKey
    return holder


async def load_caller(db: Db, holder: Holder) -> Caller:
    return Caller(db, *(await db.execute(_CALLER, {"agent": holder.id})).one(), holder.credential_id)


async def authenticate(key: Key, db: RequestDb) -> Caller:
    return await load_caller(db, await recognise(db, key))


async def authenticate_laptop(key: Key, db: RequestDb) -> Caller:
    return (await authenticate(key, db)).as_laptop()


AnyAgent = Annotated[Caller, Depends(authenticate)]
Laptop = Annotated[Caller, Depends(authenticate_laptop)]
"""A desktop agent's key, which also acts for its owner in sync and approvals."""
