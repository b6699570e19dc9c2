from datetime import datetime
from enum import StrEnum
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKey, Index, Text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Heartbeat(TenantTable):
    """Locked by whatever plans, starts or judges the agent's beats."""

    __tablename__ = "heartbeats"

    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id), primary_key=True)
    enabled: Mapped[bool] = mapped_column(default=True)
    minutes: Mapped[int] = mapped_column(default=240)
    active_from: Mapped[str] = mapped_column(default="09:00")
    active_until: Mapped[str] = mapped_column(default="18:00")
    failing: Mapped[bool] = mapped_column(default=False)
    """Then it rests until a manager resumes it."""
    resumed_at: Mapped[Stamp]
    """Failures before this no longer count."""
    last_at: Mapped[datetime | None]
    next_at: Mapped[datetime | None]
    job_id: Mapped[int | None] = mapped_column(BigInteger)


class Skip(StrEnum):
    NOTHING = "nothing"
    UNREADABLE = "unreadable"
    PAUSED = "paused"
    LATE = "late"
    BUSY = "busy"
    APPROVAL = "approval"
    AWAY = "away"


class Beat(TenantTable):
    """One that ran shares its id with its conversation and its first run."""

    __tablename__ = "beats"
    __table_args__ = (Index(None, "agent_id", "at"),)

    id: Mapped[Id]
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id))
    audience_id: Mapped[UUID]
    skipped: Mapped[Skip | None] = mapped_column(Text)
    failed: Mapped[bool | None]
    """None until its run has ended in a way that says so or not."""
    at: Mapped[Stamp]
