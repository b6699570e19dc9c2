"""The runs of a desktop or external agent, as messages that it leases and reports."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, case, func, select, update

from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.chat import attachments
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import UNFINISHED, AttachmentRow, EntryRow, Run, RunStatus
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.gateway.access import Caller
from staffroom_cloud.kit.errors import Conflict, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.ending import ending_of
from staffroom_shared.wire.gateway import HistoryItem, InboxMessage, Report
from staffroom_shared.wire.transcript import Cause, Entry, Replied, Said

MAX_LEASED_AT_ONCE = 20
HISTORY = 10

NOT_LEASED: ColumnElement[bool] = Run.lease_until.is_(None) | (Run.lease_until < func.now())


async def lease(caller: Caller, duration: timedelta, available: ColumnElement[bool]) -> list[InboxMessage]:
    """Oldest first."""
    if not caller.has_work or is_paused(caller.agent, caller.tenant):
        return []
    waiting = select(Run.id).where(Run.agent_id == caller.agent.id, UNFINISHED, Run.conversation_id.is_not(None))
    chosen = waiting.where(available).order_by(Run.created_at).limit(MAX_LEASED_AT_ONCE)
    taken = (
        update(Run)
        .where(Run.id.in_(chosen.with_for_update(key_share=True, skip_locked=True)))
        .values(
            lease_until=now() + duration,
            status=case((Run.status == RunStatus.QUEUED, RunStatus.RUNNING), else_=Run.status),
        )
    )
    leased = await caller.db.scalars(taken.returning(Run), execution_options={"synchronize_session": False})
    return [await _message(caller, run) for run in sorted(leased, key=lambda run: run.created_at)]


async def renew(caller: Caller, run_ids: Collection[UUID], duration: timedelta) -> None:
    if run_ids:
        held = select(Run.id).where(Run.agent_id == caller.agent.id, UNFINISHED, Run.id.in_(run_ids))
        free = held.with_for_update(key_share=True, skip_locked=True)
        renewal = update(Run).where(Run.id.in_(free)).values(lease_until=now() + duration)
        await caller.db.execute(renewal, execution_options={"synchronize_session": False})


async def find_run(caller: Caller, run_id: UUID) -> Run | None:
    """Locked, with its conversation."""
    db = caller.db
    run = await db.scalar(select(Run).where(Run.id == run_id, Run.agent_id == caller.agent.id))
    if run:
        await transcript.lock(db, run)
        await db.refresh(run, with_for_update={"key_share": True})
    return run


async def report(caller: Caller, report: Report) -> None:
    run = found(await find_run(caller, report.message_id) if isinstance(report.message_id, UUID) else None, "message")
    if run.ended_at is None:
        await runs.finish(caller.db, run, ending_of(Replied(text=report.result, saw=run.id), run.cause))
    elif run.status == RunStatus.STOPPED:
        raise Conflict("stopped", "The sender stopped this message before its report came.")
    elif await transcript.answer_of(caller.db, run.id) != report.result:
        raise Conflict("already_reported", "This message already has a different result.")


async def attachment(caller: Caller, attachment_id: UUID) -> bytes:
    its = select(Run.conversation_id).join(AttachmentRow, AttachmentRow.run_id == Run.id)
    conversation_id = await caller.db.scalar(
        its.where(AttachmentRow.id == attachment_id, Run.agent_id == caller.agent.id)
    )
    return (await attachments.read(caller.db, conversation_id, attachment_id))[1]


async def _message(caller: Caller, run: Run) -> InboxMessage:
    conversations.announce_change(caller.db, run)
    own_seq = select(func.min(EntryRow.seq)).where(EntryRow.run_id == run.id).correlate(None).scalar_subquery()
    spoken = (EntryRow.conversation_id == run.conversation_id, EntryRow.kind.in_(("said", "replied")))
    entries = await transcript.where(caller.db, *spoken, EntryRow.seq <= own_seq, last=HISTORY)
    history = [item for entry in entries if (item := _history_item(entry, caller.agent.name))]
    said = entries[-1].body
    assert isinstance(said, Said)
    personal = run.audience_id == run.requester_id
    from_person = said.occasion.typed or _is_a_persons_mention(run, said)
    return InboxMessage(
        id=run.id,
        conversation_id=run.conversation_id,
        resumes=await _asking_run(caller, run, said),
        sender_agent_name=None if from_person else said.sender_name,
        sender_user_name=said.sender_name if from_person else None,
        sender_user_id=run.requester_id if from_person else None,
        on_behalf_of=run.requester_id if personal else None,
        content=said.text,
        created_at=entries[-1].at,
        local_time=said.local_time,
        attachments=said.attachments,
        occasion=said.occasion,
        exposed=run.host == HostKind.DESKTOP and len(entries) > 1 and await _was_exposed(caller, run, entries[-1].seq),
        history=history,
    )


def _is_a_persons_mention(run: Run, said: Said) -> bool:
    """An employee's mention adds a hop, and so does a trigger that it set."""
    return run.cause == Cause.GROUP and run.hops == 0 and said.occasion.task_id is None


async def _was_exposed(caller: Caller, run: Run, before: int) -> bool:
    """Quotation marks in anyone's words are escaped, so only the field itself matches."""
    marked = select(EntryRow.seq).where(EntryRow.conversation_id == run.conversation_id, EntryRow.seq < before)
    return await caller.db.scalar(marked.where(EntryRow.body.contains('"outside":true')).limit(1)) is not None


async def _asking_run(caller: Caller, run: Run, said: Said) -> UUID | None:
    task_id = said.occasion.task_id
    return (await caller.db.get_one(Task, task_id)).asking_run_id if task_id and task_id != run.id else None


def _history_item(entry: Entry, agent_name: str) -> HistoryItem | None:
    match entry.body:
        case Said(text=text, sender_name=name, occasion=occasion):
            return HistoryItem(role="user", content=text, sender_name=name, created_at=entry.at, occasion=occasion)
        case Replied(text=text) if text:
            return HistoryItem(role="assistant", content=text, sender_name=agent_name, created_at=entry.at)
    return None
