from datetime import datetime
from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import false, select, true, update

from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.notices.service import NOTICES_CHANGED
from staffroom_cloud.features.notices.tables import NoticeRow
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.schemas import Out
from staffroom_cloud.kit.tables import now

router = APIRouter(prefix="/notices", tags=["notices"])


class NoticeOut(Out):
    id: UUID
    code: str
    text: str
    values: dict[str, str]
    link: str
    """The console's page for acting on it."""
    created_at: datetime
    read_at: datetime | None


@router.get("")
async def list_notices(me: Member, db: RequestDb, paging: Paged, unread: bool = False) -> Page[NoticeOut]:
    """The caller's own, newest first."""
    query = select(NoticeRow).where(NoticeRow.person_id == me.id, paging.matches(NoticeRow.text))
    query = query.where(NoticeRow.read_at.is_(None) if unread else true())
    rows, cursor = await paging.fetch(db, query, NoticeRow.created_at, NoticeRow.id, descending=True)
    return Page(items=[NoticeOut.of(notice) for (notice,) in rows], next_cursor=cursor)


@router.post("/{notice_id}/read", status_code=204)
async def mark_read(notice_id: UUID, me: Member, db: RequestDb, earlier_too: bool = False) -> None:
    mine = NoticeRow.person_id == me.id
    notice = found(await db.scalar(select(NoticeRow).where(mine, NoticeRow.id == notice_id)), "notice")
    which = (NoticeRow.id == notice.id) | (NoticeRow.created_at <= notice.created_at if earlier_too else false())
    await db.execute(update(NoticeRow).where(mine, which, NoticeRow.read_at.is_(None)).values(read_at=now()))
    db.announce(me.id, NOTICES_CHANGED)
