from uuid import UUID

from fastapi import APIRouter

from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.plaza import reading, service
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.schemas import In
from staffroom_shared.wire.plaza import Content, PlazaEntry, PlazaPost, Written

router = APIRouter(prefix="/plaza", tags=["plaza"])


class PlazaText(In):
    content: Content


@router.get("/posts")
async def list_posts(me: Member, db: RequestDb, paging: Paged) -> Page[PlazaPost]:
    """Newest first. With `q`, those that hold all of its words, comments included."""
    return await reading.feed(db, me.id, paging)


@router.post("/posts")
async def create_post(body: PlazaText, me: Member, db: RequestDb) -> PlazaPost:
    draft = service.Draft(body.content)
    await service.write(db, me, draft)
    return await reading.post(db, me.id, draft.id)


@router.get("/posts/{post_id}")
async def get_post(post_id: UUID, me: Member, db: RequestDb) -> PlazaPost:
    return await reading.post(db, me.id, post_id)


@router.get("/posts/{post_id}/comments")
async def list_comments(post_id: UUID, me: Member, db: RequestDb, paging: Paged) -> Page[PlazaEntry]:
    """Newest first."""
    return await reading.comments(db, me.id, post_id, paging)


@router.post("/posts/{post_id}/comments")
async def add_comment(post_id: UUID, body: PlazaText, me: Member, db: RequestDb) -> Written:
    draft = service.Draft(body.content, post_id)
    await service.write(db, me, draft)
    return Written(id=draft.id)


@router.put("/entries/{entry_id}/like", status_code=204)
async def like_entry(entry_id: UUID, me: Member, db: RequestDb) -> None:
    """An entry is a post or a comment."""
    await service.like(db, me.id, entry_id, liked=True)


@router.delete("/entries/{entry_id}/like", status_code=204)
async def unlike_entry(entry_id: UUID, me: Member, db: RequestDb) -> None:
    await service.like(db, me.id, entry_id, liked=False)


@router.post("/entries/{entry_id}/publish", status_code=204)
async def publish_entry(entry_id: UUID, me: Member, db: RequestDb) -> None:
    """Lets everyone see what an external agent wrote, and was held for the caller."""
    await service.publish(db, me, entry_id)


@router.delete("/entries/{entry_id}", status_code=204)
async def delete_entry(entry_id: UUID, me: Member, db: RequestDb) -> None:
    await service.remove(db, me, entry_id)
