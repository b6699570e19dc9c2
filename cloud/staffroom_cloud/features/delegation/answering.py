"""A task's answer goes home once the recipient has nothing left to do or to wait for."""

from dataclasses import dataclass, replace
from uuid import UUID

from sqlalchemy import exists, select

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.chat import attachments
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.service import Lineage, Message
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, EntryRow, Run, RunStatus
from staffroom_cloud.features.delegation.asking import said_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.runs.service import SETTLE_JOB
from staffroom_cloud.features.runs.tables import OPEN, Task
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.window import Window
from staffroom_shared.wire.transcript import Cause, Entry, Occasion

_WHY_NOT = {
    RunStatus.QUIET: "finished without a reply",
    RunStatus.STOPPED: "was stopped",
    RunStatus.OUT_OF_BUDGET: "reached a limit",
    RunStatus.FAILED: "failed",
}


@dataclass(frozen=True)
class _Work:
    task: Task
    runs: list[Run]
    """Oldest first: the task's own message, and each answer that the recipient got while working on it."""
    recipient: Agent
    entries: list[Entry]
    """Those of the exchange since the task was set."""

    @property
    def outcome(self) -> RunStatus:
        return self.task.outcome or self.runs[-1].status

    @property
    def reply(self) -> Entry | None:
        """The last run's own, or else that of the run which its message steered."""
        last = self.runs[-1]
        replies = [e for e in self.entries if e.body.kind == "replied" and last.ended_at and e.at <= last.ended_at]
        own = [entry for entry in replies if entry.run_id == last.id]
        return (own or replies)[-1] if replies and self.outcome == RunStatus.ANSWERED else None

    @property
    def text(self) -> str:
        if (reply := self.reply) and reply.body.kind == "replied":
            return reply.body.text
        notices = [e.body for e in self.entries if e.body.kind == "notice" and e.run_id == self.runs[-1].id]
        why = [notice.text for notice in notices[-1:] if notice.code not in ("stopped", "quiet")]
        return " ".join([f"No answer: {self.recipient.name} {_WHY_NOT.get(self.outcome, 'gave none')}.", *why])

    @property
    def file_ids(self) -> list[UUID]:
        own = {run.id for run in self.runs}
        steps = (e.body.step if e.body.kind == "delegated" else e.body for e in self.entries if e.run_id in own)
        return [file.id for step in steps if step.kind == "result" for file in step.attachments]


async def settle(kit: Kit, job: queue.Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        home_id = select(Task.home_id).where(Task.id == job.subject_id).scalar_subquery()
        home = await db.scalar(select(Conversation).where(Conversation.id == home_id).with_for_update(key_share=True))
        task = await _ready(db, job.subject_id)
        if home is None or task is None:
            return
        work = await _work_on(db, task)
        requester = await db.get_one(Person, work.runs[0].requester_id)
        if not requester.disabled and not await _answered_with_another(db, work):
            await conversations.post(db, home, *await _answer(db, work, home))
        elif task.parent_id:
            await queue.enqueue(db, SETTLE_JOB, task.parent_id)
        task.outcome, task.ended_at = work.outcome, now()


async def _ready(db: Db, task_id: UUID) -> Task | None:
    """In one statement, since a subtask ends in the transaction that queues a run for its answer."""
    working = exists().where(Run.conversation_id == Task.exchange_id, Run.reply_to == task_id, UNFINISHED)
    waiting = exists().where(Task.parent_id == task_id, OPEN).correlate(None)
    task: Task | None = await db.scalar(select(Task).where(Task.id == task_id, OPEN, ~working, ~waiting))
    return task


async def _work_on(db: Db, task: Task) -> _Work:
    chain = (Run.id == task.id) | (Run.origin_id == task.origin_id)
    runs = list(await db.scalars(select(Run).where(chain, Run.reply_to == task.id).order_by(Run.created_at)))
    first = select(EntryRow.seq).where(EntryRow.run_id == task.id, EntryRow.kind == "said").correlate(None)
    since = EntryRow.seq >= first.scalar_subquery()
    entries = await transcript.where(db, EntryRow.conversation_id == task.exchange_id, since)
    return _Work(task, runs, await db.get_one(Agent, runs[0].agent_id), entries)


async def _answered_with_another(db: Db, work: _Work) -> bool:
    """Two messages that the recipient read together get one answer, which the other one's task takes home."""
    reply = work.reply
    if reply is None or any(run.id == reply.run_id for run in work.runs) or work.file_ids:
        return False
    other = select(Task).join(Run, Run.reply_to == Task.id).where(Run.id == reply.run_id)
    return any(task.parent_id == work.task.parent_id for task in await db.scalars(other))


async def _answer(db: Db, work: _Work, home: Conversation) -> tuple[Agent, Message]:
    """It keeps the hops that the work reached: it is never refused, and asking again goes on counting."""
    task, last = work.task, work.runs[-1]
    asking = await db.get_one(Run, task.asking_run_id) if task.asking_run_id else None
    message = Message(
        work.recipient,
        work.text,
        last.requester_id,
        task.answer_id,
        occasion=await _occasion(db, work, asking),
        lineage=replace(Lineage.after(last), hops=max(run.hops for run in work.runs)),
        audience_id=asking.audience_id if asking else home.id,
        reply_to=task.parent_id,
        attachments=await attachments.copy(db, task.exchange_id, work.file_ids, home.id, task.answer_id),
    )
    return await db.get_one(Agent, home.agent_id), message


async def _occasion(db: Db, work: _Work, asking: Run | None) -> Occasion:
    said = await said_of(db, asking.id) if asking else None
    before = said.occasion if said else Occasion(cause=asking.cause if asking else Cause.DELEGATION)
    exchange = await db.get_one(Conversation, work.task.exchange_id)
    # The recipient may have started afresh since, and may have read outside content for an earlier task.
    known = Window.of(await transcript.after(db, exchange.id, exchange.window_start - 1))
    outside = work.recipient.host == HostKind.EXTERNAL or known.is_exposed or Window(None, work.entries).is_exposed
    public = all(entry.body.occasion.public for entry in work.entries if entry.body.kind == "said")
    changes = {"outside": before.outside or outside, "public": before.public and public, "task_id": work.task.id}
    return before.model_copy(update=changes)
