"""Decides when a mirror's next pass is, and where it looks."""

import asyncio
import logging
import math
import random
import time
from collections.abc import Callable
from contextlib import suppress

from staffroom_desktop.engine.mirror import pace
from staffroom_desktop.engine.mirror.mirror import WHOLE, Mirror
from staffroom_desktop.engine.mirror.watch import Hints, Watch

logger = logging.getLogger(__name__)


async def sync_fully(mirror: Mirror) -> None:
    """A pass over everything, and a few more for files that were being saved or had only just gone."""
    await mirror.sync(WHOLE, ask_server=True)
    for _ in range(math.ceil(pace.CHANGING / pace.GATHER) + 1):
        if (seconds := _until_follow_up(mirror)) is None:
            return
        await asyncio.sleep(seconds)
        await mirror.sync(())


def _until_follow_up(mirror: Mirror) -> float | None:
    if not mirror.is_level:
        return None
    if mirror.omissions.because("changing"):
        return pace.GATHER
    return pace.GONE if mirror.deletions.undecided else None


class Keeper:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror
        self._woken = asyncio.Event()
        self._watch = Watch(mirror.status.path, mirror.omissions.hides, self._hinted)
        self._owed = set[str]()
        """Paths that the next pass must look at."""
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

    def _take_hints(self) -> Hints:
        self._hints_at = math.inf
        hints = self._watch.take()
        self._owed |= hints.paths
        return hints

    def _due(self) -> float:
        # A busy folder must not hurry the retries against a server that is down.
        if self._mirror.status.state == "offline":
            return min(self._rescan_at, self._retry_at)
        return 0 if self._owed else min(self._rescan_at, self._retry_at, self._follow_up_at, self._hints_at)

    async def _run(self) -> None:
        mirror = self._mirror
        if mirror.status.state == "synced":
            mirror.show(state="syncing")
        try:
            while mirror.status.state != "removed":
                started = time.process_time()
                if await asyncio.to_thread(self._watch.renew):
                    self._owed |= WHOLE
                mirror.show(polling=self._watch.is_polling)
                if self._due() <= time.monotonic():
                    await self._pass()
                # Where every wake-up is a scan, a huge folder gets fewer of them.
                cost = (time.process_time() - started) * self._watch.is_polling
                await self._sleep(self._due, at_most=min(max(pace.POLL, 10 * cost), pace.LAST_RETRY))
        finally:
            await asyncio.to_thread(self._watch.close)

    async def _sleep(self, due: Callable[[], float], at_most: float) -> None:
        until = time.monotonic() + at_most
        while (seconds := min(until, due()) - time.monotonic()) > 0:
            self._woken.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._woken.wait()

    async def _pass(self) -> None:
        mirror, now = self._mirror, time.monotonic()
        writing = self._take_hints().writing
        paths, self._owed = self._owed, set()
        if rescan := self._rescan_at <= now:
            paths |= WHOLE
            self._rescan_at = now + pace.RESCAN
        if self._retry_at <= now:
            paths |= mirror.omissions.because("unreadable")
            self._retry_at = math.inf
        try:
            async with asyncio.TaskGroup() as tasks:
                syncing = tasks.create_task(mirror.sync(paths, writing, ask_server=rescan))
                syncing.add_done_callback(lambda _: self._woken.set())
                await self._attend(syncing)
        except ExceptionGroup as errors:
            # Such as a full disk. It must not end the other folders' syncing, or the engine.
            logger.exception("A pass over a folder failed")
            mirror.is_level = False
            mirror.show(state="offline", detail=f"Syncing stopped, and will be tried again: {errors.exceptions[0]}")
        self._schedule()

    async def _attend(self, syncing: asyncio.Task[None]) -> None:
        """An upload can take hours. Meanwhile saves still go, and a new ignore rule counts at once."""
        again = set[str]()
        while True:
            await self._sleep(lambda: 0 if syncing.done() else self._hints_at, pace.GATHER if again else pace.RESCAN)
            if syncing.done():
                return
            hints = self._take_hints()
            if hints.rules_changed:
                syncing.cancel()
                self._owed |= WHOLE
                return
            again = await self._mirror.overtake(again | hints.paths, hints.writing)

    def _schedule(self) -> None:
        mirror, now = self._mirror, time.monotonic()
        self._follow_up_at = now + (_until_follow_up(mirror) or math.inf)
        if mirror.is_level and not mirror.omissions.because("unreadable"):
            self._retry_at, self._back_off = math.inf, pace.FIRST_RETRY
        elif self._retry_at == math.inf:
            self._retry_at = now + self._back_off * random.uniform(0.75, 1)
            self._back_off = min(self._back_off * 2, pace.LAST_RETRY)
