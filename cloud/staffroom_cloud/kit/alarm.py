"""Wakes a worker at the moment when a delayed job falls due."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError

from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.postgres import CONNECTION_ERRORS
from staffroom_cloud.kit.queue import TIMERS_TOPIC, Due
from staffroom_cloud.kit.tables import now

LONGEST_SLEEP = timedelta(minutes=1)
"""An announcement can be lost, and a sleep stands still while the machine is suspended."""

# By the database's clock, which is the one that decides whether a job is due.
_UNTIL_NEXT = text("""
    SELECT min(scheduled_at) - clock_timestamp() FROM procrastinate_jobs WHERE status = 'todo' AND scheduled_at > now()
""")


class Alarm:
    def __init__(self, kit: Kit, wake: Callable[[], None]) -> None:
        self._kit, self._wake = kit, wake
        self._set_for: datetime | None = None
        self._sooner = asyncio.Event()

    async def keep(self) -> None:
        """For ever."""
        with self._kit.events.listen(TIMERS_TOPIC, self._hear):
            while True:
                self._set_for = None
                self._sooner.clear()
                delay = await self._until_next()
                # After the query, so that no job can fall due between the two.
                self._wake()
                self._set_for = now() + delay
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._sooner.wait(), delay.total_seconds())

    def _hear(self, message: str) -> None:
        if self._set_for is None or not now() < self._set_for <= Due.model_validate_json(message).at:
            self._sooner.set()

    async def _until_next(self) -> timedelta:
        try:
            async with self._kit.begin() as db:
                delay: timedelta | None = await db.scalar(_UNTIL_NEXT)
        except (SQLAlchemyError, *CONNECTION_ERRORS):
            return timedelta(seconds=1)
        return LONGEST_SLEEP if delay is None else min(delay, LONGEST_SLEEP)
