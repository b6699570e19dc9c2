"""The loop's host in the cloud: the transcript in Postgres, the files in a volume."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass
from uuid import UUID

from staffroom_cloud.features.agents.profile import current_policy
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.stream import TextStream
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.files.workspace import VolumeWorkspace
from staffroom_cloud.features.memory.search import CloudMemory
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.volumes.tree import Author
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.runner.errands import ThisCompany
from staffroom_shared.agent import briefing
from staffroom_shared.agent.attachments import CompanyAttachments
from staffroom_shared.wire.policy import Policy, Profile
from staffroom_shared.wire.transcript import Body, Entry


class CloudHost:
    parent = None
    guest = False
    effects_commit_with_results = True

    def __init__(self, kit: Kit, run: Run, conversation_id: UUID, epoch: int, volume_id: UUID) -> None:
        self.run = run
        self.run_id = run.id
        self.conversation_id = conversation_id
        self.epoch = epoch
        self.entries: list[Entry] = []
        self.company = ThisCompany(Asker(kit, run))
        self.attachments = CompanyAttachments(self.company)
        self.memory = CloudMemory(Asker(kit, run), volume_id)
        self._kit = kit
        self._volume_id = volume_id
        self._stream = TextStream(kit.events, run)

    async def prepare(self, db: Db, window_start: int, profile: Profile, colleagues: Sequence[str]) -> None:
        """Load the transcript, and bring its briefing up to date."""
        self.entries = await transcript.after(db, self.conversation_id, window_start - 1)
        files = self._files(db)
        sections = briefing.compose(profile, await files.briefing(), colleagues, await files.mounts())
        if news := briefing.news(self.entries, sections):
            await self.append_in(db, news)

    async def append(self, body: Body) -> None:
        async with self._kit.begin(self.run.tenant_id) as db:
            await self.append_in(db, body)

    @asynccontextmanager
    async def bench(self, *, writing: bool) -> AsyncIterator["_Bench"]:
        async with self._kit.begin(self.run.tenant_id) as db:
            files = self._files(db)
            if writing:
                await files.tree.lock()
            yield _Bench(self, files)

    def interruptible(self) -> AbstractAsyncContextManager[None]:
        """Stop cancels the whole job."""
        return nullcontext()

    def on_text(self, text: str) -> None:
        self._stream(text)

    async def append_in(self, db: Db, body: Body) -> None:
        """The conversation's lock makes calls that run side by side take turns here."""
        entry = await runs.record(db, self.run, body, self.epoch)
        last = self.entries[-1].seq
        # A gap is a message that came in meanwhile.
        gapless = entry is not None and entry.seq == last + 1
        self.entries += [entry] if entry and gapless else await transcript.after(db, self.conversation_id, last)
        self._stream = TextStream(self._kit.events, self.run)

    def _files(self, db: Db) -> VolumeWorkspace:
        return VolumeWorkspace(db, self._volume_id, self.run.audience_id, Author(self.run.agent_id, self.run_id))


@dataclass(frozen=True)
class _Bench:
    host: CloudHost
    files: VolumeWorkspace

    async def policy(self) -> Policy:
        return await current_policy(self.files.db, self.host.run.agent_id)

    async def append(self, body: Body) -> None:
        await self.host.append_in(self.files.db, body)
