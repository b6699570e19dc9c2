from sqlalchemy import select

from staffroom_cloud.features.audit import search
from staffroom_cloud.features.audit.schemas import AuditOut
from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.paging import Page, Paging

_NAMED = select(AuditEvent, name_of(AuditEvent.actor_id), name_of(AuditEvent.object_id), name_of(AuditEvent.agent_id))


async def found_events(db: Db, wanted: search.Filter, paging: Paging) -> Page[AuditOut]:
    ids, cursor = await search.newest(db, wanted, paging)
    rows = await db.execute(_NAMED.where(AuditEvent.id.in_(ids)))
    named = {
        event.id: AuditOut.of(event, actor_name=actor, object_name=target, agent_name=agent)
        for event, actor, target, agent in rows
    }
    return Page(items=[named[event_id] for event_id in ids], next_cursor=cursor)
