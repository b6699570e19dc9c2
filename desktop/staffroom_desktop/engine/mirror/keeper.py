"""Decides when a mirror's next pass is, and where it looks."""

import asyncio
import logging
import math
import random
import time
from contextlib import suppress

from staffroom_desktop.engine.mirror import pace
from staffroom_desktop.engine.mirror.mirror import WHOLE, Mirror
from staffroom_desktop.engine.mirror.watch import Watch

logger = logging.getLogger(__name__)


async def sync_fully(mirror: Mirror) -> None:
    """A pass over everything, and a few more for files that were being saved or had only just gone."""
    await mirror.sync(WHOLE)
    for _ in range(math.ceil(pace.CHANGING / pace.GATHER) + 1):
        if (seconds := _until_follow_up(mirror)) is None:
            return
        await asyncio.sleep(seconds)
        await mirror.sync(())


def _until_follow_up(mirror: Mirror) -> float | None:
    if not mirror.is_level:
        return None
    return pace.GATHER if mirror.unsettled else pace.GONE if mirror.leaving else None


class Keeper:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror
        self._woken = asyncio.Event()
        self._watch = Watch(mirror.status.path, mirror.is_beneath_left_out, self._hinted)
        self._back_off = pace.FIRST_RETRY
        self._rescan_at = 0.0
        self._retry_at = self._hints_at = self._follow_up_at = math.inf
        self.task = asyncio.create_task(self._run())

    def rescan_now(self) -> None:
        self._back_off = pace.FIRST_RETRY
        self._rescan_at = 0.0
        self._woken.set()

    def _hinted(self) -> None:
        self._hints_at = time.monotonic() + pace.GATHER
        self._woken.set()

    @property
    def _due(self) -> float:
        # A busy folder must not hurry the retries against a server that is down.
        hints_at = math.inf if self._mirror.status.state == "offline" else self._hints_at
        return min(self._rescan_at, self._retry_at, self._follow_up_at, hints_at)

    async def _run(self) -> None:
        mirror = self._mirror
        if mirror.status.state == "synced":
            mirror.show(state="syncing")
        try:
            while mirror.status.state != "removed":
                started = time.monotonic()
                if await asyncio.to_thread(self._watch.renew) and mirror.status.state != "offline":
                    self._rescan_at = 0.0
                mirror.show(polling=self._watch.is_polling)
                if self._due <= time.monotonic():
                    await self._pass()
                # Where every wake-up is a scan, a huge folder gets fewer of them.
                await self._sleep(max(pace.POLL, 10 * (time.monotonic() - started) * self._watch.is_polling))
        finally:
            await asyncio.to_thread(self._watch.close)

    async def _sleep(self, at_most: float) -> None:
        until = time.monotonic() + at_most
        while (seconds := min(until, self._due) - time.monotonic()) > 0:
            self._woken.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._woken.wait()

    async def _pass(self) -> None:
        mirror, now = self._mirror, time.monotonic()
        self._hints_at = math.inf
        paths, being_written = self._watch.take()
        if self._rescan_at <= now:
            paths |= WHOLE
            self._rescan_at = now + pace.RESCAN
        if self._retry_at <= now:
            paths |= mirror.unreadable
            self._retry_at = math.inf
        try:
            await mirror.sync(paths, being_written)
        except Exception as error:
            # Such as a full disk. It must not end the other folders' syncing, or the engine.
            logger.exception("A pass over a folder failed")
            mirror.show(state="offline", detail=f"Syncing stopped, and will be tried again: {error}")
        self._schedule()

    def _schedule(self) -> None:
        mirror, now = self._mirror, time.monotonic()
        self._follow_up_at = now + (_until_follow_up(mirror) or math.inf)
        if mirror.is_level and not mirror.unreadable:
            self._retry_at, self._back_off = math.inf, pace.FIRST_RETRY
        elif self._retry_at == math.inf:
            self._retry_at = now + self._back_off * random.uniform(0.75, 1)
            self._back_off = min(self._back_off * 2, pace.LAST_RETRY)
