"""Tells the cloud what the employee has open, since the cloud keeps the schedule and has none of these files."""

import asyncio
import logging
from contextlib import suppress

from watchdog import events
from watchdog.observers import Observer

from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.link import Link
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.files import focus
from staffroom_shared.files.workspace import FileProblem
from staffroom_shared.wire.focus import OpenWork

log = logging.getLogger(__name__)

SETTLE_SECONDS = 0.5
"""An editor empties or moves a file while it saves, and that must not look as if every item were gone."""
RETRY_SECONDS = 15
PATIENCE_SECONDS = 5

_NAMES = (*focus.FOCUS_NAMES, *focus.GUIDE_NAMES)
_EVENTS: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
]


class FocusReporter(events.FileSystemEventHandler):
    def __init__(self, cloud: Cloud, link: Link, files: FolderWorkspace) -> None:
        self._cloud, self._link, self._files = cloud, link, files
        self._loop = asyncio.get_running_loop()
        self._touched = asyncio.Event()
        self._reporting = asyncio.Lock()
        self._reported: OpenWork | None = None

    async def report_forever(self) -> None:
        """Where the system gives no file events, it looks now and then instead."""
        observer = Observer()
        observer.start()
        try:
            watching = False
            with suppress(OSError):
                observer.schedule(self, str(self._files.root), event_filter=_EVENTS)
                watching = True
            while await self._link.online.wait():
                await self._settled()
                await self._wait(None if await self._report() and watching else RETRY_SECONDS)
        finally:
            observer.stop()

    async def report_now(self) -> None:
        """After a tool's write, so that the cloud knows of it before the next tool sets or misses a trigger."""
        if not (self._link.online.is_set() and await self._report()):
            self._touched.set()

    def dispatch(self, event: events.FileSystemEvent) -> None:
        """On the observer's thread."""
        if any(str(path).endswith(_NAMES) for path in (event.src_path, event.dest_path)):
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._touched.set)

    async def _wait(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._touched.wait(), seconds)

    async def _settled(self) -> None:
        while self._touched.is_set():
            self._touched.clear()
            await asyncio.sleep(SETTLE_SECONDS)

    async def _report(self) -> bool:
        async with self._reporting:
            try:
                work = await asyncio.to_thread(focus.open_work, await self._read())
                if work != self._reported:
                    self._reported = None
                    await self._cloud.send("PUT", "/focus", work, seconds=PATIENCE_SECONDS)
            except (Trouble, FileProblem) as problem:
                log.info("The list of open work was not reported, and will be tried again: %s", problem)
                return False
            self._reported = work
        return True

    async def _read(self) -> dict[str, bytes | None]:
        """Raises for a file that another program has locked, which must not look like a missing one."""
        found: dict[str, bytes | None] = {}
        for name, size, _ in await self._files.listing(_NAMES, len(_NAMES)):
            if name in _NAMES:
                found[name] = (await self._files.read(name))[0] if size <= focus.MAX_LIST_BYTES else None
        return found
