from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Relationship(TenantTable):
    """An agent may write to a participant. An answer needs none of its own."""

    __tablename__ = "relationships"
    __table_args__ = (UniqueConstraint("agent_id", "participant_id"),)

    id: Mapped[Id]
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id))
    participant_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id))
    granted_by: Mapped[UUID]
    """It lets the agent reach another only for as long as this person can."""
    kind: Mapped[str]
    description: Mapped[str]
    created_at: Mapped[Stamp]
