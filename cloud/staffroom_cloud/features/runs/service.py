"""What follows from a run's steps, the same whichever host took them."""

from uuid import UUID

from sqlalchemy import Row, bindparam, select, update

from staffroom_cloud.features.agents.tables import Agent, HostKind, inbox_topic
from staffroom_cloud.features.approvals import service as approvals
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.service import RUN_JOB, Lineage, Message, first_unfinished
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.ending import STOPPED, Ending
from staffroom_shared.wire.events import RunEnded
from staffroom_shared.wire.transcript import (
    Aside,
    Asked,
    Body,
    Briefed,
    Cause,
    Compacted,
    Entry,
    Notice,
    Occasion,
    Outcome,
    ToolResult,
)

MAX_HOPS = 8
FOLLOW_UPS = {Cause.TRIGGER: "trigger_run_ended", Cause.HEARTBEAT: "heartbeat_ended", Cause.GROUP: "group_run_ended"}
"""The job that hears how such a run ended."""

_END = (
    update(Run)
    .where(Run.id == bindparam("run"), UNFINISHED)
    .values(status=bindparam("outcome"), ended_at=bindparam("at"))
    .returning(first_unfinished(Run.conversation_id, other_than=Run.id).label("next_in_line"))
    .execution_options(synchronize_session=False)
)
_TOO_MANY_HOPS = Notice(
    code="too_many_hops", text=f"Not passed on: this exchange has gone back and forth {MAX_HOPS} times."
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
    facts = result.model_dump(mode="json", include={"tool", "status", "level", "arguments_hash"})
    await audit.record(db, run.agent_id, "tool.called", run.requester_id, run.id, host=run.host, **facts)


async def finish(db: Db, run: Run, ending: Ending, epoch: int | None = None) -> None:
    """Does nothing to a run that is already over. Only whoever holds the run brings its reply."""
    if run.reply_to or not ending.reply:
        await transcript.lock(db, run, epoch)
    if ending.reply:
        await record(db, run, ending.reply, epoch)
    ended = await end(db, run, ending)
    if not ended:
        return
    if ended.next_in_line and run.host == HostKind.CLOUD:
        await queue.enqueue(db, RUN_JOB, ended.next_in_line)
    if run.reply_to:
        await _pass_back(db, run, run.reply_to, ending)


async def stop(db: Db, conversation: Conversation, by: UUID) -> None:
    """Once this commits, nothing more is written for the conversation's runs, so no tool of theirs takes effect."""
    await db.execute(
        update(Conversation).where(Conversation.id == conversation.id).values(epoch=Conversation.epoch + 1)
    )
    unfinished = select(Run).where(Run.conversation_id == conversation.id, UNFINISHED).order_by(Run.created_at)
    for number, run in enumerate(await db.scalars(unfinished)):
        await end(db, run, Ending(Outcome.STOPPED) if number else STOPPED, by)
        db.announce(run.id)
        db.announce(inbox_topic(run.agent_id))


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
    if run.conversation_id:
        db.announce(
            run.audience_id, RunEnded(conversation_id=run.conversation_id, run_id=run.id, outcome=ending.outcome)
        )
    return ended


async def _pass_back(db: Db, run: Run, reply_to: UUID, ending: Ending) -> None:
    """An answer to another agent is a message to it, one hop further on. So is a failure, but that ends there."""
    answered = ending.outcome == Outcome.ANSWERED
    text = await transcript.answer_of(db, run.id) if answered else f"[No answer. The run ended as {ending.outcome}.]"
    if not text:
        return
    if run.hops >= MAX_HOPS:
        await record(db, run, _TOO_MANY_HOPS)
        return
    conversation = await db.get_one(Conversation, reply_to)
    sender, recipient = await db.get_one(Agent, run.agent_id), await db.get_one(Agent, conversation.agent_id)
    back = run.conversation_id if answered else None
    message = Message(
        sender,
        text,
        run.requester_id,
        occasion=Occasion(cause=Cause.DELEGATION),
        lineage=Lineage.after(run),
        audience_id=reply_to,
        reply_to=back,
    )
    await conversations.post(db, conversation, recipient, message)
