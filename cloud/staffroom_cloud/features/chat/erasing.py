"""Deleting a message or a conversation. Its runs stay for the ledger and the audit log, which hold no words."""

from uuid import UUID

from sqlalchemy import ColumnElement, delete, func, select, update

from staffroom_cloud.features.agents.tables import Agent, Device, HostKind, inbox_topic
from staffroom_cloud.features.approvals.tables import Approval
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import UNFINISHED, AttachmentRow, Conversation, EntryRow, Run
from staffroom_cloud.features.files.workspace import VolumeWorkspace
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.volumes.tables import FileVersion
from staffroom_cloud.features.volumes.tree import Author, among
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, found
from staffroom_shared.agent.timeline import title_of
from staffroom_shared.agent.traces import remove_traces
from staffroom_shared.agent.window import erased_with
from staffroom_shared.wire.events import ConversationChanged
from staffroom_shared.wire.transcript import Entry


async def erase_message(db: Db, conversation: Conversation, message_id: UUID) -> None:
    files = await _begin(db, conversation, message_id)
    here, its = EntryRow.conversation_id == conversation.id, EntryRow.run_id == message_id
    found(await db.scalar(select(EntryRow.seq).where(here, its, EntryRow.kind == "said")), "message")
    if await db.scalar(select(Run.id).where(Run.conversation_id == conversation.id, UNFINISHED).limit(1)):
        raise Conflict("still_working", "Stop the work in this conversation first, or wait for it to end.")
    candidates = await transcript.where(db, here, its | (EntryRow.kind == "compacted"))
    gone = erased_with(message_id, candidates)
    await _erase_traces(files, [entry for entry in candidates if entry.seq in gone])
    await db.execute(delete(EntryRow).where(here, EntryRow.seq.in_(gone)))
    await db.execute(delete(AttachmentRow).where(AttachmentRow.run_id == message_id))
    await _erase_approvals(db, Run.id == message_id)
    await transcript.move_window(db, conversation.id)
    first = select(EntryRow.seq).where(here, EntryRow.kind == "said").order_by(EntryRow.seq).limit(10)
    opening = await transcript.where(db, here, EntryRow.seq.in_(first))
    conversation.title = next(filter(None, (title_of(e.body) for e in opening if e.body.kind == "said")), "")
    await audit.record(db, conversation.peer_id, "message.deleted", conversation.agent_id, message_id)


async def erase_conversation(db: Db, conversation: Conversation) -> None:
    files = await _begin(db, conversation, conversation.id)
    await runs.stop(db, conversation, conversation.peer_id)
    await _erase_traces(files, await transcript.after(db, conversation.id))
    await db.execute(delete(EntryRow).where(EntryRow.conversation_id == conversation.id))
    await db.execute(delete(AttachmentRow).where(AttachmentRow.conversation_id == conversation.id))
    await _erase_approvals(db, Run.conversation_id == conversation.id)
    conversation.title, conversation.deleted = "", True
    await audit.record(db, conversation.peer_id, "conversation.deleted", conversation.id)


async def _begin(db: Db, conversation: Conversation, erased_id: UUID) -> VolumeWorkspace:
    """The device and the workspace are locked before the conversation, as a report and a tool do."""
    agent, person_id = await db.get_one(Agent, conversation.agent_id), conversation.peer_id
    if agent.host == HostKind.DESKTOP:
        remember = update(Device).values(erasures=func.array_append(Device.erasures, erased_id))
        await db.execute(remember.where(Device.agent_id == agent.id))
        db.announce(inbox_topic(agent.id))
    files = VolumeWorkspace(db, agent.workspace_volume_id, person_id, Author(person_id))
    await files.tree.lock()
    await db.refresh(conversation, with_for_update={"key_share": True})
    db.announce(person_id, ConversationChanged(conversation_id=conversation.id))
    return files


async def _erase_traces(files: VolumeWorkspace, entries: list[Entry]) -> None:
    """With their history, from which they could be restored."""
    if paths := await remove_traces(files, entries):
        theirs = (FileVersion.volume_id == files.volume_id, FileVersion.layer == files.audience_id)
        await files.db.execute(delete(FileVersion).where(*theirs, among(paths), ~FileVersion.current))


async def _erase_approvals(db: Db, which: ColumnElement[bool]) -> None:
    await db.execute(delete(Approval).where(Approval.run_id.in_(select(Run.id).where(which))))
