from datetime import datetime
from enum import StrEnum
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, ForeignKey, Index, Text, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable
from staffroom_shared.wire.access import Scope
from staffroom_shared.wire.policy import Risk


class ApprovalStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    DENIED = "denied"
    EXPIRED = "expired"
    CANCELLED = "cancelled"


class Route(StrEnum):
    """Whom a request goes to."""

    REQUESTER = "requester"
    OWNER = "owner"
    """Or anyone else who manages the agent."""
    LAPTOP = "laptop"
    ADMINS = "admins"


class Approval(TenantTable):
    __tablename__ = "approvals"
    __table_args__ = (Index(None, "tenant_id", "status", "created_at"),)

    id: Mapped[Id]
    run_id: Mapped[UUID] = mapped_column(ForeignKey(Run.id), index=True)
    route: Mapped[Route] = mapped_column(Text, server_default="owner")
    approver_id: Mapped[UUID | None]
    """The one person on its route, if that is the requester or a laptop's owner."""
    agreed_by: Mapped[UUID | None]
    """Who passed it on to the requester's manager."""
    spent: Mapped[bool] = mapped_column(server_default=false())
    """Whether the access that it asked for has been granted."""
    summary: Mapped[str]
    asked: Mapped[str]
    """The transcript's `Asked` entry, as JSON."""
    status: Mapped[ApprovalStatus] = mapped_column(Text)
    decided_by: Mapped[UUID | None]
    decided_at: Mapped[datetime | None]
    reason: Mapped[str] = mapped_column(default="")
    expiry_job: Mapped[int] = mapped_column(BigInteger)
    created_at: Mapped[Stamp]
    expires_at: Mapped[datetime]


class Permission(TenantTable):
    """An approver's "always allow". Revoking it deletes the row."""

    __tablename__ = "permissions"
    __table_args__ = (Index(None, "agent_id", "tool"),)

    id: Mapped[Id]
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id))
    tool: Mapped[str]
    risks: Mapped[list[Risk]] = mapped_column(ARRAY(Text))
    scope: Mapped[Scope] = mapped_column(Text)
    targets: Mapped[list[str]] = mapped_column(ARRAY(Text))
    route: Mapped[Route] = mapped_column(Text)
    granted_by: Mapped[UUID]
    created_at: Mapped[Stamp]


class Digest(TenantTable):
    """An owner's next daily notice. There is none until one of their agents has something for it."""

    __tablename__ = "digests"
    __table_args__ = (UniqueConstraint("owner_id"),)

    id: Mapped[Id]
    owner_id: Mapped[UUID]
    since: Mapped[datetime]
