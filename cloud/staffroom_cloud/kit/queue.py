"""Background jobs, queued in the transaction that needs them."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.kit.db import Db, Kit
from staffroom_shared.wire.base import Wire

JOBS_TOPIC = "jobs"
TIMERS_TOPIC = "timers"

_DEFER = text("""
    SELECT (procrastinate_defer_jobs_v1(ARRAY[
        ROW('default', CAST(:name AS text), 0, NULL, NULL, CAST(:args AS jsonb), CAST(:at AS timestamptz))
    ]::procrastinate_job_to_defer_v1[]))[1]
""")
_CANCEL = text("SELECT procrastinate_cancel_job_v1(:id, false, true)")
_TAKE_OVER = text("""
    WITH stalled AS (
        DELETE FROM procrastinate_jobs AS job WHERE status = 'doing' AND NOT EXISTS (
            SELECT FROM procrastinate_workers
            WHERE id = job.worker_id AND last_heartbeat >= now() - make_interval(secs => :seconds)
        )
        RETURNING queue_name, task_name, args, attempts
    )
    INSERT INTO procrastinate_jobs (queue_name, task_name, args, attempts)
    SELECT queue_name, task_name, args, attempts + 1 FROM stalled
    RETURNING id
""")


@dataclass(frozen=True)
class Job:
    """A job is about one row of one tenant. It may run more than once."""

    tenant_id: UUID
    subject_id: UUID
    attempts: int


class Due(Wire):
    at: datetime


Handler = Callable[[Kit, Job], Awaitable[None]]


async def enqueue(db: Db, name: str, subject_id: UUID, *, at: datetime | None = None) -> int:
    args = json.dumps({"tenant": str(db.tenant_id), "subject": str(subject_id)})
    if at is None:
        db.announce(JOBS_TOPIC)
    else:
        db.announce(TIMERS_TOPIC, Due(at=at))
    job_id: int = await db.scalar(_DEFER, {"name": name, "args": args, "at": at})
    return job_id


async def cancel(db: Db, job_id: int) -> None:
    await db.execute(_CANCEL, {"id": job_id})


async def take_over(kit: Kit, *, silent_for: float) -> None:
    """Queue silent workers' jobs again, under new ids: one that was only frozen must not tick off its successor's."""
    async with kit.begin() as db:
        if await db.scalar(_TAKE_OVER, {"seconds": silent_for}):
            db.announce(JOBS_TOPIC)
