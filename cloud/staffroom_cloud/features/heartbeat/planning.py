"""Each agent's heartbeat is one row, and one job that waits for its next beat."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.heartbeat.hours import Hours
from staffroom_cloud.features.heartbeat.tables import Heartbeat
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.limits.company import CompanyLimits
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now

BEAT_JOB = "heartbeat"
SPREAD_SECONDS = 300
"""A company's agents do not all wake in the same second."""
TIME_TO_SETTLE = timedelta(minutes=30)
"""After it is hired, while its owner is still setting it up."""
SLACK = timedelta(seconds=30)
"""For a job that comes a moment late, or early by this machine's clock."""

_LOCK = (
    select(Heartbeat, Agent, Tenant)
    .join_from(Heartbeat, Agent, Agent.id == Heartbeat.agent_id)
    .join(Tenant, Tenant.tenant_id == Heartbeat.tenant_id)
    .where(Heartbeat.agent_id == bindparam("agent"))
    .with_for_update(of=Heartbeat)
)


@dataclass(frozen=True)
class Pulse:
    """An agent's heartbeat, locked."""

    db: Db
    row: Heartbeat
    agent: Agent
    tenant: Tenant

    @classmethod
    async def of(cls, db: Db, agent_id: UUID) -> "Pulse":
        found = (await db.execute(_LOCK, {"agent": agent_id})).first()
        return cls(db, *found) if found else await cls.planned(db, agent_id)

    @classmethod
    async def planned(cls, db: Db, agent_id: UUID) -> "Pulse":
        """Afresh, and with the default settings if it has none yet."""
        await db.execute(insert(Heartbeat).values(agent_id=agent_id).on_conflict_do_nothing())
        pulse = cls(db, *(await db.execute(_LOCK, {"agent": agent_id})).one())
        await pulse.plan()
        return pulse

    @property
    def least_minutes(self) -> int:
        return CompanyLimits.of(self.tenant).min_heartbeat_minutes

    @property
    def hours(self) -> Hours:
        start, end = map(time.fromisoformat, (self.row.active_from, self.row.active_until))
        return Hours(start, end, ZoneInfo(self.agent.timezone))

    @property
    def earliest(self) -> datetime:
        if self.row.last_at is None:
            return self.agent.created_at + TIME_TO_SETTLE
        return self.row.last_at + timedelta(minutes=self.least_minutes) - SLACK

    async def plan(self) -> None:
        """Replaces the job that waits."""
        row = self.row
        if row.job_id:
            await queue.cancel(self.db, row.job_id)
        at = job_id = None
        if row.enabled and not row.failing:
            every = timedelta(minutes=max(row.minutes, self.least_minutes))
            offset = timedelta(seconds=row.agent_id.int % SPREAD_SECONDS)
            at = self.hours.next_beat(max(now(), self.earliest), every, offset)
            job_id = await queue.enqueue(self.db, BEAT_JOB, row.agent_id, at=at)
        row.next_at, row.job_id = at, job_id
