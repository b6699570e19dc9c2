"""Who can see an agent, and who manages it."""

from uuid import UUID

from sqlalchemy import ColumnElement, and_, any_, or_, select, true

from staffroom_cloud.features.agents.tables import Agent, Visibility
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, found


def managed_by(person: Person) -> ColumnElement[bool]:
    if person.is_admin:
        return true()
    owned = Agent.owner_id == person.id
    return or_(owned, any_(Agent.admin_ids) == person.id) if person.role == Role.AGENT_ADMIN else owned


def visible_to(person: Person) -> ColumnElement[bool]:
    ways = [managed_by(person), Agent.visibility == Visibility.COMPANY]
    if person.department:
        people = Person.__table__.c
        department = select(people.id).where(people.department == person.department)
        ways.append(and_(Agent.visibility == Visibility.DEPARTMENT, Agent.owner_id.in_(department)))
    return or_(*ways)


async def open_agent(db: Db, person: Person, agent_id: UUID) -> tuple[Agent, bool]:
    """The agent, and whether this person manages it."""
    query = select(Agent, managed_by(person)).where(Agent.id == agent_id, visible_to(person))
    agent, manages = found((await db.execute(query)).first(), "employee")
    return agent, manages


async def manage(db: Db, person: Person, agent_id: UUID) -> Agent:
    agent, manages = await open_agent(db, person, agent_id)
    if not manages:
        raise Forbidden("managers_only", f"Only {agent.name}'s owner or an admin can do this.")
    return agent
