from datetime import datetime
from enum import StrEnum
from typing import Any
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKey, Index, Text, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable
from staffroom_shared.wire.transcript import Cause
from staffroom_shared.wire.triggers import TriggerType


class State(StrEnum):
    ACTIVE = "active"
    PAUSED = "paused"
    DONE = "done"
    REMOVED = "removed"
    """By a person. Only its name is left, so that its agent cannot put it back."""


class Why(StrEnum):
    """Why a trigger is not active, or why a firing started no run."""

    BY_PERSON = "by_person"
    BY_MANAGER = "by_manager"
    BY_AGENT = "by_agent"
    FAILING = "failing"
    FIRED = "fired"
    FOCUS_DONE = "focus_done"
    PERSON_LEFT = "person_left"
    NO_ACCESS = "no_access"
    MISSED = "missed"
    PAUSED = "paused"
    AGENT_PAUSED = "agent_paused"
    STILL_RUNNING = "still_running"
    LAPTOP_AWAY = "laptop_away"
    TOO_MANY_HOPS = "too_many_hops"
    UNCHANGED = "unchanged"
    CHECK_FAILED = "check_failed"


class Trigger(TenantTable):
    """Its row is locked before its firings, and before the conversation that it wakes."""

    __tablename__ = "triggers"
    __table_args__ = (Index(None, "agent_id", "created_at"),)

    id: Mapped[Id]
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id))
    person_id: Mapped[UUID] = mapped_column(index=True)
    """Whom it acts for."""
    audience_id: Mapped[UUID]
    conversation_id: Mapped[UUID | None]
    """Where it was set, or else where it last fired."""
    cause: Mapped[Cause] = mapped_column(Text, default=Cause.TRIGGER)
    created_by: Mapped[UUID]

    name: Mapped[str]
    type: Mapped[TriggerType] = mapped_column(Text)
    config: Mapped[dict[str, Any]]
    config_version: Mapped[int] = mapped_column(default=1)
    reason: Mapped[str]
    focus_ref: Mapped[str | None]
    remind: Mapped[bool]
    fresh: Mapped[bool]
    model_id: Mapped[UUID | None] = mapped_column(ForeignKey(Endpoint.id, ondelete="SET NULL"))
    if_missed: Mapped[str]
    grace_minutes: Mapped[int | None]

    outside: Mapped[bool] = mapped_column(default=False)
    hops: Mapped[int] = mapped_column(default=0)
    parent_id: Mapped[UUID | None]
    origin_id: Mapped[UUID | None]

    state: Mapped[State] = mapped_column(Text, default=State.ACTIVE)
    why: Mapped[Why | None] = mapped_column(Text)
    next_at: Mapped[datetime | None]
    """The first slot that has no record yet. It stands still during a pause."""
    job_id: Mapped[int | None] = mapped_column(BigInteger)
    retry_job_id: Mapped[int | None] = mapped_column(BigInteger)
    """The one job that comes back for events that had to wait."""
    last_run_id: Mapped[UUID | None]
    last_fired_at: Mapped[datetime | None]
    failed_runs: Mapped[int] = mapped_column(default=0)
    failed_checks: Mapped[int] = mapped_column(default=0)

    last_value: Mapped[str | None]
    """The start of what a poll last found."""
    last_digest: Mapped[bytes | None]
    sender_id: Mapped[UUID | None]
    """Whose messages it waits for."""
    link_salt: Mapped[UUID | None]
    link_hash: Mapped[bytes | None] = mapped_column(unique=True)
    sealed_secret: Mapped[str | None]
    created_at: Mapped[Stamp]

    @property
    def is_live(self) -> bool:
        return self.state in (State.ACTIVE, State.PAUSED)


LIVE = Trigger.state.in_((State.ACTIVE, State.PAUSED))


class Firing(TenantTable):
    """One slot or event. With neither a run nor a `why`, it is an event that waits for its run."""

    __tablename__ = "firings"
    __table_args__ = (
        UniqueConstraint("trigger_id", "key"),
        Index(None, "trigger_id", "due_at"),
        Index("firings_waiting_idx", "trigger_id", postgresql_where=text("run_id IS NULL AND why IS NULL")),
    )

    id: Mapped[Id]
    trigger_id: Mapped[UUID] = mapped_column(ForeignKey(Trigger.id, ondelete="CASCADE"))
    key: Mapped[str]
    """The slot's instant, or what tells this event from any other."""
    due_at: Mapped[datetime]
    until: Mapped[datetime | None]
    """The last slot, if this stands for a stretch of them."""
    at: Mapped[Stamp]
    by_hand: Mapped[bool] = mapped_column(default=False)
    run_id: Mapped[UUID | None] = mapped_column(index=True)
    settled: Mapped[bool] = mapped_column(default=False)
    """Whether its run's outcome has been counted."""
    why: Mapped[Why | None] = mapped_column(Text)
    detail: Mapped[str] = mapped_column(default="")
    """An event's words until a run has them, or why a check failed."""
    outside: Mapped[bool] = mapped_column(default=False)
    heard_id: Mapped[UUID | None]
    """The run of the message that it heard."""


WAITING = Firing.run_id.is_(None) & Firing.why.is_(None)
