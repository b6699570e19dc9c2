from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.agents import service as agents
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.roles import check_not_last_admin
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict


async def offboard(db: Db, by: UUID | None, person: Person, successor: Person | None = None) -> None:
    if person.id == by:
        raise Conflict("own_account", "Ask another admin to disable your account, so that the company keeps one.")
    await check_not_last_admin(db, person)
    person.disabled = True
    await credentials.revoke(db, person.id)
    for agent in await db.scalars(select(Agent).where(Agent.owner_id == person.id, Agent.host != HostKind.CLOUD)):
        await agents.revoke_key(db, person, agent)


async def reinstate(db: Db, by: UUID | None, person: Person) -> None:
    person.disabled = False
