"""Who can see an agent, and who manages it."""

from collections.abc import Hashable
from uuid import UUID

from sqlalchemy import ColumnElement, and_, any_, case, false, func, or_, select, true
from sqlalchemy.dialects.postgresql import array

from staffroom_cloud.features.agents.tables import Agent, Visibility
from staffroom_cloud.features.identity.departments import and_above
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, found


def standing_of(person: Person) -> Hashable:
    """All that the conditions here read of a person, as a key under which to keep one."""
    return person.id, person.role, person.department_id, person.disabled


def managed_by(person: Person) -> ColumnElement[bool]:
    if person.disabled:
        return false()
    if person.is_admin:
        return true()
    owned = Agent.owner_id == person.id
    return or_(owned, any_(Agent.admin_ids) == person.id) if person.role == Role.AGENT_ADMIN else owned


def visible_to(person: Person) -> ColumnElement[bool]:
    """Nothing is, to someone who has left, so whatever rests on their rights rests too."""
    if person.disabled:
        return false()
    ways = [managed_by(person), Agent.visibility == Visibility.COMPANY]
    if person.department_id and not person.is_admin:
        ways.append(and_(Agent.visibility == Visibility.DEPARTMENT, _open_to(person.department_id)))
    return or_(*ways)


def _open_to(department_id: UUID) -> ColumnElement[bool]:
    owner = Person.__table__.alias().c
    owners = select(array([owner.department_id])).where(owner.id == Agent.owner_id).correlate_except(owner.id.table)
    chosen = case((func.cardinality(Agent.department_ids) > 0, Agent.department_ids), else_=owners.scalar_subquery())
    return chosen.bool_op("&&")(func.array(and_above(department_id).scalar_subquery()))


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
