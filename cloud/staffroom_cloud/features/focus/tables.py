from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.kit.tables import TenantTable


class ReportedWork(TenantTable):
    """What a desktop or external agent last said that it has open."""

    __tablename__ = "reported_work"

    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id), primary_key=True)
    work: Mapped[str]
    """`OpenWork`, as JSON."""
