from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class PublishedPage(TenantTable):
    __tablename__ = "pages"
    __table_args__ = (UniqueConstraint("run_id", "call_id"), Index(None, "tenant_id", "created_at"))

    id: Mapped[Id]
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Agent.id))
    person_id: Mapped[UUID]
    """Whom it was made for."""
    run_id: Mapped[UUID]
    call_id: Mapped[UUID]
    link_hash: Mapped[bytes] = mapped_column(unique=True)
    path: Mapped[str]
    title: Mapped[str]
    html: Mapped[bytes | None] = mapped_column(deferred=True)
    """None once it is taken down. The row stays, so that a repeated call cannot put it back."""
    created_at: Mapped[Stamp]


IS_UP = PublishedPage.html.is_not(None)
