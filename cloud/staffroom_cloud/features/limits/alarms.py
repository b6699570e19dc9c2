"""Notices about limits. They are stored apart from the work that raised them, which a refusal rolls back."""

import asyncio
import logging
from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from cachetools import LRUCache
from sqlalchemy.exc import SQLAlchemyError

from staffroom_cloud.features.notices.service import notify, notify_admins
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.postgres import CONNECTION_ERRORS
from staffroom_shared.wire.transcript import Notice

log = logging.getLogger(__name__)


def is_nearly_used(used: float, limit: float) -> bool:
    return used * 5 >= limit * 4


def worded(code: str, template: str, **values: str) -> Notice:
    return Notice(code=code, text=template.format_map(values), values=values)


@dataclass(frozen=True)
class Alarm:
    notice: Notice
    link: str
    once: str
    people: Collection[UUID] = ()
    admins: bool = True

    def sound(self, kit: Kit, tenant_id: UUID) -> None:
        kit.residents.the(_Sounded).add(kit, tenant_id, self)


class _Sounded:
    """Saves asking the database, at each call past a threshold, whether people have been told."""

    def __init__(self) -> None:
        self._known: LRUCache[tuple[UUID, str, str], bool] = LRUCache(10_000)
        self._storing: set[asyncio.Task[None]] = set()

    def add(self, kit: Kit, tenant_id: UUID, alarm: Alarm) -> None:
        if (key := (tenant_id, alarm.notice.code, alarm.once)) not in self._known:
            self._known[key] = True
            self._storing.add(task := asyncio.create_task(self._store(kit, tenant_id, alarm)))
            task.add_done_callback(self._storing.discard)

    async def _store(self, kit: Kit, tenant_id: UUID, alarm: Alarm) -> None:
        try:
            async with kit.begin(tenant_id) as db:
                for person_id in sorted(alarm.people):
                    await notify(db, person_id, alarm.notice, link=alarm.link, once=alarm.once)
                if alarm.admins:
                    await notify_admins(db, alarm.notice, link=alarm.link, once=alarm.once)
        except (SQLAlchemyError, *CONNECTION_ERRORS):
            log.warning("The notice %s could not be stored. The next use will raise it again.", alarm.notice.code)
            self._known.pop((tenant_id, alarm.notice.code, alarm.once), None)

    async def close(self) -> None:
        await asyncio.gather(*self._storing)
