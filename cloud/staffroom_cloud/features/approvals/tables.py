from datetime import datetime
from enum import StrEnum
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKey, Index, Text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class ApprovalStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    DENIED = "denied"
    EXPIRED = "expired"
    CANCELLED = "cancelled"


class Approval(TenantTable):
    __tablename__ = "approvals"
    __table_args__ = (Index(None, "tenant_id", "status", "created_at"),)

    id: Mapped[Id]
    run_id: Mapped[UUID] = mapped_column(ForeignKey(Run.id), index=True)
    approver_id: Mapped[UUID | None]
    """None if it is for whoever manages the agent."""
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
