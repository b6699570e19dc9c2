"""The only way in which an admin reads someone's private conversation or mirror."""

from datetime import datetime, timedelta
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import StringConstraints
from sqlalchemy import ColumnElement, or_, select, true

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.identity.access import Admin, Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.inspections.tables import Inspected, Inspection
from staffroom_cloud.features.volumes.tables import Volume
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_cloud.kit.schemas import In, Out, Paragraph
from staffroom_cloud.kit.tables import now

LIFETIME = timedelta(hours=1)

router = APIRouter(prefix="/inspections", tags=["inspections"])


class NewInspection(In):
    object_id: UUID
    """A mirror, a conversation, or one of a conversation's runs."""
    reason: Annotated[Paragraph, StringConstraints(min_length=1)]


class InspectionOut(Out):
    id: UUID
    kind: Inspected
    object_id: UUID
    """The conversation or the volume, which the admin can read at its usual routes until this expires."""
    admin_name: str
    person_name: str
    reason: str
    created_at: datetime
    expires_at: datetime


@router.get("")
async def list_inspections(me: Member, db: RequestDb, paging: Paged) -> Page[InspectionOut]:
    """Newest first: those of the caller's own things, or all of them for an admin."""
    mine = true() if me.is_admin else Inspection.person_id == me.id
    return await _page(db, paging, mine, paging.matches(Inspection.reason))


@router.post("")
async def inspect(body: NewInspection, admin: Admin, db: RequestDb) -> InspectionOut:
    kind, object_id, person_id = await _find(db, body.object_id)
    inspection = Inspection(
        admin_id=admin.id,
        person_id=person_id,
        kind=kind,
        object_id=object_id,
        reason=body.reason,
        expires_at=now() + LIFETIME,
    )
    await db.insert(inspection)
    await audit.record(db, admin.id, "private.opened", person_id, kind=kind, inspection=str(inspection.id))
    return (await _page(db, Paging(), Inspection.id == inspection.id)).items[0]


async def _find(db: Db, wanted: UUID) -> tuple[Inspected, UUID, UUID]:
    """What it is, its id, and whose it is."""
    if owner_id := await db.scalar(select(Volume.owner_id).where(Volume.id == wanted)):
        return Inspected.MIRROR, wanted, owner_id
    run = await db.scalar(select(Run).where(or_(Run.id == wanted, Run.conversation_id == wanted)).limit(1))
    if run is None or run.conversation_id is None:
        raise NotFound("conversation or mirror")
    return Inspected.CONVERSATION, run.conversation_id, run.requester_id


async def _page(db: Db, paging: Paging, *conditions: ColumnElement[bool]) -> Page[InspectionOut]:
    query = select(Inspection, name_of(Inspection.admin_id), name_of(Inspection.person_id)).where(*conditions)
    rows, cursor = await paging.fetch(db, query, Inspection.created_at, Inspection.id, descending=True)
    items = [InspectionOut.of(row, admin_name=admin, person_name=person) for row, admin, person in rows]
    return Page(items=items, next_cursor=cursor)
