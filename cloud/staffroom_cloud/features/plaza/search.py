"""A post is found by its own words, its comments' and their authors' names."""

import asyncio
from uuid import UUID

from sqlalchemy import ARRAY, Text, cast, delete, func, literal, or_, select, true
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.plaza.tables import STANDING, Entry, PostTerms
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.paging import Paging
from staffroom_shared.memory.terms import Query, terms_of

RECENT_POSTS = 500


async def find(db: Db, paging: Paging) -> tuple[list[UUID], str | None]:
    """The posts that have every term, newest first."""
    terms = list(Query.of_search(paging.search).terms)
    if not terms:
        return [], None
    await db.execute(select(func.set_config("staffroom.terms", cast(literal(terms, ARRAY(Text)), Text), True)))
    keys = PostTerms.posted_at, PostTerms.post_id
    # A common word fills a page from the newest posts, without sorting all that have it.
    newest = select(Entry.id).where(Entry.post_id.is_(None)).order_by(Entry.created_at.desc(), Entry.id.desc())
    recent = newest.limit(RECENT_POSTS).subquery()
    hit = select(PostTerms).where(PostTerms.post_id == recent.c.id).limit(1).lateral()
    hits = select(hit.c.post_id).select_from(recent.join(hit, true()))
    rows, cursor = await paging.fetch(db, hits, hit.c.posted_at, hit.c.post_id, descending=True)
    if cursor is None:
        rows, cursor = await paging.fetch(db, select(PostTerms.post_id), *keys, descending=True)
    return [post_id for (post_id,) in rows], cursor


async def add(db: Db, post: Entry, words: str) -> None:
    """The post is locked."""
    known = await db.scalar(select(PostTerms.terms).where(PostTerms.post_id == post.id))
    terms = sorted((await asyncio.to_thread(terms_of, words)).union(known or ()))
    row = insert(PostTerms).values(post_id=post.id, posted_at=post.created_at, terms=terms)
    await db.execute(row.on_conflict_do_update(constraint="plaza_terms_pkey", set_={"terms": row.excluded.terms}))


async def renew(db: Db, post: Entry) -> None:
    """After a deletion."""
    await db.execute(delete(PostTerms).where(PostTerms.post_id == post.id))
    left = select(name_of(Entry.author_id), Entry.content).where(
        or_(Entry.id == post.id, Entry.post_id == post.id), STANDING, Entry.held_for.is_(None)
    )
    if words := " ".join(f"{name} {content}" for name, content in await db.execute(left)):
        await add(db, post, words)
