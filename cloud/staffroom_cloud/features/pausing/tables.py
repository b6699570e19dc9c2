from uuid import UUID

from sqlalchemy import ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent, Pause
from staffroom_cloud.kit.tables import TenantTable


class Hold(TenantTable):
    """One reason why an agent is paused. Lifting it leaves the others, of which `Agent.paused` is the gravest."""

    __tablename__ = "holds"

    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id), primary_key=True)
    why: Mapped[Pause] = mapped_column(Text, primary_key=True)
    by_id: Mapped[UUID | None]
    rank: Mapped[int]
    """Of whoever set it. Nobody below them can lift it."""
