from uuid import UUID

from sqlalchemy import exists, select

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.tables import Agent, Visibility
from staffroom_cloud.features.audiences.tables import Membership
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db


async def shut_out_of(db: Db, group_id: UUID, agent: Agent) -> Person | None:
    """Someone in the group who may not talk to the agent, and so must not read what it knows."""
    if agent.visibility == Visibility.COMPANY:
        return None
    people = select(Person).join(Membership, Membership.member_id == Person.id).where(Membership.group_id == group_id)
    for person in await db.scalars(people.where(~Person.disabled).order_by(Person.name)):
        if not await db.scalar(select(exists().where(Agent.id == agent.id, visible_to(person)).select_from(Agent))):
            return person
    return None
