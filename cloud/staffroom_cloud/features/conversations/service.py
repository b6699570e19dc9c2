"""Every way in ends at `post`."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from sqlalchemy import ScalarSelect, SQLColumnExpression, bindparam, insert, select
from sqlalchemy.orm import aliased

from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import Agent, HostKind, Visibility, inbox_topic
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import Conversation, Run, RunStatus
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.messages import local_time, message
from staffroom_shared.agent.timeline import title_of
from staffroom_shared.wire.events import ConversationChanged
from staffroom_shared.wire.transcript import Attachment, Notice, Occasion, Said

RUN_JOB = "run"
HEARD_JOB = "message_heard"

PAUSED_WAITS = Notice(
    code="paused_waits", text="This employee is paused. It gets this message when it is back.", routine=True
)


def first_unfinished(
    conversation_id: SQLColumnExpression[Any], other_than: SQLColumnExpression[Any]
) -> ScalarSelect[UUID]:
    other = aliased(Run)
    waiting = select(other.id).where(other.conversation_id == conversation_id, other.ended_at.is_(None))
    return waiting.where(other.id != other_than).order_by(other.created_at).limit(1).scalar_subquery()


_AHEAD = first_unfinished(bindparam("within"), other_than=bindparam("new"))
_QUEUE = insert(Run.metadata.tables[Run.__tablename__]).returning(_AHEAD)


@dataclass(frozen=True)
class Lineage:
    """A run's place in the chain that one request began."""

    hops: int = 0
    parent_id: UUID | None = None
    origin_id: UUID | None = None

    @classmethod
    def after(cls, run: Run) -> "Lineage":
        return cls(run.hops + 1, run.id, run.origin_id or run.id)


@dataclass(frozen=True)
class Message:
    sender: Person | Agent
    text: str
    requester_id: UUID
    id: UUID = field(default_factory=uuid4)
    occasion: Occasion = field(default_factory=Occasion)
    lineage: Lineage = field(default_factory=Lineage)
    audience_id: UUID | None = None
    """Left out, it is the requester."""
    reply_to: UUID | None = None
    attachments: Sequence[Attachment] = ()
    signature: str = ""
    """In place of the sender's name, as for a trigger."""
    timezone: str = ""
    """In place of the sender's."""

    @cached_property
    def said(self) -> Said:
        sent_at = local_time(now().astimezone(ZoneInfo(self.timezone or self.sender.timezone)))
        typed = isinstance(self.sender, Person) and self.occasion.typed
        name = self.signature or self.sender.name
        said = message(self.text, name, sent_at, by_person=typed, attachments=self.attachments)
        return said.model_copy(update={"occasion": self.occasion})


def is_public(agent: Agent, audience_id: UUID) -> bool:
    """For `Occasion.public`. A laptop's workspace is its owner's view, whoever the run is for."""
    return audience_id == BASE and agent.visibility == Visibility.COMPANY and agent.host == HostKind.CLOUD


async def open_own(db: Db, person: Person, conversation_id: UUID) -> Conversation:
    query = select(Conversation).where(
        Conversation.id == conversation_id, Conversation.peer_id == person.id, ~Conversation.deleted
    )
    return found(await db.scalar(query), "conversation")


async def between(db: Db, agent_id: UUID, peer_id: UUID) -> Conversation:
    """Their latest conversation, or a new one."""
    theirs = select(Conversation).where(
        Conversation.agent_id == agent_id, Conversation.peer_id == peer_id, ~Conversation.deleted
    )
    latest = await db.scalar(theirs.order_by(Conversation.updated_at.desc()).limit(1))
    return latest or await db.insert(Conversation(agent_id=agent_id, peer_id=peer_id))


async def post(db: Db, conversation: Conversation, agent: Agent, message: Message, *, start: bool = True) -> Run:
    """Store the message, and in the same transaction queue its run or put it in the agent's inbox."""
    if message.audience_id == BASE:
        message = await _no_wider_than(db, conversation, message)
    sender = message.sender
    await transcript.append(db, conversation.id, message.id, message.said)
    conversation.title = conversation.title or title_of(message.said)
    row = {
        "id": message.id,
        "agent_id": agent.id,
        "host": agent.host,
        "conversation_id": conversation.id,
        "requester_id": message.requester_id,
        "audience_id": message.audience_id or message.requester_id,
        "reply_to": message.reply_to,
        "cause": message.occasion.cause,
        **asdict(message.lineage),
        "status": RunStatus.QUEUED,
        "created_at": now(),
        "tenant_id": db.tenant_id,
    }
    ahead, run = await db.scalar(_QUEUE, row | {"within": conversation.id, "new": message.id}), Run(**row)
    # One run at a time: the one before this starts it as it ends.
    if start and (ahead is None or agent.host != HostKind.CLOUD):
        await wake(db, run)
    if start and agent.host != HostKind.CLOUD and is_paused(agent, await db.get_one(Tenant, db.tenant_id)):
        await transcript.append(db, conversation.id, run.id, PAUSED_WAITS)
    if start and agent.listens and sender.id != agent.id:
        await queue.enqueue(db, HEARD_JOB, run.id)
    await audit.record(db, sender.id, "message.sent", agent.id, run.id, cause=run.cause)
    announce_change(db, run)
    return run


async def _no_wider_than(db: Db, conversation: Conversation, message: Message) -> Message:
    """Shared work that goes on where a person has since spoken in private sees their words, so it is theirs."""
    await db.refresh(conversation, with_for_update={"key_share": True})
    own = select(Run.audience_id).where(
        Run.agent_id == conversation.agent_id, Run.created_at >= conversation.created_at
    )
    if private := await db.scalar(own.where(Run.conversation_id == conversation.id, Run.audience_id != BASE).limit(1)):
        return replace(message, audience_id=private, occasion=message.occasion.model_copy(update={"public": False}))
    return message


async def wake(db: Db, run: Run) -> None:
    """Tell the run's host that it can go on."""
    if run.host == HostKind.CLOUD:
        await queue.enqueue(db, RUN_JOB, run.id)
    else:
        db.announce(inbox_topic(run.agent_id))


def announce_change(db: Db, run: Run) -> None:
    if run.conversation_id:
        db.announce(run.audience_id, ConversationChanged(conversation_id=run.conversation_id))
