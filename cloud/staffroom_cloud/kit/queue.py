"""Background jobs, queued in the transaction that needs them."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.kit.db import Db, Kit

JOBS_TOPIC = "jobs"

_DEFER = text("""
    SELECT (procrastinate_defer_jobs_v1(ARRAY[
        ROW('default', CAST(:name AS text), 0, NULL, NULL, CAST(:args AS jsonb), CAST(:at AS timestamptz))
    ]::procrastinate_job_to_defer_v1[]))[1]
""")
_CANCEL = text("SELECT procrastinate_cancel_job_v1(:id, false, true)")


@dataclass(frozen=True)
class Job:
    """A job is about one row of one tenant. It may run more than once."""

    tenant_id: UUID
    subject_id: UUID
    attempts: int


Handler = Callable[[Kit, Job], Awaitable[None]]


async def enqueue(db: Db, name: str, subject_id: UUID, *, at: datetime | None = None) -> int:
    args = json.dumps({"tenant": str(db.tenant_id), "subject": str(subject_id)})
    if at is None:
        db.announce(JOBS_TOPIC)
    job_id: int = await db.scalar(_DEFER, {"name": name, "args": args, "at": at})
    return job_id


async def cancel(db: Db, job_id: int) -> None:
    await db.execute(_CANCEL, {"id": job_id})
