from datetime import datetime
from enum import StrEnum
from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Index, Text, text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable
from staffroom_shared.wire.transcript import Cause


class Conversation(TenantTable):
    """One agent's side of an exchange. Its row is locked before any of its runs or approvals."""

    __tablename__ = "conversations"
    __table_args__ = (Index(None, "peer_id", "agent_id"),)

    id: Mapped[Id]
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id))
    peer_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id))
    title: Mapped[str] = mapped_column(default="")
    last_seq: Mapped[int] = mapped_column(default=0)
    window_start: Mapped[int] = mapped_column(default=0)
    """The first entry that a request can still be made from."""
    deleted: Mapped[bool] = mapped_column(default=False)
    """Then it has no content left. The row stays for its runs, which the ledger needs."""
    epoch: Mapped[int] = mapped_column(default=0)
    """Raised when a worker takes the conversation and when it is stopped. A write under an older one is refused."""
    created_at: Mapped[Stamp]
    updated_at: Mapped[Stamp]


class EntryRow(TenantTable):
    __tablename__ = "entries"

    conversation_id: Mapped[UUID] = mapped_column(ForeignKey(Conversation.id, ondelete="CASCADE"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True)
    run_id: Mapped[UUID] = mapped_column(index=True)
    kind: Mapped[str]
    body: Mapped[str]
    """JSON, kept as text because jsonb cannot hold every string."""
    at: Mapped[datetime]


class AttachmentRow(TenantTable):
    __tablename__ = "attachments"

    id: Mapped[Id]
    conversation_id: Mapped[UUID] = mapped_column(ForeignKey(Conversation.id, ondelete="CASCADE"), index=True)
    run_id: Mapped[UUID | None]
    """None from its upload until its message is sent."""
    name: Mapped[str]
    size: Mapped[int]
    chunks: Mapped[list[str]] = mapped_column(ARRAY(Text))
    created_at: Mapped[Stamp]


class RunStatus(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    WAITING = "waiting"
    ANSWERED = "answered"
    QUIET = "quiet"
    STOPPED = "stopped"
    OUT_OF_BUDGET = "out_of_budget"
    FAILED = "failed"


_UNFINISHED = text("ended_at IS NULL")


class Run(TenantTable):
    """The work on one message, whose id it shares. For a desktop or external agent, this is also its inbox."""

    __tablename__ = "runs"
    __table_args__ = (
        Index("runs_inbox_idx", "agent_id", postgresql_where=_UNFINISHED),
        Index("runs_unfinished_idx", "conversation_id", postgresql_where=_UNFINISHED),
        Index(None, "agent_id", "created_at"),
        Index(None, "tenant_id", "created_at"),
        Index(None, "origin_id", postgresql_where=text("origin_id IS NOT NULL")),
    )

    id: Mapped[Id]
    agent_id: Mapped[UUID]
    host: Mapped[HostKind] = mapped_column(Text)
    conversation_id: Mapped[UUID | None]
    """None for a chat in the desktop app, whose words stay on the laptop."""
    requester_id: Mapped[UUID]
    """The person whom it works for, and is charged to."""
    audience_id: Mapped[UUID]
    """Whose files it sees and writes, and who watches it: a person, a group, or `BASE` if it is shared."""
    reply_to: Mapped[UUID | None]
    """The task that it works on for another agent."""
    cause: Mapped[Cause] = mapped_column(Text, server_default="chat")
    parent_id: Mapped[UUID | None]
    """The run that sent its message, answered it, or set the trigger that did."""
    origin_id: Mapped[UUID | None]
    """The first run of its chain, unless it is that itself."""
    hops: Mapped[int] = mapped_column(default=0)
    status: Mapped[RunStatus] = mapped_column(Text)
    lease_until: Mapped[datetime | None]
    created_at: Mapped[Stamp]
    ended_at: Mapped[datetime | None]


UNFINISHED = Run.ended_at.is_(None)
