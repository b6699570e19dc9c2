"""Deleting a message or a conversation. Its runs stay for the ledger and the audit log, which hold no words."""

from collections.abc import Collection
from uuid import UUID

from sqlalchemy import ARRAY, Integer, any_, delete, func, literal, select, update

from staffroom_cloud.features.agents.tables import Agent, Device, HostKind, inbox_topic
from staffroom_cloud.features.approvals.tables import Approval
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import (
    UNFINISHED,
    AttachmentRow,
    Conversation,
    EntryRow,
    Run,
    RunStatus,
)
from staffroom_cloud.features.files.workspace import VolumeWorkspace
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.features.volumes.tables import FileVersion
from staffroom_cloud.features.volumes.tree import Author, among
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, NotFound
from staffroom_shared.agent.erasure import Erasure
from staffroom_shared.wire.events import ConversationChanged

EXCHANGES_JOB = "erase_exchanges"
TASK_JOB = "erase_task"


async def erase_message(db: Db, conversation: Conversation, message_id: UUID) -> None:
    files = await _begin(db, conversation, message_id, conversation.peer_id)
    erasure = Erasure.of_message(message_id, await transcript.after(db, conversation.id))
    if not any(entry.body.kind == "said" for entry in erasure.gone):
        raise NotFound("message")
    if await db.scalar(select(Run.id).where(Run.conversation_id == conversation.id, UNFINISHED).limit(1)):
        raise Conflict("still_working", "Stop the work in this conversation first, or wait for it to end.")
    await _take_out(erasure, conversation, files, message_id)
    await audit.record(db, conversation.peer_id, "message.deleted", conversation.agent_id, message_id)


async def erase_run(db: Db, run: Run) -> None:
    """What a colleague wrote because of a message that is gone. Work on it is stopped first."""
    if not await db.scalar(select(EntryRow.seq).where(EntryRow.run_id == run.id, EntryRow.kind == "said")):
        return
    conversation = await db.get_one(Conversation, run.conversation_id)
    files = await _begin(db, conversation, run.id, run.audience_id)
    if await db.scalar(select(Run.id).where(Run.id == run.id, UNFINISHED)):
        await runs.stop(db, conversation, run.requester_id)
    await _take_out(
        Erasure.of_message(run.id, await transcript.after(db, conversation.id)), conversation, files, run.id
    )


async def erase_tasks_of(db: Db, run_ids: Collection[UUID]) -> None:
    """They end now, so that no answer comes. A job takes out their words, since it locks other workspaces."""
    its = update(Task).where(Task.asking_run_id.in_(run_ids))
    ending = its.values(
        outcome=func.coalesce(Task.outcome, RunStatus.STOPPED), ended_at=func.coalesce(Task.ended_at, func.now())
    )
    for task_id in await db.scalars(ending.returning(Task.id)):
        await queue.enqueue(db, TASK_JOB, task_id)


async def erase_conversation(db: Db, conversation: Conversation) -> None:
    files = await _begin(db, conversation, conversation.id, conversation.peer_id)
    await runs.stop(db, conversation, conversation.peer_id)
    await _carry_out(Erasure(await transcript.after(db, conversation.id)), conversation, files)
    await db.execute(delete(AttachmentRow).where(AttachmentRow.conversation_id == conversation.id))
    conversation.deleted = True
    await queue.enqueue(db, EXCHANGES_JOB, conversation.id)
    await audit.record(db, conversation.peer_id, "conversation.deleted", conversation.id)


async def _begin(db: Db, conversation: Conversation, erased_id: UUID, audience_id: UUID) -> VolumeWorkspace:
    """The device and the workspace are locked before the conversation, as a report and a tool do."""
    agent, person_id = await db.get_one(Agent, conversation.agent_id), conversation.peer_id
    if agent.host == HostKind.DESKTOP:
        remember = update(Device).values(erasures=func.array_append(Device.erasures, erased_id))
        await db.execute(remember.where(Device.agent_id == agent.id))
        db.announce(inbox_topic(agent.id))
    files = VolumeWorkspace(db, agent.workspace_volume_id, audience_id, Author(person_id))
    await files.tree.lock()
    await db.refresh(conversation, with_for_update={"key_share": True})
    db.announce(audience_id, ConversationChanged(conversation_id=conversation.id))
    return files


async def _take_out(erasure: Erasure, conversation: Conversation, files: VolumeWorkspace, message_id: UUID) -> None:
    db = files.db
    await _carry_out(erasure, conversation, files)
    if residue := erasure.residue:
        await transcript.append(db, conversation.id, message_id, residue)
    await transcript.move_window(db, conversation.id)
    await erase_tasks_of(db, erasure.run_ids)


async def _carry_out(erasure: Erasure, conversation: Conversation, files: VolumeWorkspace) -> None:
    db = files.db
    if paths := await erasure.remove_traces(files):
        history = (
            FileVersion.volume_id == files.volume_id,
            FileVersion.layer == files.audience_id,
            ~FileVersion.current,
        )
        await db.execute(delete(FileVersion).where(*history, among(paths)))
    numbers = literal([entry.seq for entry in erasure.gone], ARRAY(Integer))
    await db.execute(delete(EntryRow).where(EntryRow.conversation_id == conversation.id, EntryRow.seq == any_(numbers)))
    # A laptop wrote some of these ids, so each is held to this conversation.
    here = AttachmentRow.conversation_id == conversation.id
    await db.execute(delete(AttachmentRow).where(here, AttachmentRow.id.in_(erasure.attachment_ids)))
    its_runs = select(Run.id).where(Run.conversation_id == conversation.id)
    await db.execute(delete(Approval).where(Approval.run_id.in_(its_runs), Approval.id.in_(erasure.approval_ids)))
    conversation.title = erasure.title
