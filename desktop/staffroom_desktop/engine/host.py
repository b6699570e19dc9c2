"""The loop's host on a laptop: the transcript in SQLite, the files in a folder."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from staffroom_desktop.engine.changes import Changes
from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errands import RemoteCompany
from staffroom_desktop.engine.link import Link
from staffroom_desktop.engine.memory.search import LaptopMemory
from staffroom_desktop.engine.proxy import ProxyModel
from staffroom_desktop.engine.store import Run, RunOver, Store
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.agent import briefing
from staffroom_shared.llm.model import OnText
from staffroom_shared.wire.model import ModelReply, ModelRequest
from staffroom_shared.wire.policy import Policy
from staffroom_shared.wire.transcript import Body, Entry


@dataclass(frozen=True)
class Desk:
    """What all of the laptop's runs share."""

    store: Store
    cloud: Cloud
    link: Link
    files: FolderWorkspace
    changes: Changes
    typing: Changes = field(default_factory=Changes)
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)


class LaptopHost:
    """Also the run's model, so that Stop can cut a reply short without cutting a tool off halfway."""

    effects_commit_with_results = False

    def __init__(self, desk: Desk, run: Run) -> None:
        self.run_id = run.id
        self.conversation_id = run.conversation_id
        self.guest = run.guest
        self.files = desk.files
        self.company = RemoteCompany(desk.cloud, run.id)
        self.memory = LaptopMemory(desk.store, desk.files, self.company, run, desk.link.badge.profile)
        self.entries: list[Entry] = []
        self.draft = ""
        self._desk = desk
        self._run = run
        self._model = ProxyModel(desk.cloud, run.id, desk.link.online, self._drop_draft)
        self._appending = asyncio.Lock()
        self._stopped = False
        self._replying: asyncio.Timeout | None = None

    async def prepare(self) -> None:
        """Load the transcript, and bring its briefing up to date. A guest is told nothing from the owner's files."""
        self.entries = await self._desk.store.entries(self._run.conversation_id)
        contents = {} if self.guest else await self._desk.files.briefing()
        if news := briefing.news(self.entries, briefing.compose(self._desk.link.badge.profile, contents)):
            await self.append(news)

    def stop(self) -> None:
        self._stopped = True
        if self._replying and not self._replying.expired():
            self._replying.reschedule(0)

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        self._check_not_stopped()
        try:
            async with asyncio.timeout(None) as self._replying:
                return await self._model.reply(request, on_text)
        except TimeoutError as cause:
            raise RunOver from cause
        finally:
            self._replying = None

    async def append(self, body: Body) -> None:
        async with self._appending:
            self.entries += await self._desk.store.append(self._run, body, self.entries[-1].seq)
        self._drop_draft()
        self._desk.changes.announce()

    @asynccontextmanager
    async def bench(self, *, writing: bool) -> AsyncIterator["LaptopHost"]:
        async with AsyncExitStack() as stack:
            if writing:
                await stack.enter_async_context(self._desk.writing)
            self._check_not_stopped()
            yield self

    async def policy(self) -> Policy:
        return self._desk.link.badge.profile.policy

    def on_text(self, text: str) -> None:
        self.draft += text
        self._desk.typing.announce()

    def _drop_draft(self) -> None:
        self.draft = ""
        self._desk.typing.announce()

    def _check_not_stopped(self) -> None:
        if self._stopped:
            raise RunOver
