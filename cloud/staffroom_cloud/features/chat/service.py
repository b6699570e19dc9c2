"""What a person does in their own conversation."""

from sqlalchemy import select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.service import Message
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run, RunStatus
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.quotas import messages as quota
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.kit.db import Db
from staffroom_shared.agent import commands
from staffroom_shared.agent.ending import STOPPED, Ending
from staffroom_shared.wire.transcript import Notice, Outcome


async def say(db: Db, conversation: Conversation, agent: Agent, message: Message) -> Run:
    """As `post`, within the sender's quota. Commands are free, and /stop and /status do not wait behind the work."""
    command, sender = message.said.command, message.sender
    if not command and isinstance(sender, Person) and (refusal := await quota.count(db, sender)):
        return await refuse(db, conversation, agent, message, refusal)
    if command not in ("stop", "status"):
        return await conversations.post(db, conversation, agent, message)
    await db.refresh(conversation, with_for_update={"key_share": True})
    at_work = (await db.scalars(select(Run.status).where(Run.conversation_id == conversation.id, UNFINISHED))).all()
    if command == "status" and not at_work:
        return await conversations.post(db, conversation, agent, message)
    notice: Notice | None
    if command == "stop":
        stopped = await runs.stop(db, conversation, sender.id)
        notice = None if at_work else STOPPED.notice if stopped else commands.NOTHING_TO_STOP
    else:
        notice = commands.busy_status(waiting=RunStatus.WAITING in at_work, queued=len(at_work) - 1)
    run = await conversations.post(db, conversation, agent, message, start=False)
    await runs.end(db, run, Ending(Outcome.ANSWERED, notice))
    return run


async def refuse(db: Db, conversation: Conversation, agent: Agent, message: Message, why: Notice) -> Run:
    """The message is kept, and no work begins."""
    run = await conversations.post(db, conversation, agent, message, start=False)
    await runs.end(db, run, Ending(Outcome.OUT_OF_BUDGET, why))
    return run
