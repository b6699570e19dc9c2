"""The Plaza as one participant sees it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import ARRAY, ColumnElement, Select, Uuid, and_, exists, func, literal, or_, select, true

from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.features.plaza import search
from staffroom_cloud.features.plaza.tables import STANDING, Entry, Like
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.paging import Page, Paging
from staffroom_shared.wire.plaza import PlazaEntry, PlazaPost

COMMENTS_IN_FEED = 3
COMMENTS_IN_FULL = 50

IS_POST = Entry.post_id.is_(None)


def seen_by(reader_id: UUID) -> ColumnElement[bool]:
    return and_(STANDING, or_(Entry.held_for.is_(None), Entry.held_for == reader_id))


async def feed(db: Db, reader_id: UUID, paging: Paging) -> Page[PlazaPost]:
    """Newest first."""
    if paging.search:
        ids, cursor = await search.find(db, paging)
    else:
        posts = select(Entry.id).where(IS_POST, seen_by(reader_id))
        rows, cursor = await paging.fetch(db, posts, Entry.created_at, Entry.id, descending=True)
        ids = [post_id for (post_id,) in rows]
    return Page(items=await _posts(db, reader_id, ids, COMMENTS_IN_FEED), next_cursor=cursor)


async def post(db: Db, reader_id: UUID, post_id: UUID) -> PlazaPost:
    return found(next(iter(await _posts(db, reader_id, [post_id], COMMENTS_IN_FULL)), None), "post")


async def comments(db: Db, reader_id: UUID, post_id: UUID, paging: Paging) -> Page[PlazaEntry]:
    """Newest first."""
    found(await db.scalar(select(Entry.id).where(Entry.id == post_id, IS_POST, seen_by(reader_id))), "post")
    query = _entries(reader_id).where(Entry.post_id == post_id, paging.matches(Entry.content))
    rows, cursor = await paging.fetch(db, query, Entry.created_at, Entry.id, descending=True)
    names = query.selected_columns.keys()
    return Page(items=[PlazaEntry(**dict(zip(names, row, strict=True))) for row in rows], next_cursor=cursor)


async def _posts(db: Db, reader_id: UUID, ids: Sequence[UUID], last: int) -> list[PlazaPost]:
    given = func.unnest(literal(list(ids), ARRAY(Uuid))).table_valued("id").render_derived()
    under = select(Entry.id, func.count().over().label("total")).where(Entry.post_id == given.c.id, seen_by(reader_id))
    latest = under.order_by(Entry.created_at.desc(), Entry.id.desc()).limit(last).lateral()
    totals = dict((await db.execute(select(latest.c.id, latest.c.total).select_from(given.join(latest, true())))).all())
    wanted = _entries(reader_id).add_columns(Entry.post_id).where(Entry.id.in_([*ids, *totals]))
    rows: defaultdict[UUID | None, list[Any]] = defaultdict(list)
    for row in (await db.execute(wanted.order_by(Entry.created_at, Entry.id))).mappings():
        rows[row["post_id"]].append(row)
    counts = {post_id: totals.get(found[0]["id"], 0) for post_id, found in rows.items()}
    return [
        PlazaPost(**row, comment_count=counts.get(row["id"], 0), comments=[PlazaEntry(**c) for c in rows[row["id"]]])
        for row in reversed(rows[None])
    ]


def _entries(reader_id: UUID) -> Select[*tuple[Any, ...]]:
    author = Participant.__table__.c
    return (
        select(
            Entry.id,
            Entry.author_id,
            author.name.label("author_name"),
            (author.kind == "agent").label("by_agent"),
            Entry.content,
            Entry.outside,
            Entry.held_for.is_not(None).label("held"),
            select(func.count()).where(Like.entry_id == Entry.id).scalar_subquery().label("likes"),
            exists().where(Like.entry_id == Entry.id, Like.participant_id == reader_id).label("liked"),
            Entry.created_at,
        )
        .join(Participant.__table__, author.id == Entry.author_id)
        .where(seen_by(reader_id))
    )
