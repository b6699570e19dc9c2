"""All that the desktop app does, without Qt. The window and the command line are views of this."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from pathlib import Path
from uuid import UUID

from staffroom_desktop.engine import attachments
from staffroom_desktop.engine.changes import Changes
from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.enrolment import Enrolment
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.host import Desk
from staffroom_desktop.engine.link import Link
from staffroom_desktop.engine.mirror.folders import Folders
from staffroom_desktop.engine.runner import Runner
from staffroom_desktop.engine.store import Run, Store
from staffroom_desktop.engine.views import Chat, Problem, Status, Transcript
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.agent.commands import busy_status
from staffroom_shared.agent.ending import STOPPED, Ending
from staffroom_shared.agent.gate import PAUSED
from staffroom_shared.agent.messages import local_time, message
from staffroom_shared.wire.access import Scope
from staffroom_shared.wire.laptop import MAX_REASON_CHARS, Answered, Decision, LaptopNews
from staffroom_shared.wire.transcript import MAX_MESSAGE_CHARS, Decided, Outcome, Said


class Engine:
    """What a person can mend is raised as `Trouble`."""

    @classmethod
    @asynccontextmanager
    async def open(cls, home: Home) -> AsyncIterator["Engine"]:
        """Needs no network. Nothing happens by itself until `run`."""
        enrolment = await asyncio.to_thread(Enrolment.load, home)
        home = await asyncio.to_thread(home.of_employee, enrolment.badge.agent_id)
        async with AsyncExitStack() as stack:
            cloud = Cloud(enrolment.server, await enrolment.key())
            stack.push_async_callback(cloud.aclose)
            store = await asyncio.to_thread(Store, home, enrolment.badge.agent_id)
            stack.callback(store.close)
            engine = cls(home, enrolment, cloud, store)
            stack.callback(engine.folders.close)
            yield engine

    def __init__(self, home: Home, enrolment: Enrolment, cloud: Cloud, store: Store) -> None:
        self.home = home
        self.status_changes = Changes()
        self.changes = Changes(part_of=self.status_changes)
        """Of chats, approvals or the connection, but not of the folders."""
        self.folders = Folders(home, cloud, enrolment.badge.agent_id, self.status_changes.announce)
        self._cloud = cloud
        self._store = store
        self.link = Link(cloud, store, enrolment.badge, self.changes)
        desk = self._desk = Desk(
            store, cloud, self.link, FolderWorkspace(home, lambda: self.link.badge.colleagues), self.changes
        )
        self.typing = desk.typing
        """Changes of any `draft`."""
        self._runner = Runner(desk)
        self.news = self._runner.news

    async def run(self) -> None:
        """Until it is cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.link.poll_forever(self._hear, self.folders.retry_now))
            tasks.create_task(self.link.report_forever())
            tasks.create_task(self._runner.run_forever())
            tasks.create_task(self.folders.run())
            tasks.create_task(self._desk.focus.report_forever())

    async def status(self) -> Status:
        acknowledged, issued = await self._store.outbox_range()
        approvals = await self._store.approvals()
        badge, trouble = self.link.badge, self.link.trouble
        return Status(
            server=self._cloud.server,
            agent_id=badge.agent_id,
            name=badge.profile.name,
            company=badge.profile.company,
            owner_name=badge.owner_name,
            workspace=self.home.workspace,
            connection=self.link.connection,
            problem=Problem(code=trouble.code, text=str(trouble)) if trouble else None,
            working=bool(self._runner.hosts),
            unreported_steps=issued - acknowledged,
            approvals=[pending for pending in approvals if pending.asked.approval_id not in badge.passed_on],
            paused=badge.profile.policy.paused,
            folders=self.folders.statuses,
        )

    async def chats(self) -> list[Chat]:
        return await self._store.chats()

    async def transcript(self, conversation_id: UUID, last: int = 500) -> Transcript:
        """`last` counts entries, of which a tool step has up to five."""
        return await self._store.transcript(conversation_id, last)

    def draft(self, conversation_id: UUID) -> str:
        """The reply that is being written, so far."""
        host = self._runner.hosts.get(conversation_id)
        return host.draft if host else ""

    async def say(self, conversation_id: UUID, text: str, files: Sequence[Path] = ()) -> UUID:
        """A new id starts a chat. The message is stored at once, also offline. Gives its run's id."""
        if not text.strip() and not files:
            raise Trouble("empty_message", "Write a message first.")
        if len(text) > MAX_MESSAGE_CHARS:
            raise Trouble("long_message", f"A message can have {MAX_MESSAGE_CHARS:,} characters. Use a file instead.")
        if await self._store.is_remote(conversation_id):
            raise _remote_chat()
        sent_at = local_time(datetime.now().astimezone())
        attached = await asyncio.to_thread(attachments.read_all, files) if files else {}
        said = message(_text(text), self.link.badge.owner_name, sent_at, by_person=True, attachments=list(attached))
        at_work = await self._store.unfinished(conversation_id) if said.command in ("stop", "status") else []
        run_id = await self._store.post(conversation_id, said, list(attached.values()))
        if at_work:
            await self._answer_at_once(run_id, said, at_work)
        self._runner.wake(conversation_id)
        return run_id

    async def _answer_at_once(self, run_id: UUID, said: Said, at_work: list[Run]) -> None:
        """/stop and /status do not wait behind the work that they are about."""
        conversation_id = at_work[0].conversation_id
        waiting = any(approval.conversation_id == conversation_id for approval in await self._store.approvals())
        notice = busy_status(waiting=waiting, queued=len(at_work) - 1) if said.command == "status" else None
        await self._store.finish(run_id, Ending(Outcome.ANSWERED, notice), report=False)
        if said.command == "stop":
            await self.stop(conversation_id)

    async def save_attachment(self, attachment_id: UUID, destination: Path) -> None:
        data = await self._store.attachment(attachment_id)
        if data is None:
            raise _remote_chat()
        try:
            await asyncio.to_thread(destination.write_bytes, data)
        except OSError as cause:
            raise Trouble("not_saved", f"{destination} could not be saved: {cause.strerror}.") from cause

    async def erase(self, conversation_id: UUID, message_id: UUID | None = None) -> None:
        """One message with all that it led to, or the whole chat."""
        if await self._store.is_remote(conversation_id):
            raise _remote_chat()
        if message_id and await self._store.unfinished(conversation_id):
            raise Trouble("still_working", "Stop the work in this conversation first, or wait for it to end.")
        await self.stop(conversation_id)
        await self._erase(message_id or conversation_id)

    async def _erase(self, erased_id: UUID) -> None:
        async with self._desk.writing:
            await (await self._store.erasure(erased_id)).remove_traces(self._desk.files)
        await self._store.erase(erased_id)
        self.changes.announce()

    async def stop(self, conversation_id: UUID) -> None:
        """The queued messages first, so that none starts in between."""
        runs = await self._store.unfinished(conversation_id)
        for run in reversed(runs):
            await self._runner.stop(run.id, STOPPED if run is runs[0] else Ending(Outcome.STOPPED), report=True)

    async def decide(self, approval_id: UUID, *, approve: bool, reason: str = "", always: Scope | None = None) -> bool:
        """Through the cloud, where the first answer wins. False if a manager has yet to agree."""
        await self.link.report()
        decision = Decision(approve=approve, reason=_text(reason).replace("\0", "")[:MAX_REASON_CHARS], always=always)
        answered = await self._cloud.call("POST", f"/approvals/{approval_id}/decision", decision, Answered)
        if answered.decided:
            await self._resume(answered.decided)
        return answered.decided is not None

    async def _hear(self, news: LaptopNews) -> None:
        paused = self.link.badge.profile.policy.paused
        for run_id in news.ended:
            await self._runner.stop(run_id, PAUSED if paused else STOPPED, report=False)
        # The poll did not name a chat that began here while it waited.
        for host in list(self._runner.hosts.values()) if paused and news.badge else []:
            await self._runner.stop(host.run_id, PAUSED, report=True)
        for erased_id in news.erasures:
            await self._erase(erased_id)
        self.link.erased = news.erasures
        for decision in news.decisions:
            await self._resume(decision)
        for new in news.messages:
            self._runner.wake(await self._store.accept(new, guest=new.on_behalf_of != self.link.badge.owner_id))

    async def _resume(self, decision: Decided) -> None:
        if run := await self._store.decide(decision):
            self._runner.wake(run.conversation_id)


def _text(typed: str) -> str:
    return typed.encode(errors="replace").decode()


def _remote_chat() -> Trouble:
    return Trouble("remote_chat", "This chat began in the browser. Go on with it there.")
