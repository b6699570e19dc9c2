"""What agents said to each other for a chat goes when the chat, or the message that led to it, is deleted."""

from sqlalchemy import delete, func, select, update

from staffroom_cloud.features.agents.tables import Agent, Device, HostKind, inbox_topic
from staffroom_cloud.features.approvals.tables import Approval
from staffroom_cloud.features.chat.erasing import EXCHANGES_JOB, erase_run
from staffroom_cloud.features.conversations.tables import AttachmentRow, Conversation, EntryRow, Run
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db, Kit


async def erase_exchanges(kit: Kit, job: queue.Job) -> None:
    """Deleting the chat has stopped their work."""
    async with kit.begin(job.tenant_id) as db:
        its = Conversation.id.in_(select(Task.exchange_id).where(Task.home_id == job.subject_id))
        for exchange in await db.scalars(select(Conversation).where(its, ~Conversation.deleted)):
            await _erase(db, exchange)
            await queue.enqueue(db, EXCHANGES_JOB, exchange.id)


async def erase_task(kit: Kit, job: queue.Job) -> None:
    """Its request, the work and the answer. The exchange keeps its other tasks."""
    async with kit.begin(job.tenant_id) as db:
        task = await db.get_one(Task, job.subject_id)
        work = (Run.conversation_id == task.exchange_id) & (Run.reply_to == task.id)
        runs = list(await db.scalars(select(Run).where(work | (Run.id == task.answer_id)).order_by(Run.created_at)))
    # One at a time, so that no two employees' workspaces are locked together.
    for run in runs:
        async with kit.begin(job.tenant_id) as db:
            await erase_run(db, run)


async def _erase(db: Db, exchange: Conversation) -> None:
    if (await db.get_one(Agent, exchange.agent_id)).host == HostKind.DESKTOP:
        remember = update(Device).values(erasures=func.array_append(Device.erasures, exchange.id))
        await db.execute(remember.where(Device.agent_id == exchange.agent_id))
        db.announce(inbox_topic(exchange.agent_id))
    exchange.deleted, exchange.title = True, ""
    await db.execute(delete(EntryRow).where(EntryRow.conversation_id == exchange.id))
    await db.execute(delete(AttachmentRow).where(AttachmentRow.conversation_id == exchange.id))
    await db.execute(
        delete(Approval).where(Approval.run_id.in_(select(Run.id).where(Run.conversation_id == exchange.id)))
    )
