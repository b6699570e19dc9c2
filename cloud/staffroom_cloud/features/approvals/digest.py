"""What agents did at level L2 reaches their owner once a day."""

from datetime import datetime, time, timedelta
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, and_, delete, func, select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.approvals.tables import Digest
from staffroom_cloud.features.audit.tables import AT_LEVEL_TWO, AuditEvent
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

DIGEST_JOB = "send_digest"
SENT_AT = time(9)

_PLANNING_TAKES = timedelta(seconds=30)
"""A call's audit row is written just before its digest is planned."""


def for_owner(owner_id: UUID) -> ColumnElement[bool]:
    theirs = AuditEvent.actor_id.in_(select(Agent.id).where(Agent.owner_id == owner_id))
    return and_(theirs, AuditEvent.action == "tool.called", AT_LEVEL_TWO)


def next_due(after: datetime, zone: str) -> datetime:
    local = after.astimezone(ZoneInfo(zone))
    return datetime.combine(local.date() + timedelta(days=local.time() >= SENT_AT), SENT_AT, local.tzinfo)


async def plan(db: Db, agent_id: UUID) -> None:
    owner = select(Agent.owner_id).where(Agent.id == agent_id).scalar_subquery()
    new = insert(Digest).values(id=uuid4(), owner_id=owner, since=now() - _PLANNING_TAKES).on_conflict_do_nothing()
    if digest := await db.scalar(new.returning(Digest)):
        zone = (await db.get_one(Person, digest.owner_id)).timezone
        await queue.enqueue(db, DIGEST_JOB, digest.id, at=next_due(now(), zone))


async def send(kit: Kit, job: queue.Job) -> None:
    """Only a count: the calls may belong to other people's private conversations."""
    async with kit.begin(job.tenant_id) as db:
        digest = await db.scalar(delete(Digest).where(Digest.id == job.subject_id).returning(Digest))
        if digest is None:
            return
        if count := await db.scalar(
            select(func.count()).where(for_owner(digest.owner_id), AuditEvent.at >= digest.since)
        ):
            text = f"Your daily digest lists {count:,} new {'action' if count == 1 else 'actions'} by your employees."
            notice = Notice(code="digest", text=text, values={"count": str(count)}, routine=True)
            await notify(db, digest.owner_id, notice, link="/approvals/digest", once=str(digest.id))
