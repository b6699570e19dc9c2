"""The loop's host on a laptop: the transcript in SQLite, the files in a folder."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property

from staffroom_desktop.engine.attachments import LocalAttachments
from staffroom_desktop.engine.changes import Changes
from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errands import RemoteCompany
from staffroom_desktop.engine.focus import FocusReporter
from staffroom_desktop.engine.link import Link
from staffroom_desktop.engine.memory.search import LaptopMemory
from staffroom_desktop.engine.proxy import ProxyModel
from staffroom_desktop.engine.store import Run, RunOver, Store
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.agent import briefing
from staffroom_shared.agent.attachments import CompanyAttachments
from staffroom_shared.llm.model import OnText
from staffroom_shared.skills import starter
from staffroom_shared.tools.context import Attachments, ToolError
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

    @cached_property
    def focus(self) -> FocusReporter:
        return FocusReporter(self.cloud, self.link, self.files)


class LaptopHost:
    """Also the run's model, so that Stop can cut a reply short without cutting a tool off halfway."""

    parent = None
    effects_commit_with_results = False

    def __init__(self, desk: Desk, run: Run) -> None:
        self.run_id = run.id
        self.conversation_id = run.conversation_id
        self.guest = run.guest
        self.files = desk.files
        self.company = RemoteCompany(desk.cloud, run.id)
        self.attachments: Attachments = (
            LocalAttachments(desk.store, run.id, self.company) if run.local else CompanyAttachments(self.company)
        )
        self.memory = LaptopMemory(desk.store, desk.files, self.company, run, desk.link.badge.profile)
        self.entries: list[Entry] = []
        self.draft = ""
        self._desk = desk
        self._run = run
        self._model = ProxyModel(desk.cloud, run.id, desk.link.online, self._drop_draft)
        self._appending = asyncio.Lock()
        self._stopped = False
        self._waits: set[asyncio.Timeout] = set()

    async def prepare(self) -> None:
        """Load the transcript, and bring its briefing up to date. A guest is told nothing from the owner's files."""
        self.entries = await self._desk.store.entries(self._run.conversation_id)
        await self._move_in()
        contents = {} if self.guest else await self._desk.files.briefing()
        badge = self._desk.link.badge
        sections = briefing.compose(badge.profile, contents, () if self.guest else badge.colleagues)
        if news := briefing.news(self.entries, sections):
            await self.append(news)

    async def _move_in(self) -> None:
        """An employee hired from a template or an archive brings files. Once only, so that a deleted one stays so."""
        if not self._desk.store.has_moved_in:
            async with self._desk.writing:
                with suppress(ToolError):
                    await starter.seed(self.files, self.company)
                    await self._desk.store.moved_in()

    def stop(self) -> None:
        self._stopped = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)

    @asynccontextmanager
    async def interruptible(self) -> AsyncIterator[None]:
        self._check_not_stopped()
        wait = asyncio.timeout(None)
        try:
            async with wait:
                self._waits.add(wait)
                yield
        except TimeoutError:
            self._check_not_stopped()
            raise
        finally:
            self._waits.discard(wait)

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        async with self.interruptible():
            return await self._model.reply(request, on_text)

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
        if writing:
            await self._desk.focus.report_now()

    async def policy(self) -> Policy:
        return self._desk.link.badge.profile.policy

    def on_text(self, text: str) -> None:
        self.draft = self.draft + text if text else ""
        self._desk.typing.announce()

    def _drop_draft(self) -> None:
        self.draft = ""
        self._desk.typing.announce()

    def _check_not_stopped(self) -> None:
        if self._stopped:
            raise RunOver
