from sqlalchemy import ColumnElement, select

from staffroom_cloud.features.audit import search
from staffroom_cloud.features.audit.schemas import AuditOut
from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.paging import Page, Paging

_NAMED = select(AuditEvent, name_of(AuditEvent.actor_id), name_of(AuditEvent.object_id))


async def found_events(db: Db, wanted: search.Filter, paging: Paging) -> Page[AuditOut]:
    ids, cursor = await search.newest(db, wanted, paging)
    page = await page_of_events(db, Paging(limit=paging.limit), AuditEvent.id.in_(ids))
    return Page(items=page.items, next_cursor=cursor)


async def page_of_events(db: Db, paging: Paging, *conditions: ColumnElement[bool]) -> Page[AuditOut]:
    """For conditions that a `Filter` cannot state. It passes over every newer event that they do not want."""
    query = _NAMED.where(*conditions)
    if paging.search:
        query = query.where(search.any_of(await search.ways_to_match(db, search.Filter(), paging.search)))
    rows, cursor = await paging.fetch(db, query, AuditEvent.at, AuditEvent.id, descending=True)
    items = [AuditOut.of(event, actor_name=actor, object_name=target) for event, actor, target in rows]
    return Page(items=items, next_cursor=cursor)
