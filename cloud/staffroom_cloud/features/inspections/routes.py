"""The only way in which an admin reads someone's private conversation or mirror."""

from datetime import datetime, timedelta
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import StringConstraints
from sqlalchemy import ColumnElement, func, or_, select, true, union

from staffroom_cloud.features.audiences.tables import Membership
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations.tables import Conversation, Run
from staffroom_cloud.features.identity.access import Admin, Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.inspections.tables import Inspected, Inspection
from staffroom_cloud.features.notices import service as notices
from staffroom_cloud.features.volumes.tables import Volume
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_cloud.kit.schemas import In, Out, Paragraph
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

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
    """Each person whose words it holds is told."""
    kind, object_id, people = await _find(db, body.object_id)
    facts = {"admin_id": admin.id, "kind": kind, "object_id": object_id, "reason": body.reason}
    for person_id in people:
        inspection = await db.insert(Inspection(person_id=person_id, expires_at=now() + LIFETIME, **facts))
        await audit.record(db, admin.id, "private.opened", person_id, kind=kind, inspection=str(inspection.id))
        if person_id != admin.id:
            await notices.notify(db, person_id, _opened(admin), link="/settings/privacy", once=str(inspection.id))
    return (await _page(db, Paging(), Inspection.id == inspection.id)).items[0]


def _opened(admin: Person) -> Notice:
    text = f"{admin.name} opened something private of yours, and gave a reason."
    return Notice(code="inspected", text=text, values={"admin": admin.name})


async def _find(db: Db, wanted: UUID) -> tuple[Inspected, UUID, list[UUID]]:
    """What it is, its id, and whose it is."""
    if owner_id := await db.scalar(select(Volume.owner_id).where(Volume.id == wanted)):
        return Inspected.MIRROR, wanted, [owner_id]
    of_the_run = select(Run.conversation_id).where(Run.id == wanted).scalar_subquery()
    conversation = await db.scalar(select(Conversation).where(Conversation.id == func.coalesce(of_the_run, wanted)))
    if conversation and (people := await _people_in(db, conversation)):
        return Inspected.CONVERSATION, conversation.id, people
    raise NotFound("conversation or mirror")


async def _people_in(db: Db, conversation: Conversation) -> list[UUID]:
    """Those for whom its runs worked, and their audiences. Its peer may be another agent, or a group."""
    its_runs = (Run.agent_id == conversation.agent_id, Run.conversation_id == conversation.id)
    named = union(select(Run.requester_id).where(*its_runs), select(Run.audience_id).where(*its_runs))
    members = select(Membership.member_id).where(Membership.group_id == conversation.peer_id)
    people = select(Person.id).where(or_(Person.id.in_(named), Person.id.in_(members)))
    return list(await db.scalars(people.order_by(Person.id)))


async def _page(db: Db, paging: Paging, *conditions: ColumnElement[bool]) -> Page[InspectionOut]:
    query = select(Inspection, name_of(Inspection.admin_id), name_of(Inspection.person_id)).where(*conditions)
    rows, cursor = await paging.fetch(db, query, Inspection.created_at, Inspection.id, descending=True)
    items = [InspectionOut.of(row, admin_name=admin, person_name=person) for row, admin, person in rows]
    return Page(items=items, next_cursor=cursor)
