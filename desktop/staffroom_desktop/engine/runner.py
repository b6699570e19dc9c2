"""Takes each conversation's runs, one at a time, as far as they can go."""

import asyncio
import logging
from collections import deque
from uuid import UUID

from staffroom_desktop.engine.host import Desk, LaptopHost
from staffroom_desktop.engine.news import News, news_of
from staffroom_desktop.engine.store import Run, RunOver
from staffroom_shared.agent import loop
from staffroom_shared.agent.ending import CRASHED, STOPPED, Ending
from staffroom_shared.wire.transcript import Outcome

log = logging.getLogger(__name__)


class Runner:
    def __init__(self, desk: Desk) -> None:
        self.hosts: dict[UUID, LaptopHost] = {}
        """Of the runs at work, by conversation."""
        self.news: deque[News] = deque(maxlen=5)
        """Until an interface takes it. Any more at once would be a flood, and the chats have it all."""
        self._desk = desk
        self._busy: set[UUID] = set()
        self._due: set[UUID] = set()
        self._woken = asyncio.Event()

    def wake(self, conversation_id: UUID) -> None:
        """The conversation has a new message or an answer to an approval."""
        self._due.add(conversation_id)
        self._woken.set()
        self._desk.changes.announce()

    async def run_forever(self) -> None:
        self._due.update(run.conversation_id for run in await self._desk.store.unfinished())
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._woken.clear()
                for conversation_id in self._due - self._busy:
                    self._busy.add(conversation_id)
                    tasks.create_task(self._work(conversation_id))
                await self._woken.wait()

    async def stop(self, run_id: UUID, ending: Ending, *, report: bool) -> None:
        if run := await self._desk.store.finish(run_id, ending, report=report):
            host = self.hosts.get(run.conversation_id)
            if host and host.run_id == run_id:
                host.stop()
            self.wake(run.conversation_id)

    async def _work(self, conversation_id: UUID) -> None:
        while conversation_id in self._due:
            await self._desk.link.online.wait()
            self._due.discard(conversation_id)
            while (runs := await self._desk.store.unfinished(conversation_id)) and await self._advance(runs[0]):
                pass
        self._busy.discard(conversation_id)

    async def _advance(self, run: Run) -> bool:
        """Whether it is over."""
        host = self.hosts[run.conversation_id] = LaptopHost(self._desk, run)
        try:
            await host.prepare()
            ending = await loop.run(host, host, self._desk.link.badge.profile)
            if ending.outcome == Outcome.WAITING:
                return False
            if await self._desk.store.finish(run.id, ending) and (news := news_of(host, ending)):
                self.news.append(news)
        except RunOver:
            await self._desk.store.finish(run.id, STOPPED, report=False)
        except Exception:
            log.exception("Run %s failed.", run.id)
            await self._desk.store.finish(run.id, CRASHED)
        finally:
            del self.hosts[run.conversation_id]
            self._desk.changes.announce()
            self._desk.typing.announce()
        return True
