from datetime import datetime
from enum import StrEnum
from typing import Any
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, Double, ForeignKey, Text, Uuid, false
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.kit.tables import CURRENT_TENANT, TenantTable

EXPIRY_JOB = "review_expiry"
"""Warns of an agent's expiry, pauses or resumes it as its term says, and plans when to look again."""


class HostKind(StrEnum):
    CLOUD = "cloud"
    DESKTOP = "desktop"
    EXTERNAL = "external"


class Visibility(StrEnum):
    PRIVATE = "private"
    DEPARTMENT = "department"
    COMPANY = "company"


class Pause(StrEnum):
    """Why an agent does nothing for now."""

    BY_HAND = "by_hand"
    EXPIRED = "expired"
    OWNER_LEFT = "owner_left"


class Agent(Participant):
    __tablename__ = "agents"
    __mapper_args__ = {"polymorphic_identity": "agent"}

    id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id), primary_key=True)
    _tenant_id: Mapped[UUID] = mapped_column("tenant_id", server_default=CURRENT_TENANT, index=True)
    host: Mapped[HostKind] = mapped_column(Text)
    visibility: Mapped[Visibility] = mapped_column(Text)
    department_ids: Mapped[list[UUID]] = mapped_column(ARRAY(Uuid), server_default="{}")
    """Which departments see it, if that is its visibility. Without any, its owner's does."""
    owner_id: Mapped[UUID] = mapped_column(ForeignKey(Person.id))
    admin_ids: Mapped[list[UUID]] = mapped_column(ARRAY(Uuid), default=list)
    """People who manage it, for as long as their role is agent_admin."""
    job: Mapped[str]
    workspace_volume_id: Mapped[UUID]
    model_id: Mapped[UUID | None] = mapped_column(ForeignKey(Endpoint.id, ondelete="SET NULL"))
    fallback_model_id: Mapped[UUID | None] = mapped_column(ForeignKey(Endpoint.id, ondelete="SET NULL"))
    background_model_id: Mapped[UUID | None] = mapped_column(ForeignKey(Endpoint.id, ondelete="SET NULL"))
    daily_rollover: Mapped[bool] = mapped_column(default=False)
    idle_rollover_minutes: Mapped[int | None]
    autonomy: Mapped[dict[str, Any]] = mapped_column(default=dict)
    tool_autonomy: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    timezone: Mapped[str] = mapped_column(server_default="UTC")
    paused: Mapped[Pause | None] = mapped_column(Text)
    listens: Mapped[bool] = mapped_column(server_default=false())
    """Whether a trigger waits for a message to it. Kept here so that other agents' messages cost no query."""
    max_tool_rounds: Mapped[int] = mapped_column(default=50)
    max_llm_calls_per_day: Mapped[int] = mapped_column(default=1000)
    max_tokens_per_day: Mapped[int | None] = mapped_column(BigInteger)
    max_tokens_per_month: Mapped[int | None] = mapped_column(BigInteger)
    max_cost_per_day: Mapped[float | None] = mapped_column(Double)
    max_cost_per_month: Mapped[float | None] = mapped_column(Double)
    renewed_at: Mapped[datetime | None]
    """When its term began. Only a cloud agent that a member hired has one."""
    expiry_job_id: Mapped[int | None] = mapped_column(BigInteger)


class Device(TenantTable):
    """Whatever holds a desktop or external agent's key. An agent has one, however often it reconnects."""

    __tablename__ = "devices"

    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id), primary_key=True)
    has_key: Mapped[bool] = mapped_column(default=False)
    installation: Mapped[UUID | None]
    hostname: Mapped[str | None]
    version: Mapped[str | None]
    received: Mapped[int] = mapped_column(BigInteger, default=0)
    """The last step taken from the installation's outbox."""
    erasures: Mapped[list[UUID]] = mapped_column(ARRAY(Uuid), default=list)
    """Messages and conversations that were deleted here, until the laptop says that it has deleted its copy."""
    last_seen: Mapped[datetime | None]
    online_until: Mapped[datetime | None]


def inbox_topic(agent_id: UUID) -> str:
    """Announced when there is news for whatever polls for this agent."""
    return f"inbox:{agent_id}"
