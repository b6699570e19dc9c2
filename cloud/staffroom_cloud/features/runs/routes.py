from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import ARRAY, ColumnElement, Uuid, any_, false, literal, or_, select, true

from staffroom_cloud.features.conversations.tables import Run, RunStatus
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.features.runs.listing import one_run, spelled_out, with_status
from staffroom_cloud.features.runs.listing import page_of_runs as page_of_runs
from staffroom_cloud.features.runs.schemas import RunOut
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_shared.wire.transcript import Cause

router = APIRouter(prefix="/runs", tags=["runs"])


@router.get("")
async def list_runs(
    me: Member,
    db: RequestDb,
    paging: Paged,
    *,
    agent_id: UUID | None = None,
    cause: Cause | None = None,
    status: RunStatus | None = None,
) -> Page[RunOut]:
    """Newest first: the caller's own, their groups', and those of the agents that they manage. A run shows no words."""
    conditions = (
        Run.agent_id == agent_id if agent_id else true(),
        Run.cause == spelled_out(cause) if cause else true(),
        with_status(status) if status else true(),
        await _naming(db, paging) if paging.search else true(),
    )
    return await page_of_runs(db, me, paging, *conditions)


async def _naming(db: Db, paging: Paging) -> ColumnElement[bool]:
    named = list(await db.scalars(select(Participant.id).where(paging.matches(Participant.name))))
    one_of_them = any_(literal(named, ARRAY(Uuid)))
    return or_(Run.agent_id == one_of_them, Run.requester_id == one_of_them) if named else false()


@router.get("/{run_id}")
async def get_run(run_id: UUID, me: Member, db: RequestDb) -> RunOut:
    return await one_run(db, me, run_id)
