"""A cloud employee that a member hired works for a term. Then it is paused, with all that it has, until extended."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, select

from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.agents.tables import EXPIRY_JOB, Agent, Pause
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.limits.alarms import worded
from staffroom_cloud.features.limits.person import limits_of
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.features.pausing import service as pausing
from staffroom_cloud.features.quotas.messages import local_time
from staffroom_cloud.features.quotas.schemas import Term
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now

LONGEST_WARNING = timedelta(days=3)


async def term_of(db: Db, agent: Agent) -> Term:
    """From the limits as they are now, so that a change reaches every existing agent."""
    owner, tenant = await db.get_one(Person, agent.owner_id), await db.get_one(Tenant, db.tenant_id)
    hours, expired = limits_of(owner, tenant.limits).agent_hours, agent.paused == Pause.EXPIRED
    if hours is None or agent.renewed_at is None:
        return Term(hours=None, warns_at=None, expires_at=None, expired=expired)
    length = timedelta(hours=hours)
    end = agent.renewed_at + length
    return Term(hours=hours, warns_at=end - min(length / 5, LONGEST_WARNING), expires_at=end, expired=expired)


async def extend(db: Db, person: Person, agent: Agent) -> None:
    """A whole term from now, however much was left."""
    await lock(db, agent.id)
    if agent.renewed_at:
        agent.renewed_at = now()
        await audit.record(db, person.id, "agent.extended", agent.id)
    await review(db, agent, by=person.id)


async def lock(db: Db, agent_id: UUID) -> Agent | None:
    one = select(Agent).where(Agent.id == agent_id).with_for_update(key_share=True)
    return await db.scalar(one.execution_options(populate_existing=True))


async def review_later(db: Db, *which: ColumnElement[bool]) -> None:
    for agent_id in await db.scalars(select(Agent.id).where(Agent.renewed_at.is_not(None), *which)):
        await queue.enqueue(db, EXPIRY_JOB, agent_id)


async def review(db: Db, agent: Agent, *, by: UUID | None = None) -> None:
    """The agent is locked."""
    term, moment = await term_of(db, agent), now()
    if term.expires_at and term.expires_at <= moment:
        await pausing.pause(db, None, agent, Pause.EXPIRED)
        text = "{name} has expired and is paused. Nothing was deleted: extend it to carry on."
        await _tell(db, agent, "agent_expired", text, term.expires_at)
    else:
        await pausing.resume(db, by, agent, Pause.EXPIRED)
        if term.expires_at and term.warns_at and term.warns_at <= moment:
            text = "{name} expires at {time}. Extend it to keep it working."
            await _tell(db, agent, "agent_expiring", text, term.expires_at)
    await _plan(db, agent, next((at for at in (term.warns_at, term.expires_at) if at and at > moment), None))
    db.announce(agent.owner_id, AGENTS_CHANGED)


async def _plan(db: Db, agent: Agent, at: datetime | None) -> None:
    if agent.expiry_job_id:
        await queue.cancel(db, agent.expiry_job_id)
    agent.expiry_job_id = await queue.enqueue(db, EXPIRY_JOB, agent.id, at=at) if at else None


async def _tell(db: Db, agent: Agent, code: str, text: str, expiry: datetime) -> None:
    owner = await db.get_one(Person, agent.owner_id)
    notice = worded(code, text, name=agent.name, time=local_time(expiry, owner))
    await notify(db, owner.id, notice, link=f"/employees/{agent.id}", once=f"{agent.id} {expiry.isoformat()}")
