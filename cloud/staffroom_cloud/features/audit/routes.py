from datetime import datetime
from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import ColumnElement, or_, select

from staffroom_cloud.features.audit.service import Action
from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.identity.access import Admin
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_cloud.kit.schemas import Out

router = APIRouter(tags=["audit"])


class AuditOut(Out):
    id: int
    at: datetime
    actor_id: UUID | None
    actor_name: str | None
    action: Action
    object_id: UUID | None
    object_name: str | None
    """Set when the object is a person or an agent."""
    run_id: UUID | None
    detail: dict[str, object]


@router.get("/audit")
async def list_audit_events(
    _: Admin, db: RequestDb, paging: Paged, action: Action | None = None, run_id: UUID | None = None
) -> Page[AuditOut]:
    """Newest first. `q` looks in the action and in the names of the actor and the object."""
    conditions = []
    if action:
        conditions.append(AuditEvent.action == action)
    if run_id:
        conditions.append(AuditEvent.run_id == run_id)
    return await page_of_events(db, paging, *conditions)


async def page_of_events(db: Db, paging: Paging, *conditions: ColumnElement[bool]) -> Page[AuditOut]:
    query = select(AuditEvent, name_of(AuditEvent.actor_id), name_of(AuditEvent.object_id)).where(*conditions)
    if paging.search:
        named = select(Participant.id).where(paging.matches(Participant.name))
        query = query.where(
            or_(paging.matches(AuditEvent.action), AuditEvent.actor_id.in_(named), AuditEvent.object_id.in_(named))
        )
    rows, cursor = await paging.fetch(db, query, AuditEvent.id, descending=True)
    items = [AuditOut.of(event, actor_name=actor, object_name=target) for event, actor, target in rows]
    return Page(items=items, next_cursor=cursor)
