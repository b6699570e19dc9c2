"""What passes from a leaver to a successor. Conversations, overlays and mirrors are kept by person, so none does."""

from uuid import UUID

from sqlalchemy import any_, func, select, update

from staffroom_cloud.features.agents import service as agents
from staffroom_cloud.features.agents.tables import Agent, HostKind, Pause
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.features.offboarding import holdings
from staffroom_cloud.features.pausing import service as pausing
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.kit.db import Db
from staffroom_shared.wire.events import ListChanged


async def pass_on(db: Db, by: UUID | None, leaver: Person, successor: Person) -> None:
    """Approvals follow by themselves, because each goes to whoever is the owner or the manager at the time."""
    movable = select(Agent).where(Agent.owner_id == leaver.id, Agent.host != HostKind.DESKTOP)
    for agent in await db.scalars(movable.order_by(Agent.id)):
        await agents.pass_to(db, by, agent, successor)
        await pausing.resume(db, by, agent, Pause.OWNER_LEFT)
    await _pass_assignments(db, by, leaver, successor)
    await _pass_reports(db, leaver, successor)
    await db.execute(update(Relationship).where(Relationship.granted_by == leaver.id).values(granted_by=successor.id))
    db.announce(successor.id, ListChanged(type="approvals.changed"))


async def _pass_assignments(db: Db, by: UUID | None, leaver: Person, successor: Person) -> None:
    assigned = (await db.scalars(select(Agent).where(holdings.assignments(leaver)))).all()
    if assigned and successor.role == Role.MEMBER:
        # The role would also wake whatever was assigned to them when they last had it.
        dormant = update(Agent).where(any_(Agent.admin_ids) == successor.id)
        await db.execute(dormant.values(admin_ids=func.array_remove(Agent.admin_ids, successor.id)))
        successor.role = Role.AGENT_ADMIN
        await audit.record(db, by, "person.changed", successor.id, fields=["role"], role=successor.role)
    for agent in assigned:
        await db.refresh(agent, ["admin_ids"])
        agent.admin_ids = sorted({*agent.admin_ids, successor.id} - {leaver.id})
        await audit.record(db, by, "agent.changed", agent.id, fields=["admin_ids"])


async def _pass_reports(db: Db, leaver: Person, successor: Person) -> None:
    """A successor from the leaver's own team steps up into their place, which also rules out a cycle."""
    if await chart.is_at_or_under(db, successor.id, leaver.id):
        successor.manager_id = leaver.manager_id
    await db.execute(update(Person).where(holdings.reports(leaver)).values(manager_id=successor.id))
