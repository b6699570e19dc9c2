"""Keeps the laptop and the cloud in step: one long poll for news, one loop that empties the outbox."""

import asyncio
import logging
import random
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib.metadata import version
from uuid import UUID

from staffroom_desktop.engine.changes import Changes
from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errors import Refused, Trouble
from staffroom_desktop.engine.store import Store
from staffroom_desktop.engine.views import Connection
from staffroom_shared.wire.gateway import MAX_WAIT_SECONDS
from staffroom_shared.wire.laptop import Badge, Hello, LaptopNews, LaptopPoll, Progress, Receipt, Welcome

log = logging.getLogger(__name__)

POLL_SECONDS = MAX_WAIT_SECONDS
GLANCE_SECONDS = 0.001
"""Not zero, which would mark this as a client that holds no connection."""
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 15
PAUSE_WHEN_REFUSED_SECONDS = 300


class Link:
    def __init__(self, cloud: Cloud, store: Store, badge: Badge, changes: Changes) -> None:
        self.badge = badge
        self.connection: Connection = "connecting"
        self.trouble: Trouble | None = None
        self.online = asyncio.Event()
        """Set while the laptop knows the current rules, and which of its runs were stopped."""
        self.erased: list[UUID] = []
        """The erasures of the last news, once they are made."""
        self._cloud = cloud
        self._store = store
        self._changes = changes
        self._badge_digest = ""
        self._greeted = False
        self._retry = asyncio.Event()
        self._reporting = asyncio.Lock()

    def reconnect(self) -> None:
        """Try now, and take the key back if another computer has it."""
        self._greeted = False
        self._retry.set()

    async def poll_forever(
        self, on_news: Callable[[LaptopNews], Awaitable[None]], on_return: Callable[[], None]
    ) -> None:
        pause = FIRST_PAUSE_SECONDS
        while True:
            self._retry.clear()
            try:
                await on_news(await self._poll())
            except Trouble as trouble:
                refused = isinstance(trouble, Refused)
                self._become("refused" if refused else "offline", trouble)
                # Unevenly, so that a company's laptops do not all return to a restarted server at once.
                seconds = PAUSE_WHEN_REFUSED_SECONDS if refused else pause * random.uniform(0.5, 1.5)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._retry.wait(), seconds)
                pause = min(pause * 2, LONGEST_PAUSE_SECONDS)
                continue
            if not self.online.is_set():
                pause = FIRST_PAUSE_SECONDS
                self._become("online", None)
                on_return()

    async def report_forever(self) -> None:
        async for _ in self._changes:
            pause = FIRST_PAUSE_SECONDS
            while await self.online.wait():
                try:
                    await self.report()
                    break
                except Trouble as trouble:
                    log.warning("A report did not get through, and will be sent again: %s", trouble)
                await asyncio.sleep(pause)
                pause = min(pause * 2, LONGEST_PAUSE_SECONDS)

    async def report(self) -> None:
        """Returns once the cloud has every step so far."""
        async with self._reporting:
            steps = await self._store.unreported()
            while steps:
                progress = Progress(installation=self._store.installation, steps=steps)
                receipt = await self._cloud.call("POST", "/report", progress, Receipt)
                steps = await self._store.unreported(receipt.received)

    async def _poll(self) -> LaptopNews:
        if not self._greeted:
            await self._greet()
        holding, decided = await self._store.held()
        poll = LaptopPoll(
            installation=self._store.installation,
            wait=POLL_SECONDS if self.online.is_set() else GLANCE_SECONDS,
            holding=holding,
            decided=decided,
            erased=self.erased,
            badge_digest=self._badge_digest,
        )
        news = await self._cloud.call("POST", "/poll", poll, LaptopNews, seconds=poll.wait + 15)
        if news.badge:
            self.badge, self._badge_digest = news.badge, news.badge_digest
            self._changes.announce()
        return news

    async def _greet(self) -> None:
        async with self._reporting:
            acknowledged, issued = await self._store.outbox_range()
            hello = Hello(
                agent_id=self.badge.agent_id,
                installation=self._store.installation,
                acknowledged=acknowledged,
                issued=issued,
                hostname=socket.gethostname()[:200],
                version=version("staffroom"),
            )
            await self._cloud.call("POST", "/hello", hello, Welcome)
        self._greeted = True

    def _become(self, connection: Connection, trouble: Trouble | None) -> None:
        self.connection, self.trouble = connection, trouble
        if connection == "online":
            self.online.set()
        else:
            self.online.clear()
        self._changes.announce()
