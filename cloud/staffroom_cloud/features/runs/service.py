"""What follows from a run's steps, the same whichever host took them."""

from uuid import UUID

from sqlalchemy import Row, bindparam, select, update

from staffroom_cloud.features.agents.tables import HostKind, inbox_topic
from staffroom_cloud.features.approvals import digest
from staffroom_cloud.features.approvals import service as approvals
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.service import RUN_JOB, first_unfinished
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run, RunStatus
from staffroom_cloud.features.runs.tables import OPEN, Task
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.ending import STOPPED, Ending
from staffroom_shared.wire.events import RunEnded
from staffroom_shared.wire.policy import Level
from staffroom_shared.wire.transcript import (
    Aside,
    Asked,
    Body,
    Briefed,
    Cause,
    Compacted,
    Entry,
    Outcome,
    ToolResult,
)

SETTLE_JOB = "settle_task"
FOLLOW_UPS = {Cause.TRIGGER: "trigger_run_ended", Cause.HEARTBEAT: "heartbeat_ended", Cause.GROUP: "group_run_ended"}
"""The job that hears how such a run ended."""

_END = (
    update(Run)
    .where(Run.id == bindparam("run"), UNFINISHED)
    .values(status=bindparam("outcome"), ended_at=bindparam("at"))
    .returning(first_unfinished(Run.conversation_id, other_than=Run.id).label("next_in_line"))
    .execution_options(synchronize_session=False)
)


async def record(db: Db, run: Run, body: Body, epoch: int | None = None) -> Entry | None:
    """The entry, unless the run's conversation is kept on a laptop."""
    entry = await transcript.append(db, run.conversation_id, run.id, body, epoch) if run.conversation_id else None
    match body.step if body.kind == "delegated" else body:
        case Briefed() | Aside():
            return entry
        case Compacted() if body.kind == "compacted" and run.conversation_id:
            await transcript.move_window(db, run.conversation_id)
        case Asked() as asked if run.ended_at is None:
            await approvals.ask(db, run, asked)
        case ToolResult() as result:
            await audit_call(db, run, result)
    conversations.announce_change(db, run)
    return entry


async def audit_call(db: Db, run: Run, result: ToolResult) -> None:
    facts = result.model_dump(mode="json", include={"tool", "status", "level", "rule", "arguments_hash"})
    await audit.record(db, run.agent_id, "tool.called", run.requester_id, run.id, host=run.host, **facts)
    if result.level == Level.TELL:
        await digest.plan(db, run.agent_id)


async def finish(db: Db, run: Run, ending: Ending, epoch: int | None = None) -> None:
    """Does nothing to a run that is already over. Only whoever holds the run brings its reply."""
    if not ending.reply:
        await transcript.lock(db, run, epoch)
    if ending.reply:
        await record(db, run, ending.reply, epoch)
    ended = await end(db, run, ending)
    if ended and ended.next_in_line and run.host == HostKind.CLOUD:
        await queue.enqueue(db, RUN_JOB, ended.next_in_line)
    if ending.outcome == Outcome.STOPPED:
        # A laptop stops its own runs. It says so of one that is over, too, to call off what that had asked.
        homes = await db.scalars(select(Task.home_id).where(Task.asking_run_id == run.id))
        for home_id in {*homes, *filter(None, [run.conversation_id] * bool(ended))}:
            await db.get_one(Conversation, home_id, with_for_update={"key_share": True})
            await _call_off(db, home_id, run.requester_id)


async def stop(db: Db, conversation: Conversation, by: UUID) -> bool:
    """Once this commits, no tool takes effect for its runs or for those of the colleagues that they asked.

    Says whether there was anything to stop.
    """
    return await _stop(db, conversation.id, by)


async def _stop(db: Db, conversation_id: UUID, by: UUID) -> bool:
    await db.execute(
        update(Conversation).where(Conversation.id == conversation_id).values(epoch=Conversation.epoch + 1)
    )
    unfinished = select(Run).where(Run.conversation_id == conversation_id, UNFINISHED).order_by(Run.created_at)
    stopped = (await db.scalars(unfinished)).all()
    for number, run in enumerate(stopped):
        await end(db, run, Ending(Outcome.STOPPED) if number else STOPPED, by)
        db.announce(run.id)
        db.announce(inbox_topic(run.agent_id))
    return await _call_off(db, conversation_id, by) or bool(stopped)


async def _call_off(db: Db, home_id: UUID, by: UUID) -> bool:
    """The tasks that a locked conversation has set. It gets no answer, but whoever waits for it in turn is told."""
    stopping = update(Task).where(OPEN).values(outcome=RunStatus.STOPPED)
    tasks = (await db.scalars(stopping.where(Task.home_id == home_id).values(ended_at=now()).returning(Task))).all()
    for exchange_id in sorted({task.exchange_id for task in tasks}):
        await _stop(db, exchange_id, by)
    if parents := {task.parent_id for task in tasks if task.parent_id}:
        for parent_id in await db.scalars(stopping.where(Task.id.in_(parents)).returning(Task.id)):
            await queue.enqueue(db, SETTLE_JOB, parent_id)
    return bool(tasks)


async def end(db: Db, run: Run, ending: Ending, by: UUID | None = None) -> Row[UUID] | None:
    """Unlike `finish`, this starts no other run. None if it was already over."""
    ended = (await db.execute(_END, {"run": run.id, "outcome": ending.outcome, "at": now()})).first()
    if not ended:
        return None
    if ending.notice:
        await record(db, run, ending.notice)
    if ending.outcome != Outcome.ANSWERED:
        await approvals.withdraw(db, run)
    await audit.record(db, by or run.agent_id, "run.ended", run.agent_id, run.id, outcome=ending.outcome)
    if follow_up := FOLLOW_UPS.get(run.cause):
        await queue.enqueue(db, follow_up, run.id)
    if run.reply_to:
        await queue.enqueue(db, SETTLE_JOB, run.reply_to)
    if run.conversation_id:
        db.announce(
            run.audience_id, RunEnded(conversation_id=run.conversation_id, run_id=run.id, outcome=ending.outcome)
        )
    return ended
