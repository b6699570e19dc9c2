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
        if not await _sees(db, person, agent):
            return person
    return None


async def is_as_open_as(db: Db, agent: Agent, other: Agent) -> bool:
    """Whether everyone who may talk to the other may talk to this agent too."""
    if Visibility.COMPANY in (agent.visibility, other.visibility):
        return agent.visibility == Visibility.COMPANY
    named = Person.id.in_({agent.owner_id, other.owner_id, *agent.admin_ids, *other.admin_ids})
    people = list(await db.scalars(select(Person).where(named)))
    if other.visibility == Visibility.DEPARTMENT:
        # Of the rest, those with the same department and role see the same.
        rest = select(Person).where(~named, ~Person.disabled)
        people += await db.scalars(rest.distinct(Person.department_id, Person.role))
    for person in people:
        if await _sees(db, person, other) and not await _sees(db, person, agent):
            return False
    return True


async def _sees(db: Db, person: Person, agent: Agent) -> bool:
    return bool(await db.scalar(select(exists().where(Agent.id == agent.id, visible_to(person)).select_from(Agent))))
