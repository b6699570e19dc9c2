"""Joins widgets to the engine's coroutines."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine

from PySide6.QtCore import QObject

from staffroom_desktop.engine.changes import Changes

log = logging.getLogger(__name__)

FRAME_SECONDS = 0.02

running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[None, None, None], owner: QObject | None = None) -> asyncio.Task[None]:
    """It is cancelled when its owner is destroyed. Without one, it runs to its end."""
    task = asyncio.create_task(work)
    running.add(task)
    task.add_done_callback(_finished)
    if owner:
        owner.destroyed.connect(lambda: task.cancel())
    return task


def follow(owner: QObject, changes: Changes, refresh: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
    """Refresh now and after each change: no more often than an eye could tell, and for at most half of the time."""

    async def following() -> None:
        async for _ in changes:
            began = time.monotonic()
            await refresh()
            await asyncio.sleep(max(FRAME_SECONDS, time.monotonic() - began))

    return spawn(following(), owner)


async def cancel_all() -> None:
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


def _finished(task: asyncio.Task[None]) -> None:
    running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        log.error("The window hit a fault.", exc_info=error)
